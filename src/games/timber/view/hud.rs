//! The score and the bar under the trunk, and the key prompts before the first chop.

use super::TimberView;
use super::controls::{OTHER_LEFT, OTHER_RIGHT};
use crate::engine::camera::ease_out;
use crate::engine::color::*;
use crate::engine::input::{LEFT, RIGHT};
use crate::engine::text::truncate_to_width;
use crate::engine::*;
use crate::framework::Rules;
use crate::games::timber::rules::{MAX_TIME_BAR, Mode, ROUNDS_TO_WIN, TICKS_PER_SECOND, Timber};

/// The height of the HUD, below the ground line.
pub const HEIGHT: f32 = 52.0;
const WIDTH: f32 = 188.0;
const GRASS_HEIGHT: f32 = 10.0;
const SCORE_ROW_HEIGHT: f32 = 26.0;
const SCORE_WIDTH: f32 = 64.0;
const DIGIT_WIDTH: f32 = 17.0;
const BAR_SIZE: Vec2 = vec2(150.0, 12.0);
/// In pixels.
const MAX_NAME_WIDTH: f32 = 40.0;
const PROMPT_SIZE: Vec2 = vec2(60.0, 13.0);
/// From the base of the trunk to the center of each prompt.
const PROMPT_OFFSET: Vec2 = vec2(62.0, -68.0);
const MIN_VISIBLE_STREAK: u32 = 10;

/// Seconds and hundredths.
pub fn format_seconds(ticks: u32) -> String {
    format!("{}.{:02}", ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}

pub fn visible_streak(state: &Timber) -> Option<u32> {
    Some(state.stats.streak(state.ticks)).filter(|&streak| streak >= MIN_VISIBLE_STREAK)
}

pub fn draw(view: &TimberView, state: &Timber, player: usize, canvas: &mut Canvas, cx: &Context) {
    let player_state = &state.fields[player];
    let base = view.trunk_base(player, canvas.size);
    let mut area = Rect::new(base.x - WIDTH / 2.0, base.y, WIDTH, HEIGHT);
    area.cut_top(GRASS_HEIGHT);
    let mut row = area.cut_top(SCORE_ROW_HEIGHT);
    if state.round_winner() == Some(player) {
        draw_badge(canvas, row, "Wins the round", Some(GOLD));
    } else if state.duel.is_resting() && state.round_winner().is_none() {
        draw_badge(canvas, row, "Tied round", Some(CREAM));
    } else if state.has_started() {
        let left = row.cut_left((WIDTH - SCORE_WIDTH) / 2.0);
        let right = row.cut_right(left.w);
        let number = state.mode.goal().map_or(player_state.chops, |goal| goal - player_state.chops);
        draw_number(canvas, row, number, view.players[player].lumberjack.seconds_since_chop);
        draw_side_badges(view, state, player, canvas, left, right);
    } else {
        canvas.draw_text(describe_goal(state.mode), row.center(), style(YELLOW).centered().outlined());
    }
    let bar = centered(area, BAR_SIZE);
    match state.mode.goal() {
        Some(goal) => draw_bar(canvas, bar, player_state.chops as f32 / goal as f32, [LIME, GREEN, FOREST]),
        None => {
            let gradient =
                if player_state.is_bar_low() { [BLUSH, RED, MAROON] } else { [YELLOW, GOLD, ORANGE] };
            draw_bar(canvas, bar, player_state.bar as f32 / MAX_TIME_BAR as f32, gradient);
        }
    }
    if player_state.chops == 0 && !state.duel.is_resting() {
        draw_prompts(canvas, base, state.mode == Mode::Versus && player == 0, cx);
    }
}

fn describe_goal(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Dodge branches. Chops buy time.",
        Mode::Sprint => "Dodge branches. Race to 100 chops.",
        Mode::Versus => "Gold logs take your rival's time.",
    }
}

