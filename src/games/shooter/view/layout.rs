//! The position and zoom of the field on the canvas.

use crate::engine::color::*;
use crate::engine::*;

/// On a tall canvas the field is near the top, which leaves space for a thumb below it.
const MIN_TOP_MARGIN: f32 = 42.0;
const TOP_MARGIN_FRACTION: f32 = 0.22;
/// The zoom may drop to this fraction of its maximum, to reach an integer pixel size.
const MIN_ZOOM_FRACTION: f32 = 0.96;
const SURROUND_OPACITY: f32 = 0.62;

#[derive(Clone, Copy)]
pub struct FieldLayout {
    /// In the canvas's pixels.
    pub field: Rect,
    /// Canvas pixels per field pixel.
    pub zoom: f32,
}

impl FieldLayout {
    pub fn new(cx: &Context) -> Self {
        let max_zoom = (cx.size / MIN_CANVAS_SIZE).min_element();
        let zoom = integer_pixel_zoom(max_zoom, max_zoom * MIN_ZOOM_FRACTION, cx.input.scale);
        let size = (MIN_CANVAS_SIZE * zoom).round();
        let unused = (cx.size - size).max(Vec2::ZERO);
        let top = (unused.y * TOP_MARGIN_FRACTION).max(MIN_TOP_MARGIN).min(unused.y);
        let top = if unused.x > unused.y { unused.y / 2.0 } else { top };
        Self { field: Rect::new((unused.x / 2.0).floor(), top.floor(), size.x, size.y), zoom }
    }

    /// The field's corner, in its own pixels from the corner of the canvas.
    pub fn corner(&self) -> Vec2 {
        (self.field.point() / self.zoom).round()
    }

    /// Draws in the field's own pixels, cut off at its edges.
    pub fn draw_in_field(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.with_viewport(self.field, |canvas| canvas.with_scale(self.zoom, draw));
    }

    /// Draws over the whole canvas, in pixels as large as the field's.
    pub fn draw_on_canvas(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        // The zoomed canvas may end a fraction of a pixel short.
        canvas.fill_all(INK);
        canvas.with_scale(self.zoom, draw);
    }

    /// Dims the scenery outside the field.
    pub fn draw_surround(&self, canvas: &mut Canvas) {
        let mut rest = canvas.area();
        let above = rest.cut_top(self.field.y);
        let under = rest.cut_bottom(rest.h - self.field.h);
        let left = rest.cut_left(self.field.x);
        let right = rest.cut_right(rest.w - self.field.w);
        for side in [above, under, left, right] {
            canvas.fill_rect(side, INK.alpha(SURROUND_OPACITY));
        }
        canvas.stroke_rect(inset(self.field, -1.0), SLATE);
        canvas.stroke_rect(inset(self.field, -2.0), INK);
    }
}
