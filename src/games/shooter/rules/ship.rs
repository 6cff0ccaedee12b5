//! The player's ship: movement, upgrades and death.

use super::TickInput;
use super::geometry::{Body, HEIGHT, PIXEL, WIDTH, clamp_length, per_tick, pixels, with_length};
use super::pods::{BONUS_LINE_Y, Reward};
use super::weapons::{ShipKind, Weapon};
use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};

pub const HITBOX_RADIUS: i32 = 2;
pub const MAX_LIVES: i32 = 5;
pub const MAX_BOMBS: i32 = 5;
/// Maximum levels of side arms, speed, fire rate and spread, in the order of `Reward::ALL`.
pub const MAX_LEVELS: [i32; 4] = [2, 3, 3, 2];
pub const START_POSITION: Point = pixels(WIDTH / 2, HEIGHT - 40);
const TOP_LEFT: Point = pixels(7, 21);
const BOTTOM_RIGHT: Point = pixels(WIDTH - 7, HEIGHT - 7);
const INITIAL_LIVES: i32 = 3;
const INITIAL_BOMBS: i32 = 2;
/// Speeds are in pixels per second.
const BASE_SPEED: i32 = 126;
const SPEED_PER_LEVEL: i32 = 14;
const FOCUSED_SPEED: i32 = 60;
/// Maximum drag speed as a multiple of keyboard speed, so that the ship does not lag behind the pointer.
const DRAG_SPEED_FACTOR: i32 = 3;
const RELOAD_TICKS: i32 = 8;
const LEVELS_LOST: i32 = 2;
const RESPAWN_TICKS: i32 = 50;
const RESPAWN_INVULNERABLE_TICKS: i32 = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    #[serde(default)]
    pub kind: ShipKind,
    #[serde(rename = "at")]
    pub position: Point,
    pub velocity: Point,
    pub focused: bool,
    /// True while the beam is firing.
    #[serde(default)]
    pub beaming: bool,
    /// If set, the ship always fires this weapon, and focus only reduces its speed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only_weapon: Option<Weapon>,
    /// Includes the current life.
    pub lives: i32,
    pub bombs: i32,
    pub shield: bool,
    pub arms: i32,
    pub speed: i32,
    pub rate: i32,
    pub spread: i32,
    /// Ticks until it can fire again.
    #[serde(rename = "reloading")]
    pub cooldown_ticks: i32,
    /// Ticks until the next ship arrives, after a death.
    #[serde(rename = "away")]
    pub respawn_ticks: i32,
    /// Ticks until it can be hurt again.
    #[serde(rename = "safe")]
    pub invulnerable_ticks: i32,
}

impl Ship {
    pub fn new(kind: ShipKind) -> Self {
        Self { kind, position: START_POSITION, lives: INITIAL_LIVES, bombs: INITIAL_BOMBS, ..Self::default() }
    }

    pub fn is_present(&self) -> bool {
        self.lives > 0 && self.respawn_ticks == 0
    }

    pub fn is_vulnerable(&self) -> bool {
        self.is_present() && self.invulnerable_ticks == 0
    }

    pub fn is_above_bonus_line(&self) -> bool {
        self.position.y < BONUS_LINE_Y * PIXEL
    }

    pub fn body(&self, radius: i32) -> Body {
        Body { position: self.position, velocity: self.velocity, radius }
    }

    pub fn levels(&self) -> [i32; 4] {
        [self.arms, self.speed, self.rate, self.spread]
    }

    pub fn reload_ticks(&self) -> i32 {
        RELOAD_TICKS - self.rate
    }

    /// Returns the movement for `input` in one tick, before clamping to the field.
    pub fn displacement(&self, input: TickInput) -> Point {
        let full_speed = per_tick(BASE_SPEED + SPEED_PER_LEVEL * self.speed);
        let direction = point(input.direction.x.signum(), input.direction.y.signum());
        if direction == Point::default() {
            return clamp_length(input.drag, full_speed * DRAG_SPEED_FACTOR);
        }
        let speed = if input.focus { per_tick(FOCUSED_SPEED) } else { full_speed };
        with_length(direction * PIXEL, speed)
    }

    /// Clamps `position` to the area that the ship can occupy.
    pub fn clamp_position(position: Point) -> Point {
        point(position.x.clamp(TOP_LEFT.x, BOTTOM_RIGHT.x), position.y.clamp(TOP_LEFT.y, BOTTOM_RIGHT.y))
    }

    pub(super) fn apply_input(&mut self, input: TickInput) {
        for timer in [&mut self.cooldown_ticks, &mut self.respawn_ticks, &mut self.invulnerable_ticks] {
            *timer = (*timer - 1).max(0);
        }
        let destination = if self.is_present() {
            Self::clamp_position(self.position + self.displacement(input))
        } else {
            self.position
        };
        self.velocity = destination - self.position;
        self.position = destination;
        self.focused = input.focus;
    }

    /// Applies `reward`. Returns false if it was already at its maximum.
    pub fn gain(&mut self, reward: Reward) -> bool {
        match reward {
            Reward::Arms => increment_level(&mut self.arms, MAX_LEVELS[0]),
            Reward::Speed => increment_level(&mut self.speed, MAX_LEVELS[1]),
            Reward::Rate => increment_level(&mut self.rate, MAX_LEVELS[2]),
            Reward::Spread => increment_level(&mut self.spread, MAX_LEVELS[3]),
            Reward::Bomb => increment_level(&mut self.bombs, MAX_BOMBS),
            Reward::Shield => !std::mem::replace(&mut self.shield, true),
        }
    }

    /// Grants the upgrades that are typical at `wave`.
    pub(super) fn grant_upgrades_for_wave(&mut self, wave: i32) {
        let capsule_count = (wave + 1) / 2;
        for reward in
            [Reward::Spread, Reward::Arms, Reward::Rate].into_iter().cycle().take(capsule_count as usize)
        {
            self.gain(reward);
        }
    }

    /// Removes one life and up to `LEVELS_LOST` levels from the highest upgrades, but at most half of the
    /// total.
    pub(super) fn die(&mut self) {
        let half_of_levels = self.levels().iter().sum::<i32>() / 2;
        for _ in 0..LEVELS_LOST.min(half_of_levels) {
            let levels = [&mut self.arms, &mut self.spread, &mut self.rate, &mut self.speed];
            if let Some(highest) = levels.into_iter().max() {
                *highest -= 1;
            }
        }
        self.lives -= 1;
        self.bombs = self.bombs.max(INITIAL_BOMBS);
        self.position = START_POSITION;
        self.velocity = Point::default();
        self.respawn_ticks = RESPAWN_TICKS;
        self.invulnerable_ticks = RESPAWN_INVULNERABLE_TICKS;
    }
}

/// Increments `level` if it is below `max`. Returns true if it changed.
fn increment_level(level: &mut i32, max: i32) -> bool {
    let is_below_max = *level < max;
    if is_below_max {
        *level += 1;
    }
    is_below_max
}
