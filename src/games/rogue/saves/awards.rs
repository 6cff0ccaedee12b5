//! The medals, and which of them the saves prove. The launcher calls this, so it must not call the rules.

use crate::framework::{Award, GameId, RunResult, Scores, run_key};
use crate::games::rogue::rules::{TOP_FLOOR, Tower, VICTORY, VICTORY_POINTS};
use crate::store::Store;
use serde::Deserialize;

const FLOOR_MEDALS: [(u32, &str); 3] = [(3, "floor-3"), (7, "floor-7"), (10, "floor-10")];
const VICTORY_MEDAL: &str = "victory";
const ROYAL_VICTORY_MEDAL: &str = "royal-victory";
const ROYAL_MODE: &str = Tower::Royal.id();

pub const MEDALS: &[Award] = &[
    Award { id: FLOOR_MEDALS[0].1, label: "Reach floor 3" },
    Award { id: FLOOR_MEDALS[1].1, label: "Reach floor 7" },
    Award { id: FLOOR_MEDALS[2].1, label: "Reach floor 10" },
    Award { id: VICTORY_MEDAL, label: "Defeat the Mouse King" },
    Award { id: ROYAL_VICTORY_MEDAL, label: "Win the Royal Tower" },
];

/// The part of a saved run that the medals need. Every format has it.
#[derive(Deserialize)]
struct PartialRun {
    state: PartialState,
}

#[derive(Deserialize)]
struct PartialState {
    depth: u32,
}

pub fn list_floor_medals(depth: u32) -> Vec<&'static str> {
    FLOOR_MEDALS.iter().filter(|&&(floor, _)| depth >= floor).map(|&(_, id)| id).collect()
}

pub fn derive_from_saves(store: &Store) -> Vec<&'static str> {
    let entries = Scores::load(store, GameId::Rogue).entries;
    let saved_depth = store.peek::<PartialRun>(&run_key(GameId::Rogue, "")).map(|run| run.state.depth);
    let max_depth = entries.iter().filter_map(|entry| entry.result.stage).chain(saved_depth).max();
    let victories: Vec<_> = entries.iter().filter(|entry| is_victory(&entry.result)).collect();
    if victories.is_empty() {
        return list_floor_medals(max_depth.unwrap_or(0));
    }
    let mut medals = list_floor_medals(TOP_FLOOR as u32);
    medals.push(VICTORY_MEDAL);
    medals.extend(victories.iter().any(|entry| entry.mode == ROYAL_MODE).then_some(ROYAL_VICTORY_MEDAL));
    medals
}

/// A result from format 1 has no `cause`, but only a victory scores `VICTORY_POINTS`.
pub fn is_victory(result: &RunResult) -> bool {
    result.cause.as_ref().map_or(result.rank >= VICTORY_POINTS.into(), |cause| cause == VICTORY)
}
