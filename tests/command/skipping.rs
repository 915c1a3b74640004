//! No case is passed over without a word.

use crate::{SAMPLE, corpus, tempter};

#[test]
fn a_case_that_is_passed_over_gets_one_note_with_its_line_from_every_command() {
    let files = [
        ("cases-behind-a-comment", 1, 0, "the comment `// sample 3 5 8"),
        (
            "first-case-in-other-symbols",
            1,
            3,
            "`Case 1: n=2 m=3 t=3` and other such lines up to line 3",
        ),
        ("link-before-a-case", 1, 3, "2 2 2 S. .D`"),
        ("terminator-in-the-title", 4, 0, "`3 5 8` and all else after the `0 0 0` on line 2"),
        ("two-files-joined", 14, 3, "after the `0 0 0` on line 13"),
    ];
    for (name, line, cases, words) in files {
        let path = corpus::data(&format!("inputs/warn/{name}.in")).display().to_string();
        for question in ["solve", "lengths", "count", "paths", "explain"] {
            let ran = tempter(&[question, "--json", &path], "");
            assert_eq!((ran.status, ran.out.lines().count()), (0, cases), "{ran:?}");
            assert!(ran.err.starts_with(&format!("note: {path}:{line}: skipped")), "{ran:?}");
            assert!(ran.err.lines().count() == 1 && ran.err.contains(words), "{ran:?}");
            assert_eq!(ran.err.contains("no case was read"), cases == 0);
        }
    }
}

#[test]
fn input_that_is_all_skipped_says_so_and_blank_input_does_not() {
    for input in ["// to do\n", "0 0 0\nYES\n", "Sample\n0 0 0\n"] {
        let ran = tempter(&[], input);
        assert!(ran.status == 0 && ran.err.contains("no case was read"), "{ran:?}");
    }
    for input in ["", "\n\n", "0 0 0\n\n"] {
        assert_eq!(tempter(&[], input).err, "");
    }
}

#[test]
fn a_second_file_is_noticed_far_beyond_the_buffer() {
    let folder = crate::folder::Folder::new();
    folder.write("a.in", &format!("{SAMPLE}{}{SAMPLE}", "YES\n".repeat(100_000)));
    assert!(folder.run("a.in").err.contains("a.in:100011: skipped `4 4 5`"));
}

#[test]
#[cfg(unix)]
fn a_pipe_that_stays_open_is_read_as_far_as_it_has_come() {
    use std::io::Write;

    use crate::{command, finish};

    for (copies, notes) in [(1, 0), (2, 1)] {
        let mut child = command(&[]).spawn().unwrap();
        let mut open = child.stdin.take().unwrap();
        open.write_all(SAMPLE.repeat(copies).as_bytes()).unwrap();
        let ran = finish(child, "");
        assert_eq!((ran.status, &*ran.out, ran.err.lines().count()), (0, "NO\nYES\n", notes));
    }
}

#[test]
fn what_was_skipped_is_named_before_an_error() {
    let ran = tempter(&[], "1 2 1\nSD\n// 1 2 1 DS\n1 2 1\nS?\n");
    assert!(ran.status == 2 && ran.err.starts_with("note: <stdin>:3:"), "{ran:?}");
}
