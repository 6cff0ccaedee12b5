//! Opening and saving in a browser. `file_io_native` has the same functions for the desktop.

use super::dialog::Dialog;
use super::draft::{Draft, EXTENSION};
use super::session::Session;
use crate::engine::Context;
use crate::platform;

/// The file arrives later, as an event.
pub fn choose_file(_draft: &Draft) -> Option<Dialog> {
    platform::pick_file(EXTENSION);
    None
}

/// A browser provides no path, and only the decoded text.
pub fn has_byte_order_mark(_path: &str) -> bool {
    false
}

pub fn save(session: &mut Session, _always_confirms: bool, cx: &mut Context) -> Option<Dialog> {
    let text = session.draft.text();
    platform::download(&session.draft.details.name, &text);
    session.finish_saving(&text, "Downloaded", cx);
    None
}

pub fn save_as(draft: &Draft) -> Dialog {
    Dialog::ask_name(draft, String::new())
}

pub fn save_with_name(
    session: &mut Session,
    _directory: &str,
    name: String,
    cx: &mut Context,
) -> Option<Dialog> {
    let details = &mut session.draft.details;
    if name != details.name {
        details.saved_map = None;
    }
    details.name = name;
    save(session, false, cx)
}
