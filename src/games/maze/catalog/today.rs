//! The shoal of each day. Through the week it has more fish, and more of them must be left for later.

use crate::ber::{self, Map, ReadOptions, tile};
use crate::daily_puzzles::{DailyPuzzle, DailyPuzzleTable};
use crate::date::Date;
use crate::games::maze::rules::{Origin, Puzzle};

const SHOALS: DailyPuzzleTable = DailyPuzzleTable {
    table: include_str!("../../../../levels/today/shoals.txt"),
    border: tile::WALL as char,
};

/// The map, and its par.
pub fn shoal(date: Date) -> (Map, u32) {
    let DailyPuzzle { par, layout } = SHOALS.puzzle_for(date);
    let options = ReadOptions { shoal: true, ..ReadOptions::default() };
    let Ok(map) = ber::read(&layout, &options) else { panic!("a test reads each") };
    (map, par)
}

pub fn load_puzzle(date: Date) -> Puzzle {
    let (map, par) = shoal(date);
    Puzzle { par: Some(par), ..Puzzle::new(Origin::Today, &format!("Shoal of {date}"), map.into()) }
}
