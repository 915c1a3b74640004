//! A program that uses every released name. It may grow, but no line of it may change.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use tempter::generate::{Family, GenerateError, Generator};
use tempter::text::{Position, ReadError, Reader, SyntaxError, validate};
use tempter::{
    Backend, BackendError, Bitboard, Case, Cell, Counts, Engine, Explanation, Lengths, Maze,
    MazeError, Move, ParseMazeError, Path, PathError, PathFault, Paths, Report, Rule, Solver,
    Stage,
};

macro_rules! implement {
    ($bounds:tt: $($type:ty),*) => {
        $(implement!(@ $bounds $type);)*
    };
    (@ [$($bounds:tt)*] $type:ty) => {{
        fn check<T: Debug + Send + Sync + 'static + $($bounds)*>() {}
        check::<$type>();
    }};
}

#[test]
fn types_keep_their_traits() {
    implement!([Copy + Eq + Hash + Display]: Backend, Case, Family, Lengths, Maze, Path, Rule, Stage);
    implement!([Copy + Eq + Hash]: Bitboard, Move);
    implement!([Copy + Ord + Hash]: Cell);
    implement!([Copy + Eq]: PathFault, Position, Report);
    implement!([Copy + Default]: Backend, Engine, Bitboard, Family, Lengths, Solver);
    implement!([Copy + Display]: Explanation, Position);
    implement!([Clone + Eq + Hash + Display]: Counts);
    implement!([Clone + std::iter::FusedIterator<Item = Path>]: Paths);
    implement!([Copy + Eq + Error]: BackendError, GenerateError, MazeError, ParseMazeError, PathError);
    implement!([Clone + Error]: SyntaxError);
    implement!([Error]: ReadError);
    implement!([Clone]: Generator);
    implement!([Iterator<Item = Result<Case, ReadError>>]: Reader<&[u8]>);
}

#[test]
fn cells_and_sets() {
    const CELL: Cell = Cell::new(1, 2).unwrap();
    const SET: Bitboard = Bitboard::from_bits(1 << CELL.index());
    const FACTS: (u64, u32, bool, bool) =
        (SET.bits(), SET.len(), SET.is_empty(), SET.contains(CELL));
    assert_eq!(FACTS, (1 << 10, 1, false, true));
    assert_eq!(const { (CELL.row(), CELL.column(), Cell::from_index(10)) }, (1, 2, Some(CELL)));
    assert_eq!((SET & !SET) | (Bitboard::from(CELL) ^ SET), Bitboard::EMPTY);
    assert_eq!(format!("{:?}", Vec::from_iter(SET.cells())), "[(1, 2)]");

    let moves = [Move::Up, Move::Down, Move::Left, Move::Right];
    assert_eq!(moves.map(Move::letter).map(Move::from_letter), moves.map(Some));
    assert_eq!(const { Move::Up.apply(CELL) }, Cell::new(0, 2));
}

#[test]
fn questions() -> Result<(), Box<dyn Error>> {
    let maze: Maze = "S.X.\n..X.\n...D".parse()?;
    assert_eq!(Maze::from_masks(0x0F0B0B, 1, 1 << 19)?.with_size(3, 4)?, maze);
    assert_eq!((maze.rows(), maze.columns(), maze.open().len(), Maze::MAX_SIDE), (3, 4, 10, 8));
    assert_eq!([maze.start(), maze.door()].map(|cell| maze.symbol(cell)), ['S', 'D']);
    assert_eq!(
        format!("{}|{maze:?}", Case { maze, steps: 5 }),
        "3 4 5\nS.X.\n..X.\n...D|S.X./..X./...D"
    );

    let (path, lengths, counts) =
        (maze.find_path(7).unwrap(), maze.lengths(), maze.count_by_length());
    assert_eq!(
        (path.steps(), path.as_bytes(), maze.check_path(path.moves(), 7)),
        (7, &b"RDLDRRR"[..], Ok(()))
    );
    assert_eq!((maze.has_path(5), maze.count_paths(5), maze.paths(5).count()), (true, 3, 3));
    assert_eq!((lengths.shortest(), lengths.longest(), lengths.bits()), (Some(5), Some(7), 0xA0));
    assert!(lengths.contains(5) && !lengths.is_empty() && lengths.iter().eq([5, 7]));
    assert!(counts.get(5) == 3 && counts.total() == 4 && counts.iter().eq([(5, 3), (7, 1)]));
    assert_eq!(format!("{path} {lengths} {counts}"), "RDLDRRR 5 7 5:3 7:1");

    let why = maze.explain(6);
    assert_eq!((why.path(), why.rule(), why.cells().len()), (None, Some(Rule::Parity), 2));
    Ok(())
}

