//! The encounter table. Each of the four sectors has two waves, a mid-boss, two more waves and a guardian. A
//! wave is a list of squads that spawn at a fixed interval.

use super::enemies::{Enemy, EnemyKind, MAX_ENEMIES};
use super::geometry::{WIDTH, pixels};
use super::guardian_definitions::GuardianKind;
use super::paths::Path;
use crate::grid::Point;
use crate::random::Random;

pub const SECTOR_COUNT: i32 = 4;
pub const WAVES_PER_SECTOR: i32 = 6;
pub const WAVE_COUNT: i32 = SECTOR_COUNT * WAVES_PER_SECTOR;
/// Limits of a squad's random offset, in pixels, and of its random delay.
const MAX_SQUAD_OFFSET: i32 = 14;
const MAX_SQUAD_DELAY_TICKS: i32 = 24;
/// Spawn coordinates outside the field, in pixels.
const SIDE_SPAWN_X: i32 = -20;
const TOP_SPAWN_Y: i32 = -16;

pub enum Encounter {
    Wave(Wave),
    Guardian(GuardianKind),
}

pub struct Wave {
    /// Ticks between its squads.
    squad_interval: i32,
    squads: &'static [&'static Squad],
}

struct Squad {
    kind: EnemyKind,
    path: Path,
    /// `count` enemies enter `interval` ticks apart.
    count: i32,
    interval: i32,
    /// The first enemy spawns `offset` pixels along its edge, and each next one `spacing` pixels further.
    offset: i32,
    spacing: i32,
    /// If true, a mirrored copy of the squad also spawns.
    is_mirrored: bool,
}

#[rustfmt::skip]
mod table {
    use super::{Encounter, EnemyKind::*, GuardianKind::*, Path::*, Squad, WAVE_COUNT, Wave};

    const DEFAULT_SQUAD: Squad =
        Squad { kind: Scout, path: Straight, count: 1, interval: 0, offset: 70, spacing: 0, is_mirrored: false };

    const FILE: Squad        = Squad { count: 5, interval: 18, ..DEFAULT_SQUAD };
    const SLANT: Squad       = Squad { count: 6, interval: 22, offset: 45, spacing: 24, ..DEFAULT_SQUAD };
    const WEDGE: Squad       = Squad { count: 3, interval: 18, offset: 108, spacing: -20, is_mirrored: true, ..DEFAULT_SQUAD };
    const MOTHS: Squad       = Squad { kind: Moth, path: Swing, count: 5, interval: 24, offset: 80, ..DEFAULT_SQUAD };
    const BRAID: Squad       = Squad { count: 4, interval: 28, is_mirrored: true, ..MOTHS };
    const SWOOP: Squad       = Squad { kind: Swift, path: Swoop, count: 6, interval: 13, offset: 45, ..DEFAULT_SQUAD };
    const SCISSORS: Squad    = Squad { count: 5, is_mirrored: true, ..SWOOP };
    const LOOP: Squad        = Squad { kind: Spinner, path: Loop, count: 4, interval: 22, offset: 50, ..DEFAULT_SQUAD };
    const EIGHT: Squad       = Squad { count: 3, offset: 36, is_mirrored: true, ..LOOP };
    const PINCER: Squad      = Squad { kind: Claw, path: Pincer, count: 4, interval: 20, offset: 50, is_mirrored: true, ..DEFAULT_SQUAD };
    const WASPS: Squad       = Squad { kind: Wasp, path: Dive, count: 4, interval: 16, offset: 66, spacing: 30, ..DEFAULT_SQUAD };
    const SWARM: Squad       = Squad { offset: 106, spacing: -25, is_mirrored: true, ..WASPS };
    const ROCKS: Squad       = Squad { kind: Rock, count: 4, interval: 36, offset: 45, spacing: 46, ..DEFAULT_SQUAD };
    const MINES: Squad       = Squad { kind: Mine, count: 3, interval: 45, offset: 55, spacing: 62, ..DEFAULT_SQUAD };
    const BATTERY: Squad     = Squad { kind: Turret, offset: 60, is_mirrored: true, ..DEFAULT_SQUAD };
    const LANCER: Squad      = Squad { kind: Lancer, path: Stand, ..DEFAULT_SQUAD };
    const LANCERS: Squad     = Squad { offset: 48, is_mirrored: true, ..LANCER };
    const GUNSHIP: Squad     = Squad { kind: Gunship, path: Strafe, offset: 86, ..DEFAULT_SQUAD };
    const GUNSHIPS: Squad    = Squad { offset: 40, is_mirrored: true, ..GUNSHIP };
    const CARRIER: Squad     = Squad { kind: Carrier, path: Cross, offset: 50, ..DEFAULT_SQUAD };
    const COURIER: Squad     = Squad { kind: Courier, path: Cross, offset: 60, ..DEFAULT_SQUAD };
    const BLIMP: Squad       = Squad { kind: Blimp, path: Stand, offset: 96, ..DEFAULT_SQUAD };
    const BLIMPS: Squad      = Squad { offset: 56, is_mirrored: true, ..BLIMP };
    const BULWARK: Squad     = Squad { kind: Bulwark, path: Stand, offset: 104, ..DEFAULT_SQUAD };
    const BULWARKS: Squad    = Squad { offset: 66, is_mirrored: true, ..BULWARK };
    const FLOES: Squad       = Squad { kind: Floe, count: 4, interval: 30, offset: 42, spacing: 50, ..DEFAULT_SQUAD };
    const SALAMANDER: Squad  = Squad { kind: Salamander, path: Cross, offset: 44, ..DEFAULT_SQUAD };
    const SALAMANDERS: Squad = Squad { offset: 64, is_mirrored: true, ..SALAMANDER };

