//! Score tables: how a run's result is stored, and how the tables are shown.

mod document;
mod migration;
mod screen;
mod table;

pub use document::{ScoreEntry, Scores};
pub use screen::{PAGE, ScoresScreen};
pub use table::{TABLE_SIZE, draw_table};

use super::saves::{load_latest_run, remove_run};
use super::{Awards, GameDescriptor, ModeKind, Rules, RunConfig, RunResult, View};
use crate::engine::Context;

/// Stores the result of a scored run that has ended or been given up. Returns its entry, if it reached the top ten.
pub fn store_result<V: View>(state: &V::Rules, config: &RunConfig, cx: &mut Context) -> Option<ScoreEntry> {
    V::record_end(state, &mut cx.store);
    store_score(V::DESCRIPTOR, state.result(), config, cx)
}

/// Adds `result` to the table of `config.mode`, and marks the run as ended.
pub fn store_score(
    descriptor: &GameDescriptor,
    result: RunResult,
    config: &RunConfig,
    cx: &mut Context,
) -> Option<ScoreEntry> {
    let mode = descriptor.find_mode(&config.mode, &cx.store);
    let is_ranked = !result.is_unranked && mode.is_some_and(|mode| mode.kind != ModeKind::Unranked);
    let entry = ScoreEntry {
        id: (cx.clock * 1e6) as u64,
        mode: config.mode.clone(),
        name: cx.options.name.clone(),
        date: cx.today(),
        seed: config.seed.clone(),
        result: RunResult { assisted: config.assisted, ..result },
        ..ScoreEntry::default()
    };
    let mut scores = Scores::load(&cx.store, descriptor.id);
    let entry = if is_ranked { scores.insert_if_top_ten(entry) } else { None };
    scores.mark_ended(config);
    scores.save(&mut cx.store, descriptor.id);
    entry
}

/// Scores and removes the saved run, before another replaces it. `attempt` overrides its own.
pub fn end_saved_run<V: View>(attempt: Option<u32>, cx: &mut Context) {
    if let Some((key, mut saved)) = load_latest_run::<V>(&cx.store) {
        saved.config.attempt = attempt.or(saved.config.attempt);
        store_result::<V>(&saved.state, &saved.config, cx);
        Awards::grant_derived(V::DESCRIPTOR, &mut cx.store);
        remove_run::<V>(&key, &mut cx.store);
    }
}
