//! The five medals, and the two ships that are unlocked.

use super::Record;
use crate::framework::{Award, Awards, GameId, Scores};
use crate::games::shooter::rules::{Difficulty, Event, Shooter};
use crate::store::Store;

const GUARDIAN: &str = "guardian";
const THIRD_SECTOR: &str = "third-sector";
const MULTIPLIER: &str = "multiplier";
const CLEAR: &str = "clear";
const HARD_CLEAR: &str = "hard-clear";
pub const HERON: &str = "heron";
pub const OWL: &str = "owl";

pub const MEDALS: &[Award] = &[
    Award { id: GUARDIAN, label: "Reach a sector's end" },
    Award { id: THIRD_SECTOR, label: "Reach sector 3" },
    Award { id: MULTIPLIER, label: "Reach a ×20 multiplier" },
    Award { id: CLEAR, label: "Beat all four sectors" },
    Award { id: HARD_CLEAR, label: "Beat them all on Hard" },
];

const MEDAL_MULTIPLIER: i32 = 20;
pub const HERON_SECTOR_INDEX: i32 = 2;
pub const OWL_STAR_COUNT: usize = 10;
/// Version 0.1 stored no awards, so they are derived from the waves in its score tables.
const V1_MODES: [&str; 3] = ["easy", "normal", V1_HARD_MODE];
const V1_HARD_MODE: &str = "hard";
const V1_FIRST_GUARDIAN_WAVE: u32 = 10;
const V1_THIRD_SECTOR_WAVE: u32 = 21;
const V1_SECOND_LOOP_WAVE: u32 = 41;

pub fn derive_from_saves(store: &Store) -> Vec<&'static str> {
    let record = Record::load(store);
    let scores = Scores::load(store, GameId::Shooter);
    let max_wave_in = |mode| scores.of_mode(mode).filter_map(|entry| entry.result.stage).max().unwrap_or(0);
    let max_wave = V1_MODES.into_iter().map(max_wave_in).max().unwrap_or(0);
    let has_reached_third = record.has_reached(HERON_SECTOR_INDEX) || max_wave >= V1_THIRD_SECTOR_WAVE;
    let conditions = [
        (GUARDIAN, has_reached_third || record.has_met_guardian() || max_wave >= V1_FIRST_GUARDIAN_WAVE),
        (THIRD_SECTOR, has_reached_third),
        (CLEAR, max_wave >= V1_SECOND_LOOP_WAVE),
        (HARD_CLEAR, max_wave_in(V1_HARD_MODE) >= V1_SECOND_LOOP_WAVE),
        (HERON, has_reached_third),
        (OWL, record.star_count() >= OWL_STAR_COUNT),
    ];
    conditions.into_iter().filter(|&(_, is_met)| is_met).map(|(id, _)| id).collect()
}

/// Grants the medals that `derive_from_saves` cannot derive.
pub fn grant_for_events(state: &Shooter, events: &[Event], store: &mut Store) {
    for event in events {
        let ids: &[&str] = match event {
            Event::Alarm => &[GUARDIAN],
            Event::MultiplierIncreased if state.multiplier() >= MEDAL_MULTIPLIER => &[MULTIPLIER],
            Event::Cleared if state.difficulty == Difficulty::Hard => &[CLEAR, HARD_CLEAR],
            Event::Cleared => &[CLEAR],
            _ => continue,
        };
        Awards::grant(GameId::Shooter, ids, store);
    }
}

pub fn find_unlock_name(id: &str) -> Option<&'static str> {
    match id {
        HERON => Some("the Heron"),
        OWL => Some("the Owl"),
        _ => None,
    }
}
