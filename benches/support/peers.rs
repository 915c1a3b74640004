//! Other ways to the same answers.

use std::hash::RandomState;

use petgraph::algo::all_simple_paths;
use petgraph::graph::{NodeIndex, UnGraph};
use tempter::{Case, Cell, Move};

#[path = "../../examples/classic.rs"]
mod example;

/// The solver of `examples/classic.rs`.
pub fn classic(&Case { maze, steps }: &Case) -> bool {
    example::has_path(
        maze.open().bits(),
        1 << maze.start().index(),
        1 << maze.door().index(),
        steps,
    )
}

/// Recursion with parity, distance and the count of cells.
pub fn textbook(case: &Case) -> bool {
    tempter::unstable::textbook(case, u64::MAX).has_path == Some(true)
}

/// `all_simple_paths`, behind the checks of parity and of the count of cells.
pub fn petgraph(&Case { maze, steps }: &Case) -> bool {
    let colour = |cell: Cell| u32::from(cell.row() + cell.column());
    let is_odd = (colour(maze.start()) + colour(maze.door()) + steps) % 2 == 1;
    if steps == 0 || steps >= maze.open().len() || is_odd {
        return false;
    }
    let node = |cell: Cell| NodeIndex::new(cell.index().into());
    let mut graph = UnGraph::<(), ()>::with_capacity(64, 112);
    for _ in 0..64 {
        graph.add_node(());
    }
    for cell in maze.open().cells() {
        let later = [Move::Right, Move::Down].into_iter().flat_map(|step| step.apply(cell));
        for next in later.filter(|&next| maze.open().contains(next)) {
            graph.add_edge(node(cell), node(next), ());
        }
    }
    let (from, to, inner) = (node(maze.start()), node(maze.door()), steps as usize - 1);
    all_simple_paths::<Vec<_>, _, RandomState>(&graph, from, to, inner, Some(inner))
        .next()
        .is_some()
}
