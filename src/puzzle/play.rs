//! A puzzle as a query, and as a game.

use super::puzzle::Puzzle;
use crate::ask::WideEngine;
use crate::ask::{Query, Walk, WideQuery};
use crate::board::{
    CellSet, Drawing, Move, PathError, PathFault, WideBitboard, WideCell, WideMaze,
};

impl Puzzle {
    /// The query of the solutions that begin on `start`, if one may. It counts, lists and samples them.
    pub fn query(&self, start: WideCell) -> Option<WideQuery> {
        self.query_with(start, &WideEngine::new())
    }

    /// The same within the limits of `engine`.
    pub fn query_with<Stop: Fn() -> bool + Clone>(
        &self,
        start: WideCell,
        engine: &WideEngine<Stop>,
    ) -> Option<Query<WideBitboard, Stop>> {
        let (problem, start) = (self.problem(), WideBitboard::from(start));
        // A maze has a door even where the end is free, or is the start.
        let door =
            WideBitboard::from((problem.doors - start).first().or((self.open() - start).first())?);
        let maze = WideMaze::drawn(Drawing { start: start & problem.starts, door, ..self.drawing })
            .ok()?;
        let mut query = engine.query(&maze, self.steps);
        query.problem = problem.starting_on(start);
        Some(query)
    }

    /// The game after a path over these `cells`, of which there is one or more.
    ///
    /// ```
    /// use tempter::{WideCell, puzzle::Puzzle};
    ///
    /// let cells = [(0, 1), (0, 0), (1, 0), (1, 1)].map(|(row, column)| WideCell::new(row, column).unwrap());
    /// assert!(Puzzle::new("../..")?.walk(&cells)?.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first step that breaks a rule; or step 0, if no path may begin on the first cell.
    pub fn walk(&self, cells: &[WideCell]) -> Result<Walk<WideQuery>, PathError> {
        let empty = WideBitboard::EMPTY;
        let start =
            cells.first().filter(|&&start| self.problem().broken_by(empty, start, empty).is_none());
        let query = start.and_then(|&start| self.query(start));
        let mut walk = query.ok_or(PathError { step: 0, fault: PathFault::WrongCell })?.walk();
        for (step, pair) in (1..).zip(cells.windows(2)) {
            let towards = Move::ALL.into_iter().find(|&step| pair[0].after(step) == Some(pair[1]));
            walk.play(towards.ok_or(PathError { step, fault: PathFault::Jump })?)?;
        }
        Ok(walk)
    }
}
