//! `gen`, `validate` and `selftest`.

use std::fs;

use crate::folder::Folder;
use crate::{SAMPLE, command, output, tempter, unheard};

#[test]
fn a_case_depends_on_neither_the_count_nor_the_threads() {
    let many = output(&["gen", "--seed", "9", "--count", "9000", "--threads", "3"], "");
    let few = output(&["gen", "--seed", "9", "--count", "8500", "--threads", "1"], "");
    assert!(many.starts_with(few.strip_suffix("0 0 0\n").unwrap()));
    assert_eq!(output(&["validate"], &many), "<stdin>: valid, 9000 cases\n");
}

#[test]
fn with_no_seed_gen_prints_one_that_gives_the_same_cases() {
    let ran = tempter(&["gen", "--size", "7-8x8", "--walls", "10-20%", "--yes", "1"], "");
    let seed = ran.err.strip_prefix("seed: ").unwrap().trim();
    assert_eq!(
        output(
            &["gen", "--size", "7-8x8", "--walls", "0.1-0.2", "--yes", "100%", "--seed", seed],
            ""
        ),
        ran.out
    );
    assert_eq!(output(&[], &ran.out), "YES\n".repeat(10));
}

#[test]
fn gen_prints_the_same_cases_as_json_with_their_answers() {
    let generate = ["gen", "--seed", "9", "--count", "9000", "--distinct"];
    let (text, json) = (output(&generate, ""), output(&[&generate[..], &["--json"]].concat(), ""));
    let (mut cases, mut answers) = (String::new(), String::new());
    for (number, line) in (1..).zip(json.lines()) {
        let it: serde_json::Value = line.parse().unwrap();
        assert_eq!(it["case"], number);
        cases += &format!(
            "{} {} {}\n{}\n",
            it["rows"],
            it["columns"],
            it["steps"],
            it["maze"].as_str().unwrap()
        );
        answers += if it["answer"] == true { "YES\n" } else { "NO\n" };
    }
    assert_eq!((cases + "0 0 0\n", answers), (text.clone(), output(&[], &text)));
}

#[test]
fn when_distinct_mazes_run_out_gen_says_so_after_those_that_it_found() {
    let ran =
        tempter(&["gen", "--seed", "1", "--family", "judge", "--size", "2x2", "--distinct"], "");
    assert_eq!((ran.status, ran.out.matches('S').count()), (2, 7));
    assert!(ran.err.contains("run out"), "{}", ran.err);
}

#[test]
fn gen_writes_each_input_with_its_answers() {
    let folder = tempfile::tempdir().unwrap();
    output(
        &[
            "gen",
            "--seed",
            "4",
            "--count",
            "5",
            "--per-file",
            "2",
            "--out",
            folder.path().to_str().unwrap(),
        ],
        "",
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
    for (number, cases) in [(1, 2), (2, 2), (3, 1)] {
        let read = |extension| {
            fs::read_to_string(folder.path().join(format!("mixed-4-{number}.{extension}"))).unwrap()
        };
        assert_eq!(read("ans"), output(&[], &read("in")));
        assert_eq!(read("ans").lines().count(), cases);
    }
}

#[test]
fn gen_names_the_answers_as_oj_test_wants_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    output(&["gen", "--seed", "4", "--count", "1", "--answers", "out", "--out", path], "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert!(folder.path().join("mixed-4-1.out").exists());
}

#[test]
fn a_request_that_cannot_be_met_is_status_2() {
    let ran = tempter(
        &["gen", "--family", "contested", "--size", "2x2", "--walls", "0", "--yes", "0"],
        "",
    );
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("no case"), "{ran:?}");
}

#[test]
fn a_departure_from_the_statement_is_status_1() {
    let ran = tempter(&["validate"], &SAMPLE.replace("...D", "...D "));
    assert!(ran.status == 1 && ran.err.contains("<stdin>:9:5"), "{ran:?}");
}

#[test]
fn every_file_is_validated_whatever_befalls_another_or_the_output() {
    let folder = Folder::new();
    folder.write("good.in", SAMPLE).write("bad.in", "0 0");
    let statuses = [("bad.in good.in", 1), ("good.in good.in bad.in", 1), ("good.in good.in", 0)];
    for (files, status) in statuses {
        assert_eq!(unheard(folder.command(&format!("validate {files}"))).status, status, "{files}");
    }
    let ran = folder.run("validate gone.in bad.in good.in");
    assert!(ran.status == 2 && ran.err.contains("bad.in:1") && ran.out.contains("good.in"));
}

#[test]
fn a_selftest_that_does_not_finish_is_no_success() {
    let ran = unheard(command(&["selftest"]));
    assert!(ran.status == 2 && ran.err.contains("did not finish"), "{ran:?}");
}

#[test]
#[ignore = "slow"]
fn the_default_selftest_passes() {
    assert!(output(&["selftest"], "").contains("\nok: 2114540 mazes"));
}

#[test]
fn shards_add_up_to_every_maze() {
    let mazes = |shard: &str| -> u32 {
        let text = output(&["selftest", "--exhaustive", "3x3", "--shard", shard], "");
        text.split(' ').nth(1).unwrap().parse().unwrap()
    };
    assert_eq!((1..=5).map(|part| mazes(&format!("{part}/5"))).sum::<u32>(), 9 * 8 * 128);
    assert_eq!(tempter(&["selftest", "--shard", "0/5"], "").status, 2);
}
