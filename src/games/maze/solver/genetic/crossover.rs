//! Nagata's edge assembly crossover, in which a child is one tour with a few edges of another.
//!
//! Exchanging the edges of one alternating cycle preserves degree 2 at every stop, but may split the tour
//! into subtours, which are then merged greedily.

use super::graph::Graph;
use super::tour::{NONE, Tour, invert_order};
use crate::games::maze::solver::budget::StepBudget;

/// The number of nearest neighbors per stop that are considered for a join.
const JOIN_NEIGHBOR_COUNT: usize = 10;

const STEPS_PER_CHILD: usize = 100;
const STOPS_COPIED_PER_STEP: usize = 4;
const STEPS_TO_EXCHANGE_EDGE: usize = 40;
const STEPS_TO_CHECK_NEIGHBOR: usize = 3;
const STEPS_TO_EVALUATE_JOIN: usize = 16;
const STEPS_PER_SEGMENT: usize = 6;

/// An edge removed from the child (`delta` is -1) or added to it (`delta` is 1).
#[derive(Clone, Copy)]
pub struct EdgeChange {
    pub from: usize,
    pub to: usize,
    pub delta: i16,
}

/// An alternating cycle of four stops that merges two subtours.
struct Join {
    cost: i32,
    cycle: [usize; 4],
}

/// A parent tour, indexed so that a child's subtours can be found per segment instead of per stop.
pub struct Crossover<'a> {
    graph: &'a Graph<'a>,
    parent: &'a Tour,
    /// The parent's stops in order, and the index of each stop in `order`.
    order: Vec<usize>,
    indices: Vec<usize>,
    /// The start index in `order` of each segment that the child preserves, followed by `order.len()`.
    cuts: Vec<usize>,
    /// The child's subtour id for each index in `order`.
    subtours: Vec<u16>,
    /// How many stops each subtour has, or `usize::MAX` once it has been joined to another.
    subtour_sizes: Vec<usize>,
    pub child: Tour,
    pub changes: Vec<EdgeChange>,
}

impl<'a> Crossover<'a> {
    pub fn new(graph: &'a Graph, parent: &'a Tour) -> Self {
        let order = parent.order();
        Self {
            graph,
            parent,
            indices: invert_order(&order),
            cuts: Vec::new(),
            subtours: vec![NONE; order.len()],
            subtour_sizes: Vec::new(),
            child: parent.clone(),
            changes: Vec::new(),
            order,
        }
    }

    /// Replaces `child` and `changes` with the result of applying `cycle` to the parent.
    pub async fn make_child(&mut self, cycle: &[usize], budget: &StepBudget) {
        self.child.adjacency.copy_from_slice(&self.parent.adjacency);
        self.child.length = self.parent.length;
        self.changes.clear();
        self.exchange_edges(cycle);
        self.find_subtours(cycle);
        let steps = self.order.len() / STOPS_COPIED_PER_STEP + cycle.len() * STEPS_TO_EXCHANGE_EDGE;
        budget.spend_steps(STEPS_PER_CHILD + steps).await;
        for _ in 1..self.subtour_sizes.len() {
            self.join_smallest_subtour(budget).await;
        }
    }

    /// Removes the even-indexed edges of `cycle` from the child, and adds the odd-indexed ones.
    fn exchange_edges(&mut self, cycle: &[usize]) {
        let stop = |index: usize| cycle[index % cycle.len()];
        for index in (0..cycle.len()).step_by(2) {
            let before = stop(index + cycle.len() - 1);
            let from = stop(index);
            let to = stop(index + 1);
            let after = stop(index + 2);
            self.child.replace_link(from, to, before);
            self.child.replace_link(to, from, after);
            self.child.length +=
                self.graph.table.distance_between(to, after) - self.graph.table.distance_between(from, to);
            self.changes.push(EdgeChange { from, to, delta: -1 });
            self.changes.push(EdgeChange { from: to, to: after, delta: 1 });
        }
    }

    /// Splits `order` at the edges that `cycle` removed, and assigns a subtour id to each segment.
    fn find_subtours(&mut self, cycle: &[usize]) {
        self.cuts.clear();
        self.cuts.extend([0, self.order.len()]);
        for edge in cycle.chunks(2) {
            let cut = self.indices[edge[0]].max(self.indices[edge[1]]);
            self.cuts.insert(self.cuts.partition_point(|&earlier| earlier < cut), cut);
        }
        self.subtours.fill(NONE);
        self.subtour_sizes.clear();
        for segment in 0..self.cuts.len() - 1 {
            if self.subtours[self.cuts[segment]] == NONE {
                self.add_subtour(self.cuts[segment]);
            }
        }
    }

