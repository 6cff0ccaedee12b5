//! The state of keys, gamepads and pointers, and what happened to them in this update.

mod actions;
mod debounce;
mod layout;
mod pointer;

pub use actions::*;
use debounce::Debounce;
pub use pointer::{Gesture, Motion, Pointers};

use crate::platform::{self, Button, Event, IN_BROWSER, Phase, Pointer};
use layout::Layout;
use macroquad::math::{Rect, Vec2};

const FIRST_REPEAT_SECONDS: f32 = 0.24;
const REPEAT_SECONDS: f32 = 0.11;
/// A stick must come further back to let go than it went to press, or it would chatter.
const STICK_PRESS_THRESHOLD: f32 = 0.5;
const STICK_RELEASE_THRESHOLD: f32 = 0.35;
const FINGER_CSS_PIXELS: f32 = 44.0;
const MIN_MOUSE_HIT_SIZE: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Touch,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonPress {
    /// What it stands for on this screen, with the player's keyboard layout.
    pub button: Button,
    /// The key in the same position on a US keyboard.
    pub physical_key: Button,
    pub pad: Option<u8>,
    pub repeat: bool,
}

impl ButtonPress {
    /// What to bind to `action`, for this key to do it.
    pub fn binding_for(self, action: Action) -> Button {
        if action.is_movement() { self.physical_key } else { self.button }
    }
}

pub struct Input {
    /// The one last used.
    pub device: Device,
    /// Buttons that went down in this update.
    pub presses: Vec<ButtonPress>,
    pub typed: Option<char>,
    pub pointers: Pointers,
    /// Only widgets and `change_context` start it.
    pub(in crate::engine) debounce: Debounce,
    /// The window lost focus, or a gamepad was unplugged, in this update.
    pub interrupted: bool,
    /// The last key has a meaning on this screen, so the browser must not act on it too.
    pub is_key_claimed: bool,
    /// Set by the scene on top, for `actions` and `label`.
    pub bindings: Vec<(Button, Action)>,
    /// Physical pixels to a canvas pixel, and to a CSS pixel.
    pub scale: f32,
    pub pixel_ratio: f32,
    layout: Layout,
    /// Tracked here, because a key let go while the window is out of focus is never reported.
    held: Vec<ButtonPress>,
    seconds_until_repeat: f32,
    /// Something went down in this frame, whose time had mostly passed by then.
    has_new_press: bool,
}

impl Input {
    pub(super) fn new() -> Self {
        Self {
            device: if platform::prefers_touch() { Device::Touch } else { Device::Keyboard },
            presses: Vec::new(),
            typed: None,
            pointers: Pointers::default(),
            debounce: Debounce::default(),
            interrupted: false,
            is_key_claimed: false,
            bindings: Vec::new(),
            scale: 1.0,
            pixel_ratio: 1.0,
            layout: Layout::default(),
            held: Vec::new(),
            seconds_until_repeat: 0.0,
            has_new_press: false,
        }
    }

    pub fn feed(&mut self, event: &Event) {
        match *event {
            Event::KeyDown(physical_key) => self.key_down(physical_key),
            Event::KeyUp(physical_key) => self.set_button_state(physical_key, None, false),
            Event::Legend { physical_key, legend } => self.layout.set_legend(physical_key, legend),
            Event::Pointer { pointer, phase: Phase::Cancel, .. } => {
                self.pointers.contacts.retain(|contact| contact.pointer != pointer);
            }
            Event::Character(character) => self.typed = Some(character),
            Event::Pointer { pointer, phase, position: at } => {
                let at = at / self.scale;
                if matches!(pointer, Pointer::Finger(_)) {
                    self.device = Device::Touch;
                } else if phase == Phase::Down || at.distance(self.pointers.position) >= 1.0 {
                    self.device = Device::Mouse;
                }
                if phase == Phase::Down && !self.debounce.allows_touch(at) {
                    return;
                }
                self.has_new_press |= phase == Phase::Down;
                self.pointers.feed(pointer, phase, at);
            }
            Event::Wheel(notches) => self.pointers.add(Motion::Wheel(notches)),
            Event::Pad { pad, buttons, stick } => self.feed_pad(pad, buttons, stick),
            Event::PadLost(_) | Event::Focus(false) => {
                self.held.clear();
                self.pointers.forget();
                self.interrupted = true;
            }
            Event::Focus(true)
            | Event::Hidden
            | Event::SavedElsewhere
            | Event::File { .. }
            | Event::Files(_)
            | Event::Directory { .. }
            | Event::ImportFile { .. }
            | Event::Link(_)
            | Event::History { .. }
            | Event::Copied
            | Event::NotCopied(_) => {}
        }
    }

