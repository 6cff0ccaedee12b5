//! The three themes that a reef can have.

use crate::engine::color::*;
use crate::engine::{Sprite, sprites};
use crate::games::maze::rules::campaign::LEVELS_PER_REEF;
use crate::games::maze::rules::{Origin, Puzzle};
use crate::random::fnv1a_64;

const ENDLESS_MAPS_PER_THEME: usize = 3;

pub struct Theme {
    pub rock: Sprite,
    pub pits: Sprite,
    pub coral: Sprite,
    pub weed: Sprite,
    pub moss: Color,
    /// Multiplies the rock's colors, as the water above it would.
    pub depth: Color,
    /// The rock on a thumbnail.
    pub land: Color,
    pub floor: Color,
    /// Sunbeams, and whatever is drawn faintly on the floor.
    pub light: Color,
    /// The open water round the reef, from top to bottom.
    pub water: [Color; 3],
    /// Distant kelp.
    pub haze: Color,
}

impl Theme {
    pub fn of(puzzle: &Puzzle) -> &'static Self {
        let index = match puzzle.origin {
            Origin::Level => puzzle.index / LEVELS_PER_REEF,
            Origin::Endless => puzzle.index / ENDLESS_MAPS_PER_THEME,
            Origin::Seeded | Origin::Today => usize::from(fnv1a_64(puzzle.id.as_bytes()) as u8),
            Origin::Custom | Origin::Sent | Origin::Unsaved => 0,
        };
        &THEMES[index % THEMES.len()]
    }
}

/// In the order of the campaign's reefs.
pub static THEMES: [Theme; 3] = [
    Theme {
        rock: sprites::maze::ROCK_SHALLOWS,
        pits: sprites::maze::PITS_SHALLOWS,
        coral: sprites::maze::CORAL_SHALLOWS,
        weed: sprites::maze::WEED_SHALLOWS,
        moss: TEAL,
        depth: Color([236, 242, 255, 255]),
        land: SAND,
        floor: LAGOON,
        light: MINT,
        water: [TEAL, LAGOON, ABYSS],
        haze: TEAL,
    },
    Theme {
        rock: sprites::maze::ROCK_KELP,
        pits: sprites::maze::PITS_KELP,
        coral: sprites::maze::CORAL_KELP,
        weed: sprites::maze::WEED_KELP,
        moss: GREEN,
        depth: Color([176, 255, 204, 255]),
        land: Color([84, 140, 133, 255]),
        floor: ABYSS,
        light: MINT,
        water: [LAGOON, FOREST, ABYSS],
        haze: GREEN,
    },
    Theme {
        rock: sprites::maze::ROCK_TRENCH,
        pits: sprites::maze::PITS_TRENCH,
        coral: sprites::maze::CORAL_TRENCH,
        weed: sprites::maze::WEED_TRENCH,
        moss: PLUM,
        depth: Color([214, 200, 255, 255]),
        land: Color([106, 102, 170, 255]),
        floor: NIGHT,
        light: AZURE,
        water: [NAVY, NIGHT, INK],
        haze: VIOLET,
    },
];
