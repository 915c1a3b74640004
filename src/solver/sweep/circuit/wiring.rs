//! The circuit, made from [`State::after`] on a board with no wall.

use std::sync::LazyLock;

use crate::board::Cell;
use crate::solver::lanes::MAX_BITS;
use crate::solver::sweep::dense::state::State;
use crate::solver::sweep::plan::{Pass, Skip, Square};

/// The side of the board.
pub(super) const SIDE: u8 = 6;

/// A layer has fewer states, so its last place is always empty.
pub(super) const ROOM: usize = 512;

/// The room of a state. A source is named by its first word, which saves a shift for each.
pub(super) const WORDS: usize = MAX_BITS / 64;

const NOWHERE: u16 = ((ROOM - 1) * WORDS) as u16;

/// How many sources a gate has where the path passes the cell, ends on it and skips it. Each gate is filled up to the
/// first shape that holds it, so that a few loops with no branch run them all.
pub(super) const SHAPES: [[usize; 3]; 6] =
    [[1, 0, 0], [1, 1, 0], [1, 1, 1], [2, 1, 1], [2, 3, 1], [4, 5, 1]];

/// Made at its first use.
pub(super) static WIRING: LazyLock<Wiring> = LazyLock::new(Wiring::new);

pub(super) struct Wiring {
    /// Before the first, there is only the empty frontier.
    pub(super) layers: Vec<Layer>,
    /// The place of the finished state after the last.
    pub(super) finished: usize,
}

/// The gates of one cell. Each makes the next state of the layer from some of the layer before.
pub(super) struct Layer {
    pub(super) cell: Cell,
    /// For each shape, the sources of each of its gates in turn.
    pub(super) sources: [Vec<u16>; SHAPES.len()],
}

struct Gate {
    state: State,
    /// As in a shape, and the sources themselves.
    counts: [usize; 3],
    sources: [[u16; 5]; 3],
}

impl Wiring {
    fn new() -> Self {
        let mut states = vec![State { ends: 0, ..State::FINISHED }];
        let cells = (0..SIDE * SIDE).flat_map(|at| Cell::new(at / SIDE, at % SIDE));
        let layers = cells.map(|cell| Layer::new(cell, &mut states)).collect();
        let finished = states.iter().position(|&state| state == State::FINISHED);
        Self { layers, finished: finished.expect("an open board has paths") }
    }
}

impl Layer {
    /// Takes `states` past `cell`.
    fn new(cell: Cell, states: &mut Vec<State>) -> Self {
        let (gates, mut sorted) = (gates(cell, states), <[Vec<_>; SHAPES.len()]>::default());
        for gate in &gates {
            let holds = |shape: &[usize; 3]| (0..3).all(|kind| gate.counts[kind] <= shape[kind]);
            sorted[SHAPES.iter().position(holds).expect("the last holds any")].push(gate);
        }
        *states = sorted.iter().flatten().map(|gate| gate.state).collect();
        let sources = std::array::from_fn(|shape| {
            let mut sources = Vec::new();
            for gate in &sorted[shape] {
                for (places, count) in gate.sources.iter().zip(SHAPES[shape]) {
                    sources.extend_from_slice(&places[..count]);
                }
            }
            sources
        });
        Self { cell, sources }
    }
}

/// A gate for each state that some maze can have after `cell`.
fn gates(cell: Cell, states: &[State]) -> Vec<Gate> {
    let (row, column) = (cell.row(), cell.column());
    let (down, right) = (row + 1 < SIDE, column + 1 < SIDE);
    let skip = Skip { is_dark: true, is_allowed: true };
    let (mut gates, mut numbers) = (Vec::with_capacity(ROOM), [u16::MAX; 64 << SIDE]);
    let mut leave = |source: u16, state: State, is_end: bool| {
        for goes_right in [false, true] {
            let pass = Pass::Leave(Square { row, column, down, right, skip });
            let Some((state, skips)) = state.after(pass, goes_right) else { continue };
            let state @ State { set, is_full, pattern, ends } = shared(state);
            let number = &mut numbers
                [set << 6 | usize::from(pattern) << 2 | ends & 2 | usize::from(is_full)];
            if *number == u16::MAX {
                *number = gates.len() as u16;
                gates.push(Gate { state, counts: [0; 3], sources: [[NOWHERE; 5]; 3] });
            }
            let Gate { counts, sources, .. } = &mut gates[usize::from(*number)];
            let kind = if is_end { 1 } else { 2 * skips as usize };
            sources[kind][counts[kind]] = source;
            counts[kind] += 1;
        }
    };
    for (source, &state) in (0..).step_by(WORDS).zip(states) {
        leave(source, state, false);
        let end = Pass::End { column, depth: 0 };
        if let Some((ended, _)) = before_an_end(state).and_then(|state| state.after(end, false)) {
            leave(source, ended, true);
        }
    }
    gates
}

/// At any one cell, a maze that has passed none of its ends has not passed both. So one state with plugs serves either
/// case, and acts as if both were behind. A loop then looks like a finished path, but dies at the next end.
fn shared(state: State) -> State {
    if state.ends == 0 && state.set != 0 { State { ends: 2, ..state } } else { state }
}

/// What a [`shared`] state stands for in a maze that now comes to an end.
fn before_an_end(state: State) -> Option<State> {
    (state.set != 0 || state.ends == 0).then_some(State { ends: state.ends % 2, ..state })
}
