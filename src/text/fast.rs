//! The fast path: cases written exactly as the judge writes them, with LF or CRLF.
//!
//! It makes two passes over a block of cases. The first follows the headers, since only they say where
//! the next case begins. It loads eight bytes from the start of each row, so that one vector compare of
//! all 64 gives a bitboard. The second has one case in each lane, and checks and decodes those bitboards.
//! Whatever does not fit is left to the tolerant reader.

use crate::board::{Bitboard, Case, Cell, Coordinates, Maze};
use crate::solver::grid::Boards;
use crate::solver::lanes::{self, Backend, Instructions, Mask, Task, Words};

/// The bytes from the start of a case that may be loaded, whether or not they belong to it.
pub(super) const WINDOW: usize = 144;

const BLOCK: usize = 64;

/// Appends clean cases from the front of `padded`, whose last [`WINDOW`] bytes are not input, until
/// there are `limit`. Returns the bytes and the lines that they took.
pub(super) fn read(
    padded: &[u8],
    cases: &mut Vec<Case>,
    limit: usize,
    backend: Backend,
) -> (usize, u64) {
    if padded.first_chunk().is_some_and(begins_with_sides) {
        lanes::run!(backend, Scan { padded, cases, limit })
    } else {
        (0, 0)
    }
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
        let Self { padded, cases, limit } = self;
        let (mut block, mut taken, mut lines) = (Block::EMPTY, 0, 0);
        let is_crlf = padded[..8].contains(&b'\r');
        loop {
            let (rest, room) = (&padded[taken..], limit - cases.len());
            let found = if is_crlf {
                block.follow::<I, 2>(rest, room)
            } else {
                block.follow::<I, 1>(rest, room)
            };
            let clean = block.decode::<I::Words>(found, 1 + usize::from(is_crlf));
            cases.extend(block.walls.iter().zip(&block.header).take(clean).map(
                #[inline(always)]
                |(&open, &rest)| case(open, rest),
            ));
            lines += block.header[..clean].iter().map(|rest| 1 + rest % 16).sum::<u64>();
            taken += clean.checked_sub(1).map_or(0, |last| rest.len() - block.left[last]);
            if clean < BLOCK {
                return (taken, lines);
            }
        }
    }
}

/// Whether `text` begins `N M `, with sides from 1 to 8.
#[inline(always)]
fn begins_with_sides(text: &[u8; 4]) -> bool {
    const LEAST: u32 = u32::from_le_bytes(*b"1 1 ");
    const MOST: u32 = u32::from_le_bytes(*b"8 8 ");
    u32::from_le_bytes(*text).wrapping_sub(LEAST) & !(MOST - LEAST) == 0
}

/// A line ending of so many bytes, as a word.
const fn ending_word(ending: usize) -> u64 {
    u16::from_le_bytes(if ending == 1 { *b"\n\0" } else { *b"\r\n" }) as u64
}

/// For each number of columns, a row of dots and then the line ending, as far as they fit a word.
const fn empty_rows(ending: usize) -> [u64; 16] {
    let (mut rows, mut columns) = ([0; 16], 1);
    while columns <= 8 {
        let dots = u64::from_le_bytes([b'.'; 8]) >> (64 - 8 * columns);
        rows[columns] = dots | ending_word(ending).unbounded_shl(8 * columns as u32);
        columns += 1;
    }
    rows
}

/// What the first pass finds of each case. The bitboards also have bits for bytes beyond the board.
#[repr(align(64))]
struct Block {
    /// The first eight bytes. The second pass replaces them with a byte each for the rows, the columns, the
    /// start, the door and the steps.
    header: [u64; BLOCK],
    /// The second pass replaces these with the open cells.
    walls: [u64; BLOCK],
    starts: [u64; BLOCK],
    doors: [u64; BLOCK],
    /// The bytes that are as in an empty row.
    plain: [u64; BLOCK],
    /// The length of the text after the case.
    left: [usize; BLOCK],
}

impl Block {
    const EMPTY: Self = {
        let zeros = [0; BLOCK];
        Self {
            header: zeros,
            walls: zeros,
            starts: zeros,
            doors: zeros,
            plain: zeros,
            left: [0; BLOCK],
        }
    };

    /// The first pass, over up to `room` cases that have arrived. Returns their number. `ENDING` is the
    /// length of a line ending.
    #[inline(always)]
    fn follow<I: Instructions, const ENDING: usize>(
        &mut self,
        mut rest: &[u8],
        room: usize,
    ) -> usize {
        let room = room.min(BLOCK);
        for at in 0..room {
            let Some(after) = self.take::<I, ENDING>(at, rest) else { return at };
            (rest, self.left[at]) = (after, after.len());
        }
        room
    }

