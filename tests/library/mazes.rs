//! Single mazes that each show one fact.

use tempter::{Backend, Case, Engine, Maze, MazeError, Move, PathFault, Rule, Solver, Stage};

use crate::{corpus, maze};

#[test]
fn parity_holds_when_both_ends_are_on_light_cells() {
    assert!(maze(".D/S.").has_path(2));
}

#[test]
fn a_path_cannot_pass_through_the_door_or_come_back_to_the_start() {
    assert_eq!(maze(".D./.S.").lengths().to_string(), "1 3");
}

#[test]
fn no_step_wraps_from_one_edge_to_the_other() {
    assert!(maze("XXXXXXXS/DXXXXXXX").lengths().is_empty());
    assert!(!maze("XXXXXXXS/DXXXXXXX").has_path(1));
}

#[test]
fn a_path_can_fill_the_largest_board() {
    let open = Maze::from_masks(!0, 1, 1 << 56).unwrap();
    assert_eq!(open.find_path(63).map(|path| path.steps()), Some(63));
    assert_eq!(open.paths(63).take(3).count(), 3);
    assert_eq!(open.paths(62).count(), 0);
    assert!(Solver::plain().node_budget(1000).solve(&open, 63).has_path());
}

#[test]
fn a_case_that_outlasts_the_budget_is_finished_by_the_sweep() {
    for set in corpus::HUNTED {
        let mut cases = corpus::cases(set).into_iter().zip(corpus::answers(set));
        assert!(cases.any(|(Case { maze, steps }, yes)| {
            let report = Solver::new().solve(&maze, steps);
            (report.stage(), report.has_path()) == (Stage::Sweep, yes)
        }));
    }
    let report = Solver::plain().node_budget(10).solve(&maze("S.../..../..../...D"), 16);
    assert_eq!((report.has_path(), report.nodes(), report.stage()), (false, 10, Stage::Sweep));
}

#[test]
fn each_rule_alone_cuts_nodes_and_is_credited_for_them() {
    let cases = corpus::cases("judge");
    let small = || cases.iter().filter(|case| case.maze.open().len() < 16).take(3000);
    let total = |solver: Solver, figure: &dyn Fn(tempter::Report) -> u64| -> u64 {
        small().map(|case| figure(solver.solve(&case.maze, case.steps))).sum()
    };
    let plain = total(Solver::plain(), &|report| report.nodes());
    for rule in Rule::all() {
        let solver = Solver::plain().with_rule(rule);
        assert!(total(solver, &|report| report.nodes()) < plain, "{rule}");
        for other in Rule::all() {
            assert_eq!(total(solver, &|report| report.cuts(other)) > 0, other == rule, "{rule}");
        }
    }
}

#[test]
fn the_checker_names_the_first_faulty_step() {
    let faults = [
        ("U", 3, 1, PathFault::OffBoard),
        ("RR", 3, 2, PathFault::Wall),
        ("RL", 3, 2, PathFault::Revisit),
        ("DRRL", 4, 4, PathFault::PastDoor),
        ("DRR", 2, 3, PathFault::TooLong),
        ("DRR", 5, 3, PathFault::TooShort),
        ("DRU", 3, 3, PathFault::NotAtDoor),
        ("", 0, 0, PathFault::NotAtDoor),
    ];
    for (letters, steps, step, fault) in faults {
        let moves = letters.chars().flat_map(Move::from_letter);
        let error = maze("S.X/..D").check_path(moves, steps).unwrap_err();
        assert_eq!((error.step, error.fault), (step, fault), "{letters}");
    }
}

#[test]
fn the_bit_layout_never_changes() {
    let maze = maze("XS./..X/XXD");
    assert_eq!(
        (maze.open().bits(), maze.start().index(), maze.door().index()),
        (0x04_03_06, 1, 18)
    );
}

#[test]
fn faulty_masks_are_refused() {
    assert_eq!(Maze::from_masks(7, 3, 4), Err(MazeError::NotOneStart));
    assert_eq!(Maze::from_masks(7, 1, 0), Err(MazeError::NotOneDoor));
    assert_eq!(Maze::from_masks(7, 1, 1), Err(MazeError::StartIsDoor));
    assert_eq!(Maze::from_masks(3, 1, 4), Err(MazeError::EndOnWall));
    assert_eq!(maze("S.D").with_size(1, 2), Err(MazeError::OffBoard));
    assert_eq!(maze("S.D").with_size(9, 3), Err(MazeError::TooLarge));
}

#[test]
fn a_faulty_drawing_is_refused_at_its_place() {
    let faults = [
        ("S..\n.D", 2, 3, MazeError::UnevenRows),
        ("S.\n.D.", 2, 3, MazeError::UnevenRows),
        ("S.\né.", 2, 1, MazeError::UnknownSymbol('é')),
        ("SD\n.S", 2, 2, MazeError::NotOneStart),
        ("S.......D", 1, 9, MazeError::TooLarge),
        ("", 1, 1, MazeError::NotOneStart),
    ];
    for (drawing, line, column, cause) in faults {
        let error = drawing.parse::<Maze>().unwrap_err();
        assert_eq!((error.line, error.column, error.cause), (line, column, cause), "{drawing}");
    }
}

#[test]
fn a_batch_of_any_length_answers_as_far_as_both_slices_go() {
    let case = Case { maze: maze("SD"), steps: 1 };
    for (backend, cases) in Backend::available().flat_map(|b| (0..140).map(move |n| (b, n))) {
        let mut answers = [false; 130];
        let answered = Engine::new().backend(backend).has_paths(&vec![case; cases], &mut answers);
        assert_eq!([answered, answers.iter().filter(|&&yes| yes).count()], [cases.min(130); 2]);
    }
}
