//! Combat forecasts compared with actual attacks.

use super::*;

const SAMPLE_COUNT: u64 = 24;

/// Returns the damage ranges of `command` on monster 1 and on the hero, over `SAMPLE_COUNT` seeds.
/// The monsters must be stunned, so that `command` is the only source of damage.
fn measure_damage_ranges(create_sample: &dyn Fn(u64) -> Rogue, command: Command) -> [(i32, i32); 2] {
    let immediate_events = |events: Vec<Event>| -> Vec<Event> {
        let is_damage_over_time = |event: &Event| {
            matches!(event, Event::Hurt { damage_type: DamageType::Fire | DamageType::Poison, .. })
        };
        events.into_iter().filter(|event| !is_damage_over_time(event)).collect()
    };
    let samples: Vec<Vec<Event>> =
        (0..SAMPLE_COUNT).map(|seed| immediate_events(create_sample(seed).step(command))).collect();
    [1, HERO].map(|victim| {
        let damages = || samples.iter().map(|events| total_damage(events, victim));
        (damages().min().unwrap(), damages().max().unwrap())
    })
}

#[test]
fn forecast_matches_actual_damage_for_every_weapon_chip_and_terrain() {
    let terrains =
        [("@1..", Tile::Floor), ("@1#", Tile::Floor), ("@1~~", Tile::Water), ("@1t.", Tile::Floor)];
    let weapons = ItemKind::ALL
        .iter()
        .filter(|variant| matches!(variant.definition().class, Class::Weapon | Class::Ranged));
    let template = create_game("@", &[]);
    for &weapon in weapons {
        for &chip in Chip::ALL {
            for (number, (map, base_tile)) in terrains.into_iter().enumerate() {
                let mut start = template.clone();
                load_map(&mut start, map, &[[Species::Micro, Species::Shield][number / 3]]);
                (1..=2).for_each(|x| start.floor_mut().set(point(x, 1), base_tile));
                boost_monster_health(&mut start, true);
                monster_mut(&mut start, 1).ai_state = [AiState::Hunting, AiState::Asleep][chip as usize % 2];
                start.chips = vec![chip];
                give_item(&mut start, Slingshot);
                give_item(&mut start, weapon);
                let create_sample = |seed| start.clone().with_random(Random::new(seed));

                let forecast = start.forecast_combat(&start.floor().monsters[0]);
                let is_shot = weapon.definition().class == Class::Ranged;
                let [dealt, taken] = measure_damage_ranges(
                    &create_sample,
                    if is_shot { Command::Fire(point(2, 1)) } else { RIGHT },
                );
                let predicted = if is_shot { forecast.shot.unwrap() } else { forecast.blow };
                let case = format!("{weapon:?}, {chip:?}, {map}: forecast {predicted:?}, actual {dealt:?}");
                assert!(predicted.0 <= dealt.0, "{case}");
                assert!(dealt.1 <= predicted.1, "{case}");
                assert!(
                    (dealt.1 - dealt.0) * 2 >= predicted.1 - predicted.0,
                    "the forecast range is over twice the actual range: {case}"
                );
                if !is_shot {
                    assert!(forecast.self_damage.0 <= taken.0, "{case}");
                    assert!(taken.1 <= forecast.self_damage.1, "{case}");
                }
            }
        }
    }
}

#[test]
fn forecast_includes_mop_bonus_against_wall() {
    let mut game = create_game("@1#", &[Species::Tough]);
    give_item(&mut game, Mop);
    assert_eq!(game.forecast_combat(&game.floor().monsters[0]).blow, (3, 6));
}

#[test]
fn forecast_includes_prod_self_damage_in_shared_water() {
    let mut game = create_game("@1#", &[Species::Tough]);
    give_item(&mut game, Prod);
    game.hero.health = 12;
    assert_eq!(game.forecast_combat(&game.floor().monsters[0]).self_damage, (0, 0));
    let dry = game.forecast_combat(&game.floor().monsters[0]).wins;
    (1..=2).for_each(|x| game.floor_mut().set(point(x, 1), Tile::Water));
    let forecast = game.forecast_combat(&game.floor().monsters[0]);
    assert_eq!(forecast.self_damage, (4, 7));
    assert!(forecast.wins < dry / 2, "{forecast:?}");
}

#[test]
fn forecast_includes_surprise_bonus() {
    let mut game = create_game("@...1", &[Species::Micro]);
    monster_mut(&mut game, 1).ai_state = AiState::Asleep;
    let forecast = game.forecast_combat(&game.floor().monsters[0]);
    assert_eq!(
        (forecast.blow, forecast.bite, forecast.shot, forecast.wins),
        ((6, 10), (2, 4), None, SIMULATED_FIGHT_COUNT)
    );
}

#[test]
fn forecast_reports_no_wins_against_king() {
    let game = create_game("@1", &[Species::King]);
    assert_eq!(game.forecast_combat(&game.floor().monsters[0]).wins, 0);
}

#[test]
fn forecast_includes_rubber_suit_shock_immunity() {
    let mut game = create_game("@1", &[Species::Volt]);
    boost_monster_health(&mut game, false);
    assert_eq!(game.forecast_combat(&game.floor().monsters[0]).wins, 0);
    give_item(&mut game, RubberSuit);
    let forecast = game.forecast_combat(&game.floor().monsters[0]);
    assert_eq!((forecast.bite, forecast.wins, forecast.cost), ((0, 0), SIMULATED_FIGHT_COUNT, 0));
    assert_eq!(total_damage(&repeat_command(&mut game, Command::Wait, 5), HERO), 0);
}

/// Throws a grenade at a Shield Mouse, and returns the game, the listed damage stat and the damage dealt.
fn throw_grenade() -> (Rogue, StatRange, i32) {
    let mut game = create_game("@...1", &[Species::Shield]);
    boost_monster_health(&mut game, true);
    let grenade = give_item(&mut game, Grenade);
    let listed = game.item_stats(game.pack[grenade])[0];
    let dealt = total_damage(&game.step(Command::Throw(grenade, point(5, 1))), 1);
    (game, listed, dealt)
}

#[test]
fn grenade_damage_is_within_listed_range() {
    let (_, StatRange { stat, value: (min, max) }, dealt) = throw_grenade();
    assert_eq!(stat, Stat::Damage);
    assert!((min..=max).contains(&dealt), "{dealt} is outside {min}..={max}");
}

#[test]
fn grenade_hit_is_logged() {
    let (game, _, damage) = throw_grenade();
    let expected = LogEvent::MouseSuffered { species: Species::Shield, source: Source::Grenade, damage };
    assert_eq!(game.log.last().unwrap().event, expected);
}
