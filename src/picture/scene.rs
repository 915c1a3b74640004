//! What a picture shows, whatever it is drawn on.

use crate::ask::{Explanation, Usage};
use crate::board::{Bitboard, Case, Cell, Counted, Lengths, Set};
use crate::engine::Engine;
use crate::rules::Rule;

/// The longest line of a caption, in characters.
const CAPTION_WIDTH: usize = 76;

/// A case, and all that its picture says of it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The number in its title.
    pub number: u64,
    /// The case.
    pub case: Case,
    /// Its path, or the reason that it has none.
    pub why: Explanation,
    /// The lengths that its maze does have.
    pub lengths: Lengths,
    /// How its paths use the board, if that is drawn in place of one path.
    pub heat: Option<Usage>,
}

impl Scene {
    /// Asks `engine` about `case`.
    pub fn new(number: u64, case: &Case, engine: &Engine) -> Self {
        let (why, lengths) = (engine.explain(&case.maze, case.steps), engine.lengths(&case.maze));
        Self { number, case: *case, why, lengths, heat: None }
    }

    /// The same scene as a heat map of all its paths, if it has any.
    #[must_use]
    pub fn with_heat(self) -> Self {
        Self {
            heat: self.why.path().map(|_| self.case.maze.census(self.case.steps).usage()),
            ..self
        }
    }

    /// The percentage of the paths that `used` picks out. Only all or none of them give 100 or 0.
    pub(super) fn percent(&self, used: impl FnOnce(&Usage) -> u64) -> Option<u64> {
        let (some, all) = self.heat.as_ref().map(|usage| (used(usage), usage.paths()))?;
        Some(if some % all == 0 {
            100 * (some / all)
        } else {
            ((100 * some + all / 2) / all).clamp(1, 99)
        })
    }

    pub(super) fn title(&self) -> String {
        let Case { maze, steps } = self.case;
        let or_more = if steps == u32::MAX { " or more" } else { "" };
        format!("Case {}: {}×{}, T = {steps}{or_more}", self.number, maze.rows(), maze.columns())
    }

    pub(super) fn verdict(&self) -> &'static str {
        if self.why.path().is_some() { "YES" } else { "NO" }
    }

    /// The verdict with its reason, and the lengths that work.
    pub(super) fn caption(&self) -> Vec<String> {
        let rule = self.why.rule().map(|rule| format!(" ({rule})")).unwrap_or_default();
        let lengths = self.lengths;
        let lengths = if lengths.is_empty() { "none".into() } else { lengths.to_string() };
        let reason = match self.heat {
            Some(usage) => format!(
                "YES: {}. Each cell shows the percentage that visit it.",
                Counted(usage.paths(), "path")
            ),
            None => format!("{}{rule}: {}.", self.verdict(), self.why),
        };
        [wrap(&reason), wrap(&format!("Lengths that work: {lengths}"))].concat()
    }

    /// The cells of the path, indexed by step; none for NO or a heat map.
    pub(super) fn trail(&self) -> Vec<Cell> {
        self.why
            .path()
            .iter()
            .filter(|_| self.heat.is_none())
            .flat_map(|path| path.cells(self.case.maze.start()))
            .collect()
    }

    pub(super) fn row(&self, row: u8) -> impl Iterator<Item = Cell> {
        (0..self.case.maze.columns()).filter_map(move |column| Cell::new(row, column))
    }

    /// Whether the rule may speak of the colours of cells.
    pub(super) fn is_chequered(&self) -> bool {
        !matches!(self.why.rule(), None | Some(Rule::Distance | Rule::FreeCells))
    }
}

pub(super) fn is_dark(cell: Cell) -> bool {
    Bitboard::DARK.contains(cell)
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= CAPTION_WIDTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}
