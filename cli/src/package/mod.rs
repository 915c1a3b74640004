//! The problem as a package in the ICPC format, in the version that is called `legacy`.

use std::fs;
use std::path::{self, Path};

use tempter::judge;

use crate::failure::{Failure, Outcome, tell};
use crate::new_file::NewFile;
use crate::show;

const SOLUTION: &str = include_str!("solution.c");

const FIXED: [(&str, &str); 4] = [
    ("problem.yaml", include_str!("problem.yaml")),
    ("problem_statement/problem.en.tex", include_str!("problem.en.tex")),
    ("input_validators/validate.c", include_str!("validate.c")),
    ("submissions/accepted/pruning.c", SOLUTION),
];

/// The other solutions: the name of each and its fault, and the text of the right one that it replaces with its own.
const FAULTY: [[&str; 4]; 7] = [
    [
        "wrong_answer/at_most",
        "takes any path of up to T steps",
        "return left == 0;",
        "return left >= 0;",
    ],
    ["wrong_answer/cell_count", "counts one cell too few", "steps < cells", "steps < cells - 1"],
    ["wrong_answer/not_unmarked", "leaves cells marked", "    maze[row][column] = '.';\n", ""],
    [
        "wrong_answer/rows_and_columns",
        "mixes up the rows and the columns",
        "column >= columns",
        "column >= columns || column >= rows",
    ],
    [
        "wrong_answer/wrong_parity",
        "does not reduce the sum in its parity check",
        "(start_colour + door_colour + steps) % 2 == 0",
        "start_colour + door_colour == steps % 2",
    ],
    ["time_limit_exceeded/no_cell_count", "does not count the cells", "steps < cells", "cells > 0"],
    [
        "time_limit_exceeded/no_parity",
        "has no parity check",
        "(start_colour + door_colour + steps) % 2 == 0",
        "start_colour + door_colour >= 0",
    ],
];

/// Writes the files that `folder` lacks; or none, if one that it has would change.
pub fn write(folder: &Path) -> Outcome {
    let mut files = Vec::from_iter(files().map(|(name, text)| (folder.join(name), text)));
    let is_there = |path: &Path| path.symlink_metadata().is_ok();
    let differs = |path: &Path, text: &str| {
        !fs::metadata(path).is_ok_and(|it| it.len() == text.len() as u64)
            || !fs::read(path).is_ok_and(|old| old == text.as_bytes())
    };
    if let Some((path, _)) = files.iter().find(|(path, text)| is_there(path) && differs(path, text))
    {
        return Err(Failure::new(format!(
            "{} would change, so nothing was written; give another folder",
            show::path(path)
        )));
    }
    files.retain(|(path, _)| !is_there(path));
    for (path, text) in files {
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(Failure::file("create", parent))?;
        NewFile::with_text(&path, text)?.finish()?;
    }
    let whole = path::absolute(folder).map_err(Failure::file("read", folder))?;
    let name = whole.file_name().unwrap_or_default().as_encoded_bytes();
    if !name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        tell(
            "note: a judge takes the folder's name for the problem's, which may have only a to z and digits",
        );
    }
    Ok(())
}

fn files() -> impl Iterator<Item = (String, String)> {
    let faulty = FAULTY.map(|[name, fault, right, wrong]| {
        let (_, code) = SOLUTION.split_once('\n').expect("a comment comes first");
        (
            format!("submissions/{name}.c"),
            format!("/* This solution {fault}. */\n{}", code.replace(right, wrong)),
        )
    });
    let data = (1..).zip(judge::suite()).flat_map(|(number, (name, cases))| {
        let stem =
            format!("data/{}/{number:02}-{name}", if name == "sample" { name } else { "secret" });
        [
            (format!("{stem}.in"), judge::input(&cases)),
            (format!("{stem}.ans"), judge::answers(&cases)),
        ]
    });
    FIXED.map(|(name, text)| (name.into(), text.into())).into_iter().chain(faulty).chain(data)
}
