//! Random keys, clicks, touches, pads, resizes and focus changes, through every scene.
//! `MONKEY_FRAMES=1000000 cargo test --test monkey -- --nocapture` is the long run.

// Elsewhere its files cannot be kept in one directory: Windows ignores HOME, and macOS has shorter paths.
#![cfg(target_os = "linux")]

mod support;

use pocket_arcade::engine::{Vec2, vec2};
use pocket_arcade::games::GAMES;
use pocket_arcade::platform::{Event, Phase, Pointer, WindowState};
use pocket_arcade::random::Random;
use pocket_arcade::scene::Scene;
use std::alloc::{GlobalAlloc, Layout, System};
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use support::*;

const FRAMES_PER_VISIT: usize = 400;
const MENU_KEYS: [Button; 9] = [
    Button::Up,
    Button::Down,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Space,
    Button::Enter,
    Button::Enter,
    Button::Tab,
];
const OTHER_KEYS: [Button; 24] = [
    Button::A,
    Button::B,
    Button::C,
    Button::D,
    Button::E,
    Button::F,
    Button::G,
    Button::H,
    Button::L,
    Button::N,
    Button::P,
    Button::R,
    Button::S,
    Button::T,
    Button::X,
    Button::Y,
    Button::Z,
    Button::Digit1,
    Button::Digit2,
    Button::Digit3,
    Button::Ctrl,
    Button::Shift,
    Button::Delete,
    Button::Backspace,
];
const MAPS: [&str; 4] = [
    "1111111\n1P0D0C1\n10C00E1\n1111111\n",
    "111111\n1PEC01\n10M0x1\n11111\n",
    "11111\n1PEC1\n11111",
    "\0\u{1b}[2J",
];

static LIVE_BYTES: AtomicUsize = AtomicUsize::new(0);

struct CountingAllocator;

// SAFETY: it only counts what the system allocator does.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE_BYTES.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn pick_window(random: &mut Random) -> WindowState {
    let side = |random: &mut Random| {
        if random.chance_percent(15) {
            random.range_inclusive(1, 4)
        } else {
            random.range_inclusive(100, 2600)
        }
    };
    let odd = WindowState {
        size: vec2(side(random) as f32, side(random) as f32),
        pixel_ratio: random.range_inclusive(2, 6) as f32 / 2.0,
    };
    let tiny = WindowState { size: Vec2::ONE, pixel_ratio: 1.0 };
    *random.pick(&[DESKTOP, DESKTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE, tiny, odd, odd]).unwrap()
}

fn pick_events(random: &mut Random, window: Vec2) -> Vec<Event> {
    let pick_position = |random: &mut Random| {
        vec2(random.range_inclusive(-2, 102) as f32, random.range_inclusive(-2, 102) as f32) / 100.0 * window
    };
    let pointer = *random
        .pick(&[Pointer::Mouse, Pointer::RightButton, Pointer::Finger(0), Pointer::Finger(1)])
        .unwrap();
    let key =
        *if random.chance_percent(65) { random.pick(&MENU_KEYS) } else { random.pick(&OTHER_KEYS) }.unwrap();
    let at = pick_position(random);
    match random.index_below(200) {
        0..70 => vec![Event::KeyDown(key), Event::KeyUp(key)],
        70..76 => vec![Event::KeyDown(key)],
        76..78 => vec![Event::KeyDown(Button::Escape), Event::KeyUp(Button::Escape)],
        78..82 => {
            vec![Event::Character(*random.pick(&['a', 'é', '"', '<', '🐬', '\\', '\u{202e}', ' ']).unwrap())]
        }
        82..97 => {
            [Phase::Down, Phase::Up].map(|phase| Event::Pointer { pointer, phase, position: at }).into()
        }
        97..112 => vec![Event::Pointer {
            pointer,
            phase: *random.pick(&[Phase::Down, Phase::Move, Phase::Up]).unwrap(),
            position: at,
        }],
        112..115 => vec![Event::Wheel(random.range_inclusive(-2, 2) as f32 / 2.0)],
        115..121 => {
            let (buttons, stick) =
                ((1 << random.index_below(20)) & 0xffff, pick_position(random) / window * 2.0 - 1.0);
            vec![Event::Pad { pad: random.index_below(3) as u8, buttons, stick }]
        }
        121 => vec![Event::Focus(random.chance_percent(70))],
        122 if random.chance_percent(20) => vec![Event::PadLost(0)],
        _ => vec![],
    }
}

