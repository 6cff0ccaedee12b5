//! Any stored or linked value is bounded.

use super::fixtures::{Documents, SOURCES, read_fixtures, reencode_document};
use super::links::{describe_link, read_links};
use super::saves::{KEYS, collect_pointers, create_app_with, find_game, visit_pages};
use crate::support::solutions::best_keys;
use crate::support::*;

use pocket_arcade::link_codec::{append_checksum, write_text};
use pocket_arcade::platform::Event;
use pocket_arcade::random::Random;

use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};

const UNSAFE_TEXT: &str = "a\u{1b}\n\u{202e}\u{2066}\u{200f}b";
const SPRINT_TICK_LIMIT: u32 = 10 * 60 * 60;
/// Each list descends in magnitude, through the limits of the integer types.
const MAXIMA: [i128; 6] = [u64::MAX as _, i64::MAX as _, u32::MAX as _, i32::MAX as _, 65_535, 255];
const MINIMA: [i128; 3] = [i64::MIN as _, i32::MIN as _, 0];

fn read_fixture(key: &str) -> Value {
    read_fixtures("saves-2").into_iter().find(|(other, _)| other == key).unwrap().1
}

fn create_challenge_link(mode: &str, seed: &str, name: &str, result: &str) -> String {
    let [mode, seed, name, result] = [mode, seed, name, result].map(write_text);
    append_checksum(&format!("maze/vs/{mode}.{seed}.{name}.2027-01-05.1.5.{result}.0.1."))
}

#[test]
fn timestamp_that_overflows_east_of_utc_is_reset() {
    let create_month = |time: u64| json!({ "version": 1, "data": { "days": [{ "date": "2027-01-13", "stars": [], "played_at": time }] } });
    let month = create_month(8_210_266_876_799);
    create_app_with(&[("today-2027-01".into(), month.clone())]).open_route(Route::Today(None));
    assert_eq!(reencode_document("today-2027-01", &month), Some(create_month(0)));
}

#[test]
fn ticks_of_a_sprint_are_clamped_to_its_time_limit() {
    let create_run = |ticks: u32| {
        let mut run = read_fixture("timber-run");
        run["data"]["state"]["ticks"] = json!(ticks);
        run["data"]["state"]["chops"] = (0..100).map(|index| json!([index % 2 * ticks, "left"])).collect();
        run
    };
    assert_eq!(reencode_document("timber-run", &create_run(u32::MAX)), Some(create_run(SPRINT_TICK_LIMIT)));
}

#[test]
fn every_text_in_a_challenge_link_is_sanitized_and_truncated() {
    let text = UNSAFE_TEXT.repeat(100);
    let link = describe_link(&create_challenge_link(&text, &text, &text, &text));
    let texts = [&link["mode"], &link["seed"], &link["rival"]["name"], &link["rival"]["text"]];
    assert_eq!(
        texts.map(|text| text.as_str().unwrap()),
        [64, 64, 12, 48].map(|length| "ab".repeat(length / 2))
    );
}

#[test]
fn names_in_a_pack_link_are_sanitized() {
    let name = write_text(UNSAFE_TEXT);
    let link = describe_link(&append_checksum(&format!("pack/{name}/{name}.6x3-open.fvB")));
    assert_eq!([&link["pack"], &link["maps"][0][0]], ["ab"; 2]);
}

#[test]
fn seed_of_a_title_link_is_sanitized() {
    let route = Route::from_url_fragment(&format!("timber/seed/{UNSAFE_TEXT}")).unwrap();
    assert_eq!(route.to_url_fragment().unwrap(), "timber/seed/ab");
}

#[test]
fn long_seed_in_a_link_leaves_the_layout_intact() {
    for window in CHECKED_WINDOWS {
        let link = create_challenge_link("seed", &"W ".repeat(2500), "Ana", "5 moves");
        TestApp::new(window).open_link(&link).skip_seconds(0.5).assert_layout_fits("long-seed");
        TestApp::new(window)
            .open_title(GameId::Timber, &"W ".repeat(2500))
            .assert_layout_fits("long-title-seed");
    }
}

fn find_numbers(document: &Value) -> Vec<String> {
    let mut paths = Vec::new();
    collect_pointers(&document["data"], "/data".into(), &mut paths);
    paths.retain(|path| document.pointer(path).is_some_and(Value::is_number));
    paths
}

