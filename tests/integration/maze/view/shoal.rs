//! The Shoal rule on screen.

use super::*;
use pocket_arcade::games::maze::catalog::level_text::get_level_text;

/// The fish is on a loop, and the corridor at the right is a dead end.
const LOOP: &str = "1111111\n1P0C001\n1010111\n1E00111\n1111111";
const UNWINNABLE: &str = "111111\n1EP0C1\n111111";

fn start_shoal(text: &str) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    app.open_map(parse_map(text).with_shoal(true));
    app
}

#[test]
fn next_leads_through_every_level() {
    let mut app = TestApp::new(DESKTOP);
    app.open_slot("shoal-1");
    for level in &SHOAL_LEVELS {
        assert!(app.has_text(get_level_text(level).name));
        assert_eq!(get_dive(app.win_map()).moves, level.par);
        app.press(&[Button::Space]);
    }
    assert!(app.has_text("90/90"));
}

#[test]
fn first_level_shows_caption() {
    assert!(TestApp::new(DESKTOP).open_slot("shoal-1").has_text("Fish follow you, and bar your way."));
}

#[test]
fn each_rule_has_its_own_attempt() {
    let link = ber::link::write(&parse_map(LOOP).with_shoal(true)).unwrap();
    let mut app = start_map(LOOP).swim("R").open_link(&link).swim("RRD").reopen();
    assert_eq!(get_dive(app.continue_maze()).line(), &[point(3, 1)]);
    assert_eq!(get_dive(app.open_map(parse_map(LOOP))).moves, 1);
}

#[test]
fn second_hint_rewinds_unwinnable_dive_after_reload() {
    let mut app = start_shoal(LOOP).swim("RRRW").reopen();
    assert!(
        app.continue_maze().press(&[Button::T]).skip_seconds(1.0).has_text("T again goes back to move 2.")
    );
    assert_eq!(get_dive(app.press(&[Button::T])).moves, 2);
}

#[test]
fn dead_end_is_explained() {
    assert!(start_shoal(LOOP).swim("RRRR").has_text("Boxed in by your own fish! Z takes the move back."));
}

#[test]
fn sonar_is_mentioned_only_on_reefs() {
    let mentions_sonar = |app: &TestApp| app.has_text("onar");
    for window in [DESKTOP, PHONE] {
        let mut app = TestApp::new(window);
        assert!(mentions_sonar(app.open_slot("reef-3")));
        assert!(!mentions_sonar(app.open_slot("shoal-3")));
        assert!(!mentions_sonar(app.open_title(GameId::Maze, "")));
    }
    assert!(!mentions_sonar(TestApp::new(PHONE).open_maze_page("help")));
}

#[test]
fn unwinnable_map_has_no_par() {
    assert!(start_shoal(UNWINNABLE).skip_seconds(0.5).has_text("No par"));
}

#[test]
fn help_on_unwinnable_map_reports_it() {
    for key in [Button::T, Button::V] {
        let mut app = start_shoal(UNWINNABLE);
        assert!(app.swim("WWWW").press(&[key]).skip_seconds(1.0).has_text("cannot be won as a shoal"));
    }
}

#[test]
fn line_settles_on_its_tiles() {
    let mut app = start_shoal(LOOP);
    let fish_position = app.swim("RRDD").skip_seconds(1.0).find_sprite(sprites::maze::FOLLOWER);
    assert_eq!(get_board(&app).tile_at(fish_position), point(3, 2));
}

#[test]
fn line_enters_gate_after_win() {
    let mut app = start_shoal(LOOP);
    assert!(find_quad_index(app.swim("RRDD"), sprites::maze::FOLLOWER).is_some());
    assert_eq!(find_quad_index(app.win_map().skip_seconds(0.3), sprites::maze::FOLLOWER), None);
}

#[test]
fn title_demo_gathers_fish() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        app.open_title(GameId::Maze, "");
        assert!((0..12).any(|_| find_quad_index(app.skip_seconds(1.0), sprites::maze::FOLLOWER).is_some()));
    }
}
