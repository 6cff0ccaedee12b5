//! Validates and repairs a loaded run. Out-of-range values are clamped and invalid list entries are dropped.
//! A run is rejected only if its floors or hero are invalid, or it cannot be won.

use super::combat::{MAX_HEALTH, MAX_LEVEL};
use super::geometry::is_in_bounds;
use super::items::MAX_UPGRADE_LEVEL;
use super::log::MAX_LOG_MESSAGES;
use super::monster_abilities::MAX_MONSTERS;
use super::offers::MAX_CHIPS;
use super::pack::MAX_STACK_SIZE;
use super::{
    Class, Creature, FULL_BATTERY, Floor, HERO, Id, Item, PACK_SIZE, Rogue, Species, TOP_FLOOR, Tile,
};
use crate::rules::Rules;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// Maximum duration, in turns, of an effect, cooldown or cloud.
const MAX_DURATION_TURNS: i32 = 30;
/// Upper bound for `last_id`, which leaves headroom for new ids.
const MAX_ID: Id = Id::MAX / 2;
/// Exceeds the total experience of any run.
const MAX_EXPERIENCE: i32 = 100_000;

/// Deserializes a list, skipping entries that fail to deserialize.
pub(super) fn deserialize_skipping_invalid<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    list: D,
) -> Result<Vec<T>, D::Error> {
    let entries = Vec::<Box<RawValue>>::deserialize(list)?;
    Ok(entries.iter().filter_map(|entry| serde_json::from_str(entry.get()).ok()).collect())
}

impl Rogue {
    pub fn repaired(mut self) -> Option<Self> {
        if !self.has_valid_floors() || !self.has_valid_hero() {
            return None;
        }
        self.floors.iter_mut().for_each(Floor::repair);
        self.repair_ids();
        self.repair_hero();
        self.repair_pack();
        self.log.drain(..self.log.len().saturating_sub(MAX_LOG_MESSAGES));
        self.events.clear();
        self.can_be_won().then_some(self)
    }

    fn has_valid_floors(&self) -> bool {
        let height = self.floors.len() as i32;
        if self.raid.is_some() {
            return height == 1
                && (1..TOP_FLOOR).contains(&self.depth)
                && self.floor().find(Tile::StairsUp).is_some();
        }
        let has_stairs = |(depth, floor): (i32, &Floor)| {
            let leads_up = floor.find(Tile::StairsUp).is_some();
            floor.find(Tile::StairsDown).is_some() && leads_up == (depth < TOP_FLOOR)
        };
        height <= TOP_FLOOR && (1..=height).contains(&self.depth) && (1..).zip(&self.floors).all(has_stairs)
    }

    fn has_valid_hero(&self) -> bool {
        let hero = &self.hero;
        let is_researcher = hero.id == HERO && hero.species == Species::Researcher;
        is_researcher && self.floor().is_walkable(hero.position) && (hero.health > 0 || self.is_over())
    }

    fn can_be_won(&self) -> bool {
        let has_king = |top: &Floor| top.monsters.iter().any(|monster| monster.species == Species::King);
        self.is_over() || self.floors.get(TOP_FLOOR as usize - 1).is_none_or(has_king)
    }

    /// Reassigns all monster ids unless they are unique and in range.
    fn repair_ids(&mut self) {
        let monsters = self.floors.iter().flat_map(|floor| &floor.monsters);
        let mut ids: Vec<Id> = monsters.map(|monster| monster.id).collect();
        let count = ids.len();
        ids.retain(|id| (1..=self.last_id).contains(id));
        retain_unique_by_key(&mut ids, |&id| id);
        if ids.len() == count && self.last_id < MAX_ID {
            return;
        }
        self.last_id = HERO;
        for monster in self.floors.iter_mut().flat_map(|floor| &mut floor.monsters) {
            self.last_id += 1;
            monster.id = self.last_id;
        }
    }

