//! The result screen.

use super::*;

#[test]
fn result_shows_only_the_outcome_and_the_best() {
    let mut app = create_app_with_scores("Ana", 5..15);
    app.start_timber("oak").finish_timber(3);
    let labels: Vec<_> = app.nodes().iter().skip(1).map(|node| node.label.as_str()).collect();
    assert_eq!(labels, ["3 chops", "Out of time", "Best 14", "Play again", "Share", "Exit"]);
}

#[test]
fn result_announces_a_new_best() {
    assert!(create_app_with_scores("Ana", 1..3).start_timber("oak").finish_timber(3).has_text("A new best!"));
}

#[test]
fn game_key_starts_the_next_try_after_a_top_ten_run() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").finish_timber(3).press(&[Button::Left]);
    assert_eq!(app.timber_state().fields[0].chops, 0);
}

#[test]
fn next_try_keeps_a_seed_from_a_link() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").finish_timber(3).activate("Play again").chop_safely(1);
    assert_eq!(app.read_document("timber-run").unwrap()["setup"]["seed"], "oak");
}

#[test]
fn presses_left_over_from_the_run_do_not_skip_the_result() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak");
    while app.timber_ranks().is_empty() {
        app.press(&[Button::Left]);
    }
    for key in [Button::Left, Button::Space, Button::Escape, Button::Left] {
        app.press(&[key]).advance_seconds(0.15);
    }
    assert!(app.find_control("Play again").is_some());
}

#[test]
fn s_shares_the_result() {
    let mut app = create_named_app("Ana");
    assert!(app.start_timber("oak").finish_timber(3).press(&[Button::S]).app.cx.shared.is_some());
}

#[test]
fn new_entry_can_be_renamed() {
    let mut app = TestApp::new(DESKTOP);
    type_name(app.start_timber("oak").finish_timber(3).activate("Name: You"), "Zoë");
    assert_eq!(app.timber_scores(), [("Zoë".into(), 3)]);
}

#[test]
fn name_is_remembered_for_the_next_entry() {
    let mut app = TestApp::new(DESKTOP);
    let mut app = type_name(app.start_timber("oak").finish_timber(3).activate("Name: You"), "Zoë").reopen();
    assert_eq!(app.start_timber("elm").finish_timber(4).timber_scores()[0], ("Zoë".into(), 4));
}

#[test]
fn name_can_be_entered_with_a_gamepad() {
    use Button::{PadA, PadLeft, PadRight};
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").finish_timber(3).activate("Name: You");
    for button in [PadRight, PadA, PadRight, PadA, PadLeft, PadLeft, PadA] {
        app.hold(&[button]).hold(&[]);
    }
    assert_eq!(app.timber_scores(), [("AB".into(), 3)]);
}
