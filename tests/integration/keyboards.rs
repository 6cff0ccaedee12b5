//! Keyboard layouts, chords and cancelled touches, as `Input` derives them from the platform's events.

use crate::support::{DESKTOP, TestApp};
use pocket_arcade::engine::input::{Action, Input, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_UP, UP, bindings};
use pocket_arcade::engine::vec2;
use pocket_arcade::platform::{Button, Event, Phase, Pointer};

const US: &str = "qwertyuiop[]asdfghjkl;'\\zxcvbnm,./-=";
const FRENCH: &str = "azertyuiop^$qsdfghjklmù*wxcvbn,;:!)=";
const GERMAN: &str = "qwertzuiopü+asdfghjklöä#yxcvbnm,.-ß´";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэ\\ячсмитьбю.-=";
const DVORAK: &str = "',.pyfgcrl/=aoeuidhtns-\\;qjkxbmwvz[]";

const UNDO: Action = Action { id: "Undo", label: "Undo" };
const MAP: Action = Action { id: "Map", label: "Map" };
const DIAGONAL: Action = Action { id: "Up left", label: "Slant" };

fn list_physical_keys() -> impl Iterator<Item = Button> {
    US.chars().map(|character| Button::with_character(character).unwrap())
}

fn set_layout(input: &mut Input, layout: &str) {
    for (physical_key, legend) in list_physical_keys().zip(layout.chars()) {
        input.feed(&Event::Legend { physical_key, legend });
    }
}

/// In a game with WASD, Z to undo, M for a map and Q for a diagonal.
fn create_game_input(layout: &str) -> Input {
    let mut input = TestApp::new(DESKTOP).app.cx.input;
    let game_controls = [(UNDO, &[Button::Z][..]), (MAP, &[Button::M]), (DIAGONAL, &[Button::Q])];
    input.bindings =
        bindings("game", &[&[MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT], &game_controls[..]].concat(), &[]);
    set_layout(&mut input, layout);
    input
}

fn press(input: &mut Input, physical_key: Button) {
    input.consume();
    input.feed(&Event::KeyDown(physical_key));
    input.feed(&Event::KeyUp(physical_key));
}

fn press_for_action(input: &mut Input, physical_key: Button) -> Option<Action> {
    press(input, physical_key);
    input.actions().presses.first().map(|press| press.action)
}

#[test]
fn movement_uses_physical_keys_on_every_layout() {
    for layout in [US, FRENCH, GERMAN, RUSSIAN, DVORAK] {
        let mut input = create_game_input(layout);
        for (action, buttons) in [MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT] {
            assert_eq!(press_for_action(&mut input, buttons[1]), Some(action), "{layout}");
            assert_eq!(input.menu_action(), Some(action), "{layout}");
        }
        assert_eq!(press_for_action(&mut input, Button::Q), Some(DIAGONAL), "{layout}");
    }
}

#[test]
fn hint_names_key_that_triggers_action() {
    let cases = [
        (US, UNDO, Button::Z, "Z"),
        (GERMAN, UNDO, Button::Y, "Z"),
        (DVORAK, UNDO, Button::Slash, "Z"),
        (RUSSIAN, UNDO, Button::Z, "Z"),
        // Movement has taken the French Z.
        (FRENCH, UNDO, Button::Z, "W"),
        (FRENCH, MAP, Button::Semicolon, "M"),
        (FRENCH, DIAGONAL, Button::Q, "A"),
    ];
    for (layout, action, physical_key, hint) in cases {
        let mut input = create_game_input(layout);
        assert_eq!(press_for_action(&mut input, physical_key), Some(action), "{layout}");
        assert_eq!(input.label(action), Some(hint), "{layout}");
    }
}

#[test]
fn every_button_keeps_exactly_one_key() {
    for layout in [FRENCH, GERMAN, RUSSIAN, DVORAK] {
        let mut input = create_game_input(layout);
        let mut buttons = Vec::new();
        for physical_key in list_physical_keys() {
            press(&mut input, physical_key);
            buttons.push(input.presses[0].button);
        }
        assert!(list_physical_keys().all(|button| buttons.contains(&button)), "{layout}");
    }
}

