//! Definitions of the four mid-bosses and four guardians: their parts and phases.

use super::guns::{Aim, BEAMS, DEFAULT_GUN, DRONES, EMBERS, Gun, ORBS, STARS};
use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};

/// In the order in which they are met. A mid-boss is a guardian with one phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuardianKind {
    #[default]
    Manta,
    Carapace,
    Gantry,
    Foundry,
    Rime,
    Medusa,
    Phoenix,
    Eclipse,
}

impl GuardianKind {
    pub const ALL: [Self; 8] = [
        Self::Manta,
        Self::Carapace,
        Self::Gantry,
        Self::Foundry,
        Self::Rime,
        Self::Medusa,
        Self::Phoenix,
        Self::Eclipse,
    ];

    pub fn definition(self) -> &'static GuardianDefinition {
        &DEFINITIONS[self as usize]
    }

    pub fn phase_count(self) -> i32 {
        self.definition().phases.len() as i32
    }

    pub fn is_mid_boss(self) -> bool {
        self.phase_count() == 1
    }
}

pub struct GuardianDefinition {
    /// Health per phase.
    pub health: i32,
    /// From back to front. The last is the core.
    pub parts: &'static [Part],
    pub phases: &'static [GuardianPhase],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    MantaWing,
    Manta,
    GantryHook,
    Gantry,
    RimeShard,
    Rime,
    PhoenixWing,
    Phoenix,
    CrabLegs,
    CrabClaw,
    Crab,
    RigDrill,
    RigCannon,
    Rig,
    JellyArm,
    JellyBud,
    JellyFin,
    Jelly,
    EyeWing,
    EyeBlade,
    Eye,
}

pub struct Part {
    pub kind: PartKind,
    /// In pixels from the guardian's position. A part with a nonzero x is mirrored.
    pub offset: Point,
    pub radius: i32,
    /// The part is removed after this many phases.
    pub lifetime_phases: i32,
}

pub struct GuardianPhase {
    /// Amplitude of the horizontal movement, in pixels.
    pub sway: i32,
    pub charges: bool,
    pub guns: &'static [Gun],
}

