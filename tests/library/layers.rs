//! The source keeps to the layers of `docs/source.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom. A module may use only those of earlier rows.
const LAYERS: [&[&str]; 6] = [
    &["board", "limits"],
    &["solver"],
    &["ask"],
    &["generate", "picture", "text"],
    &["judge", "puzzle"],
    &["capi"],
];

/// The same within `solver/`.
const SOLVER_LAYERS: [&[&str]; 7] = [
    &["lanes", "samples"],
    &["grid"],
    &["rules"],
    &["planes", "search", "sweep", "textbook"],
    &["constrained"],
    &["single"],
    &["batch"],
];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap().display().to_string()
}

/// The code of a file or of a whole folder, without comments and unit tests.
fn code(path: &Path) -> String {
    if path.ends_with("tests.rs") {
        return String::new();
    } else if path.is_dir() {
        return entries(path).iter().map(|entry| code(entry)).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The first name of each path that begins with `prefix`, as `a` and `c` in `crate::{a::b, c}`.
fn used(code: &str, prefix: &str) -> BTreeSet<String> {
    let is_part = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let first =
        |path: &str| String::from_iter(path.trim_start().chars().take_while(|&s| is_part(s)));
    let mut names = BTreeSet::new();
    for rest in code.split(prefix).skip(1) {
        names.insert(first(rest));
        let mut depth = 0;
        for (at, symbol) in rest.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (0, _) => break,
                (1, '{' | ',') => names.extend([first(&rest[at + 1..])]),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

#[test]
fn no_module_uses_one_above_or_beside_it() {
    for (folder, prefix, layers) in
        [(root(), "crate::", &LAYERS[..]), (root().join("solver"), "solver::", &SOLVER_LAYERS)]
    {
        let row = |module: &str| layers.iter().position(|row| row.contains(&module));
        for path in
            entries(&folder).into_iter().filter(|path| !["lib", "mod"].contains(&&*name(path)))
        {
            let own = row(&name(&path)).expect("each module has a layer");
            for other in
                used(&code(&path), prefix).into_iter().filter(|other| *other != name(&path))
            {
                // A name from the crate's root is the public API, which only the top may use.
                let other_row = row(&other).unwrap_or(layers.len() - 2);
                assert!(other_row < own, "{} uses {other}", name(&path));
            }
        }
    }
}

#[test]
fn no_files_of_one_folder_use_each_other_in_a_circle() {
    let mut folders =
        vec![root(), root().join("../cli/src"), root().join("../bindings/python/src")];
    while let Some(folder) = folders.pop() {
        let prefix = if folder.ends_with("cli/src") || folder.ends_with("python/src") {
            "crate::"
        } else {
            "super::"
        };
        let uses = |path: &PathBuf| (name(path), used(&code(path), prefix));
        let mut left = BTreeMap::from_iter(entries(&folder).iter().map(uses));
        let is_free = |left: &BTreeMap<_, _>, (own, uses): (&String, &BTreeSet<String>)| {
            uses.iter().all(|other| other == own || !left.contains_key(other))
        };
        while let Some(free) = left.keys().find(|&own| is_free(&left, (own, &left[own]))).cloned() {
            left.remove(&free);
        }
        assert!(left.is_empty(), "{}: {left:?}", folder.display());
        folders.extend(entries(&folder).into_iter().filter(|path| path.is_dir()));
    }
}

#[test]
fn grouped_and_nested_paths_are_all_seen() {
    let code = "use crate::{a::{x, y}, b}; crate::c::f(1, z);";
    assert!(used(code, "crate::").iter().eq(["a", "b", "c"]));
}

#[test]
fn every_package_and_the_changelog_have_one_version() {
    let version = env!("CARGO_PKG_VERSION");
    for (file, line) in [
        ("bindings/python/Cargo.toml", format!("version = \"{version}\"")),
        ("bindings/web/Cargo.toml", format!("version = \"{version}\"")),
        ("cli/Cargo.toml", format!("version = \"={version}\"")),
        ("bindings/web/package.json", format!("\"version\": \"{version}\"")),
        ("docs/web.md", format!("tempter-{version}.tgz")),
        ("CHANGELOG.md", format!("# Changelog\n\n## {version}")),
    ] {
        assert!(
            fs::read_to_string(root().join("..").join(file)).unwrap().contains(&line),
            "{file}"
        );
    }
}
