//! `puzzle solve` and `puzzle make`.

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::{finish, output, tempter};

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn what_is_made_is_solved_and_graded_as_it_says() {
    let made = output(
        &[
            "puzzle",
            "make",
            "--kind=numbrix",
            "--size=6x7",
            "--level=hard",
            "--count=5",
            "--seed=1",
            "--json",
        ],
        "",
    );
    let solved = objects(&output(&["puzzle", "solve", "--json", "--grade"], &made));
    assert_eq!(solved.len(), 5);
    for (made, solved) in objects(&made).iter().zip(&solved) {
        assert_eq!(
            [&solved["solutions"], &solved["path"], &solved["level"]],
            [&json!(1), &made["solution"], &json!("hard")]
        );
    }
}

#[test]
fn each_number_of_solutions_is_said_and_a_fault_comes_after_the_answers() {
    let input = "{\"maze\": \"S./.D\"}\n{\"maze\": \"S./D.\"}\n{\"maze\": \"../..\"}\n";
    let counts = objects(&output(&["puzzle", "solve", "--json"], input))
        .into_iter()
        .map(|it| it["solutions"].clone());
    assert!(counts.eq([0, 1, 2]));
    let ran = tempter(&["puzzle", "solve"], &format!("{input}{{\"maze\": 1}}"));
    assert!(
        ["NONE: ", "UNIQUE: ", "SEVERAL: ", "S - o"].iter().all(|words| ran.out.contains(words)),
        "{}",
        ran.out
    );
    assert!(ran.status == 2 && ran.err.contains("<stdin>:4:"), "{}", ran.err);

    let ran = tempter(
        &["puzzle", "solve", "--json", "--work-limit=1"],
        &vec![". ".repeat(12); 12].join("\n"),
    );
    assert_eq!((ran.status, &objects(&ran.out)[0]["solutions"]), (3, &Value::Null));
}

#[test]
fn a_grid_that_fits_both_kinds_asks_for_one() {
    let ran = tempter(&["puzzle", "solve"], "1 2 .\n. . .\n");
    assert!(ran.status == 2 && ran.err.contains("--kind"));
    let steps = |kind| {
        objects(&output(&["puzzle", "solve", "--json", "--kind", kind], "1 2 .\n. . .\n"))[0]["path"][1].clone()
    };
    assert_eq!([steps("zip"), steps("numbrix")], [json!([1, 0]), json!([0, 1])]);
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = Folder::new();
    let status = |words: &str| {
        finish(folder.command(words).spawn().unwrap(), "1 . 2\n. . .\n3 . 4\n").status
    };
    assert_eq!(status("puzzle make --count 2 --seed 1 --svg a.svg"), 0);
    assert!(
        folder.read("a.svg").contains("Puzzle 2, medium zip: 7×7")
            && !folder.read("a.svg").contains("polyline")
    );
    assert_eq!(status("puzzle solve --svg a.svg"), 0);
    assert!(folder.read("a.svg").contains("polyline"));
    std::fs::write(folder.path("a.svg"), "mine").unwrap();
    assert_eq!((status("puzzle solve --svg a.svg"), &*folder.read("a.svg")), (2, "mine"));
}

#[test]
fn a_result_names_what_was_read_and_a_blank_grid_takes_a_size() {
    let solved = |options: &[&str], text| {
        objects(&output(&[&["puzzle", "solve", "--json"], options].concat(), text)).remove(0)
    };
    let read = |it: &Value| json!([it["kind"], it["rows"], it["columns"], it["solutions"]]);
    let cut = "1,3,\n,,\n,,2\n";
    let (as_it_is, filled) = (solved(&[], cut), solved(&["--size=4x3"], cut));
    assert_eq!(
        [read(&as_it_is), read(&filled)],
        [json!(["zip", 3, 3, 0]), json!(["zip", 4, 3, 2])]
    );
    assert!(as_it_is["note"].to_string().contains("spreadsheet") && filled["note"].is_null());
    let text = output(&["puzzle", "solve"], cut);
    assert!(text.starts_with("Puzzle 1, zip: 3×3") && text.contains("spreadsheet"), "{text}");
}

#[test]
fn the_text_of_the_maker_is_solved() {
    for kind in ["steps", "zip", "numbrix", "fill"] {
        let text =
            output(&["puzzle", "make", "--count=4", "--seed=1", "--size=6x5", "--kind", kind], "");
        let solved = objects(&output(&["puzzle", "solve", "--json"], &text));
        assert!(
            solved.len() == 4 && solved.iter().all(|it| it["kind"] == kind && it["solutions"] == 1)
        );
    }
}

#[test]
fn a_puzzle_is_answered_before_the_next_is_read() {
    use std::io::{BufRead, BufReader, Write};

    let mut child = crate::command(&["puzzle", "solve", "--json"]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_ref().unwrap(), r#"{{"maze": "S./D."}}"#).unwrap();
        assert!(lines.next().unwrap().unwrap().contains(r#""solutions":1"#));
    }
    assert!(child.wait().unwrap().success());
}
