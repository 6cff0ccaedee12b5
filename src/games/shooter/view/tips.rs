//! One-line tips during the first waves.

use super::controls::{KEY_HINTS, TWO_WEAPON_KEY_HINTS};
use super::sprites::to_pixels;
use crate::engine::color::*;
use crate::engine::input::Device;
use crate::engine::text::{LINE_HEIGHT, text_width};
use crate::engine::*;
use crate::games::shooter::rules::{Scope, Segment, Shooter};

/// Each has its wave, and the tick of that wave at which it appears.
const TIPS: [(i32, i32, &str); 6] = [
    (0, LINE_TIP_TICK, "Above the line, pods fly to you and pay double"),
    (1, 30, "Close kills and near misses raise the multiplier"),
    (DRAINING_TIP_WAVE, DRAINING_TIP_TICK, "The multiplier drains unless you take risks"),
    (2, 30, "Beat it unhit, with no bomb, for a star"),
    (3, 30, "A big kill turns its bullets into pods"),
    (6, 30, "Only the beam pierces armour"),
];
/// Today's fight may be someone's first. Each of these has the tick at which it appears.
const DAILY_TIPS: [(i32, &str); 2] =
    [(280, "Near misses raise the multiplier"), (640, "Empty a bar unhit, with no bomb, for a bonus")];
/// A kill pays nothing by itself, so this comes with the first one, and stays until the next tip.
const PODS_TIP: &str = "Kills drop green pods. Catch them to score";
const LINE_TIP_TICK: i32 = 640;
const DRAINING_TIP_WAVE: i32 = 1;
const DRAINING_TIP_TICK: i32 = 520;
/// Below a guardian's health bar, and far from the ship.
const TIP_AREA: Rect = Rect { x: 0.0, y: 25.0, w: MIN_CANVAS_SIZE.x, h: 17.0 };
const HITBOX_TIP: &str = "Only this dot can be hit";
/// The tip's distance above the ship, and its duration after the first wave starts.
const HITBOX_TIP_OFFSET: f32 = 34.0;
const HITBOX_TIP_TICKS: i32 = 80;
/// Its line stops this far short of the dot.
const POINTER_GAP: f32 = 4.0;
const CONTROLS_TICKS: i32 = 260;
const TIP_TICKS: i32 = 340;
const FADE_TICKS: f32 = 20.0;
const GAP: f32 = 5.0;
const MIN_HINT_HEIGHT: f32 = 16.0;

/// The dashed line is not drawn until its tip has come up.
pub fn has_shown_line_tip(state: &Shooter) -> bool {
    state.completed_wave_count() > 0 || state.segment_ticks >= LINE_TIP_TICK
}

/// The multiplier's heading asks for no risk until a tip has said why.
pub fn has_shown_drain_tip(state: &Shooter) -> bool {
    (state.completed_wave_count(), state.segment_ticks) >= (DRAINING_TIP_WAVE, DRAINING_TIP_TICK)
}

/// Appears before the first bullet. It draws in field pixels.
pub fn draw_hitbox_tip(canvas: &mut Canvas, state: &Shooter) {
    let Some(ticks) = fight_ticks(state).filter(|_| is_first_fight(state)) else { return };
    let hitbox = to_pixels(state.ship.position).round();
    let half_width = text_width(HITBOX_TIP) / 2.0;
    let text_position =
        vec2(hitbox.x.clamp(half_width, MIN_CANVAS_SIZE.x - half_width), hitbox.y - HITBOX_TIP_OFFSET);
    canvas.with_opacity((HITBOX_TIP_TICKS - ticks) as f32 / FADE_TICKS, |canvas| {
        canvas.draw_line(
            vec2(hitbox.x, text_position.y + LINE_HEIGHT),
            hitbox - Vec2::Y * POINTER_GAP,
            1.0,
            YELLOW,
        );
        canvas.draw_text(HITBOX_TIP, text_position, style(YELLOW).centered().outlined());
    });
}

fn is_first_fight(state: &Shooter) -> bool {
    state.completed_wave_count() == 0 || state.scope == Scope::Daily
}

/// Returns the ticks since the fight started, or None in a segment or loop that has no tips.
fn fight_ticks(state: &Shooter) -> Option<i32> {
    match state.segment {
        _ if state.loop_count > 0 => None,
        Segment::Rest => Some(0),
        Segment::Wave | Segment::Guardian => Some(state.segment_ticks),
        _ => None,
    }
}

pub fn draw_controls(canvas: &mut Canvas, state: &Shooter, field: Rect, cx: &Context) {
    let Some(ticks) = fight_ticks(state).filter(|_| is_first_fight(state)) else { return };
    let hints = if state.ship.only_weapon.is_some() { KEY_HINTS } else { TWO_WEAPON_KEY_HINTS };
    // The line goes under the field if there is room, where it hides no bullet.
    let height = ui::hints_height(&cx.input, hints, canvas.size.x).max(MIN_HINT_HEIGHT);
    let top = (field.bottom() + GAP).min(canvas.size.y - height);
    let line = below(canvas.area(), top).cut_top(LINE_HEIGHT);
    canvas.with_opacity((CONTROLS_TICKS - ticks) as f32 / FADE_TICKS, |canvas| match cx.input.device {
        Device::Touch | Device::Mouse => {
            canvas.draw_label("Drag anywhere to fly", line, style(WHITE).centered())
        }
        _ => ui::draw_hints(canvas, &cx.input, hints, line),
    });
}

/// Draws in field pixels. `hud_height` is the height of the field that the HUD covers.
pub fn draw(canvas: &mut Canvas, state: &Shooter, hud_height: f32) {
    let Some(ticks) = fight_ticks(state) else { return };
    if state.scope != Scope::Daily && state.wave == 0 && state.stats.kills > 0 {
        draw_tip(canvas, PODS_TIP, LINE_TIP_TICK - ticks, hud_height);
    }
    let wave_tips =
        TIPS.into_iter().filter(|&(wave, ..)| wave == state.wave).map(|(_, start, tip)| (start, tip));
    let tips = if state.scope == Scope::Daily { DAILY_TIPS.to_vec() } else { wave_tips.collect() };
    for (start, tip) in tips {
        let elapsed = ticks - start;
        draw_tip(canvas, tip, elapsed.min(TIP_TICKS - elapsed), hud_height);
    }
}

/// `ticks_to_nearest_end` counts from the nearer end of the tip's time, and is negative outside it.
fn draw_tip(canvas: &mut Canvas, tip: &str, ticks_to_nearest_end: i32, hud_height: f32) {
    let area = TIP_AREA.offset(Vec2::Y * hud_height);
    canvas.with_opacity(ticks_to_nearest_end as f32 / FADE_TICKS, |canvas| {
        canvas.draw_label(tip, area, style(LIME).centered().outlined());
    });
}
