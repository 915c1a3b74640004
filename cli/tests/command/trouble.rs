//! `stress` keeps its own trouble apart from the tested program's, and shows text as text.

use std::process::Command;
use std::time::Duration;

use crate::stress::{Bench, PATIENT};
use crate::{SAMPLE, finish};

#[test]
fn a_finding_that_cannot_be_saved_is_shown_first() {
    let bench = Bench::new("solution");
    bench.folder.write("file", "");
    let script = format!("tempter stress {PATIENT} --out file/x -- {} at-most 2>&1", bench.program);
    let ran = bench.folder.shell(&script);
    let places = ["WA: ", "Lengths that work", "0 0 0\n", "error: cannot create"];
    let places = places.map(|words| ran.out.find(words).expect(&ran.out));
    assert!(ran.status == 2 && places.is_sorted(), "{ran:?}");
}

#[test]
fn a_finding_that_does_not_fit_the_disk_leaves_no_file() {
    let bench = Bench::new("solution");
    // The program takes the room away from its tester.
    let script = r#"exec tempter stress --json --out out -- prlimit --pid $$ --fsize=0"#;
    let ran = bench.folder.shell(script);
    let report: serde_json::Value = ran.out.parse().unwrap();
    assert!(ran.status == 2 && report["verdict"] == "WA", "{ran:?}");
    assert!(report["failure"]["unsaved_input"].as_str().unwrap().ends_with("0 0 0\n"));
    assert_eq!(std::fs::read_dir(bench.folder.path("out")).unwrap().count(), 0);
}

#[test]
fn trouble_with_the_temporary_folder_is_named_as_such() {
    let bench = Bench::new("solution");
    for setting in ["export TMPDIR=missing", "ulimit -f 0"] {
        let ran = bench.folder.shell(&format!("{setting}; tempter stress -- {}", bench.program));
        assert!(ran.status == 2 && ran.err.contains("temporary file"), "{ran:?}");
    }
}

#[test]
fn a_right_program_is_accepted_with_no_room_for_its_output_or_with_sigchld_ignored() {
    let bench = Bench::new("solution");
    let program = &bench.program;
    for script in [
        format!("tempter stress --cases 500 -- sh -c 'ulimit -f 0; exec {program}'"),
        format!("trap '' CHLD; exec tempter stress --cases 500 -- {program}"),
        format!("trap '' CHLD; exec tempter stress --cases 500 --memory-limit 32 -- {program}"),
    ] {
        let ran = bench.folder.shell(&script);
        assert!(ran.status == 0 && ran.out.starts_with("AC"), "{ran:?}");
    }
}

#[test]
fn ctrl_z_stops_every_process_of_the_program_until_the_test_goes_on() {
    let bench = Bench::new("unruly");
    let mut child = bench.command(PATIENT, &[&bench.program, "hang", "pids"]).spawn().unwrap();
    let send = |signal: &str| {
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap()
    };
    let become_so = |state: &str| {
        let is_so =
            |pid| std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().contains(state);
        (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(5));
            bench.folder.read("pids").lines().filter(|pid| is_so(pid.to_string())).count() == 3
        })
    };
    let states = [("0", ") S "), ("TSTP", ") T "), ("CONT", ") S ")];
    let states = states.map(|(signal, state)| {
        let is_stopped = || std::fs::read_to_string(format!("/proc/{}/stat", child.id()));
        while signal == "CONT" && !is_stopped().unwrap().contains(") T ") {}
        send(signal).success() && become_so(state)
    });
    send("INT");
    assert!(!child.wait().unwrap().success() && states == [true; 3], "{states:?}");
    bench.assert_nothing_runs();
}

#[test]
#[ignore = "slow"]
fn a_large_input_hides_no_peak_of_memory_and_makes_up_none() {
    let bench = Bench::new("solution");
    bench.folder.write("large.in", &"2 2 2\n.D\nS.\n".repeat(2_000_000));
    let hoarder = crate::compile("tests/fixtures/unruly.c", &bench.folder.path(""), &[]);
    let options = "--input large.in --memory-limit 16 --time-limit 60 --shrink-time 1ms";
    for (before, verdict) in [(format!("{hoarder} nibble"), "MLE"), ("true".into(), "AC")] {
        let script = format!("{before}; {}; true", bench.program);
        assert_eq!(bench.json(options, &["sh", "-c", &script])["verdict"], verdict);
    }
}

#[test]
fn a_wrong_answer_never_looks_like_the_right_one() {
    let bench = Bench::new("solution");
    for (word, shown) in [("N\u{200B}O", "200b"), ("\u{202E}ON", "202e"), ("N\u{41E}", "41e")] {
        let script = format!("{} | sed s/NO/{word}/", bench.program);
        for options in ["", "--json"] {
            let command = bench.command(options, &["sh", "-c", &script]).spawn();
            let text = finish(command.unwrap(), "").out;
            assert!(text.contains(shown) && !text.contains(['\u{200B}', '\u{202E}']), "{text}");
        }
    }
}

#[test]
fn the_command_to_reproduce_works_whatever_the_names() {
    let bench = Bench::new("solution");
    for name in ["-dash", "it's here", "\x1b[2J%s\\n\n"] {
        let mut command = bench.folder.command("stress");
        command.arg(format!("--out={name}")).args(["--", &bench.program, "at-most", name]);
        let text = finish(command.spawn().unwrap(), "").out;
        let again = bench.folder.shell(text.split_once("Reproduce: ").unwrap().1);
        assert!(again.status == 1 && !text.contains('\x1b'), "{text}: {again:?}");
    }
}

#[test]
fn a_seed_is_text_too_since_javascript_would_round_it() {
    let bench = Bench::new("solution");
    let arguments = format!("stress --json --cases 9 --seed {} -- {}", u64::MAX, bench.program);
    let report: serde_json::Value = bench.folder.run(&arguments).out.parse().unwrap();
    assert!(report["seed"] == u64::MAX && report["seed_text"] == "18446744073709551615");
}

#[test]
fn a_case_after_the_last_line_of_the_input_is_an_error() {
    let bench = Bench::new("solution");
    bench.folder.write("two.in", &SAMPLE.repeat(2));
    let ran = bench.folder.run(&format!("stress --input two.in -- {}", bench.program));
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("two.in:11:1"), "{ran:?}");
}
