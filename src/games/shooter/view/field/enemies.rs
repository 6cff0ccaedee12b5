//! Draws enemies and guardians.

use super::{Field, clip_to_field, rotation_towards};
use crate::engine::color::*;
use crate::engine::*;
use crate::games::shooter::rules::Segment;
use crate::games::shooter::rules::enemies::{Enemy, EnemyKind, FLASH_TICKS};
use crate::games::shooter::rules::geometry::{Line, PIXEL, heading};
use crate::games::shooter::rules::guardian::Guardian;
use crate::games::shooter::rules::guardian_definitions::PartKind;
use crate::games::shooter::view::sprites::{self, to_pixels};

const TICKS_PER_FRAME: usize = 11;
const HIT_FLASH_TICKS: i32 = 5;
const ENEMY_FLASH_OPACITY: f32 = 0.75;
const GUARDIAN_FLASH_OPACITY: f32 = 0.3;
/// In pixels per tick. A faster enemy is rotated to face its velocity.
const MIN_ROTATION_SPEED: f32 = 1.5;
const EDGE_FADE: f32 = 6.0;
const BARREL_OFFSET: f32 = 7.0;
const IRIS_RANGE: Vec2 = vec2(11.0, 2.0);
const CHEVRON_PITCH: f32 = 40.0;
const CHEVRON_SPEED: f32 = 80.0;
/// A defeated guardian gains one shaft of light at this interval.
const TICKS_PER_SHAFT: i32 = 12;
/// In pixels per tick.
const SHAFT_GROWTH: f32 = 6.0;
const SHAFT_LENGTH: f32 = 96.0;
const DEGREES_BETWEEN_SHAFTS: i32 = 137;

impl Field<'_> {
    pub(super) fn draw_enemy(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let position = to_pixels(enemy.position);
        let velocity = to_pixels(enemy.velocity);
        let body = sprites::for_enemy(enemy.kind).frame(enemy.age as usize / TICKS_PER_FRAME);
        // The canvas cannot cut a turned sprite at the field's edge, so it fades there instead.
        let inside = (position.min(MIN_CANVAS_SIZE - position).min_element() / EDGE_FADE).clamp(0.0, 1.0);
        let (body, opacity) = match enemy.kind {
            EnemyKind::Swift | EnemyKind::Wasp if velocity.length() > MIN_ROTATION_SPEED => {
                (body.rotate(rotation_towards(velocity)), inside)
            }
            EnemyKind::Salamander => (body.flip_x(enemy.side < 0), 1.0),
            _ => (body, 1.0),
        };
        canvas.with_opacity(opacity, |canvas| {
            self.draw_with_hit_flash(canvas, body, position, enemy.flash_ticks, ENEMY_FLASH_OPACITY)
        });
        if enemy.kind == EnemyKind::Turret {
            let aim = self.direction_to_ship(position);
            canvas.draw_sprite_centered(
                sprites::BARREL.rotate(rotation_towards(aim)).alpha(inside),
                position + aim * BARREL_OFFSET,
            );
        }
    }

    pub(super) fn draw_guardian(&self, canvas: &mut Canvas, guardian: &Guardian) {
        let is_dying = self.state.segment == Segment::Victory;
        if guardian.is_warning() {
            self.draw_lane(canvas, guardian);
        }
        if is_dying && !self.reduced_motion {
            self.draw_shafts(canvas, guardian);
        }
        let is_shaking = !self.reduced_motion && (is_dying || guardian.is_warning());
        let shake = if is_shaking { (self.seconds * 50.0).sin() * 1.2 } else { 0.0 };
        let center = (to_pixels(guardian.position) + Vec2::X * shake).round();
        for piece in guardian.pieces() {
            let offset = to_pixels(piece.body.position - guardian.position);
            let bob = (self.seconds * 2.5 + offset.y).sin() * (offset.x.abs() / 20.0).min(1.5);
            let position = center + offset + Vec2::Y * bob;
            let body = sprites::for_part(piece.part.kind).flip_x(piece.side < 0);
            // Parts with more frames are the quick ones: drills and tentacles.
            let body = body.animated(self.seconds, body.frame_count().pow(2) as f32 * 0.6);
            self.draw_with_hit_flash(canvas, body, position, guardian.flash_ticks, GUARDIAN_FLASH_OPACITY);
            if piece.part.kind == PartKind::Eye {
                canvas.draw_sprite_centered(
                    sprites::EYE_IRIS,
                    position + self.direction_to_ship(position) * IRIS_RANGE,
                );
            }
        }
    }

    fn direction_to_ship(&self, from: Vec2) -> Vec2 {
        (to_pixels(self.state.ship.position) - from).normalize_or(Vec2::Y)
    }

    /// A hit shows as a white flash, or with reduced motion as a constant tint.
    fn draw_with_hit_flash(
        &self,
        canvas: &mut Canvas,
        body: Sprite,
        position: Vec2,
        flash: i32,
        flash_opacity: f32,
    ) {
        canvas.draw_sprite_centered(body, position);
        if self.reduced_motion && flash > 0 {
            canvas.draw_sprite_centered(body.silhouette(BLUSH.alpha(0.2)), position);
        } else if flash > FLASH_TICKS - HIT_FLASH_TICKS {
            canvas.draw_sprite_centered(body.silhouette(WHITE.alpha(flash_opacity)), position);
        }
    }

    fn draw_shafts(&self, canvas: &mut Canvas, guardian: &Guardian) {
        for shaft in 0..self.state.segment_ticks / TICKS_PER_SHAFT {
            let degrees = shaft * DEGREES_BETWEEN_SHAFTS + self.state.segment_ticks / 4;
            let (from, to) = clip_to_field(Line { origin: guardian.position, heading: heading(degrees) });
            let grown = (self.state.segment_ticks - shaft * TICKS_PER_SHAFT) as f32 * SHAFT_GROWTH;
            let direction = (to - from).clamp_length_max(grown.min(SHAFT_LENGTH));
            for (reach, width, color) in
                [(1.0, 1.0, ORANGE), (0.75, 3.0, GOLD), (0.5, 5.0, YELLOW), (0.6, 1.0, WHITE)]
            {
                canvas.draw_line(from, from + direction * reach, width, color.alpha(0.85));
            }
        }
    }

    /// The strip that a charge will sweep.
    fn draw_lane(&self, canvas: &mut Canvas, guardian: &Guardian) {
        let x = (guardian.lane / PIXEL) as f32;
        let half_width = guardian.half_width() as f32;
        let mut lane = Rect::new(x - half_width, 0.0, half_width * 2.0, MIN_CANVAS_SIZE.y);
        canvas.fill_rect(lane.cut_left(1.0), BLUSH);
        canvas.fill_rect(lane.cut_right(1.0), BLUSH);
        canvas.fill_rect(lane, RED.alpha(0.22));
        let scroll = if self.reduced_motion { 0.0 } else { self.seconds * CHEVRON_SPEED % CHEVRON_PITCH };
        for row in 2..8 {
            let chevron = sprites::CHEVRON.scale(2.0).tint(PINK).alpha(0.7);
            canvas.draw_sprite_centered(chevron, vec2(x, row as f32 * CHEVRON_PITCH + scroll));
        }
    }
}
