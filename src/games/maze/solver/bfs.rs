//! Breadth-first search over a mutable copy of the map, for distances and shortest paths.

use super::budget::StepBudget;
use super::table::DistanceTable;
use crate::ber::{Map, tile};
use crate::games::maze::rules::Dive;
use crate::grid::Direction;

// Each tile is one byte of flags. The low two bits are the direction in which the search entered it.
const ENTRY_DIRECTION_MASK: u8 = 3;
const VISITED: u8 = 4;
const WALL: u8 = 8;
pub const FISH: u8 = 16;
/// Set on the exit, unless it can be crossed.
const DEAD_END: u8 = 32;
/// Reserved for the caller. The search never reads or writes it.
pub const MARKED: u8 = 64;

/// The number of tiles processed between two suspension points.
const CHUNK_SIZE: usize = 1024;
pub const STEPS_PER_TILE: usize = 8;
const STEPS_PER_COPY: usize = 2;
const STEPS_PER_EATEN_FISH: usize = 20;
const STEPS_PER_SEARCH: usize = 30;

/// The argument of the goal predicate.
pub struct VisitedTile {
    pub tile: usize,
    pub has_fish: bool,
    pub distance: i32,
}

/// Tile indices are row-major.
pub struct Bfs {
    pub tiles: Vec<u8>,
    /// The queue of the latest search, in order of distance.
    pub visited: Vec<u32>,
    pub start: usize,
    pub exit: usize,
    /// The number of non-wall tiles.
    pub open_tile_count: usize,
    width: usize,
}

impl Bfs {
    pub async fn new(map: &Map, dive: &Dive, budget: &StepBudget) -> Self {
        let mut tiles = Vec::with_capacity(map.tiles().len());
        let mut open_tile_count = 0;
        for chunk in map.tiles().chunks(CHUNK_SIZE) {
            tiles.extend(chunk.iter().map(|&character| encode_flags(character)));
            open_tile_count += chunk.iter().filter(|&&character| character != tile::WALL).count();
            budget.spend_steps(CHUNK_SIZE * STEPS_PER_COPY).await;
        }
        for position in dive.eaten(map) {
            tiles[map.tile_index(position) as usize] &= !FISH;
            budget.spend_steps(STEPS_PER_EATEN_FISH).await;
        }
        let start = map.tile_index(dive.dolphin) as usize;
        let exit = map.tile_index(map.exit()) as usize;
        if !map.open_exit() {
            tiles[exit] = DEAD_END;
        }
        // Untouched capacity is not committed, whereas reallocating a long queue would stall a frame.
        let visited = Vec::with_capacity(open_tile_count);
        Self { tiles, visited, start, exit, open_tile_count, width: map.width() as usize }
    }

    /// Returns the tile indices of the dolphin, the fish in ascending order, and the exit.
    pub async fn find_stops(&self, budget: &StepBudget) -> Vec<usize> {
        let mut stops = vec![self.start];
        for (index, chunk) in self.tiles.chunks(CHUNK_SIZE).enumerate() {
            let fish = (0..chunk.len()).filter(|&offset| chunk[offset] & FISH != 0);
            stops.extend(fish.map(|offset| index * CHUNK_SIZE + offset));
            budget.spend_steps(CHUNK_SIZE).await;
        }
        stops.push(self.exit);
        stops
    }

    /// Computes all pairwise distances between `stops`. Returns `None` if a stop is unreachable.
    pub async fn build_distance_table(
        &mut self,
        stops: &[usize],
        budget: &StepBudget,
    ) -> Option<DistanceTable> {
        let mut table = DistanceTable::new(stops.len(), budget).await;
        let exit = table.exit();
        for from in 0..exit {
            // Distances are symmetric, so those to earlier stops are already set.
            let later_fish = &stops[from + 1..exit];
            let mut missing_count = exit - from;
            let record = |VisitedTile { tile, has_fish, distance }| {
                if has_fish && let Ok(later) = later_fish.binary_search(&tile) {
                    table.set(from, from + 1 + later, distance);
                    missing_count -= 1;
                } else if tile == stops[exit] {
                    table.set(from, exit, distance);
                    missing_count -= 1;
                }
                missing_count == 0
            };
            self.search_from(stops[from], record, budget).await?;
        }
        Some(table)
    }

