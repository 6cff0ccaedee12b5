//! State, movement and phase transitions of a guardian or mid-boss.

use super::enemies::FLASH_TICKS;
use super::geometry::{
    Body, PIXEL, TICKS_PER_SECOND, WIDTH, clamp_length, mirror_sides, pixels, scaled, sine,
};
use super::guardian_definitions::{GuardianDefinition, GuardianKind, GuardianPhase, Part};
use super::guns::GunOwner;
use super::pods::PodKind;
use super::ship::MAX_LIVES;
use super::{Event, Scope, Segment, Shooter};
use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A phase ends at this age without a reward.
pub const PHASE_TIMEOUT_TICKS: i32 = 35 * TICKS_PER_SECOND;
/// Ticks before each phase, in which it neither fires nor takes damage.
pub const PHASE_DELAY_TICKS: i32 = 100;
/// Interval at which a defeated guardian loses pieces.
const TICKS_PER_PIECE: i32 = 28;
const SPAWN_POSITION: Point = pixels(WIDTH / 2, -50);
const HOME_Y: i32 = 66;
/// Period of the charge attack. The two ranges below are ticks within this period.
const CHARGE_PERIOD_TICKS: i32 = 520;
const WARNING_TICKS: Range<i32> = 270..360;
const RUSH_TICKS: Range<i32> = 360..420;
const WARNING_Y: i32 = 50;
const RUSH_Y: i32 = 262;
const LANE_MARGIN: i32 = 30;
/// Each tick the guardian moves by the distance to its goal divided by this value.
const EASING_DIVISOR: i32 = 12;
const PODS_PER_PHASE: i32 = 8;
const BIG_PODS_PER_GUARDIAN: i32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guardian {
    #[serde(default)]
    pub kind: GuardianKind,
    pub phase: i32,
    /// Remaining health in the current phase.
    pub health: i32,
    /// Ticks since the phase started. Negative during `PHASE_DELAY_TICKS`.
    pub age: i32,
    #[serde(rename = "at")]
    pub position: Point,
    pub velocity: Point,
    /// The x coordinate of the charge.
    pub lane: i32,
    #[serde(rename = "flash")]
    pub flash_ticks: i32,
    /// True until the ship is hit or bombs in this phase.
    #[serde(default, rename = "star_at_stake")]
    pub is_star_eligible: bool,
    /// Number of pieces removed since the guardian was defeated.
    #[serde(default, rename = "pieces_lost")]
    pub lost_piece_count: usize,
}

/// An instance of a `Part` at its current position.
#[derive(Clone, Copy)]
pub struct Piece {
    pub part: &'static Part,
    /// 1, or -1 for the part's mirror twin.
    pub side: i32,
    pub body: Body,
}

impl Piece {
    fn to_lost_event(self) -> Event {
        Event::PartLost { part: self.part.kind, side: self.side, position: self.body.position }
    }
}

impl Guardian {
    pub fn new(kind: GuardianKind, phase: i32) -> Self {
        let mut guardian = Self { kind, position: SPAWN_POSITION, lane: SPAWN_POSITION.x, ..Self::default() };
        guardian.begin_phase(phase);
        guardian
    }

