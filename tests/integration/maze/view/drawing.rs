//! What the board looks like, in quads and pixels.

use super::*;
use crate::support::picture::Picture;
use pocket_arcade::engine::color::{NIGHT, WHITE};
use pocket_arcade::engine::input::Device;
use pocket_arcade::engine::{Rect, inset};

fn get_board_area(app: &TestApp) -> Rect {
    get_view(app).board_area(get_attempt(app), &app.app.cx)
}

fn to_rect([left, top, right, bottom]: [f32; 4]) -> Rect {
    Rect::new(left, top, right - left, bottom - top)
}

#[test]
fn minimap_is_outside_board_area() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        app.open_map(create_ocean(60));
        // The minimap is the only panel during play.
        let panel = app.app.canvas.quads.iter().rfind(|quad| quad.tint == NIGHT.alpha(0.96)).unwrap();
        assert!(!get_board_area(&app).overlaps(&to_rect(panel.edges)), "{}", window.size);
    }
}

#[test]
fn every_level_fills_board_area_clear_of_controls() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        if window.pixel_ratio == 1.0 {
            app.app.cx.input.device = Device::Mouse;
        }
        for slot in (1..=30).flat_map(|number| [format!("reef-{number}"), format!("shoal-{number}")]) {
            app.app.apply_transition(Transition::Replace(Route::level(GameId::Maze, &slot)));
            let name = format!("{slot} at {}", window.size);
            assert_eq!(app.send_events([]).find_layout_problems(), [""; 0], "{name}");
            let (board, bounds) = (get_board(&app), get_board_area(&app));
            if board.scrolls {
                assert_ne!(window.size, DESKTOP.size, "{name} scrolls");
                continue;
            }
            assert!((board.area().size() / bounds.size()).max_element() >= 0.85, "{name} is small");
            let padded = inset(bounds, -1.5);
            assert_eq!(padded.combine_with(board.area()), padded, "{name} overflows");
            assert_eq!(app.nodes().iter().find(|node| padded.contains(node.bounds.center())), None, "{name}");
        }
    }
}

#[test]
fn shark_is_drawn_over_fish() {
    let mut app = start_map("11111111\n1P00E111\n10111111\n10CD1111\n11111111");
    app.swim("W").skip_seconds(0.5);
    let fish_index =
        find_quad_index(&app, sprites::maze::FISH_LEMON).or(find_quad_index(&app, sprites::maze::FISH));
    assert!(fish_index.unwrap() < find_quad_index(&app, sprites::maze::SHARK).unwrap());
}

#[test]
fn lane_ends_at_its_last_tile() {
    let mut app = start_map("111111111\n1PCE11111\n101111111\n100000D01\n111111111");
    let picture = Picture::of(&app.skip_seconds(1.0).app.canvas);
    let sample_red = |x: i32| {
        let tile = get_board(&app).tile_rect(point(x, 3));
        let pixel = (tile.point() + tile.size() / 4.0) * picture.width as f32 / app.app.cx.size.x;
        picture.pixels[pixel.y as usize * picture.width + pixel.x as usize][0]
    };
    assert!(sample_red(2) > sample_red(1) + 20);
}

#[test]
fn shark_stays_at_head_on_collision() {
    let mut app = start_map("11111111\n1P00D111\n1C111111\n1E111111\n11111111");
    assert_eq!(get_dive(app.swim("RR").skip_seconds(1.0)).status, DiveStatus::Caught);
    assert_eq!(get_board(&app).tile_at(app.find_sprite(sprites::maze::SHARK)), get_dive(&app).dolphin);
}

#[test]
fn undo_removes_wake() {
    let mut app = start_map("111111111\n1P0000CE1\n111111111");
    let count_wake_quads = |app: &TestApp| {
        let is_translucent_white = |tint: [u8; 4]| tint[..3] == WHITE.0[..3] && tint[3] < 200;
        app.app.canvas.quads.iter().filter(|quad| is_translucent_white(quad.tint.0)).count()
    };
    let initial_count = count_wake_quads(app.skip_seconds(1.0));
    assert!(count_wake_quads(app.swim("RRR").skip_seconds(1.0)) >= initial_count + 12);
    assert_eq!(count_wake_quads(app.press(&[Button::Z; 3]).skip_seconds(1.0)), initial_count);
}

#[test]
fn backgrounds_are_opaque() {
    let mut app = TestApp::new(SMALL_DESKTOP);
    for route in [Route::level(GameId::Maze, "shoal-20"), Route::page(GameId::Maze, "shoal")] {
        let canvas = &app.open_route(route).skip_seconds(0.3).app.canvas;
        assert!(Picture::of(canvas) == Picture::over([0, 255, 0], canvas));
    }
}
