//! Generated floors. The `ROGUE_SEEDS` environment variable sets the number of seeds tested.

use super::is_unchanged_by_repair;
use pocket_arcade::games::rogue::rules::*;
use pocket_arcade::grid::Point;
use pocket_arcade::random::Random;
use std::collections::BTreeSet;

fn seed_count() -> u64 {
    std::env::var("ROGUE_SEEDS").map_or(18, |count| count.parse().expect("ROGUE_SEEDS is a number"))
}

fn for_each_floor(seed_count: u64, mut check: impl FnMut(&Floor, i32, &str)) {
    for seed in 0..seed_count {
        for depth in 1..=TOP_FLOOR {
            check(
                &generate_floor(&Random::new(seed), Tower::ALL[seed as usize % Tower::ALL.len()], depth),
                depth,
                &format!("seed {seed}, floor {depth}"),
            );
        }
    }
}

/// Returns the tiles reachable from the stairs down by orthogonal steps that avoid traps.
fn find_reachable_tiles(floor: &Floor, unlocked: bool) -> BTreeSet<Point> {
    let mut frontier = vec![floor.find(Tile::StairsDown).expect("stairs down")];
    let mut reached = BTreeSet::new();
    while let Some(position) = frontier.pop() {
        let tile = floor.tile(position);
        let open = tile.definition().walkable && tile != Tile::Trap
            || tile == Tile::Gate
            || unlocked && tile == Tile::LockedDoor;
        if open && reached.insert(position) {
            frontier.extend(STEPS[..4].iter().map(|&step| position + step));
        }
    }
    reached
}

#[test]
fn every_walkable_tile_is_reachable() {
    for_each_floor(seed_count(), |floor, _, name| {
        let (reachable_without_keys, reachable_with_keys) =
            (find_reachable_tiles(floor, false), find_reachable_tiles(floor, true));
        let is_adjacent = |tiles: &BTreeSet<Point>, position: Point| {
            STEPS.iter().any(|&step| tiles.contains(&(position + step)))
        };
        for position in all_tiles() {
            let edge =
                position.x == 0 || position.y == 0 || position.x == WIDTH - 1 || position.y == HEIGHT - 1;
            match floor.tile(position) {
                tile if edge => assert_eq!(tile, Tile::Wall, "{name}: a border tile is not a wall"),
                Tile::LockedDoor | Tile::Trap | Tile::Gate => {
                    assert!(
                        is_adjacent(&reachable_without_keys, position),
                        "{name}: {position:?} is unreachable"
                    )
                }
                tile => assert_eq!(
                    reachable_with_keys.contains(&position),
                    tile.definition().walkable,
                    "{name}: {position:?} is unreachable"
                ),
            }
        }
    });
}

#[test]
fn last_floor_of_zone_has_one_warden_in_sealed_arena() {
    for_each_floor(seed_count(), |floor, depth, name| {
        let gate = floor.find(Tile::Gate);
        let wardens: Vec<_> =
            floor.monsters.iter().filter(|monster| monster.is_boss() && depth < TOP_FLOOR).collect();
        assert_eq!((gate.is_some(), wardens.len()), (depth % 3 == 0, usize::from(depth % 3 == 0)), "{name}");
        if let Some(gate) = gate {
            let mut sealed_floor = floor.clone();
            sealed_floor.set(gate, Tile::Wall);
            assert!(
                find_reachable_tiles(&sealed_floor, true).iter().all(|position| position.x < gate.x),
                "{name}: the arena is reachable without its gate"
            );
        }
    });
}

#[test]
fn every_generated_floor_has_one_upgrade_kit() {
    for_each_floor(seed_count(), |floor, depth, name| {
        let kits = floor.loot.iter().filter(|loot| loot.item.kind == ItemKind::UpgradeKit).count();
        assert_eq!(kits, usize::from(depth < TOP_FLOOR), "{name}: wrong upgrade kit count");
    });
}

#[test]
fn exit_is_reachable_without_keycard() {
    for_each_floor(seed_count(), |floor, depth, name| {
        let reachable_without_keys = find_reachable_tiles(floor, false);
        let king = floor.monsters.iter().find(|monster| monster.species == Species::King);
        let goal =
            if depth == TOP_FLOOR { king.map(|king| king.position) } else { floor.find(Tile::StairsUp) };
        assert!(
            goal.is_some_and(|goal| reachable_without_keys.contains(&goal)),
            "{name}: the exit is unreachable"
        );
    });
}

#[test]
fn monsters_are_reachable_without_keycard() {
    for_each_floor(seed_count(), |floor, _, name| {
        let reachable_without_keys = find_reachable_tiles(floor, false);
        assert!(
            floor.monsters.iter().all(|monster| reachable_without_keys.contains(&monster.position)),
            "{name}: a monster is unreachable"
        );
    });
}

#[test]
fn floor_with_locked_door_has_one_reachable_keycard() {
    for_each_floor(seed_count(), |floor, _, name| {
        let reachable_without_keys = find_reachable_tiles(floor, false);
        let keys: Vec<_> = floor.loot.iter().filter(|loot| loot.item.kind == ItemKind::Keycard).collect();
        assert_eq!(keys.len(), usize::from(floor.find(Tile::LockedDoor).is_some()), "{name}");
        assert!(
            keys.iter().all(|key| reachable_without_keys.contains(&key.position)),
            "{name}: a keycard is behind a locked door"
        );
    });
}

