//! The bar at the top: the map's name, par and bests at the left, and the counts at the right.

use super::{GAP, MIN_WIDE_LAYOUT_WIDTH};
use crate::engine::color::*;
use crate::engine::text::{LINE_HEIGHT, text_width, truncate_to_width};
use crate::engine::ui::MARGIN;
use crate::engine::*;
use crate::framework::{RIVAL_COLOR, RunKind, pause_button};
use crate::games::maze::rules::Attempt;
use crate::games::maze::rules::Origin;
use crate::games::maze::rules::Rule;
use crate::games::maze::view::MazeView;

const DIGIT_WIDTH: f32 = 6.0;
/// There is always space for this many, so that the labels seldom move.
const MIN_DIGIT_COUNT: usize = 2;
const BULB_WIDTH: f32 = 14.0;
const SPACING: f32 = 12.0;
const MOVES: &str = "Moves";

pub fn draw(canvas: &mut Canvas, view: &MazeView, attempt: &Attempt, mut bar: Rect, cx: &Context) {
    if cx.input.pointing() {
        bar.cut_right(bar.right() - pause_button(cx).x);
    }
    let mut area = column(bar, bar.w - 2.0 * MARGIN);
    let stats = format_stats(view, attempt);
    let rival = view.kind.rival_label();
    let rival = rival.as_deref();
    if cx.size.x >= MIN_WIDE_LAYOUT_WIDTH {
        draw_moves(canvas, attempt, &mut area, 2.0);
        draw_fish_left(canvas, attempt, &mut area, 2.0);
        if let Some(rival) = rival {
            let width = (text_width(rival) + SPACING).min(area.w / 2.0);
            canvas.draw_label(rival, area.cut_right(width), style(RIVAL_COLOR));
        }
        let name_width = area.w - text_width(&stats) - SPACING;
        draw_name(canvas, attempt, &mut area, name_width);
        canvas.draw_label(&stats, area, style(MINT));
    } else {
        let mut lower = centered(area, vec2(area.w, 2.0 * LINE_HEIGHT));
        let mut upper = lower.cut_top(LINE_HEIGHT);
        draw_moves(canvas, attempt, &mut upper, 1.0);
        draw_fish_left(canvas, attempt, &mut lower, 1.0);
        let name_width = upper.w;
        draw_name(canvas, attempt, &mut upper, name_width);
        match rival {
            Some(rival) => canvas.draw_label(rival, lower, style(RIVAL_COLOR)),
            None => canvas.draw_label(&stats, lower, style(MINT)),
        }
    }
}

fn draw_count(canvas: &mut Canvas, count: u32, color: Color, line: &mut Rect, scale: f32) {
    let digits = count.to_string();
    let width = digits.len().max(MIN_DIGIT_COUNT) as f32 * DIGIT_WIDTH * scale;
    canvas.draw_label(&digits, line.cut_right(width), style(color).scale(scale));
    line.cut_right(GAP);
}

fn draw_moves(canvas: &mut Canvas, attempt: &Attempt, line: &mut Rect, scale: f32) {
    draw_count(canvas, attempt.dive.moves, WHITE, line, scale);
    canvas.draw_label(MOVES, line.cut_right(text_width(MOVES) + GAP), style(SILVER));
    line.cut_right(SPACING);
}

fn draw_fish_left(canvas: &mut Canvas, attempt: &Attempt, line: &mut Rect, scale: f32) {
    let (map, dive) = (attempt.map(), &attempt.dive);
    let left = dive.fish_left(map);
    draw_count(canvas, left, if left == 0 { MINT } else { WHITE }, line, scale);
    let fish = sprites::maze::FISH.scale(scale);
    canvas.draw_sprite_centered(fish, line.cut_right(fish.size().x).center());
    line.cut_right(GAP);
}

fn draw_name(canvas: &mut Canvas, attempt: &Attempt, line: &mut Rect, max_width: f32) {
    let name = truncate_to_width(&attempt.puzzle.name, max_width - BULB_WIDTH);
    canvas.draw_label(&name, line.cut_left(text_width(&name) + GAP), style(WHITE));
    if attempt.used_hint {
        canvas.draw_sprite_centered(sprites::ui::HINT, line.cut_left(BULB_WIDTH).center());
    }
    line.cut_left(MARGIN);
}

fn format_stats(view: &MazeView, attempt: &Attempt) -> String {
    let mut stats = Vec::new();
    if attempt.puzzle.rule() == Rule::Shoal && attempt.puzzle.origin == Origin::Custom {
        stats.push("Shoal".into());
    }
    stats.push(match view.hint_solver.par {
        Some(par) => format!("Par {par}"),
        None if view.hint_solver.is_finding_par() => "Par …".into(),
        None => "No par".into(),
    });
    match view.kind {
        RunKind::Today(_) | RunKind::Friend(_) => {}
        RunKind::Playtest => stats.push("Playtest".into()),
        _ if attempt.puzzle.origin == Origin::Unsaved => stats.push("Not saved".into()),
        _ => {
            stats.extend(view.record.best.map(|best| format!("Best {best}")));
            stats.extend(view.record.best_if_better_with_help().map(|best| format!("{best} with help")));
        }
    }
    stats.join(" · ")
}
