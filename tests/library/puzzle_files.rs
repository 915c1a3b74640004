//! Puzzles as people type and save them: each is read rightly or refused with its cause.

use std::io::Read;

use proptest::prelude::*;
use proptest::sample::select;
use tempter::picture;
use tempter::puzzle::{Entry, Kind, Level, Maker, Puzzle, Reader};
use tempter::{Symmetry, WideCell};

use crate::seeded;

fn entries(reader: Reader) -> Result<Vec<Entry>, String> {
    reader.collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn read(text: impl AsRef<[u8]>) -> Result<String, String> {
    let entries = entries(Reader::new(text.as_ref()))?;
    Ok(Vec::from_iter(entries.iter().map(|entry| entry.puzzle.to_string())).join("\n"))
}

const ZIP: &str = r#"{"maze":"S../.../..D","in_order":[[0,2],[2,0]]}"#;

#[test]
fn a_grid_is_the_same_however_it_was_typed_or_saved() {
    for text in [
        "1 . 2\n. . .\n3 . 4",
        "\n3\n\n 1  0  2\n00 00 00\n 3  0  4\n\n",
        "3 x 3\r1\t-\t2\r-\t-\t-\r3\t--\t4\r\t\t\r",
        "\u{FEFF}1,,2\r\n,,\r\n3,,4\r\n",
        "1,,2\r\r\n,,\r\r\n3,,4\r\r\n",
        "1,0,2,\n0,0,0,\n3,0,4,\n",
        ",,,\n,1,0,2\n,0,0,0\n,3,0,4\n",
        "3\n1,,2,,\n,,,,\n3,,4,,\n,,,,\n",
        "3,3,\n1,,2\n,,\n3,,4\n",
        "3x3,,\n1,,2\n,,\n3,,4\n",
        "\"1\",\"\",\"2\"\n\"\",\"\",\"\"\n\"3\",\"\",\"4\"\n",
        "1\t\t2\n\t\t\n3\t\t4\n",
        "\t1\t.\t2\n\t.\t.\t.\n\t3\t.\t4\n",
        "\t1 . 2\n\t. . .\n\t3 . 4\n",
        "[[1, 0, 2], [0, 0, 0], [3, 0, 4]]",
        "[\n [1, null, 2],\n [null, null,\n null],\n [3, null, 4]\n]",
        "# from page 3\n1 . 2\n. . .\n3 . 4\nGood luck!",
        "1.0,0.0,2.0\n0.0,0.0,0.0\n3.0,0.0,4.0\n",
        "1,0;0,0;2,0\n0,0;0,0;0,0\n3,0;0,0;4,0\n",
        "```text\n1 . 2\n. . .\n3 . 4\n```\n",
        "第1题\n１\u{3000}．\u{3000}２\n.\u{3000}.\u{3000}.\n３\u{3000}.\u{3000}４\n",
        "A,B,C\n1,0,2\n0,0,0\n3,0,4\n",
        "| A | B | C |\n| - | - | - |\n| 1 | - | 2 |\n| - | - | - |\n| 3 | - | 4 |\n",
        "-----\n1 . 2\n. . .\n3 . 4\n=====\n",
        "sep=;\r\n1;0;2\r\n0;0;0\r\n3;0;4\r\n",
        "Monday's puzzle, no. 12\n\n1 . 2\n. . .\n3 . 4\n",
        "Puzzle 3 (hard, 2026) [May 5, 26]\n1 . 2\n. . .\n3 . 4\n",
        "Puzzle 12\n1 . 2\n. . .\n3 . 4\n",
        "+---+---+---+\n| 1 |   | 2 |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n| 3 |   | 4 |\n+---+---+---+\n",
        "┌─┬─┬─┐\n│1│ │2│\n│ │ │ │\n│3│ │4│\n└─┴─┴─┘\n",
        "| 1 | - | 2 |\n|---|:-:|---|\n| - | - | - |\n| 3 | - | 4 |\n",
        r#"{"data": {}, "included": [{"game": {"gridSize": 3, "orderedSequence": [0, 2, 6, 8], "walls": []}}]}"#,
    ] {
        assert_eq!(read(text).as_deref(), Ok(ZIP), "{text:?}");
        let units =
            "\u{FEFF}".encode_utf16().chain(text.trim_start_matches('\u{FEFF}').encode_utf16());
        assert_eq!(read(Vec::from_iter(units.flat_map(u16::to_le_bytes))).as_deref(), Ok(ZIP));
    }
}

#[test]
fn walls_several_grids_and_each_kind_are_read() {
    assert_eq!(read("1 . .\n# X .\n. . 7").unwrap(), r#"{"maze":"S../XX./..D"}"#);
    let several = "One\n1 . 2\n. . .\n3 . 4\n\n\n1,,2\n,,\n3,,4\nThree\n3x3\n1,,2\n,\n3,,4\n";
    assert_eq!(read(several), Ok([ZIP; 3].join("\n")));
    let kinds = entries(Reader::new("1 . .\n. . 2\n\n1 . .\n. . 6\n\n1 . .\n. . .".as_bytes()));
    assert!(kinds.unwrap().iter().map(|entry| entry.kind).eq([
        Kind::Zip,
        Kind::Numbrix,
        Kind::Fill
    ]));
    let either = entries(Reader::new("1 2 .\n. . .".as_bytes()).kind(Kind::Zip)).unwrap();
    assert_eq!(either[0].puzzle.maze(), "SD./...");
}

#[test]
fn a_grid_is_filled_up_to_its_size_and_only_one_without_a_size_may_be_cut() {
    let one = |reader| entries(reader).map(|all| (all[0].puzzle.maze(), all[0].may_be_cut));
    let text = "1,,2\n,,\n3,,4\n";
    assert_eq!(one(Reader::new(text.as_bytes())), Ok(("S../.../..D".into(), true)));
    let filled = Ok(("S..../...../..D../.....".into(), false));
    assert_eq!(one(Reader::new(text.as_bytes()).size(4, 5)), filled);
    for size in ["4x5", "4 5", "Zip, 4×5\n"] {
        let text = format!("{size}\n{text}");
        assert_eq!(entries(Reader::new(text.as_bytes())).unwrap()[0].puzzle.size(), (4, 5));
        assert!(entries(Reader::new(text.as_bytes()).size(3, 3)).unwrap_err().contains("own size"));
    }
}

#[test]
fn linkedins_object_and_the_makers_lines_are_read() {
    let walls = r#"[{"cellIdx": 4, "direction": "WallDirection_UP"}, {"cellIdx": 0, "direction": "DOWN", "$type": "wall"}]"#;
    let text = format!(
        r#"{{"solution": [], "gridSize": 3, "orderedSequence": [0, 2, 8], "walls": {walls}}}"#
    );
    let form =
        r#"{"maze":"S../.../..D","in_order":[[0,2]],"thin_walls":[[[0,0],[1,0]],[[0,1],[1,1]]]}"#;
    assert_eq!(read(text).as_deref(), Ok(form));
    let line = format!(r#"{{"puzzle": {form}, "solution": [], "level": "easy"}}"#);
    assert_eq!(read(format!("{line}\n\n{line} {form}\n")), Ok([form; 3].join("\n")));
}

#[test]
fn anything_else_is_an_error_with_its_place_and_its_true_cause() {
    let clues = String::from_iter(
        (1..=20).map(|number| format!("{} {} {number}\n", number / 5, number % 5)),
    );
    let walls = [r#"{"cellIdx":0,"direction":"DOWN"}"#; 9].join(",");
    for (text, start) in [
        ("", "1:1: the input has no puzzle"),
        ("S..\nXXD", "1:1: `S..` is no cell"),
        ("1 2 .\n. . .", "1:1: these numbers may be the checkpoints of a Zip, or the steps"),
        ("1,,2\n\n3,,4", "1:1: the grid has an empty line"),
        ("3\n\n1 . 2\n. . .\n\n3 . 4", "3:1: the grid has an empty line"),
        ("1 . 2\n. . .\n\n3 . 4", "4:1: the grid has an empty line"),
        (",,,\n,1,,2\n,,,\n,3,,4", "2:2: blank cells do not show where the grid ends"),
        ("1,,2,\n,,,\n3,,4,", "1:1: blank cells do not show"),
        ("1,,\n,,3\n,,\n", "1:1: blank cells do not show"),
        ("3x3\n1   2\n3   4", "2:1: the size is 3×3, but the grid is 2×2; write `.`"),
        ("0,1,2,3\n0,0,0,0\n0,7,0,0\n0,0,0,16", "1:1: this line may number the columns"),
        ("1 _ _\n. . _\n7 _ _", "2:1: both `_` and `.` stand for an empty cell"),
        ("1,0,2\n0,,0\n3,0,4", "2:1: both `0` and a blank"),
        ("1 X 2\nX X X\n3 X 4", "1:1: the grid has no empty cell, since `X` and `#` are walls"),
        (&clues, "1:1: this looks like a list of clues"),
        ("3,,\n,,5\n1,,\n", "1:1: this line may be the size or the first row"),
        ("* * *\n1 . 2\n3 . 4", "1:1: `*` is no cell"),
        ("1 . 2\n3 . 4\nnan nan 5", "3:1: `nan` is no cell"),
        ("+-+-+\n|1| |\n+ +-+\n| |2|\n+-+-+", "3:1: `+` is no cell"),
        ("1 . .\n. . 2\n..3", "3:1: `..3` is no cell"),
        ("1 . .\n. . 2\nXX.", "3:1: `XX.` is no cell"),
        ("1 . .\n. . 2\nwalls: (0,1)-(1,1)", "3:8: this line names a cell"),
        ("1 . .\n. . 2\n\n墙：（0，1）（1，1）", "4:3: this line names a cell"),
        ("End (see below) at [1, 2]\n\n1 . .\n. . .", "1:20: this line names a cell"),
        ("1.2\n...\n3.4", "1:1: `1.2` is no cell"),
        ("#REF!,0,2\n0,0,0\n3,0,4", "1:1: `#REF!` is no cell"),
        ("5\n1 . 2\n. . .\n3 . 4", "2:1: the size is 5×5, but the grid is 3×3"),
        ("  A B C\n1 . . .\n2 . 5 .\n3 . . 9", "2:1: the letters name 3 columns"),
        ("1 . .\n. 3\n", "2:3: row 2 has 2 cells"),
        ("1 . .\r\n. ? 3", "2:3: `?` is no cell"),
        ("1 . .\n. 1 3", "2:3: the number 1 comes twice"),
        ("1 . .\n. . 7", "2:5: the number 7 is above"),
        ("2x2\n1 . .\n. . 3", "2:1: the size is 2×2, but the grid is 2×3"),
        (&". ".repeat(17), "1:1: the grid is 1×17, which is too large"),
        ("Puzzle 1, easy zip: 2×2\n\n   1  .\n\nCover", "1:1: the puzzle below this title"),
        ("[[1, 0], [2]]", "1:1: this list is no grid"),
        (r#" [{"maze": "S."}]"#, "1:2: this is a list"),
        (r#"{"maze": "S.", "steps": null}"#, "1:28: in `steps`, invalid type"),
        ("{\"maze\": \"S.\"}\n{\"maze\": \"S.\", \"step\": 1}", "2:21: \"step\" is no field"),
        ("{\"maze\": \"S.\"}\n\"maze\": \"S.\"}", "2:6: invalid type: string"),
        (r#"{"steps": 1}"#, "1:12: a puzzle needs a `maze`"),
        (r#"{"maze": "S?"}"#, "1:14: in `maze`, at 1:2: '?'"),
        (
            r#"{"maze": "S.", "at": {"1": [0, 1], "01": [0, 0]}}"#,
            "1:49: in `at`, step 1 comes twice",
        ),
        (r#"{"maze": "S.", "through": [[0, 2]]}"#, "1:35: in `through`, the cell (0, 2) is off"),
        (r#"{"gridSize": 2, "orderedSequence": [0, 4]}"#, "1:42: the cell 4 is off"),
        (r#"{"gridSize": 2, "orderedSequence": [0, 1], "wall": []}"#, "1:54: \"wall\" is no field"),
        (
            &format!(r#"{{"gridSize":2,"orderedSequence":[0,1],"walls":[{walls}]}}"#),
            "1:345: 9 walls are more",
        ),
    ] {
        let error = read(text).expect_err(text);
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn puzzles_are_read_as_they_are_asked_for_and_endless_text_is_refused() {
    for (first, endless) in [(ZIP, b' '), (ZIP, b'['), ("1 . 2\n. . .\n3 . 4\n", b'a')] {
        let text = format!("{first}\n");
        let mut reader = Reader::new(text.as_bytes().chain(std::io::repeat(endless)));
        assert_eq!(reader.next().unwrap().unwrap().puzzle.to_string(), ZIP);
        assert!(reader.next().unwrap().unwrap_err().to_string().contains("1 MiB"));
        assert!(reader.next().is_none());
    }
}

fn made(kind: Kind, size: (u8, u8), seed: u64) -> Puzzle {
    Maker::new(kind, size, Level::Easy, seed).unwrap().next().unwrap().unwrap().puzzle
}

/// The cells as a spreadsheet holds them, with `mark` in the empty ones.
fn sheet(puzzle: &Puzzle, kind: Kind, mark: &str) -> Vec<Vec<String>> {
    let last = if kind == Kind::Zip { 2 } else { puzzle.steps() + 1 };
    let ends = puzzle.start().zip(Some(1)).into_iter().chain(puzzle.door().zip(Some(last)));
    let numbers = Vec::from_iter(puzzle.numbers().into_iter().chain(ends));
    let text = |cell| match numbers.iter().find(|clue| clue.0 == cell) {
        Some((_, number)) => number.to_string(),
        None => if puzzle.open().contains(cell) { mark } else { "X" }.into(),
    };
    let (rows, columns) = puzzle.size();
    Vec::from_iter(
        (0..rows).map(|row| {
            (0..columns).flat_map(|column| WideCell::new(row, column)).map(text).collect()
        }),
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_made_puzzle_of_any_shape_in_any_form_is_read_rightly_or_refused(
        kind in select(Kind::ALL),
        size in (5..=10_u8, 5..=10_u8),
        (seed, symmetry) in (any::<u64>(), select(&Symmetry::ALL)),
    ) {
        let puzzle = made(kind, size, seed).transformed(symmetry);
        let printed = picture::text(&puzzle.figure(&format!("Puzzle 1, easy {kind}")));
        prop_assert_eq!(read(format!("{printed}\n{printed}")), Ok(format!("{puzzle}\n{puzzle}")));
        let unindented = String::from_iter(printed.lines().flat_map(|line| [line.trim_start(), "\n"]));
        prop_assert!(read(unindented).ok().is_none_or(|read| read == puzzle.to_string()));
        if kind == Kind::Steps || puzzle.thin_walls().next().is_some() {
            return Ok(());
        }

        let (rows, columns) = puzzle.size();
        for (mark, separator) in [("", ","), ("", ";"), ("", "\t"), ("0", ","), (".", " "), ("-", "\t")] {
            let whole = sheet(&puzzle, kind, mark);
            let filled = |row: &Vec<String>| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
            let height = 1 + whole.iter().rposition(|row| filled(row) > 0).unwrap();
            let width = whole.iter().map(filled).max().unwrap().max(2);
            // As LibreOffice saves it, and as a sheet does whose cells around it have been formatted.
            let cut = Vec::from_iter(whole[..height].iter().map(|row| row[..width].to_vec()));
            let mut padded = whole.clone();
            padded.push(Vec::new());
            padded.iter_mut().for_each(|row| row.resize(usize::from(columns) + 2, String::new()));
            for form in [&whole, &cut, &padded] {
                let text = String::from_iter(form.iter().map(|row| row.join(separator) + "\r\n"));
                let (titled, reader) = (format!("{rows}x{columns}\n{text}"), || Reader::new(text.as_bytes()).kind(kind));
                for sized in [reader().size(rows, columns), Reader::new(titled.as_bytes()).kind(kind)] {
                    prop_assert_eq!(entries(sized).map(|all| Vec::from_iter(all.into_iter().map(|it| it.puzzle))), Ok(vec![puzzle.clone()]));
                }
                match entries(reader()).as_deref() {
                    // A grid that is cut to a square is the very text of another puzzle.
                    Ok([entry]) => prop_assert!(entry.puzzle == puzzle || entry.may_be_cut && form != &whole && height == width),
                    other => prop_assert!(other.is_err() && mark.is_empty(), "{text}: {other:?}"),
                }
            }
        }
    }
}
