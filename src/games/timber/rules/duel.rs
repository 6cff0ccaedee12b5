//! Versus. Both players get the same trunk, in which some logs are gold. The first to cut a gold log reduces the
//! other's bar.

use super::{Command, Event, MAX_TIME_BAR, Mode, TICKS_PER_SECOND, Timber};
use serde::{Deserialize, Serialize};

pub const ROUNDS_TO_WIN: u32 = 3;
const GOLD_LOG_INTERVAL: u32 = 10;
const GOLD_BAR_PENALTY: u32 = MAX_TIME_BAR / 4;
const REST_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    /// The number of rounds won, by player index.
    pub wins: [u32; 2],
    /// How many of this round's gold logs have been taken.
    gold_taken: u32,
    /// Remaining ticks of the pause between rounds.
    #[serde(rename = "rest")]
    rest_ticks: u32,
}

impl Duel {
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }

    pub fn is_resting(&self) -> bool {
        self.rest_ticks > 0
    }

    pub(super) fn repair(&mut self) {
        self.wins = self.wins.map(|wins| wins.min(ROUNDS_TO_WIN));
        self.rest_ticks = self.rest_ticks.min(REST_TICKS);
    }
}

impl Timber {
    /// Whether log number `log`, counted from 1, is gold and not yet taken.
    pub fn is_gold(&self, log: u32) -> bool {
        self.mode == Mode::Versus
            && log.is_multiple_of(GOLD_LOG_INTERVAL)
            && log / GOLD_LOG_INTERVAL > self.duel.gold_taken
    }

    /// Awards gold logs, and ends the round if a player is out and `command` is `Command::Tick`. Waiting for the tick
    /// makes the result independent of the order of chops within one frame.
    pub(super) fn resolve_duel(&mut self, command: Command) -> Vec<(usize, Event)> {
        let mut events = Vec::new();
        for (player, rival) in [(0, 1), (1, 0)] {
            let chops = self.fields[player].chops;
            if self.is_gold(chops) {
                self.duel.gold_taken = chops / GOLD_LOG_INTERVAL;
                self.fields[rival].bar = self.fields[rival].bar.saturating_sub(GOLD_BAR_PENALTY);
                events.push((player, Event::StruckGold));
            }
        }
        if command == Command::Tick && self.fields.iter().any(|player_state| player_state.ending.is_some()) {
            self.duel.rest_ticks = REST_TICKS;
            if let Some(winner) = self.round_winner() {
                self.duel.wins[winner] += 1;
                events.push((winner, Event::WonRound));
            }
        }
        events
    }

    /// During the pause after a round, returns the index of the surviving player. None if the round is tied.
    pub fn round_winner(&self) -> Option<usize> {
        self.fields
            .iter()
            .position(|player_state| player_state.ending.is_none())
            .filter(|_| self.duel.is_resting())
    }

    pub(super) fn tick_rest(&mut self) -> Vec<(usize, Event)> {
        self.duel.rest_ticks -= 1;
        if self.duel.is_resting() {
            return Vec::new();
        }
        self.duel.gold_taken = 0;
        self.fields = vec![self.fields[0].for_next_round(); self.fields.len()];
        (0..self.fields.len()).map(|player| (player, Event::NewRound)).collect()
    }
}
