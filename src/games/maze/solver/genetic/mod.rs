//! Orders many fish by a genetic algorithm with edge assembly crossover.

mod crossover;
mod cycles;
mod graph;
mod tour;

use super::bound::{LowerBound, compute_lower_bound};
use super::budget::StepBudget;
use super::table::DistanceTable;
use crate::random::Random;
use crossover::{Crossover, EdgeChange};
use cycles::find_alternating_cycles;
use graph::Graph;
use tour::Tour;

/// A small first population solves easy maps, and supplies the upper bound for `compute_lower_bound`.
const FIRST_POPULATION_SIZE: usize = 10;
/// Later populations are independent restarts, because one seeded with the best tour converges to it again.
const SECOND_POPULATION_SIZE: usize = 30;
const POPULATION_GROWTH: usize = 10;
/// The search ends once this many populations have reached the best length.
const REQUIRED_MATCH_COUNT: u32 = 5;
const CHILDREN_PER_PAIR: usize = 20;
/// Evolution ends after this many consecutive generations without progress.
const MAX_STALLED_GENERATIONS: u32 = 4;
/// A generation has made progress if it saves more than one move for this many tours.
const TOURS_PER_MOVE_SAVED: usize = 4;
/// The fixed-point scale of crossover scores.
const SCORE_SCALE: i64 = 1 << 24;
const STEPS_TO_ADD_STOP: usize = 10;
const STEPS_TO_COMPARE_STOP: usize = 25;

/// Returns the search's step limit: cubic in `stop_count` up to 200, then quadratic, and clamped.
fn compute_step_limit(stop_count: u64) -> u64 {
    let steps_per_edge = (1400 + 11 * stop_count).min(3600);
    (stop_count * stop_count * steps_per_edge).clamp(4_000_000, 2_000_000_000)
}

/// Returns the step limit for computing the lower bound, given that of the whole search.
fn compute_bound_step_limit(step_limit: u64) -> u64 {
    step_limit / 16 + 2_000_000
}

/// Returns the shortest order found, and a lower bound on the length of any order.
pub async fn search_order(table: &mut DistanceTable, budget: &StepBudget) -> (Vec<usize>, LowerBound) {
    let step_limit = budget.cap_steps(compute_step_limit(table.stop_count as u64));
    let deadline = budget.steps_spent() + step_limit;
    let mut random = Random::new(1);
    let graph = Graph::new(table, &mut random, budget).await;
    let mut best =
        Population::find_best_tour(FIRST_POPULATION_SIZE, &graph, 0, deadline, &mut random, budget).await;
    let bound =
        compute_lower_bound(graph.table, best.length, compute_bound_step_limit(step_limit), budget).await;
    let mut size = SECOND_POPULATION_SIZE;
    let mut match_count = 1;
    while best.length > bound.moves && match_count < REQUIRED_MATCH_COUNT && budget.steps_spent() < deadline {
        let tour = Population::find_best_tour(size, &graph, bound.moves, deadline, &mut random, budget).await;
        if tour.length < best.length {
            best = tour;
            match_count = 1;
        } else if tour.length == best.length {
            match_count += 1;
        }
        size += POPULATION_GROWTH;
    }
    (best.order(), bound)
}

struct Population<'a> {
    graph: &'a Graph<'a>,
    tours: Vec<Tour>,
    /// How many of the tours use each edge.
    edge_counts: Vec<i16>,
}

impl<'a> Population<'a> {
    /// Evolves a new population of `size` tours, and returns the shortest.
    async fn find_best_tour(
        size: usize,
        graph: &'a Graph<'a>,
        bound: i32,
        deadline: u64,
        random: &mut Random,
        budget: &StepBudget,
    ) -> Tour {
        let mut population = Self::new(graph, size, random, budget).await;
        let best = population.evolve(bound, deadline, random, budget).await;
        budget.deallocate(population.edge_counts).await;
        best
    }

