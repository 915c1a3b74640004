//! The geometry of each size, against the moves of single cells.

use super::number::Number;
use super::sizes::Grid;
use crate::board::{Coordinates, Move};

fn check<G: Grid>() {
    for cell in (!G::EMPTY).cells() {
        let (set, later) = (G::from(cell), (!G::EMPTY).moved_on(cell.index().into()));
        let moved = [set.north(), set.south(), set.west(), set.east()];
        assert_eq!(moved, Move::ALL.map(|step| G::from_iter(step.target(cell))));
        assert_eq!(set.west_unmasked() & (!G::EMPTY).west(), set.west());
        assert_eq!((later.lowest(), later.count().get()), (set, later.cells().count() as u32));
        assert_eq!(set.colour().contains(cell), set.neighbours() & set.colour() == G::EMPTY);
    }
    let places = (0..(!G::EMPTY).len()).map(|turn| G::from_place(Number::new(turn)).lowest());
    assert_eq!(places.fold(G::EMPTY, |all, place| all | place), !G::EMPTY);
}

#[test]
fn sets_move_as_their_cells_do() {
    check::<crate::board::Bitboard>();
    #[cfg(feature = "wide")]
    check::<crate::board::WideBitboard>();
}
