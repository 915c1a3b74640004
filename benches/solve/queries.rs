//! Queries and sampling, on open boards with a hidden path through every cell.

use std::cell::LazyCell;
use std::time::Instant;

use criterion::Criterion;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use rand_pcg::Pcg64;
use tempter::{Bitboard, Case, Cell, Maze, Query};

use crate::support::set::Set;

const PUZZLES: usize = 200;

struct Puzzle {
    /// With the thin walls, which half of the puzzles have.
    cover: Query,
    checkpoints: Vec<Cell>,
}

impl Puzzle {
    /// It has from one to two sides' worth of checkpoints. Some pairs of ends give none.
    fn draw(side: usize, random: &mut Pcg64) -> Option<Self> {
        let board: Bitboard = (0..side)
            .flat_map(|row| (0..side).flat_map(move |column| Cell::new(row as u8, column as u8)))
            .collect();
        let [start, door] =
            [(); 2].map(|()| board.cells().choose(random).map_or(0, |cell| 1 << cell.index()));
        let maze = Maze::from_masks(board.bits(), start, door).ok()?;
        let hidden = maze.cover().census().ok()?.samples(random.next_u64()).next()?;
        let cells = Vec::from_iter(hidden.cells(maze.start()));

        let count = random.random_range(side..=2 * side);
        let mut places = (1..cells.len() - 1).sample(random, count);
        places.sort_unstable();
        let (mut cover, mut walls) = (maze.cover(), if random.random() { side } else { 0 });
        while walls > 0 {
            let [a, b] = cells.sample_array(random)?;
            let walled = cover.thin_wall(a, b).ok().filter(|it| it.check(hidden.moves()).is_ok());
            (cover, walls) = walled.map_or((cover, walls), |walled| (walled, walls - 1));
        }
        Some(Self { cover, checkpoints: places.into_iter().map(|place| cells[place]).collect() })
    }

    fn query(&self) -> Query {
        self.cover.in_order(self.checkpoints.iter().copied()).unwrap()
    }
}

pub fn open_boards(criterion: &mut Criterion) {
    for side in [6, 7, 8] {
        let mut random = Pcg64::new(1010, 0);
        let puzzles = LazyCell::new(|| {
            Vec::from_iter((0..).flat_map(|_| Puzzle::draw(side, &mut random)).take(PUZZLES))
        });
        let [set, few] = [PUZZLES, 5].map(|count| Set::of_size(&format!("{side}x{side}"), count));

        set.time(criterion, "queries", "find, with checkpoints", |bencher| {
            let is_solved =
                |query: Query| query.check(query.find().unwrap().unwrap().moves()).is_ok();
            bencher.iter(|| assert!(puzzles.iter().map(Puzzle::query).all(is_solved)));
        });
        set.time(criterion, "queries", "count, with thin walls", |bencher| {
            let counts =
                Vec::from_iter(puzzles.iter().map(|it| it.cover.census().map(|all| all.count())));
            bencher.iter(|| {
                assert!(puzzles.iter().map(|it| it.cover.count()).eq(counts.iter().copied()))
            });
        });
        let samples = |&Case { maze, steps }: &Case| {
            let census = maze.census(steps);
            let last = census.samples(1).take(10_000).last();
            last.is_some_and(|path| maze.check_path(path.moves(), steps).is_ok())
        };
        few.time(criterion, "queries", "10,000 samples", |bencher| {
            bencher.iter(|| assert!(puzzles[..5].iter().all(|it| samples(&it.cover.case()))));
        });
    }
}

/// An open 8×8 board with 2 to 6 checkpoints: on a hidden path through every cell, or anywhere with any T.
fn with_checkpoints(random: &mut Pcg64) -> Option<Query> {
    let count = random.random_range(2..=6);
    if random.random() {
        let Puzzle { cover, checkpoints } = Puzzle::draw(8, random)?;
        let mut places = (0..checkpoints.len()).sample(random, count);
        places.sort_unstable();
        return cover
            .maze()
            .cover()
            .in_order(places.into_iter().map(|place| checkpoints[place]))
            .ok();
    }
    let cells = Vec::from_iter(Maze::blank(8, 8).ok()?.open());
    let cells = Vec::from_iter(cells.sample(random, count + 2).copied());
    let maze = Maze::from_masks(!0, 1 << cells[0].index(), 1 << cells[1].index()).ok()?;
    maze.query(random.random_range(1..64)).in_order(cells[2..].iter().copied()).ok()
}

/// The slowest of 5,000 queries with checkpoints, beside the count of the open board.
pub fn slowest(criterion: &mut Criterion) {
    let (mut random, set) = (Pcg64::new(1010, 0), Set::of_size("open 8x8", 1));
    let queries = LazyCell::new(|| {
        Vec::from_iter((0..).flat_map(|_| with_checkpoints(&mut random)).take(5000))
    });
    let find: fn(&Query) -> u64 =
        |query| query.find().unwrap().is_some_and(|path| query.check(path).is_ok()).into();
    let count: fn(&Query) -> u64 = |query| query.count_up_to(2).unwrap();
    for (name, ask, most) in [("slowest find", find, 1), ("slowest count_up_to(2)", count, 2)] {
        let worst = LazyCell::new(|| {
            let time = |query: &&Query| {
                let once = |_| Some(Instant::now()).map(|began| (ask(query), began.elapsed()).1);
                (0..2).flat_map(once).min()
            };
            let worst = *queries.iter().max_by_key(time).unwrap();
            (worst, worst.census().unwrap().count().min(most))
        });
        set.time(criterion, "checkpoints", name, |bencher| {
            let (query, expected) = *worst;
            bencher.iter(|| assert_eq!(ask(&query), expected));
        });
    }
    set.time(criterion, "checkpoints", "count_by_length", |bencher| {
        let maze = Maze::blank(8, 8).unwrap();
        bencher.iter(|| assert_eq!(maze.count_by_length().total(), 789_360_053_252));
    });
}