    pub fn definition(&self) -> &'static GuardianDefinition {
        self.kind.definition()
    }

    pub fn is_attacking(&self) -> bool {
        self.age >= 0 && self.health > 0
    }

    pub fn remaining_seconds(&self) -> i32 {
        (PHASE_TIMEOUT_TICKS - self.age.max(0) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND
    }

    /// Returns the remaining health over all phases as a percentage, rounded up.
    pub fn health_percent(&self) -> i32 {
        let total = self.definition().health * self.kind.phase_count();
        let remaining = total - self.definition().health * (self.phase + 1) + self.health;
        (remaining * 100 + total - 1) / total
    }

    /// The pieces still attached, from back to front. The last is the core.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        let Self { position, velocity, phase, lost_piece_count, .. } = *self;
        let create_piece = move |part: &'static Part, side: i32| {
            let position = position + pixels(part.offset.x * side, part.offset.y);
            Piece { part, side, body: Body { position, velocity, radius: part.radius } }
        };
        let parts = self.definition().parts.iter().filter(move |part| part.lifetime_phases > phase);
        parts
            .flat_map(move |part| mirror_sides(part.offset.x).map(move |side| create_piece(part, side)))
            .skip(lost_piece_count)
    }

    pub fn bodies(&self) -> impl Iterator<Item = Body> + use<> {
        self.pieces().map(|piece| piece.body)
    }

    /// In pixels.
    pub fn half_width(&self) -> i32 {
        self.pieces().map(|piece| piece.part.offset.x + piece.part.radius).max().unwrap_or(0)
    }

    pub fn is_warning(&self) -> bool {
        WARNING_TICKS.contains(&self.charge_tick())
    }

    pub fn is_rushing(&self) -> bool {
        RUSH_TICKS.contains(&self.charge_tick())
    }

    fn begin_phase(&mut self, phase: i32) {
        self.phase = phase;
        self.health = self.definition().health;
        self.age = -PHASE_DELAY_TICKS;
        self.is_star_eligible = true;
    }

    fn phase_definition(&self) -> &'static GuardianPhase {
        &self.definition().phases[self.phase as usize]
    }

    /// Returns the tick within `CHARGE_PERIOD_TICKS`, or 0 if the guardian has no active charge attack.
    fn charge_tick(&self) -> i32 {
        if self.phase_definition().charges && self.is_attacking() {
            self.age % CHARGE_PERIOD_TICKS
        } else {
            0
        }
    }

    fn next_velocity(&self) -> Point {
        let velocity_towards = |goal: Point, max_pixels_per_tick: i32| {
            clamp_length(scaled(goal - self.position, 1, EASING_DIVISOR), max_pixels_per_tick * PIXEL)
        };
        if self.is_warning() {
            velocity_towards(point(self.lane, WARNING_Y * PIXEL), 3)
        } else if self.is_rushing() {
            velocity_towards(point(self.lane, RUSH_Y * PIXEL), 6)
        } else if self.charge_tick() >= RUSH_TICKS.end {
            velocity_towards(point(self.lane, HOME_Y * PIXEL), 3)
        } else {
            let age = self.age.max(0);
            let sway = sine(age * 2 / 3) * self.phase_definition().sway;
            let bob = sine(age * 2) * 4;
            velocity_towards(pixels(WIDTH / 2, HOME_Y) + point(sway, bob), 2)
        }
    }
}

impl Shooter {
    pub(super) fn move_guardian(&mut self, events: &mut Vec<Event>) {
        let Some(guardian) = self.guardian.as_mut().filter(|_| self.segment == Segment::Guardian) else {
            return;
        };
        guardian.age += 1;
        guardian.flash_ticks = (guardian.flash_ticks - 1).max(0);
        if guardian.age == 0 {
            events.push(Event::PhaseBegan(guardian.kind, guardian.phase));
            self.ship.shield |= self.scope == Scope::Daily;
        }
        let charge_tick = guardian.charge_tick();
        if charge_tick == WARNING_TICKS.start {
            guardian.lane = self.ship.position.x.clamp(LANE_MARGIN * PIXEL, (WIDTH - LANE_MARGIN) * PIXEL);
            events.push(Event::ChargeWarned);
        } else if charge_tick == RUSH_TICKS.start {
            events.push(Event::Charged);
        }
        // Stay still while beams exist, so that they remain attached to their muzzles.
        guardian.velocity = if self.beams.is_empty() { guardian.next_velocity() } else { Point::default() };
        guardian.position = guardian.position + guardian.velocity;
        if guardian.is_attacking() && charge_tick < WARNING_TICKS.start {
            let guns = guardian.phase_definition().guns;
            let gun_owner = GunOwner { position: guardian.position, age: guardian.age, id: 0 };
            self.update_guns(guns, gun_owner, events);
        }
    }

