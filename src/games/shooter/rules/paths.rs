//! Enemy movement: velocity as a function of age.

use super::enemies::Enemy;
use super::geometry::{PIXEL, clamp_length, heading, per_tick, scaled, sine, with_length};
use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};

/// Age in ticks at which an enemy stops at its holding position.
const ARRIVAL_AGE: i32 = 60;
/// While braking, the speed in pixels per tick is the remaining ticks divided by this value.
const BRAKING_DIVISOR: i32 = 22;
/// Ages in ticks at which the stages of `Path::Dive`, `Path::Stand` and `Path::Chase` change.
const DIVE_WARNING_AGE: i32 = 150;
const DIVE_AGE: i32 = 175;
const RETREAT_AGE: i32 = 400;
const CHASE_END_AGE: i32 = 110;
/// Approximate time that `Path::Chase` takes to change direction.
const CHASE_TURN_TICKS: i32 = 20;
const SWOOP: Turn = Turn { start: 45, degrees_per_tick: 2, degrees: 165 };
const LOOP: Turn = Turn { start: 70, degrees_per_tick: 3, degrees: 360 };
const PINCER: Turn = Turn { start: 35, degrees_per_tick: 1, degrees: 72 };
/// Initial headings of `Path::Loop` and `Path::Pincer`.
const LOOP_ENTRY_DEGREES: i32 = 15;
const PINCER_ENTRY_DEGREES: i32 = 90;

/// A steady turn that begins at the age `start`.
struct Turn {
    start: i32,
    degrees_per_tick: i32,
    degrees: i32,
}

impl Turn {
    fn degrees_at(&self, age: i32) -> i32 {
        ((age - self.start) * self.degrees_per_tick).clamp(0, self.degrees)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Path {
    Straight,
    /// Down, weaving from side to side.
    Swing,
    /// Down, round and back out at the top.
    Swoop,
    /// Down, with one full circle on the way.
    Loop,
    /// In from a side, and curving down across the middle.
    Pincer,
    /// Holds position, moves up as a warning, and dives at the ship.
    Dive,
    /// Stops to fire, and withdraws.
    Stand,
    /// Like `Stand`, pacing left and right.
    Strafe,
    /// From one side to the other.
    Cross,
    /// Steers towards the ship until `CHASE_END_AGE`.
    Chase,
}

impl Path {
    pub fn enters_from_side(self) -> bool {
        matches!(self, Self::Pincer | Self::Cross)
    }
}

/// The enemy's velocity for this tick. Paths are written for the left side, and mirrored.
pub fn compute_velocity(enemy: &Enemy, ship: Point) -> Point {
    let Enemy { age, side, velocity, .. } = *enemy;
    let speed = per_tick(enemy.kind.stats().speed);
    let velocity_at_angle = |degrees: i32| scaled(heading(degrees * side), speed, PIXEL);
    match enemy.path {
        Path::Straight => velocity_at_angle(0),
        Path::Swing => point(side * sine(age * 3 + 90) * 3 / 2, speed),
        Path::Swoop => velocity_at_angle(SWOOP.degrees_at(age)),
        Path::Loop => velocity_at_angle(LOOP_ENTRY_DEGREES + LOOP.degrees_at(age)),
        Path::Pincer => velocity_at_angle(PINCER_ENTRY_DEGREES - PINCER.degrees_at(age)),
        Path::Cross => point(side * speed, sine(age * 3) / 3),
        Path::Dive | Path::Stand | Path::Strafe if age < ARRIVAL_AGE => {
            point(0, (ARRIVAL_AGE - age) * PIXEL / BRAKING_DIVISOR)
        }
        Path::Dive if age < DIVE_WARNING_AGE => point(sine(age * 4) / 4, 0),
        Path::Dive if age < DIVE_AGE => point(0, -PIXEL / 2),
        Path::Dive if age == DIVE_AGE => with_length(ship - enemy.position, speed),
        Path::Stand | Path::Strafe if age > RETREAT_AGE => point(0, -speed),
        Path::Stand => point(0, 0),
        Path::Strafe => point(side * sine(age - ARRIVAL_AGE) * 3 / 5, 0),
        Path::Chase if age < CHASE_END_AGE => {
            clamp_length(velocity + with_length(ship - enemy.position, speed / CHASE_TURN_TICKS), speed)
        }
        Path::Dive | Path::Chase => with_length(velocity, speed),
    }
}
