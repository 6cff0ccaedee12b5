//! Names and sentences for the player. None of them is stored.

use crate::games::shooter::rules::guardian_definitions::GuardianKind;
use crate::games::shooter::rules::pods::Reward;
use crate::games::shooter::rules::weapons::{ShipKind, Weapon};
use crate::games::shooter::rules::{Difficulty, Scope, Segment, Shooter, waves};

pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Normal => "Normal",
        Difficulty::Hard => "Hard",
    }
}

pub fn sector_name(sector: i32) -> &'static str {
    ["Cloud Tops", "The Shipyard", "Ring of Ice", "Hollow Sun"][sector as usize]
}

pub fn ship_name(ship: ShipKind) -> &'static str {
    match ship {
        ShipKind::Kestrel => "Kestrel",
        ShipKind::Heron => "Heron",
        ShipKind::Owl => "Owl",
    }
}

pub fn describe_weapons(ship: ShipKind) -> &'static str {
    match ship {
        ShipKind::Kestrel => "A fan of shots, and a broad beam.",
        ShipKind::Heron => "A wall of shots, and a fierce, thin beam.",
        ShipKind::Owl => "Shots that seek, and a forked beam.",
    }
}

pub fn describe_only_weapon(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Wide => "Wide shot only",
        Weapon::Beam => "Beam only",
    }
}

pub fn reward_name(reward: Reward) -> &'static str {
    match reward {
        Reward::Arms => "Side arms",
        Reward::Speed => "Speed",
        Reward::Rate => "Fire rate",
        Reward::Spread => "Spread",
        Reward::Shield => "Shield",
        Reward::Bomb => "Bomb",
    }
}

pub fn guardian_name(kind: GuardianKind) -> &'static str {
    guardian_and_phase_names(kind).0
}

pub fn phase_name(kind: GuardianKind, phase: i32) -> &'static str {
    guardian_and_phase_names(kind).1[phase as usize]
}

fn guardian_and_phase_names(kind: GuardianKind) -> (&'static str, &'static [&'static str]) {
    match kind {
        GuardianKind::Manta => ("Manta", &["Ground Swell"]),
        GuardianKind::Carapace => ("Carapace", &["Pincer Fans", "Stampede", "Bubble Rain"]),
        GuardianKind::Gantry => ("Gantry", &["Rivet Rows"]),
        GuardianKind::Foundry => ("Foundry", &["Slag Shower", "Iron Curtain", "Open Furnace"]),
        GuardianKind::Rime => ("Rime", &["First Snow"]),
        GuardianKind::Medusa => ("Medusa", &["Sea Petals", "Stinging Veil", "Whirlpool"]),
        GuardianKind::Phoenix => ("Phoenix", &["Ember Moult"]),
        GuardianKind::Eclipse => ("Eclipse", &["Black Lattice", "Falling Stars", "Corona"]),
    }
}

/// The difficulty or the encounter, and the ship, such as "Hard, Owl" or "Heron's beam against Medusa".
pub fn describe_mode(state: &Shooter) -> String {
    let difficulty = difficulty_name(state.difficulty);
    let ship = ship_name(state.ship.kind);
    let guardian = waves::guardian_for_wave(state.wave).map_or("", guardian_name);
    match (state.scope, state.ship.only_weapon) {
        (Scope::Run, _) => format!("{difficulty}, {ship}"),
        (Scope::Sector, _) => format!("{}, {difficulty}, {ship}", sector_name(state.sector())),
        (_, None) => format!("{guardian}, {difficulty}, {ship}"),
        (_, Some(Weapon::Wide)) => format!("{ship} against {guardian}"),
        (_, Some(Weapon::Beam)) => format!("{ship}'s beam against {guardian}"),
    }
}

/// Returns one sentence on how a finished run ended.
pub fn describe_outcome(state: &Shooter) -> String {
    let sector = sector_name(state.sector());
    let name = waves::guardian_for_wave(state.wave).map_or(sector, guardian_name);
    match (state.segment, state.guardian) {
        (Segment::Won, _) if state.scope == Scope::Run => "Home safe.".into(),
        (Segment::Won, _) if state.guardian_timed_out => format!("You outlasted {name}."),
        (Segment::Won, _) => format!("{name} is beaten."),
        (Segment::Victory, _) if state.guardian_timed_out => format!("Time ran out against {name}."),
        (Segment::Victory, _) => format!("{name} fell with you."),
        (_, Some(guardian)) => format!("{name} had {}% left.", guardian.health_percent()),
        (_, None) => format!("Shot down: {sector}."),
    }
}
