//! Timber on screen: input becomes chops, and events become particles and sounds.

mod backdrop;
mod camp_page;
pub(super) mod controls;
mod ghost;
mod hud;
mod lumberjack;
pub(super) mod pictures;
pub(super) mod skins;
mod sky;
mod summary;
mod tree;

pub(super) use camp_page::CAMP_PAGE;
pub(super) use hud::format_seconds;

use super::descriptor::{DESCRIPTOR, ILLUSTRATIONS, describe_mode, parse_mode, rank_to_score};
use super::rules::{Command, EndReason, Event, MAX_TIME_BAR, Mode, PlayerState, Timber, bot, trace};
use super::saves::{Camp, awards};
use crate::date::{self, Date};
use crate::engine::camera::Shake;
use crate::engine::input::Actions;
use crate::engine::*;
use crate::framework::*;
use crate::run_config::{DEMO, TODAY};
use crate::store::Store;
use backdrop::Backdrop;
use camp_page::CampPage;
use ghost::Ghost;
use lumberjack::Lumberjack;
use skins::{FORESTS, Forest, LUMBERJACKS};
use tree::{LogMarkers, RivalMarker, Tree};

/// The chops that each of Today's stars takes.
const STAR_CHOPS: [u32; 3] = [20, 50, 100];
const DEMO_TICKS_PER_CHOP: u32 = 17;
/// Applies while less than half of the bar is left.
const DEMO_FAST_TICKS_PER_CHOP: u32 = 8;
/// From this width the demo stands clear of the title's menu.
const MIN_WIDTH_FOR_DEMO_OFFSET: f32 = 560.0;
const DEMO_OFFSET: f32 = 50.0;
const MAX_DUEL_SPACING: f32 = 280.0;
/// This fraction of a tall canvas's extra height goes below the HUD, where thumbs rest.
const GROUND_FRACTION: f32 = 0.3;
const TICKS_PER_LOW_BAR_BEEP: u32 = 20;
const SQUASH_SHAKE: f32 = 5.0;
/// The music's tempo rises from 1 to `MAX_TEMPO` between these rates, in chops per second.
const BASE_TEMPO_CHOP_RATE: f32 = 2.0;
const MAX_TEMPO_CHOP_RATE: f32 = 7.0;
const MAX_TEMPO: f32 = 1.4;
/// The time constant of the moving average `chop_rate`.
const CHOP_RATE_WINDOW_SECONDS: f32 = 2.5;

/// One player's part of the picture.
struct PlayerView {
    tree: Tree,
    lumberjack: Lumberjack,
}

pub struct TimberView {
    forest: &'static Forest,
    backdrop: Backdrop,
    players: Vec<PlayerView>,
    /// The most chops in Classic before this run.
    best: Option<u32>,
    ghost: Option<Ghost>,
    /// A friend's chops in Classic.
    rival_marker: Option<RivalMarker>,
    /// The numbers of the logs that show one of Today's stars.
    star_chops: &'static [u32],
    shake: Shake,
    /// In chops per second.
    chop_rate: f32,
    ticks_held: u32,
    is_demo: bool,
}

impl View for TimberView {
    type Rules = Timber;
    const DESCRIPTOR: &'static GameDescriptor = &DESCRIPTOR;
    const ILLUSTRATIONS: Illustrations = ILLUSTRATIONS;

    fn start(config: &RunConfig, _: &Context) -> Option<Timber> {
        let mode = match config.mode.as_str() {
            TODAY | DEMO => Mode::Classic,
            id => parse_mode(id)?,
        };
        Some(Timber::new(mode, config.random()))
    }

