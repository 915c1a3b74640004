//! Prints a puzzle as judge input, and its solution as a comment.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = "S..... ...... ...... ...... ...... .....D".parse()?;
    let puzzle = puzzle::best_puzzle(board, 3).ok_or("no puzzle has one solution")?;
    let solution = puzzle.maze.find_path(puzzle.steps).ok_or("the puzzle has no solution")?;
    println!("{puzzle}\n// {solution}");
    Ok(())
}
