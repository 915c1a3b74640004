//! The plain reference search: recursion over the drawing of a maze, with no pruning at all.

use std::fmt::Display;

const MOVES: [(char, isize, isize); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

/// Every path of every length, in the order up, down, left, right.
pub fn paths(maze: &impl Display) -> Vec<String> {
    let (mut grid, start) = grid(maze);
    let mut found = Vec::new();
    extend(&mut grid, start, &mut String::new(), &mut found);
    found
}

fn extend(
    grid: &mut [[u8; 18]; 18],
    at: (usize, usize),
    path: &mut String,
    found: &mut Vec<String>,
) {
    match grid[at.0][at.1] {
        b'X' => {}
        b'D' => found.push(path.clone()),
        symbol => {
            grid[at.0][at.1] = b'X';
            for (letter, down, right) in MOVES {
                path.push(letter);
                let next = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
                extend(grid, next, path, found);
                path.pop();
            }
            grid[at.0][at.1] = symbol;
        }
    }
}

/// Whether the letters of `path` lead from S to D in `steps` steps, by the rules.
pub fn is_legal(maze: &impl Display, path: &str, steps: u32) -> bool {
    let (mut grid, mut at) = grid(maze);
    for letter in path.chars() {
        if !b"S.".contains(&grid[at.0][at.1]) {
            return false;
        }
        grid[at.0][at.1] = b'X';
        let (_, down, right) = MOVES.into_iter().find(|step| step.0 == letter).unwrap();
        at = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
    }
    grid[at.0][at.1] == b'D' && path.len() == steps as usize
}

/// The drawing with walls all around, and the place of S.
fn grid(maze: &impl Display) -> ([[u8; 18]; 18], (usize, usize)) {
    let (mut grid, mut start) = ([[b'X'; 18]; 18], (0, 0));
    for (row, line) in (1..).zip(maze.to_string().lines()) {
        grid[row][1..=line.len()].copy_from_slice(line.as_bytes());
        start = line.find('S').map_or(start, |column| (row, column + 1));
    }
    (grid, start)
}
