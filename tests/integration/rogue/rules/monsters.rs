//! The behaviour of each species.

use super::*;

#[test]
fn slam_is_announced_before_it_deals_damage() {
    let mut game = create_game(ROOM, &[Species::Tough]);
    assert_eq!(total_damage(&game.step(Command::Wait), HERO), 0);
    assert!(game.is_targeted(game.hero.position));
    assert_eq!(game.hint(), Some(Hint::Dodge));
}

#[test]
fn slam_can_be_dodged() {
    let mut game = create_game(ROOM, &[Species::Tough]);
    game.step(Command::Wait);
    assert_eq!(total_damage(&game.step(UP), HERO), 0);
}

#[test]
fn slam_stuns_for_two_turns() {
    let mut game = create_game(ROOM, &[Species::Tough]);
    game.step(Command::Wait);
    assert!(total_damage(&game.step(Command::Wait), HERO) > 0);
    let position = game.hero.position;
    repeat_command(&mut game, LEFT, 2);
    assert_eq!(game.hero.position, position, "a stun costs two turns");
    game.step(LEFT);
    assert_ne!(game.hero.position, position);
}

#[test]
fn rabid_mouse_moves_and_poisons_in_one_turn() {
    let mut game = create_game("@.1", &[Species::Rabid]);
    game.step(Command::Wait);
    assert!(game.hero.has_effect(Effect::Poisoned), "the monster should move and bite in one turn");
}

#[test]
fn poison_stops_at_one_health() {
    let mut game = create_game("@", &[]);
    game.hero.effects.push((Effect::Poisoned, 5));
    game.hero.health = 3;
    repeat_command(&mut game, Command::Wait, 4);
    assert_eq!((game.hero.health, game.hero.has_effect(Effect::Poisoned)), (1, true));
}

#[test]
fn antidote_cures_poison() {
    let mut game = create_game("@", &[]);
    game.hero.effects.push((Effect::Poisoned, 5));
    let antidote = give_item(&mut game, Antidote);
    game.step(Command::Use(antidote));
    assert!(game.hero.effects.is_empty());
}

#[test]
fn pulse_is_dodged_diagonally() {
    let mut game = create_game(".......\n.......\n..@...1\n.......\n.......", &[Species::Meta]);
    game.step(Command::Wait);
    assert_eq!(total_damage(&game.step(Command::Step(point(1, 1))), HERO), 0);
}

#[test]
fn pulse_confuses_hero() {
    let mut game = create_game(".......\n.......\n..@...1\n.......\n.......", &[Species::Meta]);
    game.step(Command::Wait);
    game.step(UP);
    assert!(game.hero.has_effect(Effect::Confused));
}

#[test]
fn confusion_randomizes_some_steps() {
    let mut game = create_game(".......\n.......\n..@....\n.......\n.......", &[]);
    let mut deviation_count = 0;
    for _ in 0..40 {
        (game.hero.position, game.hero.effects) = (point(3, 3), vec![(Effect::Confused, 5)]);
        game.step(RIGHT);
        deviation_count += i32::from(game.hero.position != point(4, 3));
    }
    assert!((8..30).contains(&deviation_count), "{deviation_count}");
}

#[test]
fn confusion_expires() {
    let mut game = create_game("@", &[]);
    game.hero.effects.push((Effect::Confused, 4));
    repeat_command(&mut game, Command::Wait, 4);
    assert!(game.hero.effects.is_empty());
}

#[test]
fn pack_mouse_damage_increases_with_adjacent_allies() {
    let bite = |map| {
        let game = create_game(map, &[Species::Pack; 3]);
        game.forecast_combat(&game.floor().monsters[0]).bite.0
    };
    assert_eq!(bite("12\n@3"), bite("@123") + 2);
}

#[test]
fn slinger_requires_line_of_sight() {
    assert!(total_damage(&create_game("@.b.1", &[Species::Slinger]).step(Command::Wait), HERO) > 0);
    assert_eq!(total_damage(&create_game("@.+.1", &[Species::Slinger]).step(Command::Wait), HERO), 0);
}

#[test]
fn thief_steals_item_and_flees() {
    let mut game = create_game("@1...........", &[Species::Thief]);
    repeat_command(&mut game, Command::Wait, 3);
    assert_eq!(game.find_in_pack(HealthPack), None);
    assert_eq!(
        (monster_mut(&mut game, 1).ai_state, monster_mut(&mut game, 1).position),
        (AiState::Fleeing, point(4, 1))
    );
}

#[test]
fn killed_thief_drops_stolen_item() {
    let mut game = create_game("@1...........", &[Species::Thief]);
    repeat_command(&mut game, Command::Wait, 3);
    repeat_command(&mut game, RIGHT, 16);
    assert_eq!(game.kills, 1);
    assert!(game.find_in_pack(HealthPack).is_some());
}

#[test]
fn medic_heals_wounded_monster() {
    let mut game = create_game("@1..2", &[Species::Micro, Species::Medic]);
    monster_mut(&mut game, 1).health = 1;
    game.step(Command::Wait);
    assert_eq!(monster_mut(&mut game, 1).health, 5);
}

#[test]
fn piper_summons_monster() {
    let mut game = create_game("@...1", &[Species::Piper]);
    repeat_command(&mut game, Command::Wait, 2);
    assert_eq!(game.floor().monsters.len(), 2);
}

#[test]
fn summoned_monster_gives_no_experience() {
    let mut game = create_game("@...1", &[Species::Piper]);
    repeat_command(&mut game, Command::Wait, 2);
    repeat_command(&mut game, RIGHT, 4);
    assert_eq!((game.kills, game.experience), (1, 0));
}

