//! What Dot stores: each room's best and unfinished attempt. The medals are derived from the bests.

mod bests;
pub mod medals;
mod saved_attempt;

pub use bests::{BESTS_KEY, Bests};
pub use saved_attempt::remove_old_daily_attempts;
