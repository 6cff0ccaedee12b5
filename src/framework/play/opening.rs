//! Starts or loads the run that a route asks for.

use crate::challenge::Rival;
use crate::engine::Context;
use crate::framework::run::Run;
use crate::framework::saves::{self, challenge_key, challenge_key_prefix, load_latest_run, load_run};
use crate::framework::{ModeKind, RunConfig, RunKind, View, run_key, scores};
use crate::route::RunStart;
use crate::run_config::LEVEL_BY_ID;

/// For each game. The oldest unfinished challenge is removed first.
const MAX_SAVED_CHALLENGES: usize = 8;

pub fn open_run<V: View>(start: &RunStart, cx: &mut Context) -> Option<Run<V>> {
    match start {
        RunStart::Continue => continue_latest(cx),
        RunStart::New { mode, seed } => start_new(mode, seed.as_deref(), cx),
        RunStart::Level(id) => match load_level(run_key(V::DESCRIPTOR.id, id), cx) {
            Some(run) => Some(run),
            None if V::DESCRIPTOR.has_levels() => {
                Some(open_level(V::start(&RunConfig::new(LEVEL_BY_ID, id), cx)?, cx))
            }
            None => None,
        },
        RunStart::Today(date) => open_challenge(RunConfig::today(date.unwrap_or(cx.date())), None, cx),
        RunStart::Friend(config, rival) => open_challenge(config.clone(), Some(rival), cx),
    }
}

fn continue_latest<V: View>(cx: &mut Context) -> Option<Run<V>> {
    let (key, mut saved) = load_latest_run::<V>(&cx.store)?;
    if V::DESCRIPTOR.has_levels() {
        return load_level(key, cx);
    }
    let mode = V::DESCRIPTOR.find_mode(&saved.config.mode, &cx.store);
    let Some(ModeKind::Retired { successor }) = mode.map(|mode| mode.kind) else {
        return Some(Run::from_saved(saved, RunKind::Scored, key, cx));
    };
    if let Some(result) = V::take_retired_result(&mut saved.state) {
        scores::store_score(V::DESCRIPTOR, result, &saved.config, cx);
    }
    saved.config.mode = successor.into();
    let mut run = Run::from_saved(saved, RunKind::Scored, key, cx);
    run.is_dirty = true;
    run.save(cx);
    Some(run)
}

/// A new scored run ends the saved one, whose score so far goes into its table.
pub fn start_new<V: View>(mode: &str, seed: Option<&str>, cx: &mut Context) -> Option<Run<V>> {
    let config = RunConfig::new_attempt(mode, seed, &mut cx.rng.0);
    let state = V::start(&config, cx)?;
    if V::DESCRIPTOR.has_levels() {
        return Some(open_level(state, cx));
    }
    if V::DESCRIPTOR.find_mode(mode, &cx.store).is_none() {
        return Some(Run::new(state, config, RunKind::Practice, None, cx));
    }
    scores::end_saved_run::<V>(None, cx);
    Some(Run::new(state, config, RunKind::Scored, Some(run_key(V::DESCRIPTOR.id, "")), cx))
}

/// The unfinished run of the level that `state` starts, or else a new one.
pub fn open_level<V: View>(state: V::Rules, cx: &Context) -> Run<V> {
    let key = V::describe(&state, &cx.store).level_id.map(|id| run_key(V::DESCRIPTOR.id, &id));
    let saved = key.clone().and_then(|key| load_level(key, cx));
    saved.unwrap_or_else(|| Run::new(state, RunConfig::default(), RunKind::Level, key, cx))
}

fn load_level<V: View>(key: String, cx: &Context) -> Option<Run<V>> {
    let mut run = Run::from_saved(load_run::<V>(&key, &cx.store)?, RunKind::Level, key, cx);
    // Saving it again makes it the latest, which Continue leads to.
    run.is_dirty = true;
    Some(run)
}

/// Continues the unfinished try, if there is one. A challenge touches neither the game's saved run nor its tables.
pub fn open_challenge<V: View>(
    mut config: RunConfig,
    rival: Option<&Rival>,
    cx: &mut Context,
) -> Option<Run<V>> {
    let key = challenge_key(V::DESCRIPTOR.id, &config, rival);
    let kind = match rival {
        Some(rival) => RunKind::Friend(adapt_rival::<V>(rival.clone(), &config, cx).into()),
        None => RunKind::Today(config.date()?),
    };
    let others = saves::list_newest_first(&challenge_key_prefix(V::DESCRIPTOR.id), &cx.store);
    for (_, old_key) in others.iter().filter(|(_, other)| *other != key).skip(MAX_SAVED_CHALLENGES - 1) {
        saves::remove_run::<V>(old_key, &mut cx.store);
    }
    if let Some(mut saved) = load_run::<V>(&key, &cx.store) {
        saved.set_mode_and_seed(&config);
        return Some(Run::from_saved(saved, kind, key, cx));
    }
    config.started_on_its_date = config.date().is_some_and(|date| date >= cx.date());
    Some(Run::new(V::start(&config, cx)?, config, kind, Some(key), cx))
}

/// A trace that was recorded under other rules would show a run that never happened, and a score from a retired
/// mode is not comparable. In a link, the mode's id may be followed by `/` and one choice, such as a ship.
fn adapt_rival<V: View>(mut rival: Rival, config: &RunConfig, cx: &Context) -> Rival {
    if rival.rules_version != V::DESCRIPTOR.rules_version {
        rival.result.trace.clear();
    }
    let mode_id = config.mode.rsplit_once('/').map_or(config.mode.as_str(), |(id, _)| id);
    let mode = V::DESCRIPTOR.find_mode(mode_id, &cx.store);
    rival.result.is_unranked = mode.is_some_and(|mode| matches!(mode.kind, ModeKind::Retired { .. }));
    rival
}
