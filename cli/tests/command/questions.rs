//! The commands that answer more than YES or NO. Programs read their output, so it is pinned.

use serde_json::{Value, json};

use crate::{SAMPLE, command, corpus, finish, output};

const CASES: &str = "2 3 3\nS.X\nX.D\n2 2 3\nSD\n..\n1 3 2\nSXD\n";

fn objects(arguments: &[&str], input: &str) -> Value {
    let lines = output(&[arguments, &["--json"]].concat(), input);
    lines.lines().map(|line| line.parse::<Value>().unwrap()).collect()
}

#[test]
fn each_question_prints_its_text() {
    assert_eq!(output(&["solve", "--path"], CASES), "YES RDR\nYES DRU\nNO\n");
    assert_eq!(output(&["lengths"], CASES), "3\n1 3\n-\n");
    assert_eq!(output(&["count"], CASES), "1\n1\n0\n");
    assert_eq!(output(&["count", "--by-length"], CASES), "3:1\n1:1 3:1\n-\n");
    assert_eq!(output(&["paths"], SAMPLE), "\nDDRRR\nDRDRR\nRDDRR\n\n");
    assert_eq!(output(&["paths", "--limit", "1"], SAMPLE), "\nDDRRR\n\n");
}

#[test]
fn each_question_prints_its_json() {
    let second = |arguments: &[&str]| objects(arguments, CASES)[1].take();
    assert_eq!(second(&["solve"]), json!({"case": 2, "steps": 3, "answer": true}));
    assert_eq!(
        second(&["solve", "--path"]),
        json!({"case": 2, "steps": 3, "answer": true, "path": "DRU"})
    );
    assert_eq!(second(&["lengths"]), json!({"case": 2, "lengths": [1, 3]}));
    assert_eq!(second(&["count"]), json!({"case": 2, "steps": 3, "count": 1}));
    assert_eq!(second(&["count", "--by-length"]), json!({"case": 2, "counts": {"1": 1, "3": 1}}));
    assert_eq!(
        objects(&["paths", "--limit", "2"], SAMPLE),
        json!([
            {"case": 1, "steps": 5, "paths": [], "complete": true},
            {"case": 2, "steps": 5, "paths": ["DDRRR", "DRDRR"], "complete": false},
        ])
    );
    let why = objects(&["explain"], "2 2 3\nS.\n.D\n")[0].take();
    assert_eq!(
        [&why["rule"], &why["marked"], &why["lengths"]],
        [&json!("parity"), &json!([[0, 0], [1, 1]]), &json!([2])]
    );
    assert_eq!([&why["nodes"]["plain"], &why["nodes"]["parity"]], [3, 1]);
}

#[test]
fn long_answers_keep_their_order_on_many_threads() {
    let input = corpus::text("shapes", "in");
    assert!(output(&["lengths", "--threads", "5"], &input) == corpus::text("shapes", "lengths"));
    assert!(output(&["count", "--threads", "5"], &input) == corpus::text("shapes", "counts"));
    let input = "5 5 18\nS....\n.....\n.....\n.....\n....D\n".repeat(40);
    assert!(
        output(&["paths", "--threads", "5"], &input)
            == output(&["paths", "--threads", "1"], &input)
    );
}

#[test]
fn explain_draws_the_numbered_path_or_the_marked_cells() {
    let text = output(&["explain"], CASES);
    assert!(text.contains("   S - 1   X\n       |\n   X   2 - D\n"), "{text}");
    assert!(text.contains("   S  X [D]\n") && text.contains("Lengths that work: none"), "{text}");
}

/// The tests of the web page hold its chart against the same file.
#[test]
fn explain_counts_the_nodes_that_the_page_shows() {
    for line in include_str!("../../../tests/data/nodes.jsonl").lines() {
        let recorded: Value = line.parse().unwrap();
        let case = tempter::Case {
            maze: recorded["maze"].as_str().unwrap().parse().unwrap(),
            steps: recorded["steps"].as_u64().unwrap().try_into().unwrap(),
        };
        assert_eq!(objects(&["explain"], &case.to_string())[0]["nodes"], recorded["nodes"]);
    }
}

#[test]
fn explain_states_the_cap_where_a_search_reaches_it() {
    let why =
        objects(&["explain"], "6 6 35\nS.....\n......\n......\n......\n......\n.....D\n")[0].take();
    assert_eq!([&why["nodes"]["plain"], &why["node_cap"]], [&Value::Null, &json!(1_000_000)]);
}

#[test]
fn colour_comes_only_where_it_is_wanted() {
    let is_coloured = |variables: &[&str]| {
        let child = command(&["explain"]).envs(variables.iter().map(|name| (name, "1"))).spawn();
        finish(child.unwrap(), SAMPLE).out.contains('\x1b')
    };
    assert!(!is_coloured(&[]) && is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn the_picture_in_the_readme_is_what_explain_draws() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let input = include_str!("../../../docs/explain.in");
    output(&["explain", "--svg", file.path().to_str().unwrap()], input);
    assert_eq!(std::fs::read_to_string(file).unwrap(), include_str!("../../../docs/explain.svg"));
}

#[test]
fn random_paths_depend_on_the_seed_and_the_case_and_not_on_the_threads() {
    let input = "5 5 18\nS....\n.....\n.....\n.....\n....D\n".repeat(40);
    let drawn = |seed, threads| {
        output(&["paths", "--random", "3", "--seed", seed, "--threads", threads], &input)
    };
    let (text, maze) =
        (drawn("7", "1"), "S..../...../...../...../....D".parse::<tempter::Maze>().unwrap());
    assert!(text == drawn("7", "5") && text != drawn("8", "1") && text.lines().count() == 40 * 4);
    let paths = std::collections::HashSet::<tempter::Path>::from_iter(
        text.split_whitespace().flat_map(str::parse),
    );
    assert!(paths.len() > 100 && paths.iter().all(|path| maze.check_path(path, 18).is_ok()));
    assert_eq!(output(&["paths", "--random", "2"], CASES), "RDR\nRDR\n\nDRU\nDRU\n\n\n");
}

#[test]
fn heat_shows_the_share_of_each_cell_and_the_forced_edges() {
    let text = output(&["explain", "--heat"], SAMPLE);
    assert!(text.contains("   S  33   X   .\n\n  67  67   X   .\n\n  33  100-100- D\n"), "{text}");
    let heat = objects(&["explain", "--heat"], CASES);
    let usage = json!({"paths": 1, "cells": [[1, 1], [1, 1]], "right": [[0, 0], [1, 0]], "down": [[1, 1], [0, 0]]});
    assert_eq!([&heat[1]["heat"], &heat[2]["heat"]], [&usage, &Value::Null]);
}