/// Sets the number at `path` to the first of `extremes` with which the document loads and loses no entry.
fn set_extreme(key: &str, document: &mut Value, path: &str, extremes: &[i128]) {
    let count_numbers = |document: &Value| reencode_document(key, document).map(|it| find_numbers(&it).len());
    let number_count = count_numbers(document);
    let original = document.pointer(path).unwrap().clone();
    for &extreme in extremes {
        *document.pointer_mut(path).unwrap() = json!(extreme);
        if count_numbers(document) >= number_count {
            return;
        }
    }
    *document.pointer_mut(path).unwrap() = original;
}

/// Presses `keys` in a cycle until the run under `key` ends or `frame_limit` is reached.
fn press_until_over(app: &mut TestApp, key: &str, keys: &[Button], frame_limit: usize) {
    for (frame, &button) in keys.iter().cycle().take(frame_limit).enumerate() {
        app.app.cx.input.cancel_debounce();
        [Event::KeyDown(button), Event::KeyUp(button)].into_iter().for_each(|event| app.app.input(event));
        app.app.update(0.1);
        if frame % 50 == 0 {
            app.app.draw();
        }
        if frame > 20 && !app.app.cx.store.contains(key) {
            break;
        }
    }
}

fn play_to_end(key: &str, documents: &Documents) {
    let app = &mut create_app_with(documents);
    app.open_route(Route::Today(None)).app.apply_transition(Transition::Home);
    let Some(descriptor) = find_game(key) else {
        let route = if key == "options" { Route::Options { game: None } } else { Route::editor() };
        app.open_route(route).press(&KEYS);
        return;
    };
    let game = descriptor.id;
    visit_pages(app, descriptor);
    let is_puzzle = descriptor.has_levels();
    let mode = descriptor.modes(&app.app.cx.store).first().map_or("", |mode| mode.id);
    let mode = if game == GameId::Timber { "sprint" } else { mode };
    let new_run = Route::play(game, RunStart::New { mode: mode.into(), seed: None });
    app.open_title(game, "");
    match key.split_once("-run-") {
        _ if key.contains("-try-") => app.open_link(&format!("{}/today/2027-01-15", game.as_str())),
        Some((_, level)) => app.open_route(Route::level(game, level)),
        None if key.ends_with("-run") => app.open_route(Route::play(game, RunStart::Continue)),
        None => app.open_route(new_run.clone()),
    };
    if is_puzzle {
        let keys = best_keys(app);
        app.press(&keys);
    } else {
        let keys = [Button::Left, Button::Up, Button::Right, Button::Down, Button::Period];
        press_until_over(app, key, &keys, 600);
    }
    for _ in 0..6 {
        (0..5).for_each(|_| app.app.update(0.1));
        app.send_events([]);
    }
    if !is_puzzle {
        // A new run scores and ends one that outlasted the frame limit.
        app.open_route(new_run);
    }
    app.app.apply_transition(Transition::Home);
    app.send_events([]);
}

/// Case 0 sets every number to its maximum. Each further case sets a seeded selection to either extreme.
#[test]
#[ignore = "slow, so .ci/run runs it: cargo test --test integration -- --ignored"]
fn every_fixture_plays_to_its_end_with_extreme_numbers() {
    let mut failures = Vec::new();
    for case in 0..seeded::cases(2).cases {
        let mut random = Random::new(case.into());
        for source in SOURCES {
            let fixtures = read_fixtures(source);
            for (key, mut document) in fixtures.iter().filter(|(_, it)| !find_numbers(it).is_empty()).cloned()
            {
                for path in find_numbers(&document) {
                    match if case == 0 { 0 } else { random.index_below(4) } {
                        0 => set_extreme(&key, &mut document, &path, &MAXIMA),
                        1 => set_extreme(&key, &mut document, &path, &MINIMA),
                        _ => {}
                    }
                }
                let mut documents: Documents =
                    fixtures.iter().filter(|(other, _)| other.starts_with("maze-map")).cloned().collect();
                documents.push((key.clone(), document));
                if catch_unwind(AssertUnwindSafe(|| play_to_end(&key, &documents))).is_err() {
                    failures.push(format!("case {case}: {key} in {source}"));
                }
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn every_challenge_link_opens_with_an_extreme_rank() {
    for (link, _) in read_links().into_iter().filter(|(link, _)| link.contains("/vs/")) {
        for rank in [i64::MIN, i64::MAX] {
            let mut fields: Vec<_> = link.rsplit_once('/').unwrap().0.split('.').map(String::from).collect();
            fields[5] = rank.to_string();
            let mut app = TestApp::new(DESKTOP);
            app.open_link(&append_checksum(&fields.join("."))).press(&[Button::Left]);
            assert_eq!(app.app.scenes.len(), if link.starts_with("today") { 2 } else { 3 }, "{link}");
        }
    }
}
