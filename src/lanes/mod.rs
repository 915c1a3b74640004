//! The operations that the rules are written in, for one board or for a vector of boards.
//!
//! A back end supplies word operations and no logic. Everything generic over them is
//! `#[inline(always)]`, so that it is compiled inside the back end's `#[target_feature]`. The largest
//! functions are so only if `optimised`: see `build.rs`.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", compiles_avx512))]
mod avx512;
mod backend;
mod bytes;
mod geometry;
mod number;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod pair;
mod portable;
mod task;
#[cfg(test)]
mod tests;
mod words;

pub use backend::{Backend, BackendError};
pub(crate) use bytes::Bytes;
pub(crate) use geometry::Boards;
pub(crate) use number::Number;
pub(crate) use task::{Instructions, Task};
pub(crate) use words::{MAX_WIDTH, Mask, Words};
