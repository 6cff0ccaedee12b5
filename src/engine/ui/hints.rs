//! Which button does what, for the device in use.

use crate::engine::color::*;
use crate::engine::input::{Action, Device, Input};
use crate::engine::text::text_width;
use crate::engine::*;

const LINE_HEIGHT: f32 = 16.0;
const GAP: f32 = 12.0;
const CAP_HEIGHT: f32 = 11.0;
/// How far a key's side shows under its face.
const CAP_DEPTH: f32 = 2.0;
const CAP_GAP: f32 = 1.0;
const PADDING: f32 = 3.0;

/// Actions, and a word for them all.
pub type KeyHint<'a> = (&'a [Action], &'a str);

pub fn cap_width(name: &str) -> f32 {
    (text_width(name) + 2.0 * PADDING).max(CAP_HEIGHT)
}

/// A key, or a gamepad's button, 13 pixels high. Returns its width.
pub fn draw_keycap(canvas: &mut Canvas, input: &Input, name: &str, corner: Vec2) -> f32 {
    let (top, side) = if input.device == Device::Pad { (SKY, BLUE) } else { (SILVER, SLATE) };
    let face = Rect::new(corner.x, corner.y, cap_width(name), CAP_HEIGHT);
    canvas.fill_rounded_rect(face.offset(vec2(0.0, CAP_DEPTH)), side);
    canvas.fill_rounded_rect(face, top);
    canvas.draw_label(name, centered(face, vec2(text_width(name), face.h)), style(INK).plain());
    face.w
}

/// A hint as this player's device has it.
struct Item<'a> {
    keycaps: Vec<&'static str>,
    label: &'a str,
}

impl Item<'_> {
    fn width(&self) -> f32 {
        let keycaps: f32 = self.keycaps.iter().map(|name| cap_width(name) + CAP_GAP).sum();
        keycaps + PADDING + text_width(self.label)
    }
}

fn line_width(line: &[Item]) -> f32 {
    line.iter().map(|item| item.width() + GAP).sum::<f32>() - GAP
}

/// The hints that have a button, in lines of at most `width`.
fn lines<'a>(input: &Input, hints: &[KeyHint<'a>], width: f32) -> Vec<Vec<Item<'a>>> {
    let mut lines: Vec<Vec<Item>> = Vec::new();
    for &(actions, label) in hints {
        let item =
            Item { keycaps: actions.iter().filter_map(|&action| input.label(action)).collect(), label };
        match lines.last_mut() {
            _ if item.keycaps.is_empty() => {}
            Some(line) if line_width(line) + GAP + item.width() <= width => line.push(item),
            _ => lines.push(vec![item]),
        }
    }
    lines
}

pub fn hints_height(input: &Input, hints: &[KeyHint], width: f32) -> f32 {
    lines(input, hints, width).len() as f32 * LINE_HEIGHT
}

/// Centered lines from the top of `area`. A touch screen has no buttons to name, and gets none.
pub fn draw_hints(canvas: &mut Canvas, input: &Input, hints: &[KeyHint], mut area: Rect) {
    for line in lines(input, hints, area.w) {
        let strip = area.cut_top(LINE_HEIGHT);
        let mut position = vec2(strip.center().x - line_width(&line) / 2.0, strip.y).floor();
        for item in line {
            for name in item.keycaps {
                position.x += draw_keycap(canvas, input, name, position) + CAP_GAP;
            }
            position.x +=
                PADDING + canvas.draw_text(item.label, position + PADDING, style(WHITE).outlined()) + GAP;
        }
    }
}
