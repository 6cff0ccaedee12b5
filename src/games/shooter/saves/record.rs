//! Progress across runs: the sectors reached, the stars earned and the selected ship.

use crate::games::shooter::modes::{Practice, parse_difficulty, parse_ship, sector_id, stored_name};
use crate::games::shooter::rules::weapons::ShipKind;
use crate::games::shooter::rules::{Difficulty, Event, Shooter};
use crate::store::{Document, Store, deserialize_skipping_invalid};
use serde::{Deserialize, Serialize};

/// Ids that this release does not know are kept, and ignored.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// How many guardians were met in version 0.1. All of their sectors are open.
    #[serde(rename = "guardians")]
    v1_guardian_count: usize,
    /// The difficulty of the latest guardian phase, which the hangar selects.
    #[serde(skip_serializing_if = "String::is_empty")]
    difficulty: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    ship: String,
    #[serde(deserialize_with = "deserialize_skipping_invalid", skip_serializing_if = "Vec::is_empty")]
    reached: Vec<String>,
    #[serde(deserialize_with = "deserialize_skipping_invalid", skip_serializing_if = "Vec::is_empty")]
    stars: Vec<String>,
}

impl Document for Record {
    const VERSION: u32 = 2;
    const MERGE: Option<fn(&mut Self, Self)> = Some(|ours, theirs| {
        ours.v1_guardian_count = ours.v1_guardian_count.max(theirs.v1_guardian_count);
        if ours.ship.is_empty() {
            ours.ship = theirs.ship;
        }
        theirs.reached.into_iter().for_each(|id| insert_id(&mut ours.reached, id));
        theirs.stars.into_iter().for_each(|id| insert_id(&mut ours.stars, id));
    });
}

impl Record {
    pub const KEY: &str = "shooter-guardians";

    pub fn load(store: &Store) -> Self {
        store.load(Self::KEY).unwrap_or_default()
    }

    pub fn difficulty(&self) -> Difficulty {
        parse_difficulty(&self.difficulty).unwrap_or_default()
    }

    /// Sectors are counted from 0.
    pub fn has_reached(&self, sector: i32) -> bool {
        (sector as usize) < self.v1_guardian_count || self.reached.contains(&sector_id(sector))
    }

    pub fn has_met_guardian(&self) -> bool {
        self.v1_guardian_count > 0 || self.has_reached(1)
    }

    pub fn star_count(&self) -> usize {
        self.stars.len()
    }

    pub fn has_star(&self, practice: Practice, difficulty: Difficulty) -> bool {
        self.stars.contains(&practice.id_on(difficulty))
    }

    /// A ship that was once chosen stays chosen, even if it has since become harder to earn.
    pub fn ship(&self) -> ShipKind {
        parse_ship(&self.ship).unwrap_or_default()
    }

    pub fn select_ship(&mut self, ship: ShipKind, store: &mut Store) {
        self.ship = stored_name(ship);
        store.save(Self::KEY, self);
    }

    /// Stores the sector that `state` has reached, and the stars in `events`.
    pub fn store_progress(state: &Shooter, events: &[Event], store: &mut Store) {
        if state.is_sector_intro() && state.segment_ticks == 1 {
            Self::update(store, |record| insert_id(&mut record.reached, sector_id(state.sector())));
        }
        for &event in events {
            match event {
                Event::PhaseBegan(..) => Self::update(store, |record| {
                    record.difficulty = stored_name(state.difficulty);
                    insert_id(&mut record.reached, sector_id(state.sector()));
                }),
                Event::StarEarned { guardian, phase, .. } => Self::update(store, |record| {
                    insert_id(&mut record.stars, Practice::Phase(guardian, phase).id_on(state.difficulty));
                }),
                _ => {}
            }
        }
    }

    fn update(store: &mut Store, modify: impl FnOnce(&mut Self)) {
        let before = Self::load(store);
        let mut after = before.clone();
        modify(&mut after);
        if after != before {
            store.save(Self::KEY, &after);
        }
    }
}

fn insert_id(ids: &mut Vec<String>, id: String) {
    if !ids.contains(&id) {
        ids.push(id);
    }
}