#[test]
fn only_vault_loot_requires_keycard() {
    for_each_floor(seed_count(), |floor, depth, name| {
        let (reachable_without_keys, reachable_with_keys) =
            (find_reachable_tiles(floor, false), find_reachable_tiles(floor, true));
        for loot in &floor.loot {
            assert!(reachable_with_keys.contains(&loot.position), "{name}: loot is unreachable");
            let in_vault = depth < TOP_FLOOR && floor.tile(loot.position) == Tile::Carpet;
            assert_eq!(
                reachable_without_keys.contains(&loot.position),
                !in_vault,
                "{name}: only vault loot should require a keycard"
            );
        }
    });
}

#[test]
fn no_tile_has_two_monsters_or_two_items() {
    for_each_floor(seed_count(), |floor, _, name| {
        let positions: BTreeSet<_> = floor.monsters.iter().map(|monster| monster.position).collect();
        assert_eq!(positions.len(), floor.monsters.len(), "{name}: two monsters share a tile");
        let positions: BTreeSet<_> = floor.loot.iter().map(|loot| loot.position).collect();
        assert_eq!(positions.len(), floor.loot.len(), "{name}: two items share a tile");
    });
}

#[test]
fn every_spawnable_definition_is_generated() {
    let mut found = BTreeSet::new();
    for_each_floor(20, |floor, _, _| {
        found.extend(floor.monsters.iter().map(|monster| monster.species.id()));
        found.extend(floor.loot.iter().map(|loot| loot.item.kind.id()));
        found.extend(all_tiles().map(|position| floor.tile(position).id()));
    });
    let ids = Species::ALL
        .iter()
        .map(|variant| variant.id())
        .chain(ItemKind::ALL.iter().map(|variant| variant.id()));
    let missing: Vec<_> =
        ids.chain(Tile::ALL.iter().map(|variant| variant.id())).filter(|id| !found.contains(id)).collect();
    assert_eq!(missing, ["researcher", "reaper_mouse", "wrench", "lab_coat", "golden_cheese", "ash"]);
}

#[test]
fn first_floor_has_one_tough_mouse_and_otherwise_micro_mice() {
    for seed in 0..seed_count() {
        let game = Rogue::new(Random::new(seed));
        let monsters = &game.floor().monsters;
        let count = |species| monsters.iter().filter(|monster| monster.species == species).count();
        assert_eq!((count(Species::Tough), count(Species::Micro)), (1, monsters.len() - 1), "seed {seed}");
    }
}

#[test]
fn first_floor_has_tutorial_items() {
    for seed in 0..seed_count() {
        let game = Rogue::new(Random::new(seed));
        for kind in [ItemKind::Slingshot, ItemKind::Keycard, ItemKind::HealthPack] {
            assert!(game.floor().loot.iter().any(|loot| loot.item.kind == kind), "seed {seed}: no {kind:?}");
        }
    }
}

#[test]
fn new_run_has_no_monster_adjacent_to_hero() {
    for seed in 0..seed_count() {
        let game = Rogue::new(Random::new(seed));
        assert!(
            game.floor().monsters.iter().all(|monster| distance(monster.position, game.hero.position) > 1),
            "seed {seed}"
        );
    }
}

#[test]
fn new_run_shows_move_hint() {
    for seed in 0..seed_count() {
        let game = Rogue::new(Random::new(seed));
        assert_eq!(game.hint(), Some(Hint::Move), "seed {seed}");
    }
}

#[test]
fn new_run_needs_no_repair() {
    for seed in 0..seed_count() {
        let game = Rogue::new(Random::new(seed));
        assert!(is_unchanged_by_repair(&game), "seed {seed}");
    }
}

/// Returns one game per zone, with the hero on the stairs down.
fn create_game_per_zone() -> [Rogue; 5] {
    [3, 4, 8, 11, 13].map(|depth| {
        let mut game = Rogue::new(Random::new(1));
        game.floors[0] = generate_floor(&Random::new(1), Tower::Plain, depth);
        game.hero.position = game.floor().find(Tile::StairsDown).unwrap();
        game
    })
}

#[test]
fn line_of_sight_is_symmetric() {
    for game in create_game_per_zone() {
        let tiles: Vec<Point> = all_tiles().filter(|&tile| game.floor().is_walkable(tile)).collect();
        for (&from, &to) in tiles.iter().flat_map(|from| tiles.iter().map(move |to| (from, to))) {
            assert_eq!(
                game.has_line_of_sight(from, to),
                game.has_line_of_sight(to, from),
                "{from:?} and {to:?}"
            );
        }
    }
}

#[test]
fn brightness_decreases_away_from_hero() {
    for game in create_game_per_zone() {
        let view = game.compute_field_of_view();
        assert!(view.contains(&(game.hero.position, 100)));
        assert!(view.iter().any(|&(_, brightness)| brightness < 90));
    }
}

#[test]
fn den_templates_are_unique_within_zone() {
    for seed in 0..20 {
        let guard = |depth| generate_floor(&Random::new(seed), Tower::Plain, depth).monsters[0].species.id();
        for first in [1, 4, 7, 10] {
            assert_eq!(BTreeSet::from_iter((first..first + 3).map(guard)).len(), 3, "seed {seed}");
        }
    }
}
