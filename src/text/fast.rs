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
        if self.padded[..8].contains(&b'\r') { self.scan::<L, 2>() } else { self.scan::<L, 1>() }
    }
}

impl Scan<'_> {
    /// `ENDING` is the length of a line ending.
    #[inline(always)]
    fn scan<L: Lanes, const ENDING: usize>(self) -> (usize, u64) {
        let (mut rest, mut lines) = (self.padded, 0);
        // A local vector keeps its length in a register.
        let mut cases = std::mem::take(self.cases);
        while cases.len() < self.limit
            && let Some(window) = rest.first_chunk()
            && let Some((case, bytes)) = parse::<L, ENDING>(window)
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
fn parse<L: Lanes, const ENDING: usize>(text: &[u8; WINDOW]) -> Option<(Case, usize)> {
    let sides = u32::from_le_bytes(*text.first_chunk()?).wrapping_sub(u32::from_le_bytes(*b"1 1 "));
    if sides & !0x0007_0007 != 0 {
        return None;
    }
    let shape = &const { Shape::all(ENDING) }[(sides << 3 | sides >> 16) as usize % 64];
    let (steps, digits) = steps::<ENDING>(u32::from_le_bytes(*text[4..].first_chunk()?))?;
    let header = 4 + digits + ENDING;

    let (body, stride) = (&text[header..], (sides >> 16) as usize + 1 + ENDING);
    let mut grid = [0; 8];
    for (row, word) in grid.iter_mut().enumerate() {
        *word = u64::from_le_bytes(*body[row * stride..].first_chunk()?);
    }
    let walls = L::matching(&grid, u64::from_le_bytes([b'X'; 8])) & shape.cells;
    let start = L::matching(&grid, u64::from_le_bytes([b'S'; 8])) & shape.cells;
    let door = L::matching(&grid, u64::from_le_bytes([b'D'; 8])) & shape.cells;
    let known = L::matching(&grid, shape.empty_row) | walls | start | door;
    if (shape.lines & !known).any() {
        return None;
    }
    let Shape { rows, columns, .. } = *shape;
    // The ending of a wide row is beyond its eight bytes.
    let is_ended = |line: &[u8]| line.ends_with(&b"\r\n"[2 - ENDING..]);
    if stride > 8 && !body.chunks_exact(stride).take(rows.into()).all(is_ended) {
        return None;
    }
    let (start, door) = (start.only()?, door.only()?);
    let maze = Maze { open: shape.cells ^ walls, start, door, rows, columns };
    Some((Case { maze, steps }, header + usize::from(shape.bytes)))
}

/// Reads one digit or two and a line ending from four bytes. Returns the value and the digits.
#[inline(always)]
fn steps<const ENDING: usize>(bytes: u32) -> Option<(u32, usize)> {
    let (zero, used) = if ENDING == 1 { (b"00\n\0", 0x00FF_FFFF) } else { (b"00\r\n", !0) };
    // The number of digits is random, so this must not branch.
    let two_digits = bytes.to_le_bytes()[1] != zero[2];
    let padded = std::hint::select_unpredictable(two_digits, bytes, bytes << 8 | u32::from(b'0'));
    let digits = padded ^ u32::from_le_bytes(*zero);
    // Adding 6 to a nibble carries out of it unless it is a decimal digit.
    let is_clean = (digits | digits.wrapping_add(0x0606)) & used & !0x0F0F == 0;
    is_clean.then_some((digits.wrapping_mul(0x0A01) >> 8 & 0xFF, 1 + usize::from(two_digits)))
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
    rows: u8,
    columns: u8,
    /// The length of all the lines.
    bytes: u8,
}

impl Shape {
    const fn new(rows: u8, columns: u8, ending: usize) -> Self {
        let stride = columns + ending as u8;
        let after = if ending == 1 { 0x0A } else { 0x0A0D };
        let dots = u64::from_le_bytes([b'.'; 8]) >> (64 - 8 * columns);
        Self {
            empty_row: dots | u64::unbounded_shl(after, 8 * columns as u32),
            cells: Bitboard::rectangle(rows, columns),
            lines: Bitboard::rectangle(rows, if stride < 8 { stride } else { 8 }),
            rows,
            columns,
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
