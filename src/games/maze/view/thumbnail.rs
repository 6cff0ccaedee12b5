//! A map in a few pixels a tile: thumbnails and the minimap.

use super::theme::Theme;
use crate::ber::{Grid, tile};
use crate::engine::color::{Color, GOLD, MINT, RED, WHITE};
use crate::engine::*;
use crate::grid::{Point, point};

const MAX_PIXELS_PER_TILE: f32 = 7.0;
const MIN_PIXELS_FOR_MARGIN: f32 = 5.0;

/// As much of a grid as fits in an area, so that a thumbnail's cost never depends on the map's size.
pub struct Thumbnail {
    /// What it really covers on the canvas.
    pub area: Rect,
    first: Point,
    size: Point,
    pixels: f32,
}

impl Thumbnail {
    /// Where the grid does not fit at a pixel a tile, the thumbnail shows the part around `focus`.
    pub fn new(grid: &Grid, bounds: Rect, focus: Point) -> Self {
        let fit = (bounds.w / grid.width() as f32).min(bounds.h / grid.height() as f32);
        Self::zoomed(grid, bounds, focus, fit.floor().clamp(1.0, MAX_PIXELS_PER_TILE))
    }

    pub fn zoomed(grid: &Grid, bounds: Rect, focus: Point, pixels: f32) -> Self {
        let span = |bounds: f32, tiles: i32| ((bounds / pixels) as i32).clamp(0, tiles);
        let size = point(span(bounds.w, grid.width()), span(bounds.h, grid.height()));
        let first = point(
            (focus.x - size.x / 2).clamp(0, grid.width() - size.x),
            (focus.y - size.y / 2).clamp(0, grid.height() - size.y),
        );
        Self { area: centered(bounds, vec2(size.x as f32, size.y as f32) * pixels), first, size, pixels }
    }

    pub fn tile_rect(&self, position: Point) -> Rect {
        let position = position - self.first;
        let side = self.pixels;
        Rect::new(self.area.x + position.x as f32 * side, self.area.y + position.y as f32 * side, side, side)
    }

    /// The nearest tile that is on the thumbnail.
    pub fn nearest(&self, position: Point) -> Point {
        let last = self.first + self.size - point(1, 1);
        point(position.x.min(last.x).max(self.first.x), position.y.min(last.y).max(self.first.y))
    }

    /// `is_visible` says whether a fish, a shark or the start is still where the grid has it.
    pub fn draw(&self, canvas: &mut Canvas, grid: &Grid, theme: &Theme, is_visible: &dyn Fn(Point) -> bool) {
        canvas.fill_rect(self.area, theme.floor);
        for y in self.first.y..self.first.y + self.size.y {
            let Some(start) = grid.index(point(self.first.x, y)) else { return };
            let mut position = point(self.first.x, y);
            let row = &grid.tiles()[start..start + self.size.x as usize];
            // A run of wall or floor is one quad.
            for run in row.chunk_by(|a, b| a == b && *a < tile::FISH) {
                let color = if run[0] == tile::WALL {
                    Some(theme.land)
                } else {
                    get_tile_color(run[0]).filter(|_| is_visible(position))
                };
                if let Some(color) = color {
                    let has_margin = run[0] != tile::WALL && self.pixels >= MIN_PIXELS_FOR_MARGIN;
                    let margin = if has_margin { 1.0 } else { 0.0 };
                    let bar = Rect { w: run.len() as f32 * self.pixels, ..self.tile_rect(position) };
                    canvas.fill_rect(inset(bar, margin), color);
                }
                position.x += run.len() as i32;
            }
        }
    }
}

fn get_tile_color(tile: u8) -> Option<Color> {
    match tile {
        tile::FISH => Some(GOLD),
        tile::SHARK => Some(RED),
        tile::EXIT => Some(MINT),
        tile::START => Some(WHITE),
        _ => None,
    }
}
