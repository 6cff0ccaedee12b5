//! An unfinished run in the store.

use crate::challenge::{Rival, link};
use crate::framework::{GameId, RunConfig, Scores, View};
use crate::random::fnv1a_64;
use crate::route::MAX_SEED_CHARS;
use crate::store::{self, Document, ImportDecision, LoadError, Store};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Converts a state to the document that stores it, and back. A state that is a `Document` is its own snapshot.
pub trait Snapshot: Sized {
    type Document: Document;

    fn to_document(&self) -> Self::Document;

    fn from_document(document: Self::Document, store: &Store) -> Result<Self, LoadError>;
}

impl<T: Document + Clone> Snapshot for T {
    type Document = Self;

    fn to_document(&self) -> Self {
        self.clone()
    }

    fn from_document(document: Self, _: &Store) -> Result<Self, LoadError> {
        Ok(document)
    }
}

/// One document, so that a run cannot be half saved.
#[derive(Serialize, Deserialize)]
pub struct SavedRun<S> {
    /// Unix time in milliseconds, raised if necessary to exceed that of every earlier save.
    pub saved_at: u64,
    #[serde(rename = "setup")]
    pub config: RunConfig,
    pub state: S,
}

pub type RunDocument<V> = SavedRun<<<V as View>::Rules as Snapshot>::Document>;

impl<S> SavedRun<S> {
    /// A challenge takes these from its link: a stored seed is truncated, and format 2 stored neither.
    pub fn set_mode_and_seed(&mut self, source: &RunConfig) {
        self.config.mode.clone_from(&source.mode);
        self.config.seed.clone_from(&source.seed);
    }
}

impl<S: Document> Document for SavedRun<S> {
    const VERSION: u32 = S::VERSION;

    fn repair(mut self) -> Option<Self> {
        store::truncate_chars(&mut self.config.seed, MAX_SEED_CHARS);
        Some(Self { state: self.state.repair()?, ..self })
    }

    fn migrate(version: u32, data: &str) -> Option<Self> {
        let SavedRun::<&RawValue> { saved_at, config, state } = serde_json::from_str(data).ok()?;
        Some(Self { saved_at, config, state: S::migrate(version, state.get())? })
    }

    fn import_decision(&self, key: &str, store: &Store) -> ImportDecision {
        match key.strip_suffix("-run").and_then(GameId::parse) {
            Some(game) if Scores::load(store, game).has_ended(&self.config) => ImportDecision::Outdated,
            _ => self.state.import_decision(key, store),
        }
    }
}

/// `level_id` is empty for a scored game's one run.
pub fn run_key(game: GameId, level_id: &str) -> String {
    if level_id.is_empty() { game.key("run") } else { game.key(&format!("run-{level_id}")) }
}

pub fn challenge_key_prefix(game: GameId) -> String {
    game.key("try-")
}

/// Two friends' links to the same run have a key each.
pub fn challenge_key(game: GameId, config: &RunConfig, rival: Option<&Rival>) -> String {
    let name = rival.map_or(config.seed.clone(), |rival| link::write(game.as_str(), config, rival));
    format!("{}{:08x}", challenge_key_prefix(game), fnv1a_64(name.as_bytes()) as u32)
}

pub fn load_run<V: View>(key: &str, store: &Store) -> Option<SavedRun<V::Rules>> {
    store.open(key, |SavedRun { saved_at, config, state }| {
        Ok(SavedRun { saved_at, config, state: V::Rules::from_document(state, store)? })
    })
}

pub fn remove_run<V: View>(key: &str, store: &mut Store) {
    store.remove::<RunDocument<V>>(key);
}

/// The run that Continue leads to, with its key.
pub fn load_latest_run<V: View>(store: &Store) -> Option<(String, SavedRun<V::Rules>)> {
    let game = V::DESCRIPTOR.id;
    let can_continue = |run: &SavedRun<V::Rules>| match V::DESCRIPTOR.has_levels() {
        true => !V::describe(&run.state, store).is_mastered,
        // A crash or a full disk can leave the save of a run that has been scored.
        false => !Scores::load(store, game).has_ended(&run.config),
    };
    let mut keys = list_newest_first(&run_key(game, ""), store).into_iter();
    keys.find_map(|(_, key)| load_run::<V>(&key, store).filter(can_continue).map(|run| (key, run)))
}

pub fn read_saved_at(key: &str, store: &Store) -> Option<u64> {
    #[derive(Deserialize)]
    struct Timestamp {
        saved_at: u64,
    }
    store.peek(key).map(|Timestamp { saved_at }| saved_at)
}

/// The `saved_at` and the key of each run whose key starts with `prefix`.
pub fn list_newest_first(prefix: &str, store: &Store) -> Vec<(u64, String)> {
    let with_timestamp = |key: String| (read_saved_at(&key, store).unwrap_or(0), key);
    let mut runs: Vec<_> = store.keys(prefix).into_iter().map(with_timestamp).collect();
    runs.sort_by_key(|&(saved_at, _)| std::cmp::Reverse(saved_at));
    runs
}

/// The highest `saved_at` of any game's run.
pub fn max_saved_at(store: &Store) -> u64 {
    let keys = store.keys("").into_iter().filter(|key| key.split('-').nth(1) == Some("run"));
    keys.filter_map(|key| read_saved_at(&key, store)).max().unwrap_or(0)
}
