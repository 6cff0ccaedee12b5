//! The screen for an invalid map, with its problems marked and explained.

use super::Board;
use super::problem_list::ProblemList;
use super::problem_overlay::ProblemOverlay;
use crate::ber::{self, Grid, ReadOptions, ValidationErrors};
use crate::engine::color::WHITE;
use crate::engine::input::Action;
use crate::engine::text::truncate_to_width;
use crate::engine::*;
use crate::grid::Point;
use crate::route::{File, LaunchSource, Route, Transition};

const BUTTON_WIDTH: f32 = 140.0;
const MIN_BUTTON_HEIGHT: f32 = 24.0;
const BUTTON_RELIEF: f32 = 0.9;

const EDIT: Action = Action { id: "edit", label: "Edit" };
const PLAY: Action = Action { id: "play", label: "Play it that way" };

pub struct InvalidMapScreen {
    file: File,
    grid: Grid,
    overlay: ProblemOverlay,
    problem_list: ProblemList,
    board: Board,
    buttons: ui::Grid,
}

impl InvalidMapScreen {
    pub fn new(file: File, errors: ValidationErrors) -> Self {
        let grid = Grid::parse_lenient(file.text.as_deref().unwrap_or(""), &ReadOptions::default());
        Self {
            overlay: ProblemOverlay::new(&grid, errors, ReadOptions::default()),
            file,
            grid,
            problem_list: ProblemList::default(),
            board: Board::default(),
            buttons: ui::Grid::default(),
        }
    }

    pub fn errors(&self) -> &ValidationErrors {
        &self.overlay.errors
    }

    fn selected_tile(&self) -> Option<Point> {
        Some(self.errors().problems[self.problem_list.selected_index].location?.tile)
    }

    /// Cuts a row of buttons from the bottom of `area`. Returns the action that was activated.
    fn show_buttons(&mut self, area: &mut Rect, cx: &mut Context) -> Option<Action> {
        if self.grid.tiles().is_empty() {
            return None;
        }
        let actions: &[Action] =
            if self.errors().suggested_options.is_some() { &[PLAY, EDIT] } else { &[EDIT] };
        let row = area.cut_bottom(cx.input.min_hit_size().max(MIN_BUTTON_HEIGHT));
        area.cut_bottom(ui::MARGIN);
        let cell_size = vec2(BUTTON_WIDTH.min((row.w / 2.0).floor()), row.h);
        let activated_index = self.buttons.update(cx, row, cell_size, actions.len());
        for (index, cell) in self.buttons.cells() {
            ui::draw_text_button(
                &mut cx.ui,
                cell,
                actions[index].label,
                self.buttons.has_focus(index),
                BUTTON_RELIEF,
            );
        }
        activated_index.map(|index| actions[index]).or(cx.input.actions().pressed(EDIT).then_some(EDIT))
    }

    /// The route to the map as it is read with the suggested fix.
    fn play_route(&self) -> Option<Route> {
        let map = ber::read(self.file.text.as_ref().ok()?, self.errors().suggested_options.as_ref()?).ok()?;
        Some(Route::Map { name: Some(self.file.name.clone()), map: map.into(), source: LaunchSource::Menu })
    }
}

impl Screen for InvalidMapScreen {
    fn update(&mut self, cx: &mut Context) -> Transition {
        cx.input.bindings = vec![(Button::E, EDIT)];
        let max_name_width = cx.size.x - (ui::corner_side(cx) + ui::MARGIN) * 2.0;
        let mut area = ui::heading(cx, &truncate_to_width(&self.file.name, max_name_width));
        let action = self.show_buttons(&mut area, cx);
        self.problem_list.show(&self.overlay.errors, &mut area, cx);
        area.cut_bottom(ui::MARGIN);
        self.board.lay_out(area, &self.grid);
        if let Some(tile) = self.selected_tile() {
            self.board.scroll_to(tile, &self.grid);
        }
        match action {
            Some(PLAY) => self.play_route().map_or(Transition::None, Transition::Replace),
            Some(_) => Transition::Replace(Route::Editor {
                file: Some(self.file.clone()),
                options: ReadOptions::default(),
            }),
            None if ui::back_button(cx) => Transition::Pop,
            None => Transition::None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context, _covered: bool) {
        self.board.draw(canvas, &self.grid, &self.overlay, cx.time);
        if let Some(tile) = self.selected_tile() {
            self.board.draw_highlight(canvas, tile, tile, WHITE);
        }
    }
}
