//! The distances between stops. Stop 0 is the dolphin, the last is the exit, and the rest are fish.

use super::budget::StepBudget;

pub const START: usize = 0;

/// Returns the stop index of the fish on `tile`, if any. `stops` maps stop indices to tile indices.
pub fn find_fish_stop(tile: usize, stops: &[usize]) -> Option<usize> {
    stops[1..stops.len() - 1].binary_search(&tile).ok().map(|fish| fish + 1)
}

#[derive(Clone)]
pub struct DistanceTable {
    pub stop_count: usize,
    /// The `stop_count` by `stop_count` matrix in row-major order.
    pub distances: Vec<i32>,
}

impl DistanceTable {
    /// Creates a table with every distance 0.
    pub async fn new(stop_count: usize, budget: &StepBudget) -> Self {
        Self { stop_count, distances: budget.allocate_vec(0, stop_count * stop_count).await }
    }

    pub fn fish_count(&self) -> usize {
        self.stop_count - 2
    }

    pub fn exit(&self) -> usize {
        self.stop_count - 1
    }

    #[inline]
    pub fn distance_between(&self, from: usize, to: usize) -> i32 {
        self.distances[from * self.stop_count + to]
    }

    pub fn set(&mut self, from: usize, to: usize, distance: i32) {
        self.distances[from * self.stop_count + to] = distance;
        self.distances[to * self.stop_count + from] = distance;
    }

    /// Returns the number of moves needed to visit the stops in `order`.
    pub fn route_length(&self, order: &[usize]) -> i32 {
        order.windows(2).map(|leg| self.distance_between(leg[0], leg[1])).sum()
    }
}
