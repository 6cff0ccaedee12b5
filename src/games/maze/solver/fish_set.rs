//! A 64-bit bitset of fish.

use super::table::find_fish_stop;

/// Bit `n` represents the fish with stop index `n + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FishSet(pub u64);

impl FishSet {
    pub const CAPACITY: usize = u64::BITS as usize;

    /// Returns the set of stops `1..=count`.
    pub fn all(count: usize) -> Self {
        Self(!u64::MAX.unbounded_shl(count as u32))
    }

    pub fn without(self, stop: usize) -> Self {
        Self(self.0 & !(1 << (stop - 1)))
    }

    /// Returns the set without the fish on `tile`, if any. `stops` maps stop indices to tile indices.
    pub fn without_tile(self, tile: usize, stops: &[usize]) -> Self {
        find_fish_stop(tile, stops).map_or(self, |stop| self.without(stop))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The stops in ascending order.
    pub fn stops(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let stop = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize + 1)?;
            // Clears the lowest set bit.
            self.0 &= self.0 - 1;
            Some(stop)
        })
    }
}
