//! Immediate-mode widgets: one call in `update` lays a widget out, draws it on `cx.ui`, and
//! returns what the player did with it.

#[cfg(not(target_arch = "wasm32"))]
mod file_browser;
mod grid;
mod hints;
mod keyboard;
mod menu;
mod row;
mod toolbar;
mod volume;

#[cfg(not(target_arch = "wasm32"))]
pub use file_browser::{FileBrowser, FileSelection, Purpose};
pub use grid::Grid;
pub use hints::{KeyHint, cap_width, draw_hints, draw_keycap, hints_height};
pub use keyboard::{Keyboard, TextEntry};
pub use menu::Menu;
pub use row::Row;
pub use toolbar::{Face, Toolbar, draw_face};
pub use volume::Volume;

use super::color::*;
use super::input::BACK;
use super::text::{LINE_HEIGHT, headline_scale, text_width, wrap};
use super::{Canvas, Context, Cut, Node, Rect, Role, Sprite, Vec2, below, centered, inset, style, vec2};
use crate::engine::{sounds, sprites};

pub const MARGIN: f32 = 6.0;
/// The way back is a square of at least this side, this far from the top left corner.
const BACK_SIDE: f32 = 20.0;
const BACK_EDGE: f32 = 2.0;
const HEADING_HEIGHT: f32 = 30.0;
const BADGE_HEIGHT: f32 = 13.0;
const BADGE_PADDING: f32 = 4.0;

pub fn draw_panel(canvas: &mut Canvas, area: Rect) {
    canvas.fill_rounded_rect(inset(area, -1.0), INK.alpha(0.8));
    canvas.fill_rect(inset(area, 1.0), NIGHT.alpha(0.96));
    canvas.stroke_rect(area, DUSK);
    canvas.fill_rect(Rect::new(area.x + 1.0, area.y, area.w - 2.0, 1.0), SLATE);
}

/// The face of one of a grid's cells. `emphasis`, from 0 to 1, is how far it stands out without the focus.
pub fn draw_cell(canvas: &mut Canvas, area: Rect, focused: bool, emphasis: f32) {
    if focused {
        canvas.fill_rounded_rect(area, DUSK.mix(SLATE, emphasis));
        canvas.stroke_rect(area, ACCENT);
    } else if emphasis > 0.0 {
        canvas.fill_rounded_rect(area, DUSK.alpha(emphasis));
    }
}

/// Marks the card that has the focus.
pub fn draw_focus_ring(canvas: &mut Canvas, panel: Rect) {
    canvas.stroke_rect(panel, ACCENT);
    canvas.stroke_rect(inset(panel, -1.0), ACCENT.alpha(0.5));
}

pub fn badge_size(text: &str) -> Vec2 {
    vec2(text_width(text) + 2.0 * BADGE_PADDING, BADGE_HEIGHT)
}

/// A label on a plate.
pub fn draw_badge(canvas: &mut Canvas, area: Rect, text: &str, text_color: Color, background: Color) {
    canvas.fill_rounded_rect(inset(area, -1.0), INK);
    canvas.fill_rounded_rect(area, background);
    canvas.draw_label(text, area, style(text_color).plain().centered());
}

/// `emphasis`, from 0 to 1, is how far the button stands out without the focus.
pub fn draw_text_button(canvas: &mut Canvas, area: Rect, label: &str, has_focus: bool, emphasis: f32) {
    draw_cell(canvas, inset(area, 1.0), has_focus, emphasis);
    let color = if has_focus { WHITE } else { GRAY.mix(SILVER, 0.5 + emphasis / 2.0) };
    let node = Node::new(Role::Button, label, area).with_focus(has_focus);
    canvas.with_node(node, |canvas| canvas.draw_label(label, area, style(color).centered()));
}

/// Darkens whatever lies under a menu, and hides its semantic nodes.
pub fn draw_scrim(canvas: &mut Canvas) {
    canvas.fill_all(INK.alpha(0.68));
    canvas.hide_earlier_nodes();
}

/// A row of three, of which `earned` are lit.
pub fn draw_stars(canvas: &mut Canvas, center: Vec2, earned: usize, scale: f32) {
    for index in 0..3 {
        let star = sprites::ui::STAR.frame(if index < earned { 0 } else { 1 }).scale(scale);
        canvas.draw_sprite_centered(star, center + vec2((index as f32 - 1.0) * (star.size().x + scale), 0.0));
    }
}

/// The filled part of a gauge, with a lit top edge.
pub fn draw_progress_bar(canvas: &mut Canvas, area: Rect, fraction: f32, color: Color) {
    let filled = Rect { w: (area.w * fraction.clamp(0.0, 1.0)).ceil(), ..area };
    canvas.fill_rect(filled, color);
    canvas.fill_rect(Rect { h: 1.0, ..filled }, color.mix(WHITE, 0.4));
}

