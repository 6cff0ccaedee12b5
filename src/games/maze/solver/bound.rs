//! The Held-Karp lower bound on the length of a route.
//!
//! A route is a spanning tree with degree 2 at each fish and degree 1 at each endpoint, so the minimum
//! spanning tree is a lower bound. A penalty on the edges of a stop changes the cost of all routes equally,
//! but not of all trees. Increasing it at stops with excess degree tightens the bound.

use super::budget::StepBudget;
use super::table::{DistanceTable, START};

/// The fixed-point scale of penalties, in units per move.
pub const SCALE: i64 = 1024;
/// The step size is halved after this many iterations without improvement.
const MAX_STALLED_ITERATIONS: u32 = 12;
const MAX_HALVINGS: u32 = 7;
/// The fixed-point scale of the subgradient, which limits rounding error in its decay.
const GRADIENT_SCALE: i64 = 16;
const INITIAL_STEP_SIZE: i64 = 2;
const STEPS_PER_EDGE: usize = 3;
const STEPS_PER_STOP: usize = 30;

pub struct LowerBound {
    pub moves: i32,
    /// The penalty at each stop that gave this bound.
    pub penalties: Vec<i64>,
}

/// Maximizes the bound by subgradient ascent for about `step_limit` steps. `upper_bound` is the length of a
/// known route.
pub async fn compute_lower_bound(
    table: &DistanceTable,
    upper_bound: i32,
    step_limit: u64,
    budget: &StepBudget,
) -> LowerBound {
    let deadline = budget.steps_spent() + step_limit;
    let mut penalties = vec![0; table.stop_count];
    let mut best_penalties = penalties.clone();
    let mut gradient = vec![0; table.stop_count];
    let mut best = 0;
    let mut stalled_iterations = 0;
    let mut halving_count = 0;
    while round_up(best, upper_bound) < upper_bound
        && halving_count < MAX_HALVINGS
        && budget.steps_spent() < deadline
    {
        let tree = SpanningTree::new(table, &penalties, budget).await;
        if tree.bound > best {
            best = tree.bound;
            best_penalties.clone_from(&penalties);
            stalled_iterations = 0;
        } else {
            stalled_iterations += 1;
        }
        if stalled_iterations == MAX_STALLED_ITERATIONS {
            stalled_iterations = 0;
            halving_count += 1;
        }
        // A momentum of 2/3 damps oscillation of the penalties.
        for (slope, excess) in gradient.iter_mut().zip(tree.excess_edges) {
            *slope = *slope * 2 / 3 + excess * GRADIENT_SCALE;
        }
        let norm = gradient.iter().map(|slope| slope * slope).sum::<i64>().max(1);
        let gap = i64::from(upper_bound) * SCALE - best;
        for (penalty, slope) in penalties.iter_mut().zip(&gradient) {
            *penalty += gap * slope * INITIAL_STEP_SIZE * GRADIENT_SCALE / (norm << halving_count);
        }
    }
    LowerBound { moves: round_up(best, upper_bound), penalties: best_penalties }
}

/// Rounds the fixed-point `bound` up to a move count with the parity of `upper_bound`. A grid is bipartite,
/// so all routes between two tiles have the same parity.
fn round_up(bound: i64, upper_bound: i32) -> i32 {
    let pairs_of_moves = (i64::from(upper_bound) * SCALE - bound) / (2 * SCALE);
    upper_bound - 2 * pairs_of_moves as i32
}

struct SpanningTree {
    bound: i64,
    /// Each stop's degree in the tree minus its degree on a route.
    excess_edges: Vec<i64>,
}

/// A stop outside the tree, and its cheapest edge into the tree.
struct FringeNode {
    stop: usize,
    cost: i64,
    parent: usize,
}

impl SpanningTree {
    /// Grows the minimum spanning tree by Prim's algorithm.
    async fn new(table: &DistanceTable, penalties: &[i64], budget: &StepBudget) -> Self {
        let mut excess_edges = vec![-2; table.stop_count];
        excess_edges[START] = -1;
        excess_edges[table.exit()] = -1;
        let mut fringe: Vec<_> =
            (1..table.stop_count).map(|stop| FringeNode { stop, cost: i64::MAX, parent: START }).collect();
        let mut last_added = START;
        let mut length = 0;
        while !fringe.is_empty() {
            let mut min_index = 0;
            let mut min_cost = i64::MAX;
            for (index, node) in fringe.iter_mut().enumerate() {
                let distance = i64::from(table.distance_between(last_added, node.stop));
                let cost = distance * SCALE + penalties[last_added] + penalties[node.stop];
                let is_start_to_exit = last_added == START && node.stop == table.exit();
                if cost < node.cost && !is_start_to_exit {
                    node.cost = cost;
                    node.parent = last_added;
                }
                if node.cost < min_cost {
                    min_index = index;
                    min_cost = node.cost;
                }
            }
            let FringeNode { stop, parent, .. } = fringe.swap_remove(min_index);
            length += i64::from(table.distance_between(parent, stop)) * SCALE;
            excess_edges[stop] += 1;
            excess_edges[parent] += 1;
            last_added = stop;
            budget.spend_steps(STEPS_PER_STOP + fringe.len() * STEPS_PER_EDGE).await;
        }
        let penalty_terms = penalties.iter().zip(&excess_edges).map(|(penalty, excess)| penalty * excess);
        Self { bound: length + penalty_terms.sum::<i64>(), excess_edges }
    }
}
