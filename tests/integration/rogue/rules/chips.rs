//! Chip offers and chip effects.

use super::*;
use std::collections::BTreeSet;

fn create_game_with_chips(chips: &[Chip], map: &str) -> Rogue {
    let mut game = create_game(map, &[Species::Micro; 3]);
    boost_monster_health(&mut game, false);
    game.chips = chips.to_vec();
    game
}

/// Returns the forecast maximum melee damage to monster 1.
fn max_melee_damage(game: &Rogue) -> i32 {
    game.forecast_combat(&game.floor().monsters[0]).blow.1
}

fn max_bite_damage(game: &Rogue) -> i32 {
    game.forecast_combat(&game.floor().monsters[0]).bite.1
}

/// Returns the state at each chip offer of a run in which the first offered chip is always chosen.
fn collect_offer_states(seed: u64) -> Vec<Rogue> {
    let mut game = Rogue::new(Random::new(seed));
    let mut states = Vec::new();
    for depth in 1..=TOP_FLOOR {
        game.floors.resize(depth as usize, game.floor().clone());
        if let Some(&first) = game.offered_chips().first() {
            states.push(game.clone());
            game.step(Command::Choose(first));
        }
    }
    states
}

fn all_offer_states() -> impl Iterator<Item = Rogue> {
    (0..60).flat_map(collect_offer_states)
}

#[test]
fn chips_are_offered_on_first_floor_of_each_zone() {
    let depths: Vec<usize> = collect_offer_states(0).iter().map(|game| game.floors.len()).collect();
    assert_eq!(depths, [1, 4, 7, 10]);
}

#[test]
fn pending_offer_rejects_other_commands() {
    assert_eq!(
        Rogue::new(Random::new(0)).step(Command::Wait),
        [Event::Rejected(CommandError::ChipChoicePending)]
    );
}

#[test]
fn first_offer_contains_only_starters() {
    for seed in 0..60 {
        assert!(
            Rogue::new(Random::new(seed)).offered_chips().iter().all(|chip| chip.definition().is_starter)
        );
    }
}

#[test]
fn offer_has_three_distinct_families() {
    for game in all_offer_states() {
        let families: BTreeSet<_> =
            game.offered_chips().iter().map(|chip| chip.definition().family as u8).collect();
        assert_eq!(families.len(), 3);
    }
}

#[test]
fn later_offers_include_hero_class() {
    for game in all_offer_states().filter(|game| !game.chips.is_empty()) {
        assert!(game.offered_chips().iter().any(|chip| Some(chip.definition().family) == game.class()));
    }
}

#[test]
fn every_chip_is_offered_for_some_seed() {
    let offered: BTreeSet<_> =
        all_offer_states().flat_map(|game| game.offered_chips()).map(Chip::id).collect();
    assert_eq!(offered.len(), Chip::ALL.len());
}

#[test]
fn chip_that_is_not_offered_is_rejected() {
    for mut game in collect_offer_states(0) {
        let absent = *Chip::ALL.iter().find(|chip| !game.offered_chips().contains(chip)).unwrap();
        assert_eq!(game.step(Command::Choose(absent)), [Event::Rejected(CommandError::NotOffered)]);
    }
}

#[test]
fn choosing_chips_takes_no_turn() {
    let mut game = collect_offer_states(0).pop().unwrap();
    game.step(Command::Choose(game.offered_chips()[0]));
    assert_eq!((game.chips.len(), game.turn), (MAX_CHIPS, 0));
}

fn create_game_with_sleeper(chip: Chip) -> Rogue {
    let mut game = create_game_with_chips(&[chip], ROOM);
    monster_mut(&mut game, 1).ai_state = AiState::Asleep;
    game.hero.health = 10;
    game
}

#[test]
fn hush_and_radar_increase_surprise_damage() {
    assert_eq!(
        [Chip::Siphon, Chip::Hush, Chip::Radar].map(|chip| max_melee_damage(&create_game_with_sleeper(chip))),
        [10, 15, 12]
    );
}

#[test]
fn siphon_heals_on_surprise_attack() {
    let events = create_game_with_sleeper(Chip::Siphon).step(RIGHT);
    assert!(events.iter().any(|event| matches!(event, Event::Healed { id: HERO, .. })));
}

#[test]
fn radar_senses_through_walls() {
    assert_eq!(create_game_with_chips(&[Chip::Radar], "@#1").monsters_sensed().count(), 1);
}

