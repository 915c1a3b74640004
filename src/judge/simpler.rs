//! Cases that are simpler than a given one, and as valid.

use super::weight::{LIGHT, Pruning};
use crate::board::{CellSet, Coordinates, Drawing, WideBitboard, WideCase, WideCell, WideMaze};

/// The order of simplicity: smallest board, then fewest walls, then smallest T.
pub(super) fn rank(&WideCase { maze, steps }: &WideCase) -> (u32, u32, u32) {
    let cells = maze.board().len();
    (cells, cells - maze.open().len(), steps)
}

/// The simpler cases with a row, a column or a wall less, or another T; simplest first.
pub(super) fn nearby(case: &WideCase) -> Vec<WideCase> {
    let maze = case.maze;
    let (rows, columns) = (maze.rows(), maze.columns());
    let mut mazes = Vec::new();
    // The judge allows no side below 2.
    if rows > 2 {
        mazes.extend((0..rows).filter_map(|row| without(maze, Some(row), None)));
    }
    if columns > 2 {
        mazes.extend((0..columns).filter_map(|column| without(maze, None, Some(column))));
    }
    mazes.extend(
        (maze.board() - maze.open()).cells().filter_map(|wall| maze.without_wall(wall).ok()),
    );
    mazes.push(maze);
    let mut all = Vec::new();
    for maze in mazes {
        let fewer = 1..case.steps.min(case.maze.board().len().max(64));
        all.extend(fewer.chain([case.steps]).map(|steps| WideCase { maze, steps }));
    }
    simpler_than(case, all)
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
        for maze in with_any_ends(open, (rows, columns)) {
            all.extend((1..=board.len() as u32).map(|steps| WideCase { maze, steps }));
        }
    }
    simpler_than(case, all)
}

/// The simpler cases on the same board with no walls, that are light enough to try them all; simplest first.
pub(super) fn with_ends_moved(case: &WideCase) -> Vec<WideCase> {
    let (board, size) = (case.maze.board(), (case.maze.rows(), case.maze.columns()));
    let mut all = Vec::new();
    for maze in with_any_ends(board, size) {
        let lengths = (maze.start().distance(maze.door())..board.len()).step_by(2);
        let cases = lengths.map(|steps| WideCase { maze, steps });
        all.extend(cases.take_while(|case| Pruning::Classic.weight(case) < LIGHT));
    }
    simpler_than(case, all)
}

/// Every maze with these `open` cells.
fn with_any_ends(open: WideBitboard, size: (u8, u8)) -> Vec<WideMaze> {
    let mut mazes = Vec::new();
    for start in open {
        mazes.extend(open.cells().filter_map(|door| build(open, start, door, size)));
    }
    mazes
}

fn simpler_than(case: &WideCase, mut others: Vec<WideCase>) -> Vec<WideCase> {
    others.retain(|other| rank(other) < rank(case));
    others.sort_by_key(rank);
    others.dedup();
    others
}

/// The maze without one row or column. An end that stood on it moves to the line before.
fn without(maze: WideMaze, row: Option<u8>, column: Option<u8>) -> Option<WideMaze> {
    let close_up =
        |at: u8, gone: Option<u8>| at.saturating_sub(gone.is_some_and(|gone| at >= gone).into());
    let moved =
        |cell: WideCell| WideCell::new(close_up(cell.row(), row), close_up(cell.column(), column));
    let kept =
        maze.open().cells().filter(|cell| Some(cell.row()) != row && Some(cell.column()) != column);
    let open = kept.chain([maze.start(), maze.door()]).filter_map(moved).collect();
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
