//! Debouncing: discards the second press of a double press when the first one changed the screen.

use crate::platform::Button;
use macroquad::math::Vec2;

const DOUBLE_PRESS_SECONDS: f32 = 0.35;
/// In canvas pixels. A finger does not come down twice at exactly the same position.
const MAX_DOUBLE_TAP_DISTANCE: f32 = 24.0;

#[derive(Clone, Copy, Default)]
enum Source {
    #[default]
    None,
    Button(Button),
    Touch(Vec2),
}

#[derive(Default)]
pub struct Debounce {
    last: Source,
    elapsed_seconds: f32,
    is_active: bool,
}

impl Debounce {
    /// Drops a repeat of the last press or tap, if it follows that closely. Any other input works at once.
    /// Call it when a press has changed what the same press would do.
    pub fn start(&mut self) {
        self.is_active = true;
    }

    pub(super) fn advance_time(&mut self, seconds: f32) {
        self.elapsed_seconds += seconds;
    }

    pub(super) fn allows_button(&mut self, button: Button) -> bool {
        let is_repeat = matches!(self.last, Source::Button(last) if last == button);
        self.allows(Source::Button(button), is_repeat)
    }

    pub(super) fn allows_touch(&mut self, position: Vec2) -> bool {
        let is_repeat =
            matches!(self.last, Source::Touch(last) if last.distance(position) <= MAX_DOUBLE_TAP_DISTANCE);
        self.allows(Source::Touch(position), is_repeat)
    }

    fn allows(&mut self, source: Source, is_repeat: bool) -> bool {
        if is_repeat && self.is_active && self.elapsed_seconds < DOUBLE_PRESS_SECONDS {
            return false;
        }
        *self = Self { last: source, elapsed_seconds: 0.0, is_active: false };
        true
    }
}
