//! What the benchmarks share. Every iteration checks its answers. `docs/performance.md` says how to use them.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod ablation;
#[path = "../../tests/support/corpus.rs"]
pub mod corpus;
pub mod peers;
mod run;
pub mod set;

pub use run::run;
