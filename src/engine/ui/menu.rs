//! A list of rows, one of which has the focus.

use super::{Grid, Row, draw_panel};
use crate::engine::input::{Device, LEFT, RIGHT};
use crate::engine::*;

const PADDING: f32 = 3.0;
const MIN_WIDTH: f32 = 140.0;
/// Widths come in steps, so that a changing value seldom resizes the menu.
const WIDTH_STEP: f32 = 35.0;

#[derive(Default)]
pub struct Menu {
    pub grid: Grid,
    /// The widest row so far. A menu never shrinks under the finger.
    max_row_width: f32,
}

impl Menu {
    /// What `rows` rows need in one column.
    pub fn height(cx: &Context, rows: usize) -> f32 {
        cx.input.min_hit_size() * rows as f32 + PADDING * 2.0
    }

    /// `area` without its top, so that the menu and `extra` pixels more stand halfway up it.
    pub fn center(&self, cx: &Context, area: Rect, rows: usize, extra: f32) -> Rect {
        // Only the last layout knows whether the rows went into columns.
        let laid_out = self.grid.bounds().h;
        let height = if laid_out > 0.0 { laid_out + PADDING * 2.0 } else { Self::height(cx, rows) };
        below(area, ((area.h - height - extra) / 2.0).max(0.0).floor())
    }

    /// Shows the rows on a panel at the top of `area`. Returns the tag of the one used, with the
    /// steps that a choice or a slider moved, or 1.
    pub fn show<T>(&mut self, cx: &mut Context, area: Rect, rows: Vec<(T, Row)>) -> Option<(T, i32)> {
        let (tags, rows): (Vec<T>, Vec<Row>) = rows.into_iter().unzip();
        let area = inset(area, PADDING);
        self.max_row_width = rows.iter().map(Row::width).fold(self.max_row_width.max(MIN_WIDTH), f32::max);
        self.lay_out(area, (self.max_row_width / WIDTH_STEP).ceil() * WIDTH_STEP, rows.len(), cx);
        draw_panel(&mut cx.ui, inset(self.grid.bounds(), -PADDING));
        let steps = self.update_rows(&rows, cx)?;
        Some((tags.into_iter().nth(self.grid.focus)?, steps))
    }

    /// The same across the whole of `area`, for a caller that has drawn its own panel.
    pub fn show_bare<T>(&mut self, cx: &mut Context, area: Rect, rows: Vec<(T, Row)>) -> Option<(T, i32)> {
        let (tags, rows): (Vec<T>, Vec<Row>) = rows.into_iter().unzip();
        self.lay_out(inset(area, PADDING), area.w, rows.len(), cx);
        let steps = self.update_rows(&rows, cx)?;
        Some((tags.into_iter().nth(self.grid.focus)?, steps))
    }

    fn lay_out(&mut self, area: Rect, width: f32, rows: usize, cx: &Context) {
        let cell = vec2(width.min(area.w).max(1.0), cx.input.min_hit_size());
        // A phone on its side has room for few rows, but for several columns.
        let rows_that_fit = (area.h / cell.y).floor().max(1.0);
        let columns = match cx.input.device {
            Device::Touch => (rows as f32 / rows_that_fit).ceil().min((area.w / cell.x).floor()),
            _ => 1.0,
        };
        self.grid.lay_out(area, cell, columns as usize, rows);
    }

    /// Returns the steps that the focused row moved.
    fn update_rows(&mut self, rows: &[Row], cx: &mut Context) -> Option<i32> {
        let picked = self.grid.navigate_as_list(cx).is_some();
        let is_touch = cx.input.device == Device::Touch;
        let mut steps = None;
        for (index, cell) in self.grid.cells() {
            let focused = self.grid.has_focus(index);
            rows[index].draw(&mut cx.ui, cell, focused, is_touch);
            if focused {
                steps = rows[index].steps(cell, picked, &mut cx.input);
            }
        }
        if steps.is_some() && matches!(cx.input.menu_action(), Some(LEFT | RIGHT)) {
            cx.sound.play(sounds::ui::MOVE);
        }
        steps
    }
}
