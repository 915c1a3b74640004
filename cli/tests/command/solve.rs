//! `solve`, and the reading and streaming that every question shares.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use tempter::Backend;

use crate::corpus::{self, SETS};
use crate::folder::Folder;
use crate::{SAMPLE, command, finish, output, tempter};

fn inputs(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(corpus::data(&format!("inputs/{folder}"))).unwrap();
    let paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path().display().to_string()));
    assert!(paths.len() >= 10);
    paths
}

#[test]
fn the_sample_is_no_then_yes_with_or_without_the_command_name() {
    for arguments in [&[][..], &["solve"], &["-"], &["--threads", "1", "solve"]] {
        let ran = tempter(arguments, SAMPLE);
        assert_eq!((ran.status, &*ran.out, &*ran.err), (0, "NO\nYES\n", ""));
    }
}

#[test]
fn the_corpus_matches_in_order_on_every_back_end_and_thread_count() {
    let files = SETS.map(|set| corpus::data(&format!("corpus/{set}.in")).display().to_string());
    let expected = SETS.map(|set| corpus::text(set, "ans")).concat();
    for (backend, threads) in Backend::available().flat_map(|b| ["1", "2", "7"].map(|n| (b, n))) {
        let mut arguments = vec!["--backend", backend.name(), "--threads", threads];
        arguments.extend(files.iter().map(String::as_str));
        assert!(output(&arguments, "") == expected, "{backend}, {threads}");
    }
}

#[test]
fn every_pasted_form_is_accepted_with_one_note_at_most() {
    for path in inputs("accept") {
        let ran = tempter(&[&path], "");
        assert_eq!((ran.status, &*ran.out), (0, "YES\nNO\nYES\n"), "{path}");
        let is_noted = path.contains("ellipsis-");
        assert_eq!(ran.err.lines().count(), usize::from(is_noted), "{path}");
    }
}

#[test]
fn every_fault_is_placed_after_the_earlier_answers() {
    for path in inputs("refuse") {
        let ran = tempter(&[&path], "");
        let line = path.rsplit_once(".line").unwrap().1.trim_end_matches(".in");
        assert_eq!((ran.status, &*ran.out), (2, "YES\n"), "{path}");
        assert!(ran.err.contains(&format!("{path}:{line}:")), "{}", ran.err);
    }
}

#[test]
fn a_late_fault_loses_no_answer_on_many_threads() {
    let input = corpus::text("judge", "in").replace("0 0 0", "2 2 2\nS?");
    let ran = tempter(&["--threads", "4"], &input);
    assert!(ran.status == 2 && ran.out == corpus::text("judge", "ans"));
    assert!(ran.err.contains(&format!("<stdin>:{}:2", input.lines().count())), "{}", ran.err);
}

