//! Boxes, lines and circles, all made of plain quads.

use crate::engine::{Canvas, Color, Rect, Sprite, Vec2, inset};

impl Canvas {
    /// Fills the whole canvas.
    pub fn fill_all(&mut self, color: Color) {
        self.fill_rect(self.area(), color);
    }

    /// A one-pixel line just inside `area`, without its four corners.
    pub fn stroke_rect(&mut self, Rect { x, y, w, h }: Rect, color: Color) {
        self.fill_rect(Rect::new(x + 1.0, y, w - 2.0, 1.0), color);
        self.fill_rect(Rect::new(x + 1.0, y + h - 1.0, w - 2.0, 1.0), color);
        self.fill_rect(Rect::new(x, y + 1.0, 1.0, h - 2.0), color);
        self.fill_rect(Rect::new(x + w - 1.0, y + 1.0, 1.0, h - 2.0), color);
    }

    /// A filled box without its four corners.
    pub fn fill_rounded_rect(&mut self, area: Rect, color: Color) {
        self.stroke_rect(area, color);
        self.fill_rect(inset(area, 1.0), color);
    }

    /// Blends through `colors` from top to bottom, in visible bands.
    pub fn fill_gradient(&mut self, area: Rect, colors: &[Color]) {
        const BANDS_PER_COLOR: usize = 6;
        let band_count = (colors.len() - 1) * BANDS_PER_COLOR + 1;
        let edge = |band: usize| (area.y + area.h * band as f32 / band_count as f32).round();
        for band in 0..band_count {
            let from = band / BANDS_PER_COLOR;
            let fraction = (band % BANDS_PER_COLOR) as f32 / BANDS_PER_COLOR as f32;
            let color = colors[from].mix(colors[(from + 1).min(colors.len() - 1)], fraction);
            self.fill_rect(Rect::new(area.x, edge(band), area.w, edge(band + 1) - edge(band)), color);
        }
    }

    pub fn draw_line(&mut self, from: Vec2, to: Vec2, thickness: f32, color: Color) {
        let delta = to - from;
        let bar = Sprite::solid(color, 1.0).stretch(delta.length(), thickness);
        self.draw_sprite_centered(bar.rotate(delta.y.atan2(delta.x)), (from + to) / 2.0);
    }

    pub fn fill_circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.stroke_circle(center, radius, radius, color);
    }

    pub fn stroke_circle(&mut self, center: Vec2, radius: f32, thickness: f32, color: Color) {
        let half_chord = |radius: f32, y: f32| (radius * radius - y * y).max(0.0).sqrt().round();
        let center = center.round();
        let rows = radius.ceil() as i32;
        for row in -rows..rows {
            let y = row as f32;
            let outer = half_chord(radius, y + 0.5);
            let inner = half_chord((radius - thickness).max(0.0), y + 0.5);
            if inner == 0.0 {
                self.fill_rect(Rect::new(center.x - outer, center.y + y, outer * 2.0, 1.0), color);
            } else {
                self.fill_rect(Rect::new(center.x - outer, center.y + y, outer - inner, 1.0), color);
                self.fill_rect(Rect::new(center.x + inner, center.y + y, outer - inner, 1.0), color);
            }
        }
    }
}