#[test]
fn batches_and_solvers() -> Result<(), Box<dyn Error>> {
    const fn tuned(batch: Engine, solver: Solver) -> (Engine, Solver) {
        let solver = solver.with_parity().with_distance().with_free_cells().node_budget(9);
        (batch.backend(Backend::PORTABLE).parallel(), solver.backend(Backend::PORTABLE))
    }
    let (batch, solver) = tuned(Engine::new(), Solver::plain());
    let (cases, mut answers, mut paths) =
        ([Case { maze: "S.D".parse()?, steps: 2 }], [false], [None]);
    assert_eq!(batch.has_paths(&cases, &mut answers) + batch.find_paths(&cases, &mut paths), 2);
    assert_eq!((answers, paths[0].map(|path| path.steps())), ([true], Some(2)));
    for solver in [solver, Solver::new()] {
        let report = solver.solve(&cases[0].maze, 3);
        assert_eq!((report.has_path(), report.nodes(), report.cuts(Rule::Parity)), (false, 1, 1));
        assert_eq!(report.stage(), Stage::Root);
    }

    use Rule::*;
    let rules = [Parity, Distance, FreeCells, ColourCount, Reach, DeadEnds, CutCells]
        .map(|rule| rule.to_string());
    assert_eq!(
        rules.join(","),
        "parity,distance,free cells,colour count,reach,dead ends,cut cells"
    );
    assert_eq!(format!("{} {} {}", Stage::Root, Stage::Search, Stage::Sweep), "root search sweep");
    assert!(Backend::available().all(|backend| backend.name().parse() == Ok(backend)));
    assert_eq!(
        ("auto".parse(), "?".parse::<Backend>()),
        (Ok(Backend::auto()), Err(BackendError::Unknown))
    );
    assert_ne!(BackendError::NotInThisBuild, BackendError::NotOnThisCpu);
    Ok(())
}

#[test]
fn errors() {
    use MazeError::*;
    use PathFault::{NotAtDoor, PastDoor, Revisit, TooLong, TooShort, Wall};
    let faults = [
        NotOneStart,
        NotOneDoor,
        StartIsDoor,
        EndOnWall,
        TooLarge,
        OffBoard,
        UnevenRows,
        UnknownSymbol('?'),
    ];
    let ParseMazeError { line, column, cause, .. } = "S?".parse::<Maze>().unwrap_err();
    assert_eq!((line, column, cause), (1, 2, faults[7]));

    let faults = [PathFault::OffBoard, Wall, Revisit, PastDoor, TooLong, TooShort, NotAtDoor];
    let PathError { step, fault, .. } = crate::maze("SD").check_path([Move::Up], 1).unwrap_err();
    assert_eq!((step, fault), (1, faults[0]));

    let error = validate(&b"2 2 x"[..]).unwrap_err();
    assert!(!matches!(error, ReadError::Io(_)));
    let ReadError::Syntax(error) = error else { panic!() };
    let SyntaxError { position: Position { line, column, .. }, cause, cure, excerpt, .. } = *error;
    assert_eq!((line, column, excerpt), (1, 5, Some(("2 2 ".into(), "x".into()))));
    assert!(!cause.is_empty() && !cure.is_empty());
}

#[test]
fn reading_and_generating() -> Result<(), Box<dyn Error>> {
    let mut reader = Reader::new("1 2 1\nSD\n1 4 3\nS…D\n".as_bytes()).backend(Backend::PORTABLE);
    let mut cases = vec![reader.next().unwrap()?];
    reader.read_batch(&mut cases, 9)?;
    assert_eq!((cases.len(), reader.first_ellipsis().map(|at| at.line)), (1, Some(4)));

    for family in [Family::Judge, Family::Contested, Family::Edge, Family::Hard, Family::Mixed] {
        let generator = Generator::new(family.to_string().parse()?, 1).size(3..=3, 4..=4);
        let Case { maze, steps } = generator.wall_share(0.0..=0.2).yes_share(1.0).case(0)?;
        assert!(maze.has_path(steps));
    }
    use GenerateError::*;
    assert_eq!("?".parse::<Family>(), Err([UnknownFamily, Size, Share, CannotBeMet][0]));
    Ok(())
}
