//! Pickups dropped by enemies and cancelled bullets: point pods and power-up capsules.

use super::geometry::{HEIGHT, PIXEL, WIDTH, length, per_tick, with_length};
use super::{Event, Shooter};
use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};

pub const MAX_PODS: usize = 800;
/// While the ship is above this y coordinate, pods are worth double and all point pods home in on it.
pub const BONUS_LINE_Y: i32 = 110;
pub const TICKS_PER_REWARD: i32 = 50;
/// Delay before a cancelled bullet's pod starts homing, so that the player sees the converted pattern.
const HOMING_DELAY_TICKS: i32 = 24;
/// Speeds are in pixels per second.
const FALL_SPEED: i32 = 50;
const POWER_FALL_SPEED: i32 = 30;
/// Horizontal speed of a falling pod towards the ship.
const DRIFT_SPEED: i32 = 18;
const MAGNET_SPEED: i32 = 330;
const GRAVITY: i32 = PIXEL / 24;
/// Distances are in pixels.
const MAGNET_RADIUS: i32 = 46;
const PICKUP_RADIUS: i32 = 13;
const EDGE_MARGIN: i32 = 8;
const DESPAWN_Y: i32 = HEIGHT + 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Arms,
    Speed,
    Rate,
    Spread,
    Shield,
    Bomb,
}

impl Reward {
    pub const ALL: [Self; 6] = [Self::Arms, Self::Speed, Self::Rate, Self::Spread, Self::Shield, Self::Bomb];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PodKind {
    Points,
    /// Created from a cancelled bullet. It homes in on the ship from any distance.
    Cancelled,
    Big,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pod {
    pub kind: PodKind,
    #[serde(rename = "at")]
    pub position: Point,
    pub velocity: Point,
    /// Tick within `Pod::CYCLE_TICKS`, which selects a capsule's reward.
    #[serde(rename = "clock")]
    pub cycle_ticks: i32,
    /// True while the pod moves directly towards the ship.
    #[serde(rename = "drawn")]
    pub is_homing: bool,
}

impl Pod {
    pub const CYCLE_TICKS: i32 = TICKS_PER_REWARD * Reward::ALL.len() as i32;

    pub fn new(kind: PodKind, position: Point) -> Self {
        Self { kind, position, velocity: Point::default(), cycle_ticks: 0, is_homing: false }
    }

    /// Returns the reward that a capsule grants if collected in this tick.
    pub fn reward(&self) -> Reward {
        Reward::ALL[(self.cycle_ticks / TICKS_PER_REWARD) as usize]
    }

    fn is_attracted(&self, distance: i32, attracts_all: bool) -> bool {
        match self.kind {
            // Capsules never home, because the player selects the reward by timing the pickup.
            PodKind::Power => false,
            PodKind::Cancelled => self.cycle_ticks >= HOMING_DELAY_TICKS,
            PodKind::Points | PodKind::Big => attracts_all || distance < MAGNET_RADIUS * PIXEL,
        }
    }

    fn apply_gravity(&mut self, ship: Point) {
        let is_capsule = self.kind == PodKind::Power;
        let fall_speed = per_tick(if is_capsule { POWER_FALL_SPEED } else { FALL_SPEED });
        let drift_speed = if is_capsule { 0 } else { per_tick(DRIFT_SPEED) };
        self.velocity.x = self.velocity.x * 15 / 16;
        self.velocity.y = (self.velocity.y + GRAVITY).min(fall_speed);
        let drift = (ship.x - self.position.x).clamp(-drift_speed, drift_speed);
        self.position.x = (self.position.x + self.velocity.x + drift)
            .clamp(EDGE_MARGIN * PIXEL, (WIDTH - EDGE_MARGIN) * PIXEL);
        self.position.y = (self.position.y + self.velocity.y).max(0);
    }
}

impl Shooter {
    pub(super) fn add_pod(&mut self, pod: Pod) {
        if self.pods.len() < MAX_PODS {
            self.pods.push(pod);
        }
    }

    pub(super) fn drop_pods(&mut self, kind: PodKind, count: i32, position: Point) {
        let scatter = (count - 1).min(5) * PIXEL * 2 / 3;
        for _ in 0..count {
            let velocity =
                point(self.random.range_inclusive(-scatter, scatter), -self.random.range_inclusive(0, PIXEL));
            let cycle_ticks = self.random.index_below(Reward::ALL.len()) as i32 * TICKS_PER_REWARD;
            self.add_pod(Pod { velocity, cycle_ticks, ..Pod::new(kind, position) });
        }
    }

    pub(super) fn move_pods(&mut self, events: &mut Vec<Event>) {
        let ship = self.ship.position;
        let is_present = self.ship.is_present();
        let is_guardian_idle = self.guardian.is_some_and(|guardian| !guardian.is_attacking());
        let attracts_all = self.ship.is_above_bonus_line() || self.blast_ticks > 0 || is_guardian_idle;
        let mut pods = std::mem::take(&mut self.pods);
        pods.retain_mut(|pod| {
            let distance = length(ship - pod.position);
            pod.cycle_ticks = (pod.cycle_ticks + 1) % Pod::CYCLE_TICKS;
            pod.is_homing = is_present && (pod.is_homing || pod.is_attracted(distance, attracts_all));
            if is_present && distance < PICKUP_RADIUS * PIXEL {
                self.collect_pod(pod, events);
                return false;
            }
            if pod.is_homing {
                pod.position = pod.position + with_length(ship - pod.position, per_tick(MAGNET_SPEED));
            } else {
                pod.apply_gravity(ship);
            }
            pod.position.y <= DESPAWN_Y * PIXEL
        });
        self.pods = pods;
    }

    fn collect_pod(&mut self, pod: &Pod, events: &mut Vec<Event>) {
        if pod.kind == PodKind::Power && self.ship.gain(pod.reward()) {
            events.push(Event::Gained(pod.reward()));
        } else {
            self.award_pod_points(pod.kind, events);
        }
    }
}
