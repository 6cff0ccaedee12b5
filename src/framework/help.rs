//! A game's Help page: its rules in a few pictures, and then its controls.

use super::{GameDescriptor, HelpTopic};
use crate::engine::color::*;
use crate::engine::input::{Action, CONFIRM, DOWN, Device, HELP, Input, LEFT, RIGHT, UP};
use crate::engine::text::{LINE_HEIGHT, wrap};
use crate::engine::ui::{Grid, MARGIN};
use crate::engine::*;
use crate::route::{Route, Transition};

pub const PAGE: &str = "help";
const CELL: Vec2 = vec2(224.0, 52.0);
const PICTURE_WIDTH: f32 = 64.0;
const PADDING: f32 = 4.0;
const CONTROLS_PER_CELL: usize = 3;
const MAX_KEYS_PER_ACTION: usize = 3;
const KEYCAP_GAP: f32 = 2.0;

/// An action's label, and the names of its keys.
type ControlRow = (&'static str, Vec<&'static str>);

pub struct HelpScreen {
    descriptor: &'static GameDescriptor,
    topics: &'static [HelpTopic],
    grid: Grid,
    seconds: f32,
}

impl HelpScreen {
    pub fn new(descriptor: &'static GameDescriptor, topics: &'static [HelpTopic]) -> Self {
        Self { descriptor, topics, grid: Grid::default(), seconds: 0.0 }
    }

    fn draw_topic(&self, canvas: &mut Canvas, mut area: Rect, topic: &HelpTopic) {
        let picture = area.cut_left(PICTURE_WIDTH);
        canvas.without_nodes(|canvas| {
            canvas.with_viewport(picture, |canvas| (topic.draw)(canvas, self.seconds))
        });
        area.cut_left(MARGIN);
        draw_centered_paragraph(canvas, area, topic.text);
    }
}

impl Screen for HelpScreen {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let GameDescriptor { id, touch_hint, .. } = *self.descriptor;
        self.descriptor.bind_controls(cx);
        let is_touch = cx.input.device == Device::Touch;
        let controls = list_controls(self.descriptor, &cx.input);
        let control_groups: Vec<_> = controls.chunks(CONTROLS_PER_CELL).collect();
        let cell_count = self.topics.len() + if is_touch { 1 } else { control_groups.len() };

        let area = ui::heading(cx, id.name());
        self.grid.update(cx, area, CELL, cell_count);
        ui::draw_panel(&mut cx.ui, self.grid.bounds());
        for (index, cell) in self.grid.cells() {
            ui::draw_cell(
                &mut cx.ui,
                inset(cell, 2.0),
                self.grid.can_scroll() && index == self.grid.focus,
                0.3,
            );
            let area = inset(cell, PADDING);
            match self.topics.get(index) {
                Some(topic) => self.draw_topic(&mut cx.ui, area, topic),
                None if is_touch => draw_centered_paragraph(&mut cx.ui, inset(area, PADDING), touch_hint),
                None => draw_controls(cx, area, control_groups[index - self.topics.len()]),
            }
        }
        let is_dismissed = cx.input.actions().pressed(HELP) || cx.input.menu_action() == Some(CONFIRM);
        if ui::back_button(cx) || is_dismissed { Transition::Pop } else { Transition::None }
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if !cx.reduced_motion() {
            self.seconds += seconds;
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        ui::draw_scrim(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn route(&self) -> Option<Route> {
        Some(Route::page(self.descriptor.id, PAGE))
    }
}

fn draw_centered_paragraph(canvas: &mut Canvas, area: Rect, text: &str) {
    let height = wrap(text, area.w).len() as f32 * LINE_HEIGHT - PADDING;
    canvas.draw_paragraph(text, centered(area, vec2(area.w, height)), style(WHITE));
}

/// The label and the keys of each action that has any on the device in use. The four directions share one entry.
fn list_controls(descriptor: &GameDescriptor, input: &Input) -> Vec<ControlRow> {
    const DIRECTIONS: [Action; 4] = [UP, LEFT, DOWN, RIGHT];
    let mut actions: Vec<_> = descriptor.all_controls().into_iter().map(|(action, _)| action).collect();
    let mut rows = Vec::new();
    if DIRECTIONS.iter().all(|direction| actions.contains(direction)) {
        actions.retain(|action| !DIRECTIONS.contains(action));
        let nth_keys =
            |index| DIRECTIONS.into_iter().filter_map(move |action| input.labels(action).nth(index));
        rows.push(("Move", nth_keys(0).chain(nth_keys(1)).collect::<Vec<_>>()));
    }
    rows.extend(
        actions
            .into_iter()
            .map(|action| (action.label, input.labels(action).take(MAX_KEYS_PER_ACTION).collect())),
    );
    rows.retain(|(_, keys)| !keys.is_empty());
    rows
}

fn draw_controls(cx: &mut Context, mut area: Rect, rows: &[ControlRow]) {
    let row_height = (area.h / CONTROLS_PER_CELL as f32).floor();
    area.cut_left(PADDING);
    for (label, keys) in rows {
        let mut row = area.cut_top(row_height);
        for key in keys.iter().rev() {
            let keycap = row.cut_right(ui::cap_width(key) + KEYCAP_GAP);
            ui::draw_keycap(&mut cx.ui, &cx.input, key, keycap.point() + Vec2::Y);
        }
        cx.ui.draw_label(label, row, style(SILVER));
    }
}
