//! The edges on which two tours differ form cycles that take an edge from each tour in turn.
//! The literature on edge assembly crossover calls them AB-cycles.

use super::tour::{NONE, Tour};
use crate::random::Random;

/// Each cycle is a list of stops. Its first edge is the parent's, its second the donor's, and so on.
pub fn find_alternating_cycles(parent: &Tour, donor: &Tour, random: &mut Random) -> Vec<Vec<usize>> {
    let stop_count = parent.adjacency.len();
    let mut unused = [UnusedEdges::new(parent, donor), UnusedEdges::new(donor, parent)];
    // A stop can occur in `walk` twice, at one even and one odd index.
    let mut indices = vec![[NONE; 2]; stop_count];
    let mut cycles = Vec::new();
    let mut walk = Vec::new();
    for start in 0..stop_count {
        walk.clear();
        walk.push(start);
        indices[start][0] = 0;
        while walk.len() > 1 || unused[0].has_edge_at(start) {
            let last = walk.len() - 1;
            let to = unused[last % 2].take_edge_at(walk[last], random);
            let parity = walk.len() % 2;
            let index = usize::from(indices[to][parity]);
            if walk.get(index) == Some(&to) {
                // The walk closed a cycle. Extract it, rotated to start with an edge of `parent`.
                let mut cycle = walk[index..].to_vec();
                cycle.rotate_left(parity);
                cycles.push(cycle);
                walk.truncate(index + 1);
            } else {
                indices[to][parity] = walk.len() as u16;
                walk.push(to);
            }
        }
    }
    cycles
}

/// The edges of one tour that are absent from the other and not yet assigned to a cycle.
struct UnusedEdges(Vec<[u16; 2]>);

impl UnusedEdges {
    fn new(own: &Tour, other: &Tour) -> Self {
        let unshared =
            |(own, other): (&[u16; 2], &[u16; 2])| own.map(|to| if other.contains(&to) { NONE } else { to });
        Self(own.adjacency.iter().zip(&other.adjacency).map(unshared).collect())
    }

    fn has_edge_at(&self, stop: usize) -> bool {
        self.0[stop] != [NONE; 2]
    }

    /// Removes one edge incident to `from`, and returns its other endpoint.
    fn take_edge_at(&mut self, from: usize, random: &mut Random) -> usize {
        let side = match self.0[from] {
            [NONE, _] => 1,
            [_, NONE] => 0,
            _ => random.index_below(2),
        };
        let to = usize::from(self.0[from][side]);
        let reverse_side = if usize::from(self.0[to][0]) == from { 0 } else { 1 };
        self.0[from][side] = NONE;
        self.0[to][reverse_side] = NONE;
        to
    }
}
