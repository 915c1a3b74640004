//! The known mistakes, each as a program.

use super::{marks, parity, walk};
use crate::board::{Coordinates, Counted, WideCase, WideCell, WideMaze, WidePath};
use crate::judge::cause::Cause;
use crate::judge::format::hasty;
use crate::judge::weight::{LIGHT, walks};
use crate::solver::rules::{Node, shortest_path, theorems};

#[derive(Clone, Copy, Debug)]
pub(super) enum Model {
    AlwaysNo,
    AlwaysYes {
        has_parity: bool,
    },
    AtMost {
        has_parity: bool,
    },
    ShortestOnly,
    /// It may be on one end so many times. A mark that is only set too late makes that two.
    Again {
        is_door: bool,
        most: usize,
    },
    /// It adds this to T.
    OffByOne(i32),
    /// It counts so many cells too few.
    CellCount(u32),
    WrongParity(parity::Check),
    NotUnmarked(marks::Search),
}

impl Model {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let again = |is_door| [2, usize::MAX].map(|most| Self::Again { is_door, most });
        [Self::AlwaysNo]
            .into_iter()
            .chain([false, true].map(|has_parity| Self::AlwaysYes { has_parity }))
            .chain([false, true].map(|has_parity| Self::AtMost { has_parity }))
            .chain([Self::ShortestOnly])
            .chain([true, false].into_iter().flat_map(again))
            .chain([1, -1].map(Self::OffByOne))
            .chain([1, 2].map(Self::CellCount))
            .chain(parity::Check::all().map(Self::WrongParity))
            .chain(marks::Search::all().map(Self::NotUnmarked))
    }

    pub(super) fn cause(self) -> Cause {
        match self {
            Self::AlwaysNo | Self::AlwaysYes { .. } => Cause::SameAnswer,
            Self::AtMost { .. } => Cause::AtMost,
            Self::ShortestOnly => Cause::ShortestOnly,
            Self::Again { is_door: true, .. } => Cause::DoorTwice,
            Self::Again { is_door: false, .. } => Cause::StartTwice,
            Self::OffByOne(_) => Cause::OffByOne,
            Self::CellCount(_) => Cause::CellCount,
            Self::WrongParity(_) => Cause::WrongParity,
            Self::NotUnmarked(_) => Cause::NotUnmarked,
        }
    }

    pub(super) fn detail(self) -> Option<String> {
        Some(match self {
            Self::AlwaysNo => "It always prints NO.".into(),
            Self::AlwaysYes { .. } => "It prints YES wherever no classic rule gives NO.".into(),
            Self::OffByOne(more) => {
                format!("It answers for T {} 1.", if more > 0 { '+' } else { '−' })
            }
            Self::CellCount(less) => format!("It counts {} too few.", Counted(less, "cell")),
            Self::NotUnmarked(search) => search.detail().into(),
            _ => return None,
        })
    }

    /// What such a program answers on `case`, whose answer is `truth`. There is none where the model would take too
    /// long, or where it depends on whether the program has the distance rule or some count of cells.
    pub(super) fn answer(self, case: &WideCase, truth: bool) -> Option<bool> {
        let (WideCase { maze, steps }, is_light) = (case, || walks(&case.maze) <= LIGHT);
        let has_right_parity = !theorems::wrong_parity(maze, *steps);
        let says_yes = match self {
            Self::AlwaysNo => false,
            Self::AlwaysYes { has_parity } => has_right_parity || !has_parity,
            Self::AtMost { has_parity } => {
                (has_right_parity || !has_parity)
                    && shortest(maze).is_some_and(|least| least <= *steps)
            }
            Self::ShortestOnly => shortest(maze) == Some(*steps),
            Self::Again { .. } => {
                truth || (has_right_parity && is_light().then(|| self.walk(case).is_some())?)
            }
            Self::OffByOne(more) => {
                hasty().has_path(maze, steps.saturating_add_signed(more)).ok()?
            }
            Self::CellCount(less) => truth && steps + less < maze.open().len(),
            Self::WrongParity(check) => truth && is_light().then(|| check.passes(case))?,
            Self::NotUnmarked(search) => {
                has_right_parity && is_light().then(|| search.finds(case))?
            }
        };
        let may_be_refuted =
            *steps >= maze.open().len() || maze.start().distance(maze.door()) > *steps;
        (!(says_yes && may_be_refuted)).then_some(says_yes)
    }

    /// The walk that it takes for a path of `case`, where that is not a path.
    pub(super) fn walk(self, case: &WideCase) -> Option<WidePath> {
        let WideCase { maze, steps } = case;
        match self {
            Self::AtMost { .. } => hasty().find_path(maze, shortest(maze)?).ok()?,
            Self::OffByOne(more) => {
                hasty().find_path(maze, steps.saturating_add_signed(more)).ok()?
            }
            Self::Again { is_door, most } if walks(maze) <= LIGHT => {
                let end = if is_door { maze.door() } else { maze.start() };
                walk::find(case, |cells: &[WideCell], next| {
                    cells.iter().filter(|&&cell| cell == next).count()
                        < if next == end { most } else { 1 }
                })
            }
            _ => None,
        }
    }
}

fn shortest(maze: &WideMaze) -> Option<u32> {
    shortest_path(&Node::root(maze, 0)).len().checked_sub(1)
}
