//! The built-in levels as puzzles. Saves know a level by its map, never by its index or its name.

use super::level_text::get_level_text;
use crate::games::maze::rules::{Origin, Puzzle};
use crate::games::maze::saves::Records;

use crate::games::maze::rules::campaign::{LEVELS, Level, SHOAL_LEVELS};
use crate::games::maze::rules::{MAX_STARS, Rule};
use std::sync::LazyLock;

const RULES: [Rule; 2] = [Rule::Classic, Rule::Shoal];

pub fn get_levels(rule: Rule) -> &'static [Level] {
    match rule {
        Rule::Classic => &LEVELS,
        Rule::Shoal => &SHOAL_LEVELS,
    }
}

/// In the order of the levels.
pub fn map_ids(rule: Rule) -> &'static [String] {
    static IDS: LazyLock<[Vec<String>; 2]> =
        LazyLock::new(|| RULES.map(|rule| get_levels(rule).iter().map(|level| level.map().id()).collect()));
    &IDS[rule as usize]
}

pub fn format_slot(map_id: &str) -> String {
    format!("level-{map_id}")
}

pub fn load_puzzle(rule: Rule, index: usize) -> Option<Puzzle> {
    let level = get_levels(rule).get(index)?;
    let name = format!("{}. {}", index + 1, get_level_text(level).name);
    let puzzle = Puzzle::new(Origin::Level, &name, level.map().into());
    Some(Puzzle { index, level: Some(level), par: Some(level.par), ..puzzle })
}

pub fn find_by_map_id(map_id: &str) -> Option<Puzzle> {
    RULES.into_iter().find_map(|rule| load_puzzle(rule, map_ids(rule).iter().position(|id| id == map_id)?))
}

pub fn find_by_level_id(level_id: &str) -> Option<Puzzle> {
    RULES
        .into_iter()
        .find_map(|rule| load_puzzle(rule, get_levels(rule).iter().position(|level| level.id == level_id)?))
}

/// The stars of each level, in order.
pub fn list_stars(rule: Rule, records: &Records) -> Vec<u8> {
    get_levels(rule).iter().zip(map_ids(rule)).map(|(level, id)| records.level_stars(level, id)).collect()
}

/// Returns the first level with no star, or else the first that lacks one. Shoal levels come first.
pub fn find_next_to_win(records: &Records) -> Puzzle {
    let find_below = |min_stars: u8| {
        [Rule::Shoal, Rule::Classic].into_iter().find_map(|rule| {
            load_puzzle(rule, list_stars(rule, records).iter().position(|&stars| stars < min_stars)?)
        })
    };
    let next = find_below(1).or_else(|| find_below(MAX_STARS)).or_else(|| load_puzzle(Rule::Shoal, 0));
    next.expect("SHOAL_LEVELS is not empty")
}
