//! Map files on the desktop. In the browser, the page hands over text that is already decoded.

use crate::ber::{
    self, MAX_FILE_BYTES, Map, NamedMap, Pack, PackSource, Problem, ProblemKind, ReadOptions,
    ValidationErrors,
};
use crate::random::fnv1a_64;
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The total size of the files of a pack. It is about the capacity of My maps.
const MAX_PACK_BYTES: u64 = 256 << 20;

pub struct MapFile {
    /// The file name, without the directory.
    pub name: String,
    bytes: Result<Vec<u8>, Problem>,
}

impl MapFile {
    /// Never waits, and never reads past the limit. A failure is kept as the file's problem.
    pub fn open(path: &Path) -> Self {
        Self::open_up_to(path, MAX_FILE_BYTES)
    }

    pub fn open_up_to(path: &Path, limit: usize) -> Self {
        Self { name: get_file_name(path), bytes: read_bytes(path, limit) }
    }

    /// Standard input has no file name to validate, so it is given a valid one.
    pub fn from_standard_input() -> Self {
        Self { name: "stdin.ber".into(), bytes: read_to_limit(io::stdin().lock(), 0, MAX_FILE_BYTES) }
    }

    pub fn bytes(&self) -> Result<&[u8], &Problem> {
        self.bytes.as_deref()
    }

    /// The strict reading keeps a byte-order mark in the text, to refuse it.
    pub fn text(&self, options: &ReadOptions) -> Result<Cow<'_, str>, &Problem> {
        let bytes = self.bytes.as_ref()?;
        Ok(if options.strict { UTF_8.decode_without_bom_handling(bytes).0 } else { UTF_8.decode(bytes).0 })
    }

    pub fn has_byte_order_mark(&self) -> bool {
        self.bytes.as_ref().is_ok_and(|bytes| Encoding::for_bom(bytes).is_some())
    }

    pub fn validate(&self, options: &ReadOptions) -> Result<Map, ValidationErrors> {
        ber::read_file(&self.name, self.text(options).as_deref().map_err(|&problem| problem), options)
    }
}

/// Returns the .ber files in `directory`, down to `depth` levels, in natural order. Hidden directories are
/// skipped. An unreadable directory is listed too, so that opening it reports the error.
pub fn find_map_files(directory: &Path, depth: usize) -> Vec<PathBuf> {
    let walk = WalkDir::new(directory).min_depth(1).max_depth(depth);
    let walk = walk.sort_by(|a, b| ber::natural_order(&get_file_name(a.path()), &get_file_name(b.path())));
    let entries = walk.into_iter().filter_entry(|entry| !is_ignored(entry));
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) => is_map(entry.path()).then(|| entry.into_path()),
        Err(error) => error.path().map(Path::to_path_buf),
    });
    paths.collect()
}

fn is_map(path: &Path) -> bool {
    get_file_name(path).to_ascii_lowercase().ends_with(".ber") && !path.is_dir()
}

/// macOS leaves a file of attributes, named `._NAME`, beside each file that it copies.
fn is_ignored(entry: &DirEntry) -> bool {
    get_file_name(entry.path()).starts_with(if entry.file_type().is_dir() { "." } else { "._" })
}

/// Returns the valid maps directly in `directory`, and the invalid files. A file that would take the total past
/// `MAX_PACK_BYTES` is skipped without being read.
pub fn read_pack(directory: &Path, options: &ReadOptions) -> (Pack, Vec<(PathBuf, ValidationErrors)>) {
    let mut maps = Vec::new();
    let mut invalid_files = Vec::new();
    let mut total_bytes = 0;
    let mut skipped_count = 0;
    for path in find_map_files(directory, 1) {
        let file_bytes = fs::metadata(&path).map_or(0, |metadata| metadata.len());
        if file_bytes <= MAX_FILE_BYTES as u64 && total_bytes + file_bytes > MAX_PACK_BYTES {
            skipped_count += 1;
            continue;
        }
        let file = MapFile::open(&path);
        match file.validate(options) {
            Ok(map) => {
                total_bytes += file_bytes;
                maps.push(NamedMap { name: file.name, map });
            }
            Err(errors) => invalid_files.push((path, errors)),
        }
    }
    // The directory `.` has a name only once its path is canonical.
    let directory = fs::canonicalize(directory).unwrap_or_else(|_| directory.into());
    let source = PackSource::Directory(fnv1a_64(directory.as_os_str().as_encoded_bytes()));
    (Pack { skipped_count, ..Pack::new(get_file_name(&directory), maps, source) }, invalid_files)
}

fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Problem> {
    // This is asked before opening, because opening a named pipe waits for a writer.
    let metadata = fs::metadata(path).map_err(to_problem)?;
    if metadata.is_dir() {
        fs::read_dir(path).map_err(|error| {
            Problem::new(ProblemKind::Unreadable, format!("the folder cannot be read: {error}"))
        })?;
        return Err(if find_map_files(path, 1).is_empty() {
            Problem::directory_without_maps()
        } else {
            Problem::directory()
        });
    }
    if !metadata.is_file() {
        return Err(Problem::new(ProblemKind::Unreadable, "this is a device or a pipe, not a file"));
    }
    if metadata.len() > limit as u64 {
        return Err(Problem::too_large());
    }
    read_to_limit(File::open(path).map_err(to_problem)?, metadata.len() as usize, limit)
}

fn read_to_limit(source: impl Read, expected_length: usize, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(expected_length + 1);
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(to_problem)?;
    if bytes.len() > limit { Err(Problem::too_large()) } else { Ok(bytes) }
}

fn to_problem(error: io::Error) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => Problem::not_found(),
        _ => Problem::new(ProblemKind::Unreadable, format!("the file cannot be read: {error}")),
    }
}

/// Atomically replaces `path` with `text`. A symlink is followed, and the file's permissions are kept and
/// respected.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old_metadata = fs::metadata(&path).ok();
    if old_metadata
        .as_ref()
        .is_some_and(|old_metadata| !old_metadata.is_file() || old_metadata.permissions().readonly())
    {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // The file is made by hand, since tempfile's own files are private to their owner.
    let mut temporary_file =
        tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    temporary_file.write_all(text.as_bytes())?;
    if let Some(old_metadata) = old_metadata {
        temporary_file.as_file().set_permissions(old_metadata.permissions())?;
    }
    sync_if_supported(temporary_file.as_file())?;
    temporary_file.persist(path).map(drop).map_err(|persist_error| persist_error.error)
}

/// Calls `sync_all` on `file`, and ignores only the errors of a filesystem that does not implement it.
/// A network filesystem may first report a full disk or a failed write here.
pub(super) fn sync_if_supported(file: &File) -> io::Result<()> {
    /// The codes that have no `ErrorKind` of their own.
    const UNSUPPORTED_CODES: &[i32] = cfg_select! {
        // ENOTTY and ENOTSUP, which `F_FULLFSYNC` returns on an SMB share.
        target_os = "macos" => &[25, 45],
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
        windows => &[1, 50],
        _ => &[],
    };
    match file.sync_all() {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => Ok(()),
        Err(error) if error.raw_os_error().is_some_and(|code| UNSUPPORTED_CODES.contains(&code)) => Ok(()),
        result => result,
    }
}
