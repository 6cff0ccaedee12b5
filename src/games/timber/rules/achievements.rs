//! Conditions on a run that earn medals and skins. They change no rule.

use super::{EndReason, MAX_TIME_BAR, Mode, PlayerState, Side, TICKS_PER_SECOND, Timber};
use serde::{Deserialize, Serialize};

/// The maximum interval between two chops of a streak.
const MAX_STREAK_GAP_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// In one Classic run.
    Chops(u32),
    SprintUnderSeconds(u32),
    Streak(u32),
    /// Chops in a row from one side.
    SameSide(u32),
    RefillLowBar,
    /// The bar ran out after at least this many chops.
    TimeoutAfterChops(u32),
    FinishDuel,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunStats {
    #[serde(rename = "last_chop")]
    last_chop_tick: u32,
    streak: u32,
    #[serde(rename = "longest_streak")]
    max_streak: u32,
    side: Option<Side>,
    #[serde(rename = "on_that_side")]
    same_side_count: u32,
    #[serde(rename = "most_on_one_side")]
    max_same_side_count: u32,
    #[serde(rename = "was_in_the_red")]
    was_bar_low: bool,
    #[serde(rename = "came_back")]
    has_refilled_low_bar: bool,
}

impl RunStats {
    /// The streak that the next chop would add to.
    pub fn streak(&self, ticks: u32) -> u32 {
        if ticks.saturating_sub(self.last_chop_tick) <= MAX_STREAK_GAP_TICKS { self.streak } else { 0 }
    }

    pub(super) fn record_bar(&mut self, player_state: &PlayerState) {
        self.was_bar_low |= player_state.is_bar_low();
    }

    pub(super) fn record_chop(&mut self, ticks: u32, player_state: &PlayerState) {
        self.streak = self.streak(ticks).saturating_add(1);
        self.max_streak = self.max_streak.max(self.streak);
        self.last_chop_tick = ticks;

        if self.side.replace(player_state.side) != Some(player_state.side) {
            self.same_side_count = 0;
        }
        self.same_side_count = self.same_side_count.saturating_add(1);
        self.max_same_side_count = self.max_same_side_count.max(self.same_side_count);

        self.has_refilled_low_bar |= self.was_bar_low && player_state.bar == MAX_TIME_BAR;
    }
}

impl Achievement {
    pub fn is_met_by_run(self, game: &Timber) -> bool {
        let player_state = &game.fields[0];
        match self {
            Self::Streak(chops) => game.stats.max_streak >= chops,
            Self::SameSide(chops) => game.stats.max_same_side_count >= chops,
            Self::RefillLowBar => game.stats.has_refilled_low_bar,
            Self::TimeoutAfterChops(chops) => {
                game.mode == Mode::Classic
                    && player_state.ending == Some(EndReason::OutOfTime)
                    && player_state.chops >= chops
            }
            Self::FinishDuel => game.duel.winner().is_some(),
            _ => game.score().is_some_and(|result| self.is_met_by_score(game.mode, result)),
        }
    }

    /// Some achievements follow from a score alone, so entries in a score table can earn them.
    pub fn is_met_by_score(self, mode: Mode, result: u32) -> bool {
        match (self, mode) {
            (Self::Chops(chops), Mode::Classic) => result >= chops,
            (Self::SprintUnderSeconds(seconds), Mode::Sprint) => result < seconds * TICKS_PER_SECOND,
            _ => false,
        }
    }
}

impl Timber {
    /// Returns the chop count of a Classic run, or the ticks of a finished Sprint.
    pub fn score(&self) -> Option<u32> {
        let player_state = &self.fields[0];
        match self.mode {
            Mode::Classic if player_state.chops > 0 => Some(player_state.chops),
            Mode::Sprint if player_state.ending == Some(EndReason::Finished) => Some(self.ticks),
            _ => None,
        }
    }
}
