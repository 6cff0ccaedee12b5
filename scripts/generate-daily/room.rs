//! Generates a sparse room that the greedy strategy cannot solve.
//!
//! Hill climbing mutates one to three tiles per iteration, and accepts a candidate whose fitness is no lower.
//! Fitness rewards the target par, few walls, and a required push or twin interaction. Pieces that do not
//! affect par are then removed.

use crate::greedy;
use crate::tile_grid::TileGrid;
use pocket_arcade::games::dot::rules::{BLOCKS, DOORS, Position, Room, Solver, WALLS};
use pocket_arcade::grid::{Point, point};
use pocket_arcade::random::Random;

const BORDER: u8 = b'#';
const FLOOR: u8 = b'.';
const DOT: u8 = b'@';
const PLAIN_DOOR: u8 = b'>';
/// Tiles that a mutation can write. Repetition sets the probability.
const TERRAIN_TILES: &[u8] = b"....###WRGBWRGB";
const ITERATIONS_PER_ATTEMPT: usize = 1500;
const TERRAIN_MUTATION_PERCENT: i32 = 75;

// Fitness weights.
const PAR_ERROR_WEIGHT: i32 = -3;
const EXCESS_WALL_WEIGHT: i32 = -3;
const MECHANIC_BONUS: i32 = 8;

struct Parameters {
    size: Point,
    par: u32,
    dot_count: usize,
    block_count: usize,
    has_colored_door: bool,
    max_walls: usize,
}

/// From Monday to Sunday.
const WEEKDAY_PARAMETERS: [Parameters; 7] = [
    Parameters {
        size: point(5, 3),
        par: 3,
        dot_count: 1,
        block_count: 1,
        has_colored_door: false,
        max_walls: 4,
    },
    Parameters {
        size: point(5, 3),
        par: 4,
        dot_count: 1,
        block_count: 1,
        has_colored_door: false,
        max_walls: 5,
    },
    Parameters {
        size: point(5, 3),
        par: 4,
        dot_count: 1,
        block_count: 1,
        has_colored_door: true,
        max_walls: 4,
    },
    Parameters {
        size: point(5, 3),
        par: 5,
        dot_count: 2,
        block_count: 0,
        has_colored_door: false,
        max_walls: 5,
    },
    Parameters {
        size: point(5, 3),
        par: 5,
        dot_count: 1,
        block_count: 2,
        has_colored_door: false,
        max_walls: 5,
    },
    Parameters {
        size: point(5, 4),
        par: 6,
        dot_count: 1,
        block_count: 1,
        has_colored_door: true,
        max_walls: 7,
    },
    Parameters {
        size: point(5, 4),
        par: 7,
        dot_count: 1,
        block_count: 2,
        has_colored_door: true,
        max_walls: 7,
    },
];

pub fn generate(weekday: usize, random: &mut Random) -> Option<(TileGrid, u32)> {
    let parameters = &WEEKDAY_PARAMETERS[weekday];
    let mut best = create_initial_grid(parameters, random);
    let mut best_fitness = i32::MIN;
    for _ in 0..ITERATIONS_PER_ATTEMPT {
        let mut candidate = best.clone();
        for _ in 0..random.range_inclusive(1, 3) {
            mutate(&mut candidate, random);
        }
        if let Some(fitness) = compute_fitness(&candidate, parameters, best_fitness) {
            best_fitness = fitness;
            best = candidate;
        }
        if best_fitness == MECHANIC_BONUS {
            let room = simplify(best, parameters.par).cropped();
            let is_acceptable = requires_mechanic(&room, parameters.par)
                && !greedy::solves_room(&Room::parse(&room.layout())?);
            return is_acceptable.then_some((room, parameters.par));
        }
    }
    None
}