#[test]
fn feint_makes_dodged_attacker_unaware() {
    let mut game = create_game(ROOM, &[Species::Tough]);
    game.chips = vec![Chip::Feint];
    game.step(Command::Wait);
    game.step(UP);
    assert!(monster_mut(&mut game, 1).is_unaware());
}

#[test]
fn vanish_makes_nearby_monsters_unaware_after_kill() {
    let mut game = create_game_with_chips(&[Chip::Vanish], "@12");
    monster_mut(&mut game, 1).health = 1;
    let expected = Event::AiStateChanged { id: 102, position: point(3, 1), ai_state: AiState::Wandering };
    assert!(game.step(RIGHT).contains(&expected));
}

#[test]
fn ember_ignites_on_hit() {
    let mut game = create_game_with_chips(&[Chip::Ember], ROOM);
    game.step(RIGHT);
    assert!(monster_mut(&mut game, 1).has_effect(Effect::Burning));
}

fn create_game_with_burning_monster(chip: Chip) -> Rogue {
    let mut game = create_game_with_chips(&[chip], "@1.2");
    monster_mut(&mut game, 1).effects.push((Effect::Burning, 3));
    game
}

fn kill_burning_monster(chip: Chip) -> Rogue {
    let mut game = create_game_with_burning_monster(chip);
    monster_mut(&mut game, 1).health = 1;
    game.hero.health = 10;
    game.step(RIGHT);
    game
}

#[test]
fn bellows_increases_damage_to_burning_monster() {
    assert_eq!(max_melee_damage(&create_game_with_burning_monster(Chip::Bellows)), 7);
}

#[test]
fn cinder_reduces_damage_from_burning_monster() {
    assert_eq!(
        [Chip::Cinder, Chip::Ember].map(|chip| max_bite_damage(&create_game_with_burning_monster(chip))),
        [2, 4]
    );
}

#[test]
fn wildfire_spreads_fire_on_burning_kill() {
    let spreads_fire = |chip| monster_mut(&mut kill_burning_monster(chip), 2).has_effect(Effect::Burning);
    assert_eq!([Chip::Wildfire, Chip::Phoenix].map(spreads_fire), [true, false]);
}

#[test]
fn phoenix_heals_on_burning_kill() {
    let heals = |chip| kill_burning_monster(chip).hero.health > 10;
    assert_eq!([Chip::Phoenix, Chip::Wildfire].map(heals), [true, false]);
}

#[test]
fn spark_damages_adjacent_monster_but_not_hero() {
    let mut game = create_game_with_chips(&[Chip::Spark], "@12");
    boost_monster_health(&mut game, true);
    (1..=3).for_each(|x| game.floor_mut().set(point(x, 1), Tile::Water));
    let events = game.step(RIGHT);
    assert_eq!((total_damage(&events, 2), total_damage(&events, HERO)), (1, 0));
}

#[test]
fn arc_shocks_nearby_monster_after_kill() {
    let mut game = create_game_with_chips(&[Chip::Arc], "@1.2");
    monster_mut(&mut game, 1).health = 1;
    assert_eq!(total_damage(&game.step(RIGHT), 2), 4);
}

#[test]
fn capacitor_spends_charge_to_shock_monsters_in_range() {
    let mut game = create_game_with_chips(&[Chip::Capacitor], "@..1...2");
    let events = game.step(Command::Wait);
    assert_eq!((total_damage(&events, 1), total_damage(&events, 2)), (4, 0));
    assert_eq!(game.battery, FULL_BATTERY - CAPACITOR_CHARGE - 1);
}

#[test]
fn overload_stuns_shocked_monster() {
    let events = repeat_command(&mut create_game_with_chips(&[Chip::Spark, Chip::Overload], ROOM), RIGHT, 9);
    assert!(events.iter().any(|event| matches!(event, Event::Afflicted { effect: Effect::Stunned, .. })));
}

#[test]
fn dynamo_recharges_battery_on_shock() {
    let mut game = create_game_with_chips(&[Chip::Spark, Chip::Dynamo], ROOM);
    game.battery = 100;
    game.step(RIGHT);
    assert_eq!(game.battery, 100, "the shock's charge offsets the turn's drain");
}

fn damage_dealt(chips: &[Chip], map: &str, command: Command) -> i32 {
    total_damage(&create_game_with_chips(chips, map).step(command), 1)
}

