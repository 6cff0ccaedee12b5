//! Links, URL fragments and history. tests/e2e/history.test.js covers the browser's side.

use crate::support::*;
use pocket_arcade::games::GAMES;
use pocket_arcade::platform::Event;
use pocket_arcade::route::GameRoute;

/// Sends what the page sends after Back or Forward to the entry of the scene at `scene_index`.
fn traverse_history(app: &mut TestApp, scene_index: usize, fragment: &str) {
    app.send_events([Event::History { scene_index, fragment: fragment.into() }]);
}

#[track_caller]
fn assert_back_closes_one_scene(app: &mut TestApp) {
    let mut expected = app.app.url_fragments();
    expected.pop();
    traverse_history(app, expected.len() - 1, expected.last().unwrap());
    assert_eq!(app.app.url_fragments(), expected);
}

#[test]
fn fragment_reopens_its_screen() {
    let game_routes = GAMES.iter().map(|game| game.descriptor).flat_map(|game| {
        let pages = game.pages.iter().map(|&(_, name)| name).chain(["help"]);
        pages.map(|name| Route::page(game.id, name)).chain([Route::title(game.id)])
    });
    for route in game_routes.chain([Route::Options { game: None }, Route::Today(None)]) {
        let fragment = TestApp::new(DESKTOP).open_route(route).url_fragment();
        assert_ne!(fragment, "");
        assert_eq!(TestApp::new(DESKTOP).open_link(&fragment).url_fragment(), fragment);
    }
}

#[test]
fn scene_without_fragment_has_its_own_history_entry() {
    assert_eq!(TestApp::new(DESKTOP).start_timber("").app.url_fragments(), ["", "timber", "timber"]);
}

#[test]
fn back_from_run_saves_it() {
    let mut app = TestApp::new(DESKTOP);
    assert_back_closes_one_scene(app.start_timber("oak").chop_safely(3));
    assert_eq!(app.read_document("timber-run").unwrap()["state"]["fields"][0]["chops"], 3);
}

#[test]
fn back_closes_one_menu() {
    let paths = [["options", "Controls"], ["today", "Calendar"], ["timber", "Help"], ["timber", "Scores"]];
    for [fragment, label] in paths {
        let mut app = TestApp::new(DESKTOP);
        assert_back_closes_one_scene(app.open_link(fragment).activate(label));
        assert_eq!(app.url_fragment(), fragment);
    }
}

#[test]
fn back_from_playtest_returns_to_editor() {
    let map = pocket_arcade::ber::read("11111\n1PCE1\n11111\n", &Default::default()).unwrap();
    let mut app = TestApp::new(DESKTOP);
    assert_back_closes_one_scene(app.open_route(Route::edit_map("cove.ber", &map)).press(&[Button::T]));
    assert_eq!(app.url_fragment(), "editor");
}

#[test]
fn back_from_invalid_map_returns_to_title() {
    let mut app = TestApp::new(DESKTOP);
    app.open_link("timber").send_events([Event::File { name: "a.ber".into(), text: Some("111\n".into()) }]);
    assert_back_closes_one_scene(&mut app);
    assert_eq!(app.url_fragment(), "timber");
}

#[test]
fn forward_reopens_scene_over_run() {
    let mut app = TestApp::new(DESKTOP);
    traverse_history(app.start_timber(""), 3, "options");
    assert_eq!(app.app.url_fragments(), ["", "timber", "timber", "options"]);
}

#[test]
fn forward_to_scene_without_fragment_changes_nothing() {
    let mut app = TestApp::new(DESKTOP);
    traverse_history(app.open_link("timber"), 2, "timber");
    assert_eq!(app.app.url_fragments(), ["", "timber"]);
}

#[test]
fn case_and_closing_punctuation_are_ignored() {
    let cases = [
        ("today.", "today"),
        ("timber).", "timber"),
        ("Timber/HELP/", "timber/help"),
        ("timber/scores!”", "timber/scores"),
        ("options,", "options"),
        ("today/2027-01-05).", "today/2027-01-05"),
    ];
    for (link, expected) in cases {
        assert_eq!(TestApp::new(DESKTOP).open_link(link).url_fragment(), expected);
    }
}

#[test]
fn seed_keeps_its_closing_punctuation() {
    let Ok(Route::Game(_, route)) = Route::from_url_fragment("timber/seed/(oak).") else {
        panic!("no game route")
    };
    assert_eq!(route, GameRoute::Title(Some("(oak).".into())));
}

#[test]
fn unknown_link_shows_notice() {
    for link in ["pinball", "привет", "timber/dayly", "timber/daily/x", "dot/level/../options"] {
        assert!(TestApp::new(DESKTOP).open_link(link).has_notice("leads to nothing"), "{link}");
    }
}

#[test]
fn link_with_another_seed_still_offers_saved_run() {
    let mut app = TestApp::new(DESKTOP).start_timber("oak").chop_safely(2).reopen();
    app.open_link("timber/seed/elm").activate("Continue");
    assert_eq!(app.timber_state().fields[0].chops, 2);
}