#[test]
fn chord_uses_legend_even_on_movement_key() {
    let mut input = create_game_input(FRENCH);
    input.feed(&Event::KeyDown(Button::Ctrl));
    assert_eq!(press_for_action(&mut input, Button::W), Some(UNDO));
}

#[test]
fn unbound_chord_is_ignored() {
    for modifier in [Button::Ctrl, Button::RightCtrl, Button::Cmd, Button::Alt] {
        for key in [Button::Left, Button::S, Button::M, Button::Enter, Button::Escape] {
            let mut input = create_game_input(US);
            input.feed(&Event::KeyDown(modifier));
            input.consume();
            input.feed(&Event::KeyDown(key));
            assert_eq!(input.presses, [], "{modifier:?}+{key:?}");
            assert_eq!(input.actions().held, [], "{modifier:?}+{key:?}");
            assert!(!input.is_key_claimed, "{modifier:?}+{key:?}");
        }
    }
}

#[test]
fn alt_z_does_not_undo() {
    let mut input = create_game_input(US);
    input.feed(&Event::KeyDown(Button::Alt));
    assert_eq!(press_for_action(&mut input, Button::Z), None);
}

#[test]
fn bound_modifier_makes_no_chord() {
    let mut input = create_game_input(US);
    input.bindings.push((Button::Ctrl, MAP));
    input.feed(&Event::KeyDown(Button::Ctrl));
    assert_eq!(press_for_action(&mut input, Button::Up), Some(UP));
}

#[test]
fn bound_chord_does_not_move_menu_focus() {
    let save = Action { id: "save", label: "Save" };
    let mut input = create_game_input(US);
    input.bindings = vec![(Button::S, save)];
    input.feed(&Event::KeyDown(Button::Ctrl));
    assert_eq!(press_for_action(&mut input, Button::S), Some(save));
    assert_eq!(input.menu_action(), None);
}

#[test]
fn function_key_is_claimed_only_when_bound() {
    let mut input = create_game_input(US);
    input.bindings.push((Button::F1, MAP));
    for (key, expected) in [(Button::F1, true), (Button::F3, false)] {
        press(&mut input, key);
        assert_eq!(input.is_key_claimed, expected, "{key:?}");
    }
}

#[test]
fn altgr_types_its_character() {
    let mut input = create_game_input(GERMAN);
    for key in [Button::Ctrl, Button::Alt, Button::Q] {
        input.feed(&Event::KeyDown(key));
    }
    input.feed(&Event::Character('@'));
    assert_eq!(input.typed, Some('@'));
}

#[test]
fn new_layout_replaces_previous() {
    let mut input = create_game_input(GERMAN);
    set_layout(&mut input, US);
    assert_eq!(press_for_action(&mut input, Button::Z), Some(UNDO));
}

#[test]
fn remapped_key_triggers_its_action() {
    for action in [UP, UNDO] {
        for physical_key in [Button::Y, Button::Z, Button::Semicolon] {
            let mut input = create_game_input(GERMAN);
            press(&mut input, physical_key);
            input.bindings.insert(0, (input.presses[0].binding_for(action), action));
            assert_eq!(press_for_action(&mut input, physical_key), Some(action));
        }
    }
}

#[test]
fn cmd_releases_held_keys() {
    let mut input = create_game_input(US);
    for physical_key in [Button::Up, Button::Cmd, Button::Z] {
        input.feed(&Event::KeyDown(physical_key));
    }
    assert!(input.pressed(Button::Z));
    input.feed(&Event::KeyUp(Button::Cmd));
    assert_eq!(input.actions().held, []);
}

#[test]
fn cancelled_touch_emits_no_gesture() {
    let mut input = create_game_input(US);
    for phase in [Phase::Down, Phase::Cancel] {
        input.consume();
        input.feed(&Event::Pointer { pointer: Pointer::Finger(0), phase, position: vec2(50.0, 50.0) });
    }
    input.advance_time(1.0);
    input.advance_time(1.0);
    assert_eq!(input.pointers.gestures, []);
}
