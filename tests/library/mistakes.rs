//! Each known mistake in a search is named, and no other is. The programs here share nothing with the models.

use tempter::generate::{Family, Generator};
use tempter::judge::{self, Cause, Fact, Finding, Test};
use tempter::{Case, WideCase};

type Function = fn(&Case) -> bool;

/// A student's search, with some slips.
struct Student {
    slips: &'static str,
    grid: Vec<Vec<u8>>,
    door: (i32, i32),
    steps: i32,
}

impl Student {
    fn answer(slips: &'static str, case: impl Into<WideCase>) -> bool {
        let WideCase { maze, steps } = case.into();
        let grid = Vec::from_iter(maze.to_string().lines().map(Vec::from));
        let [start, door] = [maze.start(), maze.door()]
            .map(|cell| (i32::from(cell.row()), i32::from(cell.column())));
        let mut own = Self { slips, grid, door, steps: steps as i32 };
        own.steps += i32::from(own.has("longer")) - i32::from(own.has("shorter"));
        let (down, across, cells) = (door.0 - start.0, door.1 - start.1, maze.open().len() as i32);
        let is_refuted = match () {
            () if own.has("no-parity") => false,
            () if own.has("unreduced") => {
                (start.0 + start.1) % 2 + (door.0 + door.1) % 2 != own.steps % 2
            }
            () if own.has("negative") => (down + across) % 2 != own.steps % 2,
            () if own.has("each-axis") => down.abs() % 2 + across.abs() % 2 != own.steps % 2,
            () => (down + across + own.steps) % 2 != 0,
        };
        let most = cells - 1 - i32::from(own.has("one-less")) - 2 * i32::from(own.has("two-less"));
        !is_refuted && (own.has("no-count") || own.steps <= most) && own.search(start, 0)
    }

    fn has(&self, slip: &str) -> bool {
        self.slips.split(' ').any(|own| own == slip)
    }

    fn search(&mut self, (row, column): (i32, i32), time: i32) -> bool {
        let (rows, columns) = (self.grid.len() as i32, self.grid[0].len() as i32);
        let (is_door, bound) =
            ((row, column) == self.door, if self.has("square") { rows } else { columns });
        if row < 0
            || column < 0
            || row >= rows
            || column >= bound
            || (column >= columns && !self.has("crashes"))
            || self.grid[row as usize][column as usize] == b'X'
        {
            return false;
        } else if is_door && (time == self.steps || self.has("at-most") && time < self.steps) {
            return true;
        } else if is_door && !self.has("through") {
            self.steps = if self.has("stops-at-door") { -1 } else { self.steps };
            return false;
        }
        if !(is_door || time == 0 && self.has("late-start")) {
            self.grid[row as usize][column as usize] = b'X';
        }
        let is_cut = (self.door.0 - row).abs() + (self.door.1 - column).abs() > self.steps - time;
        if is_cut && self.has("early-return") {
            return false;
        }
        let ways = if self.has("clockwise") {
            [(-1, 0), (0, 1), (1, 0), (0, -1)]
        } else {
            [(1, 0), (0, -1), (-1, 0), (0, 1)]
        };
        let ways = &ways[usize::from(self.has("three-ways"))..];
        let is_found =
            !is_cut && ways.iter().any(|way| self.search((row + way.0, column + way.1), time + 1));
        if !self.has("keeps-marks") {
            self.grid[row as usize][column as usize] = b'.';
        }
        is_found
    }
}

fn finding(function: impl FnMut(&Case) -> bool) -> Finding {
    judge::find_mistake(function, Generator::new(Family::Mixed, 1)).unwrap().unwrap()
}

/// The finding on the one output that the page gets.
fn of_short_test(function: impl Fn(&Case) -> bool) -> Option<Finding> {
    let cases = judge::short_test();
    Finding::of_output(
        &cases,
        &String::from_iter(cases.iter().map(|it| if function(it) { "YES\n" } else { "NO\n" })),
    )
}

#[test]
fn each_mistake_is_named_in_a_function_and_in_one_output() {
    for (slips, cause) in [
        ("at-most", Cause::AtMost),
        ("at-most no-parity no-count", Cause::AtMost),
        ("through", Cause::DoorTwice),
        ("late-start no-count", Cause::StartTwice),
        ("keeps-marks", Cause::NotUnmarked),
        ("early-return clockwise", Cause::NotUnmarked),
        ("longer", Cause::OffByOne),
        ("shorter", Cause::OffByOne),
        ("square", Cause::RowsAndColumns),
        ("unreduced", Cause::WrongParity),
        ("negative", Cause::WrongParity),
        ("each-axis", Cause::WrongParity),
        ("one-less", Cause::CellCount),
        ("two-less", Cause::CellCount),
    ] {
        let answer = |case: &Case| Student::answer(slips, *case);
        assert_eq!(
            [finding(answer).cause(), of_short_test(answer).unwrap().cause()],
            [Some(cause); 2],
            "{slips}"
        );
    }
    let others: [(Function, _); 3] = [
        (|case| case.maze.lengths().shortest() == Some(case.steps), Cause::ShortestOnly),
        (|_| false, Cause::SameAnswer),
        (|_| true, Cause::SameAnswer),
    ];
    for (answer, cause) in others {
        assert_eq!(
            [finding(answer).cause(), of_short_test(answer).unwrap().cause()],
            [Some(cause); 2]
        );
    }
}

