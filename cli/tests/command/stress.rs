//! `stress`, against the programs in `tests/fixtures`.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempter::Case;
use tempter::text::{Reader, validate};

use crate::folder::Folder;
use crate::{compile, finish};

/// A folder to run in, with one fixture compiled.
pub struct Bench {
    pub folder: Folder,
    pub program: String,
}

impl Bench {
    pub fn new(fixture: &str) -> Self {
        let folder = Folder::new();
        Self {
            program: compile(&format!("tests/fixtures/{fixture}.c"), &folder.path(""), &[]),
            folder,
        }
    }

    pub fn command(&self, options: &str, program: &[&str]) -> Command {
        let mut command = self.folder.command("stress --seed 1");
        command.args(options.split_whitespace()).arg("--").args(program);
        command
    }

    pub fn json(&self, options: &str, program: &[&str]) -> Value {
        let ran = finish(self.command(&format!("--json {options}"), program).spawn().unwrap(), "");
        let report: Value = ran.out.parse().expect(&ran.err);
        assert_eq!(ran.status, i32::from(report["verdict"] != "AC"));
        report
    }

    pub fn saved(&self, report: &Value) -> Vec<Case> {
        let input = self.folder.read(report["failure"]["input_file"].as_str().unwrap());
        validate(input.as_bytes()).unwrap();
        assert_eq!(
            self.folder.read(report["failure"]["answer_file"].as_str().unwrap()),
            crate::output(&[], &input)
        );
        Reader::new(input.as_bytes()).map(Result::unwrap).collect()
    }

    pub fn assert_nothing_runs(&self) {
        let pids = self.folder.read("pids");
        assert!(!pids.is_empty());
        assert!(pids.lines().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids}");
    }
}

/// Limits that no busy machine reaches.
pub const PATIENT: &str = "--cases 20000 --time-limit 60 --shrink-time 120";

