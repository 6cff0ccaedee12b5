//! Drawing. A canvas only lists quads, so every scene also runs without a window.

use crate::engine::Node;
use crate::engine::Sprite;
use crate::engine::atlas::Art;
use crate::engine::color::Color;
use macroquad::math::{Rect, Vec2};

/// A piece of the atlas, placed on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Left, top, right and bottom, before it is turned about its center.
    pub edges: [f32; 4],
    /// The same edges in the atlas.
    pub source: [f32; 4],
    /// The sprite that `source` lies in.
    pub art: &'static Art,
    pub angle: f32,
    pub tint: Color,
    pub silhouette: bool,
}

/// Positions are in canvas pixels, and are rounded to whole ones.
#[derive(Default)]
pub struct Canvas {
    pub quads: Vec<Quad>,
    pub nodes: Vec<Node>,
    /// It has hidden the nodes under it.
    pub(super) is_modal: bool,
    pub(super) suppresses_nodes: bool,
    pub size: Vec2,
    /// The window's pixels to a canvas pixel, rounded up.
    pub pixel_scale: f32,
    /// Something was zoomed, so the picture has to be painted at `pixel_scale`.
    pub has_zoom: bool,
    origin: Vec2,
    zoom: f32,
    clip: [f32; 4],
    opacity: f32,
}

impl Canvas {
    pub fn clear(&mut self, size: Vec2) {
        self.quads.clear();
        self.nodes.clear();
        self.is_modal = false;
        self.size = size;
        self.pixel_scale = self.pixel_scale.max(1.0);
        self.has_zoom = false;
        self.origin = Vec2::ZERO;
        self.zoom = 1.0;
        self.clip = [0.0, 0.0, size.x, size.y];
        self.opacity = 1.0;
    }

    /// How many pixels to paint across each canvas pixel.
    pub fn detail(&self) -> f32 {
        if self.has_zoom { self.pixel_scale } else { 1.0 }
    }

    /// Moves everything that `other` drew on top of this picture.
    pub fn append(&mut self, other: &mut Self) {
        if other.is_modal {
            self.nodes.clear();
        }
        self.nodes.append(&mut other.nodes);
        self.quads.append(&mut other.quads);
        self.has_zoom |= other.has_zoom;
    }

    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Draws as if `area` were the whole canvas. Rotated sprites are not cut at its edge.
    pub fn with_viewport(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let Self { size, origin, clip, .. } = *self;
        self.enter_viewport(area);
        draw(self);
        self.size = size;
        self.origin = origin;
        self.clip = clip;
    }

    fn enter_viewport(&mut self, area: Rect) {
        self.origin += area.point().round() * self.zoom;
        self.size = area.size().round();
        let start = self.origin;
        let end = start + self.size * self.zoom;
        let [left, top, right, bottom] = self.clip;
        self.clip = [left.max(start.x), top.max(start.y), right.min(end.x), bottom.min(end.y)];
    }

    /// Draws `factor` times as large, about the origin, on a canvas that is so much smaller. The picture
    /// is snapped to the window's pixels and not the canvas's, so any factor is sharp. `integer_pixel_zoom` gives
    /// one that also keeps the pixels of the art equal in size.
    pub fn with_scale(&mut self, factor: f32, draw: impl FnOnce(&mut Self)) {
        let Self { size, zoom, .. } = *self;
        self.size /= factor;
        self.zoom *= factor;
        self.has_zoom |= factor.fract() != 0.0;
        draw(self);
        self.size = size;
        self.zoom = zoom;
    }

