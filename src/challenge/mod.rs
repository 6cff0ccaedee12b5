//! A result that a friend has sent, and its link.

pub mod link;

use crate::date::Date;
use crate::rules::RunResult;
use std::cmp::Ordering;

/// The mode whose seed is a map link. That seed is parsed and never displayed, so it may exceed `MAX_SEED_CHARS`.
pub const MAP_MODE: &str = "map";
pub const MAX_SEED_CHARS: usize = 64;
pub const MAX_NAME_CHARS: usize = 12;
/// Follows the text of an assisted result, on the screen and in a link.
const ASSISTED_SUFFIX: &str = ", assisted";

/// The player who sent a link. Every field comes from the link, so it may hold any value.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub name: String,
    /// The sender's local date.
    pub date: Date,
    /// The sender's `GameDescriptor::rules_version`.
    pub rules_version: u8,
    pub result: RunResult,
    /// The result in a few words, such as "132 chops".
    pub result_text: String,
}

impl Rival {
    /// How `own` ranks against this rival. None if the rival's result is unranked, or if the side that is not
    /// behind had assists and the other had none.
    pub fn compare(&self, own: &RunResult) -> Option<Ordering> {
        let ordering = own.rank.cmp(&self.result.rank);
        let is_unfair = match (own.assisted, self.result.assisted) {
            (true, false) => ordering.is_ge(),
            (false, true) => ordering.is_le(),
            _ => false,
        };
        (!is_unfair && !self.result.is_unranked).then_some(ordering)
    }
}

/// Appends to `text` what helped `result`.
pub fn annotate_result(mut text: String, result: &RunResult) -> String {
    if result.used_hint {
        text += " with help";
    }
    if result.assisted {
        text += ASSISTED_SUFFIX;
    }
    text
}
