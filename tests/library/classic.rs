//! `examples/classic.rs` gives the recorded answers.

#[allow(dead_code)]
#[path = "../../examples/classic.rs"]
mod example;

use proptest::prelude::*;

use crate::{corpus, mazes_with, seeded};

fn answers(input: &str) -> Result<String, String> {
    let mut output = Vec::new();
    example::answer(input, &mut output).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(output).unwrap())
}

/// It has no sweep, so the largest boards could take it hours.
#[test]
fn the_sets_of_the_judges_size_get_their_answers() {
    for set in ["judge", "contested-6x6", "tight-6x6", "hard-6x6", "hunted-6x6"] {
        assert!(answers(&corpus::text(set, "in")) == Ok(corpus::text(set, "ans")), "{set}");
    }
}

#[test]
fn a_faulty_case_is_named() {
    for case in ["1 2 1 S.", "1 2 1 SDX", "1 2", "1 9 1 SD.......", "1 2 T SD"] {
        assert!(answers(&format!("1 2 1 SD {case}")).unwrap_err().starts_with("case 2 "));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn it_agrees_with_the_crate_on_every_length_of_any_shape(maze in mazes_with(26)) {
        let [start, door] = [maze.start(), maze.door()].map(|end| 1 << end.index());
        for steps in 0..30 {
            prop_assert_eq!(example::has_path(maze.open().bits(), start, door, steps), maze.has_path(steps));
        }
    }
}
