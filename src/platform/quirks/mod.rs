//! What miniquad reports differently on each system, or not at all.

#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
mod system;

#[cfg(all(unix, not(target_os = "macos")))]
mod xlib;

pub use system::System;

use super::{Button, Event};
use macroquad::miniquad::{KeyCode, KeyMods, window};

/// The methods' bodies here are for a system on which miniquad needs no help.
pub trait Quirks {
    /// Physical pixels to a CSS pixel, or to a desktop's logical one.
    fn pixel_ratio(&self) -> f32 {
        window::dpi_scale()
    }

    /// Physical pixels to the unit in which a new window's size is given.
    fn window_unit(&self) -> f32 {
        1.0
    }

    /// Reports what is printed on the keys, if that has changed. It runs before a frame's other events.
    fn read_layout(&mut self, _events: &mut Vec<Event>) {}

    fn key_down(&mut self, code: KeyCode, events: &mut Vec<Event>) {
        events.extend(Button::of_key(code).map(Event::KeyDown));
    }

    fn key_up(&mut self, code: KeyCode, events: &mut Vec<Event>) {
        events.extend(Button::of_key(code).map(Event::KeyUp));
    }

    /// Called with a typed character before it becomes an event.
    fn typed(&mut self, _character: char, _modifiers: KeyMods, _events: &mut Vec<Event>) {}

    /// What miniquad reports for one notch of a wheel.
    fn wheel_notch(&mut self) -> f32 {
        1.0
    }

    /// Asked when miniquad reports that the focus was lost.
    fn kept_focus(&self) -> bool {
        false
    }

    /// Asked once a frame while a mouse button is thought to be down.
    fn missed_mouse_release(&mut self) -> bool {
        false
    }

    /// Sleeps for `timeout`, or until the window has an event. Returns whether it has one.
    #[cfg(not(target_arch = "wasm32"))]
    fn wait_for_event(&mut self, timeout: std::time::Duration) -> bool {
        std::thread::sleep(timeout);
        false
    }

    /// `size` is the window's from before.
    fn left_fullscreen(&mut self, _size: [i32; 2]) {}
}

/// The keys that differ between layouts, by the scan codes of a PC's keyboard.
#[cfg(not(any(target_arch = "wasm32", target_os = "macos")))]
fn character_keys() -> impl Iterator<Item = (u8, Button)> {
    let rows = [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'`"), (43, "\\ZXCVBNM,./")];
    let keys = rows.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()));
    keys.filter_map(|(scan_code, character)| Some((scan_code, Button::with_character(character)?)))
}
