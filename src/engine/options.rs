//! The player's choices, stored as `options`.

use crate::platform::Button;
use crate::store::{self, Document};
use serde::{Deserialize, Serialize};

use crate::challenge::MAX_NAME_CHARS;

pub const KEY: &str = "options";
pub const DEFAULT_NAME: &str = "You";
const WINDOW_SIDE_LIMITS: (i32, i32) = (240, 8192);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// From 0 to 1.
    pub sound_volume: f32,
    pub music_volume: f32,
    /// For the score tables, and for shared results.
    pub name: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub name_was_asked: bool,
    pub fullscreen: bool,
    pub window_size: [i32; 2],
    /// None follows the browser's preference.
    pub reduced_motion: Option<bool>,
    pub slow: bool,
    pub autofire: bool,
    /// The player has been told that this browser may delete the saves.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub warned_of_storage: bool,
    #[serde(deserialize_with = "store::deserialize_skipping_invalid")]
    pub remaps: Vec<Remap>,
}

/// The buttons of one action in one game, instead of its defaults. Ids that this release does not know are
/// kept, and ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remap {
    pub game: String,
    pub action: String,
    pub buttons: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            sound_volume: 1.0,
            music_volume: 1.0,
            name: DEFAULT_NAME.into(),
            name_was_asked: false,
            fullscreen: false,
            window_size: [1280, 720],
            reduced_motion: None,
            slow: false,
            autofire: false,
            warned_of_storage: false,
            remaps: Vec::new(),
        }
    }
}

impl Options {
    /// An empty `name` keeps the present one. Either way, the name is not asked again.
    pub fn set_name(&mut self, name: &str) {
        self.name_was_asked = true;
        if !name.is_empty() {
            self.name = name.into();
        }
    }

    /// Takes everything from `other` but what belongs to this window and this browser.
    pub fn copy_settings_from(&mut self, other: Self) {
        *self = Self {
            fullscreen: self.fullscreen,
            window_size: self.window_size,
            warned_of_storage: self.warned_of_storage,
            ..other
        };
    }
}

impl Remap {
    pub fn known_buttons(&self) -> Vec<Button> {
        self.buttons.iter().filter_map(|id| Button::with_id(id)).collect()
    }
}

impl Document for Options {
    fn repair(mut self) -> Option<Self> {
        let (min_side, max_side) = WINDOW_SIDE_LIMITS;
        self.window_size = self.window_size.map(|side| side.clamp(min_side, max_side));
        self.sound_volume = self.sound_volume.clamp(0.0, 1.0);
        self.music_volume = self.music_volume.clamp(0.0, 1.0);
        store::truncate_chars(&mut self.name, MAX_NAME_CHARS);
        Some(self)
    }
}
