//! A long file is read in stretches, and a pipe by one reader. Both give the same output and the same errors.

use crate::folder::Folder;
use crate::{corpus, tempter};

/// Over a megabyte of clean cases, with no `0 0 0`.
fn clean() -> String {
    corpus::text("judge", "in").replace("0 0 0\n", "").repeat(2)
}

fn assert_alike(text: &str, status: i32, questions: &[&str]) {
    let folder = Folder::new();
    folder.write("long.in", text);
    for question in questions {
        let piped = tempter(&Vec::from_iter(question.split(' ')), text);
        assert_eq!(piped.status, status, "{}", piped.err);
        for threads in [1, 3] {
            let ran = folder.run(&format!("{question} --threads {threads} long.in"));
            assert_eq!(
                (ran.status, ran.err.replace("long.in", "<stdin>")),
                (status, piped.err.clone())
            );
            assert!(ran.out == piped.out, "{question} on {threads} threads");
        }
    }
}

#[test]
fn a_clean_file_gives_the_same_however_its_lines_end() {
    let text = clean() + "0 0 0\n";
    assert!(text.len() > 1 << 20);
    assert_alike(&text, 0, &["solve --json", "solve --path", "lengths"]);
    assert_alike(&text.replace('\n', "\r\n"), 0, &["solve"]);
    assert_alike(clean().trim_end(), 0, &["solve"]);
    assert_alike(&"1 2 1\nSD\n".repeat(150_000), 0, &["solve"]);
}

#[test]
fn what_is_not_clean_is_met_in_the_same_way_wherever_it_stands() {
    let text = clean();
    let odd = [
        ("// a comment\n", 0),
        ("1 9 8\nS.......D\n", 0),
        ("2 2 2\nS.\n", 2),
        ("2 2 2\nS.\n.?\n", 2),
        ("0 0 0\n", 2),
    ];
    // The last case of the first stretch of `solve`, the first of the second, and one far on.
    for (near, (odd, status)) in
        [(1 << 19) - 30, 1 << 19, 900_000].into_iter().flat_map(|near| odd.map(|it| (near, it)))
    {
        let is_header =
            |&at: &usize| text.as_bytes()[at - 1] == b'\n' && text.as_bytes()[at].is_ascii_digit();
        let (before, after) = text.split_at((near..).find(is_header).unwrap());
        assert_alike(&[before, odd, after].concat(), status, &["solve"]);
    }
}

#[test]
fn the_cases_of_several_long_files_are_numbered_in_order() {
    let (folder, text) = (Folder::new(), clean());
    folder.write("a.in", &text);
    assert!(
        folder.run("--json --threads 2 a.in a.in").out == tempter(&["--json"], &text.repeat(2)).out
    );
}

#[cfg(unix)]
#[test]
fn standard_input_is_read_from_where_it_stands() {
    let (folder, text) = (Folder::new(), clean());
    folder.write("a.in", &format!("1 2 1\nSD\n{text}"));
    assert!(folder.shell("{ read; read; tempter; } <a.in").out == tempter(&[], &text).out);
}
