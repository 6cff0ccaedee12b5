//! The result of a win, and the route that follows it.

use super::hint_solver::HintSolver;
use super::pages::LEVELS_PAGE;
use crate::framework::{GameId, RunSummary};
use crate::games::maze::catalog;
use crate::games::maze::rules::{Attempt, MAX_STARS, Puzzle, count_stars};
use crate::games::maze::saves::MapRecord;
use crate::route::Route;
use crate::store::Store;

/// `record` is the map's record from before this win.
pub fn summarize(attempt: &Attempt, solver: &HintSolver, record: &MapRecord, store: &Store) -> RunSummary {
    let move_count = attempt.dive.moves;
    let stars = solver.par.map(|par| count_stars(move_count, par));
    let next = find_next(&attempt.puzzle, store);
    let headline = match record.min_move_count() {
        _ if solver.par.is_some_and(|par| move_count < par) => "Under par!",
        _ if stars == Some(MAX_STARS) => "Perfect!",
        Some(best) if move_count < best => "A new best!",
        _ => "So long!",
    };
    let result_text = format!("{move_count} moves");
    let mut details =
        vec![if attempt.used_hint { format!("{result_text} with help") } else { result_text.clone() }];
    details.extend(solver.par.map(|par| format!("Par {par}")));
    details.extend(solver.is_finding_par().then(|| "Stars will follow".into()));
    details
        .extend(record.min_move_count().filter(|&best| best < move_count).map(|best| format!("Best {best}")));
    RunSummary {
        headline: headline.into(),
        detail: details.join(" · "),
        result_text,
        stars: stars.map(usize::from),
        share_config: Some(catalog::to_config(&attempt.puzzle)),
        next,
        undo_label: stars.filter(|&stars| stars < MAX_STARS).map(|_| "Rewind for par"),
    }
}

/// The last level of a series leads to the Levels page.
fn find_next(puzzle: &Puzzle, store: &Store) -> Option<(&'static str, Route)> {
    match catalog::find_next_slot(puzzle, store) {
        Some(slot) => Some(("Next", Route::level(GameId::Maze, &slot))),
        None => puzzle.level.map(|_| ("Levels", Route::page(GameId::Maze, LEVELS_PAGE))),
    }
}
