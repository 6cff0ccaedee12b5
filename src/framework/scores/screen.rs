//! Pages through every mode's scores, ten at a time.

use super::document::TABLE_ROWS;
use super::{Scores, TABLE_SIZE, draw_table};
use crate::engine::ui::{Menu, Row};
use crate::engine::*;
use crate::framework::{GameDescriptor, Mode, ModeKind};
use crate::route::{Route, Transition};
use crate::store::Store;

pub const PAGE: &str = "scores";

pub struct ScoresScreen {
    descriptor: &'static GameDescriptor,
    scores: Scores,
    /// A mode, and the index of the page's first entry.
    pages: Vec<(Mode, usize)>,
    page_index: usize,
    menu: Menu,
}

impl ScoresScreen {
    /// None for a game that has no table.
    pub fn new(descriptor: &'static GameDescriptor, store: &Store) -> Option<Self> {
        let scores = Scores::load(store, descriptor.id);
        let mut pages = Vec::new();
        for mode in descriptor.modes(store) {
            let min_rows = usize::from(mode.kind == ModeKind::Ranked);
            let row_count = scores.of_mode(mode.id).count().max(min_rows);
            pages.extend((0..row_count).step_by(TABLE_ROWS).map(|first_index| (mode, first_index)));
        }
        let latest_mode = scores.entries.iter().max_by_key(|entry| entry.id).map(|entry| entry.mode.as_str());
        let page_index = pages.iter().position(|(mode, _)| Some(mode.id) == latest_mode).unwrap_or(0);
        (!pages.is_empty()).then(|| Self { descriptor, scores, pages, page_index, menu: Menu::default() })
    }
}

impl Screen for ScoresScreen {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let area = ui::heading(cx, "Scores");
        let area = self.menu.center(cx, area, 1, TABLE_SIZE.y);
        let (mode, first_index) = self.pages[self.page_index];
        draw_table(&mut cx.ui, area, self.descriptor, &self.scores, mode, first_index);
        let page_count = self.pages.len();
        let row = Row::choice("Page", &format!("{} of {page_count}", self.page_index + 1));
        if page_count > 1
            && let Some(((), steps)) = self.menu.show(cx, below(area, TABLE_SIZE.y), vec![((), row)])
        {
            self.page_index = (self.page_index as i32 + steps).rem_euclid(page_count as i32) as usize;
        }
        if ui::back_button(cx) { Transition::Pop } else { Transition::None }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        ui::draw_scrim(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn route(&self) -> Option<Route> {
        Some(Route::page(self.descriptor.id, PAGE))
    }
}
