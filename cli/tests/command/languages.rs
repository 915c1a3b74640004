//! `stress` builds a source file as a judge would.
//!
//! `cargo test` needs only a C compiler, so the tests that need more are ignored. CI runs them.

use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::folder::Folder;

const C: &str = include_str!("../fixtures/solution.c");
const JAVA: &str = include_str!("../fixtures/solution.java");
const PYTHON: &str = include_str!("../fixtures/solution.py");

/// The report of a short test. `settings` go before the command.
fn report(folder: &Folder, settings: &str, arguments: &str) -> Value {
    let options = "--json --seed 1 --cases 200 --shrink-time 1";
    let ran = folder.shell(&format!("{settings} tempter stress {options} {arguments}"));
    ran.out.parse().expect(&ran.err)
}

fn judged(name: &str, source: impl AsRef<[u8]>) -> Value {
    let folder = Folder::new();
    std::fs::write(folder.path(name), source).unwrap();
    report(&folder, "LC_ALL=C", name)
}

/// The verdict is that one, and the report has each of `words`.
#[track_caller]
fn assert_gives(report: &Value, verdict: impl Into<Value>, words: &[&str]) {
    let text = report.to_string();
    assert!(
        report["verdict"] == verdict.into() && words.iter().all(|it| text.contains(it)),
        "{text}"
    );
}

#[track_caller]
fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old));
    source.replace(old, new)
}

fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

