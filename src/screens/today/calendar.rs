//! A month of days with the stars of each, and the player's totals. Any day up to today can be opened.

use crate::date::{self, Date};
use crate::engine::color::*;
use crate::engine::input::DOWN;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{Face, Grid, MARGIN, Toolbar};
use crate::engine::*;
use crate::framework::{DailyStats, Day, MAX_STARS, Month};
use crate::route::{Route, Transition};
use crate::screens::launcher::draw_backdrop;
use chrono::Datelike;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
/// Every month gets this many rows, so that the buttons do not move.
const MAX_WEEK_COUNT: f32 = 6.0;
const MAX_CELL_SIZE: Vec2 = vec2(46.0, 42.0);
const MIN_BUTTON_HEIGHT: f32 = 22.0;
const EARLIER_BUTTON_INDEX: usize = 0;
/// In a wider area the totals are beside the month, and otherwise under it.
const LANDSCAPE_ASPECT_RATIO: f32 = 1.2;
const STATS_SIZE: Vec2 = vec2(136.0, 80.0);
const STATS_STARS_WIDTH: f32 = 42.0;
const STATS_COUNT_WIDTH: f32 = 26.0;

pub struct Calendar {
    first_of_month: Date,
    /// The grid's cells, from the Monday on or before `first_of_month` up to today at most.
    days: Vec<(Date, Day)>,
    stats: DailyStats,
    grid: Grid,
    toolbar: Toolbar,
}

impl Calendar {
    pub fn new(focused_date: Date, cx: &Context) -> Self {
        let today = cx.date();
        let focused_date = focused_date.min(today);
        let first_of_month = date::first_of_month(focused_date);
        let leading_day_count = date::weekday(first_of_month);
        let previous_month = Month::load(date::add_days(first_of_month, -1), &cx.store);
        let month = Month::load(first_of_month, &cx.store);
        let days = (-(leading_day_count as i32)..first_of_month.num_days_in_month().into())
            .map(|offset| date::add_days(first_of_month, offset))
            .filter(|&date| date <= today)
            .map(|date| (date, if date < first_of_month { &previous_month } else { &month }.day(date)))
            .collect();
        let mut grid = Grid::default();
        grid.focus = leading_day_count + focused_date.day0() as usize;
        Self { first_of_month, days, stats: DailyStats::load(&cx.store), grid, toolbar: Toolbar::default() }
    }

    fn show_month_buttons(&mut self, mut footer: Rect, cx: &mut Context) {
        let earlier = footer.cut_left(footer.w / 2.0);
        let buttons = [(earlier, Face::Label("◀ Earlier")), (footer, Face::Label("Later ▶"))];
        let offset = match self.toolbar.update(cx, &buttons, &mut self.grid, DOWN) {
            Some(EARLIER_BUTTON_INDEX) => -1,
            Some(_) => self.first_of_month.num_days_in_month().into(),
            None => return,
        };
        let focused_date = date::add_days(self.first_of_month, offset);
        *self = Self { toolbar: std::mem::take(&mut self.toolbar), ..Self::new(focused_date, cx) };
    }

    fn draw_day(&self, canvas: &mut Canvas, index: usize, cell: Rect, today: Date) {
        let (date, day) = &self.days[index];
        let mut face = inset(cell, 1.0);
        let has_focus = self.grid.has_focus(index);
        ui::draw_cell(canvas, face, has_focus, 0.9);
        if day.counts_for_streak() {
            canvas.fill_rect(inset(face, 1.0).cut_bottom(2.0), MINT);
        }
        let color = match *date {
            date if date == today => YELLOW,
            date if date < self.first_of_month => GRAY,
            _ => WHITE,
        };
        canvas.with_node(
            Node::new(Role::Button, &date::format_long_date(*date), cell).with_focus(has_focus),
            |canvas| {
                canvas.draw_label(
                    &date.day().to_string(),
                    face.cut_top(face.h / 2.0),
                    style(color).centered(),
                );
                face.cut_bottom(MARGIN / 2.0);
                match day.total_stars() {
                    Some(stars) => canvas.draw_label(&format!("★{stars}"), face, style(GOLD).centered()),
                    None => canvas.draw_sprite_centered(sprites::ui::STAR.frame(1).alpha(0.6), face.center()),
                }
            },
        );
    }

