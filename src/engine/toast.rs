//! Notices, one at a time. Each gets a strip of its own under the scene, so it covers nothing.

use crate::engine::color::{ACCENT, NIGHT, WHITE};
use crate::engine::text::{CAPITAL_HEIGHT, LINE_HEIGHT, truncate_to_width, wrap};
use crate::engine::*;

const BASE_SECONDS: f32 = 2.5;
const SECONDS_PER_CHARACTER: f32 = 0.05;
const MAX_PENDING_NOTICES: usize = 8;
/// In pixels. A file's name can have any length.
const MAX_TEXT_WIDTH: f32 = 1200.0;
const PADDING: f32 = 4.0;

#[derive(Default)]
pub struct Toast {
    text: String,
    remaining_seconds: f32,
}

impl Toast {
    /// Returns a notice in the frame in which it first shows.
    pub fn advance(&mut self, seconds: f32, cx: &mut Context) -> Option<String> {
        self.remaining_seconds -= seconds;
        cx.notices.dedup();
        cx.notices.truncate(MAX_PENDING_NOTICES);
        if self.remaining_seconds > 0.0 || cx.notices.is_empty() {
            return None;
        }
        self.text = truncate_to_width(&cx.notices.remove(0), MAX_TEXT_WIDTH);
        self.remaining_seconds = BASE_SECONDS + self.text.len() as f32 * SECONDS_PER_CHARACTER;
        cx.sound.play(sounds::ui::NOTICE);
        Some(self.text.clone())
    }

    /// The strip's height on a canvas of `canvas_width`. It is 0 while no notice shows.
    pub fn height(&self, canvas_width: f32) -> f32 {
        if self.remaining_seconds <= 0.0 {
            return 0.0;
        }
        let extra_line_count = wrap(&self.text, canvas_width - 2.0 * PADDING).len() - 1;
        CAPITAL_HEIGHT + extra_line_count as f32 * LINE_HEIGHT + 2.0 * PADDING + 1.0
    }

    pub fn draw(&self, canvas: &mut Canvas, mut strip: Rect) {
        if strip.h > 0.0 {
            canvas.fill_rect(strip, NIGHT);
            canvas.fill_rect(strip.cut_top(1.0), ACCENT);
            canvas.draw_paragraph(&self.text, inset(strip, PADDING), style(WHITE).centered());
        }
    }
}
