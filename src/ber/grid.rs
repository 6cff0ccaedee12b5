//! A rectangle of tiles that need not be a valid map: what the editor paints on.

use super::scan::rows;
use super::{Map, ReadOptions, ValidationErrors, read, tile};
use crate::grid::{Point, point};

/// An invalid map is cropped to this width and height, since one long row above many short ones would otherwise
/// exhaust memory with padding.
pub(super) const MAX_LENIENT_SIDE_TILES: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    tiles: Vec<u8>,
}

impl Grid {
    pub fn filled(width: i32, height: i32, tile: u8) -> Self {
        let width = width.max(0);
        let height = height.max(0);
        Self { width, height, tiles: vec![tile; width as usize * height as usize] }
    }

    pub(super) fn from_tiles(width: usize, tiles: Vec<u8>) -> Self {
        Self { width: width as i32, height: (tiles.len() / width) as i32, tiles }
    }

    /// Converts any text to a grid. Blank lines are skipped, short rows are padded with [`tile::GAP`], and
    /// unknown characters are kept. [`ProblemLocation::tile`](super::ProblemLocation) is a position in this grid.
    pub fn parse_lenient(text: &str, options: &ReadOptions) -> Self {
        let rows = || {
            rows(text).take(MAX_LENIENT_SIDE_TILES).map(|row| row.tiles.chars().take(MAX_LENIENT_SIDE_TILES))
        };
        let width = rows().map(Iterator::count).max().unwrap_or(0);
        let mut grid = Self::filled(width as i32, rows().count() as i32, tile::GAP);
        for (y, row) in rows().enumerate() {
            for (x, character) in row.enumerate() {
                let tile = if matches!(character, ' '..='~') { character as u8 } else { tile::NON_ASCII };
                grid.tiles[y * width + x] = if options.is_enemy(character) { tile::SHARK } else { tile };
            }
        }
        grid
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Row by row.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn index(&self, position: Point) -> Option<usize> {
        position.index(self.width, self.height)
    }

    /// Everything outside the grid is wall.
    pub fn get(&self, position: Point) -> u8 {
        self.index(position).map_or(tile::WALL, |index| self.tiles[index])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, position: Point, tile: u8) {
        if let Some(index) = self.index(position) {
            self.tiles[index] = tile;
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles.chunks(self.width.max(1) as usize)
    }

    /// Returns every position that holds `tile`, in row-major order.
    pub fn find(&self, tile: u8) -> impl Iterator<Item = Point> {
        let rows = (0..).zip(self.rows()).filter(move |(_, row)| row.contains(&tile));
        rows.flat_map(move |(y, row)| {
            (0..).zip(row).filter(move |&(_, &found)| found == tile).map(move |(x, _)| point(x, y))
        })
    }

    /// Returns the rows, each followed by LF.
    pub fn text(&self) -> String {
        let mut text = String::with_capacity(self.tiles.len() + self.height as usize);
        for row in self.rows() {
            text.push_str(str::from_utf8(row).unwrap_or_default());
            text.push('\n');
        }
        text
    }

    pub fn validate(&self, options: &ReadOptions) -> Result<Map, ValidationErrors> {
        read(&self.text(), options)
    }
}