#[test]
fn a_correct_solution_is_accepted_with_crlf_and_trailing_blanks_too() {
    let bench = Bench::new("solution");
    let report =
        bench.json(PATIENT, &["sh", "-c", r#""$0" | awk '{ print $0 " \r" }'"#, &bench.program]);
    assert!(report["verdict"] == "AC" && report["cases"] == 20_000, "{report}");
}

#[test]
fn each_wrong_answer_is_caught_and_shrunk_to_3x3_or_less() {
    let bench = Bench::new("solution");
    let faults = [
        "sum-not-reduced",
        "at-most",
        "shortest-only",
        "start-unmarked",
        "door-unmarked",
        "flag-not-reset",
        "wrong-case",
    ];
    for (fault, sizes) in faults.iter().flat_map(|fault| [(fault, ""), (fault, "--size 5x5")]) {
        let report = bench.json(&format!("{PATIENT} {sizes}"), &[&bench.program, fault]);
        let cases = bench.saved(&report);
        assert!(report["verdict"] == "WA" && report["failure"]["shrunk"] == true, "{report}");
        assert_eq!(cases.len(), if *fault == "flag-not-reset" { 2 } else { 1 }, "{fault}");
        assert!(
            cases.iter().all(|case| case.maze.rows().max(case.maze.columns()) <= 3),
            "{cases:?}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_solution_without_a_rule_runs_out_of_time_on_one_maze() {
    let bench = Bench::new("solution");
    for (way, cause) in
        [("no-parity", "no-parity"), ("no-pruning", "no-parity"), ("searches-on", "searches-on")]
    {
        let report = bench.json("--cases 1 --time-limit 500ms", &[&bench.program, way]);
        assert!(report["verdict"] == "TLE" && report["failure"]["cause"] == cause, "{report}");
        let cases = bench.saved(&report);
        assert!(cases.iter().all(|&case| case == cases[0]));
    }
}

#[test]
#[ignore = "slow"]
fn a_run_that_is_stopped_on_a_heavy_case_is_not_excused() {
    let bench = Bench::new("solution");
    for way in ["spins-on-open", "sleeps-on-open"] {
        let report = bench.json("--time-limit 100ms", &[&bench.program, way]);
        assert!(report["verdict"] == "TLE" && bench.saved(&report).len() == 1, "{way}: {report}");
    }
}

#[test]
fn the_ready_test_set_is_part_of_even_the_shortest_test() {
    let bench = Bench::new("solution");
    for (way, steps) in [("no-long-paths", 35), ("32-bit-mask", 7)] {
        let report = bench.json("--cases 1 --shrink-time 120", &[&bench.program, way]);
        let [Case { maze, steps: saved }] = bench.saved(&report)[..] else { panic!("{report}") };
        assert!(
            report["verdict"] == "WA" && saved == steps && maze.open() == maze.board(),
            "{maze}"
        );
    }
}

#[test]
fn a_leak_that_a_judge_would_not_notice_is_accepted() {
    let bench = Bench::new("solution");
    let report = bench.json("--cases 20000 --memory-limit 32", &[&bench.program, "leaks"]);
    assert!(report["verdict"] == "AC" && report["cases"] == 20_000, "{report}");
}

#[test]
#[ignore = "slow"]
fn the_report_gives_the_memory_and_the_cases_that_were_too_heavy() {
    let bench = Bench::new("solution");
    let report = bench.json("--cases 40 --size 8x8 --walls 0.1", &[&bench.program]);
    assert!(report["verdict"] == "AC" && report["memory_limit"] == 1 << 30, "{report}");
    assert!(report["left_out"] != 0 && report["peak_memory"] != 0, "{report}");
}

#[test]
fn a_file_of_answers_that_is_wrong_is_reported() {
    let bench = Bench::new("solution");
    for (answers, notes) in
        [("\u{FEFF}NO\r\nYES", 0), ("NO\nNO\n", 1), ("NO\n", 1), ("NO\nYES\nNO\n", 1)]
    {
        bench.folder.write("a.in", crate::SAMPLE).write("a.ans", answers);
        let report = bench.json("--input a.in", &[&bench.program]);
        assert_eq!(report["notes"].to_string().matches("a.ans disagrees").count(), notes);
    }
}

#[test]
#[ignore = "slow"]
fn a_hang_is_traced_to_its_cases() {
    let bench = Bench::new("solution");
    let report = bench.json("--cases 100000 --time-limit 300ms", &[&bench.program, "hangs"]);
    assert!(report["verdict"] == "TLE" && report["failure"]["cause"].is_null(), "{report}");
    assert!(matches!(bench.saved(&report)[..], [case] if case.maze.rows() == 5 && case.steps == 7));

    let report =
        bench.json("--time-limit 200ms --shrink-time 1", &[&bench.program, "hangs-together"]);
    assert!(report["verdict"] == "TLE" && bench.saved(&report).len() > 1, "{report}");
}

#[test]
#[ignore = "slow"]
fn a_right_solution_is_accepted_however_slow_its_habits() {
    let folder = Folder::new();
    let program = compile("tests/fixtures/solution.c", &folder.path(""), &["-O0"]);
    let bench = Bench { folder, program };
    for (way, order, cases) in [("past-door", "ULDR", 10_000), ("plods", "RDLU", 40)] {
        let report =
            bench.json(&format!("--strict --cases {cases}"), &[&bench.program, way, order]);
        assert!(report["verdict"] == "AC" && report["cases"] == cases, "{way}: {report}");
    }
}

#[test]
fn time_spent_waiting_is_not_counted() {
    let bench = Bench::new("solution");
    bench.folder.write("a.in", crate::SAMPLE);
    let report = bench.json(
        "--input a.in --time-limit 500ms",
        &["sh", "-c", r#"sleep 0.7; "$0""#, &bench.program],
    );
    assert_eq!(report["verdict"], "AC");
}

#[test]
#[ignore = "slow"]
fn a_wrong_solution_that_runs_near_the_limit_is_shrunk() {
    let bench = Bench::new("solution");
    // At a fifth of a millisecond each, these take just the second that is allowed.
    bench.folder.write(
        "a.in",
        &crate::output(&["gen", "--seed", "1", "--size", "2-3x3", "--count", "4950"], ""),
    );
    let report = bench.json("--input a.in --shrink-time 60", &[&bench.program, "dawdles"]);
    assert!(report["verdict"] == "WA" && bench.saved(&report).len() == 1, "{report}");
}

#[test]
fn the_report_draws_the_case_and_its_command_fails_again_into_a_new_file() {
    let bench = Bench::new("solution");
    let program = ["sh", "-c", r#""$0" 'at-most'"#, &bench.program];
    let text = finish(bench.command(PATIENT, &program).spawn().unwrap(), "").out;
    assert!(text.starts_with("WA") && text.contains("Lengths that work"), "{text}");
    bench.folder.write("failure.ans", "mine");

    let words = shlex::split(text.split_once("Reproduce: tempter ").unwrap().1).unwrap();
    let again = bench.folder.command("").args(words).spawn().unwrap();
    assert_eq!(finish(again, "").status, 1);
    assert_eq!(
        [bench.folder.read("failure-2.in"), bench.folder.read("failure.ans")],
        [bench.folder.read("failure.in"), "mine".into()]
    );
}

#[test]
fn right_answers_in_the_wrong_layout_are_a_presentation_error() {
    let bench = Bench::new("solution");
    let report = bench.json(PATIENT, &["sh", "-c", r#""$0" | tr '\n' ' '"#, &bench.program]);
    assert!(report["verdict"] == "PE" && bench.saved(&report).len() == 2, "{report}");
}

#[test]
fn a_program_that_fails_only_sometimes_is_reported_as_such() {
    let bench = Bench::new("solution");
    let report =
        bench.json(PATIENT, &["sh", "-c", r#"mkdir once && exit 3; "$0""#, &bench.program]);
    assert!(report["verdict"] == "RE" && report["failure"]["intermittent"] == true, "{report}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn an_unruly_program_gets_its_verdict_and_leaves_nothing_running() {
    let bench = Bench::new("unruly");
    let ways =
        [("hang", "TLE"), ("flood", "OLE"), ("crash", "RE"), ("hoard", "MLE"), ("quit", "WA")];
    for (way, verdict) in ways {
        let options = if way == "hang" { "--time-limit 300ms" } else { PATIENT };
        let report =
            bench.json(&format!("{options} --memory-limit 32"), &[&bench.program, way, "pids"]);
        assert_eq!(report["verdict"], verdict, "{report}");
        bench.assert_nothing_runs();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn neither_ctrl_c_nor_sigkill_leaves_anything_running() {
    ["INT", "KILL"].into_iter().for_each(leaves_nothing_running);
}

#[cfg(target_os = "linux")]
fn leaves_nothing_running(signal: &str) {
    let bench = Bench::new("unruly");
    let mut child = bench.command(PATIENT, &[&bench.program, "hang", "pids"]).spawn().unwrap();
    while bench.folder.read("pids").lines().count() < 3 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
    assert!(!child.wait().unwrap().success());
    let runs = |pid: &str| Path::new("/proc").join(pid).exists();
    let waits =
        (0..6000).take_while(|_| signal == "KILL" && bench.folder.read("pids").lines().any(runs));
    waits.for_each(|_| std::thread::sleep(Duration::from_millis(5)));
    bench.assert_nothing_runs();
}

#[test]
fn what_a_program_prints_cannot_drive_the_terminal() {
    let bench = Bench::new("unruly");
    let text = finish(bench.command(PATIENT, &[&bench.program, "crash"]).spawn().unwrap(), "").out;
    assert!(text.contains("giving up") && !text.contains('\x1b'), "{text}");
}

#[test]
fn a_program_that_cannot_start_is_status_2() {
    let ran = crate::tempter(&["stress", "--", "no-such-program; true"], "");
    assert!(ran.status == 2 && ran.err.contains("cannot run `no-such-program; true`"), "{ran:?}");
}

#[test]
fn a_file_is_given_in_one_run() {
    let bench = Bench::new("solution");
    bench.folder.write("given.in", &"2 2 1\nSD\n..\n".repeat(20_000));
    let report = bench.json(&format!("{PATIENT} --input given.in"), &[&bench.program]);
    assert!(
        report["verdict"] == "AC" && report["runs"] == 1 && report["cases"] == 20_000,
        "{report}"
    );
}

#[test]
fn each_file_of_a_folder_is_given_as_it_is() {
    let bench = Bench::new("solution");
    let (returns, titled) =
        (crate::SAMPLE.replace('\n', "\r\n"), format!("Sample\n{}", crate::SAMPLE));
    bench
        .folder
        .write("1.in", crate::SAMPLE)
        .write("2.in", &returns)
        .write("3.in", &titled)
        .write("3.txt", "?");

    let report = bench.json("--input . --out out", &[&bench.program, "by-characters"]);
    let failure = &report["failure"];
    assert!(
        failure["cause"] == "crlf" && failure["found_in"] == "./2.in" && failure["cases"] == 1,
        "{report}"
    );
    assert!(bench.folder.read("out/failure.in").ends_with("0 0 0\r\n"));

    let report = bench.json("--input . --out out", &[&bench.program]);
    assert!(
        report["verdict"] == "WA" && report["runs"] == 3 && report["failure"]["cause"].is_null(),
        "{report}"
    );
    assert_eq!(bench.folder.read("out/failure-2.in"), titled);
}
