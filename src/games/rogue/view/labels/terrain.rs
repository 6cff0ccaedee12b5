//! Tiles, clouds and zones.

use super::{Label, Labeled, label};
use crate::engine::sprites::rogue as art;
use crate::games::rogue::rules::{Tile, Vapour, Zone};

impl Labeled for Tile {
    fn label(self) -> Label {
        match self {
            Self::Wall => label(art::STORES_FACE, "Wall", "Not even the mice get through."),
            Self::Floor => label(art::STORES_FLOOR, "Floor", "Open ground, where you can be surrounded."),
            Self::Corridor => label(art::STORES_CORRIDOR, "Corridor", "Here they must come one at a time."),
            Self::Carpet => label(art::CARPET, "Carpet", "Stitched from stolen ties."),
            Self::Door => label(art::DOOR, "Door", "Swings shut behind you, and stops sight, shots and gas."),
            Self::LockedDoor => label(art::LOCKED_DOOR, "Locked door", "Walk into it to spend a keycard."),
            Self::Gate => label(art::GATE, "Warden's gate", "It shuts behind you until the warden falls."),
            Self::StairsUp => label(art::STAIRS_UP, "Stairs up", "Each new floor charges your battery."),
            Self::StairsDown => label(art::STAIRS_DOWN, "Stairs down", "Mice at your heels will follow."),
            Self::Water => {
                label(art::WATER, "Water", "Puts out fire. Carries a shock to all who stand in it.")
            }
            Self::Paper => label(art::PAPER, "Paper heap", "Blocks sight until you trample it. Burns fast."),
            Self::Scraps => label(art::SCRAPS, "Scraps", "Fire spreads along them."),
            Self::Ash => label(art::ASH, "Ash", "Nothing left to burn."),
            Self::Trap => {
                label(art::TRAP, "Mousetrap", "Hurts and stuns whoever steps on it. Mice never learn.")
            }
            Self::Glass => label(art::GLASS, "Glass", "Only a blast will break it."),
            Self::Bench => label(art::BENCH, "Bench", "Shots pass over it."),
            Self::Lamp => label(art::LAMP, "Lamp", "Still burning."),
            Self::Crate => label(art::CRATE, "Crate", "Good cover, until it burns."),
            Self::Rack => label(art::RACK, "Server rack", "It hums with the King's orders."),
            Self::FuelCanister => {
                label(art::FUEL_CANISTER, "Fuel canister", "Explodes when shot, burnt or rammed.")
            }
            Self::GasCanister => {
                label(art::GAS_CANISTER, "Gas canister", "Spills poison gas when shot, burnt or rammed.")
            }
            Self::Throne => label(art::THRONE, "Throne", "The director's chair, much gnawed."),
        }
    }
}

impl Labeled for Vapour {
    fn label(self) -> Label {
        match self {
            Self::Fire => label(art::FIRE, "Fire", "Sets you alight. Spreads through paper."),
            Self::Gas => label(art::GAS, "Poison gas", "Spreads, then thins. Doors hold it back."),
        }
    }
}

impl Labeled for Zone {
    fn label(self) -> Label {
        match self {
            Self::Stores => label(art::STORES_FACE, "The Stores", "Something has been at the crates."),
            Self::WetLabs => label(art::WET_LABS_FACE, "The Wet Labs", "Every tap is running."),
            Self::Warrens => label(art::WARRENS_FACE, "The Warrens", "They have gnawed the archive hollow."),
            Self::Servers => label(art::SERVERS_FACE, "The Server Halls", "The signal is strong here."),
            Self::ThroneRoom => label(art::THRONE_ROOM_FACE, "The Throne Room", "He has been expecting you."),
        }
    }
}
