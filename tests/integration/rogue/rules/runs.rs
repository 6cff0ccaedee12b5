//! Complete runs: save round trips, corrupt saves and the bots.

use crate::support::seeded;

use super::is_unchanged_by_repair;
use pocket_arcade::games::rogue::rules::*;
use pocket_arcade::grid::{Point, point};
use pocket_arcade::random::Random;
use proptest::prelude::*;
use serde_json::{Value, json};
use std::sync::LazyLock;

fn play_run(seed: u64, choose_command: fn(&Rogue) -> Command, mut on_step: impl FnMut(&Rogue)) -> Rogue {
    let mut game = Rogue::new(Random::new(seed));
    for _ in 0..20_000 {
        if game.is_over() {
            return game;
        }
        game.step(choose_command(&game));
        on_step(&game);
    }
    panic!("the bot is stuck on seed {seed}");
}

/// States sampled from a winning run, each with an awake monster visible.
static COMBAT_STATES: LazyLock<Vec<Rogue>> = LazyLock::new(|| {
    let won = (0..50).find_map(|seed| {
        let mut fights = Vec::new();
        let end = play_run(seed, bot::choose_cautious_command, |game| {
            if game.turn % 10 == 0 && game.is_threatened() && !game.is_over() {
                fights.push(game.clone());
            }
        });
        end.has_won().then_some(fights)
    });
    won.expect("the bot wins one of 50 seeds")
});

/// Returns a random command, which may be invalid.
fn random_command(game: &Rogue, random: &mut Random) -> Command {
    let index = random.index_below(game.pack.len() + 1);
    let random_tile =
        game.hero.position + point(random.range_inclusive(-9, 9), random.range_inclusive(-9, 9));
    let target = game.targets().first().copied().filter(|_| random.chance_percent(60)).unwrap_or(random_tile);
    match random.index_below(16) {
        11 => Command::Upgrade(index),
        12 => Command::Choose(*random.pick(Chip::ALL).unwrap()),
        13 => Command::Claim(*random.pick(&game.offered_rewards()).unwrap_or(&Reward::Strength)),
        0 => Command::Wait,
        1 => Command::Interact,
        2 => Command::Fire(target),
        3 | 4 => Command::Use(index),
        5 | 6 => Command::Throw(index, target),
        7 => Command::Drop(index),
        8 | 9 => Command::Step(STEPS[random.index_below(8)]),
        10 => game.next_command(AutoAction::Stairs).unwrap_or(Command::Step(random_tile)),
        _ => bot::choose_cautious_command(game),
    }
}

/// Returns a combat state with a random pack and chips, sometimes on the stairs or with an empty battery.
fn random_state(random: &mut Random) -> Rogue {
    let mut game = random.pick(&COMBAT_STATES).unwrap().clone();
    let mut kinds: Vec<_> =
        ItemKind::ALL.iter().filter(|kind| kind.definition().class != Class::Pickup).collect();
    random.shuffle(&mut kinds);
    game.pack.clear();
    for &kind in &kinds[..PACK_SIZE] {
        let worn = game.pack.iter().filter(|item| item.class() == kind.definition().class).count();
        game.pack.push(Item { equipped: worn == 0 && kind.definition().class.is_gear(), ..Item::new(*kind) });
    }
    game.ammo = 30;
    game.kits = 3;
    game.chips = Chip::ALL.to_vec();
    random.shuffle(&mut game.chips);
    game.chips.truncate(MAX_CHIPS);
    game.battery *= i32::from(random.chance_percent(80));
    let stairs = game.floor().find(if random.chance_percent(50) { Tile::StairsUp } else { Tile::StairsDown });
    if let Some(position) =
        stairs.filter(|&position| random.chance_percent(30) && game.creature_at(position).is_none())
    {
        game.hero.position = position;
        game.step(Command::Interact);
    }
    game
}

