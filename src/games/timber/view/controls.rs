//! How keys, pads and taps become chops.

use super::TimberView;
use crate::engine::input::{Action, Actions, Control, LEFT, Motion, Press, RIGHT};
use crate::engine::*;
use crate::games::timber::rules::{Command, Mode, Side, Timber};

/// The keys on the left of the keyboard, which belong to the left player in Versus.
pub const OTHER_LEFT: Action = Action { id: "Left, player 1", label: "Left, player 1" };
pub const OTHER_RIGHT: Action = Action { id: "Right, player 1", label: "Right, player 1" };

pub const CONTROLS: &[Control] = &[
    (LEFT, &[Button::Left, Button::PadLeft, Button::PadX, Button::PadLB]),
    (RIGHT, &[Button::Right, Button::PadRight, Button::PadB, Button::PadRB]),
    (OTHER_LEFT, &[Button::A]),
    (OTHER_RIGHT, &[Button::D]),
];

/// With autofire, holding on chops four times a second.
const AUTOFIRE_TICKS: u32 = 15;

impl TimberView {
    pub(super) fn map_input_to_chops(
        &mut self,
        state: &Timber,
        actions: &Actions,
        cx: &Context,
    ) -> Vec<Command> {
        let presses = actions.presses.iter().filter(|press| !press.repeat);
        let taps = actions.gestures.iter().filter(|gesture| gesture.motion == Motion::Down);
        let mut chops: Vec<Command> = presses.map(|press| self.chop_for_press(press)).collect();
        chops.extend(taps.map(|tap| self.chop_for_tap(tap.position, cx.size)));
        if chops.is_empty() {
            chops.extend(self.autofire(state, actions, cx));
        }
        chops
    }

    fn chop_for_press(&self, press: &Press) -> Command {
        let side = if matches!(press.action, LEFT | OTHER_LEFT) { Side::Left } else { Side::Right };
        let player_index = match (press.pad, press.action) {
            (Some(pad), _) => usize::from(pad),
            (None, OTHER_LEFT | OTHER_RIGHT) => 0,
            (None, _) => 1,
        };
        Command::Chop { player: player_index % self.players.len(), side }
    }

    fn chop_for_tap(&self, position: Vec2, size: Vec2) -> Command {
        let player = if position.x < size.x / 2.0 { 0 } else { self.players.len() - 1 };
        let side = if position.x < self.trunk_base(player, size).x { Side::Left } else { Side::Right };
        Command::Chop { player, side }
    }

    /// Autofire is disabled in Versus.
    fn autofire(&mut self, state: &Timber, actions: &Actions, cx: &Context) -> Option<Command> {
        let is_held = !actions.held.is_empty() || !cx.input.pointers.contacts.is_empty();
        let is_on = cx.options.autofire && state.mode != Mode::Versus;
        self.ticks_held = if is_held && is_on { self.ticks_held + 1 } else { 0 };
        (self.ticks_held >= AUTOFIRE_TICKS).then_some(Command::Chop { player: 0, side: state.fields[0].side })
    }
}
