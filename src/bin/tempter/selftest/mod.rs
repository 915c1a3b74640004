//! Holds the solver against the truth.

mod suite;
mod truth;

use std::fmt;

pub use suite::Suite;
use tempter::{Backend, Case, Engine, Maze};

/// A wrong answer of the engine.
pub struct Mismatch {
    backend: Backend,
    question: &'static str,
    case: Case,
    truth: bool,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { backend, question, case, truth } = self;
        let truth = if *truth { "YES" } else { "NO" };
        write!(f, "`{question}` is wrong on the {backend} back end: this case is {truth}\n{case}")
    }
}

/// Checks one group of `suite`, and returns the number of its mazes.
pub fn check(suite: Suite, index: u64, backends: &[Backend]) -> Result<u64, Mismatch> {
    const MAZES_IN_A_BATCH: usize = 256;
    let group = suite.group(index);
    let mazes = Vec::from_iter(group.lengths().into_iter().enumerate().map(|(number, lengths)| {
        let maze = Maze::from_masks(group.open(number), 1 << group.start, 1 << group.door);
        (maze.expect("the ends differ and are open"), lengths)
    }));
    for batch in mazes.chunks(MAZES_IN_A_BATCH) {
        backends.iter().try_for_each(|&backend| compare(batch, suite.most_steps(), backend))?;
    }
    Ok(mazes.len() as u64)
}

/// Asks about each maze in three ways, and compares with its true lengths.
fn compare(mazes: &[(Maze, u64)], most_steps: u32, backend: Backend) -> Result<(), Mismatch> {
    let mut cases = Vec::new();
    for &(maze, _) in mazes {
        cases.extend((0..most_steps + 1).map(|steps| Case { maze, steps }));
    }
    let mut batched = vec![false; cases.len()];
    let engine = Engine::new().backend(backend);
    engine.has_paths(&cases, &mut batched);

    for (&(maze, truths), batched) in mazes.iter().zip(batched.chunks(most_steps as usize + 1)) {
        let lengths = engine.lengths(&maze);
        for (steps, &batched) in (0..).zip(batched) {
            let truth = truths.unbounded_shr(steps) & 1 == 1;
            let question = match truth {
                _ if batched != truth => "has_paths",
                _ if engine.has_path(&maze, steps) != truth => "has_path",
                _ if lengths.contains(steps) != truth => "lengths",
                _ => continue,
            };
            return Err(Mismatch { backend, question, case: Case { maze, steps }, truth });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disagreement_is_reported_with_its_case() {
        let maze = "S./.D".parse().unwrap();
        assert!(compare(&[(maze, 0b100)], 4, Backend::PORTABLE).is_ok());
        let mismatch = compare(&[(maze, 0b1100)], 4, Backend::PORTABLE).unwrap_err();
        assert!(mismatch.to_string().ends_with("is YES\n2 2 3\nS.\n.D"));
    }
}
