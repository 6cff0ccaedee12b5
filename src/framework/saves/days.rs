//! How Today's challenges went, day by day, and the streak that follows from it.
//!
//! The streak is never stored. It is counted from the days, so no clock, tab or import can reset it
//! or add a day twice.

use crate::date::{self, Date};
use crate::engine::Context;
use crate::game_id::GameId;
use crate::platform;
use crate::rules::RunResult;
use crate::store::{self, Document, Store};
use serde::{Deserialize, Serialize};

pub const DAYS_KEY_PREFIX: &str = "today-";
pub const MAX_STARS: usize = 3;
/// The end of the year 9999, in seconds since 1970. Every time zone can convert it to a date.
const MAX_TIMESTAMP: u64 = 253_402_300_799;

/// One document for each month, so that a save stays small after years.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Month {
    #[serde(deserialize_with = "store::deserialize_skipping_invalid")]
    days: Vec<Day>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    date: String,
    /// Each game's id, with the stars of its first try.
    stars: Vec<(String, usize)>,
    /// Each game's id, with the result of that try. A day that an earlier release stored has none.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "store::deserialize_skipping_invalid")]
    results: Vec<(String, RunResult)>,
    /// When a challenge was last played on its own day, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    played_at: Option<u64>,
    /// A time zone change skipped the previous local date, so its absence does not end the streak.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    follows_lost_day: bool,
}

impl Document for Month {
    const MERGE: Option<fn(&mut Self, Self)> = Some(|local, stored| {
        for other in stored.days {
            let day = local.get_or_insert_day(&other.date);
            day.played_at = day.played_at.max(other.played_at);
            day.follows_lost_day |= other.follows_lost_day;
            for (game, stars) in other.stars {
                let known = day.stars.iter().find(|(id, _)| *id == game);
                if known.is_none_or(|&(_, known_stars)| stars > known_stars) {
                    let result = other.results.iter().find(|(id, _)| *id == game);
                    day.set_first_try(&game, stars, result.map(|(_, result)| result.clone()));
                }
            }
        }
    });

    fn repair(mut self) -> Option<Self> {
        for day in &mut self.days {
            // The day still counts for the streak, with an unknown time.
            day.played_at = day.played_at.map(|time| if time > MAX_TIMESTAMP { 0 } else { time });
        }
        Some(self)
    }
}

impl Month {
    fn key(date: Date) -> String {
        format!("{DAYS_KEY_PREFIX}{}", date::format_month(date))
    }

    /// The month that holds this date.
    pub fn load(date: Date, store: &Store) -> Self {
        store.load(&Self::key(date)).unwrap_or_default()
    }

    pub fn day(&self, date: Date) -> Day {
        let date = date.to_string();
        self.days.iter().find(|day| day.date == date).cloned().unwrap_or_default()
    }

    fn get_or_insert_day(&mut self, date: &str) -> &mut Day {
        let index = self.days.iter().position(|day| day.date == date).unwrap_or_else(|| {
            self.days.push(Day { date: date.into(), ..Day::default() });
            self.days.len() - 1
        });
        &mut self.days[index]
    }
}

impl Day {
    pub fn load(date: Date, store: &Store) -> Self {
        Month::load(date, store).day(date)
    }

    /// None until the game's challenge has been played.
    pub fn stars(&self, game: GameId) -> Option<usize> {
        self.stars.iter().find(|(id, _)| id == game.as_str()).map(|&(_, stars)| stars.min(MAX_STARS))
    }

    pub fn result(&self, game: GameId) -> Option<&RunResult> {
        self.results.iter().find(|(id, _)| id == game.as_str()).map(|(_, result)| result)
    }

    fn set_first_try(&mut self, game_id: &str, stars: usize, result: Option<RunResult>) {
        self.stars.retain(|(id, _)| id != game_id);
        self.stars.push((game_id.into(), stars));
        self.results.retain(|(id, _)| id != game_id);
        self.results.extend(result.map(|result| (game_id.into(), result)));
    }

