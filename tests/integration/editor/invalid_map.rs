//! The screen for an invalid map.

use super::*;

/// Valid only if `M` is a shark and the exit is open.
const FOREIGN_MAP: &str = "111111\n1PEMC1\n111111";

fn open_invalid_map(text: &str) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    drop_file(&mut app, "invalid.ber", text);
    app
}

#[test]
fn invalid_file_shows_its_problems() {
    let app = open_invalid_map(FOREIGN_MAP);
    let Scene::InvalidMap(screen) = app.scene() else { panic!("the top scene is not InvalidMap") };
    assert_eq!(screen.errors().problems[0].kind, ProblemKind::BadCharacter);
}

#[test]
fn space_plays_with_the_suggested_fix() {
    let mut app = open_invalid_map(FOREIGN_MAP);
    assert!(matches!(app.press(&[Button::Space]).scene(), Scene::Maze(_)));
    assert_eq!(count_my_maps(&app), 1);
}

#[test]
fn e_opens_the_file_in_the_editor() {
    assert_eq!(get_map_text(open_invalid_map(FOREIGN_MAP).press(&[Button::E])).trim_end(), FOREIGN_MAP);
}

#[test]
fn empty_file_offers_only_exit() {
    assert_eq!(open_invalid_map("").control_labels(), ["Exit"]);
}

#[test]
fn unlisted_problems_are_counted() {
    let wall = "1".repeat(26);
    let mut app = open_invalid_map(&format!("{wall}\n1PE1{}1\n{wall}\n", "C".repeat(21)));
    assert!(app.has_text("Problem 1 of 21."));
    assert!(app.press(&[Button::Up]).has_text("Problem 5 of 21."));
    assert!(app.has_text("16 more"));
}
