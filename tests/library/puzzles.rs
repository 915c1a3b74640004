//! Puzzles: against plain listing, as people save them, and as the maker gives them.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use tempter::puzzle::{Hint, Kind, Level, Made, MakeError, Maker, Puzzle, Solutions};
use tempter::{Maze, Move, PathFault, Symmetry, WideCell, WideEngine};

use crate::constraints::{self, Constraints};
use crate::{maze, mazes_with, seeded};

fn cell(row: u8, column: u8) -> WideCell {
    WideCell::new(row, column).unwrap()
}

/// Every solution, from every walk over the open cells.
fn listed(puzzle: &Puzzle) -> Vec<Vec<WideCell>> {
    let is_solution = |cells: &[WideCell]| {
        let place = |cell: &WideCell| cells.iter().position(|other| other == cell);
        let places = Vec::from_iter(puzzle.order().iter().map(place));
        puzzle.start().is_none_or(|start| start == cells[0])
            && puzzle.door().is_none_or(|door| Some(&door) == cells.last())
            && puzzle.passed().cells().all(|cell| cells.contains(&cell))
            && places.iter().all(Option::is_some)
            && places.is_sorted_by(|a, b| a < b)
            && puzzle.fixed().all(|(step, cell)| place(&cell) == Some(step as usize))
            && !puzzle
                .thin_walls()
                .any(|(a, b)| cells.windows(2).any(|pair| pair == [a, b] || pair == [b, a]))
    };
    let (mut found, mut pending) =
        (Vec::new(), Vec::from_iter(puzzle.open().cells().map(|start| vec![start])));
    while let Some(cells) = pending.pop() {
        if cells.len() == puzzle.steps() as usize + 1 {
            found.extend(is_solution(&cells).then_some(cells));
            continue;
        }
        let next = Move::ALL.into_iter().flat_map(|step| cells[cells.len() - 1].after(step));
        let next = next.filter(|next| puzzle.open().contains(*next) && !cells.contains(next));
        pending.extend(next.map(|next| [&cells[..], &[next]].concat()));
    }
    found
}

/// Puzzles around one long walk, with either end free. A lone cell far away keeps some from the core.
pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    let bytes = prop::collection::vec(any::<[u8; 3]>(), 0..6);
    (mazes_with(15), any::<Index>(), bytes, any::<[bool; 4]>()).prop_map(
        |(maze, pick, bytes, [start, door, covers, is_wide])| {
            let mut walks = constraints::walks(&maze);
            walks.sort_by_key(|walk| std::cmp::Reverse(walk.1.len()));
            let (path, cells) = pick.get(&walks[..walks.len().div_ceil(4)]).clone();
            let asked = Constraints::from_bytes(&maze, &cells, true, &bytes);
            let symbol = |at| match at {
                _ if start && at == cells[0] => 'S',
                _ if door && Some(&at) == cells.last() => 'D',
                _ if cells.contains(&at)
                    || maze.open().contains(at) && (!covers || cells.len() < 2) =>
                {
                    '.'
                }
                _ => 'X',
            };
            let symbols = Vec::from_iter(maze.board().cells().map(symbol));
            let mut rows =
                Vec::from_iter(symbols.chunks(maze.columns().into()).map(String::from_iter));
            if is_wide {
                rows.iter_mut().enumerate().for_each(|(index, row)| {
                    *row = format!("{row:X<12}{}", if index == 0 { '.' } else { 'X' })
                });
            }
            let wide = |cells: &[tempter::Cell]| {
                Vec::from_iter(cells.iter().map(|&cell| WideCell::from(cell)))
            };
            let puzzle = Puzzle::new(&rows.join("/")).unwrap().with_steps(path.steps());
            let puzzle = puzzle
                .through(wide(&asked.through))
                .unwrap()
                .in_order(wide(&asked.in_order))
                .unwrap();
            let puzzle =
                asked.at.iter().fold(puzzle, |it, &(step, cell)| it.at(step, cell.into()).unwrap());
            asked
                .thin_walls
                .iter()
                .fold(puzzle, |it, &(a, b)| it.thin_wall(a.into(), b.into()).unwrap())
        },
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn solving_agrees_with_plain_listing_with_either_end_free(puzzle in puzzles(), symmetry in prop::sample::select(&Symmetry::ALL)) {
        let (solutions, solved) = (listed(&puzzle), puzzle.solve());
        prop_assert_eq!(solved.solutions? as usize, solutions.len().min(2));
        prop_assert_eq!(solved.other_path.as_ref().map(|other| solutions.contains(other) && solved.parting().is_some()), (solutions.len() > 1).then_some(true));
        prop_assert!(solved.path.map_or(solutions.is_empty(), |path| solutions.contains(&path)));
        prop_assert!(solutions.iter().all(|path| puzzle.walk(path).is_ok_and(|walk| walk.is_won())));
        let counts = puzzle.open().cells().flat_map(|start| puzzle.query(start)).map(|query| query.count_up_to(9999).unwrap());
        prop_assert_eq!(counts.sum::<u64>(), solutions.len() as u64);

        let image = puzzle.transformed(symmetry);
        prop_assert_eq!((image.solve().solutions, image.canonical()), (solved.solutions, puzzle.canonical()));
        prop_assert_eq!(puzzle.to_string().parse::<Puzzle>()?, puzzle);
    }

    /// This holds each deduction against plain listing.
    #[test]
    fn no_hint_rules_out_a_move_that_a_solution_makes(puzzle in puzzles(), strays in any::<[Index; 3]>()) {
        let (solutions, mut played, mut deepest) = (listed(&puzzle), Vec::new(), Some(Level::Easy));
        while let Hint::Enter { cell, level, others, .. } = puzzle.hint(&played)? {
            let next = HashSet::<_>::from_iter(solutions.iter().filter(|it| it.starts_with(&played)).map(|it| it[played.len()]));
            prop_assert!(next.contains(&cell) && others.iter().all(|(other, _)| !next.contains(other)));
            prop_assert!(level.is_none() || next.len() == 1);
            deepest = deepest.zip(level).map(|(a, b)| a.max(b));
            played.push(cell);
        }
        prop_assert_eq!(puzzle.hint(&played)?, if solutions.is_empty() { Hint::Unsolvable } else { Hint::Solved });
        prop_assert_eq!(puzzle.grade(), deepest.filter(|_| solutions.len() == 1));

        played.truncate(strays[0].index(played.len() + 1));
        played.extend(strays[1..].iter().map(|pick| *pick.get(&Vec::from_iter(puzzle.open()))));
        let right = solutions.iter().map(|it| it.iter().zip(&played).take_while(|(a, b)| a == b).count()).max();
        if let Some(right) = right.filter(|&right| right < played.len()) {
            let is_right = matches!(puzzle.hint(&played)?, Hint::GoBack { keep, .. } if keep == right);
            prop_assert!(is_right);
        }
    }
}

