//! Keys, gamepads and touch, with undo and restart.

use super::*;

#[test]
fn tap_on_wall_reports_no_path() {
    let mut app = start_map(GUARDED);
    assert!(app.tap(get_tile_center(&app, point(3, 0))).has_text("There is no way there."));
}

#[test]
fn tap_towards_shark_reports_danger() {
    let mut app = start_map(GUARDED);
    assert!(app.tap(get_tile_center(&app, point(6, 1))).skip_seconds(0.5).has_text("A shark is in the way."));
}

#[test]
fn escape_from_command_line_saves_before_exit() {
    let mut app = TestApp::new(DESKTOP);
    app.open_map_from(parse_map(CORRIDOR), LaunchSource::CommandLine).press(&[Button::Right, Button::Escape]);
    assert!(app.app.scenes.is_empty());
    assert_eq!(get_dive(app.reopen().open_map(parse_map(CORRIDOR))).moves, 1);
}

#[test]
fn loss_is_saved_as_previous_move() {
    let mut app = start_map(GUARDED);
    assert_eq!(get_dive(app.swim("LR")).status, DiveStatus::Caught);
    assert_eq!(get_dive(app.reopen().open_map(parse_map(GUARDED))).moves, 1);
}

#[test]
fn undo_reverts_loss() {
    let mut app = start_map(GUARDED);
    let expected = get_dive(app.swim("L")).clone();
    assert_eq!(get_dive(app.swim("R").press(&[Button::Z])), &expected);
}

#[test]
fn held_key_repeats_up_to_wall() {
    let mut app = start_map("111111111111\n1ECP00000001\n111111101111\n1111111D1111\n111111111111");
    app.send_events([Event::KeyDown(Button::Right)]).advance_seconds(1.5);
    assert_eq!((get_dive(&app).dolphin, get_dive(&app).status), (point(10, 1), DiveStatus::Swimming));
}

#[test]
fn held_key_stops_before_shark() {
    let mut app = start_map("111111111\n1ECP000D1\n111111111");
    app.send_events([Event::KeyDown(Button::Right)]).skip_seconds(1.0);
    assert_eq!((get_dive(&app).moves, get_dive(&app).status), (1, DiveStatus::Swimming));
}

#[test]
fn gamepad_swims_and_undoes() {
    let mut app = start_map(CORRIDOR);
    for button in [Button::PadRight, Button::PadB].into_iter().chain([Button::PadRight; 4]) {
        app.hold(&[button]).hold(&[]);
    }
    assert_eq!((get_dive(&app).moves, get_dive(&app).status), (4, DiveStatus::Won));
}

#[test]
fn long_flick_is_one_step() {
    let mut app = TestApp::new(PHONE_SIDEWAYS);
    let center = app.open_map(parse_map(CORRIDOR)).app.cx.size / 2.0;
    app.touch(Phase::Down, center);
    for segment in 1..5 {
        app.touch(Phase::Move, center + Vec2::X * 25.0 * segment as f32);
    }
    assert_eq!(get_dive(app.touch(Phase::Up, center + Vec2::X * 100.0)).moves, 1);
}

#[test]
fn tap_travels_to_tile() {
    let mut app = TestApp::new(PHONE_SIDEWAYS);
    app.open_map(parse_map(CORRIDOR));
    app.tap(get_tile_center(&app, point(4, 1))).skip_seconds(1.0);
    assert_eq!((get_dive(&app).dolphin, get_dive(&app).moves), (point(4, 1), 3));
}

#[test]
fn upright_phone_rotates_controls_with_wide_map() {
    let mut app = TestApp::new(PHONE);
    let center = app.open_map(parse_map(CORRIDOR)).app.cx.size / 2.0;
    let lower = center + Vec2::Y * 30.0;
    app.touch(Phase::Down, center).touch(Phase::Move, lower).touch(Phase::Up, lower);
    assert_eq!(get_dive(&app).dolphin, point(2, 1));
    assert_eq!(get_dive(app.tap(get_tile_center(&app, point(3, 1)))).dolphin, point(3, 1));
    assert_eq!(get_dive(app.press(&[Button::Down])).dolphin, point(4, 1));
}

#[test]
fn undo_reverts_each_restart_from_pause_menu() {
    let mut app = start_map(CORRIDOR);
    for route in ["RR", "W"] {
        assert_eq!(get_dive(app.swim(route).press(&[Button::Escape]).activate("Restart")).moves, 0);
    }
    assert_eq!(get_dive(app.press(&[Button::Z])).moves, 1);
    assert_eq!(get_dive(app.press(&[Button::Z, Button::Z])).dolphin, point(3, 1));
}

#[test]
fn undo_reverts_moves_after_reload() {
    let mut app = start_map(CORRIDOR).swim("RR").reopen();
    assert_eq!(get_dive(app.open_map(parse_map(CORRIDOR))).moves, 2);
    assert_eq!(get_dive(app.press(&[Button::Z, Button::Z])), &Dive::new(&parse_map(CORRIDOR)));
}

#[test]
fn undo_reverts_restart_after_reload() {
    for route_after_restart in ["", "R"] {
        let mut app = start_map(CORRIDOR);
        let expected = get_dive(app.swim("RR")).clone();
        let mut app = app.press(&[Button::R]).swim(route_after_restart).reopen();
        app.open_map(parse_map(CORRIDOR)).press(&[Button::Z].repeat(route_after_restart.len() + 1));
        assert_eq!(get_dive(&app), &expected);
    }
}

#[test]
fn edit_key_opens_editor_above_attempt() {
    let mut app = start_map(CORRIDOR);
    assert!(matches!(app.swim("R").press(&[Button::C]).scene(), Scene::Editor(_)));
    app.app.apply_transition(Transition::Pop);
    assert_eq!(get_dive(&app).moves, 1);
}
