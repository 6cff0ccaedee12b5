//! The inventory: picking up, equipping, upgrading, using and dropping items.

use super::geometry::distance;
use super::{
    Class, CommandError, Effect, Event, FULL_BATTERY, HERO, Item, ItemKind, LogEvent, Loot, Rogue, Tile,
};
use crate::grid::Point;

/// Maximum number of stacks, including equipped items.
pub const PACK_SIZE: usize = 9;
/// Maximum item count per stack.
pub(super) const MAX_STACK_SIZE: i32 = 99;
pub(super) const SPARE_CHARGE: i32 = 150;
pub(super) const ESPRESSO_ACTIONS: i32 = 16;
pub(super) const SERUM_HEALTH: i32 = 3;
const ANTIDOTE_PERCENT: i32 = 20;

impl Rogue {
    pub fn equipped(&self, class: Class) -> Option<Item> {
        self.pack.iter().copied().find(|item| item.equipped && item.class() == class)
    }

    pub fn find_in_pack(&self, kind: ItemKind) -> Option<usize> {
        self.pack.iter().position(|item| item.kind == kind)
    }

    /// Returns the pack index of the last unequipped gear of `kind`.
    pub fn find_unequipped_gear(&self, kind: ItemKind) -> Option<usize> {
        self.pack.iter().rposition(|item| item.kind == kind && item.class().is_gear() && !item.equipped)
    }

    pub fn defence(&self) -> i32 {
        self.equipped(Class::Armour).map_or(0, Item::defence)
    }

    pub fn has_room_for(&self, item: Item) -> bool {
        item.class() == Class::Pickup || self.pack.len() < PACK_SIZE || self.find_stack(item).is_some()
    }

    /// Returns whether stepping on `loot` picks it up. Dropped items, and gear no better than a carried item
    /// of the same kind, are skipped.
    pub fn should_auto_pick_up(&self, loot: &Loot) -> bool {
        let is_as_good =
            |own: &Item| own.kind == loot.item.kind && own.upgrade_level >= loot.item.upgrade_level;
        let is_duplicate = loot.item.class().is_gear() && self.pack.iter().any(is_as_good);
        !loot.dropped && !is_duplicate
    }

    pub(super) fn find_stack(&self, item: Item) -> Option<usize> {
        self.find_in_pack(item.kind).filter(|_| !item.class().is_gear())
    }

    pub(super) fn has_free_slot(&self, class: Class) -> bool {
        class.is_gear() && self.equipped(class).is_none()
    }

    fn item(&self, index: usize) -> Result<Item, CommandError> {
        self.pack.get(index).copied().ok_or(CommandError::NoSuchItem)
    }

    pub(super) fn take_loot(&mut self) -> Result<(), CommandError> {
        let underfoot = self.floor().loot.iter().position(|loot| loot.position == self.hero.position);
        let index = underfoot.ok_or(CommandError::NothingHere)?;
        let mut item = self.floor().loot[index].item;
        if !self.has_room_for(item) {
            return Err(CommandError::PackFull);
        }
        self.floor_mut().loot.remove(index);
        item.equipped = self.has_free_slot(item.class());
        self.events.push(Event::Took(item.kind));
        self.log_event(if item.equipped { LogEvent::Equipped(item) } else { LogEvent::Took(item) });
        self.add_to_inventory(item);
        Ok(())
    }

    pub(super) fn add_to_inventory(&mut self, item: Item) {
        let add_to = |count: &mut i32| *count = MAX_STACK_SIZE.min(*count + item.count);
        match (item.kind, self.find_stack(item)) {
            (ItemKind::Keycard, _) => add_to(&mut self.keys),
            (ItemKind::UpgradeKit, _) => add_to(&mut self.kits),
            (ItemKind::Ammo, _) => add_to(&mut self.ammo),
            (ItemKind::GoldenCheese, _) => self.take_golden_cheese(),
            (ItemKind::Serum, _) => {
                self.increase_max_health(SERUM_HEALTH);
                self.log_event(LogEvent::GainedHealth(SERUM_HEALTH));
            }
            (_, Some(stack)) => add_to(&mut self.pack[stack].count),
            (kind, None) => {
                let index = self.pack.partition_point(|other| other.kind as usize <= kind as usize);
                self.pack.insert(index, item);
            }
        }
    }

    pub(super) fn add_ammo(&mut self, count: i32) {
        self.add_to_inventory(Item { count, ..Item::new(ItemKind::Ammo) });
    }

