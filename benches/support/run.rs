//! Criterion, as every benchmark sets it up.

use std::time::Duration;

use criterion::Criterion;

pub fn run(benchmarks: &[fn(&mut Criterion)]) {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(350))
        .nresamples(2000)
        .configure_from_args();
    benchmarks.iter().for_each(|benchmarks| benchmarks(&mut criterion));
    criterion.final_summary();
}
