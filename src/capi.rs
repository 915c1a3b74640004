//! The C boundary. cbindgen copies the comments of the public items into `include/tempter.h`.

#![allow(unsafe_code, reason = "the C boundary")]

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

use crate::{Case, Engine, Maze, MazeError};

/// A pointer is null.
pub const TEMPTER_ERROR_NULL: i32 = -1;
/// The start or the door is above 63.
pub const TEMPTER_ERROR_OFF_BOARD: i32 = -2;
/// The start or the door is not in `open`.
pub const TEMPTER_ERROR_ON_WALL: i32 = -3;
/// The start and the door are the same cell.
pub const TEMPTER_ERROR_SAME_CELL: i32 = -4;
/// The buffer is too short.
pub const TEMPTER_ERROR_SHORT_BUFFER: i32 = -5;
/// The text has a character that is not a cell.
pub const TEMPTER_ERROR_SYMBOL: i32 = -6;
/// The text has rows of different lengths, or more than 8 rows or columns.
pub const TEMPTER_ERROR_SHAPE: i32 = -7;
/// The text does not have exactly one `S` and one `D`.
pub const TEMPTER_ERROR_ENDS: i32 = -8;
/// A bug in the library.
pub const TEMPTER_ERROR_INTERNAL: i32 = -9;

/// A buffer of this size holds any path.
#[allow(dead_code, reason = "for the header")]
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

/// Is there a path of exactly `steps` steps from `start` to `door`?
///
/// Returns 1, 0 or an error.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_has_path(open: u64, start: u8, door: u8, steps: u32) -> i32 {
    guard(|| Ok(maze(open, start, door)?.has_path(steps).into()))
}

/// Sets `answers[i]` to what `tempter_has_path` returns for `cases[i]`, but faster.
///
/// Returns 0, or the first error. The valid cases are answered even then.
///
/// # Safety
///
/// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_has_paths(
    cases: *const TempterCase,
    count: usize,
    answers: *mut i8,
) -> i32 {
    guard(|| {
        if count == 0 {
            return Ok(0);
        }
        not_null(cases).and(not_null(answers))?;
        // SAFETY: the caller vouches for both arrays, and the second is initialised here.
        let (cases, answers) = unsafe {
            answers.write_bytes(0, count);
            (slice::from_raw_parts(cases, count), slice::from_raw_parts_mut(answers, count))
        };
        for (cases, answers) in cases.chunks(SHARE).zip(answers.chunks_mut(SHARE)) {
            answer_share(cases, answers)?;
        }
        Ok(answers.iter().find(|&&answer| answer < 0).map_or(0, |&error| error.into()))
    })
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
    guard(|| {
        not_null(moves)?;
        let path = maze(open, start, door)?.find_path(steps);
        let letters = path.as_ref().map_or(&[][..], |path| path.as_bytes());
        if letters.len() >= capacity {
            return Err(TEMPTER_ERROR_SHORT_BUFFER);
        }
        // SAFETY: the caller vouches for `capacity` bytes, which is more than the letters.
        unsafe {
            moves.copy_from_nonoverlapping(letters.as_ptr().cast(), letters.len());
            moves.add(letters.len()).write(0);
        }
        Ok(path.is_some().into())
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

/// Fills `*out` from `steps` and a maze drawn in `length` bytes of text: rows of `.`, `X`, `S` and
/// `D`, set apart by white space or `/`.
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
    guard(|| {
        not_null(text).and(not_null(out))?;
        // SAFETY: the caller vouches for `length` bytes.
        let text = String::from_utf8_lossy(unsafe { slice::from_raw_parts(text.cast(), length) });
        let maze = text.parse::<Maze>().map_err(|error| {
            // SAFETY: the caller vouches for the pointer, and may leave it null.
            let _ =
                unsafe { store(fault, TempterPosition { line: error.line, column: error.column }) };
            code(error.cause)
        })?;
        let (open, start, door) = (maze.open().bits(), maze.start().index(), maze.door().index());
        // SAFETY: the caller vouches for the pointer.
        unsafe { store(out, TempterCase { open, start, door, steps }) }
    })
}

/// Describes any returned value. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_error_text(code: i32) -> *const c_char {
    let text = match code {
        0.. => c"no error",
        TEMPTER_ERROR_NULL => c"a pointer is null",
        TEMPTER_ERROR_OFF_BOARD => c"the start and the door must be cells from 0 to 63",
        TEMPTER_ERROR_ON_WALL => c"the start and the door must be open cells",
        TEMPTER_ERROR_SAME_CELL => c"the start and the door must be different cells",
        TEMPTER_ERROR_SHORT_BUFFER => c"the buffer is too short; 64 bytes hold any path",
        TEMPTER_ERROR_SYMBOL => c"a cell must be one of . X S D",
        TEMPTER_ERROR_SHAPE => c"a maze has up to 8 rows of one length, up to 8",
        TEMPTER_ERROR_ENDS => c"a maze needs exactly one S and one D",
        TEMPTER_ERROR_INTERNAL => c"a bug in the library",
        _ => c"unknown error code",
    };
    text.as_ptr()
}

/// The version of the library, as MAJOR.MINOR.PATCH. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_version() -> *const c_char {
    let version = CStr::from_bytes_until_nul(concat!(env!("CARGO_PKG_VERSION"), "\0").as_bytes());
    version.unwrap_or_default().as_ptr()
}

