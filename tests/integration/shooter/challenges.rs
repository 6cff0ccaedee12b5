//! Starfall in Today and in a friend's link.

use super::*;
use crate::support::starfall::create_bullet;
use crate::support::starfall_play::*;
use pocket_arcade::date::{self, Date};
use pocket_arcade::games::shooter::ShooterView;
use pocket_arcade::games::shooter::rules::Segment;
use pocket_arcade::games::shooter::rules::daily::DailyFight;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::pods::{Pod, PodKind};

fn sample_date() -> Date {
    date::parse("2027-01-05").unwrap()
}

fn today_route() -> Route {
    Route::play(GameId::Shooter, RunStart::Today(Some(sample_date())))
}

fn rival_route(mode: &str, rank: i64) -> Route {
    friend_route(RunConfig::new(mode, "comet"), "Zoé", rank)
}

fn create_daily_state() -> Shooter {
    DailyFight::for_day(date::day_number(sample_date())).create_game()
}

/// Returns `state` with `score`, and its last ship about to be hit.
fn with_fatal_hit(mut state: Shooter, score: i32) -> Shooter {
    state.ship.lives = 1;
    state.shots.push(create_bullet(state.ship.position));
    Shooter { score, ..state }
}

/// Shares the result on screen, and opens its link on a new device.
fn share_with_friend(sender: &mut TestApp) -> TestApp {
    sender.app.cx.update_options(&|options| options.name = "Ana".into());
    let message = sender.activate("Share").app.cx.shared.take().unwrap();
    let mut friend = TestApp::new(PHONE);
    friend.open_link(message.rsplit_once('#').unwrap().1);
    friend
}

#[test]
fn daily_card_names_guardian_and_top_score() {
    assert_eq!(ShooterView::daily_card(sample_date()).unwrap().goal, "Beat Foundry: 14000 points");
}

#[test]
fn lost_daily_fight_stores_no_star_at_any_score() {
    let mut app = resume_challenge(DESKTOP, today_route(), with_fatal_hit(create_daily_state(), 99_999));
    assert_eq!(app.skip_seconds(3.0).title(), Some("99999 points"));
    let day = pocket_arcade::framework::Day::load(sample_date(), &app.app.cx.store);
    assert_eq!(day.stars(GameId::Shooter), Some(0));
}

#[test]
fn shared_daily_result_opens_same_fight() {
    let mut sender = resume_challenge(DESKTOP, today_route(), with_fatal_hit(create_daily_state(), 777));
    let friend = share_with_friend(sender.skip_seconds(3.0));
    assert_eq!(get_state(&friend), &create_daily_state());
    assert!(friend.has_notice("Beat Ana: 777 points"));
}

#[test]
fn shared_run_starts_with_senders_locked_ship() {
    for mode in ["easy-2", "hard-2", "hard/sector-3", "easy/medusa-2"] {
        let sender =
            create_app_with_documents(&[("shooter-guardians", r#"{"version":2,"data":{"ship":"owl"}}"#)]);
        let (config, cx) = (RunConfig::new(mode, "comet"), &sender.app.cx);
        let state = ShooterView::start(&config, cx).unwrap();
        let view = ShooterView::new(&state, &config, &pocket_arcade::framework::RunKind::Practice, cx);
        let shared = view.summarize(&state, cx).share_config.unwrap();
        assert_eq!(shared.mode, format!("{mode}/owl"));
        assert_eq!(ShooterView::start(&shared, &TestApp::new(PHONE).app.cx), Some(state));
    }
}

#[test]
fn unknown_mode_is_rejected() {
    let app = TestApp::new(DESKTOP);
    for mode in ["", "/", "today", "hard-2/", "/owl", "hard-2/dodo", "hard/sector-5/owl", "easy/manta-2/owl"]
    {
        assert_eq!(ShooterView::start(&RunConfig::new(mode, "comet"), &app.app.cx), None, "{mode}");
    }
}

#[test]
fn link_in_retired_mode_starts_current_rules() {
    let [retired, current] = ["hard/owl", "hard-2/owl"]
        .map(|mode| get_state(TestApp::new(DESKTOP).open_route(rival_route(mode, 500))).clone());
    assert_eq!(retired, current);
}

#[test]
fn link_in_retired_mode_is_no_contest() {
    for (mode, expected) in
        [("hard/owl", "No contest"), ("hard-2/owl", "You win!"), ("hard/sector-1/owl", "You win!")]
    {
        let state = with_fatal_hit(create_hard_run_at_wave(0), 900);
        let mut app = resume_challenge(DESKTOP, rival_route(mode, 500), state);
        assert_eq!(app.has_notice("from another version"), expected == "No contest");
        assert_eq!(app.skip_seconds(3.0).title(), Some(expected));
    }
}

#[test]
fn passing_rival_is_announced_once() {
    for (initial_score, is_announced) in [(4321, true), (4331, false)] {
        let mut state = Shooter { score: initial_score, ..create_hard_run_at_wave(0) };
        state.pods.push(Pod::new(PodKind::Points, state.ship.position));
        let mut app = resume_challenge(DESKTOP, rival_route("hard-2/kestrel", 4330), state);
        assert_eq!(has_field_text(app.skip_seconds(0.5), "You passed Zoé!"), is_announced);
    }
}

#[test]
fn extreme_rival_values_leave_fight_playable() {
    for (name, rank) in [("", i64::MIN), ("WWWWWWWWWWWW", i64::MAX), ("\n\u{202e}{}🦉", 0)] {
        let mut app = TestApp::new(SMALL_PHONE);
        app.open_route(friend_route(RunConfig::today(sample_date()), name, rank)).skip_seconds(2.0);
        assert!(app.has_text("2 stars"));
        assert_ne!(get_state(&app).segment_ticks, 0);
    }
}

#[test]
fn challenge_stores_no_progress() {
    let state = create_guardian_at_one_health(GuardianKind::Eclipse);
    let challenge = resume_challenge(DESKTOP, rival_route("hard-2/kestrel", 0), state.clone());
    for (mut app, stores_progress) in [(create_app_with_state(DESKTOP, state), true), (challenge, false)] {
        assert_eq!(get_state(app.send_events(HOLD_FIRE).skip_seconds(6.0)).segment, Segment::Ending);
        for key in ["shooter-guardians", "shooter-awards"] {
            assert_eq!(app.read_document(key).is_some(), stores_progress, "{key}");
        }
    }
}
