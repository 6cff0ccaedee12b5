//! Computes distances in a labyrinth on a contracted graph. Empty dead ends are removed, each corridor
//! becomes one weighted edge, and Dijkstra's algorithm runs from each stop.

use super::budget::StepBudget;
use super::table::DistanceTable;
use crate::ber::{Map, tile};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Building the graph costs about as much as this many breadth-first searches.
const MIN_STOPS: usize = 8;
/// The graph is not built if a higher percentage of the tiles is open.
const MAX_PERCENT_OPEN: usize = 60;
/// Processing a node costs about as much as visiting this many tiles in a breadth-first search.
const TILES_PER_NODE: usize = 6;

const STEPS_PER_TILE: usize = 8;
const STEPS_PER_CORRIDOR: usize = 60;
const STEPS_PER_NODE: usize = 50;

/// The nodes are the stops, in their own order, and then the junctions.
pub struct CorridorGraph {
    edges: Vec<Vec<Edge>>,
    stop_count: usize,
    can_cross_exit: bool,
}

struct Edge {
    to: usize,
    length: i32,
}

impl CorridorGraph {
    /// Returns `None` if breadth-first search is expected to be faster. `stops` maps stop indices to tile
    /// indices.
    pub async fn new(
        map: &Map,
        stops: &[usize],
        open_tile_count: usize,
        budget: &StepBudget,
    ) -> Option<Self> {
        let is_labyrinth = open_tile_count <= map.tiles().len() / 100 * MAX_PERCENT_OPEN;
        // A tile stores one node index, so it cannot be both the start and the exit.
        let is_on_exit = stops.first() == stops.last();
        if stops.len() < MIN_STOPS || !is_labyrinth || is_on_exit {
            return None;
        }
        let mut grid = NodeGrid::new(map, stops, budget).await;
        let mut corridors = None;
        if let Some(nodes) = grid.find_nodes(stops, open_tile_count / TILES_PER_NODE, budget).await {
            let mut edges = Vec::new();
            for &node in &nodes {
                edges.push(grid.trace_edges(node, budget).await);
            }
            corridors = Some(Self { edges, stop_count: stops.len(), can_cross_exit: map.open_exit() });
        }
        budget.deallocate(grid.tiles).await;
        corridors
    }

    /// Computes all pairwise distances between the stops. Returns `None` if a stop is unreachable.
    pub async fn build_distance_table(&self, budget: &StepBudget) -> Option<DistanceTable> {
        let mut table = DistanceTable::new(self.stop_count, budget).await;
        for from in 0..table.exit() {
            let distances = self.compute_distances(from, table.exit(), budget).await;
            for (to, &distance) in distances.iter().enumerate().take(self.stop_count).skip(from) {
                table.set(from, to, Some(distance).filter(|&distance| distance < i32::MAX)?);
            }
        }
        Some(table)
    }

    async fn compute_distances(&self, start: usize, exit: usize, budget: &StepBudget) -> Vec<i32> {
        let mut distances = budget.allocate_vec(i32::MAX, self.edges.len()).await;
        distances[start] = 0;
        let mut frontier = BinaryHeap::from([Reverse((0, start as u32))]);
        while let Some(Reverse((distance, node))) = frontier.pop() {
            let node = node as usize;
            if distance == distances[node] && (node != exit || self.can_cross_exit) {
                for &Edge { to, length } in &self.edges[node] {
                    if distance + length < distances[to] {
                        distances[to] = distance + length;
                        frontier.push(Reverse((distances[to], to as u32)));
                    }
                }
            }
            budget.spend_steps(STEPS_PER_NODE).await;
        }
        distances
    }
}

/// Each element of `tiles` is `WALL`, `CORRIDOR` or a node index.
struct NodeGrid {
    tiles: Vec<u32>,
    width: usize,
}

const WALL: u32 = u32::MAX;
const CORRIDOR: u32 = u32::MAX - 1;

impl NodeGrid {
    /// Copies `map`, and replaces with walls the dead ends that contain none of `stops`.
    async fn new(map: &Map, stops: &[usize], budget: &StepBudget) -> Self {
        let mut grid = Self { tiles: Vec::with_capacity(map.tiles().len()), width: map.width() as usize };
        for row in map.tiles().chunks(grid.width) {
            grid.tiles
                .extend(row.iter().map(|&character| if character == tile::WALL { WALL } else { CORRIDOR }));
            budget.spend_steps(row.len() * size_of::<u32>()).await;
        }
        for (node, &tile) in (0..).zip(stops) {
            grid.tiles[tile] = node;
        }
        for mut tile in 0..grid.tiles.len() {
            budget.spend_steps(STEPS_PER_TILE).await;
            while let Some(neighbor) = grid.find_dead_end_neighbor(tile) {
                grid.tiles[tile] = WALL;
                tile = neighbor;
                budget.spend_steps(STEPS_PER_TILE).await;
            }
        }
        grid
    }

    fn find_dead_end_neighbor(&self, tile: usize) -> Option<usize> {
        let is_dead_end = self.tiles[tile] == CORRIDOR && self.open_neighbors(tile).count() == 1;
        if is_dead_end { self.open_neighbors(tile).next() } else { None }
    }

    fn open_neighbors(&self, tile: usize) -> impl Iterator<Item = usize> {
        let adjacent = [tile - self.width, tile - 1, tile + 1, tile + self.width];
        adjacent.into_iter().filter(|&adjacent| self.tiles[adjacent] != WALL)
    }

    /// Assigns node indices to the junctions. Returns each node's tile index, or `None` if there are more
    /// than `max_node_count`.
    async fn find_nodes(
        &mut self,
        stops: &[usize],
        max_node_count: usize,
        budget: &StepBudget,
    ) -> Option<Vec<usize>> {
        let mut nodes = stops.to_vec();
        for tile in 0..self.tiles.len() {
            if self.tiles[tile] == CORRIDOR && self.open_neighbors(tile).count() > 2 {
                self.tiles[tile] = nodes.len() as u32;
                nodes.push(tile);
            }
            if nodes.len() > max_node_count {
                return None;
            }
            budget.spend_steps(STEPS_PER_TILE).await;
        }
        Some(nodes)
    }

    /// Returns one edge for each corridor that leaves the node on tile `start`.
    async fn trace_edges(&self, start: usize, budget: &StepBudget) -> Vec<Edge> {
        let mut edges = Vec::new();
        for mut tile in self.open_neighbors(start) {
            let mut previous = start;
            let mut length = 1;
            while self.tiles[tile] == CORRIDOR
                && let Some(next) = self.open_neighbors(tile).find(|&next| next != previous)
            {
                previous = tile;
                tile = next;
                length += 1;
                budget.spend_steps(STEPS_PER_TILE).await;
            }
            edges.push(Edge { to: self.tiles[tile] as usize, length });
            budget.spend_steps(STEPS_PER_CORRIDOR).await;
        }
        edges
    }
}
