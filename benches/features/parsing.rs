//! The reader alone.

use std::hint::black_box;

use criterion::Criterion;
use tempter::text::Reader;
use tempter::{Backend, Case};

use crate::support::corpus;
use crate::support::set::Set;

pub fn readers(criterion: &mut Criterion) {
    for name in ["judge", "contested-6x6"] {
        let (set, text) = (Set::of_corpus(name), corpus::text(name, "in"));
        let bytes = || black_box(text.as_bytes());
        set.time(criterion, "parse", "plain pass", |bencher| {
            let starts =
                |block: &[u8]| block.iter().map(|&byte| u8::from(byte == b'S')).sum::<u8>();
            let count =
                || bytes().chunks(128).map(|block| usize::from(starts(block))).sum::<usize>();
            bencher.iter(|| assert_eq!(count(), set.cases.len()));
        });
        for backend in Backend::available() {
            set.time(criterion, "parse", backend.name(), |bencher| {
                bencher.iter(|| check(Reader::new(bytes()).backend(backend), &set.cases));
            });
        }
        set.time(criterion, "parse", "iterator", |bencher| {
            bencher.iter(|| assert!(Reader::new(bytes()).flatten().eq(set.cases.iter().copied())));
        });
        set.time(criterion, "parse", "tolerant", |bencher| {
            bencher.iter(|| check(Reader::new(bytes()).tolerant_only(), &set.cases));
        });
    }
}

fn check(mut reader: Reader<&[u8]>, mut expected: &[Case]) {
    let mut cases = Vec::new();
    while !expected.is_empty() {
        reader.read_batch(&mut cases, 8192).expect("the corpus is clean");
        assert!(!cases.is_empty() && expected.split_off(..cases.len()) == Some(&cases));
    }
}
