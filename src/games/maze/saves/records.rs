//! The player's bests: one record for each map, by its content and its rules.
//!
//! No record is ever dropped. So that each save stays small, the primary shard holds only the
//! levels and the first custom maps. Any other map is on one of 256 overflow shards, by its hash.

use super::MapRecord;
use crate::engine::Context;
use crate::games::maze::catalog::generated::ENDLESS_MAP_COUNT;
use crate::games::maze::rules::MAX_STARS;
use crate::games::maze::rules::campaign::Level;
use crate::games::maze::rules::{Attempt, MAX_NAME_CHARS, Origin, Puzzle};
use crate::random::fnv1a_64;
use crate::store::{self, Document, Store};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const KEY: &str = "maze-logbook";
const MAX_PRIMARY_SHARD_RECORDS: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    /// The number of the furthest endless map that has been reached, from 0.
    pub endless: usize,
    /// The primary shard keeps the latest `played_at` of the overflow shards, so that `next_timestamp` reads none of them.
    /// It is None until they have been searched, as in a save from version 0.1.
    #[serde(rename = "latest_further", default, skip_serializing_if = "Option::is_none")]
    latest_overflow_time: Option<u64>,
    /// The one played last comes first.
    #[serde(rename = "entries", deserialize_with = "store::deserialize_skipping_invalid")]
    pub records: Vec<MapRecord>,
}

fn overflow_shard_key(map_id: &str) -> String {
    format!("{KEY}-{:02x}", fnv1a_64(map_id.as_bytes()) as u8)
}

impl Records {
    /// Loads the primary shard.
    pub fn load(store: &Store) -> Self {
        store.load(KEY).unwrap_or_default()
    }

    /// A map that was never played has a blank record.
    pub fn load_one(map_id: &str, store: &Store) -> MapRecord {
        let found = Self::load_many(&[map_id], store).remove(map_id);
        found.unwrap_or_else(|| MapRecord { map: map_id.into(), ..MapRecord::default() })
    }

    /// The records that these maps have, by id. Only the shards that could hold one are read, once each.
    pub fn load_many(map_ids: &[&str], store: &Store) -> BTreeMap<String, MapRecord> {
        let requested_ids = BTreeSet::from_iter(map_ids.iter().copied());
        let keys: BTreeSet<String> =
            requested_ids.iter().map(|id| overflow_shard_key(id)).chain([KEY.into()]).collect();
        let shards = keys.iter().filter_map(|key| store.load::<Self>(key));
        let mut records = BTreeMap::<String, MapRecord>::new();
        for record in
            shards.flat_map(|shard| shard.records).filter(|record| requested_ids.contains(&*record.map))
        {
            // An import can leave a map on two shards.
            records.entry(record.map.clone()).or_insert_with(|| record.clone()).merge(record);
        }
        records
    }

    /// Returns a time in milliseconds that exceeds every `played_at`, even if the clock has gone back.
    pub fn next_timestamp(cx: &mut Context) -> u64 {
        let mut primary = Self::load(&cx.store);
        if primary.latest_overflow_time.is_none() {
            let shards = cx.store.keys(KEY).into_iter().filter_map(|key| cx.store.load::<Self>(&key));
            primary.latest_overflow_time = Some(shards.map(|shard| shard.max_played_at()).max().unwrap_or(0));
            cx.store.save(KEY, &primary);
        }
        primary.max_played_at().saturating_add(1).max((cx.clock * 1000.0) as u64)
    }

    fn max_played_at(&self) -> u64 {
        self.records.iter().map(|record| record.played_at).chain(self.latest_overflow_time).max().unwrap_or(0)
    }

    /// Puts a map or a pack first in My maps.
    pub fn bring_to_front(id: &str, cx: &mut Context) {
        let record = MapRecord { played_at: Self::next_timestamp(cx), ..Self::load_one(id, &cx.store) };
        Self::write(record, &mut cx.store);
    }

