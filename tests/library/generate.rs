//! The random cases.

use std::collections::HashSet;

use tempter::Case;
use tempter::generate::{Family, GenerateError, Generator};
use tempter::unstable::textbook;

use crate::corpus;

const FAMILIES: [Family; 5] =
    [Family::Judge, Family::Contested, Family::Edge, Family::Hard, Family::Mixed];

fn take(generator: &Generator, count: u64) -> Vec<Case> {
    (0..count).map(|index| generator.case(index).unwrap()).collect()
}

fn sample(family: Family, generator: &Generator) -> Vec<Case> {
    take(generator, if family == Family::Hard { 8 } else { 2000 })
}

fn text(cases: &[Case]) -> String {
    cases.iter().map(|case| format!("{case}\n")).collect()
}

fn yes_share(cases: &[Case]) -> f64 {
    cases.iter().filter(|case| case.maze.has_path(case.steps)).count() as f64 / cases.len() as f64
}

/// Users store seeds. If this fails, mend the generator, never the numbers.
#[test]
fn a_seed_gives_the_same_cases_in_every_release() {
    let fnv = |text: String| {
        text.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        })
    };
    let hashes = FAMILIES.map(|family| {
        let plain = Generator::new(family, 1010);
        let chosen = Generator::new(family, u64::MAX)
            .size(1..=8, 3..=8)
            .wall_share(0.1..=0.2)
            .yes_share(0.3);
        [plain, chosen].map(|generator| format!("{:016x}", fnv(text(&sample(family, &generator)))))
    });
    assert_eq!(
        hashes,
        [
            ["250bc90e1637906d", "5c7707a41b0c2a3d"],
            ["4f802035fd2750d8", "b98b9cd3bab8a6ed"],
            ["4bd7445e0586741d", "daaea516833a4bdf"],
            ["eb14114bf84d3ba3", "8da69b2235b7eefc"],
            ["dbdf6bc80f21877f", "9dd6a87779173b5d"]
        ]
    );
    assert_eq!(
        Generator::new(Family::Mixed, 1).case(u64::MAX).unwrap().to_string(),
        "3 4 10\n....\nD...\nX.XS"
    );
}

#[test]
fn every_family_keeps_to_the_limits_of_the_statement() {
    for family in FAMILIES {
        let cases = sample(family, &Generator::new(family, 2));
        let input = text(&cases) + "0 0 0\n";
        assert_eq!(tempter::text::validate(input.as_bytes()).unwrap(), cases.len() as u64);
    }
}

#[test]
fn neighbouring_seeds_and_indices_share_no_cases() {
    let generator =
        |seed| Generator::new(Family::Judge, seed).size(8..=8, 8..=8).wall_share(0.3..=0.3);
    let cases = HashSet::<Case>::from_iter((0..50).flat_map(|seed| take(&generator(seed), 50)));
    assert_eq!(cases.len(), 2500);
}

#[test]
fn options_are_honoured() {
    let generator = Generator::new(Family::Judge, 3).size(7..=8, 8..=8).wall_share(0.25..=0.25);
    let cases = take(&generator.yes_share(0.8), 2000);
    assert!(cases.iter().all(|case| case.maze.rows() >= 7 && case.maze.columns() == 8));
    let walls =
        |case: &Case| 1.0 - f64::from(case.maze.open().len()) / f64::from(case.maze.rows() * 8);
    assert!((0.21..0.27).contains(&(cases.iter().map(walls).sum::<f64>() / 2000.0)));
    assert!((0.76..0.84).contains(&yes_share(&cases)));
    assert!((0.46..0.54).contains(&yes_share(&take(&Generator::new(Family::Mixed, 3), 2000))));
}

#[test]
fn the_textbook_search_must_search_contested_cases_and_labours_on_hard_ones() {
    let mean_nodes = |family| {
        let cases = take(&Generator::new(family, 4).size(6..=6, 6..=6), 24);
        let nodes = Vec::from_iter(cases.iter().map(|case| textbook(case, u64::MAX).nodes));
        assert!(!nodes.contains(&0));
        nodes.iter().sum::<u64>() / 24
    };
    assert!(mean_nodes(Family::Hard) > 500_000.max(20 * mean_nodes(Family::Contested)));
}

#[test]
fn the_textbook_search_is_right() {
    for (case, yes) in corpus::cases("judge").iter().zip(corpus::answers("judge")) {
        assert_eq!(textbook(case, u64::MAX).has_path, Some(yes));
    }
}

/// How many of 2,000 cases are on each kind of edge.
fn edges(family: Family) -> [usize; 7] {
    let facts = take(&Generator::new(family, 5), 2000).into_iter().map(|Case { maze, steps }| {
        let (shortest, longest) = (maze.lengths().shortest(), maze.lengths().longest());
        [
            maze.rows() * maze.columns() == 4,
            shortest == Some(1) && steps <= 5,
            shortest.is_none() && steps < maze.open().len(),
            shortest == Some(steps),
            longest == Some(steps),
            longest == Some(steps - 1),
            shortest < Some(steps) && !maze.has_path(steps) && maze.has_path(steps + 2),
        ]
    });
    facts.fold([0; 7], |sums, facts| std::array::from_fn(|at| sums[at] + usize::from(facts[at])))
}

#[test]
fn the_edge_family_has_each_kind_of_edge_far_more_often_than_chance() {
    let (edge, chance) = (edges(Family::Edge), edges(Family::Judge));
    let is_frequent = |(edge, chance): (usize, usize)| edge >= 50 && edge >= 2 * chance;
    assert!(edge.into_iter().zip(chance).all(is_frequent), "{edge:?}, {chance:?}");
}

#[test]
fn the_edge_family_has_every_colouring_of_the_ends() {
    let colour = |cell: tempter::Cell| (cell.row() + cell.column()) % 2;
    let colours = |Case { maze, .. }| [maze.start(), maze.door()].map(colour);
    let cases = take(&Generator::new(Family::Edge, 5), 100);
    assert_eq!(HashSet::<_>::from_iter(cases.into_iter().map(colours)).len(), 4);
}

#[test]
fn a_request_that_cannot_be_met_is_an_error() {
    let generator = || Generator::new(Family::Contested, 6);
    let always_yes = generator().size(2..=2, 2..=2).wall_share(0.0..=0.0);
    assert_eq!(always_yes.yes_share(0.0).case(0), Err(GenerateError::CannotBeMet));
    assert_eq!(generator().size(1..=1, 1..=1).case(0), Err(GenerateError::Size));
    assert_eq!(generator().size(2..=255, 2..=255).case(0), Err(GenerateError::Size));
    assert_eq!(generator().yes_share(f64::NAN).case(0), Err(GenerateError::Share));
}

#[test]
fn a_distinct_series_has_no_maze_twice_and_keeps_the_share_of_yes() {
    let generator = Generator::new(Family::Mixed, 5);
    let cases = Vec::from_iter(generator.distinct().take(20_000).map(Result::unwrap));
    let mazes = |cases: &[Case]| {
        let images = cases.iter().map(|case| case.maze.with_size(8, 8).unwrap().canonical());
        images.chain(cases.iter().map(|case| case.maze.canonical())).collect::<HashSet<_>>().len()
    };
    assert_eq!(mazes(&cases), 40_000);
    assert!(mazes(&take(&generator, 20_000)) < 38_000);
    assert!((yes_share(&cases) - 0.5).abs() < 0.02);
    assert_eq!(cases[..5], take(&generator, 5));
    // Users store these seeds too.
    assert_eq!(cases.iter().map(|case| case.steps).sum::<u32>(), 229_867);
}
