//! Today: a short challenge from each game, the same for everyone on that date.

mod calendar;
mod card;
mod share;

pub use calendar::Calendar;

use super::launcher::draw_backdrop;
use crate::challenge::Rival;
use crate::date::{self, Date};
use crate::engine::color::*;
use crate::engine::input::DOWN;
use crate::engine::ui::{Face, Grid, MARGIN, Toolbar};
use crate::engine::*;
use crate::framework::{Day, SharePayload, SharePrompt, streak};
use crate::games::GAMES;
use crate::route::{Route, RunStart, Transition};
use card::Card;

const MAX_VERTICAL_CELL_SIZE: Vec2 = vec2(140.0, 180.0);
const MAX_HORIZONTAL_CELL_SIZE: Vec2 = vec2(320.0, 76.0);
/// With less width than this for each, the cards form a column.
const MIN_VERTICAL_CELL_WIDTH: f32 = 76.0;
const BUTTON_WIDTH: f32 = 110.0;
const MIN_BUTTON_HEIGHT: f32 = 24.0;
const SHARE_LABEL: &str = "Share";
const CALENDAR_LABEL: &str = "Calendar";

pub struct Today {
    /// None follows the clock past midnight.
    fixed_date: Option<Date>,
    /// The date whose challenges show.
    date: Date,
    /// The friend whose link this is.
    rival: Option<Rival>,
    day: Day,
    cards: Vec<Card>,
    streak: usize,
    grid: Grid,
    toolbar: Toolbar,
    share_prompt: Option<SharePrompt>,
    seconds: f32,
}

impl Today {
    pub fn new(fixed_date: Option<Date>, rival: Option<Rival>, cx: &Context) -> Self {
        let mut today = Self {
            fixed_date,
            date: Date::default(),
            rival,
            day: Day::default(),
            cards: Vec::new(),
            streak: 0,
            grid: Grid::default(),
            toolbar: Toolbar::default(),
            share_prompt: None,
            seconds: 0.0,
        };
        today.load(cx);
        today.focus_on_next();
        today
    }

    fn load(&mut self, cx: &Context) {
        let date = self.fixed_date.unwrap_or_else(|| cx.date());
        if std::mem::replace(&mut self.date, date) != date || self.cards.is_empty() {
            self.cards = GAMES.iter().map(Card::new).collect();
        }
        self.day = Day::load(date, &cx.store);
        self.streak = streak(cx);
        for (index, card) in self.cards.iter_mut().enumerate() {
            card.stars = self.day.stars(card.game.descriptor.id);
            card.has_started = card.game.has_unfinished_challenge(date, &cx.store);
            card.rival_label = self.rival.as_ref().and_then(|rival| share::format_rival_stars(rival, index));
        }
    }

    /// The next challenge to play has the focus, and after the last one Share has.
    fn focus_on_next(&mut self) {
        match self.cards.iter().position(|card| card.stars.is_none()) {
            Some(next) => self.grid.focus = next,
            None => self.toolbar.focus = Some(0),
        }
    }

    fn format_status(&self, cx: &Context) -> String {
        let date = date::format_long_date(self.date);
        if let Some(Rival { name, result_text, .. }) = &self.rival {
            return format!("{name}: {result_text} · You: {}", self.day.total_stars().unwrap_or(0));
        }
        match self.streak {
            _ if self.date < cx.date() => "A past day adds nothing to the streak".into(),
            0 => date,
            days => format!("{date} · {days}-day streak"),
        }
    }

    fn build_share_payload(&self, cx: &Context) -> SharePayload {
        let streak = if self.date < cx.date() { 0 } else { self.streak };
        share::build_payload(self.date, &self.day, streak, self.rival.clone())
    }

    /// Returns the label of the button that was activated. An unplayed day has no Share.
    fn show_buttons(&mut self, footer: Rect, cx: &mut Context) -> Option<&'static str> {
        let labels =
            Vec::from_iter(self.day.total_stars().map(|_| SHARE_LABEL).into_iter().chain([CALENDAR_LABEL]));
        let mut row = column(footer, BUTTON_WIDTH * labels.len() as f32);
        let buttons: Vec<_> =
            labels.iter().map(|label| (row.cut_left(BUTTON_WIDTH), Face::Label(label))).collect();
        self.toolbar.focus.take_if(|focus| *focus >= labels.len());
        self.toolbar.update(cx, &buttons, &mut self.grid, DOWN).map(|index| labels[index])
    }

    fn show_challenges(&mut self, cx: &mut Context) -> Transition {
        let heading = if self.date == cx.date() { "Today".into() } else { date::format_long_date(self.date) };
        let mut available_area = ui::heading(cx, &heading);
        for (text, color) in [(self.format_status(cx).as_str(), MINT), ("Your first try counts", GRAY)] {
            available_area.cut_top(cx.ui.draw_paragraph(text, available_area, style(color).centered()));
        }
        let footer_height = cx.input.min_hit_size().max(MIN_BUTTON_HEIGHT) + MARGIN;
        let (cell, cells) = lay_out_cards(available_area.size() - vec2(0.0, footer_height));
        let mut area = centered(available_area, cell * cells + vec2(0.0, footer_height));
        match self.show_buttons(below(area.cut_bottom(footer_height), MARGIN), cx) {
            Some(SHARE_LABEL) => self.share_prompt = SharePrompt::open(self.build_share_payload(cx), cx),
            Some(_) => return Transition::Push(Route::Calendar(self.date)),
            None => {}
        }
        let picked = self.grid.update(cx, area, cell, GAMES.len());
        self.cards.iter_mut().for_each(|card| card.load_daily(self.date));
        for (index, cell) in self.grid.cells() {
            let goal_height = card::measure_goal_height(&self.cards, cell);
            self.cards[index].draw(&mut cx.ui, cell, goal_height, self.grid.has_focus(index), self.seconds);
        }
        match picked {
            Some(index) => {
                Transition::Push(Route::play(GAMES[index].descriptor.id, RunStart::Today(Some(self.date))))
            }
            None if ui::back_button(cx) => Transition::Pop,
            None => Transition::None,
        }
    }
}

/// Returns the size of a card's cell, and the numbers of columns and rows.
fn lay_out_cards(available_size: Vec2) -> (Vec2, Vec2) {
    let count = GAMES.len() as f32;
    let (cells, max_size) = match available_size.x / count >= MIN_VERTICAL_CELL_WIDTH {
        true => (vec2(count, 1.0), MAX_VERTICAL_CELL_SIZE),
        false => (vec2(1.0, count), MAX_HORIZONTAL_CELL_SIZE),
    };
    ((available_size / cells).min(max_size).floor(), cells)
}

impl Screen for Today {
    fn update(&mut self, cx: &mut Context) -> Transition {
        cx.sound.play_music(music_tracks::LAUNCHER);
        if self.share_prompt.is_some() {
            self.share_prompt.take_if(|prompt| prompt.show(cx) != ui::TextEntry::Busy);
            return Transition::None;
        }
        self.show_challenges(cx)
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if !cx.reduced_motion() {
            self.seconds += seconds;
        }
        if self.fixed_date.is_none() && self.date != cx.date() {
            self.refresh(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        draw_backdrop(canvas, self.seconds);
    }

    fn route(&self) -> Option<Route> {
        Some(match &self.rival {
            Some(rival) => Route::FriendsDay(self.date, rival.clone().into()),
            None => Route::Today(self.fixed_date),
        })
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.load(cx);
        if self.cards[self.grid.focus].stars.is_some() {
            self.focus_on_next();
        }
    }
}