    /// Counts those won against an earlier par, and on an earlier map of the level.
    pub fn level_stars(&self, level: &Level, map_id: &str) -> u8 {
        let stars = |record: &MapRecord| {
            if record.map == map_id {
                let mut record = record.clone();
                record.set_par(level.par);
                record.stars()
            } else if record.level_id == level.id {
                record.stars()
            } else {
                0
            }
        };
        self.records.iter().map(stars).max().unwrap_or(0)
    }

    /// Changes a puzzle's record.
    pub fn update(puzzle: &Puzzle, store: &mut Store, change: impl FnOnce(&mut MapRecord)) {
        let mut record = Self::load_one(&puzzle.id, store);
        if let Some(level) = puzzle.level {
            record.level = true;
            record.level_id = level.id.into();
        }
        if puzzle.origin == Origin::Custom {
            record.tiles = puzzle.map.tiles().len() as u32;
        }
        change(&mut record);
        Self::write(record, store);
    }

    pub fn rename(map_id: &str, name: &str, store: &mut Store) {
        Self::write(MapRecord { name: name.into(), renamed: true, ..Self::load_one(map_id, store) }, store);
    }

    /// Stores the move count of `attempt`, which is won. On an endless map, it also unlocks the next.
    pub fn add_win(attempt: &Attempt, par: Option<u32>, cx: &mut Context) {
        let now = Self::next_timestamp(cx);
        Self::update(&attempt.puzzle, &mut cx.store, |record| {
            record.played_at = now;
            if let Some(par) = par {
                record.set_par(par);
            }
            record.add_win(attempt.dive.moves, attempt.used_hint);
        });
        if attempt.puzzle.origin == Origin::Endless {
            let primary = Self::load(&cx.store);
            cx.store.save(KEY, &Self { endless: primary.endless.max(attempt.puzzle.index + 1), ..primary });
        }
    }

    fn write(mut record: MapRecord, store: &mut Store) {
        // Of two records, the later one wins a merge.
        record.played_at = record.played_at.saturating_add(1);
        let mut primary = Self::load(store);
        let has_capacity = record.tiles > 0 && primary.records.len() < MAX_PRIMARY_SHARD_RECORDS;
        let is_in_primary = record.level || has_capacity || primary.find(&record.map).is_some();
        if !is_in_primary && primary.latest_overflow_time.is_some_and(|latest| record.played_at > latest) {
            primary.latest_overflow_time = Some(record.played_at);
            store.save(KEY, &primary);
        }
        let key = if is_in_primary { KEY.into() } else { overflow_shard_key(&record.map) };
        let mut shard = if is_in_primary { primary } else { store.load(&key).unwrap_or_default() };
        shard.add(record);
        store.save(&key, &shard);
    }

    fn find(&self, map_id: &str) -> Option<&MapRecord> {
        self.records.iter().find(|record| record.map == map_id)
    }

    fn add(&mut self, mut record: MapRecord) {
        if let Some(index) = self.records.iter().position(|known| known.map == record.map) {
            record.merge(self.records.remove(index));
        }
        let index = self.records.partition_point(|known| known.played_at > record.played_at);
        self.records.insert(index, record);
    }

    fn merge(&mut self, other: Self) {
        self.endless = self.endless.max(other.endless);
        // If either side does not know, the shards have to be searched again.
        self.latest_overflow_time =
            self.latest_overflow_time.zip(other.latest_overflow_time).map(|(one, other)| one.max(other));
        for record in other.records.into_iter().rev() {
            self.add(record);
        }
    }
}

impl Document for Records {
    const VERSION: u32 = 2;
    const MERGE: Option<fn(&mut Self, Self)> = Some(Self::merge);

    fn repair(mut self) -> Option<Self> {
        self.endless = self.endless.min(ENDLESS_MAP_COUNT - 1);
        for record in &mut self.records {
            store::truncate_chars(&mut record.name, MAX_NAME_CHARS);
            record.earlier_stars = record.earlier_stars.min(MAX_STARS);
            // No map can be won in no moves.
            for moves in [&mut record.par, &mut record.best, &mut record.best_with_help] {
                moves.take_if(|moves| *moves == 0);
            }
        }
        Some(self)
    }
}