fn made(kind: Kind, size: (u8, u8), level: Level, count: usize) -> Vec<Made> {
    Maker::new(kind, size, level, 1010).unwrap().take(count).map(Result::unwrap).collect()
}

#[test]
fn a_made_puzzle_has_one_solution_and_hints_of_its_level_finish_it() {
    for (&kind, &level) in
        Kind::ALL.iter().flat_map(|kind| Level::ALL.iter().map(move |level| (kind, level)))
    {
        let all = [made(kind, (6, 6), level, 12), made(kind, (5, 9), level, 1)].concat();
        assert_eq!(
            HashSet::<_>::from_iter(all.iter().map(|made| made.puzzle.canonical())).len(),
            13
        );
        for Made { puzzle, solution, .. } in all {
            assert_eq!(
                (puzzle.solve().solutions, puzzle.solve().path),
                (Ok(Solutions::One), Some(solution.clone()))
            );
            let levels =
                (0..solution.len()).map(|played| match puzzle.hint(&solution[..played]).unwrap() {
                    Hint::Enter { cell, level, .. } if cell == solution[played] => level.unwrap(),
                    other => panic!("{other} in {puzzle}"),
                });
            assert_eq!(levels.max(), Some(level), "{puzzle}");
        }
    }
    assert_eq!(Maker::new(Kind::Zip, (4, 11), Level::Easy, 0).err(), Some(MakeError::Size));
}

/// Any change to a deduction, or to a rule that it uses, shows here.
#[test]
fn a_seed_gives_the_same_puzzles_in_every_release() {
    let hash = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    let hashes = Kind::ALL.iter().map(|&kind| {
        let all = Level::ALL.iter().flat_map(|&level| {
            [made(kind, (7, 7), level, 6), made(kind, (6, 9), level, 1)].concat()
        });
        all.flat_map(|made| serde_json::to_vec(&made).unwrap()).fold(0, hash)
    });
    assert_eq!(
        Vec::from_iter(hashes),
        [
            0x1758_82C5_D15B_8790,
            0x5E8C_49EB_8AE1_E803,
            0xB129_CDCF_9DE1_A8A1,
            0x665D_6AA1_1316_8BDA
        ]
    );
}

