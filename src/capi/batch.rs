//! The questions about an array of cases.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::slice;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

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
    guard(|| {
        // SAFETY: the caller vouches for both arrays.
        let (cases, slots) = unsafe { arrays(cases, count, answers)? };
        // SAFETY: a `bool` and an `i8` have one layout, and these are filled first.
        let answers = unsafe {
            slots.fill(MaybeUninit::new(0));
            slice::from_raw_parts_mut(slots.as_mut_ptr().cast::<bool>(), slots.len())
        };
        // Most cases are answered in less time than it takes to store one, so each is checked on its way in.
        let (has_fault, stand_in) =
            (AtomicBool::new(false), Case { maze: maze(0b11, 0, 1)?, steps: 0 });
        Engine::new().has_paths_with(
            cases,
            #[inline(always)]
            |case| {
                checked(case).unwrap_or_else(|_| {
                    has_fault.store(true, Relaxed);
                    stand_in
                })
            },
            answers,
        );
        let mut first_error = None;
        for (slot, case) in slots.iter_mut().zip(cases).take_while(|_| has_fault.load(Relaxed)) {
            if let Err(error) = checked(case) {
                slot.write(error as i8);
                first_error = first_error.or(Some(error));
            }
        }
        first_error.map_or(Ok(0), Err)
    })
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
    guard(|| unsafe { each(cases, count, paths, Engine::find_paths, result) })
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
    guard(|| unsafe { each(cases, count, lengths, ask, |found| found.map_or(0, Lengths::bits)) })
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
        each(cases, count, counts, Engine::count_paths_each, |found| found.unwrap_or(0))
    })
}

#[inline(always)]
fn checked(case: &TempterCase) -> Result<Case, i32> {
    maze(case.open, case.start, case.door).map(|maze| Case { maze, steps: case.steps })
}

/// The cases, and the room for their results, which need not be initialised.
///
/// # Safety
///
/// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
unsafe fn arrays<'a, R>(
    cases: *const TempterCase,
    count: usize,
    results: *mut R,
) -> Result<(&'a [TempterCase], &'a mut [MaybeUninit<R>]), i32> {
    if count == 0 {
        return Ok((&[], &mut []));
    }
    not_null(results)?;
    // SAFETY: the caller vouches for both arrays.
    unsafe { Ok((array(cases, count)?, slice::from_raw_parts_mut(results.cast(), count))) }
}

/// Enough cases that the half-empty registers at their end do not matter.
const SHARE: usize = 8192;

/// Checks a [`SHARE`] of the cases at a time, and `ask`s about them. Each answer, or error, becomes a `result`.
///
/// # Safety
///
/// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
unsafe fn each<A: Copy + Default, R>(
    cases: *const TempterCase,
    count: usize,
    results: *mut R,
    ask: impl Fn(&Engine, &[Case], &mut [A]) -> usize,
    result: impl Fn(Result<A, i32>) -> R,
) -> Result<i32, i32> {
    // SAFETY: the caller vouches for both arrays.
    let (cases, results) = unsafe { arrays(cases, count, results)? };
    // The place of a faulty case keeps the last valid one.
    let mut valid = vec![Case { maze: maze(0b11, 0, 1)?, steps: 0 }; count.min(SHARE)];
    let (mut answers, mut first_error) = (vec![A::default(); valid.len()], None);
    for (cases, results) in cases.chunks(SHARE).zip(results.chunks_mut(SHARE)) {
        let mut error = None;
        for (valid, case) in valid.iter_mut().zip(cases) {
            match checked(case) {
                Ok(case) => *valid = case,
                Err(code) => error = error.or(Some(code)),
            }
        }
        ask(&Engine::new(), &valid[..cases.len()], &mut answers);
        for ((slot, &answer), case) in results.iter_mut().zip(&answers).zip(cases) {
            slot.write(result(if error.is_none() {
                Ok(answer)
            } else {
                checked(case).map(|_| answer)
            }));
        }
        first_error = first_error.or(error);
    }
    first_error.map_or(Ok(0), Err)
}
