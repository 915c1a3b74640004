//! The C library, built as the manual says and called from C.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use crate::{compile, corpus};

#[test]
#[ignore = "it builds the library again"]
fn c_programs_get_the_recorded_answers_and_every_error_code() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c-library");
    let build =
        "rustc --quiet --release --lib --no-default-features --features capi --crate-type cdylib";
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(build.split(' '))
        .arg("--target-dir")
        .arg(&target);
    assert!(cargo.status().unwrap().success());
    let library = target.join("release/libtempter.so");
    let flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-Iinclude", library.to_str().unwrap()];

    for source in ["tests/fixtures/boundary.c", "tests/fixtures/questions.c"] {
        assert!(Command::new(compile(source, &target, &flags)).status().unwrap().success());
    }

    let example = compile("examples/c/solve.c", &target, &flags);
    for set in corpus::SETS {
        let input = File::open(corpus::data(&format!("corpus/{set}.in"))).unwrap();
        let output = Command::new(&example).arg("--details").stdin(input).output().unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        for (field, extension) in [(0, "ans"), (2, "counts"), (3, "lengths")] {
            let column = output.lines().map(|line| line.splitn(4, ' ').nth(field).unwrap());
            assert!(column.eq(corpus::text(set, extension).lines()), "{set}.{extension}");
        }
    }
}
