//! Dot's tests, and the helpers that drive it through the whole program.

mod challenges;
mod hints;
mod layout;
mod play;
mod progression;
mod rules;
mod saves;

use crate::support::*;
use pocket_arcade::engine::Button::*;
use pocket_arcade::games::dot::Layout;
use pocket_arcade::games::dot::levels::{levels, puzzles};
use pocket_arcade::games::dot::rules::{Attempt, Command, Level, Position, Solver};
use pocket_arcade::platform::WindowState;
use pocket_arcade::scene::Scene;
use serde_json::{Value, json};

/// A result ignores input for slightly less than this.
const RESULT_SECONDS: f32 = 1.0;
/// A result goes on to the next room within this time.
const ADVANCE_SECONDS: f32 = 2.0;
/// In Elbow Room, these keys push the block into a corner.
const DEAD_END_KEYS: [Button; 4] = [Digit4, Down, Left, Left];

fn get_attempt(app: &TestApp) -> &Attempt {
    let Scene::Dot(scene) = app.scene() else { panic!("expected a Dot scene") };
    &scene.play_screen().expect("expected the play screen").game().state
}

fn get_position(app: &TestApp) -> Position {
    get_attempt(app).position.clone()
}

fn get_level_id(app: &TestApp) -> &str {
    &get_attempt(app).level.id
}

fn get_layout(app: &TestApp) -> Layout {
    Layout::new(&get_attempt(app).level.room, &app.app.cx)
}

fn open_room_in(window: WindowState, slug: &str) -> TestApp {
    let mut app = TestApp::new(window);
    app.open_link(&format!("dot/level/{slug}"));
    app
}

fn open_room(slug: &str) -> TestApp {
    open_room_in(DESKTOP, slug)
}

fn reopen_and_continue(app: &mut TestApp) -> TestApp {
    let mut app = app.reopen();
    app.open_title(GameId::Dot, "").activate("Continue");
    app
}

/// Returns the keys of an optimal solution from the current position.
fn find_solution_keys(app: &TestApp) -> Vec<Button> {
    let Attempt { level, position, .. } = get_attempt(app);
    let solution = Solver::new(&level.room, position).search(usize::MAX).unwrap().into_solution().unwrap();
    let quarter_turns = usize::from(get_layout(app).placement.is_rotated);
    let to_key = |command| match command {
        Command::Move(direction) => [Up, Right, Down, Left][direction.rotated(quarter_turns) as usize],
        Command::Switch(color) => [Digit1, Digit2, Digit3, Digit4][color as usize],
        Command::Cycle => Space,
    };
    solution.commands.into_iter().map(to_key).collect()
}

fn finish_room(app: &mut TestApp) -> &mut TestApp {
    let keys = find_solution_keys(app);
    app.press(&keys).skip_seconds(RESULT_SECONDS)
}

/// Opens the launcher with `documents` stored in format 1.
fn open_with_documents(documents: &[(&str, Value)]) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    for (key, data) in documents {
        app.write_document(key, &json!({"version": 1, "data": data}).to_string());
    }
    app.reopen()
}

/// Opens the launcher with each of `levels` finished `extra_switches` over par.
fn open_with_bests(levels: &[Level], extra_switches: u32) -> TestApp {
    let to_best = |level: &Level| json!({"room": level.id, "switches": level.par + extra_switches});
    open_with_documents(&[("dot-bests", levels.iter().map(to_best).collect())])
}

/// A saved run in format 1, on a red background.
fn create_saved_run(level_id: &str, cell: [i32; 2], switches: u32) -> Value {
    json!({
        "saved_at": 1,
        "setup": {"mode": "", "seed": "", "chosen": false, "daily": false, "assisted": false},
        "state": {"room": level_id, "at": cell, "background": "red", "blocks": [], "switches": switches, "just_switched": false},
    })
}
