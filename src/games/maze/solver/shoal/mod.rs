//! The exact solver for the Shoal rule: an A* search over the dolphin, its line and the shark phase.

mod simulator;

use super::bfs::Bfs;
use super::budget::{SearchQuality, StepBudget};
use super::fish_set::FishSet;
use super::heuristic::{FishOrder, Heuristic};
use super::route_tree::{RouteId, RouteTree};
use super::{Route, SolveFailure};
use crate::ber::Map;
use crate::games::maze::rules::{Command, Dive};
use simulator::{Simulator, State};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The search returns `LimitExceeded` for a map with more fish.
pub const MAX_FISH: u32 = FishSet::CAPACITY as u32;
/// The search returns `LimitExceeded` for a map with more tiles.
pub const MAX_TILES: usize = 256 * 256;
/// The search returns `LimitExceeded` after storing more distinct states.
pub const MAX_POSITIONS: usize = 1_000_000;
/// The state limit for `SearchQuality::Fast`.
pub const MAX_POSITIONS_FAST: usize = 100_000;
const MAX_POSITIONS_ANY_ROUTE: usize = 10_000;
/// The weight for weighted A*, which expands far fewer states but may return a longer route.
const ANY_ROUTE_HEURISTIC_WEIGHT: u32 = 3;

const STEPS_PER_COMMAND: usize = 40;
/// A lookup in `min_moves` costs this many steps times log2 of its length.
const STEPS_PER_DOUBLING: usize = 22;
const STEPS_PER_DEALLOCATION: usize = 30;

pub(super) async fn solve(map: &Map, dive: &Dive, budget: &StepBudget) -> Result<Route, SolveFailure> {
    if map.tiles().len() > MAX_TILES {
        return Err(SolveFailure::LimitExceeded);
    }
    if simulator::has_fish_in_dead_end(map, dive, budget).await {
        return Err(SolveFailure::Unwinnable);
    }
    if map.fish_count() > MAX_FISH {
        return Err(SolveFailure::LimitExceeded);
    }

    let mut bfs = Bfs::new(map, dive, budget).await;
    let stops = bfs.find_stops(budget).await;
    let mut table = bfs.build_distance_table(&stops, budget).await.ok_or(SolveFailure::Unwinnable)?;
    let mut search = AStar {
        simulator: Simulator::new(map, &stops, budget).await,
        heuristic: FishOrder::new(&mut table, budget).await.heuristic.ok_or(SolveFailure::LimitExceeded)?,
        distances: bfs.build_distance_maps(&stops, budget).await,
        min_moves: BTreeMap::new(),
        frontier: BinaryHeap::new(),
        route_tree: RouteTree::default(),
    };
    let commands = search.run(search.simulator.encode_state(dive), budget).await;
    search.deallocate(budget).await;
    Ok(Route { commands: commands?, optimal: budget.quality != SearchQuality::AnyRoute })
}

struct AStar<'a> {
    simulator: Simulator<'a>,
    heuristic: Heuristic,
    /// The distance to each stop from every tile.
    distances: Vec<Vec<i32>>,
    /// The minimum known move count of each generated state.
    min_moves: BTreeMap<State, u32>,
    frontier: BinaryHeap<Candidate>,
    route_tree: RouteTree,
}

/// Ordered for a max-heap: lowest `estimated_total` first, then highest `moves`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    estimated_total: Reverse<u32>,
    moves: u32,
    route: RouteId,
    state: State,
}

impl AStar<'_> {
    async fn run(&mut self, start: State, budget: &StepBudget) -> Result<Vec<Command>, SolveFailure> {
        let limit = match budget.quality {
            SearchQuality::Shortest => MAX_POSITIONS,
            SearchQuality::Fast => MAX_POSITIONS_FAST,
            SearchQuality::AnyRoute => MAX_POSITIONS_ANY_ROUTE,
        };
        self.push_candidate(start, 0, RouteId::default(), budget);
        while let Some(Candidate { state, moves, route, .. }) = self.frontier.pop() {
            if self.simulator.is_won(state) {
                return Ok(self.route_tree.collect_commands(route));
            }
            if self.min_moves.len() > limit {
                return Err(SolveFailure::LimitExceeded);
            }
            for command in Command::ALL {
                budget.spend_steps(STEPS_PER_COMMAND).await;
                let Some(next) = self.simulator.apply_command(state, command) else { continue };
                if self.min_moves.get(&next).is_none_or(|&known_moves| moves + 1 < known_moves) {
                    let route = self.route_tree.extend(route, command);
                    self.push_candidate(next, moves + 1, route, budget);
                }
                budget.spend_steps(STEPS_PER_DOUBLING * self.min_moves.len().ilog2() as usize).await;
            }
        }
        Err(SolveFailure::Unwinnable)
    }

    fn push_candidate(&mut self, state: State, moves: u32, route: RouteId, budget: &StepBudget) {
        let distance = |stop: usize| self.distances[stop][usize::from(state.dolphin)];
        let weight = if budget.quality == SearchQuality::AnyRoute { ANY_ROUTE_HEURISTIC_WEIGHT } else { 1 };
        let remaining_moves = self.heuristic.estimate_moves(state.fish_left, distance, budget) as u32;
        let estimated_total = Reverse(moves + weight * remaining_moves);
        self.min_moves.insert(state, moves);
        self.frontier.push(Candidate { estimated_total, moves, route, state });
    }

    /// Frees the search's memory incrementally, so that no single frame stalls.
    async fn deallocate(self, budget: &StepBudget) {
        for _ in self.min_moves {
            budget.spend_steps(STEPS_PER_DEALLOCATION).await;
        }
        budget.deallocate(self.frontier.into_vec()).await;
        self.route_tree.deallocate(budget).await;
    }
}
