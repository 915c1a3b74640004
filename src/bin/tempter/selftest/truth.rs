//! The truth about many mazes at once, by plain listing. It shares no logic with the solver.
//!
//! A maze has a path exactly when that path's cells are all open. So list the paths with every
//! optional cell open, note each length at the set of optional cells that the path uses, and pass the
//! lengths on to every larger set.

/// The mazes that differ only in which of some optional cells are open. A cell is `row * 8 + column`.
pub struct Group {
    pub start: u8,
    pub door: u8,
    /// One bit for each cell that is open in every maze, the start and the door included.
    pub always_open: u64,
    pub optional: Vec<u8>,
}

impl Group {
    /// The open cells of a maze. Bit `i` of its number opens `optional[i]`.
    pub fn open(&self, number: usize) -> u64 {
        let cells = self.optional.iter().enumerate();
        cells.fold(self.always_open, |open, (bit, cell)| open | (number as u64 >> bit & 1) << cell)
    }

    /// For each maze by number, one bit for each length that a path has.
    pub fn lengths(&self) -> Vec<u64> {
        let mut lengths = vec![0; 1 << self.optional.len()];
        self.walk(self.start, self.open(!0) ^ 1 << self.start, 0, &mut lengths);
        for bit in 0..self.optional.len() {
            for number in 0..lengths.len() {
                lengths[number] |= lengths[number & !(1 << bit)];
            }
        }
        lengths
    }

    fn walk(&self, at: u8, unvisited: u64, steps: u32, lengths: &mut [u64]) {
        if at == self.door {
            let used = self.optional.iter().enumerate().filter(|&(_, at)| unvisited >> at & 1 == 0);
            lengths[used.map(|(bit, _)| 1 << bit).sum::<usize>()] |= 1 << steps;
            return;
        }
        let (row, column) = (at / 8, at % 8);
        for (on_board, offset) in [(row > 0, -8), (row < 7, 8), (column > 0, -1), (column < 7, 1)] {
            let next = at.wrapping_add_signed(offset);
            if on_board && unvisited >> next & 1 == 1 {
                self.walk(next, unvisited ^ 1 << next, steps + 1, lengths);
            }
        }
    }
}
