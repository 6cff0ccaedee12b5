//! The one-line instruction, with the buttons that it refers to.

use super::controls::BUTTONS;
use crate::engine::input::{Action, Device, Input};
use crate::engine::text::{LINE_HEIGHT, wrap};
use crate::engine::*;

const PADDING: f32 = 3.0;
const BUTTONS_HEIGHT: f32 = 14.0;
const ICON_SIDE: f32 = 13.0;
/// In a narrower area, the text goes under the buttons.
const MIN_INLINE_WIDTH: f32 = 180.0;

pub struct Prompt {
    actions: &'static [Action],
    text: String,
    color: Color,
}

impl Prompt {
    /// Returns `None` if `text` is empty.
    pub fn new(color: Color, actions: &'static [Action], text: &str) -> Option<Self> {
        (!text.is_empty()).then(|| Self { actions, text: text.into(), color })
    }

    /// Cuts its panel from the top of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, cx: &Context) {
        let mut text = inset(*area, PADDING);
        let corner = text.point();
        // An empty canvas clips everything, so this only measures.
        let buttons_width = self.draw_buttons(&mut Canvas::default(), &cx.input, corner);
        if buttons_width > 0.0 && area.w < MIN_INLINE_WIDTH {
            text.cut_top(BUTTONS_HEIGHT);
        } else if buttons_width > 0.0 {
            text.cut_left(buttons_width + PADDING);
        }
        text.cut_top(PADDING);
        let text_height = wrap(&self.text, text.w).len() as f32 * LINE_HEIGHT;
        ui::draw_panel(canvas, area.cut_top(text.y - area.y + text_height + 1.0));
        self.draw_buttons(canvas, &cx.input, corner);
        canvas.draw_paragraph(&self.text, text, style(self.color));
        area.cut_top(PADDING + 1.0);
    }

    /// Draws each action's key, or its icon on a touch screen, in a row from `corner`. Returns the row's width.
    fn draw_buttons(&self, canvas: &mut Canvas, input: &Input, corner: Vec2) -> f32 {
        let mut position = corner;
        for &action in self.actions {
            let button = BUTTONS.iter().find(|(bound, _)| *bound == action && input.device == Device::Touch);
            if let Some(name) = input.label(action) {
                position.x += ui::draw_keycap(canvas, input, name, position) + 1.0;
            } else if let Some(&(_, icon)) = button {
                canvas.draw_sprite_centered(icon, position + ICON_SIDE / 2.0);
                position.x += ICON_SIDE;
            }
        }
        position.x - corner.x
    }
}
