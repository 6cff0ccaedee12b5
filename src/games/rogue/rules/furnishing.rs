//! Adds doors, alcoves, furniture and terrain patches to a floor that has rooms and corridors.

use super::geometry::{HEIGHT, ORTHOGONAL_STEPS, WIDTH, all_tiles, neighbours};
use super::styles::Style;
use super::{Floor, STEPS, Tile};
use crate::grid::{Direction, Point, point};
use crate::random::Random;

const MAX_ALCOVES: usize = 4;
const ALCOVE_ATTEMPTS: usize = 400;
/// Indices into [`STEPS`], clockwise from north.
const CLOCKWISE: [usize; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

pub(super) fn place_doors(floor: &mut Floor, random: &mut Random, style: &Style) {
    for position in all_tiles() {
        let is_doorway = |facing: Direction| {
            let tile_to = |turns| floor.tile(position + facing.rotated(turns).offset());
            tile_to(0) == Tile::Floor && tile_to(1) == Tile::Wall && tile_to(3) == Tile::Wall
        };
        if floor.tile(position) == Tile::Corridor
            && Direction::ALL.into_iter().any(is_doorway)
            && neighbours(position).all(|near| floor.tile(near) != Tile::Door)
            && random.chance_percent(style.door_percent)
        {
            floor.set(position, Tile::Door);
        }
    }
}

/// Carves up to `MAX_ALCOVES` loot alcoves into room walls and returns their positions.
pub(super) fn carve_alcoves(floor: &mut Floor, random: &mut Random) -> Vec<Point> {
    let mut alcoves = Vec::new();
    for _ in 0..ALCOVE_ATTEMPTS {
        let position = point(random.range_inclusive(1, WIDTH - 2), random.range_inclusive(1, HEIGHT - 2));
        let count =
            |steps: &[Point], tile| steps.iter().filter(|&&step| floor.tile(position + step) == tile).count();
        let is_in_straight_wall = floor.tile(position) == Tile::Wall
            && count(ORTHOGONAL_STEPS, Tile::Floor) == 1
            && count(&STEPS, Tile::Floor) == 3
            && count(&STEPS, Tile::Wall) == 5;
        if is_in_straight_wall && alcoves.len() < MAX_ALCOVES {
            floor.set(position, Tile::Corridor);
            alcoves.push(position);
        }
    }
    alcoves
}

/// Adds the furniture and patches of `style`. No furniture is placed on `reserved` tiles.
pub(super) fn place_furniture(floor: &mut Floor, random: &mut Random, style: &Style, reserved: &[Point]) {
    let mut candidates: Vec<Point> =
        all_tiles().filter(|&position| floor.tile(position) == Tile::Floor).collect();
    random.shuffle(&mut candidates);
    let fits = |floor: &Floor, position: Point| can_block(floor, position) && !reserved.contains(&position);
    // Scale the style's counts by the floor's area relative to `reference_area`.
    let area_percent = candidates.len().min(style.reference_area) as i32 * 100 / style.reference_area as i32;
    for &(tile, rows, max_length) in style.furniture {
        for _ in 0..rows * area_percent / 100 {
            let Some(start) = std::iter::from_fn(|| candidates.pop()).find(|&position| fits(floor, position))
            else {
                return;
            };
            let step =
                if tile == Tile::Rack { Direction::Right.offset() } else { random_orthogonal_step(random) };
            for length in 0..random.range_inclusive((max_length + 1) / 2, max_length) {
                if fits(floor, start + step * length) {
                    floor.set(start + step * length, tile);
                }
            }
        }
    }
    for &(tile, patches, size) in style.patches {
        for start in candidates.drain(..candidates.len().min(patches)) {
            grow_patch(floor, random, tile, start, size);
        }
    }
}

fn grow_patch(floor: &mut Floor, random: &mut Random, tile: Tile, start: Point, size: usize) {
    let mut patch = vec![start];
    // About one attempt in three finds an empty floor tile.
    for _ in 0..size * 3 {
        let next = patch[random.index_below(patch.len())] + random_orthogonal_step(random);
        if floor.tile(next) == Tile::Floor {
            floor.set(next, tile);
            patch.push(next);
        }
    }
}

pub(super) fn random_orthogonal_step(random: &mut Random) -> Point {
    ORTHOGONAL_STEPS[random.index_below(ORTHOGONAL_STEPS.len())]
}

/// Returns whether the walkable neighbours of `position` are contiguous, so that blocking it preserves
/// connectivity.
fn can_block(floor: &Floor, position: Point) -> bool {
    let ring = CLOCKWISE.map(|step| floor.tile(position + STEPS[step]));
    let is_open = |side: usize| ring[side % ring.len()].definition().walkable;
    let arcs = (0..ring.len()).filter(|&side| is_open(side) && !is_open(side + 1)).count();
    let needs_clearance =
        |tile: &Tile| tile.is_stairs() || matches!(tile, Tile::Door | Tile::Corridor | Tile::Trap);
    floor.tile(position) == Tile::Floor && arcs <= 1 && !ring.iter().any(needs_clearance)
}
