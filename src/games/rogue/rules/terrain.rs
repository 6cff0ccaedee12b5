//! Definitions of tiles, cloud types and zones.

use super::table::table;

pub struct TileDefinition {
    /// Encodes the tile in saves and room templates.
    pub letter: u8,
    pub walkable: bool,
    pub blocks_sight: bool,
    pub blocks_shots: bool,
    pub burns: bool,
}

const fn ground(letter: u8) -> TileDefinition {
    TileDefinition { letter, walkable: true, blocks_sight: false, blocks_shots: false, burns: false }
}

const fn low(letter: u8) -> TileDefinition {
    TileDefinition { walkable: false, ..ground(letter) }
}

const fn solid(letter: u8) -> TileDefinition {
    TileDefinition { blocks_shots: true, ..low(letter) }
}

const fn tall(letter: u8) -> TileDefinition {
    TileDefinition { blocks_sight: true, ..solid(letter) }
}

table! {
    Tile: TileDefinition {
        Wall "wall" => tall(b'w'),
        Floor "floor" => ground(b'f'),
        Corridor "corridor" => ground(b'c'),
        Carpet "carpet" => ground(b'v'),
        Door "door" => TileDefinition {
            walkable: true,
            ..tall(b'd')
        },
        LockedDoor "locked_door" => solid(b'l'),
        Gate "gate" => tall(b'y'),
        StairsUp "stairs_up" => ground(b'u'),
        StairsDown "stairs_down" => ground(b'n'),
        Water "water" => ground(b'a'),
        Paper "paper" => TileDefinition {
            blocks_sight: true,
            burns: true,
            ..ground(b'p')
        },
        Scraps "scraps" => TileDefinition { burns: true, ..ground(b's') },
        Ash "ash" => ground(b'h'),
        Trap "trap" => ground(b't'),
        Glass "glass" => solid(b'g'),
        Bench "bench" => low(b'b'),
        Lamp "lamp" => low(b'i'),
        Crate "crate" => TileDefinition { burns: true, ..tall(b'k') },
        Rack "rack" => tall(b'r'),
        FuelCanister "fuel_canister" => solid(b'e'),
        GasCanister "gas_canister" => solid(b'x'),
        Throne "throne" => low(b'o'),
    }
}

impl Tile {
    pub(super) fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.definition().letter == letter)
    }

    pub fn is_canister(self) -> bool {
        matches!(self, Self::FuelCanister | Self::GasCanister)
    }

    pub(super) fn catches_fire(self) -> bool {
        self.definition().burns || self.is_canister()
    }

    pub fn is_stairs(self) -> bool {
        matches!(self, Self::StairsUp | Self::StairsDown)
    }
}

table! {
    Vapour {
        Fire "fire",
        Gas "gas",
    }
}

table! {
    Zone {
        Stores "stores",
        WetLabs "wet_labs",
        Warrens "warrens",
        Servers "servers",
        ThroneRoom "throne_room",
    }
}

impl Zone {
    pub const FLOORS: usize = 3;

    /// Returns the zone that contains the 1-based `depth`.
    pub fn of(depth: i32) -> Self {
        let index = (depth - 1).max(0) as usize / Self::FLOORS;
        Self::ALL[index.min(Self::ALL.len() - 1)]
    }

    /// Returns the 0-based index of `depth` within its zone.
    pub fn floor_index_in_zone(depth: i32) -> usize {
        (depth - 1).max(0) as usize % Self::FLOORS
    }

    pub fn has_warden(depth: i32) -> bool {
        Self::floor_index_in_zone(depth) == Self::FLOORS - 1
    }
}