#[test]
fn dancer_attacks_when_moving_past_monster() {
    assert!(damage_dealt(&[Chip::Dancer], ROOM, UP) > 0);
}

#[test]
fn dancer_does_not_attack_when_moving_away() {
    assert_eq!(damage_dealt(&[Chip::Dancer], ROOM, LEFT), 0);
}

#[test]
fn lunge_attacks_when_moving_towards_monster() {
    assert!(damage_dealt(&[Chip::Lunge], "@.1", RIGHT) > 0);
}

#[test]
fn momentum_increases_damage_after_move() {
    assert!(
        damage_dealt(&[Chip::Dancer, Chip::Momentum], ROOM, UP) > damage_dealt(&[Chip::Dancer], ROOM, UP)
    );
}

#[test]
fn blur_reduces_damage_after_move() {
    let damage_taken =
        |command| total_damage(&create_game_with_chips(&[Chip::Blur], ROOM).step(command), HERO);
    assert!(damage_taken(UP) < damage_taken(Command::Wait));
}

#[test]
fn overclock_makes_melee_kill_take_no_turn() {
    let mut game = create_game_with_chips(&[Chip::Overclock], "@12");
    monster_mut(&mut game, 1).health = 1;
    game.step(RIGHT);
    assert_eq!((game.kills, game.turn), (1, 0));
}

fn fire_slingshot(chip: Chip) -> (Vec<Event>, Rogue) {
    let mut game = create_game_with_chips(&[chip], "@....1..\n......2.");
    boost_monster_health(&mut game, true);
    give_item(&mut game, Slingshot);
    (game.step(Command::Fire(point(6, 1))), game)
}

#[test]
fn scope_increases_shot_damage() {
    assert!(
        total_damage(&fire_slingshot(Chip::Scope).0, 1) > total_damage(&fire_slingshot(Chip::Magnet).0, 1)
    );
}

#[test]
fn recoil_knocks_target_back() {
    assert_eq!(monster_mut(&mut fire_slingshot(Chip::Recoil).1, 1).position, point(7, 1));
}

#[test]
fn ricochet_hits_second_monster() {
    assert!(total_damage(&fire_slingshot(Chip::Ricochet).0, 2) > 0);
}

#[test]
fn sidearm_adds_shot_to_melee_attack() {
    let mut game = create_game_with_chips(&[Chip::Sidearm], ROOM);
    give_item(&mut game, Slingshot);
    assert_eq!(max_melee_damage(&game), 10);
}

#[test]
fn magnet_adds_ammo_on_kill() {
    let mut game = create_game_with_chips(&[Chip::Magnet], ROOM);
    monster_mut(&mut game, 1).health = 1;
    let ammo = game.ammo;
    game.step(RIGHT);
    assert_eq!(game.ammo, ammo + 1);
}

fn create_game_at_health(chip: Chip, health: i32) -> Rogue {
    let mut game = create_game_with_chips(&[chip], ROOM);
    game.hero.health = health;
    game
}

#[test]
fn fury_increases_damage_below_half_health() {
    assert_eq!([15, 14].map(|health| max_melee_damage(&create_game_at_health(Chip::Fury, health))), [5, 8]);
}

#[test]
fn callus_reduces_damage_below_half_health() {
    assert_eq!([15, 14].map(|health| max_bite_damage(&create_game_at_health(Chip::Callus, health))), [4, 2]);
}

#[test]
fn leech_heals_on_kill() {
    let mut game = create_game_at_health(Chip::Leech, 10);
    monster_mut(&mut game, 1).health = 1;
    game.step(RIGHT);
    assert_eq!(game.hero.health, 12);
}

#[test]
fn firewall_prevents_stun() {
    let mut game = create_game(ROOM, &[Species::Tough]);
    game.chips = vec![Chip::Firewall];
    assert!(total_damage(&repeat_command(&mut game, Command::Wait, 2), HERO) > 0);
    assert!(!game.hero.is_stunned());
}

#[test]
fn backup_revives_only_with_enough_charge() {
    for (battery, survives) in [(BACKUP_CHARGE + 1, true), (BACKUP_CHARGE, false)] {
        let mut game = create_game_at_health(Chip::Backup, 1);
        game.battery = battery;
        game.step(Command::Wait);
        assert_eq!(game.is_over(), !survives);
    }
}
