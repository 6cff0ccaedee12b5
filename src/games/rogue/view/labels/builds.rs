//! The chips, their families, the raids' builds and the towers. A family's picture is the hero in its colors.

use super::{Label, Labeled, label};
use crate::engine::sprites::rogue as art;
use crate::games::rogue::rules::{Build, Chip, Family, Tower};

impl Labeled for Chip {
    fn label(self) -> Label {
        match self {
            Self::Hush => label(
                art::HUSH_CHIP,
                "Hush Chip",
                "Mice are slow to notice you, and a surprise does triple damage.",
            ),
            Self::Feint => label(
                art::FEINT_CHIP,
                "Feint Chip",
                "Dodge a marked attack, and its maker loses track of you.",
            ),
            Self::Vanish => label(
                art::VANISH_CHIP,
                "Vanish Chip",
                "After a kill, the mice within 2 tiles lose track of you.",
            ),
            Self::Siphon => label(art::SIPHON_CHIP, "Siphon Chip", "Each surprise that you land heals you."),
            Self::Radar => label(
                art::RADAR_CHIP,
                "Radar Chip",
                "You sense mice through walls, and do +50% to the unhurt.",
            ),

            Self::Ember => label(art::EMBER_CHIP, "Ember Chip", "Your blows and shots set mice alight."),
            Self::Bellows => label(art::BELLOWS_CHIP, "Bellows Chip", "+50% damage to burning mice."),
            Self::Wildfire => label(
                art::WILDFIRE_CHIP,
                "Wildfire Chip",
                "A mouse that dies burning lights all within 3 tiles.",
            ),
            Self::Cinder => label(art::CINDER_CHIP, "Cinder Chip", "Burning mice bite for a third less."),
            Self::Phoenix => label(
                art::PHOENIX_CHIP,
                "Phoenix Chip",
                "You cannot burn, and a mouse that dies burning heals you.",
            ),

            Self::Spark => {
                label(art::SPARK_CHIP, "Spark Chip", "Your hits also shock the mouse, and those beside it.")
            }
            Self::Arc => label(art::ARC_CHIP, "Arc Chip", "A mouse that dies shocks all within 2 tiles."),
            Self::Overload => {
                label(art::OVERLOAD_CHIP, "Overload Chip", "One in three of your shocks stuns.")
            }
            Self::Capacitor => label(
                art::CAPACITOR_CHIP,
                "Capacitor Chip",
                "Wait in a fight, and 2 charge shocks all within 3 tiles.",
            ),
            Self::Dynamo => label(
                art::DYNAMO_CHIP,
                "Dynamo Chip",
                "Shocks cannot hurt you, and yours charge the battery.",
            ),

            Self::Dancer => {
                label(art::DANCER_CHIP, "Dancer Chip", "Step around a mouse, and you strike it in passing.")
            }
            Self::Lunge => {
                label(art::LUNGE_CHIP, "Lunge Chip", "Step straight at a mouse, and you strike on arrival.")
            }
            Self::Momentum => {
                label(art::MOMENTUM_CHIP, "Momentum Chip", "+75% damage when you strike on the move.")
            }
            Self::Blur => {
                label(art::BLUR_CHIP, "Blur Chip", "Bites do 40% less in a turn in which you moved.")
            }
            Self::Overclock => label(art::CLOCK_CHIP, "Overclock Chip", "A kill by hand takes no time."),

            Self::Magnet => label(art::MAGNET_CHIP, "Magnet Chip", "Each kill yields a round of ammunition."),
            Self::Scope => label(art::SCOPE_CHIP, "Scope Chip", "Shots do +8% for each tile that they fly."),
            Self::Recoil => {
                label(art::RECOIL_CHIP, "Recoil Chip", "Shots knock mice back, and break their attacks.")
            }
            Self::Ricochet => label(
                art::RICOCHET_CHIP,
                "Ricochet Chip",
                "A shot that hits bounces on to another mouse in view.",
            ),
            Self::Sidearm => {
                label(art::SIDEARM_CHIP, "Sidearm Chip", "Each blow by hand also fires your gun.")
            }

            Self::Leech => label(art::LEECH_CHIP, "Leech Chip", "Each kill heals you."),
            Self::Fury => label(art::FURY_CHIP, "Fury Chip", "+75% damage while you are below half health."),
            Self::Callus => label(
                art::CALLUS_CHIP,
                "Callus Chip",
                "Bites do a third less while you are below half health.",
            ),
            Self::Firewall => label(
                art::FIREWALL_CHIP,
                "Firewall Chip",
                "You cannot be stunned, confused, poisoned or robbed.",
            ),
            Self::Backup => label(
                art::BACKUP_CHIP,
                "Backup Chip",
                "A killing blow takes 200 charge in place of your life.",
            ),
        }
    }
}

