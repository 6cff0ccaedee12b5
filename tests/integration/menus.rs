//! The screens that belong to no game, and the shared widgets under a finger, a mouse and a pad.

use crate::support::*;
use pocket_arcade::engine::{Vec2, vec2};
use pocket_arcade::framework::{RunResult, ScoreEntry, Scores};
use pocket_arcade::platform::{Event, Phase, WindowState};

fn open_name_keyboard() -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    app.open_link("options").activate("Name");
    app
}

/// Types `text`, confirms it, and returns the stored name.
fn enter_name(app: &mut TestApp, text: &str) -> String {
    app.send_events(text.chars().map(Event::Character)).press(&[Button::Enter]).reopen().app.cx.options.name
}

/// The file has the name Ana and a run of 2 chops. The player has the default name and a run of 1.
fn open_conflicting_import(window: WindowState) -> TestApp {
    let mut other = TestApp::new(DESKTOP);
    other.app.cx.update_options(&|options| options.set_name("Ana"));
    let export = other.start_timber("elm").chop_safely(2).export_saves();
    let mut app = TestApp::new(window).start_timber("oak").chop_safely(1).reopen();
    app.import_saves(&export);
    app
}

#[test]
fn choice_arrows_step_in_opposite_directions() {
    let mut app = TestApp::new(DESKTOP);
    let row = app.open_link("timber").find_control("Mode").unwrap().bounds;
    // A tap changes the layout to that of a touch screen.
    app.tap(vec2(row.x, 0.0));
    for (offset_from_right, expected) in [(74.0, "Versus"), (74.0, "Sprint"), (12.0, "Versus")] {
        let row = app.find_control("Mode").unwrap().bounds;
        app.tap(vec2(row.right() - offset_from_right, row.center().y));
        assert_eq!(app.find_control("Mode").unwrap().value, expected);
    }
}

#[test]
fn slider_ignores_tap_on_its_label() {
    let mut app = TestApp::new(PHONE);
    let row = app.open_link("options").find_control("Music").unwrap().bounds;
    assert_eq!(app.tap(vec2(row.x + 12.0, row.center().y)).app.cx.options.music_volume, 1.0);
}

#[test]
fn slider_follows_drag() {
    let mut app = TestApp::new(PHONE);
    let row = app.open_link("options").find_control("Music").unwrap().bounds;
    let track_end = vec2(row.right() - 10.0, row.center().y);
    app.touch(Phase::Down, track_end).touch(Phase::Move, track_end - vec2(35.0, 0.0));
    assert_eq!(app.app.cx.options.music_volume, 0.5);
    assert_eq!(app.touch(Phase::Move, vec2(0.0, track_end.y)).app.cx.options.music_volume, 0.0);
}

#[test]
fn options_change_name() {
    assert_eq!(enter_name(&mut open_name_keyboard(), "Al"), "Al");
}

#[test]
fn cancelled_name_entry_keeps_name() {
    let mut app = open_name_keyboard();
    app.send_events([Event::Character('x')]).press(&[Button::Escape]);
    assert_eq!(app.find_control("Name").unwrap().value, "You");
}

#[test]
fn backspace_removes_whole_selection() {
    assert_eq!(enter_name(open_name_keyboard().press(&[Button::Backspace]), "Al"), "Al");
}

#[test]
fn name_drops_characters_that_font_lacks() {
    assert_eq!(enter_name(&mut open_name_keyboard(), "Ł🐬Иван漢"), "ŁИван");
}

#[test]
fn pad_b_erases_one_character() {
    let mut app = open_name_keyboard();
    app.send_events("Alx".chars().map(Event::Character)).hold(&[Button::PadB]).hold(&[]);
    assert_eq!(enter_name(&mut app, ""), "Al");
}

#[test]
fn chord_does_nothing_in_menu() {
    let mut app = TestApp::new(DESKTOP);
    app.send_events([Event::KeyDown(Button::Alt)]).press(&[Button::Left, Button::Enter]);
    assert_eq!(app.url_fragment(), "");
    app.send_events([Event::KeyUp(Button::Alt)]).press(&[Button::Left, Button::Enter]);
    assert_eq!(app.url_fragment(), "today");
}

