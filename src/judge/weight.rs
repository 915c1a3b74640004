//! The *weight* of a case: about the most nodes that a right search can take on it, in any order of moves,
//! and going on past the door.

use crate::board::{WideBitboard, WideCase, WideMaze};
use crate::solver::rules::{Edges, theorems};

/// No search is slow on a case of less weight.
pub(super) const LIGHT: f64 = 20_000.0;

/// The rules that a search is taken to have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pruning {
    None,
    Parity,
    /// Parity, distance and the count of cells.
    Classic,
}

impl Pruning {
    pub(super) fn weight(self, case: &WideCase) -> f64 {
        // Some solutions count every cell of the board, or are out by one.
        let is_beyond = case.steps > case.maze.board().len() + 1;
        match self {
            Self::Parity | Self::Classic if theorems::wrong_parity(&case.maze, case.steps) => 0.0,
            Self::Classic if is_beyond => 0.0,
            Self::Classic => {
                walks(&case.maze).min(6.0 * growth(&case.maze).powf(case.steps.into()))
            }
            Self::None | Self::Parity => walks(&case.maze),
        }
    }
}

/// The walks that one more step multiplies into. The border holds them back only on a small board.
fn growth(maze: &WideMaze) -> f64 {
    if is_wide(maze) { 2.65 } else { 2.0 }
}

fn is_wide(maze: &WideMaze) -> bool {
    maze.rows().max(maze.columns()) > 8
}

/// A fit to the number of walks from the start, which nearly doubles with each loop that the maze has.
pub(super) fn walks(maze: &WideMaze) -> f64 {
    let start = WideBitboard::from(maze.start());
    let cells = Edges::among(maze.open()).reached_from(start);
    let edges = Edges::among(cells);
    let loops = edges.across.len() + edges.down.len() + 1 - cells.len();
    // Between two forks of a wide maze lie longer corridors.
    8.0 * 1.9_f64.powi(loops as i32)
        * if is_wide(maze) { (f64::from(cells.len()) / 20.0).max(1.0).powi(2) } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Family, Generator};
    use crate::solver::grid::Boards;

    fn nodes(free: WideBitboard, at: WideBitboard, steps: u32) -> f64 {
        let exits = (at.neighbours() & free).cells().map(WideBitboard::from).filter(|_| steps > 0);
        1.0 + exits.map(|next| nodes(free ^ next, next, steps - 1)).sum::<f64>()
    }

    #[test]
    fn no_search_takes_many_times_the_weight_of_a_case() {
        let small = Generator::new(Family::Contested, 1);
        let wide = small.clone().size(9..=16, 9..=16).wall_share(0.0..=0.45);
        for case in
            (0..3000).flat_map(|index| [&small, &wide].map(|it| it.wide_case(index).unwrap()))
        {
            let (start, weight) = (case.maze.start().into(), Pruning::Classic.weight(&case));
            if weight < 1e6 {
                let nodes = nodes(case.maze.open() - start, start, case.steps);
                assert!(nodes <= 3.0 * weight + 600.0, "{case:?}: {nodes}");
            }
        }
    }
}
