//! The message log: recent messages beside the field, and the full history in a panel.

use super::messages;
use crate::engine::color::*;
use crate::engine::input::{DOWN, Motion, UP};
use crate::engine::text::{LINE_HEIGHT, text_width, wrap};
use crate::engine::*;
use crate::games::rogue::rules::{Message, Rogue};

/// Older messages appear only in the history.
const MAX_RECENT_TURNS: u32 = 25;
const MAX_RECENT_MESSAGES: usize = 8;
const GAP: f32 = 6.0;
const SCROLL_LINES: f32 = 3.0;
const THUMB_WIDTH: f32 = 2.0;
/// The fraction by which messages of earlier turns are dimmed.
const DIMMING: f32 = 0.4;

/// The part of a message that is on one line.
struct TextSpan {
    line: usize,
    left: f32,
    text: String,
    color: Color,
}

/// Wrapped messages. Those of one turn share a line if they fit.
#[derive(Default)]
struct LogLayout {
    spans: Vec<TextSpan>,
    line_count: usize,
}

impl LogLayout {
    /// Messages older than `current_turn - 1` are dimmed.
    fn new(messages: &[Message], current_turn: u32, width: f32) -> Self {
        let mut layout = Self::default();
        for turn in messages.chunk_by(|previous, next| previous.turn == next.turn) {
            let is_old = turn[0].turn.saturating_add(1) < current_turn;
            // Each turn starts a line.
            let mut left = f32::INFINITY;
            for (color, sentence) in messages::format_turn(turn) {
                let color = if is_old { color.mix(SLATE, DIMMING) } else { color };
                for text in wrap(&sentence, width) {
                    if left + text_width(text) > width {
                        layout.line_count += 1;
                        left = 0.0;
                    }
                    layout.spans.push(TextSpan {
                        line: layout.line_count - 1,
                        left,
                        text: text.into(),
                        color,
                    });
                    left += text_width(text) + GAP;
                }
            }
        }
        layout
    }

    /// The number of lines that do not fit in `area`.
    fn hidden_line_count(&self, area: Rect) -> usize {
        self.line_count.saturating_sub((area.h / LINE_HEIGHT) as usize)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, first_line: usize) {
        for span in self.spans.iter().filter(|span| span.line >= first_line) {
            let top = (span.line - first_line) as f32 * LINE_HEIGHT;
            if top + LINE_HEIGHT <= area.h {
                canvas.draw_text(&span.text, area.point() + vec2(span.left, top), style(span.color));
            }
        }
    }
}

pub fn draw_latest(canvas: &mut Canvas, game: &Rogue, area: Rect) {
    let is_recent = |message: &&Message| message.turn.saturating_add(MAX_RECENT_TURNS) > game.turn;
    let count = game.log.iter().rev().take(MAX_RECENT_MESSAGES).take_while(is_recent).count();
    let layout = LogLayout::new(&game.log[game.log.len() - count..], game.turn, area.w);
    layout.draw(canvas, area, layout.hidden_line_count(area));
}

/// `scroll_lines` is the scroll offset from the last line.
pub fn show_history(game: &Rogue, scroll_lines: &mut f32, mut area: Rect, cx: &mut Context) {
    match cx.input.menu_action() {
        Some(UP) => *scroll_lines += SCROLL_LINES,
        Some(DOWN) => *scroll_lines -= SCROLL_LINES,
        _ => {}
    }
    for gesture in &cx.input.pointers.gestures {
        match gesture.motion {
            Motion::Wheel(notches) => *scroll_lines += notches * SCROLL_LINES,
            Motion::Drag(moved) => *scroll_lines += moved.y / LINE_HEIGHT,
            _ => {}
        }
    }
    let mut track = area.cut_right(THUMB_WIDTH);
    // A `current_turn` of 0 dims nothing.
    let layout = LogLayout::new(&game.log, 0, area.w - GAP);
    let hidden_line_count = layout.hidden_line_count(area);
    *scroll_lines = scroll_lines.clamp(0.0, hidden_line_count as f32);
    let first = hidden_line_count - *scroll_lines as usize;
    layout.draw(&mut cx.ui, area, first);
    if hidden_line_count > 0 {
        let line = track.h / layout.line_count as f32;
        track.cut_top(first as f32 * line);
        track.cut_bottom((hidden_line_count - first) as f32 * line);
        cx.ui.fill_rect(track, SILVER);
    }
}
