//! A game's title: a demo behind the logo, and a menu of up to four rows that alternates with the top ten.

mod demo;

use super::key_strip::show_key_strip;
use super::play::{ENDED_ELSEWHERE, SAVED_ELSEWHERE, TOO_NARROW};
use super::saves::load_latest_run;
use super::scores::{TABLE_SIZE, draw_table};
use super::{Awards, Mode, ModeKind, RunConfig, Scores, View, help, scores};
use crate::engine::color::{INK, NIGHT, ORANGE, YELLOW};
use crate::engine::input::{CONFIRM, HELP, Motion};
use crate::engine::ui::{Face, MARGIN, Menu, Row, Toolbar};
use crate::engine::*;
use crate::route::{GameRoute, Route, RunStart, Transition};
use demo::Demo;

const LOGO_HEIGHT: f32 = 84.0;
const PROMPT_HEIGHT: f32 = 20.0;
const FADE_SECONDS: f32 = 0.8;
/// The menu and the table each show for this long.
const ALTERNATION_SECONDS: f32 = 7.0;
/// On a narrower canvas, the logo goes under the corner buttons.
const MIN_WIDTH_BETWEEN_CORNERS: f32 = 440.0;
/// The fractions of the unused height that go above and below the logo.
const SPACE_ABOVE_LOGO_FRACTION: f32 = 0.35;
const SPACE_BELOW_LOGO_FRACTION: f32 = 0.15;
/// In pixels. A seed or a map's name can have any length.
const MAX_CAPTION_WIDTH: f32 = 110.0;
const BLINK_FRACTION: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Start,
    Mode,
    Page(&'static str),
}

/// What the title shows of the run that Continue leads to.
struct SavedRunInfo {
    config: RunConfig,
    caption: String,
}

pub struct TitleScreen<V: View> {
    demo: Demo<V>,
    menu: Menu,
    toolbar: Toolbar,
    /// From a link or the command line.
    seed: Option<String>,
    /// Those that can be started.
    modes: Vec<Mode>,
    mode: Option<Mode>,
    saved: Option<SavedRunInfo>,
    scores: Scores,
    /// Start was pressed once, and a second press ends the saved run.
    is_confirming_start: bool,
    logo_center: Vec2,
    seconds: f32,
    idle_seconds: f32,
}

impl<V: View> TitleScreen<V> {
    pub fn new(seed: Option<String>, cx: &mut Context) -> Self {
        Awards::grant_derived(V::DESCRIPTOR, &mut cx.store);
        let mut title = Self {
            demo: Demo::start(cx),
            menu: Menu::default(),
            toolbar: Toolbar::default(),
            seed,
            modes: Vec::new(),
            mode: None,
            saved: None,
            scores: Scores::default(),
            is_confirming_start: false,
            logo_center: Vec2::ZERO,
            seconds: 0.0,
            idle_seconds: 0.0,
        };
        title.load_saves(cx);
        let saved_mode = title.saved.as_ref().map(|saved| saved.config.mode.as_str());
        title.mode =
            title.modes.iter().find(|mode| Some(mode.id) == saved_mode).or(title.modes.first()).copied();
        title.menu.grid.focus =
            title.items().iter().position(|&item| item == title.default_item()).unwrap_or(0);
        title
    }

    fn load_saves(&mut self, cx: &Context) {
        self.modes = V::DESCRIPTOR.modes(&cx.store);
        self.modes.retain(|mode| !matches!(mode.kind, ModeKind::Retired { .. }));
        self.scores = Scores::load(&cx.store, V::DESCRIPTOR.id);
        self.saved = load_latest_run::<V>(&cx.store).map(|(_, run)| {
            let info = V::describe(&run.state, &cx.store);
            SavedRunInfo {
                config: run.config,
                caption: if info.caption.is_empty() { info.name } else { info.caption },
            }
        });
    }

    /// Continue, unless there is no saved run or the player has asked for another seed.
    fn default_item(&self) -> Item {
        match (&self.saved, &self.seed) {
            (Some(saved), Some(seed)) if seed.eq_ignore_ascii_case(&saved.config.seed) => Item::Continue,
            (Some(_), None) => Item::Continue,
            _ => Item::Start,
        }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::from_iter(self.saved.as_ref().map(|_| Item::Continue));
        if !V::DESCRIPTOR.has_levels() || self.default_item() == Item::Start {
            items.push(Item::Start);
        }
        if self.modes.len() > 1 {
            items.push(Item::Mode);
        }
        items.extend(V::DESCRIPTOR.pages.iter().map(|&(_, name)| Item::Page(name)));
        items
    }

