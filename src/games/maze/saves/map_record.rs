//! What `Records` knows of one map.

use crate::games::maze::rules::count_stars;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MapRecord {
    /// The map's id. A pack has a record too, for its name and its position in My maps.
    pub map: String,
    /// Its file's name, or the one that the player gave it. It is empty for a level or a link.
    pub name: String,
    /// Whether it was played as one of the levels.
    pub level: bool,
    /// Its size, if it was ever one of My maps, and otherwise 0.
    pub tiles: u32,
    /// Milliseconds since 1970, or more if that is what it takes to follow every other record.
    pub played_at: u64,
    pub par: Option<u32>,
    /// The fewest moves without help.
    pub best: Option<u32>,
    pub best_with_help: Option<u32>,
    /// The player chose the name, so no file's name replaces it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub renamed: bool,
    /// Stars that were won against an earlier par.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_stars: u8,
    /// Lets a level keep its stars when its map is changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level_id: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn min_option(one: Option<u32>, other: Option<u32>) -> Option<u32> {
    one.into_iter().chain(other).min()
}

impl MapRecord {
    pub fn min_move_count(&self) -> Option<u32> {
        min_option(self.best, self.best_with_help)
    }

    /// The best with help, where it beats the best without.
    pub fn best_if_better_with_help(&self) -> Option<u32> {
        self.best_with_help.filter(|&used_hint| self.best.is_none_or(|best| used_hint < best))
    }

    /// A win has one star until its par is known.
    pub fn stars(&self) -> u8 {
        let against_par = self.min_move_count().map_or(0, |moves| count_stars(moves, self.par.unwrap_or(0)));
        against_par.max(self.earlier_stars)
    }

    pub fn set_par(&mut self, par: u32) {
        let stars = self.stars();
        self.par = Some(par);
        self.preserve_stars(stars);
    }

    pub fn add_win(&mut self, moves: u32, used_hint: bool) {
        let best = if used_hint { &mut self.best_with_help } else { &mut self.best };
        *best = min_option(*best, Some(moves));
    }

    fn preserve_stars(&mut self, stars: u8) {
        if stars > self.stars() {
            self.earlier_stars = stars;
        }
    }

    /// Adds another record of the same map. Where they disagree, the one played later is right.
    pub fn merge(&mut self, mut other: Self) {
        if other.played_at > self.played_at {
            std::mem::swap(self, &mut other);
        }
        let stars = self.stars().max(other.stars());
        if self.name.is_empty() || (other.renamed && !self.renamed) {
            self.name = other.name;
            self.renamed = other.renamed;
        }
        if self.level_id.is_empty() {
            self.level_id = other.level_id;
        }
        self.level |= other.level;
        self.tiles = self.tiles.max(other.tiles);
        self.par = self.par.or(other.par);
        self.best = min_option(self.best, other.best);
        self.best_with_help = min_option(self.best_with_help, other.best_with_help);
        self.preserve_stars(stars);
    }
}
