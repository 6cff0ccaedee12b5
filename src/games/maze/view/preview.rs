//! A map as the picture on a card.

use super::theme::Theme;
use crate::engine::*;
use crate::games::maze::rules::Puzzle;
use crate::games::maze::view::thumbnail::Thumbnail;
use crate::games::maze::view::tile_map_renderer::{TILE, TileMapRenderer, to_vec};
use crate::grid::point;

/// In a lower picture, or at a smaller zoom, a thumbnail is easier to read than the reef itself.
const MIN_HEIGHT: f32 = 72.0;
const MIN_ZOOM: f32 = 0.15;
const MAX_ZOOM: f32 = 2.0;

pub fn draw(canvas: &mut Canvas, puzzle: &Puzzle, area: Rect, seconds: f32) {
    let map = &puzzle.map;
    let theme = Theme::of(puzzle);
    let pixels = to_vec(point(map.width(), map.height())) * TILE;
    let zoom = (area.size() / pixels).min_element().min(MAX_ZOOM);
    if area.h < MIN_HEIGHT || zoom < MIN_ZOOM {
        canvas.fill_rect(area, theme.land);
        return Thumbnail::new(map, area, map.start()).draw(canvas, map, theme, &|_| true);
    }
    canvas.fill_gradient(area, &theme.water);
    let reef =
        TileMapRenderer { theme, corner: ((area.size() / zoom - pixels) / 2.0).round(), zoom: 1.0, seconds };
    canvas.with_viewport(area, |canvas| canvas.with_scale(zoom, |canvas| reef.draw(canvas, map)));
}
