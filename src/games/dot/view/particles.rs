//! The particles for each event. `burst` takes a count and a speed.

use super::drawing::get_motif;
use crate::engine::color::{INK, WHITE, YELLOW};
use crate::engine::particles::{Particle, ParticleSystem};
use crate::engine::*;
use crate::games::dot::rules::Color as Hue;
use sprites::dot::{CROSS, DROP, SPARK};

const DRAG: f32 = 4.0;
const CONFETTI_GRAVITY: f32 = 120.0;
/// From the center of a tile.
const BLOCK_BOTTOM_OFFSET: Vec2 = vec2(0.0, 8.0);
const TILE_CORNER_OFFSET: Vec2 = vec2(7.0, -7.0);

fn particle(sprite: Sprite, center: Vec2, seconds: f32) -> Particle {
    Particle { drag: DRAG, ..Particle::new(sprite, center, Vec2::ZERO).with_lifetime(seconds) }
}

pub fn emit_footprint(particles: &mut ParticleSystem, center: Vec2, ink: Color) {
    particles.add(particle(DROP.silhouette(ink.alpha(0.35)), center, 0.35));
}

pub fn emit_scuff(particles: &mut ParticleSystem, block: Vec2, ink: Color) {
    particles.burst(particle(SPARK.silhouette(ink), block + BLOCK_BOTTOM_OFFSET, 0.3), 4, 60.0);
}

pub fn emit_flash(particles: &mut ParticleSystem, center: Vec2, ink: Color) {
    particles.burst(particle(SPARK.silhouette(ink), center, 0.45), 8, 170.0);
}

pub fn emit_cross(particles: &mut ParticleSystem, center: Vec2) {
    particles.add(particle(CROSS, center + TILE_CORNER_OFFSET, 0.8));
}

pub fn emit_pop(particles: &mut ParticleSystem, center: Vec2) {
    for color in [INK, WHITE] {
        particles.burst(particle(DROP.silhouette(color), center, 0.6), 9, 200.0);
    }
}

pub fn emit_confetti(particles: &mut ParticleSystem, center: Vec2) {
    for hue in Hue::ALL {
        particles.burst(
            Particle { gravity: CONFETTI_GRAVITY, ..particle(get_motif(hue), center, 1.2) },
            6,
            320.0,
        );
    }
    particles.burst(particle(SPARK.silhouette(YELLOW), center, 0.8), 16, 200.0);
}
