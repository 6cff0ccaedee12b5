//! The three ships' weapons. Each has a wide shot, and a piercing beam while it is focused.

use super::geometry::{
    Body, Line, PIXEL, heading, length, mirror_sides, per_tick, pixels, scaled, with_length,
};
use super::ship::Ship;
use super::shots::{MAX_SHOTS, Owner, Shot, ShotKind};
use super::{Event, Segment, Shooter, TickInput};
use crate::grid::Point;
use serde::{Deserialize, Serialize};

/// In pixels per second.
const SHOT_SPEED: i32 = 480;
/// Acceleration of a seeker towards its target, per tick.
const SEEKER_ACCELERATION: i32 = PIXEL * 3 / 2;
/// The y offset of shots and beams from the ship's position, in pixels.
const MUZZLE_OFFSET_Y: i32 = -6;
const STRAIGHT_UP: i32 = 180;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShipKind {
    #[default]
    Kestrel,
    Heron,
    Owl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Wide,
    Beam,
}

impl Weapon {
    pub const ALL: [Self; 2] = [Self::Wide, Self::Beam];
}

/// A barrel with a nonzero `x` is mirrored.
struct Barrel {
    shot: ShotKind,
    x: i32,
    /// Outwards from straight up.
    degrees: i32,
    /// Minimum `Ship::spread` at which this barrel fires.
    min_spread: i32,
}

/// One ray of a beam. Each pulse damages every target along it.
pub struct Ray {
    degrees: i32,
    pub radius: i32,
    damage: i32,
    damage_per_spread_level: i32,
}

impl ShipKind {
    pub const ALL: [Self; 3] = [Self::Kestrel, Self::Heron, Self::Owl];

    fn barrels(self) -> &'static [Barrel] {
        match self {
            // Diverging shots.
            Self::Kestrel => &[
                Barrel { shot: ShotKind::Bolt, x: 4, degrees: 0, min_spread: 0 },
                Barrel { shot: ShotKind::Spark, x: 6, degrees: 9, min_spread: 0 },
                Barrel { shot: ShotKind::Spark, x: 7, degrees: 17, min_spread: 1 },
                Barrel { shot: ShotKind::Spark, x: 8, degrees: 25, min_spread: 2 },
            ],
            // Wide, nearly parallel shots.
            Self::Heron => &[
                Barrel { shot: ShotKind::Crescent, x: 8, degrees: 0, min_spread: 0 },
                Barrel { shot: ShotKind::Crescent, x: 22, degrees: 1, min_spread: 1 },
                Barrel { shot: ShotKind::Crescent, x: 36, degrees: 2, min_spread: 2 },
            ],
            // Straight shots and homing shots.
            Self::Owl => &[
                Barrel { shot: ShotKind::Bolt, x: 0, degrees: 0, min_spread: 0 },
                Barrel { shot: ShotKind::Seeker, x: 6, degrees: 25, min_spread: 0 },
                Barrel { shot: ShotKind::Bolt, x: 7, degrees: 3, min_spread: 1 },
                Barrel { shot: ShotKind::Seeker, x: 8, degrees: 55, min_spread: 2 },
            ],
        }
    }

    fn rays(self) -> &'static [Ray] {
        match self {
            // One wide ray.
            Self::Kestrel => &[Ray { degrees: 0, radius: 6, damage: 5, damage_per_spread_level: 2 }],
            // One narrow ray with the highest damage.
            Self::Heron => &[Ray { degrees: 0, radius: 2, damage: 6, damage_per_spread_level: 2 }],
            // Three diverging rays, which all hit at close range.
            Self::Owl => &[
                Ray { degrees: -11, radius: 2, damage: 1, damage_per_spread_level: 1 },
                Ray { degrees: 0, radius: 3, damage: 4, damage_per_spread_level: 1 },
                Ray { degrees: 11, radius: 2, damage: 1, damage_per_spread_level: 1 },
            ],
        }
    }
}

impl Ship {
    /// Returns the side arms' offsets from the ship. They are smaller while `focused`.
    pub fn arm_offsets(&self) -> impl Iterator<Item = Point> {
        let focused = self.focused;
        (1..=self.arms).flat_map(move |pair| {
            let x = if focused { 7 + 5 * pair } else { 5 + 11 * pair };
            let y = if focused { 7 * pair - 14 } else { 4 * pair };
            [pixels(-x, y), pixels(x, y)]
        })
    }