#[rustfmt::skip]
static DEFINITIONS: [GuardianDefinition; 8] = [
    // Manta
    GuardianDefinition {
        health: 520,
        parts: &[
            Part { kind: PartKind::MantaWing, offset: point(24, -2), radius: 11, lifetime_phases: 1 },
            Part { kind: PartKind::Manta, offset: point(0, 0), radius: 14, lifetime_phases: 1 },
        ],
        phases: &[
            // Slow sweeping arcs from both wings.
            GuardianPhase { sway: 58, charges: false, guns: &[
                Gun { muzzle: point(30, 4), aim: Aim::Sweep(30), start: 10, period: 46, count: 5, arc: 100, speed: 54, ..DEFAULT_GUN },
                Gun { start: 80, period: 130, speed: 84, ..ORBS },
            ] },
        ],
    },
    // Carapace
    GuardianDefinition {
        health: 680,
        parts: &[
            Part { kind: PartKind::CrabLegs, offset: point(29, -10), radius: 11, lifetime_phases: 3 },
            Part { kind: PartKind::CrabClaw, offset: point(31, 16), radius: 11, lifetime_phases: 2 },
            Part { kind: PartKind::Crab, offset: point(0, 0), radius: 20, lifetime_phases: 3 },
        ],
        phases: &[
            // Fans from the claws, and a slow ring to step through.
            GuardianPhase { sway: 50, charges: false, guns: &[
                Gun { muzzle: point(31, 28), period: 130, volleys: 2, interval: 14, count: 3, arc: 44, speed: 88, ..DEFAULT_GUN },
                Gun { aim: Aim::Spin(11), start: 105, period: 130, count: 16, arc: 360, speed: 56, ..ORBS },
            ] },
            // Sprays from both claws between charges.
            GuardianPhase { sway: 30, charges: true, guns: &[
                Gun { muzzle: point(31, 28), aim: Aim::Sweep(55), start: 10, period: 11, speed: 88, ..EMBERS },
                Gun { start: 60, period: 90, count: 5, arc: 80, speed: 70, ..ORBS },
            ] },
            // Rings that gravity pulls down, and aimed bursts.
            GuardianPhase { sway: 64, charges: false, guns: &[
                Gun { aim: Aim::Spin(23), period: 32, count: 9, arc: 360, speed: 46, gravity: 18, ..STARS },
                Gun { start: 90, period: 140, volleys: 4, interval: 6, speed: 90, speed_step: 8, ..EMBERS },
            ] },
        ],
    },
    // Gantry
    GuardianDefinition {
        health: 850,
        parts: &[
            Part { kind: PartKind::GantryHook, offset: point(29, 8), radius: 10, lifetime_phases: 1 },
            Part { kind: PartKind::Gantry, offset: point(0, 0), radius: 14, lifetime_phases: 1 },
        ],
        phases: &[
            // Fixed three-way bursts, and an aimed beam.
            GuardianPhase { sway: 62, charges: false, guns: &[
                Gun { muzzle: point(29, 24), aim: Aim::Fixed(8), start: 10, period: 70, volleys: 4, interval: 7, count: 3, arc: 76, speed: 68, ..EMBERS },
                Gun { muzzle: point(0, 12), start: 110, period: 220, ..BEAMS },
            ] },
        ],
    },
    // Foundry
    GuardianDefinition {
        health: 1150,
        parts: &[
            Part { kind: PartKind::RigDrill, offset: point(47, 8), radius: 10, lifetime_phases: 1 },
            Part { kind: PartKind::RigCannon, offset: point(29, 4), radius: 12, lifetime_phases: 3 },
            Part { kind: PartKind::Rig, offset: point(0, 0), radius: 21, lifetime_phases: 3 },
        ],
        phases: &[
            // Two vertical beams, scattered shots and aimed bursts.
            GuardianPhase { sway: 46, charges: false, guns: &[
                Gun { muzzle: point(47, 26), aim: Aim::Fixed(0), period: 230, ..BEAMS },
                Gun { aim: Aim::Scatter(50), period: 13, count: 2, arc: 30, speed: 74, ..DEFAULT_GUN },
                Gun { muzzle: point(29, 22), start: 120, period: 115, volleys: 3, interval: 8, speed: 112, ..EMBERS },
            ] },
            // Wide arcs from the cannons, and drones.
            GuardianPhase { sway: 56, charges: false, guns: &[
                Gun { muzzle: point(29, 22), aim: Aim::Sweep(20), period: 62, count: 7, arc: 110, speed: 66, ..ORBS },
                Gun { muzzle: point(14, 0), aim: Aim::Fixed(100), start: 80, period: 170, ..DRONES },
                Gun { start: 70, period: 95, count: 3, arc: 20, speed: 110, ..EMBERS },
            ] },
            // A fan of beams and a spiral.
            GuardianPhase { sway: 36, charges: false, guns: &[
                Gun { muzzle: point(0, 14), start: 80, period: 220, count: 3, arc: 64, ..BEAMS },
                Gun { aim: Aim::Spin(13), period: 11, count: 5, arc: 360, speed: 74, ..EMBERS },
            ] },
        ],
    },
    // Rime
    GuardianDefinition {
        health: 1200,
        parts: &[
            Part { kind: PartKind::RimeShard, offset: point(26, 0), radius: 10, lifetime_phases: 1 },
            Part { kind: PartKind::Rime, offset: point(0, 0), radius: 14, lifetime_phases: 1 },
        ],
        phases: &[
            // Rotating six-way bursts of increasing speed.
            GuardianPhase { sway: 34, charges: false, guns: &[
                Gun { aim: Aim::Spin(5), start: 10, period: 58, volleys: 5, interval: 5, count: 6, arc: 360, speed: 46, speed_step: 7, ..STARS },
                Gun { muzzle: point(26, 10), start: 70, period: 100, count: 3, arc: 50, speed: 72, ..DEFAULT_GUN },
            ] },
        ],
    },
    // Medusa
    GuardianDefinition {
        health: 1500,
        parts: &[
            Part { kind: PartKind::JellyArm, offset: point(11, 27), radius: 7, lifetime_phases: 3 },
            Part { kind: PartKind::JellyBud, offset: point(42, 8), radius: 11, lifetime_phases: 2 },
            Part { kind: PartKind::JellyFin, offset: point(28, -14), radius: 9, lifetime_phases: 3 },
            Part { kind: PartKind::Jelly, offset: point(0, 0), radius: 21, lifetime_phases: 3 },
        ],
        phases: &[
            // Rings that curve in opposite directions.
            GuardianPhase { sway: 30, charges: false, guns: &[
                Gun { aim: Aim::Spin(7), period: 76, count: 20, arc: 360, speed: 66, lateral_acceleration: 16, ..STARS },
                Gun { aim: Aim::Spin(-7), start: 78, period: 76, count: 20, arc: 360, speed: 66, lateral_acceleration: -16, ..DEFAULT_GUN },
                Gun { muzzle: point(42, 14), start: 100, period: 150, speed: 90, ..ORBS },
            ] },
            // Two sweeping streams, and aimed bursts between them.
            GuardianPhase { sway: 44, charges: false, guns: &[
                Gun { muzzle: point(42, 14), aim: Aim::Sweep(32), period: 12, count: 3, arc: 84, speed: 82, ..DEFAULT_GUN },
                Gun { start: 90, period: 120, volleys: 3, interval: 7, count: 3, arc: 36, speed: 96, speed_step: 12, ..EMBERS },
            ] },
            // A curving spiral, and charges.
            GuardianPhase { sway: 40, charges: true, guns: &[
                Gun { aim: Aim::Spin(-17), start: 10, period: 9, count: 6, arc: 360, speed: 70, lateral_acceleration: 12, ..STARS },
                Gun { start: 50, period: 70, count: 12, arc: 360, speed: 92, ..ORBS },
            ] },
        ],
    },
    // Phoenix
    GuardianDefinition {
        health: 1450,
        parts: &[
            Part { kind: PartKind::PhoenixWing, offset: point(27, -6), radius: 13, lifetime_phases: 1 },
            Part { kind: PartKind::Phoenix, offset: point(0, 0), radius: 14, lifetime_phases: 1 },
        ],
        phases: &[
            // Scattered shots from the wings that gravity pulls down.
            GuardianPhase { sway: 52, charges: false, guns: &[
                Gun { muzzle: point(34, -6), aim: Aim::Scatter(130), start: 10, period: 18, count: 3, arc: 60, speed: 40, gravity: 24, ..EMBERS },
                Gun { start: 70, period: 110, count: 5, arc: 70, speed: 80, ..ORBS },
            ] },
        ],
    },
    // Eclipse
    GuardianDefinition {
        health: 1850,
        parts: &[
            Part { kind: PartKind::EyeWing, offset: point(38, -8), radius: 15, lifetime_phases: 3 },
            Part { kind: PartKind::EyeBlade, offset: point(27, 24), radius: 8, lifetime_phases: 1 },
            Part { kind: PartKind::Eye, offset: point(0, 0), radius: 22, lifetime_phases: 3 },
        ],
        phases: &[
            // Two opposite spirals, and aimed beams.
            GuardianPhase { sway: 26, charges: false, guns: &[
                Gun { muzzle: point(38, -4), aim: Aim::Spin(11), period: 17, count: 6, arc: 360, speed: 70, ..EMBERS },
                Gun { muzzle: point(27, 38), start: 130, period: 240, ..BEAMS },
            ] },
            // Rings that gravity pulls down, and charges.
            GuardianPhase { sway: 56, charges: true, guns: &[
                Gun { muzzle: point(38, -4), aim: Aim::Scatter(180), start: 10, period: 20, count: 5, arc: 360, speed: 44, gravity: 22, ..STARS },
                Gun { start: 50, period: 85, volleys: 2, interval: 10, count: 7, arc: 96, speed: 96, speed_step: 14, ..DEFAULT_GUN },
            ] },
            // Radial beams, rings and a spiral.
            GuardianPhase { sway: 20, charges: false, guns: &[
                Gun { aim: Aim::Spin(17), start: 110, period: 210, count: 9, arc: 360, ..BEAMS },
                Gun { aim: Aim::Spin(9), period: 72, count: 20, arc: 360, speed: 58, ..ORBS },
                Gun { aim: Aim::Spin(-19), period: 10, count: 4, arc: 360, speed: 84, lateral_acceleration: -10, ..EMBERS },
            ] },
        ],
    },
];
