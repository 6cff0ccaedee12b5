//! Medals.

use super::*;
use pocket_arcade::framework::Awards;
use pocket_arcade::games::GAMES;

#[test]
fn new_player_has_five_medals_to_win_in_every_game() {
    let app = TestApp::new(DESKTOP);
    for game in GAMES {
        let awards = Awards::load(game.descriptor, &app.app.cx.store);
        let missing = game.descriptor.medals.iter().filter(|medal| !awards.has(medal.id));
        assert_eq!(missing.count(), 5, "{:?}", game.descriptor.id);
    }
}

#[test]
fn result_shows_a_medal_only_when_it_is_new() {
    let mut app = TestApp::new(DESKTOP);
    assert!(app.start_timber("oak").finish_timber(25).has_text("Medal: Chop 20 logs"));
    assert!(!app.activate("Play again").finish_timber(25).has_text("Medal"));
}

#[test]
fn launcher_card_names_the_next_medal() {
    let mut app = TestApp::new(DESKTOP);
    assert!(app.find_control("Timber").unwrap().value.contains("Chop 20 logs"));
    let app = app.start_timber("oak").finish_timber(25).reopen();
    assert!(app.find_control("Timber").unwrap().value.contains("Finish a Sprint"));
}