#[test]
fn bad_usage_and_missing_files_are_status_2() {
    let faults = [
        (&["--backend", "sse"][..], "use one of: auto, portable"),
        (&["--threads", "0"], "--threads"),
        (&["no-such-file"], "cannot open no-such-file"),
        (&["stresss", "--", "./a.out"], "did you mean `tempter stress`?"),
        (&["generate", "--seed", "1"], "did you mean `tempter gen`?"),
        (&["--threads", "1", "Explain"], "did you mean `tempter explain`?"),
    ];
    for (arguments, words) in faults {
        let ran = tempter(arguments, "");
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn a_program_that_writes_one_case_and_waits_gets_its_answer() {
    let mut child = command(&["--threads", "3"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // The long turn starts the threads.
    for cases in [1, 1, 1000, 1, 1] {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all("2 2 2\n.D\nS.\n".repeat(cases).as_bytes())
            .unwrap();
        assert_eq!(
            answers.by_ref().take(cases).filter(|line| line.as_ref().unwrap() == "YES").count(),
            cases
        );
    }
    assert_eq!(finish(child, "0 0 0\n").status, 0);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&[]).spawn().unwrap();
    drop(child.stdout.take());
    let ran = finish(child, &corpus::text("judge", "in"));
    assert_eq!((ran.status, &*ran.err), (0, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in
        [&["solve"][..], &["paths"], &["gen"], &["validate"], &["completions", "zsh"], &["--help"]]
    {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let ran = finish(command(arguments).stdout(full).spawn().unwrap(), SAMPLE);
        assert!(ran.status == 2 && ran.err.contains("cannot write"), "{ran:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn memory_stays_under_32_mb_on_a_longer_input_all_on_one_line() {
    let mut child = command(&[]).stdout(std::process::Stdio::null()).spawn().unwrap();
    let cases = format!("2 2 2 .D S.{}", " ".repeat(100)).repeat(1000);
    for _ in 0..400 {
        child.stdin.as_mut().unwrap().write_all(cases.as_bytes()).unwrap();
    }
    assert_under_32_mb(&child);
    assert_eq!(finish(child, "").status, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_under_32_mb_on_64_threads_with_a_slow_reader() {
    let folder = Folder::new();
    folder.write("a.in", &"2 2 2\n.D\nS.\n".repeat(1_500_000));
    for options in ["", "--path --stats"] {
        let mut child =
            folder.command(&format!("--json --threads 64 {options} a.in")).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..4 {
            answers.nth(100_000).unwrap().unwrap();
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        assert_under_32_mb(&child);
        drop(answers);
        assert_eq!(finish(child, "").status, 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_under_32_mb_on_64_threads_that_sweep_open_boards() {
    let folder = Folder::new();
    let open = format!("8 8 38 ...S.... {}....D...\n", "........ ".repeat(6));
    folder.write("a.in", &open.repeat(5000));
    for options in ["explain --heat", "paths --random 9 --seed 1"] {
        let mut child =
            folder.command(&format!("{options} --json --threads 64 a.in")).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        answers.nth(16).unwrap().unwrap();
        assert_under_32_mb(&child);
        child.kill().and_then(|()| child.wait()).unwrap();
    }
}

#[cfg(target_os = "linux")]
fn assert_under_32_mb(child: &std::process::Child) {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    assert!(peak.parse::<u32>().unwrap() < 32_000, "{peak} kB");
}

#[test]
#[cfg(unix)]
fn names_and_input_cannot_drive_the_terminal() {
    let (folder, name) = (Folder::new(), "a\x1b[2J\u{202E}");
    for text in [SAMPLE, "Title\u{202E}\n1 2 1\nSD", "1 2 1\nS\u{202E}\x1b[2J"] {
        folder.write(name, text);
        for words in
            ["solve @", "validate @", "solve @-gone", "--@", "gen --out @/x", "explain --svg @"]
        {
            let mut command = folder.command(&words.replace('@', name));
            let ran = finish(command.env("CLICOLOR_FORCE", "1").spawn().unwrap(), "");
            let text = ran.out + &ran.err;
            assert!(!text.contains("\x1b[2J") && !text.contains('\u{202E}'), "{words}: {text:?}");
        }
    }
}

#[test]
fn statistics_go_to_standard_error() {
    let ran = tempter(&["--stats"], SAMPLE);
    assert_eq!(ran.out, "NO\nYES\n");
    assert!(ran.err.contains("2 (1 YES, 1 NO)") && ran.err.contains("root 2"), "{}", ran.err);
}

#[test]
fn help_has_an_example_and_completions_name_the_commands() {
    assert!(output(&["--help"], "").contains("Example:"));
    assert!(output(&["completions", "bash"], "").contains("selftest"));
    assert!(output(&["completions", "PowerShell"], "").contains("selftest"));
}

#[test]
fn the_command_goes_by_its_own_name_and_not_its_package_s() {
    assert_eq!(output(&["--version"], ""), format!("tempter {}\n", env!("CARGO_PKG_VERSION")));
    assert!(!output(&["completions", "zsh"], "").contains(env!("CARGO_PKG_NAME")));
}

#[test]
fn stats_leave_a_rule_out_and_come_as_json() {
    let stats = |more: &[&str]| {
        let ran = tempter(&[&["solve", "--stats", "--json"], more].concat(), SAMPLE);
        assert_eq!((ran.status, ran.out.lines().count()), (0, 2));
        serde_json::from_str::<serde_json::Value>(&ran.err).unwrap()
    };
    let (all, fewer) = (stats(&[]), stats(&["--without", "distance", "--without", "Reach"]));
    assert_eq!(
        (&all["cases"], &all["yes"], &all["cuts"]["reach"]),
        (&2.into(), &1.into(), &1.into())
    );
    assert!(fewer["cuts"]["reach"] == 0 && fewer["nodes"].as_u64() > all["nodes"].as_u64());
    assert!(tempter(&["solve", "--stats", "--without", "luck"], SAMPLE).err.contains("dead ends"));
    assert_eq!(tempter(&["solve", "--without", "reach"], SAMPLE).status, 2);
}
