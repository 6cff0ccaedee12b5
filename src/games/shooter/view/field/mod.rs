//! Draws the state of the rules, in field pixels.

mod enemies;
mod ship;

use super::sprites::{self, to_pixels};
use super::{hud, messages, tips};
use crate::engine::color::*;
use crate::engine::*;
use crate::games::shooter::rules::geometry::Line;
use crate::games::shooter::rules::pods::{BONUS_LINE_Y, Pod, PodKind, TICKS_PER_REWARD};
use crate::games::shooter::rules::shots::{
    BEAM_LIFETIME_TICKS, BEAM_RADIUS, BEAM_WARNING_TICKS, Beam, Owner,
};
use crate::games::shooter::rules::{Segment, Shooter};

const DASH: Vec2 = vec2(3.0, 1.0);
const DASH_PITCH: usize = 8;
const LINE_LABEL: Vec2 = vec2(3.0, BONUS_LINE_Y as f32 - 10.0);
/// From the middle of the ship.
const MULTIPLIER_LABEL: Vec2 = vec2(13.0, 7.0);
/// From the middle of a capsule.
const CAPSULE_TIMER: Rect = Rect { x: -6.0, y: 10.0, w: 13.0, h: 1.0 };
const CAPSULE_LABEL: Vec2 = vec2(0.0, -19.0);
const CAPSULE_LABEL_MARGIN: f32 = 24.0;
const SHIP_SHOT_OPACITY: f32 = 0.8;
/// A beam widens and narrows over this many ticks.
const BEAM_FADE_TICKS: f32 = 4.0;

/// One frame of the field.
pub struct Field<'a> {
    pub state: &'a Shooter,
    pub seconds: f32,
    /// The ship's roll, from -1 to 1.
    pub bank: f32,
    /// The opacity of the muzzle glow.
    pub glow: f32,
    pub reduced_motion: bool,
    pub shows_hitbox: bool,
}

impl Field<'_> {
    /// The line above which pods pay double, and the multiplier beside the ship.
    pub fn draw_markings(&self, canvas: &mut Canvas) {
        let ship = &self.state.ship;
        if self.state.segment == Segment::Wave && tips::has_shown_line_tip(self.state) {
            let color = LIME.alpha(if ship.is_above_bonus_line() { 0.9 } else { 0.4 });
            draw_dashed_line(canvas, BONUS_LINE_Y as f32, color);
            canvas.draw_text("Pods ×2", LINE_LABEL, style(LIME).outlined());
        }
        if ship.is_present() && self.state.multiplier() > 1 {
            let (multiplier_text, color) = hud::format_multiplier(self.state);
            canvas.draw_text(
                &multiplier_text,
                to_pixels(ship.position).round() + MULTIPLIER_LABEL,
                style(color),
            );
        }
    }

    /// Draws everything that explosions may cover.
    pub fn draw_entities(&self, canvas: &mut Canvas) {
        self.draw_ship_fire(canvas);
        if let Some(guardian) = &self.state.guardian {
            self.draw_guardian(canvas, guardian);
        }
        for enemy in self.state.enemies.iter().filter(|enemy| enemy.age >= 0) {
            self.draw_enemy(canvas, enemy);
        }
        // Capsules come last, so that no pod hides what they offer.
        let is_capsule = |pod: &&Pod| pod.kind == PodKind::Power;
        let pods = self.state.pods.iter();
        for pod in pods.clone().filter(|pod| !is_capsule(pod)).chain(pods.filter(is_capsule)) {
            draw_pod(canvas, pod);
        }
        if self.state.ship.is_present() {
            self.draw_ship(canvas);
        }
    }

    /// Hazards are drawn over everything but the hitbox.
    pub fn draw_hazards(&self, canvas: &mut Canvas) {
        for beam in &self.state.beams {
            draw_beam(canvas, beam);
        }
        let frame = (self.seconds * 5.0) as usize;
        for bullet in self.state.shots.iter().filter(|shot| shot.owner == Owner::Enemy) {
            canvas.draw_sprite_centered(
                sprites::for_shot(bullet.kind).frame(frame),
                to_pixels(bullet.position),
            );
        }
        if self.shows_hitbox && self.state.ship.is_present() {
            canvas.draw_sprite_centered(sprites::HITBOX, to_pixels(self.state.ship.position));
        }
    }

    fn draw_ship_fire(&self, canvas: &mut Canvas) {
        for shot in self.state.shots.iter().filter(|shot| shot.owner == Owner::Ship) {
            // Only a steep shot is turned, because a slight turn would just roughen its edges.
            let is_steep = shot.velocity.x.abs() * 8 > shot.velocity.y.abs();
            let angle = if is_steep { rotation_towards(-to_pixels(shot.velocity)) } else { 0.0 };
            canvas.draw_sprite_centered(
                sprites::for_shot(shot.kind).rotate(angle).alpha(SHIP_SHOT_OPACITY),
                to_pixels(shot.position),
            );
        }
        if self.state.ship.beaming && self.state.ship.is_present() {
            self.draw_rays(canvas);
        }
    }
}

