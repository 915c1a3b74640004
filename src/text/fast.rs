//! The fast path: cases written exactly as the judge writes them, with LF or CRLF.
//!
//! Eight bytes are loaded from the start of each row, so that one vector compare of all 64 gives a
//! bitboard at once. Whatever does not fit is left to the tolerant reader.

use crate::board::{Bitboard, Case, Maze};
use crate::lanes::{Backend, Instructions, Task};

/// The bytes from the start of a case that may be loaded, whether or not they belong to it.
pub(super) const WINDOW: usize = 96;

/// Appends clean cases from the front of `padded`, whose last [`WINDOW`] bytes are not input, until
/// there are `limit`. Returns the bytes and the lines that they took.
pub(super) fn read(
    padded: &[u8],
    cases: &mut Vec<Case>,
    limit: usize,
    backend: Backend,
) -> (usize, u64) {
    backend.run(Scan { padded, cases, limit })
}

struct Scan<'a> {
    padded: &'a [u8],
    cases: &'a mut Vec<Case>,
    limit: usize,
}

impl Task for Scan<'_> {
    type Output = (usize, u64);

    #[inline(always)]
    fn run<I: Instructions>(self) -> (usize, u64) {
        if self.padded[..8].contains(&b'\r') { self.scan::<I, 2>() } else { self.scan::<I, 1>() }
    }
}

impl Scan<'_> {
    /// `ENDING` is the length of a line ending.
    #[inline(always)]
    fn scan<I: Instructions, const ENDING: usize>(self) -> (usize, u64) {
        let (mut rest, mut lines) = (self.padded, 0);
        // A local vector keeps its length in a register.
        let mut cases = std::mem::take(self.cases);
        while cases.len() < self.limit
            && let Some(window) = rest.first_chunk()
            && let Some((case, bytes)) = parse::<I, ENDING>(window)
            && bytes + WINDOW <= rest.len()
        {
            cases.push(case);
            (rest, lines) = (&rest[bytes..], lines + 1 + u64::from(case.maze.rows()));
        }
        *self.cases = cases;
        (self.padded.len() - rest.len(), lines)
    }
}

/// The case at the start of `text`, and its length in bytes.
#[inline(always)]
fn parse<I: Instructions, const ENDING: usize>(text: &[u8; WINDOW]) -> Option<(Case, usize)> {
    let [rows, _, columns, _] = sides(text)?;
    let shape = &const { Shape::all(ENDING) }[usize::from(rows * 8 + columns)];
    let (steps, digits) = steps::<ENDING>(*text[4..].first_chunk()?)?;
    let header = 4 + digits + ENDING;

    let (body, stride) = (&text[header..], usize::from(columns) + 1 + ENDING);
    let mut grid = [0; 8];
    for (row, word) in grid.iter_mut().enumerate() {
        *word = u64::from_le_bytes(*body[row * stride..].first_chunk()?);
    }
    let walls = Bitboard(I::matching(&grid, u64::from_le_bytes([b'X'; 8]))) & shape.cells;
    let start = Bitboard(I::matching(&grid, u64::from_le_bytes([b'S'; 8]))) & shape.cells;
    let door = Bitboard(I::matching(&grid, u64::from_le_bytes([b'D'; 8]))) & shape.cells;
    let known = Bitboard(I::matching(&grid, shape.empty_row)) | walls | start | door;
    if !(shape.lines - known).is_empty() {
        return None;
    }
    // The ending of a wide row is beyond its eight bytes.
    let is_ended = |line: &[u8]| line.ends_with(line_ending(ENDING));
    if stride > 8 && !body.chunks_exact(stride).take(usize::from(rows) + 1).all(is_ended) {
        return None;
    }
    let maze = Maze::new((rows + 1, columns + 1), shape.cells ^ walls, start, door).ok()?;
    Some((Case { maze, steps }, header + usize::from(shape.bytes)))
}

const fn line_ending(length: usize) -> &'static [u8] {
    if length == 1 { b"\n" } else { b"\r\n" }
}

/// Reads `N M `, for sides from 1 to 8. Each byte of the result is its distance from `1 1 `.
#[inline(always)]
fn sides(text: &[u8; WINDOW]) -> Option<[u8; 4]> {
    const LEAST: u32 = u32::from_le_bytes(*b"1 1 ");
    const MOST: u32 = u32::from_le_bytes(*b"8 8 ");
    let distance = u32::from_le_bytes(*text.first_chunk()?).wrapping_sub(LEAST);
    (distance & !(MOST - LEAST) == 0).then_some(distance.to_le_bytes())
}

/// Reads one digit or two and a line ending. Returns the value and the digits.
#[inline(always)]
fn steps<const ENDING: usize>(bytes: [u8; 4]) -> Option<(u32, usize)> {
    // The number of digits is random, so this must not branch on it: a lone digit gets a leading zero.
    let has_two = bytes[1] != line_ending(ENDING)[0];
    let word = u32::from_le_bytes(bytes);
    let word = std::hint::select_unpredictable(has_two, word, word << 8 | u32::from(b'0'));
    let [tens, ones, ending @ ..] = word.to_le_bytes();
    let (tens, ones) = (tens.wrapping_sub(b'0'), ones.wrapping_sub(b'0'));
    let is_clean = tens < 10 && ones < 10 && ending.starts_with(line_ending(ENDING));
    is_clean.then_some((10 * u32::from(tens) + u32::from(ones), 1 + usize::from(has_two)))
}

/// The text of a board of one size, seen as the first eight bytes of each row.
#[derive(Clone, Copy)]
struct Shape {
    /// Dots, then the line ending.
    empty_row: u64,
    /// The bytes that are cells.
    cells: Bitboard,
    /// The bytes that are cells or line endings.
    lines: Bitboard,
    /// The length of all the lines.
    bytes: u8,
}

impl Shape {
    const fn new(rows: u8, columns: u8, ending: usize) -> Self {
        let stride = columns + ending as u8;
        let after = u16::from_le_bytes(if ending == 1 { *b"\n\0" } else { *b"\r\n" }) as u64;
        let dots = u64::from_le_bytes([b'.'; 8]) >> (64 - 8 * columns);
        Self {
            empty_row: dots | u64::unbounded_shl(after, 8 * columns as u32),
            cells: Bitboard::rectangle(rows, columns),
            lines: Bitboard::rectangle(rows, if stride < 8 { stride } else { 8 }),
            bytes: rows * stride,
        }
    }

    /// Every size, in the order of the bits of a [`Bitboard`].
    const fn all(ending: usize) -> [Self; 64] {
        let mut shapes = [Self::new(1, 1, ending); 64];
        let mut index = 0;
        while index < 64 {
            shapes[index as usize] = Self::new(index / 8 + 1, index % 8 + 1, ending);
            index += 1;
        }
        shapes
    }
}
