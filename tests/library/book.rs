//! `examples/book.rs` has each puzzle and its answer, in that order.

#[allow(dead_code)]
#[path = "../../examples/book.rs"]
mod example;

use tempter::puzzle::{Kind, Level, Maker};

#[test]
fn six_puzzles_go_on_a_page_and_the_answers_come_last() {
    for &kind in Kind::ALL {
        let made = Vec::from_iter(
            Maker::new(kind, (7, 7), Level::Easy, 1).unwrap().take(13).map(Result::unwrap),
        );
        let mut book = Vec::new();
        example::write(&mut book, kind, Level::Easy, &made).unwrap();
        let book = String::from_utf8(book).unwrap();
        let grids =
            Vec::from_iter(book.split("<section").skip(1).map(|page| page.matches("<svg").count()));
        assert_eq!(grids, [6, 6, 1, 12, 1]);
        let (puzzles, answers) = book.split_once("Answers").unwrap();
        for it in &made {
            let (set, solved) =
                (it.puzzle.figure(""), it.puzzle.figure("").with_path(&it.solution));
            assert!(puzzles.contains(&set.board_svg()) && answers.contains(&solved.board_svg()));
            assert!(!puzzles.contains(&solved.board_svg()));
        }
    }
}
