//! Item stats for display, and tutorial hints.

use super::pack::{ESPRESSO_ACTIONS, SERUM_HEALTH, SPARE_CHARGE};
use super::ranged::JAMMER_TURNS;
use super::{Class, Creature, Item, ItemKind, LOW_BATTERY, Rogue, TOP_FLOOR, Tile, distance};
use crate::rules::Rules;

/// Number of turns for which `Hint::Move` is shown.
const MOVE_HINT_TURNS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Attack,
    Defence,
    AmmoPerShot,
    Damage,
    DamagePerTurn,
    Radius,
    Turns,
    Health,
    Charge,
}

/// One stat of an item as an inclusive `(min, max)` range. A fixed value has `min == max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatRange {
    pub stat: Stat,
    pub value: (i32, i32),
}

impl StatRange {
    fn exactly(stat: Stat, value: i32) -> Self {
        Self { stat, value: (value, value) }
    }

    /// Returns a score for comparing two values of the same stat. Higher is better.
    pub fn comparison_score(self) -> i32 {
        let sum = self.value.0 + self.value.1;
        if self.stat == Stat::AmmoPerShot { -sum } else { sum }
    }
}

/// The suggested next action for a new player. The view formats it with the key bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Move,
    /// Walk into a mouse to attack it.
    Attack,
    /// A sleeping monster takes double damage.
    Sneak,
    /// Step off the marked tiles.
    Dodge,
    Shoot,
    /// Use a health pack, from the pack.
    Heal,
    Rest,
    /// Walk over an item to take it.
    Take,
    Unlock,
    /// Use the stairs on the hero's tile.
    Climb,
    Explore,
    /// Go to the stairs: the floor is explored, or the battery is low.
    Stairs,
}

impl Rogue {
    /// Returns the stats of `item`. Gear of one class has the same stats in the same order.
    pub fn item_stats(&self, item: Item) -> Vec<StatRange> {
        let definition = item.kind.definition();
        let exactly = StatRange::exactly;
        let attack = StatRange { stat: Stat::Attack, value: self.attack_range_with(Some(item)) };
        let radius = exactly(Stat::Radius, definition.radius);
        match (definition.class, item.kind) {
            (Class::Weapon, _) => vec![attack],
            (Class::Ranged, _) => vec![attack, exactly(Stat::AmmoPerShot, definition.ammo)],
            (Class::Armour, _) => vec![exactly(Stat::Defence, item.defence())],
            (_, ItemKind::Grenade) => {
                vec![StatRange { stat: Stat::Damage, value: self.blast_power() }, radius]
            }
            (_, ItemKind::FireFlask) => vec![exactly(Stat::DamagePerTurn, self.fire_power()), radius],
            (_, ItemKind::GasFlask) => vec![exactly(Stat::DamagePerTurn, self.poison_power()), radius],
            (_, ItemKind::Jammer) => vec![exactly(Stat::Turns, JAMMER_TURNS), radius],
            (_, ItemKind::Cheese) => vec![radius],
            (_, ItemKind::HealthPack | ItemKind::Antidote) => {
                vec![exactly(Stat::Health, self.healing_amount(item.kind))]
            }
            (_, ItemKind::Serum) => vec![exactly(Stat::Health, SERUM_HEALTH)],
            (_, ItemKind::Espresso) => vec![exactly(Stat::Turns, ESPRESSO_ACTIONS / 2)],
            (_, ItemKind::Battery) => vec![exactly(Stat::Charge, SPARE_CHARGE)],
            _ => Vec::new(),
        }
    }

    /// Returns the current hint. Outside floor 1 and raids, only low health or a low battery produces one.
    pub fn hint(&self) -> Option<Hint> {
        let is_low = self.battery <= LOW_BATTERY;
        let is_tutorial = self.depth == 1 || self.raid.is_some();
        let is_health_critical = self.hero.health * 3 <= self.hero.max_health && self.is_threatened();
        let has_health_pack = self.find_in_pack(ItemKind::HealthPack).is_some();
        if is_health_critical && has_health_pack {
            return Some(Hint::Heal);
        }
        if !is_tutorial || self.is_over() {
            return (is_low && self.depth < TOP_FLOOR && !self.is_in_arena()).then_some(Hint::Stairs);
        }
        let hero = &self.hero;
        let floor = self.floor();
        let mouse = self.monsters_in_view().min_by_key(|monster| distance(monster.position, hero.position));
        let is_monster_approaching = mouse
            .is_some_and(|creature| !creature.is_unaware() && distance(creature.position, hero.position) > 1);
        let can_heal = hero.is_below_half() && has_health_pack;
        let loot_in_view =
            floor.loot.iter().any(|loot| self.should_auto_pick_up(loot) && self.is_visible(loot.position));
        let lock_in_view = floor.find(Tile::LockedDoor).is_some_and(|door| self.is_visible(door));
        let hints = [
            (self.is_targeted(hero.position), Hint::Dodge),
            (self.turn < MOVE_HINT_TURNS, Hint::Move),
            (mouse.is_some() && can_heal, Hint::Heal),
            (is_monster_approaching && self.loaded_weapon().is_ok(), Hint::Shoot),
            (mouse.is_some() && self.kills == 0, Hint::Attack),
            (mouse.is_some_and(Creature::is_unaware), Hint::Sneak),
            (self.is_threatened(), Hint::Attack),
            (self.is_healing() && hero.health * 4 < hero.max_health * 3, Hint::Rest),
            (floor.tile(hero.position) == Tile::StairsUp, Hint::Climb),
            (lock_in_view && self.keys > 0, Hint::Unlock),
            (loot_in_view && !lock_in_view, Hint::Take),
            (!is_low && self.find_exploration_path(&|_| true).is_some(), Hint::Explore),
            (self.has_stars_left(), Hint::Explore),
            (true, Hint::Stairs),
        ];
        hints.into_iter().find(|&(applies, _)| applies).map(|(_, hint)| hint)
    }
}