    /// Ignores a chord, unless it is one of `CHORDS` and the screen has its action.
    fn key_down(&mut self, physical_key: Button) {
        let button = self.resolve_button(physical_key);
        let action = self.find_action(button);
        let is_bound_chord =
            !self.holds_unbound(&[Button::Alt]) && action.is_some_and(|action| is_chord_for(button, action));
        let is_accepted =
            physical_key.is_modifier() || !self.holds_unbound(CHORD_MODIFIERS) || is_bound_chord;
        self.is_key_claimed = is_accepted && action.is_some();
        if is_accepted {
            self.set_button_state(physical_key, None, true);
        }
        // A Mac reports no release while Cmd is down, so nothing but the modifiers can be held then.
        if self.holds(Button::Cmd) {
            self.held.retain(|held| held.pad.is_some() || held.physical_key.is_modifier());
        }
    }

    fn find_action(&self, button: Button) -> Option<Action> {
        self.bindings.iter().find(|&&(bound, _)| bound == button).map(|&(_, action)| action)
    }

    /// Whether any of `modifiers` is held and has no action of its own, as Ctrl has in Starfall.
    fn holds_unbound(&self, modifiers: &[Button]) -> bool {
        modifiers.iter().any(|&modifier| self.holds(modifier) && self.find_action(modifier).is_none())
    }

    /// Returns the character keys that are bound by physical position on this screen.
    fn list_movement_keys(&self) -> Vec<Button> {
        let keys =
            self.bindings.iter().filter(|(button, action)| button.is_character() && action.is_movement());
        keys.map(|&(button, _)| button).collect()
    }

    /// A shortcut such as Ctrl+Z always goes by its letter, unless the game uses Ctrl for something else.
    fn resolve_button(&self, physical_key: Button) -> Button {
        let movement =
            if self.holds_unbound(CHORD_MODIFIERS) { Vec::new() } else { self.list_movement_keys() };
        self.layout.resolve_button(physical_key, &movement)
    }

    fn feed_pad(&mut self, pad: u8, buttons: u32, stick: Vec2) {
        for (bit, &button) in Button::PAD.iter().enumerate() {
            let deflection = match button {
                Button::PadUp => -stick.y,
                Button::PadDown => stick.y,
                Button::PadLeft => -stick.x,
                Button::PadRight => stick.x,
                _ => 0.0,
            };
            let threshold = if self.find_held(button, Some(pad)).is_some() {
                STICK_RELEASE_THRESHOLD
            } else {
                STICK_PRESS_THRESHOLD
            };
            self.set_button_state(button, Some(pad), buttons >> bit & 1 == 1 || deflection > threshold);
        }
    }

    fn find_held(&self, physical_key: Button, pad: Option<u8>) -> Option<usize> {
        self.held.iter().position(|held| held.physical_key == physical_key && held.pad == pad)
    }

    fn set_button_state(&mut self, physical_key: Button, pad: Option<u8>, down: bool) {
        match (self.find_held(physical_key, pad), down) {
            (None, true) => {
                self.device = if pad.is_some() { Device::Pad } else { Device::Keyboard };
                let press = ButtonPress {
                    button: self.resolve_button(physical_key),
                    physical_key,
                    pad,
                    repeat: false,
                };
                if self.debounce.allows_button(physical_key) {
                    self.presses.push(press);
                }
                self.held.push(ButtonPress { repeat: true, ..press });
                self.seconds_until_repeat = FIRST_REPEAT_SECONDS;
                self.has_new_press = true;
            }
            (Some(index), false) => {
                self.held.remove(index);
                self.seconds_until_repeat = self.seconds_until_repeat.max(REPEAT_SECONDS);
            }
            _ => {}
        }
    }

    /// Advances the timers by `seconds`: the last button held repeats, and a still finger becomes a long press.
    pub fn advance_time(&mut self, seconds: f32) {
        let seconds = if std::mem::take(&mut self.has_new_press) { 0.0 } else { seconds };
        self.pointers.advance_time(seconds);
        self.debounce.advance_time(seconds);
        self.seconds_until_repeat -= seconds;
        if self.seconds_until_repeat <= 0.0 {
            self.seconds_until_repeat = (self.seconds_until_repeat + REPEAT_SECONDS).max(0.0);
            self.presses.extend(self.held.last());
        }
    }

    /// Clears this update's events, so that nothing else acts on them.
    pub fn consume(&mut self) {
        self.presses.clear();
        self.pointers.gestures.clear();
        self.typed = None;
        self.interrupted = false;
    }

