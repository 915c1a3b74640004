//! Tests a function in one call.

use std::cell::RefCell;
use std::convert::Infallible;
use std::time::{Duration, Instant};

use super::any_case::AnyCase;
use super::finding::Finding;
use super::panics;
use super::program::{Ending, Limits, Program, Run};
use super::tally::{Outcome, TestError};
use super::test::Test;
use crate::board::{Case, WideCase};
use crate::generate::{Family, GenerateError, Generator};
use crate::text::WideReader;

const SHRINK_TIME: Duration = Duration::from_secs(5);

/// Gives `function` the ready test set and a few seconds of random cases, from a fixed seed.
///
/// Its speed is not judged. The heaviest cases go unasked if it is slow, so it needs no pruning.
///
/// ```
/// tempter::judge::assert_solves(|case| case.maze.lengths().contains(case.steps));
/// ```
///
/// # Panics
///
/// With the smallest case that it gets wrong or panics on, drawn.
#[track_caller]
pub fn assert_solves(function: impl FnMut(&Case) -> bool) {
    let finding = find_mistake(function, Generator::new(Family::Mixed, 1010));
    if let Some(finding) = finding.expect("the default options can be met") {
        panic!("{finding}");
    }
}

/// As [`assert_solves`], with the random cases of `generator`, and gives the shrunk finding.
///
/// ```
/// use tempter::generate::{Family, Generator};
///
/// let hasty = |case: &tempter::Case| case.steps < 7 && case.maze.has_path(case.steps);
/// let finding = tempter::judge::find_mistake(hasty, Generator::new(Family::Mixed, 1))?.unwrap();
/// assert_eq!(finding.cases()[0].steps, 7);
/// # Ok::<(), tempter::generate::GenerateError>(())
/// ```
///
/// # Errors
///
/// If the generator gives no case.
pub fn find_mistake(
    mut function: impl FnMut(&Case) -> bool,
    generator: Generator,
) -> Result<Option<Finding>, GenerateError> {
    let answer = |case: &Case| Ok::<_, Infallible>(panics::caught(|| function(case)));
    match Test::random(generator).call(answer) {
        Ok(outcome) => Ok(outcome.finding),
        Err(TestError::Cases(error)) => Err(error),
    }
}

impl<C: AnyCase> Test<C> {
    /// Tests a function that answers one case, with no limit on its time, and refines any finding.
    ///
    /// The function's inner error is a crash, in words such as "a panic". Its outer error ends the test.
    ///
    /// # Errors
    ///
    /// That outer error; or if the generator gives no case.
    pub fn call<E>(
        self,
        mut function: impl FnMut(&C) -> Result<Result<bool, String>, E>,
    ) -> Result<Outcome<C>, TestError<E>> {
        let program = Function(RefCell::new(|&case: &WideCase| function(&C::of(case))));
        let mut outcome = self.time_limit(Duration::MAX).run(&program, |_, _| {})?;
        if let Some(finding) = &mut outcome.finding {
            finding.refine(&program, SHRINK_TIME).map_err(TestError::Program)?;
        }
        Ok(outcome)
    }
}

struct Function<F>(RefCell<F>);

impl<E, F: FnMut(&WideCase) -> Result<Result<bool, String>, E>> Program for Function<F> {
    type Error = E;

    fn run(&self, input: &[u8], _: &Limits) -> Result<Run, E> {
        let cases = Vec::from_iter(WideReader::new(input).filter_map(Result::ok));
        let (began, mut output, mut ending) = (Instant::now(), String::new(), Ending::Finished);
        for case in &cases {
            match self.0.borrow_mut()(case)? {
                Ok(answer) => output += if answer { "YES\n" } else { "NO\n" },
                Err(crash) => {
                    ending = Ending::Crashed(crash);
                    break;
                }
            }
        }
        Ok(Run::new(ending, output, String::new(), began.elapsed()))
    }
}
