//! Pictures of a case: what they show, whatever they are drawn on.

mod svg;
mod terminal;

pub use svg::draw as svg;
use tempter::{Case, Cell, Explanation, Rule};
pub use terminal::{draw as terminal, wants_colour};

use crate::judge;

/// The longest line of a caption, in characters.
const CAPTION_WIDTH: usize = 76;

#[derive(Clone, Copy)]
pub struct Scene {
    pub number: u64,
    pub case: Case,
    pub why: Explanation,
}

impl Scene {
    pub fn new(number: u64, case: &Case) -> Self {
        Self { number, case: *case, why: case.maze.explain(case.steps) }
    }

    fn title(&self) -> String {
        let Case { maze, steps } = self.case;
        let or_more = if steps == u32::MAX { " or more" } else { "" };
        format!("Case {}: {}×{}, T = {steps}{or_more}", self.number, maze.rows(), maze.columns())
    }

    fn verdict(&self) -> &'static str {
        judge::word(self.why.path().is_some())
    }

    /// The verdict with its reason, and the lengths that work.
    fn caption(&self) -> Vec<String> {
        let rule = self.why.rule().map(|rule| format!(" ({rule})")).unwrap_or_default();
        let lengths = self.case.maze.lengths();
        let lengths = if lengths.is_empty() { "none".into() } else { lengths.to_string() };
        let reason = format!("{}{rule}: {}.", self.verdict(), self.why);
        [wrap(&reason), wrap(&format!("Lengths that work: {lengths}"))].concat()
    }

    /// The cells of the path, indexed by step; none for NO.
    fn trail(&self) -> Vec<Cell> {
        let Some(path) = self.why.path() else { return Vec::new() };
        let mut moves = path.moves();
        std::iter::successors(Some(self.case.maze.start()), |&at| moves.next()?.apply(at)).collect()
    }

    fn row(&self, row: u8) -> impl Iterator<Item = Cell> {
        (0..self.case.maze.columns()).filter_map(move |column| Cell::new(row, column))
    }

    /// Whether the rule may speak of the colours of cells.
    fn is_chequered(&self) -> bool {
        !matches!(self.why.rule(), None | Some(Rule::Distance | Rule::FreeCells))
    }
}

fn is_dark(cell: Cell) -> bool {
    (cell.row() + cell.column()).is_multiple_of(2)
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
