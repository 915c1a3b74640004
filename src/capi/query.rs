//! Paths under constraints.

use std::ffi::{c_char, c_void};

use super::boundary::{
    TempterCase, TempterFault, TempterVisitor, array, check, guard, list, maze, not_null, store,
    store_path,
};
use super::codes::{self, TEMPTER_ERROR_GAVE_UP, TEMPTER_ERROR_OFF_BOARD};
use crate::{Bitboard, Cell, GaveUp, Move, Query};

/// The path is on `cell` after `step` steps.
#[repr(C)]
pub struct TempterFixedStep {
    pub step: u32,
    pub cell: u8,
}

/// A case with constraints. Set it all to zero first: a field that is zero asks for nothing.
#[repr(C)]
pub struct TempterQuery {
    pub base: TempterCase,
    /// The path visits the cells of this mask, in any order.
    pub through: u64,
    /// The path does not step between a cell of this mask and the one to its right.
    pub thin_right: u64,
    /// The path does not step between a cell of this mask and the one below it.
    pub thin_below: u64,
    /// The path visits these `in_order_count` cells, in this order.
    pub in_order: *const u8,
    pub in_order_count: usize,
    /// The path keeps to these `at_count` steps.
    pub at: *const TempterFixedStep,
    pub at_count: usize,
    /// The nodes after which `in_order` and `at` give `TEMPTER_ERROR_GAVE_UP`; 0 for a few seconds' worth.
    pub work_limit: u64,
    /// If this is not 0, the path may end anywhere, and the door is an ordinary cell.
    pub any_door: u8,
}

/// As `tempter_find_path`.
///
/// # Safety
///
/// `query` is null or valid, with its arrays; `moves` is null or points to `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_query_find(
    query: *const TempterQuery,
    moves: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe { store_path(read(query)?.find().map_err(gave_up)?, moves, capacity) })
}

/// Sets `*count` to the number of paths, or to `most` if there are more.
///
/// Returns 0 or an error.
///
/// # Safety
///
/// `query` is null or valid, with its arrays; `count` is null or may be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_query_count(
    query: *const TempterQuery,
    most: u64,
    count: *mut u64,
) -> i32 {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe { store(count, read(query)?.count_up_to(most).map_err(gave_up)?) })
}

/// As `tempter_check_path`.
///
/// # Safety
///
/// `query` is null or valid, with its arrays; `moves` is null or a string; `fault` is null or may be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_query_check(
    query: *const TempterQuery,
    moves: *const c_char,
    fault: *mut TempterFault,
) -> i32 {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        read(query).and_then(|query| check(moves, fault, |moves| query.check(moves)))
    })
}

/// As `tempter_list_paths`.
///
/// # Safety
///
/// `query` is null or valid, with its arrays; `visit` is null or may be called with `context`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_query_list(
    query: *const TempterQuery,
    visit: TempterVisitor,
    context: *mut c_void,
) -> i32 {
    // SAFETY: the caller vouches for the query and the function.
    guard(|| unsafe {
        list(read(query)?.paths().map(|path| path.map_err(gave_up)), visit, context)
    })
}

fn gave_up(_: GaveUp) -> i32 {
    TEMPTER_ERROR_GAVE_UP
}

/// # Safety
///
/// `query` is null or valid, with its arrays.
unsafe fn read(query: *const TempterQuery) -> Result<Query, i32> {
    not_null(query)?;
    // SAFETY: it is not null, so the caller vouches for it and for its arrays.
    let (given, in_order, at) = unsafe {
        let given = &*query;
        (given, array(given.in_order, given.in_order_count)?, array(given.at, given.at_count)?)
    };
    let TempterCase { open, start, door, steps } = given.base;
    let whole_board = maze(open, start, door)?.with_size(8, 8).map_err(codes::of_maze)?;
    constrained(whole_board.query(steps), given, in_order, at).ok_or(TEMPTER_ERROR_OFF_BOARD)
}

fn constrained(
    mut query: Query,
    given: &TempterQuery,
    in_order: &[u8],
    at: &[TempterFixedStep],
) -> Option<Query> {
    query = query.through(Bitboard::from_bits(given.through)).ok()?;
    for (mask, side) in [(given.thin_right, Move::Right), (given.thin_below, Move::Down)] {
        for cell in Bitboard::from_bits(mask) {
            query = query.thin_wall(cell, side.apply(cell)?).ok()?;
        }
    }
    for &index in in_order {
        query = query.in_order([Cell::from_index(index)?]).ok()?;
    }
    for fixed in at {
        query = query.at(fixed.step, Cell::from_index(fixed.cell)?).ok()?;
    }
    if given.work_limit != 0 {
        query = query.work_limit(given.work_limit);
    }
    Some(if given.any_door == 0 { query } else { query.any_door() })
}
