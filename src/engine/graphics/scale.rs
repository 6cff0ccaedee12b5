//! How large the canvas's pixels are in the window.

use macroquad::math::{Vec2, vec2};

/// Below this scale, rounding down would waste much of a small window.
const MIN_INTEGER_SCALE: f32 = 2.0;
/// Text is too small with fewer CSS pixels than this to a canvas pixel.
const MIN_CSS_PIXELS: f32 = 1.25;
/// Keeps the canvas of a very narrow window within the maximum texture size.
const MAX_CANVAS_SIDE: f32 = 2048.0;

/// The play field of the real-time games, and the smallest canvas that there is.
pub const MIN_CANVAS_SIZE: Vec2 = vec2(240.0, 300.0);

/// Returns the largest zoom up to `max_zoom` at which each sprite pixel covers the same integer number of
/// window pixels. `scale` is `cx.input.scale`. If that zoom is below `min_zoom`, returns `max_zoom`.
pub fn integer_pixel_zoom(max_zoom: f32, min_zoom: f32, scale: f32) -> f32 {
    let integer_zoom = (max_zoom * scale.ceil()).floor() / scale.ceil();
    if integer_zoom >= min_zoom && integer_zoom > 0.0 { integer_zoom } else { max_zoom }
}

/// Physical pixels to a canvas pixel. It is whole, unless that would waste much of a small window,
/// or make text tiny on a phone, whose pixels are too fine to show the difference.
pub fn compute_scale(window: Vec2, pixel_ratio: f32) -> f32 {
    let exact_scale = (window.max(Vec2::ONE) / MIN_CANVAS_SIZE).min_element();
    let integer_scale = exact_scale.floor();
    let is_too_small = integer_scale < MIN_INTEGER_SCALE || integer_scale < pixel_ratio * MIN_CSS_PIXELS;
    let scale = if is_too_small { exact_scale } else { integer_scale };
    scale.max(window.max_element() / MAX_CANVAS_SIDE)
}
