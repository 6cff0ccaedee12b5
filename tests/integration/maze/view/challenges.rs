//! So Long in Today and in a friend's challenge.

use super::*;
use pocket_arcade::challenge::Rival;
use pocket_arcade::date::{self, Date};
use pocket_arcade::engine::Canvas;
use pocket_arcade::framework::{Day, Rules, RunConfig, RunResult, View};
use pocket_arcade::games::maze::catalog::{self, today};

pub fn get_date() -> Date {
    date::parse("2027-01-04").unwrap()
}

pub fn create_today_route() -> Route {
    Route::play(GameId::Maze, RunStart::Today(Some(get_date())))
}

pub fn create_friend_route(config: RunConfig, trace: &[u8]) -> Route {
    let rival = Rival {
        name: "Ada".into(),
        date: get_date(),
        rules_version: MazeView::DESCRIPTOR.rules_version,
        result: RunResult::for_puzzle(109, false, trace.into()),
        result_text: "109 moves".into(),
    };
    Route::play(GameId::Maze, RunStart::Friend(config, rival.into()))
}

pub fn create_map_config(text: &str) -> RunConfig {
    RunConfig::new("map", ber::link::write(&parse_map(text)).unwrap())
}

#[test]
fn share_config_starts_same_map() {
    let map_route = |map: Map| Route::Map { name: None, map: map.into(), source: LaunchSource::Menu };
    let mut routes = vec![map_route(parse_map(GUARDED)), map_route(parse_map(CORRIDOR).with_shoal(true))];
    routes.extend(["reef-9", "shoal-6", "endless-4", "daily"].map(|slot| Route::level(GameId::Maze, slot)));
    routes
        .push(Route::play(GameId::Maze, RunStart::New { mode: String::new(), seed: Some("a reef".into()) }));
    let mut app = TestApp::new(DESKTOP);
    for route in routes {
        let config = catalog::to_config(&get_attempt(app.open_route(route)).puzzle);
        assert_eq!(MazeView::start(&config, &app.app.cx).unwrap().map(), get_map(&app), "{config:?}");
    }
}

#[test]
fn map_too_large_for_link_has_empty_seed() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(catalog::to_config(&get_attempt(app.open_map(create_ocean(400))).puzzle).seed, "");
}

#[test]
fn released_daily_challenge_opens_its_map() {
    let mut app = TestApp::new(DESKTOP);
    app.open_route(create_friend_route(RunConfig::new("daily", "2027-01-04"), &[]));
    assert_eq!(get_map(&app).id(), "19x11-4bb2aeb62f2c66d6");
}

#[test]
fn trace_omits_undone_and_restarted_moves_after_reload() {
    let mut app =
        start_map(CORRIDOR).swim("W").press(&[Button::R]).swim("RW").press(&[Button::Z]).swim("R").reopen();
    app.open_map(parse_map(CORRIDOR)).win_map();
    assert_eq!(get_attempt(&app).result(), RunResult::for_puzzle(4, false, vec![1; 4]));
}

#[test]
fn challenge_stores_no_record_or_map() {
    let configs = [
        RunConfig::today(get_date()),
        RunConfig::new("level", "fin"),
        RunConfig::new("endless", "1"),
        create_map_config(GUARDED),
    ];
    for config in configs {
        let mut app = TestApp::new(DESKTOP);
        app.open_route(create_friend_route(config.clone(), &[])).win_map();
        assert_eq!(app.title(), Some("You win!"));
        assert_eq!(app.list_store_keys("maze"), [""; 0], "{config:?}");
    }
}

#[test]
fn challenge_shows_rival_result() {
    let route = create_friend_route(RunConfig::today(get_date()), &[]);
    let mut app = TestApp::new(SMALL_PHONE);
    assert!(app.open_route(route).nodes().iter().any(|node| node.label == "Ada: 109 moves"));
}

#[test]
fn saved_challenge_keeps_par_and_moves() {
    let mut app = TestApp::new(DESKTOP).open_route(create_today_route()).swim("W").reopen();
    let attempt = get_attempt(app.open_route(create_today_route()));
    assert_eq!((attempt.dive.moves, attempt.puzzle.par), (1, Some(today::shoal(get_date()).1)));
}

#[test]
fn first_hint_request_in_challenge_only_warns() {
    let mut app = TestApp::new(DESKTOP);
    assert!(app.open_route(create_today_route()).press(&[Button::T]).has_notice("one star"));
    assert!(!get_attempt(&app).used_hint);
}

#[test]
fn help_in_challenge_leaves_one_star() {
    for key in [Button::T, Button::V] {
        let mut app = TestApp::new(DESKTOP);
        app.open_route(create_today_route()).press(&[key, key, Button::R, Button::R]).win_map();
        assert_eq!(Day::load(get_date(), &app.app.cx.store).stars(GameId::Maze), Some(1));
    }
}

#[test]
fn invalid_config_starts_nothing() {
    let app = TestApp::new(DESKTOP);
    let oversized_map = pocket_arcade::link_codec::append_checksum("map/99999x99999/AAAA");
    for (mode, seed) in [
        ("unknown", ""),
        ("today", "2027-02-30"),
        ("level", "atlantis"),
        ("endless", "0"),
        ("endless", "99999999999999999999"),
        ("map", ""),
        ("map", &oversized_map),
    ] {
        assert!(MazeView::start(&RunConfig::new(mode, seed), &app.app.cx).is_none(), "{mode} {seed}");
    }
}

#[test]
fn rival_route_is_offered_only_if_it_wins() {
    for (trace, is_offered) in [
        (&[1, 1, 1, 1][..], true),
        (&[], false),
        (&[1, 1, 1], false),
        (&[1; 5], false),
        (&[1, 1, 200, 1, 1], false),
    ] {
        let mut app = TestApp::new(DESKTOP);
        app.open_route(create_friend_route(create_map_config(CORRIDOR), trace)).win_map();
        assert_eq!(app.find_control("Watch Ada").is_some(), is_offered, "{trace:?}");
    }
}

#[test]
fn daily_card_depends_on_date() {
    let draw_card = |date| {
        let mut canvas = Canvas::default();
        canvas.clear(vec2(120.0, 90.0));
        (MazeView::daily_card(date).unwrap().draw)(&mut canvas, 0.0);
        Vec::from_iter(canvas.quads.iter().map(|quad| quad.edges))
    };
    assert_ne!(draw_card(get_date()), draw_card(date::add_days(get_date(), 1)));
}

#[test]
fn daily_card_goal_is_par() {
    let par = today::shoal(get_date()).1;
    assert_eq!(MazeView::daily_card(get_date()).unwrap().goal, format!("Lead them out in {par} moves"));
}
