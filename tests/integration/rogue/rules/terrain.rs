//! Doors, water, fire, gas, stairs and the battery.

use super::*;

#[test]
fn door_blocks_sight_unless_occupied() {
    let mut game = create_game("@+..", &[]);
    assert!(!game.is_visible(point(4, 1)));
    game.step(RIGHT);
    assert!(game.is_visible(point(4, 1)));
}

#[test]
fn seen_tile_stays_known_when_hidden() {
    let mut game = create_game("@+..", &[]);
    game.step(RIGHT);
    game.step(LEFT);
    assert!(!game.is_visible(point(4, 1)));
    assert!(game.floor().is_known(point(4, 1)));
}

#[test]
fn locked_door_rejects_hero_without_keycard() {
    let mut game = create_game("g...@l", &[]);
    assert_eq!(game.step(RIGHT), [Event::Rejected(CommandError::Locked)]);
}

#[test]
fn unlocking_door_spends_keycard() {
    let mut game = create_game("g...@l", &[]);
    game.keys = 1;
    repeat_command(&mut game, RIGHT, 2);
    assert_eq!((game.keys, game.hero.position), (0, point(6, 1)));
}

#[test]
fn explosion_breaks_glass() {
    let mut game = create_game("g....@", &[]);
    let grenade = give_item(&mut game, Grenade);
    game.step(Command::Throw(grenade, point(1, 1)));
    assert!(game.floor().is_walkable(point(1, 1)));
}

#[test]
fn shock_damages_only_creatures_in_connected_water() {
    let mut game = create_game("@.1~2.3", &[Species::Micro; 3]);
    boost_monster_health(&mut game, true);
    [3, 5].into_iter().for_each(|x| game.floor_mut().set(point(x, 1), Tile::Water));
    give_item(&mut game, Taser);
    assert_eq!(game.preview_aim(Taser, point(3, 1)).area.len(), 3);
    let events = game.step(Command::Fire(point(3, 1)));
    assert_eq!([HERO, 1, 2, 3].map(|victim| total_damage(&events, victim) > 0), [false, true, true, false]);
}

#[test]
fn canister_explosions_chain() {
    let mut game = create_game("@....e.e1", &[Species::Shield]);
    give_item(&mut game, Slingshot);
    assert!(game.preview_aim(Slingshot, point(6, 1)).area.contains(&point(9, 1)));
    game.step(Command::Fire(game.targets()[0]));
    assert_eq!((game.kills, game.hero.health, game.floor().find(Tile::FuelCanister)), (1, 30, None));
}

#[test]
fn gas_canister_does_not_trigger_other_canisters() {
    let mut game = create_game("@.....e..", &[]);
    game.floor_mut().set(point(6, 1), Tile::GasCanister);
    give_item(&mut game, Slingshot);
    let area = game.preview_aim(Slingshot, point(6, 1)).area;
    assert!(area.contains(&point(7, 1)));
    assert!(!area.contains(&point(8, 1)));
    game.step(Command::Fire(point(6, 1)));
    assert_eq!([6, 7].map(|x| game.floor().tile(point(x, 1))), [Tile::Ash, Tile::FuelCanister]);
}

/// Shoots a gas canister beside a door, then waits `turn_count` turns.
fn release_gas(turn_count: usize) -> Rogue {
    let mut game = create_game("@......\n......x\n######+\n......1", &[]);
    give_item(&mut game, Slingshot);
    game.step(Command::Fire(point(7, 2)));
    repeat_command(&mut game, Command::Wait, turn_count);
    game
}

#[test]
fn gas_spreads_over_time() {
    assert_eq!(
        [0, 2].map(|turn_count| release_gas(turn_count).floor().vapour_at(point(3, 2))),
        [None, Some(Vapour::Gas)]
    );
}

#[test]
fn door_blocks_gas() {
    assert_eq!(release_gas(2).floor().vapour_at(point(7, 4)), None);
}

#[test]
fn gas_dissipates() {
    assert!(release_gas(14).floor().clouds.is_empty());
}

#[test]
fn fire_spreads_along_paper() {
    let mut game = create_game("~@.sspp1", &[Species::Micro]);
    boost_monster_health(&mut game, true);
    game.floor_mut().set(point(8, 1), Tile::Scraps);
    give_item(&mut game, FlareGun);
    game.step(Command::Fire(point(4, 1)));
    repeat_command(&mut game, Command::Wait, 9);
    assert!(monster_mut(&mut game, 1).has_effect(Effect::Burning));
    assert!(game.floor().find(Tile::Paper).is_none());
}

#[test]
fn water_extinguishes_burning_hero() {
    let mut game = create_game("~@", &[]);
    game.hero.effects.push((Effect::Burning, 3));
    assert_eq!(total_damage(&game.step(LEFT), HERO), 0);
}

#[test]
fn trap_is_consumed_by_stunning_monster() {
    let mut game = create_game("@.t1", &[Species::Micro]);
    game.step(Command::Wait);
    assert!(monster_mut(&mut game, 1).has_effect(Effect::Stunned));
    assert!(game.floor().find(Tile::Trap).is_none());
}

#[test]
fn floor_state_persists_between_visits() {
    let mut game = create_game("n.+.@u", &[]);
    game.floor_mut().add_loot(point(1, 1), Item::new(Mop));
    game.step(RIGHT);
    let left = game.floor().clone();
    assert!(game.step(Command::Interact).contains(&Event::ChangedFloor { up: true, first_visit: true }));
    game.step(Command::Interact);
    assert_eq!((game.depth, game.hero.position, game.floor()), (1, point(6, 1), &left));
}

#[test]
fn adjacent_hunting_monster_follows_through_stairs() {
    let mut game = create_game("n1@u", &[Species::Micro]);
    game.step(RIGHT);
    game.step(Command::Interact);
    assert!(game.floors[0].monsters.is_empty());
    assert!(game.creature(101).is_some());
}

#[test]
fn empty_battery_spawns_reapers() {
    let mut game = Rogue::new(Random::new(3));
    game.chips.push(Chip::Scope);
    game.floor_mut().monsters.clear();
    let events = repeat_command(&mut game, Command::Wait, FULL_BATTERY as usize + 150);
    assert!(events.contains(&Event::BatteryLow));
    assert!(events.contains(&Event::BatteryFlat));
    assert_eq!(game.ending, Some(Ending::KilledBy(Source::Monster(Species::Reaper))));
}
