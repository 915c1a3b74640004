//! Searches that leave cells marked. What they miss depends on their order of moves, and on where they return.

use crate::board::{Coordinates, Move, WideBitboard, WideCase, WideCell};

#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    order: [Move; 4],
    /// Where it returns before it marks the cell, and where after.
    cuts: [Cut; 2],
    door: Door,
    marks: Marks,
}

#[derive(Clone, Copy, Debug)]
enum Cut {
    Never,
    PastLastStep,
    AtLastStep,
    TooFar,
}

/// What it does on the door with steps left.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Door {
    Returns,
    MarksAndReturns,
    /// As on any other cell.
    GoesOn,
    /// The same, but its test for the last step comes before that for a mark.
    GoesOnAndComesBack,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Marks {
    Stay,
    /// And all the neighbours are marked before the first is searched, as when they are pushed on a stack.
    StayAndComeFirst,
    /// A cell is unmarked once its neighbours have been searched, but not at an early return.
    GoLate,
}

impl Search {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        const CUTS: [Cut; 4] = [Cut::Never, Cut::PastLastStep, Cut::AtLastStep, Cut::TooFar];
        const DOORS: [Door; 4] =
            [Door::Returns, Door::MarksAndReturns, Door::GoesOn, Door::GoesOnAndComesBack];
        let digits = |code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3);
        let orders = (0..256).map(move |code| digits(code).map(|digit| Move::ALL[digit]));
        let orders = orders.filter(|order| Move::ALL.iter().all(|step| order.contains(step)));
        // Of those that fit, the one that leaves the fewest cells marked comes first.
        let habits = [Marks::GoLate, Marks::Stay, Marks::StayAndComeFirst].into_iter().flat_map(
            move |marks| {
                (0..64).map(digits).map(move |[before, door, after, _]| {
                    ([CUTS[before], CUTS[after]], DOORS[door], marks)
                })
            },
        );
        // One that unmarks and comes back to the door has the mistake of entering it twice.
        habits
            .filter(|&(_, door, marks)| (door, marks) != (Door::GoesOnAndComesBack, Marks::GoLate))
            .flat_map(move |(cuts, door, marks)| {
                orders.clone().map(move |order| Self { order, cuts, door, marks })
            })
    }

    pub(super) fn detail(self) -> &'static str {
        match (self.marks, self.cuts[1]) {
            // No case can tell these apart.
            (Marks::GoLate, Cut::Never) => {
                "Only one arrival at D counts, as if D stayed marked. If it does not, see whether D is overwritten, the \
                 search stops there, or a later arrival overwrites the answer."
            }
            (Marks::GoLate, _) => {
                "It seems to unmark a cell, but not when it returns early at a cut."
            }
            _ => "It seems never to unmark a cell.",
        }
    }

    pub(super) fn finds(self, case: &WideCase) -> bool {
        let mut state =
            State { search: self, case, marked: case.maze.start().into(), is_found: false };
        state.leave(case.maze.start(), case.steps.into());
        state.is_found
    }
}

struct State<'a> {
    search: Search,
    case: &'a WideCase,
    marked: WideBitboard,
    is_found: bool,
}

impl State<'_> {
    /// Searches on from `cell`, which is marked, with so many steps `left`.
    fn leave(&mut self, cell: WideCell, left: i64) {
        let Search { order, marks, .. } = self.search;
        let mut neighbours = order.map(|step| cell.after(step));
        if marks == Marks::StayAndComeFirst {
            neighbours = neighbours.map(|next| next.filter(|&next| self.enter(next, left - 1)));
        }
        for next in neighbours.into_iter().flatten() {
            if !self.is_found && (marks == Marks::StayAndComeFirst || self.enter(next, left - 1)) {
                self.leave(next, left - 1);
            }
        }
        if marks == Marks::GoLate {
            self.marked -= cell;
        }
    }

    /// Returns whether the search goes on from `cell`.
    fn enter(&mut self, cell: WideCell, left: i64) -> bool {
        let (Search { cuts, door, .. }, maze) = (self.search, &self.case.maze);
        let (is_door, is_marked) = (cell == maze.door(), self.marked.contains(cell));
        let [before, after] = cuts.map(|cut| match cut {
            Cut::Never => false,
            Cut::PastLastStep => left < 0,
            Cut::AtLastStep => left <= 0,
            Cut::TooFar => left < cell.distance(maze.door()).into(),
        });
        self.is_found |= is_door && left == 0 && (!is_marked || door == Door::GoesOnAndComesBack);
        if !maze.open().contains(cell) || is_marked || before || (is_door && door == Door::Returns)
        {
            return false;
        }
        self.marked |= WideBitboard::from(cell);
        !(after || is_door && door == Door::MarksAndReturns)
    }
}
