//! The scenes in which the player waits for a solver.

use crate::maps::map;
use crate::scenes::{BenchScene, Key, dive, reef, room};
use crate::support::TestApp;
use pocket_arcade::ber::{Map, tile};
use pocket_arcade::engine::Context;
use pocket_arcade::games::maze::rules::{Command, Dive};
use pocket_arcade::games::maze::solver::Solver;
use pocket_arcade::platform::Button;
use pocket_arcade::scene::Scene;
use std::rc::Rc;

/// Every wait puts an ellipsis on the screen.
pub const WAIT_INDICATOR: &str = "…";
const FRAMES: usize = 480;
/// A win waits for par for only a little longer than this.
const FRAMES_AFTER_WIN: usize = 230;

pub fn all() -> Vec<BenchScene> {
    let wait = |name, link, keys: &[Key], open| BenchScene {
        is_wait: true,
        keys: keys.into(),
        ..BenchScene::new(name, link, &[], FRAMES, open)
    };
    let once = |keys: &[Button]| keys.iter().copied().map(Some).chain([None; FRAMES]).collect::<Vec<_>>();
    // Each move is taken back, and throws the last hint away.
    let ask_again = [Button::Space, Button::Z, Button::H].map(Some);
    let ask_again = |rests: usize| [&ask_again[..], &vec![None; rests]].concat();
    vec![
        wait("So Long, waiting for a solution", Some("maze"), &once(&[Button::V]), |cx| dive(crowded(), cx)),
        BenchScene {
            frames: FRAMES_AFTER_WIN,
            prepare: play_until_last_move,
            // The exit is in the bottom right corner.
            ..wait(
                "So Long, waiting for par after a win",
                Some("maze"),
                &once(&[Button::Right, Button::Down]),
                |cx| dive(crowded(), cx),
            )
        },
        wait("So Long, a hint among 300 fish", Some("maze"), &ask_again(3), |cx| dive(crowded(), cx)),
        wait("So Long, a hint on 500x500", Some("maze"), &ask_again(20), |cx| dive(reef(500, 90, 0), cx)),
        wait("So Long, a hint on 4000x4000", None, &once(&[Button::H]), |cx| dive(reef(4000, 12, 0), cx)),
        wait("So Long, a hint in the last level", Some("maze"), &ask_again(0), last_level),
        wait("Shoal, waiting for a solution", Some("maze"), &once(&[Button::V]), |cx| dive(lagoon(), cx)),
        wait(
            "Dot, a hint in The Moth",
            Some("dot"),
            &[Some(Button::T), None, Some(Button::Space), Some(Button::Z)],
            |cx| room("the-moth", cx),
        ),
    ]
}

pub fn crowded() -> Map {
    reef(100, 300, 100)
}

/// Open water gives a line of fish so many shapes that the search runs to its limit.
fn lagoon() -> Map {
    map(30, 20, |_| tile::FLOOR, 14, 12).with_shoal(true)
}

fn last_level(cx: &mut Context) -> Scene {
    Scene::Maze(crate::scenes::level("reef-30", cx))
}

/// The moves all come in one frame, so that the search for par gets no start.
fn play_until_last_move(app: &mut TestApp) {
    let map = Rc::new(crowded());
    let mut solver = Solver::fast(Rc::clone(&map), &Dive::new(&map));
    let route = &solver.advance(u64::MAX).unwrap().commands;
    let keys: Vec<Button> = route[..route.len() - 1].iter().copied().map(key_for).collect();
    press_at_once(app, &keys);
}

pub fn press_at_once(app: &mut TestApp, keys: &[Button]) {
    use pocket_arcade::platform::Event::{KeyDown, KeyUp};
    app.send_events(keys.iter().flat_map(|&key| [KeyDown(key), KeyUp(key)]));
}

pub fn key_for(command: Command) -> Button {
    match command {
        Command::Swim(direction) => {
            [Button::Up, Button::Right, Button::Down, Button::Left][direction as usize]
        }
        Command::Wait => Button::Space,
        Command::Ping => Button::E,
    }
}
