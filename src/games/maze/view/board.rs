//! Where a map lies on the screen: as large as fits, on its side if that is larger, or else scrolling.

use super::theme::Theme;
use super::tile_map_renderer::{TILE, TileMapRenderer, to_vec};
use crate::ber::{Grid, tile};
use crate::engine::camera::world_offset;
use crate::engine::*;
use crate::grid::{Direction, Point, point, rectangle};

/// A map that would have to be smaller than this scrolls instead.
const MIN_ZOOM: f32 = 0.7;
/// Evenly sized pixels are worth having only while the board still fills this much of its area.
const MIN_FILL_FRACTION: f32 = 0.86;
/// A map is turned only if that makes it this much larger.
const MIN_ROTATION_GAIN: f32 = 1.1;

/// Its methods take positions and directions as the map has them, unless they say otherwise.
#[derive(Clone, Copy)]
pub struct Board {
    /// The reef's own zoom is whole, and its positions are those inside `Board::draw`.
    pub reef: TileMapRenderer,
    /// The map is shown a quarter turn clockwise.
    pub is_turned: bool,
    pub scrolls: bool,
    /// What is left of the zoom, beyond the reef's.
    stretch: f32,
    /// The map's width and height in tiles.
    size: Point,
}

impl Board {
    /// `focus` is the position that a scrolling map keeps in view.
    pub fn new(grid: &Grid, bounds: Rect, focus: Vec2, theme: &'static Theme, cx: &Context) -> Self {
        let size = point(grid.width(), grid.height());
        let (pixels, is_turned) = orient(grid, bounds);
        let largest = (bounds.size() / pixels).min_element();
        let scrolls = Self::would_scroll(grid, bounds);
        let zoom = if scrolls {
            1.0
        } else {
            integer_pixel_zoom(largest, largest * MIN_FILL_FRACTION, cx.input.scale)
        };
        let whole_zoom = zoom.floor().max(1.0);
        let stretch = zoom / whole_zoom;
        let corner = world_offset((focus + 0.5) * TILE * zoom, pixels * zoom, bounds);
        let reef =
            TileMapRenderer { theme, corner: (corner / stretch).round(), zoom: whole_zoom, seconds: 0.0 };
        Self { reef, is_turned, scrolls, stretch, size }
    }

    pub fn would_scroll(grid: &Grid, bounds: Rect) -> bool {
        let (pixels, _) = orient(grid, bounds);
        (bounds.size() / pixels).min_element() < MIN_ZOOM
    }

    /// Draws in the reef's own positions.
    pub fn draw(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.with_scale(self.stretch, draw);
    }

    /// The position on the reef, in tiles, that shows a position of the map.
    pub fn to_screen_position(&self, position: Vec2) -> Vec2 {
        if self.is_turned { vec2((self.size.y - 1) as f32 - position.y, position.x) } else { position }
    }

    /// The tile of the reef that shows a tile of the map.
    pub fn tile(&self, position: Point) -> Point {
        if self.is_turned { point(self.size.y - 1 - position.y, position.x) } else { position }
    }

    /// The tile of the map that a tile of the reef shows.
    pub fn map_tile(&self, shown: Point) -> Point {
        if self.is_turned { point(shown.y, self.size.y - 1 - shown.x) } else { shown }
    }

    /// A direction as it looks on the screen.
    pub fn direction(&self, direction: Direction) -> Direction {
        if self.is_turned { direction.rotated(1) } else { direction }
    }

    /// The direction on the map that a key or a swipe means.
    pub fn map_direction(&self, on_screen: Direction) -> Direction {
        if self.is_turned { on_screen.rotated(3) } else { on_screen }
    }

    /// The tile of the map under a canvas position.
    pub fn tile_at(&self, position: Vec2) -> Point {
        self.map_tile(self.reef.tile_at(position / self.stretch))
    }

    /// Where a tile is on the canvas.
    pub fn tile_rect(&self, position: Point) -> Rect {
        let Rect { x, y, w, h } = self.reef.tile_rect(self.tile(position));
        Rect::new(x * self.stretch, y * self.stretch, w * self.stretch, h * self.stretch)
    }

    /// Where the whole map is on the canvas.
    pub fn area(&self) -> Rect {
        self.tile_rect(point(0, 0)).combine_with(self.tile_rect(self.size - point(1, 1)))
    }

    /// A copy of the map as a turned board shows it.
    pub fn rotate_grid(&self, grid: &Grid) -> Grid {
        let mut turned = Grid::filled(grid.height(), grid.width(), tile::WALL);
        for position in rectangle(point(0, 0), self.size - point(1, 1)) {
            turned.set(self.tile(position), grid.get(position));
        }
        turned
    }
}

/// The map's size in sprite pixels as it is shown, and whether that is on its side.
fn orient(grid: &Grid, bounds: Rect) -> (Vec2, bool) {
    let upright = to_vec(point(grid.width(), grid.height())) * TILE;
    let sideways = vec2(upright.y, upright.x);
    let fit = |pixels: Vec2| (bounds.size() / pixels).min_element();
    let gains = fit(sideways) >= fit(upright) * MIN_ROTATION_GAIN;
    let is_turned = bounds.w < bounds.h && gains && fit(sideways) >= MIN_ZOOM;
    (if is_turned { sideways } else { upright }, is_turned)
}
