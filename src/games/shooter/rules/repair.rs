//! Clamps a loaded run to the current limits, so that retuning never invalidates a save.

use super::difficulty::MAX_HEALTH_PERCENT;
use super::enemies::{Enemy, FLASH_TICKS, MAX_AGE_TICKS, MAX_ENEMIES};
use super::geometry::{PIXEL, TICKS_PER_SECOND, WIDTH, is_in_field};
use super::guardian::{Guardian, PHASE_DELAY_TICKS, PHASE_TIMEOUT_TICKS};
use super::guns::MAX_BEAMS;
use super::pods::{MAX_PODS, Pod};
use super::scoring::{CHAIN_GRACE_TICKS, MAX_CHAIN, MAX_SCORE};
use super::segments::{MAX_LOOP_COUNT, MAX_SEGMENT_TICKS};
use super::ship::{MAX_BOMBS, MAX_LEVELS, MAX_LIVES, Ship};
use super::shots::{BEAM_LIFETIME_TICKS, Beam, MAX_SHOTS, Shot};
use super::waves::{self, WAVE_COUNT, WAVES_PER_SECTOR};
use super::{BLAST_TICKS, Segment, Shooter};
use crate::grid::Point;

/// Maximum distance of an object outside the field, in pixels.
const MARGIN: i32 = 64;
const MAX_SPEED: i32 = 32 * PIXEL;
const MAX_ACCELERATION: i32 = PIXEL / 8;
const MAX_HEADING_COMPONENT: i32 = PIXEL * 9 / 8;
const MAX_TIMER_TICKS: i32 = 5 * TICKS_PER_SECOND;
/// Capacity above `MAX_SHOTS` that is reserved for the ship's shots.
const RESERVED_SHIP_SHOTS: usize = 200;
/// Maps each of version 0.1's ten wave indices within a sector to the current index.
const V1_WAVE_MAP: [i32; 10] = [0, 0, 1, 1, 1, 3, 3, 4, 4, 5];

impl Shooter {
    /// Converts the wave index and enemy ids of a run saved by version 0.1. All objects are preserved.
    pub fn migrate_v1_waves(mut self) -> Self {
        let v1_waves_per_sector = V1_WAVE_MAP.len() as i32;
        let sector = (self.wave / v1_waves_per_sector).clamp(0, waves::SECTOR_COUNT - 1);
        self.wave =
            sector * WAVES_PER_SECTOR + V1_WAVE_MAP[self.wave.rem_euclid(v1_waves_per_sector) as usize];
        if let Some(guardian) = &mut self.guardian {
            guardian.kind = waves::guardian_for_wave(self.wave).unwrap_or_default();
        }
        // Version 0.1 had no enemy ids. Assign unique ones, so that a heavy kill cancels only its own
        // bullets.
        for (enemy, id) in self.enemies.iter_mut().zip((0..u16::MAX).rev()) {
            enemy.id = id;
        }
        self
    }

    /// Returns the nearest valid state. A state reachable under the current rules is returned unchanged.
    pub fn repaired(mut self) -> Self {
        clamp_to_max(&mut self.wave, WAVE_COUNT - 1);
        clamp_to_max(&mut self.loop_count, MAX_LOOP_COUNT);
        clamp_to_max(&mut self.segment_ticks, MAX_SEGMENT_TICKS);
        clamp_to_max(&mut self.score, MAX_SCORE);
        clamp_to_max(&mut self.chain, MAX_CHAIN);
        clamp_to_max(&mut self.chain_grace_ticks, CHAIN_GRACE_TICKS);
        clamp_to_max(&mut self.blast_ticks, BLAST_TICKS);
        repair_ship(&mut self.ship);
        repair_each(&mut self.enemies, MAX_ENEMIES, repair_enemy);
        repair_each(&mut self.shots, MAX_SHOTS + RESERVED_SHIP_SHOTS, repair_shot);
        repair_each(&mut self.beams, MAX_BEAMS, repair_beam);
        repair_each(&mut self.pods, MAX_PODS, repair_pod);
        if !self.is_segment_valid_for_wave() {
            // The encounter table has changed, so restart this wave.
            self.guardian = None;
            self.begin_segment(Segment::Rest);
        }
        if let Some(guardian) = &mut self.guardian {
            repair_guardian(guardian, self.segment);
        }
        self
    }

