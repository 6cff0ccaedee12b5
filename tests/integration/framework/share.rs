//! A result goes to a friend as a link, and theirs comes back.

use super::*;
use pocket_arcade::route::RouteParseError;

fn play_against(rival: &Rival, chop_count: usize, is_slowed: bool) -> TestApp {
    let mut app = create_named_app("Bo");
    app.open_link(&create_timber_link(rival)).chop_safely(chop_count);
    app.app.cx.update_options(&|options| options.slow = is_slowed);
    app.finish_timber(0);
    app
}

#[test]
fn message_names_the_player_and_the_result() {
    let (message, _) = share_result(create_named_app("Ana").start_timber("").finish_timber(7));
    assert!(message.starts_with("Ana in Timber, Classic: 7 chops\nCan you beat that?\n"), "{message}");
}

#[test]
fn link_starts_the_same_run() {
    let mut ana = create_named_app("Ana");
    let expected = ana.start_timber("").timber_state().clone();
    let (_, fragment) = share_result(ana.finish_timber(7));
    assert_eq!(*TestApp::new(DESKTOP).open_link(&fragment).timber_state(), expected);
}

#[test]
fn link_says_whom_to_beat() {
    assert!(
        TestApp::new(DESKTOP)
            .open_link(&create_timber_link(&create_rival("Ana")))
            .has_notice("Beat Ana: 12 chops.")
    );
}

#[test]
fn address_stays_the_link_during_its_run() {
    let fragment = create_timber_link(&create_rival("Ana"));
    assert_eq!(TestApp::new(DESKTOP).open_link(&fragment).url_fragment(), fragment);
}

#[test]
fn result_says_who_won() {
    for (chop_count, expected) in [(11, "Ana wins"), (12, "A tie!"), (13, "You win!")] {
        assert_eq!(play_against(&create_rival("Ana"), chop_count, false).title(), Some(expected));
    }
}

#[test]
fn assisted_run_does_not_beat_an_unassisted_one() {
    assert_eq!(play_against(&create_rival("Ana"), 13, true).title(), Some("No contest"));
}

#[test]
fn assisted_rival_does_not_beat_an_unassisted_run() {
    let rival = Rival { result_text: "12 chops, assisted".into(), ..create_rival("Ana") };
    assert_eq!(play_against(&rival, 11, false).title(), Some("No contest"));
}

#[test]
fn reply_to_an_assisted_win_claims_none() {
    let (message, _) = share_result(&mut play_against(&create_rival("Ana"), 13, true));
    assert!(message.contains("13 chops, assisted\nAgainst Ana (12 chops)."), "{message}");
}

#[test]
fn reply_says_whom_it_beats() {
    let (message, _) = share_result(&mut play_against(&create_rival("Ana"), 30, false));
    assert!(message.contains("30 chops\nThat beats Ana (12 chops)."), "{message}");
}

#[test]
fn finished_challenge_stores_nothing() {
    let mut app = play_against(&create_rival("Ana"), 30, false);
    app.app.save();
    assert_eq!(app.list_files_with_suffix(".json"), ["options.json"]);
}

#[test]
fn sprint_link_with_its_ghost_fits_in_300_characters() {
    let mut app = create_named_app("Ana Beatriz");
    app.start_run(GameId::Timber, "sprint", "");
    for _ in 0..100 {
        app.chop_safely(1).skip_seconds(0.4);
    }
    let (_, fragment) = share_result(app.skip_seconds(1.0));
    assert_eq!(link::read("timber", &fragment).unwrap().1.result.trace.len(), 100);
    assert!(PAGE.len() + fragment.len() <= 300, "{fragment}");
}

#[test]
fn name_given_for_the_first_share_goes_on_the_message_and_the_score() {
    let mut app = TestApp::new(DESKTOP);
    type_name(app.start_timber("").finish_timber(3).activate("Share"), "Zoë");
    assert!(app.app.cx.shared.take().unwrap().starts_with("Zoë in Timber"));
    assert_eq!(app.timber_scores(), [("Zoë".into(), 3)]);
}

