//! Maps key presses and gestures to commands.

use super::board::Board;
use super::controls::{CYCLE, find_hue};
use super::layout::Layout;
use crate::engine::input::{Actions, Gesture, Motion, Press, RESTART, UNDO};
use crate::games::dot::rules::{AttemptCommand, Command};

#[derive(Default)]
pub struct InputMapper {
    /// Set when a dot hits a thorn. Moves and switches are then dropped until a new press after the animation,
    /// so that a held or repeated key does not spoil the next try.
    pub is_locked: bool,
    /// The latest command came from a held key.
    pub is_repeat: bool,
}

impl InputMapper {
    pub fn map_actions(&mut self, actions: &Actions, board: &Board, layout: &Layout) -> Vec<AttemptCommand> {
        let mut commands = Vec::new();
        for press in &actions.presses {
            self.is_repeat = press.repeat;
            self.is_locked &= press.repeat || board.is_wincing();
            commands.extend(map_press(press, board));
        }
        for gesture in &actions.gestures {
            self.is_repeat = false;
            self.is_locked &= gesture.motion != Motion::Down;
            commands.extend(map_gesture(gesture, board, layout).map(AttemptCommand::Play));
        }
        commands.retain(|command| !(self.is_locked && matches!(command, AttemptCommand::Play(_))));
        commands
    }
}

fn map_press(press: &Press, board: &Board) -> Option<AttemptCommand> {
    if let Some(direction) = press.action.direction() {
        return Some(AttemptCommand::Play(Command::Move(board.placement.to_room_direction(direction))));
    }
    match press.action {
        UNDO => Some(AttemptCommand::Undo),
        // Only moves and undo repeat while a key is held.
        _ if press.repeat => None,
        RESTART => Some(AttemptCommand::Restart),
        CYCLE => Some(AttemptCommand::Play(Command::Cycle)),
        action => find_hue(action).map(|hue| AttemptCommand::Play(Command::Switch(hue))),
    }
}

fn map_gesture(gesture: &Gesture, board: &Board, layout: &Layout) -> Option<Command> {
    let motion = match (layout.find_color_button(gesture.start), gesture.motion) {
        // A color button acts on the press, since a further switch is free.
        (Some(hue), motion) => return (motion == Motion::Down).then_some(Command::Switch(hue)),
        (None, Motion::Tap) => Motion::Swipe(board.get_offset_to_tap(gesture.position)?),
        (None, motion) => motion,
    };
    Some(Command::Move(board.placement.to_room_direction(motion.direction()?)))
}
