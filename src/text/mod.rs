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
mod passing;
mod printable;
mod reader;
mod row;
mod skipped;
mod source;
mod strict;
mod title;
mod words;

pub use error::{Position, ReadError, SyntaxError};
pub use printable::printable;
pub use reader::Reader;
pub use skipped::Skipped;
pub use strict::validate;
