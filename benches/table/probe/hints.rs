//! How long a hint takes in each level and room, from its start and after a few wrong moves.

use crate::support::{DESKTOP, TestApp};
use crate::waits::{WAIT_INDICATOR, key_for, press_at_once};
use crate::{FRAME, scenes::by_id, support::maze_maps};
use pocket_arcade::games::dot::levels::puzzles;
use pocket_arcade::games::maze::rules::campaign::{LEVELS, Level, SHOAL_LEVELS};
use pocket_arcade::games::maze::rules::{Command, Dive, Event as MazeEvent};
use pocket_arcade::platform::{Button, Event};
use pocket_arcade::random::Random;
use serde::Serialize;
use std::time::{Duration, Instant};

/// Each level is asked about this many times. The first is from its start.
const HINTS_PER_LEVEL: u64 = 6;
const WRONG_MOVES: usize = 6;

#[derive(Serialize)]
pub struct Hint {
    game: &'static str,
    link: String,
    /// These come in one frame, and the last of them asks for the hint.
    #[serde(serialize_with = "by_id")]
    keys: Vec<Option<Button>>,
    seconds: f64,
}

pub fn all() -> Vec<Hint> {
    let mut app = TestApp::new(DESKTOP);
    let mut hints = Vec::new();
    for seed in 0..HINTS_PER_LEVEL {
        let moves = if seed == 0 { 0 } else { WRONG_MOVES };
        for (game, series, levels) in
            [("Classic", "reef", &LEVELS[..]), ("Shoal", "shoal", &SHOAL_LEVELS[..])]
        {
            for (number, level) in (1..).zip(levels) {
                let link = format!("maze/level/{series}-{number}");
                hints.push(ask(&mut app, game, link, generate_random_turns(level, seed, moves), Button::H));
            }
        }
        for room in puzzles() {
            let link = format!("dot/level/{}", room.slug());
            hints.push(ask(&mut app, "Dot", link, generate_random_moves(seed, moves), Button::T));
        }
    }
    hints
}

/// A restart comes first, so that no earlier search can be of use.
fn ask(app: &mut TestApp, game: &'static str, link: String, moves: Vec<Button>, key: Button) -> Hint {
    let keys = [vec![Button::R], moves, vec![key]].concat();
    app.send_events([Event::Link(link.clone())]);
    assert!(crate::scenes::is_playing_a_level(app.scene()), "{link} did not open");
    // No frame is shorter than the display's, and a longer one counts in full.
    let timed = |frame: &mut dyn FnMut()| {
        let start_time = Instant::now();
        frame();
        start_time.elapsed().max(FRAME)
    };
    let mut waited: Duration = timed(&mut || press_at_once(app, &keys));
    while app.has_text(WAIT_INDICATOR) {
        waited += timed(&mut || _ = app.send_events([]));
    }
    Hint { game, link, keys: keys.into_iter().map(Some).collect(), seconds: waited.as_secs_f64() }
}

fn generate_random_turns(level: &Level, seed: u64, moves: usize) -> Vec<Button> {
    let map = level.map();
    let turns = maze_maps::play_random_moves(&map, &mut Dive::new(&map), seed, moves);
    let command = |events: &Vec<MazeEvent>| match events[0] {
        MazeEvent::Swam { direction, .. } => Command::Swim(direction),
        MazeEvent::Pinged => Command::Ping,
        _ => Command::Wait,
    };
    turns.iter().map(command).map(key_for).collect()
}

fn generate_random_moves(seed: u64, moves: usize) -> Vec<Button> {
    let mut random = Random::new(seed);
    let keys = [Button::Up, Button::Right, Button::Down, Button::Left, Button::Space];
    (0..moves).map(|_| keys[random.index_below(keys.len())]).collect()
}
