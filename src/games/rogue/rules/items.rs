//! Item definitions. The special behaviour of gear is in the hooks of its row.

use super::combat::Hit;
use super::hooks::{Hooks, Immunity, NO_HOOKS, percent_if};
use super::table::table;
use super::{DamageType, Effect, Source};
use serde::{Deserialize, Serialize};

/// Maximum value of `Item::upgrade_level`.
pub const MAX_UPGRADE_LEVEL: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Weapon,
    Ranged,
    Armour,
    /// A consumable that is applied to the hero.
    Supply,
    Throwable,
    /// Takes effect when picked up, and uses no pack slot.
    Pickup,
}

impl Class {
    /// One of each class of gear can be equipped.
    pub const GEAR: [Self; 3] = [Self::Weapon, Self::Ranged, Self::Armour];

    pub fn is_gear(self) -> bool {
        Self::GEAR.contains(&self)
    }
}

/// Which tiles a weapon hits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    One,
    /// Two tiles in melee, or the whole path of a shot.
    Line,
    AllAround,
}

pub struct ItemDefinition {
    pub class: Class,
    pub attack: (i32, i32),
    pub damage_type: DamageType,
    pub reach: Reach,
    pub defence: i32,
    /// Ammunition spent by a shot.
    pub ammo: i32,
    /// Number of hits per shot.
    pub volley: usize,
    /// Whether it ignites the tiles that it hits.
    pub ignites: bool,
    /// A throwable's radius of effect.
    pub radius: i32,
    /// Whether it is generated as loot. False for starting gear.
    pub findable: bool,
    pub(super) hooks: Hooks,
}

const fn item(class: Class) -> ItemDefinition {
    ItemDefinition {
        class,
        attack: (0, 0),
        damage_type: DamageType::Physical,
        reach: Reach::One,
        defence: 0,
        ammo: 0,
        volley: 1,
        ignites: false,
        radius: 0,
        findable: true,
        hooks: NO_HOOKS,
    }
}

const fn weapon(attack: (i32, i32), hooks: Hooks) -> ItemDefinition {
    ItemDefinition { attack, hooks, ..item(Class::Weapon) }
}

const fn ranged(attack: (i32, i32), hooks: Hooks) -> ItemDefinition {
    ItemDefinition { attack, hooks, ammo: 2, ..item(Class::Ranged) }
}

const fn armour(defence: i32, hooks: Hooks) -> ItemDefinition {
    ItemDefinition { defence, hooks, ..item(Class::Armour) }
}

const fn throwable(radius: i32) -> ItemDefinition {
    ItemDefinition { radius, ..item(Class::Throwable) }
}

