//! What Starfall stores: the unfinished run, the player's record, and awards.

pub mod awards;
mod record;

pub use record::Record;

use super::rules::Shooter;
use crate::store::Document;

impl Document for Shooter {
    /// Format 1 has ten waves in a sector. Format 2 also stored which scoring applied, and a count of stars.
    const VERSION: u32 = 3;

    fn repair(self) -> Option<Self> {
        Some(self.repaired())
    }

    fn migrate(version: u32, data: &str) -> Option<Self> {
        let state: Self = serde_json::from_str(data).ok()?;
        Some(if version == 1 { state.migrate_v1_waves() } else { state })
    }
}
