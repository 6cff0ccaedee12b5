//! A lower bound on the remaining moves of a dive, for the beam search and A*.

use super::bound::SCALE;
use super::budget::StepBudget;
use super::exact::{self, CostToGo};
use super::fish_set::FishSet;
use super::genetic;
use super::table::DistanceTable;

/// The base-2 logarithm of the spanning-tree cache's slot count.
const CACHE_BITS: u32 = 15;
const STEPS_PER_EDGE: usize = 2;
const STEPS_PER_FISH: usize = 3;

/// Admissible, because it ignores the sharks and the line.
pub enum Heuristic {
    Exact(CostToGo),
    Tree(TreeBound),
}

/// The shortest order found, ignoring the sharks and the line.
pub struct FishOrder {
    pub stops: Vec<usize>,
    /// No order takes fewer moves than this.
    pub lower_bound: i32,
    /// `None` if the fish count exceeds `FishSet::CAPACITY`.
    pub heuristic: Option<Heuristic>,
}

impl FishOrder {
    pub async fn new(table: &mut DistanceTable, budget: &StepBudget) -> Self {
        if table.fish_count() <= exact::MAX_FISH {
            let costs = CostToGo::new(table, budget).await;
            let stops = costs.order(table);
            return Self {
                lower_bound: table.route_length(&stops),
                stops,
                heuristic: Some(Heuristic::Exact(costs)),
            };
        }
        let (stops, bound) = genetic::search_order(table, budget).await;
        let fits_in_set = table.fish_count() <= FishSet::CAPACITY;
        let heuristic = fits_in_set.then(|| Heuristic::Tree(TreeBound::new(table.clone(), bound.penalties)));
        Self { stops, lower_bound: bound.moves, heuristic }
    }
}

impl Heuristic {
    /// Returns a lower bound on the moves to collect `remaining` and exit. `distance` returns the distance
    /// from the current tile to a stop.
    pub fn estimate_moves(
        &mut self,
        remaining: FishSet,
        distance: impl Fn(usize) -> i32,
        budget: &StepBudget,
    ) -> i32 {
        budget.add_steps(remaining.len() * STEPS_PER_FISH);
        match self {
            Self::Exact(costs) => costs.find_best_stop(remaining, distance).0,
            Self::Tree(bound) => bound.estimate_moves(remaining, distance, budget),
        }
    }
}

/// The Held-Karp bound for a subset of the fish, with the penalties optimized for the full set.
pub struct TreeBound {
    table: DistanceTable,
    penalties: Vec<i64>,
    /// A direct-mapped cache of tree costs, because a search evaluates each set many times.
    cache: Vec<(FishSet, i64)>,
}

impl TreeBound {
    fn new(table: DistanceTable, penalties: Vec<i64>) -> Self {
        Self { table, penalties, cache: Vec::new() }
    }

    fn estimate_moves(
        &mut self,
        remaining: FishSet,
        distance: impl Fn(usize) -> i32,
        budget: &StepBudget,
    ) -> i32 {
        let to_exit = distance(self.table.exit());
        let Some(first_edge) = self.find_min_edge_cost(remaining, distance) else { return to_exit };
        let moves = ((first_edge + self.get_tree_cost(remaining, budget) + SCALE - 1) / SCALE) as i32;
        // All routes to the exit have the parity of `to_exit`.
        (moves + (moves + to_exit).rem_euclid(2)).max(to_exit)
    }

    fn find_min_edge_cost(&self, fish: FishSet, distance: impl Fn(usize) -> i32) -> Option<i64> {
        fish.stops().map(|stop| i64::from(distance(stop)) * SCALE + self.penalties[stop]).min()
    }

    fn get_tree_cost(&mut self, remaining: FishSet, budget: &StepBudget) -> i64 {
        // Allocated lazily, because a classic map without sharks never uses it.
        self.cache.resize(1 << CACHE_BITS, (FishSet(0), 0));
        let slot = (remaining.0.wrapping_mul(super::HASH_MULTIPLIER) >> (u64::BITS - CACHE_BITS)) as usize;
        if self.cache[slot].0 != remaining {
            self.cache[slot] = (remaining, self.compute_tree_cost(remaining));
            budget.add_steps(remaining.len() * remaining.len() * STEPS_PER_EDGE);
        }
        self.cache[slot].1
    }

    /// Returns the cost of the minimum spanning tree of `fish` plus their cheapest edge to the exit, minus
    /// the penalties that every route through them incurs.
    fn compute_tree_cost(&self, fish: FishSet) -> i64 {
        let Self { table, penalties, .. } = self;
        let mut length =
            self.find_min_edge_cost(fish, |stop| table.distance_between(stop, table.exit())).unwrap_or(0);
        length -= fish.stops().map(|stop| 2 * penalties[stop]).sum::<i64>();

        let mut costs = [i64::MAX; FishSet::CAPACITY + 1];
        let mut outside = fish;
        let mut next = fish.stops().next();
        while let Some(last_added) = next {
            outside = outside.without(last_added);
            for stop in outside.stops() {
                let cost = i64::from(table.distance_between(last_added, stop)) * SCALE
                    + penalties[last_added]
                    + penalties[stop];
                costs[stop] = costs[stop].min(cost);
            }
            next = outside.stops().min_by_key(|&stop| costs[stop]);
            length += next.map_or(0, |stop| costs[stop]);
        }
        length
    }
}
