//! The stages, for the plain questions about a wide maze.
//!
//! A maze that fits 8×8 goes to the core. Any other has the same three stages, but its sweep is the sparse
//! one, which takes from a budget. So the rules and the search get longer before it.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use super::lengths::LengthBounds;
use super::stages::{self, Found};
use super::{count, effort, lengths};
use crate::board::{
    Coordinates, Drawing, Maze, WideBitboard, WideCell, WideCount, WideCounts, WideLengths,
    WideMaze, WidePath,
};
use crate::limits::{Budget, GaveUp};
use crate::solver::constrained::Driver;
use crate::solver::grid::Number;
use crate::solver::lanes::Backend;
use crate::solver::rules::{self, Node, Problem, Trail, Unobserved};
use crate::solver::search::{Backtracking, Conclusion, Dfs};
use crate::solver::sweep::{Demands, Plan, sparse};

const ONE_LEG: &str = "the label of one leg fits a word";

type Root = Node<WideBitboard>;

impl WideMaze {
    /// The same question for the core, if it fits.
    pub(crate) fn for_core(&self) -> Option<Maze> {
        Maze::try_from(*self).or_else(|_| Maze::try_from(self.trimmed())).ok()
    }
}

/// The means to answer a question about a wide maze.
#[derive(Clone, Copy)]
pub(crate) struct WideDriver<'a> {
    pub(crate) backend: Backend,
    pub(crate) budget: &'a Budget<'a>,
}

impl WideDriver<'_> {
    pub(crate) fn has_path(self, maze: &WideMaze, steps: u32) -> Result<bool, GaveUp> {
        match maze.for_core() {
            Some(maze) => Ok(stages::has_path(&maze, steps, self.backend)),
            None => Ok(self.solve(maze, steps, false)?.is_some()),
        }
    }

    pub(crate) fn find_path(self, maze: &WideMaze, steps: u32) -> Result<Option<WidePath>, GaveUp> {
        if let Some(maze) = maze.for_core() {
            return Ok(stages::find_path(&maze, steps, self.backend).map(WidePath::from));
        }
        let start = maze.start().into();
        Ok(self.solve(maze, steps, true)?.map(|edges| Trail { start, edges }.moves()))
    }

    pub(crate) fn lengths(self, maze: &WideMaze) -> Result<WideLengths, GaveUp> {
        if let Some(maze) = maze.for_core() {
            return Ok(lengths::of_one(&maze, self.backend).into());
        }
        let LengthBounds { root, least, proved } = LengthBounds::new(Node::root(maze, 0), 64);
        let [least, proved, most] = [least, proved, root.steps].map(Number::get);
        let (mut found, mut undecided) = (Vec::from_iter((least..=proved).step_by(2)), Vec::new());
        for steps in (proved + 2..=most).step_by(2) {
            match self.search(Node { steps: Number::new(steps), ..root }, false)? {
                Break(answer) => found.extend(answer.map(|_| steps)),
                Continue(_) => undecided.push(steps),
            }
        }
        if let Some((&least, &most)) = undecided.first().zip(undecided.last()) {
            let beams = sparse::Beams::new(
                &root,
                &Demands::default(),
                &[root.start, root.door],
                least..=most,
                self.backend,
            );
            found.extend(beams.expect(ONE_LEG).lengths(&undecided, self.budget)?);
        }
        let bits = found.into_iter().filter(|&steps| steps > 0);
        Ok(WideLengths(bits.map(|steps| WideCell::nth(steps as u8)).collect()))
    }

    pub(crate) fn count_paths(self, maze: &WideMaze, steps: u32) -> Result<WideCount, GaveUp> {
        if !self.has_path(maze, steps)? {
            return Ok(WideCount::default());
        } else if let Some(maze) = maze.for_core() {
            return Ok(count::of_length(&maze, steps, self.backend).into());
        }
        let root = count::narrowed(Node::root(maze, steps)).expect("there is a path");
        self.as_problem(&root, |driver| driver.count(&WidePath::default(), u64::MAX))
    }

    pub(crate) fn count_by_length(self, maze: &WideMaze) -> Result<WideCounts, GaveUp> {
        if let Some(maze) = maze.for_core() {
            return Ok(count::by_length(&maze, self.backend).into());
        }
        let Some(root) = count::narrowed(Node::root(maze, 0)) else {
            return Ok(WideCounts::default());
        };
        let plan = Plan::new(&root, &Demands::default(), self.backend);
        let sweep = sparse::Sweep::new(&plan, &[root.start, root.door], 0..=plan.most_steps() / 2);
        let counts = sweep.expect(ONE_LEG).counts(self.budget)?;
        Ok(WideCounts::new(
            counts.into_iter().rev().map(|(skips, count)| (plan.most_steps() - 2 * skips, count)),
        ))
    }

    /// All three stages.
    fn solve(
        self,
        maze: &WideMaze,
        steps: u32,
        wants_path: bool,
    ) -> Result<Found<WideBitboard>, GaveUp> {
        if !rules::passes_quick_checks(maze, steps, &mut Unobserved { wants_path }) {
            return Ok(None);
        }
        match self.search(Node::root(maze, steps), wants_path)? {
            Break(answer) => Ok(answer),
            Continue(root) => rules::near_enough(&root).map_or(Ok(None), |root| {
                self.as_problem(&root, |driver| {
                    Ok(driver.sweep(wants_path)?.map(|path| path.edges))
                })
            }),
        }
    }

    /// The first two stages. Goes on with the narrowed root if it is undecided.
    #[inline(never)]
    fn search(
        self,
        root: Root,
        wants_path: bool,
    ) -> Result<ControlFlow<Found<WideBitboard>, Root>, GaveUp> {
        let observer = &mut Unobserved { wants_path };
        let root = match stages::root(root, effort::wide_detours, observer) {
            Break(answer) => return Ok(Break(answer)),
            Continue(root) => root,
        };
        let nodes = effort::WIDE_NODES;
        self.budget
            .spend(nodes * Backtracking::<WideBitboard>::work(rules::RuleWork::default()))?;
        Ok(match Dfs::new(&root, nodes, observer).run(observer) {
            Conclusion::Found(edges) => Break(Some(edges)),
            Conclusion::Exhausted => Break(None),
            Conclusion::OutOfBudget => Continue(*root.node()),
        })
    }

    /// A root as a problem with no constraint, whose rules tell the sweep which edges no path takes.
    fn as_problem<T>(self, root: &Root, ask: impl FnOnce(Driver<WideBitboard>) -> T) -> T {
        let Node { free, start, door, steps } = *root;
        let problem = &Problem::new(Drawing::bare(free | start | door, start, door), steps.get());
        ask(Driver { problem, backend: self.backend, budget: self.budget })
    }
}
