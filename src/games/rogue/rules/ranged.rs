//! Firing and throwing. `aiming` computes the paths and areas.

use super::geometry::direction_towards;
use super::{Class, CommandError, DamageType, Effect, Event, Item, ItemKind, LogEvent, Rogue, Source, Tile};
use crate::grid::Point;

pub(super) const JAMMER_TURNS: i32 = 4;

impl Rogue {
    /// Returns the equipped ranged weapon if there is enough ammunition for a shot.
    pub fn loaded_weapon(&self) -> Result<Item, CommandError> {
        let weapon = self.equipped(Class::Ranged).ok_or(CommandError::NoRangedWeapon)?;
        if self.ammo < weapon.kind.definition().ammo { Err(CommandError::NoAmmo) } else { Ok(weapon) }
    }

    /// Returns the last thrown kind if any remains, and otherwise the first throwable in the pack.
    pub fn default_throwable(&self) -> Option<ItemKind> {
        let last_thrown = self.last_thrown.filter(|&kind| self.find_in_pack(kind).is_some());
        let kinds = last_thrown.into_iter().chain(self.pack.iter().map(|item| item.kind));
        kinds.into_iter().find(|kind| kind.definition().class == Class::Throwable)
    }

    /// Returns whether a shot can reach `position` without damaging the hero.
    pub(super) fn is_safe_shot(&self, position: Point) -> bool {
        let is_safe_for_hero = |gun: Item| !self.would_hurt_hero(gun.kind, position);
        self.loaded_weapon().is_ok_and(is_safe_for_hero) && self.has_clear_shot(self.hero.position, position)
    }

    pub(super) fn fire(&mut self, target: Point) -> Result<(), CommandError> {
        let weapon = self.loaded_weapon()?;
        let definition = weapon.kind.definition();
        let line = self.preview_aim(weapon.kind, target).line;
        let from = self.hero.position;
        let to = *line.last().ok_or(CommandError::NoTarget)?;
        let victims: Vec<_> = line.iter().filter_map(|&position| self.id_at(position)).collect();
        if victims.is_empty() && !self.reacts_to_shot(to, weapon.kind) {
            return Err(CommandError::NothingToHit);
        }
        self.ammo -= definition.ammo;
        self.events.push(Event::Shot { from, to, item: Some(weapon.kind) });
        if definition.damage_type == DamageType::Shock && victims.is_empty() {
            let power = self.roll(self.attack_range_with(Some(weapon)));
            self.shock(to, power, Source::Hero);
        }
        for id in victims.repeat(definition.volley) {
            self.strike(Some(weapon), id, direction_towards(from, to));
        }
        self.burst_canister(to);
        if definition.ignites {
            self.ignite(to);
        }
        Ok(())
    }

    /// Returns whether a shot from `weapon` affects the unoccupied tile at `position`.
    fn reacts_to_shot(&self, position: Point, weapon: ItemKind) -> bool {
        let tile = self.floor().tile(position);
        match tile {
            Tile::Water => weapon.definition().damage_type == DamageType::Shock,
            _ if weapon.definition().ignites => tile.catches_fire() || !self.blocks_shots(position),
            _ => tile.is_canister(),
        }
    }

    pub(super) fn throw(&mut self, index: usize, target: Point) -> Result<(), CommandError> {
        let item = self.pack.get(index).filter(|item| item.class() == Class::Throwable);
        let kind = item.ok_or(CommandError::NotThrowable)?.kind;
        let to = *self.preview_aim(kind, target).line.last().ok_or(CommandError::NoTarget)?;
        self.remove_one(index);
        self.last_thrown = Some(kind);
        self.events.push(Event::Shot { from: self.hero.position, to, item: Some(kind) });
        self.log_event(LogEvent::Threw(kind));
        if kind == ItemKind::Grenade {
            self.explode(to, kind.definition().radius, Source::Grenade);
        } else {
            let tiles = self.blast_area(to, kind.definition().radius);
            self.events.push(Event::Splashed { item: kind, tiles: tiles.clone() });
            tiles.into_iter().for_each(|position| self.splash(kind, position));
        }
        Ok(())
    }

    fn splash(&mut self, kind: ItemKind, position: Point) {
        let mouse = self.floor().monster_at(position).map(|monster| monster.id);
        match (kind, mouse) {
            (ItemKind::FireFlask, _) => self.ignite(position),
            (ItemKind::GasFlask, _) => self.release_gas(position),
            (ItemKind::Jammer, Some(id)) => self.apply_effect(id, Effect::Stunned, JAMMER_TURNS),
            (ItemKind::Cheese, Some(id)) => self.put_to_sleep(id),
            _ => {}
        }
    }
}
