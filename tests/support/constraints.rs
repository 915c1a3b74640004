//! Constraints as plain data, and their paths by filtering a plain listing.

use tempter::{Cell, Maze, Move, Path, Query};

#[derive(Clone, Debug, Default)]
pub struct Constraints {
    pub through: Vec<Cell>,
    pub in_order: Vec<Cell>,
    pub at: Vec<(u32, Cell)>,
    pub thin_walls: Vec<(Cell, Cell)>,
    pub any_door: bool,
}

impl Constraints {
    /// Reads three bytes for each constraint. Most are taken from `hint`, the cells of a walk, so that
    /// they can be met.
    pub fn from_bytes(maze: &Maze, hint: &[Cell], any_door: bool, bytes: &[[u8; 3]]) -> Self {
        let (board, mut it) = (Vec::from_iter(maze.board()), Self { any_door, ..Self::default() });
        for &[kind, first, second] in bytes {
            let (place, anywhere) =
                (usize::from(first) % hint.len(), board[usize::from(first) % board.len()]);
            let cell = if second < 16 { anywhere } else { hint[place] };
            let beside = Move::ALL[usize::from(second % 4)]
                .apply(anywhere)
                .filter(|cell| board.contains(cell));
            match kind % 5 {
                0 => it.through.push(cell),
                1 => it.at.push((place as u32, cell)),
                2 => it.thin_walls.extend(beside.map(|beside| (anywhere, beside))),
                _ if second < 8 || !it.in_order.contains(&cell) => it.in_order.push(cell),
                _ => {}
            }
        }
        if bytes.first().is_some_and(|first| first[2] % 4 > 0) {
            it.in_order.sort_by_key(|cell| hint.iter().position(|other| other == cell));
        }
        it
    }

    pub fn on(&self, query: Query) -> Query {
        let query =
            query.through(self.through.clone()).unwrap().in_order(self.in_order.clone()).unwrap();
        let query =
            self.at.iter().fold(query, |query, &(step, cell)| query.at(step, cell).unwrap());
        let query =
            self.thin_walls.iter().fold(query, |query, &(a, b)| query.thin_wall(a, b).unwrap());
        if self.any_door { query.any_door() } else { query }
    }

    /// Those of the `walks` that are paths of `steps` steps.
    pub fn filter(&self, maze: &Maze, steps: u32, walks: &[(Path, Vec<Cell>)]) -> Vec<Path> {
        let fit = walks
            .iter()
            .filter(|(path, cells)| path.steps() == steps && self.hold_for(maze, cells));
        fit.map(|walk| walk.0).collect()
    }

    pub fn hold_for(&self, maze: &Maze, cells: &[Cell]) -> bool {
        let place = |cell: &Cell| cells.iter().position(|other| other == cell);
        let places = Vec::from_iter(self.in_order.iter().map(place));
        let is_crossed =
            |&(a, b): &(Cell, Cell)| cells.windows(2).any(|pair| pair == [a, b] || pair == [b, a]);
        (self.any_door || cells.last() == Some(&maze.door()))
            && self.through.iter().chain(&self.in_order).all(|cell| cells.contains(cell))
            && places.is_sorted_by(|a, b| a < b)
            && self.at.iter().all(|(step, cell)| cells.get(*step as usize) == Some(cell))
            && !self.thin_walls.iter().any(is_crossed)
    }
}

/// Every walk from the start that enters no cell twice, with its cells, in the order of their moves.
pub fn walks(maze: &Maze) -> Vec<(Path, Vec<Cell>)> {
    let (mut found, mut pending) = (Vec::new(), vec![(String::new(), vec![maze.start()])]);
    while let Some((letters, cells)) = pending.pop() {
        for step in Move::ALL.into_iter().rev() {
            let next = step
                .apply(cells[cells.len() - 1])
                .filter(|next| maze.open().contains(*next) && !cells.contains(next));
            pending.extend(
                next.map(|next| (format!("{letters}{step}"), [&cells[..], &[next]].concat())),
            );
        }
        found.push((letters.parse().unwrap(), cells));
    }
    found
}

/// Holds every answer of a query against its `paths`.
pub fn assert_answers(query: Query, paths: &[Path]) {
    let (maze, count, census) = (query.case().maze, paths.len() as u64, query.census().unwrap());
    assert_eq!(query.paths().collect::<Result<Vec<_>, _>>().unwrap(), paths);
    assert_eq!(
        (query.exists(), query.count(), query.count_up_to(2)),
        (Ok(count > 0), Ok(count), Ok(count.min(2)))
    );
    assert!(query.find().unwrap().is_none_or(|path| paths.contains(&path)));
    // Only an order or a fixed step may give up.
    let may_give_up = query.order().len() > 1 || query.fixed().next().is_some();
    for hurried in [0, 1, 4].map(|nodes| query.work_limit(nodes)) {
        assert!(hurried.count().map_or(may_give_up, |found| found == count));
        let is_right = |found: Option<Path>| found.map_or(count == 0, |path| paths.contains(&path));
        assert!(hurried.find().map_or(may_give_up, is_right));
    }

    let mut numbered = Vec::from_iter((0..).map_while(|index| census.path(index)));
    numbered.sort();
    assert_eq!((census.count(), &numbered[..]), (count, paths));

    let (usage, trails) = (
        census.usage(),
        Vec::from_iter(paths.iter().map(|path| Vec::from_iter(path.cells(maze.start())))),
    );
    for a in maze.board() {
        assert_eq!(
            usage.of_cell(a),
            trails.iter().filter(|trail| trail.contains(&a)).count() as u64
        );
        for b in Move::ALL.into_iter().flat_map(|step| step.apply(a)) {
            let pairs = trails.iter().flat_map(|trail| trail.windows(2));
            assert_eq!(
                usage.of_edge(a, b),
                pairs.filter(|pair| *pair == [a, b] || *pair == [b, a]).count() as u64
            );
        }
    }
}
