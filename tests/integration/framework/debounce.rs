//! The central debounce. tests/double_press.rs searches every screen for a case that it misses.

use super::*;
use pocket_arcade::platform::Phase;

fn press_twice(app: &mut TestApp, key: Button, gap_seconds: f32) -> &mut TestApp {
    let press = vec![Event::KeyDown(key), Event::KeyUp(key)];
    app.skip_seconds(1.0)
        .run_frame(press.clone(), 0.01)
        .run_frame(vec![], gap_seconds / 2.0)
        .run_frame(vec![], gap_seconds / 2.0)
        .run_frame(press, 0.01)
}

#[test]
fn double_press_does_not_close_the_dialog_that_it_opened() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(press_twice(app.start_timber(""), Button::Escape, 0.1).title(), Some("Paused"));
}

#[test]
fn later_press_is_not_debounced() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(press_twice(app.start_timber(""), Button::Escape, 0.4).title(), None);
}

#[test]
fn double_press_within_one_frame_is_debounced() {
    let mut app = TestApp::new(DESKTOP);
    let press = [Event::KeyDown(Button::Escape), Event::KeyUp(Button::Escape)];
    assert_eq!(app.start_timber("").send_events([press.clone(), press].concat()).title(), Some("Paused"));
}

#[test]
fn double_press_does_not_confirm_a_restart() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("").chop_safely(1).press(&[Button::Escape]).focus("Restart");
    assert_eq!(press_twice(&mut app, Button::Enter, 0.1).focused_label(), Some("End this run?"));
}

#[test]
fn release_does_not_activate_a_control_that_appeared_after_the_press() {
    let mut app = TestApp::new(PHONE);
    app.start_timber("").activate("Pause");
    let position = app.find_control("Help").unwrap().bounds.center();
    app.activate("Resume")
        .touch(Phase::Down, position)
        .send_events([Event::PadLost(0)])
        .touch(Phase::Up, position);
    assert_eq!(app.title(), Some("Paused"));
}

#[test]
fn drag_across_a_control_does_not_activate_it() {
    let mut app = TestApp::new(PHONE);
    let start = app.find_control("Timber").unwrap().bounds.center();
    app.touch(Phase::Down, start).touch(Phase::Move, start + 20.0).touch(Phase::Up, start + 20.0);
    assert_eq!(app.url_fragment(), "");
    assert_eq!(app.tap(start).url_fragment(), "timber");
}
