//! Editing, turning and mirroring a maze.

use std::collections::HashSet;

use proptest::prelude::*;
use tempter::{Cell, Maze, MazeError, Symmetry};

use crate::{maze, mazes_with, seeded};

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

#[test]
fn an_edit_keeps_the_size_of_the_board() {
    let board = maze("S.X/D../XXX");
    assert_eq!(board.with_wall(cell(1, 2)), Ok(maze("S.X/D.X/XXX")));
    assert_eq!(board.with_wall(cell(2, 2)), Ok(board));
    assert_eq!(board.without_wall(cell(2, 2)), Ok(maze("S.X/D../XX.")));
    assert_eq!(board.with_start(cell(1, 1)), Ok(maze("..X/DS./XXX")));
    assert_eq!(board.with_door(cell(0, 1)), Ok(maze("SDX/.../XXX")));
}

#[test]
fn an_edit_that_would_spoil_the_maze_is_refused() {
    let (board, outside) = (maze("S.X/D.."), cell(2, 0));
    let edits = [Maze::with_wall, Maze::without_wall, Maze::with_start, Maze::with_door];
    assert_eq!(edits.map(|edit| edit(board, outside)), [Err(MazeError::OffBoard); 4]);
    assert_eq!(board.with_wall(board.door()), Err(MazeError::EndOnWall));
    assert_eq!(board.with_start(cell(0, 2)), Err(MazeError::EndOnWall));
    assert_eq!(board.with_door(board.start()), Err(MazeError::StartIsDoor));
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    let images = [
        "S.X/..D", ".S/../DX", "D../X.S", "XD/../S.", "..D/S.X", "X.S/D..", "S./../XD", "DX/../.S",
    ];
    assert_eq!(
        Symmetry::ALL.map(|symmetry| maze(images[0]).transformed(symmetry)),
        images.map(maze)
    );
}

/// Users store canonical forms.
#[test]
fn the_canonical_form_never_changes() {
    assert_eq!(maze("S.X/..D").canonical(), maze("..D/S.X"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cells_and_paths_turn_with_their_maze(original in mazes_with(62)) {
        let steps = original.lengths().longest().unwrap_or(0);
        for symmetry in Symmetry::ALL {
            let image = original.transformed(symmetry);
            let turn = |cell: Cell| cell.transformed(symmetry, &original).unwrap();
            prop_assert_eq!(image.transformed(symmetry.inverse()), original);
            prop_assert!(original.board().cells().all(|cell| image.symbol(turn(cell)) == original.symbol(cell)));
            prop_assert!((!original.board()).cells().all(|cell| cell.transformed(symmetry, &original).is_none()));
            if let Some(path) = original.find_path(steps) {
                let cells = path.transformed(symmetry).cells(image.start());
                prop_assert!(cells.eq(path.cells(original.start()).map(turn)));
            }
        }
    }

    #[test]
    fn all_images_have_one_canonical_form_which_is_among_them(original in mazes_with(62)) {
        let images = Symmetry::ALL.map(|symmetry| original.transformed(symmetry));
        prop_assert_eq!(HashSet::from(images.map(|image| image.canonical())).len(), 1);
        prop_assert!(images.contains(&original.canonical()));
    }
}
