//! The score and the ship's state: in panels beside the field where there is room, and else in a strip.

use super::targets::{TARGET_HEIGHT, Target};
use super::{messages, scenery, sprites, tips};
use crate::engine::color::*;
use crate::engine::text::{LINE_HEIGHT, text_width};
use crate::engine::*;
use crate::framework::pause_button;
use crate::games::shooter::rules::pods::Reward;
use crate::games::shooter::rules::scoring::LINKS_PER_LEVEL;
use crate::games::shooter::rules::ship::{MAX_LEVELS, Ship};
use crate::games::shooter::rules::waves::{self, WAVES_PER_SECTOR};
use crate::games::shooter::rules::{Scope, Shooter};

const PANEL_SIZE: Vec2 = vec2(112.0, 160.0);
const MIN_PANEL_WIDTH: f32 = 84.0;
const PANEL_GAP: f32 = 8.0;
const PADDING: f32 = 7.0;
const SECTION_GAP: f32 = 9.0;
const LARGE_LINE_HEIGHT: f32 = 20.0;
const BAR_HEIGHT: f32 = 4.0;
const ICON_PITCH: f32 = 12.0;
const UPGRADE_HEIGHT: f32 = 19.0;
const PIP_SIZE: Vec2 = vec2(16.0, 2.0);
const GAP: f32 = 2.0;
/// The first line of the strip is a big one where there is room above the field.
const STRIP_MARGIN: f32 = 3.0;
const STRIP_MULTIPLIER_WIDTH: f32 = 32.0;
const STRIP_CHAIN_WIDTH: f32 = 40.0;
const STRIP_ICONS_WIDTH: f32 = 5.0 * ICON_PITCH;
const STRIP_UPGRADE_WIDTH: f32 = 16.0;

/// Returns how much of the field's top it covers.
pub fn draw(canvas: &mut Canvas, state: &Shooter, targets: &[&Target], field: Rect, cx: &Context) -> f32 {
    let pause = pause_button(cx);
    let width = PANEL_SIZE.x.min(field.x - PANEL_GAP * 2.0);
    if width >= MIN_PANEL_WIDTH {
        let is_under_pause = field.right() + PANEL_GAP + width > pause.x;
        let top = if is_under_pause { pause.bottom() + GAP } else { PANEL_GAP };
        let left = Rect::new(field.x - PANEL_GAP - width, top, width, PANEL_SIZE.y);
        draw_score_panel(canvas, state, targets, left);
        draw_ship_panel(canvas, &state.ship, Rect { x: field.right() + PANEL_GAP, ..left });
        return 0.0;
    }
    let targets_height = if targets.is_empty() { 0.0 } else { TARGET_HEIGHT };
    let has_large_line = field.y >= LARGE_LINE_HEIGHT + LINE_HEIGHT + STRIP_MARGIN * 2.0;
    let height = LINE_HEIGHT + targets_height + if has_large_line { LARGE_LINE_HEIGHT } else { LINE_HEIGHT };
    let top = (field.y - height - STRIP_MARGIN).max(0.0);
    let mut strip = Rect::new(field.x + STRIP_MARGIN, top, field.w - STRIP_MARGIN * 2.0, height);
    if cx.input.pointing() && pause.overlaps(&strip) {
        strip.w = pause.x - strip.x;
    }
    let hud_height = (strip.bottom() - field.y).max(0.0);
    draw_target_row(canvas, targets, state.score, strip.cut_bottom(targets_height));
    draw_strip(canvas, state, strip);
    hud_height
}

pub fn draw_bar(canvas: &mut Canvas, area: Rect, fraction: f32, color: Color) {
    canvas.fill_rect(area, DUSK);
    ui::draw_progress_bar(canvas, area, fraction, color);
}

/// Returns the multiplier's text and color, which is red with an arrow while the chain drains.
pub fn format_multiplier(state: &Shooter) -> (String, Color) {
    let multiplier_text = format!("×{}", state.multiplier());
    if is_draining(state) {
        (multiplier_text + "↓", RED)
    } else if state.multiplier() > 1 {
        (multiplier_text, YELLOW)
    } else {
        (multiplier_text, SILVER)
    }
}

