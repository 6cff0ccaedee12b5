//! Enemy definitions, state and movement.

use super::geometry::{Body, PIXEL, TICKS_PER_SECOND, is_in_field, length};
use super::guns::{Aim, BEAMS, DEFAULT_GUN, DRONES, EMBERS, Gun, GunOwner, ORBS, STARS};
use super::paths::{Path, compute_velocity};
use super::{Event, Shooter};
use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};

pub const MAX_ENEMIES: usize = 200;
/// An enemy is removed at this age. Every `Path` leaves the field sooner.
pub const MAX_AGE_TICKS: i32 = 30 * TICKS_PER_SECOND;
pub const FLASH_TICKS: i32 = 24;
const DESPAWN_MARGIN: i32 = 26;
/// In pixels. Enemies closer to the ship do not fire, because the shot could not be dodged.
const MIN_FIRING_DISTANCE: i32 = 48;
const MAX_FIRING_Y: i32 = 215;
/// Enemies do not fire for this long at the start of a run, so that a new player can learn the controls.
const INITIAL_NO_FIRE_TICKS: i32 = 8 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EnemyKind {
    Scout,
    Moth,
    Swift,
    Spinner,
    Claw,
    Wasp,
    Mite,
    Rock,
    Mine,
    Turret,
    Lancer,
    Gunship,
    Carrier,
    Courier,
    Blimp,
    Bulwark,
    Floe,
    Salamander,
}

pub struct EnemyStats {
    pub health: i32,
    pub radius: i32,
    /// In pixels per second.
    pub speed: i32,
    /// Number of `PodKind::Points` pods dropped on death.
    pub pod_count: i32,
    pub drops_capsule: bool,
    /// If true, its bullets are converted to pods on death.
    pub heavy: bool,
    /// If true, only beams and bombs damage it.
    pub armoured: bool,
    pub guns: &'static [Gun],
    /// Fired once, on death.
    pub death_gun: Option<Gun>,
}

const SMALL: EnemyStats = EnemyStats {
    health: 2,
    radius: 7,
    speed: 90,
    pod_count: 1,
    drops_capsule: false,
    heavy: false,
    armoured: false,
    guns: &[],
    death_gun: None,
};
const HEAVY: EnemyStats = EnemyStats { heavy: true, ..SMALL };

