//! The ready test set of `gen --suite`.

use std::fs::File;
use std::process::Command;

use serde_json::Value;

use crate::stress::Bench;

fn with_suite() -> (Bench, Vec<String>) {
    let bench = Bench::new("solution");
    assert_eq!(bench.folder.run("gen --suite --out .").status, 0);
    let names = bench.folder.names().into_iter().filter(|name| name.ends_with(".in")).collect();
    (bench, names)
}

#[test]
fn the_suite_is_small_and_valid_and_right_solutions_pass_it() {
    let (bench, names) = with_suite();
    let size = |name: &String| {
        bench.folder.read(name).len() + bench.folder.read(&name.replace(".in", ".ans")).len()
    };
    assert!(names.len() <= 20 && names.iter().map(size).sum::<usize>() <= 110_000);
    assert_eq!(bench.folder.run(&format!("validate {}", names.join(" "))).status, 0);
    for (name, order) in
        names.iter().flat_map(|name| ["UDLR", "DRUL", "LRDU", "RULD"].map(|order| (name, order)))
    {
        let input = File::open(bench.folder.path(name)).unwrap();
        let output =
            Command::new(&bench.program).args(["past-door", order]).stdin(input).output().unwrap();
        assert!(
            output.stdout == bench.folder.read(&name.replace(".in", ".ans")).as_bytes(),
            "{name}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn each_file_stops_the_solutions_that_it_is_named_for() {
    let (bench, names) = with_suite();
    for (file, ways) in [
        (
            "sample",
            "wrong-case prompts debugs leftover-freopen first-case-only answers-terminator spins-at-end",
        ),
        ("smallest-boards", "exits-at-yes one-step-short"),
        ("wrong-parity", "sum-not-reduced negative-remainder"),
        ("off-by-one", "one-step-short shortest-only"),
        ("every-cell", "one-cell-short"),
        ("missing-length", "at-most no-search"),
        ("back-to-start", "start-unmarked"),
        ("through-the-door", "door-unmarked"),
        ("32-bit-mask", "32-bit-mask"),
        ("memoising", "memoises never-unmarks"),
        ("rows-and-columns", "square-board"),
        ("stale-state", "flag-not-reset walls-not-reset grid-not-reset"),
        ("giving-up-with-no", "gives-up-with-no"),
        ("giving-up-with-yes", "gives-up-with-yes"),
        ("ends-anywhere", "misses-last-cell"),
        ("long-paths", "no-long-paths"),
        ("no-parity", "no-parity"),
        ("no-cell-count", "no-cell-count"),
        ("searching-on-after-yes", "searches-on"),
    ] {
        let name = names.iter().find(|name| name[3..] == format!("{file}.in")).unwrap();
        for way in ways.split(' ') {
            let options = format!("--input {name} --out out --time-limit 150ms --shrink-time 1ms");
            let report: Value = bench.json(&options, &[&bench.program, way]);
            assert_ne!(report["verdict"], "AC", "{way}");
        }
    }
}

#[test]
fn giving_up_is_caught_in_every_order_of_moves() {
    let (bench, names) = with_suite();
    let name = names.iter().find(|name| name.contains("giving-up-with-no")).unwrap();
    let orders = (0..256).map(|code| {
        String::from_iter([0, 2, 4, 6].map(|shift| ['U', 'D', 'L', 'R'][code >> shift & 3]))
    });
    for order in orders.filter(|order| "UDLR".chars().all(|letter| order.contains(letter))) {
        let input = File::open(bench.folder.path(name)).unwrap();
        let output = Command::new(&bench.program)
            .args(["gives-up-with-no", &order])
            .stdin(input)
            .output()
            .unwrap();
        assert!(output.stdout.contains(&b'N'), "{order}");
    }
}
