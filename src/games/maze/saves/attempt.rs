//! An unfinished dive in the store.

use super::my_maps::{self, StoredMap};
use crate::framework::{GameId, Snapshot};
use crate::framework::{SavedRun, run_key};
use crate::games::maze::catalog::{campaign, generated};
use crate::games::maze::rules::Attempt;
use crate::games::maze::rules::{Dive, DiveStatus};
use crate::games::maze::rules::{MAX_NAME_CHARS, Origin, Puzzle};
use crate::store::{self, Document, ImportDecision, LoadError, Store};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SavedAttempt {
    origin: Origin,
    #[serde(rename = "number")]
    index: usize,
    name: String,
    map_id: String,
    /// The map is kept here, so that no later release can strand the dive, unless it is in My maps.
    map: Option<StoredMap>,
    dive: Dive,
    #[serde(rename = "helped")]
    used_hint: bool,
    /// The moves and restarts so far, as letters, for the wake and for undo.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    route: String,
    /// Only Today's shoal needs this. A level has its own, and `Records` has any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
}

impl Snapshot for Attempt {
    type Document = SavedAttempt;

    fn to_document(&self) -> SavedAttempt {
        let puzzle = &self.puzzle;
        let (dive, route) = self.snapshot();
        SavedAttempt {
            origin: puzzle.origin,
            index: puzzle.index,
            name: puzzle.name.clone(),
            map_id: puzzle.id.clone(),
            map: (puzzle.origin != Origin::Custom).then(|| StoredMap::of(&puzzle.map)),
            dive,
            used_hint: self.used_hint,
            route,
            par: puzzle.par.filter(|_| puzzle.origin == Origin::Today),
        }
    }

    fn from_document(saved: SavedAttempt, store: &Store) -> Result<Self, LoadError> {
        let puzzle = saved.resolve_puzzle(store)?;
        let dive = saved.dive.repair(&puzzle.map).filter(|dive| dive.rule() == puzzle.rule());
        Ok(Self::resume(puzzle, dive.ok_or(LoadError::Corrupt)?, &saved.route, saved.used_hint))
    }
}

impl SavedAttempt {
    /// The puzzle of the dive that is stored in a slot.
    pub fn load_puzzle(slot: &str, store: &Store) -> Option<Puzzle> {
        store.open(&run_key(GameId::Maze, slot), |run: SavedRun<Self>| run.state.resolve_puzzle(store))
    }

    fn resolve_puzzle(&self, store: &Store) -> Result<Puzzle, LoadError> {
        let Some(stored) = &self.map else {
            // `UnknownContent` leaves the document in the store, in case its map is added again.
            return my_maps::load(&self.map_id, store).ok_or(LoadError::UnknownContent);
        };
        let map = stored.read().ok_or(LoadError::Corrupt)?;
        let saved = Puzzle { index: self.index, par: self.par, ..Puzzle::new(self.origin, &self.name, map) };
        // Earlier releases used other slots. An attempt stays in the one that it is stored in.
        let is_stored = |slot: &str| store.contains(&run_key(GameId::Maze, slot));
        let slot = match self.origin {
            // The level's index, name or par may have changed.
            Origin::Level => return Ok(campaign::find_by_map_id(&self.map_id).unwrap_or(saved)),
            Origin::Endless => Some(generated::endless_slot(self.index))
                .filter(|slot| is_stored(slot))
                .or(Some(generated::FURTHEST_SLOT.into())),
            Origin::Seeded => {
                Some(format!("daily-{}", self.map_id)).filter(|slot| is_stored(slot)).or(saved.slot)
            }
            _ => saved.slot,
        };
        Ok(Puzzle { slot, ..saved })
    }
}

impl Document for SavedAttempt {
    const VERSION: u32 = 2;

    fn repair(mut self) -> Option<Self> {
        store::truncate_chars(&mut self.name, MAX_NAME_CHARS);
        self.index = self.index.min(generated::ENDLESS_MAP_COUNT - 1);
        match (self.origin, &self.map) {
            // This dive is repaired when it is opened, since that needs the map.
            (Origin::Custom, None) => {}
            (Origin::Custom | Origin::Unsaved, _) | (_, None) => return None,
            (_, Some(stored)) => {
                let map = stored.read().filter(|map| map.id() == self.map_id)?;
                self.dive = self.dive.repair(&map)?;
            }
        }
        (self.dive.status == DiveStatus::Swimming).then_some(self)
    }

    fn import_decision(&self, _key: &str, store: &Store) -> ImportDecision {
        let has_its_map = self.map.is_some() || my_maps::contains(&self.map_id, store);
        if has_its_map { ImportDecision::Accept } else { ImportDecision::NoSpace }
    }
}
