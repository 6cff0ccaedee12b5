//! A run in progress: its game, its autosave, and what its end stores.

use super::saves::{self, SavedRun};
use super::scores::{self, ScoreEntry};
use super::view::CommandOf;
use super::{Awards, Day, Game, Rules, RunConfig, RunKind, RunResult, Snapshot, View};
use crate::date;
use crate::engine::Context;

pub struct Run<V: View> {
    pub game: Game<V>,
    pub config: RunConfig,
    pub kind: RunKind,
    /// None for a run that is not saved.
    pub key: Option<String>,
    /// A window that changed nothing writes nothing, so it cannot undo another window's play.
    pub is_dirty: bool,
    /// The stored copy's `saved_at`, when this run last loaded or wrote it.
    saved_at: Option<u64>,
    /// A cache of the highest `saved_at` of any run.
    max_saved_at: Option<u64>,
}

impl<V: View> Run<V> {
    pub fn new(state: V::Rules, config: RunConfig, kind: RunKind, key: Option<String>, cx: &Context) -> Self {
        let game = Game::new(state, &config, &kind, cx);
        Self { game, config, kind, key, is_dirty: true, saved_at: None, max_saved_at: None }
    }

    pub fn from_saved(saved: SavedRun<V::Rules>, kind: RunKind, key: String, cx: &Context) -> Self {
        let run = Self::new(saved.state, saved.config, kind, Some(key), cx);
        Self { is_dirty: false, saved_at: Some(saved.saved_at), ..run }
    }

    pub fn apply_command(&mut self, command: CommandOf<V>, cx: &mut Context) {
        let events = self.game.apply_command(command, cx);
        self.is_dirty = true;
        if self.kind.stores_progress() {
            self.game.view.record(&self.game.state, &events, cx);
        }
    }

    pub fn result(&self) -> RunResult {
        RunResult { assisted: self.config.assisted, ..self.game.state.result() }
    }

    pub fn save(&mut self, cx: &mut Context) {
        let Some(key) = &self.key else { return };
        if !std::mem::take(&mut self.is_dirty) {
            return;
        }
        if !self.game.state.has_started() {
            return self.remove_save(cx);
        }
        let previous = self.max_saved_at.unwrap_or_else(|| saves::max_saved_at(&cx.store));
        let saved_at = previous.saturating_add(1).max((cx.clock * 1000.0) as u64);
        let state = self.game.state.to_document();
        cx.store.save(key, &SavedRun { saved_at, config: self.config.clone(), state });
        self.saved_at = Some(saved_at);
        self.max_saved_at = Some(saved_at);
    }

    fn remove_save(&mut self, cx: &mut Context) {
        self.is_dirty = false;
        if let Some(key) = self.key.as_ref().filter(|_| self.saved_at.take().is_some()) {
            saves::remove_run::<V>(key, &mut cx.store);
        }
    }

    /// Reloads the run from `key` if the stored `saved_at` differs from its own. Returns true if it reloaded.
    pub fn reload_if_newer(&mut self, cx: &mut Context) -> bool {
        self.max_saved_at = None;
        let Some(key) = self.key.clone() else { return false };
        if saves::read_saved_at(&key, &cx.store) == self.saved_at {
            return false;
        }
        let Some(mut saved) = saves::load_run::<V>(&key, &cx.store) else { return false };
        if self.kind.is_challenge() {
            saved.set_mode_and_seed(&self.config);
        }
        *self = Self::from_saved(saved, self.kind.clone(), key, cx);
        cx.notify("This game went on elsewhere, and continues from there.");
        true
    }

    /// Stores the run's result, and then removes its save. Returns its entry, if it reached the top ten.
    pub fn end(&mut self, stars: usize, cx: &mut Context) -> Option<ScoreEntry> {
        let descriptor = V::DESCRIPTOR;
        let mut entry = None;
        match self.kind {
            RunKind::Scored => entry = scores::store_result::<V>(&self.game.state, &self.config, cx),
            RunKind::Today(day) => {
                let ran_past_midnight =
                    self.config.started_on_its_date && date::add_days(day, 1) == cx.date();
                let is_on_time = day >= cx.date() || ran_past_midnight;
                Day::store_result(day, descriptor.id, stars, self.result(), is_on_time, cx);
                if let Some(medal) = descriptor.medals.first()
                    && stars > 0
                    && descriptor.daily_star_earns_medal
                {
                    Awards::grant(descriptor.id, &[medal.id], &mut cx.store);
                }
            }
            _ => {}
        }
        if self.kind.stores_progress() {
            Awards::grant_derived(descriptor, &mut cx.store);
        }
        self.remove_save(cx);
        entry
    }
}