    /// Returns, for each of `stops`, its distance from every reachable tile.
    pub async fn build_distance_maps(&mut self, stops: &[usize], budget: &StepBudget) -> Vec<Vec<i32>> {
        let mut maps = Vec::new();
        for &stop in stops {
            let mut distances = budget.allocate_vec(0, self.tiles.len()).await;
            let record = |visited: VisitedTile| {
                distances[visited.tile] = visited.distance;
                false
            };
            self.search_from(stop, record, budget).await;
            maps.push(distances);
        }
        maps
    }

    /// Searches from tile `from`, and returns the nearest tile for which `is_goal` is true.
    pub async fn search_from(
        &mut self,
        from: usize,
        mut is_goal: impl FnMut(VisitedTile) -> bool,
        budget: &StepBudget,
    ) -> Option<usize> {
        self.clear_visited(budget).await;
        self.visited.push(from as u32);
        self.tiles[from] |= VISITED;
        let offsets = Direction::ALL.map(|direction| self.adjacent(0, direction));
        let mut next = 0;
        let mut distance = 0;
        // Queue entries before this index are at most `distance` from `from`.
        let mut layer_end = 1;
        while let Some(&tile) = self.visited.get(next) {
            if next == layer_end {
                layer_end = self.visited.len();
                distance += 1;
            }
            let tile = tile as usize;
            let flags = self.tiles[tile];
            if is_goal(VisitedTile { tile, has_fish: flags & FISH != 0, distance }) {
                budget.spend_steps(STEPS_PER_SEARCH + next % CHUNK_SIZE * STEPS_PER_TILE).await;
                return Some(tile);
            }
            if flags & DEAD_END == 0 || tile == from {
                for (direction, &offset) in offsets.iter().enumerate() {
                    let adjacent = tile.wrapping_add(offset);
                    if self.tiles[adjacent] & (WALL | VISITED) == 0 {
                        self.tiles[adjacent] |= VISITED | direction as u8;
                        self.visited.push(adjacent as u32);
                    }
                }
            }
            next += 1;
            if next % CHUNK_SIZE == 0 {
                budget.spend_steps(CHUNK_SIZE * STEPS_PER_TILE).await;
            }
        }
        budget.spend_steps(next % CHUNK_SIZE * STEPS_PER_TILE).await;
        None
    }

    /// Resets the flags of only those tiles that the latest search visited.
    async fn clear_visited(&mut self, budget: &StepBudget) {
        for chunk in self.visited.chunks(CHUNK_SIZE) {
            for &tile in chunk {
                self.tiles[tile as usize] &= !(VISITED | ENTRY_DIRECTION_MASK);
            }
            budget.spend_steps(chunk.len() * STEPS_PER_COPY).await;
        }
        self.visited.clear();
    }

    pub fn has_flags(&self, tile: usize, flags: u8) -> bool {
        self.tiles[tile] & flags != 0
    }

    /// Returns the direction in which the latest search entered `tile`.
    pub fn entry_direction(&self, tile: usize) -> Direction {
        Direction::ALL[usize::from(self.tiles[tile] & ENTRY_DIRECTION_MASK)]
    }

    /// Returns the parent of `tile` in the latest search tree.
    pub fn parent(&self, tile: usize) -> usize {
        self.adjacent(tile, self.entry_direction(tile).rotated(2))
    }

    pub fn adjacent(&self, tile: usize, direction: Direction) -> usize {
        tile.wrapping_add_signed(
            direction.offset().y as isize * self.width as isize + direction.offset().x as isize,
        )
    }
}

fn encode_flags(character: u8) -> u8 {
    let wall = if character == tile::WALL { WALL } else { 0 };
    let fish = if character == tile::FISH { FISH } else { 0 };
    wall | fish
}
