//! The play screen of every game and every kind of run: countdown, play, pause and result.

mod buttons;
mod ending;
mod opening;
mod pause;
mod playback;
mod result;
mod running;

pub use buttons::{free_area, pause_button};

use super::run::Run;
use super::saves::load_latest_run;
use super::{Awards, Game, Rules, RunConfig, RunInfo, RunKind, Scores, View, help, run_key};
use crate::engine::color::WHITE;
use crate::engine::input::{Actions, HINT, UNDO};
use crate::engine::*;
use crate::route::{LaunchSource, Route, RunStart, Transition};
use pause::{PauseChoice, PauseInfo, PauseMenu};
use playback::Playback;
use result::{ResultChoice, ResultScreen};
use running::RunClock;

pub const SAVED_ELSEWHERE: &str = "Another window has saved a run, which you can continue here.";
pub const ENDED_ELSEWHERE: &str = "That run has ended in another window.";
pub const TOO_NARROW: &str = "This mode needs a wider screen. Turn it on its side.";
const COUNTDOWN_FROM: f32 = 3.0;
const SECONDS_PER_COUNT: f32 = 0.5;
const COUNTDOWN_SCALE: f32 = 5.0;
/// The count is centered in this fraction of the canvas, from the top.
const COUNTDOWN_AREA_FRACTION: f32 = 0.7;

enum Phase {
    Countdown { remaining: f32 },
    Playing,
    Paused(PauseMenu),
    Result(Box<ResultScreen>),
}

pub struct PlayScreen<V: View> {
    run: Run<V>,
    /// What the page's address shows.
    route: Option<RunStart>,
    /// Shown in place of `route`. See `RunInfo::url_fragment`.
    url_fragment: Option<String>,
    source: LaunchSource,
    phase: Phase,
    /// While there is one, `phase` waits.
    playback: Option<Playback<V>>,
    clock: RunClock,
    /// The mode's `min_width`.
    min_width: f32,
    /// Those that the player had before this run, so that its result can show the new ones.
    earlier_awards: Awards,
}

impl<V: View> PlayScreen<V> {
    pub(super) fn open(start: RunStart, cx: &mut Context) -> Option<Self> {
        let mut screen = Self::new(opening::open_run(&start, cx)?, LaunchSource::Menu, cx);
        if let Some(rival) = screen.run.kind.rival() {
            let is_current = rival.rules_version == V::DESCRIPTOR.rules_version && !rival.result.is_unranked;
            let caveat =
                if is_current { "" } else { " This link is from another version, so your run may differ." };
            cx.notify(format!("Beat {}: {}.{caveat}", rival.name, rival.result_text));
        }
        if V::DESCRIPTOR.is_real_time && !matches!(start, RunStart::New { .. }) {
            screen.resume(cx);
        }
        match screen.run.kind {
            RunKind::Today(date) => screen.route = Some(RunStart::Today(Some(date))),
            RunKind::Friend(_) => screen.route = Some(start),
            _ => {}
        }
        Some(screen)
    }

    /// Plays a state that no route leads to, such as a map from a file. A level continues its unfinished run.
    pub fn with_state(state: V::Rules, source: LaunchSource, cx: &Context) -> Self {
        let run = match (source, V::DESCRIPTOR.modes(&cx.store).first()) {
            (LaunchSource::Playtest { .. }, _) => {
                Run::new(state, RunConfig::default(), RunKind::Playtest, None, cx)
            }
            (_, Some(mode)) => {
                let key = run_key(V::DESCRIPTOR.id, "");
                Run::new(state, RunConfig::new(mode.id, ""), RunKind::Scored, Some(key), cx)
            }
            (_, None) => opening::open_level(state, cx),
        };
        Self::new(run, source, cx)
    }

    fn new(run: Run<V>, source: LaunchSource, cx: &Context) -> Self {
        let info = if run.kind == RunKind::Level {
            V::describe(&run.game.state, &cx.store)
        } else {
            RunInfo::default()
        };
        Self {
            route: info.level_id.map(RunStart::Level),
            url_fragment: info.url_fragment,
            source,
            phase: Phase::Playing,
            playback: None,
            clock: RunClock::default(),
            min_width: V::DESCRIPTOR
                .find_mode(&run.config.mode, &cx.store)
                .map_or(0.0, |mode| mode.min_width),
            earlier_awards: Awards::load(V::DESCRIPTOR, &cx.store),
            run,
        }
    }

