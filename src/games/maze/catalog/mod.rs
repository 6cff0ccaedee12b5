//! The puzzles that the game provides, and the lookup of any puzzle from a slot or a `RunConfig`.

pub mod campaign;
pub mod generated;
pub mod level_text;
pub mod today;

use super::rules::{Origin, Puzzle, Rule};
use super::saves::{Records, my_maps, packs};
use crate::ber::link;
use crate::challenge::MAP_MODE;
use crate::engine::Context;
use crate::run_config::{LEVEL_BY_ID, RunConfig};
use crate::store::Store;

// Friends' links contain these modes, so they must never change.
const LEVEL_MODE: &str = "level";
const ENDLESS_MODE: &str = "endless";
const DAILY_MODE: &str = "daily";
const SEED_MODE: &str = "seed";

/// Returns the puzzle that `config` starts. The title's Start has an empty mode.
pub fn find_by_config(config: &RunConfig, cx: &Context) -> Option<Puzzle> {
    let seed = config.seed.as_str();
    match config.mode.as_str() {
        "" if config.keeps_seed => Some(my_maps::check_capacity(generated::from_seed(seed), &cx.store)),
        "" => Some(campaign::find_next_to_win(&Records::load(&cx.store))),
        LEVEL_BY_ID if seed.starts_with(DAILY_MODE) => {
            Some(my_maps::check_capacity(generated::from_date(&cx.today()), &cx.store))
        }
        LEVEL_BY_ID => find_by_slot(seed, &cx.store),
        LEVEL_MODE => campaign::find_by_level_id(seed),
        ENDLESS_MODE => generated::from_endless_index(parse_index(seed)?),
        DAILY_MODE => Some(generated::from_date(seed)),
        SEED_MODE => Some(generated::from_seed(seed)),
        MAP_MODE => Some(Puzzle::new(Origin::Sent, my_maps::UNNAMED, link::read(seed).ok()?.into())),
        _ => config.date().map(today::load_puzzle),
    }
}

/// The inverse of `find_by_config`, for a friend. The seed is empty if the map is too large for a link.
pub fn to_config(puzzle: &Puzzle) -> RunConfig {
    match puzzle.origin {
        Origin::Level if let Some(level) = puzzle.level => RunConfig::new(LEVEL_MODE, level.id),
        Origin::Endless => RunConfig::new(ENDLESS_MODE, (puzzle.index + 1).to_string()),
        Origin::Seeded if let Some(seed) = puzzle.name.strip_prefix(generated::SEEDED_NAME) => {
            RunConfig::new(SEED_MODE, seed)
        }
        _ => RunConfig::new(MAP_MODE, link::write(&puzzle.map).unwrap_or_default()),
    }
}

/// Finds a level, an endless map or one of My maps. `reef-3` and `shoal-3` are aliases of levels.
pub fn find_by_slot(slot: &str, store: &Store) -> Option<Puzzle> {
    match slot.split_once('-').unwrap_or((slot, "")) {
        ("level", map_id) => campaign::find_by_map_id(map_id),
        ("reef", number) => campaign::load_puzzle(Rule::Classic, parse_index(number)?),
        ("shoal", number) => campaign::load_puzzle(Rule::Shoal, parse_index(number)?),
        ("endless", "") => generated::from_endless_index(Records::load(store).endless),
        ("endless", number) => generated::from_endless_index(parse_index(number)?),
        _ => my_maps::load(slot, store),
    }
}

/// Returns the slot that follows `puzzle` in its series or pack.
pub fn find_next_slot(puzzle: &Puzzle, store: &Store) -> Option<String> {
    match puzzle.origin {
        Origin::Level => campaign::load_puzzle(puzzle.level?.rule, puzzle.index + 1)?.slot,
        Origin::Endless => generated::from_endless_index(puzzle.index + 1)?.slot,
        Origin::Custom => packs::find_next_map(&puzzle.id, store),
        _ => None,
    }
}

/// Converts a one-based `number` to an index.
fn parse_index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
