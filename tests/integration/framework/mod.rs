//! What every game shares, played through the whole program.

mod awards;
mod debounce;
mod layout;
mod play;
mod puzzles;
mod result;
mod scores;
mod share;
mod title;
mod transfer;
mod two_windows;

use crate::support::*;
use pocket_arcade::challenge::{Rival, link};
use pocket_arcade::framework::{RunConfig, RunResult, ScoreEntry};
use pocket_arcade::platform::Event;
use serde_json::{Value, json};

/// The page's address is part of every link.
const PAGE: &str = "https://a-student-with-a-long-name.github.io/pocket-arcade/#";

fn create_named_app(name: &str) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    app.app.cx.update_options(&|options| options.set_name(name));
    app
}

fn create_app_with_document(key: &str, version: u32, data: Value) -> TestApp {
    TestApp::new(DESKTOP)
        .write_document(key, &json!({ "version": version, "data": data }).to_string())
        .reopen()
}

fn create_entry(id: u64, name: &str, rank: i64) -> ScoreEntry {
    ScoreEntry {
        id,
        mode: "classic".into(),
        name: name.into(),
        result: RunResult::with_rank(rank),
        ..Default::default()
    }
}

fn create_app_with_scores(name: &str, ranks: std::ops::Range<i64>) -> TestApp {
    let entries: Vec<_> = ranks.map(|rank| create_entry(rank as u64, name, rank)).collect();
    create_app_with_document("timber-scores", 3, json!({ "entries": entries }))
}

/// A rival with 12 chops.
fn create_rival(name: &str) -> Rival {
    Rival {
        name: name.into(),
        date: Default::default(),
        rules_version: 1,
        result: RunResult::with_rank(12),
        result_text: "12 chops".into(),
    }
}

fn create_timber_link(rival: &Rival) -> String {
    link::write("timber", &RunConfig::new("classic", "oak"), rival)
}

/// Returns the shared message, and the fragment that its link ends in.
fn share_result(app: &mut TestApp) -> (String, String) {
    let message = app.activate("Share").app.cx.shared.take().unwrap();
    let fragment = message.rsplit_once('#').unwrap().1.to_owned();
    (message, fragment)
}

fn type_name<'a>(app: &'a mut TestApp, name: &str) -> &'a mut TestApp {
    app.send_events(name.chars().map(Event::Character)).press(&[Button::Enter])
}

fn read_run_state(app: &mut TestApp, game: GameId) -> Value {
    app.read_document(&game.key("run")).expect("a saved run")["state"].take()
}

/// Starts `game` from its title, and plays until it has something to save.
fn play_briefly(app: &mut TestApp, game: GameId) -> &mut TestApp {
    app.open_title(game, "").press(&[Button::Enter]).skip_seconds(0.5);
    app.press(&[Button::Enter, Button::Right, Button::Down]).skip_seconds(0.5)
}
