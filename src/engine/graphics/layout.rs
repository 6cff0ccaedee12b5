//! Screens are laid out by cutting rectangles.

use macroquad::math::{Rect, Vec2};

/// Each cut takes a strip off one side, returns it, and leaves the rest.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height;
        self.h -= height;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.h -= height;
        Rect { y: self.bottom(), h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width;
        self.w -= width;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        self.w -= width;
        Rect { x: self.right(), w: width, ..*self }
    }
}

/// `area` made smaller by `margin` on every side.
pub fn inset(area: Rect, margin: f32) -> Rect {
    Rect::new(area.x + margin, area.y + margin, area.w - margin * 2.0, area.h - margin * 2.0)
}

/// A box of `size` in the middle of `area`, on whole pixels.
pub fn centered(area: Rect, size: Vec2) -> Rect {
    let corner = (area.center() - size / 2.0).floor();
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// What is left of `area` under its top `height` pixels.
pub fn below(area: Rect, height: f32) -> Rect {
    Rect::new(area.x, area.y + height, area.w, area.h - height)
}

/// A strip down the middle of `area`, at most `width` wide.
pub fn column(area: Rect, width: f32) -> Rect {
    centered(area, Vec2::new(width.min(area.w), area.h))
}
