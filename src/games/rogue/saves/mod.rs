//! Mouse King's stored documents: the run, the awards, the field guide and the settings.

pub mod awards;
mod version_1;

use super::rules::{Event, Rogue};
use crate::store::{Document, Store, deserialize_skipping_invalid};
use serde::{Deserialize, Serialize};

pub const GUIDE_KEY: &str = "rogue-guide";
pub const SETTINGS_KEY: &str = "rogue-settings";

impl Document for Rogue {
    const VERSION: u32 = 2;

    fn repair(self) -> Option<Self> {
        self.repaired()
    }

    fn migrate(_version: u32, data: &str) -> Option<Self> {
        let upgraded = version_1::migrate_run(serde_json::from_str(data).ok()?)?;
        // `Value`'s own `to_string` would add Unicode tables to the download.
        serde_json::from_str(&serde_json::to_string(&upgraded).ok()?).ok()
    }
}

/// Variant names are serialized and must not change.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zoom {
    Far,
    /// The field of view exactly fills the viewport.
    #[default]
    Fit,
    Near,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Settings {
    pub zoom: Zoom,
}

impl Document for Settings {}

/// The species and chips discovered in any run.
#[derive(Default, Serialize, Deserialize)]
pub struct Guide {
    /// Ids unknown to this release are preserved.
    #[serde(rename = "met", deserialize_with = "deserialize_skipping_invalid")]
    discovered_ids: Vec<String>,
}

impl Document for Guide {
    const MERGE: Option<fn(&mut Self, Self)> = Some(Self::merge);
}

impl Guide {
    pub fn load(store: &Store) -> Self {
        store.load(GUIDE_KEY).unwrap_or_default()
    }

    pub fn is_discovered(&self, id: &str) -> bool {
        self.discovered_ids.iter().any(|discovered| discovered == id)
    }

    fn merge(&mut self, other: Self) {
        self.discovered_ids.extend(other.discovered_ids);
        self.discovered_ids.sort();
        self.discovered_ids.dedup();
    }

    /// Adds the visible species and the offered or installed chips, and saves the guide if any is new.
    pub fn record_discoveries(&mut self, game: &Rogue, events: &[Event], store: &mut Store) {
        // No command precedes the first offer, so it is recorded when its chip is installed.
        let has_installed = events.iter().any(|event| matches!(event, Event::Installed(_)));
        let offer =
            if has_installed { game.generate_offer(game.chips.len() - 1) } else { game.offered_chips() };
        let species = game.monsters_in_view().map(|monster| monster.species.id());
        let chips = offer.into_iter().chain(game.chips.iter().copied()).map(|chip| chip.id());
        let discovered_ids: Vec<String> =
            species.chain(chips).filter(|id| !self.is_discovered(id)).map(String::from).collect();
        if !discovered_ids.is_empty() {
            self.merge(Self { discovered_ids });
            self.merge(Self::load(store));
            store.save(GUIDE_KEY, self);
        }
    }
}
