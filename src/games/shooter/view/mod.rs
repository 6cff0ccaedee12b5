//! Starfall on screen: input becomes commands, and events become effects and sounds.

mod backdrop;
mod banners;
mod buttons;
pub mod controls;
mod effects;
mod event_effects;
mod field;
mod hangar;
mod help_topics;
mod hud;
pub mod layout;
mod messages;
pub(super) mod pictures;
mod scenery;
mod sprites;
mod targets;
mod tips;

pub(super) use hangar::{HANGAR_PAGE, HANGAR_TITLE};
pub(super) use help_topics::HELP_TOPICS;

use super::descriptor::{DESCRIPTOR, ILLUSTRATIONS};
use super::modes;
use super::rules::bot::Bot;
use super::rules::daily::DailyFight;
use super::rules::waves::WAVES_PER_SECTOR;
use super::rules::{Command, Difficulty, Event, Scope, Segment, Shooter};
use super::saves::{Record, awards};
use crate::date::{self, Date};
use crate::engine::input::Actions;
use crate::engine::ui::{Menu, Row};
use crate::engine::*;
use crate::framework::*;
use crate::run_config::{DEMO, TODAY};
use crate::store::Store;
use backdrop::Backdrop;
use controls::InputMapper;
use effects::Effects;
use field::Field;
use hangar::Hangar;
use layout::FieldLayout;
use targets::Target;

/// The page name that released links use for Help.
const HELP_PAGE_ALIAS: &str = "guide";
/// Ticks of `Segment::Ending` before its menu appears.
const EPILOGUE_TICKS: i32 = 210;
/// In field pixels.
const ENDING_MENU_Y: f32 = 170.0;
/// Maximum change of `bank` per tick.
const BANK_RATE: f32 = 0.2;
/// The horizontal speed, in pixels per tick, at which `bank` reaches 1.
const FULL_BANK_SPEED: f32 = 2.0;

pub struct ShooterView {
    targets: Vec<Target>,
    /// The score after the previous command, to detect when it passes a target.
    previous_score: i32,
    daily_fight: Option<DailyFight>,
    share_config: RunConfig,
    input_mapper: InputMapper,
    /// The ship's roll, from -1 to 1.
    bank: f32,
    seconds: f32,
    backdrop: Backdrop,
    effects: Effects,
    ending_menu: Menu,
    demo_bot: Option<Bot>,
}

impl View for ShooterView {
    type Rules = Shooter;
    const DESCRIPTOR: &'static GameDescriptor = &DESCRIPTOR;
    const ILLUSTRATIONS: Illustrations = ILLUSTRATIONS;

    fn start(config: &RunConfig, cx: &Context) -> Option<Shooter> {
        let ship = Record::load(&cx.store).ship();
        let mut random = config.random();
        match config.mode.as_str() {
            TODAY => Some(fight_for_date(config.date()?).create_game()),
            // The demo starts with upgrades, after the mid-boss of one of the first two sectors.
            DEMO => {
                let wave = random.range_inclusive(0, 1) * WAVES_PER_SECTOR + random.range_inclusive(3, 4);
                Some(Shooter {
                    scope: Scope::Demo,
                    ..Shooter::new(Difficulty::Normal, ship, random).at_wave(wave)
                })
            }
            mode_id => modes::create_state(mode_id, ship, random),
        }
    }

    fn new(state: &Shooter, config: &RunConfig, kind: &RunKind, cx: &Context) -> Self {
        let daily_fight = config.date().filter(|_| state.scope == Scope::Daily).map(fight_for_date);
        let scores = Scores::load(&cx.store, GameId::Shooter);
        let score_to_beat = match kind {
            RunKind::Scored => {
                scores.of_mode(&config.mode).next().map(|entry| Target::best(entry.result.rank))
            }
            RunKind::Friend(rival) if !rival.result.is_unranked => Some(Target::rival(rival)),
            _ => None,
        };
        Self {
            targets: score_to_beat
                .into_iter()
                .chain(daily_fight.into_iter().flat_map(Target::stars))
                .collect(),
            previous_score: state.score,
            daily_fight,
            share_config: RunConfig::new(modes::append_ship(&config.mode, state.ship.kind), &config.seed),
            input_mapper: InputMapper::default(),
            bank: 0.0,
            seconds: 0.0,
            backdrop: Backdrop::new(state),
            effects: Effects::default(),
            ending_menu: Menu::default(),
            demo_bot: (*kind == RunKind::Demo).then(|| Bot::new(0)),
        }
    }

    fn update(&mut self, state: &Shooter, _: &Actions, cx: &mut Context) -> Vec<Request<Self>> {
        if state.segment != Segment::Ending || state.segment_ticks < EPILOGUE_TICKS {
            return Vec::new();
        }
        let layout = FieldLayout::new(cx);
        let area = below(layout.field, ENDING_MENU_Y * layout.zoom);
        let rows = vec![
            (Command::StartNextLoop, Row::button("Fly on, harder")),
            (Command::Retire, Row::button("Go home")),
        ];
        cx.ui.begin_dialog("Ending", area);
        Vec::from_iter(self.ending_menu.show(cx, area, rows).map(|(command, _)| Request::Step(command)))
    }

