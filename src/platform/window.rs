//! The window's size and its events. macroquad's `is_key_pressed` loses the order of keys and
//! merges two taps in one frame, so events are taken one by one instead.

use super::quirks::{Quirks, System};
use super::{Button, Event, Host, IN_BROWSER, Phase, Pointer};
use macroquad::input::{self, utils};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

/// How long a size must hold before it is stored, and how long entering fullscreen may take.
const RESIZE_SECONDS: f64 = 0.25;
const FULLSCREEN_SECONDS: f64 = 1.0;

/// What the options remember of the window.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub fullscreen: bool,
    /// When it is not fullscreen.
    pub size: [i32; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct WindowState {
    /// In physical pixels.
    pub size: Vec2,
    /// Physical pixels to a CSS pixel, or to a desktop's logical one.
    pub pixel_ratio: f32,
}

pub struct Window {
    pub host: Host,
    system: System,
    subscriber: usize,
    events: Vec<Event>,
    mouse_position: Vec2,
    mouse_is_down: bool,
    held_modifiers: Vec<Button>,
    fullscreen: bool,
    size: Vec2,
    /// When the placement should be stored, if nothing changes until then.
    save_deadline: Option<f64>,
}

impl Window {
    pub fn open(fullscreen: bool) -> Self {
        input::simulate_mouse_with_touch(false);
        // The loop saves first, then ends by itself.
        input::prevent_quit();
        Self {
            host: Host::default(),
            system: System::new(),
            subscriber: utils::register_input_subscriber(),
            events: Vec::new(),
            mouse_position: Vec2::ZERO,
            mouse_is_down: false,
            held_modifiers: Vec::new(),
            fullscreen,
            size: window::screen_size().into(),
            // A page never opens in fullscreen, whatever the options remember.
            save_deadline: IN_BROWSER.then_some(0.0),
        }
    }

    pub fn state(&self) -> WindowState {
        WindowState { size: self.size, pixel_ratio: self.system.pixel_ratio() }
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.update_size();
        self.system.read_layout(&mut self.events);
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every typed character until it is asked for it.
        input::clear_input_queue();
        if self.mouse_is_down && self.system.missed_mouse_release() {
            self.push_mouse_event(MouseButton::Left, Phase::Up, self.mouse_position);
        }
        self.host.poll(&mut self.events);
        std::mem::take(&mut self.events)
    }

    /// Blocks until the next frame is due. If `idle` is true, the frame rate is reduced.
    pub fn limit_frame_rate(&mut self, idle: bool) {
        self.host.limit_frame_rate(idle, &mut self.system);
    }

    fn update_size(&mut self) {
        let size = Vec2::from(window::screen_size());
        // Windows reports a minimised window as one pixel.
        if size != self.size && size.max_element() > 1.0 {
            self.size = size;
            self.save_deadline = Some(super::monotonic_seconds() + RESIZE_SECONDS);
        }
    }

    /// Enters or leaves fullscreen as the options say. Returns what they should remember instead,
    /// when the player has resized the window or left fullscreen through the browser.
    pub fn sync_placement(&mut self, stored: Placement) -> Option<Placement> {
        let now = super::monotonic_seconds();
        if self.fullscreen != stored.fullscreen {
            self.fullscreen = stored.fullscreen;
            self.save_deadline = Some(now + FULLSCREEN_SECONDS);
            super::set_fullscreen(stored.fullscreen);
            if !stored.fullscreen {
                self.system.left_fullscreen(stored.size);
            }
        }
        self.save_deadline.take_if(|save_deadline| *save_deadline <= now)?;
        self.fullscreen = super::is_fullscreen().unwrap_or(stored.fullscreen);
        let mut actual = Placement { fullscreen: self.fullscreen, ..stored };
        if !IN_BROWSER && !self.fullscreen {
            actual.size = (self.size / self.system.window_unit()).as_ivec2().into();
        }
        (actual != stored).then_some(actual)
    }

    /// Emits the presses and releases of modifiers that the system swallowed, as it does around Alt+Tab.
    fn sync_modifiers(&mut self, KeyMods { ctrl, alt, logo, .. }: KeyMods) {
        let groups =
            [(ctrl, &[Button::Ctrl, Button::RightCtrl][..]), (alt, &[Button::Alt]), (logo, &[Button::Cmd])];
        for (is_down, keys) in groups {
            if !is_down {
                let released = self.held_modifiers.extract_if(.., |held| keys.contains(held));
                self.events.extend(released.map(Event::KeyUp));
            } else if !self.held_modifiers.iter().any(|held| keys.contains(held)) {
                self.held_modifiers.push(keys[0]);
                self.events.push(Event::KeyDown(keys[0]));
            }
        }
    }

    fn push_mouse_event(&mut self, button: MouseButton, phase: Phase, position: Vec2) {
        let pointer = match button {
            MouseButton::Left | MouseButton::Middle => Pointer::Mouse,
            MouseButton::Right => Pointer::RightButton,
            // A side button. The pointer entering the window is also reported as the release of one.
            MouseButton::Unknown => return,
        };
        self.mouse_position = position;
        if pointer == Pointer::Mouse && phase != Phase::Move {
            self.mouse_is_down = phase == Phase::Down;
        }
        self.events.push(Event::Pointer { pointer, phase, position });
    }
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        match Button::of_key(code) {
            Some(key) if self.held_modifiers.contains(&key) => {}
            Some(key) if key.is_modifier() => self.held_modifiers.push(key),
            _ => self.sync_modifiers(modifiers),
        }
        self.system.key_down(code, &mut self.events);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.held_modifiers.retain(|&held| Some(held) != Button::of_key(code));
        self.system.key_up(code, &mut self.events);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _: bool) {
        // macOS sends the arrows and function keys as private-use characters.
        if !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character) {
            self.system.typed(character, modifiers, &mut self.events);
            // Windows reports AltGr as Ctrl with Alt, and a Mac types with Alt alone.
            let is_chord = modifiers.logo
                || modifiers.ctrl != modifiers.alt && !(modifiers.alt && cfg!(target_os = "macos"));
            self.events.extend((!is_chord).then_some(Event::Character(character)));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push_mouse_event(MouseButton::Left, Phase::Move, vec2(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push_mouse_event(button, Phase::Down, vec2(x, y));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push_mouse_event(button, Phase::Up, vec2(x, y));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let notches = y / self.system.wheel_notch();
        self.events.push(Event::Wheel(notches.clamp(-1.0, 1.0)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.events.push(Event::Pointer { pointer: Pointer::Finger(id), phase, position: vec2(x, y) });
    }

    /// Despite its name, this is any loss of focus.
    fn window_minimized_event(&mut self) {
        if !self.system.kept_focus() {
            self.held_modifiers.clear();
            self.events.push(Event::Focus(false));
        }
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Focus(true));
    }
}
