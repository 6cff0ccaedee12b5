//! The text of a run's result.

use super::format_seconds;
use crate::framework::RunSummary;
use crate::games::timber::rules::{EndReason, Mode, SPRINT_CHOPS, Timber};

/// `star_chops` is empty, except in Today's challenge.
pub fn summarize(state: &Timber, star_chops: &[u32]) -> RunSummary {
    let chops = state.fields[0].chops;
    let [left, right] = state.duel.wins;
    let result_text = match (state.mode, state.score()) {
        (Mode::Classic, _) if chops == 1 => "1 chop".into(),
        (Mode::Classic, _) => format!("{chops} chops"),
        (Mode::Sprint, Some(ticks)) => format!("{} seconds", format_seconds(ticks)),
        (Mode::Sprint, None) => format!("{chops} of {SPRINT_CHOPS} chops"),
        (Mode::Versus, _) => format!("a duel won {} to {}", left.max(right), left.min(right)),
    };
    let (headline, detail) = match (state.duel.winner(), state.fields[0].ending) {
        (Some(winner), _) => (["Left wins!", "Right wins!"][winner].into(), format!("{left} to {right}")),
        (None, Some(EndReason::OutOfTime)) => (result_text.clone(), "Out of time".into()),
        (None, _) => (result_text.clone(), String::new()),
    };
    let stars = (!star_chops.is_empty()).then(|| star_chops.iter().filter(|&&goal| goal <= chops).count());
    RunSummary { headline, detail, result_text, stars, ..RunSummary::default() }
}
