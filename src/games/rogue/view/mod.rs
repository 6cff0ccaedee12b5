//! Mouse King on screen. `Controller` maps input to commands, `FloorRenderer` animates the resulting events, and
//! `Hud` shows the hero's state. The rules never wait for an animation.

mod auto_action;
mod camera;
mod captions;
mod card;
mod controller;
pub(super) mod controls;
mod creature_views;
mod cursor;
mod daily_card;
mod event_effects;
mod field;
mod floor_renderer;
mod grave;
mod ground;
pub(super) mod guide;
mod hud;
mod info_panel;
mod intent;
pub(super) mod labels;
mod layout;
mod log;
pub(super) mod messages;
mod minimap;
mod offer;
mod opponent;
mod pack;
mod panels;
pub(super) mod pictures;
mod prompt;
mod prompt_selector;
mod sidebar;
mod summary;
mod victory;

use super::descriptor::{DESCRIPTOR, ILLUSTRATIONS};
use super::rules::{Command, Event, Rogue, TOP_FLOOR, Tower, bot};
use super::saves::{Guide, awards};
use crate::date::{self, Date};
use crate::engine::input::Actions;
use crate::engine::*;
use crate::framework::*;
use crate::grid::Point;
use crate::run_config::DEMO;
use crate::store::Store;
use camera::Camera;
use controller::Controller;
use field::Field;
use floor_renderer::FloorRenderer;
use hud::Hud;
use info_panel::InfoPanel;
use labels::Labeled;
use opponent::OpponentProgress;

const DEMO_TICKS_PER_COMMAND: u32 = 9;

pub struct RogueView {
    controller: Controller,
    floor: FloorRenderer,
    hud: Hud,
    opponent: Option<OpponentProgress>,
    /// A cache of the stored field guide, so that a turn with no discovery reads nothing.
    guide: Guide,
    /// A command has been applied since the last `refresh`.
    is_stale: bool,
    demo_ticks: u32,
}

impl View for RogueView {
    type Rules = Rogue;
    const DESCRIPTOR: &'static GameDescriptor = &DESCRIPTOR;
    const ILLUSTRATIONS: Illustrations = ILLUSTRATIONS;

    fn start(config: &RunConfig, _: &Context) -> Option<Rogue> {
        Some(match config.date() {
            Some(date) => create_raid(date, config),
            None if config.mode == DEMO => Rogue::new(config.random()),
            None => Rogue::in_tower(config.random(), Tower::try_from(config.mode.clone()).ok()?),
        })
    }

    fn new(game: &Rogue, _: &RunConfig, kind: &RunKind, cx: &Context) -> Self {
        let mut view = Self {
            controller: Controller::default(),
            floor: FloorRenderer::new(game, Camera::new(*kind == RunKind::Demo, cx)),
            hud: Hud::default(),
            opponent: kind.rival().map(|rival| OpponentProgress::new(rival, game)),
            guide: Guide::default(),
            is_stale: false,
            demo_ticks: 0,
        };
        view.refresh(game);
        view
    }

    fn update(&mut self, game: &Rogue, actions: &Actions, cx: &mut Context) -> Vec<Request<Self>> {
        let camera = &mut self.floor.camera;
        let mut field = Field { game, camera, sidebar: &self.hud.sidebar, opponent: self.opponent.as_ref() };
        Vec::from_iter(self.controller.update(&mut field, actions, cx).map(Request::Step))
    }

    fn tick(&mut self, game: &Rogue, _: &Actions, _: &Context) -> Vec<Command> {
        self.demo_ticks += 1;
        let is_due = self.demo_ticks.is_multiple_of(DEMO_TICKS_PER_COMMAND);
        Vec::from_iter(is_due.then(|| bot::choose_cautious_command(game)))
    }

