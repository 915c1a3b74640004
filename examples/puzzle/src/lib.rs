//! The logic of a puzzle game, with no `std` and no heap: cover every cell, and pass the checkpoints in order.
//! Its levels can be made beforehand, by `tempter puzzle make`.

#![no_std]

use tempter::{Cell, GaveUp, Maze, Move, Query, Walk};

/// Begins a level, unless it is faulty or has any number of solutions but one.
pub fn begin(maze: &str, checkpoints: &[Cell]) -> Option<Walk<Query>> {
    let query = maze.parse::<Maze>().ok()?.cover().in_order(checkpoints.iter().copied()).ok()?;
    (query.count_up_to(2) == Ok(1)).then(|| query.walk())
}

/// Takes back the moves that lose, and names one that wins.
pub fn hint(walk: &mut Walk<Query>) -> Result<Option<Move>, GaveUp> {
    while walk.is_lost()? && walk.undo().is_some() {}
    Ok(walk.winning_moves()?.next())
}

#[test]
fn hints_lead_from_a_wrong_move_to_the_one_solution() {
    let checkpoints = [(0, 2), (2, 0)].map(|(row, column)| Cell::new(row, column).unwrap());
    assert!(begin("S../.../..D", &[]).is_none());
    let mut walk = begin("S../.../..D", &checkpoints).unwrap();
    walk.play(Move::Down).unwrap();
    while let Some(step) = hint(&mut walk).unwrap() {
        walk.play(step).unwrap();
    }
    assert!(walk.is_won() && walk.path() == "RRDLLDRR".parse().unwrap());
}