fn create_initial_grid(parameters: &Parameters, random: &mut Random) -> TileGrid {
    let mut tiles = vec![DOT; parameters.dot_count];
    tiles.push(if parameters.has_colored_door { pick_tile(DOORS.as_bytes(), random) } else { PLAIN_DOOR });
    tiles.extend((0..parameters.block_count).map(|_| pick_tile(BLOCKS.as_bytes(), random)));
    let mut grid = TileGrid::new(parameters.size, BORDER);
    let mut cells: Vec<Point> = grid.cells().collect();
    random.shuffle(&mut cells);
    for cell in cells {
        grid.set(cell, tiles.pop().unwrap_or_else(|| pick_tile(TERRAIN_TILES, random)));
    }
    grid
}

/// Dots, doors and blocks are only swapped, so their counts are preserved.
fn mutate(grid: &mut TileGrid, random: &mut Random) {
    let cell = grid.random_cell(random);
    if TERRAIN_TILES.contains(&grid.get(cell)) && random.chance_percent(TERRAIN_MUTATION_PERCENT) {
        grid.set(cell, pick_tile(TERRAIN_TILES, random));
    } else {
        grid.swap(cell, grid.random_cell(random));
    }
}

/// Returns `None` if the room is unsolvable or its fitness is below `min_fitness`.
fn compute_fitness(grid: &TileGrid, parameters: &Parameters, min_fitness: i32) -> Option<i32> {
    let excess_walls = find_pieces(grid, WALLS).len().saturating_sub(parameters.max_walls);
    let mut fitness = excess_walls as i32 * EXCESS_WALL_WEIGHT;
    // Skip the solver if even `MECHANIC_BONUS` cannot reach `min_fitness`.
    let can_reach_minimum = |fitness: i32| (fitness + MECHANIC_BONUS >= min_fitness).then_some(());
    can_reach_minimum(fitness)?;
    let par = compute_par(grid)?;
    fitness += par.abs_diff(parameters.par) as i32 * PAR_ERROR_WEIGHT;
    can_reach_minimum(fitness)?;
    if requires_mechanic(grid, par) {
        fitness += MECHANIC_BONUS;
    }
    (fitness >= min_fitness).then_some(fitness)
}

/// Returns true if the solution requires a push, or if twins need at least two more switches than each dot
/// alone.
fn requires_mechanic(grid: &TileGrid, par: u32) -> bool {
    let dots = grid.find(|character| character == DOT);
    if dots.len() > 1 {
        return dots
            .iter()
            .all(|&dot| compute_par(&grid.with_tile(dot, FLOOR)).is_some_and(|alone| alone + 2 <= par));
    }
    // Replace each block with a wall of its color, which forbids pushes.
    let mut walled = grid.clone();
    for block in find_pieces(grid, BLOCKS) {
        walled.set(block, grid.get(block).to_ascii_uppercase());
    }
    compute_par(&walled).is_none()
}

/// Removes enclosed tiles, and pieces whose removal leaves `par` unchanged.
fn simplify(grid: TileGrid, par: u32) -> TileGrid {
    let enclosed = grid
        .open_cells()
        .into_iter()
        .filter(|&cell| grid.open_neighbor_count(cell) == 0)
        .map(|cell| (cell, BORDER));
    let obstacles = [WALLS, BLOCKS].map(|tiles| find_pieces(&grid, tiles)).concat();
    let doors = find_pieces(&grid, DOORS).into_iter().map(|cell| (cell, PLAIN_DOOR));
    let removals = enclosed.chain(obstacles.into_iter().map(|cell| (cell, FLOOR))).chain(doors);
    let simplified = removals
        .map(|(cell, character)| grid.with_tile(cell, character))
        .find(|candidate| compute_par(candidate) == Some(par));
    simplified.map_or(grid, |simplified| simplify(simplified, par))
}

fn find_pieces(grid: &TileGrid, tiles: &str) -> Vec<Point> {
    grid.find(|character| tiles.as_bytes().contains(&character))
}

fn compute_par(grid: &TileGrid) -> Option<u32> {
    let room = Room::parse(&grid.layout())?;
    Some(Solver::new(&room, &Position::new(&room)).search(usize::MAX)?.into_solution()?.switches)
}

fn pick_tile(tiles: &[u8], random: &mut Random) -> u8 {
    tiles[random.index_below(tiles.len())]
}
