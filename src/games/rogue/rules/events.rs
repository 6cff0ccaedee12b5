//! Events emitted by a step, in order, limited to what is visible to the hero.

use super::{AiState, Attack, Chip, CommandError, Effect, Id, ItemKind, Reward, Species, Tile};
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The command was invalid and took no turn.
    Rejected(CommandError),
    Moved {
        id: Id,
        from: Point,
        to: Point,
    },
    Teleported {
        id: Id,
        from: Point,
        to: Point,
    },
    /// A melee attack on `to`.
    Struck {
        id: Id,
        from: Point,
        to: Point,
    },
    /// A projectile. `item` is the weapon or throwable, or `None` for a monster's sling or a ricochet.
    Shot {
        from: Point,
        to: Point,
        item: Option<ItemKind>,
    },
    Hurt {
        id: Id,
        position: Point,
        damage: i32,
        damage_type: DamageType,
    },
    Healed {
        id: Id,
        position: Point,
        amount: i32,
    },
    Afflicted {
        id: Id,
        position: Point,
        effect: Effect,
    },
    Died {
        id: Id,
        position: Point,
        species: Species,
    },
    /// A monster was summoned, cloned or moved onto the floor.
    Appeared {
        id: Id,
        position: Point,
    },
    /// A monster became visible. `first` is true the first time for that monster.
    Spotted {
        id: Id,
        position: Point,
        first: bool,
    },
    AiStateChanged {
        id: Id,
        position: Point,
        ai_state: AiState,
    },
    Announced {
        id: Id,
        position: Point,
        attack: Attack,
    },
    AttackExecuted {
        id: Id,
        from: Point,
        attack: Attack,
        tiles: Vec<Point>,
    },
    Exploded {
        tiles: Vec<Point>,
    },
    Shocked {
        tiles: Vec<Point>,
    },
    /// A throwable took effect on `tiles`.
    Splashed {
        item: ItemKind,
        tiles: Vec<Point>,
    },
    /// `tile` was replaced: a trap, locked door, glass, paper, crate or canister.
    Broke {
        position: Point,
        tile: Tile,
    },
    Took(ItemKind),
    Used(ItemKind),
    /// Gear was equipped or unequipped.
    Equipped(ItemKind),
    Dropped,
    Upgraded(ItemKind),
    Installed(Chip),
    Robbed(ItemKind),
    LevelledUp,
    Claimed(Reward),
    /// The Golden Cheese has been taken.
    Alarm,
    ChangedFloor {
        up: bool,
        first_visit: bool,
    },
    BatteryLow,
    BatteryFlat,
    /// The hero entered a warden's arena.
    GateShut,
    /// A boss entered a new phase.
    Rallied,
    WardenFell,
    Ended {
        won: bool,
    },
}

/// The type of damage. Defence applies only to `Physical` and `Sneak`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageType {
    Physical,
    Sneak,
    Piercing,
    Shock,
    Fire,
    Blast,
    Poison,
}
