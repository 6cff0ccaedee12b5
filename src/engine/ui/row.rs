//! One row of a menu: a button, a choice or a slider.

use crate::engine::color::*;
use crate::engine::input::{Gesture, Input, LEFT, Motion, RIGHT};
use crate::engine::text::text_width;
use crate::engine::*;

const PADDING: f32 = 8.0;
const GAP: f32 = 12.0;
const ARROW_WIDTH: f32 = 8.0;
const NOTCH_COUNT: i32 = 10;
const NOTCH: Vec2 = vec2(5.0, 6.0);
const NOTCH_PITCH: f32 = 7.0;
const TRACK_WIDTH: f32 = NOTCH_COUNT as f32 * NOTCH_PITCH;
/// How far a row stands out on a touch screen, where nothing has the focus to show that it is a button.
const TOUCH_EMPHASIS: f32 = 0.45;

pub struct Row {
    label: String,
    value: Value,
    color: Option<Color>,
}

enum Value {
    None,
    Text(String),
    Choice(String),
    Slider { notches: i32 },
}

impl Row {
    pub fn button(label: impl Into<String>) -> Self {
        Self { label: label.into(), value: Value::None, color: None }
    }

    /// A button with a value at its right.
    pub fn detail(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { value: Value::Text(value.into()), ..Self::button(label) }
    }

    /// Left and Right step through it.
    pub fn choice(label: &str, value: &str) -> Self {
        Self { value: Value::Choice(value.into()), ..Self::button(label) }
    }

    pub fn toggle(label: &str, on: bool) -> Self {
        Self::choice(label, if on { "On" } else { "Off" })
    }

    /// `value` is from 0 to 1, and `step_slider` gives the next.
    pub fn slider(label: &str, value: f32) -> Self {
        Self { value: Value::Slider { notches: notches(value) }, ..Self::button(label) }
    }

    pub fn step_slider(value: f32, steps: i32) -> f32 {
        (notches(value) + steps).clamp(0, NOTCH_COUNT) as f32 / NOTCH_COUNT as f32
    }

    pub fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    fn value_width(&self) -> f32 {
        match &self.value {
            Value::None => 0.0,
            Value::Text(text) => text_width(text),
            // The arrows stay where they are while a short value changes.
            Value::Choice(text) => (text_width(text) + 2.0 * ARROW_WIDTH).max(TRACK_WIDTH),
            Value::Slider { .. } => TRACK_WIDTH,
        }
    }

    pub(super) fn width(&self) -> f32 {
        PADDING + text_width(&self.label) + GAP + self.value_width() + PADDING
    }

    /// Returns the bounds of the label and of the value. If they do not both fit, each gets at least half.
    fn split(&self, cell: Rect) -> (Rect, Rect) {
        let mut label = column(cell, cell.w - 2.0 * PADDING);
        let beside_label = label.w - text_width(&self.label) - GAP / 2.0;
        let value = label.cut_right(self.value_width().min(beside_label.max(label.w / 2.0)));
        (label, value)
    }

    /// How many steps this update's input moves the row, or 1 for a button. `picked` is a tap or Confirm.
    pub(super) fn steps(&self, cell: Rect, picked: bool, input: &mut Input) -> Option<i32> {
        let (_, value) = self.split(cell);
        let tap = input.tapped(cell);
        match (&self.value, input.menu_action()) {
            (Value::Choice(_) | Value::Slider { .. }, Some(LEFT)) => Some(-1),
            (Value::Choice(_) | Value::Slider { .. }, Some(RIGHT)) => Some(1),
            (Value::Choice(_), _) if picked => {
                let back = value.x - input.min_hit_size() / 2.0..value.center().x;
                Some(if tap.is_some_and(|position| back.contains(&position.x)) { -1 } else { 1 })
            }
            // Confirm mutes, and then brings the full volume back.
            (&Value::Slider { notches }, _) if picked && tap.is_none() => {
                Some(if notches == 0 { NOTCH_COUNT } else { -notches })
            }
            (&Value::Slider { notches }, _) => {
                let target = input.pointers.gestures.iter().find_map(|gesture| notch_at(gesture, value))?;
                (target != notches).then_some(target - notches)
            }
            _ if picked => {
                input.debounce.start();
                Some(1)
            }
            _ => None,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cell: Rect, focused: bool, is_touch: bool) {
        let (role, value) = match &self.value {
            Value::None => (Role::Button, String::new()),
            Value::Text(text) => (Role::Button, text.clone()),
            Value::Choice(text) => (Role::Choice, text.clone()),
            Value::Slider { notches } => (Role::Slider, format!("{}%", notches * 100 / NOTCH_COUNT)),
        };
        let node = Node::new(role, &self.label, cell).with_value(value).with_focus(focused);
        canvas.with_node(node, |canvas| self.draw_face(canvas, cell, focused, is_touch));
    }

    fn draw_face(&self, canvas: &mut Canvas, cell: Rect, focused: bool, is_touch: bool) {
        if is_touch {
            ui::draw_cell(canvas, inset(cell, 1.0), focused, TOUCH_EMPHASIS);
        } else {
            ui::draw_cell(canvas, cell, focused, 0.0);
        }
        let (label, mut value) = self.split(cell);
        let label_style = style(self.color.unwrap_or(if focused { WHITE } else { SILVER }));
        let value_color = if focused { ACCENT } else { GRAY.mix(SILVER, 0.4) };
        match &self.value {
            Value::None => return canvas.draw_label(&self.label, label, label_style.centered()),
            Value::Text(text) => canvas.draw_label(text, value, style(value_color).right()),
            Value::Choice(text) => {
                canvas.draw_label("◀", value.cut_left(ARROW_WIDTH), style(value_color));
                canvas.draw_label("▶", value.cut_right(ARROW_WIDTH), style(value_color).right());
                canvas.draw_label(text, value, style(value_color).centered());
            }
            Value::Slider { notches } => {
                for notch in 0..NOTCH_COUNT {
                    let bar = centered(value.cut_left(NOTCH_PITCH), NOTCH);
                    canvas.fill_rect(bar, if notch < *notches { value_color } else { INK });
                }
            }
        }
        canvas.draw_label(&self.label, label, label_style);
    }
}

fn notches(value: f32) -> i32 {
    (value * NOTCH_COUNT as f32).round() as i32
}

/// The notch under a finger that came down on the track. Just left of the track is silence.
fn notch_at(gesture: &Gesture, track: Rect) -> Option<i32> {
    let hit_area = track.combine_with(track.offset(vec2(-NOTCH_PITCH, 0.0)));
    let slides = matches!(gesture.motion, Motion::Down | Motion::Drag(_)) && hit_area.contains(gesture.start);
    slides.then(|| (((gesture.position.x - track.x) / NOTCH_PITCH).ceil() as i32).clamp(0, NOTCH_COUNT))
}
