//! The `tempter` command as a whole process, from a file to a file.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use criterion::Criterion;

use crate::corpus;
use crate::set::Set;

pub fn whole_process(criterion: &mut Criterion) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (input, output) = (folder.join("command.in"), folder.join("command.out"));
    for (name, copies) in [("judge", 50), ("contested-6x6", 50)] {
        let set = Set::new(
            name,
            corpus::cases(name).repeat(copies),
            corpus::answers(name).repeat(copies),
        );
        let text = corpus::text(&set.name, "in").replace("0 0 0\n", "").repeat(copies);
        fs::write(&input, text).expect("the target folder can be written");

        for arguments in ["--threads 1", "--threads 1 --path", "--threads 2"] {
            let run = |_| {
                let mut command = Command::new(env!("CARGO_BIN_EXE_tempter"));
                command.args(arguments.split(' ')).arg(&input);
                command.stdout(File::create(&output).expect("the target folder can be written"));
                let began = Instant::now();
                assert!(command.status().is_ok_and(|status| status.success()));
                let time = began.elapsed();
                check(&fs::read_to_string(&output).expect("the output is text"), &set);
                time
            };
            set.time(criterion, "command", &format!("solve {arguments}"), |bencher| {
                bencher.iter_custom(|runs| (0..runs).map(run).sum::<Duration>());
            });
        }
    }
}

fn check(output: &str, set: &Set) {
    assert!(output.lines().map(|line| line.starts_with("YES")).eq(set.answers.iter().copied()));
    for (line, case) in output.lines().zip(&set.cases).take(10_000) {
        if let Some(letters) = line.strip_prefix("YES ") {
            let path: tempter::Path = letters.parse().expect("a path");
            assert_eq!(case.maze.check_path(path.moves(), case.steps), Ok(()));
        }
    }
}
