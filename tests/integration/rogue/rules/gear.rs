//! Weapons, upgrades, supplies and the pack.

use super::*;

/// Equips `kind`, applies `command`, and returns the damage to monsters 1 to 3 and the game.
fn attack_with_weapon(kind: ItemKind, map: &str, command: Command) -> ([i32; 3], Rogue) {
    let mut game = create_game(map, &[Species::Micro; 3]);
    boost_monster_health(&mut game, true);
    give_item(&mut game, kind);
    let events = game.step(command);
    ([1, 2, 3].map(|number| total_damage(&events, number)), game)
}

#[test]
fn weapon_reach_determines_tiles_hit() {
    let hits = |kind, command| attack_with_weapon(kind, "3..\n@12", command).0.map(|damage| damage > 0);
    assert_eq!(hits(Wrench, RIGHT), [true, false, false]);
    assert_eq!(hits(Spear, RIGHT), [true, true, false]);
    assert_eq!(hits(FireAxe, RIGHT), [true, false, true]);
    assert_eq!(hits(Slingshot, Command::Fire(point(3, 2))), [true, false, false]);
    assert_eq!(hits(LaserCutter, Command::Fire(point(2, 2))), [true, true, false]);
}

#[test]
fn scalpel_doubles_damage_to_stunned_monster() {
    assert!(attack_with_weapon(Scalpel, ROOM, RIGHT).0[0] >= 6);
}

#[test]
fn blowtorch_ignites_target() {
    assert!(monster_mut(&mut attack_with_weapon(Blowtorch, ROOM, RIGHT).1, 1).has_effect(Effect::Burning));
}

#[test]
fn dart_gun_confuses_target() {
    assert!(
        monster_mut(&mut attack_with_weapon(DartGun, ROOM, Command::Fire(point(4, 3))).1, 1)
            .has_effect(Effect::Confused)
    );
}

#[test]
fn mop_knocks_target_back() {
    let (_, mut game) = attack_with_weapon(Mop, ROOM, RIGHT);
    repeat_command(&mut game, RIGHT, 8);
    assert!(monster_mut(&mut game, 1).position.x > 4);
}

#[test]
fn sledge_cancels_pending_attack() {
    let mut game = create_game(ROOM, &[Species::Tough]);
    give_item(&mut game, Sledge);
    game.step(Command::Wait);
    game.step(RIGHT);
    assert!(!game.hero.has_effect(Effect::Stunned));
}

#[test]
fn shots_consume_ammo() {
    let (_, mut game) = attack_with_weapon(NailGun, ROOM, Command::Fire(point(4, 3)));
    let events = repeat_command(&mut game, Command::Fire(point(4, 3)), 2);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Hurt { .. })).count(), 2);
    assert_eq!((game.ammo, events.last()), (0, Some(&Event::Rejected(CommandError::NoAmmo))));
}

fn throw_at_monster(kind: ItemKind) -> Rogue {
    let mut game = create_game("@.....1", &[Species::Micro]);
    let index = give_item(&mut game, kind);
    game.step(Command::Throw(index, point(5, 1)));
    game
}

#[test]
fn jammer_stuns_monster() {
    assert!(monster_mut(&mut throw_at_monster(Jammer), 1).has_effect(Effect::Stunned));
}

#[test]
fn cheese_puts_monster_to_sleep() {
    assert_eq!(monster_mut(&mut throw_at_monster(Cheese), 1).ai_state, AiState::Asleep);
}

#[test]
fn throw_consumes_item() {
    for kind in [Jammer, Cheese] {
        let game = throw_at_monster(kind);
        assert_eq!((game.find_in_pack(kind), game.default_throwable()), (None, None));
    }
}

#[test]
fn espresso_gives_two_actions_per_turn() {
    let mut game = create_game("@", &[]);
    let espresso = give_item(&mut game, Espresso);
    game.step(Command::Use(espresso));
    repeat_command(&mut game, Command::Wait, 15);
    assert_eq!((game.turn, game.hero.has_effect(Effect::Hasted)), (8, false));
}

