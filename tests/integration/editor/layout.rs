//! Every screen and dialog of the editor fits each of `CHECKED_WINDOWS`.

use super::*;
use pocket_arcade::engine::input::Device;

/// Has more kinds of problem than one page lists.
const BROKEN_MAP: &str = "11111111\n1PP0X0E1\n0000001\n1E00000001\n11111111\n";

fn create_long_name() -> String {
    format!("{}.ber", "long-name-".repeat(12))
}

#[test]
fn editor_fits() {
    for window in CHECKED_WINDOWS {
        let mut app = open_editor(window);
        app.skip_seconds(0.3).assert_layout_fits("editor");
        app.activate("Resize").assert_layout_fits("editor-resize");
        let center = app.find_control("Fill").unwrap().bounds.center();
        app.touch(Phase::Down, center).assert_layout_fits("editor-held");
        drop_file(app.touch(Phase::Up, center), &create_long_name(), BROKEN_MAP);
        app.activate("Playtest").assert_layout_fits("editor-problems");
    }
}

#[test]
fn editor_fits_a_narrow_window_with_a_mouse() {
    let mut app =
        open_editor_with_text(WindowState { size: vec2(320.0, 568.0), pixel_ratio: 1.0 }, BROKEN_MAP);
    app.app.cx.input.device = Device::Mouse;
    app.skip_seconds(0.3).assert_layout_fits("editor-mouse");
}

#[test]
fn menu_fits() {
    for window in CHECKED_WINDOWS {
        let mut app = open_editor_with_text(window, &map_with_row("100X001"));
        app.skip_seconds(0.3).activate("Menu").assert_layout_fits("editor-menu");
        app.activate("Make it valid").assert_layout_fits("editor-notice");
        app.activate("Menu").send_events([Event::Wheel(-20.0)]).assert_layout_fits("editor-menu-end");
        assert!(app.has_text("Write every shark as X"));
    }
}

#[test]
fn discard_confirmation_fits() {
    for window in CHECKED_WINDOWS {
        let mut app = open_editor(window);
        app.press(&[Button::Space]).skip_seconds(0.3);
        drop_file(&mut app, &create_long_name(), VALID_MAP);
        app.assert_layout_fits("editor-discard");
        assert!(app.has_text("Discard it for"));
    }
}

#[test]
fn file_dialogs_fit() {
    let directory = TempDir::new().unwrap();
    fs::create_dir(directory.path().join("levels")).unwrap();
    for name in ["map.ber", "other.ber", &create_long_name()] {
        fs::write(directory.path().join(name), VALID_MAP).unwrap();
    }
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        edit_file(&mut app, &directory.path().join("map.ber"), ReadOptions::default());
        app.skip_seconds(0.3).activate("Menu").activate("Open a map").assert_layout_fits("editor-open");
        app.activate("levels").assert_layout_fits("editor-open-empty");
        app.activate("Exit").activate("Menu").activate("Save as").assert_layout_fits("editor-save-as");
        app.activate("New file here").assert_layout_fits("editor-name");
        app.activate("Exit").activate("Menu").activate("Save as").activate("other.ber");
        app.assert_layout_fits("editor-overwrite");
        assert!(app.has_text("already exists"));
    }
}

#[test]
fn playtest_fits() {
    for window in CHECKED_WINDOWS {
        let mut app = open_editor_with_text(window, VALID_MAP);
        app.activate("Playtest").skip_seconds(0.3).assert_layout_fits("editor-playtest");
        // In portrait orientation the map is rotated.
        let direction = if window.size.x < window.size.y { Button::Down } else { Button::Right };
        app.press(&[direction; 4]).skip_seconds(2.5).assert_layout_fits("editor-playtest-result");
        assert!(app.has_text("Play again"));
    }
}

#[test]
fn invalid_map_screen_fits() {
    for window in CHECKED_WINDOWS {
        for (case, text) in [("problems", BROKEN_MAP), ("fix", &map_with_row("1XYZWV1")), ("empty", "")] {
            let mut app = TestApp::new(window);
            drop_file(&mut app, &create_long_name(), text);
            assert!(matches!(app.scene(), Scene::InvalidMap(_)));
            app.skip_seconds(0.3).assert_layout_fits(&format!("invalid-map-{case}"));
        }
    }
}
