//! Scenery and particles: things that move by themselves and never touch the rules.

use crate::engine::Canvas;
use crate::engine::Sprite;
use crate::random::Random;
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// Further particles are dropped.
const MAX_PARTICLES: usize = 800;

#[derive(Clone, Copy)]
pub struct Particle {
    pub sprite: Sprite,
    /// Where its center is.
    pub position: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    pub gravity: f32,
    /// Its speed falls to about a third in `1 / drag` seconds.
    pub drag: f32,
    /// Radians a second.
    pub spin: f32,
    /// In seconds. If it is finite, the animation plays once over it, and fades at the end.
    pub lifetime_seconds: f32,
    pub age: f32,
    /// Used only if `lifetime_seconds` is infinite.
    pub frames_per_second: f32,
}

impl Particle {
    pub fn new(sprite: Sprite, position: Vec2, velocity: Vec2) -> Self {
        Self {
            sprite,
            position,
            velocity,
            gravity: 0.0,
            drag: 0.0,
            spin: 0.0,
            lifetime_seconds: f32::INFINITY,
            age: 0.0,
            frames_per_second: 0.0,
        }
    }

    pub fn with_lifetime(self, seconds: f32) -> Self {
        Self { lifetime_seconds: seconds, ..self }
    }

    fn current_sprite(&self) -> Sprite {
        let sprite = self.sprite.rotate(self.spin * self.age);
        if self.lifetime_seconds.is_finite() {
            let progress = self.age / self.lifetime_seconds;
            sprite
                .frame((progress * sprite.frame_count() as f32) as usize)
                .alpha(((1.0 - progress) * 4.0).min(1.0))
        } else if self.frames_per_second > 0.0 {
            sprite.animated(self.age, self.frames_per_second)
        } else {
            sprite
        }
    }
}

#[derive(Default)]
pub struct ParticleSystem {
    pub list: Vec<Particle>,
    pub rng: CosmeticRng,
}

impl ParticleSystem {
    pub fn add(&mut self, particle: Particle) {
        if self.list.len() < MAX_PARTICLES {
            self.list.push(particle);
        }
    }

    /// Copies of `template` that fly apart at up to `speed`.
    pub fn burst(&mut self, template: Particle, count: usize, speed: f32) {
        for _ in 0..count {
            let push = Vec2::from_angle(self.rng.float_in_range(0.0, TAU))
                * speed
                * self.rng.float_in_range(0.3, 1.0);
            let lifetime_seconds = template.lifetime_seconds * self.rng.float_in_range(0.6, 1.0);
            self.add(Particle { velocity: template.velocity + push, lifetime_seconds, ..template });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.list.retain_mut(|particle| {
            particle.velocity.y += particle.gravity * seconds;
            particle.velocity *= (1.0 - particle.drag * seconds).max(0.0);
            particle.position += particle.velocity * seconds;
            particle.age += seconds;
            particle.age < particle.lifetime_seconds
        });
    }

    /// Brings whatever has left `area` back in on the other side.
    pub fn wrap(&mut self, area: Rect) {
        for particle in &mut self.list {
            let inside = particle.position - area.point();
            particle.position = area.point() + inside - (inside / area.size()).floor() * area.size();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for particle in &self.list {
            canvas.draw_sprite_centered(particle.current_sprite(), particle.position);
        }
    }
}

/// Cosmetic randomness, kept apart from the rules' so that dust never changes a game.
#[derive(Default)]
pub struct CosmeticRng(pub Random);

impl CosmeticRng {
    pub fn float_in_range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn point_in_rect(&mut self, area: Rect) -> Vec2 {
        vec2(self.float_in_range(area.left(), area.right()), self.float_in_range(area.top(), area.bottom()))
    }
}

/// Hashes `x` and `y`, to vary tiles and scatter details.
pub fn noise(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x2c1b_3c6d) ^ (y as u32).wrapping_mul(0x297a_2d39) ^ 0x5bd1_e995;
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    mixed ^ (mixed >> 13)
}