#[test]
fn mistakes_that_no_case_tells_from_a_marked_door_are_mentioned_with_it() {
    let report = |slips| finding(|case| Student::answer(slips, *case)).to_string();
    assert!(report("stops-at-door").contains("the search stops there"));
    assert!(!report("early-return").contains("the search stops there"));
}

#[test]
fn a_crash_on_oblong_boards_alone_is_a_mix_up_of_the_sides() {
    assert_eq!(
        finding(|case| Student::answer("square crashes", *case)).cause(),
        Some(Cause::RowsAndColumns)
    );
}

#[test]
fn a_program_that_takes_one_wide_size_gets_its_cause_too() {
    let test =
        Test::random(Generator::new(Family::Mixed, 1).size(9..=9, 10..=10).wall_share(0.4..=0.5))
            .wide();
    let outcome = test.call(|case| {
        let is_taken = (case.maze.rows(), case.maze.columns()) == (9, 10);
        Ok::<_, ()>(
            is_taken.then(|| Student::answer("unreduced", *case)).ok_or("another size".into()),
        )
    });
    assert_eq!(outcome.unwrap().finding.unwrap().cause(), Some(Cause::WrongParity));
}

#[test]
fn an_odd_slip_or_two_mistakes_get_facts_and_no_name() {
    let truth = |case: &Case| case.maze.has_path(case.steps);
    let short = finding(|case| case.steps < 33 && truth(case));
    assert_eq!((short.cause(), short.facts()), (None, &[Fact::FalseNos, Fact::StepsFrom(33)][..]));
    let short = finding(|case| case.steps < 20 && truth(case));
    assert_eq!(short.facts(), [Fact::FalseNos, Fact::StepsFrom(20)]);
    assert!(short.to_string().contains("only false NOs; only when T is 20 or more."));
    let narrow = finding(|case| case.maze.columns() < 6 && truth(case));
    assert_eq!(narrow.facts(), [Fact::FalseNos, Fact::ColumnsFrom(6)]);
    assert_eq!(
        finding(|case| case.steps > 2 && truth(case)).facts(),
        [Fact::FalseNos, Fact::StepsUpTo(2)]
    );
    assert_eq!(finding(|case| !truth(case)).facts(), []);
    let lame = finding(|case| Student::answer("three-ways", *case));
    assert_eq!((lame.cause(), lame.facts()), (None, &[Fact::FalseNos, Fact::Mirror][..]));

    for slips in [
        "through late-start",
        "at-most unreduced",
        "keeps-marks one-less",
        "unreduced square",
        "longer two-less",
        "shorter keeps-marks",
    ] {
        let answer = |case: &Case| Student::answer(slips, *case);
        assert_eq!(finding(answer).cause(), None, "{slips}");
    }
}

#[test]
fn wrong_answers_at_random_get_no_name() {
    let cases = judge::short_test();
    let truths = judge::answers(&cases);
    for seed in 1..200_usize {
        let is_flipped =
            |index: usize| (index + 7).wrapping_mul(seed * 2_654_435_761) >> 7 & 127 <= seed % 24;
        let flip =
            |(index, truth)| if is_flipped(index) == (truth == "NO") { "YES\n" } else { "NO\n" };
        let output = String::from_iter(truths.lines().enumerate().map(flip));
        assert_eq!(Finding::of_output(&cases, &output).and_then(|it| it.cause()), None, "{seed}");
    }
}

#[test]
fn a_false_yes_comes_with_the_walk_that_was_taken() {
    for (slips, end) in [("through", "D"), ("late-start", "S")] {
        let found = finding(|case| Student::answer(slips, *case));
        let (Case { maze, steps }, walk) = (found.cases()[0], found.walk().unwrap());
        let cells = Vec::from_iter(walk.cells(WideCase::from(found.cases()[0]).maze.start()));
        assert!(walk.steps() == steps && cells.last() == Some(&maze.door().into()));
        assert!(
            found.to_string().replace('\n', " ").contains(&format!("enters {end} again")),
            "{found}"
        );
    }
    let found = finding(|case| Student::answer("at-most", *case));
    assert!(found.walk().unwrap().steps() < found.cases()[0].steps);
    assert_eq!(finding(|case| Student::answer("one-less", *case)).walk(), None);
}
