//! Adds or removes walls until a layout has the requested density.

use super::layout::is_interior;
use super::{Grid, tile};
use crate::grid::{Direction, Point};
use crate::random::Random;

/// Leaves exactly `target_count` connected floor tiles. It must be from 1 to the interior's area.
pub fn set_floor_count(grid: &mut Grid, target_count: usize, random: &mut Random) {
    let floor: Vec<Point> = grid.find(tile::FLOOR).collect();
    if floor.len() < target_count {
        open_walls(grid, &floor, target_count - floor.len(), random);
    } else {
        add_walls(grid, &floor, floor.len() - target_count, random);
    }
}

/// Only a wall that touches the floor is opened, so no pocket is made.
fn open_walls(grid: &mut Grid, floor: &[Point], mut count: usize, random: &mut Random) {
    let mut edge: Vec<Point> = floor.iter().flat_map(|&position| get_neighbors(position)).collect();
    edge.retain(|&position| grid.get(position) == tile::WALL);
    while count > 0 {
        let Some(position) = remove_random(&mut edge, random) else { return };
        if grid.get(position) == tile::WALL && is_interior(grid, position) {
            grid.set(position, tile::FLOOR);
            edge.extend(get_neighbors(position));
            count -= 1;
        }
    }
}

/// Grows a random tree over the floor, and then fills in its leaves, which cuts nothing off.
fn add_walls(grid: &mut Grid, floor: &[Point], count: usize, random: &mut Random) {
    let Some(&root) = random.pick(floor) else { return };
    let width = grid.width();
    let index = |position: Point| (position.y * width + position.x) as usize;
    let mut parents = vec![None; grid.tiles().len()];
    let mut child_counts = vec![0_u8; grid.tiles().len()];
    // Each branch is a tile that the tree may grow to, and the tile that it would grow from.
    let mut branches = vec![(root, root)];
    while let Some((position, parent)) = remove_random(&mut branches, random) {
        if grid.get(position) == tile::FLOOR && parents[index(position)].is_none() {
            parents[index(position)] = Some(parent);
            child_counts[index(parent)] += 1;
            branches.extend(get_neighbors(position).map(|next| (next, position)));
        }
    }

    let mut leaves: Vec<Point> =
        floor.iter().copied().filter(|&position| child_counts[index(position)] == 0).collect();
    for _ in 0..count {
        let Some(leaf) = remove_random(&mut leaves, random) else { return };
        grid.set(leaf, tile::WALL);
        let parent = parents[index(leaf)].unwrap_or(root);
        child_counts[index(parent)] -= 1;
        if child_counts[index(parent)] == 0 {
            leaves.push(parent);
        }
    }
}

pub fn get_neighbors(position: Point) -> [Point; 4] {
    Direction::ALL.map(|direction| position + direction.offset())
}

fn remove_random<T>(items: &mut Vec<T>, random: &mut Random) -> Option<T> {
    (!items.is_empty()).then(|| items.swap_remove(random.index_below(items.len())))
}
