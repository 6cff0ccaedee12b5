//! The first screen: an animated card for each game, and one for Today.

mod art;
mod card;

pub use art::draw_backdrop;

use crate::date::Date;
use crate::engine::input::UP;
use crate::engine::ui::{Face, Grid, MARGIN, Toolbar};
use crate::engine::*;
use crate::games::GAMES;
use crate::route::{Route, Transition};
use card::Card;

const MAX_CELL_SIZE: Vec2 = vec2(250.0, 168.0);
/// The header takes this fraction of the screen's height, within these bounds.
const HEADER_HEIGHT_FRACTION: f32 = 1.0 / 7.0;
const MIN_HEADER_HEIGHT: f32 = 40.0;
const MAX_HEADER_HEIGHT: f32 = 64.0;
/// An area that is this much wider than tall gets three columns, and not two.
const WIDE_ASPECT_RATIO: f32 = 1.2;
const MIN_BUTTON_HEIGHT: f32 = 22.0;
const LABEL_WIDTH: f32 = 54.0;
const MIN_HEADER_WIDTH_FOR_LABEL: f32 = 440.0;

pub struct Launcher {
    cards: Vec<Card>,
    grid: Grid,
    toolbar: Toolbar,
    header: Rect,
    /// The date that the cards were made on.
    date: Date,
    seconds: f32,
}

impl Launcher {
    /// The focus starts on the game that was left unfinished last, or else on the first.
    pub fn new(cx: &Context) -> Self {
        let mut grid = Grid::default();
        grid.focus =
            (0..GAMES.len()).rev().max_by_key(|&game| GAMES[game].last_saved_at(&cx.store)).unwrap_or(0);
        Self {
            cards: Card::all(cx),
            grid,
            toolbar: Toolbar::default(),
            header: Rect::default(),
            date: cx.date(),
            seconds: 0.0,
        }
    }

    /// It is cut from the right of the header.
    fn show_options_button(&mut self, cx: &mut Context) -> bool {
        let height = cx.input.min_hit_size().max(MIN_BUTTON_HEIGHT);
        let (width, face) = match self.header.w >= MIN_HEADER_WIDTH_FOR_LABEL {
            true => (LABEL_WIDTH, Face::Label("Options")),
            false => (height, Face::Icon(sprites::ui::GEAR, "Options")),
        };
        let button = centered(self.header.cut_right(width + MARGIN), vec2(width, height));
        if self.header.w >= MIN_HEADER_WIDTH_FOR_LABEL {
            self.header.cut_left(width + MARGIN);
        }
        self.toolbar.update(cx, &[(button, face)], &mut self.grid, UP).is_some()
    }
}

impl Screen for Launcher {
    fn update(&mut self, cx: &mut Context) -> Transition {
        cx.sound.play_music(music_tracks::LAUNCHER);
        let screen = inset(cx.area(), MARGIN);
        let header_height =
            (screen.h * HEADER_HEIGHT_FRACTION).clamp(MIN_HEADER_HEIGHT, MAX_HEADER_HEIGHT).floor();
        let available_area = below(screen, header_height);
        let columns = if available_area.w > available_area.h * WIDE_ASPECT_RATIO { 3 } else { 2 };
        let cells = vec2(columns as f32, self.cards.len().div_ceil(columns) as f32);
        let cell = (available_area.size() / cells).min(MAX_CELL_SIZE).floor();

        let mut area = centered(screen, cell * cells + vec2(0.0, header_height));
        self.header = area.cut_top(header_height);
        if self.show_options_button(cx) {
            return Transition::Push(Route::Options { game: None });
        }
        match self.grid.update(cx, area, cell, self.cards.len()) {
            Some(picked) => Transition::Push(self.cards[picked].route.clone()),
            None => Transition::None,
        }
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if !cx.reduced_motion() {
            self.seconds += seconds;
        }
        if self.date != cx.date() {
            self.refresh(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, covered: bool) {
        art::draw_backdrop(canvas, self.seconds);
        if covered {
            return;
        }
        canvas.without_nodes(|canvas| art::draw_wordmark(canvas, self.header));
        canvas.push_node(Node::new(Role::Heading, "Pocket Arcade", self.header));
        for (index, cell) in self.grid.cells() {
            let caption_height = card::caption_height(&self.cards, cell);
            let focused = index == self.grid.focus && self.toolbar.focus.is_none();
            let card = &self.cards[index];
            let node = Node::new(Role::Button, card.name, cell).with_focus(focused);
            canvas.with_node(node, |canvas| card.draw(canvas, cell, caption_height, focused, self.seconds));
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Launcher)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.cards = Card::all(cx);
        self.date = cx.date();
    }
}
