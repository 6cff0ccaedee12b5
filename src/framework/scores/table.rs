//! Draws ten rows of a score table.

use super::document::TABLE_ROWS;
use super::{ScoreEntry, Scores};
use crate::engine::color::*;
use crate::engine::text::text_width;
use crate::engine::*;
use crate::framework::{GameDescriptor, Mode};

const ROW_HEIGHT: f32 = 12.0;
const PADDING: f32 = 4.0;
const GAP: f32 = 5.0;
const POSITION_WIDTH: f32 = 17.0;
/// The scores, with a heading above and a footnote below.
pub const TABLE_SIZE: Vec2 = vec2(228.0, ROW_HEIGHT * (TABLE_ROWS + 2) as f32 + 2.0 * PADDING);

/// Draws the entries of `mode` from `first_index` on, at the top of `area`.
pub fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    game: &GameDescriptor,
    scores: &Scores,
    mode: Mode,
    first_index: usize,
) {
    let panel = Rect { h: TABLE_SIZE.y, ..column(area, TABLE_SIZE.x) };
    ui::draw_panel(canvas, panel);
    let mut area = inset(panel, PADDING);
    let title = if first_index == 0 { "Top ten" } else { "Earlier bests" };
    let heading = if mode.name.is_empty() { title.into() } else { format!("{title}: {}", mode.name) };
    canvas.draw_label(&heading, area.cut_top(ROW_HEIGHT), style(ACCENT).centered());
    let entries: Vec<_> = scores.of_mode(mode.id).skip(first_index).take(TABLE_ROWS).collect();
    let details: Vec<_> = entries.iter().map(|entry| format_detail(game, entry)).collect();
    let detail_width = details.iter().map(|detail| text_width(detail)).fold(0.0, f32::max);
    for offset in 0..TABLE_ROWS {
        let mut row = area.cut_top(ROW_HEIGHT);
        draw_position(canvas, &mut row, first_index + offset, offset < entries.len());
        if let Some((entry, detail)) = entries.get(offset).zip(details.get(offset)) {
            let marker = if entry.result.assisted { "* " } else { "" };
            let score = format!("{marker}{}", (game.format_score)(entry));
            draw_entry(canvas, row, &entry.name, &score, detail, detail_width);
        }
    }
    if entries.iter().any(|entry| entry.result.assisted) {
        canvas.draw_label("* with slow speed or autofire", area, style(GRAY).centered());
    }
}

/// The game's note, or else the date.
fn format_detail(game: &GameDescriptor, entry: &ScoreEntry) -> String {
    let note = (game.format_note)(&entry.result);
    if note.is_empty() { entry.date.clone() } else { note }
}

fn draw_position(canvas: &mut Canvas, row: &mut Rect, index: usize, has_entry: bool) {
    if index.is_multiple_of(2) {
        canvas.fill_rounded_rect(*row, DUSK.alpha(0.4));
    }
    let cell = row.cut_left(POSITION_WIDTH);
    row.cut_left(GAP);
    row.cut_right(PADDING);
    if index == 0 && has_entry {
        canvas.draw_sprite_centered(sprites::ui::CROWN, cell.center());
    } else {
        canvas.draw_label(&(index + 1).to_string(), cell, style(GRAY).right());
    }
}

/// The detail is left out where it would cut the name short.
fn draw_entry(canvas: &mut Canvas, mut row: Rect, name: &str, score: &str, detail: &str, detail_width: f32) {
    if text_width(name) + text_width(score) + detail_width + 2.0 * GAP <= row.w {
        canvas.draw_label(detail, row.cut_right(detail_width), style(GRAY).right());
        row.cut_right(GAP);
    }
    canvas.draw_label(score, row.cut_right(text_width(score)), style(YELLOW).right());
    row.cut_right(GAP);
    canvas.draw_label(name, row, style(WHITE));
}
