//! Floor layout generation. A floor is a grid of cells with one room each, connected by a random spanning
//! tree plus some loops. One room is a den. A vault is a dead end in a corner cell, so progress never
//! requires a key. On a zone's last floor, the arena replaces the eastern cells.

use super::furnishing::{carve_alcoves, place_doors, place_furniture, random_orthogonal_step};
use super::geometry::{HEIGHT, WIDTH, direction_towards};
use super::rooms::{ARENA_GATE, ARENA_WIDTH, ARENAS, DEN_SIZE, DENS};
use super::styles::{STYLES, Shape, Style};
use super::{Floor, Tile, Zone};
use crate::grid::{Point, point, rectangle};
use crate::random::Random;

const ONE: Point = point(1, 1);
/// The south-east cell of each of the first floors, which have smaller grids.
const LAST_CELLS_OF_FIRST_FLOORS: [Point; 3] = [point(1, 1), point(2, 2), point(2, 1)];
const CELL_SIZE_OF_FIRST_FLOOR: Point = point(9, 8);
/// Minimum and maximum length of the random walk that carves a cave.
const CAVE_STEPS: (i32, i32) = (12, 70);
/// Distance from the inward-facing edge of a vault's cell to the vault's center.
const VAULT_INSET: i32 = 5;
const GATE_COLUMN: i32 = WIDTH - 1 - ARENA_WIDTH;
/// Indices into the room list.
const START: usize = 0;
const DEN: usize = 1;

/// A floor with only its den and arena populated, and the positions reserved for loot.
pub(super) struct Layout {
    pub floor: Floor,
    pub vaults: Vec<Point>,
    pub alcoves: Vec<Point>,
    pub den: Vec<Point>,
}

#[derive(Clone, Copy)]
struct CarvedRoom {
    cell: Point,
    /// The tile that corridors connect to.
    hub: Point,
}

struct LayoutBuilder<'a> {
    floor: Floor,
    style: &'a Style,
    random: &'a mut Random,
    cell_size: Point,
}

/// The cell in the south-east corner of the rooms.
pub(super) fn last_cell(depth: i32) -> Point {
    let cells = STYLES[Zone::of(depth) as usize].cells;
    match LAST_CELLS_OF_FIRST_FLOORS.get(depth as usize - 1) {
        Some(&last) => last,
        None if Zone::has_warden(depth) => cells - point(2, 1),
        None => cells - ONE,
    }
}

pub(super) fn generate_layout(
    random: &mut Random,
    depth: i32,
    last_cell: Point,
    vault_count: usize,
    den_template_index: usize,
) -> Layout {
    let zone = Zone::of(depth) as usize;
    let style = &STYLES[zone];
    let has_arena = Zone::has_warden(depth);
    let mut corners = [point(0, 0), last_cell, point(0, last_cell.y), point(last_cell.x, 0)];
    random.shuffle(&mut corners);
    let vault_cells = &corners[..vault_count];
    let cells = order_cells(random, depth, last_cell, vault_cells);

    let default_size = point((WIDTH - 1) / style.cells.x, (HEIGHT - 1) / style.cells.y);
    let cell_size = if depth == 1 { CELL_SIZE_OF_FIRST_FLOOR } else { default_size };
    let mut builder = LayoutBuilder { floor: Floor::solid(), style, random, cell_size };
    let mut rooms: Vec<CarvedRoom> = cells.iter().map(|&cell| builder.carve_room(cell)).collect();
    let den_corner = builder.den_corner(cells[DEN]);
    let den: Vec<Point> = rectangle(den_corner - ONE, den_corner + DEN_SIZE).collect();
    builder.clear_den(&den, &mut rooms[DEN]);
    builder.connect_rooms(&rooms);
    let vaults = vault_cells.iter().map(|&cell| builder.carve_vault(cell, &rooms)).collect();
    let gate_room = rooms.iter().find(|room| has_arena && room.cell == point(last_cell.x, 1));
    let gate = gate_room.map(|room| builder.carve_to_gate(room.hub));

    let mut floor = builder.floor;
    place_doors(&mut floor, random, style);
    floor.set(rooms[START].hub, Tile::StairsDown);
    if !has_arena {
        floor.set(farthest_hub(&floor, &rooms), Tile::StairsUp);
    }
    let alcoves = carve_alcoves(&mut floor, random);
    place_furniture(&mut floor, random, style, &den);
    DENS[zone][den_template_index].stamp(&mut floor, den_corner, depth);
    if let Some(gate) = gate {
        ARENAS[zone].stamp(&mut floor, gate - ARENA_GATE, depth);
    }
    Layout { floor, vaults, alcoves, den }
}

