//! What the processes of a run have taken.

use std::process::ExitStatus;
use std::time::Duration;

/// A running program is looked at so often.
pub const GLANCE: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Default)]
pub struct Spent {
    /// The CPU time of them all.
    pub time: Duration,
    /// The most bytes that any one has held.
    pub peak: u64,
}

/// A run that goes on.
pub struct Glance {
    pub spent: Spent,
    /// Whether it does no work by its own choice, and not for want of a core.
    pub is_idle: bool,
}

/// A run that is over, with nothing of it left.
pub struct Ended {
    pub spent: Spent,
    /// That of the first process.
    pub status: ExitStatus,
}