fn is_draining(state: &Shooter) -> bool {
    state.multiplier() > 1 && state.chain_grace_ticks == 0 && state.can_chain_drain()
}

/// Returns the content area.
fn draw_panel(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.fill_rounded_rect(area, INK.alpha(0.85));
    canvas.stroke_rect(area, DUSK);
    inset(area, PADDING)
}

fn draw_score_panel(canvas: &mut Canvas, state: &Shooter, targets: &[&Target], panel: Rect) {
    let mut area = draw_panel(canvas, panel);
    canvas.draw_label("Score", area.cut_top(LINE_HEIGHT), style(GRAY));
    draw_score(canvas, state.score, area.cut_top(LARGE_LINE_HEIGHT));
    for target in targets {
        target.draw(canvas, state.score, area.cut_top(TARGET_HEIGHT));
    }

    area.cut_top(SECTION_GAP);
    let (multiplier_text, color) = format_multiplier(state);
    let shows_risk_prompt = is_draining(state) && tips::has_shown_drain_tip(state);
    let heading = if shows_risk_prompt { "Take a risk!" } else { "Multiplier" };
    canvas.draw_label(heading, area.cut_top(LINE_HEIGHT), style(GRAY));
    canvas.draw_label(&multiplier_text, area.cut_top(LARGE_LINE_HEIGHT), style(color).scale(2.0));
    draw_chain(canvas, state, color, area.cut_top(BAR_HEIGHT));

    if let Some(weapon) = state.ship.only_weapon {
        canvas.draw_label(
            messages::describe_only_weapon(weapon),
            area.cut_bottom(LINE_HEIGHT),
            style(SILVER),
        );
        canvas.draw_label(messages::ship_name(state.ship.kind), area.cut_bottom(LINE_HEIGHT), style(SKY));
    } else {
        draw_wave_progress(canvas, state, area);
    }
}

fn draw_wave_progress(canvas: &mut Canvas, state: &Shooter, mut area: Rect) {
    draw_wave_markers(canvas, state, area.cut_bottom(LINE_HEIGHT));
    let accent = scenery::for_sector(state.sector()).accent;
    canvas.draw_label(messages::sector_name(state.sector()), area.cut_bottom(LINE_HEIGHT), style(accent));
    let line = area.cut_bottom(LINE_HEIGHT);
    canvas.draw_label("Wave", line, style(GRAY));
    canvas.draw_label(&format_wave(state), line, style(SILVER).right());
}

/// The sector's waves as a row of marks, with taller ones for the mid-boss and the guardian.
fn draw_wave_markers(canvas: &mut Canvas, state: &Shooter, mut area: Rect) {
    let pitch = (area.w / WAVES_PER_SECTOR as f32).floor();
    let first = state.sector() * WAVES_PER_SECTOR;
    for wave in first..first + WAVES_PER_SECTOR {
        let height = if waves::guardian_for_wave(wave).is_some() { BAR_HEIGHT * 2.0 } else { BAR_HEIGHT };
        let color = if wave <= state.wave { scenery::for_sector(state.sector()).accent } else { DUSK };
        canvas.fill_rounded_rect(centered(area.cut_left(pitch), vec2(pitch - GAP, height)), color);
    }
}

fn draw_ship_panel(canvas: &mut Canvas, ship: &Ship, panel: Rect) {
    let mut area = draw_panel(canvas, panel);
    canvas.draw_label("Ships", area.cut_top(LINE_HEIGHT), style(GRAY));
    draw_icons(canvas, sprites::LIFE, ship.lives, area.cut_top(LINE_HEIGHT));
    area.cut_top(PADDING);
    canvas.draw_label("Bombs", area.cut_top(LINE_HEIGHT), style(GRAY));
    draw_icons(canvas, sprites::for_reward(Reward::Bomb), ship.bombs, area.cut_top(LINE_HEIGHT));
    area.cut_top(SECTION_GAP);
    for ((reward, level), top) in Reward::ALL.into_iter().zip(ship.levels()).zip(MAX_LEVELS) {
        let mut row = area.cut_top(UPGRADE_HEIGHT);
        canvas.draw_sprite_centered(upgrade_icon(reward, level), row.cut_left(ICON_PITCH).center());
        row.cut_left(GAP * 2.0);
        canvas.draw_label(
            messages::reward_name(reward),
            row.cut_top(LINE_HEIGHT),
            style(if level > 0 { SILVER } else { GRAY }),
        );
        let mut pips = row.cut_top(PIP_SIZE.y);
        for pip in 0..top {
            canvas.fill_rect(pips.cut_left(PIP_SIZE.x), if pip < level { MINT } else { DUSK });
            pips.cut_left(GAP);
        }
    }
}

