//! Looks for the weaknesses that the statement's own input need not expose.

use super::asker::{Asker, Interruption};
use super::cause::Cause;
use super::finding::{Finding, Refinement};
use super::format::Layout;
use super::program::{Limits, Program};
use super::weight::walks;
use crate::board::{CellSet, Coordinates, Drawing, WideBitboard, WideCase, WideCell, WideMaze};
use crate::generate::Generator;

/// Gives copies of an open board with more steps than cells: the largest board that the program can afford to
/// search. If they are slow and one alone passes, it does search them.
pub(super) fn cell_count<P: Program>(
    asker: &mut Asker<P>,
    generator: &Generator,
) -> Result<Option<Finding<WideCase>>, Interruption<P::Error>> {
    let boards = [(6, 6), (5, 6), (5, 5), (4, 5)].into_iter();
    let mut cases = boards.filter_map(|size| beyond_open_board(size, generator));
    let Some(case) = cases.find(|case| asker.speed.affords(walks(&case.maze))) else {
        return Ok(None);
    };
    let weight = walks(&case.maze);
    let cases = vec![case; (30.0 / (weight * asker.speed.per_node)).clamp(32.0, 1000.0) as usize];
    let work = asker.runner.moment(0.5) + asker.speed.allowance(cases.len(), 0.0);
    let limits = Limits { time: asker.runner.with_start_up(work), ..asker.runner.limits };
    let trial = asker.runner.within(limits.time, &cases, &Layout::Clean)?;
    if !trial.is_slow() {
        return Ok(None);
    }
    asker.demand(&[case], asker.time_for(1, weight))?;
    let finding = Finding::new(&cases, Layout::Clean, trial, limits);
    Ok(Some(Finding { state: Refinement::Shrunk, cause: Some(Cause::NoCellCount), ..finding }))
}

/// A way from corner to corner of an open room, on a board that `generator` allows, with T of the right parity.
fn beyond_open_board((rows, columns): (u8, u8), generator: &Generator) -> Option<WideCase> {
    let options = &generator.options;
    let size = (rows.max(*options.rows.start()), columns.max(*options.columns.start()));
    let (start, door) = (WideCell::new(0, 0)?, WideCell::new(rows - 1, columns - 1)?);
    let maze = WideMaze::drawn(Drawing {
        start: start.into(),
        door: door.into(),
        rows: size.0,
        columns: size.1,
        open: WideBitboard::rectangle(rows, columns),
    })
    .ok()?;
    let steps = (maze.board().len() + 2).next_multiple_of(2).max(48) + start.distance(door) % 2;
    generator.has_size_of(&maze).then_some(WideCase { maze, steps })
}

/// Gives light `cases` in an untidy `layout`: first two, to have a short input to show, then all.
pub(super) fn layout<P: Program>(
    asker: &mut Asker<P>,
    cases: &[WideCase],
    layout: Layout,
) -> Result<Option<Finding<WideCase>>, Interruption<P::Error>> {
    for cases in [&cases[..cases.len().min(2)], cases] {
        let time = asker.time_for(cases.len(), cases.iter().map(|it| walks(&it.maze)).sum());
        let trial = asker.runner.within(time, cases, &layout)?;
        if !trial.passes() {
            asker.demand(cases, time)?;
            return Ok(Some(Finding::new(cases, layout, trial, asker.runner.limits)));
        }
    }
    Ok(None)
}