pub fn draw_dashed_line(canvas: &mut Canvas, y: f32, color: Color) {
    for x in (0..canvas.size.x as usize).step_by(DASH_PITCH) {
        canvas.fill_rect(Rect::new(x as f32, y, DASH.x, DASH.y), color);
    }
}

/// Returns the angle that rotates a downward-facing sprite to `direction`.
fn rotation_towards(direction: Vec2) -> f32 {
    (-direction.x).atan2(direction.y)
}

/// Returns the origin of `line` and the point at which it leaves the field. The canvas cannot clip a slanted line.
fn clip_to_field(line: Line) -> (Vec2, Vec2) {
    let from = to_pixels(line.origin);
    let heading = to_pixels(line.heading);
    let edges_ahead = Vec2::select(heading.cmpgt(Vec2::ZERO), MIN_CANVAS_SIZE, Vec2::ZERO);
    let lengths = (edges_ahead - from).abs() / heading.abs().max(Vec2::splat(0.001));
    (from, from + heading * lengths.min_element())
}

fn draw_pod(canvas: &mut Canvas, pod: &Pod) {
    let position = to_pixels(pod.position).round();
    let slow_frame = pod.cycle_ticks as usize / 15;
    match pod.kind {
        PodKind::Points => {
            // The glint plays in the last three of ten steps.
            let frame = (pod.cycle_ticks as usize / 5 % 10).saturating_sub(6);
            canvas.draw_sprite_centered(sprites::POD.frame(frame), position);
        }
        PodKind::Cancelled => canvas.draw_sprite_centered(sprites::SMALL_POD.frame(slow_frame), position),
        PodKind::Big => canvas.draw_sprite_centered(sprites::BIG_POD.frame(slow_frame), position),
        PodKind::Power => {
            canvas.draw_sprite_centered(sprites::CAPSULE.frame(slow_frame), position);
            canvas.draw_sprite_centered(sprites::for_reward(pod.reward()), position);
            let time_left = 1.0 - (pod.cycle_ticks % TICKS_PER_REWARD) as f32 / TICKS_PER_REWARD as f32;
            canvas.fill_rect(
                CAPSULE_TIMER.offset(position).cut_left((CAPSULE_TIMER.w * time_left).ceil()),
                GOLD,
            );
            let x = position.x.clamp(CAPSULE_LABEL_MARGIN, MIN_CANVAS_SIZE.x - CAPSULE_LABEL_MARGIN);
            canvas.draw_text(
                messages::reward_name(pod.reward()),
                vec2(x, position.y) + CAPSULE_LABEL,
                style(GOLD).centered(),
            );
        }
    }
}

fn draw_beam(canvas: &mut Canvas, beam: &Beam) {
    let (from, to) = clip_to_field(beam.line());
    let radius = BEAM_RADIUS as f32;
    if beam.is_active() {
        let ticks_to_nearest_end =
            (beam.age - BEAM_WARNING_TICKS + 2).min(BEAM_LIFETIME_TICKS - beam.age + 1);
        let width_factor = (ticks_to_nearest_end as f32 / BEAM_FADE_TICKS).min(1.0);
        for (radius, color) in [(radius + 1.0, RED), (radius, PINK), (radius - 2.0, WHITE)] {
            canvas.draw_line(from, to, radius * 2.0 * width_factor, color);
            canvas.fill_circle(from, (radius + 3.0) * width_factor, color);
        }
    } else {
        let charge = beam.age as f32 / BEAM_WARNING_TICKS as f32;
        canvas.draw_line(from, to, radius * 2.0, RED.alpha(0.1 + 0.25 * charge));
        canvas.draw_line(from, to, 1.0, BLUSH.alpha(0.55 + 0.45 * charge));
        canvas.stroke_circle(from, radius * (4.0 - 3.0 * charge), 1.0, PINK);
        canvas.fill_circle(from, 1.0 + (radius - 1.0) * charge, WHITE);
    }
}
