//! `check` and `gen --package`, for setters.

use crate::SAMPLE;
use crate::folder::Folder;

#[track_caller]
fn assert_checks(options: &str, output: &str, status: i32, words: &str) {
    let ran = Folder::new()
        .write("a.in", SAMPLE)
        .write("a.out", output)
        .run(&format!("check {options} a.in a.out"));
    assert!(ran.status == status && ran.out.contains(words), "{ran:?}");
}

#[test]
fn an_output_is_judged_and_its_first_wrong_case_is_named() {
    assert_checks("", "\u{FEFF}NO \r\nYES\r\n\r\n", 0, "AC");
    assert_checks("", "NO\nNO\n", 1, "case 2");
    assert_checks("", "NO\n", 1, "case 2");
    assert_checks("", "NO YES", 1, "PE");
    assert_checks("", "NO\nYES\nNO\n", 1, "WA");
    assert_checks("", &format!("NO\nYES{}x", " ".repeat(2 << 20)), 1, "OLE");
    assert_eq!(Folder::new().write("a.in", SAMPLE).run("check a.in absent.out").status, 2);
}

#[test]
fn any_right_path_will_do_and_no_other() {
    for path in ["RDDRR", "DDRRR", "DRDRR"] {
        assert_checks("--path", &format!("NO\nYES {path}\n"), 0, "AC");
    }
    for line in [
        "NO",
        "YES",
        "YES RRRDD",
        "YES RDLDRRR",
        "YES RLDDRRR",
        "YES DDRR",
        "YES ddrr\u{1b}",
        "YES DDRRR DDRRR",
        "",
    ] {
        assert_checks("--path", &format!("NO\n{line}\n"), 1, "case 2");
    }
    assert_checks("--path", "YES DDDRR\nYES DDRRR\n", 1, "case 1");
    assert_checks("--path", "NO\nYES DDRRR\nNO\n", 1, "goes on");
}

#[test]
fn a_package_is_completed_and_no_file_of_it_is_replaced() {
    let folder = Folder::new();
    assert_eq!(folder.run("gen --package bone").status, 0);
    assert_eq!(folder.read("bone/data/sample/01-sample.in"), SAMPLE);
    std::fs::remove_file(folder.path("bone/problem.yaml")).unwrap();
    folder.write("bone/submissions/accepted/pruning.c", "mine");
    let ran = folder.run("gen --package bone");
    assert!(
        ran.status == 2
            && ran.err.contains("pruning.c would change")
            && folder.read("bone/problem.yaml").is_empty()
    );
    std::fs::remove_file(folder.path("bone/submissions/accepted/pruning.c")).unwrap();
    assert!(
        folder.run("gen --package bone").status == 0
            && folder.read("bone/problem.yaml").contains("Bone")
    );
}

#[cfg(unix)]
#[test]
fn the_validator_of_a_package_agrees_with_validate() {
    let folder = Folder::new();
    let validator = crate::compile("src/package/validate.c", &folder.path(""), &[]);
    let mut inputs = vec![SAMPLE.to_owned(), SAMPLE.replace('\n', "\r\n"), format!("{SAMPLE}\n")];
    for at in 0..SAMPLE.len() {
        let (before, after) = (&SAMPLE[..at], &SAMPLE[at + 1..]);
        inputs.push([before, ["", "0", "7", "S", ".", " "][at % 6], after].concat());
    }
    for input in inputs {
        let mut command = std::process::Command::new(&validator);
        let theirs = crate::finish(crate::piped(&mut command).spawn().unwrap(), &input).status;
        assert_eq!(theirs - 42, crate::tempter(&["validate"], &input).status, "{input}");
    }
}