    fn repair_hero(&mut self) {
        self.hero.repair();
        self.displace_monster_from_hero_tile();
        self.ammo = self.ammo.clamp(0, MAX_STACK_SIZE);
        self.keys = self.keys.clamp(0, MAX_STACK_SIZE);
        self.kits = self.kits.clamp(0, MAX_STACK_SIZE);
        retain_unique_by_key(&mut self.chips, |&chip| chip);
        self.chips.truncate(MAX_CHIPS);
        self.battery = self.battery.clamp(0, FULL_BATTERY);
        self.experience = self.experience.clamp(0, MAX_EXPERIENCE);
        self.strength = self.strength.clamp(0, MAX_LEVEL);
        self.pending_rewards = self.pending_rewards.clamp(0, MAX_LEVEL);
        self.gain_levels();
    }

    /// Repairs each item. Items beyond `PACK_SIZE` are placed on the floor near the hero.
    fn repair_pack(&mut self) {
        for mut item in std::mem::take(&mut self.pack) {
            item.repair();
            item.equipped &= self.has_free_slot(item.class());
            if item.class() == Class::Pickup {
                self.place_item_near(self.hero.position, item, false);
            } else if let Some(stack) = self.find_stack(item) {
                self.pack[stack].count = MAX_STACK_SIZE.min(self.pack[stack].count + item.count);
            } else {
                self.pack.push(item);
            }
        }
        while self.pack.len() > PACK_SIZE {
            let last_unequipped = self.pack.iter().rposition(|item| !item.equipped);
            let item = self.pack.remove(last_unequipped.unwrap_or(0));
            self.place_item_near(self.hero.position, item, false);
        }
    }
}

impl Floor {
    fn repair(&mut self) {
        let mut monsters = std::mem::take(&mut self.monsters);
        monsters.retain(|creature| {
            creature.health > 0
                && creature.species != Species::Researcher
                && self.is_walkable(creature.position)
        });
        retain_unique_by_key(&mut monsters, |monster| monster.position);
        monsters.truncate(MAX_MONSTERS);
        monsters.iter_mut().for_each(Creature::repair);
        self.monsters = monsters;
        // Gates open only when a warden dies, so open them if the floor has none.
        if !self.monsters.iter().any(|creature| creature.is_boss() && creature.species != Species::King) {
            self.open_gates();
        }

        let mut loot = std::mem::take(&mut self.loot);
        loot.retain(|loot| self.is_walkable(loot.position));
        loot.iter_mut().for_each(|loot| loot.item.repair());
        self.loot = loot;

        for mut cloud in std::mem::take(&mut self.clouds) {
            cloud.strength = cloud.strength.clamp(1, MAX_DURATION_TURNS);
            if is_in_bounds(cloud.position) {
                self.add_cloud(cloud);
            }
        }
        self.remembered_monsters.retain(|&position| is_in_bounds(position));
    }
}

impl Creature {
    fn repair(&mut self) {
        self.level = self.level.clamp(1, MAX_LEVEL);
        self.max_health = self.max_health.clamp(1, MAX_HEALTH);
        self.health = self.health.clamp(0, self.max_health);
        self.cooldown = self.cooldown.clamp(0, MAX_DURATION_TURNS);
        if !is_in_bounds(self.goal) {
            self.goal = self.position;
        }
        retain_unique_by_key(&mut self.effects, |&(effect, _)| effect);
        for (_, turns) in &mut self.effects {
            *turns = (*turns).clamp(1, MAX_DURATION_TURNS);
        }
        self.pending_attack
            .take_if(|pending_attack| !self.species.definition().has_attack(pending_attack.attack));
        if let Some(pending_attack) = &mut self.pending_attack {
            pending_attack.tiles.retain(|&position| is_in_bounds(position));
        }
        if let Some(item) = &mut self.loot {
            item.repair();
        }
    }
}

impl Item {
    fn repair(&mut self) {
        let max_count = if self.class().is_gear() { 1 } else { MAX_STACK_SIZE };
        self.count = self.count.clamp(1, max_count);
        self.upgrade_level = self.upgrade_level.clamp(0, MAX_UPGRADE_LEVEL);
    }
}

fn retain_unique_by_key<T, Key: PartialEq>(values: &mut Vec<T>, key: impl Fn(&T) -> Key) {
    let mut seen = Vec::new();
    values.retain(|value| {
        let is_first = !seen.contains(&key(value));
        seen.push(key(value));
        is_first
    });
}
