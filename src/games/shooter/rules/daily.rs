//! Today's challenge: one guardian, fought with a given ship and only one of its weapons.
//! Each phase brings a shield, and the multiplier never drains, so that every near miss counts.

use super::guardian_definitions::GuardianKind;
use super::ship::MAX_LIVES;
use super::weapons::{ShipKind, Weapon};
use super::{Difficulty, Scope, Segment, Shooter, waves};
use crate::random::Random;

/// Each guardian with its `star_scores`.
const GUARDIANS: [(GuardianKind, [i32; 2]); 4] = [
    (GuardianKind::Carapace, [4000, 10_000]),
    (GuardianKind::Medusa, [6000, 16_000]),
    (GuardianKind::Foundry, [5000, 14_000]),
    (GuardianKind::Eclipse, [8000, 22_000]),
];
/// The two lengths are coprime, so every guardian and ship pair occurs once in this many days.
const PAIRING_COUNT: usize = GUARDIANS.len() * ShipKind::ALL.len();
pub const DAILY_FIGHT_COUNT: usize = PAIRING_COUNT * Weapon::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyFight {
    pub guardian: GuardianKind,
    pub ship: ShipKind,
    pub weapon: Weapon,
    /// Minimum scores for the second and third stars.
    pub star_scores: [i32; 2],
}

impl DailyFight {
    /// `day` may use any epoch. Consecutive days differ in both guardian and ship.
    pub fn for_day(day: i32) -> Self {
        let index = day.rem_euclid(DAILY_FIGHT_COUNT as i32) as usize;
        let (guardian, star_scores) = GUARDIANS[index % GUARDIANS.len()];
        let ship = ShipKind::ALL[index % ShipKind::ALL.len()];
        // The weapon alternates daily, and its parity flips every `PAIRING_COUNT` days.
        let weapon = Weapon::ALL[(index + index / PAIRING_COUNT) % Weapon::ALL.len()];
        Self { guardian, ship, weapon, star_scores }
    }

    /// Uses `Difficulty::Easy` and `MAX_LIVES`, because this may be the player's first run.
    pub fn create_game(self) -> Shooter {
        let run = Shooter::new(Difficulty::Easy, self.ship, Random::new(0));
        let mut game = Shooter { scope: Scope::Daily, ..run.at_wave(waves::wave_index_of(self.guardian)) };
        game.ship.lives = MAX_LIVES;
        game.ship.only_weapon = Some(self.weapon);
        game
    }

    /// Returns 0 unless `game` is won, otherwise 1 plus the number of `star_scores` reached.
    pub fn star_count(self, game: &Shooter) -> usize {
        let is_won = matches!(game.segment, Segment::Victory | Segment::Won);
        let scores_reached = self.star_scores.iter().filter(|&&score| game.score >= score).count();
        if is_won { 1 + scores_reached } else { 0 }
    }
}
