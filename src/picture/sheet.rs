//! What a picture shows, whatever it is of and whatever it is drawn on.

use crate::board::{CellSet, Coordinates, Drawing, Move, WideBitboard, WideCell};
use crate::solver::rules::Edges;

/// The longest line of a caption, in characters.
const CAPTION_WIDTH: usize = 76;

/// Something that can be drawn: a [`Scene`](super::Scene), a [`WideScene`](super::WideScene) or a puzzle's `Figure`. Only this
/// crate implements it.
pub trait Subject {
    #[doc(hidden)]
    fn sheet(&self) -> Sheet;
}

impl<S: Subject> Subject for &S {
    fn sheet(&self) -> Sheet {
        S::sheet(self)
    }
}

impl Subject for Sheet {
    fn sheet(&self) -> Sheet {
        self.clone()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(crate) title: String,
    pub(crate) drawing: Drawing<WideBitboard>,
    pub(crate) thin_walls: Edges<WideBitboard>,
    /// The cells that show a number before any path is drawn.
    pub(crate) clues: Vec<(WideCell, u32)>,
    /// The cells of the path, in order.
    pub(crate) trail: Vec<WideCell>,
    /// The number that its first cell would show, or none if only clues show theirs.
    pub(crate) first_number: Option<u32>,
    pub(crate) marked: WideBitboard,
    /// Whether the caption may speak of the colours of cells.
    pub(crate) is_chequered: bool,
    /// For each cell, the percentage of the paths that visit it, and that go from it to the right and down.
    pub(crate) heat: Option<Box<[[u8; 3]; 256]>>,
    /// The words that open the caption, and whether they are good news.
    pub(crate) verdict: (&'static str, bool),
    pub(crate) paragraphs: Vec<String>,
    /// What is drawn next, as a part of the same subject.
    pub(crate) sequel: Option<Box<Sheet>>,
}

impl Sheet {
    pub(super) fn caption(&self) -> Vec<String> {
        self.paragraphs.iter().flat_map(|text| wrap(text)).collect()
    }

    /// The percentage of the paths that visit `cell`, if this is a heat map.
    pub(super) fn visits(&self, cell: WideCell) -> Option<u8> {
        Some(self.heat.as_ref()?[usize::from(cell.index())][0])
    }

    /// The percentage of what is drawn that goes from `cell` right or down.
    pub(super) fn traffic(&self, cell: WideCell, towards: Move) -> u8 {
        let edge = [Some(cell), cell.after(towards)];
        let is_joined =
            self.trail.windows(2).any(|step| step.iter().all(|&end| edge.contains(&Some(end))));
        match &self.heat {
            Some(heat) => heat[usize::from(cell.index())][1 + usize::from(towards == Move::Down)],
            None => 100 * u8::from(is_joined),
        }
    }

    pub(super) fn clue(&self, cell: WideCell) -> Option<u32> {
        self.clues.iter().find(|clue| clue.0 == cell).map(|clue| clue.1)
    }

    /// The number of `cell` along the path, if that is shown.
    pub(super) fn number(&self, cell: WideCell) -> Option<u32> {
        Some(self.first_number? + self.trail.iter().position(|&at| at == cell)? as u32)
    }

    pub(super) fn row(&self, row: u8) -> impl Iterator<Item = WideCell> {
        (0..self.drawing.columns).filter_map(move |column| WideCell::at(row, column))
    }
}

pub(super) fn is_dark(cell: WideCell) -> bool {
    WideBitboard::DARK.contains(cell)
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
