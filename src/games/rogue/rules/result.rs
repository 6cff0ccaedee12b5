//! A run's score and its structured result.

use super::{Ending, Rogue, Source, Species};
use crate::rules::RunResult;

/// The `RunResult::cause` of a won run.
pub const VICTORY: &str = "victory";

const FLOOR_POINTS: u32 = 1000;
/// Levels are scored instead of kills, because summoned monsters are unlimited.
const LEVEL_POINTS: u32 = 200;
/// Exceeds the maximum score of a lost run.
pub const VICTORY_POINTS: u32 = 20_000;
/// A victory earns a point for each turn under this.
const PAR_TURNS: u32 = 10_000;

impl Rogue {
    pub fn has_won(&self) -> bool {
        self.ending == Some(Ending::Victory)
    }

    pub fn score(&self) -> u32 {
        let floors = FLOOR_POINTS * self.floors.len() as u32;
        let levels = LEVEL_POINTS * (self.hero.level as u32 - 1);
        let partial_level_points = LEVEL_POINTS * self.experience as u32 / self.next_level_cost() as u32;
        let victory = if self.has_won() { VICTORY_POINTS + PAR_TURNS.saturating_sub(self.turn) } else { 0 };
        floors + levels + partial_level_points + victory
    }

    pub fn rank(&self) -> i64 {
        if self.raid.is_some() { self.raid_rank() } else { self.score().into() }
    }

    /// After a death, `trace` holds the floor, the column, the row and the killer's index in `Source::all`.
    pub(super) fn build_result(&self) -> RunResult {
        let (cause, trace) = match self.ending {
            Some(Ending::KilledBy(killer)) => {
                let index = Source::all().position(|source| source == killer).unwrap_or(0);
                let position = self.hero.position;
                (killer.cause_id(), vec![self.depth as u8, position.x as u8, position.y as u8, index as u8])
            }
            Some(Ending::Victory) => (VICTORY, Vec::new()),
            Some(Ending::Escaped) => ("escaped", Vec::new()),
            None => ("gave-up", Vec::new()),
        };
        RunResult {
            stage: Some(self.depth as u32),
            cause: Some(cause.into()),
            is_unranked: self.turn == 0,
            trace,
            ..RunResult::with_rank(self.rank())
        }
    }
}

impl Source {
    /// Links store an index into this sequence, so its order must not change.
    pub fn all() -> impl Iterator<Item = Self> {
        let hazards = [Self::Hero, Self::Poison, Self::Fire, Self::Trap, Self::Canister, Self::Grenade];
        hazards.into_iter().chain(Species::ALL.iter().copied().map(Self::Monster))
    }

    /// Score tables store it, so it must not change.
    fn cause_id(self) -> &'static str {
        match self {
            Self::Monster(species) => species.id().trim_start_matches("mouse_").trim_end_matches("_mouse"),
            Self::Hero => "backfire",
            Self::Poison => "poison",
            Self::Fire => "fire",
            Self::Trap => "trap",
            Self::Canister => "canister",
            Self::Grenade => "grenade",
        }
    }
}