    fn new(state: &Timber, config: &RunConfig, kind: &RunKind, cx: &Context) -> Self {
        let camp = Camp::load(&cx.store);
        let forest = config.date().map_or(camp.forest(), daily_forest);
        let own = camp.lumberjack();
        let opponent = &LUMBERJACKS[usize::from(own.id != LUMBERJACKS[1].id)];
        let new_player = |skin| PlayerView { tree: Tree::new(forest), lumberjack: Lumberjack::new(skin) };
        let is_demo = *kind == RunKind::Demo;
        let scores = Scores::load(&cx.store, GameId::Timber);
        let best =
            scores.of_mode(describe_mode(state.mode).id).next().map(|entry| rank_to_score(entry.result.rank));
        let ghost = match kind.rival() {
            _ if state.mode != Mode::Sprint => None,
            Some(rival) => {
                let chops = trace::decode(&rival.result.trace, Timber::new(Mode::Sprint, config.random()));
                (!chops.is_empty()).then(|| Ghost::new(chops, &LUMBERJACKS[0]))
            }
            None => best.map(|ticks| Ghost::new(camp.best_sprint_chops(ticks), own)),
        };
        let classic_rival = kind.rival().filter(|_| state.mode == Mode::Classic);
        Self {
            forest,
            backdrop: Backdrop::new(forest, highest_level(state)),
            players: [own, opponent].into_iter().take(state.fields.len()).map(new_player).collect(),
            best: best.filter(|_| state.mode == Mode::Classic && !is_demo),
            ghost,
            rival_marker: classic_rival.map(|rival| RivalMarker {
                name: rival.name.clone(),
                chops: rank_to_score(rival.result.rank),
            }),
            star_chops: if config.date().is_some() { &STAR_CHOPS } else { &[] },
            shake: Shake::default(),
            chop_rate: 0.0,
            ticks_held: 0,
            is_demo,
        }
    }

    fn tick(&mut self, state: &Timber, actions: &Actions, cx: &Context) -> Vec<Command> {
        let mut commands = match self.is_demo {
            true => Vec::from_iter(choose_demo_chop(state)),
            false => self.map_input_to_chops(state, actions, cx),
        };
        commands.push(Command::Tick);
        commands
    }

    fn handle_events(&mut self, state: &Timber, command: Command, events: &[(usize, Event)], cx: &Context) {
        for &(player, event) in events {
            let player_state = &state.fields[player];
            self.players[player].tree.handle_events(event, player_state);
            self.players[player].lumberjack.handle_events(event, player_state);
            self.apply_event_effects(player, player_state, event, cx);
        }
        let is_urgent =
            !state.is_over() && !state.duel.is_resting() && state.fields.iter().any(PlayerState::is_bar_low);
        if command == Command::Tick && is_urgent && state.ticks.is_multiple_of(TICKS_PER_LOW_BAR_BEEP) {
            cx.sound.play(sounds::timber::HURRY);
        }
    }

    fn record_end(state: &Timber, store: &mut Store) {
        Awards::grant(GameId::Timber, &awards::list_earned_by(state), store);
        Camp::load(store).store_ghost_if_faster(&state.chops, store);
    }

    fn animate(&mut self, state: &Timber, seconds: f32, cx: &Context) {
        let parallax: f32 = state.fields.iter().map(|player_state| tree::sign(player_state.side)).sum();
        self.backdrop.animate(
            seconds,
            highest_level(state),
            if cx.reduced_motion() { 0.0 } else { parallax },
        );
        for PlayerView { tree, lumberjack } in &mut self.players {
            tree.animate(seconds);
            lumberjack.animate(seconds);
        }
        self.chop_rate *= (-seconds / CHOP_RATE_WINDOW_SECONDS).exp();
        let tempo_fraction = ((self.chop_rate - BASE_TEMPO_CHOP_RATE)
            / (MAX_TEMPO_CHOP_RATE - BASE_TEMPO_CHOP_RATE))
            .clamp(0.0, 1.0);
        cx.sound.set_tempo(if self.is_demo { 1.0 } else { 1.0 + tempo_fraction * (MAX_TEMPO - 1.0) });
        self.shake.update(seconds);
    }

    fn draw(&self, state: &Timber, canvas: &mut Canvas, cx: &Context) {
        self.backdrop.draw(canvas, ground_y(canvas.size));
        for player in 0..self.players.len() {
            let base = self.trunk_base(player, canvas.size) + self.shake.offset(cx);
            canvas.with_offset(base, |canvas| self.draw_player(state, player, canvas));
        }
        self.backdrop.draw_foreground(canvas, ground_y(canvas.size));
    }

    fn draw_hud(&self, state: &Timber, canvas: &mut Canvas, cx: &Context) {
        for player in 0..self.players.len() {
            hud::draw(self, state, player, canvas, cx);
        }
    }

    fn summarize(&self, state: &Timber, _: &Context) -> RunSummary {
        summary::summarize(state, self.star_chops)
    }

    fn describe(state: &Timber, _: &Store) -> RunInfo {
        RunInfo { name: describe_mode(state.mode).name.into(), ..RunInfo::default() }
    }

    fn open_page(name: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
        (name == CAMP_PAGE).then(|| Box::new(CampPage::new(&cx.store)) as _)
    }

