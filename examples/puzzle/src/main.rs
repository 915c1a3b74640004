//! Plays a puzzle in the terminal. The argument is its seed.

use std::error::Error;
use std::{env, io};

use puzzle::Puzzle;
use tempter::{Cell, Maze, Move, Query, Walk};

const BOARD: &str = "S...../....../....../....../....../D.....";

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let maze: Maze = BOARD.parse()?;
    let hidden = maze.cover().census()?.samples(seed).next().ok_or("no path covers the board")?;
    let puzzle = Puzzle::hiding(maze, hidden)?;

    println!("Cover every cell, pass the numbers in order, and end on D.");
    println!("Type moves (U, D, L, R), < to undo or ? for a hint, and then Enter.");
    let mut walk = puzzle.query()?.walk();
    draw(&maze, &puzzle, &walk);
    for line in io::stdin().lines() {
        for key in line?.to_uppercase().split_whitespace().flat_map(str::chars) {
            if let Err(refusal) = press(key, &mut walk) {
                println!("{refusal}");
                break;
            }
        }
        draw(&maze, &puzzle, &walk);
        if walk.is_won() {
            println!("Solved: {}", walk.path());
            break;
        }
    }
    Ok(())
}

fn press(key: char, walk: &mut Walk<Query>) -> Result<(), Box<dyn Error>> {
    match key {
        '<' => _ = walk.undo().ok_or("there is nothing to undo")?,
        '?' => walk.play(walk.winning_moves()?.next().ok_or("no move wins from here: undo")?)?,
        _ => walk.play(key.to_string().parse::<Move>()?)?,
    }
    Ok(())
}

fn draw(maze: &Maze, puzzle: &Puzzle, walk: &Walk<Query>) {
    let symbol = |cell: Cell| match puzzle.checkpoints().position(|other| other == cell) {
        _ if cell == walk.cell() => "@".into(),
        _ if walk.visited().contains(cell) => "#".into(),
        Some(index) => (index + 1).to_string(),
        None => if cell == maze.door() { "D" } else { "." }.into(),
    };
    for cell in maze.board() {
        print!("{}{:>3}", if cell.column() == 0 { "\n" } else { "" }, symbol(cell));
    }
    println!("\n");
}