    fn handle_events(&mut self, game: &Rogue, command: Command, events: &[Event], cx: &Context) {
        self.is_stale = true;
        self.floor.handle_events(game, command, events, cx);
        self.controller.handle_events(game, command, events, cx);
        if self.opponent.as_mut().is_some_and(|opponent| opponent.handle_events(game, cx)) {
            self.controller.halt();
        }
    }

    fn record(&mut self, game: &Rogue, events: &[Event], cx: &mut Context) {
        self.guide.record_discoveries(game, events, &mut cx.store);
        if events.iter().any(|event| matches!(event, Event::ChangedFloor { .. })) {
            Awards::grant(GameId::Rogue, &awards::list_floor_medals(game.depth as u32), &mut cx.store);
        }
    }

    fn animate(&mut self, game: &Rogue, seconds: f32, _: &Context) {
        if std::mem::take(&mut self.is_stale) {
            self.refresh(game);
        }
        self.controller.advance(seconds);
        self.floor.animate(game, seconds);
        self.hud.animate(game, seconds);
        if let Some(opponent) = &mut self.opponent {
            opponent.advance(seconds);
        }
    }

    fn draw(&self, game: &Rogue, canvas: &mut Canvas, cx: &Context) {
        let name = self.opponent.as_ref().map(|opponent| opponent.name.as_str());
        self.floor.draw(canvas, game, self.grave_tile(game).zip(name), cx);
    }

    fn draw_hud(&self, game: &Rogue, canvas: &mut Canvas, cx: &Context) {
        let cursor = self.controller.cursor();
        if let Some(cursor) = cursor {
            self.floor
                .camera
                .with_world_transform(canvas, cx, |canvas, _| cursor.draw(canvas, self.floor.seconds));
        }
        self.hud.draw(canvas, game, self.grave_tile(game), cx);
        if self.controller.has_panel() {
            return;
        }
        info_panel::draw_banner(canvas, game, self.controller.prompt_selector.seconds_on_floor, cx);
        let opponent = self.opponent.as_ref();
        let announcement = opponent.and_then(OpponentProgress::announcement);
        let prompt = self.controller.choose_prompt(game, announcement, cx.input.device);
        let cursor = cursor.map(|cursor| (cursor, self.tile_to_canvas(cursor.tile, cx)));
        InfoPanel { opponent, prompt, cursor }.draw(canvas, game, cx);
    }

    fn status(&self, game: &Rogue) -> ViewStatus {
        let music = (game.depth == TOP_FLOOR || game.is_in_arena()).then_some(music_tracks::THRONE);
        ViewStatus { music, ..self.controller.status(game) }
    }

    fn summarize(&self, game: &Rogue, _: &Context) -> RunSummary {
        summary::summarize(game)
    }

    fn describe(game: &Rogue, _: &Store) -> RunInfo {
        let name = game.raid.map_or(game.tower.name().into(), |raid| format!("{}'s raid", raid.build.name()));
        RunInfo { name, caption: format!("Floor {}", game.depth), ..RunInfo::default() }
    }

    fn open_page(name: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
        (name == guide::PAGE).then(|| Box::new(guide::GuidePage::new(&cx.store)) as _)
    }

    fn daily_card(date: Date) -> Option<DailyCard> {
        Some(daily_card::create_daily_card(create_raid(date, &RunConfig::today(date))))
    }
}

impl RogueView {
    /// Returns the center of `tile` on the canvas.
    pub fn tile_to_canvas(&self, tile: Point, cx: &Context) -> Vec2 {
        self.floor.camera.tile_to_canvas(tile, cx)
    }

    /// Recomputes what changes only with a turn.
    fn refresh(&mut self, game: &Rogue) {
        self.floor.refresh(game);
        self.hud.refresh(game);
        self.controller.prompt_selector.refresh(game);
    }

    fn grave_tile(&self, game: &Rogue) -> Option<Point> {
        self.opponent.as_ref()?.grave_tile(game)
    }
}

fn create_raid(date: Date, config: &RunConfig) -> Rogue {
    Rogue::new_raid(config.random(), date::day_number(date) as usize)
}
