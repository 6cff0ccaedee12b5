//! The built-in levels: one list for each rule.

use super::Rule;
use crate::ber::{self, Map, ReadOptions};

macro_rules! level {
    ($rule:ident, $file:literal, $($field:ident: $value:literal),+) => {
        Level {
            $($field: $value),+,
            rule: super::Rule::$rule,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", $file, ".ber")),
        }
    };
}

mod classic;
mod shoal;

pub use classic::{LEVELS, LEVELS_PER_REEF, REEF_COUNT};
pub use shoal::SHOAL_LEVELS;

pub struct Level {
    pub id: &'static str,
    pub rule: Rule,
    /// The minimum number of moves that wins. The tests verify it with the solver.
    pub par: u32,
    /// The contents of the `.ber` file.
    pub text: &'static str,
}

impl Level {
    pub fn map(&self) -> Map {
        let options = ReadOptions { shoal: self.rule == Rule::Shoal, ..ReadOptions::default() };
        let Ok(map) = ber::read(self.text, &options) else {
            panic!("level {} is not a valid .ber map", self.id)
        };
        map
    }
}
