//! X11. miniquad names a key by what it types in the first layout, and calls any key Unknown that types what a
//! US keyboard cannot. The server's keyboard mapping converts that name to the physical key.

use super::xlib::WindowConnection;
use super::{Quirks, character_keys};
use crate::platform::{Button, Event};
use macroquad::miniquad::{KeyCode, KeyMods};
use std::time::Duration;
use x11rb::connection::Connection;
use x11rb::protocol::Event::MappingNotify;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// X's key codes are the scan codes plus this.
const FIRST_KEY_CODE: u8 = 8;

struct Key {
    physical_key: Button,
    code: u8,
    /// What it types alone in the first layout.
    legend: Option<char>,
    /// What it types in any layout, with any modifier.
    characters: Vec<char>,
}

pub struct System {
    /// Without one, keys go by miniquad's names.
    server: Option<RustConnection>,
    window: Option<WindowConnection>,
    keys: Vec<Key>,
    /// A key's character arrives just before the key. True if no modifier changed it.
    typed: Option<(char, bool)>,
    /// The code and physical key of each held key that miniquad calls Unknown.
    unknown_held: Vec<(u8, Button)>,
}

impl System {
    pub fn new() -> Self {
        let server = x11rb::connect(None).ok().map(|(server, _)| server);
        Self {
            server,
            window: WindowConnection::find(),
            keys: Vec::new(),
            typed: None,
            unknown_held: Vec::new(),
        }
    }

    fn find_physical_key(&self, name: Button) -> Option<Button> {
        if !name.is_character() || self.keys.is_empty() {
            return Some(name);
        }
        self.keys.iter().find(|key| key.name() == Some(name)).map(|key| key.physical_key)
    }

    /// One bit for each key code.
    fn keys_down(&self) -> Option<[u8; 32]> {
        Some(self.server.as_ref()?.query_keymap().ok()?.reply().ok()?.keys)
    }
}

impl Key {
    /// What miniquad calls it.
    fn name(&self) -> Option<Button> {
        Button::with_character(self.legend?)
    }
}

fn read_keys(server: &RustConnection) -> Option<Vec<Key>> {
    let (last_scan_code, _) = character_keys().last()?;
    let table = server.get_keyboard_mapping(FIRST_KEY_CODE, last_scan_code + 1).ok()?.reply().ok()?;
    let key = |(scan_code, physical_key): (u8, Button)| {
        let symbols = table.keysyms.chunks(table.keysyms_per_keycode.into()).nth(scan_code.into())?;
        let character = |symbol: &u32| Keysym::new(*symbol).key_char();
        Some(Key {
            physical_key,
            code: FIRST_KEY_CODE + scan_code,
            legend: symbols.first().and_then(character),
            characters: symbols.iter().filter_map(character).collect(),
        })
    };
    character_keys().map(key).collect()
}

impl Quirks for System {
    fn read_layout(&mut self, events: &mut Vec<Event>) {
        let Some(server) = &self.server else { return };
        let mut has_changed = self.keys.is_empty();
        while let Ok(Some(event)) = server.poll_for_event() {
            has_changed |= matches!(event, MappingNotify(_));
        }
        if has_changed {
            self.keys = read_keys(server).unwrap_or_default();
            let legend =
                |key: &Key| Some(Event::Legend { physical_key: key.physical_key, legend: key.legend? });
            events.extend(self.keys.iter().filter_map(legend));
        }
    }

    fn wait_for_event(&mut self, timeout: Duration) -> bool {
        let Some(window) = &self.window else {
            std::thread::sleep(timeout);
            return false;
        };
        window.wait(timeout)
    }

    fn typed(&mut self, character: char, modifiers: KeyMods, _: &mut Vec<Event>) {
        self.typed = Some((character, !modifiers.shift));
    }

    fn key_down(&mut self, code: KeyCode, events: &mut Vec<Event>) {
        let typed = self.typed.take();
        let physical_key = if code == KeyCode::Unknown {
            let types_it =
                |key: &&Key| typed.is_some_and(|(character, _)| key.characters.contains(&character));
            let Some(key) = self.keys.iter().filter(|key| key.name().is_none()).find(types_it) else {
                return;
            };
            if !self.unknown_held.contains(&(key.code, key.physical_key)) {
                self.unknown_held.push((key.code, key.physical_key));
            }
            key.physical_key
        } else {
            let Some(physical_key) = Button::of_key(code).and_then(|name| self.find_physical_key(name))
            else {
                return;
            };
            physical_key
        };
        // The player may have switched to a layout other than the first.
        if let Some((legend, true)) = typed {
            events.push(Event::Legend { physical_key, legend });
        }
        events.push(Event::KeyDown(physical_key));
    }

    fn key_up(&mut self, code: KeyCode, events: &mut Vec<Event>) {
        if code != KeyCode::Unknown {
            let physical_key = Button::of_key(code).and_then(|name| self.find_physical_key(name));
            return events.extend(physical_key.map(Event::KeyUp));
        }
        // A release types nothing, so only the server can tell which of several keys it was.
        let down = if self.unknown_held.len() > 1 { self.keys_down() } else { None };
        let is_down =
            |code: u8| down.is_some_and(|bits| bits[usize::from(code / 8)] & (1 << (code % 8)) != 0);
        let released = self.unknown_held.extract_if(.., |(code, _)| !is_down(*code));
        events.extend(released.map(|(_, physical_key)| Event::KeyUp(physical_key)));
    }
}
