//! Lines, rectangles, fills and changes of shape.

use super::Drawing;
use crate::ber::{Grid, tile};
use crate::grid::{Direction, Point, point, rectangle};

pub const MIN_SIDE_TILES: i32 = 3;
/// [`Grid::parse_lenient`] would crop a larger map.
pub const MAX_SIDE_TILES: i32 = 4096;

impl Drawing {
    /// Paints the start or the exit. Any other of its kind becomes floor.
    pub fn place_unique(&mut self, position: Point, tile: u8) {
        let others: Vec<Point> = self.grid().find(tile).filter(|&other| other != position).collect();
        for other in others {
            self.paint(other, tile::FLOOR);
        }
        self.paint(position, tile);
    }

    /// The line is 4-connected, so that the dolphin can follow it.
    pub fn paint_line(&mut self, from: Point, to: Point, tile: u8) {
        let span = to - from;
        // The cross product grows with the distance from the true line.
        let error = |position: Point| {
            let offset = position - from;
            (i64::from(offset.x) * i64::from(span.y) - i64::from(offset.y) * i64::from(span.x)).abs()
        };
        let mut position = from;
        self.paint(position, tile);
        while position != to {
            let across = position + point(span.x.signum(), 0);
            let down = position + point(0, span.y.signum());
            let goes_across = position.y == to.y || (position.x != to.x && error(across) <= error(down));
            position = if goes_across { across } else { down };
            self.paint(position, tile);
        }
    }

    pub fn paint_rectangle(&mut self, corner: Point, opposite: Point, tile: u8) {
        let first = point(corner.x.min(opposite.x), corner.y.min(opposite.y));
        let last = point(corner.x.max(opposite.x), corner.y.max(opposite.y));
        for position in rectangle(first, last) {
            self.paint(position, tile);
        }
    }

    /// Repaints the tiles of one kind that join `from`. This is a scanline fill.
    pub fn flood_fill(&mut self, from: Point, tile: u8) {
        let old = self.grid().get(from);
        if old == tile {
            return;
        }
        let is_old =
            |grid: &Grid, position: Point| grid.index(position).is_some() && grid.get(position) == old;
        let left = Direction::Left.offset();
        let mut seeds = vec![from];
        while let Some(mut position) = seeds.pop() {
            while is_old(self.grid(), position) && is_old(self.grid(), position + left) {
                position.x -= 1;
            }
            let first_x = position.x;
            while is_old(self.grid(), position) {
                self.paint(position, tile);
                // One seed is enough for each run of tiles above or below.
                for beside in [position + Direction::Up.offset(), position + Direction::Down.offset()] {
                    let starts_run = position.x == first_x || !is_old(self.grid(), beside + left);
                    if starts_run && is_old(self.grid(), beside) {
                        seeds.push(beside);
                    }
                }
                position.x += 1;
            }
        }
    }

    /// Moves the right and bottom walls, and closes every hole in the border.
    pub fn resize(&mut self, size: Point) {
        let old = self.grid();
        let width = size.x.clamp(MIN_SIDE_TILES, MAX_SIDE_TILES);
        let height = size.y.clamp(MIN_SIDE_TILES, MAX_SIDE_TILES);
        let mut grid = Grid::filled(width, height, tile::WALL);
        for position in rectangle(point(1, 1), point(width - 2, height - 2)) {
            let is_past_old_inside = position.x >= old.width() - 1 || position.y >= old.height() - 1;
            let tile = match old.get(position) {
                tile::WALL if is_past_old_inside => tile::FLOOR,
                tile::GAP => tile::FLOOR,
                tile => tile,
            };
            grid.set(position, tile);
        }
        self.replace(grid);
    }

    /// Makes the row of `first_extra` end just before that tile.
    pub fn shorten_row(&mut self, first_extra: Point) {
        let mut rows: Vec<Vec<u8>> = self.grid().rows().map(|row| row.trim_ascii_end().to_vec()).collect();
        let Some(row) = rows.get_mut(first_extra.y as usize) else { return };
        remove_excess_tiles(row, first_extra.x as usize);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut grid = Grid::filled(width as i32, self.grid().height(), tile::GAP);
        for (y, row) in (0..).zip(rows) {
            for (x, tile) in (0..).zip(row) {
                grid.set(point(x, y), tile);
            }
        }
        self.replace(grid);
    }
}

/// Shortens `row` to `width`. Removes the tiles beyond the right wall, or else the last floor and then wall
/// tiles inside it. Other tiles are removed only if that is not enough.
fn remove_excess_tiles(row: &mut Vec<u8>, width: usize) {
    let is_plain = |tile: &u8| matches!(*tile, tile::FLOOR | tile::WALL);
    let Some((kept, extra)) = row.split_at_checked(width) else { return };
    let has_wall_at_width = kept.last() == Some(&tile::WALL) && extra.iter().all(is_plain);
    if !has_wall_at_width {
        for removable in [tile::FLOOR, tile::WALL] {
            while row.len() > width {
                let Some(x) = (1..row.len() - 1).rfind(|&x| row[x] == removable) else { break };
                row.remove(x);
            }
        }
    }
    row.truncate(width);
}
