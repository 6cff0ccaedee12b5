//! Saved attempts and bests.

use super::*;
use pocket_arcade::grid::point;

#[test]
fn saved_attempt_restores_both_twins() {
    let mut app = open_room("two-of-a-kind");
    let expected = get_position(app.press(&[Digit3, Right, Right]));
    assert_eq!(expected.dots().collect::<Vec<_>>(), [point(2, 1), point(3, 3)]);
    assert_eq!(get_position(&reopen_and_continue(&mut app)), expected);
}

#[test]
fn untouched_room_is_not_saved() {
    let mut app = open_room("shove");
    assert_eq!(app.read_document("dot-run-shove"), None);
    assert!(app.press(&[Right]).read_document("dot-run-shove").is_some());
}

#[test]
fn continue_skips_playground_and_mastered_room() {
    let mut app = open_with_bests(&puzzles()[..1], 0);
    for slug in ["breather", "seeing-red", "playground"] {
        app.open_link(&format!("dot/level/{slug}")).press(&[Right]).app.save();
    }
    assert_eq!(get_level_id(&reopen_and_continue(&mut app)), "breather");
}

#[test]
fn saved_position_outside_room_starts_again() {
    let mut app = open_with_documents(&[("dot-run-seeing-red", create_saved_run("seeing_red", [40, 3], 1))]);
    let attempt = get_attempt(app.open_link("dot/level/seeing-red"));
    assert_eq!(attempt.position, Position::new(&attempt.level.room));
}

#[test]
fn saved_switch_count_is_clamped() {
    let mut app = open_with_documents(&[("dot-run-thorns", create_saved_run("thorns", [2, 2], 5000))]);
    assert_eq!(get_position(&reopen_and_continue(&mut app)).switches, 999);
}

#[test]
fn saved_attempt_at_unknown_room_is_preserved() {
    let saved_run = create_saved_run("attic", [1, 1], 1);
    let mut app = open_with_documents(&[("dot-run-attic", saved_run.clone())]);
    app.open_title(GameId::Dot, "").activate("Start");
    assert_eq!(app.read_document("dot-run-attic"), Some(saved_run));
}

#[test]
fn new_best_preserves_valid_entries() {
    let under_par = json!({"room": "rainbow", "switches": 2});
    let unknown = json!({"room": "attic", "switches": 4});
    let stored = json!([under_par, "bad entry", unknown, {"room": "shove", "switches": 5000}]);
    let mut app = open_with_documents(&[("dot-bests", stored)]);
    finish_room(app.open_link("dot/level/seeing-red"));
    let expected = json!([under_par, unknown, {"room": "shove", "switches": 999}, {"room": "seeing_red", "switches": 1}]);
    assert_eq!(app.read_document("dot-bests"), Some(expected));
}

#[test]
fn format_2_fixtures_resume() {
    for slug in ["two-of-a-kind", "daily-2027-01-15"] {
        let path = format!("{}/tests/fixtures/saves-2/dot-run-{slug}.json", env!("CARGO_MANIFEST_DIR"));
        let mut app = TestApp::new(DESKTOP);
        app.write_document(&format!("dot-run-{slug}"), &std::fs::read_to_string(path).unwrap());
        let mut app = reopen_and_continue(&mut app);
        assert_eq!(get_position(&app).switches, 1, "{slug}");
        assert!(finish_room(&mut app).has_text("with help"), "{slug}");
    }
}

#[test]
fn daily_room_is_saved_with_its_layout() {
    let mut app = open_room("daily-2027-01-06");
    let keys = find_solution_keys(&app);
    let saved = app.press(&keys[..2]).read_document("dot-run-daily-2027-01-06").unwrap();
    assert_eq!(saved["state"]["generated"]["layout"], get_attempt(&app).level.layout);
}

#[test]
fn old_daily_attempts_are_removed() {
    let mut app = open_room("plough");
    app.press(&[Digit2]).app.save();
    for day in 10..16 {
        let keys = find_solution_keys(app.open_link(&format!("dot/level/daily-2027-01-{day}")));
        app.press(&keys[..1]).app.save();
    }
    let mut keys = app.app.cx.store.keys("dot-run-");
    keys.sort();
    let expected = ["daily-2027-01-12", "daily-2027-01-13", "daily-2027-01-14", "daily-2027-01-15", "plough"];
    assert_eq!(keys, expected.map(|slug| format!("dot-run-{slug}")));
}

#[test]
fn undo_reverts_restart_after_reload() {
    let mut app = open_room("plough");
    let start = get_position(&app);
    let before_restart = get_position(app.press(&[Digit2, Right, Right]));
    let mut app = reopen_and_continue(app.press(&[R]));
    assert_eq!(get_position(app.press(&[Z])), before_restart);
    assert_eq!(get_position(app.press(&[Z; 3])), start);
}

#[test]
fn undo_reverts_thorn_hit_after_reload() {
    let mut app = open_room("thorns");
    let before_hit = get_position(app.press(&[Right]));
    let mut app = reopen_and_continue(app.press(&[Right]).skip_seconds(0.5).press(&[Digit4]));
    assert_eq!(get_position(app.press(&[Z, Z])), before_hit);
}

#[test]
fn switching_back_after_reload_is_not_counted() {
    let mut app = reopen_and_continue(open_room("plough").press(&[Digit2]));
    assert_eq!(get_position(app.press(&[Digit1])).switches, 0);
}

#[test]
fn released_save_with_pending_switch_keeps_undo_history() {
    let mut app = open_room("plough");
    let start = get_position(&app);
    let mut saved_run = app.press(&[Digit2, Right, Digit3]).read_document("dot-run-plough").unwrap();
    saved_run["state"].as_object_mut().unwrap().remove("switched_from").unwrap();
    let mut app = reopen_and_continue(&mut open_with_documents(&[("dot-run-plough", saved_run)]));
    assert_eq!(get_position(app.press(&[Z; 3])), start);
}
