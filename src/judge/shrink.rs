//! Makes a failing input smaller for as long as it fails in the same way.

use super::simpler;
use crate::board::WideCase;

/// Boards that are small enough to try every maze of.
const TINY: [(u8, u8); 4] = [(2, 2), (2, 3), (3, 2), (3, 3)];

/// What a program does on some cases.
#[derive(Clone, Copy)]
pub(super) enum Response {
    Passes,
    /// With the index of the case most likely at fault, if the output shows it.
    FailsAlike(Option<usize>),
    FailsOtherwise,
}

impl Response {
    fn is_alike(self) -> bool {
        matches!(self, Self::FailsAlike(_))
    }
}

/// Runs the program. `None` means that shrinking must stop.
pub(super) type Tester<'a> = &'a mut dyn FnMut(&[WideCase]) -> Option<Response>;

/// Shrinks `cases`, which fail, to the fewest and then the simplest. `suspect` is the index of the one
/// most likely at fault. Returns `None` if `test` stopped it; `cases` fail even then.
pub(super) fn shrink(
    cases: &mut Vec<WideCase>,
    suspect: Option<usize>,
    test: Tester,
) -> Option<()> {
    if let Some(last) = suspect {
        for first in [last, 0] {
            if test(&cases[first..=last])?.is_alike() {
                *cases = cases[first..=last].to_vec();
                break;
            }
        }
    }
    loop {
        drop_cases(cases, test)?;
        if let [only] = &mut cases[..] {
            return simplify_alone(only, test);
        }
        if !simplify_together(cases, test)? {
            return Some(());
        }
    }
}

/// Takes out ever shorter stretches of cases.
fn drop_cases(cases: &mut Vec<WideCase>, test: Tester) -> Option<()> {
    let mut stretch = cases.len();
    while stretch > 1 {
        stretch = stretch.div_ceil(2);
        let mut start = 0;
        while start < cases.len() {
            let rest = [&cases[..start], cases.get(start + stretch..).unwrap_or_default()].concat();
            if !rest.is_empty() && test(&rest)?.is_alike() {
                *cases = rest;
            } else {
                start += stretch;
            }
        }
    }
    Some(())
}

/// Simplifies cases that fail only together, one run for each try. Returns whether any changed.
fn simplify_together(cases: &mut [WideCase], test: Tester) -> Option<bool> {
    let mut changed = false;
    for index in 0..cases.len() {
        let mut tried = cases.to_vec();
        for other in
            [simpler::of_size(&cases[index], TINY[0]), simpler::nearby(&cases[index])].concat()
        {
            tried[index] = other;
            if test(&tried)?.is_alike() {
                (cases[index], changed) = (other, true);
                break;
            }
        }
    }
    Some(changed)
}

/// Simplifies a case that fails by itself. That lets one run clear many tries.
fn simplify_alone(case: &mut WideCase, test: Tester) -> Option<()> {
    descend(case, test)?;
    // Small steps can stick where a quite different maze would go on.
    for size in TINY {
        *case = first_failure(&simpler::of_size(case, size), 4096, test)?.unwrap_or(*case);
    }
    while let Some(other) = first_failure(&simpler::with_ends_moved(case), 1024, test)? {
        *case = other;
        descend(case, test)?;
    }
    Some(())
}

fn descend(case: &mut WideCase, test: Tester) -> Option<()> {
    while let Some(other) = first_failure(&simpler::nearby(case), 64, test)? {
        *case = other;
    }
    Some(())
}

/// The first of `tries` that fails alike by itself, by running `at_once` of them and halving.
fn first_failure(tries: &[WideCase], at_once: usize, test: Tester) -> Option<Option<WideCase>> {
    for some in tries.chunks(at_once) {
        let found = match (test(some)?, some) {
            (Response::FailsAlike(_), &[case]) => Some(case),
            (Response::FailsAlike(Some(index)), _) if test(&some[index..=index])?.is_alike() => {
                Some(some[index])
            }
            (Response::Passes, _) | (_, [_]) => None,
            _ => first_failure(some, some.len().div_ceil(2), test)?,
        };
        if found.is_some() {
            return Some(found);
        }
    }
    Some(None)
}

#[cfg(test)]
mod tests {
    use crate::generate::{Family, Generator};

    use super::*;

    fn shrunk(fails: impl Fn(&[WideCase]) -> bool) -> Vec<WideCase> {
        let generator = Generator::new(Family::Mixed, 1).size(6..=6, 6..=6);
        let mut cases = Vec::from_iter((0..300).map(|index| generator.wide_case(index).unwrap()));
        assert!(fails(&cases));
        let finished = shrink(&mut cases, None, &mut |cases| {
            assert!(
                crate::text::validate(&*crate::judge::format::Layout::Clean.write(cases)).is_ok()
            );
            Some(if fails(cases) { Response::FailsAlike(None) } else { Response::Passes })
        });
        assert!(finished.is_some() && fails(&cases));
        cases
    }

    fn is_yes(case: &WideCase) -> bool {
        case.maze.has_path(case.steps).unwrap()
    }

    #[test]
    fn one_case_ends_on_the_smallest_board_with_the_fewest_walls_and_steps() {
        let cases = shrunk(|cases| cases.iter().any(|case| case.steps >= 7 && is_yes(case)));
        assert!(matches!(cases[..], [case] if simpler::rank(&case).0 <= 9 && case.steps == 7));
        assert_eq!(simpler::rank(&cases[0]).1, 0);
    }

    #[test]
    fn a_leak_between_cases_ends_with_two() {
        let cases = shrunk(|cases| cases.iter().skip_while(|c| !is_yes(c)).any(|c| !is_yes(c)));
        assert_eq!(Vec::from_iter(cases.iter().map(simpler::rank)), [(4, 0, 1); 2]);
    }
}
