//! One attempt at a level: its position, its undo history, and whether a hint was used.

use super::{Command, Event, Position, Room, trace};
use crate::rules::{Rules, RunResult};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Clone)]
pub struct Level {
    pub id: String,
    /// The minimum switch count of a solution.
    pub par: u32,
    /// The text that `room` was parsed from.
    pub layout: String,
    pub room: Room,
}

impl Level {
    /// Returns `None` if `layout` is invalid.
    pub fn new(id: String, par: u32, layout: String) -> Option<Self> {
        Some(Self { id, par, room: Room::parse(&layout)?, layout })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttemptCommand {
    Play(Command),
    Undo,
    Restart,
    TakeHint,
}

#[derive(Clone)]
pub struct Attempt {
    pub level: Level,
    pub position: Position,
    /// It stays true through restarts, until the room is finished.
    pub used_hint: bool,
    /// The positions that undo returns to, the oldest first.
    history: VecDeque<Position>,
}

impl Attempt {
    pub fn new(level: Level) -> Self {
        Self { position: Position::new(&level.room), level, used_hint: false, history: VecDeque::new() }
    }

    /// Restores a saved attempt. It starts again if `position` does not fit the room, and has no undo history
    /// if `history_codes` does not lead to `position`.
    pub fn restore(level: Level, position: Position, used_hint: bool, history_codes: &[u8]) -> Self {
        let mut attempt = Self { used_hint, ..Self::new(level) };
        if position.is_valid_in(&attempt.level.room) {
            attempt.position = position;
        }
        let mut visited = trace::decode_history(&attempt.level.room, history_codes).unwrap_or_default();
        // The replayed position replaces the saved one, because an older save has no `switched_from`.
        if let Some(replayed) = visited.pop()
            && !visited.is_empty()
            && replayed.has_same_layout(&attempt.position)
        {
            attempt.position = replayed;
            attempt.history = visited.into();
        }
        attempt
    }

    /// Encodes the undo history for `restore`.
    pub fn encode_history(&self) -> Vec<u8> {
        trace::encode_history(&self.level.room, &self.list_visited()).unwrap_or_default()
    }

    pub fn undo_count(&self) -> usize {
        self.history.len()
    }

    fn list_visited(&self) -> Vec<&Position> {
        self.history.iter().chain([&self.position]).collect()
    }

    /// Replaces the position with `next`, and adds the previous one to the history if they differ.
    fn push_position(&mut self, next: Position) {
        if next != self.position {
            self.history.push_back(std::mem::replace(&mut self.position, next));
        }
        if self.history.len() > trace::MAX_HISTORY_STEPS {
            self.history.pop_front();
        }
    }
}

impl Rules for Attempt {
    type Command = AttemptCommand;
    type Event = Event;

    const RESTART: Option<AttemptCommand> = Some(AttemptCommand::Restart);

    fn step(&mut self, command: AttemptCommand) -> Vec<Event> {
        match command {
            AttemptCommand::Restart if self.is_over() => {
                *self = Self::new(self.level.clone());
                vec![Event::Restarted]
            }
            _ if self.is_over() => Vec::new(),
            AttemptCommand::Restart => {
                self.push_position(Position::new(&self.level.room));
                vec![Event::Restarted]
            }
            AttemptCommand::Play(command) => {
                let mut next = self.position.clone();
                let events = next.step(&self.level.room, command);
                self.push_position(next);
                events
            }
            AttemptCommand::Undo => {
                let Some(previous) = self.history.pop_back() else { return Vec::new() };
                self.position = previous;
                vec![Event::Undone]
            }
            AttemptCommand::TakeHint => {
                self.used_hint = true;
                Vec::new()
            }
        }
    }

    fn is_over(&self) -> bool {
        self.position.is_finished(&self.level.room)
    }

    /// The trace is empty if the history does not reach back to the start.
    fn result(&self) -> RunResult {
        let trace = trace::encode(&self.level.room, &self.list_visited()).unwrap_or_default();
        RunResult::for_puzzle(self.position.switches, self.used_hint, trace)
    }

    fn has_started(&self) -> bool {
        self.used_hint || !self.history.is_empty() || self.position != Position::new(&self.level.room)
    }

    fn decode_command(code: u8) -> Option<AttemptCommand> {
        trace::decode_command(code).map(AttemptCommand::Play)
    }
}
