//! The levels and the generated maps: which comes first, next and last.

use super::*;

#[test]
fn start_opens_first_shoal_level() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(get_map(app.open_title(GameId::Maze, "").activate("Start")), &SHOAL_LEVELS[0].map());
}

#[test]
fn start_opens_next_shoal_level_even_after_reef_win() {
    let mut app = TestApp::new(DESKTOP);
    app.open_slot("shoal-1").win_map().open_slot("reef-1").win_map();
    assert_eq!(get_map(app.open_title(GameId::Maze, "").activate("Start")), &SHOAL_LEVELS[1].map());
}

#[test]
fn win_stores_par_and_best() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(app.open_slot("reef-1").win_map().read_bests(), json!([LEVELS[0].par, LEVELS[0].par, null]));
}

#[test]
fn win_advances_to_next_level_without_input() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(get_map(app.open_slot("shoal-1").win_map().skip_seconds(2.0)), &SHOAL_LEVELS[1].map());
}

#[test]
fn next_level_resumes_its_unfinished_attempt() {
    let mut app = TestApp::new(DESKTOP);
    app.open_slot("reef-2").swim("WW").open_slot("reef-1").win_map().activate("Next");
    assert_eq!((get_map(&app), get_dive(&app).moves), (&LEVELS[1].map(), 2));
}

#[test]
fn last_level_leads_to_levels_page() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(app.open_slot("shoal-30").win_map().activate("Levels").title(), Some("Levels"));
}

#[test]
fn continue_ignores_map_that_was_only_opened() {
    let mut app = start_map(CORRIDOR).swim("R").open_maze_seed("reef").skip_seconds(0.5).reopen();
    assert!(app.open_title(GameId::Maze, "").has_text("mine.ber"));
    assert_eq!(get_map(app.activate("Continue")), &parse_map(CORRIDOR));
}

#[test]
fn result_shows_moves_and_par() {
    assert!(start_map(CORRIDOR).swim("W").win_map().has_text("5 moves · Par 4"));
}

#[test]
fn demo_stores_nothing() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(app.open_title(GameId::Maze, "").skip_seconds(3.0).list_store_keys("maze"), [""; 0]);
}

#[test]
fn playtest_stores_nothing() {
    let mut app = TestApp::new(DESKTOP);
    app.open_map_from(parse_map(CORRIDOR), LaunchSource::Playtest { end_key: Button::T }).win_map();
    assert_eq!(get_dive(&app).status, DiveStatus::Won);
    assert_eq!(app.list_store_keys("maze"), [""; 0]);
}

#[test]
fn levels_page_leads_to_each_chapter() {
    for (chapter, level) in [("Shoal", "1. Follow Me"), ("Reefs", "14. Seahorse"), ("Endless", "Endless 1")] {
        let mut app = TestApp::new(DESKTOP);
        app.open_title(GameId::Maze, "").activate("Levels").activate(chapter).activate(level);
        assert_eq!(get_attempt(&app).puzzle.name, level);
    }
}

#[test]
fn keyboard_switches_chapter() {
    let mut app = TestApp::new(DESKTOP);
    app.open_maze_page("shoal").press(&[Button::Up, Button::Right, Button::Space]);
    assert_eq!(app.focused_label(), Some("1. First Fish"));
}

#[test]
fn released_page_links_open() {
    for (name, card) in [
        ("series", "1. Follow Me"),
        ("shoal", "1. Follow Me"),
        ("levels", "1. First Fish"),
        ("endless", "Endless 1"),
    ] {
        assert_eq!(TestApp::new(DESKTOP).open_link(&format!("maze/{name}")).focused_label(), Some(card));
    }
}

#[test]
fn endless_page_focuses_furthest_map_while_earlier_one_is_unfinished() {
    let mut app = TestApp::new(DESKTOP);
    app.open_slot("endless").win_map().open_maze_page("endless").activate("Endless 1").swim("S");
    assert_eq!(app.reopen().open_maze_page("endless").focused_label(), Some("Endless 2"));
}

#[test]
fn endless_maps_gain_sharks() {
    let mut app = TestApp::new(DESKTOP);
    let first_count = get_map(app.open_slot("endless-1")).shark_count();
    assert!(get_map(app.open_slot("endless-4")).shark_count() > first_count);
}

#[test]
fn endless_map_keeps_its_best() {
    let mut app = TestApp::new(DESKTOP);
    let best = get_dive(app.open_slot("endless").win_map()).moves;
    app.activate("Play again").swim("SS").win_map();
    assert!(app.open_slot("endless-1").has_text(&format!("Best {best}")));
}

#[test]
fn generated_maps_have_their_released_ids() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(get_map(app.open_slot("endless-1")).id(), "13x9-d85f4709d3d19f4a");
    assert_eq!(get_map(app.open_slot("endless-13")).id(), "21x13-4cecfb34ad402f3f");
    for seed in ["reef", "REEF"] {
        assert_eq!(get_map(app.open_maze_seed(seed)).id(), "19x11-c14bd52a8876bfea");
    }
    // Noon UTC, which has the same date in nearly every time zone.
    app.app.cx.clock = 1_799_064_000.0;
    assert_eq!(get_map(app.open_slot("daily")).id(), "19x11-4bb2aeb62f2c66d6");
}

#[test]
fn third_reef_explains_sonar() {
    let mut app = TestApp::new(DESKTOP);
    assert!(app.open_slot("reef-3").has_text("for 2 moves"));
    assert!(app.swim("RRRRRRS").has_text("swim through a stunned shark"));
}

#[test]
fn medals_are_derived_from_records() {
    let derive_medals = |reef_count: usize, shoal_count: usize, moves_over_par: u32| {
        let mut app = TestApp::new(DESKTOP);
        let levels = LEVELS[..reef_count].iter().chain(&SHOAL_LEVELS[..shoal_count]);
        app.write_records(
            levels.map(|level| create_record(&level.map(), level.par, level.par + moves_over_par)),
        );
        maze::saves::medals::derive_awards(&app.reopen().app.cx.store)
    };
    assert_eq!(derive_medals(0, 0, 0), [""; 0]);
    assert_eq!(derive_medals(10, 4, 0), ["first_level"]);
    assert_eq!(derive_medals(10, 5, 0), ["first_level", "some_shoals", "many_pars"]);
    assert_eq!(derive_medals(30, 0, 1), ["first_level", "every_reef"]);
    assert_eq!(derive_medals(30, 29, 0).len(), 4);
    assert_eq!(derive_medals(LEVELS.len(), SHOAL_LEVELS.len(), 0).len(), 5);
}
