//! A game's title.

use super::*;
use pocket_arcade::scene::Scene;

const CORNER_BUTTONS: [&str; 4] = ["Exit", "Scores", "Help", "Options"];

#[test]
fn title_has_at_most_four_rows() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        play_briefly(&mut app, game).app.apply_transition(Transition::Home);
        let mut rows = app.open_title(game, "oak").control_labels();
        rows.retain(|label| !CORNER_BUTTONS.contains(label));
        assert_eq!(rows[0], "Continue", "{game:?}");
        assert!(rows.len() <= 4, "{game:?}: {rows:?}");
    }
}

#[test]
fn demo_stores_nothing() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        app.open_title(game, "").skip_seconds(8.0).app.save();
        assert_eq!(app.app.cx.store.keys(""), [""; 0], "{game:?}");
    }
}

#[test]
fn title_alternates_with_the_top_ten() {
    let mut app = TestApp::new(DESKTOP);
    app.open_title(GameId::Timber, "");
    let shows_table = [0.0, 7.5, 7.0].map(|seconds| app.skip_seconds(seconds).has_text("Top ten"));
    assert_eq!(shows_table, [false, true, false]);
}

#[test]
fn space_starts_a_run_while_the_top_ten_shows() {
    let mut app = TestApp::new(DESKTOP);
    app.open_title(GameId::Timber, "").skip_seconds(7.5).press(&[Button::Space]);
    assert_eq!(app.chop_safely(1).timber_state().fields[0].chops, 1);
}

#[test]
fn every_title_names_the_key_that_leaves_it() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        assert!(app.open_title(game, "").has_text("Backspace"), "{game:?}");
        assert!(matches!(app.press(&[Button::Backspace]).scene(), Scene::Launcher(_)), "{game:?}");
    }
}

#[test]
fn new_run_replaces_the_saved_one_only_when_confirmed() {
    let mut app = TestApp::new(DESKTOP).start_timber("first").chop_safely(1).reopen();
    let read_seed = |app: &mut TestApp| app.read_document("timber-run").unwrap()["setup"]["seed"].clone();
    assert_eq!(read_seed(app.open_title(GameId::Timber, "second").activate("New run")), "first");
    assert_eq!(read_seed(app.activate("End the saved run?").chop_safely(1)), "second");
}

#[test]
fn moving_the_focus_cancels_a_new_run() {
    let mut app = TestApp::new(DESKTOP).start_timber("first").chop_safely(1).reopen();
    app.open_title(GameId::Timber, "").activate("New run").press(&[Button::Up]);
    assert!(app.find_control("New run").is_some());
}

#[test]
fn daily_link_opens_the_challenge_of_today() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        app.open_link(&format!("{}/daily", game.as_str()));
        assert_eq!(app.url_fragment(), format!("{}/today/{}", game.as_str(), app.app.cx.today()));
    }
}
