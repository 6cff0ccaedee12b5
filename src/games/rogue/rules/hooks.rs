//! Callbacks through which chips and gear modify the rules. Each definition has one [`Hooks`], and the rules
//! call those of everything equipped, without testing for a specific chip.

use super::{Class, Creature, Effect, Id, Item, Rogue};
use crate::grid::Point;

pub struct Hooks {
    /// Returns the percentage added to the damage of a melee attack or shot.
    pub(super) damage_bonus: fn(&Rogue, &Strike) -> i32,
    /// Returns the percentage subtracted from this monster's melee and sling damage.
    pub(super) protection: fn(&Rogue, &Creature) -> i32,
    /// Maps the percentage chance that a monster notices the hero.
    pub(super) notice_chance: fn(i32) -> i32,
    pub(super) immunities: &'static [Immunity],
    /// Radius within which monsters are detected through walls.
    pub(super) sense_range: i32,

    pub(super) after_hit: fn(&mut Rogue, &Strike),
    /// Called after the hero's shock damages this monster.
    pub(super) after_shock: fn(&mut Rogue, Id),
    /// Called after this monster dies, from any cause.
    pub(super) after_kill: fn(&mut Rogue, &Creature),
    /// Called after the hero moves one step from this tile.
    pub(super) after_step: fn(&mut Rogue, Point),
    pub(super) after_wait: fn(&mut Rogue),
    /// Called after this monster's announced attack misses the hero.
    pub(super) after_dodge: fn(&mut Rogue, Id),
    /// Called after this monster bites the hero.
    pub(super) after_bite: fn(&mut Rogue, Id),
    /// Called when the hero's health reaches 0. The hero dies unless it restores health.
    pub(super) before_death: fn(&mut Rogue),
}

pub(super) const NO_HOOKS: Hooks = Hooks {
    damage_bonus: |_, _| 0,
    protection: |_, _| 0,
    notice_chance: |chance| chance,
    immunities: &[],
    sense_range: 0,
    after_hit: |_, _| {},
    after_shock: |_, _| {},
    after_kill: |_, _| {},
    after_step: |_, _| {},
    after_wait: |_| {},
    after_dodge: |_, _| {},
    after_bite: |_, _| {},
    before_death: |_| {},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Immunity {
    To(Effect),
    Shocks,
    Theft,
}

/// One melee attack or shot by the hero.
pub(super) struct Strike {
    /// `None` if unarmed.
    pub weapon: Option<Item>,
    /// A snapshot from before the strike.
    pub victim: Creature,
    /// The unit step pointing away from the hero.
    pub direction: Point,
}

impl Strike {
    pub fn is_shot(&self) -> bool {
        self.weapon.is_some_and(|weapon| weapon.class() == Class::Ranged)
    }

    pub fn is_surprise(&self) -> bool {
        self.victim.is_unaware()
    }

    /// Returns the tile that knockback would move the victim to.
    pub fn knockback_tile(&self) -> Point {
        self.victim.position + self.direction
    }
}

/// Returns `percent` if `condition` holds, and otherwise 0.
pub(super) fn percent_if(condition: bool, percent: i32) -> i32 {
    if condition { percent } else { 0 }
}

impl Rogue {
    /// Returns the hooks of the equipped armour and the chips.
    pub(super) fn hooks(&self) -> Vec<&'static Hooks> {
        let armour = self.equipped(Class::Armour).map(|armour| &armour.kind.definition().hooks);
        armour.into_iter().chain(self.chips.iter().map(|chip| &chip.definition().hooks)).collect()
    }

    /// Returns the hooks of the weapon used in `strike`, followed by `hooks()`.
    pub(super) fn hooks_for(&self, strike: &Strike) -> Vec<&'static Hooks> {
        let weapon = strike.weapon.map(|weapon| &weapon.kind.definition().hooks);
        weapon.into_iter().chain(self.hooks()).collect()
    }

    pub(super) fn call_hooks(&mut self, call: impl Fn(&Hooks, &mut Self)) {
        for hooks in self.hooks() {
            call(hooks, self);
        }
    }

    pub(super) fn is_immune(&self, immunity: Immunity) -> bool {
        self.hooks().iter().any(|hooks| hooks.immunities.contains(&immunity))
    }
}
