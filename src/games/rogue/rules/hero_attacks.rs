//! The hero's melee attacks, and hit resolution for melee attacks and shots.

use super::combat::Hit;
use super::geometry::neighbours;
use super::hooks::{Strike, percent_if};
use super::items::Reach;
use super::{Class, DamageType, Event, HERO, Id, Item, Rogue, Source, Species};
use crate::grid::Point;

/// Damage bonus, in percent, against an unaware monster.
const SURPRISE_BONUS: i32 = 100;

impl Rogue {
    /// Returns the hero's minimum and maximum damage with `weapon`, before hook bonuses and defence.
    pub fn attack_range_with(&self, weapon: Option<Item>) -> (i32, i32) {
        let (low, high) =
            weapon.map_or(Species::Researcher.definition().attack, |item| item.kind.definition().attack);
        let bonus = weapon.map_or(0, |item| item.upgrade_level) + self.strength;
        (low + bonus, high + bonus)
    }

    pub fn attack(&self) -> (i32, i32) {
        self.attack_range_with(self.equipped(Class::Weapon))
    }

    fn reach(&self) -> Reach {
        self.equipped(Class::Weapon).map_or(Reach::One, |weapon| weapon.kind.definition().reach)
    }

    /// Returns whether `step` would be a melee attack instead of a move.
    pub(super) fn has_target(&self, step: Point) -> bool {
        let near = self.hero.position + step;
        let far = near + step;
        let reaches_far = self.reach() == Reach::Line && !self.blocks_shots(near);
        let has_monster = |position| self.floor().monster_at(position).is_some();
        has_monster(near) || reaches_far && has_monster(far) && self.is_visible(far)
    }

    pub(super) fn attack_melee(&mut self, step: Point) {
        let from = self.hero.position;
        self.action.swung = true;
        self.events.push(Event::Struck { id: HERO, from, to: from + step });
        let tiles = match self.reach() {
            Reach::One => vec![from + step],
            Reach::Line => vec![from + step, from + step * 2],
            Reach::AllAround => neighbours(from).collect(),
        };
        // Collect the victims first, so that a clone created by this attack is not hit by it.
        let victims: Vec<Id> = tiles.into_iter().filter_map(|position| self.id_at(position)).collect();
        for id in victims {
            self.strike(self.equipped(Class::Weapon), id, step);
            self.try_split_clone(id);
        }
    }

    /// Resolves a hit with `weapon` on monster `id`, and calls the `after_hit` hooks.
    pub(super) fn strike(&mut self, weapon: Option<Item>, id: Id, direction: Point) {
        let Some(victim) = self.creature(id).cloned() else { return };
        let strike = Strike { weapon, victim, direction };
        let hooks = self.hooks_for(&strike);
        let bonuses: i32 = hooks.iter().map(|hooks| (hooks.damage_bonus)(self, &strike)).sum();
        let percent = 100 + percent_if(strike.is_surprise(), SURPRISE_BONUS) + bonuses;
        let power = self.roll(self.attack_range_with(weapon)) * percent / 100;
        let source = Source::Hero;
        match weapon.map_or(DamageType::Physical, |weapon| weapon.kind.definition().damage_type) {
            DamageType::Shock => self.shock(strike.victim.position, power, source),
            DamageType::Physical if strike.is_surprise() => {
                self.apply_damage(id, Hit { power, damage_type: DamageType::Sneak, source })
            }
            damage_type => self.apply_damage(id, Hit { power, damage_type, source }),
        }
        for hooks in hooks {
            (hooks.after_hit)(self, &strike);
        }
    }

    pub(super) fn can_knock_back(&self, strike: &Strike) -> bool {
        let is_movable = !strike.victim.is_boss() && strike.victim.species.definition().speed > 0;
        is_movable && self.is_free(strike.knockback_tile())
    }

    /// Pushes the victim of `strike` back one tile if possible, cancelling its pending attack.
    pub(super) fn knock_back(&mut self, strike: &Strike) {
        if self.can_knock_back(strike) {
            self.interrupt(strike.victim.id);
            self.relocate(strike.victim.id, strike.knockback_tile());
        }
    }

    /// Deals `power` shock damage to monsters within `radius` of `center`. Water does not conduct it.
    pub(super) fn shock_area(&mut self, center: Point, radius: i32, power: i32) {
        for id in self.monsters_near(center, radius) {
            let Some(position) = self.creature(id).map(|monster| monster.position) else { continue };
            self.emit_if_visible(position, Event::Shocked { tiles: vec![position] });
            self.apply_damage(id, Hit { power, damage_type: DamageType::Shock, source: Source::Hero });
        }
    }
}
