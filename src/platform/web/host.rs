//! The page around the canvas: its events, frame pacing, the gamepads and sharing.

use super::*;
use crate::platform::quirks::System;
use crate::platform::{Event, StickFilter};

const MAX_PAD_COUNT: usize = 4;

pub struct Host {
    pads: [Option<Pad>; MAX_PAD_COUNT],
}

#[derive(Default)]
struct Pad {
    filter: StickFilter,
    reported: Option<Event>,
}

impl Default for Host {
    fn default() -> Self {
        // Not sooner, because miniquad sets a hook of its own as it opens the window.
        install_panic_hook();
        Self { pads: Default::default() }
    }
}

impl Host {
    pub(in crate::platform) fn poll(&mut self, events: &mut Vec<Event>) {
        events.extend(arcade_was_hidden().then_some(Event::Hidden));
        events.extend(arcade_saved_elsewhere().then_some(Event::SavedElsewhere));
        events.extend(poll_navigation());
        events.extend(poll_files());
        events.extend(arcade_was_copied().then_some(Event::Copied));
        events.extend((0..MAX_PAD_COUNT).filter_map(|index| self.poll_pad(index)));
    }

    /// Returns the pad's state if that has changed.
    fn poll_pad(&mut self, index: usize) -> Option<Event> {
        let Ok(buttons) = u32::try_from(arcade_pad_buttons(index)) else {
            return self.pads[index].take().map(|_| Event::PadLost(index as u8));
        };
        let pad = self.pads[index].get_or_insert_default();
        let axes = [0, 1].map(|axis| Some(arcade_pad_axis(index, axis)));
        let stick = pad.filter.stick(arcade_pad_is_standard(index), buttons, axes);
        let state = Event::Pad { pad: index as u8, buttons, stick };
        let previous = pad.reported.replace(state.clone());
        (previous != pad.reported).then_some(state)
    }

    pub(in crate::platform) fn limit_frame_rate(&mut self, idle: bool, _: &mut System) {
        arcade_set_idle(idle);
    }

    /// True in a frame that the page's `arcadeNodes()` runs.
    pub fn are_nodes_requested(&self) -> bool {
        arcade_are_nodes_requested()
    }

    pub fn publish_nodes(&mut self, json: String) {
        arcade_publish_nodes(json.as_ptr(), json.len());
    }

    /// Keeps the browser from acting on the chord or function key that this frame handled.
    pub fn claim_key(&mut self) {
        arcade_claim_key();
    }

    /// Ctrl+W closes the tab and cannot be intercepted; the page can only ask first.
    pub fn set_unload_guard(&mut self, ask_before_closing: bool) {
        arcade_set_unload_guard(ask_before_closing);
    }

    /// Opens a phone's share sheet. Elsewhere the text goes on the clipboard, and `Event::Copied` follows.
    /// If the browser refuses both, the page shows the text for the player to copy.
    pub fn share(&mut self, text: &str) {
        arcade_share(text.as_ptr(), text.len());
    }
}

fn poll_navigation() -> Option<Event> {
    let fragment = take_string(arcade_next_fragment())?;
    Some(match usize::try_from(arcade_history_index()) {
        Ok(scene_index) => Event::History { scene_index, fragment },
        Err(_) => Event::Link(fragment),
    })
}

fn poll_files() -> Option<Event> {
    let next_file = || Some((take_string(arcade_next_file())?, take_string(arcade_file_text())));
    let mut files: Vec<_> = std::iter::from_fn(next_file).collect();
    if let Some(name) = take_string(arcade_dropped_directory()) {
        return Some(Event::Directory { name, files });
    }
    if files.len() > 1 {
        return Some(Event::Files(files));
    }
    let (name, text) = files.pop()?;
    Some(if arcade_picked_import() { Event::ImportFile { name, text } } else { Event::File { name, text } })
}

/// The published build has no panic messages. There the page catches a bare trap.
fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        arcade_panic(text.as_ptr(), text.len());
    }));
}
