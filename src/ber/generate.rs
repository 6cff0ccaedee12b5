//! Generates a valid map with exactly the requested size and counts, in time linear in its area.

use super::{Grid, Layout, MAX_FILE_BYTES, Map, layout, tile, walls};
use crate::grid::{Direction, Point};
use crate::random::Random;

/// The target number of floor tiles per start, exit, collectible and enemy, if the area allows it.
const FLOOR_TILES_PER_ENTITY: usize = 2;
/// No shark is placed on this many tiles nearest the start, if the area allows it.
const SAFE_TILE_COUNT: usize = 16;

pub struct GenerationRequest<'a> {
    /// The width and the height include the border.
    pub width: u32,
    pub height: u32,
    pub collectibles: u32,
    pub enemies: u32,
    pub seed: &'a str,
}

/// The wall layout and density. A field that is None is derived from the seed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terrain {
    pub layout: Option<Layout>,
    /// The percentage of interior tiles that are wall, rounded down to a whole tile.
    pub wall_percent: Option<u32>,
}

impl GenerationRequest<'_> {
    /// The number of tiles within the border.
    fn interior_area(&self) -> u64 {
        u64::from(self.width.saturating_sub(2)) * u64::from(self.height.saturating_sub(2))
    }

    /// Returns the number of entities, or an error if they do not fit beside `walls` interior walls.
    fn count_entities(&self, walls: u64) -> Result<usize, String> {
        let Self { width, height, .. } = *self;
        let start_and_exit = 2;
        let entity_count = u64::from(self.collectibles) + u64::from(self.enemies) + start_and_exit;
        let free_area = self.interior_area().saturating_sub(walls);
        if self.collectibles == 0 {
            Err("a map needs at least one collectible".into())
        } else if (u64::from(width) + 1) * u64::from(height) > MAX_FILE_BYTES as u64 {
            Err(format!("a {width}x{height} map would be a file of more than {} MiB", MAX_FILE_BYTES >> 20))
        } else if entity_count > free_area {
            let needed = "the start, the exit, the collectibles and the enemies need";
            let free = if walls > 0 { "free with so many walls" } else { "inside its wall" };
            Err(format!("{needed} {entity_count} tiles, but a {width}x{height} map has {free_area} {free}"))
        } else {
            Ok(entity_count as usize)
        }
    }
}

/// Fails only if no map satisfies `request`.
pub fn generate(request: &GenerationRequest) -> Result<Map, String> {
    generate_with_terrain(request, Terrain::default())
}

pub fn generate_with_terrain(request: &GenerationRequest, terrain: Terrain) -> Result<Map, String> {
    let wall_count =
        terrain.wall_percent.map(|percent| request.interior_area().saturating_mul(percent.into()) / 100);
    let entity_count = request.count_entities(wall_count.unwrap_or(0))?;
    let mut random = Random::from_text(request.seed);
    let layout = terrain.layout.unwrap_or(Layout::pick(&mut random));
    let mut grid = layout.carve(request.width as i32, request.height as i32, &mut random);
    if let Some(wall_count) = wall_count {
        walls::set_floor_count(&mut grid, (request.interior_area() - wall_count) as usize, &mut random);
    }
    let mut floor: Vec<Point> = grid.find(tile::FLOOR).collect();
    if wall_count.is_none() {
        expand_floor(&mut grid, &mut floor, entity_count * FLOOR_TILES_PER_ENTITY);
    }

    let start = floor[random.index_below(floor.len())];
    layout::flood_fill(&grid, start, &mut vec![false; grid.tiles().len()], &mut floor);
    // No shortest path goes through the furthest tile, so a solid exit there cuts nothing off.
    let exit = floor.pop().unwrap_or(start);
    grid.set(start, tile::START);
    grid.set(exit, tile::EXIT);
    let mut scatter = |tile, count: u32, reserved_count: usize| {
        let first = reserved_count.min(floor.len() - count as usize);
        for _ in 0..count {
            let index = first + random.index_below(floor.len() - first);
            grid.set(floor.swap_remove(index), tile);
        }
    };
    scatter(tile::SHARK, request.enemies, SAFE_TILE_COUNT);
    // The nearest tile of all is the start itself.
    scatter(tile::FISH, request.collectibles, 1);
    let fish = request.collectibles;
    Ok(Map {
        grid: grid.into(),
        start,
        exit,
        fish,
        sharks: request.enemies,
        open_exit: false,
        shoal: false,
        format: Default::default(),
    })
}

/// Converts walls adjacent to `floor` until it has `target_count` tiles or no interior wall is left.
fn expand_floor(grid: &mut Grid, floor: &mut Vec<Point>, target_count: usize) {
    let mut next_index = 0;
    while let Some(&position) = floor.get(next_index).filter(|_| floor.len() < target_count) {
        next_index += 1;
        for neighbor in Direction::ALL.map(|direction| position + direction.offset()) {
            if grid.get(neighbor) == tile::WALL && layout::is_interior(grid, neighbor) {
                grid.set(neighbor, tile::FLOOR);
                floor.push(neighbor);
            }
        }
    }
}
