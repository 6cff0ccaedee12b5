//! Browsers. Most of their quirks are mended in the page's scripts.

use super::Quirks;
use crate::platform::{Button, Event, web};

pub struct System;

impl System {
    pub fn new() -> Self {
        Self
    }
}

impl Quirks for System {
    /// miniquad reads it only once, and zooming changes it.
    fn pixel_ratio(&self) -> f32 {
        web::pixel_ratio()
    }

    fn read_layout(&mut self, events: &mut Vec<Event>) {
        while let Some((us_legend, legend)) = web::next_legend() {
            events.extend(
                Button::with_character(us_legend).map(|physical_key| Event::Legend { physical_key, legend }),
            );
        }
    }

    fn wheel_notch(&mut self) -> f32 {
        100.0
    }
}
