//! The fewest switches in which each room has been finished.

use crate::games::dot::levels::puzzles;
use crate::games::dot::rules::{Level, MAX_SWITCHES};
use crate::store::{Document, Store, deserialize_skipping_invalid};
use serde::{Deserialize, Serialize};

pub const BESTS_KEY: &str = "dot-bests";

/// Stars are computed from these counts when they are shown, so a changed par costs no best.
/// The best of a room that this release does not have is kept and ignored.
#[derive(Default, Serialize, Deserialize)]
pub struct Bests(#[serde(deserialize_with = "deserialize_skipping_invalid")] Vec<Best>);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Best {
    #[serde(rename = "room")]
    level_id: String,
    #[serde(rename = "switches", default, skip_serializing_if = "Option::is_none")]
    pub unaided: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with_help: Option<u32>,
}

impl Document for Bests {
    /// Version 2 added `with_help`.
    const VERSION: u32 = 2;
    const MERGE: Option<fn(&mut Self, Self)> = Some(Self::merge);

    fn repair(self) -> Option<Self> {
        let mut repaired = Self::default();
        repaired.merge(self);
        Some(repaired)
    }
}

impl Bests {
    pub fn load(store: &Store) -> Self {
        store.load(BESTS_KEY).unwrap_or_default()
    }

    /// Returns `None` if the room has not been finished.
    pub fn get(&self, level_id: &str) -> Option<&Best> {
        self.0.iter().find(|best| best.level_id == level_id)
    }

    pub fn add(&mut self, level_id: &str, switches: u32, used_hint: bool) {
        let existing = self.0.iter().position(|best| best.level_id == level_id);
        let index = existing.unwrap_or_else(|| {
            self.0.push(Best { level_id: level_id.into(), ..Best::default() });
            self.0.len() - 1
        });
        let best = &mut self.0[index];
        let count = if used_hint { &mut best.with_help } else { &mut best.unaided };
        *count = Some(switches.min(count.unwrap_or(MAX_SWITCHES)));
    }

    /// The lower of the counts with and without help.
    pub fn get_min_switches(&self, level: &Level) -> Option<u32> {
        self.get(&level.id).and_then(|best| best.unaided.into_iter().chain(best.with_help).min())
    }

    pub fn count_stars(&self, level: &Level) -> usize {
        self.get_min_switches(level).map_or(0, |switches| level.count_stars(switches))
    }

    /// Whether `level` is the playground, or has been finished at par without help.
    pub fn is_mastered(&self, level: &Level) -> bool {
        let unaided = self.get(&level.id).and_then(|best| best.unaided);
        level.is_playground() || unaided.is_some_and(|switches| switches <= level.par)
    }

    pub fn find_first_unfinished(&self) -> Option<&'static Level> {
        puzzles().iter().find(|level| self.get(&level.id).is_none())
    }

    /// Counts the finished rooms in `levels`, excluding the playground.
    pub fn count_finished(&self, levels: &[Level]) -> usize {
        levels.iter().filter(|level| !level.is_playground() && self.get(&level.id).is_some()).count()
    }

    pub fn count_all_stars(&self) -> usize {
        puzzles().iter().map(|level| self.count_stars(level)).sum()
    }

    fn merge(&mut self, other: Self) {
        for best in other.0 {
            if let Some(switches) = best.unaided {
                self.add(&best.level_id, switches, false);
            }
            if let Some(switches) = best.with_help {
                self.add(&best.level_id, switches, true);
            }
        }
    }
}
