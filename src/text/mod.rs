//! Reads judge input, as people really paste and save it. Needs the `text` feature.
//!
//! `docs/commands.md` lists what is accepted. To write a case, display it: see [`Case`](crate::Case).
//!
//! Clean cases take a fast path that compares whole rows at once and gives up at anything unusual. The rest goes to
//! a tolerant reader, one character at a time, which alone reports errors. One reader for both would be either slow
//! or strict.

mod between;
mod cursor;
mod error;
mod fast;
mod grammar;
mod header;
mod markup;
mod printable;
mod reader;
mod remains;
mod row;
mod source;
#[doc(hidden)]
pub mod stretch;
mod strict;
mod utf8;
mod wide;
mod words;

pub use error::{Position, ReadError, SyntaxError};
#[doc(hidden)]
pub use printable::printable;
pub use reader::Reader;
pub use strict::{validate, validate_within};
pub use wide::WideReader;
