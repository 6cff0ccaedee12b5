//! A game's stored scores. One that has ever been in a top ten is kept for good, so that neither an
//! import nor another window can push it out of the store.

use crate::challenge::MAX_NAME_CHARS;
use crate::framework::{GameId, RunConfig, RunResult};
use crate::random::fnv1a_64;
use crate::route::MAX_SEED_CHARS;
use crate::store::{self, Document, Store};
use serde::{Deserialize, Serialize};

pub const TABLE_ROWS: usize = 10;
const MAX_ENDED_RUNS: usize = 1000;
const MAX_TEXT_CHARS: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreEntry {
    /// Unix time in microseconds, raised if necessary to exceed that of every earlier entry.
    pub id: u64,
    pub mode: String,
    pub name: String,
    /// How often `name` was changed, so that a merge keeps the last.
    pub renames: u32,
    pub date: String,
    pub seed: String,
    pub result: RunResult,
    /// The text of a note from format 1 or 2 that `result` cannot express.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scores {
    /// Best first, and of two equals the earlier.
    #[serde(deserialize_with = "store::deserialize_skipping_invalid")]
    pub entries: Vec<ScoreEntry>,
    /// Fingerprints of the latest runs to end, oldest first, so that none is continued or scored twice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ended: Vec<u32>,
}

impl Document for Scores {
    const VERSION: u32 = 3;
    const MERGE: Option<fn(&mut Self, Self)> = Some(|ours, theirs| {
        theirs.entries.into_iter().for_each(|entry| ours.upsert(entry));
        let unknown = theirs.ended.into_iter().filter(|run| !ours.ended.contains(run));
        ours.ended = unknown.chain(ours.ended.clone()).collect();
        ours.trim_ended();
    });

    fn repair(mut self) -> Option<Self> {
        for entry in &mut self.entries {
            store::truncate_chars(&mut entry.name, MAX_NAME_CHARS);
            store::truncate_chars(&mut entry.seed, MAX_SEED_CHARS);
            for text in [&mut entry.note, &mut entry.date].into_iter().chain(&mut entry.result.cause) {
                store::truncate_chars(text, MAX_TEXT_CHARS);
            }
        }
        self.entries.sort_by_key(ScoreEntry::sort_key);
        Some(self)
    }

    fn migrate(_version: u32, data: &str) -> Option<Self> {
        super::migration::from_text_results(data)
    }
}

impl ScoreEntry {
    fn sort_key(&self) -> impl Ord + use<> {
        (std::cmp::Reverse(self.result.rank), self.id)
    }
}

fn fingerprint(run: &RunConfig) -> u32 {
    fnv1a_64(format!("{}/{}/{}", run.attempt.unwrap_or(0), run.mode, run.seed).as_bytes()) as u32
}

impl Scores {
    pub fn key(game: GameId) -> String {
        game.key("scores")
    }

    pub fn load(store: &Store, game: GameId) -> Self {
        store.load(&Self::key(game)).unwrap_or_default()
    }

    pub fn save(&self, store: &mut Store, game: GameId) {
        store.save(&Self::key(game), self);
    }

    pub fn mark_ended(&mut self, run: &RunConfig) {
        self.ended.push(fingerprint(run));
        self.trim_ended();
    }

    pub fn has_ended(&self, run: &RunConfig) -> bool {
        // Format 1 has no `ended`, but no two runs have the same random seed.
        let has_entry = self.of_mode(&run.mode).any(|entry| entry.seed == run.seed);
        (run.attempt.is_none() && !run.keeps_seed && has_entry) || self.ended.contains(&fingerprint(run))
    }

    /// Returns the entry as it was inserted.
    pub fn insert_if_top_ten(&mut self, mut entry: ScoreEntry) -> Option<ScoreEntry> {
        let max_id = self.entries.iter().map(|other| other.id).max().unwrap_or(0);
        entry.id = entry.id.max(max_id.saturating_add(1));
        let ahead = self.of_mode(&entry.mode).filter(|other| other.result.rank >= entry.result.rank);
        (ahead.count() < TABLE_ROWS).then(|| {
            self.upsert(entry.clone());
            entry
        })
    }

    /// Inserts `entry`, or takes its name if it is a later rename of a known one.
    pub fn upsert(&mut self, entry: ScoreEntry) {
        match self.entries.binary_search_by_key(&entry.sort_key(), ScoreEntry::sort_key) {
            Ok(index) if self.entries[index].renames < entry.renames => self.entries[index] = entry,
            Ok(_) => {}
            Err(index) => self.entries.insert(index, entry),
        }
    }

    /// Best first.
    pub fn of_mode<'a>(&'a self, mode: &'a str) -> impl Iterator<Item = &'a ScoreEntry> {
        self.entries.iter().filter(move |entry| entry.mode == mode)
    }

    fn trim_ended(&mut self) {
        self.ended.drain(..self.ended.len().saturating_sub(MAX_ENDED_RUNS));
    }
}
