//! Opening and saving on the desktop. A function returns a dialog if it needs input from the player.

use super::dialog::{DestructiveAction, Dialog, Request, truncate_name};
use super::draft::{Draft, hash_text};
use super::session::Session;
use crate::ber::ReadOptions;
use crate::engine::Context;
use crate::engine::ui::{FileBrowser, FileSelection, Purpose};
use crate::platform::files::{self, MapFile};
use std::path::{Path, PathBuf};

pub fn choose_file(draft: &Draft) -> Option<Dialog> {
    Some(open_browser(draft, Purpose::Edit))
}

/// Only strict reading leaves the byte-order mark in the text.
pub fn has_byte_order_mark(path: &str) -> bool {
    let file = MapFile::open(Path::new(path));
    file.text(&ReadOptions { strict: true, ..ReadOptions::default() }) != file.text(&ReadOptions::default())
}

/// With `always_confirms`, even the draft's own unchanged file is overwritten only after confirmation.
pub fn save(session: &mut Session, always_confirms: bool, cx: &mut Context) -> Option<Dialog> {
    match get_path(&session.draft) {
        Some(path) => save_to_path(path.into(), session, always_confirms, cx),
        None => Some(save_as(&session.draft)),
    }
}

pub fn save_as(draft: &Draft) -> Dialog {
    open_browser(draft, Purpose::Save)
}

pub fn save_with_name(
    session: &mut Session,
    directory: &str,
    name: String,
    cx: &mut Context,
) -> Option<Dialog> {
    save_to_path(Path::new(directory).join(name), session, false, cx)
}

/// Acts on what was selected in `browser`. Returns the same as [`Dialog::show`].
pub fn apply_selection(
    selection: FileSelection,
    browser: &FileBrowser,
    session: &mut Session,
    cx: &mut Context,
) -> (Option<Dialog>, Option<Request>) {
    match selection {
        FileSelection::File(path) if browser.purpose() == Purpose::Save => {
            (save_to_path(path, session, false, cx), None)
        }
        FileSelection::File(path) => (None, Some(Request::OpenFile(browser.read_file(&path)))),
        FileSelection::NewFileIn(directory) => {
            (Some(Dialog::ask_name(&session.draft, directory.to_string_lossy().into())), None)
        }
        FileSelection::Pack(_) | FileSelection::Cancelled => (None, None),
    }
}

pub fn write_file(session: &mut Session, path: &Path, cx: &mut Context) {
    let draft = &mut session.draft;
    let text = draft.text();
    if let Err(error) = files::write_atomically(path, &text) {
        return cx.notify(format!("{} was not saved: {}.", get_file_name(path), error.kind()));
    }
    if get_path(draft) != Some(path) {
        draft.details.saved_map = None;
    }
    draft.details.name = get_file_name(path);
    draft.details.path = path.to_str().map(String::from);
    session.finish_saving(&text, "Saved", cx);
}

fn open_browser(draft: &Draft, purpose: Purpose) -> Dialog {
    let directory = get_path(draft).and_then(Path::parent).filter(|directory| directory.is_dir());
    Dialog::FileBrowser(FileBrowser::new(directory.unwrap_or(Path::new(".")), purpose))
}

fn save_to_path(
    path: PathBuf,
    session: &mut Session,
    always_confirms: bool,
    cx: &mut Context,
) -> Option<Dialog> {
    let Some(question) = find_overwrite_question(&path, &session.draft, always_confirms) else {
        write_file(session, &path, cx);
        return None;
    };
    Some(Dialog::confirm(question, DestructiveAction::OverwriteFile(path)))
}

/// Returns `None` if `path` may be written without confirmation.
fn find_overwrite_question(path: &Path, draft: &Draft, always_confirms: bool) -> Option<String> {
    let name = truncate_name(&get_file_name(path));
    if path.symlink_metadata().is_err() {
        None
    } else if get_path(draft) != Some(path) {
        Some(format!("{name} already exists. Replace it?"))
    } else if MapFile::open(path).text(&ReadOptions::default()).ok().map(|text| hash_text(&text))
        != Some(draft.details.fingerprint)
    {
        Some(format!("{name} has changed since it was opened. Replace it?"))
    } else {
        always_confirms.then(|| format!("Save over {name}? Ctrl+S does not ask."))
    }
}

fn get_path(draft: &Draft) -> Option<&Path> {
    draft.details.path.as_ref().map(Path::new)
}

fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
