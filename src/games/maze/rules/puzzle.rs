//! A map with its origin, which determines how it is saved and shared, and what follows it.

use super::Rule;
use super::campaign::Level;
use crate::ber::Map;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_NAME_CHARS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Level,
    Endless,
    /// Generated from a seed.
    #[serde(alias = "daily")]
    Seeded,
    /// One of My maps.
    Custom,
    /// The shoal of a date.
    Today,
    /// A custom map from a friend's challenge. It is not added to My maps.
    Sent,
    /// Only its record can be stored.
    Unsaved,
}

#[derive(Clone)]
pub struct Puzzle {
    pub origin: Origin,
    pub name: String,
    pub map: Rc<Map>,
    /// A cache of `map.id()`, which hashes every tile.
    pub id: String,
    /// The `RunInfo::level_id` that an unfinished attempt is saved under. None if it is not saved.
    pub slot: Option<String>,
    /// The zero-based index of a level or an endless map in its series.
    pub index: usize,
    /// None for any other map, and for a level that has been removed from the campaign.
    pub level: Option<&'static Level>,
    /// The minimum number of moves, if it is precomputed.
    pub par: Option<u32>,
}

impl Puzzle {
    pub fn new(origin: Origin, name: &str, map: Rc<Map>) -> Self {
        let name = name.chars().take(MAX_NAME_CHARS).collect();
        let id = map.id();
        let slot = match origin {
            Origin::Level => Some(format!("level-{id}")),
            Origin::Seeded => Some(format!("seed-{id}")),
            Origin::Custom => Some(id.clone()),
            Origin::Endless | Origin::Today | Origin::Sent | Origin::Unsaved => None,
        };
        Self { origin, name, map, id, slot, index: 0, level: None, par: None }
    }

    pub fn into_unsaved(self) -> Self {
        Self { origin: Origin::Unsaved, slot: None, ..self }
    }

    pub fn rule(&self) -> Rule {
        Rule::from_map(&self.map)
    }
}
