//! Shows where the sharks patrol, and the route that makes par.

use super::board::is_detailed;
use super::validation::ValidationState;
use crate::ber::Grid;
use crate::engine::*;
use crate::games::maze::rules::{PATROL_RANGE, Patrol};
use crate::games::maze::view::tile_map_renderer::{TileMapRenderer, to_vec};
use crate::grid::{Point, point, rectangle};

/// Looking through a longer route would slow every frame, so only its start is drawn.
const MAX_DRAWN_MOVES: usize = 10_000;
/// The dolphin keeps this many sprite pixels to the right, so that the way back has its own lane.
const LANE_OFFSET: f32 = 4.0;
const PATROL_OPACITY: f32 = 0.8;
const ROUTE_OPACITY: f32 = 0.9;

/// Each mark lies on the edge between two tiles, where it hides neither.
pub fn draw(canvas: &mut Canvas, reef: &TileMapRenderer, grid: &Grid, validation: &ValidationState) {
    if !is_detailed(reef) {
        return;
    }
    let [first, last] = reef.visible_tiles(grid, canvas.size);
    let reach = point(PATROL_RANGE, PATROL_RANGE);
    for spawn in rectangle(first - reach, last + reach) {
        if validation.overlay.is_shark(grid.get(spawn)) {
            draw_patrol(canvas, reef, Patrol::new(grid, spawn));
        }
    }
    let is_visible = |position: Point| {
        (first.x..=last.x).contains(&position.x) && (first.y..=last.y).contains(&position.y)
    };
    for pair in validation.route.windows(2).take(MAX_DRAWN_MOVES).filter(|pair| is_visible(pair[0])) {
        draw_move(canvas, reef, pair[0], pair[1]);
    }
}

fn draw_patrol(canvas: &mut Canvas, reef: &TileMapRenderer, patrol: Patrol) {
    let [back, front] = patrol.endpoints();
    let step = to_vec(patrol.heading.offset());
    let dash = sprites::editor::PATROL.alpha(PATROL_OPACITY).rotate(step.to_angle());
    for steps in 0..back.manhattan_distance(front) {
        reef.draw_sprite(canvas, dash, to_vec(back) + step * (steps as f32 + 0.5), Vec2::ZERO);
    }
    for end in [back, front].into_iter().filter(|&end| end != patrol.spawn) {
        let stop = sprites::editor::PATROL_END.alpha(PATROL_OPACITY).rotate(step.to_angle());
        reef.draw_sprite(canvas, stop, to_vec(end), Vec2::ZERO);
    }
}

/// A wait or a ping stays on its tile.
fn draw_move(canvas: &mut Canvas, reef: &TileMapRenderer, from: Point, to: Point) {
    if from == to {
        return reef.draw_sprite(
            canvas,
            sprites::editor::PAUSE.alpha(ROUTE_OPACITY),
            to_vec(from),
            Vec2::ZERO,
        );
    }
    let step = to_vec(to - from);
    let arrow = sprites::editor::STEP.alpha(ROUTE_OPACITY).rotate(step.to_angle());
    reef.draw_sprite(canvas, arrow, to_vec(from) + step / 2.0, step.perp() * LANE_OFFSET);
}
