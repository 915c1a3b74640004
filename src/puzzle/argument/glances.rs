//! The moves that fail at a glance, as steps.

use super::step::{Conclusion, Deduction, Reason, Step};
use crate::board::{CellSet, WideBitboard, WideCell};
use crate::solver::rules::glance::{self, Flaw};
use crate::solver::rules::{Edges, Problem};

/// A step against each cell that could come after those `played`, and fails at a glance.
pub(super) fn steps(problem: &Problem<WideBitboard>, played: &[WideCell]) -> Vec<Step> {
    let (head, visited) = (
        WideBitboard::from_iter(played.last().copied()),
        WideBitboard::from_iter(played.iter().copied()),
    );
    let next = Edges::among(problem.open).without(problem.barred).beside(head) - visited;
    let step = |cell| {
        let flaw = glance::flaw(problem, head, cell, visited)?;
        let reason = reason(problem, played, cell, flaw);
        let (marked, steps) = match (reason, flaw) {
            (_, Flaw::TooFar(cells, steps) | Flaw::TooFewCells(cells, steps)) => (cells, steps),
            (Reason::CutsOff(cell) | Reason::Blocks(cell) | Reason::DeadEnd(cell), _) => {
                (cell.into(), 0)
            }
            (Reason::TwoDeadEnds(first, second), _) => ([first, second].into_iter().collect(), 0),
            _ => (WideBitboard::EMPTY, 0),
        };
        let conclusion =
            played.last().map_or(Conclusion::NoStart, |&head| Conclusion::NoLine(head));
        Some(Step::new(cell, Deduction::Glance(reason, steps), conclusion).marking(marked))
    };
    if played.is_empty() { problem.starts } else { next }.cells().filter_map(step).collect()
}

/// The `flaw` of entering `cell` after those `played`, by the cells that show it best.
pub(in crate::puzzle) fn reason(
    problem: &Problem<WideBitboard>,
    played: &[WideCell],
    cell: WideCell,
    flaw: Flaw<WideBitboard>,
) -> Reason {
    let first = |cells: WideBitboard| cells.first().expect("a flaw names a cell");
    match flaw {
        Flaw::Breaks(fault) => Reason::Breaks(fault),
        Flaw::CutOff(cells) => {
            let ways = Edges::among(problem.open - WideBitboard::from_iter(played.iter().copied()))
                .without(problem.barred);
            (cells - ways.reached_from(cell.into()))
                .first()
                .map_or(Reason::Blocks(first(cells)), Reason::CutsOff)
        }
        Flaw::DeadEnds(cells) if problem.doors.only().is_some() => Reason::DeadEnd(first(cells)),
        Flaw::DeadEnds(cells) => Reason::TwoDeadEnds(first(cells), first(cells.without_first())),
        Flaw::TooFar(cells, _) => Reason::TooFar(first(cells)),
        Flaw::TooFewCells(..) => Reason::TooFewCells,
    }
}
