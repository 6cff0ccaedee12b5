//! My maps: each custom map is stored once, under its id. Its name is in `Records`.

use super::{Records, SavedAttempt, packs};
use crate::ber::{self, Map, ReadOptions};
use crate::engine::Context;
use crate::framework::GameId;
use crate::framework::{SavedRun, run_key};
use crate::games::maze::catalog::campaign;
use crate::games::maze::rules::{Origin, Puzzle};
use crate::platform::{IN_BROWSER, MAX_DOCUMENT_BYTES};
use crate::store::{Document, ImportDecision, LoadError, Store};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

pub const PREFIX: &str = "maze-map-";
/// Small maps are limited by their number and large ones by their tiles, so that large maps never
/// displace a small one.
const MAX_SMALL_MAP_COUNT: usize = 200;
const MAX_SMALL_MAP_TILES: u64 = 64 * 64;
const MAX_TOTAL_LARGE_TILES: u64 = if IN_BROWSER { 600_000 } else { 256_000_000 };

pub const UNNAMED: &str = "Shared map";
const TOO_LARGE: &str = "This map is too large to keep here. It plays, but an unfinished dive is not saved.";
const FULL: &str = "My maps is full, so this map and its dive are not saved. Remove one there to make room.";

#[derive(Serialize, Deserialize)]
pub struct StoredMap {
    /// The map as a `.ber` file, with its original enemy letters and line ends.
    text: String,
    /// The enemy letters in `text`, other than `D`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    enemies: String,
    open_exit: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shoal: bool,
    /// The text is read once, both to check it and to play it.
    #[serde(skip)]
    map: OnceCell<Option<Rc<Map>>>,
}

impl StoredMap {
    pub fn of(map: &Map) -> Self {
        let ReadOptions { enemies, open_exit, shoal, .. } = map.read_options();
        Self { text: map.file_text(), enemies, open_exit, shoal, map: OnceCell::new() }
    }

    pub fn read(&self) -> Option<Rc<Map>> {
        let options = ReadOptions {
            enemies: self.enemies.clone(),
            open_exit: self.open_exit,
            shoal: self.shoal,
            ..ReadOptions::default()
        };
        self.map.get_or_init(|| ber::read(&self.text, &options).ok().map(Rc::new)).clone()
    }
}

impl Document for StoredMap {
    const VERSION: u32 = 2;

    fn repair(self) -> Option<Self> {
        self.read().map(|_| self)
    }

    /// An import may bring any number of small maps, but large ones could fill a browser's storage.
    fn import_decision(&self, key: &str, store: &Store) -> ImportDecision {
        let id = key.trim_start_matches(PREFIX);
        if load_map(id, store).is_some() {
            ImportDecision::Outdated
        } else if is_small(id) || has_capacity(id, store) {
            ImportDecision::Accept
        } else {
            ImportDecision::NoSpace
        }
    }
}

fn format_key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

/// The width and the height start an id, as in `13x5-…`, so no map has to be read to learn its size.
pub fn parse_size(id: &str) -> &str {
    id.split('-').next().unwrap_or(id)
}

pub fn count_tiles(id: &str) -> u64 {
    parse_size(id).split('x').map(|side| side.parse().unwrap_or(0)).fold(1, u64::saturating_mul)
}

pub fn is_small(id: &str) -> bool {
    count_tiles(id) <= MAX_SMALL_MAP_TILES
}

pub fn contains(id: &str, store: &Store) -> bool {
    store.contains(&format_key(id))
}

/// A map that has been edited since it was stored is not that map, and counts as damaged.
fn load_map(id: &str, store: &Store) -> Option<Puzzle> {
    store.open(&format_key(id), |stored: StoredMap| {
        let puzzle = stored.read().map(|map| Puzzle::new(Origin::Custom, UNNAMED, map));
        puzzle.filter(|puzzle| puzzle.id == id).ok_or(LoadError::Corrupt)
    })
}

pub fn load(id: &str, store: &Store) -> Option<Puzzle> {
    Some(Puzzle { name: load_name(id, store), ..load_map(id, store)? })
}

pub fn load_name(id: &str, store: &Store) -> String {
    Some(Records::load_one(id, store).name).filter(|name| !name.is_empty()).unwrap_or(UNNAMED.into())
}

/// Stores a map if there is capacity, and otherwise says why not. Nothing is evicted.
/// A map from a link has no `file_name`, and keeps whatever name it has.
pub fn add(file_name: Option<&str>, map: Map, cx: &mut Context) -> Puzzle {
    let puzzle = Puzzle::new(Origin::Custom, file_name.unwrap_or(UNNAMED), map.into());
    if let Err(reason) = save(&puzzle, file_name.is_some(), &mut cx.store) {
        cx.notify(reason);
        return puzzle.into_unsaved();
    }
    let now = Records::next_timestamp(cx);
    Records::update(&puzzle, &mut cx.store, |record| {
        record.played_at = now;
        if file_name.is_some() && !record.renamed {
            record.name.clone_from(&puzzle.name);
        }
    });
    Puzzle { name: load_name(&puzzle.id, &cx.store), ..puzzle }
}

