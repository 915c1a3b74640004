//! The questions about one maze.

use std::ffi::{c_char, c_void};

use super::boundary::{
    TempterCase, TempterFault, TempterPosition, TempterVisitor, check, guard, list, maze, not_null,
    parse, store, store_path,
};
use crate::Maze;

/// Is there a path of exactly `steps` steps from `start` to `door`?
///
/// Returns 1, 0 or an error.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_has_path(open: u64, start: u8, door: u8, steps: u32) -> i32 {
    guard(|| Ok(maze(open, start, door)?.has_path(steps).into()))
}

/// Writes a path into `moves` as a string of `U`, `D`, `L` and `R`, or the empty string if there is
/// none. A path needs `steps + 1` bytes.
///
/// Returns 1, 0 or an error.
///
/// # Safety
///
/// `moves` is null or points to `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_find_path(
    open: u64,
    start: u8,
    door: u8,
    steps: u32,
    moves: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the caller vouches for the buffer.
    guard(|| unsafe {
        not_null(moves)?;
        store_path(maze(open, start, door)?.find_path(steps), moves, capacity)
    })
}

/// Sets bit `k` of `*lengths` if some path has `k` steps, and clears the others.
///
/// Returns 0 or an error.
///
/// # Safety
///
/// `lengths` is null or may be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_lengths(open: u64, start: u8, door: u8, lengths: *mut u64) -> i32 {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { store(lengths, maze(open, start, door)?.lengths().bits()) })
}

/// Sets `*count` to the number of paths of `steps` steps. Borrows up to 0.6 MB from the heap.
///
/// Returns 0 or an error.
///
/// # Safety
///
/// `count` is null or may be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_count_paths(
    open: u64,
    start: u8,
    door: u8,
    steps: u32,
    count: *mut u64,
) -> i32 {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { store(count, maze(open, start, door)?.count_paths(steps)) })
}

/// Sets `counts[k]` to the number of paths of `k` steps, for each `k` below 64.
///
/// Returns 0 or an error.
///
/// # Safety
///
/// `counts` is null or points to 64 elements.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_count_by_length(
    open: u64,
    start: u8,
    door: u8,
    counts: *mut u64,
) -> i32 {
    guard(|| {
        let found = maze(open, start, door)?.count_by_length();
        let found: [u64; 64] = std::array::from_fn(|steps| found.get(steps as u32));
        // SAFETY: the caller vouches for 64 elements.
        unsafe { store(counts.cast(), found) }
    })
}

/// Is the string `moves` a path of `steps` steps? If not it sets `*fault`, unless `fault` is null.
///
/// Returns 1, 0 or an error.
///
/// # Safety
///
/// `moves` is null or a string; `fault` is null or may be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_check_path(
    open: u64,
    start: u8,
    door: u8,
    steps: u32,
    moves: *const c_char,
    fault: *mut TempterFault,
) -> i32 {
    guard(|| {
        let maze = maze(open, start, door)?;
        // SAFETY: the caller vouches for both pointers.
        unsafe { check(moves, fault, |moves| maze.check_path(moves, steps)) }
    })
}

/// Calls `visit` with each path of `steps` steps and with `context`, in the order U, D, L, R.
///
/// Returns 0 after the last path, 1 if `visit` stopped it, or an error.
///
/// # Safety
///
/// `visit` is null or may be called with `context`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_list_paths(
    open: u64,
    start: u8,
    door: u8,
    steps: u32,
    visit: TempterVisitor,
    context: *mut c_void,
) -> i32 {
    // SAFETY: the caller vouches for the function.
    guard(|| unsafe { list(maze(open, start, door)?.paths(steps).map(Ok), visit, context) })
}

/// Fills `*out` from `steps` and a maze drawn in `length` bytes of text: rows of `.`, `X`, `S` and
/// `D`, set apart by white space or `/`. A line whose cells all stand alone, as in `S . D`, is one row.
///
/// Returns 0 or an error. For faulty text it sets `*fault`, unless `fault` is null.
///
/// # Safety
///
/// `text` is null or points to `length` bytes; `out` and `fault` are null or may be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_parse(
    text: *const c_char,
    length: usize,
    steps: u32,
    out: *mut TempterCase,
    fault: *mut TempterPosition,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        not_null(out)?;
        let maze = parse::<Maze>(text, length, fault)?;
        let (open, start, door) = (maze.open().bits(), maze.start().index(), maze.door().index());
        store(out, TempterCase { open, start, door, steps })
    })
}
