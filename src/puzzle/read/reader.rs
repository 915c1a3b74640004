//! The public ways to read.

use std::io::Read;
use std::iter::FusedIterator;
use std::str::FromStr;
use std::{fmt, vec};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::entry::Entry;
use super::grids::Grids;
use super::json;
use super::lines::{Line, Lines};
use crate::puzzle::kinds::Kind;
use crate::puzzle::puzzle::Puzzle;
use crate::text::ReadError;

/// Reads puzzles one at a time: objects of the stored form, LinkedIn's Zip objects, grids of numbers, or the text of
/// `tempter puzzle make`. `docs/puzzles.md` describes each. It ends after an error.
///
/// The text is UTF-8, or UTF-16 with a byte order mark. Each puzzle may have 1 MiB of it.
///
/// ```
/// use tempter::puzzle::{Kind, Reader};
///
/// let entry = Reader::new("1,,2\n,,\n3,,4\n".as_bytes()).size(4, 3).next().unwrap()?;
/// assert_eq!((entry.kind, &*entry.puzzle.maze()), (Kind::Zip, "S../.../..D/..."));
/// # Ok::<(), tempter::text::ReadError>(())
/// ```
#[must_use = "iterators are lazy"]
pub struct Reader<'a> {
    lines: Lines<'a>,
    grids: Grids,
    /// Whether the text is JSON, once a puzzle has been read.
    is_json: Option<bool>,
    /// What has been read, and not yet given.
    entries: vec::IntoIter<Entry>,
    end: Option<Result<(), ReadError>>,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer.
    pub fn new(input: impl Read + 'a) -> Self {
        Self::of(Box::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input)))
    }

    fn of(utf8: Box<dyn Read + 'a>) -> Self {
        let (lines, grids, entries) =
            (Lines::new(utf8), Grids::default(), vec::IntoIter::default());
        Self { lines, grids, is_json: None, entries, end: None }
    }

    /// Says whether the numbers of a grid are those of [`Kind::Zip`] or of [`Kind::Numbrix`]. It is needed only
    /// where both fit.
    pub fn kind(mut self, kind: Kind) -> Self {
        self.grids.kind = Some(kind);
        self
    }

    /// Gives the size of each grid. One whose empty cells are blank needs a size, here or on a line above it, unless
    /// it is square and has something in each edge. A smaller grid is filled up at the right and the bottom.
    pub fn size(mut self, rows: u8, columns: u8) -> Self {
        self.grids.size = Some((rows.into(), columns.into()));
        self
    }

    /// Adds the next puzzles to `entries`; none if there are no more.
    fn read_on(&mut self, entries: &mut Vec<Entry>) -> Result<(), ReadError> {
        self.lines.begin_puzzle();
        let is_first = self.is_json.is_none();
        if is_first {
            self.is_json = Some(self.begins_json()?);
        }
        if self.is_json == Some(true) {
            return json::read_on(&mut self.lines, &mut self.grids, entries);
        }
        entries.extend(self.grids.next(&mut self.lines)?);
        if is_first && entries.is_empty() {
            self.grids.first_text.iter().try_for_each(|text| text.check_cells())?;
            let cure = "give a grid of numbers, or an object with a `maze`";
            return Err(Line { number: 1, text: String::new() }.fault(
                0,
                "the input has no puzzle",
                cure,
            ));
        }
        Ok(())
    }

    fn begins_json(&mut self) -> Result<bool, ReadError> {
        // A line of tabs is a row of blank cells, so it is not passed over.
        while let Some(line) = self.lines.next()? {
            if line.text.contains(|symbol| symbol != ' ') {
                let is_json = json::begins(&line);
                self.lines.put_back(line);
                return Ok(is_json);
            }
        }
        Ok(false)
    }
}

/// Reads text, for which no decoder is linked.
impl<'a> From<&'a str> for Reader<'a> {
    fn from(text: &'a str) -> Self {
        Self::of(Box::new(text.as_bytes()))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.entries.len() == 0 && self.end.is_none() {
            let mut entries = Vec::new();
            self.end =
                Some(self.read_on(&mut entries)).filter(|read| read.is_err() || entries.is_empty());
            self.entries = entries.into_iter();
        }
        self.entries.next().map(Ok).or_else(|| self.end.replace(Ok(()))?.err().map(Err))
    }
}

impl FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// What [`read`] has made of a file.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// Those before any fault.
    pub puzzles: Vec<Puzzle>,
    /// Why it stopped early.
    pub error: Option<ReadError>,
}

/// All that a [`Reader`] gives, with this [`kind`](Reader::kind).
///
/// ```
/// let reading = tempter::puzzle::read("1,,2\n,,\n3,,4\n".as_bytes(), None);
/// assert_eq!(reading.puzzles[0].to_string(), r#"{"maze":"S../.../..D","in_order":[[0,2],[2,0]]}"#);
/// ```
pub fn read(input: impl Read, kind: Option<Kind>) -> Reading {
    let (mut reader, mut puzzles) =
        (kind.into_iter().fold(Reader::new(input), Reader::kind), Vec::new());
    let error = reader.try_for_each(|entry| entry.map(|entry| puzzles.push(entry.puzzle))).err();
    Reading { puzzles, error }
}

/// Reads text with exactly one puzzle, in any way that a [`Reader`] does.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let entries: Vec<Entry> = Reader::from(text).collect::<Result<_, _>>()?;
        let several = || {
            Line { number: 1, text: text.into() }.fault(
                0,
                "the text has several puzzles",
                "`puzzle::read` gives them all",
            )
        };
        <[Entry; 1]>::try_from(entries).map(|[entry]| entry.puzzle).map_err(|_| several())
    }
}
