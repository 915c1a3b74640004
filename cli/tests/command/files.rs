//! No command destroys a user's file, or leaves half of one.

use std::fs::{self, File};
use std::process::Command;

use crate::folder::Folder;
use crate::{SAMPLE, finish, unheard};

#[test]
fn a_picture_never_replaces_a_file_of_another_kind() {
    let folder = Folder::new();
    let page = "<html><svg></svg></html>";
    folder.write("a.in", SAMPLE).write("b.in", SAMPLE).write("page.html", page);
    fs::hard_link(folder.path("b.in"), folder.path("link")).unwrap();
    for arguments in ["a.in b.in", "a.in", "link b.in", "page.html b.in"] {
        let mut command = folder.command(&format!("explain --svg {arguments}"));
        let ran = command.stdin(File::open(folder.path("a.in")).unwrap()).output().unwrap();
        assert_eq!(ran.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ran.stderr).contains("will not overwrite"));
    }
    assert_eq!(["a.in", "b.in", "page.html"].map(|name| folder.read(name)), [SAMPLE, SAMPLE, page]);
}

#[test]
fn a_picture_replaces_only_an_empty_file_or_an_unedited_one_of_ours() {
    let folder = Folder::new();
    folder.write("one.in", "1 2 1 SD").write("a.in", SAMPLE).run("explain one.in --svg ours");
    let ours = folder.read("ours");
    let unsealed = ours.split("<!--").next().unwrap();
    for old in ["", &ours, &ours.replace('\n', "\r\n"), unsealed] {
        assert_eq!(folder.write("out", old).run("explain a.in --svg out").status, 0);
        assert!(folder.read("out").contains("Case 2"));
    }
    for old in ["<svg></svg>", "<?xml version='1.0'?>\n<svg/>", &ours.replace("Case 1", "Mine")] {
        assert_eq!(folder.write("out", old).run("explain a.in --svg out").status, 2);
        assert_eq!(folder.read("out"), old);
    }
    assert_eq!(folder.names(), ["a.in", "one.in", "ours", "out"]);
}

#[test]
fn a_picture_is_kept_when_the_input_is_empty_or_faulty() {
    let folder = Folder::new();
    folder.write("a.in", SAMPLE).run("explain a.in --svg h.svg");
    let good = folder.read("h.svg");
    for input in ["", "0 0 0\n", "1 2 1\nSD\n1 2 1\nS?\n"] {
        assert_eq!(folder.write("a.in", input).run("explain a.in --svg h.svg").status, 2);
        assert_eq!(folder.read("h.svg"), good);
    }
}

#[test]
fn a_picture_of_the_first_cases_says_so() {
    let folder = Folder::new();
    for cases in [64, 65] {
        folder.write("a.in", &"1 2 1 SD ".repeat(cases)).run("explain a.in --svg h.svg");
        let picture = folder.read("h.svg");
        assert!(picture.contains("Case 64") && !picture.contains("Case 65"));
        assert_eq!(picture.contains("first 64 cases"), cases > 64);
    }
}

#[test]
fn a_picture_is_whole_though_nobody_reads_the_text() {
    let folder = Folder::new();
    folder.write("a.in", &"2 2 2\n.D\nS.\n".repeat(70));
    assert_eq!(folder.run("explain a.in --svg heard.svg").status, 0);
    for threads in [1, 4] {
        folder.write("h.svg", "");
        let ran = unheard(folder.command(&format!("explain a.in --svg h.svg --threads {threads}")));
        assert!(ran.status == 0 && folder.read("h.svg") == folder.read("heard.svg"), "{ran:?}");
    }
}

#[test]
fn gen_writes_nothing_if_a_file_of_its_set_would_change_or_be_left_over() {
    let folder = Folder::new();
    let contents = || Vec::from_iter(folder.names().iter().map(|name| folder.read(name)));
    let generate = |options| folder.run(&format!("gen --out . {options}")).status;
    assert_eq!(["--seed 1 --count 3", "--suite"].map(generate), [0; 2]);
    let before = contents();
    for options in [
        "--seed 1 --count 3 --size 8x8",
        "--seed 1 --count 2",
        "--seed 1 --count 10",
        "--seed 1 --count 3 --answers out",
        "--seed 1 --count 6 --per-file 2",
        "--suite --answers out",
    ] {
        assert!(generate(options) == 2 && contents() == before, "{options}");
    }

    for (name, options) in [("mixed-1-3.in", "--seed 1 --count 4"), ("01-sample.in", "--suite")] {
        let written = folder.read(name);
        for edited in [written.replace("0 0 0", "1 2 1\nSD\n0 0 0"), format!("{written}\n")] {
            let before = (folder.write(name, &edited), contents()).1;
            assert!(generate(options) == 2 && contents() == before, "{edited}");
        }
        fs::remove_file(folder.path(name)).unwrap();
        assert!(generate(options) == 0 && folder.read(name) == written);
    }
    assert_eq!(generate("--seed 11 --count 1"), 0);
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_part_of_a_file_and_no_temporary_folder() {
    let folder = Folder::new();
    folder.write("hang.c", "int main(void) { for (;;); }");
    for arguments in ["gen --count 999999999 --per-file 999999999 --out .", "stress hang.c"] {
        let mut child = folder.command(arguments).env("TMPDIR", folder.path("")).spawn().unwrap();
        while folder.names().len() == 1 {}
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), None);
        assert!(!folder.names().iter().any(|name| name.contains("tempter")), "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_old_file_and_no_new_one() {
    let folder = Folder::new();
    folder.write("a.in", SAMPLE).write("h.svg", "");
    for arguments in ["explain a.in --svg h.svg", "gen --count 500 --per-file 500 --out ."] {
        let ran = folder.shell(&format!("ulimit -f 1; tempter {arguments}"));
        assert!(ran.status == 2 && ran.err.contains("cannot write"), "{ran:?}");
        assert_eq!(folder.names(), ["a.in", "h.svg"]);
        assert_eq!(folder.read("h.svg"), "");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_large_generated_file_is_not_held_in_memory() {
    let folder = Folder::new();
    let arguments = "gen --family judge --count 1500000 --per-file 1500000 --threads 1 --out .";
    let ran = folder.shell(&format!("ulimit -d 32000; tempter {arguments} --seed 1"));
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(folder.read("judge-1-1.ans").lines().count(), 1_500_000);
}

#[test]
fn the_package_holds_every_file_that_its_pages_link_to() {
    let root = crate::corpus::root();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["package", "--list", "--package=tempter", "--allow-dirty", "--offline"])
        .current_dir(root);
    let listed = finish(crate::piped(&mut cargo).spawn().unwrap(), "").out.replace('\\', "/");
    let files = Vec::from_iter(listed.lines());
    assert!(files.contains(&"examples/sample.in"));
    for page in files.iter().filter(|file| file.ends_with(".md")) {
        for link in fs::read_to_string(root.join(page)).unwrap().split("](").skip(1) {
            let link = link.split([')', '#']).next().unwrap();
            let target = match link.strip_prefix("../") {
                Some(above) => above.into(),
                None if page.starts_with("docs/") => format!("docs/{link}"),
                None => link.into(),
            };
            assert!(link.is_empty() || link.contains("://") || files.contains(&&*target), "{link}");
        }
    }
}
