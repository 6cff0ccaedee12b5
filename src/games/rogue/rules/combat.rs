//! Damage, status effects, death and experience, for the hero and monsters alike.

use super::hooks::Immunity;
use super::{AiState, Creature, DamageType, Effect, Ending, Event, HERO, Id, LogEvent, Rogue, Species, Tile};
use crate::rules::Rules;
use serde::{Deserialize, Serialize};

pub(super) const MAX_LEVEL: i32 = 30;
pub(super) const MAX_HEALTH: i32 = 999;
const HEALTH_PER_LEVEL: i32 = 1;

/// The origin of damage. Variant names are serialized and must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Hero,
    Monster(Species),
    Poison,
    Fire,
    Trap,
    Canister,
    Grenade,
}

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub power: i32,
    pub damage_type: DamageType,
    pub source: Source,
}

impl Rogue {
    pub fn defence_of(&self, creature: &Creature) -> i32 {
        if creature.id == HERO { self.defence() } else { creature.species.definition().defence }
    }

    fn compute_damage(&self, victim: &Creature, hit: Hit) -> i32 {
        match hit.damage_type {
            // Defence reduces damage to a minimum of 1.
            DamageType::Physical | DamageType::Sneak => (hit.power - self.defence_of(victim)).max(1),
            DamageType::Poison => hit.power.min(victim.health - 1),
            DamageType::Shock if victim.id == HERO && self.is_immune(Immunity::Shocks) => 0,
            _ => hit.power,
        }
    }

    pub(super) fn apply_damage(&mut self, id: Id, hit: Hit) {
        let Some(before) = self.creature(id).cloned() else { return };
        let damage = self.compute_damage(&before, hit);
        if damage <= 0 || self.is_over() {
            return;
        }
        self.update_creature(id, &|victim| victim.health = (victim.health - damage).max(0));
        self.emit_if_visible(
            before.position,
            Event::Hurt { id, position: before.position, damage, damage_type: hit.damage_type },
        );
        if id == HERO {
            self.on_hero_damaged(damage, hit);
        } else {
            self.on_monster_damaged(&before, damage, hit);
        }
    }

    fn on_hero_damaged(&mut self, damage: i32, hit: Hit) {
        if hit.damage_type != DamageType::Poison {
            self.log_event(LogEvent::Suffered { source: hit.source, damage });
        }
        if self.hero.health == 0 {
            self.call_hooks(|hooks, game| (hooks.before_death)(game));
        }
        if self.hero.health == 0 {
            self.events.push(Event::Died {
                id: HERO,
                position: self.hero.position,
                species: self.hero.species,
            });
            self.end(Ending::KilledBy(hit.source));
        }
    }

    fn on_monster_damaged(&mut self, before: &Creature, damage: i32, hit: Hit) {
        let &Creature { id, position, species, .. } = before;
        let survives = damage < before.health;
        match (hit.source, hit.damage_type) {
            // Damage over time is not logged, because it would fill the log.
            (Source::Poison | Source::Fire, _) => {}
            (Source::Hero, _) if !survives => {}
            (Source::Hero, DamageType::Sneak) => {
                self.log_if_visible(position, LogEvent::Surprised { species, damage })
            }
            (Source::Hero, _) => self.log_if_visible(position, LogEvent::Hit { species, damage }),
            (source, _) => self.log_if_visible(position, LogEvent::MouseSuffered { species, source, damage }),
        }
        if !survives {
            self.kill(before);
        } else if self.creature(id).is_some_and(|now| now.phase() > before.phase()) {
            self.start_next_phase(id);
        } else if hit.source == Source::Hero || before.ai_state == AiState::Asleep {
            self.alert(id, self.hero.position);
        }
        if hit.source == Source::Hero && hit.damage_type == DamageType::Shock {
            self.call_hooks(|hooks, game| (hooks.after_shock)(game, id));
        }
    }

