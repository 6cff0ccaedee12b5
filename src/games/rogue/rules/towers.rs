//! Difficulty levels. Each tower inherits the previous one's parameters and changes one.

use super::table::table;

pub struct TowerDefinition {
    /// Chance that a monster group spawns awake.
    pub awake_percent: i32,
    /// Charge added on the first visit to a floor.
    pub floor_charge: i32,
    /// Chance that a monster group includes an extra monster of a random species.
    pub escort_percent: i32,
    /// Percentage of maximum health that a health pack restores.
    pub healing_percent: i32,
    pub boss_health_percent: i32,
}

const PLAIN: TowerDefinition = TowerDefinition {
    awake_percent: 15,
    floor_charge: 400,
    escort_percent: 40,
    healing_percent: 50,
    boss_health_percent: 100,
};
const RESTLESS: TowerDefinition = TowerDefinition { awake_percent: 40, ..PLAIN };
const DRAINED: TowerDefinition = TowerDefinition { floor_charge: 350, ..RESTLESS };
const CROWDED: TowerDefinition = TowerDefinition { escort_percent: 70, ..DRAINED };
const BARREN: TowerDefinition = TowerDefinition { healing_percent: 40, ..CROWDED };
const ROYAL: TowerDefinition = TowerDefinition { boss_health_percent: 115, ..BARREN };

table! {
    /// The ids also identify the score tables. The id of `Plain` is the empty string.
    Tower: TowerDefinition {
        Plain "" => PLAIN,
        Restless "restless" => RESTLESS,
        Drained "drained" => DRAINED,
        Crowded "crowded" => CROWDED,
        Barren "barren" => BARREN,
        Royal "royal" => ROYAL,
    }
}

impl Tower {
    /// Returns the tower that a victory in this one unlocks.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}