    pub(super) fn remove_one(&mut self, index: usize) -> Item {
        let item = Item { count: 1, equipped: false, ..self.pack[index] };
        self.pack[index].count -= 1;
        self.pack.retain(|item| item.count > 0);
        item
    }

    pub(super) fn drop_item(&mut self, index: usize) -> Result<(), CommandError> {
        let item = Item { equipped: false, ..self.item(index)? };
        self.pack.remove(index);
        self.place_item_near(self.hero.position, item, true);
        self.events.push(Event::Dropped);
        self.log_event(LogEvent::Dropped(item));
        Ok(())
    }

    /// Places `item` on the empty tile nearest to `near`.
    pub(super) fn place_item_near(&mut self, near: Point, item: Item, dropped: bool) {
        let floor = self.floor();
        let is_empty_tile = |position| {
            let tile = floor.tile(position);
            floor.loot_at(position).is_none() && !tile.is_stairs() && !matches!(tile, Tile::Door | Tile::Trap)
        };
        if let Some(position) = self.find_nearest_tile(near, &is_empty_tile) {
            self.floor_mut().loot.push(Loot { position, item, seen: false, dropped });
        }
    }

    pub(super) fn upgrade(&mut self, index: usize) -> Result<(), CommandError> {
        let cost = self.item(index)?.upgrade_cost().ok_or(CommandError::CannotUpgrade)?;
        if self.kits < cost {
            return Err(CommandError::TooFewKits);
        }
        self.kits -= cost;
        self.pack[index].upgrade_level += 1;
        self.events.push(Event::Upgraded(self.pack[index].kind));
        self.log_event(LogEvent::Upgraded(self.pack[index]));
        Ok(())
    }

    /// Returns the health that a supply of `kind` restores.
    pub(super) fn healing_amount(&self, kind: ItemKind) -> i32 {
        let percent = match kind {
            ItemKind::HealthPack => self.tower.definition().healing_percent,
            ItemKind::Antidote => ANTIDOTE_PERCENT,
            _ => 0,
        };
        self.hero.max_health * percent / 100
    }

    pub(super) fn use_item(&mut self, index: usize) -> Result<(), CommandError> {
        let item = self.item(index)?;
        let is_hurt = self.hero.is_wounded();
        let has_negative_effect = self.hero.has_negative_effect();
        match item.kind {
            _ if item.class().is_gear() => {
                self.toggle_gear(index);
                return Ok(());
            }
            ItemKind::HealthPack if !is_hurt => return Err(CommandError::NotHurt),
            ItemKind::Antidote if !is_hurt && !has_negative_effect => {
                return Err(CommandError::NothingToCure);
            }
            ItemKind::Battery if self.battery == FULL_BATTERY => return Err(CommandError::BatteryFull),
            ItemKind::HealthPack => {}
            ItemKind::Antidote => self.hero.effects.retain(|&(effect, _)| effect == Effect::Hasted),
            ItemKind::Battery => self.recharge(SPARE_CHARGE),
            ItemKind::Espresso => self.apply_effect(HERO, Effect::Hasted, ESPRESSO_ACTIONS),
            ItemKind::Teleporter => self.teleport_to_safety(),
            _ => return Err(CommandError::ThrowableOnly),
        }
        self.heal(HERO, self.healing_amount(item.kind));
        self.remove_one(index);
        self.events.push(Event::Used(item.kind));
        self.log_event(LogEvent::Used(item.kind));
        Ok(())
    }

    fn toggle_gear(&mut self, index: usize) {
        let item = self.pack[index];
        for other in self.pack.iter_mut().filter(|other| other.class() == item.class()) {
            other.equipped = false;
        }
        self.pack[index].equipped = !item.equipped;
        self.events.push(Event::Equipped(item.kind));
        self.log_event(if item.equipped { LogEvent::PutAway(item) } else { LogEvent::Equipped(item) });
    }

    /// Teleports the hero to the reachable tile farthest from any monster, so never into a locked vault or
    /// out of an arena.
    fn teleport_to_safety(&mut self) {
        let floor = self.floor();
        let safety_distance = |&position: &Point| {
            // An unaware monster counts as twice as far away.
            let distances = floor.monsters.iter().map(|creature| {
                distance(creature.position, position) * if creature.is_unaware() { 2 } else { 1 }
            });
            distances.fold(distance(self.hero.position, position), i32::min)
        };
        let reachable = floor.reachable(self.hero.position).into_iter();
        if let Some(destination) = reachable
            .filter(|&position| self.is_free(position) && !self.is_hazard(position))
            .max_by_key(safety_distance)
        {
            self.teleport(HERO, destination);
        }
    }
}
