//! Which mazes to check, as numbered groups.

use std::fmt;

use tempter::generate::{Family, Generator};

use super::truth::Variations;

#[derive(Clone, Copy, Debug)]
pub enum Suite {
    /// Every set of walls, start and door on a board of these rows and columns.
    Every(u8, u8),
    /// Variations on so many random 8×8 mazes, which reach the far edges of the word.
    Large(u64),
}

impl Suite {
    /// Beyond this, listing the paths of an open board takes too long.
    pub const MOST_CELLS: u8 = 36;

    pub fn groups(self) -> u64 {
        match self {
            Self::Every(rows, columns) => {
                let cells = u64::from(rows * columns);
                (cells * (cells - 1)) << (cells - 2 - self.optional_cells() as u64)
            }
            Self::Large(groups) => groups,
        }
    }

    /// The largest T to ask for, which no path reaches.
    pub fn most_steps(self) -> u32 {
        match self {
            Self::Every(rows, columns) => (rows * columns).into(),
            Self::Large(_) => 64,
        }
    }

    pub fn group(self, index: u64) -> Variations {
        match self {
            Self::Every(rows, columns) => {
                let cell = |place: u8| place / columns * 8 + place % columns;
                let mut cells = Vec::from_iter((0..rows * columns).map(cell));
                let mut rest = index;
                let [start, door] = [(); 2].map(|()| {
                    let place = rest % cells.len() as u64;
                    rest /= cells.len() as u64;
                    cells.remove(place as usize)
                });
                // What is left of the index opens the cells that are not optional.
                let fixed = cells.split_off(self.optional_cells());
                let fixed = Variations {
                    start,
                    door,
                    always_open: 1 << start | 1 << door,
                    optional: fixed,
                };
                Variations { always_open: fixed.open(rest as usize), optional: cells, ..fixed }
            }
            Self::Large(_) => {
                let generator = Generator::new(Family::Contested, index).size(8..=8, 8..=8);
                let generator = generator.wall_share(0.25..=0.35).yes_share(1.0);
                // More open cells would have too many paths to list.
                let mut mazes = (0..).filter_map(|index| Some(generator.case(index).ok()?.maze));
                let maze = mazes.find(|maze| maze.open().len() <= 46).expect("an endless series");
                let inner = maze.open().cells().filter(|&cell| maze.symbol(cell) == '.');
                let optional =
                    inner.map(|cell| cell.index()).step_by(7).take(self.optional_cells());
                let optional = Vec::from_iter(optional);
                let always_open =
                    optional.iter().fold(maze.open().bits(), |open, at| open ^ 1 << at);
                Variations {
                    start: maze.start().index(),
                    door: maze.door().index(),
                    always_open,
                    optional,
                }
            }
        }
    }

    fn optional_cells(self) -> usize {
        match self {
            Self::Every(rows, columns) => usize::from(rows * columns - 2).min(16),
            Self::Large(_) => 4,
        }
    }
}

impl fmt::Display for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Every(rows, columns) => write!(f, "{rows}x{columns}"),
            Self::Large(_) => f.write_str("random 8x8"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_groups_of_a_size_are_all_different_and_stay_on_its_board() {
        let suite = Suite::Every(4, 5);
        let groups = Vec::from_iter((0..suite.groups()).map(|index| suite.group(index)));
        let different =
            HashSet::<_>::from_iter(groups.iter().map(|g| (g.start, g.door, g.open(0))));
        assert_eq!(different.len() << 16, (20 * 19) << 18);
        assert!(groups.iter().all(|group| group.open(!0) & !0x1F1F_1F1F == 0));
    }
}
