//! macOS.

use super::Quirks;
use crate::platform::Event;
use macroquad::miniquad::{KeyMods, window};
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSApplication, NSEventType};

/// miniquad multiplies a wheel's lines by this.
const WHEEL_NOTCH: f32 = 10.0;
/// A trackpad reports points.
const TRACKPAD_NOTCH: f32 = 60.0;

pub struct System {
    application: Option<Retained<NSApplication>>,
    notch: f32,
}

impl System {
    pub fn new() -> Self {
        Self {
            application: MainThreadMarker::new().map(NSApplication::sharedApplication),
            notch: TRACKPAD_NOTCH,
        }
    }
}

impl Quirks for System {
    fn window_unit(&self) -> f32 {
        window::dpi_scale()
    }

    /// A key's character arrives just after the key, and tells what is printed on it.
    fn typed(&mut self, legend: char, modifiers: KeyMods, events: &mut Vec<Event>) {
        let is_plain = !(modifiers.shift || modifiers.alt || modifiers.ctrl);
        if is_plain && let Some(&Event::KeyDown(physical_key)) = events.last() {
            events.insert(events.len() - 1, Event::Legend { physical_key, legend });
        }
    }

    /// miniquad does not pass on what is scrolling, so the system's latest event is asked.
    fn wheel_notch(&mut self) -> f32 {
        let latest = self.application.as_ref().and_then(|application| application.currentEvent());
        if let Some(scroll) = latest.filter(|event| event.r#type() == NSEventType::ScrollWheel) {
            self.notch = if scroll.hasPreciseScrollingDeltas() { TRACKPAD_NOTCH } else { WHEEL_NOTCH };
        }
        self.notch
    }

    /// miniquad also reports a lost focus whenever the window is moved.
    fn kept_focus(&self) -> bool {
        self.application.as_ref().is_some_and(|application| application.keyWindow().is_some())
    }
}
