//! A shark's movement: back and forth along one straight lane, at one tile per turn.

use super::PATROL_RANGE;
use crate::ber::{Grid, tile};
use crate::grid::{Direction, Point};

/// The lane is on the axis with more open tiles, horizontal on a tie. It ends at a wall, at the exit, or
/// [`PATROL_RANGE`] tiles from `spawn`. The shark starts towards the farther end, right or down on a tie.
/// Sharks do not collide with uncollected fish or with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patrol {
    /// The shark's tile in the map file.
    pub spawn: Point,
    /// The initial direction.
    pub heading: Direction,
    /// The number of lane tiles ahead of `spawn` and behind it, relative to `heading`.
    pub ahead: i32,
    pub behind: i32,
}

impl Patrol {
    pub fn new(grid: &Grid, spawn: Point) -> Self {
        let count_open_tiles = |direction: Direction| {
            let is_open = |&steps: &i32| {
                !matches!(grid.get(spawn + direction.offset() * steps), tile::WALL | tile::EXIT)
            };
            (1..PATROL_RANGE + 1).take_while(is_open).count() as i32
        };
        let [up, right, down, left] = Direction::ALL.map(count_open_tiles);
        let patrol = if left + right >= up + down {
            Self { spawn, heading: Direction::Right, ahead: right, behind: left }
        } else {
            Self { spawn, heading: Direction::Down, ahead: down, behind: up }
        };
        if patrol.ahead >= patrol.behind { patrol } else { patrol.reversed() }
    }

    fn reversed(self) -> Self {
        Self { spawn: self.spawn, heading: self.heading.rotated(2), ahead: self.behind, behind: self.ahead }
    }

    /// Returns every patrol whose lane contains `position`. Only spawn tiles in the same row or column and
    /// within `PATROL_RANGE` are checked.
    pub fn covering(grid: &Grid, position: Point) -> impl Iterator<Item = Self> {
        let axis_tiles = Direction::ALL.into_iter().flat_map(move |direction| {
            (1..PATROL_RANGE + 1).map(move |steps| position + direction.offset() * steps)
        });
        let spawns = [position].into_iter().chain(axis_tiles).filter(|&spawn| grid.get(spawn) == tile::SHARK);
        spawns.map(|spawn| Self::new(grid, spawn)).filter(move |patrol| patrol.contains(position))
    }

    /// Returns every patrol that spawns within `PATROL_RANGE` of the inclusive rectangle `from` to `to`.
    pub fn near(grid: &Grid, from: Point, to: Point) -> impl Iterator<Item = Self> {
        let columns = (from.x - PATROL_RANGE).max(0)..(to.x + PATROL_RANGE + 1).min(grid.width());
        let rows = (from.y - PATROL_RANGE).max(0)..(to.y + PATROL_RANGE + 1).min(grid.height());
        let positions = rows.flat_map(move |y| columns.clone().map(move |x| Point { x, y }));
        positions.filter(|&spawn| grid.get(spawn) == tile::SHARK).map(|spawn| Self::new(grid, spawn))
    }

    /// Returns the back and front endpoints of the lane.
    pub fn endpoints(&self) -> [Point; 2] {
        [self.spawn - self.heading.offset() * self.behind, self.spawn + self.heading.offset() * self.ahead]
    }

    pub fn contains(&self, position: Point) -> bool {
        let [back, front] = self.endpoints();
        back.manhattan_distance(position) + position.manhattan_distance(front) == self.ahead + self.behind
    }

    /// The number of steps in one cycle. It is 1 for a shark that cannot move.
    pub fn period(&self) -> u32 {
        (2 * (self.ahead + self.behind)).max(1) as u32
    }

    /// Returns the shark's position after `steps` steps from `spawn`.
    pub fn position_after(&self, steps: u32) -> Point {
        let length = self.ahead + self.behind;
        // Offset 0 of the cycle is the back endpoint of the lane.
        let cycle_offset = ((steps % self.period() + self.behind as u32) % self.period()) as i32;
        let distance_from_back = cycle_offset.min(2 * length - cycle_offset);
        self.spawn + self.heading.offset() * (distance_from_back - self.behind)
    }
}
