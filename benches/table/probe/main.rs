//! The measurements of `scripts/bench` that are taken from inside the program. Each writes JSON to a file.

mod hints;
mod links;
mod maps;
mod scenes;
#[path = "../../../tests/support/mod.rs"]
mod support;
mod veteran;
mod waits;

use macroquad::prelude::next_frame;
use pocket_arcade::ber::tile;
use pocket_arcade::engine::display::{Display, QUADS_PER_CALL};
use pocket_arcade::engine::{Canvas, atlas, color::WHITE, style};
use pocket_arcade::grid::Point;
use pocket_arcade::platform::Event;
use pocket_arcade::random::Random;
use pocket_arcade::scene::Scene;
use pocket_arcade::{engine::Button, games::GAMES};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};
use support::{DESKTOP, GameId, TestApp};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, what, which] = <[String; 3]>::try_from(arguments).expect("usage: probe FILE WHAT WHICH");
    let write = move |text: String| fs::write(&file, text).unwrap();
    match what.as_str() {
        "map" => write(map(&which)),
        "scenes" => write(Value::from_iter(named(&which).map(describe)).to_string()),
        "hints" => write(json!(hints::all()).to_string()),
        "links" => write(links::make_and_read().to_string()),
        "veteran" => write(json!(veteran::saves(&which)).to_string()),
        "openings" => {
            let (links, saves): (Vec<String>, _) =
                serde_json::from_slice(&fs::read(&which).unwrap()).unwrap();
            write(json!(links::longest_frames(&links, &saves)).to_string());
        }
        "sign" => write(json!(locate_wait_indicator()).to_string()),
        "memory" => write(json!(memory(&which)).to_string()),
        "frames" => {
            let mut config = macroquad::conf::Conf::default();
            (config.miniquad_conf.window_width, config.miniquad_conf.window_height) = (1280, 720);
            config.draw_call_vertex_capacity = QUADS_PER_CALL * 4 + 1;
            config.draw_call_index_capacity = QUADS_PER_CALL * 6 + 1;
            let scene = named(&which).next().expect("no such scene");
            macroquad::Window::from_config(config, async move { write(frames(scene).await.to_string()) });
        }
        _ => panic!("there is no {what} to measure"),
    }
}

fn named(start: &str) -> impl Iterator<Item = scenes::BenchScene> {
    scenes::all().into_iter().filter(move |scene| scene.name.starts_with(start))
}

/// As in `winding-1000`: a single corridor, which runs against the order of the file.
fn map(name: &str) -> String {
    let (kind, side) = name.split_once('-').unwrap();
    let side = side.parse().unwrap();
    let bend = |x| if x % 4 == 2 { side - 2 } else { 1 };
    let is_wall = |at: Point| kind == "winding" && at.x % 2 == 0 && at.y != bend(at.x) && at.x < side - 2;
    maps::map(side, side, |at| if is_wall(at) { tile::WALL } else { tile::FLOOR }, 12, 0).text()
}

/// The text of each stored document, by its file's name.
fn read_saves(app: &mut TestApp) -> BTreeMap<String, String> {
    app.app.save();
    let read = |name: String| (name.clone(), fs::read_to_string(app.save_directory().join(name)).unwrap());
    app.list_files_with_suffix(".json").into_iter().map(read).collect()
}

/// A scene with its saves, and the frames until its first key makes it differ from a twin left alone.
fn describe(scene: scenes::BenchScene) -> Value {
    if scene.link.is_none() {
        return json!(scene);
    }
    let mut app = scene.start();
    let mut about = json!(scene);
    about["saves"] = json!(read_saves(&mut app));
    let is_game = GAMES.iter().any(|game| scene.link == Some(game.descriptor.id.as_str()));
    assert!(!is_game || about["saves"].to_string().contains("-run"), "{} left no run to resume", scene.name);
    about["frames_a_key"] = json!(scenes::FRAMES_PER_KEY);
    if scene.is_wait {
        return about;
    }
    let mut reference = scene.start();
    assert!(app.advance_seconds(1.0).app.canvas.quads == reference.advance_seconds(1.0).app.canvas.quads);
    let differs = |frame| {
        app.send_events(scene.events(frame)).app.canvas.quads != reference.send_events([]).app.canvas.quads
    };
    about["delay"] = json!((0..60).position(differs).map(|frame| frame + 1));
    about
}

/// The texture coordinates by which the page's draw calls give away a wait.
fn locate_wait_indicator() -> [f32; 2] {
    let mut canvas = Canvas::default();
    canvas.clear(DESKTOP.size);
    canvas.draw_text(waits::WAIT_INDICATOR, DESKTOP.size / 2.0, style(WHITE).plain());
    let [left, top, ..] = canvas.quads[0].source;
    [left / atlas::WIDTH as f32, top / atlas::HEIGHT as f32]
}

/// Milliseconds for each frame, from its events to its draw calls, and whether the player was waiting.
async fn frames(scene: scenes::BenchScene) -> Value {
    let mut app = scene.start();
    let mut display = Display::default();
    // The window's first picture belongs to the start, which has a row of its own.
    display.show(&app.app.canvas, app.app.cx.input.scale);
    next_frame().await;
    let mut frames = Vec::new();
    // So Long's solver works between the frames, so they must come no faster than a display's.
    let is_paced = matches!(app.scene(), Scene::Maze(_));
    for frame in 0..scene.frames {
        let start_time = Instant::now();
        app.send_events(scene.events(frame));
        display.show(&app.app.canvas, app.app.cx.input.scale);
        let milliseconds = start_time.elapsed().as_secs_f64() * 1000.0;
        frames.push(json!({ "milliseconds": milliseconds, "waiting": app.has_text(waits::WAIT_INDICATOR) }));
        // As the sound thread would, which makes room for the next effects.
        app.app.cx.sound.fill(&mut [0.0; 800], 48_000);
        next_frame().await;
        // Sleeping would let the processor slow down, which no other scene does.
        while is_paced && start_time.elapsed() < FRAME {
            std::thread::yield_now();
        }
    }
    assert!(scenes::is_still_playing(app.scene()), "{} ended early", scene.name);
    frames.into()
}

/// Resident kilobytes after each five minutes of an hour. One bot plays behind the game's title.
/// The other presses its keys at random, and so saves, loses and starts again.
fn memory(game: &str) -> Vec<u32> {
    let (mut demo, mut random_player, mut random) =
        (TestApp::new(DESKTOP), TestApp::new(DESKTOP), Random::new(1));
    let id = GameId::parse(game).unwrap();
    let controls = GAMES[id as usize].descriptor.controls;
    let keys: Vec<_> = controls.iter().map(|(_, buttons)| buttons[0]).chain([Button::Space]).collect();
    demo.open_title(id, "");
    random_player.open_title(id, "");
    let five_minutes = |_| {
        for _ in 0..5 * 60 * 5 {
            let key = keys[random.index_below(keys.len())];
            random_player.send_events([Event::KeyDown(key)]);
            // Menus lead on to screens that read and write real files, so it must not stay in any.
            if random_player.app.scenes.len() != 2 {
                random_player.send_events([Event::Link(game.into())]);
            }
            random_player.advance_seconds(10.0 / 60.0).send_events([Event::KeyUp(key)]);
            demo.advance_seconds(12.0 / 60.0);
        }
        random_player.app.save();
        let status = fs::read_to_string("/proc/self/status").unwrap();
        status.split_whitespace().skip_while(|&word| word != "RssAnon:").nth(1).unwrap().parse().unwrap()
    };
    (0..12).map(five_minutes).collect()
}
