//! Keeps the draft in the store as it is painted.
//!
//! A small draft is stored whole at every change. That would be too slow for a large one, so its
//! strokes go in a second document, whose key names the stored text that they were painted on.

use super::draft::{Details, Draft, EXTENSION, MAX_NAME_CHARS, hash_text, sanitize_file_name};
use super::drawing::{Changes, Drawing};
use super::source;
use crate::ber::{Grid, ReadOptions};
use crate::grid::{Point, point};
use crate::platform::MAX_DOCUMENT_BYTES;
use crate::route::FileKind;
use crate::store::{Document, DocumentType, Store};
use serde::{Deserialize, Serialize};

const DRAFT_KEY: &str = "editor-draft";
const STROKES_PREFIX: &str = "editor-strokes-";
/// Export and import know the editor's documents by these key prefixes.
pub const DOCUMENTS: &[(&str, DocumentType)] =
    &[(DRAFT_KEY, DocumentType::of::<StoredDraft>()), (STROKES_PREFIX, DocumentType::of::<Strokes>())];

const MAX_TILES_STORED_WHOLE: usize = 256 * 256;
const MAX_STROKE_BYTES: usize = 64 << 10;
const MAX_PATH_BYTES: usize = 32 << 10;

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    text: String,
    #[serde(rename = "label")]
    details: Details,
}

impl Document for StoredDraft {
    const VERSION: u32 = 2;

    fn repair(mut self) -> Option<Self> {
        let details = &mut self.details;
        if details.name.chars().count() > MAX_NAME_CHARS + EXTENSION.len() {
            details.name = sanitize_file_name(&details.name);
        }
        // A shortened path would name another file. Without one, the next save asks where to go.
        details.path.take_if(|path| path.len() > MAX_PATH_BYTES || !FileKind::Map.matches(path));
        details.format.enemies.retain(ReadOptions::can_be_enemy);
        source::is_within_size_limit(&self.text).then_some(self)
    }
}

/// Holds a line of `X Y TILE` for each tile that was painted since the draft was stored whole.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Strokes(String);

impl Strokes {
    fn add(&mut self, position: Point, tile: u8) {
        self.0 += &format!("{} {} {}\n", position.x, position.y, char::from(tile));
    }

    /// Skips any line that cannot be read.
    fn tiles(&self) -> impl Iterator<Item = (Point, u8)> {
        self.0.split('\n').filter_map(|line| {
            let (x, rest) = line.split_once(' ')?;
            let (y, tile) = rest.split_once(' ')?;
            let &[tile @ b' '..=b'~'] = tile.as_bytes() else { return None };
            Some((point(x.parse().ok()?, y.parse().ok()?), tile))
        })
    }
}

impl Document for Strokes {
    fn repair(self) -> Option<Self> {
        let mut readable = Self::default();
        self.tiles().for_each(|(position, tile)| readable.add(position, tile));
        Some(readable)
    }
}

#[derive(Default)]
pub struct Autosave {
    /// Only a large draft that is in the store has a key for its strokes.
    strokes_key: Option<String>,
    strokes: Strokes,
    /// The draft has outgrown the store, so its strokes no longer belong to the stored text.
    is_stale: bool,
    /// The store may still hold strokes that belong to an earlier draft.
    has_old_strokes: bool,
}

impl Autosave {
    /// Loads the stored draft with its strokes applied. Later strokes are appended to those.
    pub fn load(&mut self, store: &Store) -> Option<Draft> {
        let StoredDraft { text, details } = store.load(DRAFT_KEY)?;
        let grid = Grid::parse_lenient(&text, &ReadOptions::default());
        if grid.tiles().is_empty() {
            return None;
        }
        self.strokes_key = strokes_key(&grid, &text);
        self.strokes = self.strokes_key.as_ref().and_then(|key| store.load(key)).unwrap_or_default();
        self.is_stale = false;
        self.has_old_strokes = true;
        let mut draft = Draft { drawing: Drawing::new(grid), details };
        for (position, tile) in self.strokes.tiles() {
            draft.drawing.paint(position, tile);
            draft.details.unsaved = true;
        }
        draft.drawing.end_stroke();
        draft.drawing.take_changes();
        Some(draft)
    }

    pub fn changed_elsewhere(&self, store: &Store) -> bool {
        let mut keys = [DRAFT_KEY].into_iter().chain(self.strokes_key.as_deref());
        keys.any(|key| store.changed_elsewhere(key))
    }

    /// Returns false if `draft` exceeds the size limit of `store`.
    pub fn store_whole(&mut self, draft: &mut Draft, store: &mut Store) -> bool {
        draft.drawing.take_changes();
        self.is_stale = true;
        if draft.grid().tiles().len() > MAX_DOCUMENT_BYTES {
            return false;
        }
        let stored = StoredDraft { text: draft.grid().text(), details: draft.details.clone() };
        if !store.save(DRAFT_KEY, &stored) {
            return false;
        }
        self.is_stale = false;
        self.has_old_strokes |= self.strokes_key.is_some();
        self.strokes = Strokes::default();
        self.strokes_key = strokes_key(draft.grid(), &stored.text);
        // Stored strokes for the same text would alter the draft on loading, even if this write fails.
        if let Some(key) = &self.strokes_key {
            store.remove::<Strokes>(key);
        }
        true
    }

    /// Does what [`Self::store_whole`] does, when nothing but tiles has changed.
    pub fn store_tiles(&mut self, draft: &mut Draft, store: &mut Store) -> bool {
        if let Changes::Tiles(tiles) = draft.drawing.take_changes()
            && let Some(key) = &self.strokes_key
            && !self.is_stale
        {
            for position in tiles {
                self.strokes.add(position, draft.grid().get(position));
            }
            if self.strokes.0.len() <= MAX_STROKE_BYTES {
                return store.save(key, &self.strokes);
            }
        }
        self.store_whole(draft, store)
    }

    /// Does nothing until the new draft is written. A crash before that would reload the old draft,
    /// which needs its strokes.
    pub fn remove_old_strokes(&mut self, store: &mut Store) {
        if !self.has_old_strokes || !store.is_written(DRAFT_KEY) {
            return;
        }
        self.has_old_strokes = false;
        for key in store.keys(STROKES_PREFIX) {
            if self.strokes_key.as_ref() != Some(&key) && !store.changed_elsewhere(DRAFT_KEY) {
                store.remove::<Strokes>(&key);
            }
        }
    }
}

fn strokes_key(grid: &Grid, text: &str) -> Option<String> {
    let is_large = grid.tiles().len() > MAX_TILES_STORED_WHOLE;
    is_large.then(|| format!("{STROKES_PREFIX}{:08x}", hash_text(text)))
}
