//! Every screen of Starfall fits each of `CHECKED_WINDOWS`.

use super::*;
use crate::support::starfall::create_bullet;
use crate::support::starfall_play::*;
use pocket_arcade::engine::color::{INK, WHITE};
use pocket_arcade::games::shooter::rules::Segment;
use pocket_arcade::games::shooter::rules::daily::DailyFight;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::view::layout::FieldLayout;
use pocket_arcade::platform::WindowState;

const FULL_RECORD: &str =
    r#"{"version":2,"data":{"guardians":4,"stars":["normal/manta-1","hard/eclipse-3"]}}"#;

#[test]
fn title_and_pages_fit() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        app.open_title(GameId::Shooter, "").skip_seconds(1.0).assert_layout_fits("shooter-title");
        app.activate("Help").assert_layout_fits("shooter-help");
        app.activate("Exit").activate("Ships and practice").assert_layout_fits("shooter-hangar-new");

        app.write_document("shooter-guardians", FULL_RECORD).write_document("shooter-run", V1_RUN);
        let mut app = app.write_document("shooter-scores", V1_SCORES).reopen();
        app.open_title(GameId::Shooter, "").assert_layout_fits("shooter-title-continue");
        app.activate("Scores").assert_layout_fits("shooter-scores");
        app.activate("Exit").activate("Ships and practice");
        for _ in 0..app.controls().count() {
            assert_eq!(app.press(&[Button::Right]).find_layout_problems(), [""; 0]);
        }
        app.assert_layout_fits("shooter-hangar");
    }
}

#[test]
fn play_fits() {
    for window in CHECKED_WINDOWS {
        let cases = [
            ("intro", 0, 2.0),
            ("tip", 3, 2.0),
            ("mid-boss", 2, 3.0),
            ("alarm", 5, 1.0),
            ("guardian", 23, 6.0),
        ];
        for (name, wave, seconds) in cases {
            let mut app = create_app_with_state(
                window,
                Shooter { score: 123_456, chain: 900, ..create_hard_run_at_wave(wave) },
            );
            app.skip_seconds(seconds).assert_layout_fits(&format!("shooter-play-{name}"));
        }
    }
}

#[test]
fn pause_ending_and_result_fit() {
    for window in CHECKED_WINDOWS {
        let mut app = create_app_with_state(window, create_guardian_at_one_health(GuardianKind::Eclipse));
        app.send_events(HOLD_FIRE).skip_seconds(1.0);
        app.activate("Pause").assert_layout_fits("shooter-pause");
        app.activate("Resume");
        assert!((0..20).any(|_| get_state(app.skip_seconds(0.5)).segment == Segment::Ending));
        app.skip_seconds(2.5).assert_layout_fits("shooter-epilogue");
        app.skip_seconds(1.5).assert_layout_fits("shooter-ending");
        app.activate("Go home").skip_seconds(1.0).assert_layout_fits("shooter-result");
    }
}

#[test]
fn challenges_fit() {
    let date = pocket_arcade::date::parse("2027-01-05").unwrap();
    let today = Route::play(GameId::Shooter, RunStart::Today(Some(date)));
    let friend = friend_route(RunConfig::today(date), "Ana Beatriz", 12_345);
    let mut state = DailyFight::for_day(pocket_arcade::date::day_number(date)).create_game();
    state.ship.lives = 1;
    state.shots.push(create_bullet(state.ship.position));
    for window in CHECKED_WINDOWS {
        for (name, route) in [("today", &today), ("friend", &friend)] {
            let mut app = TestApp::new(window);
            app.open_route(route.clone()).skip_seconds(2.5).assert_layout_fits(&format!("shooter-{name}"));
            let mut app = resume_challenge(window, route.clone(), state.clone());
            app.skip_seconds(4.0).assert_layout_fits(&format!("shooter-{name}-result"));
        }
    }
}

#[test]
fn countdown_is_below_sector_banner() {
    for window in CHECKED_WINDOWS {
        let mut app =
            create_app_with_state(window, Shooter { segment_ticks: 100, ..create_hard_run_at_wave(0) });
        app.activate("Pause").activate("Resume");
        // The countdown is a picture with no node, so this compares quads.
        let quads = &app.app.canvas.quads;
        let banner = quads.iter().rfind(|quad| quad.tint == INK.alpha(0.7)).unwrap();
        let digit =
            quads.iter().rfind(|quad| quad.tint == WHITE && quad.edges[3] - quad.edges[1] > 30.0).unwrap();
        assert!(banner.edges[3] <= digit.edges[1], "{banner:?} {digit:?}");
    }
}

#[test]
fn field_fills_window_along_one_axis() {
    let sizes = [(1920.0, 1080.0), (1920.0, 940.0), (1366.0, 650.0), (2560.0, 1440.0), (800.0, 599.0)];
    let windows = sizes.map(|size| WindowState { size: size.into(), pixel_ratio: 1.0 });
    for window in CHECKED_WINDOWS.into_iter().chain(windows) {
        let cx = &TestApp::new(window).app.cx;
        let fraction = (FieldLayout::new(cx).field.size() / cx.size).max_element();
        assert!((0.95..1.01).contains(&fraction), "{:?}: {fraction}", window.size);
    }
}
