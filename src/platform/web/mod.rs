//! The browser, through the functions that the scripts in `js/` provide.

mod host;

pub use host::Host;

use super::Download;
use std::io::{self, ErrorKind};

/// A page has about five million characters of storage for everything.
pub const MAX_DOCUMENT_BYTES: usize = 512 << 10;
const MISSING: i32 = -1;

// A function that returns text returns its length in UTF-8, or -1 for none, or -2 for a
// failure. `arcade_copy_return_buffer` then copies the text.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn arcade_copy_return_buffer(destination: *mut u8);
    safe fn arcade_read(name: *const u8, length: usize) -> i32;
    safe fn arcade_write(name: *const u8, length: usize, text: *const u8, text_length: usize) -> bool;
    safe fn arcade_remove(name: *const u8, length: usize) -> bool;
    /// One to a line.
    safe fn arcade_list_names() -> i32;
    /// Whether the page was hidden, or another tab saved, since this was last asked.
    safe fn arcade_was_hidden() -> bool;
    safe fn arcade_saved_elsewhere() -> bool;
    safe fn arcade_storage_is_at_risk() -> bool;
    safe fn arcade_was_copied() -> bool;
    /// Two characters: a physical key's US legend, and its legend on the player's keyboard.
    safe fn arcade_next_legend() -> i32;
    /// 0 while it is under way, 1 once it has arrived, and 2 if it failed.
    safe fn arcade_request_chunk(name: *const u8, length: usize) -> u32;
    safe fn arcade_retry_chunk(name: *const u8, length: usize);
    safe fn arcade_show_ready();
    safe fn arcade_are_nodes_requested() -> bool;
    safe fn arcade_publish_nodes(json: *const u8, length: usize);
    safe fn arcade_pixel_ratio() -> f32;
    safe fn arcade_unix_time_seconds() -> f64;
    safe fn arcade_local_date(clock: f64) -> i32;
    safe fn arcade_sync_history(fragments_json: *const u8, length: usize);
    /// The percent-decoded URL fragment, once at the start and once after each navigation.
    safe fn arcade_next_fragment() -> i32;
    /// The scene index of the entry that Back or Forward led to, or -1 after any other navigation.
    safe fn arcade_history_index() -> i32;
    /// The name of the next picked or dropped file, whose text `arcade_file_text` then gives.
    safe fn arcade_next_file() -> i32;
    safe fn arcade_file_text() -> i32;
    /// The name of the dropped directory that held those files, once.
    safe fn arcade_dropped_directory() -> i32;
    /// Whether the last file was picked under Import.
    safe fn arcade_picked_import() -> bool;
    /// One bit for each button, or -1 if there is no such pad.
    safe fn arcade_pad_buttons(pad: usize) -> i32;
    safe fn arcade_pad_is_standard(pad: usize) -> bool;
    safe fn arcade_pad_axis(pad: usize, axis: usize) -> f32;
    safe fn arcade_log(text: *const u8, length: usize);
    /// As the text of a live region, for screen readers.
    safe fn arcade_announce(text: *const u8, length: usize);
    safe fn arcade_panic(text: *const u8, length: usize);
    safe fn arcade_pick_file(accept: *const u8, length: usize);
    safe fn arcade_download(name: *const u8, length: usize, text: *const u8, text_length: usize);
    safe fn arcade_page_url() -> i32;
    safe fn arcade_share(text: *const u8, length: usize);
    /// While idle, the page runs only a few frames a second, and one after any input.
    safe fn arcade_set_idle(idle: bool);
    safe fn arcade_claim_key();
    safe fn arcade_set_unload_guard(ask_before_closing: bool);
    safe fn arcade_set_fullscreen(fullscreen: bool);
    safe fn arcade_is_fullscreen() -> bool;
    safe fn arcade_prefers_touch() -> bool;
    safe fn arcade_prefers_reduced_motion() -> bool;
}

fn take_string(length: i32) -> Option<String> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page copies the `length` bytes that it announced.
    unsafe { arcade_copy_return_buffer(bytes.as_mut_ptr()) };
    String::from_utf8(bytes).ok()
}

fn to_result(is_ok: bool) -> io::Result<()> {
    if is_ok { Ok(()) } else { Err(ErrorKind::Other.into()) }
}

