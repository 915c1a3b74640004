//! The rules of the sparse sweep: the numbers of skips with which a state can still lead to a wanted length.

use super::site::Site;

/// What is known after some cell.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The least and the most cells of each colour that a path may have skipped.
    pub(super) dark: [i32; 2],
    pub(super) light: [i32; 2],
    /// Only a short path is worth holding to this.
    pub(super) way_on: Option<WayOn>,
}

/// What is left of a path is pieces that join its *terminals* in pairs: the cells that its plugs enter, and the
/// ends that the sweep has not passed. A piece has a cell more than the rows and the columns between its two
/// terminals, and no pairing spans fewer columns than that of neighbours from left to right.
#[derive(Clone, Copy)]
pub(super) struct WayOn {
    /// The cells that have been passed, less those of the longest wanted path.
    pub(super) surplus: i32,
    /// The XOR of the bits of the columns of the ends that are ahead, and their number.
    pub(super) columns: u32,
    pub(super) ends: u32,
    /// The rows from each of those ends up to where the plugs lead. While there is a plug, each end must be
    /// joined to one.
    pub(super) rows: u32,
}

impl WayOn {
    /// The fewest cells that a path in the state `plugs` has yet to enter.
    fn cells(&self, mut plugs: u64, site: &Site) -> u32 {
        let (mut columns, mut count) = (self.columns, 0);
        while plugs != 0 {
            let field = plugs.trailing_zeros() / site.bits;
            plugs &= !0 << ((field + 1) * site.bits);
            columns ^= 1 << (field - u32::from(field > u32::from(site.square.column) + 1));
            count += 1;
        }
        // A column is spanned if an odd number of terminals are at or before it.
        let spanned =
            [1, 2, 4, 8].into_iter().fold(columns, |bits, shift| bits ^ bits << shift) as u16;
        if count == 0 { 0 } else { (count + self.ends) / 2 + spanned.count_ones() + self.rows }
    }
}

impl Bounds {
    /// Bit `k` says that `k` dark cells may have been skipped, and `k - lead` light ones.
    #[inline(always)]
    pub(super) fn allowed(&self, plugs: u64, lead: i32, site: &Site) -> u128 {
        let from = |count: i32| u128::MAX.unbounded_shl(count.max(0) as u32);
        let mut least = self.dark[0].max(self.light[0] + lead);
        if let Some(way_on) = &self.way_on {
            least = least.max((way_on.surplus + way_on.cells(plugs, site) as i32 + lead + 1) / 2);
        }
        from(least) & !from(self.dark[1].min(self.light[1] + lead) + 1)
    }
}
