//! What crosses the boundary, and its checks.

use std::ffi::{CStr, c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;
use std::str::FromStr;

use super::codes::{
    self, TEMPTER_ERROR_INTERNAL, TEMPTER_ERROR_NULL, TEMPTER_ERROR_OFF_BOARD,
    TEMPTER_ERROR_SHORT_BUFFER, TEMPTER_FAULT_LETTER,
};
use crate::board::{Bitboard, Cell, CellSet, Coordinates};
use crate::{Maze, Move, ParseMazeError, Path, PathError};

/// A buffer of this size holds any path.
pub const TEMPTER_PATH_CAPACITY: usize = 64;

/// One question. The fields are the arguments of `tempter_has_path`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TempterCase {
    pub open: u64,
    pub start: u8,
    pub door: u8,
    pub steps: u32,
}

/// A place in some text. Both numbers count from 1.
#[repr(C)]
pub struct TempterPosition {
    pub line: usize,
    pub column: usize,
}

/// Where and how some moves break the rules.
#[repr(C)]
pub struct TempterFault {
    /// From 1; or 0 if there are no moves.
    pub step: u32,
    /// One of the `TEMPTER_FAULT_` values.
    pub kind: i32,
}

/// Is given each path, in a string that lasts until it returns. It returns 0 for the next path, or
/// anything else to stop. It must not throw or jump out.
pub type TempterVisitor =
    Option<unsafe extern "C" fn(moves: *const c_char, context: *mut c_void) -> i32>;

#[inline(always)]
pub(super) fn maze(open: u64, start: u8, door: u8) -> Result<Maze, i32> {
    if start | door >= 64 {
        return Err(TEMPTER_ERROR_OFF_BOARD);
    }
    // The full checks take as long as an easy case does, so they only name the fault.
    if start == door || (open >> start) & (open >> door) & 1 == 0 {
        return Err(fault(open, start, door));
    }
    let open = Bitboard(open);
    Ok(Maze::trusted(open.extent().into(), open, [start, door].map(Cell::nth)))
}

#[cold]
fn fault(open: u64, start: u8, door: u8) -> i32 {
    codes::of_maze(Maze::from_masks(open, 1 << start, 1 << door).expect_err("an end is misplaced"))
}

/// Turns a result, or a panic, into a return value.
pub(super) fn guard(call: impl FnOnce() -> Result<i32, i32>) -> i32 {
    let (Ok(value) | Err(value)) =
        catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(TEMPTER_ERROR_INTERNAL));
    value
}

pub(super) fn not_null<T>(pointer: *const T) -> Result<(), i32> {
    if pointer.is_null() { Err(TEMPTER_ERROR_NULL) } else { Ok(()) }
}

/// # Safety
///
/// `out` is null or may be written.
pub(super) unsafe fn store<T>(out: *mut T, value: T) -> Result<i32, i32> {
    not_null(out)?;
    // SAFETY: it is not null, so the caller vouches for it.
    unsafe { out.write(value) };
    Ok(0)
}

/// # Safety
///
/// `first` is null or points to `count` elements, which nothing changes meanwhile.
pub(super) unsafe fn array<'a, T>(first: *const T, count: usize) -> Result<&'a [T], i32> {
    if count == 0 {
        return Ok(&[]);
    }
    not_null(first)?;
    // SAFETY: it is not null, so the caller vouches for it.
    Ok(unsafe { slice::from_raw_parts(first, count) })
}

/// The string of a path, which is empty for none.
pub(super) fn letters(path: Option<Path>) -> [c_char; TEMPTER_PATH_CAPACITY] {
    let (mut string, letters) =
        ([0; TEMPTER_PATH_CAPACITY], path.as_ref().map_or(&[][..], Path::as_bytes));
    string.iter_mut().zip(letters).for_each(|(slot, &letter)| *slot = letter as c_char);
    string
}

/// Returns whether there is a path.
///
/// # Safety
///
/// `moves` is null or points to `capacity` bytes.
pub(super) unsafe fn store_path(
    path: Option<Path>,
    moves: *mut c_char,
    capacity: usize,
) -> Result<i32, i32> {
    // SAFETY: the caller vouches for the buffer.
    unsafe { store_text(path.as_ref().map_or(&[], Path::as_bytes), moves, capacity) }?;
    Ok(path.is_some().into())
}

/// Writes `text` as a string.
///
/// # Safety
///
/// `out` is null or points to `capacity` bytes.
pub(super) unsafe fn store_text(
    text: &[u8],
    out: *mut c_char,
    capacity: usize,
) -> Result<i32, i32> {
    not_null(out)?;
    if text.len() >= capacity {
        return Err(TEMPTER_ERROR_SHORT_BUFFER);
    }
    // SAFETY: the caller vouches for `capacity` bytes, which are more than the text has.
    unsafe {
        out.copy_from_nonoverlapping(text.as_ptr().cast(), text.len());
        store(out.add(text.len()), 0)
    }
}

/// # Safety
///
/// `text` is null or points to `length` bytes; `fault` is null or may be written.
pub(super) unsafe fn parse<M: FromStr<Err = ParseMazeError>>(
    text: *const c_char,
    length: usize,
    fault: *mut TempterPosition,
) -> Result<M, i32> {
    not_null(text)?;
    // SAFETY: the caller vouches for `length` bytes.
    String::from_utf8_lossy(unsafe { array(text.cast(), length) }?).parse().map_err(
        |error: ParseMazeError| {
            // SAFETY: the caller vouches for the pointer, and may leave it null.
            let _ =
                unsafe { store(fault, TempterPosition { line: error.line, column: error.column }) };
            codes::of_maze(error.cause)
        },
    )
}

/// Returns whether `moves` pass the `check`.
///
/// # Safety
///
/// `moves` is null or a string; `fault` is null or may be written.
pub(super) unsafe fn check(
    moves: *const c_char,
    fault: *mut TempterFault,
    check: impl FnOnce(Vec<Move>) -> Result<(), PathError>,
) -> Result<i32, i32> {
    not_null(moves)?;
    // SAFETY: it is not null, so the caller vouches for it.
    let letters = unsafe { CStr::from_ptr(moves) }.to_bytes();
    let parse = |(step, &letter): (u32, &u8)| {
        Move::from_letter(letter.into()).ok_or((step, TEMPTER_FAULT_LETTER))
    };
    // No path is longer than its string, so the first fault is within it.
    let moves =
        (1..=TEMPTER_PATH_CAPACITY as u32).zip(letters).map(parse).collect::<Result<_, _>>();
    let checked = moves
        .and_then(|moves| check(moves).map_err(|error| (error.step, codes::of_path(error.fault))));
    if let Err((step, kind)) = checked {
        // SAFETY: the caller vouches for the pointer, and may leave it null.
        let _ = unsafe { store(fault, TempterFault { step, kind }) };
    }
    Ok(checked.is_ok().into())
}

/// Returns whether `visit` stopped it.
///
/// # Safety
///
/// `visit` is null or may be called with `context`.
pub(super) unsafe fn list(
    paths: impl Iterator<Item = Result<Path, i32>>,
    visit: TempterVisitor,
    context: *mut c_void,
) -> Result<i32, i32> {
    let visit = visit.ok_or(TEMPTER_ERROR_NULL)?;
    for path in paths {
        // SAFETY: the caller vouches for the function, and the string outlives the call.
        if unsafe { visit(letters(Some(path?)).as_ptr(), context) } != 0 {
            return Ok(1);
        }
    }
    Ok(0)
}
