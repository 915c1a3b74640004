//! The first stage of a large batch, with one maze in each bit.
//!
//! A *plane* is one register that holds one fact about one cell, such as "it is open", for as many mazes
//! as the register has bits: 128 to 512. A cell's neighbour is then just another register. There is no
//! shift and no edge mask, no work on cells beyond the board, and a change that is made in place runs on
//! along its row. A rule costs a tenth of what it does with one maze in each lane.
//!
//! The price is that every maze does the same work, so loops have a fixed length and nothing can
//! branch. This stage therefore repeats only the commonest arguments of `rules/`, and
//! leaves undecided whatever it has not finished. `tests.rs` holds it to those rules.

mod board;
mod count;
mod passes;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use stage::{Aim, Mazes};
