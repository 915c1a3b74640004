//! The plain search of the models, in which each has its own idea of a step.

use crate::board::{Coordinates, Move, WideCase, WideCell, WidePath};

/// A walk of exactly the steps of `case` from its start to its door. `may_enter` gets the cells so far and an open
/// neighbour of the last, and must keep the walks few.
pub(super) fn find(
    case: &WideCase,
    may_enter: impl Fn(&[WideCell], WideCell) -> bool,
) -> Option<WidePath> {
    let (mut cells, mut moves) = (vec![case.maze.start()], Vec::new());
    extend(case, &mut cells, &mut moves, &may_enter).then(|| moves.into_iter().collect())
}

fn extend(
    case: &WideCase,
    cells: &mut Vec<WideCell>,
    moves: &mut Vec<Move>,
    may_enter: &impl Fn(&[WideCell], WideCell) -> bool,
) -> bool {
    let (at, left) = (cells[moves.len()], case.steps - moves.len() as u32);
    if left == 0 || at.distance(case.maze.door()) > left {
        return at == case.maze.door();
    }
    Move::ALL.into_iter().any(|step| {
        let Some(next) = at
            .after(step)
            .filter(|&next| case.maze.open().contains(next) && may_enter(cells, next))
        else {
            return false;
        };
        cells.push(next);
        moves.push(step);
        let is_found = extend(case, cells, moves, may_enter);
        if !is_found {
            cells.pop();
            moves.pop();
        }
        is_found
    })
}
