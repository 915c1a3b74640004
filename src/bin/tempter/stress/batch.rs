//! How many cases go into one run.

use std::time::Duration;

use tempter::Case;
use tempter::unstable::textbook;

/// The time of one node of the textbook search, built without optimisation on a slow machine.
const NANOSECONDS_A_NODE: u128 = 40;

/// Reading and answering a case is charged as this many nodes, which suits even a slow language.
const NODES_A_CASE: u64 = 1000;

/// However long the time limit, a larger batch would only be slower to shrink.
const MOST_CASES: usize = 20_000;

/// Cases on which the textbook search uses less than a quarter of the time limit.
pub struct Batch {
    cases: Vec<Case>,
    nodes: u64,
    budget: u64,
}

impl Batch {
    pub fn new(time_limit: Duration) -> Self {
        let budget = (time_limit.as_nanos() / 4 / NANOSECONDS_A_NODE).min(1 << 30) as u64;
        Self { cases: Vec::new(), nodes: 0, budget: budget.max(2 * NODES_A_CASE) }
    }

    /// The nodes that `case` is charged, unless it is over the budget by itself.
    pub fn cost(&self, case: &Case) -> Option<u64> {
        let effort = textbook(case, self.budget - NODES_A_CASE);
        effort.has_path.map(|_| effort.nodes + NODES_A_CASE)
    }

    /// Adds a case. If there is no room for it, gives back the cases before it.
    pub fn add(&mut self, case: Case, cost: Option<u64>) -> Vec<Case> {
        let cost = cost.unwrap_or(self.budget);
        let is_full = self.nodes + cost > self.budget || self.cases.len() == MOST_CASES;
        let earlier = if is_full { self.take() } else { Vec::new() };
        self.cases.push(case);
        self.nodes += cost;
        earlier
    }

    pub fn take(&mut self) -> Vec<Case> {
        self.nodes = 0;
        std::mem::take(&mut self.cases)
    }
}
