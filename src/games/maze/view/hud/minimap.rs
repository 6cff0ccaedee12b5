//! A small thumbnail of a map that scrolls.

use crate::ber::{Grid, tile};
use crate::engine::color::*;
use crate::engine::ui;
use crate::engine::*;

use crate::games::maze::rules::Attempt;
use crate::games::maze::view::board::Board;
use crate::games::maze::view::thumbnail::Thumbnail;

/// The thumbnail's maximum size across its strip, beside the board and above it.
const MAX_WIDTH: f32 = 72.0;
const MAX_HEIGHT: f32 = 48.0;
/// Its maximum size along its strip.
const MAX_LENGTH: f32 = 120.0;
const PIXELS_PER_TILE: f32 = 2.0;
const FRAME: f32 = 2.0;
const PADDING: f32 = 5.0;

/// Cuts a strip for the thumbnail from the longer side of the board's area, so that it covers no tile.
pub fn cut_strip(bounds: &mut Rect, grid: &Grid) -> Rect {
    let across =
        |tiles: i32, max_pixels: f32| (tiles as f32 * PIXELS_PER_TILE).min(max_pixels) + 2.0 * PADDING;
    if bounds.w > bounds.h {
        bounds.cut_right(across(grid.width(), MAX_WIDTH))
    } else {
        bounds.cut_top(across(grid.height(), MAX_HEIGHT))
    }
}

/// `bounds` is where the board is.
pub fn draw(canvas: &mut Canvas, attempt: &Attempt, board: &Board, strip: Rect, bounds: Rect) {
    let (map, dive) = (attempt.map(), &attempt.dive);
    let area = centered(strip, inset(strip, PADDING).size().min(Vec2::splat(MAX_LENGTH)));
    let thumbnail = Thumbnail::zoomed(map, area, dive.dolphin, PIXELS_PER_TILE);
    ui::draw_panel(canvas, inset(thumbnail.area, -FRAME));
    thumbnail.draw(canvas, map, board.reef.theme, &|position| {
        dive.has_fish(map, position) || map.get(position) == tile::EXIT
    });

    let on_chart = |position: Vec2| thumbnail.tile_rect(thumbnail.nearest(board.tile_at(position)));
    let in_view = on_chart(bounds.point()).combine_with(on_chart(bounds.point() + bounds.size()));
    canvas.stroke_rect(in_view, WHITE.alpha(0.5));
    // An exit beyond the thumbnail shows at its edge, as a bearing.
    for (position, color) in [(thumbnail.nearest(map.exit()), MINT), (dive.dolphin, WHITE)] {
        let center = thumbnail.tile_rect(position).center();
        canvas.draw_sprite_centered(Sprite::solid(INK, 5.0), center);
        canvas.draw_sprite_centered(Sprite::solid(color, 3.0), center);
    }
}
