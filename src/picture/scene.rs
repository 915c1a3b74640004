//! A case, with what its picture says of it.

use super::sheet::{Sheet, Subject};
use crate::ask::{Engine, WideEngine};
use crate::ask::{Explanation, Usage};
use crate::board::{
    AnyMaze, Case, Coordinates, Counted, Lengths, Move, WideBitboard, WideCase, WideCell,
    WideCount, WideLengths, WidePath,
};
use crate::limits::GaveUp;
use crate::solver::grid::Grid;
use crate::solver::rules::Rule;

/// A case, and all that its picture says of it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The number in its title.
    pub number: u64,
    /// The case.
    pub case: Case,
    /// Its path, or the reason that it has none.
    pub why: Explanation,
    /// The lengths that its maze does have.
    pub lengths: Lengths,
    /// How its paths use the board, if that is drawn in place of one path.
    pub heat: Option<Usage>,
}

impl Scene {
    /// Asks `engine` about `case`.
    pub fn new(number: u64, case: &Case, engine: &Engine) -> Self {
        let (why, lengths) = (engine.explain(&case.maze, case.steps), engine.lengths(&case.maze));
        Self { number, case: *case, why, lengths, heat: None }
    }

    /// The same scene as a heat map of all its paths, if it has any.
    #[must_use]
    pub fn with_heat(self) -> Self {
        Self {
            heat: self.why.path().map(|_| self.case.maze.census(self.case.steps).usage()),
            ..self
        }
    }
}

impl Subject for Scene {
    fn sheet(&self) -> Sheet {
        sheet(
            self.number,
            &self.case.into(),
            Ok(&self.why),
            Ok(self.lengths.into()),
            self.heat.as_ref().map(Ok),
        )
    }
}

/// A [`Scene`] of a wide case. Each part may have given up, and the picture then says so.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WideScene {
    /// The number in its title.
    pub number: u64,
    /// The case.
    pub case: WideCase,
    /// Its path, or the reason that it has none.
    pub why: Result<Explanation<WideBitboard>, GaveUp>,
    /// The lengths that its maze does have.
    pub lengths: Result<WideLengths, GaveUp>,
    /// How its paths use the board, if that is drawn in place of one path.
    pub heat: Option<Result<Box<Usage<WideBitboard>>, GaveUp>>,
}

impl WideScene {
    /// Asks `engine` about `case`. The lengths are an extra, so they get little work: a 32nd of the limit.
    pub fn new(number: u64, case: &WideCase, engine: &WideEngine<impl Fn() -> bool>) -> Self {
        let why = engine.explain(&case.maze, case.steps);
        let hasty = engine.until(&engine.should_stop).work_limit(engine.limits.work / 32);
        let lengths = why.and_then(|_| hasty.lengths(&case.maze));
        Self { number, case: *case, why, lengths, heat: None }
    }

    /// The same scene as a heat map of all its paths, if it has any.
    #[must_use]
    pub fn with_heat(self, engine: &WideEngine<impl Fn() -> bool + Clone>) -> Self {
        let usage =
            |_| Ok(Box::new(engine.query(&self.case.maze, self.case.steps).census()?.usage()));
        Self { heat: self.why.ok().and_then(|why| why.path()).map(usage), ..self }
    }

    /// Why the answer is missing, or else a heat map that was asked for.
    pub fn gave_up(&self) -> Option<GaveUp> {
        self.why.err().or_else(|| self.heat.as_ref()?.as_ref().err().copied())
    }
}

impl Subject for WideScene {
    fn sheet(&self) -> Sheet {
        let heat = self.heat.as_ref().map(|heat| heat.as_deref().map_err(|&error| error));
        sheet(
            self.number,
            &self.case,
            self.why.as_ref().map_err(|&error| error),
            self.lengths,
            heat,
        )
    }
}

fn sheet<G: Grid<Count: Into<WideCount>>>(
    number: u64,
    &WideCase { maze, steps }: &WideCase,
    why: Result<&Explanation<G>, GaveUp>,
    lengths: Result<WideLengths, GaveUp>,
    heat: Option<Result<&Usage<G>, GaveUp>>,
) -> Sheet {
    let or_more = if steps == u32::MAX { " or more" } else { "" };
    let title = format!("Case {number}: {}×{}, T = {steps}{or_more}", maze.rows(), maze.columns());
    let mut sheet =
        Sheet { title, drawing: maze.drawing(), first_number: Some(0), ..Sheet::default() };
    let why = match why {
        Ok(why) => why,
        Err(error) => {
            return Sheet {
                verdict: ("UNKNOWN", false),
                paragraphs: vec![format!("UNKNOWN: {error}.")],
                ..sheet
            };
        }
    };
    sheet.verdict = if why.path().is_some() { ("YES", true) } else { ("NO", false) };
    sheet.marked = why.cells().converted();
    sheet.is_chequered = !matches!(why.rule(), None | Some(Rule::Distance | Rule::FreeCells));
    if let Some(Ok(usage)) = heat {
        let paths = Counted(usage.paths(), "path");
        sheet
            .paragraphs
            .push(format!("YES: {paths}. Each cell shows the percentage that visit it."));
        sheet.heat = Some(percentages(usage));
    } else {
        let rule = why.rule().map(|rule| format!(" ({rule})")).unwrap_or_default();
        sheet.paragraphs.push(format!("{}{rule}: {why}.", sheet.verdict.0));
        let cells = why
            .path()
            .into_iter()
            .flat_map(|path| path.moves().collect::<WidePath>().cells(maze.start()));
        sheet.trail = cells.collect();
    }
    sheet
        .paragraphs
        .extend(heat.and_then(Result::err).map(|error| format!("There is no heat map: {error}.")));
    sheet.paragraphs.push(match lengths {
        Ok(lengths) if lengths.is_empty() => "Lengths that work: none".into(),
        Ok(lengths) => format!("Lengths that work: {lengths}"),
        Err(_) => "The lengths that work take longer to find: ask for them alone.".into(),
    });
    sheet
}

/// Only all or none of the paths give 100 or 0.
fn percentages<G: Grid<Count: Into<WideCount>>>(usage: &Usage<G>) -> Box<[[u8; 3]; 256]> {
    let all: WideCount = usage.paths().into();
    let percent = |some: G::Count| match some.into() {
        some if some == all => 100,
        some if some == WideCount::default() => 0,
        some => (100.0 * some.to_f64() / all.to_f64()).round().clamp(1.0, 99.0) as u8,
    };
    let mut heat = Box::new([[0; 3]; 256]);
    for cell in !G::EMPTY {
        let edge =
            |step: Move| step.target(cell).map_or(0, |next| percent(usage.of_edge(cell, next)));
        let place = WideCell::at(cell.row(), cell.column()).map_or(0, WideCell::index);
        heat[usize::from(place)] =
            [percent(usage.of_cell(cell)), edge(Move::Right), edge(Move::Down)];
    }
    heat
}
