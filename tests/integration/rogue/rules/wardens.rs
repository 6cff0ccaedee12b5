//! Wardens, arenas and tower difficulty.

use super::*;

const WARDENS: [(i32, Species, Attack); 4] = [
    (3, Species::Foreman, Attack::Charge),
    (6, Species::Diver, Attack::Pulse),
    (9, Species::Lamplighter, Attack::Firestorm),
    (12, Species::Sysadmin, Attack::Crown),
];

/// Returns floor `depth` with only its warden, and a hero with 999 health in front of the gate.
fn create_game_at_gate(depth: i32) -> Rogue {
    let mut game = create_game("@", &[]);
    game.floors[0] = generate_floor(&Random::new(1), Tower::Plain, depth);
    game.floor_mut().monsters.retain(Creature::is_boss);
    game.floor_mut().monsters[0].id = 100;
    game.hero.position = game.floor().find(Tile::Gate).unwrap() - point(1, 0);
    game.hero.max_health = 999;
    game.hero.health = 999;
    game.pack[0].upgrade_level = 4;
    game.step(Command::Wait);
    game
}

/// Plays the cautious bot until the warden of `depth` dies, and returns the game and all events.
fn defeat_warden(depth: i32) -> (Rogue, Vec<Event>) {
    let mut game = create_game_at_gate(depth);
    let mut events = game.step(RIGHT);
    while game.boss().is_some() {
        assert!(game.turn < 500, "the warden of floor {depth} is alive after 500 turns");
        game.hero.health = 999;
        events.extend(game.step(bot::choose_cautious_command(&game)));
    }
    (game, events)
}

#[test]
fn each_zone_has_expected_warden() {
    for (depth, species, _) in WARDENS {
        assert_eq!(create_game_at_gate(depth).boss().map(|boss| boss.species), Some(species));
    }
}

#[test]
fn stairs_action_stops_at_gate() {
    for (depth, ..) in WARDENS {
        assert_eq!(create_game_at_gate(depth).next_command(AutoAction::Stairs), Err(CommandError::AtGate));
    }
}

#[test]
fn gate_closes_behind_hero() {
    for (depth, ..) in WARDENS {
        let mut game = create_game_at_gate(depth);
        assert!(game.step(RIGHT).contains(&Event::GateShut));
        assert!(game.is_in_arena());
        assert_eq!(game.step(LEFT), [Event::Rejected(CommandError::Guarded)]);
    }
}

#[test]
fn stairs_are_blocked_while_warden_lives() {
    for (depth, ..) in WARDENS {
        let mut game = create_game_at_gate(depth);
        game.hero.position = game.floor().find(Tile::StairsUp).unwrap();
        assert_eq!(game.step(Command::Interact), [Event::Rejected(CommandError::Guarded)]);
    }
}

#[test]
fn each_warden_uses_one_of_kings_attacks() {
    for (depth, _, expected) in WARDENS {
        let (_, events) = defeat_warden(depth);
        assert!(
            events
                .iter()
                .any(|event| matches!(event, Event::Announced { attack, .. } if *attack == expected))
        );
        assert!(Species::King.definition().has_attack(expected));
    }
}

#[test]
fn warden_changes_phase_during_fight() {
    for (depth, ..) in WARDENS {
        assert!(defeat_warden(depth).1.contains(&Event::Rallied));
    }
}

#[test]
fn gate_opens_when_warden_dies() {
    for (depth, ..) in WARDENS {
        let (game, events) = defeat_warden(depth);
        assert!(events.contains(&Event::WardenFell));
        assert_eq!(game.floor().find(Tile::Gate), None);
    }
}

#[test]
fn dodged_foreman_charge_breaks_crate_and_stuns_foreman() {
    let mut game = create_game(".......\nk.@...1\n.......", &[Species::Foreman]);
    game.step(Command::Wait);
    game.step(UP);
    assert!(monster_mut(&mut game, 1).is_stunned());
    assert!(game.floor().find(Tile::Crate).is_none());
}

#[test]
fn diver_surge_hits_only_water_tiles() {
    let mut game = create_game("~@~.....1\n.........", &[Species::Diver]);
    game.floor_mut().set(point(2, 1), Tile::Water);
    game.step(Command::Wait);
    assert!(total_damage(&game.clone().step(LEFT), HERO) > 0);
    assert_eq!(total_damage(&game.step(DOWN), HERO), 0);
}

#[test]
fn each_tower_changes_one_more_parameter() {
    let rules = |tower: Tower| {
        let definition = tower.definition();
        [
            definition.awake_percent,
            definition.floor_charge,
            definition.escort_percent,
            definition.healing_percent,
            definition.boss_health_percent,
        ]
    };
    for (changed, &tower) in Tower::ALL.iter().enumerate() {
        let differences = rules(tower).into_iter().zip(rules(Tower::Plain)).filter(|(a, b)| a != b);
        assert_eq!(differences.count(), changed);
    }
}

#[test]
fn royal_tower_increases_boss_health() {
    let king = |tower| generate_floor(&Random::new(1), tower, TOP_FLOOR).monsters[0].max_health;
    assert!(king(Tower::Royal) > king(Tower::Barren));
}

#[test]
fn warden_phase_changes_at_reported_threshold() {
    for (depth, ..) in WARDENS {
        let mut warden = create_game_at_gate(depth).boss().unwrap().clone();
        let threshold = warden.next_phase_threshold().unwrap();
        warden.health = threshold + 1;
        assert_eq!(warden.phase(), 1);
        warden.health = threshold;
        assert_eq!((warden.phase(), warden.next_phase_threshold()), (2, None));
    }
}
