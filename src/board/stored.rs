//! serde stores a maze, a case, a path and a move as their text, a cell as its row and column,
//! and lengths as a list. Reading checks them as parsing does.

use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Deserialize, Deserializer};
use serde::{Serialize, Serializer};

use super::bitboard::Bitboard;
use super::case::Case;
use super::cell::{Cell, Coordinates};

use super::lengths::Lengths;
use super::maze::Maze;
use super::path::Path;
use super::set::CellSet;
use super::step::Move;

pub(crate) struct Text<T>(pub(crate) &'static str, pub(crate) PhantomData<T>);

impl<T: FromStr<Err: Display>> de::Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the text of {}", self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! stored_as_text {
    ($($type:ty: $name:literal),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                from.deserialize_str($crate::board::Text($name, core::marker::PhantomData))
            }
        }
    )*};
}

pub(crate) use stored_as_text;

/// Reads a list of lengths, each into its bit.
struct LengthBits<S>(S);

impl<'de, S: CellSet> de::Visitor<'de> for LengthBits<S> {
    type Value = S;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of lengths")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut lengths: A) -> Result<S, A::Error> {
        while let Some(steps) = lengths.next_element::<u8>()? {
            let bit = S::Cell::at(steps / S::SIDE, steps % S::SIDE).filter(|_| steps > 0);
            let no_path = || de::Error::custom(format_args!("no path has {steps} steps"));
            self.0 |= bit.ok_or_else(no_path)?.into();
        }
        Ok(self.0)
    }
}

/// The types of one size of board.
macro_rules! stored {
    ($set:ty, $cell:ty, $maze:ty, $case:ty, $path:ty, $lengths:path, $bits:expr) => {
        stored_as_text!($maze: "a maze", $case: "a case", $path: "a path");

        impl Serialize for $cell {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                (self.row(), self.column()).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $cell {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let ((row, column), last) = (Deserialize::deserialize(from)?, Self::SIDE - 1);
                let beyond = || de::Error::custom(format_args!("a row or a column is above {last}"));
                Self::new(row, column).ok_or_else(beyond)
            }
        }

        impl Serialize for $lengths {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.into_iter().map(|steps| steps as u8))
            }
        }

        impl<'de> Deserialize<'de> for $lengths {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                from.deserialize_seq(LengthBits(<$set>::EMPTY)).map($bits).map($lengths)
            }
        }
    };
}

stored_as_text!(Move: "a move");
stored!(Bitboard, Cell, Maze, Case, Path, Lengths, Bitboard::bits);
#[cfg(feature = "wide")]
const _: () = {
    use super::{WideBitboard, WideCase, WideCell, WideLengths, WideMaze, WidePath};
    stored!(WideBitboard, WideCell, WideMaze, WideCase, WidePath, WideLengths, |bits| bits);
};