    fn is_segment_valid_for_wave(&self) -> bool {
        let expected_guardian = waves::guardian_for_wave(self.wave);
        match (self.segment, self.guardian) {
            (Segment::Guardian | Segment::Victory, Some(guardian)) => {
                expected_guardian == Some(guardian.kind) && is_in_field(guardian.position, MARGIN)
            }
            (Segment::Wave, None) => expected_guardian.is_none(),
            (Segment::Ending, None) => self.wave == WAVE_COUNT - 1,
            (Segment::Rest | Segment::Won, None) => true,
            _ => false,
        }
    }
}

fn clamp_to_max(value: &mut i32, max: i32) {
    *value = (*value).clamp(0, max);
}

fn clamp_components(vector: &mut Point, max: i32) {
    vector.x = vector.x.clamp(-max, max);
    vector.y = vector.y.clamp(-max, max);
}

/// Keeps the first `max` of `items` for which `repair` returns true.
fn repair_each<T>(items: &mut Vec<T>, max: usize, repair: fn(&mut T) -> bool) {
    items.retain_mut(repair);
    items.truncate(max);
}

fn repair_ship(ship: &mut Ship) {
    ship.position = Ship::clamp_position(ship.position);
    clamp_components(&mut ship.velocity, MAX_SPEED);
    clamp_to_max(&mut ship.lives, MAX_LIVES);
    clamp_to_max(&mut ship.bombs, MAX_BOMBS);
    let levels = [&mut ship.arms, &mut ship.speed, &mut ship.rate, &mut ship.spread];
    for (level, max) in levels.into_iter().zip(MAX_LEVELS) {
        clamp_to_max(level, max);
    }
    for timer in [&mut ship.cooldown_ticks, &mut ship.respawn_ticks, &mut ship.invulnerable_ticks] {
        clamp_to_max(timer, MAX_TIMER_TICKS);
    }
}

fn repair_guardian(guardian: &mut Guardian, segment: Segment) {
    clamp_to_max(&mut guardian.phase, guardian.kind.phase_count() - 1);
    if segment != Segment::Victory || guardian.pieces().next().is_none() {
        guardian.lost_piece_count = 0;
    }
    guardian.health = match segment {
        Segment::Victory => 0,
        _ => guardian.health.clamp(1, guardian.definition().health),
    };
    guardian.age = guardian.age.clamp(-PHASE_DELAY_TICKS, PHASE_TIMEOUT_TICKS);
    clamp_components(&mut guardian.velocity, MAX_SPEED);
    clamp_to_max(&mut guardian.lane, WIDTH * PIXEL);
    clamp_to_max(&mut guardian.flash_ticks, FLASH_TICKS);
}

fn repair_enemy(enemy: &mut Enemy) -> bool {
    let max_health = enemy.kind.stats().health * MAX_HEALTH_PERCENT / 100;
    enemy.health = enemy.health.clamp(1, max_health);
    enemy.side = if enemy.side < 0 { -1 } else { 1 };
    enemy.age = enemy.age.clamp(-MAX_AGE_TICKS, MAX_AGE_TICKS - 1);
    clamp_components(&mut enemy.velocity, MAX_SPEED);
    clamp_to_max(&mut enemy.flash_ticks, FLASH_TICKS);
    is_in_field(enemy.position, MARGIN)
}

fn repair_shot(shot: &mut Shot) -> bool {
    clamp_components(&mut shot.velocity, MAX_SPEED);
    clamp_components(&mut shot.acceleration, MAX_ACCELERATION);
    is_in_field(shot.position, MARGIN)
}

fn repair_beam(beam: &mut Beam) -> bool {
    clamp_components(&mut beam.heading, MAX_HEADING_COMPONENT);
    clamp_to_max(&mut beam.age, BEAM_LIFETIME_TICKS);
    is_in_field(beam.origin, MARGIN)
}

fn repair_pod(pod: &mut Pod) -> bool {
    clamp_components(&mut pod.velocity, MAX_SPEED);
    clamp_to_max(&mut pod.cycle_ticks, Pod::CYCLE_TICKS - 1);
    is_in_field(pod.position, MARGIN)
}
