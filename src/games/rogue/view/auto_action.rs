//! Paces an auto-action, one command per interval.

use super::controls::{EXPLORE, REST, STAIRS};
use crate::engine::input::{Actions, Motion, Press};
use crate::engine::*;
use crate::games::rogue::rules::*;

const SECONDS_PER_STEP: f32 = 0.05;
const SECONDS_PER_REST_TURN: f32 = 0.01;

pub struct AutoActionRunner {
    action: AutoAction,
    seconds_until_step: f32,
}

impl AutoActionRunner {
    pub fn new(action: AutoAction) -> Self {
        Self { action, seconds_until_step: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_until_step -= seconds;
    }

    /// Any new press interrupts, except that of the button that started the auto-action.
    pub fn is_interrupted(&self, actions: &Actions, cx: &Context) -> bool {
        let trigger = match self.action {
            AutoAction::Explore => Some(EXPLORE),
            AutoAction::Stairs => Some(STAIRS),
            AutoAction::Rest => Some(REST),
            AutoAction::Travel(_) => None,
        };
        let is_other = |press: &Press| !press.repeat && Some(press.action) != trigger;
        let is_clicked = actions.gestures.iter().any(|gesture| gesture.motion == Motion::Down);
        is_clicked || actions.presses.iter().any(is_other) || cx.input.pressed(Button::Escape)
    }

    /// Returns `None` until a step is due, and then its command or the reason that the auto-action has ended.
    pub fn poll_command(&mut self, game: &Rogue) -> Option<Result<Command, CommandError>> {
        (self.seconds_until_step <= 0.0).then(|| {
            let is_resting = self.action == AutoAction::Rest;
            self.seconds_until_step = if is_resting { SECONDS_PER_REST_TURN } else { SECONDS_PER_STEP };
            game.next_command(self.action)
        })
    }
}
