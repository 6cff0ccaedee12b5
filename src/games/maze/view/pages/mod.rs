//! So Long's own screen: a `Collection` as a grid of cards, under a row of buttons.

mod card;
mod collection;
mod map_dialog;
mod par_search;

use super::theme::{THEMES, Theme};
use super::water;
use crate::engine::color::*;
use crate::engine::input::UP;
use crate::engine::text::{LINE_HEIGHT, truncate_to_width};
use crate::engine::ui::{Face, Grid, MARGIN, Toolbar};
use crate::engine::*;
use crate::framework::GameId;
use crate::games::maze::rules::MAX_STARS;
use crate::games::maze::saves::packs;
use crate::route::{Route, Transition};
use card::Card;
use collection::{Collection, ToolbarAction};
use map_dialog::MapDialog;
use par_search::ParSearch;
use std::collections::BTreeMap;

pub use collection::{LEVELS_PAGE, MY_MAPS_PAGE};

const MAX_CARD_SIZE: Vec2 = vec2(200.0, 140.0);
const MAX_CARD_ASPECT_RATIO: f32 = 0.8;
const MIN_CARD_HEIGHT: f32 = 76.0;
const MIN_WIDTH_FOR_FIVE_COLUMNS: f32 = 500.0;
/// A wide screen shows up to this many cards in two rows.
const MAX_ENLARGED_CARDS: usize = 6;
/// The columns and rows of a chapter's 30 levels. Either way, each reef starts a row.
const CHAPTER_GRIDS: [Vec2; 2] = [vec2(5.0, 6.0), vec2(10.0, 3.0)];
const MIN_WIDTH_FOR_WIDE_CHAPTER: f32 = 380.0;
const MAX_LEVEL_CELL_SIZE: Vec2 = vec2(76.0, 68.0);
const MAX_BUTTON_WIDTH: f32 = 100.0;
const STAR_TOTAL_WIDTH: f32 = 56.0;
const STAR_ICON_WIDTH: f32 = 14.0;

pub struct GalleryPage {
    collection: Collection,
    /// A cache of `Collection::route`, which encodes a whole pack.
    route: Route,
    slots: Vec<String>,
    /// Parallel to `slots`, or empty if the collection shows no total.
    stars: Vec<u8>,
    /// Keyed by index in `slots`. A card is loaded when it first becomes visible.
    cards: BTreeMap<usize, Card>,
    grid: Grid,
    toolbar: Toolbar,
    dialog: Option<MapDialog>,
    par_search: ParSearch,
    seconds: f32,
}

impl GalleryPage {
    /// The focus starts on the first map with no star, or else on the first that lacks one.
    pub fn open(page_name: &str, cx: &mut Context) -> Option<Self> {
        let mut page = Self {
            collection: Collection::from_page_name(page_name, &cx.store)?,
            route: Route::Launcher,
            slots: Vec::new(),
            stars: Vec::new(),
            cards: BTreeMap::new(),
            grid: Grid::default(),
            toolbar: Toolbar::default(),
            dialog: None,
            par_search: ParSearch::default(),
            seconds: 0.0,
        };
        page.refresh(cx);
        let find_below = |min_stars| page.stars.iter().position(|&stars| stars < min_stars);
        page.grid.focus = find_below(1).or(find_below(MAX_STARS)).unwrap_or(0);
        page.toolbar.focus = page.slots.is_empty().then_some(0);
        Some(page)
    }

    fn load_visible_cards(&mut self, cx: &Context) {
        for index in self.grid.cells().map(|(index, _)| index).chain([self.grid.focus]) {
            let Some(slot) = self.slots.get(index) else { continue };
            let card = self.cards.entry(index).or_insert_with(|| Card::load(slot, &cx.store));
            card.stars = self.stars.get(index).copied().unwrap_or(card.stars);
        }
    }

    fn show_gallery(&mut self, cx: &mut Context) -> Transition {
        let max_heading_width = cx.size.x - 2.0 * (ui::corner_side(cx) + MARGIN);
        let mut area = ui::heading(cx, &truncate_to_width(self.collection.heading(), max_heading_width));
        if ui::back_button(cx) {
            return Transition::Pop;
        }
        match self.show_toolbar(area.cut_top(ui::corner_side(cx)), cx) {
            Some(ToolbarAction::Open(route)) => return Transition::Push(route),
            Some(ToolbarAction::SharePack(slot)) => map_dialog::share_pack(&slot, cx),
            Some(ToolbarAction::ShowChapter(page_name)) => {
                if let Some(page) = Self::open(page_name, cx) {
                    *self = Self { seconds: self.seconds, ..page };
                }
            }
            None => {}
        }
        area.cut_top(MARGIN);
        let footer = area.cut_bottom(LINE_HEIGHT);
        area.cut_bottom(MARGIN / 2.0);
        let (grid_area, cell_size) = self.lay_out_cards(area);
        if let Some(index) = self.grid.update(cx, grid_area, cell_size, self.slots.len()) {
            let slot = &self.slots[index];
            let route = if packs::is_pack(slot) { Route::page } else { Route::level };
            return Transition::Push(route(GameId::Maze, slot));
        }
        self.load_visible_cards(cx);
        let caption = match self.cards.get(&self.grid.focus) {
            None => "Maps that you open are kept here.".into(),
            Some(_) if self.collection.is_editable() => {
                self.dialog = MapDialog::open_if_requested(&mut self.grid, cx);
                MapDialog::format_prompt(cx)
            }
            Some(card) => card.format_caption(),
        };
        cx.ui.draw_label(&caption, footer, style(WHITE).centered());
        Transition::None
    }

