//! A puzzle as a picture.

use super::argument::Deduction::{FewOfColour, FullOfColour, WrongColour};
use super::argument::Step;
use super::puzzle::Puzzle;
use super::solve::{Solutions, Solved};
use crate::board::{Counted, WideBitboard, WideCell};
use crate::picture::{self, Sheet, Subject};

/// A puzzle with a title and its rules, for [`picture::text`] and [`picture::svg`].
///
/// ```
/// let puzzle: tempter::puzzle::Puzzle = "1 . 2\n. . .\n3 . 4".parse()?;
/// let text = tempter::picture::text(&puzzle.figure("Monday").solved(&puzzle.solve()));
/// assert!(text.contains("1 - o - 2") && text.contains("This is the only solution."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Figure(Sheet);

impl Puzzle {
    /// The cells that show a number. Fixed steps count from 1, as in Numbrix; or else the ends and the checkpoints
    /// do, as in Zip.
    pub fn numbers(&self) -> Vec<(WideCell, u32)> {
        if self.at.is_empty() {
            let stops =
                self.start().into_iter().chain(self.in_order.iter().copied()).chain(self.door());
            return stops.zip(1..).filter(|_| !self.in_order.is_empty()).collect();
        }
        let ends = [(0, self.start()), (self.steps, self.door())]
            .into_iter()
            .filter_map(|(step, end)| Some((step, end?)));
        ends.chain(self.fixed()).map(|(step, cell)| (cell, step.saturating_add(1))).collect()
    }

    /// The puzzle as it is set.
    pub fn figure(&self, title: &str) -> Figure {
        let (is_counted, is_ordered) = (!self.at.is_empty(), !self.in_order.is_empty());
        let checkpoints =
            WideBitboard::from_iter(self.in_order.iter().copied().filter(|_| is_counted));
        let covers = self.steps == self.open().len() - 1;
        let length = if covers {
            "Cover every cell with one line".into()
        } else {
            format!("Draw a line of exactly {}", Counted(self.steps, "step"))
        };
        let is_numbered = is_counted || is_ordered;
        let stops = Vec::from_iter(self.in_order.iter().map(WideCell::to_string)).join(", then ");
        let stops = format!(", by the cells {stops}, as (row, column) from 0");
        let parts = [
            (!is_numbered && self.start().is_some(), " from S"),
            (!is_numbered && self.door().is_some(), " to D"),
            (is_counted, ", counting its cells from 1 so that it meets each number"),
            (is_ordered && !is_counted, ", through the numbers in order"),
            (is_ordered && !is_counted && self.start().is_some(), ", beginning on the first"),
            (is_ordered && !is_counted && self.door().is_some(), ", ending on the last"),
            (!checkpoints.is_empty(), &stops),
            (!self.through.is_empty(), ", over the marked cells"),
        ];
        let rules =
            parts.into_iter().filter(|part| part.0).fold(length, |text, part| text + part.1);
        Figure(Sheet {
            title: format!("{title}: {}×{}", self.drawing.rows, self.drawing.columns),
            drawing: self.drawing,
            thin_walls: self.thin_walls,
            clues: self.numbers(),
            // Other numbers on a line that covers the board would be taken for clues.
            first_number: (is_counted || !is_ordered && !covers).then_some(is_counted.into()),
            marked: self.through | checkpoints,
            paragraphs: vec![rules + "."],
            ..Sheet::default()
        })
    }
}

impl Figure {
    /// The same with a path over these `cells`.
    pub fn with_path(self, cells: &[WideCell]) -> Self {
        Self(Sheet { trail: cells.into(), ..self.0 })
    }

    /// The same with a solution, and whether it is the only one: a second if it is not, and the reason if there is none.
    pub fn solved(mut self, solved: &Solved) -> Self {
        let (verdict, rest) = match solved.solutions {
            Ok(Solutions::One) => ("UNIQUE", "This is the only solution.".into()),
            Ok(Solutions::Several) => ("SEVERAL", "This is one of two solutions or more.".into()),
            Ok(Solutions::None) => ("NONE", "There is no solution.".into()),
            Err(error) if solved.path.is_some() => {
                ("UNKNOWN", format!("There may be another solution: {error}."))
            }
            Err(error) => ("UNKNOWN", format!("There may be a solution: {error}.")),
        };
        self.0.verdict = (verdict, solved.solutions == Ok(Solutions::One));
        self.0.paragraphs = vec![format!("{verdict}: {rest}")];
        if let Some(last) = solved.refutation.last() {
            self.refute(last, &solved.refutation);
        } else if let Some(([first, second], trail)) =
            solved.parting().zip(solved.other_path.clone())
        {
            let sentence = if first == second {
                format!("Both begin on {}, and they part after {first}, which is marked.", trail[0])
            } else {
                format!("The two begin on different cells, {first} and {second}.")
            };
            let (title, marked) = ("Another solution".into(), self.0.marked | second.into());
            let other = Sheet {
                title,
                trail,
                marked,
                verdict: ("", true),
                paragraphs: vec![sentence],
                ..self.0.clone()
            };
            (self.0.marked, self.0.sequel) = (self.0.marked | first.into(), Some(other.into()));
        }
        self.with_path(solved.path.as_deref().unwrap_or_default())
    }

    /// Tells the `steps` of an argument, and marks the cells of the `last`.
    fn refute(&mut self, last: &Step, steps: &[Step]) {
        const MOST_TOLD: usize = 8;
        if steps.len() > MOST_TOLD {
            self.0
                .paragraphs
                .push(format!("{} deductions lead to this; JSON has them all.", steps.len() - 1));
        }
        let told = if steps.len() > MOST_TOLD { std::slice::from_ref(last) } else { steps };
        self.0.paragraphs.extend(told.iter().map(Step::to_string));
        self.0.marked = last.marked | last.cell.into();
        self.0.is_chequered =
            matches!(last.rule, WrongColour(_) | FewOfColour(_) | FullOfColour(_));
        let clues = self
            .0
            .clues
            .iter()
            .filter(|clue| self.0.marked.contains(clue.0) && self.0.marked.len() < 3);
        let clues =
            String::from_iter(clues.map(|(cell, number)| format!(" The {number} is on {cell}.")));
        self.0.paragraphs.push(format!("A cell is (row, column) from 0.{clues}"));
    }

    /// The same with one more `sentence` below it.
    pub fn noting(mut self, sentence: String) -> Self {
        self.0.paragraphs.push(sentence);
        self
    }

    /// The board alone as an SVG image, with no words.
    pub fn board_svg(&self) -> String {
        picture::bare(&self.0)
    }
}

impl Subject for Figure {
    fn sheet(&self) -> Sheet {
        self.0.clone()
    }
}
