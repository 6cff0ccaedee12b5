//! Every screen and panel fits each of `CHECKED_WINDOWS`.

use super::challenges::{create_friend_route, create_map_config, create_today_route};
use super::*;

/// Exceeds the fade into a new scene.
const FADE_SECONDS: f32 = 0.3;

#[track_caller]
fn assert_fits(app: &mut TestApp, name: &str) {
    app.skip_seconds(FADE_SECONDS).assert_layout_fits(&format!("maze-{name}"));
}

#[test]
fn title_and_help_fit() {
    for mut app in CHECKED_WINDOWS.map(TestApp::new) {
        assert_fits(app.open_title(GameId::Maze, "").skip_seconds(2.0), "title");
        assert_fits(app.activate("Help"), "help");
        assert_fits(
            app.open_slot("shoal-22").swim("W").open_title(GameId::Maze, "a long seed"),
            "title-full",
        );
    }
}

#[test]
fn play_fits() {
    for mut app in CHECKED_WINDOWS.map(TestApp::new) {
        assert_fits(app.open_slot("shoal-3"), "shoal");
        assert_fits(app.press(&[Button::T]), "hint");
        assert_fits(app.press(&[Button::V]).skip_seconds(1.5), "solution");
        assert_fits(app.open_slot("reef-3"), "reef");
        assert_fits(app.press(&[Button::Escape]), "pause");
        assert_fits(app.open_map(create_ocean(60)), "minimap");
    }
}

#[test]
fn results_fit() {
    for mut app in CHECKED_WINDOWS.map(TestApp::new) {
        assert_fits(app.open_slot("shoal-1").swim("WWW").win_map(), "result");
        assert_fits(app.activate("Play again").press(&[Button::T]).win_map().open_slot("shoal-1"), "bests");
        assert_fits(app.open_route(create_today_route()), "today");
        assert_fits(app.win_map(), "result-today");
        assert_fits(app.open_route(create_friend_route(create_map_config(CORRIDOR), &[1; 4])), "friend");
        assert_fits(app.win_map(), "result-friend");
    }
}

#[test]
fn chapters_fit_without_scrolling() {
    for mut app in CHECKED_WINDOWS.map(TestApp::new) {
        app.open_slot("shoal-1").win_map().open_slot("shoal-3").swim("W");
        for (page_name, last_level) in [("shoal", "30. Hourglass"), ("levels", "30. So Long")] {
            assert_fits(app.open_maze_page(page_name), &format!("page-{page_name}"));
            assert!(app.find_control(last_level).is_some());
        }
        assert_fits(app.activate("Endless"), "page-endless");
    }
}

#[test]
fn my_maps_fits() {
    for mut app in CHECKED_WINDOWS.map(TestApp::new) {
        assert_fits(app.open_my_maps(), "my-maps-empty");
        assert_fits(app.open_pack(Pack { name: "long name ".repeat(9), ..create_pack(1..=12) }), "pack");
        app.open_map(parse_map(GUARDED)).swim("S").open_map(parse_map(CORRIDOR)).swim("W").win_map();
        assert_fits(app.activate("Play again").press(&[Button::T]).win_map().open_my_maps(), "my-maps");
        assert_fits(app.press(&[Button::X]), "map-menu");
        assert_fits(app.activate("Remove"), "remove");
        assert_fits(app.activate("Keep it").press(&[Button::X]).activate("Rename"), "rename");
    }
}
