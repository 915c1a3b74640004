//! A batch that is large enough for the planes and the circuit gives what single calls do.

#![no_main]

use tempter::{Backend, Bitboard, Case, Engine, Lengths, Maze, Symmetry};

/// More than the widest planes need.
const LEAST: usize = 200;

/// Two masks whose union is the open cells, and the places of the ends.
type Seed = (u64, u64, u8, u8);

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, Vec<Seed>)| {
    let (rows, columns, more, seeds) = input;
    let Ok(board) = Maze::blank(rows % 8 + 1, columns % 8 + 1) else { return };
    let cells = Vec::from_iter(board.open());
    let maze = |&(open, also_open, start, door): &Seed| {
        let [start, door] =
            [start, door].map(|end| Bitboard::from(cells[usize::from(end) % cells.len()]).bits());
        Maze::from_masks((open | also_open) & board.open().bits() | start | door, start, door).ok()
    };
    // Each image of a maze is asked for each length, from the longest.
    let images =
        seeds.iter().filter_map(maze).flat_map(|maze| Symmetry::ALL.map(|it| maze.transformed(it)));
    let cases = images.flat_map(|maze| {
        let least =
            maze.start().row() + maze.start().column() + maze.door().row() + maze.door().column();
        (1..maze.open().len())
            .rev()
            .filter(move |steps| steps % 2 == u32::from(least % 2))
            .map(move |steps| Case { maze, steps })
    });
    let cases = Vec::from_iter(cases.cycle().take(LEAST + 4 * usize::from(more)));
    let mazes = Vec::from_iter(cases.iter().map(|case| case.maze));

    let paths = Vec::from_iter(cases.iter().map(|case| case.maze.find_path(case.steps)));
    let lengths = Vec::from_iter(
        mazes.chunk_by(|a, b| a == b).flat_map(|same| vec![same[0].lengths(); same.len()]),
    );
    for engine in Backend::available().map(|backend| Engine::new().backend(backend)) {
        let mut found = (
            vec![false; cases.len()],
            vec![None; cases.len()],
            vec![Lengths::default(); cases.len()],
        );
        engine.has_paths(&cases, &mut found.0);
        engine.find_paths(&cases, &mut found.1);
        engine.lengths_each(&mazes, &mut found.2);
        assert!(found.0.into_iter().eq(paths.iter().map(Option::is_some)));
        assert!(found.1 == paths && found.2 == lengths);
    }
});
