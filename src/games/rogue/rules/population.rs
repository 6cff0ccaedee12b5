//! Populates a generated floor with monsters and loot.

use super::geometry::{distance, neighbours};
use super::layout::{Layout, generate_layout, last_cell};
use super::rooms::generate_throne_room;
use super::towers::TowerDefinition;
use super::{AiState, Class, Creature, Floor, Item, ItemKind, Species, TOP_FLOOR, Tile, Tower, Zone};
use crate::grid::{Point, point};
use crate::random::Random;

/// Minimum distance from the arrival stairs to a monster group.
const MIN_SPAWN_DISTANCE: i32 = 6;
/// A monster group spawns within this many tiles nearest to its spawn point.
const GROUP_SPREAD_TILES: usize = 12;
/// Number of groups that spawn adjacent to a canister.
const CANISTER_GROUP_COUNT: usize = 2;
/// Base RNG stream id for den order. Lower ids generate floors.
const DEN_BASE_STREAM_ID: u64 = 50;
const FIRST_FLOOR_GROUP_COUNT: usize = 2;
/// Indexed by `Zone::floor_index_in_zone`. A floor with any vault has one keycard.
const VAULT_COUNTS: [usize; Zone::FLOORS] = [1, 2, 0];
const GROUP_COUNTS: [usize; Zone::FLOORS] = [7, 7, 4];
const FLOOR_GEAR_CLASSES: [Class; Zone::FLOORS] = [Class::Weapon, Class::Armour, Class::Ranged];

/// Generates a floor from `seed`, `tower` and `depth` only. Monster ids are assigned in `add_floor`.
pub fn generate_floor(seed: &Random, tower: Tower, depth: i32) -> Floor {
    let mut floor = if depth == TOP_FLOOR {
        generate_throne_room()
    } else {
        generate_populated_floor(seed, tower, depth)
    };
    for boss in floor.monsters.iter_mut().filter(|monster| monster.is_boss()) {
        boss.scale_health(tower.definition().boss_health_percent);
    }
    floor
}

/// Returns the den template index for `depth`. Each zone's templates are shuffled, but floor 1 always uses
/// the easiest.
fn den_template_index(seed: &Random, depth: i32) -> usize {
    let zone = Zone::of(depth);
    let mut template_indices = [0, 1, 2];
    let first_shuffled = if zone == Zone::Stores { 1 } else { 0 };
    seed.fork(DEN_BASE_STREAM_ID + zone as u64).shuffle(&mut template_indices[first_shuffled..]);
    template_indices[Zone::floor_index_in_zone(depth)]
}

fn generate_populated_floor(seed: &Random, tower: Tower, depth: i32) -> Floor {
    let random = &mut seed.fork(depth as u64);
    let vault_count = VAULT_COUNTS[Zone::floor_index_in_zone(depth)];
    let Layout { mut floor, vaults, mut alcoves, den } =
        generate_layout(random, depth, last_cell(depth), vault_count, den_template_index(seed, depth));
    let mut spawn_points = find_spawn_points(&floor, &den);
    if depth == 1 {
        place_tutorial_content(&mut floor, &mut spawn_points);
    }
    random.shuffle(&mut spawn_points);

    fill_vaults(&mut floor, random, depth, &vaults);
    for item in roll_floor_loot(random, depth, !vaults.is_empty()) {
        if let Some(position) = alcoves.pop().or_else(|| spawn_points.pop()) {
            floor.add_loot(position, item);
        }
    }
    let groups = roll_groups(random, tower.definition(), depth);
    spawn_groups(&mut floor, random, tower.definition(), depth, groups, spawn_points);
    floor
}

/// Returns the tiles available for loot and monsters, sorted by path distance from the start.
pub(super) fn find_spawn_points(floor: &Floor, den: &[Point]) -> Vec<Point> {
    let mut spawn_points = floor.reachable(floor.find(Tile::StairsDown).unwrap_or_default());
    spawn_points.retain(|&position| matches!(floor.tile(position), Tile::Floor | Tile::Scraps | Tile::Water));
    spawn_points.retain(|position| !den.contains(position));
    spawn_points
}

/// Places a slingshot and one sleeping monster near the start of floor 1.
fn place_tutorial_content(floor: &mut Floor, nearest_first: &mut Vec<Point>) {
    let tenth = nearest_first.len() / 10;
    let start = floor.find(Tile::StairsDown).unwrap_or_default();
    let is_clear_of_start = |&index: &usize| distance(nearest_first[index], start) > 1;
    if let Some(index) = (tenth * 3..nearest_first.len()).find(is_clear_of_start) {
        floor.monsters.push(Creature::new(0, Species::Micro, 1, nearest_first.remove(index)));
    }
    floor.add_loot(nearest_first.remove(tenth), Item::new(ItemKind::Slingshot));
}