    pub(super) fn damage_guardian(&mut self, damage: i32) {
        let Some(guardian) = self.guardian.as_mut().filter(|guardian| guardian.is_attacking()) else {
            return;
        };
        let before = guardian.health;
        guardian.health -= damage;
        if guardian.flash_ticks == 0 {
            guardian.flash_ticks = FLASH_TICKS;
        }
        self.award_damage_points(before, before - damage);
    }

    pub(super) fn clear_star_eligibility(&mut self) {
        if let Some(guardian) = &mut self.guardian {
            guardian.is_star_eligible = false;
        }
    }

    /// Ends the phase if `health` is 0 or it has timed out. Ending the last phase starts `Segment::Victory`.
    pub(super) fn end_phase_if_due(&mut self, events: &mut Vec<Event>) {
        let Some(mut guardian) = self.guardian.filter(|_| self.segment == Segment::Guardian) else { return };
        if guardian.health <= 0 {
            self.reward_phase(guardian, events);
        } else if guardian.age >= PHASE_TIMEOUT_TICKS {
            events.push(Event::PhaseTimedOut);
        } else {
            return;
        }
        self.erase_bullets(events);
        for drone in &mut self.enemies {
            drone.health = 0;
        }
        let next_phase = guardian.phase + 1;
        if next_phase < guardian.kind.phase_count() {
            events.extend(
                guardian
                    .pieces()
                    .filter(|piece| piece.part.lifetime_phases == next_phase)
                    .map(Piece::to_lost_event),
            );
            guardian.begin_phase(next_phase);
        } else {
            self.guardian_timed_out = guardian.health > 0;
            guardian.health = 0;
            guardian.flash_ticks = 0;
            self.reward_victory(guardian, events);
            self.begin_segment(Segment::Victory);
        }
        self.guardian = Some(guardian);
    }

    fn reward_phase(&mut self, guardian: Guardian, events: &mut Vec<Event>) {
        events.push(Event::PhaseCleared(guardian.position));
        self.cancel_bullets(|_| true, guardian.position, events);
        self.drop_pods(PodKind::Points, PODS_PER_PHASE, guardian.position);
        if guardian.is_star_eligible {
            let points = self.award_star_points(guardian.remaining_seconds());
            events.push(Event::StarEarned { guardian: guardian.kind, phase: guardian.phase, points });
        }
    }

    fn reward_victory(&mut self, guardian: Guardian, events: &mut Vec<Event>) {
        if guardian.kind.is_mid_boss() {
            return;
        }
        self.drop_pods(PodKind::Big, BIG_PODS_PER_GUARDIAN, guardian.position);
        // This also continues a run whose last life was lost just before its shots defeated the guardian.
        if self.scope == Scope::Run && self.ship.lives < MAX_LIVES {
            self.ship.lives += 1;
            events.push(Event::ExtraShip);
        }
    }

    /// Removes one piece of a defeated guardian every `TICKS_PER_PIECE`, and finally the guardian itself.
    pub(super) fn update_guardian_destruction(&mut self, events: &mut Vec<Event>) {
        let Some(guardian) = self.guardian.as_mut().filter(|_| self.segment_ticks % TICKS_PER_PIECE == 0)
        else {
            return;
        };
        let pieces: Vec<Piece> = guardian.pieces().collect();
        if let [piece, _, ..] = pieces[..] {
            guardian.lost_piece_count += 1;
            events.push(piece.to_lost_event());
        } else if self.segment_ticks > TICKS_PER_PIECE * (guardian.lost_piece_count as i32 + 1) {
            // The core is destroyed after one extra interval.
            events.extend(
                pieces.iter().map(|core| Event::GuardianDestroyed {
                    core: core.part.kind,
                    position: core.body.position,
                }),
            );
            let position = guardian.position;
            self.guardian = None;
            self.drop_pods(PodKind::Power, 1, position);
        }
    }
}
