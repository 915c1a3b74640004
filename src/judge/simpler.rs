//! Cases that are simpler than a given one, and as valid.

use super::weight::{LIGHT, Pruning};
use crate::board::{Coordinates, Drawing, Set, WideBitboard, WideCase, WideCell, WideMaze};

/// The order of simplicity: smallest board, then fewest walls, then smallest T.
pub(super) fn rank(&WideCase { maze, steps }: &WideCase) -> (u32, u32, u32) {
    let cells = maze.board().len();
    (cells, cells - maze.open().len(), steps)
}

/// The simpler cases with a row, a column or a wall less, or another T; simplest first.
pub(super) fn nearby(case: &WideCase) -> Vec<WideCase> {
    let maze = case.maze;
    let (rows, columns) = (maze.rows(), maze.columns());
    // The judge allows no side below 2.
    let shorter = (0..rows).filter(|_| rows > 2).flat_map(|row| without(maze, Some(row), None));
    let narrower =
        (0..columns).filter(|_| columns > 2).flat_map(|at| without(maze, None, Some(at)));
    let opened = (maze.board() - maze.open()).cells().flat_map(|wall| maze.without_wall(wall));
    let mazes = shorter.chain(narrower).chain(opened).chain([maze]);
    let steps = (1..case.steps.min(maze.board().len().max(64))).chain([case.steps]);
    simpler_than(
        case,
        mazes.flat_map(|maze| steps.clone().map(move |steps| WideCase { maze, steps })),
    )
}

/// Every simpler case on a board of this size, with T up to its number of cells; simplest first.
pub(super) fn of_size(case: &WideCase, (rows, columns): (u8, u8)) -> Vec<WideCase> {
    if u32::from(rows * columns) > case.maze.board().len() {
        return Vec::new();
    }
    let board = Vec::from_iter(WideBitboard::rectangle(rows, columns));
    let mut all = Vec::new();
    for subset in 0..1_u32 << board.len() {
        let open = board.iter().enumerate().filter(|(place, _)| subset >> place & 1 == 1);
        let open = open.map(|(_, &cell)| cell).collect();
        let ends = board.iter().flat_map(|&start| board.iter().map(move |&door| (start, door)));
        for maze in ends.flat_map(|(start, door)| build(open, start, door, (rows, columns))) {
            all.extend((1..=board.len() as u32).map(|steps| WideCase { maze, steps }));
        }
    }
    simpler_than(case, all.into_iter())
}

/// The simpler cases on the same board with no walls, that are light enough to try them all; simplest first.
pub(super) fn with_ends_moved(case: &WideCase) -> Vec<WideCase> {
    let (board, size) = (case.maze.board(), (case.maze.rows(), case.maze.columns()));
    let ends = board.cells().flat_map(|start| board.cells().map(move |door| (start, door)));
    let mazes = ends.flat_map(|(start, door)| build(board, start, door, size));
    let cases = mazes.flat_map(|maze| {
        let lengths = (maze.start().distance(maze.door())..board.len()).step_by(2);
        let cases = lengths.map(move |steps| WideCase { maze, steps });
        cases.take_while(|case| Pruning::Classic.weight(case) < LIGHT)
    });
    simpler_than(case, cases)
}

fn simpler_than(case: &WideCase, others: impl Iterator<Item = WideCase>) -> Vec<WideCase> {
    let mut simpler = Vec::from_iter(others.filter(|other| rank(other) < rank(case)));
    simpler.sort_by_key(rank);
    simpler.dedup();
    simpler
}

/// The maze without one row or column. An end that stood on it moves to the line before.
fn without(maze: WideMaze, row: Option<u8>, column: Option<u8>) -> Option<WideMaze> {
    let close_up =
        |at: u8, gone: Option<u8>| at.saturating_sub(gone.is_some_and(|gone| at >= gone).into());
    let moved =
        |cell: WideCell| WideCell::new(close_up(cell.row(), row), close_up(cell.column(), column));
    let kept =
        maze.open().cells().filter(|cell| Some(cell.row()) != row && Some(cell.column()) != column);
    let open = kept.chain([maze.start(), maze.door()]).flat_map(moved).collect();
    let size = (maze.rows() - u8::from(row.is_some()), maze.columns() - u8::from(column.is_some()));
    build(open, moved(maze.start())?, moved(maze.door())?, size)
}

fn build(open: WideBitboard, start: WideCell, door: WideCell, size: (u8, u8)) -> Option<WideMaze> {
    WideMaze::drawn(Drawing {
        rows: size.0,
        columns: size.1,
        open,
        start: start.into(),
        door: door.into(),
    })
    .ok()
}
