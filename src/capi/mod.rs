//! The C boundary. cbindgen copies the comments of the public items into `include/tempter.h`.

#![allow(unsafe_code, reason = "the C boundary")]

mod codes;

mod boundary;

mod single;

mod batch;

mod query;

mod wide;
