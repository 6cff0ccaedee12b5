//! Text over the field: a guardian's phase, a sector's name, the alarm and the ending.

use super::{hud, messages, scenery, sprites};
use crate::engine::color::*;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::*;
use crate::games::shooter::rules::guardian::{Guardian, PHASE_DELAY_TICKS};
use crate::games::shooter::rules::{ALARM_TICKS, Segment, Shooter, waves};
use std::ops::Range;

/// Above the countdown of a resumed run.
const BANNER: Rect = Rect { x: 0.0, y: 26.0, w: MIN_CANVAS_SIZE.x, h: 45.0 };
/// A taller HUD moves the banners down.
const MAX_CLEAR_HUD_HEIGHT: f32 = 24.0;
const BANNER_PADDING: f32 = 5.0;
const HEADLINE_HEIGHT: f32 = 22.0;
/// A sector's name appears after the jump.
const SECTOR_TICKS: Range<i32> = 50..190;
const FADE_TICKS: f32 = 20.0;
const MARGIN: f32 = 4.0;
const HEALTH_HEIGHT: f32 = 4.0;
const HEALTH_GAP: f32 = 2.0;
const STAR_WIDTH: f32 = 14.0;
const LOW_TIME_SECONDS: i32 = 5;
/// A phase's name slides in from this far to the right.
const NAME_SLIDE_DISTANCE: f32 = 150.0;
const EPILOGUE: Rect = Rect { x: 0.0, y: 20.0, w: MIN_CANVAS_SIZE.x, h: 66.0 };
const EPILOGUE_LINES: [&str; 3] =
    ["The Hollow Sun has broken open,", "and every star that it swallowed", "is falling home."];
const BONUS: Rect = Rect { x: 0.0, y: 128.0, w: MIN_CANVAS_SIZE.x, h: 36.0 };
const TICKS_PER_LINE: i32 = 35;

/// `hud_height` is the height of the field that the HUD covers.
pub fn draw(canvas: &mut Canvas, state: &Shooter, hud_height: f32) {
    let offset = Vec2::Y * (hud_height - MAX_CLEAR_HUD_HEIGHT).max(0.0);
    if state.is_alarm() {
        let name = waves::guardian_for_wave(state.wave).map_or("", messages::guardian_name);
        canvas.with_opacity(fade_opacity(state.segment_ticks, 0..ALARM_TICKS), |canvas| {
            canvas.with_offset(offset, |canvas| draw_banner(canvas, "WARNING", name, RED));
            canvas.with_offset(offset, draw_hazard_stripes);
        });
    } else if state.is_sector_intro() {
        let number = format!("Sector {}", state.completed_sector_count() + 1);
        canvas.with_opacity(fade_opacity(state.segment_ticks, SECTOR_TICKS), |canvas| {
            let color = scenery::for_sector(state.sector()).accent;
            canvas.with_offset(offset, |canvas| {
                draw_banner(canvas, messages::sector_name(state.sector()), &number, color)
            });
        });
    } else if state.segment == Segment::Ending {
        canvas.with_offset(offset, |canvas| draw_epilogue(canvas, state.segment_ticks));
        draw_clear_bonus(canvas, state);
    } else if let Some(guardian) = state.guardian.filter(|_| state.segment == Segment::Guardian) {
        draw_phase(canvas, &guardian, inset(below(canvas.area(), hud_height), MARGIN));
    }
}

/// Fades in at the start of `tick_range`, and out at its end.
fn fade_opacity(ticks: i32, tick_range: Range<i32>) -> f32 {
    (ticks - tick_range.start).min(tick_range.end - ticks) as f32 / FADE_TICKS
}

