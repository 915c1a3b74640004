//! The rules about ways and lines.

use super::position::Position;
use super::step::Conclusion::{Contradiction, Line, Needed, NoLine};
use super::step::{Conclusion, Deduction, Step};
use crate::board::{CellSet, WideBitboard, WideCell};
use crate::solver::lanes::Lanes;
use crate::solver::rules::Edges;

/// A step by `rule` for each loose way of `cell`.
fn for_each_way(
    position: &Position,
    cell: WideCell,
    rule: Deduction,
    conclusion: fn(WideCell) -> Conclusion,
) -> Vec<Step> {
    position
        .loose(cell)
        .cells()
        .map(|other| Step::new(cell, rule.clone(), conclusion(other)))
        .collect()
}

/// A path has two lines at each of its cells, and one at each end.
pub(super) fn few_ways(position: &Position, cell: WideCell) -> Vec<Step> {
    match (position.ways.beside(cell.into()).len(), position.needed.contains(cell)) {
        (0, true) => vec![Step::new(cell, Deduction::DeadEnd, Contradiction)],
        (1, true) if !position.may_end(cell) => {
            vec![Step::new(cell, Deduction::DeadEnd, Contradiction)]
        }
        (1, true) => for_each_way(position, cell, Deduction::OneWay, Line),
        (1, false) if !position.may_end(cell) => {
            for_each_way(position, cell, Deduction::DeadEnd, NoLine)
        }
        (2, true) if position.loose(cell).any() && !position.may_end(cell) => {
            for_each_way(position, cell, Deduction::TwoWays, Line)
        }
        _ => Vec::new(),
    }
}

/// A needed cell with one way is an end, and often it can be only one of the two.
pub(super) fn tip(position: &Position, cell: WideCell) -> Vec<Step> {
    if position.ways.beside(cell.into()).len() != 1
        || !position.needed.contains(cell)
        || position.is_end(cell)
    {
        return Vec::new();
    }
    match Vec::from_iter(
        [0, position.left()].into_iter().filter(|&end| position.places()[end].contains(cell)),
    )[..]
    {
        [end] => vec![Step::new(cell, Deduction::OneWay, position.being(end))],
        _ => Vec::new(),
    }
}

pub(super) fn full(position: &Position, cell: WideCell) -> Vec<Step> {
    match position.lines.beside(cell.into()).len() + u32::from(position.is_end(cell)) {
        0 | 1 => Vec::new(),
        2 => for_each_way(position, cell, Deduction::Full, NoLine),
        _ => vec![Step::new(cell, Deduction::Full, Contradiction)],
    }
}

/// A path has no loop.
pub(super) fn loops(position: &Position, cell: WideCell) -> Vec<Step> {
    let strand = position.lines.reached_from(cell.into());
    let closer = |other| Step::new(cell, Deduction::Loop, NoLine(other)).marking(strand);
    match position.lines.degrees(WideBitboard::EMPTY) {
        [_, passed, forks] if (strand - passed).is_empty() && (strand & forks).is_empty() => {
            vec![Step::new(cell, Deduction::Loop, Contradiction).marking(strand)]
        }
        _ => (position.loose(cell) & strand).cells().map(closer).collect(),
    }
}

/// Lines that join the two ends are the whole path.
pub(super) fn wrong_length(position: &Position, cell: WideCell) -> Vec<Step> {
    let ([Some(start), Some(door)], left) = (position.ends(), position.left() as u32) else {
        return Vec::new();
    };
    let is_wrong = |lines: Edges<WideBitboard>, conclusion| {
        let (strand, [_, _, forks]) = (
            lines.reached_from(start.into()),
            lines.degrees(WideBitboard::from_iter([start, door])),
        );
        let is_whole = strand.contains(door) && (strand & forks).is_empty();
        (is_whole && strand.len() != left + 1)
            .then(|| Step::new(cell, Deduction::WrongLength(left), conclusion).marking(strand))
    };
    match position.lines.reached_from(start.into()) {
        strand if strand.contains(door) => {
            Vec::from_iter(is_wrong(position.lines, Contradiction).filter(|_| cell == door))
        }
        strand if strand.contains(cell) => {
            let with =
                |other| position.lines.with(Edges::among(WideBitboard::from_iter([cell, other])));
            position
                .loose(cell)
                .cells()
                .filter_map(|other| is_wrong(with(other), NoLine(other)))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Every needed cell is joined to the first whose step is known, and not by way of the far end.
pub(super) fn cut_off(position: &Position, cell: WideCell) -> Vec<Step> {
    let Some(&from) =
        position.numbered.iter().flatten().next().filter(|_| position.needed.contains(cell))
    else {
        return Vec::new();
    };
    let door = WideBitboard::from_iter(position.ends()[1]) - from - cell;
    let reached = position.ways.without(position.ways.touching(door)).reached_from(from.into());
    Vec::from_iter(
        (!reached.contains(cell))
            .then(|| Step::new(cell, Deduction::CutOff, Contradiction).marking(from)),
    )
}

/// A path takes the colours in turn, so any cell whose step is known tells how many it has of each.
pub(super) fn colours(position: &Position, cell: WideCell) -> Vec<Step> {
    let Some((step, known)) =
        position.numbered.iter().enumerate().find_map(|(step, cell)| Some((step, (*cell)?)))
    else {
        return Vec::new();
    };
    let colour =
        if WideBitboard::DARK.contains(cell) { WideBitboard::DARK } else { !WideBitboard::DARK };
    let is_first_colour = colour.contains(known) == (step % 2 == 0);
    let wanted = (position.left() as u32 + 1 + u32::from(is_first_colour)) / 2;

    let (places, [_, passable, _]) =
        (position.places(), position.ways.degrees(WideBitboard::EMPTY));
    let reached = places.iter().fold(WideBitboard::EMPTY, |all, &cells| all | cells);
    let usable =
        (reached & passable | places[0] | places[position.left()] | position.needed) & colour;
    let needed = position.needed & colour;
    let few =
        |conclusion| Step::new(cell, Deduction::FewOfColour(wanted), conclusion).marking(usable);
    let full =
        |conclusion| Step::new(cell, Deduction::FullOfColour(wanted), conclusion).marking(needed);
    match () {
        () if usable.len() < wanted => vec![few(Contradiction)],
        () if needed.len() > wanted => {
            Vec::from_iter(needed.contains(cell).then(|| full(Contradiction)))
        }
        () if needed.contains(cell) => Vec::new(),
        () if usable.len() == wanted && usable.contains(cell) => vec![few(Needed)],
        () if needed.len() == wanted => {
            position.loose(cell).cells().map(|other| full(NoLine(other))).collect()
        }
        () => Vec::new(),
    }
}
