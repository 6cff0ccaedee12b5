//! The pause menu, which is the same in every game.

use crate::engine::color::{ORANGE, SILVER, WHITE};
use crate::engine::input::{BACK, HELP, RESTART};
use crate::engine::text::{LINE_HEIGHT, wrap};
use crate::engine::ui::{Face, MARGIN, Menu, Row, Toolbar, Volume};
use crate::engine::*;

const TITLE: &str = "Paused";
const TITLE_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum PauseChoice {
    Resume,
    Restart,
    Help,
    Options,
    Exit,
}

enum Item {
    Choice(PauseChoice),
    Volume(Volume),
}

/// What the menu needs to know about the run under it.
pub struct PauseInfo<'a> {
    /// A line under the title, which is usually empty.
    pub message: &'a str,
    /// The question that Restart asks first, where it cannot be undone.
    pub restart_question: Option<&'static str>,
    /// False for practice and while saving fails, so that the menu promises no save.
    pub is_saved: bool,
}

#[derive(Default)]
pub struct PauseMenu {
    menu: Menu,
    toolbar: Toolbar,
    is_confirming_restart: bool,
}

impl PauseMenu {
    pub fn update(&mut self, info: &PauseInfo, cx: &mut Context) -> Option<PauseChoice> {
        cx.ui.begin_dialog(TITLE, cx.area());
        if cx.input.pause_pressed() || cx.input.menu_action() == Some(BACK) {
            return Some(PauseChoice::Resume);
        }
        if cx.input.actions().pressed(HELP) {
            return Some(PauseChoice::Help);
        }
        let options_button = vec![(PauseChoice::Options, Face::Icon(sprites::ui::GEAR, "Options"))];
        if let Some(choice) = self.toolbar.show_in_corner(cx, options_button, &mut self.menu) {
            return Some(choice);
        }
        let rows = self.build_rows(info, cx);
        let restart_index =
            rows.iter().position(|(item, _)| matches!(item, Item::Choice(PauseChoice::Restart)));
        self.is_confirming_restart &= Some(self.menu.grid.focus) == restart_index;

        let area = inset(cx.area(), MARGIN);
        let message_height = wrap(info.message, area.w).len() as f32 * LINE_HEIGHT;
        let mut area = self.menu.center(cx, area, rows.len(), TITLE_HEIGHT + message_height);
        cx.ui.draw_label(TITLE, area.cut_top(TITLE_HEIGHT), style(WHITE).centered().scale(2.0));
        cx.ui.draw_paragraph(info.message, area.cut_top(message_height), style(SILVER).centered());
        match self.menu.show(cx, area, rows)? {
            (Item::Volume(volume), steps) => volume.adjust(steps, cx),
            (Item::Choice(PauseChoice::Restart), _)
                if info.restart_question.is_some() && !self.is_confirming_restart =>
            {
                self.is_confirming_restart = true;
            }
            (Item::Choice(choice), _) => return Some(choice),
        }
        None
    }

    fn build_rows(&self, info: &PauseInfo, cx: &Context) -> Vec<(Item, Row)> {
        let restart = match info.restart_question.filter(|_| self.is_confirming_restart) {
            Some(question) => Row::button(question).color(ORANGE),
            None => Row::button(RESTART.label),
        };
        let mut rows = vec![
            (Item::Choice(PauseChoice::Resume), Row::button("Resume")),
            (Item::Choice(PauseChoice::Restart), restart),
            (Item::Choice(PauseChoice::Help), Row::button(HELP.label)),
        ];
        rows.extend(Volume::BOTH.map(|volume| (Item::Volume(volume), volume.row(cx))));
        let exit_label = if info.is_saved { "Save and exit" } else { "Exit" };
        rows.push((Item::Choice(PauseChoice::Exit), Row::button(exit_label)));
        rows
    }
}
