//! What a trace shows.

use super::report::Stage;
use crate::board::{Bitboard, Cell, Path};
use crate::solver::rules::{Obstacle, Rule};

/// One thing that the search does. See [`Solver::trace`](crate::Solver::trace).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// One end of the unfinished path moves. At full strength it may be the door's, and a step with no
    /// choice is not counted as a node. The step that joins the two ends is seen only in the whole path.
    Step {
        /// The cell that the end was on.
        from: Cell,
        /// The free cell that it enters.
        to: Cell,
    },
    /// A rule refutes the root, or the place that the last step has led to.
    Cut {
        /// The rule.
        rule: Rule,
        /// The cells that it is about: for a rule that takes out cells, those taken out.
        cells: Bitboard,
        /// The unvisited cells that still count: no rule has taken them out, here or on the way here.
        free: Bitboard,
        /// Its numbers.
        obstacle: Obstacle,
    },
    /// The last step that still stands is taken back.
    Back {
        /// The cell that is free again.
        from: Cell,
        /// The cell that the end returns to.
        to: Cell,
    },
    /// The last event. If the sweep decided, the steps that still stand mean nothing.
    End {
        /// The whole path, if the answer is YES. If the search found it, it has every step that stands.
        path: Option<Path>,
        /// The stage that decided.
        stage: Stage,
    },
}
