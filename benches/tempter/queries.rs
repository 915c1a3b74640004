//! Queries and sampling, on open boards with a hidden path through every cell.

use criterion::Criterion;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use rand_pcg::Pcg64;
use tempter::{Bitboard, Case, Cell, Maze, Query};

use crate::set::Set;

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
        let puzzles =
            Vec::from_iter((0..).flat_map(|_| Puzzle::draw(side, &mut random)).take(PUZZLES));
        let cases = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.cover.case()));
        let set = Set::new(&format!("{side}x{side}"), cases, vec![true; PUZZLES]);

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
        let few = set.first(5);
        let samples = |&Case { maze, steps }: &Case| {
            let census = maze.census(steps);
            let last = census.samples(1).take(10_000).last();
            last.is_some_and(|path| maze.check_path(path.moves(), steps).is_ok())
        };
        let few = Set::new(&set.name, few.cases, few.answers);
        few.time(criterion, "queries", "10,000 samples", few.singly(samples));
    }
}