    const fn wave(squad_interval: i32, squads: &'static [&'static Squad]) -> Encounter {
        Encounter::Wave(Wave { squad_interval, squads })
    }

    pub static ENCOUNTERS: [Encounter; WAVE_COUNT as usize] = [
        // Sector 0 introduces the blimp.
        wave(125, &[&FILE, &COURIER, &SLANT, &WEDGE, &MOTHS, &SWOOP, &WEDGE, &SWOOP]),
        wave(115, &[&BLIMP, &FILE, &SWOOP, &BRAID, &BLIMP, &SLANT, &WASPS, &WEDGE]),
        Encounter::Guardian(Manta),
        wave(105, &[&PINCER, &SWOOP, &BATTERY, &WEDGE, &WASPS, &BLIMP, &SCISSORS, &FILE, &PINCER]),
        wave(105, &[&GUNSHIP, &SLANT, &BRAID, &PINCER, &BLIMPS, &WEDGE, &SWARM, &SCISSORS]),
        Encounter::Guardian(Carapace),
        // Sector 1 introduces the bulwark, the lancer and the carrier.
        wave(105, &[&BULWARK, &WEDGE, &COURIER, &LOOP, &SLANT, &BULWARKS, &SWOOP, &PINCER, &FILE]),
        wave(100, &[&LANCER, &MOTHS, &BATTERY, &SCISSORS, &CARRIER, &WEDGE, &LANCER, &WASPS, &EIGHT]),
        Encounter::Guardian(Gantry),
        wave(95,  &[&BULWARKS, &PINCER, &EIGHT, &SLANT, &GUNSHIP, &SWARM, &BATTERY, &SWOOP, &WEDGE, &SCISSORS]),
        wave(95,  &[&CARRIER, &BRAID, &LANCERS, &WEDGE, &BULWARK, &SCISSORS, &GUNSHIP, &PINCER, &SWARM]),
        Encounter::Guardian(Foundry),
        // Sector 2 introduces the floe, the rock and the mine.
        wave(95,  &[&FLOES, &WEDGE, &COURIER, &ROCKS, &FLOES, &SCISSORS, &MINES, &BLIMP, &PINCER, &SLANT]),
        wave(90,  &[&EIGHT, &ROCKS, &LANCERS, &FLOES, &BRAID, &GUNSHIP, &SWARM, &FLOES, &WEDGE, &SCISSORS]),
        Encounter::Guardian(Rime),
        wave(90,  &[&BLIMPS, &SLANT, &MINES, &PINCER, &FLOES, &CARRIER, &SCISSORS, &ROCKS, &EIGHT, &SWARM]),
        wave(85,  &[&GUNSHIPS, &FLOES, &WEDGE, &BRAID, &BULWARKS, &SWOOP, &MINES, &FLOES, &SWARM, &PINCER]),
        Encounter::Guardian(Medusa),
        // Sector 3 introduces the salamander.
        wave(85,  &[&SALAMANDER, &WEDGE, &COURIER, &SCISSORS, &SALAMANDER, &BATTERY, &SLANT, &PINCER, &SALAMANDERS, &EIGHT, &FILE]),
        wave(80,  &[&SWARM, &LANCERS, &PINCER, &SALAMANDER, &CARRIER, &BRAID, &GUNSHIP, &SCISSORS, &SALAMANDER, &WEDGE, &SWARM]),
        Encounter::Guardian(Phoenix),
        wave(80,  &[&BULWARKS, &EIGHT, &SALAMANDERS, &SLANT, &MINES, &SCISSORS, &BLIMPS, &SWARM, &SALAMANDER, &PINCER, &WEDGE]),
        wave(80,  &[&GUNSHIPS, &PINCER, &SALAMANDER, &LANCERS, &SWARM, &CARRIER, &SCISSORS, &SALAMANDERS, &EIGHT, &WEDGE, &SWARM]),
        Encounter::Guardian(Eclipse),
    ];
}

