//! Parity checks that refute good cases.

use super::walk;
use crate::board::{WideCase, WideCell};

#[derive(Clone, Copy, Debug)]
pub(super) struct Check {
    form: Form,
    /// Whether it is made on the start, on the cells between, and on the door.
    places: [bool; 3],
}

/// `down` and `across` are the rows and the columns from the cell to the door, with their signs. `%` is C's, whose
/// result has the sign of its left side.
#[derive(Clone, Copy, Debug)]
enum Form {
    /// It refutes some of the four colourings of the cell and the door, a bit for each. `(x + y) % 2 + (ex + ey) % 2 !=
    /// t % 2` is one, and so is any check that has lost a term or has one twice.
    Colours(u8),
    /// The same for the four ways in which `down` and `across` can be odd or even.
    Distances(u8),
    /// It compares this sum with `t % 2`, after it has given `down` and `across` these signs.
    Sum(fn(i32, i32) -> i32, [i32; 2]),
}

const SUMS: [fn(i32, i32) -> i32; 5] = [
    |down, across| (down + across) % 2,
    |down, across| down % 2 + across % 2,
    |down, across| down.abs() + across.abs(),
    |down, across| down.abs() + across.abs() % 2,
    |down, across| down.abs() % 2 + across.abs(),
];

impl Check {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let tables = (1..16).flat_map(|table| [Form::Colours(table), Form::Distances(table)]);
        let sums = SUMS.into_iter().flat_map(|sum| {
            [[1, 1], [-1, -1], [1, -1], [-1, 1]].map(|signs| Form::Sum(sum, signs))
        });
        let places = [
            [true, false, false],
            [true, true, false],
            [true, true, true],
            [false, true, false],
            [false, true, true],
        ];
        tables.chain(sums).flat_map(move |form| places.map(|places| Self { form, places }))
    }

    /// Whether some path of `case`, which has one, gets past it.
    pub(super) fn passes(self, case: &WideCase) -> bool {
        let ([on_start, between, on_door], door) = (self.places, case.maze.door());
        let may_enter = |cells: &[WideCell], next: WideCell| {
            let is_checked = if next == door { on_door } else { between };
            !(cells.contains(&next) || is_checked && self.form.refutes(next, door))
        };
        !(on_start && self.form.refutes(case.maze.start(), door))
            && (!between || walk::find(case, may_enter).is_some())
    }
}

impl Form {
    /// The steps that are left have the right parity.
    fn refutes(self, cell: WideCell, door: WideCell) -> bool {
        let [row, column, door_row, door_column] =
            [cell.row(), cell.column(), door.row(), door.column()].map(i32::from);
        let (down, across) = (door_row - row, door_column - column);
        let has =
            |table: u8, first: i32, second: i32| table >> (2 * (first & 1) + (second & 1)) & 1 == 1;
        match self {
            Self::Colours(table) => has(table, row + column, door_row + door_column),
            Self::Distances(table) => has(table, down, across),
            Self::Sum(sum, signs) => sum(signs[0] * down, signs[1] * across) != (down + across) & 1,
        }
    }
}
