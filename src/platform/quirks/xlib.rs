//! miniquad's own connection to the X server, on which the window's events arrive. miniquad hides it,
//! but OpenGL tells which connection its context draws to.

use libloading::Library;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use std::ffi::{c_int, c_void};
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

type Display = *mut c_void;
type Query = unsafe extern "C" fn(Display) -> c_int;

pub struct WindowConnection {
    display: Display,
    socket: c_int,
    count_pending: Query,
    /// Keeps `count_pending` loaded.
    _xlib: Library,
}

impl WindowConnection {
    /// None where the window does not draw through GLX.
    pub fn find() -> Option<Self> {
        // SAFETY: miniquad has already loaded both libraries, and these are the functions' C signatures.
        unsafe {
            let gl = Library::new("libGL.so.1").ok()?;
            let display = gl.get::<unsafe extern "C" fn() -> Display>("glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            let xlib = Library::new("libX11.so.6").ok()?;
            let socket = xlib.get::<Query>("XConnectionNumber").ok()?(display);
            let count_pending = *xlib.get::<Query>("XPending").ok()?;
            Some(Self { display, socket, count_pending, _xlib: xlib })
        }
    }

    /// Returns whether an event came in time. The event is left for miniquad.
    pub fn wait(&self, timeout: Duration) -> bool {
        let start = Instant::now();
        // SAFETY: the display stays open for as long as the loop runs, and this is the loop's thread.
        while unsafe { (self.count_pending)(self.display) } == 0 {
            let remaining =
                PollTimeout::try_from(timeout.saturating_sub(start.elapsed())).unwrap_or(PollTimeout::ZERO);
            if remaining == PollTimeout::ZERO {
                return false;
            }
            // SAFETY: the socket is the open display's.
            let socket = unsafe { BorrowedFd::borrow_raw(self.socket) };
            // A signal only cuts this turn short.
            let _ = poll(&mut [PollFd::new(socket, PollFlags::POLLIN)], remaining);
        }
        true
    }
}
