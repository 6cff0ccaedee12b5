//! Starfall: a vertical shoot 'em up on a field of 240 by 300 pixels, at 60 ticks per second.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

pub mod bot;
mod combat;
pub mod daily;
mod difficulty;
pub mod enemies;
mod events;
pub mod geometry;
pub mod guardian;
pub mod guardian_definitions;
mod guns;
pub mod paths;
pub mod pods;
mod repair;
pub mod scoring;
mod segments;
pub mod ship;
pub mod shots;
pub mod waves;
pub mod weapons;

pub use combat::BLAST_TICKS;
pub use difficulty::Difficulty;
pub use events::Event;
pub use segments::{ALARM_TICKS, Scope, Segment};

use crate::grid::Point;
use crate::random::Random;
use crate::rules::{Rules, RunResult};
use enemies::Enemy;
use guardian::Guardian;
use guardian_definitions::GuardianKind;
use pods::Pod;
use serde::{Deserialize, Serialize};
use ship::Ship;
use shots::{Beam, Shot};
use waves::{SECTOR_COUNT, WAVE_COUNT, WAVES_PER_SECTOR};
use weapons::ShipKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Advances the simulation by one tick.
    Tick(TickInput),
    /// Restarts at wave 0 with `loop_count` incremented. Ignored outside `Segment::Ending`.
    StartNextLoop,
    /// Ends the run as won. Ignored outside `Segment::Ending`.
    Retire,
}

/// The player's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TickInput {
    /// Only the sign of each component is used.
    pub direction: Point,
    /// Displacement requested by a pointer drag. It is used only if `direction` is zero.
    pub drag: Point,
    pub fire: bool,
    pub focus: bool,
    pub bomb: bool,
}

/// Counters for the tips and the balance benchmark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunStats {
    pub kills: u16,
    pub grazes: u16,
    #[serde(rename = "top_multiplier")]
    pub max_multiplier: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shooter {
    pub difficulty: Difficulty,
    #[serde(default)]
    pub scope: Scope,
    pub random: Random,
    /// Number of times that all waves have been completed.
    #[serde(rename = "loops")]
    pub loop_count: i32,
    /// Index of the current encounter: a wave, a mid-boss or a guardian.
    pub wave: i32,
    #[serde(rename = "stage")]
    pub segment: Segment,
    /// Ticks since `segment` started.
    #[serde(rename = "clock")]
    pub segment_ticks: i32,
    /// True if an enemy of this wave left the field alive.
    pub escaped: bool,
    pub score: i32,
    /// Number of chain links, which determines the score multiplier.
    pub chain: i32,
    /// Ticks until the chain starts to drain.
    #[serde(default, rename = "grace")]
    pub chain_grace_ticks: i32,
    #[serde(default, rename = "tally")]
    pub stats: RunStats,
    /// Remaining duration of the active bomb.
    #[serde(rename = "blast")]
    pub blast_ticks: i32,
    pub ship: Ship,
    pub guardian: Option<Guardian>,
    /// Whether the last phase of the latest finished guardian fight ended by timeout, with health left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guardian_timed_out: bool,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub beams: Vec<Beam>,
    pub pods: Vec<Pod>,
}

impl Shooter {
    pub fn new(difficulty: Difficulty, ship: ShipKind, random: Random) -> Self {
        Self {
            difficulty,
            scope: Scope::Run,
            random,
            loop_count: 0,
            wave: 0,
            segment: Segment::Rest,
            segment_ticks: 0,
            escaped: false,
            score: 0,
            chain: 0,
            chain_grace_ticks: 0,
            stats: RunStats::default(),
            blast_ticks: 0,
            ship: Ship::new(ship),
            guardian: None,
            guardian_timed_out: false,
            enemies: Vec::new(),
            shots: Vec::new(),
            beams: Vec::new(),
            pods: Vec::new(),
        }
    }

    /// Converts a new run to practice of `sector`.
    pub fn at_sector(self, sector: i32) -> Self {
        Self { scope: Scope::Sector, ..self.at_wave(sector * WAVES_PER_SECTOR) }
    }

    /// Converts a new run to practice of the guardian `kind`, starting at `phase`.
    pub fn at_phase(self, kind: GuardianKind, phase: i32) -> Self {
        Self {
            scope: Scope::Guardian,
            segment: Segment::Guardian,
            guardian: Some(Guardian::new(kind, phase)),
            ..self.at_wave(waves::wave_index_of(kind))
        }
    }

    /// Skips to `wave`, and grants the upgrades that are typical at that wave.
    pub fn at_wave(mut self, wave: i32) -> Self {
        self.wave = wave;
        self.ship.grant_upgrades_for_wave(wave);
        self
    }

    /// From 0 to 3.
    pub fn sector(&self) -> i32 {
        self.wave / WAVES_PER_SECTOR
    }

    pub fn completed_wave_count(&self) -> i32 {
        self.loop_count * WAVE_COUNT + self.wave
    }

    pub fn completed_sector_count(&self) -> i32 {
        self.loop_count * SECTOR_COUNT + self.sector()
    }

    /// From 1. It goes on counting through the loops.
    pub fn wave_number(&self) -> i32 {
        self.completed_wave_count() + 1
    }

    fn tick(&mut self, input: TickInput) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_over() {
            return events;
        }
        self.update_segment(&mut events);
        self.ship.apply_input(input);
        self.use_weapons(input, &mut events);
        self.move_enemies(&mut events);
        self.move_guardian(&mut events);
        self.resolve_collisions(&mut events);
        self.move_pods(&mut events);
        self.drain_chain();
        events
    }
}

impl Rules for Shooter {
    type Command = Command;
    type Event = Event;

    fn step(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Tick(input) => return self.tick(input),
            Command::StartNextLoop => self.start_next_loop(),
            Command::Retire => self.retire(),
        }
        Vec::new()
    }

    fn is_over(&self) -> bool {
        self.segment == Segment::Won || (self.ship.lives == 0 && self.ship.respawn_ticks == 0)
    }

    fn result(&self) -> RunResult {
        RunResult {
            stage: Some(self.wave_number().unsigned_abs()),
            is_unranked: self.score == 0,
            ..RunResult::with_rank(self.score.into())
        }
    }
}
