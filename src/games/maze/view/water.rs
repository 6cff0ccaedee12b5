//! The open sea behind everything, and the light and bubbles in front. All are pure functions of time.

use super::theme::Theme;
use super::tile_map_renderer::TILE;
use crate::engine::color::INK;
use crate::engine::particles::noise;
use crate::engine::*;

const SCHOOL_COUNT: i32 = 4;
const FISH_PER_SCHOOL: i32 = 7;
const SCHOOL_SIZE: Vec2 = vec2(90.0, 34.0);
const PIXELS_PER_STALK: f32 = 19.0;
/// The ground and the sunbeams are drawn in strips this wide.
const STRIP_WIDTH: f32 = 4.0;
const PIXELS_PER_BEAM: f32 = 110.0;
const MAX_STRIPS_PER_BEAM: f32 = 70.0;
const PIXELS_PER_BUBBLE: f32 = 36.0;
/// Scrolling sprites wrap around this many pixels outside the canvas.
const WRAP_MARGIN: f32 = 60.0;

/// Returns a value in `low..high` that depends only on `entity_index` and `channel`.
fn sample_noise(entity_index: i32, channel: i32, low: f32, high: f32) -> f32 {
    low + (high - low) * (noise(entity_index, channel) % 1000) as f32 / 1000.0
}

/// Wraps `distance` into `span`, extended by `WRAP_MARGIN` at each end.
fn wrap_position(distance: f32, span: f32) -> f32 {
    distance.rem_euclid(span + 2.0 * WRAP_MARGIN) - WRAP_MARGIN
}

pub fn draw_backdrop(canvas: &mut Canvas, theme: &Theme, seconds: f32) {
    let [surface, middle, bottom] = theme.water;
    canvas
        .fill_gradient(canvas.area(), &[surface.mix(middle, 0.35), middle, middle.mix(bottom, 0.6), bottom]);
    for school in 0..SCHOOL_COUNT {
        draw_school(canvas, school, bottom, seconds);
    }
    draw_kelp_bed(canvas, 1, bottom.mix(theme.haze, 0.16), seconds);
    draw_kelp_bed(canvas, 2, bottom.mix(INK, 0.4), seconds);
}

/// Distant fish, which swim each way by turns.
fn draw_school(canvas: &mut Canvas, school: i32, shade: Color, seconds: f32) {
    let swims_left = school % 2 == 1;
    let fish = sprites::maze::FISH.silhouette(shade).alpha(0.4).flip_x(swims_left);
    let swum = sample_noise(school, 1, 7.0, 15.0) * if swims_left { -seconds } else { seconds };
    let x = wrap_position(sample_noise(school, 2, 0.0, canvas.size.x) + swum, canvas.size.x);
    let depth = (school as f32 + sample_noise(school, 3, 0.0, 0.5)) / SCHOOL_COUNT as f32;
    let y = canvas.size.y * (0.12 + 0.6 * depth);
    for member in school * FISH_PER_SCHOOL..(school + 1) * FISH_PER_SCHOOL {
        let own_seconds = seconds + member as f32;
        let origin =
            vec2(sample_noise(member, 4, -0.5, 0.5), sample_noise(member, 5, 0.0, 1.0)) * SCHOOL_SIZE;
        let bob = own_seconds.sin() * 2.0;
        canvas.draw_sprite_centered(fish.animated(own_seconds, 4.0), vec2(x, y + bob) + origin);
    }
}

/// Rolling ground with kelp on it. Layer 1 is the furthest and the highest.
fn draw_kelp_bed(canvas: &mut Canvas, layer: i32, shade: Color, seconds: f32) {
    let size = canvas.size;
    let rise = size.y * 0.11 / layer as f32;
    let ground = |x: f32| {
        let angle = x / 47.0 + layer as f32 * 2.0;
        (size.y - rise * (1.0 + 0.35 * angle.sin() + 0.15 * (angle * 2.7).sin())).round()
    };
    for stalk in 0..(size.x / PIXELS_PER_STALK) as i32 + 1 {
        let x = (stalk as f32 + sample_noise(stalk, layer + 5, 0.0, 1.0)) * PIXELS_PER_STALK;
        // It is tallest at the sides, to frame what is in the middle.
        let off_center = 2.0 * x / size.x - 1.0;
        let max_height = size.y / TILE * (0.1 + 0.5 * off_center.powi(2));
        let sway = (seconds * 2.5 + sample_noise(stalk, 10, 0.0, 4.0)) as usize;
        let kelp = sprites::maze::KELP.tint(shade).frame(sway);
        let root = ground(x) - 5.0;
        for piece in 0..sample_noise(stalk, layer + 7, 0.0, max_height).round() as usize {
            canvas.draw_sprite_centered(kelp, vec2(x, root - piece as f32 * TILE));
        }
    }
    for strip in 0..(size.x / STRIP_WIDTH) as i32 + 1 {
        let x = strip as f32 * STRIP_WIDTH;
        canvas.fill_rect(Rect::new(x, ground(x), STRIP_WIDTH, size.y - ground(x)), shade);
    }
}

/// Sunbeams and rising bubbles, faint enough to lie over the game.
pub fn draw_shimmer(canvas: &mut Canvas, theme: &Theme, seconds: f32) {
    for beam in 0..(canvas.size.x / PIXELS_PER_BEAM) as i32 + 1 {
        draw_beam(canvas, beam, theme.light, seconds);
    }
    for bubble in 0..(canvas.size.x / PIXELS_PER_BUBBLE) as i32 {
        draw_bubble(canvas, bubble, seconds);
    }
}

/// A beam slants, widens and fades as it goes down.
fn draw_beam(canvas: &mut Canvas, beam: i32, light: Color, seconds: f32) {
    let strips = (canvas.size.y * 0.8 / STRIP_WIDTH).min(MAX_STRIPS_PER_BEAM) as i32;
    let phase = seconds * 0.35 + sample_noise(beam, 11, 0.0, 20.0);
    let x = (beam as f32 + sample_noise(beam, 12, -0.4, 0.2)) * PIXELS_PER_BEAM + phase.sin() * 9.0;
    let width = sample_noise(beam, 13, 12.0, 38.0);
    let strength = 0.11 + 0.05 * (phase * 1.7).sin();
    for strip in 0..strips {
        let y = strip as f32 * STRIP_WIDTH;
        let depth = strip as f32 / strips as f32;
        let area = Rect::new(x.round() + y / 2.0, y, width * (1.0 + depth / 2.0), STRIP_WIDTH);
        canvas.fill_rect(area, light.alpha(strength * (1.0 - depth)));
    }
}

/// A larger bubble rises faster.
fn draw_bubble(canvas: &mut Canvas, bubble: i32, seconds: f32) {
    let sprite = sprites::maze::BUBBLE.alpha(0.45);
    let size_index = noise(bubble, 14) as usize % sprite.frame_count();
    let risen = sample_noise(bubble, 15, 0.0, 900.0) + seconds * (9.0 + 6.0 * size_index as f32);
    let wobble = (risen / 11.0).sin() * 2.0;
    let x = (bubble as f32 + sample_noise(bubble, 16, 0.0, 1.0)) * PIXELS_PER_BUBBLE + wobble;
    canvas.draw_sprite_centered(
        sprite.frame(size_index),
        vec2(x, canvas.size.y - wrap_position(risen, canvas.size.y)),
    );
}
