//! The text that `tempter puzzle make` prints. What is read is drawn again, and must give the same picture.

use std::collections::BTreeMap;

use super::entry::Entry;
use super::lines::{Line, Lines};
use super::numbers::with_clues;
use crate::board::{Drawing, Move, WideCell, WideMaze};
use crate::picture;
use crate::puzzle::kinds::{Kind, Level};
use crate::puzzle::puzzle::Puzzle;
use crate::text::ReadError;

/// A line such as `Puzzle 1, hard zip: 7×7`.
pub(super) struct Title {
    line: Line,
    kind: Kind,
    size: (u8, u8),
}

impl Title {
    pub(super) fn of(line: &Line) -> Option<Self> {
        let ["Puzzle", _, level, kind, size] =
            Vec::from_iter(line.text.split_whitespace().take(6))[..]
        else {
            return None;
        };
        level.parse::<Level>().ok()?;
        let side =
            |text: &str| text.parse().ok().filter(|side| (1..=WideMaze::MAX_SIDE).contains(side));
        let size =
            size.split_once('×').and_then(|(rows, columns)| side(rows).zip(side(columns)))?;
        Some(Self { line: line.clone(), kind: kind.strip_suffix(':')?.parse().ok()?, size })
    }

    /// Reads the board below the title, and the first line of its caption.
    pub(super) fn read_on(&self, lines: &mut Lines) -> Result<Entry, ReadError> {
        let (mut board, mut caption) = (Vec::new(), String::new());
        while board.len() < 4 * usize::from(WideMaze::MAX_SIDE)
            && let Some(line) = lines.next()?
        {
            if line.text.contains(char::is_lowercase) {
                caption.clone_from(&line.text);
                lines.put_back(line);
                break;
            }
            board.push(line.text);
        }
        board.drain(..board.iter().take_while(|line| line.trim().is_empty()).count());
        // The first column has a blank before it, unless it has a number of two digits.
        let (indent, given) = unindented(board.iter().map(String::as_str));
        let readings = [indent, indent + 1]
            .into_iter()
            .filter_map(|margin| self.puzzle(&board, margin, &caption));
        for puzzle in readings {
            let drawn = picture::text(&puzzle.figure(""));
            let lines = drawn.lines().skip(2).take_while(|line| !line.contains(char::is_lowercase));
            if given == unindented(lines).1 {
                return Ok(Entry { puzzle, kind: self.kind, may_be_cut: false });
            }
        }
        let cause = "the puzzle below this title is not as `puzzle make` printed it";
        Err(self.line.fault(
            0,
            cause,
            "keep its lines and spaces as they were, or use `puzzle make --json`",
        ))
    }

    /// `margin` is where the first cell of a line begins, counted from 1.
    fn puzzle(&self, board: &[String], margin: usize, caption: &str) -> Option<Puzzle> {
        // Thin walls put a line between the rows, and a character between the columns.
        let spread = usize::from(board.iter().any(|line| line.contains('#')));
        let text = |line: usize, column: u8, skipped: usize, length: usize| {
            let symbols =
                " ".chars().chain(board.get(line).into_iter().flat_map(|line| line.chars()));
            String::from_iter(
                symbols.skip(margin + (3 + spread) * usize::from(column) + skipped).take(length),
            )
        };
        let (mut drawing, mut clues, mut thin_walls) =
            (Drawing::default(), BTreeMap::new(), Vec::new());
        for (row, column) in
            (0..self.size.0).flat_map(|row| (0..self.size.1).map(move |column| (row, column)))
        {
            let (cell, line) = (WideCell::new(row, column)?, (1 + spread) * usize::from(row));
            let word = text(line, column, 0, 3);
            let number = word.trim().parse().ok().filter(|&number: &u32| number > 0);
            clues.extend(number.map(|number| (number, cell)));
            let symbol = if number.is_some() { '.' } else { word.trim().parse().ok()? };
            drawing.put(row.into(), column.into(), symbol).ok()?;
            let sides = [
                (Move::Right, text(line, column, 3, 1)),
                (Move::Down, text(line + 1, column, 1, 1)),
            ];
            let walled = sides.into_iter().filter(|(_, side)| side == "#");
            thin_walls.extend(walled.filter_map(|(way, _)| Some((cell, cell.after(way)?))));
        }
        let mut puzzle = Puzzle::drawn(drawing).ok()?;
        if self.kind == Kind::Steps {
            puzzle.steps = caption
                .split_whitespace()
                .find_map(|word| word.parse().ok())
                .filter(|&it| it < 256)?;
        }
        thin_walls
            .into_iter()
            .try_fold(with_clues(puzzle, self.kind, &clues), |it, (a, b)| it.thin_wall(a, b).ok())
    }
}

/// The blanks that all `lines` begin with, and the text without those and without any at its end.
fn unindented<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> (usize, String) {
    let indent =
        lines.clone().filter_map(|line| line.find(|symbol| symbol != ' ')).min().unwrap_or(0);
    let text = String::from_iter(
        lines.flat_map(|line| [line.get(indent..).unwrap_or_default().trim_end(), "\n"]),
    );
    (indent, text.trim_end().into())
}
