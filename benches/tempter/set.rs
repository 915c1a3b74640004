//! Cases with their answers, and the timing of something that answers them.

use std::hint::black_box;

use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode, Throughput};
use tempter::{Batch, Case};

use crate::corpus;

pub struct Set {
    pub name: String,
    pub cases: Vec<Case>,
    pub answers: Vec<bool>,
}

impl Set {
    pub fn of_corpus(name: &str) -> Self {
        Self { name: name.into(), cases: corpus::cases(name), answers: corpus::answers(name) }
    }

    /// The first `count` of the cases that `keep` holds for.
    pub fn only(&self, count: usize, keep: impl Fn(&Case) -> bool) -> Self {
        let pairs = self.cases.iter().copied().zip(self.answers.iter().copied());
        let (cases, answers) = pairs.filter(|(case, _)| keep(case)).take(count).unzip();
        Self { name: self.name.clone(), cases, answers }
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
        move |bencher| {
            let answers = || black_box(&self.cases).iter().map(&answer);
            bencher.iter(|| assert!(answers().eq(self.answers.iter().copied())));
        }
    }

    /// The routine that answers with one batch call.
    pub fn batched(&self, batch: Batch) -> impl FnMut(&mut Bencher) {
        let mut answers = vec![false; self.cases.len()];
        move |bencher| {
            bencher.iter(|| {
                batch.has_paths(black_box(&self.cases), &mut answers);
                assert!(answers == self.answers);
            });
        }
    }
}
