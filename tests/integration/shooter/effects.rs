//! Starfall's scenery, flashes, shake and hit stop.

use super::*;
use crate::support::bullet_stress::{BULLET_COUNT, create_bullet_stress_state};
use crate::support::picture::Picture;
use crate::support::starfall::is_in_range;
use crate::support::starfall_play::*;
use pocket_arcade::engine::color::WHITE;
use pocket_arcade::engine::{MIN_CANVAS_SIZE, Quad, Sprite};
use pocket_arcade::framework::RunKind;
use pocket_arcade::games::shooter::ShooterView;
use pocket_arcade::games::shooter::rules::Segment;
use pocket_arcade::games::shooter::rules::enemies::{Enemy, EnemyKind};
use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::paths::Path;
use pocket_arcade::games::shooter::rules::waves::{SECTOR_COUNT, WAVES_PER_SECTOR};
use pocket_arcade::platform::WindowState;

/// Returns the first quad of the last frame that shows `sprite`.
fn find_quad(app: &TestApp, sprite: Sprite) -> Option<Quad> {
    let mut reference = Canvas::default();
    reference.clear(MIN_CANVAS_SIZE);
    reference.draw_sprite_centered(sprite, MIN_CANVAS_SIZE / 2.0);
    app.app.canvas.quads.iter().find(|quad| quad.source == reference.quads[0].source).copied()
}

#[test]
fn muzzle_glow_is_constant_while_firing() {
    let mut app = create_app_with_state(DESKTOP, create_hard_run_at_wave(0));
    assert_eq!(find_quad(&app, sprites::shooter::MUZZLE), None);
    let glow = find_quad(app.send_events(HOLD_FIRE).skip_seconds(0.1), sprites::shooter::MUZZLE).unwrap();
    for _ in 0..30 {
        assert_eq!(find_quad(app.send_events([]), sprites::shooter::MUZZLE), Some(glow));
    }
}

#[test]
fn explosions_flash_at_most_three_times_per_second() {
    let create_mite = |index: i32| Enemy {
        age: -8 * index,
        ..Enemy::new(EnemyKind::Mite, Path::Straight, pixels(120, 150), 1)
    };
    let enemies = (0..20).map(create_mite).collect();
    let mite_wave = Shooter { segment: Segment::Wave, enemies, ..create_hard_run_at_wave(0) };
    for state in [create_guardian_at_one_health(GuardianKind::Carapace), mite_wave] {
        let mut app = create_app_with_state(DESKTOP, state);
        app.send_events(HOLD_FIRE);
        let is_lit: Vec<_> =
            (0..260).map(|_| find_quad(app.send_events([]), sprites::shooter::BLAST).is_some()).collect();
        let flash_frames: Vec<_> =
            (1..is_lit.len()).filter(|&frame| is_lit[frame] && !is_lit[frame - 1]).collect();
        let min_span = flash_frames.array_windows().map(|[first, _, _, fourth]| fourth - first).min();
        assert!(min_span >= Some(60), "{flash_frames:?}");
    }
}

#[test]
fn reduced_motion_removes_shake_and_flashes() {
    for is_reduced in [false, true] {
        let mut state = create_guardian_at_one_health(GuardianKind::Carapace);
        state.guardian.as_mut().unwrap().health = 30;
        let mut app = create_app_with_state(DESKTOP, state);
        app.app.cx.options.reduced_motion = Some(is_reduced);
        let initial_position = app.find_sprite(sprites::shooter::KESTREL);
        app.press(&[Button::X]);
        let (mut has_shake, mut has_hit_flash, mut has_fireball) = (false, false, false);
        for _ in 0..120 {
            has_shake |= app.send_events([]).find_sprite(sprites::shooter::KESTREL) != initial_position;
            has_hit_flash |=
                app.app.canvas.quads.iter().any(|quad| quad.silhouette && quad.tint == WHITE.alpha(0.3));
            has_fireball |= find_quad(&app, sprites::shooter::BLAST).is_some();
        }
        assert_eq!([has_shake, has_hit_flash, has_fireball], [!is_reduced; 3]);
    }
}

/// Kills a heavy enemy, presses Bomb in the next frame, and returns the state after half a second.
fn bomb_after_heavy_kill(is_motion_reduced: bool) -> Shooter {
    let enemy =
        Enemy { age: -2, health: 0, ..Enemy::new(EnemyKind::Gunship, Path::Stand, pixels(60, 60), 1) };
    let mut app = TestApp::new(DESKTOP);
    app.app.cx.options.reduced_motion = Some(is_motion_reduced);
    open_state(&mut app, Shooter { enemies: vec![enemy], ..create_hard_run_at_wave(0) });
    get_state(app.send_events([]).press(&[Button::X]).advance_seconds(0.5)).clone()
}

#[test]
fn heavy_kill_causes_hit_stop_unless_motion_is_reduced() {
    assert_eq!([false, true].map(|is_reduced| bomb_after_heavy_kill(is_reduced).segment_ticks), [30, 33]);
}

#[test]
fn bomb_pressed_during_hit_stop_is_buffered() {
    assert_eq!(bomb_after_heavy_kill(false).ship.bombs, 1);
}

#[test]
fn bullet_stress_state_keeps_its_bullets_on_screen() {
    assert!(is_in_range(&create_bullet_stress_state()));
    let mut app = create_app_with_state(DESKTOP, create_bullet_stress_state());
    app.send_events(HOLD_FIRE).skip_seconds(4.5);
    assert!(get_state(&app).shots.len() >= BULLET_COUNT);
    assert!(app.app.canvas.quads.len() > BULLET_COUNT);
}

/// Returns the pixels of the upper half of an empty field in `sector`, after `seconds` of scrolling.
fn render_scenery(sector: i32, seconds: f32) -> Vec<[u8; 3]> {
    let app = TestApp::new(WindowState { size: MIN_CANVAS_SIZE, pixel_ratio: 1.0 });
    let (state, cx) = (create_hard_run_at_wave(sector * WAVES_PER_SECTOR), &app.app.cx);
    let mut view = ShooterView::new(&state, &RunConfig::default(), &RunKind::Demo, cx);
    view.animate(&state, seconds, cx);
    let mut canvas = Canvas::default();
    canvas.clear(MIN_CANVAS_SIZE);
    view.draw(&state, &mut canvas, cx);
    let picture = Picture::of(&canvas);
    picture.pixels[..picture.pixels.len() / 2].into()
}

#[test]
fn scenery_is_darker_than_bullets() {
    let luminance =
        |[red, green, blue]: [u8; 3]| (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
    for sector in 0..SECTOR_COUNT {
        let max = render_scenery(sector, 0.0).into_iter().map(luminance).max().unwrap();
        assert!(max < 190, "sector {sector} has a luminance of {max}, and a bullet's center has 243");
    }
}

#[test]
fn scenery_scrolls() {
    for sector in 0..SECTOR_COUNT {
        let [before, after] = [0.0, 0.5].map(|seconds| render_scenery(sector, seconds));
        let changed_count = before.iter().zip(&after).filter(|(before, after)| before != after).count();
        assert!(changed_count > before.len() / 4, "sector {sector}");
    }
}
