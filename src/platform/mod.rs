//! What differs between the desktop and the browser. `native` and `web` offer the same names.

pub mod audio_output;
mod buttons;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
mod lazy_chunk;
mod link;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod pads;
mod quirks;
mod stick;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

pub use buttons::Button;
pub use lazy_chunk::{ChunkNotLoaded, Download, LazyChunk};
pub use link::link;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
use stick::StickFilter;
#[cfg(target_arch = "wasm32")]
pub use web::*;
pub use window::{Placement, Window, WindowState};

use macroquad::math::Vec2;

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Everything that can happen to the program, in the order that it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A physical key, named by what a US keyboard has in its position.
    KeyDown(Button),
    KeyUp(Button),
    /// The character that is printed on the player's own keyboard for a physical key.
    Legend {
        physical_key: Button,
        legend: char,
    },
    Character(char),
    /// `position` is in physical pixels.
    Pointer {
        pointer: Pointer,
        phase: Phase,
        position: Vec2,
    },
    /// Notches, positive away from the player.
    Wheel(f32),
    /// A gamepad's whole state. Bit n of `buttons` is `Button::PAD[n]`.
    Pad {
        pad: u8,
        buttons: u32,
        stick: Vec2,
    },
    PadLost(u8),
    Focus(bool),
    /// The page is being hidden or closed, and may never get another frame.
    Hidden,
    /// Another tab has changed the saves.
    SavedElsewhere,
    /// Picked or dropped in the browser. There is no text if it was unreadable or too large.
    File {
        name: String,
        text: Option<String>,
    },
    /// The same for several that were picked or dropped together: each one's name and text.
    Files(Vec<(String, Option<String>)>),
    /// The name of a dropped directory, and the same for each `.ber` file directly in it.
    Directory {
        name: String,
        files: Vec<(String, Option<String>)>,
    },
    /// A file that was picked under Import, whatever its name or contents.
    ImportFile {
        name: String,
        text: Option<String>,
    },
    /// The page's URL fragment, at the start and whenever one is typed or followed.
    Link(String),
    /// Back or Forward has led to the history entry that was made for the scene at `scene_index`.
    History {
        scene_index: usize,
        fragment: String,
    },
    /// The text that was given to `share` is on the clipboard.
    Copied,
    /// The desktop's clipboard refused that text, so it was put in the file at this path, if one could be made.
    NotCopied(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    RightButton,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the finger away, as for a call or a gesture of its own.
    Cancel,
}
