//! The interface between a game's rules and the framework.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A puzzle that was solved with a hint ranks as if it had taken this many more moves.
const HINT_PENALTY_MOVES: i64 = 1_000_000;

/// A game's whole state. It uses no float, clock, screen size, hash order or English, so the same commands
/// give the same state everywhere. The framework calls `step`; a view only returns commands.
pub trait Rules: Clone {
    type Command: Copy + Serialize + DeserializeOwned;
    type Event;

    /// A puzzle's restart. Undo takes it back, unless the puzzle was solved.
    const RESTART: Option<Self::Command> = None;

    fn step(&mut self, command: Self::Command) -> Vec<Self::Event>;

    fn is_over(&self) -> bool;

    /// The result if the run ended now.
    fn result(&self) -> RunResult;

    /// False until the player has done something. Such a run is not saved.
    fn has_started(&self) -> bool {
        true
    }

    /// The command that `code` stands for in a puzzle's `RunResult::trace`.
    fn decode_command(_code: u8) -> Option<Self::Command> {
        None
    }
}

/// How a run went, as values. A score table stores it, and a link carries its rank and trace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunResult {
    /// The higher rank wins, so times and move counts are negated.
    pub rank: i64,
    /// The floor or wave that was reached, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<u32>,
    /// The id of what ended the run, such as `victory` or `piper`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// Slow speed or autofire was on at some time. The framework sets it.
    pub assisted: bool,
    #[serde(skip)]
    pub used_hint: bool,
    /// It does not belong in a score table, like an unfinished race.
    #[serde(skip)]
    pub is_unranked: bool,
    /// What a friend's game needs to show this run. A link spends as many bits on each code as the largest needs.
    #[serde(skip)]
    pub trace: Vec<u8>,
}

impl RunResult {
    pub fn with_rank(rank: i64) -> Self {
        Self { rank, ..Self::default() }
    }

    /// Fewer moves rank higher, and any solution without a hint outranks every one with a hint.
    pub fn for_puzzle(move_count: u32, used_hint: bool, trace: Vec<u8>) -> Self {
        let penalty = if used_hint { HINT_PENALTY_MOVES } else { 0 };
        Self { used_hint, trace, ..Self::with_rank(-i64::from(move_count) - penalty) }
    }

    /// The `move_count` and the `used_hint` that `for_puzzle` encoded in `rank`.
    pub fn decode_puzzle_rank(&self) -> (i64, bool) {
        (-(self.rank % HINT_PENALTY_MOVES), self.rank <= -HINT_PENALTY_MOVES)
    }
}
