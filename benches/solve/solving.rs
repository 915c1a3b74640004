//! The solver as users call it, beside its peers.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
use tempter::{Case, Engine, Lengths};

use crate::support::corpus::{HUNTED, SETS};
use crate::support::peers::{classic, petgraph, textbook};
use crate::support::set::{Set, on_each_back_end};

/// Listing stops at so many paths of a case.
const MOST_LISTED: u64 = 10;

/// petgraph gets so many cases of a set, since all would take minutes.
const PETGRAPH_CASES: usize = 1000;

pub fn sets(criterion: &mut Criterion) {
    let is_tiny = |case: &Case| case.maze.rows().max(case.maze.columns()) <= 3;
    let tiny = Set::of_corpus("judge").only("up to 3x3", is_tiny);
    for set in [tiny].into_iter().chain(SETS.map(Set::of_corpus)) {
        on_each_back_end(criterion, "solve", &set.varied());
        // The peers would take too long on the other sets.
        let is_light = ["up to 3x3", "judge", "contested-6x6"].contains(&&*set.name);
        if is_light || set.name == "hard-6x6" {
            set.time(criterion, "solve", "classic", set.singly(classic));
            set.time(criterion, "solve", "textbook", set.singly(textbook));
        }
        if is_light {
            let set = set.shortened(PETGRAPH_CASES);
            set.time(criterion, "solve", "petgraph", set.singly(petgraph));
        }
    }
}

/// Batches that are too small to fill the planes.
pub fn small_batches(criterion: &mut Criterion) {
    for set in ["judge", "contested-6x6"].map(Set::of_corpus) {
        for size in [8, 64, 512] {
            set.time(
                criterion,
                "batches",
                &format!("of {size}"),
                set.in_batches(Engine::new(), size),
            );
        }
    }
}

pub fn questions(criterion: &mut Criterion) {
    for name in ["contested-6x6", "tight-6x6", "contested-8x8", "tight-8x8"] {
        let set = Set::of_corpus(name).varied();
        set.time(criterion, "questions", "find_paths", set.finding_paths(Engine::new()));

        let as_bits = |line: &str| {
            line.split(' ').flat_map(str::parse::<u32>).map(|steps| 1 << steps).sum::<u64>()
        };
        let lengths = set.recorded("lengths", as_bits);
        set.time(
            criterion,
            "questions",
            "lengths",
            set.asking(|case| case.maze.lengths().bits(), &lengths),
        );

        set.time(criterion, "questions", "lengths_each", |bencher| {
            let mazes = Vec::from_iter(set.cases.iter().map(|case| case.maze));
            let mut found = vec![Lengths::default(); mazes.len()];
            bencher.iter(|| {
                Engine::new().lengths_each(black_box(&mazes), &mut found);
                assert!(found.iter().map(|it| it.bits()).eq(lengths.iter().copied()));
            });
        });

        // The rest take microseconds a case, so no branch predictor can learn even a few.
        let set = set.shortened(1000);
        let counts = set.recorded("counts", |line| line.parse::<u64>().expect("a count"));
        let count = |case: &Case| case.maze.count_paths(case.steps);
        set.time(criterion, "questions", "count_paths", set.asking(count, &counts));
        let count = |case: &Case| case.maze.count_by_length().get(case.steps);
        set.time(criterion, "questions", "count_by_length", set.asking(count, &counts));

        let listed = Vec::from_iter(counts.iter().map(|&count| count.min(MOST_LISTED) as usize));
        let list = |case: &Case| case.maze.paths(case.steps).take(MOST_LISTED as usize).count();
        set.time(
            criterion,
            "questions",
            &format!("first {MOST_LISTED} paths"),
            set.asking(list, &listed),
        );
    }
}

/// The one case of each hunted set that is slowest on this machine.
pub fn slowest(criterion: &mut Criterion) {
    let has_path = |case: &Case| case.maze.has_path(case.steps);
    let find_path = |case: &Case| case.maze.find_path(case.steps);
    for set in HUNTED.map(Set::of_corpus) {
        let worst = slowest_of(&set, has_path);
        worst.time(criterion, "slowest", "has_path", worst.singly(has_path));
        let worst = slowest_of(&set, find_path);
        worst.time(
            criterion,
            "slowest",
            "find_path",
            worst.asking(find_path, &worst.checked_paths(Engine::new())),
        );
    }
}

fn slowest_of<T>(set: &Set, ask: impl Fn(&Case) -> T) -> Set {
    let time = |case: &&Case| -> Option<Duration> {
        let once = |_| {
            let began = Instant::now();
            black_box(ask(black_box(case)));
            began.elapsed()
        };
        (0..50).map(once).min()
    };
    let mut slowest = set.cases.iter().max_by_key(time);
    set.only(&set.name, |case| slowest.take_if(|slowest| *slowest == case).is_some())
}