fn draw_strip(canvas: &mut Canvas, state: &Shooter, mut upper: Rect) {
    let mut lower = upper.cut_bottom(LINE_HEIGHT);
    draw_icons(canvas, sprites::LIFE, state.ship.lives, upper.cut_right(STRIP_ICONS_WIDTH));
    upper.cut_right(PADDING);
    if state.scope != Scope::Daily {
        let waves = format_wave(state);
        canvas.draw_label(&waves, upper.cut_right(text_width(&waves) + GAP), style(SILVER).right());
    }
    draw_score(canvas, state.score, upper);

    draw_icons(
        canvas,
        sprites::for_reward(Reward::Bomb),
        state.ship.bombs,
        lower.cut_right(STRIP_ICONS_WIDTH),
    );
    let (multiplier_text, color) = format_multiplier(state);
    canvas.draw_label(&multiplier_text, lower.cut_left(STRIP_MULTIPLIER_WIDTH), style(color));
    draw_chain(
        canvas,
        state,
        color,
        centered(lower.cut_left(STRIP_CHAIN_WIDTH), vec2(STRIP_CHAIN_WIDTH, BAR_HEIGHT)),
    );
    let mut upgrades = column(lower, STRIP_UPGRADE_WIDTH * MAX_LEVELS.len() as f32);
    for (reward, level) in Reward::ALL.into_iter().zip(state.ship.levels()) {
        let mut pips = upgrades.cut_left(STRIP_UPGRADE_WIDTH);
        canvas.draw_sprite_centered(upgrade_icon(reward, level), pips.cut_left(ICON_PITCH).center());
        for _ in 0..level {
            canvas.fill_rect(centered(pips.cut_bottom(BAR_HEIGHT), Vec2::splat(GAP)), MINT);
        }
    }
}

fn draw_target_row(canvas: &mut Canvas, targets: &[&Target], score: i32, mut row: Rect) {
    let width = ((row.w + PADDING) / targets.len() as f32).floor() - PADDING;
    for target in targets {
        target.draw(canvas, score, row.cut_left(width));
        row.cut_left(PADDING);
    }
}

fn upgrade_icon(reward: Reward, level: i32) -> Sprite {
    sprites::for_reward(reward).alpha(if level > 0 { 1.0 } else { 0.35 })
}

/// It is twice as large where that fits.
fn draw_score(canvas: &mut Canvas, score: i32, area: Rect) {
    let digits = score.to_string();
    let fits_doubled = text_width(&digits) * 2.0 <= area.w && area.h >= LARGE_LINE_HEIGHT;
    canvas.draw_label(&digits, area, style(WHITE).scale(if fits_doubled { 2.0 } else { 1.0 }));
}

/// Waves go on counting through the loops.
fn format_wave(state: &Shooter) -> String {
    format!("{}/{}", state.wave_number(), (state.loop_count + 1) * waves::WAVE_COUNT)
}

fn draw_chain(canvas: &mut Canvas, state: &Shooter, color: Color, area: Rect) {
    let fraction = (state.chain % LINKS_PER_LEVEL) as f32 / LINKS_PER_LEVEL as f32;
    draw_bar(canvas, area, fraction, color);
}

fn draw_icons(canvas: &mut Canvas, icon: Sprite, count: i32, mut area: Rect) {
    let icon = if count == 0 { icon.silhouette(DUSK) } else { icon };
    for _ in 0..count.max(1) {
        canvas.draw_sprite_centered(icon, area.cut_left(ICON_PITCH).center());
    }
}
