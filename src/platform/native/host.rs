//! The desktop's frame pacing, gamepads and clipboard.

use super::{WINDOW_OPENED, print_line, save_download};
use crate::platform::Event;
use crate::platform::pads::Pads;
use crate::platform::quirks::{Quirks, System};
use arboard::Clipboard;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

const FRAME_DURATION: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// While nothing moves. Input ends the wait, except on a Mac.
const IDLE_FRAME_DURATION: Duration = Duration::from_millis(150);
const UNFOCUSED_FRAME_DURATION: Duration = Duration::from_millis(300);

pub struct Host {
    pads: Option<Pads>,
    /// The events since the last poll that do not come from the window.
    pending_events: Vec<Event>,
    next_frame: Instant,
    idle_frame_duration: Duration,
    has_pending_key: bool,
    /// On X11 the copied text lasts only as long as this does. miniquad's own clipboard does not list
    /// its formats there, so browsers and chat programs cannot paste from it.
    clipboard: Option<Clipboard>,
    /// The value of `ARCADE_NODES_FILE`.
    nodes_path: Option<PathBuf>,
    published_nodes: String,
}

impl Default for Host {
    fn default() -> Self {
        WINDOW_OPENED.store(true, Ordering::Relaxed);
        Self {
            pads: Pads::open(),
            next_frame: Instant::now(),
            idle_frame_duration: IDLE_FRAME_DURATION,
            has_pending_key: false,
            clipboard: None,
            nodes_path: std::env::var_os("ARCADE_NODES_FILE")
                .filter(|path| !path.is_empty())
                .map(PathBuf::from),
            published_nodes: String::new(),
            pending_events: Vec::new(),
        }
    }
}

impl Host {
    pub(in crate::platform) fn poll(&mut self, events: &mut Vec<Event>) {
        for event in &*events {
            if let Event::Focus(focused) = *event {
                self.idle_frame_duration =
                    if focused { IDLE_FRAME_DURATION } else { UNFOCUSED_FRAME_DURATION };
            }
        }
        self.has_pending_key = events.iter().any(|event| matches!(event, Event::KeyDown(_)));
        events.append(&mut self.pending_events);
        if let Some(pads) = &mut self.pads {
            pads.poll(events);
        }
    }

    /// Without vsync the loop would spin at thousands of frames a second.
    pub(in crate::platform) fn limit_frame_rate(&mut self, idle: bool, system: &mut System) {
        // It arrived during the last sleep, and must not sit out another.
        if self.has_pending_key {
            return;
        }
        let now = Instant::now();
        if idle {
            self.wait_while_idle(system);
        } else {
            std::thread::sleep(self.next_frame.saturating_duration_since(now));
        }
        self.next_frame = (self.next_frame + FRAME_DURATION).max(now);
    }

    /// A gamepad sends no window events, so while one is connected it is polled every `FRAME_DURATION`.
    fn wait_while_idle(&mut self, system: &mut System) {
        let Some(pads) = self.pads.as_mut().filter(|pads| pads.any_connected()) else {
            system.wait_for_event(self.idle_frame_duration);
            return;
        };
        let start = Instant::now();
        while self.pending_events.is_empty()
            && start.elapsed() < self.idle_frame_duration
            && !system.wait_for_event(FRAME_DURATION)
        {
            pads.poll(&mut self.pending_events);
        }
    }

    pub fn are_nodes_requested(&self) -> bool {
        self.nodes_path.is_some()
    }

    /// Atomically replaces the file at `nodes_path` if `json` has changed. A failed write is retried in the next frame.
    pub fn publish_nodes(&mut self, json: String) {
        let Some(path) = self.nodes_path.as_ref().filter(|_| json != self.published_nodes) else { return };
        let temporary_path = path.with_added_extension("tmp");
        if fs::write(&temporary_path, &json).and_then(|()| fs::rename(&temporary_path, path)).is_ok() {
            self.published_nodes = json;
        }
    }

    pub fn claim_key(&mut self) {}

    pub fn set_unload_guard(&mut self, _ask_before_closing: bool) {}

    /// Puts the text on the clipboard. `Event::Copied` or `Event::NotCopied` follows.
    pub fn share(&mut self, text: &str) {
        let outcome = match self.copy(text) {
            Ok(()) => Event::Copied,
            Err(_) => {
                print_line(text);
                Event::NotCopied(save_download("pocket-arcade-link", "txt", text).ok())
            }
        };
        self.pending_events.push(outcome);
    }

    fn copy(&mut self, text: &str) -> Result<(), arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        self.clipboard.insert(clipboard).set_text(text)
    }
}
