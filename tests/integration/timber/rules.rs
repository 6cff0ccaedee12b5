//! Timber's rules, played without a window.

use pocket_arcade::games::timber::rules::bot::safe_side;
use pocket_arcade::games::timber::rules::{
    Achievement, Command, EndReason, Event, MAX_TIME_BAR, Mode, Side, Timber,
};
use pocket_arcade::random::Random;
use pocket_arcade::rules::Rules;
use serde_json::json;

fn create_game(mode: Mode, seed: u64) -> Timber {
    Timber::new(mode, Random::new(seed))
}

fn is_in_range(game: &Timber) -> bool {
    game.clone().repair().as_ref() == Some(game)
}

fn chop_safely(game: &mut Timber, player: usize) -> Vec<(usize, Event)> {
    game.step(Command::Chop { player, side: safe_side(&game.fields[player]) })
}

fn play_at_rate(mode: Mode, chops_per_second: u32) -> Timber {
    let mut game = create_game(mode, 1);
    while !game.is_over() {
        if game.ticks.is_multiple_of(60 / chops_per_second) {
            chop_safely(&mut game, 0);
        }
        game.step(Command::Tick);
        assert!(is_in_range(&game));
    }
    println!(
        "{mode:?} at {chops_per_second} a second: {} chops in {} ticks",
        game.fields[0].chops, game.ticks
    );
    game
}

#[test]
fn bot_survives_every_trunk() {
    for seed in 0..200 {
        let mut game = create_game(Mode::Classic, seed);
        let mut branch_counts = [0, 0];
        for _ in 0..500 {
            if let (_, Event::Chopped { branch: Some(side) }) = chop_safely(&mut game, 0)[0] {
                branch_counts[side as usize] += 1;
            }
        }
        assert_eq!((game.fields[0].chops, game.fields[0].ending), (500, None), "seed {seed}");
        assert!(branch_counts.iter().all(|&count| count > 70), "seed {seed}: {branch_counts:?}");
    }
}

#[test]
fn three_chops_per_second_time_out_after_half_a_minute() {
    let game = play_at_rate(Mode::Classic, 3);
    assert_eq!(game.fields[0].ending, Some(EndReason::OutOfTime));
    assert!((27..=33).contains(&(game.ticks / 60)));
}

#[test]
fn six_chops_per_second_reach_several_hundred() {
    assert!((300..600).contains(&play_at_rate(Mode::Classic, 6).fields[0].chops));
}

#[test]
fn clock_waits_for_first_chop() {
    let mut game = create_game(Mode::Classic, 1);
    game.step(Command::Tick);
    assert_eq!(game, create_game(Mode::Classic, 1));
}

#[test]
fn level_increases_every_twenty_chops() {
    let mut game = create_game(Mode::Classic, 1);
    let levels =
        (0..50).flat_map(|_| chop_safely(&mut game, 0)).filter(|(_, event)| *event == Event::LevelUp);
    assert_eq!(levels.count(), 2);
}

#[test]
fn bar_is_capped() {
    let mut game = create_game(Mode::Classic, 1);
    (0..50).for_each(|_| drop(chop_safely(&mut game, 0)));
    assert_eq!(game.fields[0].bar, MAX_TIME_BAR);
}

#[test]
fn branch_ends_run_from_above_and_from_side() {
    let chop_right = |branch_height: usize| {
        let mut game = create_game(Mode::Classic, 1);
        game.fields[0].trunk.fill(None);
        game.fields[0].trunk[branch_height] = Some(Side::Right);
        let events = game.step(Command::Chop { player: 0, side: Side::Right });
        assert!(game.is_over());
        assert!(is_in_range(&game));
        assert_eq!(chop_safely(&mut game, 0), []);
        events
    };
    let squashed = (0, Event::Ended(EndReason::Squashed));
    assert_eq!(chop_right(0), [squashed]);
    assert_eq!(chop_right(1), [(0, Event::Chopped { branch: None }), squashed]);
}

#[test]
fn sprint_is_timed_from_first_to_last_chop() {
    let game = play_at_rate(Mode::Sprint, 1);
    assert_eq!((game.fields[0].chops, game.ticks), (100, 99 * 60));
    assert_eq!(game.fields[0].ending, Some(EndReason::Finished));
    assert!(game.fields[0].trunk.iter().all(Option::is_none));
}

#[test]
fn sprint_times_out_after_ten_minutes() {
    let mut game = create_game(Mode::Sprint, 1);
    chop_safely(&mut game, 0);
    let events: Vec<_> = (0..40_000).flat_map(|_| game.step(Command::Tick)).collect();
    assert_eq!((events, game.ticks), (vec![(0, Event::Ended(EndReason::OutOfTime))], 36_000));
}

fn chop_ten_logs(game: &mut Timber, player: usize) -> Vec<Event> {
    (0..10).flat_map(|_| chop_safely(game, player)).map(|(_, event)| event).collect()
}

