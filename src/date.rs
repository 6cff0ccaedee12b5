//! Days of the calendar, as links and saves write them: 2027-01-31.

use chrono::Datelike;
pub use chrono::NaiveDate as Date;

/// None for a day that the calendar lacks, or a year of other than four digits.
pub fn parse(text: &str) -> Option<Date> {
    let mut numbers = text.splitn(3, '-').map(|number| number.parse::<u32>().ok());
    let year = numbers.next()?.filter(|year| (1000..=9999).contains(year))?;
    Date::from_ymd_opt(year as i32, numbers.next()??, numbers.next()??)
}

/// Counts days, so that the next day's number is one more.
pub fn day_number(date: Date) -> i32 {
    date.num_days_from_ce()
}

/// 0 on Monday, and 6 on Sunday.
pub fn weekday(date: Date) -> usize {
    date.weekday().num_days_from_monday() as usize
}

pub fn add_days(date: Date, days: i32) -> Date {
    Date::from_num_days_from_ce_opt(day_number(date) + days).unwrap_or(date)
}

/// Whether `date` has begun in the earliest time zone, UTC+14, at `unix_seconds`.
pub fn has_begun_somewhere(date: Date, unix_seconds: f64) -> bool {
    const EARLIEST_OFFSET_SECONDS: f64 = 14.0 * 3600.0;
    const SECONDS_PER_DAY: f64 = 24.0 * 3600.0;
    f64::from(date.to_epoch_days()) * SECONDS_PER_DAY <= unix_seconds + EARLIEST_OFFSET_SECONDS
}

pub fn first_of_month(date: Date) -> Date {
    add_days(date, -(date.day0() as i32))
}

/// As 2027-01.
pub fn format_month(date: Date) -> String {
    format!("{}-{:02}", date.year(), date.month())
}

pub fn month_name(date: Date) -> &'static str {
    chrono::Month::try_from(date.month() as u8).map_or("", |month| month.name())
}

/// As "Sun 31 Jan 2027".
pub fn format_long_date(date: Date) -> String {
    format!("{} {} {:.3} {}", date.weekday(), date.day(), month_name(date), date.year())
}
