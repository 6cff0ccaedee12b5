//! A tour is a route closed into a loop by an edge from the exit back to the start, so that no stop is special.

use crate::games::maze::solver::table::START;

/// The sentinel for an absent stop, index or subtour id in `u16` arrays.
pub const NONE: u16 = u16::MAX;

#[derive(Clone)]
pub struct Tour {
    /// The two stops next to each stop, in either order.
    pub adjacency: Vec<[u16; 2]>,
    /// The length in moves, without the closing edge.
    pub length: i32,
}

impl Tour {
    pub fn new(order: &[usize], length: i32) -> Self {
        let stop_count = order.len();
        let mut adjacency = vec![[NONE; 2]; stop_count];
        for (index, &stop) in order.iter().enumerate() {
            let before = order[(index + stop_count - 1) % stop_count];
            let after = order[(index + 1) % stop_count];
            adjacency[stop] = [before as u16, after as u16];
        }
        Self { adjacency, length }
    }

    pub fn adjacent_stops(&self, stop: usize) -> [usize; 2] {
        self.adjacency[stop].map(usize::from)
    }

    /// Returns the stop adjacent to `stop` that is not `before`.
    pub fn next_stop(&self, before: usize, stop: usize) -> usize {
        let [first, second] = self.adjacent_stops(stop);
        // One of the two equals `before`, so XOR selects the other without a branch.
        first ^ second ^ before
    }

    /// Replaces `old` with `new` in the adjacency of `stop`.
    pub fn replace_link(&mut self, stop: usize, old: usize, new: usize) {
        let side = if self.adjacent_stops(stop)[0] == old { 0 } else { 1 };
        self.adjacency[stop][side] = new as u16;
    }

    /// The stops from the start to the exit.
    pub fn order(&self) -> Vec<usize> {
        let exit = self.adjacency.len() - 1;
        let mut before = exit;
        let mut stop = START;
        let advance = |_| {
            let next = self.next_stop(before, stop);
            before = stop;
            stop = next;
            before
        };
        (0..self.adjacency.len()).map(advance).collect()
    }
}

/// Returns the inverse permutation: the index of each stop in `order`.
pub fn invert_order(order: &[usize]) -> Vec<usize> {
    let mut indices = vec![0; order.len()];
    for (index, &stop) in order.iter().enumerate() {
        indices[stop] = index;
    }
    indices
}