    pub fn game(&self) -> &Game<V> {
        &self.run.game
    }

    /// False during the countdown, the pause, a playback and the result.
    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing) && self.playback.is_none()
    }

    fn pause(&mut self, cx: &mut Context) {
        self.save(cx);
        self.phase = Phase::Paused(PauseMenu::default());
        cx.sound.play(sounds::ui::PAUSE);
    }

    fn resume(&mut self, cx: &Context) {
        self.clock = RunClock::default();
        if V::DESCRIPTOR.is_real_time && self.run.game.state.has_started() {
            self.phase = Phase::Countdown { remaining: COUNTDOWN_FROM };
            cx.sound.play(sounds::ui::COUNT);
        } else {
            self.phase = Phase::Playing;
        }
    }

    fn count_down(&mut self, previous: f32, seconds: f32, cx: &Context) {
        let remaining = previous - seconds / SECONDS_PER_COUNT;
        self.phase = if remaining > 0.0 { Phase::Countdown { remaining } } else { Phase::Playing };
        if remaining.ceil() < previous.ceil() {
            cx.sound.play(if remaining > 0.0 { sounds::ui::COUNT } else { sounds::ui::GO });
        }
    }

    /// Shows the result once the run is over.
    fn finish_if_over(&mut self, cx: &mut Context) {
        let Game { state, view } = &self.run.game;
        if self.is_playing() && state.is_over() && !view.status(state).is_busy {
            let content = ending::finish_run(&mut self.run, &self.earlier_awards, cx);
            self.earlier_awards = Awards::load(V::DESCRIPTOR, &cx.store);
            self.phase = Phase::Result(ResultScreen::new(V::DESCRIPTOR, content).into());
        }
    }

    /// A puzzle restarts within its run. Any other run ends, and a new one starts.
    fn restart(&mut self, cx: &mut Context) {
        let was_over = self.run.game.state.is_over();
        self.clock = RunClock::default();
        self.phase = Phase::Playing;
        if let Some(command) = V::Rules::RESTART {
            self.run.apply_command(command, cx);
            if was_over {
                self.run.game.view = V::new(&self.run.game.state, &self.run.config, &self.run.kind, cx);
            }
            return;
        }
        if !was_over && self.run.game.state.has_started() {
            self.run.end(0, cx);
        }
        let RunConfig { mode, seed, keeps_seed, .. } = self.run.config.clone();
        let next = match &self.route {
            Some(start) => opening::open_run(start, cx),
            None => opening::start_new(&mode, keeps_seed.then_some(&seed), cx),
        };
        if let Some(run) = next {
            self.run = run;
        }
    }

    fn restart_question(&self) -> Option<&'static str> {
        match self.run.kind {
            _ if V::Rules::RESTART.is_some() || !self.run.game.state.has_started() => None,
            RunKind::Today(_) => Some("End this try with no stars?"),
            RunKind::Practice => None,
            _ => Some("End this run?"),
        }
    }

    fn help_transition() -> Transition {
        Transition::Push(Route::page(V::DESCRIPTOR.id, help::PAGE))
    }

    fn update_pause(&mut self, cx: &mut Context) -> Transition {
        let is_too_narrow = cx.size.x < self.min_width;
        let info = PauseInfo {
            message: if is_too_narrow { TOO_NARROW } else { "" },
            restart_question: self.restart_question(),
            is_saved: self.run.key.is_some() && !cx.store.is_failing(),
        };
        let Phase::Paused(menu) = &mut self.phase else { return Transition::None };
        match menu.update(&info, cx) {
            Some(PauseChoice::Help) => return Self::help_transition(),
            Some(PauseChoice::Options) => {
                return Transition::Push(Route::Options { game: Some(V::DESCRIPTOR.id) });
            }
            Some(PauseChoice::Exit) => return Transition::Pop,
            // Losing the focus pauses, so this is where a window meets what another has done.
            Some(_) if self.run.reload_if_newer(cx) => self.resume(cx),
            Some(_) if self.has_ended_elsewhere(cx) => {
                cx.notify(ENDED_ELSEWHERE);
                return Transition::Pop;
            }
            Some(PauseChoice::Restart) => self.restart(cx),
            Some(PauseChoice::Resume) if !is_too_narrow => self.resume(cx),
            Some(PauseChoice::Resume) | None => {}
        }
        Transition::None
    }

    fn has_ended_elsewhere(&self, cx: &Context) -> bool {
        self.run.kind == RunKind::Scored
            && Scores::load(&cx.store, V::DESCRIPTOR.id).has_ended(&self.run.config)
    }

    fn apply_result_choice(&mut self, choice: ResultChoice, cx: &mut Context) -> Transition {
        match choice {
            ResultChoice::PlayAgain
                if self.run.kind == RunKind::Scored && load_latest_run::<V>(&cx.store).is_some() =>
            {
                cx.notify(SAVED_ELSEWHERE);
                return Transition::Pop;
            }
            ResultChoice::PlayAgain => self.restart(cx),
            ResultChoice::Undo => {
                self.phase = Phase::Playing;
                return self.update_view(&Actions::from_press(UNDO), cx);
            }
            ResultChoice::WatchRival => {
                let name = self.run.kind.rival().map(|rival| rival.name.clone());
                let solution = name.zip(ending::decode_rival_solution(&self.run));
                self.playback = solution.map(|(name, commands)| Playback::new(&self.run, name, commands, cx));
            }
            ResultChoice::Leave(transition) => return transition,
            ResultChoice::Share | ResultChoice::Rename => {}
        }
        Transition::None
    }
}

