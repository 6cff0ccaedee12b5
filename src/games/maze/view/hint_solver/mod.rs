//! Par, hints and the solution. The solver works a little each frame, so no frame waits for it.

mod worker;

use crate::ber::Map;
use crate::games::maze::rules::Attempt;
use crate::games::maze::rules::Puzzle;
use crate::games::maze::rules::{Command, Dive, Event};
use crate::games::maze::solver::{HistorySearch, Route, STEPS_PER_SLICE, SolveFailure, Solver};
use crate::platform::IN_BROWSER;
use std::rc::Rc;
use worker::Worker;

/// The solver's steps in a frame. A browser takes them within the frame, and a few times as slowly.
const BACKGROUND_STEPS_PER_FRAME: u64 = if IN_BROWSER { STEPS_PER_SLICE / 2 } else { 4 * STEPS_PER_SLICE };
/// The steps while the player is waiting.
const FOREGROUND_STEPS_PER_FRAME: u64 =
    if IN_BROWSER { STEPS_PER_SLICE * 5 / 4 } else { 12 * STEPS_PER_SLICE };
/// A larger map gets a hint only once the player asks.
const MAX_PREFETCH_TILES: usize = 128 * 128;
/// On a map this large the search may go on for minutes, so it must cost next to nothing.
const HUGE_MAP_TILES: usize = 500 * 500;
const HUGE_MAP_STEPS_PER_FRAME: u64 = STEPS_PER_SLICE / 8;

/// The outcome of a requested hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintResult {
    Searching,
    Next(Command),
    /// The dive cannot be won, or not at par if that was asked. It still could be after this many moves.
    RewindTo(u32),
    /// The map has no way to win at all, or the search has met its limit.
    NoRoute(SolveFailure),
}

/// The state of the search from the current position.
enum Search {
    NotStarted,
    Solving(Worker<Route>),
    /// The rest of a winning route, last command first. It lasts while the player follows it.
    Plan(Vec<Command>),
    /// The history starts from the position after `first_move` moves.
    SearchingHistory {
        worker: Worker<Option<usize>>,
        first_move: u32,
    },
    Finished(HintResult),
}

pub struct HintSolver {
    map: Rc<Map>,
    pub par: Option<u32>,
    /// Why there will be no par, which happens only under the Shoal rule.
    pub failure: Option<SolveFailure>,
    par_search: Worker<Route>,
    hint_search: Search,
    /// A hint was requested, and the player has neither deviated from it nor reached its fish.
    is_requested: bool,
}

impl HintSolver {
    pub fn new(puzzle: &Puzzle, par: Option<u32>) -> Self {
        Self::with_solver(puzzle, par, Solver::new)
    }

    /// Accepts any winning route, which bounds the time and memory of the search.
    pub fn for_demo(puzzle: &Puzzle) -> Self {
        Self::with_solver(puzzle, None, Solver::any_route)
    }

    fn with_solver(puzzle: &Puzzle, par: Option<u32>, solver: fn(Rc<Map>, &Dive) -> Solver) -> Self {
        let dive = Dive::new(&puzzle.map);
        Self {
            map: Rc::clone(&puzzle.map),
            par,
            failure: None,
            par_search: Worker::new(&puzzle.map, move |map| solver(map, &dive)),
            hint_search: Search::NotStarted,
            is_requested: false,
        }
    }

    pub fn is_finding_par(&self) -> bool {
        self.par.is_none() && self.failure.is_none()
    }

    /// Does a frame's work. `is_foreground` is for a player who is waiting for par or its route.
    pub fn advance(&mut self, attempt: &Attempt, is_foreground: bool) {
        let steps = if self.is_requested { FOREGROUND_STEPS_PER_FRAME } else { BACKGROUND_STEPS_PER_FRAME };
        let needs_par = is_foreground || self.is_finding_par();
        match &mut self.hint_search {
            Search::Solving(solver) => {
                let Some(route) = solver.advance(steps) else { return };
                self.hint_search = match route.failure() {
                    None => create_plan(&route.commands),
                    Some(SolveFailure::Unwinnable) => search_history(attempt, u32::MAX),
                    Some(failure) => Search::Finished(HintResult::NoRoute(failure)),
                };
            }
            Search::SearchingHistory { worker, first_move } => {
                let Some(&kept_turn_count) = worker.advance(steps) else { return };
                let last_winnable = kept_turn_count.map(|turns| *first_move + turns as u32);
                // If no position in the history is winnable, a known par proves that move 0 is.
                match (last_winnable.or(self.par.map(|_| 0)), self.failure) {
                    (Some(moves), _) => self.hint_search = Search::Finished(HintResult::RewindTo(moves)),
                    (None, Some(failure)) => {
                        self.hint_search = Search::Finished(HintResult::NoRoute(failure))
                    }
                    (None, None) => self.find_par(true),
                }
            }
            _ if needs_par => self.find_par(is_foreground),
            _ => {}
        }
    }

