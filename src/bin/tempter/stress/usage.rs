//! What the processes of a run have taken.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The CPU time of them all.
    pub time: Duration,
    /// The most bytes that any one has held.
    pub peak: u64,
}
