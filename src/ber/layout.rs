//! The walls of a generated map: caves, a maze or rooms. The floor is always connected.

use super::{Grid, tile};
use crate::grid::{Direction, Point, point, rectangle};
use crate::random::Random;

const CAVE_WALL_PERCENT: i32 = 38;
const CAVE_SMOOTHING_PASSES: usize = 2;
/// Smoothing makes a tile a wall if at least this many tiles of its 3x3 neighborhood are walls.
const WALL_MAJORITY: usize = 5;
/// Smoothing leaves wide open areas, to which single walls add alternative routes.
const OBSTACLE_PERCENT: i32 = 14;

/// Cells in rows and columns, with a door to each.
struct Lattice {
    min_side: i32,
    max_side: i32,
    /// The chance of a door that is not needed, and so makes a loop.
    loop_percent: i32,
}

const MAZE: Lattice = Lattice { min_side: 1, max_side: 1, loop_percent: 14 };
const ROOMS: Lattice = Lattice { min_side: 2, max_side: 5, loop_percent: 40 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Caves,
    Maze,
    Rooms,
    /// There is no wall but the border.
    Open,
}

impl Layout {
    pub const ALL: [Self; 4] = [Self::Caves, Self::Maze, Self::Rooms, Self::Open];

    /// As `generate --layout` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Caves => "caves",
            Self::Maze => "maze",
            Self::Rooms => "rooms",
            Self::Open => "open",
        }
    }

    /// Released seeds depend on this choice, so it never includes `Open`.
    pub(super) fn pick(random: &mut Random) -> Self {
        let choices = [Self::Caves, Self::Maze, Self::Rooms];
        choices[random.index_below(choices.len())]
    }

    /// Both sides must be at least 3.
    pub(super) fn carve(self, width: i32, height: i32, random: &mut Random) -> Grid {
        let mut grid = Grid::filled(width, height, tile::WALL);
        match self {
            Self::Caves => carve_caves(&mut grid, random),
            Self::Maze => MAZE.carve(&mut grid, random),
            Self::Rooms => ROOMS.carve(&mut grid, random),
            Self::Open => interior_positions(&grid).for_each(|position| grid.set(position, tile::FLOOR)),
        }
        grid
    }
}

/// Returns every position inside the border, in row-major order.
pub fn interior_positions(grid: &Grid) -> impl Iterator<Item = Point> + use<> {
    rectangle(point(1, 1), point(grid.width() - 2, grid.height() - 2))
}

pub fn is_interior(grid: &Grid, position: Point) -> bool {
    (position - point(1, 1)).index(grid.width() - 2, grid.height() - 2).is_some()
}

/// Fills `found` with the floor tiles that are connected to `start` and not `visited`, nearest first.
pub fn flood_fill(grid: &Grid, start: Point, visited: &mut [bool], found: &mut Vec<Point>) {
    let mut is_new = |position| {
        grid.get(position) == tile::FLOOR
            && grid.index(position).is_some_and(|index| !std::mem::replace(&mut visited[index], true))
    };
    found.clear();
    found.extend(is_new(start).then_some(start));
    let mut next_index = 0;
    while let Some(&position) = found.get(next_index) {
        next_index += 1;
        found.extend(
            Direction::ALL
                .iter()
                .map(|direction| position + direction.offset())
                .filter(|&position| is_new(position)),
        );
    }
}

fn carve_caves(grid: &mut Grid, random: &mut Random) {
    let wall_if = |is_wall| if is_wall { tile::WALL } else { tile::FLOOR };
    let count_nearby_walls = |grid: &Grid, position| {
        rectangle(position - point(1, 1), position + point(1, 1))
            .filter(|&position| grid.get(position) == tile::WALL)
            .count()
    };
    interior_positions(grid)
        .for_each(|position| grid.set(position, wall_if(random.chance_percent(CAVE_WALL_PERCENT))));
    for _ in 0..CAVE_SMOOTHING_PASSES {
        let before = grid.clone();
        interior_positions(grid).for_each(|position| {
            grid.set(position, wall_if(count_nearby_walls(&before, position) >= WALL_MAJORITY))
        });
    }
    for position in interior_positions(grid) {
        if count_nearby_walls(grid, position) == 0 && random.chance_percent(OBSTACLE_PERCENT) {
            grid.set(position, tile::WALL);
        }
    }
    join_caves(grid, random);
}

