//! The truth about many mazes at once, by plain listing. It shares no logic with the solver.
//!
//! A maze has a path exactly when that path's cells are all open. So list the paths with every
//! optional cell open, count each at the set of optional cells that the path uses, and pass the
//! counts on to every larger set.

/// The mazes that differ only in which of some optional cells are open. A cell is `row * 8 + column`.
pub struct Variations {
    pub start: u8,
    pub door: u8,
    /// One bit for each cell that is open in every maze, the start and the door included.
    pub always_open: u64,
    pub optional: Vec<u8>,
}

impl Variations {
    /// The open cells of a maze. Bit `i` of its number opens `optional[i]`.
    pub fn open(&self, number: usize) -> u64 {
        let cells = self.optional.iter().enumerate();
        cells.fold(self.always_open, |open, (bit, cell)| open | (number as u64 >> bit & 1) << cell)
    }

    /// For each maze by number, its paths of each number of steps below `most_steps`.
    pub fn counts(&self, most_steps: usize) -> Vec<Vec<u32>> {
        let mut counts = vec![vec![0; most_steps]; 1 << self.optional.len()];
        self.walk(self.start, self.open(!0) ^ 1 << self.start, 0, &mut counts);
        for bit in (0..self.optional.len()).map(|place| 1 << place) {
            for number in (0..counts.len()).filter(|number| number & bit != 0) {
                let (earlier, rest) = counts.split_at_mut(number);
                rest[0]
                    .iter_mut()
                    .zip(&earlier[number ^ bit])
                    .for_each(|(sum, count)| *sum += count);
            }
        }
        counts
    }

    fn walk(&self, at: u8, unvisited: u64, steps: usize, counts: &mut [Vec<u32>]) {
        if at == self.door {
            let used = self.optional.iter().enumerate().filter(|&(_, at)| unvisited >> at & 1 == 0);
            counts[used.map(|(bit, _)| 1 << bit).sum::<usize>()][steps] += 1;
            return;
        }
        let (row, column) = (at / 8, at % 8);
        for (on_board, offset) in [(row > 0, -8), (row < 7, 8), (column > 0, -1), (column < 7, 1)] {
            let next = at.wrapping_add_signed(offset);
            if on_board && unvisited >> next & 1 == 1 {
                self.walk(next, unvisited ^ 1 << next, steps + 1, counts);
            }
        }
    }
}
