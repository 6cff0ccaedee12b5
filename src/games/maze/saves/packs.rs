//! A pack is a named list of My maps, which are played in order and share one card.

use super::{MapRecord, Records, my_maps};
use crate::ber::{NamedMap, Pack, PackSource};
use crate::engine::Context;
use crate::games::maze::rules::{MAX_NAME_CHARS, Origin, Puzzle};
use crate::store::{self, Document, ImportDecision, Store};
use serde::{Deserialize, Serialize};

pub const PREFIX: &str = "maze-pack-";
/// A pack's slot is also the name of its page.
const SLOT_PREFIX: &str = "pack-";

#[derive(Serialize, Deserialize)]
pub struct StoredPack {
    name: String,
    /// The ids of its maps, in the order of play.
    #[serde(deserialize_with = "store::deserialize_skipping_invalid")]
    maps: Vec<String>,
    /// The ids in `maps` that the player had before any pack added them. Older documents have None.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    prior_maps: Option<Vec<String>>,
    /// The hash of the path of the directory that created the pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    directory: Option<u64>,
}

impl StoredPack {
    /// Whether removing the pack may remove map `id`. Without `prior_maps`, any played map counts as prior.
    fn owns_map(&self, id: &String, store: &Store) -> bool {
        let is_prior =
            || self.prior_maps.as_ref().map_or_else(|| my_maps::is_played(id, store), |ids| ids.contains(id));
        self.maps.contains(id) && !is_prior()
    }
}

impl Document for StoredPack {
    fn repair(mut self) -> Option<Self> {
        store::truncate_chars(&mut self.name, MAX_NAME_CHARS);
        Some(self)
    }

    /// Its key names its maps, so one that is here already is the same pack.
    fn import_decision(&self, key: &str, store: &Store) -> ImportDecision {
        if store.load::<Self>(key).is_some() { ImportDecision::Outdated } else { ImportDecision::Accept }
    }
}

pub fn is_pack(slot: &str) -> bool {
    slot.starts_with(SLOT_PREFIX)
}

fn format_key(slot: &str) -> String {
    format!("{PREFIX}{}", slot.trim_start_matches(SLOT_PREFIX))
}

/// Each pack's slot, with the ids of its maps.
pub fn list_all(store: &Store) -> Vec<(String, Vec<String>)> {
    let slots = store.keys(PREFIX).into_iter().map(|key| key.replacen(PREFIX, SLOT_PREFIX, 1));
    slots.map(|slot| (slot.clone(), list_map_ids(&slot, store))).collect()
}

/// The ids of those of its maps that have not been removed.
pub fn list_map_ids(slot: &str, store: &Store) -> Vec<String> {
    let mut ids = store.load::<StoredPack>(&format_key(slot)).map_or(Vec::new(), |pack| pack.maps);
    ids.retain(|id| my_maps::contains(id, store));
    ids
}

fn load_all(store: &Store) -> Vec<(String, StoredPack)> {
    store.keys(PREFIX).into_iter().filter_map(|key| store.load(&key).map(|pack| (key, pack))).collect()
}

/// Whether any pack lists map `id`.
pub fn contains_map(id: &str, store: &Store) -> bool {
    load_all(store).iter().any(|(_, pack)| pack.maps.iter().any(|other| other == id))
}

/// The stars of each of its maps.
pub fn list_stars(slot: &str, store: &Store) -> Vec<u8> {
    let ids = list_map_ids(slot, store);
    let records = Records::load_many(&Vec::from_iter(ids.iter().map(String::as_str)), store);
    ids.iter().map(|id| records.get(id).map_or(0, MapRecord::stars)).collect()
}

/// None if there is no such pack.
pub fn load_name(slot: &str, store: &Store) -> Option<String> {
    let pack: StoredPack = store.load(&format_key(slot))?;
    let record = Records::load_one(my_maps::map_id(slot), store);
    Some(if record.renamed { record.name } else { pack.name })
}

