//! Boards of up to 16×16, and puzzles.

use std::cell::LazyCell;
use std::fs;

use criterion::Criterion;
use tempter::WideCase;
use tempter::puzzle::{Kind, Level, Made, Maker, Solutions};
use tempter::text::WideReader;

use crate::support::corpus;
use crate::support::set::Set;

pub fn boards(criterion: &mut Criterion) {
    for name in ["contested-10x10", "tight-10x10", "contested-12x12", "tight-12x12"] {
        let text =
            |extension| fs::read_to_string(corpus::data(&format!("wide/{name}.{extension}")));
        let cases =
            Vec::from_iter(WideReader::new(text("in").unwrap().as_bytes()).map(Result::unwrap));
        let mut time = |method, extension, most, ask: fn(&WideCase) -> String| {
            let Ok(recorded) = text(extension) else { return };
            let cases = &cases[..cases.len().min(most)];
            Set::of_size(name, cases.len()).time(criterion, "wide", method, |bencher| {
                bencher.iter(|| assert!(cases.iter().map(ask).eq(recorded.lines().take(most))));
            });
        };
        fn word(has_path: bool) -> String {
            if has_path { "YES" } else { "NO" }.into()
        }
        time("has_path", "ans", usize::MAX, |it| word(it.maze.has_path(it.steps).unwrap()));
        time("find_path", "ans", usize::MAX, |it| {
            word(it.maze.find_path(it.steps).unwrap().is_some())
        });
        time("lengths, first 40", "lengths", 40, |it| it.maze.lengths().unwrap().to_string());
        time("count_paths, first 40", "counts", 40, |it| {
            it.maze.count_paths(it.steps).unwrap().to_string()
        });
    }
}

pub fn puzzles(criterion: &mut Criterion) {
    const COUNT: usize = 10;
    for &kind in Kind::ALL {
        let make = |level| {
            Vec::from_iter(
                Maker::new(kind, (7, 7), level, 1).unwrap().take(COUNT).map(Result::unwrap),
            )
        };
        let is_solved = |Made { puzzle, solution, .. }: &Made| {
            let solved = puzzle.solve();
            solved.solutions == Ok(Solutions::One) && solved.path.as_ref() == Some(solution)
        };
        let (set, hard) =
            (Set::of_size(&kind.to_string(), COUNT), LazyCell::new(|| make(Level::Hard)));
        set.time(criterion, "puzzles", "solve a hard one", |bencher| {
            let hard = &*hard;
            bencher.iter(|| assert!(hard.iter().all(is_solved)));
        });
        for level in [Level::Easy, Level::Hard] {
            set.time(criterion, "puzzles", &format!("make and solve, {level}"), |bencher| {
                bencher.iter(|| assert!(make(level).iter().all(is_solved)));
            });
        }
    }
}
