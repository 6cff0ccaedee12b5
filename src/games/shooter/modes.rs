//! Mode ids, and the state that each one starts. They are stored and sent, so they must never change.

use super::rules::guardian_definitions::GuardianKind;
use super::rules::waves::{self, SECTOR_COUNT, WAVES_PER_SECTOR};
use super::rules::weapons::ShipKind;
use super::rules::{Difficulty, Shooter};
use crate::framework::{Mode, ModeKind};
use crate::random::Random;

/// The title's choice wraps around, so Easy is one step left of Normal. The retired modes are version 0.1's tables.
pub const MODES: [(Difficulty, Mode); 6] = [
    (Difficulty::Normal, Mode::ranked("normal-2", "Normal")),
    (Difficulty::Hard, Mode::ranked("hard-2", "Hard")),
    (Difficulty::Easy, Mode::ranked("easy-2", "Easy")),
    (Difficulty::Easy, Mode::new("easy", "Easy, old scoring", ModeKind::Retired { successor: "easy-2" })),
    (
        Difficulty::Normal,
        Mode::new("normal", "Normal, old scoring", ModeKind::Retired { successor: "normal-2" }),
    ),
    (Difficulty::Hard, Mode::new("hard", "Hard, old scoring", ModeKind::Retired { successor: "hard-2" })),
];

/// Where practice can start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Practice {
    Sector(i32),
    Phase(GuardianKind, i32),
}

impl Practice {
    /// The sector itself, and then each phase of its mid-boss and its guardian.
    pub fn in_sector(sector: i32) -> impl Iterator<Item = Self> {
        let waves = sector * WAVES_PER_SECTOR..(sector + 1) * WAVES_PER_SECTOR;
        let phases = |kind: GuardianKind| (0..kind.phase_count()).map(move |phase| Self::Phase(kind, phase));
        [Self::Sector(sector)].into_iter().chain(waves.filter_map(waves::guardian_for_wave).flat_map(phases))
    }

    /// Such as `sector-2` or `carapace-3`.
    fn id(self) -> String {
        match self {
            Self::Sector(sector) => sector_id(sector),
            Self::Phase(kind, phase) => format!("{}-{}", stored_name(kind), phase + 1),
        }
    }

    /// The id of its star and of its mode, such as `hard/carapace-3`.
    pub fn id_on(self, difficulty: Difficulty) -> String {
        format!("{}/{}", stored_name(difficulty), self.id())
    }
}

pub fn sector_id(sector: i32) -> String {
    format!("sector-{}", sector + 1)
}

/// Returns the serialized name of an enum's unit `variant`.
pub fn stored_name(variant: impl serde::Serialize) -> String {
    serde_json::to_string(&variant).unwrap_or_default().replace('"', "")
}

pub fn parse_ship(name: &str) -> Option<ShipKind> {
    ShipKind::ALL.into_iter().find(|&ship| stored_name(ship) == name)
}

/// The mode in a friend's link ends with the ship, as in `hard-2/owl` or `easy/carapace-3/heron`.
pub fn append_ship(mode_id: &str, ship: ShipKind) -> String {
    format!("{mode_id}/{}", stored_name(ship))
}

/// Uses `default_ship` unless `mode_id` ends with a ship. Returns None if there is no such mode.
pub fn create_state(mode_id: &str, default_ship: ShipKind, random: Random) -> Option<Shooter> {
    let with_ship = mode_id.rsplit_once('/').and_then(|(id, name)| Some((id, parse_ship(name)?)));
    let (mode_id, ship) = with_ship.unwrap_or((mode_id, default_ship));
    if let Some(&(difficulty, _)) = MODES.iter().find(|(_, mode)| mode.id == mode_id) {
        return Some(Shooter::new(difficulty, ship, random));
    }
    let (difficulty_name, practice_id) = mode_id.split_once('/')?;
    let state = Shooter::new(parse_difficulty(difficulty_name)?, ship, random);
    let mut practices = (0..SECTOR_COUNT).flat_map(Practice::in_sector);
    Some(match practices.find(|practice| practice.id() == practice_id)? {
        Practice::Sector(sector) => state.at_sector(sector),
        Practice::Phase(kind, phase) => state.at_phase(kind, phase),
    })
}

pub fn parse_difficulty(name: &str) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&difficulty| stored_name(difficulty) == name)
}