    /// None until any challenge has been played.
    pub fn total_stars(&self) -> Option<usize> {
        self.stars.iter().map(|&(_, stars)| stars.min(MAX_STARS)).reduce(|sum, stars| sum + stars)
    }

    pub fn counts_for_streak(&self) -> bool {
        self.played_at.is_some()
    }

    /// Whether it was played when the next day had already begun in the player's present time zone.
    fn covers_next_day(&self) -> bool {
        self.played_at.is_some_and(|time| platform::local_date(time as f64) > self.date)
    }

    /// Stores a finished try. Only the first gives stars, and any that is `on_time` keeps the streak.
    pub(in crate::framework) fn store_result(
        date: Date,
        game: GameId,
        stars: usize,
        result: RunResult,
        on_time: bool,
        cx: &mut Context,
    ) {
        let mut month = Month::load(date, &cx.store);
        let day = month.get_or_insert_day(&date.to_string());
        if day.stars(game).is_none() {
            day.set_first_try(game.as_str(), stars, Some(result));
        }
        if on_time {
            // A try on another local date gets no time, or it could cover the next day too.
            let time = if date == cx.date() { cx.clock as u64 } else { 0 };
            day.played_at = day.played_at.max(Some(time));
            day.follows_lost_day |= Self::load(date::add_days(date, -2), &cx.store).covers_next_day();
        }
        cx.store.save(&Month::key(date), &month);
    }
}

/// The days in a row on which a challenge was played. It lasts while today is still to be played.
pub fn streak(cx: &Context) -> usize {
    let mut days = DayReader { store: &cx.store, month: None };
    let today = cx.date();
    // Tomorrow may have been played already, by someone who then travelled west.
    let mut last_days = vec![date::add_days(today, 1), today, date::add_days(today, -1)];
    if days.read(date::add_days(today, -2)).covers_next_day() {
        last_days.push(date::add_days(today, -2));
    }
    last_days.into_iter().map(|last| days.count_streak_up_to(last)).max().unwrap_or(0)
}

/// Totals over every stored day.
#[derive(Default)]
pub struct DailyStats {
    pub longest_streak: usize,
    /// The number of challenges that ended with each number of stars.
    pub star_histogram: [usize; MAX_STARS + 1],
}

impl DailyStats {
    pub fn load(store: &Store) -> Self {
        let mut stats = Self::default();
        let mut reader = DayReader { store, month: None };
        let months = store.keys(DAYS_KEY_PREFIX).into_iter().filter_map(|key| store.load::<Month>(&key));
        for day in months.flat_map(|month| month.days) {
            for &(_, stars) in &day.stars {
                stats.star_histogram[stars.min(MAX_STARS)] += 1;
            }
            // Only the last day of a streak is counted from, which keeps this linear.
            if let Some(date) = date::parse(&day.date)
                && !reader.read(date::add_days(date, 1)).counts_for_streak()
            {
                stats.longest_streak = stats.longest_streak.max(reader.count_streak_up_to(date));
            }
        }
        stats
    }
}

/// Reads days one after another, and each month's document once.
struct DayReader<'a> {
    store: &'a Store,
    month: Option<(Date, Month)>,
}

impl DayReader<'_> {
    fn read(&mut self, date: Date) -> Day {
        let first = date::first_of_month(date);
        self.month.take_if(|(loaded, _)| *loaded != first);
        let (_, month) = self.month.get_or_insert_with(|| (first, Month::load(date, self.store)));
        month.day(date)
    }

    fn count_streak_up_to(&mut self, last: Date) -> usize {
        let mut length = 0;
        let mut may_skip = false;
        let mut date = last;
        loop {
            let day = self.read(date);
            if day.counts_for_streak() {
                length += 1;
            } else if !may_skip {
                return length;
            }
            may_skip = day.follows_lost_day;
            date = date::add_days(date, -1);
        }
    }
}
