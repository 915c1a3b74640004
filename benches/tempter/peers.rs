//! Other ways to the same answers, on the same cases.

use std::hash::RandomState;

use criterion::Criterion;
use petgraph::algo::all_simple_paths;
use petgraph::graph::{NodeIndex, UnGraph};
use tempter::unstable::textbook;
use tempter::{Batch, Case, Cell, Move};

use crate::set::Set;

pub fn peers(criterion: &mut Criterion) {
    let judge = Set::of_corpus("judge");
    let tiny = judge.only(usize::MAX, |case| case.maze.rows().max(case.maze.columns()) <= 3);
    // petgraph is too slow for the whole of the harder sets.
    let first = |name, count| Set::of_corpus(name).only(count, |_| true);
    let tiny = Set { name: "up to 3x3".into(), ..tiny };
    for set in [tiny, judge, first("contested-6x6", 1000), first("hard-6x6", 20)] {
        set.time(criterion, "peers", "petgraph", set.singly(petgraph));
        let search = set.singly(|case| textbook(case, u64::MAX).has_path == Some(true));
        set.time(criterion, "peers", "textbook", search);
        set.time(criterion, "peers", "has_path", set.singly(|case| case.maze.has_path(case.steps)));
        set.time(criterion, "peers", "has_paths", set.batched(Batch::new()));
    }
}

/// `all_simple_paths`, behind the checks of parity and of the count of cells.
fn petgraph(&Case { maze, steps }: &Case) -> bool {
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