/// A button is drawn a little smaller than what can be hit.
pub fn button_face(area: Rect) -> Rect {
    inset(area, (area.w / 16.0).floor())
}

/// The face of a square button for pointers.
pub fn draw_button(cx: &mut Context, area: Rect, icon: Sprite, label: &str) {
    cx.ui.push_node(Node::new(Role::Button, label, area));
    let pressed = cx.input.pointers.contacts.iter().any(|contact| area.contains(contact.start));
    let hovered = cx.input.hovers(area);
    let face = button_face(area);
    cx.ui.fill_rect(inset(face, 1.0), if pressed { SLATE } else { INK.alpha(0.6) });
    cx.ui.stroke_rect(face, if pressed || hovered { ACCENT } else { GRAY.alpha(0.7) });
    let press_offset = if pressed { Vec2::Y } else { Vec2::ZERO };
    draw_icon(&mut cx.ui, face.offset(press_offset), icon);
}

/// Centers `icon` in `face`, at double size if that fits.
fn draw_icon(canvas: &mut Canvas, face: Rect, icon: Sprite) {
    let is_doubled = face.w >= icon.size().max_element() * 2.0 + MARGIN;
    canvas.draw_sprite_centered(icon.scale(if is_doubled { 2.0 } else { 1.0 }), face.center());
}

/// A square button for pointers. Whatever it does needs a key too.
pub fn icon_button(cx: &mut Context, area: Rect, icon: Sprite, label: &str) -> bool {
    draw_button(cx, area, icon, label);
    cx.input.tapped(area).is_some()
}

/// The side of a button in a top corner.
pub fn corner_side(cx: &Context) -> f32 {
    cx.input.min_hit_size().max(BACK_SIDE)
}

fn back_button_rect(cx: &Context) -> Rect {
    Rect::new(BACK_EDGE, BACK_EDGE, corner_side(cx), corner_side(cx))
}

/// The square button that is `index` buttons left of the top right corner.
pub fn corner_rect(cx: &Context, index: usize) -> Rect {
    Rect { x: cx.size.x - BACK_EDGE - corner_side(cx) * (index + 1) as f32, ..back_button_rect(cx) }
}

/// The way out of a screen: its keys, and an arrow in the top left corner.
pub fn back_button(cx: &mut Context) -> bool {
    let is_clicked = icon_button(cx, back_button_rect(cx), sprites::ui::BACK, "Exit");
    let is_leaving = is_clicked || cx.input.menu_action() == Some(BACK);
    if is_leaving {
        cx.input.debounce.start();
        cx.sound.play(sounds::ui::BACK);
    }
    is_leaving
}

/// Draws a screen's heading, and returns the area under it.
pub fn heading(cx: &mut Context, title: &str) -> Rect {
    let corner = back_button_rect(cx).right() + BACK_EDGE;
    let bar = Rect::new(corner, BACK_EDGE, cx.size.x - corner * 2.0, corner.max(HEADING_HEIGHT));
    let scale = headline_scale(title, bar.w);
    cx.ui.with_node(Node::new(Role::Heading, title, inset(bar, MARGIN)), |canvas| {
        canvas.draw_label(title, bar, style(WHITE).centered().scale(scale))
    });
    inset(below(cx.area(), bar.h - BACK_EDGE), MARGIN)
}

/// A question over a dimmed screen. Returns the tag of the answer picked.
pub fn choice_dialog<T>(
    cx: &mut Context,
    menu: &mut Menu,
    question: &str,
    answers: Vec<(T, &str)>,
) -> Option<T> {
    const WIDTH: f32 = 220.0;
    const PADDING: f32 = 10.0;
    draw_scrim(&mut cx.ui);
    let text_height = wrap(question, WIDTH - 2.0 * PADDING).len() as f32 * LINE_HEIGHT + PADDING + MARGIN;
    let mut area = centered(cx.area(), vec2(WIDTH, text_height + Menu::height(cx, answers.len()) + MARGIN));
    cx.ui.begin_dialog(question, area);
    draw_panel(&mut cx.ui, area);
    cx.ui.draw_paragraph(question, inset(area.cut_top(text_height), PADDING), style(WHITE).centered());
    let rows = answers.into_iter().map(|(tag, label)| (tag, Row::button(label))).collect();
    menu.show_bare(cx, area, rows).map(|(tag, _)| tag)
}

/// Going back, and the first row, both answer no.
pub fn confirm_dialog(
    cx: &mut Context,
    menu: &mut Menu,
    question: &str,
    no: &str,
    yes: &str,
) -> Option<bool> {
    let answer = choice_dialog(cx, menu, question, vec![(false, no), (true, yes)]);
    if cx.input.menu_action() == Some(BACK) { Some(false) } else { answer }
}

/// Returns the choice that is `steps` after `current`, wrapping around.
pub fn cycle_choice<T: Copy + PartialEq>(choices: &[T], current: T, steps: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as i32 + steps).rem_euclid(choices.len() as i32) as usize]
}
