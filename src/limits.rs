//! The limits on work that has no bound of its own: queries with an order, and wide boards.

use core::cell::Cell;
use core::fmt;

/// There is no answer, because the work was cut short. It never means NO.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GaveUp {
    /// The limit: in bytes if it is that on memory, and else in nodes.
    pub limit: u64,
    /// What cut the work short.
    pub halt: Halt,
}

/// What has cut some work short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    /// It reached its [work limit](crate::Query::work_limit).
    Work,
    /// It would have passed its [memory limit](crate::Query::memory_limit).
    Memory,
    /// Its caller [stopped](crate::Query::until) it.
    Stopped,
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.halt {
            Halt::Work => write!(f, "the search gave up at its work limit of {} nodes", self.limit),
            Halt::Memory => {
                write!(f, "the search gave up at its memory limit of {} bytes", self.limit)
            }
            Halt::Stopped => f.write_str("the search was stopped by its caller"),
        }
    }
}

impl core::error::Error for GaveUp {}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// In nodes of the simplest search on 8×8. Other work is counted as the nodes that would take as long.
    pub(crate) work: u64,
    /// In bytes.
    pub(crate) memory: u64,
}

impl Limits {
    pub(crate) const MEMORY: u64 = 512_000_000;
}

/// The work between two looks at whether to stop: a few milliseconds.
const BETWEEN_LOOKS: u64 = 1 << 15;

/// The first look comes sooner, but not for a question that takes no time at all.
const FIRST_LOOK: u64 = 1 << 12;

/// What one answer may still take.
pub(crate) struct Budget<'a> {
    limits: Limits,
    spent: Cell<u64>,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: Limits, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { limits, spent: Cell::new(0), should_stop }
    }

    /// A new budget for work that has a bound of its own.
    #[cfg(feature = "alloc")]
    pub(crate) fn without_work_limit(&self) -> Self {
        Self::new(Limits { work: u64::MAX, ..self.limits }, self.should_stop)
    }

    /// Takes so much `work` from the budget.
    #[inline]
    pub(crate) fn spend(&self, work: u64) -> Result<(), GaveUp> {
        let looks = |spent: u64| spent.saturating_sub(FIRST_LOOK).div_ceil(BETWEEN_LOOKS);
        let spent = self.spent.get().saturating_add(work);
        let before = looks(self.spent.replace(spent));
        if spent > self.limits.work {
            Err(GaveUp { limit: self.limits.work, halt: Halt::Work })
        } else if looks(spent) > before && (self.should_stop)() {
            Err(GaveUp { limit: self.limits.work, halt: Halt::Stopped })
        } else {
            Ok(())
        }
    }

    /// The work that may still be done.
    #[cfg(feature = "alloc")]
    pub(crate) fn left(&self) -> u64 {
        self.limits.work.saturating_sub(self.spent.get())
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn memory(&self) -> u64 {
        self.limits.memory
    }

    /// Whether so many `bytes` may be held at once.
    #[cfg(feature = "alloc")]
    pub(crate) fn hold(&self, bytes: usize) -> Result<(), GaveUp> {
        let error = GaveUp { limit: self.limits.memory, halt: Halt::Memory };
        if bytes as u64 <= self.limits.memory { Ok(()) } else { Err(error) }
    }
}