/// The monkey saves maps and exports. It climbs at most one directory a frame, so from this deep it
/// cannot get out in one visit.
fn enter_deep_home() -> tempfile::TempDir {
    let top = tempfile::TempDir::new().unwrap();
    let home = top.path().join("a/".repeat(FRAMES_PER_VISIT + 1));
    std::fs::create_dir_all(&home).unwrap();
    std::env::set_current_dir(&home).unwrap();
    for name in ["HOME", "XDG_CONFIG_HOME"] {
        // SAFETY: this is the program's only test, and it has started no thread yet.
        unsafe { std::env::set_var(name, &home) };
    }
    top
}

/// Starts each visit somewhere else, since a monkey alone would spend its life in the options.
fn start_visit(app: &mut TestApp, random: &mut Random, visit: usize) {
    app.app.apply_transition(Transition::Home);
    let game = GAMES[visit % GAMES.len()].descriptor;
    match visit / GAMES.len() % 4 {
        0 | 1 => app.open_title(game.id, "").press(&[Button::Space]),
        2 => app.open_title(game.id, "\"<b>\u{1b}🐬"),
        _ if visit.is_multiple_of(2) => app.send_events([Event::File {
            name: "<\u{7}🐬\">.ber".into(),
            text: random.pick(&MAPS).map(|&map| map.into()),
        }]),
        _ => {
            let pages = game.pages.iter().map(|&(_, name)| Route::page(game.id, name));
            let routes: Vec<_> =
                pages.chain([Route::editor(), Route::Today(None), Route::Controls { game: None }]).collect();
            app.open_route(random.pick(&routes).unwrap().clone())
        }
    };
}

#[test]
fn random_input_does_no_harm() {
    let number = |name, default| std::env::var(name).map_or(default, |number| number.parse().unwrap());
    let (visits, mut random) =
        (number("MONKEY_FRAMES", 16_000) / FRAMES_PER_VISIT, Random::new(number("MONKEY_SEED", 1) as u64));
    let (_home, mut app) = (enter_deep_home(), TestApp::new(DESKTOP));
    let (mut seen, mut live_bytes) = (HashSet::new(), Vec::with_capacity(visits));
    for visit in 0..visits {
        start_visit(&mut app, &mut random, visit);
        for _ in 0..FRAMES_PER_VISIT {
            if random.index_below(150) == 0 {
                app.window = pick_window(&mut random);
            }
            let seconds = *random.pick(&[0.0, 0.004, 0.0167, 0.0167, 0.033, 0.1, 5.0]).unwrap();
            app.run_frame(pick_events(&mut random, app.window.size), seconds);
            assert!(app.app.canvas.quads.iter().all(|quad| quad.edges.iter().all(|edge| edge.is_finite())));
            if app.app.scenes.is_empty() {
                app.app.apply_transition(Transition::Home);
            }
            seen.insert(std::mem::discriminant::<Scene>(app.scene()));
        }
        app.app.apply_transition(Transition::Home);
        assert!(app.app.save());
        // A draft remembers its directory, from which the next visit would climb on.
        if app
            .read_document("editor-draft")
            .is_some_and(|draft| !draft["label"].get("path").unwrap().is_null())
        {
            std::fs::remove_file(app.save_directory().join("editor-draft.json")).unwrap();
        }
        live_bytes.push(LIVE_BYTES.load(Relaxed));
    }
    app.export_saves();
    app.app.save();
    assert_eq!(app.list_files_with_suffix(".damaged"), [""; 0]);
    let (early, last) = (live_bytes[visits / 2], live_bytes[visits - 1]);
    println!(
        "{} frames in {} kinds of scene; {early} bytes live halfway, {last} at the end",
        visits * FRAMES_PER_VISIT,
        seen.len()
    );
    assert!(seen.len() >= 10);
    assert!(last < early + (1 << 20), "{live_bytes:?}");
}