/// So many cases are checked onto the stack at a time: enough that few lanes are idle.
const SHARE: usize = 768;

/// Sets each answer, which is 0 so far, to 1 or to the error of its case.
fn answer_share(cases: &[TempterCase], answers: &mut [i8]) -> Result<(), i32> {
    // This has no path, and stands in for a faulty case.
    let mut checked = [Case { maze: maze(0b11, 0, 1)?, steps: 0 }; SHARE];
    for ((checked, case), answer) in checked.iter_mut().zip(cases).zip(&mut *answers) {
        match maze(case.open, case.start, case.door) {
            Ok(maze) => *checked = Case { maze, steps: case.steps },
            Err(error) => *answer = error as i8,
        }
    }
    let mut found = [false; SHARE];
    Engine::new().has_paths(&checked[..cases.len()], &mut found);
    answers.iter_mut().zip(found).for_each(|(answer, yes)| *answer += i8::from(yes));
    Ok(())
}

#[inline]
fn maze(open: u64, start: u8, door: u8) -> Result<Maze, i32> {
    if start | door >= 64 {
        return Err(TEMPTER_ERROR_OFF_BOARD);
    }
    Maze::from_masks(open, 1 << start, 1 << door).map_err(code)
}

fn code(error: MazeError) -> i32 {
    match error {
        MazeError::NotOneStart | MazeError::NotOneDoor => TEMPTER_ERROR_ENDS,
        MazeError::StartIsDoor => TEMPTER_ERROR_SAME_CELL,
        MazeError::EndOnWall => TEMPTER_ERROR_ON_WALL,
        MazeError::TooLarge | MazeError::UnevenRows => TEMPTER_ERROR_SHAPE,
        MazeError::OffBoard => TEMPTER_ERROR_OFF_BOARD,
        MazeError::NoHeader | MazeError::WrongSize => TEMPTER_ERROR_INTERNAL,
        MazeError::UnknownSymbol(_) => TEMPTER_ERROR_SYMBOL,
    }
}

/// Turns a result, or a panic, into a return value.
fn guard(call: impl FnOnce() -> Result<i32, i32>) -> i32 {
    let (Ok(value) | Err(value)) =
        catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(TEMPTER_ERROR_INTERNAL));
    value
}

fn not_null<T>(pointer: *const T) -> Result<(), i32> {
    if pointer.is_null() { Err(TEMPTER_ERROR_NULL) } else { Ok(()) }
}

/// # Safety
///
/// `out` is null or may be written.
unsafe fn store<T>(out: *mut T, value: T) -> Result<i32, i32> {
    not_null(out)?;
    // SAFETY: it is not null, so the caller vouches for it.
    unsafe { out.write(value) };
    Ok(0)
}
