//! So Long's medals. The launcher asks for them, so they are worked out without reading any level.

use super::{MapRecord, Records};
use crate::ber::SHOAL_SUFFIX;
use crate::framework::Award;
use crate::store::Store;

const LEVELS_PER_RULE: usize = 30;
pub const LEVEL_COUNT: usize = 2 * LEVELS_PER_RULE;

pub const MEDALS: &[Award] = &[
    Award { id: "first_level", label: "Win a level" },
    Award { id: "some_shoals", label: "Win 5 Shoal levels" },
    Award { id: "many_pars", label: "15 pars without help" },
    Award { id: "every_reef", label: "Win all 30 reef levels" },
    Award { id: "every_par", label: "60 pars without help" },
];

/// Only the built-in levels count.
pub struct MedalProgress {
    reefs: usize,
    shoals: usize,
    unaided_par_count: usize,
}

impl MedalProgress {
    pub fn load(store: &Store) -> Self {
        let records = Records::load(store);
        let is_shoal = |record: &MapRecord| record.map.ends_with(SHOAL_SUFFIX);
        let is_at_par = |record: &MapRecord| record.best.is_some_and(|best| Some(best) <= record.par);
        Self {
            reefs: count_won_levels(&records, &|record| !is_shoal(record)).min(LEVELS_PER_RULE),
            shoals: count_won_levels(&records, &is_shoal).min(LEVELS_PER_RULE),
            unaided_par_count: count_won_levels(&records, &is_at_par),
        }
    }

    pub fn count_wins(&self) -> usize {
        self.reefs + self.shoals
    }
}

/// A level whose map has changed has a record for each map, and counts once.
fn count_won_levels(records: &Records, counts: &dyn Fn(&MapRecord) -> bool) -> usize {
    let mut won = Vec::new();
    for record in &records.records {
        let level = if record.level_id.is_empty() { &record.map } else { &record.level_id };
        if record.level && record.min_move_count().is_some() && counts(record) && !won.contains(&level) {
            won.push(level);
        }
    }
    won.len()
}

pub fn derive_awards(store: &Store) -> Vec<&'static str> {
    let progress = MedalProgress::load(store);
    let conditions = [
        progress.count_wins() >= 1,
        progress.shoals >= 5,
        progress.unaided_par_count >= 15,
        progress.reefs == LEVELS_PER_RULE,
        progress.unaided_par_count >= LEVEL_COUNT,
    ];
    MEDALS.iter().zip(conditions).filter(|&(_, is_met)| is_met).map(|(medal, _)| medal.id).collect()
}

pub fn format_progress(store: &Store) -> String {
    match MedalProgress::load(store).count_wins() {
        0 => String::new(),
        win_count => format!("{win_count} of {LEVEL_COUNT}"),
    }
}
