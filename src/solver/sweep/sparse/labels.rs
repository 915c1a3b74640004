//! The label of each leg.
//!
//! On a wide board a field has room for only a few labels. Then a leg takes that of another whose two ends the sweep has
//! passed, and [`Site`](super::site::Site) drops any state in which the other is not yet whole. So no two legs with one
//! label ever meet, and each path that is found is right; but some are missed.

use alloc::vec;
use alloc::vec::Vec;

use super::site::FIRST_LABEL;

pub(super) struct Labels {
    /// The bits of a field.
    pub(super) bits: u32,
    pub(super) of_legs: Vec<u64>,
    pub(super) are_shared: bool,
}

impl Labels {
    /// For a state of so many `fields`, and `legs` with their first and last ends at these places of the sweep. There are
    /// none if too many legs are under way at once.
    pub(super) fn new(fields: u32, legs: &[[usize; 2]]) -> Option<Self> {
        let bits =
            ((FIRST_LABEL + legs.len() as u64 - 1).ilog2() + 1).min((u64::BITS - 1) / fields);
        let room = (1_u64 << bits).checked_sub(FIRST_LABEL)? as usize;
        let mut order = Vec::from_iter(0..legs.len());
        order.sort_unstable_by_key(|&leg| (legs[leg][0], leg));
        // The last end of each label's latest leg. The label that has been idle longest is taken.
        let (mut busy, mut of_legs) = (vec![None; room], vec![0; legs.len()]);
        for leg in order {
            let [first, last] = legs[leg];
            let (label, until) = (FIRST_LABEL..).zip(&mut busy).min_by_key(|(_, until)| **until)?;
            (until.replace(last) < Some(first)).then_some(())?;
            of_legs[leg] = label;
        }
        Some(Self { bits, of_legs, are_shared: legs.len() > room })
    }
}
