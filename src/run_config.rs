//! What a run starts from.

use crate::date::{self, Date};
use crate::random::Random;
use serde::{Deserialize, Serialize};

/// The mode of Today's challenges. Their seed is the date.
pub const TODAY: &str = "today";
/// The mode that opens a level by its `RunInfo::level_id`, which is the seed.
pub const LEVEL_BY_ID: &str = "level-id";
/// The mode of the run behind a title.
pub const DEMO: &str = "demo";
/// Without the letters and digits that look alike.
const SEED_ALPHABET: &[u8] = b"ACDEFHJKLMNPRTUVWXY34679";
const RANDOM_SEED_CHARS: usize = 6;

/// `mode` and `seed` start the same run for everyone. The other fields belong to one player's attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunConfig {
    /// The game's id for the mode. In a link it includes any choice that changes the run, such as the ship.
    pub mode: String,
    /// A seed, a level's id, or the link of a custom map.
    pub seed: String,
    /// The seed came from a link or the command line, so the next run keeps it.
    #[serde(rename = "chosen")]
    pub keeps_seed: bool,
    /// One of Today's challenges was started on its own date, so it may end after midnight.
    #[serde(rename = "daily")]
    pub started_on_its_date: bool,
    /// Slow speed or autofire was on at some time.
    pub assisted: bool,
    /// Distinguishes runs with the same seed. A run saved in format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<u32>,
}

impl RunConfig {
    pub fn new(mode: impl Into<String>, seed: impl Into<String>) -> Self {
        Self { mode: mode.into(), seed: seed.into(), ..Self::default() }
    }

    /// A new attempt at `mode`. If `seed` is None, it is drawn from `random`.
    pub fn new_attempt(mode: &str, seed: Option<&str>, random: &mut Random) -> Self {
        let random_character = |_| char::from(SEED_ALPHABET[random.index_below(SEED_ALPHABET.len())]);
        let text = seed.map_or_else(|| (0..RANDOM_SEED_CHARS).map(random_character).collect(), String::from);
        Self { keeps_seed: seed.is_some(), attempt: Some(random.next_u32()), ..Self::new(mode, text) }
    }

    pub fn today(date: Date) -> Self {
        Self::new(TODAY, date.to_string())
    }

    /// The date, if this is one of Today's challenges.
    pub fn date(&self) -> Option<Date> {
        date::parse(&self.seed).filter(|_| self.mode == TODAY)
    }

    pub fn random(&self) -> Random {
        Random::from_typed_text(&self.seed)
    }
}
