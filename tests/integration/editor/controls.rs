//! Keys, chords, buttons and debouncing.

use super::*;
use Button::*;

/// The editor after one shark has been painted.
fn paint_shark(window: WindowState) -> TestApp {
    let mut app = open_editor(window);
    app.press(&[D, Up, Space]);
    app
}

/// Sends `events` twice within the debounce interval.
fn send_twice<const N: usize>(app: &mut TestApp, events: impl Fn() -> [Event; N]) -> &mut TestApp {
    app.advance_seconds(0.5).run_frame(events().into(), 0.05).run_frame(events().into(), 0.05)
}

fn double_press(app: &mut TestApp, key: Button) -> &mut TestApp {
    send_twice(app, || [Event::KeyDown(key), Event::KeyUp(key)])
}

#[test]
fn z_undoes_with_or_without_a_modifier() {
    for modifiers in [&[][..], &[Ctrl], &[RightCtrl], &[Cmd]] {
        let mut app = paint_shark(DESKTOP);
        assert_eq!(count_tiles(&app, tile::SHARK), 1);
        assert_eq!(count_tiles(press_chord(&mut app, modifiers, Z), tile::SHARK), 0, "{modifiers:?}");
    }
}

#[test]
fn y_and_shift_z_redo() {
    for (modifiers, key) in [(&[][..], Y), (&[Ctrl], Y), (&[Shift], Z), (&[Ctrl, Shift], Z)] {
        let mut app = paint_shark(DESKTOP);
        press_chord(app.press(&[Z]), modifiers, key);
        assert_eq!(count_tiles(&app, tile::SHARK), 1, "{modifiers:?} {key:?}");
    }
}

#[test]
fn file_keys_open_the_file_browser() {
    for (modifiers, key, title) in [
        (&[][..], O, "Open a map"),
        (&[Ctrl], O, "Open a map"),
        (&[Ctrl], S, "Save as"),
        (&[Shift], S, "Save as"),
        (&[Ctrl, Shift], S, "Save as"),
    ] {
        assert_eq!(press_chord(&mut open_editor(DESKTOP), modifiers, key).title(), Some(title));
    }
}

#[test]
fn unbound_chord_changes_nothing() {
    for (modifier, key) in [(Ctrl, X), (Alt, Z), (Cmd, X)] {
        let mut app = paint_shark(DESKTOP);
        assert_eq!(count_tiles(press_chord(&mut app, &[modifier], key), tile::SHARK), 1);
        assert_eq!(count_tiles(app.press(&[key]), tile::SHARK), 0);
    }
}

#[test]
fn undo_hint_shows_z() {
    let app = open_editor(DESKTOP);
    let labels: Vec<_> = app.nodes().iter().map(|node| node.label.as_str()).collect();
    assert!(labels.array_windows().any(|pair| *pair == ["Z", "Undo"]), "{labels:?}");
}

#[test]
fn documented_keys_select_tiles_and_tools() {
    let keys = [Digit0, Digit1, C, D, P, E, Tab, R, F, H, G, B, Q];
    let labels = "Water,Rock,Fish,Shark,Dolphin,Exit tile,Rock,Rectangle,Fill,Pan,Resize,Brush,Rectangle";
    let mut app = open_editor(DESKTOP);
    for (key, label) in keys.into_iter().zip(labels.split(',')) {
        assert_eq!(app.press(&[key]).find_control(label).unwrap().value, "Selected", "{key:?}");
    }
}

#[test]
fn zoom_keys_change_the_tile_size() {
    let mut app = open_editor(DESKTOP);
    let sides = [Equal, Home, Minus].map(|key| get_editor(app.press(&[key])).board().tile_side());
    assert_eq!(sides, [48.0, 32.0, 24.0]);
}

#[test]
fn held_button_shows_its_name() {
    let mut app = open_editor(SMALL_PHONE);
    let buttons: Vec<_> = app.controls().cloned().collect();
    assert_eq!(buttons.len(), 16);
    for button in buttons {
        let count_labels =
            |app: &TestApp| app.nodes().iter().filter(|node| node.label == button.label).count();
        assert_eq!(count_labels(app.touch(Phase::Down, button.bounds.center())), 2, "{}", button.label);
        assert_eq!(count_labels(app.touch(Phase::Cancel, button.bounds.center())), 1, "{}", button.label);
    }
}

#[test]
fn long_press_does_not_activate_a_button() {
    let mut app = paint_shark(SMALL_PHONE);
    let center = app.touch(Phase::Move, Vec2::ZERO).find_control("Undo").unwrap().bounds.center();
    app.touch(Phase::Down, center).advance_seconds(0.6).touch(Phase::Up, center);
    assert_eq!(count_tiles(&app, tile::SHARK), 1);
    assert_eq!(count_tiles(app.tap(center), tile::SHARK), 0);
}

#[test]
fn exit_row_closes_the_editor() {
    assert!(matches!(activate_menu_row(&mut open_editor(DESKTOP), "Exit").scene(), Scene::Launcher(_)));
}

#[test]
fn double_escape_leaves_the_menu_open() {
    assert_eq!(double_press(&mut open_editor(DESKTOP), Escape).title(), Some("Editor"));
}

#[test]
fn double_press_on_resume_does_not_paint() {
    let mut app = open_editor_with_text(DESKTOP, VALID_MAP);
    assert_eq!(get_map_text(double_press(app.press(&[Escape]), Space)), VALID_MAP);
    assert_eq!(app.title(), None);
}

#[test]
fn double_press_sets_only_the_first_corner() {
    let mut app = open_editor_with_text(DESKTOP, VALID_MAP);
    assert_eq!(get_map_text(double_press(app.press(&[R]), Space)), VALID_MAP);
}

#[test]
fn double_press_on_a_long_row_does_not_erase_its_wall() {
    let mut app = open_editor_with_text(DESKTOP, &map_with_row("10000001"));
    assert_eq!(get_map_text(double_press(&mut app, X)), VALID_MAP);
}

#[test]
fn double_tap_resizes_once() {
    let mut app = open_editor_with_text(PHONE, VALID_MAP);
    let at = get_tile_center(app.activate("Resize"), 8, 5) * app.app.cx.input.scale;
    send_twice(&mut app, || {
        [Phase::Down, Phase::Up].map(|phase| Event::Pointer {
            pointer: Pointer::Finger(0),
            phase,
            position: at,
        })
    });
    assert_eq!(get_editor(&app).grid().width(), 9);
}
