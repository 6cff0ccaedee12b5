//! Scales enemy health and fire by difficulty, sector and loop.

use super::Shooter;
use serde::{Deserialize, Serialize};

/// Enemy health increases with each sector, to match the ship's upgrades.
const HEALTH_PERCENT_PER_SECTOR: i32 = 35;
pub(super) const MAX_HEALTH_PERCENT: i32 = 280;
const RATE_PERCENT_PER_SECTOR: i32 = 4;
const SPEED_PERCENT_PER_SECTOR: i32 = 3;
const DENSITY_PERCENT_PER_LOOP: i32 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Percentages applied to each `Gun`'s fire rate, shot speed and shot count.
pub(super) struct FireScaling {
    pub rate: i32,
    pub speed: i32,
    pub density: i32,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Multiplies all points awarded.
    pub fn score_factor(self) -> i32 {
        match self {
            Self::Easy => 1,
            Self::Normal => 2,
            Self::Hard => 3,
        }
    }

    fn fire_scaling(self) -> FireScaling {
        match self {
            Self::Easy => FireScaling { rate: 64, speed: 76, density: 70 },
            Self::Normal => FireScaling { rate: 94, speed: 94, density: 100 },
            Self::Hard => FireScaling { rate: 124, speed: 112, density: 140 },
        }
    }
}

impl Shooter {
    pub(super) fn fire_scaling(&self) -> FireScaling {
        let base = self.difficulty.fire_scaling();
        FireScaling {
            rate: base.rate + RATE_PERCENT_PER_SECTOR * self.completed_sector_count(),
            speed: base.speed + SPEED_PERCENT_PER_SECTOR * self.completed_sector_count(),
            density: base.density + DENSITY_PERCENT_PER_LOOP * self.loop_count,
        }
    }

    pub(super) fn enemy_health_percent(&self) -> i32 {
        (100 + HEALTH_PERCENT_PER_SECTOR * self.completed_sector_count()).min(MAX_HEALTH_PERCENT)
    }
}
