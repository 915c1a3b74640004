//! The C boundary. cbindgen copies the comments of the public items into `include/tempter.h`.
//!
//! A maze crosses it as plain numbers, and results go into the caller's memory. Handles to Rust values would spare
//! the check of each case, but would give C something to free, and could not be laid out in an array.

#![allow(unsafe_code, reason = "the C boundary")]

mod codes;

mod boundary;

mod single;

mod batch;

mod query;

mod wide;
