//! A table of puzzles with one for each day. `scripts/generate-daily` searches for them and writes the tables.
//!
//! A line is a par and then the rows inside the border, such as `3 @R. .b>`. The first line is a
//! Monday's. Each time that a table comes round again, its puzzles are mirrored in another way.

use crate::date::{self, Date};

/// A little more than a year, in whole weeks, so that a puzzle keeps its day of the week.
pub const DAY_COUNT: usize = 53 * 7;
/// As drawn, mirrored left to right, mirrored top to bottom, and both, which is a half turn.
pub const MIRRORING_COUNT: usize = 4;

pub struct DailyPuzzleTable {
    pub table: &'static str,
    /// The letter of the tiles that surround a puzzle.
    pub border: char,
}

pub struct DailyPuzzle {
    pub par: u32,
    /// Rows of letters, with the border.
    pub layout: String,
}

impl DailyPuzzleTable {
    pub fn puzzle_for(&self, date: Date) -> DailyPuzzle {
        // The calendar's day 1 was a Monday.
        let day = (date::number(date) - 1).unsigned_abs() as usize;
        let line = self.table.lines().nth(day % DAY_COUNT).unwrap_or_default();
        let mut words = line.split(' ');
        let par = words.next().and_then(|par| par.parse().ok()).unwrap_or_default();
        let mut rows: Vec<String> = words.map(String::from).collect();
        let mirroring = day / DAY_COUNT % MIRRORING_COUNT;
        if matches!(mirroring, 1 | 3) {
            rows.iter_mut().for_each(|row| *row = row.chars().rev().collect());
        }
        if matches!(mirroring, 2 | 3) {
            rows.reverse();
        }
        DailyPuzzle { par, layout: add_border(&rows, self.border) }
    }
}

pub fn add_border(rows: &[String], border: char) -> String {
    let edge = border.to_string().repeat(rows.first().map_or(0, String::len) + 2);
    let middle: String = rows.iter().map(|row| format!("{border}{row}{border}\n")).collect();
    format!("{edge}\n{middle}{edge}")
}