/// Places gear with one upgrade, and a serum, in each of `vaults`. Gear does not scale with depth.
fn fill_vaults(floor: &mut Floor, random: &mut Random, depth: i32, vaults: &[Point]) {
    let mut classes = Class::GEAR;
    if depth > 1 {
        random.shuffle(&mut classes);
    }
    for (&center, class) in vaults.iter().zip(classes) {
        floor.add_loot(center, Item { upgrade_level: 1, ..roll_item(random, class) });
        floor.add_loot(center + point(0, 1), Item::new(ItemKind::Serum));
    }
}

fn roll_floor_loot(random: &mut Random, depth: i32, has_vault: bool) -> Vec<Item> {
    let mut loot = vec![Item { count: random.range_inclusive(4, 7), ..Item::new(ItemKind::Ammo) }];
    loot.push(roll_item(random, Class::Throwable));
    if depth > 1 {
        loot.push(roll_item(random, Class::Supply));
        loot.push(roll_item(random, FLOOR_GEAR_CLASSES[Zone::floor_index_in_zone(depth)]));
    }
    if depth % 2 == 1 {
        loot.push(Item::new(ItemKind::HealthPack));
    }
    if has_vault {
        loot.push(Item::new(ItemKind::Keycard));
    }
    random.shuffle(&mut loot);
    loot
}

fn roll_item(random: &mut Random, class: Class) -> Item {
    let is_candidate = |kind: &ItemKind| kind.definition().class == class && kind.definition().findable;
    let kinds: Vec<ItemKind> = ItemKind::ALL.iter().copied().filter(is_candidate).collect();
    Item::new(kinds[random.index_below(kinds.len())])
}

/// Spawns `groups` at `spawn_points`, which the caller must shuffle.
pub(super) fn spawn_groups(
    floor: &mut Floor,
    random: &mut Random,
    tower: &TowerDefinition,
    depth: i32,
    groups: Vec<Vec<Species>>,
    mut spawn_points: Vec<Point>,
) {
    let start = floor.find(Tile::StairsDown).unwrap_or_default();
    spawn_points.retain(|&position| distance(position, start) >= MIN_SPAWN_DISTANCE);
    let is_by_canister =
        |&&position: &&Point| neighbours(position).any(|near| floor.tile(near).is_canister());
    let by_canisters: Vec<Point> =
        spawn_points.iter().filter(is_by_canister).take(CANISTER_GROUP_COUNT).copied().collect();
    for (group, &spawn_point) in groups.into_iter().zip(by_canisters.iter().chain(&spawn_points)) {
        let ai_state =
            if random.chance_percent(tower.awake_percent) { AiState::Wandering } else { AiState::Asleep };
        let mut free_tiles = floor.find_nearest_tiles(spawn_point, GROUP_SPREAD_TILES);
        free_tiles
            .retain(|&position| spawn_points.contains(&position) && floor.monster_at(position).is_none());
        for (species, position) in group.into_iter().zip(free_tiles) {
            floor.monsters.push(Creature { ai_state, ..Creature::new(0, species, depth, position) });
        }
    }
}

pub(super) fn available_species(depth: i32) -> Vec<Species> {
    let spawns_at_depth =
        |species: &Species| (species.definition().floors.0..=species.definition().floors.1).contains(&depth);
    Species::ALL.iter().copied().filter(spawns_at_depth).collect()
}

pub(super) fn create_group(species: Species) -> Vec<Species> {
    vec![species; species.definition().group]
}

fn roll_groups(random: &mut Random, tower: &TowerDefinition, depth: i32) -> Vec<Vec<Species>> {
    if depth == 1 {
        return vec![vec![Species::Micro]; FIRST_FLOOR_GROUP_COUNT];
    }
    let available_species = available_species(depth);
    // Each species always spawns, without an escort, at its minimum depth.
    let new_species =
        available_species.iter().copied().filter(|species| species.definition().floors.0 == depth);
    let mut groups: Vec<Vec<Species>> = new_species.map(create_group).collect();
    while groups.len() < GROUP_COUNTS[Zone::floor_index_in_zone(depth)] + Zone::of(depth) as usize {
        let mut group = create_group(available_species[random.index_below(available_species.len())]);
        if depth > 2 && random.chance_percent(tower.escort_percent) {
            group.extend(random.pick(&available_species));
        }
        groups.push(group);
    }
    groups
}
