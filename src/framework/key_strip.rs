//! The short list of controls at the foot of a title.

use super::GameDescriptor;
use crate::engine::color::{INK, WHITE};
use crate::engine::input::{Action, Device, HELP};
use crate::engine::text::{LINE_HEIGHT, wrap};
use crate::engine::ui::{self, KeyHint, MARGIN};
use crate::engine::*;

const MAX_WIDTH: f32 = 520.0;
/// `BACK` would show Esc, which starts some games from their title.
const EXIT: Action = Action { id: "Exit", label: "Exit" };

/// Cuts the strip from the bottom of `area`, and draws it.
pub fn show_key_strip(descriptor: &GameDescriptor, area: &mut Rect, cx: &mut Context) {
    cx.input.bindings.extend([(Button::Backspace, EXIT), (Button::PadB, EXIT)]);
    let shared_hints: [KeyHint; 2] = [(&[HELP], HELP.label), (&[EXIT], EXIT.label)];
    let hints = [descriptor.key_hints, &shared_hints].concat();
    let width = area.w.min(MAX_WIDTH);
    let is_touch = cx.input.device == Device::Touch;
    let height = match is_touch {
        true => wrap(descriptor.touch_hint, width).len() as f32 * LINE_HEIGHT,
        false => ui::hints_height(&cx.input, &hints, width),
    };
    let strip = column(area.cut_bottom(height), width);
    cx.ui.fill_rect(below(cx.area(), strip.y - MARGIN / 2.0), INK.alpha(0.6));
    let strip = below(strip, MARGIN / 2.0);
    if is_touch {
        cx.ui.draw_paragraph(descriptor.touch_hint, strip, style(WHITE).centered());
    } else {
        ui::draw_hints(&mut cx.ui, &cx.input, &hints, strip);
    }
}