    pub fn find_par(&mut self, is_foreground: bool) {
        let background_steps = if self.map.tiles().len() > HUGE_MAP_TILES {
            HUGE_MAP_STEPS_PER_FRAME
        } else {
            BACKGROUND_STEPS_PER_FRAME
        };
        let Some(route) = self.par_search.advance(if is_foreground {
            FOREGROUND_STEPS_PER_FRAME
        } else {
            background_steps
        }) else {
            return;
        };
        self.failure = route.failure();
        if self.failure.is_none() {
            self.par = Some(route.commands.len() as u32);
        }
    }

    /// The whole of the best route, once `advance` has found it. It is empty if there is none.
    pub fn solution(&self) -> Option<&[Command]> {
        self.par_search.result().map(|route| &route.commands[..])
    }

    /// Starts the search before a hint is requested, unless par is still unknown or the map is large.
    pub fn prefetch_hint(&mut self, dive: &Dive) {
        if self.par.is_some() && self.map.tiles().len() <= MAX_PREFETCH_TILES {
            self.start_search(dive);
        }
    }

    pub fn request_hint(&mut self, dive: &Dive) {
        self.is_requested = true;
        self.start_search(dive);
    }

    /// Searches the history for the last position from which par is reachable.
    pub fn request_last_move_within_par(&mut self, attempt: &Attempt) {
        self.is_requested = true;
        self.hint_search = search_history(attempt, self.par.unwrap_or(u32::MAX));
    }

    fn start_search(&mut self, dive: &Dive) {
        if !matches!(self.hint_search, Search::NotStarted) {
            return;
        }
        self.hint_search = match (self.failure, self.solution()) {
            (Some(SolveFailure::Unwinnable), _) => {
                Search::Finished(HintResult::NoRoute(SolveFailure::Unwinnable))
            }
            (None, Some(solution)) if dive.moves == 0 && !solution.is_empty() => create_plan(solution),
            _ => {
                let dive = dive.clone();
                Search::Solving(Worker::new(&self.map, move |map| Solver::fast(map, &dive)))
            }
        };
    }

    /// None unless a hint was requested.
    pub fn result(&self) -> Option<HintResult> {
        match &self.hint_search {
            _ if !self.is_requested => None,
            Search::Plan(plan) => plan.last().copied().map(HintResult::Next),
            Search::Finished(result) => Some(*result),
            _ => Some(HintResult::Searching),
        }
    }

    /// What to do next, in order, while a hint is showing.
    pub fn hint(&self) -> impl Iterator<Item = Command> {
        let plan = match &self.hint_search {
            Search::Plan(plan) if self.is_requested => &plan[..],
            _ => &[],
        };
        plan.iter().rev().copied()
    }

    /// Keeps the plan if the player's turn was its next step.
    pub fn apply_turn(&mut self, command: Command, events: &[Event]) {
        let Search::Plan(plan) = &mut self.hint_search else { return self.clear_hint() };
        if plan.pop() != Some(command) {
            self.clear_hint();
        } else if events.iter().any(|event| matches!(event, Event::Ate(_))) {
            self.is_requested = false;
        }
    }

    pub fn clear_hint(&mut self) {
        self.hint_search = Search::NotStarted;
        self.is_requested = false;
    }
}

fn create_plan(route: &[Command]) -> Search {
    Search::Plan(route.iter().rev().copied().collect())
}

fn search_history(attempt: &Attempt, max_move_count: u32) -> Search {
    let mut history: Vec<Vec<Event>> = attempt.turns().map(|(_, events)| events.clone()).collect();
    history.reverse();
    let dive = attempt.dive.clone();
    Search::SearchingHistory {
        first_move: dive.moves - history.len() as u32,
        worker: Worker::new(&attempt.puzzle.map, move |map| {
            HistorySearch::find_last_within_par(map, &dive, &history, max_move_count)
        }),
    }
}