    /// Draws moved by `offset`: a camera, or a shake.
    pub fn with_offset(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self)) {
        let outer = self.origin;
        self.origin += offset.round() * self.zoom;
        draw(self);
        self.origin = outer;
    }

    pub fn with_opacity(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.opacity = outer;
    }

    /// Draws a sprite by its center.
    pub fn draw_sprite_centered(&mut self, sprite: Sprite, center: Vec2) {
        let size = sprite.size();
        self.push(&sprite, center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y);
    }

    /// Draws a sprite by its top left corner.
    pub fn draw_sprite(&mut self, sprite: Sprite, corner: Vec2) {
        let size = sprite.size();
        self.push(&sprite, corner.x, corner.y, size.x, size.y);
    }

    pub fn fill_rect(&mut self, area: Rect, color: Color) {
        self.push(&Sprite::solid(color, 1.0), area.x, area.y, area.w, area.h);
    }

    /// Whether `push_node` would keep a node, so that none is built in vain.
    pub(in crate::engine) fn emits_nodes(&self) -> bool {
        !self.suppresses_nodes && self.opacity > 0.0
    }

    /// Emits `node`, whose bounds are in the present viewport. One that is wholly outside it is dropped.
    pub fn push_node(&mut self, mut node: Node) {
        let Rect { x, y, w, h } = node.bounds;
        node.bounds =
            Rect::new(x * self.zoom, y * self.zoom, w * self.zoom, h * self.zoom).offset(self.origin);
        let [left, top, right, bottom] = self.clip;
        // The margin allows for rounding.
        let clip = Rect::new(left - 1.0, top - 1.0, right - left + 2.0, bottom - top + 2.0);
        node.is_cut_off |=
            !clip.contains(node.bounds.point()) || !clip.contains(node.bounds.point() + node.bounds.size());
        if self.emits_nodes() && clip.overlaps(&node.bounds) {
            self.nodes.push(node);
        }
    }

    /// Every quad passes through here, so it is plain arithmetic that stays quick in a size-optimised build.
    fn push(&mut self, sprite: &Sprite, x: f32, y: f32, width: f32, height: f32) {
        let left = (x + 0.5).floor() * self.zoom + self.origin.x;
        let top = (y + 0.5).floor() * self.zoom + self.origin.y;
        let width = (width + 0.5).floor() * self.zoom;
        let height = (height + 0.5).floor() * self.zoom;
        let mut edges = [left, top, left + width, top + height];
        if self.zoom != 1.0 {
            // The nudge makes two tiles round their shared edge the same way.
            edges = edges.map(|edge| (edge * self.pixel_scale + 0.51).floor() / self.pixel_scale);
        }
        let region = sprite.region;
        let u = f32::from(region.x);
        let v = f32::from(region.y);
        let mut source = [u, v, u + f32::from(region.width), v + f32::from(region.height)];
        if sprite.scale.x < 0.0 {
            source = [source[2], source[1], source[0], source[3]];
        }
        if sprite.scale.y < 0.0 {
            source = [source[0], source[3], source[2], source[1]];
        }
        let rotation_margin = if sprite.angle == 0.0 { 0.0 } else { (width + height) / 2.0 };
        // This cuts the quad to the clip, first across and then down.
        let mut near = 0;
        while near < 2 {
            let far = near + 2;
            let start = self.clip[near];
            let end = self.clip[far];
            let length = edges[far] - edges[near];
            let is_visible = length > 0.0
                && start < end
                && edges[far] + rotation_margin > start
                && edges[near] - rotation_margin < end;
            if !is_visible {
                return;
            }
            let texels = (source[far] - source[near]) / length;
            if rotation_margin == 0.0 && edges[near] < start {
                source[near] += (start - edges[near]) * texels;
                edges[near] = start;
            }
            if rotation_margin == 0.0 && edges[far] > end {
                source[far] -= (edges[far] - end) * texels;
                edges[far] = end;
            }
            near += 1;
        }
        let tint = if self.opacity < 1.0 { sprite.tint.alpha(self.opacity) } else { sprite.tint };
        if tint.0[3] > 0 {
            let Sprite { art, angle, silhouette, .. } = *sprite;
            self.quads.push(Quad { edges, source, art, angle, tint, silhouette });
        }
    }
}
