//! One file a command. Each parses its arguments, calls the library and prints.

pub mod count;
pub mod lengths;
pub mod paths;
pub mod solve;