    async fn new(graph: &'a Graph<'a>, size: usize, random: &mut Random, budget: &StepBudget) -> Self {
        let stop_count = graph.table.stop_count;
        let mut edge_counts = budget.allocate_vec(0, edge_index(stop_count, 0)).await;
        let mut tours = Vec::new();
        for _ in 0..size {
            let tour = graph.create_random_tour(random, budget).await;
            for leg in tour.order().windows(2) {
                edge_counts[edge_index(leg[0], leg[1])] += 1;
            }
            tours.push(tour);
            budget.spend_steps(stop_count * STEPS_TO_ADD_STOP).await;
        }
        Self { graph, tours, edge_counts }
    }

    fn best_tour(&self) -> &Tour {
        self.tours.iter().min_by_key(|tour| tour.length).unwrap_or(&self.tours[0])
    }

    /// Runs generations until progress stalls, a tour is as short as `bound`, or the deadline passes.
    async fn evolve(&mut self, bound: i32, deadline: u64, random: &mut Random, budget: &StepBudget) -> Tour {
        let mut stalled_generations = 0;
        while stalled_generations < MAX_STALLED_GENERATIONS
            && self.best_tour().length > bound
            && budget.steps_spent() < deadline
        {
            random.shuffle(&mut self.tours);
            let previous_best_length = self.best_tour().length;
            let mut moves_saved = 0;
            for parent in 0..self.tours.len() {
                let donor = (parent + 1) % self.tours.len();
                moves_saved += self.apply_crossover(parent, donor, random, budget).await as usize;
            }
            let made_progress = self.best_tour().length < previous_best_length
                || moves_saved * TOURS_PER_MOVE_SAVED > self.tours.len();
            stalled_generations = if made_progress { 0 } else { stalled_generations + 1 };
        }
        self.best_tour().clone()
    }

    /// Replaces tour `parent` with its best child by tour `donor`, unless all children are longer. Returns
    /// the length reduction.
    async fn apply_crossover(
        &mut self,
        parent: usize,
        donor: usize,
        random: &mut Random,
        budget: &StepBudget,
    ) -> i32 {
        let tour = &self.tours[parent];
        let mut cycles = find_alternating_cycles(tour, &self.tours[donor], random);
        random.shuffle(&mut cycles);
        let mut crossover = Crossover::new(self.graph, tour);
        budget.spend_steps(tour.adjacency.len() * STEPS_TO_COMPARE_STOP).await;

        let mut best_child = None;
        let mut best_score = -1;
        for cycle in cycles.iter().take(CHILDREN_PER_PAIR) {
            crossover.make_child(cycle, budget).await;
            let moves_saved = tour.length - crossover.child.length;
            if moves_saved < 0 {
                continue;
            }
            // The score penalizes entropy loss, which delays premature convergence.
            let score =
                i64::from(moves_saved) * SCORE_SCALE / self.compute_entropy_loss(&crossover.changes).max(1);
            if score > best_score {
                best_score = score;
                best_child = Some((crossover.child.clone(), crossover.changes.clone()));
            }
        }

        let Some((child, changes)) = best_child else { return 0 };
        for change in changes {
            self.edge_counts[edge_index(change.from, change.to)] += change.delta;
        }
        let moves_saved = tour.length - child.length;
        self.tours[parent] = child;
        moves_saved
    }

    /// Returns the decrease in the entropy of the edge frequencies that `changes` would cause.
    fn compute_entropy_loss(&self, changes: &[EdgeChange]) -> i64 {
        let loss = |change: &EdgeChange| {
            let before = self.edge_counts[edge_index(change.from, change.to)];
            let after = before + change.delta;
            // `ilog2` of the 8th power is a fixed-point logarithm with three fractional bits.
            let logarithm = ((before + after).max(1) as u64).saturating_pow(8).ilog2();
            i64::from(change.delta) * i64::from(logarithm)
        };
        changes.iter().map(loss).sum()
    }
}

/// Returns the index of an undirected edge in a lower triangular matrix.
fn edge_index(first: usize, second: usize) -> usize {
    let row = first.max(second);
    row * (row + 1) / 2 + first.min(second)
}
