//! How much goes into one run, by the program's own measured speed.
//!
//! The *weight* of a case is about the most nodes that a search can take on it: in any order of moves,
//! and going on past the door.

use std::time::Duration;

use crate::board::{Bitboard, Case};
use crate::lanes::Boards;
use crate::rules::{Edges, theorems};

/// Reading and answering a case weighs as much as so many nodes.
const OVERHEAD: f64 = 200.0;

const MOST_CASES: usize = 20_000;

/// A run is meant to take this share of the time that the limit leaves after start-up.
const SHARE: f64 = 0.2;

/// A longer time limit makes runs no longer.
const LONGEST_LIMIT: Duration = Duration::from_secs(1);

/// Far more than a node takes in any language.
const SLOWEST_NODE: Duration = Duration::from_micros(40);

/// The walks from the start: a fit to their number, which nearly doubles with each loop that the maze
/// has, and with each step.
pub(super) fn tree(Case { maze, steps }: &Case) -> f64 {
    let start = Bitboard::from(maze.start());
    let cells = maze.open() - start.cut_off(maze.open() - start);
    let edges = Edges::among(cells);
    let loops = edges.across.len() + edges.down.len() + 1 - cells.len();
    f64::min(8.0 * 1.9_f64.powi(loops as i32), 6.0 * f64::from(*steps).exp2())
}

/// Whether only a hang can take `limit` on so many `nodes`.
pub(super) fn is_light(nodes: f64, limit: Duration) -> bool {
    nodes <= limit.min(LONGEST_LIMIT).div_duration_f64(SLOWEST_NODE).max(OVERHEAD)
}

pub(super) struct Pace {
    /// Whether the program has shown that it has these rules.
    pub(super) has_parity: bool,
    pub(super) has_cell_count: bool,
    limit: Duration,
    /// The weight of a full batch. The first has one case.
    budget: f64,
    /// A case of more weight may have made a run too slow.
    ceiling: f64,
}

impl Pace {
    pub(super) fn new(limit: Duration) -> Self {
        Self { has_parity: false, has_cell_count: false, limit, budget: 0.0, ceiling: f64::MAX }
    }

    fn nodes(&self, case: &Case) -> f64 {
        // Some solutions count every cell of the board, or are out by one.
        let is_beyond = case.steps > case.maze.board().len() + 1;
        let is_refuted =
            self.has_parity && theorems::wrong_parity(case) || self.has_cell_count && is_beyond;
        if is_refuted { 0.0 } else { tree(case) }
    }

    pub(super) fn weight(&self, case: &Case) -> f64 {
        OVERHEAD + self.nodes(case)
    }

    pub(super) fn is_light(&self, case: &Case) -> bool {
        is_light(self.nodes(case), self.limit)
    }

    /// Most cases cost a tenth of their weight or less, so one that costs all of it needs that margin.
    pub(super) fn admits(&self, case: &Case) -> bool {
        self.is_light(case) || self.nodes(case) <= self.ceiling.min(self.budget / 8.0)
    }

    pub(super) fn is_full(&self, cases: usize, weight: f64) -> bool {
        cases >= MOST_CASES || weight >= self.budget
    }

    /// Learns from a run on `cases` that took `time` in all.
    pub(super) fn passed(&mut self, cases: &[Case], time: Duration, start_up: Duration) {
        let limit = self.limit.min(LONGEST_LIMIT);
        let aim = limit.saturating_sub(start_up).max(limit / 2).mul_f64(SHARE);
        let growth = aim.div_duration_f64(time.saturating_sub(start_up)).min(if cases.len() < 64 {
            64.0
        } else {
            8.0
        });
        let fitting = growth * cases.iter().map(|case| self.weight(case)).sum::<f64>();
        self.budget = if growth < 1.0 { fitting } else { self.budget.max(fitting) };
    }

    /// Learns from a run on `cases` that was stopped.
    pub(super) fn overran(&mut self, cases: &[Case]) {
        self.budget =
            cases.iter().map(|case| self.weight(case)).sum::<f64>().min(self.budget) / 4.0;
        let heaviest = cases.iter().map(|case| self.nodes(case)).fold(0.0, f64::max);
        if !is_light(heaviest, self.limit) {
            self.ceiling = heaviest / 4.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Family, Generator};

    fn walks(free: Bitboard, at: Bitboard, steps: u32) -> f64 {
        let exits = (at.neighbours() & free).cells().map(Bitboard::from).filter(|_| steps > 0);
        1.0 + exits.map(|next| walks(free ^ next, next, steps - 1)).sum::<f64>()
    }

    #[test]
    fn no_search_takes_many_times_the_weight_of_a_case() {
        let generator = Generator::new(Family::Contested, 1);
        for case in
            (0..3000).map(|index| generator.case(index).unwrap()).filter(|case| tree(case) < 1e6)
        {
            let start = case.maze.start().into();
            let nodes = walks(case.maze.open() - start, start, case.steps);
            assert!(nodes <= 3.0 * (OVERHEAD + tree(&case)), "{case:?}: {nodes}");
        }
    }
}
