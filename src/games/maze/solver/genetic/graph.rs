//! The stops with their nearest neighbours, and the random tours that a population starts from.

use super::tour::Tour;
use crate::games::maze::solver::budget::StepBudget;
use crate::games::maze::solver::table::{DistanceTable, START};
use crate::random::Random;
use std::collections::BinaryHeap;

const MAX_NEIGHBORS: usize = 64;
/// The cost of the edge from the exit to the start, low enough that every tour keeps that edge.
const CLOSING_EDGE_COST: i32 = -(1 << 29);

/// The probability in percent that tour construction skips a neighbor, which diversifies the tours.
const SKIP_PERCENT: i32 = 25;

const STEPS_TO_CHOOSE_STOP: usize = 30;
const STEPS_TO_SELECT_NEIGHBORS: usize = 2000;
const STEPS_TO_RANK_STOP: usize = 10;
const STEPS_TO_VISIT_STOP: usize = 20;
const STEPS_TO_TRY_EDGE: usize = 6;
const STEPS_TO_MOVE_STOP: usize = 2;

pub struct Graph<'a> {
    /// The distances, including `CLOSING_EDGE_COST`.
    pub table: &'a DistanceTable,
    /// The stops near each stop, nearest first.
    pub neighbors: Vec<Vec<u16>>,
}

impl<'a> Graph<'a> {
    pub async fn new(table: &'a mut DistanceTable, random: &mut Random, budget: &StepBudget) -> Self {
        table.set(START, table.exit(), CLOSING_EDGE_COST);
        let mut neighbors = Vec::new();
        for from in 0..table.stop_count {
            // Equal distances are common on a grid, and a fixed tie-break would exclude some stops from every
            // list.
            let salt = random.index_below(1 << u16::BITS) as u16;
            // The key packs the negated distance above the salted stop index, so that one integer comparison
            // suffices.
            let key = |to: usize| {
                -i64::from(table.distance_between(from, to)) << u16::BITS | i64::from(to as u16 ^ salt)
            };
            let mut heap: BinaryHeap<_> = (0..table.stop_count).filter(|&to| to != from).map(key).collect();
            let nearest = std::iter::from_fn(|| heap.pop()).take(MAX_NEIGHBORS);
            neighbors.push(nearest.map(|key| key as u16 ^ salt).collect());
            budget.spend_steps(STEPS_TO_SELECT_NEIGHBORS + table.stop_count * STEPS_TO_RANK_STOP).await;
        }
        Self { table, neighbors }
    }

    /// Builds a randomized nearest-neighbor tour, and improves it with 2-opt.
    pub async fn create_random_tour(&self, random: &mut Random, budget: &StepBudget) -> Tour {
        let exit = self.table.exit();
        let mut order: Vec<_> = (0..=exit).collect();
        let mut indices = order.clone();
        for index in 1..exit {
            let neighbors = self.neighbors[order[index - 1]].iter().map(|&stop| indices[usize::from(stop)]);
            let mut unvisited = neighbors.filter(|later| (index..exit).contains(later));
            let nearby = unvisited.find(|_| !random.chance_percent(SKIP_PERCENT));
            let next = nearby.unwrap_or_else(|| index + random.index_below(exit - index));
            order.swap(index, next);
            indices[order[index]] = index;
            indices[order[next]] = next;
            budget.spend_steps(STEPS_TO_CHOOSE_STOP).await;
        }
        self.apply_two_opt(&mut order, &mut indices, budget).await;
        Tour::new(&order, self.table.route_length(&order))
    }

    /// Reverses segments of `order` until no 2-opt move is found. The first and last stops are fixed.
    async fn apply_two_opt(&self, order: &mut [usize], indices: &mut [usize], budget: &StepBudget) {
        let mut pending = order.to_vec();
        while let Some(stop) = pending.pop() {
            if let Some(endpoints) = self.find_two_opt_move(stop, order, indices, budget) {
                let [a, b, c, d] = endpoints.map(|stop| indices[stop]);
                // Each edge is cut just before the later of its two stops.
                let cuts = [a.max(b), c.max(d)];
                let segment = cuts[0].min(cuts[1])..cuts[0].max(cuts[1]);
                budget.add_steps(segment.len() * STEPS_TO_MOVE_STOP);
                order[segment.clone()].reverse();
                for index in segment {
                    indices[order[index]] = index;
                }
                pending.extend(endpoints);
            }
            budget.spend_steps(STEPS_TO_VISIT_STOP).await;
        }
    }

    /// Returns stops such that edges (`a`, `b`) and (`c`, `d`) of `order` are longer in total than (`a`, `c`)
    /// and (`b`, `d`).
    fn find_two_opt_move(
        &self,
        a: usize,
        order: &[usize],
        indices: &[usize],
        budget: &StepBudget,
    ) -> Option<[usize; 4]> {
        let distance = |from, to| self.table.distance_between(from, to);
        for side in [1, -1] {
            let adjacent = |stop: usize| order.get(indices[stop].wrapping_add_signed(side)).copied();
            let Some(b) = adjacent(a) else { continue };
            let neighbors = self.neighbors[a].iter().map(|&c| usize::from(c));
            for c in neighbors.take_while(|&c| distance(a, c) < distance(a, b)) {
                budget.add_steps(STEPS_TO_TRY_EDGE);
                let Some(d) = adjacent(c) else { continue };
                if distance(a, c) + distance(b, d) < distance(a, b) + distance(c, d) {
                    return Some([a, b, c, d]);
                }
            }
        }
        None
    }
}
