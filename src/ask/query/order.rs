//! The rule of order.
//!
//! The *stops* are the start, the checkpoints still to visit, and the door. A *leg* runs from each stop
//! to the next, and passes no other. The *strand* of a stop is what forced edges join to it, short of
//! another stop, so it lies on that stop's two legs. The other free cells fall into *fields*.
//!
//! - An edge between two strands finishes a leg, so it joins the strands of one that is unfinished.
//! - Any other leg runs through one field, which touches both its strands.
//! - A field that no leg can run through is on no path, and a field is entered only for such a leg.

use crate::board::{Bitboard, Cell};
use crate::lanes::Words;
use crate::rules::{Edges, Net, Node};

/// Bars the edges that no leg can take, unless the order is refuted.
pub(super) fn narrow(node: &Node, net: &mut Net, order: &[Cell]) -> Option<()> {
    let (mut stops, mut count) = ([node.start; 65], 1);
    for &cell in order.iter().filter(|&&cell| node.free.contains(cell)) {
        (stops[count], count) = (cell.into(), count + 1);
    }
    if count == 1 {
        return Some(());
    }
    stops[count] = node.door;
    let stops = &stops[..count + usize::from(node.door.any())];
    let legs = || stops.iter().zip(&stops[1..]);
    let shortest =
        legs().flat_map(|(from, to)| Some(from.first()?.distance(to.first()?))).sum::<u32>();
    (shortest <= node.steps.get()).then_some(())?;

    // Bit `i` is the leg from stop `i`. With no door, the last one has no stop to reach.
    let (mut strands, mut unfinished, mut all_strands) =
        ([Bitboard::EMPTY; 66], 0_u64, Bitboard::EMPTY);
    let all_stops = stops.iter().fold(Bitboard::EMPTY, |all, &stop| all | stop);
    for (index, &stop) in stops.iter().enumerate() {
        let (mut strand, mut front) = (stop, stop);
        while front.any() {
            let next = net.forced.beside(front) - strand;
            (strand, front) = (strand | next, next - all_stops);
        }
        let (before, after) =
            (stops[index.saturating_sub(1)], *stops.get(index + 1).unwrap_or(&stop));
        ((strand & all_stops) - stop - before - after).is_empty().then_some(())?;
        unfinished |= u64::from(after != stop && (strand & after).is_empty()) << index;
        strands[index] = strand - (all_stops - stop);
        all_strands |= strand;
    }
    let strands = &strands[..=stops.len()];

    let (loose, mut kept, mut served) = (net.allowed.without(net.forced), net.forced, 0);
    for leg in Bitboard(unfinished).cells().map(|bit| usize::from(bit.index())) {
        let between = loose.touching(strands[leg]).touching(strands[leg + 1]);
        (kept, served) = (kept.with(between), served | u64::from(!between.is_empty()) << leg);
    }
    let mut rest = node.free - all_strands;
    let inside = net.allowed.within(Edges::among(rest));
    while rest.any() {
        let field = inside.reached_from(rest.lowest());
        let border = net.allowed.beside(field);
        let touched =
            strands.iter().rfold(0, |bits, &strand| 2 * bits + u64::from((strand & border).any()));
        let through = touched & touched >> 1 & unfinished;
        let trailing = (touched & 1 << (stops.len() - 1)) * u64::from(node.door.is_empty());
        let entered = Bitboard(through | through << 1 | trailing)
            .cells()
            .map(|bit| strands[usize::from(bit.index())]);
        let gates = entered.fold(Bitboard::EMPTY, |all, strand| all | strand);
        if gates.any() {
            kept = kept.with(net.allowed.touching(field).within(Edges::among(field | gates)));
        }
        (rest, served) = (rest - field, served | through);
    }
    net.allowed = kept;
    (served == unfinished).then_some(())
}
