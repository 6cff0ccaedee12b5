//! The stored form of an unfinished attempt.

use crate::framework::{GameId, SavedRun, Snapshot, run_key};
use crate::games::dot::levels::{DAILY_PREFIX, parse_daily_id};
use crate::games::dot::rules::{Attempt, Level, MAX_SWITCHES, Position};
use crate::store::{Document, LoadError, Store};
use serde::{Deserialize, Serialize};

/// Excludes the daily room that is being played.
const MAX_SAVED_DAILY_ATTEMPTS: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct SavedAttempt {
    #[serde(rename = "room")]
    level_id: String,
    #[serde(flatten)]
    position: Position,
    #[serde(rename = "helped", default, skip_serializing_if = "std::ops::Not::not")]
    used_hint: bool,
    /// A daily room is stored with its attempt, so that a change to the table does not invalidate the save.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generated: Option<GeneratedLevel>,
    /// From `Attempt::encode_history`. If it disagrees with `position`, it is ignored.
    #[serde(rename = "route", default, skip_serializing_if = "Vec::is_empty")]
    history: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct GeneratedLevel {
    layout: String,
    par: u32,
}

impl Document for SavedAttempt {
    /// Version 2 added `twin`, `helped`, `generated` and `route`.
    const VERSION: u32 = 2;

    fn repair(mut self) -> Option<Self> {
        self.position.switches = self.position.switches.min(MAX_SWITCHES);
        Some(self)
    }
}

impl Snapshot for Attempt {
    type Document = SavedAttempt;

    fn to_document(&self) -> SavedAttempt {
        let level = &self.level;
        SavedAttempt {
            level_id: level.id.clone(),
            position: self.position.clone(),
            used_hint: self.used_hint,
            generated: level.date().map(|_| GeneratedLevel { layout: level.layout.clone(), par: level.par }),
            history: self.encode_history(),
        }
    }

    fn from_document(saved: SavedAttempt, _: &Store) -> Result<Self, LoadError> {
        let level = match (parse_daily_id(&saved.level_id), saved.generated) {
            (Some(date), Some(GeneratedLevel { layout, par })) => {
                Level::daily(date, layout, par).ok_or(LoadError::Corrupt)?
            }
            _ => Level::find(&saved.level_id).ok_or(LoadError::UnknownContent)?.clone(),
        };
        Ok(Self::restore(level, saved.position, saved.used_hint, &saved.history))
    }
}

/// Removes the saved attempts at daily rooms, except those of `current` and of the latest dates.
pub fn remove_old_daily_attempts(current: &Level, store: &mut Store) {
    let mut keys = store.keys(&run_key(GameId::Dot, DAILY_PREFIX));
    keys.retain(|key| !key.ends_with(&current.slug()));
    keys.sort();
    for key in keys.iter().rev().skip(MAX_SAVED_DAILY_ATTEMPTS) {
        store.remove::<SavedRun<SavedAttempt>>(key);
    }
}
