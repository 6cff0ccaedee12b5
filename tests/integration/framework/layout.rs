//! The framework's own screens fit every checked window. Each game's `layout` module visits the rest.

use super::*;
use pocket_arcade::engine::{Node, Rect, Role};

const WIDE_NAME: &str = "Maximiliaaan";

#[test]
fn layout_check_finds_overlapping_nodes() {
    let mut app = TestApp::new(DESKTOP);
    let bounds = app.find_control("Timber").unwrap().bounds;
    app.app.canvas.push_node(Node::new(Role::Text, "Intruder", bounds));
    assert_eq!(app.find_layout_problems(), [r#""Intruder" overlaps "Timber""#]);
}

#[test]
fn layout_check_finds_a_node_that_crosses_the_edge() {
    let mut app = TestApp::new(DESKTOP);
    app.app.canvas.push_node(Node::new(Role::Text, "Intruder", Rect::new(-5.0, 0.0, 8.0, 4.0)));
    assert_eq!(app.find_layout_problems(), [r#""Intruder" () is cut off"#]);
}

#[test]
fn shared_screens_fit() {
    for window in CHECKED_WINDOWS {
        let mut app = create_app_with_scores(WIDE_NAME, 5..17);
        app.window = window;
        let mut app = app.reopen();
        app.app.cx.update_options(&|options| options.set_name(WIDE_NAME));
        app.open_title(GameId::Timber, "").skip_seconds(8.0).assert_layout_fits("framework-top-ten");
        app.activate("Scores").assert_layout_fits("framework-scores");
        app.start_timber("oak").chop_safely(1).activate("Pause").assert_layout_fits("framework-pause");
        app.activate("Resume").skip_seconds(1.6).finish_timber(30).assert_layout_fits("framework-result");
        app.activate(&format!("Name: {WIDE_NAME}")).assert_layout_fits("framework-name");
        app.open_link(&create_timber_link(&create_rival(WIDE_NAME)))
            .skip_seconds(0.5)
            .assert_layout_fits("framework-rival");
        app.finish_timber(3).assert_layout_fits("framework-rival-result");
    }
}

#[test]
fn notice_covers_nothing() {
    for window in CHECKED_WINDOWS {
        for link in ["", "options", "today", "timber", "rogue/help"] {
            let mut app = TestApp::new(window);
            app.open_link(link).app.cx.notify("Cannot save: the disk is full. You can play on.");
            assert!(app.skip_seconds(1.0).has_text("Cannot save"));
            app.assert_layout_fits(&format!("notice-{}", link.replace('/', "-")));
        }
    }
}