    fn build_row(&self, item: Item, cx: &Context) -> Row {
        let (label, caption) = match item {
            Item::Mode => return Row::choice("Mode", self.mode.map_or("", |mode| mode.name)),
            Item::Page(page) => {
                return Row::button(
                    V::DESCRIPTOR.pages.iter().find(|entry| entry.1 == page).map_or("", |entry| entry.0),
                );
            }
            Item::Start if self.is_confirming_start => {
                return Row::button("End the saved run?").color(ORANGE);
            }
            Item::Start if self.replaces_saved_run() => ("New run", self.seed.as_deref()),
            Item::Start => ("Start", self.seed.as_deref()),
            Item::Continue => ("Continue", self.saved.as_ref().map(|saved| saved.caption.as_str())),
        };
        let row = match caption.filter(|caption| !caption.is_empty()) {
            Some(caption) => Row::detail(label, text::truncate_to_width(caption, MAX_CAPTION_WIDTH)),
            None => Row::button(label),
        };
        if item == self.default_item() { row.color(self.blink_color(cx)) } else { row }
    }

    fn blink_color(&self, cx: &Context) -> Color {
        if cx.reduced_motion() || self.seconds.fract() < BLINK_FRACTION { YELLOW } else { ORANGE }
    }

    fn replaces_saved_run(&self) -> bool {
        self.saved.is_some() && !V::DESCRIPTOR.has_levels()
    }

    fn activate(&mut self, item: Item, steps: i32, cx: &mut Context) -> Transition {
        let game = V::DESCRIPTOR.id;
        let knew_of_saved_run = self.saved.is_some();
        self.load_saves(cx);
        match item {
            Item::Page(name) => return Transition::Push(Route::page(game, name)),
            Item::Mode => self.mode = self.mode.map(|mode| ui::cycle_choice(&self.modes, mode, steps)),
            Item::Continue if self.saved.is_none() => cx.notify(ENDED_ELSEWHERE),
            Item::Continue => return Transition::Push(Route::play(game, RunStart::Continue)),
            Item::Start if self.mode.is_some_and(|mode| cx.size.x < mode.min_width) => cx.notify(TOO_NARROW),
            Item::Start if self.replaces_saved_run() && !knew_of_saved_run => cx.notify(SAVED_ELSEWHERE),
            Item::Start if self.replaces_saved_run() && !self.is_confirming_start => {
                self.is_confirming_start = true
            }
            Item::Start => {
                self.is_confirming_start = false;
                self.menu.grid.focus = 0;
                let mode = self.mode.map_or("", |mode| mode.id).into();
                return Transition::Push(Route::play(game, RunStart::New { mode, seed: self.seed.clone() }));
            }
        }
        Transition::None
    }

    fn show_corner_buttons(&mut self, cx: &mut Context) -> Option<Route> {
        let game = V::DESCRIPTOR.id;
        let mut buttons = vec![
            (Route::page(game, help::PAGE), Face::Icon(sprites::ui::HELP, HELP.label)),
            (Route::Options { game: Some(game) }, Face::Icon(sprites::ui::GEAR, "Options")),
        ];
        if !self.modes.is_empty() {
            buttons.insert(0, (Route::page(game, scores::PAGE), Face::Icon(sprites::ui::CROWN, "Scores")));
        }
        self.toolbar.show_in_corner(cx, buttons, &mut self.menu)
    }

    /// Positions the logo and draws the key strip. Returns the area for content that is `height` tall.
    fn lay_out(&mut self, height: f32, shows_keys: bool, cx: &mut Context) -> Rect {
        let mut area = inset(cx.area(), MARGIN);
        let mut above_keys = area;
        if shows_keys {
            show_key_strip(V::DESCRIPTOR, &mut above_keys, cx);
        }
        let unused = (area.h - LOGO_HEIGHT - height).max(0.0);
        let corners = if cx.size.x < MIN_WIDTH_BETWEEN_CORNERS { ui::corner_side(cx) } else { 0.0 };
        area = above_keys;
        area.cut_top((unused * SPACE_ABOVE_LOGO_FRACTION).max(corners).floor());
        self.logo_center = area.cut_top(LOGO_HEIGHT).center().floor();
        below(area, (unused * SPACE_BELOW_LOGO_FRACTION).floor())
    }

