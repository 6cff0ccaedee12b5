//! Timber's medals, and the skins that achievements unlock.

use crate::framework::{Award, Awards, GameId, ScoreEntry, Scores};
use crate::games::timber::descriptor::{parse_mode, rank_to_score};
use crate::games::timber::rules::{Achievement, MAX_SPRINT_SECONDS, Timber};
use crate::games::timber::view::skins::{Unlockable, unlockables};
use crate::store::Store;

pub const MEDALS: &[Award] = &[
    Award { id: "chops-20", label: "Chop 20 logs" },
    Award { id: "sprint", label: "Finish a Sprint" },
    Award { id: "chops-100", label: "Chop 100 logs" },
    Award { id: "sprint-25", label: "Sprint in under 25 s" },
    Award { id: "chops-300", label: "Chop 300 logs" },
];
/// In the order of `MEDALS`.
const MEDAL_ACHIEVEMENTS: [Achievement; MEDALS.len()] = [
    Achievement::Chops(20),
    Achievement::SprintUnderSeconds(MAX_SPRINT_SECONDS),
    Achievement::Chops(100),
    Achievement::SprintUnderSeconds(25),
    Achievement::Chops(300),
];

/// The id of every medal and unlock, with its achievement.
fn award_conditions() -> impl Iterator<Item = (&'static str, Achievement)> {
    let medals = MEDALS.iter().map(|medal| medal.id).zip(MEDAL_ACHIEVEMENTS);
    medals.chain(unlockables().filter_map(|unlockable| Some((unlockable.id, unlockable.achievement?))))
}

pub fn derive_from_scores(store: &Store) -> Vec<&'static str> {
    let scores = Scores::load(store, GameId::Timber);
    let is_met = |achievement: Achievement, entry: &ScoreEntry| {
        let mode = parse_mode(&entry.mode);
        mode.is_some_and(|mode| achievement.is_met_by_score(mode, rank_to_score(entry.result.rank)))
    };
    award_conditions()
        .filter(|&(_, achievement)| scores.entries.iter().any(|entry| is_met(achievement, entry)))
        .map(|(id, _)| id)
        .collect()
}

pub fn list_earned_by(game: &Timber) -> Vec<&'static str> {
    award_conditions().filter(|(_, achievement)| achievement.is_met_by_run(game)).map(|(id, _)| id).collect()
}

pub fn is_unlocked(unlockable: &Unlockable, awards: &Awards) -> bool {
    unlockable.achievement.is_none() || awards.has(unlockable.id)
}
