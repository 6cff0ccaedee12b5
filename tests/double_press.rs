//! Random input in which every press and tap is doubled, on every screen. A reference app doubles only those
//! that left the screen as it was, which are ordinary repeated moves. The two must stay identical.

// Elsewhere its exports cannot be kept in one directory, since Windows ignores HOME.
#![cfg(target_os = "linux")]

mod support;

use pocket_arcade::engine::{Quad, vec2};
use pocket_arcade::platform::{Event, Phase, Pointer};
use pocket_arcade::random::Random;
use pocket_arcade::scene::Scene;
use std::collections::HashSet;
use support::*;

const VISITS: usize = 90;
const PRESSES_PER_VISIT: usize = 25;
const KEYS: [Button; 14] = {
    use Button::*;
    [Space, Space, Enter, Enter, Enter, Down, Down, Up, Right, Escape, Backspace, Tab, F1, R]
};

/// What a player would call the screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct ScreenId {
    scene_count: usize,
    fragment: String,
    title: Option<String>,
}

fn identify_screen(app: &TestApp) -> ScreenId {
    ScreenId {
        scene_count: app.app.scenes.len(),
        fragment: app.url_fragment(),
        title: app.title().map(String::from),
    }
}

/// A key, or a tap on one of the controls that show.
fn pick_press(random: &mut Random, app: &TestApp) -> Vec<Event> {
    let centers: Vec<_> = app.controls().map(|node| node.bounds.center() * app.app.cx.input.scale).collect();
    if random.chance_percent(50) {
        let key = *random.pick(&KEYS).unwrap();
        return vec![Event::KeyDown(key), Event::KeyUp(key)];
    }
    let at = random.pick(&centers).copied().unwrap_or(app.window.size * vec2(0.4, 0.6));
    let pointer = if app.window.pixel_ratio > 1.0 { Pointer::Finger(0) } else { Pointer::Mouse };
    [Phase::Down, Phase::Up].map(|phase| Event::Pointer { pointer, phase, position: at }).into()
}

/// The picture without a notice's strip, which may hold an export's random name.
fn capture_scene(app: &TestApp) -> Vec<Quad> {
    app.app.canvas.quads.iter().filter(|quad| quad.edges[3] <= app.app.cx.size.y).copied().collect()
}

/// The test must neither browse the machine's files nor go on after the program has exited.
fn is_out_of_bounds(app: &TestApp) -> bool {
    match app.app.scenes.last() {
        Some(Scene::Editor(_)) => matches!(app.title(), Some("Open a map" | "Save as")),
        Some(Scene::Files(_)) | None => true,
        _ => false,
    }
}

#[test]
fn second_half_of_a_double_press_never_acts_on_what_the_first_half_opened() {
    let home = tempfile::TempDir::new().unwrap();
    std::env::set_current_dir(&home).unwrap();
    for name in ["HOME", "XDG_CONFIG_HOME"] {
        // SAFETY: this is the program's only test, and it has started no thread yet.
        unsafe { std::env::set_var(name, home.path()) };
    }
    let mut random = Random::new(1);
    let mut visited = HashSet::new();
    let mut failures = Vec::new();
    for visit in 0..VISITS {
        let window = [DESKTOP, PHONE, PHONE_SIDEWAYS][visit % 3];
        let [mut doubling, mut reference] = [(); 2].map(|()| TestApp::new(window));
        for app in [&mut doubling, &mut reference] {
            let game = GameId::ALL[visit % GameId::ALL.len()];
            match visit % 4 {
                0 => app,
                1 => app.open_title(game, ""),
                _ => app.open_title(game, "").press(&[Button::Space]).skip_seconds(0.5),
            };
        }
        for _ in 0..PRESSES_PER_VISIT {
            let before = identify_screen(&doubling);
            let press = pick_press(&mut random, &doubling);
            doubling.run_frame(press.clone(), 0.02);
            reference.run_frame(press.clone(), 0.02);
            if is_out_of_bounds(&doubling) {
                break;
            }
            let after = identify_screen(&doubling);
            doubling.run_frame(press.clone(), 0.02);
            reference.run_frame(if after == before { press.clone() } else { vec![] }, 0.02);
            for app in [&mut doubling, &mut reference] {
                app.run_frame(vec![], 0.2).run_frame(vec![], 0.2);
            }
            if capture_scene(&doubling) != capture_scene(&reference) {
                failures.push(format!("visit {visit}: {:?} led from {before:?} to {after:?}", press[0]));
                break;
            }
            if is_out_of_bounds(&doubling) {
                break;
            }
            visited.insert(after);
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(visited.len() >= 30, "{visited:?}");
}
