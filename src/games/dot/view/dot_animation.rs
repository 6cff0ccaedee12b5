//! One dot's animation: it glides to its cell, and shrinks into the door.

use super::drawing::{Eyes, TILE, draw_dot};
use super::layout::Placement;
use crate::engine::camera::{approach, ease_out};
use crate::engine::*;
use crate::grid::Point;

pub const GLIDE_RATE: f32 = 24.0;
pub const APPEAR_SECONDS: f32 = 0.3;
const EXIT_SECONDS: f32 = 0.5;
/// Its relative elongation when it is a whole tile from its cell.
const STRETCH: f32 = 0.3;

pub struct DotAnimation {
    pub tile: Point,
    /// In the board's pixels.
    pub center: Vec2,
    pub has_exited: bool,
    /// From 0 to 1, as it appears and as it exits.
    growth: f32,
}

impl DotAnimation {
    pub fn new(tile: Point, placement: &Placement) -> Self {
        Self { tile, center: placement.get_center(tile), has_exited: false, growth: 0.0 }
    }

    pub fn animate(&mut self, seconds: f32, placement: &Placement) {
        self.center = approach(self.center, placement.get_center(self.tile), GLIDE_RATE, seconds);
        let growth = if self.has_exited { -seconds / EXIT_SECONDS } else { seconds / APPEAR_SECONDS };
        self.growth = (self.growth + growth).clamp(0.0, 1.0);
    }

    pub fn draw(&self, canvas: &mut Canvas, placement: &Placement, facing: Vec2, eyes: Eyes) {
        let remaining = ((placement.get_center(self.tile) - self.center).abs() / TILE).min(Vec2::ONE);
        let elongation = (remaining.x - remaining.y) * STRETCH;
        let stretch = vec2(1.0 + elongation, 1.0 - elongation);
        let eyes = if self.has_exited { Eyes::Happy } else { eyes };
        if self.growth > 0.0 {
            draw_dot(canvas, self.center, stretch * ease_out(self.growth), facing, eyes);
        }
    }
}