/// Returns the encounter at index `wave`.
pub fn encounter_at(wave: i32) -> &'static Encounter {
    &table::ENCOUNTERS[wave as usize]
}

pub fn guardian_for_wave(wave: i32) -> Option<GuardianKind> {
    match encounter_at(wave) {
        Encounter::Guardian(kind) => Some(*kind),
        Encounter::Wave(_) => None,
    }
}

pub fn wave_index_of(kind: GuardianKind) -> i32 {
    (0..WAVE_COUNT).find(|&wave| guardian_for_wave(wave) == Some(kind)).unwrap_or(WAVE_COUNT - 1)
}

impl Wave {
    /// Creates the wave's enemies, with negative ages as spawn delays. `random` mirrors, offsets and delays
    /// each squad.
    pub fn spawn_enemies(&self, wave: i32, mut random: Random) -> Vec<Enemy> {
        let mut enemies = Vec::new();
        for (squad_index, squad) in (0..).zip(self.squads) {
            let first_side = if random.chance_percent(50) { 1 } else { -1 };
            let random_offset = random.range_inclusive(-MAX_SQUAD_OFFSET, MAX_SQUAD_OFFSET);
            let spawn_delay =
                squad_index * self.squad_interval + random.range_inclusive(1, MAX_SQUAD_DELAY_TICKS);
            let sides: &[i32] = if squad.is_mirrored { &[first_side, -first_side] } else { &[first_side] };
            for &side in sides {
                for member_index in 0..squad.count {
                    let enemy = Enemy::new(
                        squad.kind,
                        squad.path,
                        squad.spawn_position(member_index, side, random_offset),
                        side,
                    );
                    // Bullets can outlive their wave, so ids are unique across waves.
                    let id = (wave as usize * MAX_ENEMIES + enemies.len() + 1) as u16;
                    enemies.push(Enemy { id, age: -spawn_delay - member_index * squad.interval, ..enemy });
                }
            }
        }
        enemies
    }
}

impl Squad {
    fn spawn_position(&self, member_index: i32, side: i32, random_offset: i32) -> Point {
        let offset = self.offset + member_index * self.spacing;
        let mirrored = |x: i32| if side == 1 { x } else { WIDTH - x };
        if self.path.enters_from_side() {
            pixels(mirrored(SIDE_SPAWN_X), offset + random_offset)
        } else {
            pixels(mirrored(offset) + random_offset, TOP_SPAWN_Y)
        }
    }
}