    /// Fills the rest of the month with faint cells that are not controls. `origin` is the grid's top left corner.
    fn draw_future_days(&self, canvas: &mut Canvas, origin: Vec2, cell_size: Vec2) {
        let leading_day_count = date::weekday(self.first_of_month);
        for index in self.days.len()..leading_day_count + usize::from(self.first_of_month.num_days_in_month())
        {
            let corner =
                origin + cell_size * vec2((index % WEEKDAYS.len()) as f32, (index / WEEKDAYS.len()) as f32);
            let mut face = inset(Rect::new(corner.x, corner.y, cell_size.x, cell_size.y), 1.0);
            ui::draw_cell(canvas, face, false, 0.2);
            let number = (index - leading_day_count + 1).to_string();
            canvas.without_nodes(|canvas| {
                canvas.draw_label(&number, face.cut_top(face.h / 2.0), style(SLATE).centered())
            });
        }
    }

    fn draw_stats(&self, canvas: &mut Canvas, panel: Rect) {
        let DailyStats { longest_streak, star_histogram } = self.stats;
        ui::draw_panel(canvas, panel);
        let mut area = inset(panel, MARGIN / 2.0);
        let row_height = (area.h / (star_histogram.len() + 1) as f32).floor();
        let streak_text = format!("Longest streak: {longest_streak}");
        canvas.draw_label(&streak_text, area.cut_top(row_height), style(MINT).centered());
        let max_count = star_histogram.into_iter().fold(1, usize::max);
        for stars in (0..=MAX_STARS).rev() {
            let (count, mut row) = (star_histogram[stars], area.cut_top(row_height));
            canvas.with_node(Node::new(Role::Text, &format!("★{stars}"), row), |canvas| {
                ui::draw_stars(canvas, row.cut_left(STATS_STARS_WIDTH).center(), stars, 1.0);
                canvas.draw_label(
                    &count.to_string(),
                    row.cut_right(STATS_COUNT_WIDTH),
                    style(SILVER).centered(),
                );
                let bar = inset(row, MARGIN / 2.0);
                canvas.fill_rect(bar, INK);
                ui::draw_progress_bar(canvas, bar, count as f32 / max_count as f32, GOLD);
            });
        }
    }
}

impl Screen for Calendar {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let today = cx.date();
        let heading = format!("{} {}", date::month_name(self.first_of_month), self.first_of_month.year());
        let available_area = ui::heading(cx, &heading);
        let is_landscape = available_area.w > available_area.h * LANDSCAPE_ASPECT_RATIO;
        let stats_extent = (STATS_SIZE + MARGIN) * if is_landscape { Vec2::X } else { Vec2::Y };
        let footer_height = cx.input.min_hit_size().max(MIN_BUTTON_HEIGHT) + MARGIN;
        let fixed_size = stats_extent + vec2(0.0, LINE_HEIGHT + footer_height);
        let cell_counts = vec2(WEEKDAYS.len() as f32, MAX_WEEK_COUNT);
        let cell_size = ((available_area.size() - fixed_size) / cell_counts).min(MAX_CELL_SIZE).floor();
        let mut area = centered(available_area, cell_size * cell_counts + fixed_size);
        let stats_area =
            if is_landscape { area.cut_right(stats_extent.x) } else { area.cut_bottom(stats_extent.y) };
        self.draw_stats(&mut cx.ui, centered(stats_area, STATS_SIZE));

        let mut weekday_row = area.cut_top(LINE_HEIGHT);
        for name in WEEKDAYS {
            cx.ui.draw_label(name, weekday_row.cut_left(cell_size.x), style(GRAY).centered());
        }
        self.show_month_buttons(below(area.cut_bottom(footer_height), MARGIN), cx);
        self.draw_future_days(&mut cx.ui, area.point(), cell_size);
        // The grid centers its columns, so a first week of fewer than seven days needs a narrower area.
        area.w = area.w.min(cell_size.x * self.days.len() as f32);
        let picked = self.grid.update(cx, area, cell_size, self.days.len()).map(|index| self.days[index].0);
        for (index, cell) in self.grid.cells() {
            self.draw_day(&mut cx.ui, index, cell, today);
        }
        match picked {
            Some(date) => Transition::ReplaceParent(Route::Today(Some(date).filter(|&date| date != today))),
            None if ui::back_button(cx) => Transition::Pop,
            None => Transition::None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        draw_backdrop(canvas, 0.0);
    }
}
