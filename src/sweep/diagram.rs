//! Every path at once, as a decision diagram: the states that the sweep reaches, level by level, each
//! with two ways on and the number of ways to finish. That numbers the paths.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::plan::{Pass, Plan, Terms};
use super::state::State;
use crate::board::Bitboard;
use crate::lanes::Boards;
use crate::rules::{Edges, Node};

/// A way from a state to one of the next level.
#[derive(Clone, Copy)]
struct Way {
    to: u32,
    skips: u8,
    visits: bool,
    goes_right: bool,
    goes_down: bool,
}

#[derive(Clone, Default)]
struct Level {
    /// For each state.
    ways: Vec<[Option<Way>; 2]>,
    /// The cell that this level leaves, if any, and its edges to the right and down, on the node's board.
    cell: Bitboard,
    right: Edges,
    down: Edges,
    /// The numbers of dark cells that a path may still have to skip here.
    window: Range<u32>,
    /// For each state and each such number, the ways to finish.
    finishes: Vec<u64>,
}

impl Level {
    fn place(&self, state: u32, skips: u32) -> Option<usize> {
        let column = self.window.contains(&skips).then(|| (skips - self.window.start) as usize)?;
        Some(state as usize * self.window.len() + column)
    }

    /// Where `way` leads in this level, from a state with so many `skips` to go.
    fn entered(&self, way: Option<Way>, skips: u32) -> Option<usize> {
        self.place(way?.to, skips.checked_sub(way?.skips.into())?)
    }

    fn finishes_by(&self, way: Option<Way>, skips: u32) -> u64 {
        self.entered(way, skips).map_or(0, |place| self.finishes[place])
    }
}

#[derive(Clone)]
pub(crate) struct Diagram {
    /// The first has the one state above the board, and the last has no way on.
    levels: Vec<Level>,
    skips: u32,
}

impl Diagram {
    /// The paths of `node`, if any number of dark cells gives their length. With no door, they may end
    /// on any cell of the colour that their steps lead to.
    pub(crate) fn new(node: &Node, terms: &Terms) -> Option<Self> {
        let (plan, steps) = (Plan::new(node, terms), node.steps.get());
        let colour = if steps % 2 == 0 { node.start.colour() } else { !node.start.colour() };
        let doors = if node.door.is_empty() { node.free & colour } else { Bitboard::EMPTY };
        // A free door that is dark has one step less than the inner cell that the plan takes it for.
        let is_dark_door = |pass| matches!(pass, Pass::Leave(at) if at.skip.is_dark && !(plan.unmoved(at.cell.into()) & doors).is_empty());
        let skips = plan.skips(steps + u32::from(plan.passes().any(is_dark_door)))?;

        let is_dark = |pass: &Pass| matches!(pass, Pass::Leave(square) if square.skip.is_dark);
        let all_dark = plan.passes().filter(is_dark).count() as u32;
        let window = |passed: u32| skips.saturating_sub(passed)..skips.min(all_dark - passed) + 1;
        let (mut builder, mut dark, mut ends_to_come) =
            (Builder::new(), 0, node.ends().len() as usize);
        for pass in plan.passes() {
            let Pass::Leave(square) = pass else {
                builder.add(
                    Level { window: window(dark), ..Level::default() },
                    None,
                    |state, choice| state.after(pass, choice),
                );
                ends_to_come -= 1;
                continue;
            };
            let cell = Bitboard::from(square.cell);
            if !(plan.unmoved(cell) & doors).is_empty() {
                let end = Pass::End { column: square.column, depth: 0 };
                builder.add(
                    Level { window: window(dark), ..Level::default() },
                    None,
                    |state, is_door| match is_door {
                        false => Some((state, 0)),
                        true if state.ends + ends_to_come < 2 => state.after(end, false),
                        true => None,
                    },
                );
            }
            let [right, down] =
                [cell.east(), cell.south()].map(|next| Edges::among(plan.unmoved(cell | next)));
            let level = Level {
                cell: plan.unmoved(cell),
                right,
                down,
                window: window(dark),
                ..Level::default()
            };
            builder
                .add(level, Some(square.column), |state, goes_right| state.after(pass, goes_right));
            dark += u32::from(square.skip.is_dark);
        }
        Some(Self { levels: builder.counted(), skips })
    }

    pub(crate) fn count(&self) -> u64 {
        self.levels[0].place(0, self.skips).map_or(0, |place| self.levels[0].finishes[place])
    }

