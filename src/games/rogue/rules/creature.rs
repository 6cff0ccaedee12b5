//! The creature type, shared by the hero and monsters so that hazards apply to both.

use super::bosses::Phase;
use super::{AiState, Attack, Effect, Item, Species};
use crate::grid::Point;
use serde::{Deserialize, Serialize};

/// Health and attack multipliers by level, in percent of the species definition.
const HEALTH_GROWTH: [i32; 13] = [100, 125, 155, 195, 230, 255, 290, 320, 345, 375, 400, 420, 450];
const ATTACK_GROWTH: [i32; 13] = [100, 120, 150, 195, 225, 250, 280, 305, 320, 345, 365, 375, 390];

/// A creature identifier, unique within a run.
pub type Id = u32;
pub const HERO: Id = 0;

/// An attack that will hit `tiles` after the hero's next turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingAttack {
    pub attack: Attack,
    pub tiles: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    pub id: Id,
    pub species: Species,
    #[serde(rename = "at")]
    pub position: Point,
    pub level: i32,
    pub health: i32,
    pub max_health: i32,
    /// Active effects, each with its remaining turns.
    pub effects: Vec<(Effect, i32)>,
    #[serde(rename = "mind")]
    pub ai_state: AiState,
    /// The pathfinding destination.
    pub(super) goal: Point,
    pub(super) cooldown: i32,
    #[serde(rename = "plan")]
    pub pending_attack: Option<PendingAttack>,
    /// The stolen item, if any.
    pub loot: Option<Item>,
    /// Summoned and cloned monsters give no experience, which prevents farming.
    pub(super) summoned: bool,
    /// Whether the creature has ever been visible to the hero.
    #[serde(rename = "met")]
    pub(super) was_spotted: bool,
}

impl Creature {
    pub fn new(id: Id, species: Species, level: i32, position: Point) -> Self {
        let health = scale_by_level(species.definition().health, level, HEALTH_GROWTH);
        Self {
            id,
            species,
            position,
            level,
            health,
            max_health: health,
            effects: Vec::new(),
            ai_state: AiState::Asleep,
            goal: position,
            cooldown: 0,
            pending_attack: None,
            loot: None,
            summoned: false,
            was_spotted: false,
        }
    }

    /// Scales `max_health` by `percent` and resets `health` to it.
    pub(super) fn scale_health(&mut self, percent: i32) {
        self.max_health = self.max_health * percent / 100;
        self.health = self.max_health;
    }

    pub fn has_effect(&self, effect: Effect) -> bool {
        self.effects.iter().any(|&(active_effect, _)| active_effect == effect)
    }

    /// Whether `effects` contains any effect other than `Effect::Hasted`.
    pub fn has_negative_effect(&self) -> bool {
        self.effects.iter().any(|&(effect, _)| effect != Effect::Hasted)
    }

    pub fn is_unaware(&self) -> bool {
        matches!(self.ai_state, AiState::Asleep | AiState::Wandering)
    }

    /// Returns a monster's minimum and maximum melee damage, before defence.
    pub fn attack(&self) -> (i32, i32) {
        let (low, high) = self.species.definition().attack;
        (scale_by_level(low, self.level, ATTACK_GROWTH), scale_by_level(high, self.level, ATTACK_GROWTH))
    }

    pub fn is_stunned(&self) -> bool {
        self.has_effect(Effect::Stunned)
    }

    pub fn is_wounded(&self) -> bool {
        self.health < self.max_health
    }

    pub fn is_below_half(&self) -> bool {
        self.health * 2 < self.max_health
    }

    /// Returns the experience awarded for the kill. Each level adds an eighth of the base value.
    pub(super) fn experience(&self) -> i32 {
        if self.summoned { 0 } else { self.species.definition().experience * (7 + self.level) / 8 }
    }

    /// Returns whether the creature is a warden or the King.
    pub fn is_boss(&self) -> bool {
        !self.species.definition().phases.is_empty()
    }

    /// Returns the 1-based phase, from the fraction of health lost. It is always 1 for non-bosses.
    pub fn phase(&self) -> i32 {
        let phases = self.species.definition().phases.len().max(1) as i32;
        let lost = self.max_health - self.health;
        phases.min(1 + lost * phases / self.max_health)
    }

    /// Returns the health at which the next phase starts, or `None` in the last phase.
    pub fn next_phase_threshold(&self) -> Option<i32> {
        let phases = self.species.definition().phases.len() as i32;
        let phases_left = phases - self.phase();
        (phases_left > 0).then(|| self.max_health * phases_left / phases)
    }

    pub(super) fn boss_phase(&self) -> Option<&'static Phase> {
        self.species.definition().phases.get(self.phase() as usize - 1)
    }
}

fn scale_by_level(base: i32, level: i32, growth: [i32; 13]) -> i32 {
    (base * growth[level.clamp(1, 13) as usize - 1] + 50) / 100
}
