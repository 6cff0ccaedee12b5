//! Exports and imports through the whole program.

use super::TestApp;
use pocket_arcade::platform::Event;
use pocket_arcade::screens::documents::lookup_document_type;

impl TestApp {
    pub fn export_saves(&mut self) -> String {
        self.app.save();
        pocket_arcade::transfer::export(&self.app.cx.store, lookup_document_type).unwrap()
    }

    /// Drops `text` on the window. A conflict leaves the import's question open.
    pub fn import_saves(&mut self, text: &str) -> &mut Self {
        self.send_events([Event::File { name: "saves.json".into(), text: Some(text.into()) }]).send_events([])
    }

    /// Answers an import's question in favour of the file.
    pub fn take_imported(&mut self) -> &mut Self {
        self.activate("Take the file's")
    }

    pub fn keep_own(&mut self) -> &mut Self {
        self.activate("Keep mine")
    }
}
