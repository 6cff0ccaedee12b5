//! Projectiles and enemy beams.

use super::geometry::{Body, Line, is_in_field};
use crate::grid::Point;
use serde::{Deserialize, Serialize};

pub const MAX_SHOTS: usize = 2500;
pub const BEAM_WARNING_TICKS: i32 = 60;
pub const BEAM_LIFETIME_TICKS: i32 = BEAM_WARNING_TICKS + 45;
pub const BEAM_RADIUS: i32 = 4;
/// A shot is removed this many pixels outside the field, where the largest sprite is no longer visible.
const MARGIN: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Ship,
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShotKind {
    Bolt,
    Spark,
    Dart,
    Crescent,
    Seeker,
    Pellet,
    Ember,
    Star,
    Orb,
}

impl ShotKind {
    /// Collision radius in pixels. It is larger than the sprite for the ship's shots, and smaller for enemy
    /// shots.
    pub fn radius(self) -> i32 {
        match self {
            Self::Pellet | Self::Ember | Self::Star => 2,
            Self::Dart => 3,
            Self::Bolt | Self::Spark | Self::Seeker | Self::Orb => 4,
            Self::Crescent => 7,
        }
    }

    pub fn damage(self) -> i32 {
        if matches!(self, Self::Bolt | Self::Crescent) { 2 } else { 1 }
    }
}

/// Serialized as a tuple, which halves the cost of an autosave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ShotFields")]
pub struct Shot {
    pub owner: Owner,
    pub kind: ShotKind,
    #[serde(rename = "at")]
    pub position: Point,
    pub velocity: Point,
    /// Added to the velocity each tick, which bends the path.
    #[serde(rename = "pull")]
    pub acceleration: Point,
    /// True once grazed. Each shot adds to the chain only once.
    pub grazed: bool,
    /// The id of the enemy that fired it.
    #[serde(default, rename = "source")]
    pub source_id: u16,
}

type ShotFields = (Owner, ShotKind, Point, Point, Point, bool, u16);

impl From<Shot> for ShotFields {
    fn from(Shot { owner, kind, position, velocity, acceleration, grazed, source_id }: Shot) -> Self {
        (owner, kind, position, velocity, acceleration, grazed, source_id)
    }
}

impl Shot {
    pub fn new(owner: Owner, kind: ShotKind, position: Point, velocity: Point) -> Self {
        Self { owner, kind, position, velocity, acceleration: Point::default(), grazed: false, source_id: 0 }
    }

    pub fn body(&self) -> Body {
        Body { position: self.position, velocity: self.velocity, radius: self.kind.radius() }
    }

    pub(super) fn update_position(&mut self) {
        self.velocity = self.velocity + self.acceleration;
        self.position = self.position + self.velocity;
    }

    pub(super) fn is_visible(&self) -> bool {
        is_in_field(self.position, MARGIN)
    }
}

/// An enemy beam. It is harmless until `age` reaches `BEAM_WARNING_TICKS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beam {
    #[serde(rename = "from")]
    pub origin: Point,
    /// Direction vector of length `PIXEL`.
    pub heading: Point,
    pub age: i32,
}

impl Beam {
    pub fn is_active(&self) -> bool {
        self.age >= BEAM_WARNING_TICKS
    }

    pub fn line(&self) -> Line {
        Line { origin: self.origin, heading: self.heading }
    }

    pub(super) fn hits(&self, body: Body) -> bool {
        self.is_active() && body.collides_with(self.line().closest_circle(body.position, BEAM_RADIUS))
    }
}
