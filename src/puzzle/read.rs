//! The puzzles of a file.

use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::form::InFile;
use super::grid;
use super::kinds::Kind;
use super::puzzle::Puzzle;
use crate::text::{ReadError, SyntaxError, printable};

/// The most text that one file may have.
const MOST_BYTES: u64 = 64 << 20;

/// What [`read`] has made of a file.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// Those before any fault.
    pub puzzles: Vec<Puzzle>,
    /// Why it stopped early.
    pub error: Option<ReadError>,
}

/// Reads objects of the stored form, LinkedIn's Zip objects, or one grid of numbers; `docs/puzzles.md` describes
/// each. The text is UTF-8, or UTF-16 with a byte order mark, of up to 64 MiB.
///
/// `kind` says whether the numbers of a grid are those of [`Kind::Zip`] or of [`Kind::Numbrix`]. It is needed
/// only where both fit.
///
/// ```
/// let reading = tempter::puzzle::read("1,,2\n,,\n3,,4\n".as_bytes(), None);
/// assert_eq!(reading.puzzles[0].to_string(), r#"{"maze":"S../.../..D","in_order":[[0,2],[2,0]]}"#);
/// ```
pub fn read(mut input: impl Read, kind: Option<Kind>) -> Reading {
    let mut puzzles = Vec::new();
    let error = read_into(&mut puzzles, &mut input, kind).err();
    Reading { puzzles, error }
}

fn read_into(
    puzzles: &mut Vec<Puzzle>,
    input: &mut dyn Read,
    kind: Option<Kind>,
) -> Result<(), ReadError> {
    let (decoded, mut bytes) =
        (DecodeReaderBytesBuilder::new().strip_bom(true).build(input), Vec::new());
    decoded.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::Io)?;
    let text = String::from_utf8_lossy(&bytes);
    if bytes.len() as u64 > MOST_BYTES {
        return Err(fault("", 0, "the input has over 64 MiB", "split it into several files"));
    } else if text.trim_start().strip_prefix('[').is_some_and(|it| it.trim_start().starts_with('{'))
    {
        let start = text.len() - text.trim_start().len();
        return Err(fault(
            &text,
            start,
            "this is a list of puzzles",
            "write one object a line, with no brackets or commas around them",
        ));
    } else if !text.trim_start().starts_with('{') {
        return grid::read(&text, kind).map(|puzzle| puzzles.push(puzzle));
    }
    for object in serde_json::Deserializer::from_str(&text).into_iter() {
        puzzles
            .push(object.map(|InFile(puzzle)| puzzle).map_err(|error| json_fault(&text, &error))?);
    }
    Ok(())
}

fn json_fault(text: &str, error: &serde_json::Error) -> ReadError {
    let line = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum::<usize>();
    let place = format!(" at line {} column {}", error.line(), error.column());
    let cause =
        printable(&String::from_iter(error.to_string().trim_end_matches(&place).chars().take(200)));
    let cure =
        r#"a puzzle is an object such as {"maze": "S../..D", "steps": 3, "through": [[0, 1]]}"#;
    fault(text, line + error.column().saturating_sub(1), cause, cure)
}

fn fault(text: &str, offset: usize, cause: impl ToString, cure: &str) -> ReadError {
    SyntaxError::within(text, offset, cause.to_string(), cure.into())
}

/// Reads text with exactly one puzzle, in any way that [`read`] does.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let Reading { mut puzzles, error } = read(text.as_bytes(), None);
        let several =
            || fault(text, 0, "the text has several puzzles", "`puzzle::read` gives them all");
        error.map_or_else(|| puzzles.pop().filter(|_| puzzles.is_empty()).ok_or_else(several), Err)
    }
}
