//! The open draft, with its validation and its autosave kept up to date.

use super::{Autosave, Draft, ValidationState};
use crate::ber::{Grid, Map};
use crate::engine::{Context, sounds};
use crate::games::maze;
use std::rc::Rc;

pub struct Session {
    pub draft: Draft,
    pub validation: ValidationState,
    /// An action needed a valid map, and the draft has been invalid since.
    pub was_rejected: bool,
    autosave: Autosave,
    /// The time of the last change of tiles that has not been validated.
    changed_at: Option<f32>,
    has_unstored_tiles: bool,
    is_too_large_to_store: bool,
    /// The window has lost focus, and has had no input since.
    has_lost_focus: bool,
}

impl Session {
    /// Loads the stored draft, or else starts a blank one.
    pub fn load(cx: &Context) -> Self {
        let mut autosave = Autosave::default();
        let draft = autosave.load(&cx.store).unwrap_or_else(Draft::blank);
        Self::new(draft, autosave)
    }

    fn new(draft: Draft, autosave: Autosave) -> Self {
        Self {
            validation: ValidationState::new(&draft),
            draft,
            was_rejected: false,
            autosave,
            changed_at: None,
            has_unstored_tiles: false,
            is_too_large_to_store: false,
            has_lost_focus: false,
        }
    }

    pub fn replace_draft(&mut self, draft: Draft, cx: &mut Context) {
        *self = Self::new(draft, std::mem::take(&mut self.autosave));
        self.store_whole(cx);
    }

    pub fn grid(&self) -> &Grid {
        self.draft.grid()
    }

    pub fn is_validation_pending(&self) -> bool {
        self.changed_at.is_some()
    }

    /// Defers validation and storage to `advance`, since one frame can have many changes.
    pub fn mark_tiles_changed(&mut self, cx: &Context) {
        self.draft.details.unsaved = true;
        self.changed_at = Some(cx.time);
        self.has_unstored_tiles = true;
    }

    /// Validates and stores the draft after a change to `draft.details`.
    pub fn commit_details(&mut self, cx: &mut Context) {
        self.validate(cx);
        self.store_whole(cx);
    }

    /// Stores changed tiles, and validates them after their delay. Otherwise continues the search for par.
    pub fn advance(&mut self, cx: &mut Context) {
        self.store_tiles(cx);
        match self.changed_at {
            Some(time) if cx.time - time >= ValidationState::delay_seconds(self.grid()) => self.validate(cx),
            Some(_) => {}
            None => self.validation.advance_solver(),
        }
    }

    /// Validates now if a change is pending. Returns the map if the draft is valid.
    pub fn validate_if_changed(&mut self, cx: &Context) -> Option<Rc<Map>> {
        if self.is_validation_pending() {
            self.validate(cx);
        }
        self.validation.map.clone()
    }

    fn validate(&mut self, cx: &Context) {
        let was_valid = self.validation.map.is_some();
        self.validation = ValidationState::new(&self.draft);
        self.changed_at = None;
        if self.validation.map.is_some() && !was_valid {
            self.was_rejected = false;
            cx.sound.play(sounds::ui::STAR);
        }
    }

    /// Records that `text` was saved or downloaded, as `verb` says, and adds a valid map to My maps.
    pub fn finish_saving(&mut self, text: &str, verb: &str, cx: &mut Context) {
        self.draft.mark_saved(text);
        self.validate(cx);
        if let Some(map) = &self.validation.map {
            let details = &mut self.draft.details;
            maze::add_to_my_maps(&details.name, Map::clone(map), &mut details.saved_map, cx);
        }
        self.store_whole(cx);
        let caveat = match &self.validation.map {
            None => ", problems and all.",
            Some(map) if map.shoal() => ". The file does not record the Shoal rule.",
            Some(map) if map.open_exit() => ". The file does not record the open exit.",
            Some(_) => ".",
        };
        cx.notify(format!("{verb} {}{caveat}", self.draft.details.name));
    }

    fn store_whole(&mut self, cx: &mut Context) {
        let is_stored = self.autosave.store_whole(&mut self.draft, &mut cx.store);
        self.warn_unless_stored(is_stored, cx);
    }

    pub fn store_tiles(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_unstored_tiles) {
            let is_stored = self.autosave.store_tiles(&mut self.draft, &mut cx.store);
            self.warn_unless_stored(is_stored, cx);
        }
        self.autosave.remove_old_strokes(&mut cx.store);
    }

    fn warn_unless_stored(&mut self, is_stored: bool, cx: &mut Context) {
        if !is_stored && !self.is_too_large_to_store {
            cx.notify("This draft is too large to keep here. Download it before you exit.");
        }
        self.is_too_large_to_store = !is_stored;
    }

    /// Returns true at the first input after a loss of focus, if another window has stored the draft since.
    pub fn poll_external_change(&mut self, cx: &Context) -> bool {
        let has_input = !cx.input.presses.is_empty() || !cx.input.pointers.contacts.is_empty();
        let has_returned = has_input && std::mem::take(&mut self.has_lost_focus);
        self.has_lost_focus |= cx.input.interrupted;
        has_returned && self.autosave.changed_elsewhere(&cx.store)
    }
}
