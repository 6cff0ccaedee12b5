//! Hints, and the report of a dead end.

use super::*;

const DEAD_END_MESSAGE: &str = "There is no way out from here.";

fn request_hint(app: &mut TestApp) -> &mut TestApp {
    app.press(&[T]).advance_seconds(0.1)
}

fn shows_hint(app: &TestApp) -> bool {
    app.has_text("Follow the arrow.") || app.has_text("Switch to")
}

#[test]
fn used_hint_survives_restart_and_reload() {
    let mut app = open_room("seeing-red");
    let mut app = reopen_and_continue(request_hint(&mut app).press(&[Right, R]));
    assert!(finish_room(&mut app).has_text("1 switch with help"));
}

#[test]
fn bests_with_and_without_help_are_stored_separately() {
    let mut app = open_room("seeing-red");
    finish_room(request_hint(&mut app)).activate("Play again");
    finish_room(app.press(&[Digit3, Right]));
    let expected = json!([{"room": "seeing_red", "switches": 2, "with_help": 1}]);
    assert_eq!(app.read_document("dot-bests"), Some(expected));
}

#[test]
fn hint_lasts_only_while_followed() {
    let mut app = open_room("elbow-room");
    let keys = find_solution_keys(&app);
    assert!(shows_hint(request_hint(&mut app).press(&keys[..1])));
    assert!(!shows_hint(app.press(&[Z])));
}

#[test]
fn hint_reports_that_par_is_unreachable() {
    assert!(
        request_hint(open_room("elbow-room").press(&[Digit2, Right])).has_text("The best from here is 5.")
    );
}

#[test]
fn dead_end_is_reported_after_delay_until_restart() {
    let mut app = open_room("elbow-room");
    assert!(!app.press(&DEAD_END_KEYS).advance_seconds(0.1).has_text(DEAD_END_MESSAGE));
    assert!(app.skip_seconds(2.0).has_text(DEAD_END_MESSAGE));
    assert!(!app.press(&[R]).skip_seconds(2.0).has_text(DEAD_END_MESSAGE));
}

#[test]
fn unrequested_search_does_not_count_as_help() {
    assert!(!get_attempt(open_room("elbow-room").skip_seconds(3.0)).used_hint);
}

#[test]
fn hint_that_reports_dead_end_does_not_count_as_help() {
    let mut app = open_room("elbow-room");
    assert!(request_hint(app.press(&DEAD_END_KEYS)).has_text(DEAD_END_MESSAGE));
    assert!(!get_attempt(&app).used_hint);
}
