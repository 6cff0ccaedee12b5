//! Gamepads on the desktop, reported as the browser would.

use super::{Event, StickFilter};
use gilrs::{Axis, Button::*, EventType, Gamepad, Gilrs, MappingSource};
use std::collections::BTreeMap;

/// In the order of `Button::PAD`.
const BUTTONS: [gilrs::Button; 16] = [
    South,
    East,
    West,
    North,
    LeftTrigger,
    RightTrigger,
    LeftTrigger2,
    RightTrigger2,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
];

pub(super) struct Pads {
    gilrs: Gilrs,
    filters: BTreeMap<u8, StickFilter>,
}

impl Pads {
    pub fn open() -> Option<Self> {
        Some(Self { gilrs: Gilrs::new().ok()?, filters: BTreeMap::new() })
    }

    pub fn any_connected(&self) -> bool {
        self.gilrs.gamepads().next().is_some()
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        while let Some(change) = self.gilrs.next_event() {
            let pad = usize::from(change.id) as u8;
            if change.event == EventType::Disconnected {
                self.filters.remove(&pad);
                events.push(Event::PadLost(pad));
                continue;
            }
            let state = self.gilrs.gamepad(change.id);
            let buttons = pressed_buttons(&state);
            let is_standard = state.mapping_source() != MappingSource::None;
            let axis = |axis| state.axis_data(axis).map(|data| data.value());
            // gilrs counts upwards, and the browser downwards.
            let axes = [axis(Axis::LeftStickX), axis(Axis::LeftStickY).map(|up| -up)];
            let stick = self.filters.entry(pad).or_default().stick(is_standard, buttons, axes);
            events.push(Event::Pad { pad, buttons, stick });
        }
    }
}

fn pressed_buttons(state: &Gamepad) -> u32 {
    let pressed = BUTTONS.iter().enumerate().filter(|(_, button)| state.is_pressed(**button));
    pressed.map(|(bit, _)| 1 << bit).sum()
}
