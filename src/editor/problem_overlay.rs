//! What is drawn over a grid to show its problems, and the letters that So Long itself never draws.

use super::board::{draw_outline, is_detailed};
use crate::ber::{Grid, ReachableSet, ReadOptions, ValidationErrors, tile};
use crate::engine::color::*;
use crate::engine::*;
use crate::games::maze::view::tile_map_renderer::{TileMapRenderer, to_vec};
use crate::grid::{Direction, Point};

const SHADE: f32 = 0.42;
const HATCH_OPACITY: f32 = 0.4;
/// From the top right corner of a tile to the middle of its badge.
const BADGE_OFFSET: Vec2 = vec2(2.0, -3.0);
const BADGE_RADIANS_PER_SECOND: f32 = 4.0;
pub const SWIM_FRAMES_PER_SECOND: f32 = 5.0;

pub struct ProblemOverlay {
    pub errors: ValidationErrors,
    options: ReadOptions,
    /// A grid without a start has no reach.
    reach: Option<ReachableSet>,
}

impl ProblemOverlay {
    pub fn new(grid: &Grid, errors: ValidationErrors, options: ReadOptions) -> Self {
        let reach =
            grid.find(tile::START).next().map(|start| ReachableSet::new(grid, start, options.open_exit));
        Self { errors, options, reach }
    }

    pub fn is_shark(&self, tile: u8) -> bool {
        tile == tile::SHARK || self.options.is_enemy(tile.into())
    }

    pub fn is_unreachable(&self, grid: &Grid, position: Point) -> bool {
        self.reach.as_ref().is_some_and(|reach| match grid.get(position) {
            tile::WALL => false,
            tile::EXIT => !reach.touches(position),
            _ => !reach.contains(position),
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, reef: &TileMapRenderer, grid: &Grid) {
        reef.for_each_tile(canvas, grid, &mut |canvas, position, tile| match tile {
            _ if tile::is_known(tile) => {}
            _ if self.is_shark(tile) => draw_lettered_shark(canvas, reef, position, tile),
            _ => draw_unknown(canvas, reef, position, tile),
        });
        self.shade_unreachable_tiles(canvas, reef, grid);
        let bob = vec2(0.0, (reef.seconds * BADGE_RADIANS_PER_SECOND).sin().round());
        for place in self.errors.problems.iter().filter_map(|problem| problem.location) {
            let square = reef.tile_rect(place.tile);
            draw_outline(canvas, square, RED);
            canvas.draw_sprite_centered(
                sprites::editor::PROBLEM,
                vec2(square.right(), square.top()) + BADGE_OFFSET + bob,
            );
        }
    }

    /// A whole run of tiles takes one quad, which matters when they are tiny.
    fn shade_unreachable_tiles(&self, canvas: &mut Canvas, reef: &TileMapRenderer, grid: &Grid) {
        let [_, last] = reef.visible_tiles(grid, canvas.size);
        let mut run_start = None;
        reef.for_each_tile(canvas, grid, &mut |canvas, position, tile| {
            if !self.is_unreachable(grid, position) {
                return;
            }
            let start = *run_start.get_or_insert(position);
            if position.x == last.x || !self.is_unreachable(grid, position + Direction::Right.offset()) {
                canvas.fill_rect(
                    reef.tile_rect(start).combine_with(reef.tile_rect(position)),
                    INK.alpha(SHADE),
                );
                run_start = None;
            }
            if is_detailed(reef) && tile::is_known(tile) {
                draw_hatching(canvas, reef, position);
            }
        });
    }
}

/// The letter stands in the corner, since a map may have several kinds of enemy.
fn draw_lettered_shark(canvas: &mut Canvas, reef: &TileMapRenderer, position: Point, letter: u8) {
    let square = reef.tile_rect(position);
    if !is_detailed(reef) {
        return canvas.fill_rect(square, RED);
    }
    let shark = sprites::maze::SHARK.animated(reef.seconds, SWIM_FRAMES_PER_SECOND);
    reef.draw_floating(canvas, shark, to_vec(position), Vec2::ZERO);
    if reef.zoom >= 1.0 {
        canvas.draw_text(&char::from(letter).to_string(), square.point(), style(BLUSH).outlined());
    }
}

fn draw_unknown(canvas: &mut Canvas, reef: &TileMapRenderer, position: Point, letter: u8) {
    canvas.fill_rect(reef.tile_rect(position), MAROON);
    if is_detailed(reef) {
        draw_hatching(canvas, reef, position);
        let text_style = style(WHITE).centered().scale(reef.zoom.floor().max(1.0));
        canvas.draw_label(&char::from(letter).to_string(), reef.tile_rect(position), text_style);
    }
}

fn draw_hatching(canvas: &mut Canvas, reef: &TileMapRenderer, position: Point) {
    reef.draw_sprite(canvas, sprites::editor::HATCH.alpha(HATCH_OPACITY), to_vec(position), Vec2::ZERO);
}
