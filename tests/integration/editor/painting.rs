//! Painting, validating and playtesting.

use super::*;
use Button::*;
use pocket_arcade::engine::Sprite;

/// The blank map, with a wall down column 8 between the start and the exit.
fn paint_dividing_wall() -> TestApp {
    let mut app = open_editor(DESKTOP);
    app.press(&[R, Right]).press(&[Up; 3]).press(&[Space]).press(&[Down; 6]).press(&[Space]);
    app
}

fn enable_shoal_rule(text: &str) -> TestApp {
    let mut app = open_editor_with_text(DESKTOP, text);
    change_setting(&mut app, "Shoal", Space).advance_seconds(0.2);
    app
}

#[test]
fn valid_map_gets_its_par() {
    assert_eq!(get_editor(open_editor(DESKTOP).advance_seconds(0.2)).validation().par, Some(Par::Proved(10)));
}

#[test]
fn painting_validates_the_map() {
    assert_eq!(
        get_editor(&paint_dividing_wall()).validation().problems()[0].kind,
        ProblemKind::ExitUnreachable
    );
}

#[test]
fn unreachable_water_is_shaded() {
    let app = paint_dividing_wall();
    let editor = get_editor(&app);
    assert_eq!(
        [7, 9].map(|x| editor.validation().overlay.is_unreachable(editor.grid(), point(x, 2))),
        [false, true]
    );
}

#[test]
fn playtest_needs_a_valid_map() {
    let mut app = paint_dividing_wall();
    assert!(matches!(app.press(&[T]).scene(), Scene::Editor(_)));
    assert!(matches!(app.press(&[Z, T]).scene(), Scene::Maze(_)));
}

#[test]
fn history_survives_a_playtest() {
    let mut app = paint_dividing_wall();
    app.press(&[Z, T, Right, T, Y]);
    assert_eq!(get_editor(&app).grid().get(point(8, 4)), tile::WALL);
}

#[test]
fn playtest_adds_nothing_to_my_maps() {
    let mut app = open_editor(DESKTOP);
    assert!(matches!(app.press(&[T, Right, T]).scene(), Scene::Editor(_)));
    assert_eq!(count_my_maps(&app), 0);
}

#[test]
fn drag_is_one_stroke() {
    let mut app = open_editor(PHONE);
    let wall_count = count_tiles(&app, tile::WALL);
    let [start, end] = [2, 9].map(|x| get_tile_center(&app, x, 2));
    app.touch(Phase::Down, start).touch(Phase::Move, end).touch(Phase::Up, end);
    assert_eq!(count_tiles(&app, tile::WALL), wall_count + 8);
    assert_eq!(count_tiles(app.activate("Undo"), tile::WALL), wall_count);
}

#[test]
fn drag_paints_a_rectangle() {
    let mut app = open_editor(PHONE);
    app.activate("Shark").activate("Rectangle");
    let [start, end] = [(2, 1), (4, 2)].map(|(x, y)| get_tile_center(&app, x, y));
    app.touch(Phase::Down, start).touch(Phase::Move, end).touch(Phase::Up, end);
    assert_eq!(count_tiles(&app, tile::SHARK), 6);
}

#[test]
fn pinch_zooms_without_painting() {
    let mut app = open_editor(PHONE);
    let original_text = get_map_text(&app);
    let [start, end] = [2, 9].map(|x| get_tile_center(&app, x, 2));
    app.touch(Phase::Down, start);
    for (phase, position) in [(Phase::Down, start + vec2(20.0, 0.0)), (Phase::Move, end), (Phase::Up, end)] {
        let at = position * app.app.cx.input.scale;
        app.send_events([Event::Pointer { pointer: Pointer::Finger(1), phase, position: at }]);
    }
    assert_eq!(get_map_text(app.touch(Phase::Up, start)), original_text);
    assert_eq!(get_editor(&app).board().tile_side(), 24.0);
}

#[test]
fn undoing_a_resize_centers_the_map() {
    for window in CHECKED_WINDOWS {
        for direction in [Right, Left] {
            let mut app = open_editor(window);
            app.press(&[G]).press(&[direction; 11]).press(&[Space]);
            assert_ne!(get_editor(&app).grid().width(), 15);
            let offset = get_tile_center(app.press(&[Z]), 7, 4) - get_editor(&app).board().area.center();
            assert!(offset.length() <= 1.0, "the center tile is {offset} from the center of the board");
        }
    }
}

#[test]
fn new_start_replaces_the_old_one() {
    let mut app = open_editor(DESKTOP);
    app.press(&[P, Up, Space]);
    assert_eq!(get_editor(&app).grid().find(tile::START).collect::<Vec<_>>(), [point(7, 3)]);
}

#[test]
fn copied_link_plays_the_map() {
    let shared_link = open_editor(DESKTOP).press(&[L]).app.cx.shared.take().unwrap();
    let mut app = TestApp::new(DESKTOP);
    assert!(matches!(
        app.open_link(&shared_link[shared_link.find("map/").unwrap()..]).scene(),
        Scene::Maze(_)
    ));
    assert_eq!(count_my_maps(&app), 1);
}

