//! Making links, reading them, and opening the screens that they lead to.

use crate::support::{DESKTOP, TestApp};
use pocket_arcade::ber::{self, GenerationRequest, Map, NamedMap, Pack, PackSource, generate};
use pocket_arcade::challenge::{self, Rival};
use pocket_arcade::date;
use pocket_arcade::framework::{RunConfig, RunResult};
use pocket_arcade::platform::{Button, Event};
use pocket_arcade::route::Route;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::Instant;

const ROUNDS: usize = 101;
/// A screen is watched for this many frames, before and after the key that starts its game.
const FRAMES: usize = 10;

fn milliseconds(act: impl FnOnce()) -> f64 {
    let start_time = Instant::now();
    act();
    start_time.elapsed().as_secs_f64() * 1000.0
}

/// The length of each kind of link, and the milliseconds of each round of making and of reading it.
pub fn make_and_read() -> Value {
    let config = RunConfig::new("sprint", "OAK");
    let result = RunResult { trace: (0..100).map(|chop| chop % 16).collect(), ..RunResult::with_rank(1) };
    let date = date::parse("2027-01-15").unwrap();
    let rival = Rival { name: "Veteran".into(), date, rules_version: 1, result, result_text: "16.50".into() };
    let large = generated(300, 300, 0);
    let named = |number: usize| NamedMap { name: format!("map {number}"), map: generated(40, 22, number) };
    let pack = Pack::new("pack", (0..10).map(named).collect(), PackSource::Link);
    json!([
        time_link("a challenge with a ghost", || challenge::link::write("timber", &config, &rival)),
        time_link("a 300x300 map", || ber::link::write(&large).unwrap()),
        time_link("a pack of ten 40x22 maps", || ber::link::write_pack(&pack).unwrap()),
    ])
}

fn generated(width: u32, height: u32, seed: usize) -> Map {
    generate(&GenerationRequest { width, height, collectibles: 12, enemies: 2, seed: &seed.to_string() })
        .unwrap()
}

fn time_link(name: &str, make: impl Fn() -> String) -> Value {
    let link = make();
    let making: Vec<_> = (0..ROUNDS).map(|_| milliseconds(|| assert_eq!(make(), link))).collect();
    let read = || assert!(Route::from_url_fragment(&link).is_ok());
    let reading: Vec<_> = (0..ROUNDS).map(|_| milliseconds(read)).collect();
    json!({ "name": name, "link": link, "making": making, "reading": reading })
}

/// For each link, the milliseconds of the longest frame while it opens and its game is started.
pub fn longest_frames(links: &[String], saves: &BTreeMap<String, String>) -> Vec<f64> {
    let longest_frame = |link: &String| {
        let mut blank = TestApp::new(DESKTOP);
        for (name, text) in saves {
            std::fs::write(blank.save_directory().join(name), text).unwrap();
        }
        let mut app = blank.reopen();
        assert!(Route::from_url_fragment(link).is_ok(), "{link} is no link");
        let rests = vec![Vec::new(); FRAMES];
        let start = vec![Event::KeyDown(Button::Space), Event::KeyUp(Button::Space)];
        let frames = [vec![vec![Event::Link(link.clone())]], rests.clone(), vec![start], rests].concat();
        let longest =
            frames.into_iter().map(|events| milliseconds(|| _ = app.send_events(events))).fold(0.0, f64::max);
        // A document that cannot be read is set aside under another name.
        assert!(
            saves.keys().all(|name| app.save_directory().join(name).exists()),
            "a save could not be read"
        );
        longest
    };
    links.iter().map(longest_frame).collect()
}
