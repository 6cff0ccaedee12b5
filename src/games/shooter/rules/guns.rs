//! A gun is a bullet pattern as data. Enemies and guardians carry the same kind.

use super::enemies::{Enemy, EnemyKind, MAX_ENEMIES};
use super::geometry::{
    PIXEL, TICKS_PER_SECOND, heading, mirror_sides, per_tick, pixels, rotated, scaled, sine, with_length,
};
use super::paths::Path;
use super::shots::{Beam, MAX_SHOTS, Owner, Shot, ShotKind};
use super::{Event, Shooter};
use crate::grid::{Point, point};

pub const MAX_BEAMS: usize = 32;
/// Phase increment of `Aim::Sweep` per volley, in degrees.
const SWEEP_DEGREES_PER_VOLLEY: i32 = 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ammo {
    Shot(ShotKind),
    Beam,
    Drone,
}

#[derive(Clone, Copy)]
pub enum Aim {
    Ship,
    Fixed(i32),
    /// Rotates by this many degrees per volley.
    Spin(i32),
    /// Oscillates around straight down, with this amplitude in degrees.
    Sweep(i32),
    /// A random angle within this many degrees of straight down.
    Scatter(i32),
}

/// Times are in gun ticks: game ticks scaled by `FireScaling::rate`.
pub struct Gun {
    pub ammo: Ammo,
    pub aim: Aim,
    /// In pixels from the owner's position. A gun with a nonzero x is mirrored.
    pub muzzle: Point,
    /// A burst begins at `start` and repeats every `period`. It has `volleys` volleys, `interval` apart.
    pub start: i32,
    pub period: i32,
    pub volleys: i32,
    pub interval: i32,
    /// A volley is `count` shots, fanned evenly over `arc` degrees. 360 is a ring.
    pub count: i32,
    pub arc: i32,
    /// In pixels per second. Each volley of a burst is `speed_step` faster than the previous one.
    pub speed: i32,
    pub speed_step: i32,
    /// Accelerations in pixels per second squared: perpendicular to the initial heading, and downwards.
    pub lateral_acceleration: i32,
    pub gravity: i32,
}

/// Default values for the definition tables: one aimed pellet every two seconds.
pub const DEFAULT_GUN: Gun = Gun {
    ammo: Ammo::Shot(ShotKind::Pellet),
    aim: Aim::Ship,
    muzzle: point(0, 0),
    start: 40,
    period: 120,
    volleys: 1,
    interval: 1,
    count: 1,
    arc: 0,
    speed: 90,
    speed_step: 0,
    lateral_acceleration: 0,
    gravity: 0,
};
pub const EMBERS: Gun = Gun { ammo: Ammo::Shot(ShotKind::Ember), ..DEFAULT_GUN };
pub const STARS: Gun = Gun { ammo: Ammo::Shot(ShotKind::Star), ..DEFAULT_GUN };
pub const ORBS: Gun = Gun { ammo: Ammo::Shot(ShotKind::Orb), ..DEFAULT_GUN };
pub const BEAMS: Gun = Gun { ammo: Ammo::Beam, ..DEFAULT_GUN };
pub const DRONES: Gun = Gun { ammo: Ammo::Drone, ..DEFAULT_GUN };

/// The enemy or guardian that carries a gun.
#[derive(Clone, Copy)]
pub struct GunOwner {
    pub position: Point,
    pub age: i32,
    pub id: u16,
}

impl Gun {
    /// Returns the index of the volley that fires at `gun_tick`, if any.
    fn volley_at(&self, gun_tick: i32) -> Option<i32> {
        let since_start = gun_tick - self.start;
        let burst_index = since_start / self.period;
        let burst_tick = since_start % self.period;
        let volley = burst_tick / self.interval;
        let is_due = since_start >= 0 && burst_tick % self.interval == 0 && volley < self.volleys;
        is_due.then_some(burst_index * self.volleys + volley)
    }

    /// Returns each shot's angle relative to the aim direction. `density` is a percentage of `count`.
    fn shot_angles(&self, density: i32) -> impl Iterator<Item = i32> {
        // Add shots in pairs, so that an odd `count` keeps its middle shot.
        let extra_pairs = self.count * (density - 100) / 200;
        let count = self.count + 2 * extra_pairs;
        let gap_count = if self.arc == 360 { count } else { (count - 1).max(1) };
        (0..count).map(move |index| self.arc * (2 * index + 1 - count) / (2 * gap_count))
    }
}

impl Shooter {
    /// Fires each of `guns` that has a volley scheduled in this tick.
    pub(super) fn update_guns(&mut self, guns: &[Gun], gun_owner: GunOwner, events: &mut Vec<Event>) {
        let rate = self.fire_scaling().rate;
        for gun_tick in gun_owner.age * rate / 100..(gun_owner.age + 1) * rate / 100 {
            for gun in guns {
                let Some(volley) = gun.volley_at(gun_tick) else { continue };
                for side in mirror_sides(gun.muzzle.x) {
                    self.fire_volley(gun, gun_owner, side, volley, events);
                }
            }
        }
    }

    pub(super) fn fire_volley(
        &mut self,
        gun: &Gun,
        gun_owner: GunOwner,
        side: i32,
        volley: i32,
        events: &mut Vec<Event>,
    ) {
        let fire_scaling = self.fire_scaling();
        let origin = gun_owner.position + pixels(gun.muzzle.x * side, gun.muzzle.y);
        let aim_direction = match gun.aim {
            Aim::Ship => with_length(self.ship.position - origin, PIXEL),
            Aim::Fixed(degrees) => heading(side * degrees),
            Aim::Spin(degrees) => heading(side * degrees * volley),
            Aim::Sweep(degrees) => heading(side * degrees * sine(volley * SWEEP_DEGREES_PER_VOLLEY) / PIXEL),
            Aim::Scatter(degrees) => heading(self.random.range_inclusive(-degrees, degrees)),
        };
        let speed = per_tick(gun.speed + gun.speed_step * (volley % gun.volleys)) * fire_scaling.speed / 100;
        for degrees in gun.shot_angles(fire_scaling.density) {
            let direction = rotated(aim_direction, degrees);
            let velocity = scaled(direction, speed, PIXEL);
            match gun.ammo {
                Ammo::Shot(kind) if self.shots.len() < MAX_SHOTS => {
                    let acceleration = point(direction.y, -direction.x) * (gun.lateral_acceleration * side)
                        + pixels(0, gun.gravity);
                    // Scale acceleration by the square of the speed factor, which preserves the trajectory.
                    let acceleration =
                        scaled(acceleration, fire_scaling.speed.pow(2), (TICKS_PER_SECOND * 100).pow(2));
                    self.shots.push(Shot {
                        acceleration,
                        source_id: gun_owner.id,
                        ..Shot::new(Owner::Enemy, kind, origin, velocity)
                    });
                }
                Ammo::Beam if self.beams.len() < MAX_BEAMS => {
                    self.beams.push(Beam { origin, heading: direction, age: 0 });
                }
                Ammo::Drone if self.enemies.len() < MAX_ENEMIES => {
                    self.enemies
                        .push(Enemy { velocity, ..Enemy::new(EnemyKind::Mite, Path::Chase, origin, side) });
                }
                _ => {}
            }
        }
        events.push(if gun.ammo == Ammo::Beam { Event::BeamWarned } else { Event::EnemyFired });
    }
}
