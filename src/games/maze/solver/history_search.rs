//! Binary search of a dive's history for the last winnable state.

use super::budget::{SearchQuality, StepBudget, Task};
use super::find_route;
use crate::ber::Map;
use crate::games::maze::rules::{Dive, DiveStatus, Event};
use std::rc::Rc;

const STEPS_PER_UNDO: usize = 100;

/// The result is the number of turns to keep, so `history[result]` is the first losing move. It is
/// `history.len()` if the current state is winnable, and `None` if no state is.
///
/// The returned state is always winnable. It is guaranteed to be the last one only if the solver is exact for
/// the map.
pub type HistorySearch = Task<Option<usize>>;

impl HistorySearch {
    /// Finds the last winnable state. `history` has the events of the turns that led to `dive`, oldest first,
    /// and may omit the earliest turns.
    pub fn find_last_winnable(map: Rc<Map>, dive: &Dive, history: &[Vec<Event>]) -> Self {
        Self::find_last_within_par(map, dive, history, u32::MAX)
    }

    /// Finds the last state that is winnable with a total of at most `par` moves.
    pub fn find_last_within_par(map: Rc<Map>, dive: &Dive, history: &[Vec<Event>], par: u32) -> Self {
        let dive = dive.clone();
        let history = history.to_vec();
        Self::start(SearchQuality::Fast, async move |budget| {
            bisect_history(&map, dive, &history, par, budget).await
        })
    }
}

/// Winnability is monotonic over `history`, so each solver run halves the search range.
async fn bisect_history(
    map: &Map,
    dive: Dive,
    history: &[Vec<Event>],
    par: u32,
    budget: &StepBudget,
) -> Option<usize> {
    let mut last_winnable_index = None;
    let mut search_range = 0..history.len() + 1;
    while !search_range.is_empty() {
        let turn_count = search_range.start.midpoint(search_range.end);
        let mut rewound = dive.clone();
        for turn in history[turn_count..].iter().rev() {
            rewound.undo(map, turn);
            budget.spend_steps(STEPS_PER_UNDO).await;
        }
        if can_win_within(map, &rewound, par, budget).await {
            last_winnable_index = Some(turn_count);
            search_range.start = turn_count + 1;
        } else {
            search_range.end = turn_count;
        }
    }
    last_winnable_index
}

async fn can_win_within(map: &Map, dive: &Dive, par: u32, budget: &StepBudget) -> bool {
    let Some(moves_left) = par.checked_sub(dive.moves) else { return false };
    let route = find_route(map, dive, budget).await;
    let wins = dive.status == DiveStatus::Won || route.failure().is_none();
    wins && route.commands.len() <= moves_left as usize
}
