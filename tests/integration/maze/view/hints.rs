//! Hints, the solution and rewinding, and how they mark a result.

use super::*;

const REWIND: &str = "Rewind for par";

#[test]
fn hint_has_keys_t_and_h() {
    for key in [Button::T, Button::H] {
        assert_eq!(get_view(start_map(CORRIDOR).press(&[key]).skip_seconds(0.3)).hint().count(), 4);
    }
}

#[test]
fn help_marks_win_after_restart_and_reload() {
    for key in [Button::T, Button::V] {
        let mut app =
            start_map(CORRIDOR).swim("R").press(&[key]).skip_seconds(3.0).press(&[Button::R]).reopen();
        assert_eq!(app.open_map(parse_map(CORRIDOR)).win_map().read_bests(), json!([4, null, 4]));
    }
}

#[test]
fn playing_again_clears_help_mark() {
    let mut app = start_map(CORRIDOR);
    app.press(&[Button::T]).win_map().activate("Play again").swim("W").win_map();
    assert_eq!(app.read_bests(), json!([4, 5, 4]));
}

#[test]
fn hud_shows_bests_with_and_without_help() {
    let mut app = start_map(CORRIDOR);
    app.swim("WW").win_map().activate("Play again").press(&[Button::T]).win_map();
    assert!(app.open_map(parse_map(CORRIDOR)).has_text("Best 6 · 4 with help"));
}

#[test]
fn hint_among_hundreds_of_fish_wins_within_180_frames() {
    let mut app = TestApp::new(DESKTOP);
    app.open_map(create_ocean(36)).press(&[Button::T]).skip_seconds(15.0);
    let mut dive = get_dive(&app).clone();
    get_view(&app).hint().for_each(|command| _ = dive.step(get_map(&app), command));
    assert_eq!(dive.status, DiveStatus::Won);
}

#[test]
fn hint_is_prefetched_while_idle() {
    let mut app = TestApp::new(DESKTOP);
    app.open_slot("reef-24").swim("S").skip_seconds(10.0);
    assert_eq!(get_view(&app).hint().count(), 0);
    assert_ne!(get_view(app.press(&[Button::T])).hint().count(), 0);
}

#[test]
fn hint_to_ping_names_key() {
    let mut app = start_map("1111111\n1P0DCE1\n1111111");
    let keys = best_keys(&app);
    let ping_index = keys.iter().position(|&key| key == Button::E).unwrap();
    assert!(
        app.press(&keys[..ping_index])
            .press(&[Button::T])
            .skip_seconds(0.5)
            .has_text("Ping the sonar now with E.")
    );
}

#[test]
fn solution_playback_leaves_attempt_unchanged() {
    let mut app = start_map(GUARDED);
    assert_eq!(app.swim("R").press(&[Button::V]).skip_seconds(0.7).title(), Some("Solution"));
    assert!(app.skip_seconds(3.0).has_text("Caught! Z takes the move back."));
}

#[test]
fn rewind_is_offered_only_over_par() {
    assert!(start_map(CORRIDOR).win_map().find_control(REWIND).is_none());
    assert!(start_map(CORRIDOR).swim("W").win_map().find_control(REWIND).is_some());
}

#[test]
fn rewind_returns_to_last_move_within_par() {
    let mut app = start_map(CORRIDOR);
    app.swim("RRL").win_map().activate(REWIND).skip_seconds(0.5);
    assert_eq!((get_dive(&app).moves, get_dive(&app).status), (2, DiveStatus::Swimming));
}

#[test]
fn rewind_counts_as_help_after_reload() {
    let mut app = start_map(CORRIDOR).swim("RRL").win_map().activate(REWIND).skip_seconds(0.5).reopen();
    assert_eq!(app.open_map(parse_map(CORRIDOR)).win_map().read_bests(), json!([4, 6, 4]));
}

#[test]
fn rewind_to_move_0_is_not_help() {
    let mut app = start_map(CORRIDOR);
    assert!(app.swim("S").win_map().activate(REWIND).skip_seconds(0.5).has_text("does not count as help"));
    assert_eq!(app.win_map().read_bests(), json!([4, 4, null]));
}

#[test]
fn rewind_on_longest_level_finishes_within_180_frames() {
    let mut app = TestApp::new(DESKTOP);
    let keys = best_keys(app.open_slot("reef-29"));
    app.press(&keys[..100]).press(&[Button::E; 9]).win_map().activate(REWIND).skip_seconds(15.0);
    std::assert_matches!(get_dive(&app).moves, 100..109);
    assert_eq!(get_dive(app.win_map()).moves, LEVELS[28].par);
}
