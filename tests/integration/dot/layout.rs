//! Every screen of Dot fits each of `CHECKED_WINDOWS`.

use super::challenges::{SOLUTION_TRACE, open_friends_room};
use super::*;
use pocket_arcade::games::dot::levels::CHAPTERS;

#[test]
fn title_and_pages_fit() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        for page in ["", "help", "ending"] {
            app.open_link(&format!("dot/{page}"))
                .skip_seconds(3.0)
                .assert_layout_fits(&format!("dot-page-{page}"));
        }
        app.open_link("dot/rooms").skip_seconds(0.5);
        for chapter in &CHAPTERS {
            app.activate(chapter.name).assert_layout_fits(&format!("dot-rooms-{}", chapter.name));
        }
    }
}

#[test]
fn every_room_fits() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        let daily_slugs = (4..=10).map(|day| format!("daily-2027-01-{day:02}"));
        for slug in levels().iter().map(Level::slug).chain(daily_slugs) {
            let problems = app.open_link(&format!("dot/level/{slug}")).find_layout_problems();
            assert_eq!(problems, [""; 0], "{slug} at {}", window.size);
            let layout = get_layout(&app);
            let bounds = layout.placement.bounds();
            let fill = (bounds.size() / layout.available_area.size()).max_element();
            assert!((0.849..1.001).contains(&fill), "{slug} fills {fill} at {}", window.size);
            assert!(
                !app.controls().any(|control| control.bounds.overlaps(&bounds)),
                "{slug} at {}",
                window.size
            );
        }
    }
}

#[test]
fn play_pause_and_results_fit() {
    for window in CHECKED_WINDOWS {
        open_room_in(window, "seeing-red").skip_seconds(0.5).assert_layout_fits("dot-play-first");
        let mut app = open_room_in(window, "thorns");
        app.activate("Hint").skip_seconds(0.5).assert_layout_fits("dot-play-hint");
        app.activate("Pause").assert_layout_fits("dot-pause");
        finish_room(app.activate("Resume")).assert_layout_fits("dot-result");
        finish_room(app.open_link("dot/today/2027-01-06")).assert_layout_fits("dot-result-today");

        let mut app = open_friends_room(window, &SOLUTION_TRACE);
        app.skip_seconds(0.5).assert_layout_fits("dot-play-friend");
        finish_room(&mut app).assert_layout_fits("dot-result-friend");
        app.activate("Watch Ada").skip_seconds(1.0).assert_layout_fits("dot-playback");
    }
}