impl EnemyKind {
    #[rustfmt::skip]
    pub fn stats(self) -> &'static EnemyStats {
        match self {
            Self::Scout => &EnemyStats { speed: 78, guns: &[Gun { start: 50, period: 300, ..DEFAULT_GUN }], ..SMALL },
            Self::Moth => &EnemyStats { health: 4, speed: 48, guns: &[Gun { start: 70, period: 170, speed: 80, ..DEFAULT_GUN }], ..SMALL },
            Self::Swift => &EnemyStats { speed: 120, guns: &[Gun { start: 65, period: 300, speed: 115, ..EMBERS }], ..SMALL },
            Self::Spinner => &EnemyStats { health: 5, speed: 96, guns: &[
                Gun { aim: Aim::Scatter(45), start: 90, period: 300, count: 6, arc: 360, speed: 62, ..STARS },
            ], ..SMALL },
            Self::Claw => &EnemyStats { health: 4, speed: 96, guns: &[Gun { start: 45, period: 300, count: 2, arc: 22, ..DEFAULT_GUN }], ..SMALL },
            Self::Wasp => &EnemyStats { health: 6, speed: 170, guns: &[Gun { start: 80, period: 400, speed: 105, ..EMBERS }], ..SMALL },
            Self::Mite => &EnemyStats { health: 1, radius: 5, pod_count: 0, ..SMALL },
            Self::Rock => &EnemyStats { health: 14, radius: 10, speed: 54, ..SMALL },
            Self::Mine => &EnemyStats { health: 12, speed: 42, guns: &[
                Gun { aim: Aim::Spin(15), start: 100, period: 110, count: 12, arc: 360, speed: 56, ..STARS },
            ], ..SMALL },
            Self::Turret => &EnemyStats { health: 26, radius: 10, speed: 36, pod_count: 2, guns: &[
                Gun { start: 70, period: 105, volleys: 3, interval: 8, speed: 110, ..EMBERS },
            ], ..HEAVY },
            Self::Lancer => &const { EnemyStats { health: 30, radius: 8, pod_count: 2, guns: &[
                Gun { muzzle: point(0, 10), start: 85, period: 190, ..BEAMS },
            ], ..SMALL } },
            Self::Gunship => &const { EnemyStats { health: 70, radius: 13, pod_count: 4, guns: &[
                Gun { start: 60, period: 110, count: 5, arc: 64, speed: 76, ..ORBS },
                Gun { muzzle: point(10, 8), aim: Aim::Fixed(0), start: 110, period: 110, volleys: 3, interval: 7, speed: 120, ..EMBERS },
            ], ..HEAVY } },
            Self::Carrier => &const { EnemyStats { health: 110, radius: 16, speed: 28, pod_count: 5, guns: &[
                Gun { muzzle: point(12, 8), aim: Aim::Fixed(60), start: 70, period: 90, ..DRONES },
                Gun { start: 110, period: 130, count: 14, arc: 360, speed: 64, ..DEFAULT_GUN },
            ], ..HEAVY } },
            Self::Courier => &EnemyStats { health: 8, radius: 9, speed: 46, pod_count: 0, drops_capsule: true, ..SMALL },
            Self::Blimp => &EnemyStats { health: 64, radius: 13, pod_count: 3, guns: &[
                Gun { aim: Aim::Spin(13), start: 35, period: 52, count: 12, arc: 360, speed: 44, ..DEFAULT_GUN },
            ], ..HEAVY },
            Self::Bulwark => &EnemyStats { health: 30, radius: 11, pod_count: 3, armoured: true, guns: &[
                Gun { aim: Aim::Sweep(40), start: 45, period: 26, count: 3, arc: 70, speed: 58, ..STARS },
            ], ..HEAVY },
            Self::Floe => &EnemyStats { health: 7, radius: 9, speed: 50, pod_count: 2, death_gun: Some(
                Gun { aim: Aim::Scatter(20), count: 8, arc: 360, speed: 54, ..STARS },
            ), ..SMALL },
            Self::Salamander => &EnemyStats { health: 30, radius: 10, speed: 56, pod_count: 3, guns: &[
                Gun { aim: Aim::Scatter(50), start: 25, period: 8, speed: 16, gravity: 18, ..EMBERS },
            ], ..HEAVY },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    /// Copied to `Shot::source_id`, so that its bullets can be cancelled on death.
    #[serde(default)]
    pub id: u16,
    pub kind: EnemyKind,
    pub path: Path,
    /// 1, or -1 to fly the path's mirror image.
    pub side: i32,
    #[serde(rename = "at")]
    pub position: Point,
    pub velocity: Point,
    /// In ticks. Negative until the enemy spawns.
    pub age: i32,
    pub health: i32,
    /// Hit flash countdown. It restarts only from 0, so continuous fire cannot strobe.
    #[serde(rename = "flash")]
    pub flash_ticks: i32,
}

impl Enemy {
    pub fn new(kind: EnemyKind, path: Path, position: Point, side: i32) -> Self {
        let health = kind.stats().health;
        Self { id: 0, kind, path, side, position, velocity: point(0, 0), age: 0, health, flash_ticks: 0 }
    }

    pub fn is_in_play(&self) -> bool {
        self.age >= 0 && self.health > 0 && is_in_field(self.position, self.kind.stats().radius)
    }

    /// Returns true if shots can hit it, which requires `position` to be on the field.
    pub(super) fn is_targetable(&self) -> bool {
        self.is_in_play() && is_in_field(self.position, 0)
    }

    pub fn body(&self) -> Body {
        Body { position: self.position, velocity: self.velocity, radius: self.kind.stats().radius }
    }

    pub(super) fn gun_owner(&self) -> GunOwner {
        GunOwner { position: self.position, age: self.age, id: self.id }
    }

    pub(super) fn can_fire_at(&self, ship: Point) -> bool {
        let is_high_enough = self.position.y < MAX_FIRING_Y * PIXEL;
        let is_far_enough = length(self.position - ship) > MIN_FIRING_DISTANCE * PIXEL;
        is_in_field(self.position, 0) && is_high_enough && is_far_enough
    }

    pub(super) fn apply_damage(&mut self, damage: i32) {
        self.health -= damage;
        if self.flash_ticks == 0 {
            self.flash_ticks = FLASH_TICKS;
        }
    }
}

impl Shooter {
    pub(super) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let is_fire_disabled = self.completed_wave_count() == 0 && self.segment_ticks < INITIAL_NO_FIRE_TICKS;
        // Iterate by index, because a carrier appends drones to `enemies`.
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            enemy.age += 1;
            if enemy.age < 0 {
                continue;
            }
            enemy.flash_ticks = (enemy.flash_ticks - 1).max(0);
            enemy.velocity = compute_velocity(enemy, self.ship.position);
            enemy.position = enemy.position + enemy.velocity;
            let enemy = *enemy;
            if enemy.can_fire_at(self.ship.position) && !is_fire_disabled {
                self.update_guns(enemy.kind.stats().guns, enemy.gun_owner(), events);
            }
        }
        self.enemies.retain(|enemy| {
            let is_retained = is_in_field(enemy.position, DESPAWN_MARGIN) && enemy.age < MAX_AGE_TICKS;
            // Drones do not count towards destroying the wave.
            self.escaped |= !is_retained && enemy.kind != EnemyKind::Mite;
            is_retained
        });
    }
}
