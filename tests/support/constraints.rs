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
