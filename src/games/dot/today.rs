//! The room of each day. The week goes from one block, by way of doors and twins, to two blocks.

use super::rules::Level;
use crate::daily_puzzles::{DailyPuzzle, DailyPuzzleTable};
use crate::date::Date;

const ROOMS: DailyPuzzleTable =
    DailyPuzzleTable { table: include_str!("../../../levels/today/rooms.txt"), border: '#' };

pub fn room(date: Date) -> Level {
    let DailyPuzzle { par, layout } = ROOMS.puzzle_for(date);
    Level::daily(date, layout, par).expect("every daily layout is valid")
}
