//! The specification of the sweep: where a pass takes one state. `frontier.rs` draws it.

use super::patterns::{CLOSED, PATTERNS, TOTAL, entries};
use crate::solver::sweep::plan::Pass;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solver::sweep) struct State {
    /// The plugs, by column.
    pub(in crate::solver::sweep) set: usize,
    /// Whether the last cell has both its edges.
    pub(in crate::solver::sweep) is_full: bool,
    pub(in crate::solver::sweep) pattern: u8,
    /// The ends of the path that have been passed.
    pub(in crate::solver::sweep) ends: usize,
}

/// The plugs of a set. It fits a byte, which is quick to count on any CPU.
#[inline(always)]
pub(super) fn size(set: usize) -> usize {
    (set as u8).count_ones() as usize
}

impl State {
    pub(in crate::solver::sweep) const FINISHED: Self =
        Self { set: 0, is_full: false, pattern: 0, ends: 2 };

    /// The next state, with or without an edge to the right, and the dark cells that this skips.
    #[inline(always)]
    pub(in crate::solver::sweep) fn after(
        self,
        pass: Pass,
        goes_right: bool,
    ) -> Option<(Self, u32)> {
        let Self { set, is_full, pattern, ends } = self;
        let mapped = |map: &[[u8; TOTAL]], column: u8| {
            let place = size(set & ((1 << column) - 1));
            Some(entries(&map[place], size(set))[usize::from(pattern)]).filter(|&to| to != CLOSED)
        };
        let square = match pass {
            Pass::Leave(square) => square,
            Pass::End { .. } if is_full || goes_right => return None,
            Pass::End { column, .. } => {
                let is_plug = set >> column & 1 == 1;
                let pattern =
                    mapped(if is_plug { &PATTERNS.ended } else { &PATTERNS.begun }, column)?;
                return Some((
                    Self { set: set ^ 1 << column, is_full: is_plug, pattern, ends: ends + 1 },
                    0,
                ));
            }
        };
        let (plugs, moved) = (set >> square.column & 3, set ^ 3 << square.column);
        let (set, is_next_full, pattern) = match plugs {
            _ if !goes_right => (set, false, pattern),
            _ if is_full || !square.right => return None,
            0b00 if ends == 2 && set == 0 => return None,
            0b00 => (moved, false, mapped(&PATTERNS.opened, square.column)?),
            0b01 => (moved, false, pattern),
            0b10 => (moved, true, pattern),
            _ if ends == 2 && moved == 0 => (0, true, 0),
            _ => (moved, true, mapped(&PATTERNS.joined, square.column)?),
        };
        let is_skipped = !goes_right && !is_full && plugs & 1 == 0;
        let is_stuck = set >> square.column & 1 == 1 && !square.down;
        let after = Self { set, is_full: is_next_full, pattern, ends };
        (!is_stuck && (!is_skipped || square.skip.is_allowed))
            .then_some((after, (is_skipped && square.skip.is_dark).into()))
    }
}
