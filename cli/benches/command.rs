//! Whole processes, from a file to a file: the `tempter` command, and the user's own program.

#[path = "../../benches/support/file.rs"]
mod file;
#[path = "../../benches/support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use criterion::{Bencher, Criterion};

use crate::support::corpus;
use crate::support::set::Set;

const TEMPTER: &str = env!("CARGO_BIN_EXE_tempter");

fn main() {
    support::run(&[whole_process, peer]);
}

fn whole_process(criterion: &mut Criterion) {
    for name in ["judge", "contested-6x6"] {
        let set = Set::new(name, corpus::cases(name).repeat(50), corpus::answers(name).repeat(50));
        for arguments in ["--threads 1", "--threads 1 --path", "--threads 2"] {
            let words = Vec::from_iter([TEMPTER].into_iter().chain(arguments.split(' ')));
            set.time(criterion, "command", &format!("solve {arguments}"), running(&words, &set));
        }
    }
}

/// The command line in `TEMPTER_PEER`, beside ours, on `TEMPTER_CASES` or else on the set `judge`.
fn peer(criterion: &mut Criterion) {
    let Ok(line) = std::env::var("TEMPTER_PEER") else { return };
    let words = shlex::split(&line)
        .filter(|words| !words.is_empty())
        .expect("TEMPTER_PEER is a command line");
    let set = file::set().unwrap_or_else(|| Set::of_corpus("judge"));
    set.time(
        criterion,
        "peer",
        "yours",
        running(&Vec::from_iter(words.iter().map(String::as_str)), &set),
    );
    set.time(criterion, "peer", "tempter", running(&[TEMPTER, "--threads", "1"], &set));
}

/// The routine that gives `set` to a program on its standard input.
fn running(words: &[&str], set: &Set) -> impl FnMut(&mut Bencher) {
    const WRITABLE: &str = "the target folder can be written";
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (input, output, mut is_written) =
        (folder.join("command.in"), folder.join("command.out"), false);
    move |bencher| {
        if !std::mem::replace(&mut is_written, true) {
            let mut text = Vec::new();
            set.cases
                .iter()
                .try_for_each(|case| writeln!(text, "{case}"))
                .expect("memory can be written");
            fs::write(&input, [&text, &b"0 0 0\n"[..]].concat()).expect(WRITABLE);
        }
        let run = |_| {
            let mut command = Command::new(words[0]);
            command
                .args(&words[1..])
                .stdin(File::open(&input).expect(WRITABLE))
                .stdout(File::create(&output).expect(WRITABLE));
            let began = Instant::now();
            let status = command.status();
            let time = began.elapsed();
            assert!(status.as_ref().is_ok_and(|status| status.success()), "{words:?}: {status:?}");
            check(&fs::read_to_string(&output).expect("the output is text"), set);
            time
        };
        bencher.iter_custom(|runs| (0..runs).map(run).sum::<Duration>());
    }
}

fn check(output: &str, set: &Set) {
    assert!(
        output.lines().map(|line| line.starts_with("YES")).eq(set.answers.iter().copied()),
        "an answer is wrong; `tempter stress` shows which"
    );
    for (line, case) in output.lines().zip(&set.cases).take(10_000) {
        if let Some(letters) = line.strip_prefix("YES ") {
            let path: tempter::Path = letters.parse().expect("a path");
            assert_eq!(case.maze.check_path(path.moves(), case.steps), Ok(()));
        }
    }
}
