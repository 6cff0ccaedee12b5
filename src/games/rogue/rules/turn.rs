//! Turn processing: status effects, monster turns, clouds and the battery.
//!
//! The battery drains each turn, and faster while the hero regenerates. A new floor or a spare battery
//! recharges it. At 0, regeneration stops and reapers spawn.

use super::combat::{Hit, Source};
use super::geometry::distance;
use super::{DamageType, Effect, Event, HERO, Id, LogEvent, Rogue, Species};
use crate::rules::Rules;

pub const FULL_BATTERY: i32 = 600;
pub const LOW_BATTERY: i32 = FULL_BATTERY / 4;
/// Turns to regenerate `max_health`, and the extra charge used in each of them.
const HEALING_TURNS: i32 = 100;
const HEALING_DRAIN: i32 = 2;
const REAPER_INTERVAL: u32 = 40;
const REAPER_DISTANCE: i32 = 9;

impl Rogue {
    pub(super) fn advance_turn(&mut self) {
        // A hasted hero acts twice per turn, so only every second action advances the turn.
        let extra_action = self
            .hero
            .effects
            .iter()
            .any(|&(effect, remaining_turns)| effect == Effect::Hasted && remaining_turns % 2 == 0);
        if extra_action {
            let haste = self.hero.effects.iter_mut().filter(|(effect, _)| *effect == Effect::Hasted);
            return haste.for_each(|(_, remaining_turns)| *remaining_turns -= 1);
        }
        // Tick before the monsters act, so that effects they apply last their full duration.
        self.tick_effects(HERO);
        let ids: Vec<Id> = self.floor().monsters.iter().map(|monster| monster.id).collect();
        for id in ids {
            if !self.is_over() {
                self.take_turn(id);
                self.tick_effects(id);
            }
        }
        self.update_clouds();
        if !self.is_over() {
            self.update_battery();
        }
        self.turn = self.turn.saturating_add(1);
    }

    /// Applies damage over time to creature `id` and decrements its effect durations.
    pub(super) fn tick_effects(&mut self, id: Id) {
        let Some(before) = self.creature(id).filter(|creature| !creature.effects.is_empty()).cloned() else {
            return;
        };
        if before.has_effect(Effect::Poisoned) {
            self.apply_damage(
                id,
                Hit { power: self.poison_power(), damage_type: DamageType::Poison, source: Source::Poison },
            );
        }
        if before.has_effect(Effect::Burning) {
            self.apply_damage(
                id,
                Hit { power: self.fire_power(), damage_type: DamageType::Fire, source: Source::Fire },
            );
        }
        self.update_creature(id, &|creature| {
            creature.effects.iter_mut().for_each(|(_, remaining_turns)| *remaining_turns -= 1);
            creature.effects.retain(|&(_, remaining_turns)| remaining_turns > 0);
        });
    }

    /// Returns whether an effect will damage the hero next turn. Poison never reduces health below 1.
    pub(super) fn has_damage_over_time(&self) -> bool {
        self.hero.has_effect(Effect::Burning)
            || self.hero.has_effect(Effect::Poisoned) && self.hero.health > 1
    }

    /// Returns whether the hero regenerates this turn, which requires no awake monster to be visible.
    pub fn is_healing(&self) -> bool {
        let hero = &self.hero;
        let has_damage_over_time = hero.has_effect(Effect::Poisoned) || hero.has_effect(Effect::Burning);
        self.battery > 0 && hero.health < hero.max_health && !has_damage_over_time && !self.is_threatened()
    }

    fn update_battery(&mut self) {
        let before = self.battery;
        let mut drain = 1;
        if self.is_healing() {
            // Health is an integer, so distribute the gain evenly over `HEALING_TURNS`.
            let max_health = self.hero.max_health;
            let tick = (self.turn % HEALING_TURNS as u32) as i32;
            let gain = max_health * (tick + 1) / HEALING_TURNS - max_health * tick / HEALING_TURNS;
            self.hero.health = max_health.min(self.hero.health + gain);
            drain += HEALING_DRAIN;
        }
        self.battery = (before - drain).max(0);
        if before > 0 && self.battery == 0 {
            self.events.push(Event::BatteryFlat);
            self.log_event(LogEvent::BatteryFlat);
        } else if before > LOW_BATTERY && self.battery <= LOW_BATTERY {
            self.events.push(Event::BatteryLow);
            self.log_event(LogEvent::BatteryLow);
        } else if before == 0 && self.turn.is_multiple_of(REAPER_INTERVAL) {
            self.spawn_reaper();
        }
    }

    fn spawn_reaper(&mut self) {
        let reachable = self.floor().reachable(self.hero.position);
        let far =
            reachable.iter().find(|&&position| distance(position, self.hero.position) >= REAPER_DISTANCE);
        if let Some(&position) = far.or(reachable.last()) {
            self.summon(Species::Reaper, self.depth, position);
            self.log_event(LogEvent::ReaperSent);
        }
    }

    pub(super) fn recharge(&mut self, charge: i32) {
        self.battery = FULL_BATTERY.min(self.battery + charge);
    }
}
