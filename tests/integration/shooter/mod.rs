//! Starfall.

mod challenges;
mod controls;
mod daily;
mod effects;
mod layout;
mod progress;
mod rules;
mod saves;
mod scoring;
mod view;

use crate::support::*;
use pocket_arcade::challenge::Rival;
use pocket_arcade::engine::{Canvas, Vec2};
use pocket_arcade::framework::{Game, RunConfig, RunResult, View};
use pocket_arcade::games::shooter::rules::Shooter;
use pocket_arcade::platform::Event;
use serde_json::json;

const V1_RUN: &str = include_str!("../../fixtures/saves/shooter-run.json");
const V1_SCORES: &str = include_str!("../../fixtures/saves/shooter-scores.json");
const V1_RECORD: &str = include_str!("../../fixtures/saves/shooter-guardians.json");
const HOLD_FIRE: [Event; 1] = [Event::KeyDown(Button::Z)];

/// Each of `documents` is a store key and its JSON.
fn create_app_with_documents(documents: &[(&str, &str)]) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    for (key, json) in documents {
        app.write_document(key, json);
    }
    app.reopen()
}

fn hangar_route() -> Route {
    Route::page(GameId::Shooter, "hangar")
}

fn friend_route(config: RunConfig, name: &str, rank: i64) -> Route {
    let rival = Rival {
        name: name.into(),
        date: pocket_arcade::date::parse("2027-01-01").unwrap(),
        rules_version: 1,
        result: RunResult::with_rank(rank),
        result_text: format!("{rank} points"),
    };
    Route::play(GameId::Shooter, RunStart::Friend(config, rival.into()))
}

/// Opens the challenge at `route` in a new app, with `state` as its saved try, and waits for the countdown.
fn resume_challenge(window: pocket_arcade::platform::WindowState, route: Route, state: Shooter) -> TestApp {
    let mut first = TestApp::new(window);
    first.open_route(route.clone()).app.save();
    let file_name =
        first.list_files_with_suffix(".json").into_iter().find(|name| name.contains("-try-")).unwrap();
    let key = file_name.trim_end_matches(".json");
    let mut run = first.read_document(key).unwrap();
    run["state"] = json!(state);
    let mut app = TestApp::new(window);
    app = app.write_document(key, &json!({ "version": 3, "data": run }).to_string()).reopen();
    app.open_route(route).skip_seconds(1.5);
    app
}

/// Whether the field shows `text`. The app emits no semantic nodes for the field, so this draws it again.
fn has_field_text(app: &TestApp, text: &str) -> bool {
    let Game { state, view } = starfall_play::get_game(app);
    let mut canvas = Canvas::default();
    canvas.clear(app.app.cx.size);
    view.draw(state, &mut canvas, &app.app.cx);
    canvas.nodes.iter().any(|node| node.label.contains(text))
}

fn find_control_centers(app: &TestApp, label: &str) -> Vec<Vec2> {
    app.controls().filter(|node| node.label == label).map(|node| node.bounds.center()).collect()
}
