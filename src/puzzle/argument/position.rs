//! What has been shown so far.

use std::cell::OnceCell;

use super::step::{Conclusion, Step};
use crate::board::{CellSet, WideBitboard, WideCell};
use crate::solver::rules::{Edges, Problem};

/// What is left of a puzzle. Its steps are counted from the last cell played, or from the start.
#[derive(Clone)]
pub(super) struct Position<'a> {
    pub(super) problem: &'a Problem<WideBitboard>,
    /// The steps that have been played.
    pub(super) taken: u32,
    /// The last cell played, and the open ones that have not been.
    pub(super) cells: WideBitboard,
    pub(super) needed: WideBitboard,
    /// The lines among them too.
    pub(super) ways: Edges<WideBitboard>,
    pub(super) lines: Edges<WideBitboard>,
    /// The cell of each step, where that is known.
    pub(super) numbered: Vec<Option<WideCell>>,
    starts: WideBitboard,
    places: OnceCell<Vec<WideBitboard>>,
}

impl<'a> Position<'a> {
    /// After the legal cells `played`. There is none if no step is left, or if two clues are about one step or one cell.
    pub(super) fn new(problem: &'a Problem<WideBitboard>, played: &[WideCell]) -> Option<Self> {
        let behind = &played[..played.len().saturating_sub(1)];
        let (taken, gone) = (behind.len() as u32, WideBitboard::from_iter(behind.iter().copied()));
        let (cells, left) = (problem.open - gone, problem.steps - taken);
        (0 < left && left < cells.len() && !problem.is_absurd).then_some(())?;
        let mut position = Self {
            problem,
            taken,
            cells,
            needed: if left + 1 == cells.len() { cells | problem.needed } else { problem.needed }
                - gone,
            ways: Edges::among(cells).without(problem.barred),
            lines: Edges::default(),
            numbered: vec![None; left as usize + 1],
            starts: problem.starts,
            places: OnceCell::new(),
        };
        let ends = [
            (taken, played.last().copied().or(problem.starts.only())),
            (problem.steps, problem.doors.only()),
        ];
        let ends = ends.into_iter().filter_map(|(step, cell)| Some((step, cell?)));
        for (step, cell) in ends.chain(problem.fixed_steps().filter(|&(step, _)| step >= taken)) {
            let step = (step - taken) as usize;
            (position.numbered[step] == Some(cell)
                || position.numbered[step].is_none() && position.step_of(cell).is_none())
            .then_some(())?;
            position.number(cell, step);
        }
        Some(position)
    }

    pub(super) fn add(&mut self, &Step { cell, conclusion, .. }: &Step) {
        let edge = |other| Edges::among(WideBitboard::from_iter([cell, other]));
        self.places.take();
        match conclusion {
            Conclusion::Line(other) => {
                self.lines = self.lines.with(edge(other));
                self.needed |= self.lines.cells();
            }
            Conclusion::NoLine(other) => self.ways = self.ways.without(edge(other)),
            Conclusion::Needed => self.needed |= cell.into(),
            Conclusion::Start => self.number(cell, 0),
            Conclusion::NoStart => self.starts -= cell,
            Conclusion::End => self.number(cell, self.left()),
            Conclusion::Number(number) => self.number(cell, (number - 1 - self.taken) as usize),
            Conclusion::Contradiction => {}
        }
    }

    fn number(&mut self, cell: WideCell, step: usize) {
        self.numbered[step] = Some(cell);
        self.needed |= cell.into();
    }

    /// The conclusion that a cell is that of `step`.
    pub(super) fn being(&self, step: usize) -> Conclusion {
        match step {
            0 => Conclusion::Start,
            _ if step == self.left() => Conclusion::End,
            _ => Conclusion::Number(self.number_of(step)),
        }
    }

    pub(super) fn number_of(&self, step: usize) -> u32 {
        self.taken + step as u32 + 1
    }

    pub(super) fn left(&self) -> usize {
        self.numbered.len() - 1
    }

    pub(super) fn step_of(&self, cell: WideCell) -> Option<usize> {
        self.numbered.iter().position(|&known| known == Some(cell))
    }

    pub(super) fn ends(&self) -> [Option<WideCell>; 2] {
        [self.numbered[0], self.numbered[self.left()]]
    }

    pub(super) fn is_end(&self, cell: WideCell) -> bool {
        self.ends().contains(&Some(cell))
    }

    /// Whether `cell` is an end, or could be.
    pub(super) fn may_end(&self, cell: WideCell) -> bool {
        let may_be = |step: usize| {
            self.numbered[step]
                .map_or_else(|| self.places()[step].contains(cell), |end| end == cell)
        };
        may_be(0) || may_be(self.left())
    }

    /// The neighbours that `cell` has a way to, and no line.
    pub(super) fn loose(&self, cell: WideCell) -> WideBitboard {
        self.ways.without(self.lines).beside(cell.into())
    }

    /// For each step, its cell; or else the cells with no number that a walk over such cells can be on then, between the
    /// numbers on each side. A cell with two lines is no end.
    pub(super) fn places(&self) -> &[WideBitboard] {
        self.places.get_or_init(|| {
            let unnumbered =
                self.cells - WideBitboard::from_iter(self.numbered.iter().flatten().copied());
            let ([_, passed, _], left) = (self.lines.degrees(WideBitboard::EMPTY), self.left());
            let mut places = vec![unnumbered; left + 1];
            (places[0], places[left]) = ((unnumbered & self.starts) - passed, unnumbered - passed);
            for (cells, known) in places.iter_mut().zip(&self.numbered) {
                *cells = known.map_or(*cells, WideBitboard::from);
            }
            let (forwards, backwards) = (
                (1..=left).map(|step| (step, step - 1)),
                (0..left).rev().map(|step| (step, step + 1)),
            );
            for (step, from) in
                forwards.chain(backwards).filter(|&(step, _)| self.numbered[step].is_none())
            {
                places[step] = places[step] & self.ways.beside(places[from]);
            }
            places
        })
    }

    /// The steps that `cell` is a place of.
    pub(super) fn steps_on(&self, cell: WideCell) -> Vec<usize> {
        (0..=self.left()).filter(|&step| self.places()[step].contains(cell)).collect()
    }
}

/// A rule: the new steps that it gives about one cell.
pub(super) type Rule = fn(&Position, WideCell) -> Vec<Step>;