    /// The rays of its beam, each with the line that it lies along.
    pub fn rays(&self) -> impl Iterator<Item = (&'static Ray, Line)> + use<> {
        let origin = self.position + pixels(0, MUZZLE_OFFSET_Y);
        self.kind
            .rays()
            .iter()
            .map(move |ray| (ray, Line { origin, heading: heading(STRAIGHT_UP - ray.degrees) }))
    }

    /// One volley of its wide shot.
    pub fn wide_shots(&self) -> impl Iterator<Item = Shot> {
        let barrels = self.kind.barrels().iter().filter(|barrel| barrel.min_spread <= self.spread);
        barrels.flat_map(|barrel| {
            let create_shot = |side| {
                self.create_shot(barrel.shot, pixels(barrel.x * side, MUZZLE_OFFSET_Y), barrel.degrees * side)
            };
            mirror_sides(barrel.x).map(create_shot)
        })
    }

    fn create_shot(&self, kind: ShotKind, offset: Point, degrees: i32) -> Shot {
        let velocity = scaled(heading(STRAIGHT_UP - degrees), per_tick(SHOT_SPEED), PIXEL);
        Shot::new(Owner::Ship, kind, self.position + offset, velocity)
    }
}

impl Shooter {
    pub(super) fn use_weapons(&mut self, input: TickInput, events: &mut Vec<Event>) {
        let is_armed = self.ship.is_present() && self.segment != Segment::Ending;
        let is_beam_selected = self.ship.only_weapon.map_or(input.focus, |weapon| weapon == Weapon::Beam);
        self.ship.beaming = is_armed && input.fire && is_beam_selected;
        if is_armed && input.bomb {
            self.use_bomb(events);
        }
        if is_armed && input.fire && self.ship.cooldown_ticks == 0 && self.shots.len() <= MAX_SHOTS {
            self.fire_weapon(events);
        }
        self.steer_seekers();
    }

    fn fire_weapon(&mut self, events: &mut Vec<Event>) {
        self.ship.cooldown_ticks = self.ship.reload_ticks();
        for offset in self.ship.arm_offsets() {
            self.shots.push(self.ship.create_shot(ShotKind::Dart, offset, 0));
        }
        if self.ship.beaming {
            self.pulse_beam(events);
            events.push(Event::Beamed);
        } else {
            self.shots.extend(self.ship.wide_shots());
            events.push(Event::Fired);
        }
    }

    fn pulse_beam(&mut self, events: &mut Vec<Event>) {
        for (ray, line) in self.ship.rays() {
            let damage = ray.damage + ray.damage_per_spread_level * self.ship.spread;
            // The point at which the ray enters `body`, if they intersect.
            let entry_point = |body: Body| {
                let circle = line.closest_circle(body.position, ray.radius);
                circle.collides_with(body).then(|| circle.position - line.heading * body.radius)
            };
            for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_targetable()) {
                if let Some(position) = entry_point(enemy.body()) {
                    enemy.apply_damage(damage);
                    events.push(Event::Hit(position));
                }
            }
            if let Some(guardian) = self.guardian.filter(|guardian| guardian.is_attacking())
                && let Some(position) =
                    guardian.bodies().filter_map(entry_point).max_by_key(|position| position.y)
            {
                self.damage_guardian(damage);
                events.push(Event::Hit(position));
            }
        }
    }

    /// A seeker steers only towards targets above it, so it never orbits.
    fn steer_seekers(&mut self) {
        for seeker in self.shots.iter_mut().filter(|shot| shot.kind == ShotKind::Seeker) {
            let enemies =
                self.enemies.iter().filter(|enemy| enemy.is_targetable()).map(|enemy| enemy.position);
            let targets = enemies.chain(self.guardian.map(|guardian| guardian.position));
            let offsets = targets.map(|target| target - seeker.position).filter(|offset| offset.y < 0);
            if let Some(offset) = offsets.min_by_key(|&offset| length(offset)) {
                seeker.velocity = with_length(
                    seeker.velocity + with_length(offset, SEEKER_ACCELERATION),
                    per_tick(SHOT_SPEED),
                );
            }
        }
    }
}