/// Bytes under a name, in localStorage.
#[derive(Default)]
pub struct StorageBackend {}

impl StorageBackend {
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let length = arcade_read(name.as_ptr(), name.len());
        to_result(length >= MISSING).map(|()| take_string(length).map(String::into_bytes))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        to_result(arcade_write(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()))
    }

    pub fn contains(&self, name: &str) -> bool {
        arcade_read(name.as_ptr(), name.len()) >= 0
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.remove(from)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        to_result(arcade_remove(name.as_ptr(), name.len()))
    }

    pub fn names(&self) -> Vec<String> {
        take_string(arcade_list_names()).unwrap_or_default().lines().map(String::from).collect()
    }

    /// localStorage has no lock. A change reads and writes within one frame, which is as near as it gets.
    pub fn locked<T>(&self, change: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        change()
    }
}

/// There are no threads here, so `wake` runs the task synchronously.
pub struct Worker(Box<dyn Fn()>);

impl Worker {
    pub fn new(task: impl Fn() + 'static) -> Self {
        Self(Box::new(task))
    }

    pub fn wake(&self) {
        self.0();
    }
}

/// The wall clock, in seconds since 1970.
pub fn unix_time_seconds() -> f64 {
    arcade_unix_time_seconds()
}

/// Seconds since some moment, which no change of the wall clock affects. The page gives miniquad this clock.
pub fn monotonic_seconds() -> f64 {
    macroquad::miniquad::date::now()
}

pub(super) fn pixel_ratio() -> f32 {
    arcade_pixel_ratio()
}

/// A physical key's US legend, and its legend on the player's keyboard.
pub(super) fn next_legend() -> Option<(char, char)> {
    let pair = take_string(arcade_next_legend())?;
    pair.chars().next().zip(pair.chars().last())
}

/// The local date at a reading of the clock, as 2027-01-31.
pub fn local_date(clock: f64) -> String {
    take_string(arcade_local_date(clock)).unwrap_or_default()
}

/// Starts the download of the chunk `name`, unless it has started, and returns its state.
pub fn request_chunk(name: &str) -> Download {
    match arcade_request_chunk(name.as_ptr(), name.len()) {
        0 => Download::InProgress,
        1 => Download::Loaded,
        _ => Download::Failed,
    }
}

pub fn retry_chunk(name: &str) {
    arcade_retry_chunk(name.as_ptr(), name.len());
}

/// Hides the page's loading notice.
pub fn show_ready() {
    arcade_show_ready();
}

/// Gives the history one entry for each URL fragment in the array `fragments_json`, and goes to the last.
pub fn sync_history(fragments_json: &str) {
    arcade_sync_history(fragments_json.as_ptr(), fragments_json.len());
}

/// Asks the browser never to delete the saves by itself. True once it has refused.
pub fn storage_is_at_risk() -> bool {
    arcade_storage_is_at_risk()
}

pub fn print_line(line: &str) {
    arcade_log(line.as_ptr(), line.len());
}

/// Repeats a notice outside the canvas.
pub fn announce(notice: &str) {
    arcade_announce(notice.as_ptr(), notice.len());
}

/// The file arrives later, as an event. `accept` is an extension, such as ".ber".
pub fn pick_file(accept: &str) {
    arcade_pick_file(accept.as_ptr(), accept.len());
}

pub fn download(name: &str, text: &str) {
    arcade_download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
}

/// Gives the player a new file. Returns where that is.
pub fn save_download(stem: &str, extension: &str, text: &str) -> io::Result<String> {
    download(&format!("{stem}.{extension}"), text);
    Ok("your downloads.".into())
}

/// The page's own address, up to any `?` or `#`.
pub(super) fn get_page_url() -> String {
    take_string(arcade_page_url()).unwrap_or_default()
}

pub fn prefers_touch() -> bool {
    arcade_prefers_touch()
}

pub fn prefers_reduced_motion() -> bool {
    arcade_prefers_reduced_motion()
}

pub fn set_fullscreen(fullscreen: bool) {
    arcade_set_fullscreen(fullscreen);
}

pub fn is_fullscreen() -> Option<bool> {
    Some(arcade_is_fullscreen())
}
