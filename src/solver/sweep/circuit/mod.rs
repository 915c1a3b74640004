//! The sweep of a board of up to 6×6, for hundreds of mazes at once.
//!
//! The transitions of the sweep are the same for every maze. Only which of them a cell allows differs, and that
//! is a mask. So the whole sweep is one fixed circuit with no branch, and its worst case is its mean.
//!
//! A state is one register, of which each maze has a few bits in a row. Its bit `k` says that the state can be
//! reached with `k` cells of the scarcer colour skipped. So the finished state has the longest lengths that the colours
//! allow, and a maze costs as many bits as it has lengths in doubt: most often one or two.
//!
//! `wiring.rs` makes the circuit from the specification of the sweep, `gates.rs` runs it, and `queue.rs` gives the mazes
//! their bits.

mod gates;
mod queue;
#[cfg(test)]
mod tests;
mod wiring;

pub(crate) use queue::Circuit;
