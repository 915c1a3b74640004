//! How many cases go into one run.

use std::time::Duration;

use crate::board::Case;
use crate::generate::textbook;

/// The time of one node of the textbook search, built without optimisation on a slow machine.
const NANOSECONDS_A_NODE: u128 = 40;

/// A longer time limit makes batches no larger, so that raising it helps a slow language.
const LONGEST_LIMIT: Duration = Duration::from_secs(1);

/// Cases on which the textbook search uses less than a quarter of the time limit.
pub(super) struct Batch {
    cases: Vec<Case>,
    nodes: u64,
    budget: u64,
    /// The nodes that reading and answering a case are charged as.
    overhead: u64,
}

impl Batch {
    pub(super) fn new(time_limit: Duration, overhead: u64) -> Self {
        let budget = (time_limit.min(LONGEST_LIMIT).as_nanos() / 4 / NANOSECONDS_A_NODE) as u64;
        Self { cases: Vec::new(), nodes: 0, budget: budget.max(2 * overhead), overhead }
    }

    /// The nodes that `case` is charged, unless it is over the budget by itself.
    pub(super) fn cost(&self, case: &Case) -> Option<u64> {
        let effort = textbook::search(case, self.budget - self.overhead);
        effort.has_path.map(|_| effort.nodes + self.overhead)
    }

    /// Adds a case. If there is no room for it, gives back the cases before it.
    pub(super) fn add(&mut self, case: Case, cost: Option<u64>) -> Vec<Case> {
        let cost = cost.unwrap_or(self.budget);
        let earlier = if self.nodes + cost > self.budget { self.take() } else { Vec::new() };
        self.cases.push(case);
        self.nodes += cost;
        earlier
    }

    pub(super) fn take(&mut self) -> Vec<Case> {
        self.nodes = 0;
        std::mem::take(&mut self.cases)
    }
}
