//! Cases with their answers, and the timing of something that answers them.

use std::hint::black_box;

use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode, Throughput};
use rand::Rng;
use rand_pcg::Pcg64;
use tempter::{Backend, Case, Engine, Path, Symmetry};

use super::corpus;

/// A branch predictor learns a much shorter list of cases by heart.
const UNLEARNABLE: usize = 8000;

pub struct Set {
    pub name: String,
    pub cases: Vec<Case>,
    pub answers: Vec<bool>,
    /// For each case, the place in its file of the one that it is an image of.
    origins: Vec<usize>,
}

impl Set {
    pub fn new(name: &str, cases: Vec<Case>, answers: Vec<bool>) -> Self {
        Self { name: name.into(), origins: (0..cases.len()).collect(), cases, answers }
    }

    /// A set that only names and counts what a routine goes through.
    pub fn of_size(name: &str, count: usize) -> Self {
        let case = "1 2 1 SD".parse().expect("a case");
        Self::new(name, vec![case; count], vec![true; count])
    }

    pub fn of_corpus(name: &str) -> Self {
        Self::new(name, corpus::cases(name), corpus::answers(name))
    }

    /// The cases that `keep` holds for, under another `name`.
    pub fn only(&self, name: &str, mut keep: impl FnMut(&Case) -> bool) -> Self {
        let kept = self.cases.iter().zip(&self.answers).filter(|(case, _)| keep(case));
        let (cases, answers) = kept.unzip();
        Self::new(name, cases, answers)
    }

    pub fn first(&self, count: usize) -> Self {
        let mut places = 0..count;
        self.only(&format!("{count} of {}", self.name), |_| places.next().is_some())
    }

    pub fn shortened(mut self, count: usize) -> Self {
        self.cases.truncate(count);
        self.answers.truncate(count);
        self.origins.truncate(count);
        self
    }

    /// Enough copies that the set cannot be learnt, each turned another way, and all shuffled.
    pub fn varied(&self) -> Self {
        let symmetries =
            Symmetry::ALL.into_iter().cycle().take(UNLEARNABLE.div_ceil(self.cases.len()));
        let images =
            symmetries.flat_map(|symmetry| (0..self.cases.len()).map(move |at| (at, symmetry)));
        let (mut images, mut random) = (Vec::from_iter(images), Pcg64::new(1010, 0));
        images.sort_by_cached_key(|_| random.next_u64());
        let image = |&(at, symmetry): &(usize, Symmetry)| Case {
            maze: self.cases[at].maze.transformed(symmetry),
            ..self.cases[at]
        };
        Self {
            name: self.name.clone(),
            cases: images.iter().map(image).collect(),
            answers: images.iter().map(|&(at, _)| self.answers[at]).collect(),
            origins: images.iter().map(|&(at, _)| self.origins[at]).collect(),
        }
    }

    /// For each case, its line of the corpus file with this `extension`.
    pub fn recorded<T>(&self, extension: &str, parse: impl Fn(&str) -> T) -> Vec<T> {
        let text = corpus::text(&self.name, extension);
        let lines = Vec::from_iter(text.lines());
        self.origins.iter().map(|&origin| parse(lines[origin])).collect()
    }

    /// Times `routine`, which goes through the set once an iteration, as `group/method/set`.
    pub fn time(
        &self,
        criterion: &mut Criterion,
        group: &str,
        method: &str,
        routine: impl FnMut(&mut Bencher),
    ) {
        let mut group = criterion.benchmark_group(group);
        group
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(self.cases.len() as u64));
        group.bench_function(BenchmarkId::new(method, &self.name), routine);
    }

    /// The routine that answers one case at a time.
    pub fn singly(&self, answer: impl Fn(&Case) -> bool) -> impl FnMut(&mut Bencher) {
        self.asking(answer, &self.answers)
    }

    /// The routine that asks one case at a time for any result.
    pub fn asking<T: PartialEq>(
        &self,
        ask: impl Fn(&Case) -> T,
        expected: &[T],
    ) -> impl FnMut(&mut Bencher) {
        move |bencher| {
            let pairs = || black_box(&self.cases).iter().zip(expected);
            bencher.iter(|| assert!(pairs().all(|(case, expected)| ask(case) == *expected)));
        }
    }

    /// The routine that answers with one batch call.
    pub fn batched(&self, engine: Engine) -> impl FnMut(&mut Bencher) {
        self.in_batches(engine, usize::MAX)
    }

    /// The path of each case, found by a single call and checked.
    pub fn checked_paths(&self, engine: Engine) -> Vec<Option<Path>> {
        let checked = |(&Case { maze, steps }, &yes): (&Case, &bool)| {
            let path = engine.find_path(&maze, steps);
            assert_eq!(
                path.map(|path| maze.check_path(path.moves(), steps)),
                yes.then_some(Ok(()))
            );
            path
        };
        self.cases.iter().zip(&self.answers).map(checked).collect()
    }

    /// The routine that finds the paths with one batch call.
    pub fn finding_paths(&self, engine: Engine) -> impl FnMut(&mut Bencher) {
        move |bencher| {
            let (mut paths, expected) = (vec![None; self.cases.len()], self.checked_paths(engine));
            bencher.iter(|| {
                engine.find_paths(black_box(&self.cases), &mut paths);
                assert!(paths == expected);
            });
        }
    }

    pub fn in_batches(&self, engine: Engine, size: usize) -> impl FnMut(&mut Bencher) {
        let mut answers = vec![false; self.cases.len()];
        move |bencher| {
            bencher.iter(|| {
                for (cases, answers) in
                    black_box(&self.cases).chunks(size).zip(answers.chunks_mut(size))
                {
                    engine.has_paths(cases, answers);
                }
                assert!(answers == self.answers);
            });
        }
    }
}

pub fn on_each_back_end(criterion: &mut Criterion, group: &str, set: &Set) {
    let engines = || Backend::available().map(|backend| (backend, Engine::new().backend(backend)));
    for (backend, engine) in engines() {
        set.time(criterion, group, &format!("batch {backend}"), set.batched(engine));
    }
    for (backend, engine) in engines() {
        let single = set.singly(|case| engine.has_path(&case.maze, case.steps));
        set.time(criterion, group, &format!("single {backend}"), single);
    }
}
