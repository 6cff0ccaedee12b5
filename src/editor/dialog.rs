//! The modal panels that can cover the board.

use super::controls::Command;
use super::draft::{Draft, EXTENSION, sanitize_file_name};
use super::file_io;
use super::menu::EditorMenu;
use super::pending_map::PendingMap;
use super::session::Session;
use crate::engine::Context;
use crate::engine::text::truncate_to_width;
use crate::engine::ui::{self, Keyboard, Menu, TextEntry};

/// Even at four bytes a character, such a name fits in every file system.
const MAX_TYPED_NAME_CHARS: usize = 62;
/// In pixels, for a file name in a question.
const MAX_NAME_WIDTH: f32 = 180.0;

pub enum Dialog {
    Menu(EditorMenu),
    Confirm {
        menu: Menu,
        question: String,
        action: DestructiveAction,
    },
    /// Asks for the name of a new file in `directory`.
    Name {
        keyboard: Keyboard,
        directory: String,
    },
    #[cfg(not(target_arch = "wasm32"))]
    FileBrowser(ui::FileBrowser),
}

pub enum DestructiveAction {
    DiscardDraft(Box<PendingMap>),
    #[cfg(not(target_arch = "wasm32"))]
    OverwriteFile(std::path::PathBuf),
}

/// What a dialog asks the editor to do.
pub enum Request {
    Run(Command),
    /// Replaces the draft, after confirmation if it is unsaved.
    #[cfg(not(target_arch = "wasm32"))]
    OpenFile(crate::route::File),
    ReplaceDraft(Box<PendingMap>),
}

impl Dialog {
    pub fn confirm(question: String, action: DestructiveAction) -> Self {
        Self::Confirm { menu: Menu::default(), question, action }
    }

    pub fn confirm_discard(draft: &Draft, pending: PendingMap) -> Self {
        let old_name = truncate_name(&draft.details.name);
        let new_name = truncate_name(&pending.draft.details.name);
        let question = format!("Your draft of {old_name} is not saved. Discard it for {new_name}?");
        Self::confirm(question, DestructiveAction::DiscardDraft(pending.into()))
    }

    pub fn ask_name(draft: &Draft, directory: String) -> Self {
        let name = &draft.details.name;
        let keyboard = Keyboard::new(name.strip_suffix(EXTENSION).unwrap_or(name), MAX_TYPED_NAME_CHARS);
        Self::Name { keyboard, directory }
    }

    /// Returns the dialog for the next update, which is `self` unless it has finished, and any request.
    pub fn show(
        mut self,
        session: &mut Session,
        shows_routes: bool,
        cx: &mut Context,
    ) -> (Option<Self>, Option<Request>) {
        match &mut self {
            Self::Menu(menu) => {
                let request = menu.show(session, shows_routes, cx).map(Request::Run);
                ((!menu.is_closed).then_some(self), request)
            }
            Self::Confirm { menu, question, action } => {
                let (no, yes) = action.answer_labels();
                match (ui::confirm_dialog(cx, menu, question, no, yes), self) {
                    (Some(true), Self::Confirm { action, .. }) => (None, action.perform(session, cx)),
                    (Some(_), _) => (None, None),
                    (None, dialog) => (Some(dialog), None),
                }
            }
            Self::Name { keyboard, directory } => match keyboard.show(cx, "Name") {
                TextEntry::Done(typed) => {
                    (file_io::save_with_name(session, directory, sanitize_file_name(&typed), cx), None)
                }
                TextEntry::Cancelled => (None, None),
                TextEntry::Busy => (Some(self), None),
            },
            #[cfg(not(target_arch = "wasm32"))]
            Self::FileBrowser(browser) => match browser.show(cx) {
                Some(selection) => file_io::apply_selection(selection, browser, session, cx),
                None => (Some(self), None),
            },
        }
    }
}

impl DestructiveAction {
    /// The labels for no and for yes.
    fn answer_labels(&self) -> (&'static str, &'static str) {
        match self {
            Self::DiscardDraft(_) => ("Keep the draft", "Discard it"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::OverwriteFile(_) => ("Keep that file", "Replace it"),
        }
    }

    #[cfg_attr(target_arch = "wasm32", expect(unused_variables, reason = "a browser overwrites no file"))]
    fn perform(self, session: &mut Session, cx: &mut Context) -> Option<Request> {
        match self {
            Self::DiscardDraft(pending) => Some(Request::ReplaceDraft(pending)),
            #[cfg(not(target_arch = "wasm32"))]
            Self::OverwriteFile(path) => {
                file_io::write_file(session, &path, cx);
                None
            }
        }
    }
}

pub fn truncate_name(name: &str) -> String {
    truncate_to_width(name, MAX_NAME_WIDTH)
}
