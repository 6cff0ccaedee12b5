//! Species definitions, status effects and AI states. Stats are for level 1; a monster's level is the depth
//! at which it spawned.

use super::attacks::Attack;
use super::bosses::{self, Phase};
use super::table::table;

pub struct SpeciesDefinition {
    pub health: i32,
    pub attack: (i32, i32),
    pub defence: i32,
    pub experience: i32,
    /// Minimum and maximum depth at which the species spawns.
    pub floors: (i32, i32),
    /// Number of monsters that spawn together.
    pub group: usize,
    /// Moves per turn.
    pub speed: i32,
    /// The monster retreats when the hero is closer than this.
    pub preferred_distance: i32,
    /// Attacks that are announced one turn ahead.
    pub attacks: &'static [Attack],
    /// Turns between uses of an attack or ability.
    pub cooldown: i32,
    /// Empty except for bosses. The current phase overrides `attacks` and `cooldown`.
    pub phases: &'static [Phase],
}

impl SpeciesDefinition {
    pub fn has_attack(&self, attack: Attack) -> bool {
        self.attacks.contains(&attack) || self.phases.iter().any(|phase| phase.attacks.contains(&attack))
    }
}

const DEFAULT_SPECIES: SpeciesDefinition = SpeciesDefinition {
    health: 8,
    attack: (2, 4),
    defence: 0,
    experience: 4,
    floors: (0, 0),
    group: 1,
    speed: 1,
    preferred_distance: 0,
    attacks: &[],
    cooldown: 3,
    phases: &[],
};

table! {
    Species: SpeciesDefinition {
        Researcher "researcher" => SpeciesDefinition {
            health: 30, attack: (1, 3), ..DEFAULT_SPECIES
        },
        Micro "micro_mouse" => SpeciesDefinition {
            health: 7, experience: 2, floors: (1, 6), ..DEFAULT_SPECIES
        },
        Pack "pack_mouse" => SpeciesDefinition {
            health: 5, attack: (2, 3), experience: 2, floors: (2, 12), group: 3, ..DEFAULT_SPECIES
        },
        Tough "tough_mouse" => SpeciesDefinition {
            health: 13, attack: (3, 4), experience: 6, floors: (1, 12), attacks: &[Attack::Slam], ..DEFAULT_SPECIES
        },
        Rabid "rabid_mouse" => SpeciesDefinition {
            health: 6, floors: (2, 10), speed: 2, ..DEFAULT_SPECIES
        },
        Slinger "slinger_mouse" => SpeciesDefinition {
            floors: (3, 12), preferred_distance: 3, cooldown: 2, ..DEFAULT_SPECIES
        },
        Thief "thief_mouse" => SpeciesDefinition {
            attack: (1, 3), floors: (3, 9), ..DEFAULT_SPECIES
        },
        Bloated "bloated_mouse" => SpeciesDefinition {
            health: 3, experience: 2, floors: (3, 9), ..DEFAULT_SPECIES
        },
        Volt "volt_mouse" => SpeciesDefinition {
            health: 9, attack: (2, 3), experience: 5, floors: (4, 7), ..DEFAULT_SPECIES
        },
        Meta "meta_mouse" => SpeciesDefinition {
            health: 9, experience: 5, floors: (4, 12), attacks: &[Attack::Pulse], cooldown: 4, ..DEFAULT_SPECIES
        },
        Medic "medic_mouse" => SpeciesDefinition {
            attack: (1, 3), floors: (5, 12), preferred_distance: 3, cooldown: 2, ..DEFAULT_SPECIES
        },
        Wheel "wheel_mouse" => SpeciesDefinition {
            health: 12, attack: (3, 5), experience: 6, floors: (6, 12), attacks: &[Attack::Charge], ..DEFAULT_SPECIES
        },
        Fuse "fuse_mouse" => SpeciesDefinition {
            attack: (4, 6), floors: (7, 12), attacks: &[Attack::Detonate], ..DEFAULT_SPECIES
        },
        Piper "piper_mouse" => SpeciesDefinition {
            health: 10, attack: (1, 3), experience: 7, floors: (7, 12), preferred_distance: 3,
            attacks: &[Attack::Summon], cooldown: 6, ..DEFAULT_SPECIES
        },
        Clone "clone_mouse" => SpeciesDefinition {
            health: 15, experience: 7, floors: (8, 12), ..DEFAULT_SPECIES
        },
        Siren "siren_mouse" => SpeciesDefinition {
            health: 4, floors: (5, 12), attacks: &[Attack::Scream], cooldown: 20, ..DEFAULT_SPECIES
        },
        Shield "shield_mouse" => SpeciesDefinition {
            health: 8, attack: (3, 4), defence: 6, experience: 7, floors: (9, 12), ..DEFAULT_SPECIES
        },
        Laser "laser_mouse" => SpeciesDefinition {
            attack: (3, 5), experience: 6, floors: (10, 12), speed: 0,
            attacks: &[Attack::Beam], cooldown: 2, ..DEFAULT_SPECIES
        },
        Reaper "reaper_mouse" => SpeciesDefinition {
            health: 24, attack: (4, 7), defence: 1, experience: 0, ..DEFAULT_SPECIES
        },
        Foreman "foreman" => SpeciesDefinition {
            health: 88, attack: (6, 8), experience: 15, phases: bosses::FOREMAN, ..DEFAULT_SPECIES
        },
        Diver "diver" => SpeciesDefinition {
            health: 64, attack: (4, 6), experience: 15, phases: bosses::DIVER, ..DEFAULT_SPECIES
        },
        Lamplighter "lamplighter" => SpeciesDefinition {
            health: 72, attack: (4, 6), experience: 15, phases: bosses::LAMPLIGHTER, ..DEFAULT_SPECIES
        },
        Sysadmin "sysadmin" => SpeciesDefinition {
            health: 74, attack: (4, 7), defence: 1, experience: 15, phases: bosses::SYSADMIN, ..DEFAULT_SPECIES
        },
        King "mouse_king" => SpeciesDefinition {
            health: 104, attack: (4, 7), defence: 2, experience: 0, phases: bosses::KING, ..DEFAULT_SPECIES
        },
    }
}

table! {
    Effect {
        Stunned "stunned",
        Confused "confused",
        Poisoned "poisoned",
        Burning "burning",
        Hasted "hasted",
    }
}

table! {
    /// The state of a monster's AI.
    AiState {
        Asleep "asleep",
        Wandering "wandering",
        Hunting "hunting",
        Searching "searching",
        Fleeing "fleeing",
    }
}
