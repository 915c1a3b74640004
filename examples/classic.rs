//! The classic solver, whole, with nothing from the crate: bitboards, an explicit stack, parity masks and popcounts.
//!
//! `cargo run --release --example classic < examples/sample.in`
//!
//! A set of cells is a `u64`, in which cell (row, column) is bit `row * 8 + column`:
//!
//! ```text
//! S.X.      0  1  .  3
//! ..X.      8  9  . 11
//! ...D     16 17 18 19
//! ```
//!
//! `docs/search.md` goes on from here to the full solver.

use std::error::Error;
use std::io::{self, BufWriter, Write};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// The parity masks: the two colours of a chessboard.
const DARK: u64 = 0xAA55_AA55_AA55_AA55;
const LIGHT: u64 = !DARK;

/// The cells next to any of `cells`. A step to the side must not wrap round into another row.
fn neighbours(cells: u64) -> u64 {
    cells >> 8 | cells << 8 | (cells & !FIRST_COLUMN) >> 1 | (cells & !LAST_COLUMN) << 1
}

/// All the cells that have the colour of `cell`.
fn colour(cell: u64) -> u64 {
    if cell & DARK != 0 { DARK } else { LIGHT }
}

/// Whether a walk from `here` might still enter `door` on its step `steps`, by way of `free` cells.
fn is_hopeful(here: u64, door: u64, free: u64, steps: u32) -> bool {
    // The rest of the walk leads from each of its cells to the door, so only the cells that a flood from the door
    // reaches can count.
    let (mut usable, mut front) = (0, door);
    while front != 0 {
        front = neighbours(front) & free & !usable;
        usable |= front;
    }
    // Each step changes colour. So of the cells before the door, every other one has the colour of `here`.
    let (same, other) = (usable & colour(here), usable & !colour(here));
    neighbours(here) & (usable | door) != 0
        && other.count_ones() >= steps / 2
        && same.count_ones() >= (steps - 1) / 2
}

/// Whether a walk over the `open` cells leads from `start` to `door` in exactly `steps` steps, and enters no cell
/// twice. `start` and `door` have one bit each.
pub fn has_path(open: u64, start: u64, door: u64, steps: u32) -> bool {
    // Each step changes colour, so the ends have the same one exactly when the steps are even. Each also enters a
    // new cell.
    if (colour(start) == colour(door)) != steps.is_multiple_of(2)
        || steps == 0
        || steps >= open.count_ones()
    {
        return false;
    }
    // For each cell of the walk so far: that cell, and the ways on from it that have not been tried.
    let (mut stack, mut depth) = ([(0, 0); 64], 0);
    let (mut visited, mut here) = (door, start);
    loop {
        visited |= here;
        let (free, left) = (open & !visited, steps - depth as u32);
        if left == 1 && neighbours(here) & door != 0 {
            return true;
        }
        let goes_on = left > 1 && is_hopeful(here, door, free, left);
        stack[depth] = (here, if goes_on { neighbours(here) & free } else { 0 });

        // Go back to the last cell that has a way left, and take the lowest bit of those.
        while stack[depth].1 == 0 {
            if depth == 0 {
                return false;
            }
            visited ^= stack[depth].0;
            depth -= 1;
        }
        here = 1 << stack[depth].1.trailing_zeros();
        stack[depth].1 ^= here;
        depth += 1;
    }
}

/// Prints YES or NO for each case of the judge's input.
fn main() -> Result<(), Box<dyn Error>> {
    answer(&io::read_to_string(io::stdin())?, BufWriter::new(io::stdout().lock()))
}

/// Writes a line of `output` for each case of `input`, up to `0 0 0`.
pub fn answer(input: &str, mut output: impl Write) -> Result<(), Box<dyn Error>> {
    let (mut words, mut case) = (input.split_whitespace(), 0);
    while let Some(first) = words.next() {
        case += 1;
        let faulty =
            || format!("case {case} is not N, M and T, then up to 8×8 cells with one S and one D");
        let mut number = || words.next()?.parse::<u32>().ok();
        let ((rows, columns), steps) =
            first.parse::<u32>().ok().zip(number()).zip(number()).ok_or_else(faulty)?;
        if rows == 0 {
            break;
        }
        let [mut open, mut start, mut door] = [0_u64; 3];
        for row in 0..rows {
            let is_row = |word: &&str| rows.max(columns) <= 8 && word.len() == columns as usize;
            for (bit, symbol) in
                (8 * row..).zip(words.next().filter(is_row).ok_or_else(faulty)?.bytes())
            {
                open |= u64::from(symbol != b'X') << bit;
                start |= u64::from(symbol == b'S') << bit;
                door |= u64::from(symbol == b'D') << bit;
            }
        }
        (start.is_power_of_two() && door.is_power_of_two()).then_some(()).ok_or_else(faulty)?;
        writeln!(output, "{}", if has_path(open, start, door, steps) { "YES" } else { "NO" })?;
    }
    Ok(output.flush()?)
}
