//! Runs the solver over several frames, for a hint or to detect a dead end.

use crate::games::dot::rules::{Attempt, AttemptCommand, Command, SearchResult, Solution, Solver};
use crate::platform::IN_BROWSER;

/// A position takes a few times as long in a browser.
const POSITIONS_PER_FRAME: usize = if IN_BROWSER { 160 } else { 400 };
/// Without a request, the search starts once the position has not changed for this long.
const SEARCH_DELAY_SECONDS: f32 = 1.5;

#[derive(Default)]
pub enum Search {
    #[default]
    NotStarted,
    Running(Box<Solver>),
    /// Its `commands` end at the next switch.
    Solved(Solution),
    DeadEnd,
}

#[derive(Default)]
pub struct Hints {
    pub search: Search,
    /// Without a request, only `Search::DeadEnd` is shown.
    pub is_requested: bool,
    pub idle_seconds: f32,
}

impl Hints {
    /// Does one frame's part of the search.
    pub fn advance_search(&mut self, state: &Attempt) {
        match &mut self.search {
            Search::NotStarted if self.is_requested || self.idle_seconds > SEARCH_DELAY_SECONDS => {
                self.search = Search::Running(Solver::new(&state.level.room, &state.position).into());
            }
            Search::Running(solver) => match solver.search(POSITIONS_PER_FRAME) {
                None => {}
                Some(SearchResult::Unsolvable) => self.search = Search::DeadEnd,
                Some(SearchResult::Solved(solution)) => {
                    self.search = Search::Solved(truncate_solution(solution))
                }
            },
            _ => {}
        }
    }

    /// Keeps the rest of the hint if `command` followed it, and otherwise resets `self`.
    pub fn apply_command(&mut self, command: AttemptCommand, state: &Attempt) {
        let is_kept = match (command, &mut self.search) {
            (AttemptCommand::Play(played), Search::Solved(Solution { commands, .. }))
                if self.is_requested =>
            {
                let is_switch = !matches!(played, Command::Move(_));
                let played = if is_switch { Command::Switch(state.position.background) } else { played };
                if commands.first() == Some(&played) {
                    commands.remove(0);
                    !commands.is_empty()
                } else {
                    // Cycling passes through other colors, which is free.
                    is_switch && matches!(commands.first(), Some(Command::Switch(_)))
                }
            }
            _ => false,
        };
        if !is_kept {
            *self = Self::default();
        }
    }

    /// The commands to show. It is empty unless a requested hint has been found.
    pub fn commands(&self) -> &[Command] {
        match &self.search {
            Search::Solved(solution) if self.is_requested => &solution.commands,
            _ => &[],
        }
    }
}

/// Ends `solution` at its next switch. A switch at index 0 would say too little, so it is not counted.
fn truncate_solution(mut solution: Solution) -> Solution {
    let is_switch = |&index: &usize| matches!(solution.commands[index], Command::Switch(_));
    if let Some(last_index) = (1..solution.commands.len()).find(is_switch) {
        solution.commands.truncate(last_index + 1);
    }
    solution
}