#[test]
fn versus_trunks_differ_only_in_first_players_gold() {
    let mut game = create_game(Mode::Versus, 7);
    let [first, mut second] = [0, 1].map(|player| chop_ten_logs(&mut game, player));
    second.push(Event::StruckGold);
    assert_eq!(first, second);
}

#[test]
fn gold_log_removes_quarter_of_opponents_bar() {
    let mut game = create_game(Mode::Versus, 7);
    let expected = game.fields[1].bar - MAX_TIME_BAR / 4;
    chop_ten_logs(&mut game, 0);
    assert_eq!(game.fields[1].bar, expected);
}

#[test]
fn versus_ends_at_three_round_wins() {
    let mut game = create_game(Mode::Versus, 7);
    for loser in [0, 1, 0, 1, 0] {
        assert!(!game.is_over());
        while game.round_winner().is_none() {
            game.step(Command::Chop { player: loser, side: Side::Left });
            game.step(Command::Tick);
        }
        assert_eq!(game.round_winner(), Some(1 - loser));
        while game.duel.is_resting() && !game.is_over() {
            game.step(Command::Tick);
        }
    }
    assert_eq!((game.duel.wins, game.duel.winner()), ([2, 3], Some(1)));
}

#[test]
fn achievements_depend_on_chop_rate() {
    for (mode, achievement) in [
        (Mode::Classic, Achievement::TimeoutAfterChops(100)),
        (Mode::Classic, Achievement::Streak(150)),
        (Mode::Classic, Achievement::Chops(300)),
        (Mode::Sprint, Achievement::SprintUnderSeconds(20)),
    ] {
        let is_met = [3, 6].map(|rate| achievement.is_met_by_run(&play_at_rate(mode, rate)));
        assert_eq!(is_met, [false, true], "{achievement:?}");
    }
}

#[test]
fn same_side_achievement_counts_consecutive_chops() {
    let mut game = create_game(Mode::Classic, 1);
    for side in [Side::Left, Side::Right, Side::Right, Side::Left] {
        game.fields[0].trunk.fill(None);
        game.step(Command::Chop { player: 0, side });
    }
    assert_eq!([2, 3].map(|count| Achievement::SameSide(count).is_met_by_run(&game)), [true, false]);
}

#[test]
fn refill_achievement_requires_full_bar_after_low_bar() {
    let mut game = create_game(Mode::Classic, 1);
    chop_safely(&mut game, 0);
    while !game.fields[0].is_bar_low() {
        game.step(Command::Tick);
    }
    assert!(!Achievement::RefillLowBar.is_met_by_run(&game));
    (0..400).for_each(|_| drop(chop_safely(&mut game, 0)));
    assert!(Achievement::RefillLowBar.is_met_by_run(&game));
}

#[test]
fn json_round_trip_at_every_step_preserves_simulation() {
    for seed in 0..30 {
        let mut game = create_game([Mode::Classic, Mode::Sprint, Mode::Versus][seed as usize % 3], seed);
        let mut random = Random::new(!seed);
        while !game.is_over() {
            let side = [Side::Left, Side::Right][random.index_below(2)];
            let chop = Command::Chop { player: random.index_below(3), side };
            let command = if random.chance_percent(20) { chop } else { Command::Tick };
            let mut loaded: Timber = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            assert_eq!(loaded.step(command), game.step(command));
            assert_eq!(loaded, game);
            assert!(is_in_range(&game));
        }
    }
}

#[test]
fn repair_rejects_wrong_player_count() {
    assert_eq!(Timber { fields: Vec::new(), ..create_game(Mode::Classic, 1) }.repair(), None);
}

#[test]
fn repair_makes_out_of_range_save_playable() {
    let load_edited = |mode, path: &str, value| {
        let mut save = serde_json::to_value(create_game(mode, 1)).unwrap();
        *save.pointer_mut(path).unwrap() = value;
        serde_json::from_value::<Timber>(save).unwrap().repair()
    };
    for (mode, path, value) in [
        (Mode::Classic, "/fields/0/trunk", json!([null, null])),
        (Mode::Classic, "/fields/0/trunk", json!(["right", "left"].repeat(20))),
        (Mode::Classic, "/fields/0/chops", json!(u32::MAX)),
        (Mode::Classic, "/fields/0/bar", json!(MAX_TIME_BAR * 2)),
        (Mode::Sprint, "/fields/0/chops", json!(150)),
    ] {
        let mut game = load_edited(mode, path, value).unwrap();
        assert!(game.fields[0].bar <= MAX_TIME_BAR);
        (0..50).for_each(|_| drop(chop_safely(&mut game, 0)));
        assert_eq!(game.fields[0].ending, (mode == Mode::Sprint).then_some(EndReason::Finished), "{path}");
    }
}
