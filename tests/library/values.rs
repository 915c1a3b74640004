//! The small values: how they parse, combine, compare and are stored.

use serde_json::{from_value, json};
use tempter::{Bitboard, Case, Cell, Maze, MazeError, Move, Path, Rule};

use crate::maze;

#[test]
fn a_path_is_only_its_letters() {
    for (text, step) in [("D?DxRRR", 2), ("d", 1), ("D R", 2), ("DR\n", 3), (&"R".repeat(64), 64)] {
        assert_eq!(text.parse::<Path>().unwrap_err().step, step, "{text}");
    }
    for text in ["", "UDLR", &"R".repeat(63)] {
        assert_eq!(text.parse::<Path>().unwrap().to_string(), text);
    }
    assert_eq!(["U", "D", "L", "R"].map(|letter| letter.parse::<Move>().unwrap()), Move::ALL);
    assert!("".parse::<Move>().is_err() && "UU".parse::<Move>().is_err());
}

#[test]
fn the_cells_of_a_path_begin_with_its_start_and_end_at_the_border() {
    let cells = "DRUUR".parse::<Path>().unwrap().cells(Cell::new(0, 0).unwrap());
    assert!(cells.map(Cell::index).eq([0, 8, 9, 1]));
}

#[test]
fn paths_are_listed_in_their_own_order() {
    assert!(maze("..../.S../..D./....").paths(8).is_sorted_by(|a, b| a < b));
}

#[test]
fn a_case_is_read_as_it_is_written_and_a_fault_is_placed() {
    let case = Case { maze: maze("S.X/..D"), steps: 3 };
    for text in [&case.to_string(), "2 3 3 S.X/..D", "\r\n2 3 3\r\nS.X\r\n..D\r\n"] {
        assert_eq!(text.parse(), Ok(case));
    }
    for (text, line, column, cause) in [
        ("2 3\nS.X\n..D", 2, 1, MazeError::NoHeader),
        ("2 3 -1\nS.X\n..D", 1, 5, MazeError::NoHeader),
        ("3 2 3\nS.X\n..D", 1, 1, MazeError::WrongSize),
        ("2 3 3\nS.X\n.?D", 3, 2, MazeError::UnknownSymbol('?')),
    ] {
        let error = text.parse::<Case>().unwrap_err();
        assert_eq!((error.line, error.column, error.cause), (line, column, cause), "{text}");
    }
}

#[test]
fn bitboards_are_sets() {
    let [a, b] = [0b1100, 0b1010].map(Bitboard::from_bits);
    let mut assigned = [a; 4];
    assigned[0] &= b;
    assigned[1] |= b;
    assigned[2] ^= b;
    assigned[3] -= b;
    assert_eq!(assigned, [a & b, a | b, a ^ b, a - b]);
    assert_eq!(assigned.map(Bitboard::bits), [0b1000, 0b1110, 0b0110, 0b0100]);
    assert_eq!((a.into_iter().len(), a.into_iter().chain(b).collect()), (2, a | b));
}

#[test]
fn serde_stores_the_text_forms_and_checks_them_again() {
    let board = maze("S.X/..D");
    let values = (
        board,
        Case { maze: board, steps: 3 },
        "DRR".parse::<Path>().unwrap(),
        Move::Up,
        board.door(),
    );
    let stored = json!(["S.X\n..D", "2 3 3\nS.X\n..D", "DRR", "U", [1, 2]]);
    assert_eq!(json!(values), stored);
    assert_eq!(from_value(stored).ok(), Some(values));
    assert!(from_value::<Maze>(json!("S.S")).unwrap_err().to_string().starts_with("1:3: "));
    assert!(from_value::<Cell>(json!([8, 0])).is_err());
}

#[test]
fn first_tries_compile_and_mean_what_they_say() {
    let blank = Maze::blank(2, 3).unwrap();
    assert_eq!((blank, (blank.open() - blank.door()).len()), (maze("S../..D"), 5));
    assert_eq!(
        [(0, 3), (1, 1), (9, 2)].map(|(rows, columns)| Maze::blank(rows, columns).unwrap_err()),
        [MazeError::OffBoard, MazeError::StartIsDoor, MazeError::TooLarge]
    );
    assert_eq!(Path::from_iter([Move::Down, Move::Right]).to_string(), "DR");
    assert_eq!(std::iter::repeat(Move::Up).collect::<Result<Path, _>>().unwrap_err().step, 64);

    assert!(
        Rule::all().all(|rule| rule.to_string().parse() == Ok(rule))
            && "luck".parse::<Rule>().is_err()
    );
    let (values, stored) = ((blank.lengths(), Rule::DeadEnds), json!([[3, 5], "dead ends"]));
    assert_eq!((json!(values), from_value(stored.clone()).ok()), (stored, Some(values)));
    assert!(
        [0, 64].into_iter().all(|steps| from_value::<tempter::Lengths>(json!([steps])).is_err())
    );
}

#[test]
fn any_set_of_lengths_is_displayed_in_order() {
    let sparse = (1..500_u64).map(|seed| seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let runs = (0..64).flat_map(|shift| [0x5555_5555_5555_5555 << shift, !0 >> shift, 5 << shift]);
    for bits in sparse.chain(runs) {
        let steps = Vec::from_iter((1..64).filter(|steps| bits >> steps & 1 == 1));
        let lengths: tempter::Lengths = from_value(json!(steps)).unwrap();
        let words = Vec::from_iter(steps.iter().map(u32::to_string)).join(" ");
        assert_eq!(lengths.to_string(), if steps.is_empty() { "-" } else { &words });
    }
}