/// Draws the run's progress in `left`, and the result to beat in `right`.
fn draw_side_badges(
    view: &TimberView,
    state: &Timber,
    player: usize,
    canvas: &mut Canvas,
    left: Rect,
    right: Rect,
) {
    let chops = state.fields[player].chops;
    match (visible_streak(state), state.mode) {
        (_, Mode::Sprint) => draw_badge(canvas, left, &format_seconds(state.ticks), None),
        (Some(streak), _) => draw_badge(canvas, left, &format!("Streak {streak}"), Some(ORANGE)),
        (None, _) => draw_badge(canvas, left, &format!("Level {}", state.fields[player].level()), None),
    }
    if state.mode == Mode::Versus {
        ui::draw_stars(canvas, right.center(), state.duel.wins[player].min(ROUNDS_TO_WIN) as usize, 1.0);
    } else if let Some(ghost) = &view.ghost {
        match chops as i32 - ghost.chops_at(state.ticks) as i32 {
            lead @ 0.. => draw_badge(canvas, right, &format!("Ahead {lead}"), Some(LIME)),
            lead => draw_badge(canvas, right, &format!("Behind {}", -lead), None),
        }
    } else if let Some(rival) = &view.rival_marker {
        let text = format!("{} {}", truncate_to_width(&rival.name, MAX_NAME_WIDTH), rival.chops);
        draw_badge(canvas, right, &text, (chops > rival.chops).then_some(LIME));
    } else if let Some(goal) = view.star_chops.iter().find(|&&goal| goal > chops) {
        draw_badge(canvas, right, &format!("★ at {goal}"), None);
    } else if let Some(best) = view.best {
        match chops > best {
            true => draw_badge(canvas, right, "New best", Some(GOLD)),
            false => draw_badge(canvas, right, &format!("Best {best}"), None),
        }
    }
}

/// The number jumps at each chop.
fn draw_number(canvas: &mut Canvas, area: Rect, number: u32, seconds_since_chop: f32) {
    let jump_height = 3.0 * (1.0 - ease_out(seconds_since_chop * 8.0));
    let digits = number.to_string();
    let mut line = centered(area, vec2(digits.len() as f32 * DIGIT_WIDTH, area.h));
    canvas.with_node(Node::new(Role::Text, &digits, line), |canvas| {
        for digit in digits.bytes() {
            let center = line.cut_left(DIGIT_WIDTH).center() - Vec2::Y * jump_height;
            canvas.draw_sprite_centered(sprites::timber::DIGIT.frame(usize::from(digit - b'0')), center);
        }
    });
}

fn draw_badge(canvas: &mut Canvas, area: Rect, text: &str, highlight: Option<Color>) {
    let text_color = if highlight.is_some() { INK } else { CREAM };
    ui::draw_badge(
        canvas,
        centered(area, ui::badge_size(text)),
        text,
        text_color,
        highlight.unwrap_or(NIGHT),
    );
}

pub fn draw_bar(canvas: &mut Canvas, area: Rect, fraction: f32, [light, middle, darkness]: [Color; 3]) {
    const HIGHLIGHT_HEIGHT: f32 = 2.0;
    canvas.fill_rounded_rect(inset(area, -1.0), INK);
    canvas.fill_rounded_rect(area, CREAM);
    canvas.fill_rect(inset(area, 1.0), INK);
    let mut track = inset(area, 2.0);
    canvas.fill_rect(track, DUSK);
    let mut filled = track.cut_left((track.w * fraction).ceil());
    canvas.fill_rect(filled.cut_top(HIGHLIGHT_HEIGHT), light);
    canvas.fill_rect(filled.cut_bottom(HIGHLIGHT_HEIGHT), darkness);
    canvas.fill_rect(filled, middle);
    let clock = sprites::timber::CLOCK;
    canvas.draw_sprite_centered(clock, vec2(area.x - clock.size().x / 2.0, area.center().y));
}

/// The key for each side of the trunk. The lowest logs are bare, so no branch is hidden.
fn draw_prompts(canvas: &mut Canvas, base: Vec2, is_left_player: bool, cx: &Context) {
    for (shared, own, tap, side) in [(LEFT, OTHER_LEFT, "← Tap", -1.0), (RIGHT, OTHER_RIGHT, "Tap →", 1.0)]
    {
        let corner = base + PROMPT_OFFSET * vec2(side, 1.0) - PROMPT_SIZE / 2.0;
        let area = Rect::new(corner.x, corner.y, PROMPT_SIZE.x, PROMPT_SIZE.y);
        // `OTHER_LEFT` and `OTHER_RIGHT` have no gamepad binding.
        let action = if is_left_player && cx.input.label(own).is_some() { own } else { shared };
        if cx.input.pointing() {
            draw_badge(canvas, area, tap, Some(YELLOW));
        } else {
            ui::draw_hints(canvas, &cx.input, &[(&[action], "Chop")], area);
        }
    }
}
