//! Finds the par of each map that was won before its par was known, so that it gets its stars.

use super::card::Card;
use crate::games::maze::rules::Puzzle;
use crate::games::maze::saves::Records;
use crate::games::maze::view::hint_solver::HintSolver;
use crate::store::Store;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct ParSearch {
    current: Option<(Puzzle, HintSolver)>,
    /// The ids of the maps for which a search has been started.
    searched_ids: BTreeSet<String>,
}

impl ParSearch {
    /// Does one frame's work on the first of `cards` that lacks a par. Returns true if it stored one.
    pub fn advance<'a>(&mut self, cards: impl Iterator<Item = &'a Card>, store: &mut Store) -> bool {
        if let Some((_, solver)) = &mut self.current {
            solver.find_par(false);
        } else {
            let mut pending = cards.filter(|card| card.lacks_par());
            let card = pending.find(|card| self.searched_ids.insert(card.record.map.clone()));
            let puzzle = card.and_then(|card| card.load_puzzle(store));
            self.current = puzzle.map(|puzzle| (puzzle.clone(), HintSolver::new(&puzzle, None)));
        }
        let finished = self.current.take_if(|(_, solver)| !solver.is_finding_par());
        let Some((puzzle, HintSolver { par: Some(par), .. })) = finished else { return false };
        Records::update(&puzzle, store, |record| record.set_par(par));
        true
    }
}