    fn daily_card(date: Date) -> Option<DailyCard> {
        let draw = move |canvas: &mut Canvas, seconds| {
            pictures::draw_forest_card(canvas, daily_forest(date), seconds)
        };
        Some(DailyCard { goal: format!("Chop {} logs", STAR_CHOPS[2]), draw: Box::new(draw) })
    }
}

impl TimberView {
    fn trunk_base(&self, player: usize, canvas_size: Vec2) -> Vec2 {
        let from_center = match self.players.len() {
            1 if self.is_demo && canvas_size.x >= MIN_WIDTH_FOR_DEMO_OFFSET => {
                -(canvas_size.x / 4.0 + DEMO_OFFSET)
            }
            1 => 0.0,
            _ => (player as f32 - 0.5) * (canvas_size.x / 2.0).min(MAX_DUEL_SPACING),
        };
        vec2(canvas_size.x / 2.0 + from_center, ground_y(canvas_size)).floor()
    }

    fn apply_event_effects(&mut self, player: usize, player_state: &PlayerState, event: Event, cx: &Context) {
        match event {
            Event::Chopped { branch } => {
                self.ticks_held = 0;
                self.chop_rate += 1.0 / CHOP_RATE_WINDOW_SECONDS / self.players.len() as f32;
                // Each side has its own pitch, so that the rhythm of a run can be heard.
                cx.sound
                    .play_pitched(self.players[player].lumberjack.skin.chop, player_state.side as i32 * 2);
                if branch.is_some() {
                    cx.sound.play(self.forest.rustle);
                }
                if self.is_marked(player_state.chops) {
                    self.players[player].tree.spawn_confetti();
                    cx.sound.play(sounds::timber::RIBBON);
                }
            }
            Event::LevelUp => cx.sound.play(self.forest.call),
            Event::StruckGold => cx.sound.play(sounds::timber::GOLD),
            Event::Ended(EndReason::Squashed) => {
                self.shake.start(SQUASH_SHAKE);
                cx.sound.play(sounds::timber::SQUASH);
            }
            Event::Ended(EndReason::OutOfTime) => cx.sound.play(sounds::timber::OUT_OF_TIME),
            Event::Ended(EndReason::Finished) | Event::WonRound => cx.sound.play(sounds::timber::WIN),
            Event::NewRound => cx.sound.play(sounds::ui::GO),
        }
    }

    fn is_marked(&self, log_number: u32) -> bool {
        let rival = self.rival_marker.as_ref().map(|rival_marker| rival_marker.chops);
        [self.best, rival].contains(&Some(log_number)) || self.star_chops.contains(&log_number)
    }

    fn draw_player(&self, state: &Timber, player: usize, canvas: &mut Canvas) {
        let PlayerView { tree, lumberjack } = &self.players[player];
        let player_state = &state.fields[player];
        let markers = LogMarkers {
            finish: state.mode.goal(),
            best: self.best,
            rival: self.rival_marker.as_ref(),
            stars: self.star_chops,
            is_gold: &|log| state.is_gold(log),
        };
        tree.draw(canvas, player_state, &markers, self.backdrop.light());
        if let Some(ghost) = &self.ghost {
            ghost.draw(canvas, state.ticks, self.forest);
        }
        let has_won = state.round_winner() == Some(player);
        lumberjack.draw(canvas, player_state, has_won, hud::visible_streak(state).is_some());
        tree.draw_debris(canvas);
    }
}

fn choose_demo_chop(state: &Timber) -> Option<Command> {
    let player_state = &state.fields[0];
    let interval =
        if player_state.bar < MAX_TIME_BAR / 2 { DEMO_FAST_TICKS_PER_CHOP } else { DEMO_TICKS_PER_CHOP };
    state
        .ticks
        .is_multiple_of(interval)
        .then(|| Command::Chop { player: 0, side: bot::safe_side(player_state) })
}

/// Each day is in another forest, which shows those that are still locked.
fn daily_forest(date: Date) -> &'static Forest {
    &FORESTS[date::day_number(date) as usize % FORESTS.len()]
}

/// The y of the ground line. The HUD is below it, clear of the branches.
fn ground_y(canvas_size: Vec2) -> f32 {
    (canvas_size.y - hud::HEIGHT - (canvas_size.y - MIN_CANVAS_SIZE.y) * GROUND_FRACTION).floor()
}

fn highest_level(state: &Timber) -> u32 {
    state.fields.iter().map(PlayerState::level).max().unwrap_or(1)
}