    /// The mode whose table shows in place of the menu, when it is the table's turn.
    fn mode_on_show(&self) -> Option<Mode> {
        let is_tables_turn = (self.idle_seconds / ALTERNATION_SECONDS) as u32 % 2 == 1;
        self.mode.filter(|mode| is_tables_turn && mode.kind == ModeKind::Ranked)
    }

    /// A tap only brings the menu back, since it may have been meant for a row that has just gone.
    fn show_table(&mut self, area: Rect, mode: Mode, cx: &mut Context) -> Transition {
        draw_table(&mut cx.ui, area, V::DESCRIPTOR, &self.scores, mode, 0);
        let prompt =
            cx.input.label(CONFIRM).map_or("Tap for the menu".into(), |key| format!("Press {key} to play"));
        let badge = centered(below(area, TABLE_SIZE.y).cut_top(PROMPT_HEIGHT), ui::badge_size(&prompt));
        let color = self.blink_color(cx);
        ui::draw_badge(&mut cx.ui, badge, &prompt, color, NIGHT);
        let gestures = &cx.input.pointers.gestures;
        if gestures.iter().any(|gesture| matches!(gesture.motion, Motion::Up | Motion::Hover)) {
            self.idle_seconds = 0.0;
        }
        match cx.input.menu_action() {
            Some(CONFIRM) => self.activate(self.default_item(), 1, cx),
            _ => Transition::None,
        }
    }
}

impl<V: View> Screen for TitleScreen<V> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let descriptor = V::DESCRIPTOR;
        descriptor.bind_controls(cx);
        cx.sound.play_music(descriptor.music);
        let table_mode = self.mode_on_show();
        let has_pointed = table_mode.is_none() && !cx.input.pointers.gestures.is_empty();
        if has_pointed || !cx.input.presses.is_empty() {
            self.idle_seconds = 0.0;
        }
        if descriptor.start_buttons.iter().any(|&button| cx.input.pressed(button)) {
            return self.activate(self.default_item(), 1, cx);
        }
        if cx.input.actions().pressed(HELP) {
            return Transition::Push(Route::page(descriptor.id, help::PAGE));
        }
        if ui::back_button(cx) {
            return Transition::Pop;
        }
        if let Some(route) = self.show_corner_buttons(cx) {
            return Transition::Push(route);
        }
        let items = self.items();
        let table_height = if self.modes.is_empty() { 0.0 } else { TABLE_SIZE.y + PROMPT_HEIGHT };

        let area = self.lay_out(Menu::height(cx, items.len()).max(table_height), table_mode.is_none(), cx);
        if let Some(mode) = table_mode {
            return self.show_table(area, mode, cx);
        }
        self.is_confirming_start &= items.get(self.menu.grid.focus) == Some(&Item::Start);
        let rows = items.into_iter().map(|item| (item, self.build_row(item, cx))).collect();
        self.menu
            .show(cx, area, rows)
            .map_or(Transition::None, |(item, steps)| self.activate(item, steps, cx))
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        self.seconds += seconds;
        self.idle_seconds += seconds;
        self.demo.advance(seconds, cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context, covered: bool) {
        self.demo.draw(canvas, cx);
        canvas.fill_all(INK.alpha(0.25));
        if !covered {
            let draw_logo =
                |canvas: &mut Canvas| (V::DESCRIPTOR.draw_logo)(canvas, self.logo_center, self.seconds);
            canvas.with_opacity(self.seconds / FADE_SECONDS, |canvas| canvas.without_nodes(draw_logo));
        }
    }

    fn input_context(&self) -> u32 {
        u32::from(self.mode_on_show().is_some()) + 2 * u32::from(self.is_confirming_start)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Game(V::DESCRIPTOR.id, GameRoute::Title(self.seed.clone())))
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.load_saves(cx);
        self.demo = Demo::start(cx);
    }
}