    /// Drops a repeat of the last press, and the release of any finger that is down. `App` calls it when the
    /// screen or its dialog changes, so that nothing that began before acts on what has appeared.
    pub(crate) fn change_context(&mut self) {
        self.pointers.forget();
        self.debounce.start();
    }

    /// Lets the next press through however soon it follows, for a button that is meant to be pressed twice.
    pub fn cancel_debounce(&mut self) {
        self.debounce = Debounce::default();
    }

    pub fn actions(&self) -> Actions {
        let find_binding =
            |press: &ButtonPress| self.bindings.iter().find(|(button, _)| *button == press.button);
        let to_action_press = |press: &ButtonPress| {
            find_binding(press).map(|&(button, action)| Press {
                action,
                button: Some(button),
                pad: press.pad,
                repeat: press.repeat,
            })
        };
        Actions {
            presses: self.presses.iter().filter_map(to_action_press).collect(),
            held: self.held.iter().filter_map(find_binding).map(|&(_, action)| action).collect(),
            gestures: self.pointers.gestures.clone(),
        }
    }

    /// What this update's button means to a menu. Only directions repeat.
    pub fn menu_action(&self) -> Option<Action> {
        let press = self
            .presses
            .first()
            .filter(|press| press.pad.is_some() || !self.holds_unbound(CHORD_MODIFIERS))?;
        let (action, _) = MENU.iter().find(|(_, buttons)| buttons.contains(&press.physical_key))?;
        (!press.repeat || action.direction().is_some()).then_some(*action)
    }

    /// Pressed anew, whatever it is bound to.
    pub fn pressed(&self, button: Button) -> bool {
        self.presses.iter().any(|press| press.button == button && !press.repeat)
    }

    pub fn holds(&self, button: Button) -> bool {
        self.held.iter().any(|held| held.button == button)
    }

    pub fn pause_pressed(&self) -> bool {
        PAUSE_BUTTONS.into_iter().any(|button| self.pressed(button))
    }

    /// Where `area` was tapped or clicked. A slow click counts too.
    pub fn tapped(&self, area: Rect) -> Option<Vec2> {
        let inside = |gesture: &&Gesture| area.contains(gesture.position) && area.contains(gesture.start);
        let released = |gesture: &&Gesture| {
            gesture.motion == Motion::Up
                && gesture.position.distance(gesture.start) <= pointer::MAX_TAP_DISTANCE
        };
        self.pointers.gestures.iter().filter(released).find(inside).map(|gesture| gesture.position)
    }

    /// Whether the player is using a finger or the mouse.
    pub fn pointing(&self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch)
    }

    /// Where the mouse is, while it is the device in use.
    pub fn hover(&self) -> Option<Vec2> {
        (self.device == Device::Mouse).then_some(self.pointers.position)
    }

    pub fn hovers(&self, area: Rect) -> bool {
        self.hover().is_some_and(|at| area.contains(at))
    }

    /// The minimum side of a hit area for the device in use, in canvas pixels.
    pub fn min_hit_size(&self) -> f32 {
        let finger = (FINGER_CSS_PIXELS * self.pixel_ratio / self.scale).ceil();
        if self.device == Device::Touch { finger.clamp(MIN_MOUSE_HIT_SIZE, 60.0) } else { MIN_MOUSE_HIT_SIZE }
    }

    /// The name of the button to press for `action` on the device in use. None on a touch screen.
    pub fn label(&self, action: Action) -> Option<&'static str> {
        let in_menus = MENU.iter().filter(|&&(bound, _)| bound == action).flat_map(|&(_, buttons)| buttons);
        self.labels(action)
            .next()
            .or_else(|| in_menus.copied().find_map(|button| self.find_usable_label(button)))
    }

    /// The names of all the buttons that are bound to `action`, on the device in use.
    pub fn labels(&self, action: Action) -> impl Iterator<Item = &'static str> {
        let bound = self.bindings.iter().filter(move |&&(_, bound)| bound == action);
        bound.filter_map(|&(button, _)| self.find_usable_label(button))
    }

    fn find_usable_label(&self, button: Button) -> Option<&'static str> {
        // In a browser, Ctrl beside W would close the tab.
        let is_reserved = IN_BROWSER && matches!(button, Button::Ctrl | Button::RightCtrl);
        let is_on_device = self.device != Device::Touch && button.is_on_pad() == (self.device == Device::Pad);
        (is_on_device && !is_reserved).then(|| self.button_label(button))
    }

    /// What is printed on the key that stands for `button` on this screen.
    pub fn button_label(&self, button: Button) -> &'static str {
        if button.is_character() {
            self.layout.label(button, &self.list_movement_keys())
        } else {
            button.label()
        }
    }
}