table! {
    ItemKind: ItemDefinition {
        Wrench "wrench" => ItemDefinition { findable: false, ..weapon((3, 5), NO_HOOKS) },
        Scalpel "scalpel" => weapon((3, 5), Hooks {
            damage_bonus: |_, strike| percent_if(strike.is_surprise() || strike.victim.has_effect(Effect::Stunned), 100),
            ..NO_HOOKS
        }),
        Mop "mop" => weapon((3, 5), Hooks {
            damage_bonus: |game, strike| percent_if(!game.can_knock_back(strike), 30),
            after_hit: |game, strike| {
                if game.roll_chance(50) {
                    game.knock_back(strike);
                }
            },
            ..NO_HOOKS
        }),
        FireAxe "fire_axe" => ItemDefinition { reach: Reach::AllAround, ..weapon((2, 6), NO_HOOKS) },
        Spear "spear" => ItemDefinition { reach: Reach::Line, ..weapon((3, 5), NO_HOOKS) },
        Prod "prod" => ItemDefinition { damage_type: DamageType::Shock, ..weapon((3, 5), NO_HOOKS) },
        BoneSaw "bone_saw" => weapon((2, 5), Hooks {
            damage_bonus: |_, strike| percent_if(strike.victim.is_wounded(), 30),
            ..NO_HOOKS
        }),
        Sledge "sledge" => weapon((4, 8), Hooks {
            after_hit: |game, strike| {
                if !strike.victim.is_boss() {
                    game.interrupt(strike.victim.id);
                }
                game.make_noise(strike.victim.position, 5);
            },
            ..NO_HOOKS
        }),
        Blowtorch "blowtorch" => weapon((2, 4), Hooks {
            after_hit: |game, strike| game.apply_effect(strike.victim.id, Effect::Burning, 3),
            ..NO_HOOKS
        }),

        Slingshot "slingshot" => ItemDefinition { ammo: 1, ..ranged((3, 5), NO_HOOKS) },
        DartGun "dart_gun" => ranged((1, 3), Hooks {
            after_hit: |game, strike| {
                game.apply_effect(strike.victim.id, Effect::Poisoned, 6);
                game.apply_effect(strike.victim.id, Effect::Confused, 6);
            },
            ..NO_HOOKS
        }),
        NailGun "nail_gun" => ItemDefinition { volley: 2, ammo: 3, ..ranged((2, 5), NO_HOOKS) },
        Taser "taser" => ItemDefinition {
            ammo: 3,
            damage_type: DamageType::Shock,
            ..ranged((2, 4), Hooks {
                after_hit: |game, strike| game.apply_effect(strike.victim.id, Effect::Stunned, 2),
                ..NO_HOOKS
            })
        },
        LaserCutter "laser_cutter" => ItemDefinition {
            damage_type: DamageType::Piercing, reach: Reach::Line, ..ranged((4, 7), NO_HOOKS)
        },
        FlareGun "flare_gun" => ItemDefinition { ignites: true, ..ranged((2, 4), NO_HOOKS) },

        LabCoat "lab_coat" => ItemDefinition { findable: false, ..armour(0, NO_HOOKS) },
        RubberSuit "rubber_suit" => armour(1, Hooks { immunities: &[Immunity::Shocks], ..NO_HOOKS }),
        Hazmat "hazmat_suit" => armour(1, Hooks {
            immunities: &[Immunity::To(Effect::Poisoned), Immunity::To(Effect::Burning)],
            ..NO_HOOKS
        }),
        FeltCloak "felt_cloak" => armour(1, Hooks { notice_chance: |chance| chance / 2, ..NO_HOOKS }),
        PinVest "pin_vest" => armour(1, Hooks {
            after_bite: |game, biter| {
                game.apply_damage(biter, Hit { power: game.defence(), damage_type: DamageType::Piercing, source: Source::Hero });
            },
            ..NO_HOOKS
        }),
        RiotGear "riot_gear" => armour(2, Hooks { notice_chance: |chance| chance * 3, ..NO_HOOKS }),

        HealthPack "health_pack" => item(Class::Supply),
        Antidote "antidote" => item(Class::Supply),
        Espresso "espresso" => item(Class::Supply),
        Teleporter "teleporter" => item(Class::Supply),
        Battery "battery" => item(Class::Supply),

        Grenade "grenade" => ItemDefinition { ignites: true, ..throwable(1) },
        FireFlask "fire_flask" => ItemDefinition { ignites: true, ..throwable(1) },
        GasFlask "gas_flask" => throwable(1),
        Jammer "jammer" => throwable(2),
        Cheese "cheese" => throwable(3),

        Keycard "keycard" => item(Class::Pickup),
        Ammo "ammo" => item(Class::Pickup),
        Serum "serum" => item(Class::Pickup),
        UpgradeKit "upgrade_kit" => item(Class::Pickup),
        GoldenCheese "golden_cheese" => item(Class::Pickup),
    }
}

impl ItemKind {
    /// Returns whether the item affects only monsters when thrown.
    pub fn is_harmless(self) -> bool {
        matches!(self, Self::Jammer | Self::Cheese)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    /// Added to a weapon's attack or an armour's defence.
    #[serde(rename = "plus")]
    pub upgrade_level: i32,
    pub count: i32,
    pub equipped: bool,
}

impl Item {
    pub const fn new(kind: ItemKind) -> Self {
        Self { kind, upgrade_level: 0, count: 1, equipped: false }
    }

    pub fn class(self) -> Class {
        self.kind.definition().class
    }

    pub fn defence(self) -> i32 {
        self.kind.definition().defence + self.upgrade_level
    }

    /// Returns the kit cost of the next upgrade, or `None` if the item cannot be upgraded.
    pub fn upgrade_cost(self) -> Option<i32> {
        let cost = if self.class() == Class::Armour { 2 + self.upgrade_level } else { 1 };
        (self.class().is_gear() && self.upgrade_level < MAX_UPGRADE_LEVEL).then_some(cost)
    }
}