#[test]
fn dodged_charge_stuns_attacker() {
    let mut game = create_game("......\n..@..1\n......", &[Species::Wheel]);
    game.step(Command::Wait);
    assert!(total_damage(&game.clone().step(LEFT), HERO) > 0);
    assert_eq!(total_damage(&game.step(UP), HERO), 0);
    assert!(monster_mut(&mut game, 1).has_effect(Effect::Stunned));
    assert_eq!(monster_mut(&mut game, 1).position, point(1, 2));
}

#[test]
fn charge_threat_includes_canister_blast() {
    let mut game = create_game("......\ne.@..1\n......", &[Species::Wheel]);
    game.step(Command::Wait);
    for step in [UP, DOWN] {
        let mut dodged = game.clone();
        assert!(total_damage(&dodged.step(step), HERO) > 0);
        assert!(game.is_targeted(dodged.hero.position));
    }
    assert!(!game.is_targeted(point(4, 1)));
}

#[test]
fn fuse_mouse_explosion_kills_adjacent_monster() {
    let mut game = create_game(".@12", &[Species::Fuse, Species::Micro]);
    game.step(Command::Wait);
    assert_eq!(total_damage(&game.step(LEFT), HERO), 0);
    assert!(game.floor().monsters.is_empty());
}

#[test]
fn dodged_beam_damages_monster_in_its_path() {
    let mut game = create_game("@.2.1\n.....", &[Species::Laser, Species::Micro]);
    monster_mut(&mut game, 2).effects.push((Effect::Stunned, 9));
    game.step(Command::Wait);
    let events = game.step(DOWN);
    assert!(total_damage(&events, 2) > 0);
    assert_eq!(total_damage(&events, HERO), 0);
}

#[test]
fn clone_splits_only_with_free_adjacent_tile() {
    for (map, count) in [(ROOM, 2), ("@1...", 1)] {
        let mut game = create_game(map, &[Species::Clone]);
        game.step(RIGHT);
        assert_eq!(game.floor().monsters.len(), count);
    }
}

#[test]
fn siren_wakes_nearby_monsters() {
    let mut game = create_game("@..1+..2", &[Species::Siren, Species::Micro]);
    monster_mut(&mut game, 2).ai_state = AiState::Asleep;
    repeat_command(&mut game, Command::Wait, 2);
    assert_eq!(monster_mut(&mut game, 2).ai_state, AiState::Searching);
}

#[test]
fn bloated_mouse_releases_gas_on_death() {
    let mut game = create_game("@1", &[Species::Bloated]);
    game.step(RIGHT);
    assert!(game.hero.has_effect(Effect::Poisoned));
}

#[test]
fn volt_mouse_shocks_hero_only_in_water() {
    let game = create_game("@~...1", &[Species::Volt]);
    assert_eq!(total_damage(&game.clone().step(Command::Wait), HERO), 0);
    assert!(total_damage(&game.clone().step(RIGHT), HERO) > 0);
}

#[test]
fn rubber_suit_blocks_volt_mouse_shock() {
    let mut game = create_game("@~...1", &[Species::Volt]);
    give_item(&mut game, RubberSuit);
    assert_eq!(total_damage(&game.step(RIGHT), HERO), 0);
}

#[test]
fn hunting_monster_paths_around_obstacles() {
    let mut game = create_game("@g1\n.g.\n...", &[Species::Micro]);
    assert!(total_damage(&repeat_command(&mut game, Command::Wait, 5), HERO) > 0);
}

#[test]
fn monster_searches_then_wanders_after_losing_hero() {
    let mut game = create_game("1...@.........+......", &[Species::Micro]);
    game.step(Command::Wait);
    let teleporter = give_item(&mut game, Teleporter);
    game.step(Command::Use(teleporter));
    assert_eq!(monster_mut(&mut game, 1).ai_state, AiState::Searching);
    repeat_command(&mut game, Command::Wait, 3);
    assert_eq!(monster_mut(&mut game, 1).ai_state, AiState::Wandering);
}

/// Plays the reckless bot, with unlimited health, against the King. Calls `on_event` after each step
/// for each of its events, and returns the final state.
fn fight_king(mut on_event: impl FnMut(&Rogue, Event)) -> Rogue {
    let mut game = create_game("@", &[]);
    game.floors[0] = generate_floor(&Random::new(1), Tower::Plain, TOP_FLOOR);
    (game.hero.position, game.hero.max_health) = (point(22, 11), 999);
    game.floors[0].monsters[0].id = 100;
    game.pack[0].upgrade_level = 3;
    for _ in 0..1000 {
        game.hero.health = 999;
        for event in game.step(bot::choose_reckless_command(&game)) {
            on_event(&game, event);
        }
    }
    game
}

#[test]
fn king_announces_each_attack_one_turn_ahead() {
    let (mut announced, mut attacks) = (None, Vec::new());
    fight_king(|game, event| match event {
        Event::Announced { id: 100, attack, .. } => announced = Some((attack, game.turn)),
        Event::AttackExecuted { id: 100, attack, .. } => {
            assert_eq!(announced, Some((attack, game.turn - 1)));
            attacks.push(attack);
        }
        _ => {}
    });
    for expected in [Attack::Sweep, Attack::Crown, Attack::Firestorm] {
        assert!(attacks.contains(&expected), "{expected:?} was never used");
    }
}

#[test]
fn king_has_three_phases() {
    let mut phases = Vec::new();
    fight_king(|game, event| {
        if event == Event::Rallied {
            phases.push(game.boss().unwrap().phase());
        }
    });
    assert_eq!(phases, [2, 3]);
}

#[test]
fn killing_king_wins_run() {
    assert_eq!(fight_king(|_, _| ()).ending, Some(Ending::Victory));
}