fn draw_banner(canvas: &mut Canvas, headline: &str, detail: &str, color: Color) {
    let mut area = BANNER;
    canvas.fill_rect(area, INK.alpha(0.7));
    canvas.fill_rect(area.cut_top(1.0), color);
    canvas.fill_rect(area.cut_bottom(1.0), color);
    area.cut_top(BANNER_PADDING);
    canvas.draw_label(headline, area.cut_top(HEADLINE_HEIGHT), style(color).centered().scale(2.0));
    canvas.draw_label(detail, area.cut_top(LINE_HEIGHT), style(SILVER).centered());
}

fn draw_hazard_stripes(canvas: &mut Canvas) {
    let stripe = sprites::HAZARD;
    for x in (0..=MIN_CANVAS_SIZE.x as usize).step_by(stripe.size().x as usize) {
        canvas.draw_sprite_centered(stripe, vec2(x as f32, BANNER.top()));
        canvas.draw_sprite_centered(stripe, vec2(x as f32, BANNER.bottom()));
    }
}

/// Draws a health bar for each phase, and under them the current phase's star, name and timer.
fn draw_phase(canvas: &mut Canvas, guardian: &Guardian, mut area: Rect) {
    let phases = guardian.kind.phase_count();
    let later_phases = (phases - 1 - guardian.phase) as f32;
    let phases_left = later_phases + guardian.health as f32 / guardian.definition().health as f32;
    let mut bars = area.cut_top(HEALTH_HEIGHT);
    let width = ((bars.w + HEALTH_GAP) / phases as f32).floor() - HEALTH_GAP;
    for bar in 0..phases {
        hud::draw_bar(canvas, bars.cut_left(width), phases_left - bar as f32, RED);
        bars.cut_left(HEALTH_GAP);
    }
    area.cut_top(HEALTH_GAP);
    let mut line = area.cut_top(LINE_HEIGHT);
    let seconds = guardian.remaining_seconds();
    let clock_color = if seconds <= LOW_TIME_SECONDS { GOLD } else { SILVER };
    canvas.draw_label(&seconds.to_string(), line, style(clock_color).outlined().right());
    canvas.draw_sprite_centered(
        sprites::for_star(guardian.is_star_eligible),
        line.cut_left(STAR_WIDTH).center(),
    );
    let slide_progress =
        camera::ease_out((guardian.age + PHASE_DELAY_TICKS) as f32 / PHASE_DELAY_TICKS as f32);
    let name = format!(
        "{}: {}",
        messages::guardian_name(guardian.kind),
        messages::phase_name(guardian.kind, guardian.phase)
    );
    let line = line.offset(Vec2::X * NAME_SLIDE_DISTANCE * (1.0 - slide_progress));
    canvas.draw_label(&name, line, style(BLUSH.alpha(slide_progress)).outlined());
}

fn draw_clear_bonus(canvas: &mut Canvas, state: &Shooter) {
    let mut area = BONUS;
    if state.clear_bonus() > 0 {
        canvas.draw_label(
            "Ships and bombs left",
            area.cut_top(LINE_HEIGHT),
            style(WHITE).centered().outlined(),
        );
        canvas.draw_label(
            &format!("+{}", state.clear_bonus()),
            area,
            style(LIME).centered().outlined().scale(2.0),
        );
    }
}

/// The lines appear one after another.
fn draw_epilogue(canvas: &mut Canvas, ticks: i32) {
    let mut area = EPILOGUE;
    canvas.with_opacity(ticks as f32 / FADE_TICKS, |canvas| {
        canvas.fill_rect(area, INK.alpha(0.75));
        area.cut_top(MARGIN);
        canvas.draw_label(
            "The sky is free",
            area.cut_top(HEADLINE_HEIGHT),
            style(YELLOW).centered().scale(2.0),
        );
    });
    for (line_number, line) in (1..).zip(EPILOGUE_LINES) {
        canvas.with_opacity((ticks - line_number * TICKS_PER_LINE) as f32 / FADE_TICKS, |canvas| {
            canvas.draw_label(line, area.cut_top(LINE_HEIGHT), style(WHITE).centered());
        });
    }
}