    /// Removes `monster` and drops its loot, without awarding experience.
    pub(super) fn remove_monster(&mut self, monster: &Creature) {
        let &Creature { id, position, species, .. } = monster;
        self.emit_if_visible(position, Event::Died { id, position, species });
        self.floor_mut().monsters.retain(|other| other.id != id);
        if let Some(item) = monster.loot {
            self.place_item_near(position, item, false);
        }
    }

    fn kill(&mut self, monster: &Creature) {
        self.log_if_visible(monster.position, LogEvent::Died(monster.species));
        self.remove_monster(monster);
        self.kills = self.kills.saturating_add(1);
        // Raids have a fixed build and award no experience.
        if self.raid.is_none() {
            self.experience += monster.experience();
            self.gain_levels();
        }
        match monster.species {
            Species::King => self.end(Ending::Victory),
            Species::Bloated => self.release_gas_burst(monster.position),
            _ if monster.is_boss() => self.open_arena(monster.position),
            _ => {}
        }
        self.call_hooks(|hooks, game| (hooks.after_kill)(game, monster));
    }

    /// Returns the experience required for the next level.
    pub fn next_level_cost(&self) -> i32 {
        6 + 10 * self.hero.level
    }

    pub(super) fn gain_levels(&mut self) {
        while self.experience >= self.next_level_cost() {
            self.experience -= self.next_level_cost();
            self.hero.level = MAX_LEVEL.min(self.hero.level + 1);
            self.pending_rewards = MAX_LEVEL.min(self.pending_rewards + 1);
            self.events.push(Event::LevelledUp);
            self.log_event(LogEvent::ReachedLevel(self.hero.level));
            self.increase_max_health(HEALTH_PER_LEVEL);
        }
    }

    pub(super) fn increase_max_health(&mut self, health: i32) {
        self.hero.max_health = MAX_HEALTH.min(self.hero.max_health + health);
        self.heal(HERO, health);
    }

    pub(super) fn heal(&mut self, id: Id, max_amount: i32) {
        let Some(target_creature) = self.creature(id) else { return };
        let position = target_creature.position;
        let amount = max_amount.min(target_creature.max_health - target_creature.health);
        if amount > 0 && !self.is_over() {
            self.update_creature(id, &|target_creature| target_creature.health += amount);
            self.emit_if_visible(position, Event::Healed { id, position, amount });
        }
    }

    fn resists(&self, creature: &Creature, effect: Effect) -> bool {
        let has_innate_resistance = match effect {
            // A stun cannot be extended, which prevents a permanent stun.
            Effect::Stunned => creature.is_boss() || creature.has_effect(effect),
            Effect::Confused => creature.is_boss(),
            Effect::Burning => self.floor().tile(creature.position) == Tile::Water,
            Effect::Poisoned | Effect::Hasted => false,
        };
        has_innate_resistance || creature.id == HERO && self.is_immune(Immunity::To(effect))
    }

    pub(super) fn apply_effect(&mut self, id: Id, effect: Effect, turns: i32) {
        if !self.is_over() && self.creature(id).is_some_and(|victim| !self.resists(victim, effect)) {
            self.force_effect(id, effect, turns);
        }
    }

    /// Applies `effect` to creature `id` for at least `turns` turns, ignoring resistances.
    pub(super) fn force_effect(&mut self, id: Id, effect: Effect, turns: i32) {
        let Some(victim) = self.creature_mut(id) else { return };
        if let Some((_, remaining_turns)) =
            victim.effects.iter_mut().find(|(active_effect, _)| *active_effect == effect)
        {
            *remaining_turns = turns.max(*remaining_turns);
            return;
        }
        victim.effects.push((effect, turns));
        let position = victim.position;
        self.emit_if_visible(position, Event::Afflicted { id, position, effect });
        if id == HERO {
            self.log_event(LogEvent::Afflicted(effect));
        } else if effect == Effect::Stunned {
            self.interrupt(id);
        }
    }
}
