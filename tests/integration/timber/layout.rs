//! Every screen of Timber fits each of `CHECKED_WINDOWS`.

use super::*;
use pocket_arcade::challenge::Rival;
use pocket_arcade::framework::{RunConfig, RunResult};

#[test]
fn title_and_pages_fit() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        app.open_title(GameId::Timber, "").skip_seconds(1.0).assert_layout_fits("timber-title");
        app.activate("Help").assert_layout_fits("timber-help");
        app.activate("Exit").activate("Camp").assert_layout_fits("timber-camp");
        for _ in 0..app.controls().count() {
            assert_eq!(app.press(&[Button::Right]).find_layout_problems(), [""; 0]);
        }
    }
}

#[test]
fn solo_modes_fit() {
    for window in CHECKED_WINDOWS {
        for mode in ["classic", "sprint"] {
            let mut app = start_mode(window, mode);
            app.assert_layout_fits(&format!("timber-{mode}-start"));
            hit_branch(app.chop_safely(100))
                .skip_seconds(1.0)
                .assert_layout_fits(&format!("timber-{mode}-result"));
            app.activate("Play again").chop_safely(12).assert_layout_fits(&format!("timber-{mode}-play"));
            app.activate("Pause").assert_layout_fits(&format!("timber-{mode}-pause"));
        }
    }
}

#[test]
fn versus_fits() {
    for window in CHECKED_WINDOWS {
        let mut app = start_mode(window, "versus");
        app.assert_layout_fits("timber-versus-start");
        if window.size.x < window.size.y {
            continue;
        }
        app.press(&[Button::A]).assert_layout_fits("timber-versus-play");
        lose_round(&mut app, &[Button::A, Button::Left]).assert_layout_fits("timber-versus-tie");
        for _ in 0..3 {
            lose_round(app.skip_seconds(2.1), &[Button::A]).assert_layout_fits("timber-versus-round");
        }
        assert_eq!(app.skip_seconds(1.0).title(), Some("Right wins!"));
        app.assert_layout_fits("timber-versus-result");
    }
}

#[test]
fn challenges_fit() {
    let rival = Rival {
        name: "Ana Beatriz".into(),
        date: pocket_arcade::date::parse("2027-01-01").unwrap(),
        rules_version: 1,
        result: RunResult::with_rank(132),
        result_text: "132 chops".into(),
    };
    let friend = RunStart::Friend(RunConfig::new("classic", "oak"), rival.into());
    for window in CHECKED_WINDOWS {
        for (name, start) in [("today", RunStart::Today(None)), ("friend", friend.clone())] {
            let mut app = TestApp::new(window);
            app.open_route(Route::play(GameId::Timber, start)).chop_safely(25);
            app.assert_layout_fits(&format!("timber-{name}"));
            hit_branch(&mut app).skip_seconds(1.5).assert_layout_fits(&format!("timber-{name}-result"));
        }
    }
}
