//! Input, undo and drawing during play.

use super::*;
use pocket_arcade::engine::{Vec2, vec2};
use pocket_arcade::games::dot::rules::Color;
use pocket_arcade::games::dot::view::color_transition::ColorTransition;
use pocket_arcade::grid::point;
use pocket_arcade::platform::{Event, Phase};

#[test]
fn undo_reverts_push_and_switch() {
    let mut app = open_room("plough");
    let start = get_position(&app);
    assert_ne!(get_position(app.press(&[Digit2, Right, Right, Right, Right])).blocks, start.blocks);
    assert_eq!(get_position(app.press(&[Z; 5])), start);
}

#[test]
fn undo_reverts_restart_from_pause_menu() {
    let mut app = open_room("plough");
    let start = get_position(&app);
    let before_restart = get_position(app.press(&[Digit2, Right]));
    assert_eq!(get_position(app.press(&[Escape]).activate("Restart")), start);
    assert_eq!(get_position(app.press(&[Z])), before_restart);
}

#[test]
fn keys_drags_and_taps_follow_rotated_room() {
    let mut app = open_room_in(PHONE, "playground");
    assert!(get_layout(&app).placement.is_rotated);
    let start = app.skip_seconds(0.5).find_sprite(sprites::dot::BALL);
    let end = vec2(100.0, 120.0);
    app.touch(Phase::Down, vec2(100.0, 100.0)).touch(Phase::Move, end).touch(Phase::Up, end);
    assert_eq!(get_position(app.skip_seconds(0.5)).dot, point(4, 4));
    assert_eq!(get_position(app.tap(start)).dot, point(3, 4));
    assert_eq!(get_position(app.press(&[Down])).dot, point(4, 4));
}

#[test]
fn touch_buttons_switch_and_undo() {
    let mut app = open_room_in(PHONE, "playground");
    assert_eq!(get_position(app.activate("Blue")).background, Color::Blue);
    assert_eq!(get_position(app.activate("Undo")).background, Color::White);
}

#[test]
fn held_key_stops_after_thorn_hit() {
    let mut app = open_room("thorns");
    app.send_events([Event::KeyDown(Right)]).skip_seconds(2.0);
    assert_eq!(get_attempt(&app).undo_count(), 2);
}

#[test]
fn presses_are_dropped_briefly_after_thorn_hit() {
    let mut app = open_room("thorns");
    let start = get_position(&app);
    assert_eq!(get_position(app.press(&[Right; 3])), start);
    assert_ne!(get_position(app.skip_seconds(0.5).press(&[Right])), start);
}

#[test]
fn stacked_blocks_are_drawn_in_opposite_corners() {
    let mut app = open_room("piggyback");
    for key in find_solution_keys(&app) {
        let blocks = get_position(app.press(&[key])).blocks;
        if blocks[0].cell == blocks[1].cell {
            break;
        }
    }
    app.skip_seconds(1.0).save_screenshot("dot-stacked");
    let offset =
        app.find_sprite(sprites::dot::BLUE_SMALL_BLOCK) - app.find_sprite(sprites::dot::RED_SMALL_BLOCK);
    assert!(offset.min_element() >= 9.0 * get_layout(&app).placement.zoom, "the offset is {offset}");
}

#[test]
fn rapid_switching_causes_under_four_color_changes_per_second() {
    for frames_per_second in [30, 60, 240] {
        let mut transition = ColorTransition::new(Color::White);
        let mut change_count = 0;
        for frame in 0..frames_per_second * 10 {
            let previous = transition.new;
            transition.advance(previous.cycled(1 + frame % 3), Vec2::ZERO, 1.0 / frames_per_second as f32);
            change_count += usize::from(transition.new != previous);
        }
        assert!((20..40).contains(&change_count), "{change_count} changes in ten seconds");
    }
}
