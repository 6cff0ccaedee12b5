//! Everything that can be picked up.

use super::{Label, Labeled, label};
use crate::engine::sprites::rogue as art;
use crate::games::rogue::rules::ItemKind;

impl Labeled for ItemKind {
    fn label(self) -> Label {
        match self {
            Self::Wrench => label(art::WRENCH, "Wrench", "Honest and plain."),
            Self::Scalpel => label(art::SCALPEL, "Scalpel", "+100% damage to the unaware and the stunned."),
            Self::Mop => {
                label(art::MOP, "Mop", "Often shoves a mouse back. Hurts more if it has nowhere to go.")
            }
            Self::FireAxe => label(art::FIRE_AXE, "Fire Axe", "Hits every mouse around you."),
            Self::Spear => label(art::SPEAR, "Clamp Spear", "Reaches two tiles in a line, and hits both."),
            Self::Prod => {
                label(art::PROD, "Shock Prod", "Ignores defence and shocks a whole pool. Stay out of it.")
            }
            Self::BoneSaw => label(art::BONE_SAW, "Bone Saw", "+30% damage to the wounded."),
            Self::Sledge => label(
                art::SLEDGE,
                "Sledgehammer",
                "Breaks an announced attack, unless a boss's. Its noise wakes mice.",
            ),
            Self::Blowtorch => label(art::BLOWTORCH, "Blowtorch", "Sets mice alight."),
            Self::Slingshot => label(art::SLINGSHOT, "Slingshot", "Cheap to shoot. Bursts canisters."),
            Self::DartGun => label(art::DART_GUN, "Dart Gun", "Poisons and confuses."),
            Self::NailGun => label(art::NAIL_GUN, "Nail Gun", "Fires two nails at once."),
            Self::Taser => label(art::TASER, "Taser", "Stuns, and shocks a whole pool."),
            Self::LaserCutter => label(
                art::LASER_CUTTER,
                "Laser Cutter",
                "Cuts through every mouse in a line, and any shield.",
            ),
            Self::FlareGun => label(art::FLARE_GUN, "Flare Gun", "Starts a fire."),
            Self::LabCoat => label(art::LAB_COAT, "Lab Coat", "It has pockets."),
            Self::RubberSuit => label(art::RUBBER_SUIT, "Rubber Suit", "Shocks cannot touch you."),
            Self::Hazmat => label(art::HAZMAT_SUIT, "Hazmat Suit", "Proof against poison and burning."),
            Self::FeltCloak => label(art::FELT_CLOAK, "Felt Cloak", "Mice are slow to notice you."),
            Self::PinVest => label(art::PIN_VEST, "Pin Vest", "Pricks whatever bites you."),
            Self::RiotGear => label(art::RIOT_GEAR, "Riot Gear", "Mice hear you coming."),
            Self::HealthPack => label(art::HEALTH_PACK, "Health Pack", "Mends your wounds at once."),
            Self::Antidote => {
                label(art::ANTIDOTE, "Antidote", "Ends poison, confusion and burning, and heals a little.")
            }
            Self::Espresso => label(art::ESPRESSO, "Espresso", "Two actions to a turn, for a while."),
            Self::Teleporter => {
                label(art::TELEPORTER, "Teleporter", "Takes you far from the mice on this floor.")
            }
            Self::Battery => label(art::BATTERY, "Spare Battery", "Buys time to explore and to heal."),
            Self::Grenade => label(art::GRENADE, "Grenade", "A blast that ignores defence and breaks glass."),
            Self::FireFlask => label(art::FIRE_FLASK, "Fire Flask", "Sets the ground alight, but not water."),
            Self::GasFlask => label(art::GAS_FLASK, "Gas Flask", "A spreading cloud of poison."),
            Self::Jammer => label(art::JAMMER, "Jammer", "Stuns every mouse near it, but no boss."),
            Self::Cheese => label(art::CHEESE, "Cheese", "Mice near it gorge themselves and fall asleep."),
            Self::Keycard => label(art::KEYCARD, "Keycard", "Opens one locked door, on any floor."),
            Self::Ammo => label(art::AMMO, "Ammunition", "Fits every ranged weapon."),
            Self::UpgradeKit => {
                label(art::UPGRADE_KIT, "Upgrade Kit", "Makes a weapon or armour better for good.")
            }
            Self::Serum => label(art::SERUM, "Growth Serum", "Raises your health for good."),
            Self::GoldenCheese => label(
                art::GOLDEN_CHEESE,
                "Golden Cheese",
                "It is worth a star. Taking it wakes the whole floor.",
            ),
        }
    }
}
