//! One file a command. Each parses its arguments, calls the library and prints.

pub mod check;
pub mod count;
pub mod explain;
pub mod generate;
pub mod lengths;
pub mod paths;
pub mod puzzle;
pub mod selftest;
pub mod solve;
pub mod stress;
pub mod validate;