/// Walks over a Sledgehammer +1, and returns the game and the item's pack index.
fn pick_up_sledge() -> (Rogue, usize) {
    let mut game = create_game("@..", &[]);
    game.floor_mut().add_loot(point(2, 1), Item { upgrade_level: 1, ..Item::new(Sledge) });
    game.step(RIGHT);
    let index = game.find_in_pack(Sledge).expect("walking over an item picks it up");
    (game, index)
}

#[test]
fn item_stats_include_upgrade_level() {
    let (game, sledge) = pick_up_sledge();
    assert_eq!(game.item_stats(game.pack[sledge]), [StatRange { stat: Stat::Attack, value: (5, 9) }]);
}

#[test]
fn equipping_weapon_unequips_previous_weapon() {
    let (mut game, sledge) = pick_up_sledge();
    game.step(Command::Use(sledge));
    assert_eq!((game.attack(), game.pack[0].equipped), ((5, 9), false));
}

#[test]
fn dropped_item_is_not_picked_up_automatically() {
    let (mut game, sledge) = pick_up_sledge();
    for command in [Command::Use(sledge), Command::Drop(sledge), RIGHT, LEFT] {
        game.step(command);
    }
    assert_eq!(game.find_in_pack(Sledge), None);
}

#[test]
fn picked_up_gear_fills_empty_slot() {
    let (mut game, sledge) = pick_up_sledge();
    for command in [Command::Use(sledge), Command::Drop(sledge), RIGHT, LEFT] {
        game.step(command);
    }
    game.step(Command::Interact);
    assert!(game.pack[sledge].equipped);
}

#[test]
fn upgrade_spends_kits_and_improves_gear() {
    let mut game = create_game("@", &[]);
    game.kits = 5;
    game.step(Command::Upgrade(0));
    game.step(Command::Upgrade(1));
    assert_eq!((game.attack(), game.defence(), game.kits), ((4, 6), 1, 2));
}

#[test]
fn second_armour_upgrade_costs_more_kits() {
    let mut game = create_game("@", &[]);
    game.kits = 4;
    game.step(Command::Upgrade(1));
    assert_eq!(game.step(Command::Upgrade(1)), [Event::Rejected(CommandError::TooFewKits)]);
}

#[test]
fn supply_cannot_be_upgraded() {
    let mut game = create_game("@", &[]);
    game.kits = 5;
    assert_eq!(game.step(Command::Upgrade(2)), [Event::Rejected(CommandError::CannotUpgrade)]);
}

#[test]
fn item_command_without_effect_is_rejected() {
    let mut game = create_game("@..g.1", &[Species::Laser]);
    give_item(&mut game, Slingshot);
    let grenade = give_item(&mut game, Grenade);
    let battery = give_item(&mut game, Battery);
    for (command, error) in [
        (Command::Fire(point(6, 1)), CommandError::NothingToHit),
        (Command::Fire(point(3, 1)), CommandError::NothingToHit),
        (Command::Throw(grenade, game.hero.position), CommandError::NoTarget),
        (Command::Throw(grenade, point(1, 0)), CommandError::NoTarget),
        (Command::Use(battery), CommandError::BatteryFull),
    ] {
        assert_eq!(game.step(command), [Event::Rejected(error)]);
    }
}

#[test]
fn default_throwable_is_last_thrown_kind() {
    let mut game = create_game("@.......", &[]);
    give_item(&mut game, Grenade);
    let cheese = give_item(&mut game, Cheese);
    game.pack[cheese].count = 2;
    for ready in [Grenade, Cheese] {
        assert_eq!(game.default_throwable(), Some(ready));
        game.step(Command::Throw(cheese, point(7, 1)));
    }
    assert_eq!(game.default_throwable(), Some(Grenade));
}