    #[inline(always)]
    fn take<'a, I: Instructions, const ENDING: usize>(
        &mut self,
        at: usize,
        padded: &'a [u8],
    ) -> Option<&'a [u8]> {
        let text: &[u8; WINDOW] = padded
            .first_chunk()
            .filter(|text| text.first_chunk().is_some_and(begins_with_sides))?;
        let (rows, columns) = (usize::from(text[0] % 16), usize::from(text[2] % 16));
        // The number of digits of T is random, so this must not branch on it.
        let header = 5 + ENDING + usize::from(text[5] != ending_word(ENDING) as u8);
        let (stride, body) = (columns + ENDING, text[header..].first_chunk()?);
        let grid = if stride <= 8 {
            I::narrow_rows(body, stride)
        } else {
            // The ending of a wide row is beyond its eight bytes.
            let endings = I::matching(
                &lanes::rows(text[header + columns..].first_chunk()?, stride),
                ending_word(ENDING),
            );
            (Bitboard::rectangle(rows as u8, ENDING as u8).0 & !endings == 0).then_some(())?;
            lanes::rows(body, stride)
        };
        self.header[at] = u64::from_le_bytes(*text.first_chunk()?);
        self.walls[at] = I::matching(&grid, u64::from_le_bytes([b'X'; 8]));
        self.starts[at] = I::matching(&grid, u64::from_le_bytes([b'S'; 8]));
        self.doors[at] = I::matching(&grid, u64::from_le_bytes([b'D'; 8]));
        self.plain[at] = I::matching(&grid, const { &empty_rows(ENDING) }[columns]);
        padded.get(header + rows * stride..).filter(|after| after.len() >= WINDOW)
    }

    /// The second pass, over the first `count` cases. Returns the number before the first that is not clean.
    #[inline(always)]
    fn decode<W: Words>(&mut self, count: usize, ending: usize) -> usize {
        for first in (0..count.min(BLOCK)).step_by(W::WIDTH) {
            let header = W::load(&self.header[first..]);
            let (rows, columns) = (header & W::splat(15), header.shift_down(16) & W::splat(15));
            let (steps, has_steps) = steps(header.shift_down(32), ending);

            let below =
                W::splat(!1).shift_up_by(rows.shift_up(3).wrapping_sub(W::splat(1)) & W::splat(63));
            let first_column = W::splat(Bitboard::FIRST_COLUMN.0) & !below;
            let cells = first_column.shift_up_by(columns).wrapping_sub(first_column);
            let lines =
                cells | cells.east() | if ending == 2 { cells.east().east() } else { cells };
            let walls = W::load(&self.walls[first..]) & cells;
            let (start, door) =
                (W::load(&self.starts[first..]) & cells, W::load(&self.doors[first..]) & cells);
            let unknown = lines & !(W::load(&self.plain[first..]) | walls | start | door);

            let (before_start, before_door) =
                (start.wrapping_sub(W::splat(1)), door.wrapping_sub(W::splat(1)));
            let has_ends = !(start.where_empty() | door.where_empty());
            let is_clean = has_steps
                & has_ends
                & (unknown | (start & before_start) | (door & before_door)).where_empty();
            let ends = before_start.popcount().shift_up(16) | before_door.popcount().shift_up(24);
            (rows | columns.shift_up(8) | ends | steps.shift_up(32))
                .store(&mut self.header[first..]);
            (cells ^ walls).store(&mut self.walls[first..]);
            if (!is_clean).any() {
                return count.min(first + is_clean.bits().trailing_ones() as usize);
            }
        }
        count
    }
}

/// Reads one digit or two and a line `ending` from the low bytes of `text`, and says in which lanes they are.
#[inline(always)]
fn steps<W: Words>(text: W, ending: usize) -> (W, W::Mask) {
    let (digits, nine) = (text ^ W::splat(0x3030), W::splat(9));
    let (first, second) = (digits & W::splat(0xFF), digits.shift_down(8) & W::splat(0xFF));
    let has_two = !second.greater(nine);
    let after = text.shift_down(8).replaced_in(has_two, text.shift_down(16));
    let has_ending =
        ((after ^ W::splat(ending_word(ending))) & W::splat((1 << (8 * ending)) - 1)).where_empty();
    let tens = first.shift_up(3).wrapping_add(first.shift_up(1));
    (first.replaced_in(has_two, tens.wrapping_add(second)), has_ending & !first.greater(nine))
}

/// The case that the second pass has decoded.
#[inline(always)]
fn case(open: u64, rest: u64) -> Case {
    let [rows, columns, start, door, ..] = rest.to_le_bytes();
    let maze = Maze::trusted([rows, columns], Bitboard(open), [Cell::nth(start), Cell::nth(door)]);
    Case { maze, steps: (rest >> 32) as u32 }
}
