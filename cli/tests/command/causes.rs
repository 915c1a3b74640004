//! `stress` names the mistake, and warns of weaknesses.

use std::process::Command;

use serde_json::{Value, json};
use tempter::judge::{self, Cause, Finding};

use crate::stress::Bench;
use crate::{finish, piped};

fn warnings(report: &Value) -> Value {
    report["warnings"].as_array().unwrap().iter().map(|warning| warning["cause"].clone()).collect()
}

#[test]
#[ignore = "slow"]
fn each_mistake_gets_its_cause_and_no_other() {
    let bench = Bench::new("solution");
    for (way, verdict, cause) in [
        ("wrong-case", "WA", json!("letter-case")),
        ("prompts", "WA", json!("extra-output")),
        ("debugs", "WA", json!("extra-output")),
        ("leftover-freopen", "WA", json!("no-output")),
        ("first-case-only", "WA", json!("first-case-only")),
        ("answers-terminator", "WA", json!("answers-terminator")),
        ("spins-at-end", "TLE", json!("no-exit")),
        ("repeats-at-end", "OLE", json!("no-exit")),
        ("flag-not-reset", "WA", json!("stale-state")),
        ("walls-not-reset", "WA", json!("stale-state")),
        ("grid-not-reset", "WA", json!("stale-state")),
        ("exits-at-yes", "WA", Value::Null),
        ("answers-twice", "WA", Value::Null),
        ("at-most", "WA", json!("at-most")),
        ("32-bit-mask", "WA", Value::Null),
    ] {
        let report = bench.json("--time-limit 500ms", &[&bench.program, way]);
        assert_eq!(
            [&report["verdict"], &report["failure"]["cause"], &warnings(&report)],
            [&json!(verdict), &cause, &json!([])],
            "{way}"
        );
    }
}

#[test]
fn a_program_that_answers_and_then_sleeps_never_ends() {
    let bench = Bench::new("solution");
    let report =
        bench.json("--time-limit 100ms", &["sh", "-c", r#""$0"; sleep 600"#, &bench.program]);
    assert!(report["verdict"] == "TLE" && report["failure"]["cause"] == "no-exit", "{report}");
}

#[test]
fn a_program_that_is_a_little_late_is_not_told_that_it_never_ends() {
    let bench = Bench::new("solution");
    let options = "--time-limit 200ms --shrink-time 1ms";
    let report = bench.json(options, &[&bench.program, "ends-late"]);
    assert!(report["verdict"] == "TLE" && report["failure"]["cause"].is_null(), "{report}");
}

#[test]
fn the_cause_comes_first_and_only_a_wrong_answer_is_drawn() {
    let bench = Bench::new("solution");
    let text = |way| finish(bench.command("", &[&bench.program, way]).spawn().unwrap(), "").out;
    let (stray, missed) = (text("debugs"), text("one-cell-short"));
    assert!(
        stray.lines().nth(1).unwrap().contains("debugging") && !stray.contains("Lengths"),
        "{stray}"
    );
    for (way, hint) in [("returns-one", "exit with status 0"), ("zero-for-o", "`N0` is neither")] {
        let report = text(way);
        assert!(report.contains(hint) && !report.contains("Lengths"), "{report}");
    }
    assert!(missed.contains("YES: the path ") && missed.contains("Printed:\n  NO"), "{missed}");
}

#[test]
#[ignore = "slow"]
fn each_weakness_gets_its_warning_with_an_input_that_shows_it() {
    let bench = Bench::new("solution");
    for (way, causes) in [
        ("right", json!([])),
        ("no-cell-count", json!(["no-cell-count"])),
        ("parity-only", json!(["no-cell-count"])),
        ("keeps-blanks", json!(["trailing-blanks"])),
        ("keeps-returns", json!(["crlf"])),
        ("by-lines", json!(["blank-lines"])),
        ("by-characters", json!(["trailing-blanks", "crlf"])),
    ] {
        let report = bench.json("--cases 3000", &[&bench.program, way]);
        assert!(
            report["verdict"] == "AC" && report["failure"].is_null() && warnings(&report) == causes,
            "{way}: {report}"
        );
        for warning in report["warnings"].as_array().unwrap() {
            let again =
                warning["reproduce"].as_str().unwrap().replacen("stress", "stress --json", 1);
            let again: Value = bench.folder.shell(&again).out.parse().unwrap();
            assert_eq!(again["failure"]["cause"], warning["cause"], "{again}");
        }
    }
}

#[test]
fn a_hang_on_too_many_steps_is_no_mere_warning() {
    let bench = Bench::new("solution");
    let report = bench.json("--time-limit 100ms", &[&bench.program, "spins-beyond-cells"]);
    assert_eq!(report["verdict"], "TLE");
}

#[test]
fn strict_makes_a_warning_the_failure() {
    let bench = Bench::new("solution");
    let report = bench.json("--strict --cases 3000", &[&bench.program, "keeps-returns"]);
    assert!(report["verdict"] == "WA" && report["failure"] == report["warnings"][0], "{report}");
}

#[test]
fn no_probe_leaves_the_options_of_the_test() {
    let bench = Bench::new("solution");
    let report = bench
        .json("--cases 3000 --size 5x5", &["sh", "-c", r#"tee -a given | "$0""#, &bench.program]);
    let given = bench.folder.read("given");
    assert!(report["verdict"] == "AC" && given.contains("5 5 ") && !given.contains("6 6 "));
}

#[test]
fn one_output_of_the_short_test_shows_each_common_mistake() {
    let (bench, cases) = (Bench::new("solution"), judge::short_test());
    assert!(judge::input(&cases).len() < 6000);
    let judged = |way| {
        let program = piped(Command::new(&bench.program).arg(way)).spawn().unwrap();
        Finding::of_output(&cases, &finish(program, &judge::input(&cases)).out)
    };
    assert!(judged("right").is_none() && judged("past-door").is_none());
    for (way, cause) in [
        ("wrong-case", Cause::LetterCase),
        ("debugs", Cause::ExtraOutput),
        ("leftover-freopen", Cause::NoOutput),
        ("first-case-only", Cause::FirstCaseOnly),
        ("answers-terminator", Cause::AnswersTerminator),
        ("flag-not-reset", Cause::StaleState),
    ] {
        assert_eq!(judged(way).unwrap().cause(), Some(cause), "{way}");
    }
    for way in [
        "at-most",
        "start-unmarked",
        "door-unmarked",
        "never-unmarks",
        "32-bit-mask",
        "memoises",
        "square-board",
        "sum-not-reduced",
        "negative-remainder",
        "one-cell-short",
        "one-step-short",
        "no-search",
        "shortest-only",
        "grid-not-reset",
        "walls-not-reset",
        "no-long-paths",
        "misses-last-cell",
    ] {
        assert!(
            judged(way).is_some_and(|it| it.first_wrong().is_some() && !it.is_about_text()),
            "{way}"
        );
    }
}
