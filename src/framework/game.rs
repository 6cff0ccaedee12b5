//! A state with its view. This is the only caller of `Rules::step` outside bots and solvers.

use super::view::{CommandOf, EventOf};
use super::{Rules, RunConfig, RunKind, View};
use crate::engine::{Canvas, Context};

pub struct Game<V: View> {
    pub state: V::Rules,
    pub view: V,
}

impl<V: View> Game<V> {
    pub fn new(state: V::Rules, config: &RunConfig, kind: &RunKind, cx: &Context) -> Self {
        Self { view: V::new(&state, config, kind, cx), state }
    }

    pub(super) fn apply_command(&mut self, command: CommandOf<V>, cx: &Context) -> Vec<EventOf<V>> {
        let events = self.state.step(command);
        self.view.handle_events(&self.state, command, &events, cx);
        events
    }

    pub(super) fn animate(&mut self, seconds: f32, cx: &Context) {
        self.view.animate(&self.state, seconds, cx);
    }

    /// Text in the field, such as floating points, is part of the picture and has no semantic node.
    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.without_nodes(|canvas| self.view.draw(&self.state, canvas, cx));
    }
}

/// A copy of a puzzle's `state` after a restart, and then after `commands`.
pub(super) fn replay_from_start<R: Rules>(state: &R, commands: &[R::Command]) -> R {
    let mut copy = state.clone();
    for &command in R::RESTART.iter().chain(commands) {
        copy.step(command);
    }
    copy
}