/// The error says why there is no capacity. If the map is already stored, `update_format` replaces its
/// enemy letters and line ends with those of `puzzle`.
pub fn save(puzzle: &Puzzle, update_format: bool, store: &mut Store) -> Result<(), &'static str> {
    if puzzle.map.tiles().len() >= MAX_DOCUMENT_BYTES {
        Err(TOO_LARGE)
    } else if let Some(stored) = load_map(&puzzle.id, store) {
        if update_format && stored.map.file_text() != puzzle.map.file_text() {
            store.save(&format_key(&puzzle.id), &StoredMap::of(&puzzle.map));
        }
        Ok(())
    } else if !has_capacity(&puzzle.id, store) {
        Err(FULL)
    } else if !store.save(&format_key(&puzzle.id), &StoredMap::of(&puzzle.map)) {
        Err(TOO_LARGE)
    } else {
        Ok(())
    }
}

/// Stores a map again if it was removed while being played, because its saved attempt refers to it.
pub fn restore(puzzle: &Puzzle, store: &mut Store) {
    if puzzle.origin == Origin::Custom && !contains(&puzzle.id, store) {
        store.save(&format_key(&puzzle.id), &StoredMap::of(&puzzle.map));
        // If all saves were deleted, this rewrites them before a record is updated from a missing shard.
        store.flush();
    }
}

/// Marks a seeded `puzzle` as unsaved if My maps, which lists its unfinished attempt, is full.
pub fn check_capacity(puzzle: Puzzle, store: &Store) -> Puzzle {
    let is_stored = puzzle.slot.as_ref().is_some_and(|slot| store.contains(&run_key(GameId::Maze, slot)));
    if is_stored || has_capacity(&puzzle.id, store) { puzzle } else { puzzle.into_unsaved() }
}

fn has_capacity(id: &str, store: &Store) -> bool {
    is_within_limits(id, &list_slots(store), MAX_TOTAL_LARGE_TILES)
}

pub fn is_within_limits(id: &str, slots: &[String], max_large_tiles: u64) -> bool {
    let ids = slots.iter().map(|slot| map_id(slot)).chain([id]);
    if is_small(id) {
        ids.filter(|id| is_small(id)).count() <= MAX_SMALL_MAP_COUNT
    } else {
        ids.filter(|id| !is_small(id)).map(count_tiles).fold(0, u64::saturating_add) <= max_large_tiles
    }
}

/// Removes a map with its unfinished dive. Its name and its best stay in `Records`.
pub fn remove(slot: &str, store: &mut Store) {
    store.force_remove::<SavedRun<SavedAttempt>>(&run_key(GameId::Maze, slot));
    store.force_remove::<StoredMap>(&format_key(slot));
}

pub fn is_played(id: &str, store: &Store) -> bool {
    store.contains(&run_key(GameId::Maze, id)) || Records::load_one(id, store).min_move_count().is_some()
}

/// A slot is a map's id, with a word before it unless the map is a custom one.
pub fn map_id(slot: &str) -> &str {
    slot.trim_start_matches(|character: char| !character.is_ascii_digit())
}

/// Custom maps, and the unfinished dives that no other page shows, each of which holds its own map.
fn list_slots(store: &Store) -> Vec<String> {
    let is_listed = |slot: &&str| match slot.split_once('-') {
        Some(("daily" | "seed", _)) => true,
        Some(("level", id)) => campaign::find_by_map_id(id).is_none(),
        _ => false,
    };
    let dive_prefix = format!("{}-", run_key(GameId::Maze, ""));
    let keys = store.keys(GameId::Maze.as_str());
    let maps = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
    let dives = keys.iter().filter_map(|key| key.strip_prefix(&dive_prefix)).filter(is_listed);
    maps.chain(dives).map(String::from).collect()
}

/// The slots of My maps, the one played last first. A pack stands for its maps. This reads no map.
pub fn list(store: &Store) -> Vec<String> {
    let mut loose = BTreeSet::from_iter(list_slots(store));
    let packs = packs::list_all(store);
    let ids = loose.iter().chain(packs.iter().map(|(slot, _)| slot)).map(|slot| map_id(slot));
    let records = Records::load_many(&Vec::from_iter(ids), store);
    let time = |slot: &String| records.get(map_id(slot)).map(|record| record.played_at);
    let mut listed = Vec::new();
    for (slot, maps) in packs {
        for id in &maps {
            loose.remove(id);
        }
        listed.push((Reverse(maps.iter().chain([&slot]).filter_map(time).max()), slot));
    }
    listed.extend(loose.into_iter().map(|slot| (Reverse(time(&slot)), slot)));
    listed.sort();
    listed.into_iter().map(|(_, slot)| slot).collect()
}
