//! The X11 display that programs run on: a private Xvfb if that is installed, or else the user's.
//!
//! A request on a window can fail at any time, because its program may exit. Those errors are ignored.

use super::activity::set_parent_death_signal;
use super::frame::Frame;
use crate::grid::{Point, point};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgid};
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, AutoRepeatMode, ChangeKeyboardControlAux, ClientMessageEvent, ConnectionExt as _,
    EventMask, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent, MapState, Screen,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

pub use x11rb::protocol::xproto::Window;

/// Fits the exercise's example, 34 tiles wide, with tiles of up to 112 pixels.
const PRIVATE_SCREEN: &str = "3840x2160x24";
const RGB_PLANE_MASK: u32 = 0xff_ffff;
/// GLFW discards a press with a repeated timestamp, and reads one within 20 ms of a release as key repeat.
const KEY_TIMESTAMP_STEP: u32 = 100;

x11rb::atom_manager! {
    Atoms: AtomsCookie { WM_PROTOCOLS, WM_DELETE_WINDOW, _NET_CLIENT_LIST, }
}

pub struct Display {
    connection: RustConnection,
    screen: Screen,
    atoms: Atoms,
    /// Restored on drop, because `mlx_do_key_autorepeatoff` affects the whole display.
    original_key_repeat: AutoRepeatMode,
    next_key_timestamp: AtomicU32,
    private_server: Option<Xvfb>,
}

impl Display {
    /// Returns None if Xvfb does not start and DISPLAY names no reachable server.
    pub fn open() -> Option<Self> {
        let private_server = Xvfb::start();
        let (connection, screen_index) =
            x11rb::connect(private_server.as_ref().map(|server| server.name.as_str())).ok()?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        let original_key_repeat = connection.get_keyboard_control().ok()?.reply().ok()?.global_auto_repeat;
        Some(Self {
            screen: connection.setup().roots[screen_index].clone(),
            connection,
            atoms,
            original_key_repeat,
            next_key_timestamp: AtomicU32::new(KEY_TIMESTAMP_STEP),
            private_server,
        })
    }

    pub fn is_private(&self) -> bool {
        self.private_server.is_some()
    }

    pub fn screen_size(&self) -> Point {
        point(self.screen.width_in_pixels.into(), self.screen.height_in_pixels.into())
    }

    pub fn set_environment(&self, command: &mut Command) {
        if let Some(server) = &self.private_server {
            command.env("DISPLAY", &server.name).env("XDG_SESSION_TYPE", "x11").env_remove("WAYLAND_DISPLAY");
        }
    }

    /// The topmost visible top-level window of a process in the group `group_id`.
    pub fn find_window(&self, group_id: Pid) -> Option<Window> {
        let all_clients = ClientIdSpec { client: x11rb::NONE, mask: ClientIdMask::LOCAL_CLIENT_PID };
        let mut clients = self.connection.res_query_client_ids(&[all_clients]).ok()?.reply().ok()?.ids;
        let is_in_group = |&id: &u32| getpgid(Some(Pid::from_raw(id as i32))) == Ok(group_id);
        clients.retain(|client| client.value.iter().any(is_in_group));
        if clients.is_empty() {
            return None;
        }
        // A window manager reparents top-level windows, and lists them in a property.
        let mut windows = self.connection.query_tree(self.screen.root).ok()?.reply().ok()?.children;
        windows.extend(self.read_window_list(self.atoms._NET_CLIENT_LIST).unwrap_or_default());
        let client_mask = !self.connection.setup().resource_id_mask;
        windows.retain(|window| clients.iter().any(|client| client.spec.client == window & client_mask));
        windows.into_iter().rfind(|&window| self.is_viewable(window) == Some(true))
    }

    fn read_window_list(&self, property: Atom) -> Option<Vec<Window>> {
        let request =
            self.connection.get_property(false, self.screen.root, property, AtomEnum::WINDOW, 0, 4096);
        Some(request.ok()?.reply().ok()?.value32()?.collect())
    }

