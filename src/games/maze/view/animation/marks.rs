//! What explains a dive: the wake, the sharks' lanes, the sonar, a bite, and a hint's trail.

use super::swimmers::orient_sprite;
use super::{Animation, PING_SECONDS};
use crate::engine::camera::ease_out;
use crate::engine::color::*;
use crate::engine::*;
use crate::games::maze::rules::Attempt;
use crate::games::maze::rules::{Command, DiveStatus, Event, SONAR_RANGE, Shark};
use crate::games::maze::view::board::Board;
use crate::games::maze::view::tile_map_renderer::{TILE, to_vec};
use crate::grid::{Point, point, rectangle};

/// The wake shows this many of the latest turns, and fades over them.
const WAKE_TURNS: usize = 120;
const WAKE_OPACITY: f32 = 0.55;
/// Each step of the wake is a few specks. They keep to the right, so that a way back lies beside the way out.
const WAKE_SPECKS: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
const WAKE_SIDE_PIXELS: f32 = 2.0;
/// A lane keeps this many sprite pixels inside its tiles, so that two which meet stay apart.
const LANE_MARGIN: f32 = 2.0;
const LANE_OPACITY: f32 = 0.3;
const BITE_RADIUS: f32 = 11.0;
const BEACON_SECONDS: f32 = 3.0;
/// The beacon shows where tiles are smaller than this on the canvas.
const BEACON_BELOW_PIXELS: f32 = 24.0;
const MAX_BEACON_RADIUS: f32 = 44.0;
const MIN_BEACON_RADIUS: f32 = 14.0;
const MAX_HINT_STEPS: usize = 40;
/// A hint's first mark stands this many sprite pixels from the middle of the dolphin.
const HINT_DISTANCE: f32 = 13.0;

pub(super) struct Bite {
    pub shark_spawn: Point,
    pub position: Point,
}

impl Animation {
    pub(super) fn draw_wake(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board) {
        for (age, (_, events)) in attempt.turns().take(WAKE_TURNS).enumerate() {
            let Some(&Event::Swam { from, direction, .. }) = events.first() else { continue };
            let opacity = WAKE_OPACITY * (1.0 - age as f32 / WAKE_TURNS as f32);
            let solid = Sprite::solid(WHITE, 1.0).alpha(opacity);
            let start = to_vec(board.tile(from));
            let step = to_vec(board.direction(direction).offset());
            for fraction in WAKE_SPECKS {
                board.reef.draw_sprite(
                    canvas,
                    solid,
                    start + step * fraction,
                    step.perp() * WAKE_SIDE_PIXELS + 0.5,
                );
            }
        }
    }

    /// Draws a band over every tile of the patrol. Its outline shows which lane is which where two cross.
    pub(super) fn draw_lane(&self, canvas: &mut Canvas, board: &Board, shark: &Shark) {
        let reef = &board.reef;
        let [one, other] = shark.patrol.endpoints().map(|end| reef.tile_rect(board.tile(end)));
        let lane = inset(one.combine_with(other), LANE_MARGIN * reef.zoom);
        canvas.fill_rect(lane, PINK.alpha(LANE_OPACITY));
        canvas.stroke_rect(lane, PINK.mix(BLUSH, 0.4));
    }

    pub(super) fn draw_next_step(&self, canvas: &mut Canvas, board: &Board, shark: &Shark) {
        if shark.next_position == shark.position {
            return;
        }
        let next = board.tile(shark.next_position);
        let ahead = to_vec(next - board.tile(shark.position));
        let sway = (self.seconds * 5.0).sin().round() - 1.0;
        board.reef.draw_sprite(
            canvas,
            sprites::maze::NEXT.rotate(ahead.to_angle()),
            to_vec(next),
            ahead * sway,
        );
    }

    /// None unless a shark ended the dive.
    pub(super) fn find_bite(&self, attempt: &Attempt) -> Option<Bite> {
        let (_, events) = attempt.turns().next().filter(|_| attempt.dive.status == DiveStatus::Caught)?;
        events.iter().find_map(|event| match *event {
            Event::Caught { spawn: home, position } => Some(Bite { shark_spawn: home, position }),
            _ => None,
        })
    }