/// Returns the cells that get a room, with the start and den cells first.
fn order_cells(random: &mut Random, depth: i32, last: Point, vaults: &[Point]) -> Vec<Point> {
    let mut cells: Vec<Point> = rectangle(point(0, 0), last).filter(|cell| !vaults.contains(cell)).collect();
    random.shuffle(&mut cells);
    // The hero starts on the far side from an arena.
    if let Some(western) = cells.iter().position(|cell| Zone::has_warden(depth) && cell.x == 0) {
        cells.swap(START, western);
    }
    // On floor 1 the den is adjacent to the start, so that it is found early.
    if let Some(adjacent) =
        cells.iter().position(|cell| depth == 1 && cell.manhattan_distance(cells[START]) == 1)
    {
        cells.swap(DEN, adjacent);
    }
    cells
}

fn farthest_hub(floor: &Floor, rooms: &[CarvedRoom]) -> Point {
    let is_hub = |&position: &Point| rooms[DEN + 1..].iter().any(|room| room.hub == position);
    floor.reachable(rooms[START].hub).into_iter().rfind(is_hub).unwrap_or_default()
}

impl LayoutBuilder<'_> {
    fn origin(&self, cell: Point) -> Point {
        point(cell.x * self.cell_size.x, cell.y * self.cell_size.y)
    }

    fn random_point_in(&mut self, first: Point, last: Point) -> Point {
        point(self.random.range_inclusive(first.x, last.x), self.random.range_inclusive(first.y, last.y))
    }

    fn carve_room(&mut self, cell: Point) -> CarvedRoom {
        let mut first = self.origin(cell) + ONE;
        let mut last = self.origin(cell + ONE) - ONE;
        let center = point((first.x + last.x) / 2, (first.y + last.y) / 2);
        let shape = self.style.shape;
        match shape {
            Shape::Cave => {
                self.carve_cave(center, first, last);
                return CarvedRoom { cell, hub: center };
            }
            Shape::Box => {
                first = self.random_point_in(first + ONE, center - ONE);
                last = self.random_point_in(center + point(2, 2), last - ONE);
            }
            Shape::Rounded => {
                first = self.random_point_in(first + ONE, first + point(3, 1));
                last = self.random_point_in(last - point(3, 2), last - ONE);
            }
            Shape::Hall => {}
        }
        for position in rectangle(first, last) {
            let is_corner = (position.x == first.x || position.x == last.x)
                && (position.y == first.y || position.y == last.y);
            if !(is_corner && shape == Shape::Rounded) {
                self.floor.set(position, Tile::Floor);
            }
        }
        let hub = if shape == Shape::Hall { center } else { self.random_point_in(first + ONE, last - ONE) };
        CarvedRoom { cell, hub }
    }

    fn carve_cave(&mut self, center: Point, first: Point, last: Point) {
        let mut position = center;
        for _ in 0..self.random.range_inclusive(CAVE_STEPS.0, CAVE_STEPS.1) {
            self.floor.set(position, Tile::Floor);
            let next = position + random_orthogonal_step(self.random);
            position = point(next.x.clamp(first.x, last.x), next.y.clamp(first.y, last.y));
        }
    }

    /// Returns the top-left tile of a den centered in `cell`.
    fn den_corner(&self, cell: Point) -> Point {
        let margin = self.cell_size - DEN_SIZE + ONE;
        self.origin(cell) + point(margin.x / 2, margin.y / 2)
    }

    /// Clears the `den` tiles and moves the hub of `room` to their center, so that corridors end on the den's
    /// open border.
    fn clear_den(&mut self, den: &[Point], room: &mut CarvedRoom) {
        den.iter().for_each(|&position| self.floor.set(position, Tile::Floor));
        room.hub = self.den_corner(room.cell) + point(DEN_SIZE.x / 2, DEN_SIZE.y / 2);
    }

    /// Kruskal's algorithm over shuffled links between neighbouring cells.
    fn connect_rooms(&mut self, rooms: &[CarvedRoom]) {
        let pairs = (0..rooms.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let mut links: Vec<_> =
            pairs.filter(|&(a, b)| rooms[a].cell.manhattan_distance(rooms[b].cell) == 1).collect();
        self.random.shuffle(&mut links);
        if let Some(to_den) = links.iter().position(|&link| link == (DEN, START)) {
            links.swap(0, to_den);
        }
        let mut groups: Vec<usize> = (0..rooms.len()).collect();
        let mut has_loop = false;
        for (a, b) in links {
            let kept = groups[a];
            let merged = groups[b];
            if kept != merged || !has_loop || self.random.chance_percent(self.style.loop_percent) {
                has_loop |= kept == merged;
                groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
                self.carve_corridor(rooms[a], rooms[b]);
            }
        }
    }

    /// Carves from `from` to the cell border, along it, and on to `to`. In caves each step's axis is random.
    fn carve_corridor(&mut self, from: CarvedRoom, to: CarvedRoom) {
        let border = self.origin(from.cell.max(to.cell));
        // A corridor from a vault is not randomized, so that it cannot re-enter the vault.
        let is_winding = self.style.shape == Shape::Cave && self.floor.tile(from.hub) != Tile::Corridor;
        let mut position = from.hub;
        while position != to.hub {
            let prefers_sideways = match from.cell.y == to.cell.y {
                _ if is_winding => self.random.chance_percent(50),
                true => position.x != border.x,
                false => position.y == border.y,
            };
            let toward = direction_towards(position, to.hub);
            let goes_sideways = toward.y == 0 || prefers_sideways && toward.x != 0;
            position = position + if goes_sideways { point(toward.x, 0) } else { point(0, toward.y) };
            self.carve_tile(position);
        }
    }

    fn carve_tile(&mut self, position: Point) {
        if self.floor.tile(position) == Tile::Wall {
            self.floor.set(position, Tile::Corridor);
        }
    }

    /// Carves a corridor east from `from` and returns the gate's position.
    fn carve_to_gate(&mut self, from: Point) -> Point {
        (from.x..GATE_COLUMN).for_each(|x| self.carve_tile(point(x, from.y)));
        point(GATE_COLUMN, from.y)
    }

    /// Carves a vault in `cell`, with glass beside its locked door, and returns its center.
    fn carve_vault(&mut self, cell: Point, rooms: &[CarvedRoom]) -> Point {
        let outward = if cell.x == 0 { point(1, 0) } else { point(-1, 0) };
        let across = if cell.x == 0 { self.cell_size.x - VAULT_INSET } else { VAULT_INSET };
        let center = self.origin(cell) + point(across, self.cell_size.y / 2);
        for side in [-1, 0, 1] {
            let front = if side == 0 { Tile::LockedDoor } else { Tile::Glass };
            let row = [Tile::Carpet, Tile::Carpet, Tile::Carpet, front, Tile::Corridor];
            for (step, tile) in (-1..).zip(row) {
                self.floor.set(center + outward * step + point(0, side), tile);
            }
        }
        if let Some(&room) = rooms.iter().find(|room| room.cell == cell + outward) {
            self.carve_corridor(CarvedRoom { cell, hub: center + outward * 3 }, room);
        }
        center
    }
}
