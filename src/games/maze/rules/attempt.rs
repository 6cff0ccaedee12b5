//! The game's state: a dive with its history, so that any turn or restart can be undone.

use super::{Command, Dive, DiveStatus, Event, Puzzle};
use crate::ber::Map;
use crate::rules::{Rules, RunResult};
use serde::{Deserialize, Serialize};

/// A longer route is neither saved nor shared, which bounds the size of a save.
const MAX_ROUTE_LENGTH: usize = 1000;
/// Encodes a restart in a saved route. No `Command` has this letter.
const RESTART_LETTER: char = 'X';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttemptCommand {
    Turn(Command),
    Undo,
    Restart,
    /// Undoes turns until the dive has this move count. If the history is too short, it restarts.
    RewindTo(u32),
    UseHint,
}

#[derive(Clone)]
enum Step {
    Turn(Command, Vec<Event>),
    /// Holds the dive from before the restart.
    Restart(Box<Dive>),
}

#[derive(Clone)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub dive: Dive,
    /// A restart clears it only after a win.
    pub used_hint: bool,
    history: Vec<Step>,
}

impl Rules for Attempt {
    type Command = AttemptCommand;
    type Event = Event;
    const RESTART: Option<AttemptCommand> = Some(AttemptCommand::Restart);

    fn step(&mut self, command: AttemptCommand) -> Vec<Event> {
        match command {
            AttemptCommand::Turn(command) => return self.play_turn(command),
            AttemptCommand::Undo => self.undo(),
            AttemptCommand::Restart if self.is_over() => *self = Self::new(self.puzzle.clone()),
            AttemptCommand::Restart => self.restart(),
            AttemptCommand::RewindTo(move_count) => self.rewind_to(move_count),
            AttemptCommand::UseHint => self.used_hint = true,
        }
        Vec::new()
    }

    fn is_over(&self) -> bool {
        self.dive.status == DiveStatus::Won
    }

    /// A command's code in the trace is its index in `Command::ALL`.
    fn result(&self) -> RunResult {
        let encode = |command| Command::ALL.iter().position(|&known| known == command);
        let trace = self.route().into_iter().filter_map(encode).map(|code| code as u8).collect();
        RunResult::for_puzzle(self.dive.moves, self.used_hint, trace)
    }

    fn has_started(&self) -> bool {
        self.dive.moves > 0 || self.used_hint || self.can_undo()
    }

    fn decode_command(code: u8) -> Option<AttemptCommand> {
        Command::ALL.get(usize::from(code)).copied().map(AttemptCommand::Turn)
    }
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { dive: Dive::new(&puzzle.map), puzzle, used_hint: false, history: Vec::new() }
    }

    /// `dive` is authoritative. `route` only restores the history, if replaying it gives `dive`.
    pub fn resume(puzzle: Puzzle, dive: Dive, route: &str, used_hint: bool) -> Self {
        let mut attempt = Self::new(puzzle);
        for letter in route.chars().take(MAX_ROUTE_LENGTH) {
            if letter == RESTART_LETTER {
                attempt.restart();
            } else if let Some(command) = Command::from_char(letter) {
                attempt.play_turn(command);
            }
        }
        if attempt.dive != dive {
            attempt.history.clear();
        }
        Self { dive, used_hint, ..attempt }
    }

    pub fn map(&self) -> &Map {
        &self.puzzle.map
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    fn play_turn(&mut self, command: Command) -> Vec<Event> {
        let move_count = self.dive.moves;
        let events = self.dive.step(&self.puzzle.map, command);
        if self.dive.moves > move_count {
            self.history.push(Step::Turn(command, events.clone()));
        }
        events
    }

    fn restart(&mut self) {
        if self.dive.moves > 0 {
            let initial = Dive::new(self.map());
            self.history.push(Step::Restart(std::mem::replace(&mut self.dive, initial).into()));
        }
    }

    fn undo(&mut self) {
        match self.history.pop() {
            Some(Step::Turn(_, events)) => self.dive.undo(&self.puzzle.map, &events),
            Some(Step::Restart(dive)) => self.dive = *dive,
            None => {}
        }
    }

    /// Rewinding from a win counts as a hint, unless it is to move 0, which equals playing again.
    fn rewind_to(&mut self, move_count: u32) {
        if self.is_over() {
            self.used_hint = move_count > 0;
        }
        while self.dive.moves > move_count && self.turns().next().is_some() {
            self.undo();
        }
        if self.dive.moves > move_count {
            self.restart();
        }
    }

    /// The turns since the last restart, the latest first.
    pub fn turns(&self) -> impl Iterator<Item = (Command, &Vec<Event>)> {
        self.history.iter().rev().map_while(|step| match step {
            Step::Turn(command, events) => Some((*command, events)),
            Step::Restart(_) => None,
        })
    }

    /// The commands from the start to here. There are none if the history does not reach back that far.
    fn route(&self) -> Vec<Command> {
        let mut route: Vec<Command> =
            self.turns().take(MAX_ROUTE_LENGTH).map(|(command, _)| command).collect();
        route.reverse();
        if route.len() == self.dive.moves as usize { route } else { Vec::new() }
    }

    /// The dive to save, with its route. One that has ended is saved as it was a turn earlier.
    pub fn snapshot(&self) -> (Dive, String) {
        let mut dive = self.dive.clone();
        let mut route = self.encode_history();
        if dive.status != DiveStatus::Swimming
            && let Some((_, events)) = self.turns().next()
        {
            dive.undo(self.map(), events);
            route.pop();
        }
        (dive, route)
    }

    /// Encodes the longest suffix of `history` that begins at move 0 and has at most `MAX_ROUTE_LENGTH` steps.
    fn encode_history(&self) -> String {
        let mut letters = Vec::new();
        let mut suffix_length = 0;
        let mut move_count = self.dive.moves;
        for step in self.history.iter().rev().take(MAX_ROUTE_LENGTH) {
            let letter;
            (letter, move_count) = match step {
                Step::Turn(command, _) => (command.to_char(), move_count - 1),
                Step::Restart(dive) => (RESTART_LETTER, dive.moves),
            };
            letters.push(letter);
            if move_count == 0 {
                suffix_length = letters.len();
            }
        }
        letters[..suffix_length].iter().rev().collect()
    }
}
