//! Dot in Today and in a friend's link.

use super::*;
use pocket_arcade::challenge::Rival;
use pocket_arcade::date;
use pocket_arcade::engine::Rect;
use pocket_arcade::framework::{Rules, RunConfig, RunResult, View};
use pocket_arcade::games::dot::DotView;

/// Solves Seeing Red.
pub const SOLUTION_TRACE: [u8; 7] = [1, 1, 5, 1, 1, 1, 1];

pub fn open_friends_room(window: WindowState, trace: &[u8]) -> TestApp {
    let rival = Rival {
        name: "Ada".into(),
        date: date::parse("2027-01-06").unwrap(),
        rules_version: 1,
        result: RunResult::for_puzzle(4, false, trace.into()),
        result_text: "4 switches".into(),
    };
    let mut app = TestApp::new(window);
    app.open_route(Route::play(
        GameId::Dot,
        RunStart::Friend(RunConfig::new("room", "seeing-red"), rival.into()),
    ));
    app
}

fn offers_playback(trace: &[u8]) -> bool {
    finish_room(&mut open_friends_room(DESKTOP, trace)).find_control("Watch Ada").is_some()
}

#[test]
fn trace_replays_to_same_position() {
    for slug in ["playground", "thorns", "homecoming", "daily-2027-01-31"] {
        let mut app = open_room(slug);
        let finished = get_attempt(finish_room(&mut app));
        let mut replayed = Attempt::new(finished.level.clone());
        for code in finished.result().trace {
            replayed.step(Attempt::decode_command(code).unwrap());
        }
        assert_eq!(replayed.position, finished.position, "{slug}");
    }
}

#[test]
fn trace_omits_thorn_hits_restarts_and_loops_across_reload() {
    let expected = get_attempt(finish_room(&mut open_room("thorns"))).result();
    let mut app = open_room("thorns");
    let keys = find_solution_keys(&app);
    app.press(&[Right, Right]).skip_seconds(1.0).press(&[Digit4, Up, R, Up, Down]).press(&keys[..4]);
    let mut app = reopen_and_continue(&mut app);
    assert_eq!(get_attempt(app.press(&[Z]).press(&keys[3..])).result(), expected);
}

#[test]
fn format_1_save_finishes_without_trace() {
    let mut app = open_with_documents(&[("dot-run-seeing-red", create_saved_run("seeing_red", [2, 2], 1))]);
    assert_eq!(
        get_attempt(finish_room(app.open_link("dot/level/seeing-red"))).result(),
        RunResult::with_rank(-1)
    );
}

#[test]
fn heading_shows_rival_result() {
    for window in [SMALL_PHONE, DESKTOP] {
        assert!(open_friends_room(window, &[]).nodes().iter().any(|node| node.label == "Ada: 4 switches"));
    }
}

#[test]
fn challenge_stores_no_best() {
    let mut app = open_friends_room(DESKTOP, &[]);
    assert!(finish_room(&mut app).has_text("You win!"));
    assert_eq!(app.read_document("dot-bests"), None);
}

#[test]
fn hint_in_challenge_needs_second_request() {
    let mut app = open_friends_room(DESKTOP, &[]);
    assert!(!get_attempt(app.press(&[T]).advance_seconds(0.1)).used_hint);
    assert!(get_attempt(app.press(&[T]).advance_seconds(0.1)).used_hint);
}

#[test]
fn invalid_config_starts_no_room() {
    let app = TestApp::new(DESKTOP);
    for (mode, seed) in [("", "thorns"), ("room", "attic"), ("room", "daily-2027-13-01"), ("today", "é")] {
        assert!(DotView::start(&RunConfig::new(mode, seed), &app.app.cx).is_none(), "{mode} {seed}");
    }
}

#[test]
fn playback_is_offered_only_for_a_solution() {
    assert!(offers_playback(&SOLUTION_TRACE));
    for trace in [&[], &SOLUTION_TRACE[1..], &[&SOLUTION_TRACE[..], &[0]].concat(), &[8]] {
        assert!(!offers_playback(trace), "{trace:?}");
    }
}

#[test]
fn released_trace_that_switches_back_is_a_solution() {
    assert!(offers_playback(&[&[5, 6, 7, 4], &SOLUTION_TRACE[..]].concat()));
}

#[test]
fn daily_card_draws_door_of_that_day() {
    let mut app = TestApp::new(DESKTOP);
    let mut find_door = |day| {
        let card = DotView::daily_card(date::parse(day).unwrap()).unwrap();
        app.app.canvas.with_viewport(Rect::new(0.0, 0.0, 100.0, 70.0), |canvas| (card.draw)(canvas, 0.0));
        app.save_screenshot(&format!("dot-card-{day}"));
        app.find_sprite(sprites::dot::DOOR)
    };
    assert_ne!(find_door("2027-01-04"), find_door("2027-01-07"));
}

#[test]
fn daily_card_states_par_of_that_day() {
    let get_goal = |day| DotView::daily_card(date::parse(day).unwrap()).unwrap().goal;
    assert_eq!(get_goal("2027-01-04"), "Get out in 3 switches");
    assert_eq!(get_goal("2027-01-10"), "Get out in 7 switches");
}
