//! Maps keys, a gamepad, a finger or the mouse to `TickInput`.

use super::buttons::{self, ThumbButton};
use super::layout::FieldLayout;
use crate::engine::input::*;
use crate::engine::ui::KeyHint;
use crate::engine::{Button, Context, MIN_CANVAS_SIZE};
use crate::games::shooter::rules::geometry::{PIXEL, scaled};
use crate::games::shooter::rules::ship::{START_POSITION, Ship};
use crate::games::shooter::rules::{Segment, Shooter, TickInput};
use crate::grid::{Point, point};

pub const FIRE: Action = Action { id: "Fire", label: "Fire" };
const FOCUS: Action = Action { id: "Focus", label: "Focus beam" };
const BOMB: Action = Action { id: "Bomb", label: "Bomb" };

/// Ctrl does not fire in a browser, where Ctrl+W closes the tab and Ctrl+E focuses the address bar.
pub const BROWSER_CONTROLS: &[Control] =
    &create_controls(&[Button::Space, Button::Z, Button::PadA, Button::PadRT]);
const DESKTOP_CONTROLS: &[Control] =
    &create_controls(&[Button::Space, Button::Z, Button::Ctrl, Button::PadA, Button::PadRT]);
pub const CONTROLS: &[Control] =
    if cfg!(target_arch = "wasm32") { BROWSER_CONTROLS } else { DESKTOP_CONTROLS };

const FLY_HINT: KeyHint = (&[LEFT, UP, DOWN, RIGHT], "Fly");
pub const KEY_HINTS: &[KeyHint] = &[FLY_HINT, (&[FIRE], "Fire"), (&[BOMB], "Bomb")];
pub const TWO_WEAPON_KEY_HINTS: &[KeyHint] =
    &[FLY_HINT, (&[FIRE], "Fire"), (&[FOCUS], "Focus"), (&[BOMB], "Bomb")];

/// In `Segment::Ending`, each tick moves the ship by its distance to `START_POSITION` over this divisor.
const ENDING_EASING_DIVISOR: i32 = 30;

const fn create_controls(fire: &'static [Button]) -> [Control; 7] {
    [
        MOVE_UP,
        MOVE_DOWN,
        MOVE_LEFT,
        MOVE_RIGHT,
        (FIRE, fire),
        (FOCUS, &[Button::Shift, Button::C, Button::PadLB, Button::PadRB, Button::PadLT]),
        (BOMB, &[Button::X, Button::E, Button::PadB, Button::PadX]),
    ]
}

/// A finger fires all the time, and the mouse while its button is down.
fn is_dragging(cx: &Context) -> bool {
    cx.input.device == Device::Touch || !cx.input.pointers.contacts.is_empty()
}

/// Input that has not yet been applied to the ship.
#[derive(Default)]
pub struct InputMapper {
    /// The drag distance that the ship has yet to move.
    drag: Point,
    is_bomb_pending: bool,
    /// The beam button is a toggle, because a thumb cannot hold it while steering.
    pub is_beam_selected: bool,
}

impl InputMapper {
    /// Runs on every tick, so that no input is lost during a hit stop.
    pub fn buffer_input(&mut self, actions: &Actions, ship: &Ship, cx: &Context) {
        self.is_bomb_pending |= actions.pressed(BOMB);
        for gesture in &actions.gestures {
            match (buttons::hit_test(gesture.start, ship, cx), gesture.motion) {
                (Some(ThumbButton::Bomb), Motion::Down) => self.is_bomb_pending = true,
                (Some(ThumbButton::Beam), Motion::Down) => self.is_beam_selected = !self.is_beam_selected,
                (None, Motion::Drag(offset)) => {
                    let offset = (offset / FieldLayout::new(cx).zoom)
                        .clamp(-MIN_CANVAS_SIZE, MIN_CANVAS_SIZE)
                        * PIXEL as f32;
                    self.drag = self.drag + point(offset.x as i32, offset.y as i32);
                }
                _ => {}
            }
        }
    }

    pub fn take_tick_input(&mut self, actions: &Actions, state: &Shooter, cx: &Context) -> TickInput {
        let input = TickInput {
            direction: actions.heading(),
            drag: std::mem::take(&mut self.drag),
            fire: actions.held(FIRE) || cx.options.autofire || is_dragging(cx),
            focus: actions.held(FOCUS) || (self.is_beam_selected && cx.input.pointing()),
            bomb: std::mem::take(&mut self.is_bomb_pending),
        };
        if state.segment == Segment::Ending {
            return TickInput {
                drag: scaled(START_POSITION - state.ship.position, 1, ENDING_EASING_DIVISOR),
                ..TickInput::default()
            };
        }
        // The rest of a fast drag is applied in the following ticks.
        if input.direction == Point::default() && state.ship.is_present() {
            self.drag = input.drag - state.ship.displacement(input);
        }
        input
    }
}
