//! The sprite for each thing in the rules.

pub use crate::engine::sprites::shooter::*;

use crate::engine::{Sprite, Vec2, sprites};
use crate::games::shooter::rules::enemies::EnemyKind;
use crate::games::shooter::rules::geometry::PIXEL;
use crate::games::shooter::rules::guardian_definitions::PartKind;
use crate::games::shooter::rules::pods::Reward;
use crate::games::shooter::rules::shots::ShotKind;
use crate::games::shooter::rules::weapons::ShipKind;
use crate::grid::Point;

/// Converts the rules' fixed-point units to field pixels.
pub fn to_pixels(position: Point) -> Vec2 {
    Vec2 { x: position.x as f32 / PIXEL as f32, y: position.y as f32 / PIXEL as f32 }
}

pub fn for_reward(reward: Reward) -> Sprite {
    REWARD.frame(reward as usize)
}

pub fn for_star(is_active: bool) -> Sprite {
    sprites::ui::STAR.frame(if is_active { 0 } else { 1 })
}

pub fn for_ship(kind: ShipKind) -> Sprite {
    match kind {
        ShipKind::Kestrel => KESTREL,
        ShipKind::Heron => HERON,
        ShipKind::Owl => OWL,
    }
}

pub fn for_shot(kind: ShotKind) -> Sprite {
    match kind {
        ShotKind::Bolt => BOLT,
        ShotKind::Spark => SPARK,
        ShotKind::Dart => DART,
        ShotKind::Crescent => CRESCENT,
        ShotKind::Seeker => SEEKER,
        ShotKind::Pellet => PELLET,
        ShotKind::Ember => EMBER,
        ShotKind::Star => STAR,
        ShotKind::Orb => ORB,
    }
}

pub fn for_enemy(kind: EnemyKind) -> Sprite {
    match kind {
        EnemyKind::Scout => SCOUT,
        EnemyKind::Moth => MOTH,
        EnemyKind::Swift => SWIFT,
        EnemyKind::Spinner => SPINNER,
        EnemyKind::Claw => CLAW,
        EnemyKind::Wasp => WASP,
        EnemyKind::Mite => MITE,
        EnemyKind::Rock => ROCK,
        EnemyKind::Mine => MINE,
        EnemyKind::Turret => TURRET,
        EnemyKind::Lancer => LANCER,
        EnemyKind::Gunship => GUNSHIP,
        EnemyKind::Carrier => CARRIER,
        EnemyKind::Courier => COURIER,
        EnemyKind::Blimp => BLIMP,
        EnemyKind::Bulwark => BULWARK,
        EnemyKind::Floe => FLOE,
        EnemyKind::Salamander => SALAMANDER,
    }
}

pub fn for_part(kind: PartKind) -> Sprite {
    match kind {
        PartKind::MantaWing => MANTA_WING,
        PartKind::Manta => MANTA,
        PartKind::GantryHook => GANTRY_HOOK,
        PartKind::Gantry => GANTRY,
        PartKind::RimeShard => RIME_SHARD,
        PartKind::Rime => RIME,
        PartKind::PhoenixWing => PHOENIX_WING,
        PartKind::Phoenix => PHOENIX,
        PartKind::CrabLegs => CRAB_LEGS,
        PartKind::CrabClaw => CRAB_CLAW,
        PartKind::Crab => CRAB,
        PartKind::RigDrill => RIG_DRILL,
        PartKind::RigCannon => RIG_CANNON,
        PartKind::Rig => RIG,
        PartKind::JellyArm => JELLY_ARM,
        PartKind::JellyBud => JELLY_BUD,
        PartKind::JellyFin => JELLY_FIN,
        PartKind::Jelly => JELLY,
        PartKind::EyeWing => EYE_WING,
        PartKind::EyeBlade => EYE_BLADE,
        PartKind::Eye => EYE,
    }
}
