//! One running game: sends it keys, and collects its output and screenshots.

use super::tracker::FramePair;
use crate::ber::Grid;
use crate::so_long_tester::cases::suite::FileFormat;
use crate::so_long_tester::cases::{Case, Topic};
use crate::so_long_tester::execution::display::{Display, Window};
use crate::so_long_tester::execution::frame::Frame;
use crate::so_long_tester::execution::process::{StdoutKind, Termination};
use crate::so_long_tester::execution::runner::{Instance, Mode, Runner};
use std::io;
use std::time::Duration;
use xkeysym::Keysym;

/// The first frame is complete once less than this share of its pixels still changes.
const MAX_ANIMATED_PERCENT: usize = 2;
const MAX_OUTPUT_BYTES: usize = 256 << 10;

/// How a program must be sent a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PressStyle {
    /// Press and release together, for a program that handles events.
    Tap,
    /// Hold until the key has an effect, for a program that polls the keyboard.
    Hold,
}

/// Starts sessions of one program.
#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub runner: &'a Runner,
    pub display: &'a Display,
    pub file_format: FileFormat,
    pub mode: Mode,
    /// How long a key may take to have an effect.
    pub key_timeout: Duration,
}

impl<'a> Launcher<'a> {
    pub fn create_case(&self, map: &Grid) -> Case {
        Case::from_map(Topic::new("a game"), self.file_format.encode(&map.text()))
    }

    /// Returns None if the program opens no window for `map`.
    pub fn start_session(&self, map: &Grid) -> io::Result<Option<Session<'a>>> {
        let startup_timeout = self.runner.policy.compute_scale(self.mode).startup_timeout;
        let mut instance =
            self.runner.start_instance(&self.create_case(map), self.mode, StdoutKind::Terminal)?;
        let window = loop {
            instance.process.poll()?;
            if let Some(window) = self.runner.find_window(&instance.process) {
                break window;
            }
            if instance.process.termination.is_some() || instance.process.elapsed > startup_timeout {
                return Ok(None);
            }
        };
        let mut session = Session {
            display: self.display,
            instance,
            window,
            key_timeout: self.key_timeout,
            is_key_held: false,
            map: map.clone(),
            initial_frame: Frame::default(),
            frame: Frame::default(),
            output: String::new(),
            sent_keys: Vec::new(),
        };
        session.wait_until(startup_timeout, |session| !session.frame.is_blank())?;
        session.wait_for_stable_frame()?;
        Ok(session.termination().is_none().then_some(session))
    }
}

pub struct Session<'a> {
    display: &'a Display,
    pub instance: Instance,
    window: Window,
    pub key_timeout: Duration,
    /// While a key is held, the program is suspended during each screenshot. On a loaded machine
    /// it would otherwise move again before the key is released.
    is_key_held: bool,
    map: Grid,
    initial_frame: Frame,
    /// The latest screenshot.
    pub frame: Frame,
    /// What the program has printed since the last key was pressed.
    pub output: String,
    pub sent_keys: Vec<String>,
}

impl Session<'_> {
    pub fn frames(&self) -> FramePair<'_> {
        FramePair { map: &self.map, initial: &self.initial_frame, current: &self.frame }
    }

    pub fn termination(&self) -> Option<Termination> {
        self.instance.process.termination
    }

    /// Returns false if the timeout expires or the program terminates before `condition` holds.
    pub fn wait_until(&mut self, timeout: Duration, condition: impl Fn(&Self) -> bool) -> io::Result<bool> {
        let deadline = self.instance.process.elapsed + timeout;
        loop {
            self.refresh()?;
            if condition(self) {
                return Ok(true);
            }
            if self.termination().is_some() || self.instance.process.elapsed >= deadline {
                return Ok(false);
            }
        }
    }

    /// Returns early if the program terminates.
    pub fn wait(&mut self, duration: Duration) -> io::Result<()> {
        self.instance.process.wait_for_exit(duration)?;
        self.refresh()
    }

    /// Presses and releases `key`, and returns whether `has_effect` held within the key timeout.
    pub fn press_key(
        &mut self,
        key: Keysym,
        style: PressStyle,
        has_effect: impl Fn(&Self) -> bool,
    ) -> io::Result<bool> {
        self.output.clear();
        self.sent_keys.push(format_key(key));
        if style == PressStyle::Tap {
            self.display.send_key(self.window, key, &[true, false]);
            return self.wait_until(self.key_timeout, has_effect);
        }
        self.is_key_held = true;
        self.instance.process.suspend();
        self.display.send_key(self.window, key, &[true]);
        let had_effect = self.wait_until(self.key_timeout, has_effect);
        self.display.send_key(self.window, key, &[false]);
        self.instance.process.resume();
        self.is_key_held = false;
        had_effect
    }

    pub fn click_close_button(&mut self) {
        self.sent_keys.push("(the close button)".into());
        self.display.request_close(self.window);
    }

    pub fn hide_and_show(&mut self) {
        self.sent_keys.push("(hide and show the window)".into());
        self.display.hide_and_show(self.window);
    }

    fn wait_for_stable_frame(&mut self) -> io::Result<()> {
        const MAX_INTERVALS: u32 = 4;
        for _ in 0..MAX_INTERVALS {
            let previous_frame = self.frame.clone();
            self.wait(self.key_timeout / MAX_INTERVALS)?;
            let change_count = self.frame.count_changes(&previous_frame, self.frame.bounds());
            if change_count * 100 < self.frame.pixels.len() * MAX_ANIMATED_PERCENT {
                break;
            }
        }
        self.initial_frame = self.frame.clone();
        Ok(())
    }

    fn refresh(&mut self) -> io::Result<()> {
        let process = &mut self.instance.process;
        if self.is_key_held {
            process.resume();
            process.poll()?;
            process.suspend();
        } else {
            process.poll()?;
        }
        if self.output.len() > MAX_OUTPUT_BYTES {
            self.output.clear();
        }
        self.output += &process.take_recent_output();
        match self.display.capture(self.window) {
            Some(frame) => self.frame = frame,
            // The program may have replaced its window.
            None => self.window = self.display.find_window(process.group_id()).unwrap_or(self.window),
        }
        Ok(())
    }
}

pub fn format_key(key: Keysym) -> String {
    let name = key.name().unwrap_or_default().trim_start_matches("XK_");
    if name.len() == 1 { name.to_uppercase() } else { name.into() }
}