    fn is_viewable(&self, window: Window) -> Option<bool> {
        Some(
            self.connection.get_window_attributes(window).ok()?.reply().ok()?.map_state == MapState::VIEWABLE,
        )
    }

    pub fn query_size(&self, window: Window) -> Option<Point> {
        let geometry = self.connection.get_geometry(window).ok()?.reply().ok()?;
        Some(point(geometry.width.into(), geometry.height.into()))
    }

    /// Returns None if `window` is closed, hidden or partly off the screen, or is not 32 bits per pixel.
    pub fn capture(&self, window: Window) -> Option<Frame> {
        let size = self.query_size(window)?;
        let (width, height) = (size.x as u16, size.y as u16);
        let request =
            self.connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, width, height, RGB_PLANE_MASK);
        let pixels = request.ok()?.reply().ok()?.data.as_chunks().0.to_vec();
        (pixels.len() == size.x as usize * size.y as usize).then_some(Frame { size, pixels })
    }

    /// Sends a key event for each of `states`, true for a press, in one write.
    /// SendEvent needs neither the focus nor a window manager, unlike XTest.
    pub fn send_key(&self, window: Window, keysym: Keysym, states: &[bool]) {
        let Some(keycode) = self.find_keycode(keysym) else { return };
        for &is_press in states {
            let event = KeyPressEvent {
                response_type: if is_press { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT },
                detail: keycode,
                time: self.next_key_timestamp.fetch_add(KEY_TIMESTAMP_STEP, Ordering::Relaxed),
                root: self.screen.root,
                event: window,
                same_screen: true,
                ..KeyPressEvent::default()
            };
            let mask = if is_press { EventMask::KEY_PRESS } else { EventMask::KEY_RELEASE };
            let _ = self.connection.send_event(false, window, mask, event);
        }
        let _ = self.connection.sync();
    }

    fn find_keycode(&self, keysym: Keysym) -> Option<u8> {
        let setup = self.connection.setup();
        let keycode_count = setup.max_keycode - setup.min_keycode + 1;
        let mapping =
            self.connection.get_keyboard_mapping(setup.min_keycode, keycode_count).ok()?.reply().ok()?;
        let mut keys = mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1));
        Some(setup.min_keycode + keys.position(|keysyms| keysyms[0] == keysym.raw())? as u8)
    }

    /// Sends the message that a window manager sends for the close button.
    pub fn request_close(&self, window: Window) {
        let data = [self.atoms.WM_DELETE_WINDOW, x11rb::CURRENT_TIME, 0, 0, 0];
        let event = ClientMessageEvent::new(32, window, self.atoms.WM_PROTOCOLS, data);
        let _ = self.connection.send_event(false, window, EventMask::NO_EVENT, event);
        let _ = self.connection.sync();
    }

    /// The server discards the contents of `window`, and sends its program an Expose event.
    pub fn hide_and_show(&self, window: Window) {
        let _ = self.connection.unmap_window(window);
        let _ = self.connection.map_window(window);
        let _ = self.connection.sync();
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        let settings = ChangeKeyboardControlAux::new().auto_repeat_mode(self.original_key_repeat);
        let _ = self.connection.change_keyboard_control(&settings);
        let _ = self.connection.sync();
    }
}

struct Xvfb {
    process: Child,
    /// The value for DISPLAY.
    name: String,
}

impl Xvfb {
    fn start() -> Option<Self> {
        let mut command = Command::new("Xvfb");
        // It picks a free display number, and prints it when it is ready for clients.
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", PRIVATE_SCREEN]);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).process_group(0);
        set_parent_death_signal(&mut command, Signal::SIGTERM);
        let mut server = Self { process: command.spawn().ok()?, name: String::new() };
        let number = BufReader::new(server.process.stdout.take()?).lines().next()?.ok()?;
        server.name = format!(":{number}");
        Some(server)
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // Unlike SIGKILL, this lets it remove its socket.
        let _ = kill(Pid::from_raw(self.process.id() as i32), Signal::SIGTERM);
        let _ = self.process.wait();
    }
}
