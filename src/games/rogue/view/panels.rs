//! The modal panels over the floor: the pack, an offer and the message history.

use super::controls::*;
use super::intent::Intent;
use super::pack::Pack;
use super::{log, offer};
use crate::engine::color::*;
use crate::engine::input::{Actions, BACK, Device, Gesture, Motion};
use crate::engine::sprites::rogue as art;
use crate::engine::ui::{Grid, MARGIN};
use crate::engine::*;
use crate::framework::{free_area, pause_button};
use crate::games::rogue::rules::{PACK_SIZE, Rogue};

const MAX_PACK_SIZE: Vec2 = vec2(460.0, 180.0);
/// For a touch screen or a narrow canvas.
const MAX_TALL_PACK_SIZE: Vec2 = vec2(640.0, 420.0);
const MAX_LOG_SIZE: Vec2 = vec2(380.0, 330.0);
const MIN_HEADING_HEIGHT: f32 = 22.0;
const EDGE: f32 = 3.0;

pub enum Panel {
    Pack(Pack),
    /// It closes only when a chip or a reward is chosen.
    Offer(Grid),
    Log {
        scroll_lines: f32,
    },
}

struct Frame {
    bounds: Rect,
    /// The part of the heading row after the title.
    heading: Rect,
    content: Rect,
}

impl Panel {
    pub fn show(&mut self, game: &Rogue, actions: &Actions, cx: &mut Context) -> Option<Intent> {
        match self {
            Self::Offer(grid) => {
                let frame = Frame::draw(&offer::format_title(game), offer::SIZE, cx);
                offer::show(grid, game, frame.content, cx).map(Intent::Apply)
            }
            Self::Pack(pack) => {
                let is_tall = cx.input.device == Device::Touch || cx.size.x < MAX_PACK_SIZE.x;
                let frame = Frame::draw("Pack", if is_tall { MAX_TALL_PACK_SIZE } else { MAX_PACK_SIZE }, cx);
                cx.ui.draw_label(&format!("{}/{PACK_SIZE}", game.pack.len()), frame.heading, style(GRAY));
                let is_dismissed = frame.show_exit_button(actions, cx) || actions.pressed(PACK);
                pack.show(game, actions, frame.content, cx).or(is_dismissed.then_some(Intent::Cancel))
            }
            Self::Log { scroll_lines } => {
                let frame = Frame::draw("Messages", MAX_LOG_SIZE, cx);
                log::show_history(game, scroll_lines, frame.content, cx);
                (frame.show_exit_button(actions, cx) || actions.pressed(LOG)).then_some(Intent::Cancel)
            }
        }
    }
}

impl Frame {
    /// The frame avoids the on-screen buttons' positions, so that a second tap on one never hits the panel.
    fn draw(title: &str, max_size: Vec2, cx: &mut Context) -> Self {
        let mut free = free_area(cx, BUTTONS.len());
        let pause = pause_button(cx);
        if cx.input.pointing() && cx.size.x >= cx.size.y {
            free.w = free.w.min(pause.x);
        } else if cx.input.pointing() {
            free.cut_top(pause.bottom());
            free.h = free.h.min(cx.size.y - pause.bottom() - free.y);
        }
        let bounds = centered(free, max_size.min(inset(free, EDGE).size()));
        ui::draw_scrim(&mut cx.ui);
        cx.ui.begin_dialog(title, bounds);
        cx.ui.fill_rounded_rect(bounds, NIGHT);
        ui::draw_panel(&mut cx.ui, bounds);

        let mut area = inset(bounds, EDGE);
        let mut heading = area.cut_top(cx.input.min_hit_size().max(MIN_HEADING_HEIGHT));
        heading.cut_left(MARGIN);
        cx.ui.draw_label(
            title,
            heading.cut_left(text::text_width(title) * 2.0 + MARGIN),
            style(GOLD).scale(2.0),
        );
        Self { bounds, heading, content: inset(area, EDGE) }
    }

    /// Returns whether the button, its key or a tap outside `bounds` dismissed the panel.
    fn show_exit_button(&self, actions: &Actions, cx: &mut Context) -> bool {
        let mut heading = self.heading;
        let is_outside =
            |gesture: &Gesture| gesture.motion == Motion::Tap && !self.bounds.contains(gesture.start);
        ui::icon_button(cx, heading.cut_right(heading.h), art::CLOSE, "Exit")
            || cx.input.menu_action() == Some(BACK)
            || actions.gestures.iter().any(is_outside)
    }
}
