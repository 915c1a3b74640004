//! Vectors of 64-bit words, and the choice of instructions. Nothing here knows what a maze is.
//!
//! A *lane* is one word of a vector. Work on a batch puts one case in each lane, so that one
//! instruction serves several cases. A *back end* supplies the operations for one kind of CPU, and no
//! logic; the rules are written once above them. `std::simd` would do the same, but is not stable, and
//! leaving it to the compiler does not vectorise loops whose lanes end at different times.
//!
//! Code gets a back end's instructions only if it is inlined into a task that `dispatch.rs` runs, so whatever is
//! generic over these traits is `#[inline(always)]`. The largest functions are so only if `optimised`:
//! see `build.rs`.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", compiles_avx512))]
pub(crate) mod avx512;
mod backend;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod baseline;
#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
mod baseline {
    pub(super) type Baseline = crate::board::Bitboard;
}
mod bytes;
mod dispatch;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod pair;
pub(crate) mod portable;
mod register;
mod task;
#[cfg(test)]
mod tests;
mod transpose;
mod words;

pub(crate) use backend::Kind;
use backend::kinds;
pub use backend::{Backend, BackendError, Shortcut};
pub(crate) use bytes::Bytes;
pub(crate) use dispatch::{back_ends, dispatch, run, run_narrow, run_plain};
pub(crate) use register::{MAX_BITS, Register};
#[cfg(feature = "text")]
pub(crate) use task::rows;
pub(crate) use task::{Instructions, Task, plain};
pub(crate) use transpose::{transpose, transpose_back};
pub(crate) use words::{Lanes, MAX_WIDTH, Mask, Words};
