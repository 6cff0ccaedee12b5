//! The two volume sliders, which the options and the pause menu share.

use super::Row;
use crate::engine::Context;

#[derive(Clone, Copy)]
pub enum Volume {
    Sound,
    Music,
}

impl Volume {
    pub const BOTH: [Self; 2] = [Self::Sound, Self::Music];

    pub fn row(self, cx: &Context) -> Row {
        match self {
            Self::Sound => Row::slider("Sound", cx.options.sound_volume),
            Self::Music => Row::slider("Music", cx.options.music_volume),
        }
    }

    pub fn adjust(self, steps: i32, cx: &mut Context) {
        cx.update_options(&|options| {
            let volume = match self {
                Self::Sound => &mut options.sound_volume,
                Self::Music => &mut options.music_volume,
            };
            *volume = Row::step_slider(*volume, steps);
        });
    }
}
