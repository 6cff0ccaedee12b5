//! The state machine of a run: a rest, then a wave or a guardian, repeated until the ending.

use super::guardian::Guardian;
use super::waves::{self, Encounter, WAVE_COUNT, WAVES_PER_SECTOR, Wave};
use super::{Event, Shooter};
use serde::{Deserialize, Serialize};

/// Ticks of warning before a guardian.
pub const ALARM_TICKS: i32 = 170;
/// Duration of `Segment::Rest` before a sector's first wave. `REST_TICKS` applies to other waves and mid-
/// bosses.
const SECTOR_INTRO_TICKS: i32 = 190;
const REST_TICKS: i32 = 30;
/// `loop_count` saturates at this value.
pub(super) const MAX_LOOP_COUNT: i32 = 8;
pub(super) const MAX_SEGMENT_TICKS: i32 = 100_000;

/// How much of the game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Run,
    /// Practice that ends with its sector.
    Sector,
    /// Practice that ends with its mid-boss or guardian.
    Guardian,
    /// Today's challenge, which ends with its guardian.
    Daily,
    /// The title's demo, which ends before the alarm so that it shows no guardian.
    Demo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Segment {
    /// The pause before a wave, or the alarm before a guardian.
    Rest,
    Wave,
    Guardian,
    /// The defeated guardian's destruction sequence.
    Victory,
    /// After the last guardian, the run waits for `Command::StartNextLoop` or `Command::Retire`.
    Ending,
    Won,
}

impl Shooter {
    pub fn is_alarm(&self) -> bool {
        self.segment == Segment::Rest && self.is_last_of_sector()
    }

    pub fn is_sector_intro(&self) -> bool {
        self.segment == Segment::Rest && self.wave % WAVES_PER_SECTOR == 0
    }

    /// In `Segment::Ending`, restarts at wave 0 with the same ship and score.
    pub(super) fn start_next_loop(&mut self) {
        if self.segment == Segment::Ending {
            self.loop_count = (self.loop_count + 1).min(MAX_LOOP_COUNT);
            self.wave = 0;
            self.begin_segment(Segment::Rest);
        }
    }

    /// In `Segment::Ending`, ends the run.
    pub(super) fn retire(&mut self) {
        if self.segment == Segment::Ending {
            self.begin_segment(Segment::Won);
        }
    }

    pub(super) fn begin_segment(&mut self, segment: Segment) {
        self.segment = segment;
        self.segment_ticks = 0;
    }

    /// Increments `segment_ticks`, and starts the next segment if the current one is complete.
    pub(super) fn update_segment(&mut self, events: &mut Vec<Event>) {
        if self.is_alarm() && self.segment_ticks == 0 {
            events.push(Event::Alarm);
        }
        self.segment_ticks = (self.segment_ticks + 1).min(MAX_SEGMENT_TICKS);
        match self.segment {
            Segment::Rest if self.segment_ticks >= self.rest_ticks() => {
                match waves::encounter_at(self.wave) {
                    Encounter::Wave(wave) => self.begin_wave(wave),
                    Encounter::Guardian(kind) => {
                        self.guardian = Some(Guardian::new(*kind, 0));
                        self.begin_segment(Segment::Guardian);
                    }
                }
            }
            Segment::Wave if self.enemies.is_empty() => self.advance_wave(events),
            Segment::Victory => {
                self.update_guardian_destruction(events);
                if self.guardian.is_none() {
                    self.advance_wave(events);
                }
            }
            _ => {}
        }
    }

    fn is_last_of_sector(&self) -> bool {
        self.wave % WAVES_PER_SECTOR == WAVES_PER_SECTOR - 1
    }

    fn rest_ticks(&self) -> i32 {
        if self.is_alarm() {
            ALARM_TICKS
        } else if self.is_sector_intro() {
            SECTOR_INTRO_TICKS
        } else {
            REST_TICKS
        }
    }

    fn begin_wave(&mut self, wave: &Wave) {
        // Use a forked generator, so that a seed's waves do not depend on the player's input.
        let random = self.random.fork(self.completed_wave_count() as u64);
        let enemy_health_percent = self.enemy_health_percent();
        self.enemies = wave.spawn_enemies(self.wave, random);
        for enemy in &mut self.enemies {
            enemy.health = enemy.health * enemy_health_percent / 100;
        }
        self.escaped = false;
        self.begin_segment(Segment::Wave);
    }

    fn advance_wave(&mut self, events: &mut Vec<Event>) {
        match self.scope {
            Scope::Guardian | Scope::Daily => self.begin_segment(Segment::Won),
            Scope::Sector if self.is_last_of_sector() => self.begin_segment(Segment::Won),
            Scope::Demo if (self.wave + 2) % WAVES_PER_SECTOR == 0 => self.begin_segment(Segment::Won),
            Scope::Run if self.wave == WAVE_COUNT - 1 => {
                self.pods.clear();
                self.award_clear_points(events);
                self.begin_segment(Segment::Ending);
            }
            _ => {
                self.wave += 1;
                self.begin_segment(Segment::Rest);
            }
        }
    }
}
