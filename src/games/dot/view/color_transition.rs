//! The background. A new color spreads out from the dot, and melts things as it reaches them.

use super::drawing::{get_motif, get_palette};
use crate::engine::*;
use crate::games::dot::rules::Color as Hue;
use crate::grid::{point, rectangle};

/// The duration of a transition. The next one waits for it, however fast the keys are pressed.
/// A flash is two changes, so there are never as many as two flashes a second.
pub const SPREAD_SECONDS: f32 = 0.28;
/// The radius of the new color at the end of a transition.
const MAX_RADIUS: f32 = 620.0;
/// It starts at this fraction of its mean speed, so that it is slow while it is still inside the room.
const INITIAL_SPEED_FRACTION: f32 = 0.4;
/// The width in pixels of the ring in which objects melt.
const EDGE_WIDTH: f32 = 40.0;
/// A position counts as having the new color once `get_blend_fraction` exceeds this.
const HUE_THRESHOLD: f32 = 0.3;
const PATTERN_SPACING: f32 = 40.0;
/// In pixels per second.
const PATTERN_DRIFT: f32 = 4.0;
const PATTERN_FADE_PIXELS: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct ColorTransition {
    pub old: Hue,
    pub new: Hue,
    /// In canvas pixels, like every position in this module.
    pub source: Vec2,
    /// From 0 to 1.
    pub progress: f32,
    /// With reduced motion, the colors fade into each other in place.
    pub reduced_motion: bool,
}

impl ColorTransition {
    pub fn new(hue: Hue) -> Self {
        Self { old: hue, new: hue, source: Vec2::ZERO, progress: 1.0, reduced_motion: false }
    }

    pub fn advance(&mut self, target: Hue, source: Vec2, seconds: f32) {
        if self.progress == 1.0 && target != self.new {
            *self = Self { old: self.new, new: target, source, progress: 0.0, ..*self };
        }
        self.progress = (self.progress + seconds / SPREAD_SECONDS).min(1.0);
    }

    pub fn get_hue_at(&self, position: Vec2) -> Hue {
        if self.get_blend_fraction(position) > HUE_THRESHOLD { self.new } else { self.old }
    }

    /// 0 for a thing of this color that has melted, and 1 for one that is there.
    pub fn get_solidity(&self, hue: Hue, position: Vec2) -> f32 {
        match (hue == self.old, hue == self.new) {
            (true, true) => 0.0,
            (true, false) => self.get_blend_fraction(position),
            (false, true) => 1.0 - self.get_blend_fraction(position),
            (false, false) => 1.0,
        }
    }

    /// Fills the canvas. The color's pattern drifts over it, and fades out around `clear_area`.
    pub fn draw(&self, canvas: &mut Canvas, clear_area: Rect, seconds: f32) {
        let old = get_palette(self.old).flat;
        let new = get_palette(self.new).flat;
        if self.is_uniform() {
            canvas.fill_all(old.mix(new, self.progress));
        } else {
            canvas.fill_all(old);
            canvas.fill_circle(self.source, self.radius(), new);
        }
        let drift = if self.reduced_motion { 0.0 } else { seconds * PATTERN_DRIFT % PATTERN_SPACING };
        let motifs = Hue::ALL.map(|hue| get_motif(hue).alpha(if hue == Hue::White { 0.45 } else { 0.22 }));
        let last = (canvas.size / PATTERN_SPACING).ceil();
        for cell in rectangle(point(-1, 0), point(last.x as i32, last.y as i32)) {
            let stagger = if cell.y % 2 == 0 { 0.0 } else { 0.5 };
            let position =
                vec2(cell.x as f32 + stagger, cell.y as f32 + 0.5) * PATTERN_SPACING + Vec2::X * drift;
            let clearance = ((position - clear_area.center()).abs() - clear_area.size() / 2.0).max_element();
            let opacity = (clearance / PATTERN_FADE_PIXELS).clamp(0.0, 1.0);
            canvas.draw_sprite_centered(motifs[self.get_hue_at(position) as usize].alpha(opacity), position);
        }
    }

    fn is_uniform(&self) -> bool {
        self.reduced_motion || self.progress == 1.0
    }

    fn radius(&self) -> f32 {
        MAX_RADIUS * self.progress * (INITIAL_SPEED_FRACTION + (1.0 - INITIAL_SPEED_FRACTION) * self.progress)
    }

    /// How far the new color has taken over at `position`, from 0 to 1.
    fn get_blend_fraction(&self, position: Vec2) -> f32 {
        if self.is_uniform() {
            return self.progress;
        }
        ((self.radius() - position.distance(self.source)) / EDGE_WIDTH).clamp(0.0, 1.0)
    }
}
