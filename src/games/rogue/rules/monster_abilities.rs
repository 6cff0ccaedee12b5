//! Unannounced monster actions: bites, slings, theft, healing, cloning and spawning.

use super::combat::Hit;
use super::geometry::{distance, neighbours};
use super::hooks::Immunity;
use super::{AiState, Creature, DamageType, Effect, Event, HERO, Id, LogEvent, Rogue, Source, Species, Tile};
use crate::grid::Point;

pub(super) const MAX_MONSTERS: usize = 48;
const SLING_RANGE: i32 = 5;
const POISON_TURNS: i32 = 5;
/// Cap on the summed `protection` hooks, in percent.
const MAX_PROTECTION_PERCENT: i32 = 75;

impl Rogue {
    pub(super) fn allocate_id(&mut self) -> Id {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }

    /// Places `monster` on the free tile nearest to `near`, unless the floor has `MAX_MONSTERS`.
    pub(super) fn place_monster(&mut self, monster: Creature, near: Point) {
        let free_tile = self.find_nearest_tile(near, &|position| self.is_free(position));
        if let Some(position) = free_tile.filter(|_| self.floor().monsters.len() < MAX_MONSTERS) {
            self.emit_if_visible(position, Event::Appeared { id: monster.id, position });
            let monster = Creature { position, goal: self.hero.position, pending_attack: None, ..monster };
            self.floor_mut().monsters.push(monster);
        }
    }

    pub(super) fn summon(&mut self, species: Species, level: i32, near: Point) {
        let monster = Creature::new(self.allocate_id(), species, level, near);
        self.place_monster(Creature { ai_state: AiState::Hunting, summoned: true, ..monster }, near);
    }

    /// Splits Clone Mouse `id` in two, dividing its health, if a free tile is adjacent to both it and the
    /// hero.
    pub(super) fn try_split_clone(&mut self, id: Id) {
        let can_split = |monster: &&Creature| monster.species == Species::Clone && monster.health > 1;
        let Some(monster) = self.creature(id).filter(can_split).cloned() else { return };
        let is_spawn_tile =
            |&position: &Point| self.is_free(position) && distance(position, self.hero.position) == 1;
        let Some(position) = neighbours(monster.position).find(is_spawn_tile) else { return };
        let health = monster.health / 2;
        self.update_creature(id, &|monster| monster.health -= health);
        self.log_if_visible(monster.position, LogEvent::CloneSplit);
        let duplicate = Creature { id: self.allocate_id(), health, summoned: true, ..monster };
        self.place_monster(duplicate, position);
    }

    /// Uses the species ability of `monster` if it applies, and returns whether it did.
    pub(super) fn try_use_ability(&mut self, monster: &Creature) -> bool {
        let hero = self.hero.position;
        let hero_distance = distance(monster.position, hero);
        let source = Source::Monster(monster.species);
        match monster.species {
            Species::Slinger
                if (2..=SLING_RANGE).contains(&hero_distance)
                    && self.has_clear_shot(monster.position, hero) =>
            {
                self.events.push(Event::Shot { from: monster.position, to: hero, item: None });
                let power = self.roll(self.bite_damage_range(monster));
                self.apply_damage(HERO, Hit { power, damage_type: DamageType::Physical, source });
            }
            Species::Volt if self.floor().tile(hero) == Tile::Water => {
                self.events.push(Event::Shocked {
                    tiles: self.trace_projectile(monster.position, hero, hero_distance, true),
                });
                let power = self.roll(monster.attack());
                self.shock(hero, power, source);
            }
            Species::Medic => {
                let Some(target_creature) = self.find_heal_target(monster).cloned() else { return false };
                self.log_if_visible(monster.position, LogEvent::MedicHealed(target_creature.species));
                self.heal(target_creature.id, monster.max_health / 2);
            }
            _ => return false,
        }
        self.reset_cooldown(monster.id);
        true
    }

    /// Returns a wounded monster visible to `medic`. Bosses are excluded, because healing would repeat their
    /// phases.
    fn find_heal_target(&self, medic: &Creature) -> Option<&Creature> {
        let mut others =
            self.floor().monsters.iter().filter(|creature| creature.id != medic.id && !creature.is_boss());
        others.find(|creature| {
            creature.is_wounded() && self.has_line_of_sight(medic.position, creature.position)
        })
    }

    /// Returns the minimum and maximum bite damage of `monster` after bonuses and protection, before defence.
    pub(super) fn bite_damage_range(&self, monster: &Creature) -> (i32, i32) {
        let protection: i32 = self.hooks().iter().map(|hooks| (hooks.protection)(self, monster)).sum();
        let percent = 100 - protection.min(MAX_PROTECTION_PERCENT);
        let bonus = self.pack_bonus(monster);
        let (low, high) = monster.attack();
        ((low + bonus) * percent / 100, (high + bonus) * percent / 100)
    }

    fn pack_bonus(&self, monster: &Creature) -> i32 {
        if monster.species != Species::Pack {
            return 0;
        }
        let allies = self
            .floor()
            .monsters
            .iter()
            .filter(|creature| creature.species == monster.species && creature.id != monster.id);
        let beside_hero =
            allies.filter(|creature| distance(creature.position, self.hero.position) == 1).count() as i32;
        beside_hero * (1 + monster.level / 6)
    }

    pub(super) fn attack_hero(&mut self, monster: &Creature) {
        let to = monster.position
            + self
                .apply_confusion(monster.has_effect(Effect::Confused), self.hero.position - monster.position);
        self.events.push(Event::Struck { id: monster.id, from: monster.position, to });
        if to == self.hero.position && !self.try_steal(monster) {
            self.bite(monster);
        }
    }

    pub(super) fn bite(&mut self, monster: &Creature) {
        let power = self.roll(self.bite_damage_range(monster));
        let damage_type =
            if monster.species == Species::Volt { DamageType::Shock } else { DamageType::Physical };
        self.apply_damage(HERO, Hit { power, damage_type, source: Source::Monster(monster.species) });
        if monster.species == Species::Rabid {
            self.apply_effect(HERO, Effect::Poisoned, POISON_TURNS);
        }
        self.call_hooks(|hooks, game| (hooks.after_bite)(game, monster.id));
    }

    /// Steals a random unequipped item if `monster` is a thief, and returns whether it did.
    fn try_steal(&mut self, monster: &Creature) -> bool {
        if monster.species != Species::Thief || monster.loot.is_some() || self.is_immune(Immunity::Theft) {
            return false;
        }
        let unequipped_indices: Vec<usize> =
            (0..self.pack.len()).filter(|&index| !self.pack[index].equipped).collect();
        let Some(&index) = self.random.pick(&unequipped_indices) else { return false };
        let item = self.remove_one(index);
        self.events.push(Event::Robbed(item.kind));
        self.log_event(LogEvent::ThiefStole(item));
        self.update_creature(monster.id, &|monster| monster.loot = Some(item));
        self.set_ai_state(monster.id, AiState::Fleeing, monster.position);
        self.reset_cooldown(monster.id);
        true
    }
}
