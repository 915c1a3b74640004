//! A hint, and the reason for NONE, are arguments that an independent checker accepts.

use proptest::prelude::*;
use serde_json::{Value, json};
use tempter::WideCell;
use tempter::puzzle::{
    Conclusion, Deduction, Hint, Kind, Level, Made, Maker, Puzzle, Reason, Solutions, Step,
};

use crate::checker::{Board, Cell};
use crate::seeded;

fn plain(cell: WideCell) -> Cell {
    (cell.row().into(), cell.column().into())
}

fn stored(steps: &[Step]) -> Vec<Value> {
    steps.iter().map(|step| json!(step)).collect()
}

fn board(puzzle: &Puzzle, played: &[WideCell]) -> Board {
    Board::new(&json!(puzzle), &Vec::from_iter(played.iter().copied().map(plain)))
}

/// Whether `steps` are an argument that `cell` comes after those `played`.
fn proves(
    puzzle: &Puzzle,
    played: &[WideCell],
    cell: WideCell,
    steps: &[Value],
) -> Result<(), String> {
    let last =
        board(puzzle, played).replay(steps).map_err(|step| format!("{step} does not follow"))?;
    let is_move = match played.last() {
        Some(head) => {
            last["shows"] == "line"
                && [json!([head, cell]), json!([cell, head])].contains(&last["line"])
        }
        None => last["shows"] == "start" && last["cell"] == json!(cell),
    };
    is_move.then_some(()).ok_or_else(|| format!("{last} is not the move"))
}

/// Checks every hint of so many puzzles of each kind and level, and prints what the chains are like.
fn check_made(count: usize, size: (u8, u8), seed: u64) {
    for (&kind, &level) in
        Kind::ALL.iter().flat_map(|kind| Level::ALL.iter().map(move |level| (kind, level)))
    {
        let (mut chains, mut trials, mut spoilers) = (Vec::new(), Vec::new(), 0);
        for Made { puzzle, solution, .. } in
            Maker::new(kind, size, level, seed).unwrap().take(count).map(Result::unwrap)
        {
            for count in usize::from(puzzle.start().is_some())..solution.len() {
                let (played, hint) = (&solution[..count], puzzle.hint(&solution[..count]).unwrap());
                let Hint::Enter { cell, level: Some(level), steps, forced, .. } = &hint else {
                    panic!("{hint}")
                };
                assert_eq!(
                    proves(&puzzle, played, *cell, &stored(steps)),
                    Ok(()),
                    "{puzzle} after {played:?}: {hint}"
                );
                let lines = steps
                    .iter()
                    .filter(|it| it.depth == 0 && matches!(it.conclusion, Conclusion::Line(_)));
                assert_eq!(forced.len(), if *level == Level::Easy { 0 } else { lines.count() });
                chains.extend((*level == Level::Medium).then_some(steps.len()));
                trials.extend((*level == Level::Hard).then_some(steps.len()));
                spoilers += usize::from(
                    *level == Level::Medium && forced.len() == solution.len() - count.max(1),
                );
            }
        }
        let spread = |all: &mut Vec<usize>| {
            all.sort_unstable();
            format!(
                "{} with a median of {:?} steps and at most {:?}",
                all.len(),
                all.get(all.len() / 2),
                all.last()
            )
        };
        println!(
            "{level} {kind}: chains {}, {spoilers} draw it all; trials {}",
            spread(&mut chains),
            spread(&mut trials)
        );
        assert!(2 * spoilers < chains.len().max(1));
    }
}

#[test]
fn every_hint_of_a_made_puzzle_is_accepted() {
    check_made(3, (6, 6), 1010);
}

#[test]
#[ignore = "slow"]
fn every_hint_of_a_hundred_puzzles_of_each_kind_and_level_is_accepted() {
    check_made(100, (7, 7), 2110);
}

#[test]
fn no_step_can_be_left_out_or_have_another_conclusion() {
    for &kind in Kind::ALL {
        let Made { puzzle, solution, .. } =
            Maker::new(kind, (6, 6), Level::Hard, 7).unwrap().next().unwrap().unwrap();
        for count in 1..solution.len() {
            let Hint::Enter { cell, steps, .. } = puzzle.hint(&solution[..count]).unwrap() else {
                panic!()
            };
            let is_refused =
                |steps: &[Value]| proves(&puzzle, &solution[..count], cell, steps).is_err();
            for index in 0..steps.len() {
                let (mut fewer, mut changed) = (stored(&steps), stored(&steps));
                fewer.remove(index);
                changed[index]["shows"] =
                    json!(if changed[index]["shows"] == "line" { "noLine" } else { "line" });
                assert!(
                    is_refused(&fewer) && is_refused(&changed),
                    "step {index} after {count} cells of {puzzle}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_mix_of_clues_gets_arguments_that_are_accepted(puzzle in crate::puzzles::puzzles()) {
        let (solved, mut played) = (puzzle.solve(), Vec::new());
        if !solved.refutation.is_empty() {
            let steps = stored(&solved.refutation);
            prop_assert_eq!(board(&puzzle, &[]).replay(&steps).map(|last| &last["shows"]), Ok(&json!("contradiction")));
        }
        while let Hint::Enter { cell, steps, level, .. } = puzzle.hint(&played)? {
            if level.is_some() && !(played.is_empty() && steps.is_empty()) {
                prop_assert_eq!(proves(&puzzle, &played, cell, &stored(&steps)), Ok(()), "{} after {:?}", &puzzle, &played);
            }
            played.push(cell);
        }
    }
}

fn hints(puzzle: &str) -> Vec<Hint> {
    let (puzzle, mut played, mut hints) =
        (puzzle.parse::<Puzzle>().unwrap(), Vec::new(), Vec::new());
    while let hint @ Hint::Enter { cell, .. } = puzzle.hint(&played).unwrap() {
        played.push(cell);
        hints.push(hint);
    }
    hints
}

fn reasons(puzzle: &str) -> Vec<Reason> {
    let others = |hint| if let Hint::Enter { others, .. } = hint { others } else { Vec::new() };
    hints(puzzle).into_iter().flat_map(others).map(|(_, reason)| reason).collect()
}

#[test]
fn a_glance_gives_the_true_reason() {
    let fill = reasons(r#"{"maze":"...X../....X./..X.../.S.X../.X..../....XX"}"#);
    assert!(
        fill.iter().any(|it| matches!(it, Reason::TwoDeadEnds(..)))
            && !fill.iter().any(|it| matches!(it, Reason::DeadEnd(_)))
    );
    let zip = reasons(r#"{"maze":"S../.../..D","in_order":[[0,2],[1,1],[2,0]]}"#);
    assert!(zip.iter().any(|it| matches!(it, Reason::Blocks(_))), "{zip:?}");
}

#[test]
fn a_slip_in_a_number_is_found() {
    for (grid, rule) in [
        ("1 . . .\n. . . .\n. . . 4", Deduction::TooFar(3)),
        ("1 . 6 .\n. . . .\n. . . .", Deduction::WrongColour(5)),
    ] {
        let puzzle: Puzzle = grid.parse().unwrap();
        let solved = puzzle.solve();
        assert_eq!(
            (solved.solutions, Vec::from_iter(solved.refutation.iter().map(|it| &it.rule))),
            (Ok(Solutions::None), vec![&rule])
        );
        let text = tempter::picture::text(&puzzle.figure("Slip").solved(&solved));
        assert!(
            ["steps after (0, 0)", "The 1 is on (0, 0).", " 1*"].iter().all(|it| text.contains(it)),
            "{text}"
        );
    }
}