fn script(folder: &Folder, name: &str, text: &str) {
    let path = folder.write(name, &format!("#!/bin/sh\n{text}\n")).path(name);
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn c_and_rust_are_compiled_and_the_source_is_named_to_reproduce() {
    let folder = Folder::new();
    folder.write("-my 迷宫.c", C);
    assert_gives(
        &report(&folder, "LC_ALL=C", "'./-my 迷宫.c'"),
        "AC",
        &[r#""memory_limit":33554432"#],
    );

    let ran = folder.write("1010.rs", "fn main() {}").run("stress 1010.rs");
    assert!(ran.status == 1 && ran.out.trim_end().ends_with("failure.in 1010.rs"), "{ran:?}");
    assert_eq!(folder.names(), ["-my 迷宫.c", "1010.rs", "failure.ans", "failure.in"]);
}

#[test]
fn a_source_has_the_memory_of_the_judge() {
    let hoarder =
        edited(C, "    int steps;", "memset(leak = malloc(40 << 20), 1, 40 << 20); int steps;");
    assert_gives(&judged("a.c", hoarder), "MLE", &[]);
}

#[test]
fn a_program_neither_reads_nor_writes_the_files_of_its_user() {
    let folder = Folder::new();
    folder.write("out.txt", "mine").write("in.txt", crate::SAMPLE);
    folder.write(
        "a.c",
        &edited(C, "    int steps;", r#"freopen("out.txt", "w", stdout); int steps;"#),
    );
    assert_gives(&report(&folder, "", "a.c"), "WA", &["no-output"]);
    assert_eq!(folder.read("out.txt"), "mine");

    let reader = r#"#include <stdio.h>
        int main() { int n = 2; freopen("in.txt", "r", stdin); while (scanf("%d", &n), n) puts("YES"); }"#;
    assert_gives(&report(folder.write("b.c", reader), "", "b.c"), "OLE", &["freopen"]);
}

#[test]
fn the_compiler_and_the_flags_of_the_environment_are_used() {
    let folder = Folder::new();
    folder
        .write("a.c", C)
        .write("b.c", &edited(C, "#include <stdlib.h>", "static int strict = STRICT;"));
    let flags = r#"CFLAGS="-O0 '-DWAY=\"wrong-case\"'""#;
    assert_gives(&report(&folder, flags, "a.c"), "WA", &["letter-case"]);

    // As GCC 14 does, this refuses a function that is not declared.
    script(&folder, "newer", r#"exec cc -Werror=implicit-function-declaration "$@""#);
    assert_gives(&report(&folder, "CC='./newer -DSTRICT=1'", "b.c"), "AC", &["older standard"]);

    // GCC 14 refuses a `return` with no value too, unless it is told to permit it.
    script(
        &folder,
        "newest",
        r#"case "$*" in *-fpermissive*) exec cc "$@";; *) exec cc -Werror=return-type "$@";; esac"#,
    );
    folder.write("c.c", &format!("{C}int nothing(void) {{ return; }}"));
    assert_gives(&report(&folder, "CC=./newest", "c.c"), "AC", &["a `return` with no value"]);
}

#[test]
fn a_compiler_whose_default_is_old_or_that_lacks_a_standard_makes_no_source_old() {
    let folder = Folder::new();
    folder.write("a.c", C);
    script(&folder, "cautious", r#"exec cc -std=c89 "$@""#);
    script(
        &folder,
        "ancient",
        r#"case "$*" in *gnu17*) echo "error: -std=gnu17?" >&2; exit 1;; esac; exec cc "$@""#,
    );
    for compiler in ["CC=./cautious", "CC=./ancient"] {
        assert_gives(&report(&folder, compiler, "a.c"), "AC", &[r#""notes":[]"#]);
    }
    assert_gives(
        &report(folder.write("b.c", "int x = y;"), "CC=./ancient", "b.c"),
        Value::Null,
        &["b.c:1:"],
    );
}

#[test]
fn a_failure_on_a_given_file_has_its_number_in_that_file() {
    let folder = Folder::new();
    folder.write("a.c", &edited(C, r#""YES""#, r#""NO""#)).write("a.in", crate::SAMPLE);
    assert_gives(
        &report(&folder, "", "--input a.in a.c"),
        "WA",
        &[r#""found_at_case":2"#, r#""first_wrong":1"#],
    );
    assert!(folder.run("stress --input a.in a.c").out.contains("Found in: a.in, at case 2"));
}

#[test]
fn a_compile_error_is_short_and_harmless_and_is_no_verdict() {
    let folder = Folder::new();
    folder.write("mine.c", &format!("#error \x1b[2J\n{}", "int x = y;\n".repeat(200)));
    let ran = folder.run("stress --json mine.c");
    assert!(
        ran.status == 2 && ran.err.lines().count() < 20 && !ran.err.contains('\x1b'),
        "{ran:?}"
    );
    assert_gives(&ran.out.parse().unwrap(), Value::Null, &[r#""message":"mine.c:1:"#]);
}

#[test]
fn a_source_is_read_as_editors_save_it_or_gets_a_sentence() {
    let wide = format!("\u{FEFF}{}", C.replace('\n', "\r\n"));
    assert_gives(
        &judged("a.c", Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes))),
        "AC",
        &[],
    );

    let (head, tail) = C.split_once("    if (!never_unmarks)").unwrap();
    let gbk = [head.as_bytes(), b"// \x81\\\nif (!never_unmarks)", tail.as_bytes()].concat();
    assert_gives(&judged("a.c", gbk), "WA", &["hides the next line"]);
    let harmless = [b"// \xB9\xB7\n", edited(C, r#""YES""#, r#""Yes""#).as_bytes()].concat();
    let report = judged("a.c", harmless);
    assert!(report["verdict"] == "WA" && !report.to_string().contains("UTF-8"), "{report}");
    for source in [format!("#include \"stdafx.h\"\n{C}"), edited(C, "scanf(", "scanf_s(")] {
        assert_gives(&judged("a.c", source), Value::Null, &["Microsoft's compiler"]);
    }
}

#[test]
fn a_missing_file_or_compiler_and_an_unknown_language_are_named() {
    let folder = Folder::new();
    folder.write("a.cpp", "");
    for (file, words) in
        [("b.cpp", "cannot open b.cpp"), ("a.out", "-- COMMAND"), ("a.cpp", "`g++`")]
    {
        let mut command = folder.command("stress");
        let ran =
            crate::finish(command.arg(file).env("PATH", "").env_remove("CXX").spawn().unwrap(), "");
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn modern_cpp_gets_no_note_from_a_compiler_whose_default_is_cpp_98() {
    let folder = Folder::new();
    script(&folder, "cautious", r#"exec c++ -std=c++98 "$@""#);
    for modern in
        ["auto same = [](auto x) { return x; };", "#include <optional>\nstd::optional<int> none;"]
    {
        folder.write("a.cpp", &format!("{C}{modern}\n"));
        assert_gives(&report(&folder, "CXX=./cautious", "a.cpp"), "AC", &[r#""notes":[]"#]);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_for_another_standard_is_accepted_with_a_note() {
    assert_gives(&judged("a.cpp", C), "AC", &[r#""notes":[]"#]);
    for (old, standard) in [
        ("int size; int f() { return size; }", "14"),
        ("template <class T> concept Any = true;", "20"),
        ("int end; int f() { return end; }", "98"),
        ("void f(char *s) { gets(s); }", "11"),
    ] {
        let source = format!("#include <iostream>\nusing namespace std;\n{C}{old}");
        assert_gives(&judged("a.cpp", source), "AC", &[&format!("gnu++{standard}")]);
    }
}

#[test]
#[ignore = "needs a C++ compiler with sanitizers"]
fn undefined_behaviour_is_named_with_its_line() {
    let source = edited(C, "static void visit", "static int visit").replace("return;", "return 0;");
    let place = format!("a.cpp:{}: ", line_of(&source, "int visit"));
    let report = judged("a.cpp", source);
    assert!(
        report["failure"]["cause"] == "missing-return" && report.to_string().contains(&place),
        "{report}"
    );

    let source = edited(C, "grid[10][11]", "grid[10][5]");
    let report = judged("a.cpp", source);
    assert!(
        report["failure"]["cause"] == "out-of-bounds" && report.to_string().contains("a.cpp:"),
        "{report}"
    );

    let source = edited(C, "&rows, &columns", "&rows, columns");
    let place = format!("a.c:{}: the program crashes here", line_of(&source, "&rows, columns"));
    assert_gives(&judged("a.c", source), "RE", &[&place]);

    let source = "void dive(int n) { volatile int deep = n; dive(deep + 1); deep++; }\nint main() { dive(0); }";
    assert_gives(&judged("a.c", source), "RE", &["a.c:1: the stack overflows here"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_starts_in_main_with_a_heap_of_the_limit_and_no_file_of_the_user() {
    let folder = Folder::new();
    let littering = edited(JAVA, "char here =", "litter = new int[99]; char here =");
    let source = edited(&littering, "public class Main {", "class Main { static int[] litter;");
    folder.write(
        "迷宫.java",
        &format!("{source}class Demo {{ public static void main(String[] a) {{}} }}"),
    );
    folder.write("Scanner.java", "not Java");
    script(&folder, "java", "echo UnsupportedClassVersionError >&2; exit 1");
    assert_gives(
        &report(&folder, "LC_ALL=C PATH=$PWD:$PATH", "--strict 迷宫.java"),
        "AC",
        &[r#""notes":[]"#],
    );

    let source = format!("package a.b;{}", edited(JAVA, "class Main", "class Dog"));
    assert_gives(&judged("a.java", source), "AC", &["`package` line", "class named `Main`"]);
    let source = edited(JAVA, "int doorRow,", "int[] all = new int[20 << 20]; static int doorRow,");
    assert_gives(&judged("a.java", source), "MLE", &[]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_trace_is_the_exception_and_its_line() {
    let source =
        edited(JAVA, "if (left == 0)", "if (left == 3) walk(row, column, 3);\nif (left == 0)");
    let report = judged("mine.java", &source);
    assert_gives(&report, "RE", &["StackOverflowError", "(mine.java:"]);
    assert_eq!(report["failure"]["stderr"].as_str().unwrap().lines().count(), 2);
}

#[test]
#[ignore = "needs Python"]
fn python_gets_the_whole_ready_set_and_no_file_of_the_user() {
    let folder = Folder::new();
    for name in ["token.py", "locale.py", "random.py"] {
        folder.write(name, "raise SystemExit(7)");
    }
    folder.write("a.py", &format!("import random\n{PYTHON}"));
    assert_gives(&report(&folder, "", "--strict a.py"), "AC", &[r#""memory_limit":67108864"#]);
    assert_gives(
        &judged("a.py", edited(PYTHON, "possible = ", "possible = steps < 32 and ")),
        "WA",
        &[],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_2_is_named_and_polling_is_no_work() {
    assert_gives(&judged("a.py", "raw_input()"), "RE", &["Python 2"]);
    assert_gives(&judged("a.py", "print 'NO'"), Value::Null, &["Python 2", r#"a.py\", line 1"#]);
    let folder = Folder::new();
    folder.write("a.py", "import time\nwhile True: time.sleep(0.001)");
    assert_gives(&report(&folder, "", "--time-limit 300ms a.py"), "TLE", &["no work"]);
}

#[test]
#[ignore = "keeps a core busy"]
fn a_right_program_that_is_starved_gets_no_verdict_against_it() {
    let folder = Folder::new();
    let program = crate::compile("tests/fixtures/solution.c", &folder.path(""), &[]);
    let ran = folder.shell(&format!(
        "taskset -pc 0 $$; for i in 1 2; do timeout 200 sh -c 'while :; do :; done' & done
         tempter stress --time-limit 200ms -- nice -n 19 {program}; kill $(jobs -p)"
    ));
    assert!(ran.out.contains("AC: ") || ran.err.contains("too busy"), "{ran:?}");
}
