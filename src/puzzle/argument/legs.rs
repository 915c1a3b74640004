//! The rule of order, for one cell. `solver/rules/order.rs` has its words and its proof.

use super::position::Position;
use super::step::Conclusion::{Contradiction, NoLine};
use super::step::{Deduction, Step};
use crate::board::{WideBitboard, WideCell};
use crate::solver::lanes::Lanes;
use crate::solver::rules::Edges;

/// The stops are the ends and the checkpoints.
pub(super) fn of_checkpoints(position: &Position, cell: WideCell) -> Vec<Step> {
    let [start, door] = position.ends();
    let between = position
        .problem
        .order()
        .iter()
        .filter(|&&stop| position.cells.contains(stop) && !position.is_end(stop));
    steps(position, &Vec::from_iter(start.into_iter().chain(between.copied()).chain(door)), cell)
}

/// The stops are the numbered cells.
pub(super) fn of_numbers(position: &Position, cell: WideCell) -> Vec<Step> {
    steps(position, &Vec::from_iter(position.numbered.iter().flatten().copied()), cell)
}

fn steps(position: &Position, stops: &[WideCell], cell: WideCell) -> Vec<Step> {
    let all = WideBitboard::from_iter(stops.iter().copied());
    if stops.len() < 3 || position.loose(cell).is_empty() && !all.contains(cell) {
        return Vec::new();
    }
    // Lines that touch no stop, and the strand of any cell.
    let (Position { lines, ways, .. }, inner) =
        (position, position.lines.without(position.lines.touching(all)));
    let strand = |stop: WideCell| inner.reached_from(lines.beside(stop.into()) - all) | stop.into();
    let owner = |cell: WideCell| {
        let near = if all.contains(cell) {
            cell.into()
        } else {
            lines.beside(inner.reached_from(cell.into()))
        };
        stops.iter().position(|&stop| near.contains(stop))
    };
    let Some(own) = owner(cell) else { return Vec::new() };
    let met = lines.beside(strand(stops[own])) & all;
    let out_of_order = |other: usize, conclusion| {
        let joined = WideBitboard::from_iter([stops[own], stops[other]]);
        (other.abs_diff(own) > 1)
            .then(|| Step::new(cell, Deduction::OutOfOrder, conclusion).marking(joined))
    };

    let rest = position.cells - inner.reached_from(lines.beside(all) - all) - all;
    let fields = |cells: WideBitboard| ways.within(Edges::among(rest)).reached_from(cells & rest);
    let leads_to =
        |cells: WideBitboard, other: usize| (ways.beside(cells) & strand(stops[other])).any();
    // The stops on each side to which a leg is still to be drawn; and whether the path may end before any.
    let sides = [own.wrapping_sub(1), own + 1]
        .into_iter()
        .filter(|&other| stops.get(other).is_some_and(|&stop| !met.contains(stop)));
    let trails_off = (own == 0 || own + 1 == stops.len()) && !position.is_end(stops[own]);

    let mut steps = Vec::new();
    if cell == stops[own] {
        steps.extend(
            (0..stops.len())
                .filter(|&other| met.contains(stops[other]))
                .find_map(|other| out_of_order(other, Contradiction)),
        );
        let reached = strand(cell) | fields(ways.beside(strand(cell)));
        let blocked = sides.clone().find(|&other| other < own && !leads_to(reached, other));
        steps.extend(
            blocked.map(|other| {
                Step::new(cell, Deduction::Blocked, Contradiction).marking(stops[other])
            }),
        );
    }
    for next in position.loose(cell) {
        let field = fields(next.into());
        steps.extend(match owner(next) {
            Some(other) => out_of_order(other, NoLine(next)),
            None if trails_off || sides.clone().any(|other| leads_to(field, other)) => None,
            None => Some(Step::new(cell, Deduction::Astray, NoLine(next)).marking(field)),
        });
    }
    steps
}
