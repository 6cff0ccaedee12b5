//! The daily raid: generation, stars and ranking.

use super::*;
use pocket_arcade::date;
use pocket_arcade::framework::RunConfig;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Each attempt waits one more turn at the start, which changes the random rolls.
const MAX_ATTEMPTS: usize = 4;

static RAIDS_OF_YEAR: LazyLock<Vec<(date::Date, Rogue)>> = LazyLock::new(|| {
    let days = date::parse("2027-01-01").unwrap().iter_days().take(365);
    days.map(|day| (day, Rogue::new_raid(RunConfig::today(day).random(), date::day_number(day) as usize)))
        .collect()
});

fn play_to_end(mut game: Rogue, choose_command: impl Fn(&Rogue) -> Command) -> Rogue {
    for _ in 0..2000 {
        if game.is_over() {
            return game;
        }
        game.step(choose_command(&game));
    }
    panic!("the bot is stuck at {:?}", game.hero.position);
}

/// Returns a raid with every monster except the warden removed.
fn create_raid_with_only_warden() -> Rogue {
    let mut game = Rogue::new_raid(Random::new(1), 0);
    game.floor_mut().monsters.retain(Creature::is_boss);
    game.step(Command::Wait);
    game
}

#[test]
fn cautious_bot_earns_three_stars_on_every_day_of_year() {
    let mut turns = Vec::new();
    for (day, game) in RAIDS_OF_YEAR.clone() {
        let attempt = |waits| {
            let mut game = game.clone();
            repeat_command(&mut game, Command::Wait, waits);
            play_to_end(game, bot::choose_cautious_command)
        };
        let won = (0..MAX_ATTEMPTS).map(attempt).find(|end| end.star_count() == 3);
        turns.push(won.unwrap_or_else(|| panic!("{day} was not won")).turn);
    }
    turns.sort();
    assert!((80..160).contains(&turns[turns.len() / 2]), "the median is {}", turns[turns.len() / 2]);
}

#[test]
fn reckless_bot_rarely_earns_three_stars() {
    let wins = RAIDS_OF_YEAR
        .iter()
        .take(96)
        .filter(|(_, game)| play_to_end(game.clone(), bot::choose_reckless_command).star_count() == 3);
    assert!(wins.count() < 32);
}

#[test]
fn consecutive_raids_have_different_builds() {
    let mut previous_build = None;
    for (day, game) in RAIDS_OF_YEAR.clone() {
        let build = game.raid.unwrap().build;
        assert_ne!(previous_build.replace(build), Some(build), "{day}");
    }
}

#[test]
fn every_build_appears_in_every_eligible_zone() {
    let pairs: BTreeSet<_> =
        RAIDS_OF_YEAR.iter().map(|(_, game)| (game.raid.unwrap().build.id(), game.depth)).collect();
    assert_eq!(pairs.len(), 4 * Build::ALL.len() - 2, "only the two fire builds skip a zone");
}

#[test]
fn raid_map_reveals_every_goal() {
    for (day, game) in RAIDS_OF_YEAR.clone() {
        let floor = game.floor();
        let [cheese] = &floor.loot[..] else { panic!("{day}: expected 1 item, found {}", floor.loot.len()) };
        assert!(cheese.seen, "{day}");
        assert!(game.find_route(cheese.position).is_some(), "{day}");
        assert!(game.find_route(floor.find(Tile::StairsUp).unwrap()).is_some(), "{day}");
        assert!(floor.is_known(floor.find(Tile::Gate).unwrap()), "{day}");
    }
}

#[test]
fn raid_has_warden_of_its_zone() {
    for (day, game) in RAIDS_OF_YEAR.clone() {
        assert_eq!(game.boss().map(|boss| boss.species), Some(game.zone().warden()), "{day}");
    }
}

#[test]
fn new_raid_has_no_stars_or_pending_chip_choice() {
    for (day, game) in RAIDS_OF_YEAR.clone() {
        assert_eq!((game.star_count(), game.must_choose_chip()), (0, false), "{day}");
    }
}

#[test]
fn raid_is_unchanged_by_save_and_load() {
    for (day, game) in RAIDS_OF_YEAR.clone() {
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Rogue>(&saved).unwrap().repaired(), Some(game), "{day}");
    }
}

#[test]
fn stairs_action_stops_on_exit_while_stars_remain() {
    let mut game = create_raid_with_only_warden();
    game.floor_mut().loot.clear();
    assert_eq!(run_auto_action(&mut game, AutoAction::Stairs), None);
    assert_eq!((game.floor().tile(game.hero.position), game.ending), (Tile::StairsUp, None));
}

#[test]
fn escape_awards_one_star() {
    let mut game = create_raid_with_only_warden();
    game.hero.position = game.floor().find(Tile::StairsUp).unwrap();
    run_auto_action(&mut game, AutoAction::Stairs);
    assert_eq!((game.ending, game.star_count(), game.has_won()), (Some(Ending::Escaped), 1, false));
}

#[test]
fn cheese_alarm_wakes_monsters_except_warden() {
    let mut game = create_raid_with_only_warden();
    let stairs = game.floor().find(Tile::StairsUp).unwrap();
    game.floor_mut().monsters.push(Creature::new(101, Species::Micro, 1, stairs));
    game.hero.position = game.floor().loot[0].position;
    assert!(game.step(Command::Interact).contains(&Event::Alarm));

    assert!(!monster_mut(&mut game, 1).is_unaware());
    assert!(game.boss().unwrap().is_unaware());
}

#[test]
fn raid_rank_orders_by_stars_then_escape_then_turns() {
    let end = |turn, has_cheese: bool, ending| {
        let mut game = create_raid_with_only_warden();
        if has_cheese {
            game.hero.position = game.floor().loot[0].position;
            game.step(Command::Interact);
        }
        game.turn = turn;
        game.ending = Some(ending);
        game.raid_rank()
    };
    let death = Ending::KilledBy(Source::Trap);
    let ranks = [
        end(5, false, death),
        end(5, true, death),
        end(90, false, Ending::Escaped),
        end(40, false, Ending::Escaped),
        end(u32::MAX, true, Ending::Escaped),
    ];
    assert!(ranks.is_sorted_by(|lower, higher| lower < higher), "{ranks:?}");
}

#[test]
fn raid_with_invalid_depth_is_rejected() {
    for depth in [0, TOP_FLOOR, i32::MAX] {
        let mut game = create_raid_with_only_warden();
        game.depth = depth;
        assert_eq!(game.repaired(), None);
    }
}

#[test]
fn raid_without_floor_is_rejected() {
    let mut game = create_raid_with_only_warden();
    game.floors.clear();
    assert_eq!(game.repaired(), None);
}

#[test]
fn cheese_awards_one_star() {
    let mut game = create_raid_with_only_warden();
    game.hero.position = game.floor().loot[0].position;
    game.step(Command::Interact);
    assert!(game.has_reached_goal(Goal::Cheese));
    assert_eq!(game.star_count(), 1);
}
