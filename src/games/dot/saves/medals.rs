//! Dot's medals and progress. The launcher shows them, so they are computed without parsing any room.

use super::Bests;
use crate::framework::Award;
use crate::games::dot::levels::{PARS, PUZZLE_COUNT};
use crate::store::Store;

pub const MEDALS: &[Award] = &[
    Award { id: "first_room", label: "Finish a room" },
    Award { id: "many_rooms", label: "Finish 15 rooms" },
    Award { id: "many_pars", label: "20 pars without help" },
    Award { id: "every_room", label: "Finish all 51 rooms" },
    Award { id: "every_par", label: "51 pars without help" },
];

/// It excludes the playground and the daily rooms.
#[derive(Default)]
struct MedalProgress {
    finished_count: usize,
    unaided_par_count: usize,
}

impl MedalProgress {
    fn load(store: &Store) -> Self {
        let bests = Bests::load(store);
        let mut progress = Self::default();
        for &(level_id, par) in &PARS {
            let Some(best) = bests.get(level_id) else { continue };
            progress.finished_count += 1;
            if best.unaided.is_some_and(|switches| switches <= par) {
                progress.unaided_par_count += 1;
            }
        }
        progress
    }
}

pub fn derive_from_bests(store: &Store) -> Vec<&'static str> {
    let MedalProgress { finished_count, unaided_par_count } = MedalProgress::load(store);
    let are_won = [
        finished_count >= 1,
        finished_count >= 15,
        unaided_par_count >= 20,
        finished_count == PUZZLE_COUNT,
        unaided_par_count == PUZZLE_COUNT,
    ];
    MEDALS.iter().zip(are_won).filter(|&(_, is_won)| is_won).map(|(medal, _)| medal.id).collect()
}

pub fn format_progress(store: &Store) -> String {
    match MedalProgress::load(store).finished_count {
        0 => String::new(),
        count => format!("{count} of {PUZZLE_COUNT}"),
    }
}
