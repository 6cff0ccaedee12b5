//! Draws a dive, from the sea floor up.

use super::Animation;
use crate::ber::Grid;
use crate::engine::*;
use crate::games::maze::rules::Attempt;
use crate::games::maze::rules::{DiveStatus, Shark};
use crate::games::maze::view::board::Board;
use crate::games::maze::view::tile_map_renderer::TileMapRenderer;
use crate::grid::Point;

/// A fish that shares a tile with a shark peeps out from behind it, this many sprite pixels off.
const HIDDEN_FISH_OFFSET: Vec2 = vec2(-5.0, -6.0);

impl Animation {
    pub fn draw(&self, attempt: &Attempt, canvas: &mut Canvas, mut board: Board, cx: &Context) {
        board.reef.corner += self.shake.offset(cx).round();
        board.draw(canvas, |canvas| self.draw_layers(attempt, canvas, &board));
    }

    fn draw_layers(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board) {
        let (map, dive) = (attempt.map(), &attempt.dive);
        let reef = &board.reef;
        let grid = self.shown_map(attempt, board);
        let [first, last] = reef.visible_tiles(grid, canvas.size);
        let [first, last] = compute_bounds(board.map_tile(first), board.map_tile(last));
        let sharks: Vec<Shark> = dive.sharks_near(map, first, last).collect();

        reef.draw_terrain(canvas, grid);
        self.draw_wake(attempt, canvas, board);
        self.line.draw_current(canvas, board);
        for shark in &sharks {
            self.draw_lane(canvas, board, shark);
        }
        reef.draw_exit(canvas, board.tile(map.exit()), self.gate);
        self.draw_waiting_fish(attempt, canvas, board, &sharks);
        self.line.draw_fish(canvas, board);
        for shark in &sharks {
            self.draw_shark(attempt, canvas, board, shark);
        }
        if dive.status == DiveStatus::Swimming {
            for shark in &sharks {
                self.draw_next_step(canvas, board, shark);
            }
        }
        self.draw_dolphin(attempt, canvas, board);
        for shark in &sharks {
            self.draw_stun_count(canvas, board, shark);
        }
        self.draw_bite(attempt, canvas, board);
        self.draw_ping(attempt, canvas, board);
        canvas.with_offset(reef.corner, |canvas| {
            canvas.with_scale(reef.zoom, |canvas| self.particles.draw(canvas))
        });
    }

    fn shown_map<'a>(&'a self, attempt: &'a Attempt, board: &Board) -> &'a Grid {
        let map = attempt.map();
        if board.is_turned { self.rotated_map.get_or_init(|| board.rotate_grid(map)) } else { map }
    }

    fn draw_waiting_fish(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board, sharks: &[Shark]) {
        let (map, dive) = (attempt.map(), &attempt.dive);
        let mut shared: Vec<Point> = sharks.iter().map(|shark| shark.position).collect();
        shared.retain(|&position| dive.has_fish(map, position));
        shared.sort_unstable();
        let is_alone =
            |position: Point| dive.has_fish(map, position) && shared.binary_search(&position).is_err();
        board
            .reef
            .draw_fish(canvas, self.shown_map(attempt, board), &|shown| is_alone(board.map_tile(shown)));
        let behind = TileMapRenderer {
            corner: board.reef.corner + HIDDEN_FISH_OFFSET * board.reef.zoom,
            ..board.reef
        };
        for &position in &shared {
            behind.draw_one_fish(canvas, board.tile(position));
        }
    }
}

/// The top left and the bottom right of the rectangle between two tiles.
fn compute_bounds(one: Point, other: Point) -> [Point; 2] {
    [
        Point { x: one.x.min(other.x), y: one.y.min(other.y) },
        Point { x: one.x.max(other.x), y: one.y.max(other.y) },
    ]
}
