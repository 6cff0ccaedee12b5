//! So Long's actions, with their keys and buttons.

use crate::engine::input::*;
use crate::engine::ui::KeyHint;
use crate::engine::{Button, Sprite, sprites};
use crate::games::maze::rules::Rule;

pub const WAIT: Action = Action { id: "Wait", label: "Wait" };
pub const SONAR: Action = Action { id: "Sonar", label: "Sonar" };

pub const WATCH: Action = Action { id: "Solution", label: "Solution" };

pub const EDIT: Action = Action { id: "Edit", label: "Edit a copy" };

pub const CONTROLS: &[Control] = &[
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    (WAIT, &[Button::Space, Button::Period, Button::PadA]),
    (SONAR, &[Button::E, Button::X, Button::PadX]),
    (UNDO, &[Button::Z, Button::U, Button::Backspace, Button::PadB]),
    (RESTART, &[Button::R, Button::PadLB]),
    (HINT, &[Button::T, Button::H, Button::PadY]),
    (WATCH, &[Button::V, Button::PadRB]),
    (EDIT, &[Button::C]),
];

pub const KEY_HINTS: &[KeyHint] = &[(&[UP, DOWN, LEFT, RIGHT], "Swim"), (&[UNDO], "Undo"), (&[HINT], "Hint")];

const CLASSIC_BUTTONS: &[(Action, Sprite)] = &[
    (UNDO, sprites::ui::UNDO),
    (WAIT, sprites::ui::WAIT),
    (SONAR, sprites::maze::SONAR),
    (HINT, sprites::ui::HINT),
    (WATCH, sprites::maze::WATCH),
    (RESTART, sprites::ui::RESTART),
];

const SHOAL_BUTTONS: &[(Action, Sprite)] = &[
    (UNDO, sprites::ui::UNDO),
    (WAIT, sprites::ui::WAIT),
    (HINT, sprites::ui::HINT),
    (WATCH, sprites::maze::WATCH),
    (RESTART, sprites::ui::RESTART),
];

pub fn get_buttons(rule: Rule) -> &'static [(Action, Sprite)] {
    match rule {
        Rule::Classic => CLASSIC_BUTTONS,
        Rule::Shoal => SHOAL_BUTTONS,
    }
}
