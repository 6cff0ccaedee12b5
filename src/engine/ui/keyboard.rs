//! A line of text: typed, tapped, or picked with directions and one button.

use super::{Grid, MARGIN, back_button, draw_panel, draw_scrim, heading};
use crate::engine::color::*;
use crate::engine::input::Device;
use crate::engine::text::{can_draw, text_width, truncate_to_width};
use crate::engine::*;

const CHARACTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- ";
const ERASE: usize = CHARACTERS.len();
const DONE: usize = ERASE + 1;
const KEY_COUNT: usize = DONE + 1;
const MIN_KEY_SIDE: f32 = 20.0;
const FIELD_HEIGHT: f32 = 22.0;
const TEXT_HEIGHT: f32 = 13.0;
/// The cursor shows for this much of each second.
const BLINK_FRACTION: f32 = 0.6;

#[derive(PartialEq, Eq)]
pub enum TextEntry {
    Busy,
    Done(String),
    Cancelled,
}

pub struct Keyboard {
    text: String,
    /// The old text starts out selected, so the first edit replaces it.
    selected: bool,
    max_chars: usize,
    grid: Grid,
}

impl Keyboard {
    pub fn new(text: &str, max_chars: usize) -> Self {
        let mut grid = Grid::default();
        grid.focus = DONE;
        Self { text: text.chars().take(max_chars).collect(), selected: true, max_chars, grid }
    }

    /// Covers the whole screen.
    pub fn show(&mut self, cx: &mut Context, title: &str) -> TextEntry {
        draw_scrim(&mut cx.ui);
        let field = self.lay_out(heading(cx, title), cx);
        self.handle_typing(cx);
        let picked = self.grid.navigate(cx);
        if picked == Some(DONE) || cx.input.pressed(Button::PadStart) {
            cx.input.debounce.start();
            return TextEntry::Done(self.text.trim().into());
        }
        match picked {
            Some(ERASE) => self.erase(cx),
            Some(key) => self.add(CHARACTERS[key].into(), cx),
            None => {}
        }
        self.draw_field(title, field, cx);
        self.draw_keys(cx);
        if back_button(cx) { TextEntry::Cancelled } else { TextEntry::Busy }
    }

    /// Draws the panel, and returns the bounds of the text field.
    fn lay_out(&mut self, area: Rect, cx: &mut Context) -> Rect {
        let side = cx.input.min_hit_size().max(MIN_KEY_SIDE);
        let columns = [10, 8, 6].into_iter().find(|&columns| columns as f32 * side <= area.w).unwrap_or(5);
        let keys = vec2(columns as f32, KEY_COUNT.div_ceil(columns) as f32) * side;
        let mut body = centered(area, (keys + vec2(0.0, FIELD_HEIGHT + MARGIN)).min(area.size()));
        draw_panel(&mut cx.ui, inset(body, -MARGIN / 2.0));
        let field = body.cut_top(FIELD_HEIGHT);
        body.cut_top(MARGIN);
        self.grid.lay_out(body, Vec2::splat(side), columns, KEY_COUNT);
        field
    }

    /// Takes the keys that edit the text, so that they neither steer nor go back.
    fn handle_typing(&mut self, cx: &mut Context) {
        let space_picks = self.grid.focus != DONE;
        // The pad's B erases, and only goes back once nothing is left to lose.
        let has_text = !self.text.is_empty();
        let erases = |button| button == Button::Backspace || button == Button::PadB && has_text;
        let types = |button: Button| button.is_character() || button == Button::Space && !space_picks;
        if cx.input.presses.iter().any(|press| erases(press.button)) {
            self.erase(cx);
        }
        cx.input.presses.retain(|press| !erases(press.button) && !types(press.button));
        if let Some(typed) = cx.input.typed.filter(|&typed| typed != ' ' || !space_picks) {
            self.grid.focus = DONE;
            self.add(typed, cx);
        }
    }

    fn add(&mut self, character: char, cx: &Context) {
        // In a browser, the Space that opened this arrives again as a character.
        if character == ' ' && (self.selected || self.text.is_empty()) {
            return;
        }
        let is_full = !self.selected && self.text.chars().count() >= self.max_chars;
        if is_full || !can_draw(character) {
            return cx.sound.play(sounds::ui::DENY);
        }
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        self.text.push(character);
        cx.sound.play(sounds::ui::TYPE);
    }

    fn erase(&mut self, cx: &Context) {
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        self.text.pop();
        cx.sound.play(sounds::ui::TYPE);
    }

    fn draw_field(&self, title: &str, field: Rect, cx: &mut Context) {
        cx.ui.fill_rounded_rect(field, INK);
        let shown = truncate_to_width(&self.text, field.w - 2.0 * MARGIN);
        let mut text = centered(field, vec2(text_width(&shown) + MARGIN, TEXT_HEIGHT));
        if self.selected && !shown.is_empty() {
            cx.ui.fill_rect(text, BLUE);
        } else if cx.time.fract() < BLINK_FRACTION {
            cx.ui.fill_rect(text.cut_right(1.0), ACCENT);
        }
        let node = Node::new(Role::TextField, title, field).with_value(&self.text);
        cx.ui.with_node(node, |canvas| canvas.draw_label(&shown, field, style(WHITE).centered()));
    }

    fn draw_keys(&self, cx: &mut Context) {
        for (key, cell) in self.grid.cells() {
            let face = inset(cell, 1.0);
            cx.ui.fill_rounded_rect(face, if key == DONE { GREEN } else { DUSK });
            if key == self.grid.focus && cx.input.device != Device::Touch {
                cx.ui.stroke_rect(face, ACCENT);
            }
            let character = CHARACTERS.get(key).map_or(String::new(), |&byte| char::from(byte).into());
            let (legend, label) = match key {
                ERASE => ("←", "Erase"),
                DONE => ("✓", "Done"),
                _ if character == " " => ("Spc", "Space"),
                _ => (character.as_str(), character.as_str()),
            };
            cx.ui.without_nodes(|canvas| canvas.draw_label(legend, cell, style(WHITE).centered()));
            cx.ui.push_node(Node::new(Role::Button, label, cell).with_focus(key == self.grid.focus));
        }
    }
}
