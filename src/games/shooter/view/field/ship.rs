//! Draws the player's ship and its beam.

use super::{Field, clip_to_field};
use crate::engine::color::*;
use crate::engine::*;
use crate::games::shooter::view::sprites::{self, to_pixels};

/// From the middle of the ship.
const FLAME: Vec2 = vec2(-4.0, 7.0);
const MUZZLE: Vec2 = vec2(0.0, -9.0);
/// The ring around an invulnerable ship shrinks to this radius.
const INVULNERABLE_RING_RADIUS: f32 = 11.0;
const MAX_RING_GROWTH: f32 = 12.0;
/// The spacing of the pulses on a ray, and their speed in pixels per second.
const PULSE_PITCH: f32 = 34.0;
const PULSE_SPEED: f32 = 420.0;
const PULSE_LENGTH: f32 = 12.0;

impl Field<'_> {
    pub(super) fn draw_ship(&self, canvas: &mut Canvas) {
        let ship = &self.state.ship;
        let position = to_pixels(ship.position).round();
        // An invulnerable ship is translucent inside a shrinking ring, and does not blink.
        if ship.invulnerable_ticks > 0 {
            let spread = (ship.invulnerable_ticks as f32 / 10.0).min(MAX_RING_GROWTH);
            canvas.stroke_circle(position, INVULNERABLE_RING_RADIUS + spread, 1.0, WHITE.alpha(0.5));
        }
        canvas.with_opacity(if ship.invulnerable_ticks > 0 { 0.65 } else { 1.0 }, |canvas| {
            let thrust = 1.0 - ship.velocity.y.signum() as f32 * 0.5;
            canvas.draw_sprite(
                sprites::FLAME.animated(self.seconds, 14.0).stretch(1.0, thrust),
                position + FLAME,
            );
            let bank = (self.bank.abs() * 2.4) as usize;
            let banks_right = bank > 0 && self.bank > 0.0;
            canvas.draw_sprite_centered(
                sprites::for_ship(ship.kind).frame(bank).flip_x(banks_right),
                position - Vec2::Y,
            );
            for offset in ship.arm_offsets() {
                canvas.draw_sprite_centered(
                    sprites::ARM.animated(self.seconds, 3.0),
                    position + to_pixels(offset),
                );
            }
        });
        canvas.draw_sprite_centered(sprites::MUZZLE.alpha(self.glow), position + MUZZLE);
        if ship.shield {
            canvas.draw_sprite_centered(sprites::SHIELD.alpha(0.8), position);
        }
    }

    /// The beam is steady, and cool in color, so that it neither flickers nor looks like the enemy's.
    pub(super) fn draw_rays(&self, canvas: &mut Canvas) {
        let travelled = if self.reduced_motion { 0.0 } else { self.seconds * PULSE_SPEED % PULSE_PITCH };
        for (ray, line) in self.state.ship.rays() {
            let (from, to) = clip_to_field(line);
            let (from, to) = (from.round(), to.round());
            let width = ray.radius as f32 * 2.0;
            canvas.draw_line(from, to, width + 4.0, BLUE.alpha(0.35));
            canvas.draw_line(from, to, width, AZURE.alpha(0.7));
            canvas.draw_line(from, to, (ray.radius / 3).max(1) as f32 * 2.0, SKY);
            let direction = to_pixels(line.heading);
            let pulses = (0..).map(|pulse| travelled + pulse as f32 * PULSE_PITCH);
            for distance in pulses.take_while(|distance| distance + PULSE_LENGTH < from.distance(to)) {
                let start = from + direction * distance;
                canvas.draw_line(start, start + direction * PULSE_LENGTH, width, SKY.alpha(0.55));
            }
            canvas.fill_circle(from + direction * width / 2.0, width / 2.0 + 1.0, SKY);
        }
    }
}
