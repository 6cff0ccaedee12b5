//! A grid on the screen, which can be panned and zoomed.

use super::problem_overlay::{ProblemOverlay, SWIM_FRAMES_PER_SECOND};
use crate::ber::Grid;
use crate::engine::color::*;
use crate::engine::*;
use crate::games::maze::view::theme::{THEMES, Theme};
use crate::games::maze::view::thumbnail::Thumbnail;
use crate::games::maze::view::tile_map_renderer::{TILE, TileMapRenderer, to_vec};
use crate::games::maze::view::water;
use crate::grid::{Point, point};

const THEME: &Theme = &THEMES[0];
/// A tile's side in canvas pixels, at each zoom.
const TILE_SIDES: [f32; 8] = [2.0, 4.0, 8.0, 12.0, TILE, 24.0, 32.0, 48.0];
/// Smaller tiles are plain squares of color.
const MIN_DETAILED_SIDE: f32 = 8.0;
const MAX_FITTED_SIDE: f32 = 32.0;
const BACKDROP_SHADE: f32 = 0.35;
const HIGHLIGHT_OPACITY: f32 = 0.14;
const OUTLINE_SHADE: f32 = 0.7;
/// The dolphin that stands in for a file with no tiles is drawn this many times its size.
const PLACEHOLDER_SCALE: f32 = 3.0;

#[derive(Default)]
pub struct Board {
    pub area: Rect,
    /// A fitted grid leaves this many tiles of open water in view, across and down.
    pub margin_tiles: f32,
    /// The grid position at the center of `area`, in tiles.
    center: Vec2,
    /// An index into [`TILE_SIDES`].
    zoom: usize,
    /// Until the player zooms, the grid is as large as fits.
    is_zoomed: bool,
    /// Until the player pans, the grid is in the middle.
    is_panned: bool,
}

impl Board {
    pub fn lay_out(&mut self, area: Rect, grid: &Grid) {
        let size = to_vec(point(grid.width(), grid.height()));
        self.area = Rect::new(area.x.round(), area.y.round(), area.w.max(1.0), area.h.max(1.0));
        if !self.is_zoomed {
            let max_side = (area.size() / (size + self.margin_tiles)).min_element().min(MAX_FITTED_SIDE);
            let fitting = TILE_SIDES.iter().rposition(|&side| side <= max_side);
            // A grid that fits at no zoom gets the native tile size.
            self.zoom = fitting.unwrap_or(TILE_SIDES.partition_point(|&side| side < TILE));
        }
        self.center = if self.is_panned { self.center.clamp(Vec2::ZERO, size) } else { size / 2.0 };
    }

    /// A tile's side in canvas pixels.
    pub fn tile_side(&self) -> f32 {
        TILE_SIDES[self.zoom]
    }

    fn reef(&self, seconds: f32) -> TileMapRenderer {
        let corner = (self.area.center() - self.center * self.tile_side()).round();
        TileMapRenderer { theme: THEME, corner, zoom: self.tile_side() / TILE, seconds }
    }

    pub fn tile_rect(&self, position: Point) -> Rect {
        self.reef(0.0).tile_rect(position)
    }

    pub fn tile_at(&self, position: Vec2) -> Point {
        self.reef(0.0).tile_at(position)
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.center -= pixels / self.tile_side();
        self.is_panned = true;
    }

    /// What is under `pivot` stays there.
    pub fn zoom(&mut self, steps: isize, pivot: Vec2) {
        let offset = pivot - self.area.center();
        self.pan(-offset);
        self.zoom = self.zoom.saturating_add_signed(steps).min(TILE_SIDES.len() - 1);
        self.pan(offset);
        self.is_zoomed = true;
    }

    /// The pivot is `tile` if that is in view, or else the center of `area`.
    pub fn zoom_at_tile(&mut self, steps: isize, tile: Point) {
        let pivot = self.tile_rect(tile).center();
        self.zoom(steps, if self.area.contains(pivot) { pivot } else { self.area.center() });
    }

