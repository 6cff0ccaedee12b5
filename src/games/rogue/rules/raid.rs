//! Raid mode: one small floor, a fixed build, and one star for each of three goals.
//!
//! The map is revealed from the start. The exit is outside the warden's arena, so the cheese and the warden
//! are optional.

use super::geometry::{WIDTH, all_tiles, neighbours};
use super::layout::{Layout, generate_layout, last_cell};
use super::population::{available_species, create_group, find_spawn_points, spawn_groups};
use super::{
    Build, Class, Ending, Event, Family, Floor, Item, ItemKind, LogEvent, Rogue, Species, Tile, Tower, Zone,
};
use crate::grid::{Point, point};
use crate::random::Random;
use serde::{Deserialize, Serialize};

const FEATURED_GROUP_COUNT: usize = 3;
const RANDOM_GROUP_COUNT: usize = 2;
const HEALTH_PACKS: i32 = 2;
const AMMO: i32 = 24;
const WARDEN_HEALTH_PERCENT: i32 = 65;
/// Large enough to cover the whole floor.
const ALARM_NOISE_RADIUS: i32 = 2 * WIDTH;
/// Rank points per star. It exceeds the maximum speed bonus.
const RANK_PER_STAR: i64 = 10_000;

/// The hero's starting stats for a raid in one zone.
struct RaidStats {
    health: i32,
    strength: i32,
    armour_plus: i32,
}

