//! Each case is answered, or is an error, however the input arrives.

use std::io::{BufRead, BufReader, Write};

use crate::folder::Folder;
use crate::{SAMPLE, command, corpus, finish, tempter};

#[test]
fn a_hidden_case_is_answered_or_is_an_error_with_its_line_in_every_command() {
    let files = [
        ("cases-behind-a-comment.3", 0, Some(1)),
        ("first-case-in-other-symbols.4", 0, Some(1)),
        ("header-in-bold.2", 2, None),
        ("label-inside-a-comment.3", 3, None),
        ("link-before-a-case.4", 0, Some(1)),
        ("terminator-in-the-title.3", 0, Some(4)),
        ("two-files-joined.6", 3, Some(14)),
    ];
    for (name, cases, line) in files {
        let path = corpus::data(&format!("inputs/hidden/{name}.in")).display().to_string();
        for question in ["solve", "lengths", "count", "paths", "explain"] {
            let ran = tempter(&[question, "--json", &path], "");
            let status = if line.is_some() { 2 } else { 0 };
            assert_eq!((ran.status, ran.out.lines().count()), (status, cases), "{ran:?}");
            assert!(
                line.is_none_or(|line| ran.err.contains(&format!("{path}:{line}:"))),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn text_with_no_case_is_an_error_and_blank_input_is_not() {
    for input in ["// to do\n", "0 0 0\nYES\n", "Sample\n0 0 0\n", "<img src=maze.png>"] {
        let ran = tempter(&[], input);
        assert!(ran.status == 2 && ran.err.contains("text, but no case"), "{ran:?}");
    }
    for input in ["", "\n\n", "0 0 0\n\n"] {
        let ran = tempter(&[], input);
        assert_eq!((ran.status, &*ran.err), (0, ""));
    }
}

#[test]
fn a_second_file_is_found_far_beyond_the_buffer() {
    let folder = Folder::new();
    folder.write("a.in", &format!("{SAMPLE}{}{SAMPLE}", "YES\n".repeat(200_000)));
    let ran = folder.run("a.in");
    assert!(ran.status == 2 && ran.err.contains("a.in:200011:1"), "{ran:?}");
}

#[test]
fn the_answers_come_at_once_and_a_late_second_file_is_still_an_error() {
    let mut child = command(&[]).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(SAMPLE.as_bytes()).unwrap();
    let answers = BufReader::new(child.stdout.as_mut().unwrap()).lines().take(2);
    assert!(answers.map(Result::unwrap).eq(["NO", "YES"]));
    let ran = finish(child, SAMPLE);
    assert!(ran.status == 2 && ran.err.contains("after the `0 0 0` on line 10"), "{ran:?}");
}

#[test]
#[cfg(unix)]
fn streams_that_do_not_block_are_waited_for() {
    use std::io::Read;
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    let [(mut input, stdin), (mut output, stdout)] = [(); 2].map(|()| UnixStream::pair().unwrap());
    let [stdin, stdout] = [stdin, stdout].map(|theirs| {
        theirs.set_nonblocking(true).unwrap();
        OwnedFd::from(theirs)
    });
    let child =
        command(&["paths", "--limit", "40000"]).stdin(stdin).stdout(stdout).spawn().unwrap();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(300));
    pause();
    input.write_all(b"6 6 24 S..... ...... ...... ...... ...... .....D\n").unwrap();
    drop(input);
    pause();
    let mut paths = String::new();
    output.read_to_string(&mut paths).unwrap();
    assert_eq!((finish(child, "").status, paths.len()), (0, 40_000 * 25 + 1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_is_read_up_to_the_last_line_or_one_ctrl_d() {
    use std::fs::File;

    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    for (typed, answers) in [(SAMPLE, "NO\nYES\n"), ("\x04", ""), ("1 2 1\nSD\n\x04", "YES\n")] {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut keyboard = File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        let child = command(&[]).stdin(ioctl_tiocgptpeer(&keyboard, flags).unwrap()).spawn();
        keyboard.write_all(typed.as_bytes()).unwrap();
        let ran = finish(child.unwrap(), "");
        assert_eq!((ran.status, &*ran.out), (0, answers));
    }
}
