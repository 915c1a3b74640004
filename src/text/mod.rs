//! Reads judge input, as people really paste and save it. Needs the `text` feature.
//!
//! `docs/commands.md` lists what is accepted. To write a case, display it: see [`Case`](crate::Case).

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
mod strict;
mod wide;
mod words;

pub use crate::board::Counted;
pub use error::{Position, ReadError, SyntaxError};
pub use printable::printable;
pub use reader::Reader;
pub use strict::{validate, validate_within};
pub use wide::WideReader;
