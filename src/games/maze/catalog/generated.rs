//! Generated puzzles: the endless series and a map for any seed.

use crate::ber::{GenerationRequest, generate};
use crate::games::maze::rules::{Origin, Puzzle};

/// The endless series ends here, far beyond any player and far from overflowing.
pub const ENDLESS_MAP_COUNT: usize = 1_000_000;
/// Leads to the furthest endless map. The first release kept every endless dive in this slot.
pub const FURTHEST_SLOT: &str = "endless";

/// A saved attempt stores its seed only in its name, after this prefix.
pub const SEEDED_NAME: &str = "Seed ";

// These start the seeds, so changing one would change every player's maps.
const ENDLESS_SEED: &str = "ENDLESS";
const DAILY_SEED: &str = "DAILY";
const CUSTOM_SEED: &str = "SEED";

/// Endless maps stop growing here, where they still fit a desktop window.
const MAX_DIFFICULTY: usize = 24;
const SEEDED_DIFFICULTY: usize = 11;

pub fn endless_slot(index: usize) -> String {
    format!("endless-{}", index + 1)
}

pub fn from_endless_index(index: usize) -> Option<Puzzle> {
    (index < ENDLESS_MAP_COUNT).then(|| {
        let seed = format!("{ENDLESS_SEED} {}", index + 1);
        let puzzle = generate_puzzle(Origin::Endless, &format!("Endless {}", index + 1), &seed, index);
        Puzzle { index, slot: Some(endless_slot(index)), ..puzzle }
    })
}

/// Returns the map that a link with the mode `daily` refers to.
pub fn from_date(date: &str) -> Puzzle {
    generate_puzzle(
        Origin::Seeded,
        &format!("Daily {date}"),
        &format!("{DAILY_SEED} {date}"),
        SEEDED_DIFFICULTY,
    )
}

pub fn from_seed(text: &str) -> Puzzle {
    generate_puzzle(
        Origin::Seeded,
        &format!("{SEEDED_NAME}{text}"),
        &format!("{CUSTOM_SEED} {text}"),
        SEEDED_DIFFICULTY,
    )
}

fn generate_puzzle(origin: Origin, name: &str, seed: &str, difficulty: usize) -> Puzzle {
    let step = difficulty.min(MAX_DIFFICULTY) as u32;
    let request = GenerationRequest {
        width: 13 + step / 3 * 2,
        height: 9 + step / 6 * 2,
        collectibles: 4 + step / 2,
        enemies: step / 3,
        seed: &seed.to_ascii_uppercase(),
    };
    let Ok(map) = generate(&request) else { panic!("a map this empty can always be generated") };
    Puzzle::new(origin, name, map.into())
}
