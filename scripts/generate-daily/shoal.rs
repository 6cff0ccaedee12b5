//! Generates a So Long map of a few loops, in which always collecting the nearest fish loses.
//!
//! Hill climbing moves one piece per iteration, and accepts a candidate whose par is no further from
//! `par_range`. It stops at a candidate in that range that the greedy strategy cannot solve.

use crate::greedy;
use crate::tile_grid::TileGrid;
use pocket_arcade::ber::{self, Map, ReadOptions, tile};
use pocket_arcade::games::maze::rules::Patrol;
use pocket_arcade::games::maze::solver::solve;
use pocket_arcade::grid::{Point, point, rectangle};
use pocket_arcade::random::Random;
use std::ops::RangeInclusive;

const ITERATIONS_PER_ATTEMPT: usize = 120;
/// A pool is a 2x2 area of floor. More pools allow too many routes.
const MAX_POOLS: usize = 3;
/// In tiles. A shark with a shorter patrol is almost a static obstacle.
const MIN_PATROL_LENGTH: i32 = 3;

struct Parameters {
    size: Point,
    loop_count: usize,
    fish_count: usize,
    shark_count: usize,
    par_range: RangeInclusive<u32>,
    /// Minimum number of times that a solution collects a fish other than the nearest.
    min_skips: u32,
}

/// From Monday to Sunday.
const WEEKDAY_PARAMETERS: [Parameters; 7] = [
    Parameters {
        size: point(6, 3),
        loop_count: 2,
        fish_count: 4,
        shark_count: 0,
        par_range: 13..=16,
        min_skips: 1,
    },
    Parameters {
        size: point(6, 4),
        loop_count: 2,
        fish_count: 5,
        shark_count: 0,
        par_range: 17..=19,
        min_skips: 1,
    },
    Parameters {
        size: point(7, 4),
        loop_count: 2,
        fish_count: 5,
        shark_count: 1,
        par_range: 20..=22,
        min_skips: 1,
    },
    Parameters {
        size: point(7, 4),
        loop_count: 3,
        fish_count: 6,
        shark_count: 0,
        par_range: 23..=25,
        min_skips: 2,
    },
    Parameters {
        size: point(7, 4),
        loop_count: 3,
        fish_count: 6,
        shark_count: 1,
        par_range: 26..=28,
        min_skips: 2,
    },
    Parameters {
        size: point(8, 5),
        loop_count: 3,
        fish_count: 7,
        shark_count: 0,
        par_range: 29..=32,
        min_skips: 3,
    },
    Parameters {
        size: point(8, 5),
        loop_count: 3,
        fish_count: 7,
        shark_count: 1,
        par_range: 33..=37,
        min_skips: 3,
    },
];

pub fn generate(weekday: usize, random: &mut Random) -> Option<(TileGrid, u32)> {
    let parameters = &WEEKDAY_PARAMETERS[weekday];
    let mut best = create_initial_grid(parameters, random)?;
    let mut min_par_error = u32::MAX;
    for _ in 0..ITERATIONS_PER_ATTEMPT {
        let mut candidate = best.clone();
        let piece = *random.pick(&candidate.find(|character| character.is_ascii_alphabetic()))?;
        candidate.swap(piece, *random.pick(&candidate.open_cells())?);
        if candidate == best {
            continue;
        }
        let simplified = fill_dead_ends(&candidate).cropped();
        let Some(map) = parse_map(&simplified) else { continue };
        let Some(par) = compute_par(&map) else { continue };
        let par_error = par.abs_diff(par.clamp(*parameters.par_range.start(), *parameters.par_range.end()));
        if par_error == 0
            && !greedy::solves_shoal(&map, parameters.min_skips - 1)
            && every_shark_affects_par(&simplified, par)
        {
            return Some((simplified, par));
        }
        if par_error <= min_par_error {
            min_par_error = par_error;
            best = candidate;
        }
    }
    None
}

fn create_initial_grid(parameters: &Parameters, random: &mut Random) -> Option<TileGrid> {
    let mut grid = TileGrid::new(parameters.size, tile::WALL);
    for _ in 0..parameters.loop_count {
        let first = point(
            random.range_inclusive(0, parameters.size.x - 2),
            random.range_inclusive(0, parameters.size.y - 2),
        );
        let last = point(
            random.range_inclusive(first.x + 1, parameters.size.x - 1),
            random.range_inclusive(first.y + 1, parameters.size.y - 1),
        );
        let is_on_perimeter =
            |cell: &Point| [first.x, last.x].contains(&cell.x) || [first.y, last.y].contains(&cell.y);
        rectangle(first, last).filter(is_on_perimeter).for_each(|cell| grid.set(cell, tile::FLOOR));
    }
    let starts_a_pool =
        |&cell: &Point| rectangle(cell, cell + point(1, 1)).all(|cell| grid.get(cell) == tile::FLOOR);
    if grid.cells().filter(starts_a_pool).count() > MAX_POOLS || grid.cropped() != grid {
        return None;
    }
    let mut floor_cells = grid.open_cells();
    random.shuffle(&mut floor_cells);
    for piece in [
        vec![tile::START, tile::EXIT],
        vec![tile::FISH; parameters.fish_count],
        vec![tile::SHARK; parameters.shark_count],
    ]
    .concat()
    {
        grid.set(floor_cells.pop()?, piece);
    }
    Some(grid)
}

/// Fills dead ends with walls. The closed exit can create them by cutting a loop.
fn fill_dead_ends(grid: &TileGrid) -> TileGrid {
    match grid.cells().find(|&cell| grid.get(cell) == tile::FLOOR && grid.open_neighbor_count(cell) < 2) {
        Some(dead_end) => fill_dead_ends(&grid.with_tile(dead_end, tile::WALL)),
        None => grid.clone(),
    }
}

fn parse_map(grid: &TileGrid) -> Option<Map> {
    let map = ber::read(&grid.layout(), &ReadOptions { shoal: true, ..ReadOptions::default() }).ok()?;
    // A shark in the middle of its lane sets off right or down, so a mirrored map would play differently.
    let is_valid_patrol =
        |patrol: Patrol| patrol.ahead != patrol.behind && patrol.ahead + patrol.behind >= MIN_PATROL_LENGTH;
    let has_valid_patrols = map.find(tile::SHARK).all(|home| is_valid_patrol(Patrol::new(&map, home)));
    has_valid_patrols.then_some(map)
}

fn compute_par(map: &Map) -> Option<u32> {
    let route = solve(map);
    route.failure().is_none().then_some(route.commands.len() as u32)
}

fn every_shark_affects_par(grid: &TileGrid, par: u32) -> bool {
    let par_without = |shark: Point| compute_par(&parse_map(&grid.with_tile(shark, tile::FLOOR))?);
    grid.find(|character| character == tile::SHARK).into_iter().all(|shark| par_without(shark) != Some(par))
}
