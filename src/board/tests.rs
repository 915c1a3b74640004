//! Each size of set, against the coordinates of its cells.

use super::cell::Coordinates;
use super::set::CellSet;

fn check<S: CellSet>() {
    let last = S::SIDE - 1;
    assert_eq!((!S::EMPTY).cells().count(), usize::from(S::SIDE).pow(2));
    for cell in (!S::EMPTY).cells() {
        let (row, column, set) = (cell.row(), cell.column(), S::from(cell));
        assert_eq!(set.transposed().only(), S::Cell::at(column, row));
        assert_eq!(set.upside_down().only(), S::Cell::at(last - row, column));
        assert_eq!(set.mirrored().only(), S::Cell::at(row, last - column));
        assert_eq!(set.extent(), (row + 1, column + 1));
        assert_eq!(
            S::rectangle(row + 1, column + 1).len(),
            u32::from(row + 1) * u32::from(column + 1)
        );
        assert_eq!(set.moved_back(set.margin()).only(), S::Cell::at(0, 0));
        assert_eq!(S::rectangle(1, 1).moved_on(cell.index().into()), set);
        assert_eq!((set.row(row), set.converted()), (1 << column, set));
        assert_eq!(S::DARK.contains(cell), (row + column) % 2 == 0);
    }
}

#[test]
fn every_cell_is_moved_and_coloured_by_its_coordinates() {
    check::<super::bitboard::Bitboard>();
    #[cfg(feature = "wide")]
    check::<super::wide::WideBitboard>();
}
