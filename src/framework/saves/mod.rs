//! The documents that the framework stores for every game, other than the scores.

mod awards;
mod days;
mod saved_run;

pub use awards::Awards;
pub use days::{DAYS_KEY_PREFIX, DailyStats, Day, MAX_STARS, Month, streak};
pub use saved_run::*;
