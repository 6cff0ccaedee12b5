//! The actions and their bindings, and the mapping from keys, pads and swipes to steps in eight directions.

use crate::engine::input::*;
use crate::engine::sprites::rogue as art;

use crate::engine::{Button, Sprite, sprites};
use crate::engine::{Context, Vec2};
use crate::grid::{Point, point};

pub const UP_LEFT: Action = Action { id: "Up left", label: "Up left" };
pub const UP_RIGHT: Action = Action { id: "Up right", label: "Up right" };
pub const DOWN_LEFT: Action = Action { id: "Down left", label: "Down left" };
pub const DOWN_RIGHT: Action = Action { id: "Down right", label: "Down right" };
/// While it is held, only two directions together make a step.
pub const DIAGONAL_ONLY: Action = Action { id: "Diagonal only", label: "Diagonal only" };
pub const ACT: Action = Action { id: "Act", label: "Act" };
pub const WAIT: Action = Action { id: "Wait", label: "Wait" };
pub const REST: Action = Action { id: "Rest", label: "Rest" };
pub const EXPLORE: Action = Action { id: "Explore", label: "Explore" };
pub const STAIRS: Action = Action { id: "Stairs", label: "Stairs" };
pub const FIRE: Action = Action { id: "Shoot", label: "Shoot" };
pub const THROW: Action = Action { id: "Throw", label: "Throw" };
pub const ZOOM: Action = Action { id: "Zoom", label: "Zoom" };
pub const PACK: Action = Action { id: "Pack", label: "Pack" };
pub const EXAMINE: Action = Action { id: "Examine", label: "Examine" };
pub const LOG: Action = Action { id: "Messages", label: "Messages" };

pub const CONTROLS: &[Control] = &[
    (UP, &[Button::Up, Button::W, Button::K, Button::Num8, Button::PadUp]),
    (DOWN, &[Button::Down, Button::S, Button::J, Button::Num2, Button::PadDown]),
    (LEFT, &[Button::Left, Button::A, Button::H, Button::Num4, Button::PadLeft]),
    (RIGHT, &[Button::Right, Button::D, Button::L, Button::Num6, Button::PadRight]),
    (UP_LEFT, &[Button::Q, Button::Y, Button::Num7, Button::Home]),
    (UP_RIGHT, &[Button::E, Button::U, Button::Num9, Button::PageUp]),
    (DOWN_LEFT, &[Button::Z, Button::B, Button::Num1, Button::End]),
    (DOWN_RIGHT, &[Button::C, Button::N, Button::Num3, Button::PageDown]),
    (DIAGONAL_ONLY, &[Button::Shift, Button::PadLB]),
    (ACT, &[Button::Enter, Button::PadA]),
    (WAIT, &[Button::Space, Button::Period, Button::Num5, Button::PadL3]),
    (REST, &[Button::R, Button::PadB]),
    (EXPLORE, &[Button::X, Button::O, Button::PadRB]),
    (STAIRS, &[Button::G, Button::Comma, Button::PadRT]),
    (FIRE, &[Button::F, Button::PadX]),
    (THROW, &[Button::T]),
    (ZOOM, &[Button::Equal, Button::Minus, Button::NumPlus]),
    (PACK, &[Button::Tab, Button::I, Button::PadY]),
    (EXAMINE, &[Button::V, Button::Semicolon, Button::PadLT]),
    (LOG, &[Button::M, Button::PadR3]),
    (HELP, &[Button::F1, Button::Slash, Button::PadSelect]),
];

pub const ARROWS: &[Action] = &[UP, LEFT, DOWN, RIGHT];
pub const DIAGONALS: &[Action] = &[UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT];

/// In the order of `DIAGONALS`.
pub const DIAGONAL_STEPS: [Point; 4] = [point(-1, -1), point(1, -1), point(-1, 1), point(1, 1)];

/// A gamepad has no unused button, so `DIAGONAL_ONLY` is also a modifier: alone it gives `THROW`, and with
/// `EXAMINE` it gives `ZOOM`.
#[derive(Default)]
pub struct PadModifier {
    /// It is held, and nothing else has been pressed since.
    is_alone: bool,
}

impl PadModifier {
    /// Returns the action that the modifier produces in this update.
    pub fn read_action(&mut self, actions: &Actions) -> Option<Action> {
        for press in actions.presses.iter().filter(|press| !press.repeat) {
            if press.action == EXAMINE && press.pad.is_some() && actions.held(DIAGONAL_ONLY) {
                self.is_alone = false;
                return Some(ZOOM);
            }
            // If a direction is already held, the press is for a diagonal.
            self.is_alone =
                press.action == DIAGONAL_ONLY && press.pad.is_some() && actions.heading() == point(0, 0);
        }
        let is_released = self.is_alone && !actions.held(DIAGONAL_ONLY);
        self.is_alone &= !is_released;
        is_released.then_some(THROW)
    }
}

