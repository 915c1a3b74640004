//! The rule of fixed steps.
//!
//! The *places* of a step are the cells that the path may be on after it. They are narrowed in four ways:
//!
//! - Each place has a neighbour among those of the step before, and among those of the step after.
//! - A cell that a forced edge joins to a place is a place of the step before, or of the step after.
//! - A cell that is the only place of one step is no place of another.
//! - A needed cell that is a place of only one step is the only place of that step.

use super::edges::Edges;
use super::forced::EdgeFacts;
use super::node::Node;
use crate::solver::grid::Grid;

/// A contradiction, with the step that has no place, if it is about one.
#[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only forks on steps ask which"))]
pub(crate) struct Clash(pub(crate) Option<usize>);

/// Narrows the places of each step, and `facts` to the edges between those of successive steps. Returns all
/// the places, unless a step or a needed cell has none. `passed` counts the steps that it goes over.
pub(super) fn follow<G: Grid>(
    places: &mut [G],
    facts: &mut EdgeFacts<G>,
    passed: &mut u64,
) -> Result<G, Clash> {
    loop {
        *passed += places.len() as u64;
        for step in 1..places.len() - 1 {
            places[step] -= facts.forced.beside(!(places[step - 1] | places[step + 1]));
        }
        keep_walks(places, facts.allowed)
            .ok_or_else(|| Clash(places.iter().position(|cells| cells.is_empty())))?;
        let [mut once, mut twice, mut settled] = [G::EMPTY; 3];
        for (step, &cells) in places.iter().enumerate() {
            (once, twice) = (once | cells, twice | (once & cells));
            if cells.only().is_some() {
                (settled & cells).is_empty().then_some(()).ok_or(Clash(Some(step)))?;
                settled |= cells;
            }
        }
        (facts.needed - once).is_empty().then_some(()).ok_or(Clash(None))?;
        let lone = facts.needed - twice - settled;
        if (settled & twice).is_empty() && lone.is_empty() {
            keep_edges(places, facts);
            facts.needed |= settled;
            return Ok(once);
        }
        for (step, cells) in
            places.iter_mut().enumerate().filter(|(_, cells)| cells.only().is_none())
        {
            let own = *cells & lone;
            own.without_first().is_empty().then_some(()).ok_or(Clash(Some(step)))?;
            *cells = if own.any() { own } else { *cells - settled };
        }
    }
}

/// [`follow`] and the rule of forced edges in turn, until neither has more to say. There are two steps or more.
#[cfg(feature = "alloc")]
pub(crate) fn follow_with_edges<G: Grid>(
    places: &mut [G],
    facts: &mut EdgeFacts<G>,
    passed: &mut u64,
) -> Result<(), Clash> {
    let last = places.len() - 1;
    loop {
        let before = *facts;
        follow(places, facts, passed)?;
        let ends = [places[0], places[last]];
        let [known, unknown] = [true, false].map(|is_known| {
            ends.into_iter()
                .filter(|end| end.only().is_some() == is_known)
                .fold(G::EMPTY, |all, end| all | end)
        });
        facts.infer(known, unknown).then_some(()).ok_or(Clash(None))?;
        if unknown.any() {
            [places[0], places[last]] = facts.narrowed_ends(ends, G::EMPTY).ok_or(Clash(None))?;
        }
        if (*facts, [places[0], places[last]]) == (before, ends) {
            return Ok(());
        }
    }
}

/// The first of the four ways. What it leaves are the places of some *walk*, which may enter a cell twice.
fn keep_walks<G: Grid>(places: &mut [G], allowed: Edges<G>) -> Option<()> {
    for step in 1..places.len() {
        places[step] &= allowed.beside(places[step - 1]);
    }
    places.last()?.any().then_some(())?;
    for step in (1..places.len()).rev() {
        places[step - 1] &= allowed.beside(places[step]);
    }
    Some(())
}

fn keep_edges<G: Grid>(places: &[G], facts: &mut EdgeFacts<G>) {
    let mut usable = Edges::default();
    for pair in places.windows(2) {
        let between = facts.allowed.touching(pair[0]).touching(pair[1]);
        usable = usable.with(between);
        if pair[0].only().is_some() && pair[1].only().is_some() {
            facts.forced = facts.forced.with(between);
        }
    }
    // A forced edge stays, so that the other rules see any contradiction.
    facts.allowed = usable.with(facts.forced);
}

/// `node` without the cells that are too far from its ends, unless no walk is left: the same rule, with no
/// step fixed. It is tried only on a short path, since a long one can reach nearly every cell.
#[inline(never)]
pub(crate) fn near_enough<G: Grid>(node: &Node<G>) -> Option<Node<G>> {
    let steps = node.steps.get() as usize;
    if node.steps.get() >= node.free.len() / 2 {
        return Some(*node);
    }
    let mut places = G::array(node.free);
    (places[0], places[steps]) = (node.start, node.door);
    let places = &mut places.as_mut()[..=steps];
    keep_walks(places, Edges::among(node.free | node.ends()))?;
    let usable = places.iter().fold(G::EMPTY, |all, &cells| all | cells);
    Some(Node { free: node.free & usable, ..*node })
}