#[test]
fn the_stored_form_of_the_manual_is_read_and_written_whole() {
    let text = r#"{"maze":"S.../..../...D","steps":9,"through":[[1,1]],"in_order":[[2,0],[0,3]],"at":{"4":[1,1]},"thin_walls":[[[0,0],[0,1]]]}"#;
    let puzzle: Puzzle = serde_json::from_str(text).unwrap();
    assert_eq!(
        (serde_json::to_string(&puzzle).unwrap(), puzzle.solve().solutions),
        (text.into(), Ok(Solutions::Several))
    );
    assert_eq!(listed(&puzzle).len(), 2);

    let query = maze("S../.../..D")
        .cover()
        .in_order([tempter::Cell::new(0, 2).unwrap()])
        .unwrap()
        .any_door();
    assert_eq!(Puzzle::from(&query).to_string(), r#"{"maze":"S../.../...","in_order":[[0,2]]}"#);
    let absurd =
        Maze::blank(1, 2).unwrap().cover().at(5, tempter::Cell::new(0, 0).unwrap()).unwrap();
    assert_eq!(Puzzle::from(&absurd).solve().solutions, Ok(Solutions::None));
}

#[test]
fn a_search_at_its_limit_gives_no_count_and_a_walk_names_its_fault() {
    let open = Puzzle::new(&vec![".".repeat(12); 12].join("/")).unwrap();
    assert!(open.solve_with(&WideEngine::new().work_limit(4)).solutions.is_err());
    assert_eq!(open.solve().solutions, Ok(Solutions::Several));
    let fault = |cells: &[_]| {
        Puzzle::new("S../..D").unwrap().walk(cells).err().map(|it| (it.step, it.fault))
    };
    assert_eq!(
        [fault(&[cell(1, 0)]), fault(&[cell(0, 0), cell(1, 1)])],
        [Some((0, PathFault::WrongCell)), Some((1, PathFault::Jump))]
    );
}

#[test]
fn a_path_of_no_steps_may_be_on_the_door_and_two_cells_for_one_step_leave_none() {
    let puzzle = Puzzle::new(".D").unwrap().with_steps(0);
    assert_eq!(
        (puzzle.solve().solutions, puzzle.solve().path),
        (Ok(Solutions::One), Some(vec![cell(0, 1)]))
    );
    assert!(
        puzzle.walk(&[cell(0, 1)]).unwrap().is_won()
            && !puzzle.walk(&[cell(0, 0)]).unwrap().is_won()
    );

    let once = Puzzle::new("S./..").unwrap().at(1, cell(0, 1)).unwrap();
    let twice = once.clone().at(1, cell(1, 0)).unwrap();
    assert_eq!(twice.to_string().parse::<Puzzle>().unwrap().solve().solutions, Ok(Solutions::None));
    assert_eq!(once.clone().at(1, cell(0, 1)), Ok(once));
}

#[test]
fn a_picture_shows_no_number_that_contradicts_a_clue() {
    let puzzle: Puzzle = "1 . .\n. . .\n. . 9".parse().unwrap();
    let text = tempter::picture::text(&puzzle.figure("Ends").solved(&puzzle.solve()));
    assert!(text.contains('S') && !text.contains(['1', '2']), "{text}");
}

/// They are for, in turn: a second path near the first, shared labels, and forks on steps.
#[test]
fn large_puzzles_with_few_clues_take_a_small_part_of_the_work_limit() {
    for text in [
        r#"{"maze":"............/............/..........S./............/............/............/............/............/............/............/.........D../............","in_order":[[8,4],[0,2],[3,4],[4,2],[5,6],[2,8]]}"#,
        r#"{"maze":"............/....D......./............/............/............/............/............/............/............/............/......S...../............","in_order":[[10,8],[11,10],[9,9],[11,3],[7,2],[7,0],[6,3],[3,11],[4,8],[5,3],[5,0],[1,3],[0,6],[0,11]]}"#,
        r#"{"maze":"............../............../............../............../............../............../............../............../............../............../............../............../............../..............","at":{"1":[13,7],"5":[13,3],"12":[11,2],"22":[7,0],"30":[3,2],"32":[1,2],"46":[2,5],"72":[6,7],"74":[7,8],"81":[4,6],"89":[8,4],"98":[8,3],"105":[4,2],"118":[12,5],"128":[13,8],"129":[13,9],"148":[10,11],"153":[13,13],"155":[11,13],"189":[4,8]}}"#,
    ] {
        let puzzle: Puzzle = text.parse().unwrap();
        let solve = || puzzle.solve_with(&tempter::WideEngine::new().work_limit(2_000_000));
        let solved = crate::embedding::on_stack(768, solve);
        assert!(
            solved.solutions == Ok(Solutions::Several) && solved.path != solved.other_path,
            "{text}"
        );
        for path in [solved.path, solved.other_path] {
            assert!(puzzle.walk(&path.unwrap()).unwrap().is_won());
        }
    }
}
