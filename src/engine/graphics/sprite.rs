//! A picture from the atlas, and how to draw it this time.

use crate::engine::atlas::{Art, FONT, Region};
use crate::engine::color::{Color, UNTINTED};
use macroquad::math::{Vec2, vec2};

/// The frame of the font that is plain white.
const SOLID: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub(in crate::engine) art: &'static Art,
    /// It keeps its frame, whichever is asked for.
    is_still: bool,
    pub region: Region,
    /// Negative where it is flipped.
    pub(in crate::engine) scale: Vec2,
    pub(in crate::engine) angle: f32,
    pub(in crate::engine) tint: Color,
    pub(in crate::engine) silhouette: bool,
}

impl Sprite {
    /// It shows the first frame.
    pub(in crate::engine) const fn new(art: &'static Art) -> Self {
        Self { art, is_still: false, ..Self::of(art.frames[0]) }
    }

    /// A piece of the font.
    pub(in crate::engine) const fn of(region: Region) -> Self {
        Self {
            art: &FONT,
            is_still: true,
            region,
            scale: Vec2::ONE,
            angle: 0.0,
            tint: UNTINTED,
            silhouette: false,
        }
    }

    /// A square of plain color, for sparks and chips.
    pub fn solid(color: Color, side: f32) -> Self {
        let Region { x, y, .. } = FONT.frames[SOLID];
        Self::of(Region { x: x + 1, y: y + 1, width: 1, height: 1 }).tint(color).scale(side)
    }

    pub fn size(self) -> Vec2 {
        vec2(
            f32::from(self.region.width) * self.scale.x.abs(),
            f32::from(self.region.height) * self.scale.y.abs(),
        )
    }

    pub fn frame_count(self) -> usize {
        if self.is_still { 1 } else { self.art.frames.len() }
    }

    /// Selects `frame`, modulo the frame count.
    pub fn frame(mut self, frame: usize) -> Self {
        if !self.is_still {
            self.region = self.art.frames[frame % self.frame_count()];
        }
        self
    }

    /// Locks the current frame, so that a particle does not animate.
    pub fn still(self) -> Self {
        Self { is_still: true, ..self }
    }

    pub fn animated(self, seconds: f32, frames_per_second: f32) -> Self {
        self.frame((seconds * frames_per_second) as usize)
    }

    /// A part of the current frame, such as what shows of a rising gate.
    pub fn crop(mut self, x: u16, y: u16, width: u16, height: u16) -> Self {
        self.region = Region { x: self.region.x + x, y: self.region.y + y, width, height };
        self
    }

    pub fn flip_x(self, flipped: bool) -> Self {
        self.stretch(if flipped { -1.0 } else { 1.0 }, 1.0)
    }

    pub fn flip_y(self, flipped: bool) -> Self {
        self.stretch(1.0, if flipped { -1.0 } else { 1.0 })
    }

    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor)
    }

    pub fn stretch(mut self, x_factor: f32, y_factor: f32) -> Self {
        self.scale.x *= x_factor;
        self.scale.y *= y_factor;
        self
    }

    /// Clockwise about its center.
    pub fn rotate(mut self, radians: f32) -> Self {
        self.angle += radians;
        self
    }

    /// Multiplies its colors.
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }

    pub fn alpha(mut self, opacity: f32) -> Self {
        self.tint = self.tint.alpha(opacity);
        self
    }

    /// Its shape in one color, for hit flashes and shadows.
    pub fn silhouette(mut self, color: Color) -> Self {
        self.silhouette = true;
        self.tint(color)
    }
}