impl<V: View> Screen for PlayScreen<V> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        V::DESCRIPTOR.bind_controls(cx);
        if let LaunchSource::Playtest { end_key } = self.source {
            // `end_key` is also the default key for a hint, which keeps its other keys.
            cx.input.bindings.retain(|&binding| binding != (end_key, HINT));
        }
        let status = self.run.game.view.status(&self.run.game.state);
        cx.sound.play_music(status.music.unwrap_or(V::DESCRIPTOR.music));
        if self.source == LaunchSource::CommandLine && cx.input.pressed(Button::Escape) {
            return Transition::Exit;
        }
        if self.playback.is_some() {
            self.playback.take_if(|playback| !playback.update(cx));
            return Transition::None;
        }
        match &mut self.phase {
            Phase::Countdown { .. } | Phase::Playing => self.update_play(&status, cx),
            Phase::Paused(_) => self.update_pause(cx),
            Phase::Result(screen) => {
                screen.update(cx).map_or(Transition::None, |choice| self.apply_result_choice(choice, cx))
            }
        }
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if let Some(playback) = &mut self.playback {
            return playback.advance(seconds, cx);
        }
        match &mut self.phase {
            &mut Phase::Countdown { remaining } => self.count_down(remaining, seconds, cx),
            Phase::Playing => self.advance_play(seconds, cx),
            Phase::Paused(_) => {}
            Phase::Result(screen) => {
                screen.advance(seconds, cx);
                self.run.game.animate(seconds, cx);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context, covered: bool) {
        if let Some(playback) = &self.playback {
            return playback.game.draw(canvas, cx);
        }
        let game = &self.run.game;
        game.draw(canvas, cx);
        match self.phase {
            _ if covered => {}
            Phase::Countdown { remaining } => {
                game.view.draw_hud(&game.state, canvas, cx);
                let area = canvas.area().cut_top(canvas.size.y * COUNTDOWN_AREA_FRACTION);
                let count = (remaining.ceil() as u32).to_string();
                let count_style = style(WHITE).centered().outlined().scale(COUNTDOWN_SCALE);
                canvas.without_nodes(|canvas| canvas.draw_label(&count, area, count_style));
            }
            Phase::Playing => game.view.draw_hud(&game.state, canvas, cx),
            Phase::Paused(_) => ui::draw_scrim(canvas),
            Phase::Result(_) => {}
        }
    }

    fn input_context(&self) -> u32 {
        let status = self.run.game.view.status(&self.run.game.state);
        status.input_context.wrapping_mul(2) + u32::from(status.captures_escape)
    }

    fn route(&self) -> Option<Route> {
        let link = self.url_fragment.clone().map(Route::UnreadLink);
        link.or_else(|| self.route.clone().map(|start| Route::play(V::DESCRIPTOR.id, start)))
    }

    /// If the saves were deleted meanwhile, even a run that has not changed is stored again.
    fn save(&mut self, cx: &mut Context) {
        if !matches!(self.phase, Phase::Result(_)) {
            self.run.is_dirty |= cx.store.was_wiped();
            self.run.save(cx);
        }
    }
}
