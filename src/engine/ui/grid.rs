//! Focus and scrolling over equal cells. Menus, level selects and the launcher are all grids.

use crate::engine::color::{DUSK, SILVER};
use crate::engine::input::{Action, CONFIRM, DOWN, LEFT, Motion, RIGHT, UP};
use crate::engine::*;

const SCROLLBAR_WIDTH: f32 = 2.0;
const MIN_THUMB_HEIGHT: f32 = 6.0;

#[derive(Default)]
pub struct Grid {
    pub focus: usize,
    /// A `Toolbar` has taken the focus.
    pub(super) has_lost_focus: bool,
    /// In rows. It scrolls by whole ones, so no cell is ever cut.
    scroll: f32,
    /// The focus that was last scrolled into view.
    last_focus: Option<usize>,
    corner: Vec2,
    cell: Vec2,
    columns: usize,
    visible_row_count: usize,
    count: usize,
}

impl Grid {
    /// Lays out `count` cells at the top of `area`, centered across it. Returns the one picked.
    /// The caller draws them, with `cells`.
    pub fn update(&mut self, cx: &mut Context, area: Rect, cell: Vec2, count: usize) -> Option<usize> {
        self.lay_out(area, cell, (area.w / cell.x) as usize, count);
        self.navigate(cx).inspect(|_| cx.input.debounce.start())
    }

    pub(super) fn lay_out(&mut self, area: Rect, cell: Vec2, columns: usize, count: usize) {
        self.cell = cell;
        self.count = count;
        self.columns = columns.min(count).max(1);
        self.visible_row_count = ((area.h / cell.y) as usize).min(self.row_count()).max(1);
        self.corner = vec2(area.center().x - cell.x * self.columns as f32 / 2.0, area.y).floor();
        self.focus = self.focus.min(count.saturating_sub(1));
    }

    fn row_count(&self) -> usize {
        self.count.div_ceil(self.columns)
    }

    pub(super) fn is_single_column(&self) -> bool {
        self.columns == 1
    }

    /// Whether the focus is on the top row, for `UP`, or else on the bottom one.
    pub(super) fn is_at_edge(&self, side: Action) -> bool {
        if side == UP { self.focus < self.columns } else { self.focus / self.columns + 1 >= self.row_count() }
    }

    pub(super) fn navigate(&mut self, cx: &mut Context) -> Option<usize> {
        let before = self.focus;
        match cx.input.menu_action() {
            Some(LEFT) => self.cycle_focus(-1),
            Some(RIGHT) => self.cycle_focus(1),
            Some(UP) if self.is_single_column() => self.cycle_focus(-1),
            Some(DOWN) if self.is_single_column() => self.cycle_focus(1),
            Some(UP) if !self.is_at_edge(UP) => self.focus -= self.columns,
            Some(DOWN) if !self.is_at_edge(DOWN) => {
                self.focus = (self.focus + self.columns).min(self.count - 1)
            }
            _ => {}
        }
        self.handle_activation(before, cx)
    }

    /// Up and Down go through every cell in order, and Left and Right are left to the cell.
    pub(super) fn navigate_as_list(&mut self, cx: &mut Context) -> Option<usize> {
        let before = self.focus;
        match cx.input.menu_action() {
            Some(UP) => self.cycle_focus(-1),
            Some(DOWN) => self.cycle_focus(1),
            _ => {}
        }
        self.handle_activation(before, cx)
    }

    fn cycle_focus(&mut self, step: isize) {
        self.focus = (self.focus as isize + step).rem_euclid(self.count.max(1) as isize) as usize;
    }

    fn handle_activation(&mut self, focus_before: usize, cx: &mut Context) -> Option<usize> {
        let mut activated = (cx.input.menu_action() == Some(CONFIRM) && self.count > 0).then_some(self.focus);
        for gesture in &cx.input.pointers.gestures {
            let hit = self.cells().find(|(_, cell)| cell.contains(gesture.position));
            match (gesture.motion, hit) {
                (Motion::Wheel(notches), _) => self.scroll -= notches,
                (Motion::Drag(moved), _) => self.scroll -= moved.y / self.cell.y,
                (Motion::Hover | Motion::Down, Some((index, _))) if cx.input.pointing() => self.focus = index,
                (Motion::Up, Some((index, cell))) if cx.input.tapped(cell).is_some() => {
                    activated = Some(index)
                }
                _ => {}
            }
        }
        self.focus = activated.unwrap_or(self.focus);
        if activated.is_some() {
            cx.sound.play(sounds::ui::SELECT);
        } else if self.focus != focus_before {
            cx.sound.play(sounds::ui::MOVE);
        }
        self.scroll_to_focus();
        self.draw_scrollbar(&mut cx.ui);
        activated
    }

    /// Whether the cell at `index` is to be drawn with the focus.
    pub fn has_focus(&self, index: usize) -> bool {
        index == self.focus && !self.has_lost_focus
    }

    pub fn can_scroll(&self) -> bool {
        self.hidden_row_count() > 0.0
    }

    fn hidden_row_count(&self) -> f32 {
        self.row_count().saturating_sub(self.visible_row_count) as f32
    }

    fn scroll_to_focus(&mut self) {
        if self.last_focus.replace(self.focus) != Some(self.focus) {
            let row = (self.focus / self.columns) as f32;
            self.scroll = self.scroll.round().clamp(row + 1.0 - self.visible_row_count as f32, row);
        }
        self.scroll = self.scroll.clamp(0.0, self.hidden_row_count());
    }

    fn draw_scrollbar(&self, canvas: &mut Canvas) {
        if !self.can_scroll() {
            return;
        }
        let mut track =
            Rect { x: self.bounds().right() + SCROLLBAR_WIDTH, w: SCROLLBAR_WIDTH, ..self.bounds() };
        canvas.fill_rect(track, DUSK);
        let thumb = (track.h * self.visible_row_count as f32 / self.row_count() as f32).max(MIN_THUMB_HEIGHT);
        track.cut_top((track.h - thumb) * self.scroll.round() / self.hidden_row_count());
        canvas.fill_rect(track.cut_top(thumb), SILVER);
    }

    /// The box around the cells that show.
    pub fn bounds(&self) -> Rect {
        let size = self.cell * vec2(self.columns as f32, self.visible_row_count as f32);
        Rect::new(self.corner.x, self.corner.y, size.x, size.y)
    }

    /// Returns the index and the bounds of each visible cell.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let Self { corner, cell, columns, .. } = *self;
        let first = self.scroll.round().max(0.0) as usize * columns;
        (first..self.count.min(first + self.visible_row_count * columns)).map(move |index| {
            let position = corner + cell * vec2((index % columns) as f32, ((index - first) / columns) as f32);
            (index, Rect::new(position.x, position.y, cell.x, cell.y))
        })
    }
}
