//! Random cases that can be made again. Needs the `generate` feature.
//!
//! A case depends only on the seed, the options and its index. It is the same on every machine and in
//! every later release, so a seed is safe to store.
//!
//! Each case has random numbers of its own. One stream for all would be simpler, but threads could not share the
//! work, and a failing case could not be made again without all those before it.

pub(crate) mod dice;
mod draw;
mod edge;
mod error;
mod family;
mod generator;
mod hard;
mod truth;

pub use error::GenerateError;
pub use family::Family;
pub use generator::Generator;
