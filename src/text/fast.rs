//! The fast path: cases written exactly as the judge writes them, with LF or CRLF.
//!
//! Eight bytes are loaded from the start of each row, so that one vector compare of all 64 gives a
//! bitboard at once. Whatever does not fit is left to the tolerant reader.

use crate::board::{Bitboard, Case, Cell, Coordinates, Maze};
use crate::lanes::{self, Backend, Instructions, Task};

/// The bytes from the start of a case that may be loaded, whether or not they belong to it.
pub(super) const WINDOW: usize = 144;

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
        let Self { padded, cases, limit } = self;
        let (before, input) = (cases.len(), padded.len() - WINDOW);
        // No case is shorter than `1 2 1`, `SD` and their line endings.
        let room = (limit - before).min(input / 9);
        cases.reserve(room);
        let (mut taken, mut rows, mut slots) =
            (0, 0, cases.spare_capacity_mut()[..room].iter_mut());
        while let Some(window) = padded[taken..].first_chunk()
            && let Some((case, bytes)) = parse::<I, ENDING>(window)
            && taken + bytes <= input
            && let Some(slot) = slots.next()
        {
            slot.write(case);
            (taken, rows) = (taken + bytes, rows + u64::from(case.maze.rows()));
        }
        let count = room - slots.len();
        #[allow(unsafe_code, reason = "a measured hot loop")]
        // SAFETY: each of the `count` slots that were taken has been written.
        unsafe {
            cases.set_len(before + count)
        };
        (taken, rows + count as u64)
    }
}

/// The case at the start of `text`, and its length in bytes.
#[inline(always)]
fn parse<I: Instructions, const ENDING: usize>(text: &[u8; WINDOW]) -> Option<(Case, usize)> {
    let (rows, columns) = sides(text)?;
    let shape = &const { &Shape::all(ENDING) }[((rows - 1) * 8 + columns - 1) % 64];
    let (steps, header) = steps::<ENDING>(text)?;

    let (stride, body) = (columns + ENDING, text[header..].first_chunk()?);
    let grid = if stride <= 8 {
        I::narrow_rows(body, stride)
    } else {
        // The ending of a wide row is beyond its eight bytes.
        let endings = lanes::rows(text[header + columns..].first_chunk()?, stride);
        let known = Bitboard(I::matching(&endings, ending_word(ENDING)));
        (Bitboard::rectangle(rows as u8, ENDING as u8) - known).is_empty().then_some(())?;
        lanes::rows(body, stride)
    };
    let walls = Bitboard(I::matching(&grid, u64::from_le_bytes([b'X'; 8]))) & shape.cells;
    let start = Bitboard(I::matching(&grid, u64::from_le_bytes([b'S'; 8]))) & shape.cells;
    let door = Bitboard(I::matching(&grid, u64::from_le_bytes([b'D'; 8]))) & shape.cells;
    let known = Bitboard(I::matching(&grid, shape.empty_row)) | walls | start | door;
    if !(shape.lines - known).is_empty() || start.len() != 1 || door.len() != 1 {
        return None;
    }
    let ends =
        [Cell::nth(start.0.trailing_zeros() as u8), Cell::nth(door.0.trailing_zeros() as u8)];
    let maze = Maze::trusted([rows as u8, columns as u8], shape.cells ^ walls, ends);
    // The next case waits for this length, which is quicker to multiply than to look up.
    Some((Case { maze, steps }, header + rows * stride))
}

const fn line_ending(length: usize) -> &'static [u8] {
    if length == 1 { b"\n" } else { b"\r\n" }
}

const fn ending_word(length: usize) -> u64 {
    u16::from_le_bytes(if length == 1 { *b"\n\0" } else { *b"\r\n" }) as u64
}

/// Reads `N M `, for sides from 1 to 8.
#[inline(always)]
fn sides(text: &[u8; WINDOW]) -> Option<(usize, usize)> {
    const LEAST: u32 = u32::from_le_bytes(*b"1 1 ");
    const MOST: u32 = u32::from_le_bytes(*b"8 8 ");
    let distance = u32::from_le_bytes(*text.first_chunk()?).wrapping_sub(LEAST);
    let side = |byte: u32| (distance >> (8 * byte)) as usize % 8 + 1;
    (distance & !(MOST - LEAST) == 0).then_some((side(0), side(2)))
}

/// Reads T, of one digit or two, and the end of the header. Returns T and the length of the header.
#[inline(always)]
fn steps<const ENDING: usize>(text: &[u8; WINDOW]) -> Option<(u32, usize)> {
    const TENS: [u8; 256] = {
        let mut worth = digits(10);
        worth[b' ' as usize] = 0;
        worth
    };
    // The number of digits is random, so this must not branch on it. The last two characters are read,
    // of which the first may be the blank before a lone digit.
    let end = 5 + usize::from(text[5] != line_ending(ENDING)[0]);
    let (tens, ones) = (usize::from(text[end - 2]), usize::from(text[end - 1]));
    let steps = u32::from(TENS[tens]) + u32::from(const { &digits(1) }[ones]);
    (steps < NO_DIGIT.into() && text[end..].starts_with(line_ending(ENDING)))
        .then_some((steps, end + ENDING))
}

/// More than any two digits are worth.
const NO_DIGIT: u8 = 100;

/// What each byte is worth as a digit in the place of this `unit`.
const fn digits(unit: u8) -> [u8; 256] {
    let (mut worth, mut digit) = ([NO_DIGIT; 256], 0);
    while digit < 10 {
        worth[(b'0' + digit) as usize] = digit * unit;
        digit += 1;
    }
    worth
}

/// The text of a board of one size, seen as the first eight bytes of each row.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Shape {
    /// Dots, then the line ending.
    empty_row: u64,
    /// The bytes that are cells.
    cells: Bitboard,
    /// The bytes that are cells or line endings.
    lines: Bitboard,
}

impl Shape {
    const fn new(rows: u8, columns: u8, ending: usize) -> Self {
        let stride = columns + ending as u8;
        let dots = u64::from_le_bytes([b'.'; 8]) >> (64 - 8 * columns);
        Self {
            empty_row: dots | ending_word(ending).unbounded_shl(8 * columns as u32),
            cells: Bitboard::rectangle(rows, columns),
            lines: Bitboard::rectangle(rows, if stride < 8 { stride } else { 8 }),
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
