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
fn a_picture_replaces_a_picture_or_an_empty_file() {
    let folder = Folder::new();
    for old in ["", "<svg></svg>", "<?xml version='1.0'?>\n<!-- mine -->\n<svg/>"] {
        folder.write("a.in", SAMPLE).write("out", old);
        assert_eq!(folder.run("explain a.in --svg out").status, 0);
        assert!(folder.read("out").contains("Case 2"));
        assert_eq!(folder.names(), ["a.in", "out"]);
    }
}

#[test]
fn a_picture_is_whole_though_nobody_reads_the_text() {
    let folder = Folder::new();
    folder.write("a.in", &"2 2 2\n.D\nS.\n".repeat(70));
    assert_eq!(folder.run("explain a.in --svg heard.svg").status, 0);
    for threads in [1, 4] {
        folder.write("h.svg", "<svg>stale</svg>");
        let ran = unheard(folder.command(&format!("explain a.in --svg h.svg --threads {threads}")));
        assert!(ran.status == 0 && folder.read("h.svg") == folder.read("heard.svg"), "{ran:?}");
    }
}

#[test]
fn gen_replaces_only_cases_and_answers() {
    let folder = Folder::new();
    for options in ["--size 2x2", "--size 3x3"] {
        assert_eq!(folder.run(&format!("gen --seed 1 --count 1 --out . {options}")).status, 0);
    }
    let cases = folder.read("mixed-1-1.in");
    assert!(cases.starts_with("3 3"));
    folder.write("mixed-1-1.ans", "my notes");
    assert_eq!(folder.run("gen --seed 1 --count 1 --out . --size 4x4").status, 2);
    assert_eq!([folder.read("mixed-1-1.in"), folder.read("mixed-1-1.ans")], [&cases, "my notes"]);
    assert_eq!(folder.names().len(), 2);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_old_file_and_no_new_one() {
    let folder = Folder::new();
    folder.write("a.in", SAMPLE).write("h.svg", "<svg/>");
    for arguments in ["explain a.in --svg h.svg", "gen --count 500 --per-file 500 --out ."] {
        let ran = folder.shell(&format!("ulimit -f 1; tempter {arguments}"));
        assert!(ran.status == 2 && ran.err.contains("cannot write"), "{ran:?}");
        assert_eq!(folder.names(), ["a.in", "h.svg"]);
        assert_eq!(folder.read("h.svg"), "<svg/>");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_large_generated_file_is_not_held_in_memory() {
    let folder = Folder::new();
    let arguments = "gen --family judge --count 1500000 --per-file 1500000 --threads 1 --out .";
    let ran = folder.shell(&format!("ulimit -d 32000; tempter {arguments} --seed 1"));
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(folder.read("judge-1-1.ans").lines().count(), 1_500_000);
}

#[test]
fn the_package_holds_every_file_that_its_pages_link_to() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["package", "--list", "--allow-dirty", "--offline"]).current_dir(root);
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
