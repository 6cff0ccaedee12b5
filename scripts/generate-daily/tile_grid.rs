//! The mutable tile grid of a candidate puzzle, excluding its border.

use pocket_arcade::daily_puzzles::{MIRRORING_COUNT, add_border};
use pocket_arcade::grid::{Direction, Point, point, rectangle};
use pocket_arcade::random::Random;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileGrid {
    size: Point,
    border: u8,
    tiles: Vec<u8>,
}

impl TileGrid {
    /// Creates a grid filled with `border`.
    pub fn new(size: Point, border: u8) -> Self {
        Self { size, border, tiles: vec![border; (size.x * size.y) as usize] }
    }

    pub fn get(&self, cell: Point) -> u8 {
        cell.index(self.size.x, self.size.y).map_or(self.border, |index| self.tiles[index])
    }

    pub fn set(&mut self, cell: Point, character: u8) {
        self.tiles[(cell.y * self.size.x + cell.x) as usize] = character;
    }

    pub fn with_tile(&self, cell: Point, character: u8) -> Self {
        let mut changed = self.clone();
        changed.set(cell, character);
        changed
    }

    pub fn swap(&mut self, one: Point, other: Point) {
        let character = self.get(one);
        self.set(one, self.get(other));
        self.set(other, character);
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        rectangle(point(0, 0), self.size - point(1, 1))
    }

    pub fn find(&self, predicate: impl Fn(u8) -> bool) -> Vec<Point> {
        self.cells().filter(|&cell| predicate(self.get(cell))).collect()
    }

    /// Returns the cells whose tile is not `border`.
    pub fn open_cells(&self) -> Vec<Point> {
        self.find(|character| character != self.border)
    }

    pub fn open_neighbor_count(&self, cell: Point) -> usize {
        Direction::ALL.iter().filter(|direction| self.get(cell + direction.offset()) != self.border).count()
    }

    pub fn random_cell(&self, random: &mut Random) -> Point {
        Point::from_index(random.index_below(self.tiles.len()), self.size.x)
    }

    /// Returns a copy without the outer rows and columns that contain only `border`.
    pub fn cropped(&self) -> Self {
        let open = self.open_cells();
        let first = open.iter().fold(self.size, |min, cell| point(min.x.min(cell.x), min.y.min(cell.y)));
        let last = open.iter().fold(first, |max, cell| point(max.x.max(cell.x), max.y.max(cell.y)));
        let tiles = rectangle(first, last).map(|cell| self.get(cell)).collect();
        Self { size: last - first + point(1, 1), border: self.border, tiles }
    }

    pub fn mirrorings(&self) -> [Self; MIRRORING_COUNT] {
        let last = self.size - point(1, 1);
        [point(0, 0), point(last.x, 0), point(0, last.y), last].map(|corner| {
            let mirrored =
                |cell: Point| self.get(point((cell.x - corner.x).abs(), (cell.y - corner.y).abs()));
            Self { tiles: self.cells().map(mirrored).collect(), ..*self }
        })
    }

    pub fn lines(&self) -> Vec<String> {
        self.tiles.chunks(self.size.x as usize).map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    pub fn layout(&self) -> String {
        add_border(&self.lines(), self.border.into())
    }
}
