//! Finds a short route through every fish to the exit. See docs/contributing/solver.md.
//!
//! Under the classic rule (`classic`), the solver computes the distances between the fish (`bfs`, or
//! `corridors` in a labyrinth), orders the fish (`exact` for up to 16, otherwise `genetic`), inserts pings to
//! avoid sharks (`pings`), and shortens the result (`beam`).
//!
//! The Shoal rule uses an A* search (`shoal`). Both solvers can run incrementally (`budget`).
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod beam;
mod bfs;
mod bound;
mod budget;
mod classic;
mod corridors;
mod exact;
mod fish_set;
mod genetic;
mod heuristic;
mod history_search;
mod path;
mod pings;
mod route_tree;
pub mod shoal;
mod table;

pub use budget::{STEPS_PER_SLICE, Task};
pub use history_search::HistorySearch;

use crate::ber::Map;
use crate::games::maze::rules::{Command, Dive, DiveStatus, Rule};
use budget::{SearchQuality, StepBudget};
use std::rc::Rc;

/// The multiplier of 64-bit Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// Empty if no winning route was found.
    pub commands: Vec<Command>,
    /// Whether it is proved that no route is shorter or, if there are no commands, that there is none.
    pub optimal: bool,
}

impl Route {
    /// Returns the reason that `commands` is empty, or `None` if it is not.
    pub fn failure(&self) -> Option<SolveFailure> {
        let failure = if self.optimal { SolveFailure::Unwinnable } else { SolveFailure::LimitExceeded };
        self.commands.is_empty().then_some(failure)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveFailure {
    /// The dive is over, or it is proved that it cannot be won.
    Unwinnable,
    /// Only under the Shoal rule: the search exceeded a size limit, so winnability is unknown.
    LimitExceeded,
}

/// Solves `map` from its initial state, and blocks until done.
pub fn solve(map: &Map) -> Route {
    solve_from(map, &Dive::new(map))
}

/// Solves from the state `dive` under `dive.rule()`, and blocks until done.
pub fn solve_from(map: &Map, dive: &Dive) -> Route {
    StepBudget::run_to_completion(async |budget| find_route(map, dive, budget).await)
}

/// The incremental form of [`solve_from`]. The route is independent of the slice sizes.
pub type Solver = Task<Route>;

impl Solver {
    /// Creates a search with the full step limits. No step runs until [`Task::advance`] is called.
    pub fn new(map: Rc<Map>, dive: &Dive) -> Self {
        Self::with_quality(SearchQuality::Shortest, map, dive)
    }

    /// Creates a low-latency search, which caps the steps of each optimization stage.
    pub fn fast(map: Rc<Map>, dive: &Dive) -> Self {
        Self::with_quality(SearchQuality::Fast, map, dive)
    }

    /// Creates a search with low time and memory limits that accepts a route of any length.
    pub fn any_route(map: Rc<Map>, dive: &Dive) -> Self {
        Self::with_quality(SearchQuality::AnyRoute, map, dive)
    }

    fn with_quality(quality: SearchQuality, map: Rc<Map>, dive: &Dive) -> Self {
        let dive = dive.clone();
        Self::start(quality, async move |budget| find_route(&map, &dive, budget).await)
    }
}

async fn find_route(map: &Map, dive: &Dive, budget: &StepBudget) -> Route {
    let result = match (dive.status, dive.rule()) {
        (DiveStatus::Won | DiveStatus::Caught, _) => Err(SolveFailure::Unwinnable),
        (DiveStatus::Swimming, Rule::Classic) => {
            classic::solve(map, dive, budget).await.ok_or(SolveFailure::Unwinnable)
        }
        (DiveStatus::Swimming, Rule::Shoal) => shoal::solve(map, dive, budget).await,
    };
    result.unwrap_or_else(|failure| Route {
        commands: Vec::new(),
        optimal: failure == SolveFailure::Unwinnable,
    })
}