    /// Traverses the subtour that contains index `start`, one segment at a time, and records its id and size.
    fn add_subtour(&mut self, start: usize) {
        let subtour = self.subtour_sizes.len() as u16;
        let [first, second] = self.child.adjacent_stops(self.order[start]);
        let mut previous_stop = if self.order.get(start + 1) == Some(&first) { second } else { first };
        let mut entry_index = start;
        let mut size = 0;
        while self.subtours[entry_index] == NONE {
            let next_cut = self.cuts.partition_point(|&cut| cut <= entry_index);
            let first = self.cuts[next_cut - 1];
            let last = self.cuts[next_cut] - 1;
            self.subtours[first..=last].fill(subtour);
            size += last - first + 1;

            let exit_index = first + last - entry_index;
            if first < last {
                previous_stop = self.order[if exit_index == last { last - 1 } else { first + 1 }];
            }
            entry_index = self.indices[self.child.next_stop(previous_stop, self.order[exit_index])];
            previous_stop = self.order[exit_index];
        }
        self.subtour_sizes.push(size);
    }

    /// Merges the smallest subtour into another by the cheapest exchange of two edges.
    async fn join_smallest_subtour(&mut self, budget: &StepBudget) {
        let smallest =
            (0..self.subtour_sizes.len()).min_by_key(|&subtour| self.subtour_sizes[subtour]).unwrap_or(0);
        let Join { cycle, .. } = self.find_cheapest_join(smallest as u16, budget).await;
        let target = self.subtour_of(cycle[3]);
        for bounds in self.cuts.windows(2) {
            if usize::from(self.subtours[bounds[0]]) == smallest {
                self.subtours[bounds[0]..bounds[1]].fill(target);
            }
        }
        self.subtour_sizes[usize::from(target)] += self.subtour_sizes[smallest];
        self.subtour_sizes[smallest] = usize::MAX;
        self.exchange_edges(&cycle);
        budget.spend_steps(self.cuts.len() * STEPS_PER_SEGMENT + self.subtour_sizes.len()).await;
    }

    async fn find_cheapest_join(&self, subtour: u16, budget: &StepBudget) -> Join {
        let is_outside = |&stop: &usize| self.subtour_of(stop) != subtour;
        let segments = self.cuts.windows(2).filter(|bounds| self.subtours[bounds[0]] == subtour);
        let mut members = segments.flat_map(|bounds| &self.order[bounds[0]..bounds[1]]);
        let mut best = Join { cost: i32::MAX, cycle: [0; 4] };
        for &inside in members.clone() {
            let neighbors = self.graph.neighbors[inside].iter().take(JOIN_NEIGHBOR_COUNT);
            let mut steps = JOIN_NEIGHBOR_COUNT * STEPS_TO_CHECK_NEIGHBOR;
            for outside in neighbors.map(|&stop| usize::from(stop)).filter(is_outside) {
                self.try_joins(inside, outside, &mut best);
                steps += STEPS_TO_EVALUATE_JOIN;
            }
            budget.spend_steps(steps).await;
        }
        // If every nearest neighbor is inside `subtour`, fall back to scanning all stops.
        if best.cost == i32::MAX
            && let Some(&inside) = members.next()
        {
            for outside in (0..self.order.len()).filter(is_outside) {
                self.try_joins(inside, outside, &mut best);
                budget.spend_steps(STEPS_TO_EVALUATE_JOIN).await;
            }
        }
        best
    }

    /// Updates `best` with each cheaper replacement of edges (`a`, `b`) and (`c`, `d`) by (`a`, `c`) and
    /// (`b`, `d`).
    #[inline]
    fn try_joins(&self, a: usize, c: usize, best: &mut Join) {
        let distance = |from, to| self.graph.table.distance_between(from, to);
        for b in self.child.adjacent_stops(a) {
            for d in self.child.adjacent_stops(c) {
                let cost = distance(a, c) + distance(b, d) - distance(a, b) - distance(c, d);
                if cost < best.cost {
                    *best = Join { cost, cycle: [a, b, d, c] };
                }
            }
        }
    }

    fn subtour_of(&self, stop: usize) -> u16 {
        self.subtours[self.indices[stop]]
    }
}
