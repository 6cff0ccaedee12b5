//! The mice, and the states that they can be in.

use super::{Label, Labeled, label};
use crate::engine::sprites::rogue as art;
use crate::games::rogue::rules::{AiState, Attack, Effect, Species};

impl Labeled for Species {
    fn label(self) -> Label {
        match self {
            Self::Researcher => label(art::RESEARCHER, "Researcher", "The chips were your idea."),
            Self::Micro => label(art::MICRO_MOUSE, "Micro Mouse", "Small, chipped and cross. Strike first."),
            Self::Pack => label(
                art::PACK_MOUSE,
                "Pack Mouse",
                "Bites harder for each packmate beside you. Fight in a doorway.",
            ),
            Self::Tough => label(
                art::TOUGH_MOUSE,
                "Tough Mouse",
                "Winds up a blow that stuns. Step off the marked tile.",
            ),
            Self::Rabid => label(
                art::RABID_MOUSE,
                "Rabid Mouse",
                "Twice your speed, with a poison bite. Don't run: shoot.",
            ),
            Self::Slinger => label(
                art::SLINGER_MOUSE,
                "Slinger Mouse",
                "Shoots, and keeps its distance. Wait round a corner.",
            ),
            Self::Thief => {
                label(art::THIEF_MOUSE, "Thief Mouse", "Robs your pack and runs. Shoot it, or corner it.")
            }
            Self::Bloated => {
                label(art::BLOATED_MOUSE, "Bloated Mouse", "Bursts into poison gas. Kill it from afar.")
            }
            Self::Volt => label(
                art::VOLT_MOUSE,
                "Volt Mouse",
                "Ignores armour, and shocks any pool you stand in. Stay dry.",
            ),
            Self::Meta => {
                label(art::META_MOUSE, "Meta Mouse", "Its cross-shaped pulse confuses. Dodge on a diagonal.")
            }
            Self::Medic => {
                label(art::MEDIC_MOUSE, "Medic Mouse", "Heals the others from behind. Kill it first.")
            }
            Self::Wheel => {
                label(art::WHEEL_MOUSE, "Wheel Mouse", "Charges in a line. Sidestep, and it crashes.")
            }
            Self::Fuse => label(
                art::FUSE_MOUSE,
                "Fuse Mouse",
                "Runs up and lights its fuse. Step back, and let it take its friends.",
            ),
            Self::Piper => {
                label(art::PIPER_MOUSE, "Piper Mouse", "Pipes up more mice for as long as it lives. Rush it.")
            }
            Self::Clone => label(
                art::CLONE_MOUSE,
                "Clone Mouse",
                "Splits when struck. Burn it, shoot it or leave it no room.",
            ),
            Self::Siren => label(
                art::SIREN_MOUSE,
                "Siren Mouse",
                "Its scream brings mice from all around. Kill it asleep, or shoot.",
            ),
            Self::Shield => label(
                art::SHIELD_MOUSE,
                "Shield Mouse",
                "Shrugs off blows and shots, but not fire, shocks or blasts.",
            ),
            Self::Laser => label(
                art::LASER_MOUSE,
                "Laser Mouse",
                "Bolted down. Its beam burns mice too: lead them into it.",
            ),
            Self::Reaper => label(
                art::REAPER_MOUSE,
                "Reaper Mouse",
                "Sent when your battery is flat. It always finds you. Climb.",
            ),
            Self::Foreman => {
                label(art::FOREMAN, "Foreman", "Warden of the Stores. Sidestep his charge, and he crashes.")
            }
            Self::Diver => label(
                art::DIVER,
                "Diver",
                "Warden of the Wet Labs. Dodge her pulse on a diagonal, and keep dry.",
            ),
            Self::Lamplighter => label(
                art::LAMPLIGHTER,
                "Lamplighter",
                "Warden of the Warrens. One straight step clears her firestorm.",
            ),
            Self::Sysadmin => {
                label(art::SYSADMIN, "Sysadmin", "Warden of the Server Halls. Stand between his beams.")
            }
            Self::King => label(
                art::MOUSE_KING,
                "Mouse King",
                "Every chip obeys him. He shows each great blow a turn ahead.",
            ),
        }
    }
}

impl Labeled for Effect {
    fn label(self) -> Label {
        match self {
            Self::Stunned => label(art::STUNNED, "Stunned", "Loses its turns."),
            Self::Confused => label(art::CONFUSED, "Confused", "Half of all steps go astray."),
            Self::Poisoned => label(art::POISONED, "Poisoned", "Drains health, but never the last point."),
            Self::Burning => label(art::BURNING, "Burning", "Hurts each turn. Water puts it out."),
            Self::Hasted => label(art::HASTED, "Hasted", "Two actions to a turn."),
        }
    }
}

impl Labeled for AiState {
    fn label(self) -> Label {
        match self {
            Self::Asleep => label(art::ASLEEP, "Asleep", "Open to a surprise."),
            Self::Wandering => label(art::WANDERING, "Unaware", "Open to a surprise."),
            Self::Hunting => label(art::WARNING, "Hunting", "It knows where you are."),
            Self::Searching => label(art::SEARCHING, "Searching", "Heading for where it last saw you."),
            Self::Fleeing => label(art::FLEEING, "Fleeing", "Drops what it stole when it dies."),
        }
    }
}

/// Its description completes "The Tough Mouse".
impl Labeled for Attack {
    fn label(self) -> Label {
        match self {
            Self::Slam => label(art::DANGER, "Slam", "winds up a blow!"),
            Self::Pulse => label(art::DANGER, "Pulse", "gathers a pulse!"),
            Self::Charge => label(art::DANGER, "Charge", "takes a run-up!"),
            Self::Detonate => label(art::DANGER, "Blast", "lights its fuse!"),
            Self::Summon => label(art::SUMMONS, "Summons", "calls for more!"),
            Self::Scream => label(art::SUMMONS, "Scream", "draws breath!"),
            Self::Beam => label(art::DANGER, "Beam", "takes aim!"),
            Self::Sweep => label(art::DANGER, "Sweep", "winds up a sweep!"),
            Self::Crown => label(art::DANGER, "Starburst", "charges eight beams!"),
            Self::Surge => label(art::DANGER, "Surge", "charges the water!"),
            Self::Firestorm => label(art::DANGER, "Firestorm", "calls down fire!"),
        }
    }
}
