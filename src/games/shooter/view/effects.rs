//! Particles, ripples, floating text and hit stop.

use crate::engine::camera::{Shake, ease_out};
use crate::engine::color::*;
use crate::engine::particles::{CosmeticRng, Particle, ParticleSystem};
use crate::engine::sprites::shooter::{BLAST, DEBRIS, SMOKE};
use crate::engine::text::{headline_scale, text_width};
use crate::engine::*;

const TEXT_SECONDS: f32 = 1.3;
/// Floating text starts this far above its origin, and rises by `TEXT_RISE`.
const TEXT_OFFSET: f32 = 22.0;
const TEXT_RISE: f32 = 12.0;
const TEXT_MARGIN: Vec2 = vec2(3.0, 38.0);
/// Clear of the guardian and of the ship.
const ANNOUNCEMENT_POSITION: Vec2 = vec2(MIN_CANVAS_SIZE.x / 2.0, 124.0);
const ANNOUNCEMENT_SECONDS: f32 = 2.0;
const RIPPLE_SECONDS: f32 = 0.7;
/// To stay under three flashes per second, a flash suppresses others within this distance for `FLASH_SECONDS`.
const MIN_FLASH_DISTANCE: f32 = 32.0;
const FLASH_SECONDS: f32 = 0.34;
/// Longer than the interval between shots, so that the glow does not flicker.
const GLOW_SECONDS: f32 = 0.45;
const GLOW_FADE_SECONDS: f32 = 0.3;
const WRECK_SECONDS: f32 = 1.5;
const WRECK_GRAVITY: f32 = 110.0;
const SHARDS_PER_AXIS: u16 = 3;
const SHARD_SPEED: f32 = 170.0;

struct FloatingText {
    text: String,
    position: Vec2,
    color: Color,
    scale: f32,
    age: f32,
    life: f32,
}

/// A ring that spreads to `max_radius`.
struct Ripple {
    position: Vec2,
    max_radius: f32,
    color: Color,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    pub shake: Shake,
    /// Disables flashes and hit stop.
    pub reduced_motion: bool,
    sparks: ParticleSystem,
    wreckage: ParticleSystem,
    texts: Vec<FloatingText>,
    ripples: Vec<Ripple>,
    /// The position and the age in seconds of each recent flash.
    flashes: Vec<(Vec2, f32)>,
    /// Seconds left of the guns' glow.
    glow: f32,
    hit_stop_ticks: u32,
}

impl Effects {
    pub fn update(&mut self, seconds: f32) {
        self.glow -= seconds;
        self.shake.update(seconds);
        self.sparks.update(seconds);
        self.wreckage.update(seconds);
        let is_alive = |age: &mut f32, life: f32| {
            *age += seconds;
            *age < life
        };
        self.flashes.retain_mut(|(_, age)| is_alive(age, FLASH_SECONDS));
        self.texts.retain_mut(|floating| is_alive(&mut floating.age, floating.life));
        self.ripples.retain_mut(|ripple| is_alive(&mut ripple.age, RIPPLE_SECONDS));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for wreck in &self.wreckage.list {
            // Wreckage darkens, so that it is not mistaken for an enemy.
            let progress = wreck.age / wreck.lifetime_seconds;
            let darkened = wreck
                .sprite
                .tint(UNTINTED.mix(SLATE, progress * progress * 2.0))
                .alpha((3.0 - 3.0 * progress).min(1.0));
            canvas.draw_sprite_centered(darkened.rotate(wreck.spin * wreck.age), wreck.position);
        }
        self.sparks.draw(canvas);
        for ripple in &self.ripples {
            let remaining = 1.0 - ripple.age / RIPPLE_SECONDS;
            let radius = ripple.max_radius * (1.0 - remaining * remaining);
            let edge = 1.0 + ripple.max_radius / 90.0 * remaining;
            if !self.reduced_motion {
                canvas.stroke_circle(
                    ripple.position,
                    radius,
                    edge * 2.5,
                    ripple.color.alpha(remaining * 0.35),
                );
            }
            canvas.stroke_circle(ripple.position, radius, edge, ripple.color.alpha(remaining));
        }
    }

    pub fn draw_texts(&self, canvas: &mut Canvas) {
        for floating in &self.texts {
            let position = floating.position - Vec2::Y * TEXT_RISE * ease_out(floating.age / floating.life);
            canvas.with_opacity((floating.life - floating.age) * 4.0, |canvas| {
                canvas.draw_text(
                    &floating.text,
                    position,
                    style(floating.color).centered().outlined().scale(floating.scale),
                );
            });
        }
    }

    /// Suspends the rules for `ticks`.
    pub fn start_hit_stop(&mut self, ticks: u32) {
        if !self.reduced_motion {
            self.hit_stop_ticks = self.hit_stop_ticks.max(ticks);
        }
    }

    /// Returns true if the rules skip this tick.
    pub fn consume_hit_stop_tick(&mut self) -> bool {
        let is_stopped = self.hit_stop_ticks > 0;
        self.hit_stop_ticks = self.hit_stop_ticks.saturating_sub(1);
        is_stopped
    }