impl Labeled for Family {
    fn label(self) -> Label {
        match self {
            Self::Stealth => label(art::RESEARCHER_STEALTH, "Stealth", "Strike those who have not seen you."),
            Self::Fire => label(art::RESEARCHER_FIRE, "Fire", "Set them alight."),
            Self::Shock => label(art::RESEARCHER_SHOCK, "Shock", "Hit them all at once."),
            Self::Footwork => label(art::RESEARCHER_FOOTWORK, "Footwork", "Never stand still."),
            Self::Guns => label(art::RESEARCHER_GUNS, "Guns", "Keep your distance."),
            Self::Grit => label(art::RESEARCHER_GRIT, "Grit", "Outlast them."),
        }
    }
}

impl Labeled for Tower {
    fn label(self) -> Label {
        match self {
            Self::Plain => label(art::STOREY, "Plain Tower", "The tower as it was built."),
            Self::Restless => label(art::STOREY, "Restless Tower", "More of the mice are awake."),
            Self::Drained => label(art::STOREY, "Drained Tower", "New floors now give less charge, too."),
            Self::Crowded => label(art::STOREY, "Crowded Tower", "More bands now have an escort, too."),
            Self::Barren => label(art::STOREY, "Barren Tower", "Health packs now heal less, too."),
            Self::Royal => label(art::STOREY, "Royal Tower", "Bosses now have more health, too."),
        }
    }
}

/// Its description says how it is played.
impl Labeled for Build {
    fn label(self) -> Label {
        match self {
            Self::Assassin => {
                label(art::SCALPEL, "Assassin", "Walk right up to sleeping mice, and stab them.")
            }
            Self::Firebug => {
                label(art::FLARE_GUN, "Firebug", "Set one mouse alight, and its death lights the rest.")
            }
            Self::Ballerina => {
                label(art::FIRE_AXE, "Ballerina", "Step around a mouse, not into it. Each step is a blow.")
            }
            Self::Sniper => label(art::SLINGSHOT, "Sniper", "Shoot from far off. Each shot hits two mice."),
            Self::LiveWire => {
                label(art::PROD, "Live Wire", "Let them crowd you, best of all in water. Then strike.")
            }
            Self::Berserker => label(
                art::FIRE_AXE,
                "Berserker",
                "Your axe hits all around you, and hardest when you are hurt.",
            ),
            Self::Ghost => {
                label(art::SPEAR, "Ghost", "Dodge a marked attack, then spear its maker by surprise.")
            }
            Self::Welder => {
                label(art::BLOWTORCH, "Welder", "Your first blow lights a mouse. The next ones hit harder.")
            }
            Self::Lancer => label(art::SLEDGE, "Lancer", "Leave a gap of one tile, then step at the mouse."),
            Self::Gunslinger => label(
                art::LASER_CUTTER,
                "Gunslinger",
                "Line them up. Each blow fires a laser through the row.",
            ),
            Self::Storm => label(art::MOP, "Storm", "Let them come within three tiles, then wait a turn."),
            Self::Sapper => label(art::GRENADE, "Sapper", "Throw your grenades, and shoot the canisters."),
        }
    }
}
