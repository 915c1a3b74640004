//! On a board of up to 16×16, every answer agrees with the reference search; or on a maze too open for that, with the others.

#![no_main]

#[path = "../../tests/support/reference.rs"]
mod reference;

use tempter::{WideBitboard, WideEngine, WideMaze};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, [u16; 16])| {
    let (start, door, steps, rows) = (input.0, input.1, u32::from(input.2), input.3);
    let open = WideBitboard::from_rows(rows);
    let cells = Vec::from_iter(open.cells());
    let end = |number: u8| cells.get(usize::from(number) % cells.len().max(1)).copied();
    let Some(Ok(maze)) =
        end(start).zip(end(door)).map(|(start, door)| WideMaze::new(open, start, door))
    else {
        return;
    };
    let (engine, steps) = (WideEngine::new().work_limit(100_000), steps % open.len());

    let found = engine.find_path(&maze, steps);
    if let Ok(Some(path)) = found {
        assert!(reference::is_legal(&maze, &path.to_string(), steps));
    }
    let mut counts = Vec::from_iter(engine.count_paths(&maze, steps));
    counts.extend(engine.count_by_length(&maze).map(|counts| counts.get(steps)));
    // With few edges, the paths are few.
    let edges = rows
        .iter()
        .map(|row| (row & row >> 1).count_ones())
        .chain(rows.windows(2).map(|it| (it[0] & it[1]).count_ones()));
    if edges.sum::<u32>() <= 48 {
        let paths = reference::paths(&maze);
        counts
            .push((paths.iter().filter(|path| path.len() == steps as usize).count() as u64).into());
    }
    assert!(counts.windows(2).all(|pair| pair[0] == pair[1]));

    let others = [
        found.map(|path| path.is_some()),
        engine.has_path(&maze, steps),
        engine.lengths(&maze).map(|it| it.contains(steps)),
    ];
    let answers = Vec::from_iter(
        others.into_iter().flatten().chain(counts.iter().map(|&count| count != 0_u8.into())),
    );
    assert!(answers.windows(2).all(|pair| pair[0] == pair[1]));
});
