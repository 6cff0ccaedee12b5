//! What surrounds the board: the counts, the status text and the keys. None of it covers a tile.

mod bar;
mod minimap;
mod status_line;

use super::MazeView;
use super::board::Board;
use super::controls::{self, KEY_HINTS, SONAR, WAIT};
use crate::engine::color::*;
use crate::engine::input::Device;
use crate::engine::text::{LINE_HEIGHT, wrap};
use crate::engine::ui::{self, KeyHint, MARGIN};
use crate::engine::*;
use crate::framework::{free_area, pause_button};
use crate::games::maze::rules::Puzzle;
use crate::games::maze::rules::{Attempt, Rule};

/// Below this width the bar and the status text each take two lines.
const MIN_WIDE_LAYOUT_WIDTH: f32 = 460.0;
const WIDE_BAR_HEIGHT: f32 = 22.0;
const NARROW_BAR_HEIGHT: f32 = 28.0;
const GAP: f32 = 3.0;
const SHADE_OPACITY: f32 = 0.72;

pub struct Layout {
    pub board: Rect,
    /// Only a map that scrolls has one.
    minimap: Option<Rect>,
    bar: Rect,
    status: Rect,
    keys: Rect,
}

impl Layout {
    pub fn new(puzzle: &Puzzle, cx: &Context) -> Self {
        let is_wide = cx.size.x >= MIN_WIDE_LAYOUT_WIDTH;
        let is_touch = cx.input.device == Device::Touch;
        let pause = pause_button(cx);
        let bar_height = match (is_touch, is_wide) {
            (true, _) => pause.bottom() + GAP,
            (false, true) => WIDE_BAR_HEIGHT,
            (false, false) => NARROW_BAR_HEIGHT,
        };
        let mut area = free_area(cx, controls::get_buttons(puzzle.rule()).len());
        let bar = Rect { w: cx.size.x, ..area.cut_top(bar_height) };
        // The mouse's buttons appear on demand. Their area is always reserved, so that the board never moves.
        let is_upright = cx.size.x < cx.size.y;
        if !is_touch && is_upright {
            area.cut_bottom(pause.h + GAP);
        }
        let keys = area.cut_bottom(ui::hints_height(&cx.input, &list_key_hints(puzzle), area.w));
        let status_line_count = if is_wide { 1.0 } else { 2.0 };
        let status = area.cut_bottom(status_line_count * LINE_HEIGHT + GAP);
        if !is_touch && !is_upright {
            area = column(area, area.w - 2.0 * (pause.w + GAP));
        }
        let mut board = inset(area, 1.0);
        let scrolls = Board::would_scroll(&puzzle.map, board);
        let minimap = scrolls.then(|| minimap::cut_strip(&mut board, &puzzle.map));
        Self { board, minimap, bar, status, keys }
    }
}

/// `KEY_HINTS`, and the key that avoids sharks if `puzzle` has any.
fn list_key_hints(puzzle: &Puzzle) -> Vec<KeyHint<'static>> {
    let shark_hint: KeyHint = match puzzle.rule() {
        Rule::Classic => (&[SONAR], SONAR.label),
        Rule::Shoal => (&[WAIT], WAIT.label),
    };
    KEY_HINTS.iter().copied().chain((puzzle.map.shark_count() > 0).then_some(shark_hint)).collect()
}

pub fn draw(view: &MazeView, attempt: &Attempt, canvas: &mut Canvas, cx: &Context) {
    let layout = Layout::new(&attempt.puzzle, cx);
    let board = view.board(attempt, cx);
    board.draw(canvas, |canvas| view.animation.draw_trail(attempt, canvas, &board, view.hint()));
    view.animation.draw_beacon(attempt, canvas, &board, cx);
    if let Some(strip) = layout.minimap {
        draw_frame(canvas, layout.board);
        minimap::draw(canvas, attempt, &board, strip, layout.board);
    } else {
        draw_shade(canvas, &layout);
    }
    bar::draw(canvas, view, attempt, layout.bar, cx);
    ui::draw_hints(canvas, &cx.input, &list_key_hints(&attempt.puzzle), below(layout.keys, 2.0));
    if let Some(status) = status_line::find_message(view, attempt, cx) {
        draw_status_line(canvas, &status, layout.status);
    }
}

/// Darkens the water behind the bar, the buttons and the keys.
fn draw_shade(canvas: &mut Canvas, layout: &Layout) {
    let mut rest = canvas.area();
    canvas.fill_rect(rest.cut_top(layout.bar.h), INK.alpha(SHADE_OPACITY));
    canvas.fill_rect(rest.cut_right(rest.w - layout.status.w), INK.alpha(SHADE_OPACITY));
    canvas.fill_rect(rest.cut_bottom(rest.bottom() - layout.status.bottom()), INK.alpha(SHADE_OPACITY));
}

/// A map that scrolls is seen through a window, so that nothing is drawn over its tiles.
fn draw_frame(canvas: &mut Canvas, window: Rect) {
    let mut rest = canvas.area();
    canvas.fill_rect(rest.cut_top(window.y), INK);
    canvas.fill_rect(rest.cut_bottom(rest.bottom() - window.bottom()), INK);
    canvas.fill_rect(rest.cut_left(window.x), INK);
    canvas.fill_rect(rest.cut_right(rest.right() - window.right()), INK);
}

fn draw_status_line(canvas: &mut Canvas, status: &str, area: Rect) {
    canvas.fill_rect(area, INK.alpha(SHADE_OPACITY));
    let width = area.w - 2.0 * MARGIN;
    let height = wrap(status, width).len() as f32 * LINE_HEIGHT;
    canvas.draw_paragraph(status, below(centered(area, vec2(width, height)), GAP), style(YELLOW).centered());
}
