//! Buttons on the screen during play, for a finger or the mouse. They give the same actions as keys.

use crate::engine::color::WHITE;
use crate::engine::input::{Action, Actions, Device, Motion, Press};
use crate::engine::text::text_width;
use crate::engine::*;

const EDGE: f32 = 3.0;
const SMALLEST_SIDE: f32 = 22.0;
/// Along the bottom, buttons spread out up to this many times their side.
const WIDEST_PITCH: f32 = 1.4;
const NAME_HEIGHT: f32 = 17.0;
const NAME_PADDING: f32 = 6.0;

fn side(cx: &Context) -> f32 {
    cx.input.min_hit_size().max(SMALLEST_SIDE)
}

fn is_upright(cx: &Context) -> bool {
    cx.size.x < cx.size.y
}

/// How many buttons fit along the bottom of an upright screen, or under Pause at the right of a wide one.
fn line_length(cx: &Context) -> usize {
    let room = if is_upright(cx) { cx.size.x } else { cx.size.y - side(cx) - EDGE * 2.0 };
    ((room / side(cx)) as usize).max(1)
}

/// It is in the top right corner, which a HUD keeps clear.
pub fn pause_button(cx: &Context) -> Rect {
    inset(cx.area(), EDGE).cut_top(side(cx)).cut_right(side(cx))
}

/// The canvas less a game's `count` buttons. The mouse's are small and come and go, so they just float.
pub fn free_area(cx: &Context, count: usize) -> Rect {
    let mut area = cx.area();
    if cx.input.device == Device::Touch {
        let taken = count.div_ceil(line_length(cx)) as f32 * (side(cx) + EDGE);
        _ = if is_upright(cx) { area.cut_bottom(taken) } else { area.cut_right(taken) };
    }
    area
}

/// The places of `count` buttons, in lines from the screen's edge inwards.
fn places(count: usize, cx: &Context) -> Vec<Rect> {
    let side = side(cx);
    let mut area = inset(cx.area(), EDGE);
    let mut places = Vec::new();
    while places.len() < count {
        let in_line = (count - places.len()).min(line_length(cx));
        if is_upright(cx) {
            let pitch = (cx.size.x / in_line as f32).min(side * WIDEST_PITCH).floor();
            let mut line = centered(area.cut_bottom(side), vec2(pitch * in_line as f32, side));
            places.extend((0..in_line).map(|_| column(line.cut_left(pitch), side)));
        } else {
            let mut line = area.cut_right(side);
            places.extend((0..in_line).map(|_| line.cut_bottom(side)));
        }
    }
    places
}

/// Shows the buttons and adds what they ask for to `actions`. Returns whether Pause was pressed.
/// A button acts when it is tapped. Holding it only shows its name, and a swipe from it does nothing.
pub fn show(cx: &mut Context, buttons: &[(Action, Sprite)], actions: &mut Actions) -> bool {
    if !cx.input.pointing() {
        return false;
    }
    for (&(action, icon), area) in buttons.iter().zip(places(buttons.len(), cx)) {
        ui::draw_button(cx, area, icon, action.label);
        if is_tapped(area, cx) {
            actions.presses.push(Press { action, button: None, pad: None, repeat: false });
        }
        actions.gestures.retain(|gesture| !area.contains(gesture.start));
        let is_held = cx.input.pointers.contacts.iter().any(|contact| area.contains(contact.start));
        if is_held || cx.input.hovers(area) {
            draw_name(action, area, cx);
        }
    }
    let pause = pause_button(cx);
    actions.gestures.retain(|gesture| !pause.contains(gesture.start));
    ui::icon_button(cx, pause, sprites::ui::PAUSE, "Pause")
}

/// A mouse shows the name on hovering, so its click may be as slow as it likes.
fn is_tapped(area: Rect, cx: &Context) -> bool {
    let was_quick = cx.input.pointers.gestures.iter().any(|gesture| gesture.motion == Motion::Tap);
    cx.input.tapped(area).is_some() && (was_quick || cx.input.device == Device::Mouse)
}

/// The name stands clear of the finger, with the button's key if there is one.
fn draw_name(action: Action, button: Rect, cx: &mut Context) {
    let name = match cx.input.label(action) {
        Some(key) => format!("{} ({key})", action.label),
        None => action.label.into(),
    };
    let size = vec2(text_width(&name) + 2.0 * NAME_PADDING, NAME_HEIGHT);
    let away = if is_upright(cx) { vec2(0.0, button.h) } else { vec2((button.w + size.x) / 2.0 + EDGE, 0.0) };
    let mut tag = centered(button.offset(-away), size);
    tag.x = tag.x.min(cx.size.x - tag.w - EDGE).max(EDGE);
    ui::draw_panel(&mut cx.ui, tag);
    cx.ui.without_nodes(|canvas| canvas.draw_label(&name, tag, style(WHITE).centered()));
}
