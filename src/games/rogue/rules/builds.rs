//! Raid build definitions. Consecutive rows are used on consecutive days, so their chip families differ.

use super::table::table;
use super::{Chip, ItemKind, Species};

pub struct BuildDefinition {
    /// The first chip determines the hero's class.
    pub chips: [Chip; 3],
    pub gear: &'static [ItemKind],
    /// A supply or throwable, and its count.
    pub extra: (ItemKind, i32),
    /// The species that the build is strongest against. The raid floor spawns extra groups of it.
    pub featured_species: Species,
    /// Scales the hero's health, so that all builds have similar difficulty.
    pub health_percent: i32,
}

table! {
    Build: BuildDefinition {
        Assassin "assassin" => BuildDefinition {
            chips: [Chip::Hush, Chip::Vanish, Chip::Siphon],
            gear: &[ItemKind::Scalpel, ItemKind::FeltCloak],
            extra: (ItemKind::Grenade, 2),
            featured_species: Species::Tough,
            health_percent: 125,
        },
        Firebug "firebug" => BuildDefinition {
            chips: [Chip::Ember, Chip::Wildfire, Chip::Phoenix],
            gear: &[ItemKind::BoneSaw, ItemKind::FlareGun, ItemKind::PinVest],
            extra: (ItemKind::FireFlask, 2),
            featured_species: Species::Pack,
            health_percent: 90,
        },
        Ballerina "ballerina" => BuildDefinition {
            chips: [Chip::Dancer, Chip::Momentum, Chip::Blur],
            gear: &[ItemKind::FireAxe, ItemKind::LabCoat],
            extra: (ItemKind::Espresso, 1),
            featured_species: Species::Tough,
            health_percent: 80,
        },
        Sniper "sniper" => BuildDefinition {
            chips: [Chip::Scope, Chip::Ricochet, Chip::Magnet],
            gear: &[ItemKind::Wrench, ItemKind::Slingshot, ItemKind::FeltCloak],
            extra: (ItemKind::Jammer, 1),
            featured_species: Species::Rabid,
            health_percent: 90,
        },
        LiveWire "live_wire" => BuildDefinition {
            chips: [Chip::Spark, Chip::Arc, Chip::Dynamo],
            gear: &[ItemKind::Prod, ItemKind::Hazmat],
            extra: (ItemKind::Jammer, 1),
            featured_species: Species::Pack,
            health_percent: 130,
        },
        Berserker "berserker" => BuildDefinition {
            chips: [Chip::Fury, Chip::Callus, Chip::Leech],
            gear: &[ItemKind::FireAxe, ItemKind::PinVest],
            extra: (ItemKind::Espresso, 1),
            featured_species: Species::Pack,
            health_percent: 90,
        },
        Ghost "ghost" => BuildDefinition {
            chips: [Chip::Feint, Chip::Hush, Chip::Radar],
            gear: &[ItemKind::Spear, ItemKind::FeltCloak],
            extra: (ItemKind::Cheese, 2),
            featured_species: Species::Wheel,
            health_percent: 110,
        },
        Welder "welder" => BuildDefinition {
            chips: [Chip::Bellows, Chip::Cinder, Chip::Wildfire],
            gear: &[ItemKind::Blowtorch, ItemKind::Hazmat],
            extra: (ItemKind::FireFlask, 2),
            featured_species: Species::Tough,
            health_percent: 105,
        },
        Lancer "lancer" => BuildDefinition {
            chips: [Chip::Lunge, Chip::Momentum, Chip::Overclock],
            gear: &[ItemKind::Sledge, ItemKind::RubberSuit],
            extra: (ItemKind::Espresso, 1),
            featured_species: Species::Slinger,
            health_percent: 130,
        },
        Gunslinger "gunslinger" => BuildDefinition {
            chips: [Chip::Sidearm, Chip::Recoil, Chip::Magnet],
            gear: &[ItemKind::Wrench, ItemKind::LaserCutter, ItemKind::LabCoat],
            extra: (ItemKind::Grenade, 1),
            featured_species: Species::Wheel,
            health_percent: 115,
        },
        Storm "storm" => BuildDefinition {
            chips: [Chip::Capacitor, Chip::Overload, Chip::Spark],
            gear: &[ItemKind::Mop, ItemKind::RubberSuit],
            extra: (ItemKind::Jammer, 1),
            featured_species: Species::Pack,
            health_percent: 100,
        },
        Sapper "sapper" => BuildDefinition {
            chips: [Chip::Firewall, Chip::Backup, Chip::Leech],
            gear: &[ItemKind::Wrench, ItemKind::Slingshot, ItemKind::RiotGear],
            extra: (ItemKind::Grenade, 5),
            featured_species: Species::Bloated,
            health_percent: 80,
        },
    }
}