/// Calls every query that the view uses, and checks the ranges of the results.
fn check_view_queries(game: &Rogue, position: Point) {
    for auto_action in
        [AutoAction::Explore, AutoAction::Stairs, AutoAction::Rest, AutoAction::Travel(position)]
    {
        if let Ok(Command::Step(step)) = game.next_command(auto_action) {
            assert!(STEPS.contains(&step));
        }
    }
    for monster in game.monsters_in_view().chain(game.monsters_sensed()) {
        assert!((0..=SIMULATED_FIGHT_COUNT).contains(&game.forecast_combat(monster).wins));
    }
    for &item in &game.pack {
        assert!(game.item_stats(item).len() <= 2);
        assert!(game.preview_aim(item.kind, position).line.len() <= SIGHT_RADIUS as usize);
    }
    assert!(game.compute_field_of_view().iter().all(|(_, light)| (1..=100).contains(light)));
    assert!(matches!(game.hint(), None | Some(Hint::Heal)) || game.depth == 1 || game.battery <= LOW_BATTERY);
    assert!(game.score() > 0);
}

/// Replaces, removes or repeats one value, somewhere in the document.
fn mutate(value: &mut Value, random: &mut Random) {
    match value {
        Value::Object(fields) => {
            let field = random.index_below(fields.len());
            mutate(fields.values_mut().nth(field).unwrap(), random);
        }
        Value::Array(items) if !items.is_empty() => {
            let index =
                if random.chance_percent(50) { items.len() - 1 } else { random.index_below(items.len()) };
            match random.index_below(10) {
                0 => drop(items.remove(index)),
                1 => items.push(items[index].clone()),
                _ => mutate(&mut items[index], random),
            }
        }
        Value::Number(number) => {
            let near = number.as_i64().unwrap_or(0).saturating_add(random.range_inclusive(-3, 3).into());
            let far = [0, 1, -1, 13, 30, 99, 999, i32::MAX.into(), i32::MIN.into(), u32::MAX.into()];
            *value = json!(if random.chance_percent(40) { near } else { *random.pick(&far).unwrap() });
        }
        Value::String(row) if row.len() == WIDTH as usize && row.is_ascii() => {
            let letter = char::from(random.pick(Tile::ALL).unwrap().definition().letter);
            let (start, length) = (random.index_below(WIDTH as usize - 9), random.index_below(9));
            let letter = if random.chance_percent(5) { 'é' } else { letter };
            row.replace_range(start..start + length, &letter.to_string().repeat(length));
        }
        Value::String(id) => {
            let ids = [
                Species::ALL.iter().map(|variant| variant.id()).collect::<Vec<_>>(),
                ItemKind::ALL.iter().map(|variant| variant.id()).collect(),
                Chip::ALL.iter().map(|variant| variant.id()).collect(),
                AiState::ALL.iter().map(|variant| variant.id()).collect(),
                Attack::ALL.iter().map(|variant| variant.id()).collect(),
            ];
            let table = ids.iter().find(|table| table.contains(&id.as_str()));
            *id = table.map_or("\u{7}?", |table| random.pick(table).unwrap()).to_string();
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => {
            let pending_attack =
                json!({"attack": random.pick(Attack::ALL), "tiles": [[0, 0], [22, 9], [44, 28]]});
            *value = if random.chance_percent(50) { pending_attack } else { json!([["stunned", 30]]) };
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(16))]

    #[test]
    fn save_and_load_at_every_turn_preserves_state(seed: u64) {
        let random = &mut Random::new(seed);
        let mut original = random_state(random);
        let mut saved = serde_json::to_string(&original).unwrap();
        for _ in 0..60 {
            let mut loaded: Rogue = serde_json::from_str(&saved).unwrap();
            prop_assert!(is_unchanged_by_repair(&loaded));
            let command = random_command(&original, random);
            prop_assert_eq!(loaded.step(command), original.step(command));
            prop_assert!(loaded == original);
            saved = serde_json::to_string(&loaded).unwrap();
        }
    }
}

#[test]
fn rejected_command_leaves_state_unchanged() {
    let mut rejected_count = 0;
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let mut game = random_state(random);
        for _ in 0..100 {
            let before = game.clone();
            let command = random_command(&game, random);
            if game.step(command).iter().any(|event| matches!(event, Event::Rejected(_))) {
                rejected_count += 1;
                assert!(game == before, "seed {seed}: rejected {command:?} changed the state");
            }
        }
    }

    assert!(rejected_count >= 200, "only {rejected_count} commands were rejected, expected at least 200");
}