    pub fn fit(&mut self) {
        self.is_zoomed = false;
        self.is_panned = false;
    }

    /// Pans just enough to show a tile, and its neighbors in the grid.
    pub fn scroll_to(&mut self, position: Point, grid: &Grid) {
        let mut target = self.tile_rect(position);
        if grid.index(position).is_some() {
            for neighbor in [position - point(1, 1), position + point(1, 1)] {
                target = target.combine_with(self.tile_rect(clamp_to_grid(grid, neighbor)));
            }
        }
        let far_corner = |area: Rect| area.point() + area.size();
        let hidden_before = (self.area.point() - target.point()).max(Vec2::ZERO);
        let hidden_after = (far_corner(target) - far_corner(self.area)).max(Vec2::ZERO);
        if hidden_before != hidden_after {
            self.pan(hidden_before - hidden_after);
        }
    }

    /// Fills the canvas with water, and draws the grid and its marks in the board's area.
    pub fn draw(&self, canvas: &mut Canvas, grid: &Grid, overlay: &ProblemOverlay, seconds: f32) {
        water::draw_backdrop(canvas, THEME, seconds);
        canvas.fill_all(INK.alpha(BACKDROP_SHADE));
        if grid.tiles().is_empty() {
            let dolphin = sprites::maze::DOLPHIN.animated(seconds, SWIM_FRAMES_PER_SECOND);
            return canvas.draw_sprite_centered(dolphin.scale(PLACEHOLDER_SCALE), self.area.center());
        }
        self.draw_layer(canvas, seconds, |canvas, reef| {
            if is_detailed(reef) {
                reef.draw(canvas, grid);
            } else {
                self.draw_thumbnail(canvas, reef, grid);
            }
            overlay.draw(canvas, reef, grid);
        });
    }

    /// Calls `draw` with tile coordinates, clipped to `area`. Its text emits no semantic nodes.
    pub fn draw_layer(
        &self,
        canvas: &mut Canvas,
        seconds: f32,
        draw: impl FnOnce(&mut Canvas, &TileMapRenderer),
    ) {
        let mut reef = self.reef(seconds);
        reef.corner -= self.area.point();
        canvas.with_viewport(self.area, |canvas| canvas.without_nodes(|canvas| draw(canvas, &reef)));
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, reef: &TileMapRenderer, grid: &Grid) {
        let [first, last] = reef.visible_tiles(grid, canvas.size);
        let visible_area = reef.tile_rect(first).combine_with(reef.tile_rect(last));
        let size = last - first + point(1, 1);
        let center = first + point(size.x / 2, size.y / 2);
        Thumbnail::zoomed(grid, visible_area, center, self.tile_side()).draw(canvas, grid, THEME, &|_| true);
    }

    /// Outlines the tiles from one corner to the other.
    pub fn draw_highlight(&self, canvas: &mut Canvas, corner: Point, opposite: Point, color: Color) {
        self.draw_layer(canvas, 0.0, |canvas, reef| {
            let area = reef.tile_rect(corner).combine_with(reef.tile_rect(opposite));
            canvas.fill_rect(area, color.alpha(HIGHLIGHT_OPACITY));
            draw_outline(canvas, area, color);
        });
    }
}

/// Whether the tiles are large enough for their sprites.
pub fn is_detailed(reef: &TileMapRenderer) -> bool {
    reef.zoom * TILE >= MIN_DETAILED_SIDE
}

/// Draws a line two pixels thick, with a dark one round it.
pub fn draw_outline(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.stroke_rect(inset(area, -2.0), INK.alpha(OUTLINE_SHADE));
    canvas.stroke_rect(inset(area, -1.0), color);
    canvas.stroke_rect(area, color);
}

/// The tile of the grid that is closest to `position`.
pub fn clamp_to_grid(grid: &Grid, position: Point) -> Point {
    point(position.x.min(grid.width() - 1).max(0), position.y.min(grid.height() - 1).max(0))
}
