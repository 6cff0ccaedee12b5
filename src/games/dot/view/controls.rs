//! Dot's actions, and their default buttons.

use crate::engine::Button;
use crate::engine::input::{Action, Control, HINT, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_UP, RESTART, UNDO};
use crate::games::dot::rules::Color as Hue;

/// In the order of `Hue::ALL`.
pub const COLORS: [Action; 4] = [
    Action { id: "White", label: "White" },
    Action { id: "Red", label: "Red" },
    Action { id: "Green", label: "Green" },
    Action { id: "Blue", label: "Blue" },
];
pub const CYCLE: Action = Action { id: "Next colour", label: "Next colour" };

pub const CONTROLS: &[Control] = &[
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    // On most pads the last three of these buttons have these colors.
    (COLORS[0], &[Button::Digit1, Button::Num1, Button::H, Button::PadY]),
    (COLORS[1], &[Button::Digit2, Button::Num2, Button::J, Button::PadB]),
    (COLORS[2], &[Button::Digit3, Button::Num3, Button::K, Button::PadA]),
    (COLORS[3], &[Button::Digit4, Button::Num4, Button::L, Button::PadX]),
    (CYCLE, &[Button::Space, Button::C, Button::PadRB]),
    (UNDO, &[Button::Z, Button::U, Button::Backspace, Button::PadLB]),
    (RESTART, &[Button::R, Button::PadSelect]),
    (HINT, &[Button::T, Button::PadLT]),
];

pub fn find_hue(action: Action) -> Option<Hue> {
    Hue::ALL.into_iter().find(|&hue| COLORS[hue as usize] == action)
}