    fn show_toolbar(&mut self, mut row: Rect, cx: &mut Context) -> Option<ToolbarAction> {
        let mut actions = self.collection.list_toolbar_actions();
        let width = MAX_BUTTON_WIDTH * actions.len() as f32;
        if self.collection != Collection::MyMaps {
            self.draw_star_total(&mut cx.ui, row.cut_right(STAR_TOTAL_WIDTH));
            row.cut_left((row.w - width).clamp(0.0, STAR_TOTAL_WIDTH));
        }
        row = column(row, width);
        let button_width = (row.w / actions.len() as f32).floor();
        let buttons: Vec<_> =
            actions.iter().map(|&(label, _)| (row.cut_left(button_width), Face::Label(label))).collect();
        let activated = self.toolbar.update(cx, &buttons, &mut self.grid, UP);
        for ((_, action), &(mut button, _)) in actions.iter().zip(&buttons) {
            if matches!(action, ToolbarAction::ShowChapter(name) if *name == self.collection.page_name()) {
                cx.ui.fill_rect(column(button.cut_bottom(2.0), button_width - MARGIN), MINT);
            }
        }
        activated.map(|index| actions.swap_remove(index).1)
    }

    fn draw_star_total(&self, canvas: &mut Canvas, mut area: Rect) {
        if !self.stars.is_empty() {
            let earned: usize = self.stars.iter().copied().map(usize::from).sum();
            let total = format!("{earned}/{}", self.stars.len() * usize::from(MAX_STARS));
            canvas.draw_sprite_centered(sprites::ui::STAR, area.cut_right(STAR_ICON_WIDTH).center());
            canvas.draw_label(&total, area, style(WHITE).right());
        }
    }

    /// Returns the grid's area within `area`, and the size of a cell.
    fn lay_out_cards(&self, area: Rect) -> (Rect, Vec2) {
        let (cell_counts, cell_size) = if self.collection.is_chapter() {
            let cell_counts = CHAPTER_GRIDS[usize::from(area.w >= MIN_WIDTH_FOR_WIDE_CHAPTER)];
            (cell_counts, (area.size() / cell_counts).min(MAX_LEVEL_CELL_SIZE).floor())
        } else {
            let card_count = self.slots.len().max(1);
            let column_count = match area.w >= MIN_WIDTH_FOR_FIVE_COLUMNS {
                true if card_count <= MAX_ENLARGED_CARDS => MAX_ENLARGED_CARDS / 2,
                true => 5,
                false if card_count as f32 * MAX_CARD_SIZE.y <= area.h => 1,
                false => 2,
            };
            let max_row_count = (area.h / MIN_CARD_HEIGHT).floor().max(1.0);
            let cell_counts =
                vec2(column_count as f32, max_row_count.min(card_count.div_ceil(column_count) as f32));
            let size = (area.size() / cell_counts).min(MAX_CARD_SIZE);
            (cell_counts, size.with_y(size.y.min(size.x * MAX_CARD_ASPECT_RATIO)).floor())
        };
        // The half pixel prevents rounding from dropping a column or a row.
        (centered(area, cell_counts * cell_size + 0.5), cell_size)
    }
}

impl Screen for GalleryPage {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let index = self.grid.focus;
        let Some((dialog, card)) = self.dialog.as_mut().zip(self.cards.get(&index)) else {
            return self.show_gallery(cx);
        };
        let Some(transition) = dialog.show(&self.slots[index], card, cx) else { return Transition::None };
        self.dialog = None;
        self.refresh(cx);
        transition
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        self.seconds += seconds;
        if self.par_search.advance(self.cards.values(), &mut cx.store) {
            self.refresh(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        let focused_puzzle = self.cards.get(&self.grid.focus).and_then(|card| card.puzzle.as_ref());
        let theme = focused_puzzle.map_or(&THEMES[0], Theme::of);
        water::draw_backdrop(canvas, theme, self.seconds);
        water::draw_shimmer(canvas, theme, self.seconds);
        for (index, cell) in self.grid.cells() {
            if let Some(card) = self.cards.get(&index) {
                card.draw(canvas, cell, self.grid.has_focus(index), self.seconds);
            }
        }
    }

    fn route(&self) -> Option<Route> {
        Some(self.route.clone())
    }

    /// Reloads the collection. The focus follows its slot to the slot's new index.
    fn refresh(&mut self, cx: &mut Context) {
        let focused_slot = self.slots.get(self.grid.focus).cloned();
        self.route = self.collection.route(&cx.store);
        self.slots = self.collection.list_slots(&cx.store);
        self.stars = self.collection.list_stars(&cx.store);
        match self.slots.iter().position(|slot| Some(slot) == focused_slot.as_ref()) {
            Some(index) => self.grid.focus = index,
            None => self.dialog = None,
        }
        self.cards.clear();
        self.load_visible_cards(cx);
    }
}
