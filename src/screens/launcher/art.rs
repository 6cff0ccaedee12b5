//! The launcher's own pictures.

use crate::date::{self, Date};
use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::text::{CAPITAL_HEIGHT, text_width};
use crate::engine::*;
use chrono::Datelike;

const PIXELS_PER_STAR: f32 = 2500.0;
/// In pixels a second, for the furthest stars.
const STAR_SPEED: f32 = 1.5;
/// A header at least this wide gets the large wordmark.
const MIN_WIDTH_FOR_LARGE_WORDMARK: f32 = 320.0;
const ICON_GAP: f32 = 6.0;

pub fn draw_backdrop(canvas: &mut Canvas, seconds: f32) {
    canvas.fill_gradient(canvas.area(), &[INK, NIGHT, NIGHT.mix(PLUM, 0.7)]);
    for star in 0..(canvas.size.x * canvas.size.y / PIXELS_PER_STAR) as i32 {
        let start = vec2((noise(star, 0) % 4096) as f32, (noise(star, 1) % 4096) as f32);
        let parallax = (noise(star, 2) % 3 + 1) as f32;
        let drift = vec2(seconds * parallax * STAR_SPEED, 0.0);
        canvas.draw_sprite(Sprite::solid(SILVER.alpha(0.15 * parallax), 1.0), (start + drift) % canvas.size);
    }
}

pub fn draw_wordmark(canvas: &mut Canvas, header: Rect) {
    const SHADOW: Vec2 = vec2(0.0, 2.0);
    let scale = if header.w >= MIN_WIDTH_FOR_LARGE_WORDMARK { 3.0 } else { 2.0 };
    let icon = sprites::ui::ICON.scale(2.0);
    let width = icon.size().x + ICON_GAP + text_width("POCKET ARCADE") * scale;
    let mut line = centered(header, vec2(width, CAPITAL_HEIGHT * scale));
    canvas.draw_sprite_centered(icon, line.cut_left(icon.size().x).center());
    line.cut_left(ICON_GAP);
    for (word, light, dark) in [("POCKET ", SKY, BLUE), ("ARCADE", YELLOW, ORANGE)] {
        canvas.draw_text(word, line.point() + SHADOW, style(dark).scale(scale));
        let width = canvas.draw_text(word, line.point(), style(light).plain().scale(scale));
        line.cut_left(width + scale);
    }
}

/// Today's card: the date on a calendar's leaf at sunrise, over a tick for each challenge played.
pub fn draw_today(canvas: &mut Canvas, date: Date, played: &[bool], seconds: f32) {
    const TICK_PITCH: f32 = 18.0;
    const GROUND_HEIGHT: f32 = 22.0;
    let mut sky = canvas.area();
    let ground = sky.cut_bottom(GROUND_HEIGHT);
    canvas.fill_gradient(sky, &[PLUM, VIOLET, PINK, ORANGE]);
    draw_sun(canvas, vec2(sky.w * 0.8, sky.bottom()), seconds);
    canvas.fill_gradient(ground, &[PLUM, NIGHT]);
    draw_calendar_page(canvas, sky, date);
    let mut row = centered(ground, vec2(TICK_PITCH * played.len() as f32, GROUND_HEIGHT));
    for &is_played in played {
        let tick = sprites::ui::TICK_BOX.frame(if is_played { 0 } else { 1 });
        canvas.draw_sprite_centered(tick, row.cut_left(TICK_PITCH).center());
    }
}

fn draw_sun(canvas: &mut Canvas, center: Vec2, seconds: f32) {
    const RADIUS: f32 = 20.0;
    const HALO_COUNT: u32 = 3;
    for halo in 0..HALO_COUNT {
        let spread = (seconds * 0.15 + halo as f32 / HALO_COUNT as f32).fract();
        canvas.fill_circle(center, RADIUS * (1.0 + spread * 1.5), YELLOW.alpha(0.35 * (1.0 - spread)));
    }
    canvas.fill_circle(center, RADIUS, GOLD);
    canvas.fill_circle(center, RADIUS - 3.0, YELLOW);
}

fn draw_calendar_page(canvas: &mut Canvas, sky: Rect, date: Date) {
    const BAND_HEIGHT: f32 = 11.0;
    const LARGE: Vec2 = vec2(48.0, 44.0);
    const SMALL: Vec2 = vec2(36.0, 30.0);
    let (size, scale) = if sky.h > LARGE.y + BAND_HEIGHT { (LARGE, 3.0) } else { (SMALL, 2.0) };
    let mut page = centered(sky, size);
    canvas.fill_rounded_rect(inset(page, -1.0), INK);
    canvas.fill_rounded_rect(page, WHITE);
    let band = page.cut_top(BAND_HEIGHT);
    canvas.fill_rounded_rect(band, RED);
    canvas.fill_rect(page.cut_bottom(2.0), SILVER);
    canvas.draw_label(
        &date::month_name(date)[..3].to_ascii_uppercase(),
        band,
        style(WHITE).plain().centered(),
    );
    canvas.draw_label(&date.day().to_string(), page, style(NIGHT).plain().centered().scale(scale));
}