/// Each cave tunnels towards the first, until it meets one that is joined already.
fn join_caves(grid: &mut Grid, random: &mut Random) {
    let last = point(grid.width() - 2, grid.height() - 2);
    let first = grid.find(tile::FLOOR).next().unwrap_or(last);
    let mut joined = vec![false; grid.tiles().len()];
    let mut cave = Vec::new();
    grid.set(first, tile::FLOOR);
    flood_fill(grid, first, &mut joined, &mut cave);
    for tunnel_start in interior_positions(grid) {
        let mut position = tunnel_start;
        while grid.get(tunnel_start) == tile::FLOOR
            && grid.index(position).is_some_and(|index| !joined[index])
        {
            grid.set(position, tile::FLOOR);
            let across = position.y == first.y || (position.x != first.x && random.chance_percent(50));
            position =
                position + if across { point((first.x - position.x).signum(), 0) } else { point(0, -1) };
        }
        flood_fill(grid, tunnel_start, &mut joined, &mut cave);
    }
}

impl Lattice {
    /// The first and last tile of each cell along a side. The last cell takes what is left over.
    fn generate_spans(&self, length: i32, random: &mut Random) -> Vec<(i32, i32)> {
        let mut spans = Vec::new();
        let mut first = 1;
        while first < length - 1 {
            let last = first + random.range_inclusive(self.min_side, self.max_side) - 1;
            let last = if last + 1 + self.min_side > length - 2 { length - 2 } else { last };
            spans.push((first, last));
            first = last + 2;
        }
        spans
    }

    /// A random walk opens a door into each new cell, and backs up when it is stuck.
    fn carve(&self, grid: &mut Grid, random: &mut Random) {
        let columns = self.generate_spans(grid.width(), random);
        let rows = self.generate_spans(grid.height(), random);
        let corners = |cell: Point| {
            let &(left, right) = columns.get(cell.x as usize)?;
            let &(top, bottom) = rows.get(cell.y as usize)?;
            Some((point(left, top), point(right, bottom)))
        };
        let mut trail = vec![point(0, 0)];
        while let Some((cell, (from, to))) = trail.last().and_then(|&cell| Some((cell, corners(cell)?))) {
            let is_new = grid.get(from) == tile::WALL;
            if is_new {
                carve_room(grid, from, to, random);
            }
            let mut ways = Direction::ALL;
            random.shuffle(&mut ways);
            let mut onward = None;
            for direction in ways {
                let Some((neighbor, _)) = corners(cell + direction.offset()) else { continue };
                let is_dug = grid.get(neighbor) == tile::FLOOR;
                if !is_dug && onward.is_none() {
                    onward = Some(cell + direction.offset());
                    grid.set(pick_door(from, to, direction, random), tile::FLOOR);
                } else if is_dug && is_new && random.chance_percent(self.loop_percent) {
                    grid.set(pick_door(from, to, direction, random), tile::FLOOR);
                }
            }
            match onward {
                Some(cell) => trail.push(cell),
                None => _ = trail.pop(),
            }
        }
    }
}

/// A room that is large enough has a pillar, which never touches its walls.
fn carve_room(grid: &mut Grid, from: Point, to: Point, random: &mut Random) {
    rectangle(from, to).for_each(|position| grid.set(position, tile::FLOOR));
    if to.x - from.x >= 2 && to.y - from.y >= 2 {
        grid.set(
            point(random.range_inclusive(from.x + 1, to.x - 1), random.range_inclusive(from.y + 1, to.y - 1)),
            tile::WALL,
        );
    }
}

fn pick_door(from: Point, to: Point, side: Direction, random: &mut Random) -> Point {
    match side {
        Direction::Up => point(random.range_inclusive(from.x, to.x), from.y - 1),
        Direction::Down => point(random.range_inclusive(from.x, to.x), to.y + 1),
        Direction::Left => point(from.x - 1, random.range_inclusive(from.y, to.y)),
        Direction::Right => point(to.x + 1, random.range_inclusive(from.y, to.y)),
    }
}