pub const BUTTONS: &[(Action, Sprite)] = &[
    (PACK, art::PACK),
    (FIRE, art::SHOOT),
    (THROW, art::THROW),
    (EXPLORE, art::EXPLORE),
    (WAIT, sprites::ui::WAIT),
    (REST, art::REST),
    (STAIRS, art::CLIMB),
];

/// A gamepad's step is delayed this long, so that a second direction can make it diagonal.
const CHORD_SECONDS: f32 = 0.06;
/// A finger that stays down after a swipe repeats the step, like a held key.
const FIRST_SWIPE_REPEAT_SECONDS: f32 = 0.35;
const SWIPE_REPEAT_SECONDS: f32 = 0.13;
/// The input lockout after a surprise. It is below human reaction time, so it drops only stale presses.
const REACTION_SECONDS: f32 = 0.15;

#[derive(Default)]
pub struct Steering {
    /// A gamepad's pending step, and the seconds that remain of `CHORD_SECONDS`.
    chord: Option<(Point, f32)>,
    seconds_until_repeat: Option<f32>,
    /// Repeats are ignored until the next new press.
    pub is_halted: bool,
    /// Input is dropped until this expires, and at least until the end of the frame.
    lockout_seconds: Option<f32>,
}

impl Steering {
    pub fn discard_queued_input(&mut self, is_surprised: bool) {
        self.chord = None;
        self.lockout_seconds = Some(if is_surprised { REACTION_SECONDS } else { 0.0 });
    }

    pub fn is_locked(&self) -> bool {
        self.lockout_seconds.is_some()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.lockout_seconds =
            self.lockout_seconds.map(|remaining| remaining - seconds).filter(|&remaining| remaining > 0.0);
        self.seconds_until_repeat = self.seconds_until_repeat.map(|remaining| remaining - seconds);
        self.chord = self.chord.map(|(step, remaining)| (step, remaining - seconds));
    }

    /// Returns the step requested in this update.
    pub fn read_step(&mut self, actions: &Actions, cx: &Context) -> Option<Point> {
        let (step, repeat) = self.read_buttons(actions).or_else(|| self.read_swipe(actions, cx))?;
        self.is_halted &= repeat;
        (!self.is_halted).then_some(step)
    }

    fn read_buttons(&mut self, actions: &Actions) -> Option<(Point, bool)> {
        let held = actions.heading();
        for press in &actions.presses {
            if let Some(index) = DIAGONALS.iter().position(|&diagonal| diagonal == press.action) {
                return Some((DIAGONAL_STEPS[index], press.repeat));
            }
            let Some(straight) = press.action.direction().map(|direction| direction.offset()) else {
                continue;
            };
            let diagonal = held.x != 0 && held.y != 0;
            if diagonal && (press.pad.is_some() || actions.held(DIAGONAL_ONLY)) {
                self.chord = None;
                return Some((held, press.repeat));
            } else if actions.held(DIAGONAL_ONLY) {
                continue;
            } else if press.pad.is_none() || press.repeat {
                return Some((straight, press.repeat));
            } else if let Some((earlier, _)) = self.chord.replace((straight, CHORD_SECONDS)) {
                return Some((earlier, false));
            }
        }
        let (step, _) = self.chord.take_if(|(_, remaining)| *remaining <= 0.0)?;
        Some((step, false))
    }

    fn read_swipe(&mut self, actions: &Actions, cx: &Context) -> Option<(Point, bool)> {
        for gesture in &actions.gestures {
            match gesture.motion {
                Motion::Down | Motion::Up => self.seconds_until_repeat = None,
                Motion::Swipe(vector) if self.seconds_until_repeat.is_none() => {
                    self.seconds_until_repeat = Some(FIRST_SWIPE_REPEAT_SECONDS);
                    return Some((round_to_step(vector), false));
                }
                _ => {}
            }
        }
        // The release may have been dropped during a lockout.
        self.seconds_until_repeat.take_if(|_| cx.input.pointers.contacts.is_empty());
        let remaining = self.seconds_until_repeat.as_mut()?;
        let finger = cx.input.pointers.contacts.first()?;
        (*remaining <= 0.0).then(|| {
            *remaining = SWIPE_REPEAT_SECONDS;
            (round_to_step(finger.position - finger.start), true)
        })
    }
}

/// Orthogonal steps get wider sectors than diagonal ones, because a thumb swipes in an arc.
fn round_to_step(vector: Vec2) -> Point {
    let step = vector.normalize_or_zero().round();
    point(step.x as i32, step.y as i32)
}
