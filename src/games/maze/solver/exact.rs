//! The optimal order of up to `MAX_FISH` fish, by Held-Karp dynamic programming over subsets.

use super::budget::StepBudget;
use super::fish_set::FishSet;
use super::table::{DistanceTable, START};

/// Time and memory double with each fish.
pub const MAX_FISH: usize = 16;
const STEPS_PER_SET: usize = 50;

/// One cost per fish. The fixed length lets the compiler vectorize the inner loop.
type Row = [i32; MAX_FISH];

/// The minimum moves to a win from each fish, for each set of other remaining fish.
pub struct CostToGo {
    exit: usize,
    rows: Vec<Row>,
}

impl CostToGo {
    pub async fn new(table: &DistanceTable, budget: &StepBudget) -> Self {
        // Rows are padded by repeating the last fish.
        let distances_to =
            |to| std::array::from_fn(|fish| table.distance_between(to, table.fish_count().min(fish + 1)));
        let to_stop: Vec<Row> = (0..table.stop_count).map(distances_to).collect();
        let set_count = 1 << table.fish_count();
        let mut costs = Self { exit: table.exit(), rows: Vec::with_capacity(set_count) };
        costs.rows.push(to_stop[table.exit()]);
        // Ascending numeric order visits each set after all of its subsets.
        for remaining in (1..set_count as u64).map(FishSet) {
            let mut row = [i32::MAX; MAX_FISH];
            for first in remaining.stops() {
                let remaining_cost = costs.cost_from(first, remaining);
                let distances = &to_stop[first];
                for from in 0..MAX_FISH {
                    row[from] = row[from].min(distances[from] + remaining_cost);
                }
            }
            costs.rows.push(row);
            budget.spend_steps(STEPS_PER_SET).await;
        }
        costs
    }

    /// Returns the minimum moves to a win from stop `first`, through the other fish in `remaining`.
    fn cost_from(&self, first: usize, remaining: FishSet) -> i32 {
        self.rows[remaining.without(first).0 as usize][first - 1]
    }

    /// Returns the minimum moves to collect `remaining` and exit, and the first stop of that route.
    /// `distance` returns the distance from the current tile to a stop.
    pub fn find_best_stop(&self, remaining: FishSet, distance: impl Fn(usize) -> i32) -> (i32, usize) {
        let choices =
            remaining.stops().map(|first| (distance(first) + self.cost_from(first, remaining), first));
        choices.min().unwrap_or_else(|| (distance(self.exit), self.exit))
    }

    /// The stops of a shortest route.
    pub fn order(&self, table: &DistanceTable) -> Vec<usize> {
        let mut order = vec![START];
        let mut remaining = FishSet::all(table.fish_count());
        let mut position = START;
        while position != self.exit {
            let (_, next) = self.find_best_stop(remaining, |to| table.distance_between(position, to));
            order.push(next);
            remaining = remaining.without(next);
            position = next;
        }
        order
    }
}
