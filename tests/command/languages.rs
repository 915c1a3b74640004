//! `stress` compiles a source file. `scripts/languages.sh` covers the languages that `cargo test` does not need.

use crate::folder::Folder;

#[test]
fn c_and_rust_are_compiled_and_the_source_is_named_to_reproduce() {
    let folder = Folder::new();
    folder.write("-my solution.c", include_str!("../fixtures/solution.c"));
    let ran = crate::finish(
        folder.command("stress --cases 500").arg("./-my solution.c").spawn().unwrap(),
        "",
    );
    assert!(ran.status == 0 && ran.out.starts_with("AC"), "{ran:?}");

    let ran = folder.write("1010.rs", "fn main() {}").run("stress 1010.rs");
    assert!(ran.status == 1 && ran.out.trim_end().ends_with("failure.in 1010.rs"), "{ran:?}");
    assert_eq!(folder.names(), ["-my solution.c", "1010.rs", "failure.ans", "failure.in"]);
}

#[test]
fn a_compile_error_is_shown_as_it_is_and_is_no_verdict() {
    let ran = Folder::new().write("a.c", "int main() { return missing; }").run("stress --json a.c");
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("a.c:1:"), "{ran:?}");
}

#[test]
fn a_missing_file_or_compiler_and_an_unknown_language_are_named() {
    let folder = Folder::new();
    folder.write("a.cpp", "");
    for (file, words) in
        [("b.cpp", "cannot open b.cpp"), ("a.out", "-- COMMAND"), ("a.cpp", "`g++`")]
    {
        let ran =
            crate::finish(folder.command("stress").arg(file).env("PATH", "").spawn().unwrap(), "");
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
    }
}
