//! Timber and Dot with reduced motion. Each measurement is also taken without it, to show that it sees the effect.

use crate::support::{picture::Picture, *};
use pocket_arcade::engine::{Sprite, color::WHITE};

/// Of 255, in any channel, from one frame to the next.
const MAX_GENTLE_CHANGE: u8 = 24;
/// The same for the mean of the whole picture.
const MAX_BRIGHTNESS_CHANGE: usize = 8;

fn create_app(reduced_motion: bool) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    app.app.cx.update_options(&|options| options.reduced_motion = Some(reduced_motion));
    app
}

fn open_dot_beside_a_red_wall(reduced_motion: bool) -> TestApp {
    let mut app = create_app(reduced_motion);
    app.open_link("dot/level/seeing-red").press(&[Button::Right, Button::Right]).advance_seconds(1.0);
    app
}

/// Whether `sprite` moves within a third of a second after `keys`.
fn is_shaking(app: &mut TestApp, sprite: Sprite, keys: &[Button]) -> bool {
    let rest_position = app.find_sprite(sprite);
    app.press(keys);
    (0..20).any(|_| app.send_events([]).find_sprite(sprite) != rest_position)
}

/// The most that a pixel of the background changes in one frame, with one of `keys` pressed in each.
fn measure_max_change(app: &mut TestApp, keys: &[Button]) -> u8 {
    let read_pixel = |app: &TestApp| {
        let picture = Picture::of(&app.app.canvas);
        // The heading covers the very top.
        picture.pixels[picture.pixels.len() / 10]
    };
    let mut previous = read_pixel(app);
    let changes = keys.iter().flat_map(|&key| {
        let current = read_pixel(app.press(&[key]));
        let earlier = std::mem::replace(&mut previous, current);
        [0, 1, 2].map(|channel| current[channel].abs_diff(earlier[channel]))
    });
    changes.max().unwrap()
}

#[test]
fn reduced_motion_stops_a_squash_from_shaking_the_trunk() {
    for reduced_motion in [false, true] {
        let mut app = create_app(reduced_motion);
        app.start_timber("oak").advance_seconds(0.5);
        assert_eq!(is_shaking(&mut app, sprites::timber::STUMP, &[Button::Left; 12]), !reduced_motion);
    }
}

#[test]
fn reduced_motion_stops_a_bump_from_shaking_the_dot() {
    for reduced_motion in [false, true] {
        let mut app = open_dot_beside_a_red_wall(reduced_motion);
        assert_eq!(is_shaking(&mut app, sprites::dot::BALL, &[Button::Right]), !reduced_motion);
    }
}

#[test]
fn reduced_motion_stops_a_refused_switch_from_shaking_the_dot() {
    for reduced_motion in [false, true] {
        let mut app = open_dot_beside_a_red_wall(reduced_motion);
        app.press(&[Button::Digit2, Button::Right]).advance_seconds(1.0);
        assert_eq!(is_shaking(&mut app, sprites::dot::BALL, &[Button::Digit3]), !reduced_motion);
    }
}

#[test]
fn reduced_motion_fades_the_background_however_fast_it_is_switched() {
    for reduced_motion in [false, true] {
        let keys = [Button::Digit2, Button::Digit3, Button::Digit4, Button::Digit1].repeat(6);
        let change = measure_max_change(&mut open_dot_beside_a_red_wall(reduced_motion), &keys);
        assert_eq!(change < MAX_GENTLE_CHANGE, reduced_motion, "a change of {change}");
    }
}

fn measure_mean_brightness(app: &TestApp) -> usize {
    let pixels = Picture::of(&app.app.canvas).pixels;
    pixels.as_flattened().iter().map(|&channel| usize::from(channel)).sum::<usize>() / (3 * pixels.len())
}

#[test]
fn chops_and_a_squash_never_flash_the_screen() {
    let mut app = create_app(false);
    app.start_timber("oak").advance_seconds(0.5);
    let brightness: Vec<_> = (0..24).map(|_| measure_mean_brightness(app.press(&[Button::Left]))).collect();
    let max_change =
        brightness.array_windows().map(|[earlier, later]| earlier.abs_diff(*later)).max().unwrap();
    assert_eq!(app.timber_ranks().len(), 1, "the run did not end in a squash");
    assert!(max_change < MAX_BRIGHTNESS_CHANGE, "{brightness:?}");

    app.app.canvas.fill_all(WHITE.alpha(0.1));
    assert!(
        measure_mean_brightness(&app) - brightness[23] >= MAX_BRIGHTNESS_CHANGE,
        "a faint flash goes unseen"
    );
}
