//! The dolphin and the sharks.

use super::Animation;
use crate::engine::camera::ease_out;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::*;
use crate::games::maze::rules::{Attempt, DiveStatus, Event, Shark};
use crate::games::maze::view::board::Board;
use crate::games::maze::view::tile_map_renderer::to_vec;
use crate::grid::Direction;
use std::f32::consts::{FRAC_PI_2, TAU};

const STEP_SECONDS: f32 = 0.16;
const SPRING_SECONDS: f32 = 0.24;
/// The dolphin's tail beats fast for this long after a turn.
const DASH_SECONDS: f32 = 0.3;
const LEAVING_SECONDS: f32 = 0.7;
/// A caught dolphin floats up by this many sprite pixels, to show behind the shark and yet stay in the ring.
const FLOAT_PIXELS: f32 = 6.0;
/// A stunned shark's count stands this many sprite pixels from its middle, clear of a dolphin on its tile.
const STUN_COUNT_OFFSET: Vec2 = vec2(6.0, -8.0);

impl Animation {
    pub(super) fn draw_shark(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board, shark: &Shark) {
        let has_stepped = !matches!(self.last_event, None | Some(Event::Bumped(_)));
        let progress = if has_stepped { ease_out(self.seconds_since_turn / STEP_SECONDS) } else { 1.0 };
        // By the rules, a shark that meets the dolphin head on swims past it. Here it stops where it bit.
        let bite = self.find_bite(attempt).filter(|bite| bite.shark_spawn == shark.patrol.spawn);
        let end = bite.as_ref().map_or(shark.position, |bite| bite.position);
        let position = board.to_screen_position(to_vec(shark.previous_position).lerp(to_vec(end), progress));
        let is_under_way = (progress < 1.0 || bite.is_some()) && shark.previous_position != shark.position;
        let step = if is_under_way {
            shark.position - shark.previous_position
        } else {
            shark.patrol.position_after(shark.phase + 1) - shark.position
        };
        let heading = Direction::ALL.into_iter().find(|direction| direction.offset() == step);
        let facing = heading.map_or(Direction::Right, |heading| board.direction(heading));
        if shark.stun_turns_left == 0 {
            let own_seconds = self.seconds + shark.patrol.spawn.x as f32 * 0.3;
            let body = sprites::maze::SHARK.animated(own_seconds, 6.0);
            return board.reef.draw_floating(
                canvas,
                orient_sprite(body, facing, false),
                position,
                Vec2::ZERO,
            );
        }
        // It lies belly up, and `draw_stun_count` says for how long.
        let body = sprites::maze::STUNNED.flip_y(true).flip_x(facing == Direction::Left);
        board.reef.draw_floating(canvas, body, position, Vec2::Y);
    }

    /// How many more moves a shark will miss.
    pub(super) fn draw_stun_count(&self, canvas: &mut Canvas, board: &Board, shark: &Shark) {
        if shark.stun_turns_left == 0 {
            return;
        }
        let reef = &board.reef;
        let center = reef.center(to_vec(board.tile(shark.position))) + STUN_COUNT_OFFSET * reef.zoom;
        let top = center - Vec2::Y * LINE_HEIGHT * reef.zoom / 2.0;
        let theme = style(color::YELLOW).centered().outlined().scale(reef.zoom);
        canvas.draw_text(&shark.stun_turns_left.to_string(), top, theme);
    }

    pub(super) fn draw_dolphin(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board) {
        let position = board.to_screen_position(self.dolphin_position);
        let facing = board.direction(self.facing);
        let was_left = board.direction(self.previous_facing) == Direction::Left;
        let bob = vec2(0.0, (self.seconds * 2.6).sin().round());
        if self.find_bite(attempt).is_some_and(|bite| bite.position == attempt.dive.dolphin) {
            let limp = sprites::maze::DOLPHIN.flip_y(true).flip_x(facing == Direction::Left).alpha(0.85);
            let risen = (ease_out(self.seconds_since_turn) * FLOAT_PIXELS).round();
            return board.reef.draw_floating(canvas, limp, position, bob - Vec2::Y * risen);
        }
        let frames_per_second = if self.seconds_since_turn < DASH_SECONDS { 14.0 } else { 5.0 };
        let body = sprites::maze::DOLPHIN.animated(self.seconds, frames_per_second);
        let spring = 1.0 - ease_out(self.seconds_since_turn / SPRING_SECONDS);
        let (body, offset) = match self.last_event {
            _ if attempt.dive.status == DiveStatus::Won => {
                let gone = (self.seconds_since_turn / LEAVING_SECONDS).min(1.0);
                (body.scale(1.0 - gone * gone).rotate(gone * TAU), Vec2::Y * 2.0)
            }
            Some(Event::Bumped(direction)) => {
                let lunge = to_vec(board.direction(direction).offset()) * 4.0 * spring;
                (body.stretch(1.0 - 0.3 * spring, 1.0 + 0.25 * spring), lunge)
            }
            Some(Event::Swam { .. }) => (body.stretch(1.0 + 0.2 * spring, 1.0 - 0.15 * spring), bob),
            Some(_) => (body.scale(1.0 + 0.2 * spring), bob),
            None => (body, bob),
        };
        board.reef.draw_floating(canvas, orient_sprite(body, facing, was_left), position, offset);
    }
}

/// Sprites face right. Going up or down, the back stays on the side where it was.
pub fn orient_sprite(sprite: Sprite, facing: Direction, was_left: bool) -> Sprite {
    match facing {
        Direction::Right | Direction::Left => sprite.flip_x(facing == Direction::Left),
        Direction::Up => sprite.flip_y(was_left).rotate(-FRAC_PI_2),
        Direction::Down => sprite.flip_y(was_left).rotate(FRAC_PI_2),
    }
}
