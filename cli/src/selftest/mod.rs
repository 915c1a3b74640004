//! Holds the solver against the truth.

mod suite;
mod truth;

use std::fmt;

pub use suite::Suite;
use tempter::unstable::Counted;
use tempter::{Backend, Case, Engine, Lengths, Maze};

/// A wrong answer of the engine.
pub struct Mismatch {
    backend: Backend,
    question: &'static str,
    case: Case,
    paths: u32,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { backend, question, case, paths } = self;
        let truth = Counted(*paths, "path");
        write!(f, "`{question}` is wrong on the {backend} back end: this case has {truth}\n{case}")
    }
}

/// Checks one group of `suite`, and returns the number of its mazes.
pub fn check(suite: Suite, index: u64, backends: &[Backend]) -> Result<u64, Mismatch> {
    const MAZES_IN_A_BATCH: usize = 1024;
    let group = suite.group(index);
    let mazes =
        Vec::from_iter(group.counts(suite.most_steps() as usize + 1).into_iter().enumerate().map(
            |(number, counts)| {
                let maze = Maze::from_masks(group.open(number), 1 << group.start, 1 << group.door);
                (maze.expect("the ends differ and are open"), counts)
            },
        ));
    for batch in mazes.chunks(MAZES_IN_A_BATCH) {
        backends.iter().try_for_each(|&backend| compare(batch, backend))?;
    }
    Ok(mazes.len() as u64)
}

/// Asks about each maze in every way, and compares with its true number of paths of each length.
fn compare(mazes: &[(Maze, Vec<u32>)], backend: Backend) -> Result<(), Mismatch> {
    let mut cases = Vec::new();
    for (maze, counts) in mazes {
        cases.extend((0..counts.len() as u32).map(|steps| Case { maze: *maze, steps }));
    }
    let (engine, mut answers, mut paths) =
        (Engine::new().backend(backend), vec![false; cases.len()], vec![None; cases.len()]);
    engine.has_paths(&cases, &mut answers);
    engine.find_paths(&cases, &mut paths);

    let mut each = vec![Lengths::default(); mazes.len()];
    engine.lengths_each(&Vec::from_iter(mazes.iter().map(|(maze, _)| *maze)), &mut each);

    let mut batched = answers.into_iter().zip(&paths);
    for ((maze, counts), batched_lengths) in mazes.iter().zip(each) {
        let lengths = engine.lengths(maze);
        for ((steps, &paths), (answer, path)) in (0..).zip(counts).zip(&mut batched) {
            let question = match paths > 0 {
                truth if answer != truth => "has_paths",
                truth if engine.has_path(maze, steps) != truth => "has_path",
                truth if lengths.contains(steps) != truth => "lengths",
                truth if batched_lengths.contains(steps) != truth => "lengths_each",
                truth
                    if path.as_ref().map(|path| maze.check_path(path, steps))
                        != truth.then_some(Ok(())) =>
                {
                    "find_paths"
                }
                true if engine.count_paths(maze, steps) != u64::from(paths) => "count_paths",
                _ => continue,
            };
            return Err(Mismatch { backend, question, case: Case { maze: *maze, steps }, paths });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disagreement_is_reported_with_its_case() {
        let verdict = |counts: [u32; 4]| {
            compare(&[("S./.D".parse().unwrap(), counts.into())], Backend::PORTABLE)
                .map_err(|it| it.to_string())
        };
        assert_eq!(verdict([0, 0, 2, 0]), Ok(()));
        assert!(verdict([0, 0, 2, 1]).unwrap_err().ends_with("has 1 path\n2 2 3\nS.\n.D"));
        assert!(verdict([0, 0, 3, 0]).unwrap_err().starts_with("`count_paths` is wrong"));
    }
}