#[test]
fn name_is_asked_once_even_if_none_is_given() {
    let mut app = TestApp::new(DESKTOP);
    type_name(app.start_timber("").finish_timber(3).activate("Share"), "").app.cx.shared = None;
    assert!(share_result(&mut app).0.starts_with("A friend in Timber"));
}

#[test]
fn truncated_link_is_refused() {
    let fragment = create_timber_link(&create_rival("Ana"));
    for length in "timber/vs".len()..fragment.len() {
        assert_eq!(Route::from_url_fragment(&fragment[..length]).err(), Some(RouteParseError::Challenge));
    }
}

#[test]
fn changed_link_is_refused() {
    let fragment = create_timber_link(&create_rival("Ana"));
    for index in 0..fragment.len() {
        let mut changed = fragment.clone();
        changed.replace_range(index..=index, if &fragment[index..=index] == "A" { "B" } else { "A" });
        assert!(Route::from_url_fragment(&changed).is_err(), "{changed}");
    }
}

#[test]
fn trace_round_trips_at_any_length_and_bit_width() {
    for (length, max_code) in (0..14).flat_map(|length| [0, 1, 5, 31, 255].map(|max_code| (length, max_code)))
    {
        let mut rival = create_rival("Ана 🐟");
        rival.result.trace = (0..length).map(|index| max_code >> (index % 8)).collect();
        assert_eq!(link::read("timber", &create_timber_link(&rival)).unwrap().1, rival);
    }
}

#[test]
fn rival_name_stays_one_short_line() {
    let fragment = create_timber_link(&create_rival("<b>%s\n/#x.y</b> and more"));
    assert!(TestApp::new(DESKTOP).open_link(&fragment).has_notice("Beat <b>%s/#x.y</:"));
}

#[test]
fn link_from_other_rules_says_so() {
    let fragment = create_timber_link(&Rival { rules_version: 0, ..create_rival("Ana") });
    assert!(TestApp::new(DESKTOP).open_link(&fragment).has_notice("from another version"));
}

#[test]
fn ghost_shows_only_under_the_same_rules() {
    let shows_ghost = [0, 1].map(|rules_version| {
        let mut rival = Rival { rules_version, ..create_rival("Ana") };
        rival.result.trace = vec![1; 100];
        let fragment = link::write("timber", &RunConfig::new("sprint", "oak"), &rival);
        TestApp::new(DESKTOP).open_link(&fragment).chop_safely(1).skip_seconds(1.0).has_text("Behind")
    });
    assert_eq!(shows_ghost, [false, true]);
}

#[test]
fn every_game_plays_a_link_with_an_extreme_result() {
    for (game, rank) in GameId::ALL.into_iter().flat_map(|game| [(game, i64::MIN), (game, i64::MAX)]) {
        let mut app = TestApp::new(PHONE);
        let rival = Rival {
            result: RunResult { trace: vec![255; 3000], ..RunResult::with_rank(rank) },
            ..create_rival("")
        };
        let fragment = link::write(game.as_str(), &RunConfig::today(app.app.cx.date()), &rival);
        app.open_link(&fragment).skip_seconds(1.6).press(&[Button::Left, Button::Up]).skip_seconds(0.5);
        assert_eq!(app.url_fragment(), fragment);
    }
}

#[test]
fn every_game_refuses_a_link_to_an_unknown_mode() {
    for game in GameId::ALL {
        let fragment =
            link::write(game.as_str(), &RunConfig::new("no such mode", "none"), &create_rival("Ana"));
        assert!(TestApp::new(DESKTOP).open_link(&fragment).has_notice("leads to nothing"), "{game:?}");
    }
}

#[test]
fn only_the_eight_latest_unfinished_challenges_are_kept() {
    let mut app = TestApp::new(DESKTOP);
    let create_link = |number: usize| create_timber_link(&create_rival(&number.to_string()));
    for number in 1..=10 {
        app.open_link(&create_link(number)).chop_safely(number);
    }
    let chop_counts = [3, 2].map(|number| app.open_link(&create_link(number)).timber_state().fields[0].chops);
    assert_eq!(chop_counts, [3, 0]);
}
