//! The answer, the path and the count on boards of up to 16×16.

use std::ffi::c_char;

use super::boundary::{TempterPosition, guard, not_null, parse, store, store_text};
use super::codes::{self, TEMPTER_ERROR_GAVE_UP};
use crate::{WideBitboard, WideCell, WideEngine, WideMaze, WidePath};

/// A buffer of this size holds any path of a wide board, or the digits of any count.
#[allow(dead_code, reason = "for the header")]
pub const TEMPTER_WIDE_CAPACITY: usize = 256;

/// One question about a board of up to 16×16. Here cell (row, column) is number row * 16 + column.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TempterWideCase {
    /// Bit `c` of `open[r]` is set if that cell is not a wall.
    pub open: [u16; 16],
    pub start: u8,
    pub door: u8,
    pub steps: u32,
    /// The nodes after which a call gives up; or 0 for about ten seconds' worth.
    pub work_limit: u64,
    /// The bytes of heap that a call may take; or 0 for 512 MB.
    pub memory_limit: u64,
}

/// # Safety
///
/// `question` is null or points to a case.
unsafe fn ask<T>(
    question: *const TempterWideCase,
    answer: fn(&WideEngine, &WideMaze, u32) -> Result<T, crate::GaveUp>,
) -> Result<T, i32> {
    not_null(question)?;
    // SAFETY: it is not null, so the caller vouches for it.
    let TempterWideCase { open, start, door, steps, work_limit, memory_limit } =
        unsafe { *question };
    let [start, door] =
        [start, door].map(|end| WideCell::new(end / 16, end % 16).expect("a byte is a cell"));
    let maze = WideMaze::new(WideBitboard::from_rows(open), start, door).map_err(codes::of_maze)?;
    let engine = WideEngine::new()
        .work_limit(if work_limit == 0 { WideEngine::WORK_LIMIT } else { work_limit })
        .memory_limit(if memory_limit == 0 { WideEngine::MEMORY_LIMIT } else { memory_limit });
    answer(&engine, &maze, steps).map_err(|_| TEMPTER_ERROR_GAVE_UP)
}

/// Is there a path of exactly `steps` steps?
///
/// Returns 1, 0 or an error. `TEMPTER_ERROR_GAVE_UP` means neither yes nor no.
///
/// # Safety
///
/// `question` is null or points to a case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_wide_has_path(question: *const TempterWideCase) -> i32 {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { ask(question, WideEngine::has_path) }.map(i32::from))
}

/// Writes a path into `moves`, as `tempter_find_path` does.
///
/// Returns 1, 0 or an error.
///
/// # Safety
///
/// `question` is null or points to a case; `moves` is null or points to `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_wide_find_path(
    question: *const TempterWideCase,
    moves: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        not_null(moves)?;
        let path = ask(question, WideEngine::find_path)?;
        store_text(path.as_ref().map_or(&[], WidePath::as_bytes), moves, capacity)?;
        Ok(path.is_some().into())
    })
}

/// Writes the number of paths into `digits`, as a decimal string: it may not fit any integer type.
///
/// Returns 0 or an error.
///
/// # Safety
///
/// `question` is null or points to a case; `digits` is null or points to `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_wide_count_paths(
    question: *const TempterWideCase,
    digits: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        not_null(digits)?;
        store_text(ask(question, WideEngine::count_paths)?.to_string().as_bytes(), digits, capacity)
    })
}

/// As `tempter_parse`, for up to 16 rows and columns. It sets both limits to 0.
///
/// # Safety
///
/// `text` is null or points to `length` bytes; `out` and `fault` are null or may be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_wide_parse(
    text: *const c_char,
    length: usize,
    steps: u32,
    out: *mut TempterWideCase,
    fault: *mut TempterPosition,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        not_null(out)?;
        let maze = parse::<WideMaze>(text, length, fault)?;
        let (open, start, door) = (maze.open().rows(), maze.start().index(), maze.door().index());
        store(out, TempterWideCase { open, start, door, steps, work_limit: 0, memory_limit: 0 })
    })
}
