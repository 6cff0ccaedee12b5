//! Reads the score tables of formats 1 and 2, which stored each result as English.

use super::{ScoreEntry, Scores};
use crate::framework::RunResult;
use crate::store;
use serde::Deserialize;

#[derive(Deserialize)]
struct TextScores {
    #[serde(deserialize_with = "store::deserialize_skipping_invalid")]
    entries: Vec<TextEntry>,
    #[serde(default)]
    ended: Vec<u32>,
}

/// Its `result` was `rank` as text. Its `daily` and `unplaced` are dropped, so a daily score is an ordinary one.
#[derive(Deserialize)]
struct TextEntry {
    id: u64,
    mode: String,
    name: String,
    renames: u32,
    rank: i64,
    note: String,
    date: String,
    seed: String,
    assisted: bool,
}

pub fn from_text_results(data: &str) -> Option<Scores> {
    let TextScores { entries, ended } = serde_json::from_str(data).ok()?;
    Some(Scores { entries: entries.into_iter().map(migrate_entry).collect(), ended })
}

fn migrate_entry(entry: TextEntry) -> ScoreEntry {
    let TextEntry { id, mode, name, renames, rank, mut note, date, seed, assisted } = entry;
    let mut result = RunResult { assisted, ..RunResult::with_rank(rank) };
    match parse_note(&note) {
        Some((stage, cause)) => {
            result = RunResult { stage, cause, ..result };
            note.clear();
        }
        // Format 1 has sentences, as in "Killed by a Tough Mouse. Floor 2, 11 kills, 284 turns."
        None => {
            result.stage =
                note.split_once("Floor ").and_then(|(_, rest)| rest.split(',').next()?.parse().ok())
        }
    }
    ScoreEntry { id, mode, name, renames, date, seed, result, note }
}

/// The stage and the cause in "Victory", "Wave 12" or "Floor 7, Piper". A cause's id is its text in kebab case.
fn parse_note(note: &str) -> Option<(Option<u32>, Option<String>)> {
    if note == "Victory" {
        return Some((None, Some("victory".into())));
    }
    if let Some(wave) = note.strip_prefix("Wave ") {
        return Some((Some(wave.parse().ok()?), None));
    }
    let (floor, cause) = note.strip_prefix("Floor ")?.split_once(", ")?;
    let id = cause.to_ascii_lowercase().replace(' ', "-");
    let is_id = id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    is_id.then_some((Some(floor.parse().ok()?), Some(id)))
}
