//! The solver as users call it.

use std::fs::File;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
use tempter::text::Reader;
use tempter::unstable::Pinned;
use tempter::{Backend, Batch, Case, Path};

use crate::corpus::{self, HUNTED, SETS};
use crate::set::Set;

pub fn sets(criterion: &mut Criterion) {
    for name in SETS {
        on_each_back_end(criterion, "solve", &Set::of_corpus(name));
    }
}

/// The file that `TEMPTER_CASES` names. The sweep, which shares no search, supplies the answers.
pub fn own_file(criterion: &mut Criterion) {
    let Some(path) = std::env::var_os("TEMPTER_CASES") else { return };
    let read = || -> Result<Vec<Case>, Box<dyn std::error::Error>> {
        let cases: Vec<Case> = Reader::new(File::open(&path)?).collect::<Result<_, _>>()?;
        if cases.is_empty() { Err("there is no case".into()) } else { Ok(cases) }
    };
    let cases = read().unwrap_or_else(|error| {
        eprintln!("error: TEMPTER_CASES={}: {error}", path.display());
        std::process::exit(2)
    });
    let answers = cases.iter().map(|case| case.maze.lengths().contains(case.steps)).collect();
    on_each_back_end(criterion, "own", &Set { name: "file".into(), cases, answers });
}

fn on_each_back_end(criterion: &mut Criterion, group: &str, set: &Set) {
    for backend in Backend::available() {
        let single = set.singly(|case| Pinned(backend).has_path(&case.maze, case.steps));
        set.time(criterion, group, &format!("single {backend}"), single);
        set.time(
            criterion,
            group,
            &format!("batch {backend}"),
            set.batched(Batch::new().backend(backend)),
        );
    }
}

pub fn questions(criterion: &mut Criterion) {
    for name in ["contested-6x6", "hard-6x6", "contested-8x8", "hard-8x8"] {
        let set = Set::of_corpus(name);
        let mazes = || black_box(&set.cases).iter().map(|case| (case.maze, case.steps));

        set.time(criterion, "questions", "has_paths", set.batched(Batch::new()));
        set.time(criterion, "questions", "find_paths", |bencher| {
            let (mut paths, mut expected) =
                (vec![None; set.cases.len()], Vec::<Option<Path>>::new());
            for ((maze, steps), &yes) in mazes().zip(&set.answers) {
                let path = maze.find_path(steps);
                assert_eq!(
                    path.map(|path| maze.check_path(path.moves(), steps)),
                    yes.then_some(Ok(()))
                );
                expected.push(path);
            }
            bencher.iter(|| {
                Batch::new().find_paths(black_box(&set.cases), &mut paths);
                assert!(paths == expected);
            });
        });

        let as_bits =
            |line: &str| line.split(' ').flat_map(str::parse::<u32>).map(|steps| 1 << steps).sum();
        let lengths: Vec<u64> = corpus::text(name, "lengths").lines().map(as_bits).collect();
        set.time(criterion, "questions", "lengths", |bencher| {
            bencher.iter(|| {
                assert!(mazes().map(|(maze, _)| maze.lengths().bits()).eq(lengths.iter().copied()))
            });
        });

        let counts: Vec<u64> = corpus::text(name, "counts").lines().flat_map(str::parse).collect();
        set.time(criterion, "questions", "count_paths", |bencher| {
            bencher.iter(|| {
                assert!(
                    mazes().map(|(maze, steps)| maze.count_paths(steps)).eq(counts.iter().copied())
                )
            });
        });
    }
}

/// The one case of each hard set that is slowest on this machine.
pub fn slowest(criterion: &mut Criterion) {
    let has_path = |case: &Case| case.maze.has_path(case.steps);
    let time = |case: &&Case| -> Option<Duration> {
        let once = |_| {
            let began = Instant::now();
            black_box(has_path(black_box(case)));
            began.elapsed()
        };
        (0..20).map(once).min()
    };
    for name in ["hard-6x6", HUNTED[0], "hard-8x8", HUNTED[1]] {
        let set = Set::of_corpus(name);
        let worst = set.only(1, {
            let slowest = set.cases.iter().max_by_key(time);
            move |case| Some(case) == slowest
        });
        worst.time(criterion, "slowest", "has_path", worst.singly(has_path));
    }
}