    fn tick(&mut self, state: &Shooter, actions: &Actions, cx: &Context) -> Vec<Command> {
        if let Some(bot) = &mut self.demo_bot {
            return vec![Command::Tick(bot.next_input(state))];
        }
        self.input_mapper.buffer_input(actions, &state.ship, cx);
        if self.effects.consume_hit_stop_tick() {
            return Vec::new();
        }
        vec![Command::Tick(self.input_mapper.take_tick_input(actions, state, cx))]
    }

    fn handle_events(&mut self, state: &Shooter, _: Command, events: &[Event], cx: &Context) {
        event_effects::apply_event_effects(events, state, &mut self.effects, cx);
        let previous_score = std::mem::replace(&mut self.previous_score, state.score);
        targets::announce_passed(&self.targets, previous_score, state.score, &mut self.effects, cx);
        let target_bank = (sprites::to_pixels(state.ship.velocity).x / FULL_BANK_SPEED).clamp(-1.0, 1.0);
        self.bank += (target_bank - self.bank).clamp(-BANK_RATE, BANK_RATE);
    }

    fn record(&mut self, state: &Shooter, events: &[Event], cx: &mut Context) {
        Record::store_progress(state, events, &mut cx.store);
        awards::grant_for_events(state, events, &mut cx.store);
    }

    fn animate(&mut self, state: &Shooter, seconds: f32, cx: &Context) {
        self.seconds += seconds;
        self.backdrop.update(state, seconds, cx.reduced_motion());
        self.effects.update(seconds);
    }

    fn draw(&self, state: &Shooter, canvas: &mut Canvas, cx: &Context) {
        let layout = FieldLayout::new(cx);
        let is_demo = self.demo_bot.is_some();
        let field = Field {
            state,
            seconds: self.seconds,
            bank: self.bank,
            glow: self.effects.glow(),
            reduced_motion: cx.reduced_motion(),
            shows_hitbox: !is_demo,
        };
        layout.draw_on_canvas(canvas, |canvas| self.backdrop.draw(canvas, layout.corner()));
        let draw_field = |canvas: &mut Canvas| {
            if !is_demo {
                field.draw_markings(canvas);
            }
            field.draw_entities(canvas);
            self.effects.draw(canvas);
            if !is_demo {
                self.effects.draw_texts(canvas);
            }
            field.draw_hazards(canvas);
        };
        layout.draw_in_field(canvas, |canvas| canvas.with_offset(self.effects.shake.offset(cx), draw_field));
        if !is_demo {
            layout.draw_surround(canvas);
        }
    }

    fn draw_hud(&self, state: &Shooter, canvas: &mut Canvas, cx: &Context) {
        let layout = FieldLayout::new(cx);
        let targets = targets::list_visible(&self.targets, state.score);
        let hud_height = hud::draw(canvas, state, &targets, layout.field, cx) / layout.zoom;
        layout.draw_in_field(canvas, |canvas| {
            banners::draw(canvas, state, hud_height);
            tips::draw(canvas, state, hud_height);
            tips::draw_hitbox_tip(canvas, state);
        });
        tips::draw_controls(canvas, state, layout.field, cx);
        if state.segment != Segment::Ending {
            buttons::draw(canvas, &state.ship, self.input_mapper.is_beam_selected, cx);
        }
    }

    fn status(&self, state: &Shooter) -> ViewStatus {
        let faces_guardian = state.guardian.is_some_and(|guardian| !guardian.kind.is_mid_boss());
        let music = (state.is_alarm() || faces_guardian).then_some(music_tracks::GUARDIAN);
        ViewStatus { music, ..ViewStatus::default() }
    }

    fn summarize(&self, state: &Shooter, _: &Context) -> RunSummary {
        let result_text = format!("{} points", state.score);
        RunSummary {
            headline: result_text.clone(),
            detail: messages::describe_outcome(state),
            result_text,
            stars: self.daily_fight.map(|fight| fight.star_count(state)),
            share_config: Some(self.share_config.clone()),
            ..RunSummary::default()
        }
    }

    fn describe(state: &Shooter, _: &Store) -> RunInfo {
        let caption =
            format!("{}, wave {}", messages::difficulty_name(state.difficulty), state.wave_number());
        RunInfo { name: messages::describe_mode(state), caption, ..RunInfo::default() }
    }

    fn open_page(name: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
        match name {
            HANGAR_PAGE => Some(Box::new(Hangar::new(cx))),
            HELP_PAGE_ALIAS => Some(Box::new(HelpScreen::new(&DESCRIPTOR, ILLUSTRATIONS.help))),
            _ => None,
        }
    }

    fn daily_card(date: Date) -> Option<DailyCard> {
        let DailyFight { guardian, star_scores: [_, points], .. } = fight_for_date(date);
        Some(DailyCard {
            goal: format!("Beat {}: {points} points", messages::guardian_name(guardian)),
            draw: Box::new(move |canvas, seconds| pictures::draw_guardian_card(canvas, guardian, seconds)),
        })
    }

    fn take_retired_result(state: &mut Shooter) -> Option<RunResult> {
        let result = state.result();
        state.score = 0;
        state.chain = 0;
        Some(result)
    }
}

fn fight_for_date(date: Date) -> DailyFight {
    DailyFight::for_day(date::day_number(date))
}
