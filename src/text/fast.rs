//! The fast path: cases written exactly as the judge writes them, with LF or CRLF.
//!
//! Eight bytes are loaded from the start of each row, so that one vector compare of all 64 gives a
//! bitboard at once. Whatever does not fit is left to the tolerant reader.

use crate::backend::{Backend, Task};
use crate::lanes::Lanes;
use crate::{Bitboard, Case, Maze};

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
    fn run<L: Lanes>(self) -> (usize, u64) {
        if self.padded[..8].contains(&b'\r') {
            self.scan::<L, 2>(*b"\r\n")
        } else {
            self.scan::<L, 1>(*b"\n")
        }
    }
}

impl Scan<'_> {
    #[inline(always)]
    fn scan<L: Lanes, const N: usize>(self, ending: [u8; N]) -> (usize, u64) {
        let (mut rest, mut lines) = (self.padded, 0);
        // A local vector keeps its length in a register.
        let mut cases = std::mem::take(self.cases);
        while cases.len() < self.limit
            && let Some(window) = rest.first_chunk()
            && let Some((case, bytes)) = parse::<L, N>(window, ending)
            && bytes + WINDOW <= rest.len()
        {
            cases.push(case);
            (rest, lines) = (&rest[bytes..], lines + 1 + u64::from(case.maze.rows));
        }
        *self.cases = cases;
        (self.padded.len() - rest.len(), lines)
    }
}

/// The case at the start of `text`, and its length in bytes.
#[inline(always)]
fn parse<L: Lanes, const N: usize>(text: &[u8; WINDOW], ending: [u8; N]) -> Option<(Case, usize)> {
    let [rows @ b'1'..=b'8', b' ', columns @ b'1'..=b'8', b' ', first @ b'0'..=b'9', second, ..] =
        *text
    else {
        return None;
    };
    let (rows, columns) = (usize::from(rows - b'0'), usize::from(columns - b'0'));
    // T has one digit or two, at random, so this must not branch.
    let two_digits = second != ending[0];
    let (first, second) = (u32::from(first - b'0'), u32::from(second.wrapping_sub(b'0')));
    let steps = std::hint::select_unpredictable(two_digits, first * 10 + second, first);
    let header = 5 + usize::from(two_digits) + N;
    if (two_digits & (second > 9)) | (text[header - N..header] != ending) {
        return None;
    }

    let stride = columns + N;
    let mut grid = [0; 8];
    for (row, word) in grid.iter_mut().enumerate() {
        *word = u64::from_le_bytes(*text[header + row * stride..].first_chunk()?);
    }
    let shape = &const { Shape::all(N) }[columns - 1];
    let all_rows = Bitboard(!0 >> (64 - 8 * rows));
    let board = shape.cells & all_rows;
    let walls = L::matching(&grid, u64::from_le_bytes([b'X'; 8])) & board;
    let start = L::matching(&grid, u64::from_le_bytes([b'S'; 8])) & board;
    let door = L::matching(&grid, u64::from_le_bytes([b'D'; 8])) & board;
    let known = L::matching(&grid, shape.empty_row) | walls | start | door;
    if (shape.line & all_rows & !known).any() {
        return None;
    }
    // The ending of a wide row is beyond its eight bytes.
    if stride > 8 && !(1..=rows).all(|row| text[..header + row * stride].ends_with(&ending)) {
        return None;
    }
    let (start, door) = (start.only()?, door.only()?);
    let maze = Maze { open: board ^ walls, start, door, rows: rows as u8, columns: columns as u8 };
    Some((Case { maze, steps }, header + rows * stride))
}

/// What the first eight bytes of each row hold, for one width.
#[derive(Clone, Copy)]
struct Shape {
    /// Dots, then the line ending.
    empty_row: u64,
    /// The bytes that are cells.
    cells: Bitboard,
    /// The bytes that are cells or the line ending.
    line: Bitboard,
}

impl Shape {
    /// The shapes of widths 1 to 8, for a line ending of so many bytes.
    const fn all(ending: usize) -> [Self; 8] {
        let mut shapes = [Self { empty_row: 0, cells: Bitboard::EMPTY, line: Bitboard::EMPTY }; 8];
        let mut row = u64::from_le_bytes(if ending == 1 { *b"\n       " } else { *b"\r\n      " });
        let mut columns = 1;
        while columns <= 8 {
            row = row << 8 | b'.' as u64;
            let line = if columns + ending < 8 { columns + ending } else { 8 };
            let (cells, line) =
                (Bitboard::rectangle(8, columns as u8), Bitboard::rectangle(8, line as u8));
            shapes[columns - 1] = Self { empty_row: row, cells, line };
            columns += 1;
        }
        shapes
    }
}
