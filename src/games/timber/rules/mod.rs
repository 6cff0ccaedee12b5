//! Timber's rules: chop an endless trunk, and avoid its branches, before the time bar is empty.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod achievements;
pub mod bot;
mod duel;
mod player;
pub mod trace;

pub use achievements::{Achievement, RunStats};
pub use duel::{Duel, ROUNDS_TO_WIN};
pub use player::{EndReason, MAX_TIME_BAR, PlayerState, Side};

use crate::random::Random;
use crate::rules::{Rules, RunResult};
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
pub const SPRINT_CHOPS: u32 = 100;
/// The timeout of a Sprint, which has no time bar.
pub const MAX_SPRINT_SECONDS: u32 = 10 * 60;
const MAX_SPRINT_TICKS: u32 = MAX_SPRINT_SECONDS * TICKS_PER_SECOND;
/// A Sprint that was not finished ranks from here up, by its chops, and so below any time.
const UNFINISHED_SPRINT_RANK: i64 = -100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    Sprint,
    Versus,
}

impl Mode {
    fn player_count(self) -> usize {
        if self == Self::Versus { 2 } else { 1 }
    }

    pub fn goal(self) -> Option<u32> {
        (self == Self::Sprint).then_some(SPRINT_CHOPS)
    }
}

/// `Chop` is separate from `Tick`, so that several chops can occur between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Chop {
        player: usize,
        side: Side,
    },
    /// Advances the simulation by one tick.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `branch` is the one that the cut log carried.
    Chopped {
        branch: Option<Side>,
    },
    LevelUp,
    Ended(EndReason),
    /// This player cut a gold log before the rival did.
    StruckGold,
    WonRound,
    NewRound,
}

/// The tick and the side of one chop of a Sprint. A ghost replays a list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chop(pub u32, pub Side);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timber {
    pub mode: Mode,
    /// Counts from the first chop.
    pub ticks: u32,
    /// One for each player.
    pub fields: Vec<PlayerState>,
    #[serde(default)]
    pub duel: Duel,
    #[serde(default, rename = "tally")]
    pub stats: RunStats,
    /// In a Sprint, each chop so far.
    #[serde(default)]
    pub chops: Vec<Chop>,
}

impl Rules for Timber {
    type Command = Command;
    /// A player's index, and that player's event.
    type Event = (usize, Event);

    fn step(&mut self, command: Command) -> Vec<(usize, Event)> {
        if self.is_over() {
            return Vec::new();
        }
        if self.duel.is_resting() {
            return if command == Command::Tick { self.tick_rest() } else { Vec::new() };
        }
        let mut events = match command {
            Command::Chop { player, side } if player < self.fields.len() => self.chop(player, side),
            Command::Tick if self.is_clock_running() => self.tick(),
            Command::Chop { .. } | Command::Tick => Vec::new(),
        };
        if self.mode == Mode::Versus {
            events.extend(self.resolve_duel(command));
        }
        events
    }

    fn is_over(&self) -> bool {
        match self.mode {
            Mode::Classic | Mode::Sprint => self.fields[0].ending.is_some(),
            Mode::Versus => self.duel.winner().is_some(),
        }
    }

    fn result(&self) -> RunResult {
        let chops = i64::from(self.fields[0].chops);
        let rank = match (self.mode, self.score()) {
            (Mode::Classic, _) => chops,
            (Mode::Sprint, Some(ticks)) => -i64::from(ticks),
            (Mode::Sprint, None) => UNFINISHED_SPRINT_RANK + chops,
            (Mode::Versus, _) => self.duel.wins[0].abs_diff(self.duel.wins[1]).into(),
        };
        RunResult {
            is_unranked: self.score().is_none(),
            trace: trace::encode(&self.chops),
            ..RunResult::with_rank(rank)
        }
    }

    fn has_started(&self) -> bool {
        self.is_clock_running() || self.duel.wins != [0, 0]
    }
}

impl Timber {
    pub fn new(mode: Mode, random: Random) -> Self {
        let fields = vec![PlayerState::new(random); mode.player_count()];
        Self { mode, ticks: 0, fields, duel: Duel::default(), stats: RunStats::default(), chops: Vec::new() }
    }

    /// The first chop, by either player, starts every clock.
    pub fn is_clock_running(&self) -> bool {
        self.fields.iter().any(|player_state| player_state.chops > 0)
    }

    /// Clamps a loaded state to the current limits. Returns None if the player count does not match the mode.
    pub fn repair(mut self) -> Option<Self> {
        if self.fields.len() != self.mode.player_count() {
            return None;
        }
        for player_state in &mut self.fields {
            player_state.repair(self.mode.goal());
        }
        self.duel.repair();
        self.chops.truncate(SPRINT_CHOPS as usize);
        // A shared trace grows with these tick counts.
        for Chop(tick, _) in &mut self.chops {
            *tick = (*tick).min(MAX_SPRINT_TICKS);
        }
        if self.mode == Mode::Sprint {
            self.ticks = self.ticks.min(MAX_SPRINT_TICKS);
        }
        Some(self)
    }

    fn chop(&mut self, player: usize, side: Side) -> Vec<(usize, Event)> {
        let events = self.fields[player].chop(side, self.mode.goal());
        if matches!(events.first(), Some(Event::Chopped { .. })) && self.mode != Mode::Versus {
            self.stats.record_chop(self.ticks, &self.fields[player]);
            if self.mode == Mode::Sprint {
                self.chops.push(Chop(self.ticks, side));
            }
        }
        events.into_iter().map(|event| (player, event)).collect()
    }

    fn tick(&mut self) -> Vec<(usize, Event)> {
        self.ticks = self.ticks.saturating_add(1);
        let mut events = Vec::new();
        for (player, player_state) in self.fields.iter_mut().enumerate() {
            let is_timed_out = match self.mode {
                Mode::Sprint => self.ticks >= MAX_SPRINT_TICKS,
                Mode::Classic | Mode::Versus => player_state.drain(),
            };
            if is_timed_out && player_state.ending.is_none() {
                events.push((player, player_state.end(EndReason::OutOfTime)));
            }
        }
        self.stats.record_bar(&self.fields[0]);
        events
    }
}
