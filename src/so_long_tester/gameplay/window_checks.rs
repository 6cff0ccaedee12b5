//! The checks that need no moves: redrawing, Esc and the close button.

use super::scenarios::Check;
use super::session::{PressStyle, Session};
use super::violation::{Stop, Violation, find_crash};
use crate::so_long_tester::execution::process::Termination;
use std::io;
use xkeysym::Keysym;

/// A program gets this many key timeouts to exit, or to redraw its window.
pub const EXIT_TIMEOUT_FACTOR: u32 = 6;

/// Esc is held, because a program may handle movement keys as events and still poll this one.
pub fn press_escape(session: &mut Session) -> io::Result<()> {
    session.press_key(Keysym::Escape, PressStyle::Hold, |_| false)?;
    session.wait(session.key_timeout * EXIT_TIMEOUT_FACTOR)
}

/// `check` is [`Check::Escape`] or [`Check::CloseButton`]. Returns the exit status.
pub fn verify_exit(session: &mut Session, check: Check) -> Result<i32, Stop> {
    let headline = if check == Check::Escape {
        press_escape(session)?;
        "Esc does not end the program"
    } else {
        session.click_close_button();
        session.wait(session.key_timeout * EXIT_TIMEOUT_FACTOR)?;
        "The close button does not end the program"
    };
    match (find_crash(session), session.termination()) {
        (Some(crash), _) => Err(crash.into_violation(check, "as it exits").into()),
        (None, Some(Termination::Exited(status))) => Ok(status),
        (None, _) => {
            Err(Violation::new(check, headline, "the window closes and the program exits", "it kept running")
                .into())
        }
    }
}

pub fn verify_redraw(session: &mut Session) -> Result<(), Stop> {
    let initial_count = session.frames().initial.count_foreground_pixels();
    if initial_count == 0 {
        return Err(Stop::Inconclusive("no picture could be read from the window".into()));
    }
    session.hide_and_show();
    // An exact comparison would fail on animations.
    let is_redrawn = |session: &Session| session.frame.count_foreground_pixels() * 2 >= initial_count;
    session.wait(session.key_timeout / 4)?;
    let was_redrawn = session.wait_until(session.key_timeout * EXIT_TIMEOUT_FACTOR, is_redrawn)?;
    if let Some(crash) = find_crash(session) {
        return Err(crash.into_violation(Check::Redraw, "when its window is hidden").into());
    }
    let actual = match session.termination() {
        Some(termination) => format!("it {termination}"),
        None if was_redrawn => return Ok(()),
        None => "most of the window stayed blank".into(),
    };
    let expected = "the map is drawn again on Expose, without a key press";
    Err(Violation::new(Check::Redraw, "The window is not redrawn after being hidden", expected, &actual)
        .into())
}
