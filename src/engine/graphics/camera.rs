//! Following and shaking.

use macroquad::math::{Rect, Vec2, vec2};

/// Moves `value` towards `target` by exponential decay at `rate`, independently of the frame rate.
pub fn approach(value: Vec2, target: Vec2, rate: f32, seconds: f32) -> Vec2 {
    let next = target + (value - target) * (-rate * seconds).exp();
    if next.distance_squared(target) < 1e-4 { target } else { next }
}

/// Quick at first and slow at the end, from 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    let remaining = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - remaining * remaining * remaining
}

/// The canvas position of the world's corner, when `view` looks at `focus`. A world that fits is
/// centered, and a larger one never shows what lies past its edge.
pub fn world_offset(focus: Vec2, world: Vec2, view: Rect) -> Vec2 {
    let axis_offset = |focus: f32, world: f32, view: f32| {
        if world <= view { (view - world) / 2.0 } else { (view / 2.0 - focus).clamp(view - world, 0.0) }
    };
    (view.point() + vec2(axis_offset(focus.x, world.x, view.w), axis_offset(focus.y, world.y, view.h)))
        .round()
}

#[derive(Default)]
pub struct Shake {
    pixels: f32,
}

impl Shake {
    const DECAY_PIXELS_PER_SECOND: f32 = 18.0;

    pub fn start(&mut self, pixels: f32) {
        self.pixels = self.pixels.max(pixels);
    }

    pub fn update(&mut self, seconds: f32) {
        self.pixels = (self.pixels - Self::DECAY_PIXELS_PER_SECOND * seconds).max(0.0);
    }

    pub fn offset(&self, cx: &crate::engine::Context) -> Vec2 {
        if cx.reduced_motion() { Vec2::ZERO } else { Vec2::from_angle(self.pixels * 9.0) * self.pixels }
    }
}