#[test]
fn truncated_link_does_not_play() {
    let fragment = link::write(&ber::read(VALID_MAP, &ReadOptions::default()).unwrap()).unwrap();
    assert!(matches!(TestApp::new(DESKTOP).open_link(&fragment[..12]).scene(), Scene::Launcher(_)));
}

fn count_validated_sharks(app: &TestApp) -> u32 {
    get_editor(app).validation().map.as_ref().unwrap().shark_count()
}

#[test]
fn large_map_is_validated_after_a_delay() {
    let mut app = open_editor_with_large_map();
    assert_eq!(
        count_validated_sharks(app.press(&[D, Space]).run_frame(vec![], 0.25).run_frame(vec![], 0.25)),
        0
    );
    assert_eq!(count_validated_sharks(app.run_frame(vec![], 0.2)), 1);
}

#[test]
fn next_problem_key_validates_a_large_map_at_once() {
    assert_eq!(count_validated_sharks(open_editor_with_large_map().press(&[D, Space, N])), 1);
}

#[test]
fn rejection_shows_only_from_playtest_until_valid() {
    let mut app = open_editor(DESKTOP);
    let is_shown = [X, T, Z].map(|key| app.press(&[key]).advance_seconds(0.05).has_text("Not valid yet"));
    assert_eq!(is_shown, [false, true, false]);
}

#[test]
fn key_shortens_a_long_row() {
    assert_eq!(
        get_map_text(open_editor_with_text(DESKTOP, &map_with_row("100000001")).press(&[Space])),
        VALID_MAP
    );
}

#[test]
fn tap_shortens_a_long_row() {
    let mut app = open_editor_with_text(PHONE, &map_with_row("100000001"));
    let marker = get_tile_center(&app, 7, 2);
    assert_eq!(get_map_text(app.tap(marker)), VALID_MAP);
}

#[test]
fn shoal_rule_can_make_a_map_unwinnable() {
    assert!(enable_shoal_rule("111111\n1EPCC1\n111111\n").has_text("cannot be won as a shoal"));
}

#[test]
fn shoal_rule_is_stored_with_the_draft() {
    assert!(reopen_editor(&mut enable_shoal_rule(VALID_MAP)).advance_seconds(0.2).has_text("Shoal par 4"));
}

#[test]
fn shoal_rule_is_in_the_link() {
    let map = get_editor(&enable_shoal_rule(VALID_MAP)).validation().map.clone().unwrap();
    assert!(link::read(&link::write(&map).unwrap()).unwrap().shoal());
}

#[test]
fn played_map_opens_with_its_rules() {
    let map = ber::read(VALID_MAP, &ReadOptions { open_exit: true, shoal: true, ..ReadOptions::default() })
        .unwrap();
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(
        get_editor(app.open_route(Route::edit_map("Level 3", &map))).validation().map.as_deref(),
        Some(&map)
    );
}

#[test]
fn sharks_set_to_none_are_problems() {
    let mut app = open_editor_with_text(DESKTOP, &map_with_row("100D001"));
    assert_eq!(
        get_editor(change_setting(&mut app, "Sharks", Left)).validation().problems()[0].kind,
        ProblemKind::BadCharacter
    );
    assert_eq!(get_editor(change_setting(&mut app, "Sharks", Right)).validation().problems(), []);
}

#[test]
fn each_generated_map_is_new() {
    let mut app = open_editor(DESKTOP);
    let first_text = get_map_text(activate_menu_row(&mut app, "Generate a map"));
    assert_ne!(get_map_text(activate_menu_row(&mut app, "Generate a map")), first_text);
}

#[test]
fn generated_map_is_valid_with_the_chosen_letter() {
    let mut app = TestApp::new(DESKTOP);
    app.open_route(Route::Editor {
        file: None,
        options: ReadOptions { enemies: "M".into(), ..ReadOptions::default() },
    });
    assert_eq!(count_validated_sharks(activate_menu_row(&mut app, "Generate a map")), 2);
    assert_eq!(count_tiles(&app, b'M'), 2);
}

#[test]
fn v_hides_the_patrols_and_the_par_route() {
    let mut app = open_editor_with_text(DESKTOP, "1111111\n1P0C0E1\n1111111\n1D00001\n1111111\n");
    let count_sprites = |app: &TestApp| {
        [sprites::editor::STEP, sprites::editor::PATROL].map(|sprite: Sprite| {
            let corner = [sprite.region.x, sprite.region.y].map(f32::from);
            app.app.canvas.quads.iter().filter(|quad| quad.source[..2] == corner).count()
        })
    };
    assert_eq!(count_sprites(app.advance_seconds(0.2)), [4, 4]);
    assert_eq!(count_sprites(app.press(&[V])), [0, 0]);
}
