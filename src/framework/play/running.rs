//! The play screen while the run is live: input and time become commands, and the run is saved.

use super::playback::Playback;
use super::{PlayScreen, buttons};
use crate::engine::input::{Actions, HELP};
use crate::engine::*;
use crate::framework::fixed_timestep::FixedTimestep;
use crate::framework::{Request, Rules, View, ViewStatus};
use crate::route::{LaunchSource, Transition};

const SLOW_SPEED: f32 = 0.7;
/// The minimum time between autosaves.
const TURN_BASED_SAVE_SECONDS: f32 = 0.08;
const REAL_TIME_SAVE_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct RunClock {
    timestep: FixedTimestep,
    seconds_until_save: f32,
}

impl<V: View> PlayScreen<V> {
    pub(super) fn update_play(&mut self, status: &ViewStatus, cx: &mut Context) -> Transition {
        let mut actions = cx.input.actions();
        let is_pause_tapped = buttons::show(cx, &status.buttons, &mut actions);
        let is_escape_captured = status.captures_escape && cx.input.pressed(Button::Escape);
        let is_pausing = is_pause_tapped || cx.input.pause_pressed() && !is_escape_captured;
        if let LaunchSource::Playtest { end_key } = self.source {
            // The player may have bound `end_key` to an action.
            if is_pausing || cx.input.pressed(end_key) && actions.presses.is_empty() {
                return Transition::Pop;
            }
        }
        let opens_help = actions.pressed(HELP);
        let must_pause = cx.input.interrupted || cx.size.x < self.min_width;
        if is_pausing || must_pause || opens_help && V::DESCRIPTOR.is_real_time {
            self.pause(cx);
        }
        if opens_help {
            return Self::help_transition();
        }
        if !self.is_playing() {
            return Transition::None;
        }
        if V::DESCRIPTOR.is_real_time {
            self.clock.timestep.queue(&actions);
        }
        self.update_view(&actions, cx)
    }

    pub(super) fn update_view(&mut self, actions: &Actions, cx: &mut Context) -> Transition {
        for request in self.run.game.view.update(&self.run.game.state, actions, cx) {
            match request {
                Request::Step(command) => self.run.apply_command(command, cx),
                Request::Watch(commands) => {
                    self.playback = Some(Playback::new(&self.run, "Solution".into(), commands, cx))
                }
                Request::Open(route) => return Transition::Push(route),
            }
        }
        self.finish_if_over(cx);
        Transition::None
    }

    pub(super) fn advance_play(&mut self, mut seconds: f32, cx: &mut Context) {
        self.clock.seconds_until_save -= seconds;
        if V::DESCRIPTOR.is_real_time {
            seconds *= if cx.options.slow { SLOW_SPEED } else { 1.0 };
            self.run.config.assisted |= cx.options.slow || cx.options.autofire;
            for actions in self.clock.timestep.advance(seconds) {
                self.tick(&actions, cx);
            }
        }
        self.run.game.animate(seconds, cx);
        self.finish_if_over(cx);
        self.autosave(cx);
    }

    fn tick(&mut self, actions: &Actions, cx: &mut Context) {
        if !self.run.game.state.is_over() {
            for command in self.run.game.view.tick(&self.run.game.state, actions, cx) {
                self.run.apply_command(command, cx);
            }
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        if !self.run.is_dirty || self.clock.seconds_until_save > 0.0 {
            return;
        }
        self.run.save(cx);
        // The first move is saved at once.
        if self.run.game.state.has_started() {
            let is_real_time = V::DESCRIPTOR.is_real_time;
            self.clock.seconds_until_save =
                if is_real_time { REAL_TIME_SAVE_SECONDS } else { TURN_BASED_SAVE_SECONDS };
        }
    }
}