    /// The path of this number, which is below the count.
    pub(crate) fn path(&self, mut number: u64) -> Edges {
        let (mut state, mut skips, mut edges) = (0, self.skips, Edges::default());
        for (level, next) in self.levels.iter().zip(&self.levels[1..]) {
            let ways = level.ways[state as usize];
            let by_first = next.finishes_by(ways[0], skips);
            let is_second = number >= by_first;
            let way = ways[usize::from(is_second)].expect("the number is below the ways to finish");
            number -= by_first * u64::from(is_second);
            (state, skips) = (way.to, skips - u32::from(way.skips));
            edges = edges
                .with(level.right.only_in(way.goes_right))
                .with(level.down.only_in(way.goes_down));
        }
        edges
    }

    /// Calls `add` with each cell or edge, and the number of paths that use it.
    pub(crate) fn tally(&self, mut add: impl FnMut(Bitboard, Edges, u64)) {
        // For each place of a level, the ways to get there.
        let mut arrivals = vec![1; self.levels[0].finishes.len()];
        for (level, next) in self.levels.iter().zip(&self.levels[1..]) {
            let (mut onward, mut visits, mut right, mut down) =
                (vec![0; next.finishes.len()], 0, 0, 0);
            let places = level
                .ways
                .iter()
                .flat_map(|ways| level.window.clone().map(move |skips| (ways, skips)));
            for ((ways, skips), arrivals) in places.zip(arrivals) {
                for &way in ways.iter().flatten() {
                    if let Some(place) = next.entered(Some(way), skips) {
                        onward[place] += arrivals;
                        let paths = arrivals * next.finishes[place];
                        visits += paths * u64::from(way.visits);
                        right += paths * u64::from(way.goes_right);
                        down += paths * u64::from(way.goes_down);
                    }
                }
            }
            add(level.cell, Edges::default(), visits);
            add(Bitboard::EMPTY, level.right, right);
            add(Bitboard::EMPTY, level.down, down);
            arrivals = onward;
        }
    }
}

struct Builder {
    levels: Vec<Level>,
    /// Those of the level to come.
    states: Vec<State>,
    /// For each key, the place in `states` of the last state that had it.
    places: Vec<u32>,
}

impl Builder {
    fn new() -> Self {
        Self {
            levels: Vec::new(),
            states: vec![State { ends: 0, ..State::FINISHED }],
            places: vec![0; 1 << 16],
        }
    }

    /// Adds a level, in which `choose` gives each of a state's two ways on. `column` is that of the cell
    /// that is left, if one is.
    fn add(
        &mut self,
        mut level: Level,
        column: Option<u8>,
        choose: impl Fn(State, bool) -> Option<(State, u32)>,
    ) {
        for state in core::mem::take(&mut self.states) {
            level.ways.push([false, true].map(|choice| {
                let (next, skips) = choose(state, choice)?;
                // Within a level, the plugs settle how many ends have been passed.
                let place = &mut self.places
                    [next.set << 8 | usize::from(next.is_full) << 7 | usize::from(next.pattern)];
                if self.states.get(*place as usize) != Some(&next) {
                    *place = self.states.len() as u32;
                    self.states.push(next);
                }
                let is_plug =
                    |state: State| column.is_some_and(|column| state.set >> column & 1 == 1);
                let visits = choice || state.is_full || is_plug(state);
                Some(Way {
                    to: *place,
                    skips: skips as u8,
                    visits,
                    goes_right: choice,
                    goes_down: is_plug(next),
                })
            }));
        }
        self.levels.push(level);
    }

    /// The levels, with their ways to finish counted from the last.
    fn counted(mut self) -> Vec<Level> {
        let finishes = self.states.iter().map(|&state| (state == State::FINISHED).into()).collect();
        self.levels.push(Level { window: 0..1, finishes, ..Level::default() });
        for after in (1..self.levels.len()).rev() {
            let (level, next) = (&self.levels[after - 1], &self.levels[after]);
            let mut finishes = Vec::with_capacity(level.ways.len() * level.window.len());
            for &[first, second] in &level.ways {
                finishes.extend(
                    level.window.clone().map(|skips| {
                        next.finishes_by(first, skips) + next.finishes_by(second, skips)
                    }),
                );
            }
            self.levels[after - 1].finishes = finishes;
        }
        self.levels
    }
}
