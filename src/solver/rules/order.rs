//! The rule of order.
//!
//! The *stops* are the start, the checkpoints still to visit, and the door. A *leg* runs from each stop
//! to the next, and passes no other. The *strand* of a stop is what forced edges join to it, short of
//! another stop, so it lies on that stop's two legs. The other free cells fall into *fields*.
//!
//! - An edge between two strands finishes a leg, so it joins the strands of one that is unfinished.
//! - Any other leg runs through one field, which touches both its strands.
//! - A field that no leg can run through is on no path, and a field is entered only for such a leg.

use super::edges::Edges;
use super::forced::EdgeFacts;
use super::node::Node;
use super::theorems::within_reach;
use crate::board::Coordinates;
use crate::solver::grid::Grid;

/// The allowed edges that some leg can take, unless the order is refuted. The start has been chosen.
pub(super) fn usable_edges<G: Grid>(
    node: &Node<G>,
    facts: &EdgeFacts<G>,
    checkpoints: impl Iterator<Item = G>,
) -> Option<Edges<G>> {
    let mut checkpoints = checkpoints.peekable();
    if checkpoints.peek().is_none() {
        return Some(facts.allowed);
    }
    let (mut stops, mut count) = (G::array(node.start), 1);
    for stop in checkpoints.chain(node.door.any().then_some(node.door)) {
        (stops[count], count) = (stop, count + 1);
    }
    let stops = &stops.as_ref()[..count];
    let distances =
        stops.windows(2).filter_map(|leg| Some(leg[0].first()?.distance(leg[1].first()?)));
    (distances.sum::<u32>() <= node.steps.get()).then_some(())?;

    // A leg is named by its first stop.
    let all_stops = stops.iter().fold(G::EMPTY, |all, &stop| all | stop);
    let (mut strands, mut unfinished, mut rest) = (G::array(G::EMPTY), G::EMPTY, node.free);
    for (index, &stop) in stops.iter().enumerate() {
        let strand = stop | within_reach(stop, !all_stops, |cells| facts.forced.beside(cells));
        let met = (facts.forced.beside(strand) & all_stops) - stop;
        let (before, after) =
            (stops[index.saturating_sub(1)], *stops.get(index + 1).unwrap_or(&stop));
        (met - before - after).is_empty().then_some(())?;
        unfinished |= stop.only_in(after != stop && (met & after).is_empty());
        (strands[index], rest) = (strand, rest - strand);
    }
    let legs = || {
        let all = stops.iter().zip(strands.as_ref()[..count].windows(2));
        all.filter(|(stop, _)| (unfinished & **stop).any())
            .map(|(&stop, pair)| (stop, pair[0], pair[1]))
    };

    let (loose, mut kept, mut served) =
        (facts.allowed.without(facts.forced), facts.forced, G::EMPTY);
    for (leg, from, to) in legs() {
        let between = loose.touching(from).touching(to);
        (kept, served) = (kept.with(between), served | leg.only_in(!between.is_empty()));
    }
    // With no door, the path trails off from its last stop.
    let trailing = strands[count - 1].only_in(node.door.is_empty());
    let inside = facts.allowed.within(Edges::among(rest));
    while rest.any() {
        let field = inside.reached_from(rest.lowest());
        let border = facts.allowed.beside(field);
        let mut gates = trailing.only_in((trailing & border).any());
        for (leg, from, to) in legs() {
            let runs_through = (from & border).any() & (to & border).any();
            (gates, served) =
                (gates | (from | to).only_in(runs_through), served | leg.only_in(runs_through));
        }
        if gates.any() {
            kept = kept.with(facts.allowed.touching(field).within(Edges::among(field | gates)));
        }
        rest -= field;
    }
    (served == unfinished).then_some(kept)
}
