//! The questions about an array of cases.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::slice;

use super::boundary::{TEMPTER_PATH_CAPACITY, TempterCase, array, guard, letters, maze, not_null};
use crate::{Case, Engine, Lengths};

/// A path as a string, which is empty if there is none.
#[repr(C)]
pub struct TempterPath {
    pub moves: [c_char; TEMPTER_PATH_CAPACITY],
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
    let result = |answer: Result<bool, i32>| answer.map_or_else(|error| error as i8, i8::from);
    // SAFETY: the caller vouches for both arrays.
    guard(|| unsafe { each::<768, _, _>(cases, count, answers, Engine::has_paths, result) })
}

/// Sets `paths[i]` to a path of `cases[i]`.
///
/// Returns 0, or the first error. The valid cases are answered even then, and the others have no path.
///
/// # Safety
///
/// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_find_paths(
    cases: *const TempterCase,
    count: usize,
    paths: *mut TempterPath,
) -> i32 {
    let result = |path: Result<_, _>| TempterPath { moves: letters(path.unwrap_or(None)) };
    // SAFETY: the caller vouches for both arrays.
    guard(|| unsafe { each::<256, _, _>(cases, count, paths, Engine::find_paths, result) })
}

/// Sets `lengths[i]` as `tempter_lengths` does for `cases[i]`, whose `steps` is not read.
///
/// Returns 0, or the first error. The valid cases are answered even then, and the others get 0.
///
/// # Safety
///
/// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_lengths_each(
    cases: *const TempterCase,
    count: usize,
    lengths: *mut u64,
) -> i32 {
    let ask = |engine: &Engine, cases: &[Case], lengths: &mut [Lengths]| {
        engine.lengths_each(&Vec::from_iter(cases.iter().map(|case| case.maze)), lengths)
    };
    // SAFETY: the caller vouches for both arrays.
    guard(|| unsafe {
        each::<256, _, _>(cases, count, lengths, ask, |found| found.map_or(0, Lengths::bits))
    })
}

/// Sets `counts[i]` to the number of paths of `cases[i]`.
///
/// Returns 0, or the first error. The valid cases are answered even then, and the others get 0.
///
/// # Safety
///
/// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tempter_count_paths_each(
    cases: *const TempterCase,
    count: usize,
    counts: *mut u64,
) -> i32 {
    // SAFETY: the caller vouches for both arrays.
    guard(|| unsafe {
        each::<256, _, _>(cases, count, counts, Engine::count_paths_each, |found| {
            found.unwrap_or(0)
        })
    })
}

/// Checks a `SHARE` of the cases onto the stack at a time, enough that few lanes are idle, and `ask`s
/// about them. Each answer, or error, becomes a `result`.
///
/// # Safety
///
/// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
unsafe fn each<const SHARE: usize, A: Copy + Default, R>(
    cases: *const TempterCase,
    count: usize,
    results: *mut R,
    ask: impl Fn(&Engine, &[Case], &mut [A]) -> usize,
    result: impl Fn(Result<A, i32>) -> R,
) -> Result<i32, i32> {
    if count == 0 {
        return Ok(0);
    }
    not_null(results)?;
    // SAFETY: the caller vouches for both arrays, and the second need not be initialised.
    let (cases, results) = unsafe {
        (array(cases, count)?, slice::from_raw_parts_mut(results.cast::<MaybeUninit<R>>(), count))
    };
    let check = |case: &TempterCase| {
        maze(case.open, case.start, case.door).map(|maze| Case { maze, steps: case.steps })
    };
    // The place of a faulty case keeps the last valid one.
    let mut checked = [Case { maze: maze(0b11, 0, 1)?, steps: 0 }; SHARE];
    let (mut answers, mut first_error) = ([A::default(); SHARE], None);
    for (cases, results) in cases.chunks(SHARE).zip(results.chunks_mut(SHARE)) {
        let mut error = None;
        for (checked, case) in checked.iter_mut().zip(cases) {
            match check(case) {
                Ok(case) => *checked = case,
                Err(code) => error = error.or(Some(code)),
            }
        }
        ask(&Engine::new(), &checked[..cases.len()], &mut answers);
        for ((slot, &answer), case) in results.iter_mut().zip(&answers).zip(cases) {
            slot.write(result(if error.is_none() {
                Ok(answer)
            } else {
                check(case).map(|_| answer)
            }));
        }
        first_error = first_error.or(error);
    }
    first_error.map_or(Ok(0), Err)
}