    /// Rings the position, which may be far down the line from where the player was looking.
    pub(super) fn draw_bite(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board) {
        let Some(Bite { position, .. }) = self.find_bite(attempt) else { return };
        let reef = &board.reef;
        let radius = BITE_RADIUS * (3.0 - 2.0 * ease_out(self.seconds_since_turn * 3.0));
        canvas.stroke_circle(reef.center(to_vec(board.tile(position))), radius * reef.zoom, reef.zoom, RED);
    }

    /// Draws a ring that spreads over exactly the tiles that the ping reached.
    pub(super) fn draw_ping(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board) {
        let spent = self.seconds_since_ping / PING_SECONDS;
        if spent >= 1.0 {
            return;
        }
        let reef = &board.reef;
        let radius = ease_out(spent) * (SONAR_RANGE as f32 + 0.3);
        let reach = point(SONAR_RANGE, SONAR_RANGE);
        for position in rectangle(self.ping_position - reach, self.ping_position + reach) {
            let is_reached = position.manhattan_distance(self.ping_position) as f32 <= radius + 0.5;
            if is_reached && attempt.map().index(position).is_some() {
                canvas.fill_rect(
                    inset(reef.tile_rect(board.tile(position)), 1.0),
                    MINT.alpha(0.3 * (1.0 - spent)),
                );
            }
        }
        let center = reef.center(to_vec(board.tile(self.ping_position)));
        for fraction in [1.0, 0.7] {
            let pixels = radius * fraction * TILE * reef.zoom;
            canvas.stroke_circle(center, pixels, reef.zoom, WHITE.alpha(fraction * (1.0 - spent)));
        }
    }

    /// Where the tiles are small, a ring closes in on the dolphin at first.
    pub fn draw_beacon(&self, attempt: &Attempt, canvas: &mut Canvas, board: &Board, cx: &Context) {
        let square = board.tile_rect(attempt.dive.dolphin);
        if square.w < BEACON_BELOW_PIXELS && self.last_event.is_none() && self.seconds < BEACON_SECONDS {
            let closed = if cx.reduced_motion() { 1.0 } else { ease_out(self.seconds.fract()) };
            let radius = MAX_BEACON_RADIUS + (MIN_BEACON_RADIUS - MAX_BEACON_RADIUS) * closed;
            canvas.stroke_circle(square.center(), radius, 2.0, WHITE.alpha(0.8 * closed));
        }
    }

    /// Draws a hint's way as far as the next fish, or the next wait or ping.
    pub fn draw_trail(
        &self,
        attempt: &Attempt,
        canvas: &mut Canvas,
        board: &Board,
        commands: impl Iterator<Item = Command>,
    ) {
        let (map, dive) = (attempt.map(), &attempt.dive);
        let reef = &board.reef;
        let mut position = dive.dolphin;
        for (step, command) in commands.take(MAX_HINT_STEPS).enumerate() {
            let here = to_vec(board.tile(position));
            let Command::Swim(direction) = command else {
                let icon = if command == Command::Ping { sprites::maze::SONAR } else { sprites::ui::WAIT };
                let offset = if step == 0 { Vec2::NEG_Y * HINT_DISTANCE } else { Vec2::ZERO };
                return reef.draw_sprite(canvas, icon, here, offset);
            };
            if step == 0 {
                let shown = board.direction(direction);
                let offset = to_vec(shown.offset()) * (HINT_DISTANCE + (self.seconds * 7.0).sin().round());
                reef.draw_sprite(canvas, orient_sprite(sprites::maze::ARROW, shown, false), here, offset);
            }
            position = position + direction.offset();
            if dive.has_fish(map, position) {
                return canvas.stroke_rect(reef.tile_rect(board.tile(position)), YELLOW);
            }
            if step > 0 {
                reef.draw_sprite(
                    canvas,
                    sprites::maze::SPARKLE.frame(2),
                    to_vec(board.tile(position)),
                    Vec2::ZERO,
                );
            }
        }
    }
}
