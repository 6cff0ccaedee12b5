//! What Timber stores: its run, its awards and its camp.

pub mod awards;
mod camp;

pub use camp::{CAMP_KEY, Camp};

use super::rules::Timber;
use crate::store::Document;

impl Document for Timber {
    const VERSION: u32 = 2;

    fn repair(self) -> Option<Self> {
        Timber::repair(self)
    }
}
