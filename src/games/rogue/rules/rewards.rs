//! Level-up rewards: maximum health, attack, or a consumable.

use super::{CommandError, Event, Item, ItemKind, LogEvent, Rogue};
use crate::rules::Rules;
use serde::{Deserialize, Serialize};

pub const STAMINA_HEALTH: i32 = 3;
/// Strength is offered until the hero has one point per this many levels.
const LEVELS_PER_STRENGTH: i32 = 3;
/// Base RNG stream id for rewards. Lower ids are used by floors, chip offers and the bot.
const BASE_STREAM_ID: u64 = 300;

/// Item kinds with their counts.
const SUPPLIES: [(ItemKind, i32); 4] =
    [(ItemKind::HealthPack, 1), (ItemKind::Espresso, 1), (ItemKind::Battery, 1), (ItemKind::Ammo, 10)];
const THROWABLES: [(ItemKind, i32); 4] =
    [(ItemKind::Grenade, 2), (ItemKind::FireFlask, 3), (ItemKind::Jammer, 2), (ItemKind::Cheese, 2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    Stamina,
    /// Adds 1 to the attack of every weapon.
    Strength,
    Gift(Item),
}

impl Rogue {
    /// The level whose reward is claimed next.
    pub fn next_reward_level(&self) -> i32 {
        (self.hero.level + 1 - self.pending_rewards).max(1)
    }

    /// Returns three rewards, determined by the seed and level, or none if no reward is pending.
    pub fn offered_rewards(&self) -> Vec<Reward> {
        if self.pending_rewards == 0 || self.is_over() {
            return Vec::new();
        }
        let level = self.next_reward_level();
        let mut random = self.random.fork(BASE_STREAM_ID + level as u64);
        let mut gift = |gifts: &[(ItemKind, i32)]| {
            let (kind, count) = gifts[random.index_below(gifts.len())];
            Reward::Gift(Item { count, ..Item::new(kind) })
        };
        let supply = gift(&SUPPLIES);
        let offers_strength = self.strength < (level + 1) / LEVELS_PER_STRENGTH;
        vec![Reward::Stamina, if offers_strength { Reward::Strength } else { gift(&THROWABLES) }, supply]
    }

    pub(super) fn claim_reward(&mut self, reward: Reward) -> Result<(), CommandError> {
        if !self.offered_rewards().contains(&reward) {
            return Err(CommandError::NotOffered);
        }
        self.pending_rewards -= 1;
        self.action.is_free = true;
        self.events.push(Event::Claimed(reward));
        match reward {
            Reward::Stamina => {
                self.increase_max_health(STAMINA_HEALTH);
                self.log_event(LogEvent::GainedHealth(STAMINA_HEALTH));
            }
            Reward::Strength => {
                self.strength += 1;
                self.log_event(LogEvent::GainedStrength);
            }
            Reward::Gift(item) if self.has_room_for(item) => {
                self.add_to_inventory(item);
                self.log_event(LogEvent::Took(item));
            }
            Reward::Gift(item) => {
                self.place_item_near(self.hero.position, item, false);
                self.log_event(LogEvent::PackFull);
            }
        }
        Ok(())
    }
}
