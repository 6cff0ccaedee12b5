//! The solver for the classic rule. It orders the fish ignoring sharks, and then adapts the route to them.

use super::Route;
use super::beam::{BeamSearch, MapData, Plan};
use super::bfs::Bfs;
use super::budget::StepBudget;
use super::corridors::CorridorGraph;
use super::heuristic::{FishOrder, Heuristic};
use super::path::PathBuilder;
use super::pings::add_pings;
use crate::ber::Map;
use crate::games::maze::rules::Dive;

/// Above either limit, the distance table is too expensive and the nearest-neighbor fallback is used.
const MAX_STOPS: u64 = 3000;
const MAX_VISITED_TILES: u64 = 240_000_000;
const NEAREST_FIRST_STEP_LIMIT: u64 = 2_000_000_000;
/// Above either limit, the beam search is skipped and only `add_pings` handles sharks.
const MAX_STORED_DISTANCES: u64 = 12_000_000;
const MAX_SHARKS: u32 = 1000;
const STEPS_PER_DISTANCE: u64 = 12;

/// Returns `None` if a fish or the exit is unreachable.
pub async fn solve(map: &Map, dive: &Dive, budget: &StepBudget) -> Option<Route> {
    let bfs = Bfs::new(map, dive, budget).await;
    let stop_count = u64::from(dive.fish_left(map)) + 2;
    let visited_tile_count = (stop_count - 1) * bfs.open_tile_count as u64;
    if stop_count > MAX_STOPS || visited_tile_count > MAX_VISITED_TILES {
        solve_nearest_first(map, dive, bfs, budget).await
    } else {
        solve_in_best_order(map, dive, bfs, budget).await
    }
}

async fn solve_nearest_first(map: &Map, dive: &Dive, bfs: Bfs, budget: &StepBudget) -> Option<Route> {
    let fish_count = dive.fish_left(map);
    let mut path = PathBuilder::new(bfs);
    path.visit_nearest_first(fish_count, budget.cap_steps(NEAREST_FIRST_STEP_LIMIT), budget).await?;
    let commands = add_pings(map, dive, path.into_commands(budget).await, budget).await;
    // The lower bound is one move per fish plus one for the exit.
    Some(Route { optimal: commands.len() == fish_count as usize + 1, commands })
}

async fn solve_in_best_order(map: &Map, dive: &Dive, mut bfs: Bfs, budget: &StepBudget) -> Option<Route> {
    let stops = bfs.find_stops(budget).await;
    let mut table = match CorridorGraph::new(map, &stops, bfs.open_tile_count, budget).await {
        Some(corridors) => corridors.build_distance_table(budget).await?,
        None => bfs.build_distance_table(&stops, budget).await?,
    };
    let order = FishOrder::new(&mut table, budget).await;
    let fixed_order = Plan::fixed_order(&table, &order.stops);
    budget.deallocate(table.distances).await;

    let mut path = PathBuilder::new(bfs);
    for &stop in &order.stops[1..] {
        path.visit_stop(stops[stop], budget).await?;
    }
    let mut plans = match order.heuristic {
        Some(exact @ Heuristic::Exact(_)) => vec![Plan::AnyOrder(exact)],
        // The fixed order runs first, because its route length lets the approximate heuristic prune more.
        Some(approximate) => vec![fixed_order, Plan::AnyOrder(approximate)],
        _ => vec![fixed_order],
    };
    let mut distances = Vec::new();
    if should_run_beam_search(map, stops.len(), budget) {
        distances = path.bfs.build_distance_maps(&stops, budget).await;
    } else {
        plans.clear();
    }

    let commands = add_pings(map, dive, path.into_commands(budget).await, budget).await;
    let mut route = Route { commands, optimal: false };
    let map_data = MapData { map, stops: &stops, distances: &distances };
    for plan in plans {
        if route.commands.len() > order.lower_bound as usize {
            route = BeamSearch::shorten_route(map_data, plan, dive, route.commands, budget).await;
        }
    }
    for distance_map in distances {
        budget.deallocate(distance_map).await;
    }
    route.optimal |= route.commands.len() == order.lower_bound as usize;
    Some(route)
}

fn should_run_beam_search(map: &Map, stop_count: usize, budget: &StepBudget) -> bool {
    let max_distance_count = budget.cap_steps(MAX_STORED_DISTANCES * STEPS_PER_DISTANCE) / STEPS_PER_DISTANCE;
    let distance_count = stop_count as u64 * map.tiles().len() as u64;
    (1..=MAX_SHARKS).contains(&map.shark_count()) && distance_count <= max_distance_count
}
