//! Every document that the program stores: its type, its name for the player, and the export of them all.

use crate::editor;
use crate::engine::Context;
use crate::engine::options::{self, Options};
use crate::framework::{DAYS_KEY_PREFIX, GameId, Month, Scores, run_key};
use crate::games::GAMES;
use crate::platform::{self, IN_BROWSER};
use crate::store::{DocumentType, StoreEvent};

/// The game that a document belongs to.
fn find_game(key: &str) -> Option<GameId> {
    GameId::parse(key.split('-').next()?)
}

pub fn lookup_document_type(key: &str) -> Option<DocumentType> {
    match find_game(key) {
        Some(_) => GAMES.iter().find_map(|game| game.document_type(key)),
        None if key == options::KEY => Some(DocumentType::of::<Options>()),
        None if key.starts_with(DAYS_KEY_PREFIX) => Some(DocumentType::of::<Month>()),
        None => editor::DOCUMENTS
            .iter()
            .find(|(prefix, _)| key.starts_with(prefix))
            .map(|&(_, document_type)| document_type),
    }
}

/// The part of the program that a document belongs to.
pub fn get_owner_name(key: &str) -> &'static str {
    match find_game(key) {
        Some(game) => game.name(),
        None if key == options::KEY => "the options",
        None if key.starts_with(DAYS_KEY_PREFIX) => "Today",
        None if key.starts_with("editor-") => "the editor",
        None => "another version",
    }
}

fn describe_document(key: &str) -> String {
    let subject = match find_game(key) {
        Some(id) if key.starts_with(&run_key(id, "")) => "An unfinished game",
        Some(id) if key == Scores::key(id) => "The score table",
        _ => "A save",
    };
    format!("{subject} of {}", get_owner_name(key))
}

pub fn format_store_event(event: &StoreEvent) -> String {
    match event {
        StoreEvent::CannotSave if IN_BROWSER => {
            "Cannot save: this browser's storage is full or blocked. You can play on.".into()
        }
        StoreEvent::CannotSave => {
            "Cannot save: the disk is full or the data folder is read-only. You can play on.".into()
        }
        StoreEvent::SavingAgain => "Saving works again.".into(),
        StoreEvent::Quarantined { key, recovered } => {
            let recovery = if *recovered { " Its last good copy is used." } else { "" };
            format!("{} was damaged, and is set aside.{recovery}", describe_document(key))
        }
        StoreEvent::NewerVersion { key } => {
            format!(
                "{} is from a newer version. It is left as it is, and not saved over.",
                describe_document(key)
            )
        }
        StoreEvent::NotSaved { key } => {
            format!("{} could not be saved. Its earlier state is kept.", describe_document(key))
        }
    }
}

pub fn export_all(cx: &mut Context) {
    let name = format!("pocket-arcade-{}", cx.today());
    let text = crate::transfer::export(&cx.store, lookup_document_type).map_err(std::io::Error::from);
    cx.notify(match text.and_then(|text| platform::save_download(&name, "json", &text)) {
        Ok(location) => format!("Everything is exported to {location}"),
        Err(error) => format!("The export failed: {error}"),
    });
}