#[test]
fn import_resolves_both_conflicts_with_one_answer() {
    let cases = [
        ("Keep mine", "You", "oak"),
        ("Take the file's", "Ana", "elm"),
        ("Take only its unfinished work", "You", "elm"),
        ("Take only its settings", "Ana", "oak"),
        ("Exit", "You", "oak"),
    ];
    for (answer, expected_name, expected_seed) in cases {
        let mut app = open_conflicting_import(DESKTOP);
        assert_eq!(app.activate(answer).app.scenes.len(), 1, "{answer}");
        assert_eq!(app.app.cx.options.name, expected_name, "{answer}");
        assert_eq!(app.read_document("timber-run").unwrap()["setup"]["seed"], expected_seed, "{answer}");
    }
}

/// Returns So Long on a phone, and the center of its Wait button.
fn open_map_on_phone() -> (TestApp, Vec2) {
    let mut app = TestApp::new(PHONE);
    app.send_events([Event::File { name: "a.ber".into(), text: Some("1111111\n1P00CE1\n1111111\n".into()) }]);
    let center = app.skip_seconds(0.5).find_control("Wait").unwrap().bounds.center();
    (app, center)
}

fn has_saved_move(app: &mut TestApp) -> bool {
    app.app.save();
    !app.app.cx.store.keys("maze-run").is_empty()
}

#[test]
fn touch_button_acts_on_tap() {
    let (mut app, center) = open_map_on_phone();
    assert!(has_saved_move(app.tap(center)));
}

#[test]
fn touch_button_ignores_long_press() {
    let (mut app, center) = open_map_on_phone();
    assert!(!has_saved_move(app.touch(Phase::Down, center).skip_seconds(1.0).touch(Phase::Up, center)));
}

#[test]
fn touch_button_ignores_release_outside() {
    let (mut app, center) = open_map_on_phone();
    let outside = center - Vec2::Y * 60.0;
    app.touch(Phase::Down, center).touch(Phase::Move, outside).touch(Phase::Up, outside);
    assert!(!has_saved_move(&mut app));
}

#[test]
fn long_best_score_fits_launcher_card() {
    let mut app = TestApp::new(SMALL_PHONE);
    let entry =
        ScoreEntry { mode: "classic".into(), result: RunResult::with_rank(2_345_678), ..Default::default() };
    let mut scores = Scores::default();
    scores.entries.push(entry);
    app.app.cx.store.save(&Scores::key(GameId::Timber), &scores);
    let mut app = app.reopen();
    assert!(app.has_text("Best 2345678"));
    app.assert_layout_fits("launcher-best");
}

mod layout {
    use super::*;

    #[test]
    fn launcher_and_options_fit() {
        for window in CHECKED_WINDOWS {
            let mut app = TestApp::new(window);
            app.assert_layout_fits("launcher");
            app.app.cx.update_options(&|options| options.set_name("WWWWWWWWWWWW"));
            app.activate("Options").skip_seconds(0.3).assert_layout_fits("options");
            app.focus("Autofire").assert_layout_fits("options-help");
            app.activate("Name").assert_layout_fits("options-name");
        }
    }

    #[test]
    fn controls_fit() {
        for window in CHECKED_WINDOWS {
            let mut app = TestApp::new(window);
            for game in GameId::ALL {
                app.open_route(Route::Controls { game: Some(game) });
                app.assert_layout_fits(&format!("controls-{}", game.as_str()));
            }
            app.activate("Up").assert_layout_fits("controls-capture");
        }
    }

    #[test]
    fn dialogs_fit() {
        for window in CHECKED_WINDOWS {
            let mut app = open_conflicting_import(window);
            app.assert_layout_fits("import");
            app.open_route(Route::StorageWarning).assert_layout_fits("storage-warning");
        }
    }
}
