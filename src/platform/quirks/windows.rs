//! Windows.

use super::{Quirks, character_keys};
use crate::platform::Event;
use macroquad::miniquad::window;
use std::time::Duration;
use windows_sys::Win32::Foundation::WAIT_TIMEOUT;
use windows_sys::Win32::Graphics::{Gdi::WindowFromDC, OpenGL::wglGetCurrentDC};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetAsyncKeyState, GetKeyboardLayout, HKL, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, VK_LBUTTON,
    VK_MBUTTON, VK_RBUTTON,
};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT,
};

/// Where a window goes when it leaves fullscreen, which miniquad would put in the screen's very corner.
const WINDOW_POSITION: u32 = 64;

pub struct System {
    layout: HKL,
    was_mouse_up: bool,
}

impl System {
    pub fn new() -> Self {
        // miniquad would open the IME, which takes WASD for the start of a word.
        window::set_ime_enabled(false);
        // SAFETY: this is the window's thread, whose OpenGL context draws into that window.
        // The desktop has no use for dropped files, and miniquad panics on a dropped folder.
        unsafe { DragAcceptFiles(WindowFromDC(wglGetCurrentDC()), 0) };
        close_own_console();
        Self { layout: HKL::default(), was_mouse_up: false }
    }
}

/// The commands need a console program, for which a double click opens a console. A shell's console stays.
fn close_own_console() {
    let mut first_process = 0;
    // SAFETY: the list has room for the one entry that is asked for.
    unsafe {
        if GetConsoleProcessList(&mut first_process, 1) == 1 {
            FreeConsole();
        }
    }
}

impl Quirks for System {
    fn wait_for_event(&mut self, timeout: Duration) -> bool {
        let milliseconds = timeout.as_millis() as u32;
        // SAFETY: there are no handles, so the null list is not read.
        let outcome = unsafe {
            MsgWaitForMultipleObjectsEx(0, std::ptr::null(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        outcome != WAIT_TIMEOUT
    }

    fn read_layout(&mut self, events: &mut Vec<Event>) {
        // SAFETY: this takes no pointer.
        let layout = unsafe { GetKeyboardLayout(0) };
        if std::mem::replace(&mut self.layout, layout) == layout {
            return;
        }
        for (scan_code, physical_key) in character_keys() {
            // SAFETY: these take no pointers.
            let typed = unsafe {
                MapVirtualKeyW(MapVirtualKeyW(scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
            };
            // A dead key has its top bit set, and so is no character.
            events.extend(char::from_u32(typed).map(|legend| Event::Legend { physical_key, legend }));
        }
    }

    fn wheel_notch(&mut self) -> f32 {
        120.0
    }

    /// miniquad does not capture the mouse, so a release outside the window is never reported.
    fn missed_mouse_release(&mut self) -> bool {
        // SAFETY: this takes no pointer.
        let is_down = |button: u16| unsafe { GetAsyncKeyState(button.into()) } < 0;
        // These are the physical buttons, which a left-handed player has swapped.
        let is_mouse_up = ![VK_LBUTTON, VK_MBUTTON, VK_RBUTTON].into_iter().any(is_down);
        // A release inside the window may still be in the queue, so it is given a frame to arrive.
        std::mem::replace(&mut self.was_mouse_up, is_mouse_up) && is_mouse_up
    }

    /// miniquad leaves the window as large as the screen.
    fn left_fullscreen(&mut self, [width, height]: [i32; 2]) {
        window::set_window_size(width as u32, height as u32);
        window::set_window_position(WINDOW_POSITION, WINDOW_POSITION);
    }
}