    pub fn start_muzzle_glow(&mut self) {
        self.glow = GLOW_SECONDS;
    }

    /// The opacity of the muzzle glow.
    pub fn glow(&self) -> f32 {
        (self.glow / GLOW_FADE_SECONDS).clamp(0.0, 1.0)
    }

    pub fn rng(&mut self) -> &mut CosmeticRng {
        &mut self.sparks.rng
    }

    pub fn show_text(&mut self, text: &str, origin: Vec2, color: Color) {
        let margin = TEXT_MARGIN + Vec2::X * text_width(text) / 2.0;
        let position = (origin - Vec2::Y * TEXT_OFFSET).clamp(margin, MIN_CANVAS_SIZE - margin);
        self.texts.push(FloatingText {
            text: text.into(),
            position,
            color,
            scale: 1.0,
            age: 0.0,
            life: TEXT_SECONDS,
        });
    }

    /// Replaces the previous announcement.
    pub fn show_announcement(&mut self, text: &str) {
        let scale = headline_scale(text, MIN_CANVAS_SIZE.x);
        let position = ANNOUNCEMENT_POSITION;
        self.texts.retain(|floating| floating.position != position);
        self.texts.push(FloatingText {
            text: text.into(),
            position,
            color: YELLOW,
            scale,
            age: 0.0,
            life: ANNOUNCEMENT_SECONDS,
        });
        self.spawn_ripple(position, MIN_CANVAS_SIZE.x / 2.0, GOLD);
        self.spawn_sparks(position, GOLD, 40, 260.0);
    }

    pub fn spawn_ripple(&mut self, position: Vec2, max_radius: f32, color: Color) {
        self.ripples.push(Ripple { position, max_radius, color, age: 0.0 });
    }

    /// Plays a sprite's frames once.
    pub fn spawn_animation(&mut self, sprite: Sprite, position: Vec2, velocity: Vec2, seconds: f32) {
        self.sparks.add(Particle::new(sprite, position, velocity).with_lifetime(seconds));
    }

    pub fn spawn_sparks(&mut self, position: Vec2, color: Color, count: usize, speed: f32) {
        let side = if count >= 20 { 2.0 } else { 1.0 };
        let solid = Particle::new(Sprite::solid(color, side), position, Vec2::ZERO);
        self.sparks.burst(Particle { drag: 3.0, ..solid.with_lifetime(0.2 + speed / 600.0) }, count, speed);
    }

    pub fn spawn_explosion(&mut self, position: Vec2, fireball_count: usize) {
        let fire = if self.try_start_flash(position) { BLAST } else { SMOKE };
        let spread = (fireball_count as f32).sqrt();
        let debris = Particle::new(DEBRIS, position, Vec2::ZERO).with_lifetime(0.8);
        self.sparks.burst(Particle { drag: 2.0, ..debris }, 3 + fireball_count * 2, 70.0 * spread);
        for ball in 1..fireball_count {
            let size = if ball % 5 == 0 { 2.0 } else { 1.0 };
            let sprite = fire.scale(size).flip_x(ball % 2 == 1).flip_y(ball % 4 > 1);
            let ball = Particle::new(sprite, position, Vec2::ZERO).with_lifetime(0.3 * spread);
            self.sparks.burst(Particle { drag: 4.0, ..ball }, 1, 60.0 * spread);
        }
        let center_sprite = if fireball_count > 3 { fire.scale(2.0) } else { fire };
        self.spawn_animation(center_sprite, position, Vec2::ZERO, 0.36);
        self.spawn_sparks(position, GOLD, 5 + fireball_count, 110.0 * spread);
    }

    pub fn spawn_wreckage(&mut self, piece: Sprite, position: Vec2, velocity: Vec2) {
        let spin = if self.reduced_motion { 0.0 } else { velocity.x / 25.0 };
        let wreck = Particle::new(piece, position, velocity).with_lifetime(WRECK_SECONDS);
        self.wreckage.add(Particle { spin, gravity: WRECK_GRAVITY, ..wreck });
    }

    /// Splits `whole` into shards that move outwards.
    pub fn spawn_shards(&mut self, whole: Sprite, position: Vec2) {
        let width = whole.size().x as u16 / SHARDS_PER_AXIS;
        let height = whole.size().y as u16 / SHARDS_PER_AXIS;
        for row in 0..SHARDS_PER_AXIS {
            for column in 0..SHARDS_PER_AXIS {
                let outwards = vec2(column.into(), row.into()) - f32::from(SHARDS_PER_AXIS / 2);
                let shard = whole.crop(column * width, row * height, width, height);
                let velocity = outwards * SHARD_SPEED * self.rng().float_in_range(0.5, 1.0);
                self.spawn_wreckage(shard, position + outwards * shard.size(), velocity);
            }
        }
    }

    fn try_start_flash(&mut self, position: Vec2) -> bool {
        let is_allowed = !self.reduced_motion
            && self.flashes.iter().all(|(other, _)| other.distance(position) > MIN_FLASH_DISTANCE);
        if is_allowed {
            self.flashes.push((position, 0.0));
        }
        is_allowed
    }
}
