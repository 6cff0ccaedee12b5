//! Starfall's input from keys and fingers.

use super::*;
use crate::support::starfall_play::*;
use pocket_arcade::engine::vec2;
use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::view::controls::BROWSER_CONTROLS;
use pocket_arcade::games::shooter::view::layout::FieldLayout;
use pocket_arcade::platform::{Phase, Pointer, WindowState};

const PHONES: [WindowState; 3] = [PHONE, PHONE_SIDEWAYS, SMALL_PHONE];

fn start_run(window: WindowState) -> TestApp {
    create_app_with_state(window, create_hard_run_at_wave(0))
}

#[test]
fn each_fire_key_fires_only_while_held() {
    for key in [Button::Space, Button::Z, Button::Ctrl] {
        let mut app = start_run(DESKTOP);
        assert!(
            get_state(app.send_events([Event::KeyDown(key)]).skip_seconds(1.0)).shots.len() >= 8,
            "{key:?}"
        );
        assert_eq!(get_state(app.send_events([Event::KeyUp(key)]).skip_seconds(1.0)).shots, []);
    }
}

#[test]
fn browser_controls_bind_no_modifier_key() {
    let modifiers = [Button::Ctrl, Button::RightCtrl, Button::Alt, Button::Cmd, Button::Tab];
    for button in BROWSER_CONTROLS.iter().flat_map(|(_, buttons)| *buttons) {
        assert!(!modifiers.contains(button), "{button:?}");
    }
}

#[test]
fn drag_outside_field_moves_ship_by_same_offset() {
    let mut app = start_run(PHONE);
    let expected = get_state(&app).ship.position + pixels(50, -30);
    let start = vec2(60.0, 560.0);
    let end = start + vec2(50.0, -30.0) * FieldLayout::new(&app.app.cx).zoom;
    app.touch(Phase::Down, start).touch(Phase::Move, end).skip_seconds(0.3);
    assert!(get_state(&app).ship.position.manhattan_distance(expected) < 8);
}

#[test]
fn ship_fires_automatically_on_touch_screen() {
    assert_ne!(get_state(start_run(PHONE).skip_seconds(0.3)).shots, []);
}

#[test]
fn second_finger_bombs_during_drag() {
    let mut app = start_run(PHONE);
    app.touch(Phase::Down, vec2(60.0, 560.0));
    let at = find_control_centers(&app, "Bomb ×2")[0] * app.app.cx.input.scale;
    app.send_events([Event::Pointer { pointer: Pointer::Finger(1), phase: Phase::Down, position: at }]);
    assert_eq!(get_state(&app).ship.bombs, 1);
}

#[test]
fn both_bomb_buttons_bomb_without_steering() {
    for window in PHONES {
        for index in 0..2 {
            let mut app = start_run(window);
            let start = get_state(&app).ship.position;
            let button = find_control_centers(&app, "Bomb ×2")[index];
            app.touch(Phase::Down, button).touch(Phase::Move, button - 30.0).skip_seconds(0.2);
            assert_eq!(find_control_centers(&app, "Bomb ×1").len(), 2);
            assert_eq!(get_state(&app).ship.position, start);
        }
    }
}

#[test]
fn beam_button_toggles_weapon() {
    for window in PHONES {
        let mut app = start_run(window);
        assert!(get_state(app.activate("Use beam").skip_seconds(0.5)).ship.beaming);
        assert!(!get_state(app.activate("Use wide").skip_seconds(0.5)).ship.beaming);
    }
}
