//! The desktop: files in a directory, a thread to write them, and frame pacing.

mod host;

pub use host::Host;

use super::Download;
use super::files::sync_if_supported;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::time::Instant;

/// The largest map, with room for JSON's escapes.
pub const MAX_DOCUMENT_BYTES: usize = 96 << 20;

static WINDOW_OPENED: AtomicBool = AtomicBool::new(false);

/// Bytes under a name.
pub struct StorageBackend(pub PathBuf);

impl Default for StorageBackend {
    fn default() -> Self {
        let override_path = std::env::var_os("ARCADE_DATA_DIR").filter(|directory| !directory.is_empty());
        Self(
            override_path
                .map_or_else(|| dirs::data_dir().unwrap_or_default().join("pocket-arcade"), PathBuf::from),
        )
    }
}

impl StorageBackend {
    /// Stops one byte past the largest document.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => file?.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| Some(bytes)),
        }
    }

    /// Writes atomically. The lock makes one temporary name enough, so crashes leave at most one temporary
    /// file.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let temporary_path = self.0.join(".writing");
        let mut file = File::create(&temporary_path)?;
        if let Err(error) = file.write_all(bytes).and_then(|()| sync_if_supported(&file)) {
            // Frees the space of the partial write.
            let _ = file.set_len(0);
            return Err(error);
        }
        fs::rename(temporary_path, self.0.join(name))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// Calls `change` with an exclusive lock on the directory.
    pub fn locked<T>(&self, change: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join(".lock"))?;
        // Some network filesystems cannot lock, so the write proceeds without the lock.
        let _ = lock.lock();
        change()
    }
}

/// Runs a task on a background thread, each time that it is woken.
pub struct Worker(SyncSender<()>);

impl Worker {
    pub fn new(task: impl Fn() + Send + 'static) -> Self {
        let (wake, receiver) = mpsc::sync_channel(1);
        std::thread::spawn(move || receiver.iter().for_each(|()| task()));
        Self(wake)
    }

    pub fn wake(&self) {
        // A full channel means that it is about to run anyway.
        let _ = self.0.try_send(());
    }
}

/// Where the page is published, if the build was told.
pub(super) fn get_page_url() -> String {
    option_env!("ARCADE_PAGE_URL").unwrap_or_default().into()
}

/// Gives the player a new file, where downloads go. Returns where that is.
pub fn save_download(stem: &str, extension: &str, text: &str) -> io::Result<String> {
    let directory = dirs::download_dir()
        .filter(|directory| directory.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let (prefix, suffix) = (format!("{stem}-"), format!(".{extension}"));
    let mut file =
        tempfile::Builder::new().prefix(&prefix).rand_bytes(3).suffix(&suffix).tempfile_in(directory)?;
    file.write_all(text.as_bytes())?;
    Ok(file.keep()?.1.display().to_string())
}

/// The wall clock, in seconds since 1970.
pub fn unix_time_seconds() -> f64 {
    macroquad::miniquad::date::now()
}

/// Seconds on a monotonic clock.
pub fn monotonic_seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The local date at a reading of the clock, as 2027-01-31.
pub fn local_date(clock: f64) -> String {
    let time = chrono::DateTime::from_timestamp(clock as i64, 0).unwrap_or_default();
    time.with_timezone(&chrono::Local).date_naive().to_string()
}

/// The desktop program is not split, so every chunk is loaded.
pub fn request_chunk(_name: &str) -> Download {
    Download::Loaded
}

pub fn retry_chunk(_name: &str) {}

pub fn show_ready() {}

/// A window has no history.
pub fn sync_history(_fragments_json: &str) {}

/// Nothing deletes a desktop's files unasked.
pub fn storage_is_at_risk() -> bool {
    false
}

/// A closed pipe must not end the game.
pub fn print_line(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn prefers_touch() -> bool {
    false
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn set_fullscreen(fullscreen: bool) {
    macroquad::window::set_fullscreen(fullscreen);
}

/// Prints `notice` to stderr. Control characters are replaced, since a file name could inject escape sequences.
pub fn announce(notice: &str) {
    let _ = writeln!(io::stderr(), "{}", notice.replace(char::is_control, "\u{fffd}"));
}

/// The desktop does not say.
pub fn is_fullscreen() -> Option<bool> {
    None
}

/// miniquad panics when it cannot open a window. Once one is open, panics are reported as usual.
pub fn catch_missing_display(open_window: impl FnOnce()) -> Result<(), String> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if WINDOW_OPENED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(open_window)).map_err(|panic| {
        if WINDOW_OPENED.load(Ordering::Relaxed) {
            panic::resume_unwind(panic);
        }
        "cannot open a window: there is no display, or it has no OpenGL; check and solve work without one"
            .into()
    })
}
