//! The files of `--input`.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::{fs, io};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempter::{Backend, WideCase, WideEngine, judge};

use crate::cases::{Cases, Passed};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::{progress, show};

/// The bytes of a file, and the cases that they hold.
pub type Given = (Vec<u8>, Vec<WideCase>);

pub struct GivenFiles {
    pub names: Vec<String>,
    pub contents: Vec<Given>,
    /// A sentence for each file of answers beside them that is wrong.
    pub wrong_answers: Vec<String>,
}

impl GivenFiles {
    /// Reads a file, or each `.in` file of a folder.
    pub fn read(path: &Path, backend: Backend) -> Outcome<Self> {
        let paths = if path.is_dir() {
            inputs_in(path).map_err(Failure::file("read", path))?
        } else {
            vec![path.into()]
        };
        let files = paths.iter().map(|path| read_cases(path, backend));
        let (names, contents): (Vec<_>, Vec<_>) = files.collect::<Outcome<_>>()?;
        if contents.iter().all(|(_, cases)| cases.is_empty()) {
            return Err(Failure::new(match &names[..] {
                [name] => format!("{name} has no case"),
                _ => format!("{} has no `.in` file with a case", show::path(path)),
            }));
        }
        let mut wrong_answers = Vec::new();
        for (path, (_, cases)) in paths.iter().zip(&contents) {
            let unknown = |error| {
                Failure::gave_up(format_args!(
                    "a case of {} has no known answer: {error}",
                    show::path(path)
                ))
            };
            let truth = judge::wide_answers(cases, &WideEngine::new()).map_err(unknown)?;
            let beside = ["ans", "out"].map(|extension| path.with_extension(extension));
            for answers in beside.iter().filter(|it| it.is_file() && *it != path) {
                let fault = disagreement(&read_output(answers, 1024 + 8 * truth.len())?, &truth);
                wrong_answers.extend(
                    fault.map(|it| {
                        format!("{} disagrees with the truth: {it}.", show::path(answers))
                    }),
                );
            }
        }
        Ok(Self { names, contents, wrong_answers })
    }
}

/// The first bytes of a file that a program has written, up to the `most`.
pub fn read_output(path: &Path, most: usize) -> Outcome<String> {
    let (decoded, mut bytes) = (
        DecodeReaderBytesBuilder::new().strip_bom(true).build(Input::open(path)?.bytes),
        Vec::new(),
    );
    decoded.take(most as u64).read_to_end(&mut bytes).map_err(Failure::file("read", path))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn disagreement(text: &str, truth: &str) -> Option<String> {
    let mut words = text.split_whitespace();
    let wrong = (1..).zip(truth.lines()).find(|&(_, answer)| words.next() != Some(answer));
    let wrong = wrong.map(|(number, answer)| format!("the answer to case {number} is {answer}"));
    wrong.or_else(|| words.next().map(|_| "it has more answers than there are cases".into()))
}

fn inputs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")) && !path.is_dir()
    });
    paths.sort_unstable();
    Ok(paths)
}

/// The name of an input, with its bytes and its cases.
pub fn read_cases(path: &Path, backend: Backend) -> Outcome<(String, Given)> {
    /// An endless input is refused, and never fills the memory.
    const MOST_BYTES: u64 = 1 << 30;
    let (mut input, mut bytes) = (Input::open(path)?, Vec::new());
    input.bytes.take(MOST_BYTES).read_to_end(&mut bytes).map_err(Failure::file("read", path))?;
    let name = input.name.clone();
    if bytes.len() as u64 == MOST_BYTES {
        return Err(Failure::new(format!(
            "{name} has 1 GiB or more, which is too much for one run"
        )));
    }
    input.bytes = Box::new(Cursor::new(bytes.clone()));
    let mut reader = Cases::after(input, Passed::default(), backend, &progress::of_bytes());
    let (mut cases, mut small, mut wide) = (Vec::new(), Vec::new(), Vec::new());
    while reader.read(&mut small, &mut wide, usize::MAX)? {
        cases.extend(small.iter().map(|&case| WideCase::from(case)).chain(wide.iter().copied()));
    }
    Ok((name, (bytes, cases)))
}
