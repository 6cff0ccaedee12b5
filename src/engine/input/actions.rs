//! What buttons mean.

use crate::engine::options::Remap;
use crate::grid::{Direction, Point, point};
use crate::platform::Button;

/// Something that the player can ask a game to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Its name in saved options, which must never change.
    pub id: &'static str,
    /// Its name on the screen.
    pub label: &'static str,
}

pub const UP: Action = Action { id: "Up", label: "Up" };
pub const DOWN: Action = Action { id: "Down", label: "Down" };
pub const LEFT: Action = Action { id: "Left", label: "Left" };
pub const RIGHT: Action = Action { id: "Right", label: "Right" };
pub const CONFIRM: Action = Action { id: "Confirm", label: "Confirm" };
pub const BACK: Action = Action { id: "Back", label: "Back" };

pub const UNDO: Action = Action { id: "Undo", label: "Undo" };
pub const RESTART: Action = Action { id: "Restart", label: "Restart" };
pub const HINT: Action = Action { id: "Hint", label: "Hint" };
pub const HELP: Action = Action { id: "Help", label: "Help" };

/// An action and its default buttons. Hints show the first.
pub type Control = (Action, &'static [Button]);

pub const MOVE_UP: Control = (UP, &[Button::Up, Button::W, Button::PadUp]);
pub const MOVE_DOWN: Control = (DOWN, &[Button::Down, Button::S, Button::PadDown]);
pub const MOVE_LEFT: Control = (LEFT, &[Button::Left, Button::A, Button::PadLeft]);
pub const MOVE_RIGHT: Control = (RIGHT, &[Button::Right, Button::D, Button::PadRight]);

pub const SHOW_HELP: Control = (HELP, &[Button::F1, Button::Slash]);

/// These cannot be remapped, so no mapping locks the player out of the menus.
pub const MENU: &[Control] = &[
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    (CONFIRM, &[Button::Space, Button::Enter, Button::PadA]),
    (BACK, &[Button::Escape, Button::Backspace, Button::PadB]),
];

pub const PAUSE_BUTTONS: [Button; 2] = [Button::Escape, Button::PadStart];

/// A key that is pressed with one of these is a chord.
pub(super) const CHORD_MODIFIERS: &[Button] = &[Button::Ctrl, Button::RightCtrl, Button::Cmd, Button::Alt];
/// The keys that also work with Ctrl or Cmd, where they are bound to the action with this id.
const CHORDS: [(Button, &str); 4] =
    [(Button::Z, "undo"), (Button::Y, "redo"), (Button::S, "save"), (Button::O, "open")];

pub(super) fn is_chord_for(button: Button, action: Action) -> bool {
    CHORDS.iter().any(|&(key, id)| key == button && id.eq_ignore_ascii_case(action.id))
}

/// The buttons of one game as this player has them.
pub fn bindings(game: &str, controls: &[Control], remaps: &[Remap]) -> Vec<(Button, Action)> {
    let mut bindings = Vec::new();
    for &(action, default_buttons) in controls {
        let remap = remaps.iter().find(|remap| remap.game == game && remap.action == action.id);
        let remapped = remap.map(Remap::known_buttons).filter(|buttons| !buttons.is_empty());
        let buttons = remapped.as_deref().unwrap_or(default_buttons);
        bindings.extend(buttons.iter().map(|&button| (button, action)));
    }
    bindings
}

impl Action {
    /// Movement is bound by physical key, so that WASD is the same four keys on any keyboard.
    /// That is the four directions, and whatever else has a side in its id, such as a diagonal.
    pub fn is_movement(self) -> bool {
        let is_side = |word: &str| word.eq_ignore_ascii_case("left") || word.eq_ignore_ascii_case("right");
        self.direction().is_some()
            || self.id.split(|character: char| !character.is_ascii_alphabetic()).any(is_side)
    }

    pub fn direction(self) -> Option<Direction> {
        [UP, RIGHT, DOWN, LEFT].iter().position(|&action| action == self).map(|index| Direction::ALL[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub action: Action,
    /// None for a button on the screen.
    pub button: Option<Button>,
    /// Which gamepad, counting from 0.
    pub pad: Option<u8>,
    /// The button is being held, and was not pressed anew.
    pub repeat: bool,
}

/// What the player is asking of a game.
#[derive(Clone, Debug, Default)]
pub struct Actions {
    /// In order.
    pub presses: Vec<Press>,
    pub held: Vec<Action>,
    /// Those that did not start on one of the shared buttons.
    pub gestures: Vec<super::Gesture>,
}

impl Actions {
    /// One press of `action`, as from a button on the screen.
    pub fn from_press(action: Action) -> Self {
        Self { presses: vec![Press { action, button: None, pad: None, repeat: false }], ..Self::default() }
    }

    /// Pressed anew.
    pub fn pressed(&self, action: Action) -> bool {
        self.presses.iter().any(|press| press.action == action && !press.repeat)
    }

    /// Also true for a tap so short that it was over before this step.
    pub fn held(&self, action: Action) -> bool {
        self.held.contains(&action) || self.pressed(action)
    }

    /// The held directions, as -1, 0 or 1 each way.
    pub fn heading(&self) -> Point {
        let axis = |less, more| i32::from(self.held(more)) - i32::from(self.held(less));
        point(axis(LEFT, RIGHT), axis(UP, DOWN))
    }
}