#[test]
fn commands_round_trip_through_json() {
    let random = &mut Random::new(0);
    let game = random_state(random);
    for _ in 0..200 {
        let command = random_command(&game, random);
        let json = serde_json::to_string(&command).unwrap();
        assert_eq!(serde_json::from_str::<Command>(&json).unwrap(), command);
    }
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn corrupt_save_is_rejected_or_playable(seed: u64) {
        let random = &mut Random::new(seed);
        let mut document = serde_json::to_value(random_state(random)).unwrap();
        let part = *random.pick(&["", "/hero", "/floors", "/floors"]).unwrap();
        mutate(document.pointer_mut(part).unwrap(), random);
        if let Some(mut game) = serde_json::from_str(&document.to_string()).ok().and_then(Rogue::repaired) {
            check_view_queries(&game, game.hero.position + point(3, -2));
            for _ in 0..25 {
                game.step(random_command(&game, random));
            }
            prop_assert!(is_unchanged_by_repair(&game));
        }
    }
}

#[test]
fn unplayable_save_is_rejected() {
    let game = COMBAT_STATES.last().unwrap();
    let damage = [
        ("/depth", json!(14)),
        ("/depth", json!(0)),
        ("/hero/at", json!([45, 3])),
        ("/hero/health", json!(0)),
        ("/floors/0/rows/3", json!("www")),
        ("/floors/12/monsters", json!([])),
    ];
    assert!(is_unchanged_by_repair(game));
    for (pointer, value) in damage {
        let mut document = serde_json::to_value(game).unwrap();
        *document.pointer_mut(pointer).unwrap() = value;
        assert_eq!(
            serde_json::from_str(&document.to_string()).ok().and_then(Rogue::repaired),
            None,
            "{pointer}"
        );
    }
}

/// Final states of the cautious bot's runs on seeds 0 to 11.
static FINISHED_RUNS: LazyLock<Vec<Rogue>> =
    LazyLock::new(|| (0..12).map(|seed| play_run(seed, bot::choose_cautious_command, |_| ())).collect());

#[test]
fn states_reached_in_play_need_no_repair() {
    for seed in 0..12 {
        play_run(seed, bot::choose_cautious_command, |game| {
            if game.turn.is_multiple_of(16) || game.is_over() {
                assert!(is_unchanged_by_repair(game), "seed {seed}, turn {}", game.turn);
            }
        });
    }
}

#[test]
fn every_victory_outscores_every_death() {
    let scores = |won| FINISHED_RUNS.iter().filter(move |game| game.has_won() == won).map(Rogue::score);
    assert!(
        scores(true).min().expect("at least one victory") > scores(false).max().expect("at least one death")
    );
}

#[test]
fn finished_run_is_won_exactly_when_hero_is_alive() {
    assert!(FINISHED_RUNS.iter().all(|game| game.has_won() == (game.hero.health > 0)));
}

#[test]
fn reckless_bot_never_wins() {
    assert!((0..30).all(|seed| !play_run(seed, bot::choose_reckless_command, |_| ()).has_won()));
}

#[test]
fn cautious_bot_ignores_hidden_state() {
    for game in COMBAT_STATES.iter() {
        let mut game = game.clone();
        for _ in 0..12 {
            let mut visible_only = game.clone();
            let floor = visible_only.floor_mut();
            // A pending attack is visible even if its monster is hidden.
            floor
                .monsters
                .retain(|monster| game.is_visible(monster.position) || monster.pending_attack.is_some());
            floor.loot.retain(|loot| loot.seen);
            floor.clouds.retain(|cloud| game.is_visible(cloud.position));
            all_tiles()
                .filter(|&position| !game.floor().is_known(position))
                .for_each(|position| floor.set(position, Tile::Wall));
            let command = bot::choose_cautious_command(&game);
            assert_eq!(bot::choose_cautious_command(&visible_only), command, "turn {}", game.turn);
            game.step(command);
        }
    }
}
