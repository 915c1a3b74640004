//! The reasons that `explain` gives.

use tempter::{Bitboard, Maze, Path, Rule};

use crate::{corpus, maze, reference};

#[test]
fn each_rule_is_stated_with_the_numbers_of_the_maze() {
    let reasons = [
        ("S./.D", 2, None, "takes 2 steps"),
        ("SD/..", 2, Some(Rule::Parity), "every path has an odd length; T is 2"),
        ("S..D", 1, Some(Rule::Distance), "D is 3 steps from S"),
        ("S./.D", 4, Some(Rule::FreeCells), "only the 3 marked cells"),
        ("S.XD/..X.", 3, Some(Rule::Reach), "walls shut D in"),
        ("SXD/...", 2, Some(Rule::Reach), "takes 4 steps; T is 2"),
        (
            ".S./.../.D.",
            8,
            Some(Rule::ColourCount),
            "need 3 of the light cells besides S and D; the maze has 2",
        ),
        (".S./.D.", 5, None, "only search"),
    ];
    for (drawing, steps, rule, words) in reasons {
        let why = maze(drawing).explain(steps);
        assert_eq!(why.rule(), rule, "{drawing}");
        assert!(why.to_string().contains(words), "{drawing}: {why}");
    }
}

#[test]
fn cells_marked_as_useless_are_on_no_path() {
    let mut rules = Vec::new();
    for case in corpus::cases("contested-6x6").iter().filter(|case| case.maze.open().len() < 30) {
        let why = case.maze.explain(case.steps);
        assert_eq!(why.path().is_some(), case.maze.has_path(case.steps));
        if why.to_string().starts_with("the marked cells") {
            assert!(
                !why.cells().is_empty() && (why.cells() & on_paths(&case.maze)).is_empty(),
                "{case}"
            );
            rules.extend(why.rule());
        }
    }
    assert!([Rule::Reach, Rule::DeadEnds, Rule::CutCells].iter().all(|rule| rules.contains(rule)));
}

fn on_paths(maze: &Maze) -> Bitboard {
    let paths = reference::paths(maze).into_iter().map(|path| path.parse::<Path>().unwrap());
    paths.flat_map(|path| path.cells(maze.start())).collect()
}
