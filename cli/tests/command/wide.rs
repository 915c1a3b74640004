//! Boards of up to 16×16, through each command.

use serde_json::{Value, json};
use tempter::{WideCase, WideMaze};

use crate::folder::Folder;
use crate::{corpus, output, tempter};

fn wide(name: &str) -> String {
    std::fs::read_to_string(corpus::data(&format!("wide/{name}"))).unwrap()
}

fn open_board(side: u8, steps: u32) -> String {
    format!("{}\n", WideCase { maze: WideMaze::blank(side, side).unwrap(), steps })
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn small_and_wide_cases_in_one_file_are_answered_in_order_on_any_threads() {
    let cases = |text: &str| {
        Vec::from_iter(
            tempter::text::WideReader::new(text.as_bytes()).map(|it| format!("{}\n", it.unwrap())),
        )
    };
    let lines = |text: &str| Vec::from_iter(text.lines().map(|line| format!("{line}\n")));
    let mixed = |small: Vec<String>, wide: Vec<String>| {
        String::from_iter(
            wide.into_iter().zip(small.chunks(5)).map(|(one, some)| one + &some.concat()),
        )
    };
    let input = mixed(cases(&corpus::text("shapes", "in")), cases(&wide("wide-shapes.in")));
    for (command, extension) in [("solve", "ans"), ("lengths", "lengths"), ("count", "counts")] {
        let expected = mixed(
            lines(&corpus::text("shapes", extension)),
            lines(&wide(&format!("wide-shapes.{extension}"))),
        );
        for threads in ["1", "3"] {
            assert_eq!(output(&[command, "--threads", threads], &input), expected);
        }
    }
    let paths = ["1", "3"].map(|threads| output(&["--path", "--threads", threads], &input));
    let alone = output(&["--path"], &corpus::text("shapes", "in"));
    let small = paths[0].lines().enumerate().filter(|(index, _)| index % 6 > 0).map(|it| it.1);
    assert!(paths[0] == paths[1] && small.zip(alone.lines()).all(|(mixed, alone)| mixed == alone));
}

#[test]
fn a_case_that_passes_a_limit_is_unknown_and_the_rest_are_answered() {
    let input = format!("1 2 1 SD\n{}1 3 2 S.D\n", open_board(16, 200));
    for (limit, option) in
        [("--work-limit=10K", "--work-limit"), ("--memory-limit=1", "--memory-limit")]
    {
        let ran = tempter(&["count", limit], &input);
        assert_eq!((ran.status, &*ran.out), (3, "1\nUNKNOWN\n1\n"));
        assert!(ran.err.contains("case 2") && ran.err.contains(option), "{}", ran.err);
    }
    let hard = wide("tight-12x12.in");
    for (command, field) in [
        ("solve", "answer"),
        ("solve --path", "answer"),
        ("lengths", "lengths"),
        ("count", "count"),
        ("count --by-length", "counts"),
        ("paths --limit 1", "complete"),
        ("paths --random 1 --seed 1", "complete"),
        ("explain", "answer"),
    ] {
        let arguments = Vec::from_iter(command.split(' ').chain(["--work-limit=1"]));
        let (text, json) =
            (tempter(&arguments, &hard), tempter(&[&arguments[..], &["--json"]].concat(), &hard));
        let unknown = objects(&json.out)
            .iter()
            .filter(|object| object.get(field) == Some(&Value::Null))
            .count();
        assert!(text.status == 3 && json.status == 3 && unknown > 0, "{command}");
        assert_eq!(objects(&json.out).len(), wide("tight-12x12.ans").lines().count());
        assert!(text.out.lines().any(|line| line.starts_with("UNKNOWN")));
    }
    let faulty = tempter(&["count", "--work-limit=1"], &(input + "17 2 1"));
    assert!(
        faulty.status == 2 && faulty.out.ends_with("UNKNOWN\n1\n") && faulty.err.contains("16×16")
    );
}

#[test]
fn json_has_a_large_count_as_a_string() {
    let counts =
        &objects(&output(&["count", "--by-length", "--json"], &open_board(10, 0)))[0]["counts"];
    let numbers = counts.as_object().unwrap().values().map(|count| match count {
        Value::String(digits) => digits.parse::<u128>().ok().filter(|&count| count >= 1 << 53),
        count => count.as_u64().filter(|&count| count < 1 << 53).map(u128::from),
    });
    assert_eq!(numbers.sum::<Option<u128>>(), Some(41_044_208_702_632_496_804));
    assert_eq!(
        objects(&output(&["count", "--json"], &open_board(10, 70)))[0]["count"],
        counts["70"]
    );
}

#[test]
fn wide_paths_are_listed_drawn_and_explained() {
    let input = "2 9 9\nS.......X\nXXXXXX..D\n";
    assert_eq!(output(&["paths"], input), "RRRRRRDRR\nRRRRRRRDR\n\n");
    for (limit, complete) in [("1", false), ("2", true)] {
        assert_eq!(
            objects(&output(&["paths", "--json", "--limit", limit], input))[0]["complete"],
            complete
        );
    }
    let drawn = output(&["paths", "--random", "20000", "--seed", "1"], input);
    assert!(
        drawn.lines().count() == 20_001 && drawn.matches("RDRR").count().abs_diff(10_000) < 300
    );

    let why = &objects(&output(&["explain", "--json", "--heat"], input))[0];
    assert_eq!(
        (&why["lengths"], &why["heat"]["cells"][1][8], &why["nodes"]),
        (&json!([9]), &json!(2), &Value::Null)
    );
    let picture = output(&["explain"], &open_board(12, 142));
    assert!(picture.contains("141") && picture.contains("YES: the path"), "{picture}");
}

#[test]
fn what_gen_writes_is_valid_within_its_size_and_has_its_answers() {
    for size in ["8x8", "9-16x2-16"] {
        let input = output(&["gen", "--size", size, "--count", "40", "--seed", "1"], "");
        assert_eq!(output(&["validate", "--size", size], &input), "<stdin>: valid, 40 cases\n");
        assert_eq!(tempter(&["validate", "--size", "7x7"], &input).status, 1);
    }
    let folder = Folder::new();
    assert!(
        folder
            .command("gen --size 10x10 --count 30 --per-file 30 --seed 1 --out .")
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(output(&[], &folder.read("mixed-1-1.in")), folder.read("mixed-1-1.ans"));
}

#[cfg(unix)]
#[test]
fn stress_passes_a_right_solver_of_wide_boards_and_fails_one_with_short_rows() {
    let bench = crate::stress::Bench::new("solution");
    let options = "--size 10x10 --cases 200 --time-limit 60";
    assert_eq!(bench.json(options, &[env!("CARGO_BIN_EXE_tempter")])["verdict"], "AC");
    assert_ne!(bench.json("--size 2x10 --cases 200", &[&bench.program])["verdict"], "AC");
}

#[cfg(target_os = "linux")]
#[test]
fn the_process_holds_little_more_than_its_memory_limit() {
    use std::io::{BufRead, BufReader, Write};

    let mut child =
        crate::command(&["count", "--by-length", "--memory-limit=32M"]).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(open_board(13, 10).repeat(4).as_bytes()).unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(4).count(), 4);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let [peak, code] = ["VmHWM:", "RssFile:"].map(|name| {
        status
            .split_whitespace()
            .skip_while(|&word| word != name)
            .nth(1)
            .unwrap()
            .parse::<u32>()
            .unwrap()
    });
    assert!(peak - code < 35 << 10, "{peak} kB");
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn explain_succeeds_once_it_has_the_answer() {
    let text = output(&["explain", "--work-limit=100K"], &wide("hard-lengths.in"));
    assert!(text.contains("ask for them alone") && !text.contains("UNKNOWN"), "{text}");
}

/// Users store these seeds.
#[test]
fn a_seed_draws_the_same_paths_in_every_release() {
    let input = open_board(4, 10) + &open_board(8, 20) + &open_board(10, 24);
    let drawn = output(&["paths", "--random=2", "--seed=7"], &input);
    assert_eq!(
        Vec::from_iter(drawn.split_whitespace()),
        [
            "DDRDRUURDD",
            "RRRDDLLDRR",
            "DRRURDRDLDRDRRRDLDRD",
            "RDDDDDRDLDRRURURRDDR",
            "RRRRRRDRDDLLLDDDDRRRRRDD",
            "DDRRRRDDDRURURDRDRDLDDRD"
        ]
    );
}