/// In the order of `Zone::ALL`.
const RAID_STATS: [RaidStats; 4] = [
    RaidStats { health: 56, strength: 3, armour_plus: 1 },
    RaidStats { health: 72, strength: 7, armour_plus: 2 },
    RaidStats { health: 90, strength: 10, armour_plus: 3 },
    RaidStats { health: 108, strength: 13, armour_plus: 4 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Raid {
    pub build: Build,
    has_cheese: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Escape,
    Cheese,
    Warden,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Escape, Self::Cheese, Self::Warden];
}

impl Rogue {
    /// Creates the raid for `day`. Builds rotate daily, and each rotation shifts their zones.
    pub fn new_raid(random: Random, day: usize) -> Self {
        let build = Build::ALL[day % Build::ALL.len()];
        let zone = match Zone::ALL[(day + day / Build::ALL.len()) % RAID_STATS.len()] {
            // Water would extinguish a fire build's effects.
            Zone::WetLabs if build.definition().chips[0].definition().family == Family::Fire => Zone::Warrens,
            zone => zone,
        } as usize;
        let mut game = Self::without_floors(random, Tower::Plain);
        game.raid = Some(Raid { build, has_cheese: false });
        game.depth = ((zone + 1) * Zone::FLOORS) as i32;
        game.equip_build(build, &RAID_STATS[zone]);

        let (floor, start) = generate_raid_floor(&mut game.random.fork(game.depth as u64), game.depth, build);
        game.add_floor(floor);
        game.hero.position = start;
        game.log_event(LogEvent::EnteredZone(game.zone()));
        game.update_visibility(&[]);
        game.events.clear();
        game
    }

    fn equip_build(&mut self, build: Build, stats: &RaidStats) {
        let definition = build.definition();
        self.chips = definition.chips.to_vec();
        self.hero.max_health = stats.health;
        self.hero.scale_health(definition.health_percent);
        self.strength = stats.strength;
        self.ammo = AMMO;
        self.pack = vec![Item { count: HEALTH_PACKS, ..Item::new(ItemKind::HealthPack) }];
        for &kind in definition.gear {
            let is_armour = kind.definition().class == Class::Armour;
            let upgrade_level = if is_armour { stats.armour_plus } else { 0 };
            self.add_to_inventory(Item { upgrade_level, equipped: true, ..Item::new(kind) });
        }
        let (kind, count) = definition.extra;
        self.add_to_inventory(Item { count, ..Item::new(kind) });
    }

    pub fn has_reached_goal(&self, goal: Goal) -> bool {
        self.raid.is_some_and(|raid| match goal {
            Goal::Escape => self.ending == Some(Ending::Escaped),
            Goal::Cheese => raid.has_cheese,
            Goal::Warden => self.boss().is_none(),
        })
    }

    pub fn star_count(&self) -> usize {
        Goal::ALL.into_iter().filter(|&goal| self.has_reached_goal(goal)).count()
    }

    /// Returns whether this is a raid whose cheese or warden goal is incomplete.
    pub fn has_stars_left(&self) -> bool {
        self.raid.is_some() && !(self.has_reached_goal(Goal::Cheese) && self.has_reached_goal(Goal::Warden))
    }

    /// Returns a sort key: star count first, then fewer turns for an escape.
    pub fn raid_rank(&self) -> i64 {
        let speed = (RANK_PER_STAR - 1 - i64::from(self.turn)).max(0);
        self.star_count() as i64 * RANK_PER_STAR + if self.has_reached_goal(Goal::Escape) { speed } else { 0 }
    }

    pub(super) fn take_golden_cheese(&mut self) {
        if let Some(raid) = &mut self.raid {
            raid.has_cheese = true;
        }
        self.events.push(Event::Alarm);
        self.log_event(LogEvent::Alarm);
        self.make_noise(self.hero.position, ALARM_NOISE_RADIUS);
    }
}

/// Returns the floor and the hero's start position.
fn generate_raid_floor(random: &mut Random, depth: i32, build: Build) -> (Floor, Point) {
    let two_rows = Point { y: 1, ..last_cell(depth) };
    let den_template_index = random.index_below(Zone::FLOORS);
    let Layout { mut floor, den, .. } = generate_layout(random, depth, two_rows, 0, den_template_index);
    let start = floor.find(Tile::StairsDown).unwrap_or_default();
    move_stairs_out_of_arena(&mut floor, &den);
    for loot in &mut floor.loot {
        loot.item = Item::new(ItemKind::GoldenCheese);
        loot.seen = true;
    }
    for warden in floor.monsters.iter_mut().filter(|monster| monster.is_boss()) {
        warden.scale_health(WARDEN_HEALTH_PERCENT);
    }

    // Thieves are excluded, because the hero has few items.
    let mut available_species = available_species(depth);
    available_species.retain(|&species| species != Species::Thief);
    let mut groups = vec![create_group(build.definition().featured_species); FEATURED_GROUP_COUNT];
    groups.extend(
        (0..RANDOM_GROUP_COUNT).filter_map(|_| random.pick(&available_species).copied().map(create_group)),
    );
    let mut spawn_points = find_spawn_points(&floor, &den);
    random.shuffle(&mut spawn_points);
    spawn_groups(&mut floor, random, Tower::Plain.definition(), depth, groups, spawn_points);

    floor.set(start, Tile::Floor);
    for position in all_tiles() {
        if neighbours(position).any(|near| floor.tile(near) != Tile::Wall) {
            floor.reveal(position);
        }
    }
    (floor, start)
}

/// Moves the stairs up to the nearest empty tile outside the gate and outside `den`.
fn move_stairs_out_of_arena(floor: &mut Floor, den: &[Point]) {
    let (Some(gate), Some(stairs)) = (floor.find(Tile::Gate), floor.find(Tile::StairsUp)) else { return };
    let is_empty_tile = |position: &Point| {
        matches!(floor.tile(*position), Tile::Floor | Tile::Scraps) && !den.contains(position)
    };
    if let Some(outside) = floor.reachable(gate - point(1, 0)).into_iter().find(is_empty_tile) {
        floor.set(stairs, Tile::Floor);
        floor.set(outside, Tile::StairsUp);
    }
}

/// The turn count that `Rogue::raid_rank` encoded in `rank`. None unless the hero escaped.
pub fn decode_escape_turns(rank: i64) -> Option<i64> {
    let speed = rank % RANK_PER_STAR;
    (speed > 0).then_some(RANK_PER_STAR - 1 - speed)
}
