//! Keeps a device that is no gamepad, or a faulty one, from steering with nothing pressed.

use macroquad::math::{Vec2, vec2};

/// An axis nearer the middle than this is at rest.
const REST_THRESHOLD: f32 = 0.3;

/// What one device has shown of itself since it was plugged in.
#[derive(Clone, Copy, Default)]
pub struct StickFilter {
    is_gamepad: bool,
    /// Pedals and throttles rest at one end of an axis, so an axis counts only once it has been centered.
    was_centered: [bool; 2],
}

impl StickFilter {
    /// A device without the standard mapping proves to be a gamepad when one of its `buttons` is pressed.
    /// An axis is None until it has reported.
    pub fn stick(&mut self, is_standard: bool, buttons: u32, axes: [Option<f32>; 2]) -> Vec2 {
        self.is_gamepad |= is_standard || buttons != 0;
        let mut read = |axis: usize| {
            self.was_centered[axis] |= axes[axis].is_some_and(|value| value.abs() < REST_THRESHOLD);
            axes[axis].filter(|_| self.is_gamepad && self.was_centered[axis]).unwrap_or(0.0)
        };
        vec2(read(0), read(1))
    }
}
