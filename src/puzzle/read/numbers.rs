//! The puzzle that the numbers of a grid state.

use std::collections::{BTreeMap, BTreeSet};

use super::board::{Block, Board};
use super::entry::Entry;
use super::row::{Content, Field, Row};
use crate::board::{CellSet, Coordinates, Counted, Drawing, WideBitboard, WideCell};
use crate::puzzle::kinds::Kind;
use crate::puzzle::puzzle::Puzzle;
use crate::text::ReadError;

/// Each number, with its cell and its text.
type Numbers<'a> = BTreeMap<u32, (WideCell, &'a Row, &'a Field)>;

pub(super) fn entry(block: &Block, kind: Option<Kind>) -> Result<Entry, ReadError> {
    let read = block.board().and_then(|board| of_board(block, &board, kind));
    if read.is_err() && is_list_of_clues(block) {
        let cause = "this looks like a list of clues, each with its row and column, and not a grid";
        return Err(block.fault(cause, "write each number in its cell, with `.` for an empty one"));
    }
    read
}

/// Whether there are several rows of three numbers, of which the last are all different.
fn is_list_of_clues(block: &Block) -> bool {
    let is_place =
        |field: &Field| matches!(field.content, Some(Content::Empty('0') | Content::Number(..=16)));
    let clue = |row: &Row| match &row.fields[..] {
        [a, b, Field { content: Some(Content::Number(number)), .. }]
            if is_place(a) && is_place(b) =>
        {
            Some(*number)
        }
        _ => None,
    };
    let clues: Option<BTreeSet<u32>> = block.rows.iter().map(clue).collect();
    clues.is_some_and(|clues| clues.len() == block.rows.len() && clues.len() > 3)
}

fn of_board(block: &Block, board: &Board, kind: Option<Kind>) -> Result<Entry, ReadError> {
    let (rows, columns) = (board.size.0 as u8, board.size.1 as u8);
    let (whole, mut numbers) = (WideBitboard::rectangle(rows, columns), Numbers::new());
    let mut open = whole;
    for &(cell, row, field) in &board.cells {
        match field.content {
            Some(Content::Wall) => open -= cell,
            Some(Content::Number(number))
                if numbers.insert(number, (cell, row, field)).is_some() =>
            {
                return Err(row.fault(
                    Some(field),
                    format!("the number {number} comes twice"),
                    "remove one",
                ));
            }
            _ => {}
        }
    }
    let cells = Vec::from_iter(numbers.values().map(|&(cell, ..)| cell));
    let is_path = cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1);
    let is_full = cells.len() == open.len() as usize;
    if is_full && open != whole && !is_path {
        return Err(block.fault(
            "the grid has no empty cell, since `X` and `#` are walls",
            "write `.` for an empty cell",
        ));
    }
    let blank = Puzzle::drawn(Drawing { rows, columns, open, ..Drawing::default() })
        .map_err(|error| block.fault(error, "give a larger grid; `X` and `#` are walls"))?;

    let gap = (1..).zip(&numbers).find(|(due, (number, _))| due != *number);
    let kind = match (kind, gap) {
        (Some(Kind::Zip), Some((due, (_, &(_, row, field))))) => {
            let cause = format!("a Zip has no gap in its numbers, and {due} is missing");
            return Err(row.fault(Some(field), cause, "add it, or read a Numbrix"));
        }
        (_, Some(_)) => Kind::Numbrix,
        _ if cells.len() < 2 => Kind::Fill,
        (Some(Kind::Zip), _) => Kind::Zip,
        // With every cell given, the two readings have the same solution.
        _ if kind.is_some() || is_full => Kind::Numbrix,
        _ if !is_path => Kind::Zip,
        _ => {
            let (_, row, field) = numbers[&1];
            let cause = "these numbers may be the checkpoints of a Zip, or the steps of a Numbrix";
            return Err(row.fault(
                Some(field),
                cause,
                "give the kind: `--kind zip` or `--kind numbrix`",
            ));
        }
    };
    if let Some((number, &(_, row, field))) = numbers.range(open.len() + 1..).next() {
        let cause =
            format!("the number {number} is above the grid's {}", Counted(open.len(), "open cell"));
        return Err(row.fault(
            Some(field),
            cause,
            "correct it, or give the size on a line above the grid",
        ));
    }
    let puzzle = with_clues(blank, kind, &BTreeMap::from_iter(numbers.into_keys().zip(cells)));
    Ok(Entry { puzzle, kind, may_be_cut: board.may_be_cut })
}

/// `puzzle` with the cell of each number, from 1: a Zip's checkpoints, or else counts along the path.
pub(super) fn with_clues(
    mut puzzle: Puzzle,
    kind: Kind,
    clues: &BTreeMap<u32, WideCell>,
) -> Puzzle {
    let last = if kind == Kind::Zip { clues.len() as u32 } else { puzzle.steps + 1 };
    for (&number, &cell) in clues {
        match number {
            1 => puzzle.drawing.start = cell.into(),
            _ if number == last => puzzle.drawing.door = cell.into(),
            _ if kind == Kind::Zip => puzzle.in_order.push(cell),
            _ => _ = puzzle.at.insert(number - 1, cell),
        }
    }
    puzzle
}