/// Stores a pack with as many of its maps as fit, and returns its slot.
pub fn add(pack: Pack, cx: &mut Context) -> Option<String> {
    let slot = format!("{SLOT_PREFIX}{}", pack.id());
    let directory = if let PackSource::Directory(hash) = pack.source { Some(hash) } else { None };
    let existing_packs = load_all(&cx.store);
    let is_prior = |id: &String| {
        my_maps::contains(id, &cx.store)
            && !existing_packs.iter().any(|(_, pack)| pack.owns_map(id, &cx.store))
    };
    let prior_maps = Some(pack.maps.iter().map(|entry| entry.map.id()).filter(is_prior).collect());
    let maps = add_maps(&pack, cx);
    if maps.is_empty() {
        return None;
    }
    let mut stored = match cx.store.load(&format_key(&slot)) {
        Some(existing) => StoredPack { maps, prior_maps, ..existing },
        None => StoredPack { name: pack.name, maps, prior_maps, directory },
    };
    store::truncate_chars(&mut stored.name, MAX_NAME_CHARS);
    // A modified directory replaces its previous pack, whose other maps stay in My maps.
    for (other_key, other) in existing_packs {
        let is_same_directory = directory.is_some() && other.directory == directory;
        if is_same_directory && other.maps.iter().any(|id| stored.maps.contains(id)) {
            cx.store.remove::<StoredPack>(&other_key);
        }
    }
    cx.store.save(&format_key(&slot), &stored);
    Records::bring_to_front(my_maps::map_id(&slot), cx);
    Some(slot)
}

/// Returns the ids of the maps that were stored. One that is known already keeps its name.
fn add_maps(pack: &Pack, cx: &mut Context) -> Vec<String> {
    let mut ids = Vec::new();
    let mut skipped_count = pack.skipped_count;
    for NamedMap { name, map } in &pack.maps {
        let puzzle = Puzzle::new(Origin::Custom, name, map.clone().into());
        let stored_name = Records::load_one(&puzzle.id, &cx.store).name;
        let is_same_file = pack.source != PackSource::Link && stored_name == puzzle.name;
        if my_maps::save(&puzzle, is_same_file, &mut cx.store).is_err() {
            skipped_count += 1;
        } else if !ids.contains(&puzzle.id) {
            if stored_name.is_empty() {
                Records::update(&puzzle, &mut cx.store, |record| record.name.clone_from(&puzzle.name));
            }
            ids.push(puzzle.id);
        }
    }
    if skipped_count > 0 {
        cx.notify(format!(
            "My maps has no room for {skipped_count} of this pack's maps. Remove some to make room."
        ));
    }
    ids
}

/// The pack with its maps, for sharing.
pub fn load(slot: &str, store: &Store) -> Option<Pack> {
    let named = |puzzle: Puzzle| NamedMap { name: puzzle.name, map: (*puzzle.map).clone() };
    let maps =
        list_map_ids(slot, store).iter().filter_map(|id| my_maps::load(id, store)).map(named).collect();
    Some(Pack { name: load_name(slot, store)?, maps, source: PackSource::Link, skipped_count: 0 })
}

/// The map that follows this one in its pack. Of several packs, that is the one opened last.
pub fn find_next_map(id: &str, store: &Store) -> Option<String> {
    let containing_packs =
        list_all(store).into_iter().filter(|(_, maps)| maps.iter().any(|other| other == id));
    let (_, maps) =
        containing_packs.max_by_key(|(slot, _)| Records::load_one(my_maps::map_id(slot), store).played_at)?;
    maps.into_iter().skip_while(|other| other != id).nth(1)
}

/// Removes a pack, with the maps that it owns and that no other pack lists.
pub fn remove(slot: &str, store: &mut Store) {
    let pack = store.load::<StoredPack>(&format_key(slot));
    store.force_remove::<StoredPack>(&format_key(slot));
    let Some(pack) = pack else { return };
    let shared: Vec<String> = load_all(store).into_iter().flat_map(|(_, other)| other.maps).collect();
    for id in &pack.maps {
        if pack.owns_map(id, store) && !shared.contains(id) {
            my_maps::remove(id, store);
        }
    }
}
