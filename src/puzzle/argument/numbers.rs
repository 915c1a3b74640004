//! The rules that count steps. Only a puzzle with fixed steps is told of numbers other than those of its ends.

use super::position::Position;
use super::step::Conclusion::{Contradiction, Line, NoLine};
use super::step::{Deduction, Step};
use crate::board::{Coordinates, WideBitboard, WideCell};
use crate::solver::lanes::Lanes;

/// A walk must lead to each numbered cell from the one before, and from the first and the last to an end.
pub(super) fn apart(position: &Position, cell: WideCell) -> Vec<Step> {
    let (Some(step), places) = (position.step_of(cell), position.places()) else {
        return Vec::new();
    };
    let [before, after] = around(position, step);
    let lacks_end = (before.is_none() && places[0].is_empty())
        || (after.is_none() && places[position.left()].is_empty());
    let rule = before.and_then(|(earlier, from)| match (step - earlier) as u32 {
        steps if from.distance(cell) % 2 != steps % 2 => {
            Some((Deduction::WrongColour(steps), from.into()))
        }
        steps => (!position.ways.beside(places[step - 1]).contains(cell))
            .then_some((Deduction::TooFar(steps), from.into())),
    });
    let rule = rule.or(lacks_end.then_some((Deduction::OnlyCell, WideBitboard::EMPTY)));
    Vec::from_iter(rule.map(|(rule, marked)| Step::new(cell, rule, Contradiction).marking(marked)))
}

pub(super) fn successive(position: &Position, cell: WideCell) -> Vec<Step> {
    let next = position.step_of(cell).and_then(|step| *position.numbered.get(step + 1)?);
    Vec::from_iter(
        next.filter(|&next| position.loose(cell).contains(next))
            .map(|next| Step::new(cell, Deduction::Successive, Line(next))),
    )
}

/// Gives `cell` its number, if it has none and that can be only one.
pub(super) fn only_fit(position: &Position, cell: WideCell) -> Vec<Step> {
    let (is_timed, left) = (position.problem.timed.any(), position.left());
    if position.step_of(cell).is_some() {
        return Vec::new();
    }
    let steps = position.steps_on(cell);
    let being = |step, rule| Step::new(cell, rule, position.being(step));
    let along_line = |other: WideCell| {
        let known = position.step_of(other)?;
        match Vec::from_iter(steps.iter().filter(|step| step.abs_diff(known) == 1))[..] {
            [&step] => Some(being(step, Deduction::AlongLine).marking(other)),
            _ => None,
        }
    };
    let only_cell = |&step: &usize| {
        let sides = WideBitboard::from_iter(
            around(position, step).into_iter().flatten().map(|(_, cell)| cell),
        );
        let is_told = is_timed || step == 0 || step == left;
        (is_told && position.places()[step].len() == 1)
            .then(|| being(step, Deduction::OnlyCell).marking(sides))
    };
    let only_number = match steps[..] {
        _ if !position.needed.contains(cell) => None,
        [] => Some(Step::new(cell, Deduction::OnlyNumber, Contradiction)),
        [step] => is_timed.then(|| being(step, Deduction::OnlyNumber)),
        _ => None,
    };
    let along_lines =
        position.lines.beside(cell.into()).cells().filter(|_| is_timed).filter_map(along_line);
    along_lines.chain(steps.iter().filter_map(only_cell)).chain(only_number).collect()
}

/// A line joins cells of successive steps.
pub(super) fn out_of_step(position: &Position, cell: WideCell) -> Vec<Step> {
    let neighbours = position.ways.beside(cell.into());
    let own = if neighbours.any() { position.steps_on(cell) } else { return Vec::new() };
    let beside = own
        .iter()
        .flat_map(|&step| [step.wrapping_sub(1), step + 1])
        .filter_map(|step| position.places().get(step));
    let numbers =
        |steps: &[usize]| Vec::from_iter(steps.iter().map(|&step| position.number_of(step)));
    let step = |other| {
        let (others, is_loose) = (position.steps_on(other), position.loose(cell).contains(other));
        let rule = || Deduction::OutOfStep(numbers(&own), numbers(&others));
        // A neighbour that no step can reach says so itself.
        (own.is_empty() || !others.is_empty()).then(|| {
            Step::new(cell, rule(), if is_loose { NoLine(other) } else { Contradiction })
                .marking(other)
        })
    };
    beside.fold(neighbours, |rest, &cells| rest - cells).cells().filter_map(step).collect()
}

/// The nearest steps before and after `step` whose cells are known.
fn around(position: &Position, step: usize) -> [Option<(usize, WideCell)>; 2] {
    let known = |step: usize| Some((step, position.numbered[step]?));
    [(0..step).rev().find_map(known), (step + 1..=position.left()).find_map(known)]
}
