//! `stress` grades a class, and uses what the compiler knows.

use serde_json::Value;

use crate::folder::Folder;

const RIGHT: &str = include_str!("../../src/package/solution.c");
const QUICK: &str = "stress --seed 1 --cases 200 --time-limit 300ms";

#[track_caller]
fn edited(old: &str, new: &str) -> String {
    assert!(RIGHT.contains(old));
    RIGHT.replace(old, new)
}

fn report(name: &str, source: &str) -> Value {
    Folder::new().write(name, source).run(&format!("{QUICK} --json {name}")).out.parse().unwrap()
}

fn class() -> Folder {
    let folder = Folder::new();
    for name in ["class/wang", "class/.git"] {
        std::fs::create_dir_all(folder.path(name)).unwrap();
    }
    folder
        .write("class/=1+1.c", "int main( {")
        .write("class/notes.txt", "")
        .write("class/.git/hook.py", "");
    folder.write("class/main.c", &edited("left == 0;", "left >= 0;"));
    folder.write("class/wang/main.c", &edited("left == 0;", "left >= 0;"));
    folder.write("class/李,雷.c", &edited("steps < cells", "steps < cells - 1"));
    folder
}

#[test]
fn each_solution_is_a_row_and_its_failure_has_its_name() {
    let folder = class();
    let ran = folder.run(&format!("{QUICK} class --out saved"));
    let words = |line: &str| {
        Vec::from_iter(line.split([' ', ':']).filter(|it| !it.is_empty()).take(3)).join(" ")
    };
    let rows = Vec::from_iter(ran.out.lines().map(words));
    let table = [
        "file verdict cause",
        "=1+1.c CE class/=1+1.c",
        "main.c WA at-most",
        "wang/main.c WA at-most",
        "李,雷.c WA cell-count",
    ];
    assert_eq!(rows, [&table[..], &["", "2 at-most", "1 CE", "1 cell-count"]].concat());
    assert!(
        ran.status == 1 && ran.err.contains("notes.txt") && !ran.err.contains("hook"),
        "{ran:?}"
    );
    assert!(
        ran.out.contains("\n李,雷.c      WA") && ran.out.contains("\nwang/main.c  WA"),
        "{ran:?}"
    );
    for name in ["main-c", "wang-main-c", "李,雷"] {
        assert!(folder.read(&format!("saved/{name}.in")).ends_with("0 0 0\n"), "{name}");
    }
}

#[test]
fn a_spreadsheet_gets_utf_8_and_no_formula() {
    let ran = class().run(&format!("{QUICK} class --csv"));
    assert!(ran.out.starts_with("\u{FEFF}file,verdict,cause,"), "{ran:?}");
    assert!(
        ran.out.contains("\r\n'=1+1.c,CE,,,,")
            && ran.out.contains("\r\n\"李,雷.c\",WA,cell-count,"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "slow"]
fn all_get_one_seed_and_no_trouble_with_one_stops_the_others() {
    let folder = Folder::new();
    folder
        .write("hangs.c", "int main(void) { for (;;); }")
        .write("endless.c", "#include \"/dev/zero\"")
        .write("right.c", RIGHT);
    let ran = folder.run("stress --json --cases 200 --time-limit 300ms --threads 4 hangs.c endless.c absent.c right.c");
    let rows = Vec::from_iter(ran.out.lines().map(|line| line.parse::<Value>().unwrap()));
    let [hangs, endless, absent, right] = &rows[..] else { panic!("{ran:?}") };
    assert_eq!([&hangs["file"], &hangs["verdict"], &right["verdict"]], ["hangs.c", "TLE", "AC"]);
    assert!(hangs["seed"] == right["seed"] && right["slowest_run"].as_f64() > Some(0.0), "{ran:?}");
    assert!(
        endless["compile_error"].is_object() && absent["error"].is_string() && ran.status == 2,
        "{ran:?}"
    );
    assert_eq!(folder.names(), ["endless.c", "hangs.ans", "hangs.c", "hangs.in", "right.c"]);
}

#[test]
fn a_variable_that_was_never_set_is_named_only_if_it_matters() {
    let source =
        edited("start_row = 0, start_column = 0, cells = 0;", "start_row, start_column, walls;")
            .replace("!= 'X') cells++", "== 'X') walls++")
            .replace("steps < cells", "steps < rows * columns - walls");
    let failure = &report("a.c", &source)["failure"];
    let notes = failure["notes"].to_string();
    assert!(
        failure["cause"] == "unset-variable"
            && notes.contains("a.c:27: `walls`")
            && !notes.contains("start_"),
        "{failure}"
    );

    let harmless = edited("start_row = 0, start_column = 0,", "start_row, start_column,")
        .replace("steps < cells", "steps < 9");
    assert_eq!(report("a.c", &harmless)["failure"]["cause"], Value::Null);
}

#[test]
#[ignore = "needs a C compiler with sanitizers"]
fn a_right_program_that_reads_outside_an_array_gets_a_warning_that_comes_again() {
    let folder = Folder::new();
    folder.write("a.c", &edited("(row < 0 ||", "(maze[row][column] == 'X' || row < 0 ||"));
    for arguments in [QUICK, "stress --input warning-out-of-bounds.in"] {
        let ran = folder.run(&format!("{arguments} a.c"));
        assert!(
            ran.status == 0
                && ran.out.contains("Warning (out-of-bounds)")
                && ran.out.contains("a.c:10: "),
            "{ran:?}"
        );
        assert!(ran.out.contains("s in the slowest run"), "{ran:?}");
    }
    assert_eq!(report("a.c", RIGHT)["warnings"].to_string(), "[]");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_missing_header_gets_a_note_and_cpp_in_a_c_file_a_sentence() {
    let source = edited("int steps;", "int steps; memset(maze, 0, sizeof maze);")
        .replace("stdlib.h>", "stdlib.h>\n#include <iostream>");
    let accepted = report("a.cpp", &source);
    assert!(
        accepted["verdict"] == "AC" && accepted["notes"].to_string().contains("#include"),
        "{accepted}"
    );
    let refused = report("a.c", &source);
    assert!(
        refused["verdict"].is_null() && refused["notes"].to_string().contains("This is C++"),
        "{refused}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn names_in_another_encoding_can_be_told_apart() {
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::new();
    for name in [b"\xC0\xEE.c", b"\xCD\xF5.c"] {
        std::fs::write(folder.path("").join(std::ffi::OsStr::from_bytes(name)), "}").unwrap();
    }
    let ran = folder.run(&format!("{QUICK} ."));
    assert!(ran.out.contains(r"\xc0\xee.c  CE") && ran.out.contains(r"\xcd\xf5.c  CE"), "{ran:?}");
}
