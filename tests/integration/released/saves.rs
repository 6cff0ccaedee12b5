//! tests/fixtures/saves holds one real document of every kind, as the game wrote it. They are the
//! released format: never edit one to make a test pass. Add a migration instead.
//! tests/fixtures/saves-2 holds the kinds that have changed or been added since.

use super::fixtures::{SOURCES, get_path, read_fixtures, read_json, reencode_document};
use crate::support::seeded;
use crate::support::*;
use pocket_arcade::editor;
use pocket_arcade::framework::GameDescriptor;
use pocket_arcade::games::GAMES;
use pocket_arcade::platform::Event;
use pocket_arcade::random::Random;
use pocket_arcade::scene::Scene;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use std::fs;

pub const KEYS: [Button; 14] = [
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Right,
    Button::Space,
    Button::Z,
    Button::X,
    Button::E,
    Button::F,
    Button::H,
    Button::Tab,
    Button::Digit2,
    Button::Digit3,
];

fn read_version_1_fixtures() -> Vec<(String, Value)> {
    read_fixtures("saves")
}

/// What a player of the released version has after playing this one.
fn read_latest_fixtures() -> Vec<(String, Value)> {
    let mut fixtures = read_fixtures("saves-2");
    let is_outdated = |key: &String| fixtures.iter().any(|(newer, _)| newer == key);
    let unchanged: Vec<_> =
        read_version_1_fixtures().into_iter().filter(|(key, _)| !is_outdated(key)).collect();
    fixtures.extend(unchanged);
    fixtures
}

pub fn create_app_with(documents: &[(String, Value)]) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    for (key, document) in documents {
        fs::write(app.save_directory().join(format!("{key}.json")), document.to_string()).unwrap();
    }
    app.reopen()
}

/// The game that stores a document under `key`.
pub fn find_game(key: &str) -> Option<&'static GameDescriptor> {
    GAMES.iter().map(|game| game.descriptor).find(|game| key.starts_with(game.id.as_str()))
}

pub fn visit_pages(app: &mut TestApp, game: &GameDescriptor) {
    for page in game.pages.iter().map(|&(_, name)| name).chain((!game.has_levels()).then_some("scores")) {
        app.open_route(Route::page(game.id, page)).send_events([]).app.apply_transition(Transition::Home);
    }
}

/// Opens whatever shows the document under `key`, and plays on.
fn play_on(app: &mut TestApp, key: &str) {
    let game = find_game(key).unwrap_or(GAMES[0].descriptor);
    visit_pages(app, game);
    app.open_title(game.id, "").press(&[Button::Space]).skip_seconds(1.6);
    let mut random = Random::new(3);
    for _ in 0..40 {
        app.press(&[*random.pick(&KEYS).unwrap()]).app.update(0.05);
    }
    app.app.apply_transition(Transition::Home);
    app.app.save();
}

fn create_export(documents: &[(String, Value)]) -> String {
    json!({ "pocket_arcade": 1, "documents": documents }).to_string()
}

#[test]
fn every_document_type_has_a_fixture() {
    let keys: Vec<String> = read_latest_fixtures().into_iter().map(|(key, _)| key).collect();
    let mut kinds = vec!["options".to_owned()];
    kinds.extend(editor::DOCUMENTS.iter().map(|(start, _)| start.to_string()));
    for game in GAMES.iter().map(|game| game.descriptor) {
        kinds.extend(["run", "try"].map(|kind| format!("{}-{kind}", game.id.as_str())));
        kinds.extend(game.documents.iter().map(|(start, _)| start.to_string()));
    }
    kinds.retain(|kind| !keys.iter().any(|key| key.starts_with(kind)));
    assert_eq!(kinds, [""; 0]);
}

/// A renamed field fails this test, even if it has a default.
#[test]
fn every_fixture_reencodes_to_itself_or_to_its_pinned_migration() {
    for source in SOURCES {
        for (key, document) in read_fixtures(source) {
            let migrated = format!("migrated/{source}/{key}.json");
            let expected = if get_path(&migrated).exists() { read_json(&migrated) } else { document.clone() };
            assert_eq!(reencode_document(&key, &document), Some(expected), "{key} in {source}");
        }
    }
}

#[test]
fn released_export_imports_every_document() {
    let mut app = TestApp::new(DESKTOP);
    app.import_saves(&fs::read_to_string(get_path("export-2.json")).unwrap());
    app.take_imported().app.save();
    for (key, _) in read_fixtures("export-2.json") {
        assert!(app.app.cx.store.contains(&key), "{key}");
    }
}

#[test]
fn every_released_fixture_is_playable() {
    assert_playable(read_version_1_fixtures());
}

#[test]
fn every_current_fixture_is_playable() {
    assert_playable(read_latest_fixtures());
}

fn assert_playable(fixtures: Vec<(String, Value)>) {
    let export: Value = serde_json::from_str(&create_app_with(&fixtures).export_saves()).unwrap();
    assert_eq!(export["documents"].as_array().unwrap().len(), fixtures.len());
    for (key, document) in fixtures.iter().filter(|(key, _)| key.contains("-run")) {
        let others = fixtures.iter().filter(|(other, _)| other == key || !other.contains("-run"));
        let mut app = create_app_with(&others.cloned().collect::<Vec<_>>());
        let game = find_game(key).unwrap().id;
        match key.split_once("-run-") {
            Some((_, level)) => app.open_route(Route::level(game, level)),
            None => app.open_title(game, "").press(&[Button::Space]).skip_seconds(1.6),
        };
        let before = app.read_document(key).unwrap_or_else(|| panic!("{key} was not resumed"));
        let changed = KEYS.iter().any(|&button| {
            let now =
                app.press(&[button]).read_document(key).unwrap_or_else(|| panic!("{key} was not resumed"));
            assert_eq!(now["setup"]["seed"], document["data"]["setup"]["seed"], "{key}");
            now["state"] != before["state"]
        });
        assert!(changed, "{key}");
        assert_eq!(app.list_files_with_suffix(".damaged"), [""; 0]);
    }
}

#[test]
fn export_carries_every_document_unchanged() {
    let fixtures = read_version_1_fixtures();
    let mut app = TestApp::new(DESKTOP);
    app.import_saves(&create_app_with(&fixtures).export_saves()).take_imported();
    for (key, document) in &fixtures {
        assert_eq!(app.read_document(key).as_ref(), Some(&document["data"]), "{key}");
    }
}

#[test]
fn unusual_user_text_corrupts_no_save() {
    let odd = "\"</script>\\../\u{1b}[2J🐬\n";
    let mut app = TestApp::new(PHONE);
    app.open_title(GameId::Timber, &odd.repeat(10_000)).press(&[Button::Space, Button::Left]);
    let seed = app.read_document("timber-run").unwrap()["setup"]["seed"].take();
    assert_eq!(seed, "\"</script>\\../[2J🐬".chars().cycle().take(64).collect::<String>());
    let map = Some("11111\n1PCE1\n11111\n".into());
    app.send_events([Event::File { name: format!("{}.ber", odd.repeat(10_000)), text: map }])
        .press(&[Button::Right])
        .app
        .save();
    assert_eq!(
        app.list_files_with_suffix(".json").iter().filter(|name| name.starts_with("maze-map-")).count(),
        1
    );
    let mut app = app.reopen();
    play_on(&mut app, "maze");
    play_on(&mut app, "timber");
    assert_eq!(app.list_files_with_suffix(".damaged"), [""; 0]);
}

pub fn collect_pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        // The first few items of a list stand for the rest, which would crowd out every other field.
        Value::Array(items) => items
            .iter()
            .take(4)
            .enumerate()
            .for_each(|(index, item)| collect_pointers(item, format!("{path}/{index}"), found)),
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| collect_pointers(field, format!("{path}/{name}"), found))
        }
        _ => {}
    }
    found.push(path);
}

/// Changes one value into another of the same type, mostly, so that serde lets it through.
fn mutate(document: &mut Value, path_index: Index, choice: Index) {
    let mut paths = Vec::new();
    collect_pointers(&document["data"], "/data".into(), &mut paths);
    let value = document.pointer_mut(&paths[path_index.index(paths.len())]).unwrap();
    let numbers: [i64; 12] =
        [0, 1, -1, 7, 40, 255, 1000, 65_535, i32::MAX.into(), i32::MIN.into(), u32::MAX.into(), i64::MAX];
    *value = match &*value {
        Value::Number(_) => json!(choice.get(&numbers)),
        Value::Bool(flag) => json!(!flag),
        Value::String(text) => {
            let (rotated, doubled) = (text.chars().rev().collect(), text.repeat(2));
            json!(choice.get(&[
                String::new(),
                "🐬\0".into(),
                rotated,
                doubled,
                text.chars().skip(1).collect()
            ]))
        }
        Value::Array(items) => {
            let (reversed, repeated) = (items.iter().rev().cloned().collect(), [&items[..]; 3].concat());
            json!(choice.get(&[vec![], reversed, repeated, items.iter().skip(1).cloned().collect()]))
        }
        Value::Null => json!(0),
        Value::Object(_) => Value::Null,
    };
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded::cases(160) })]

    #[test]
    fn mutated_save_harms_no_other_document(is_released: bool, fixture_index: Index, path_index: Index, choice: Index) {
        let mut fixtures = if is_released { read_version_1_fixtures() } else { read_latest_fixtures() };
        let index = fixture_index.index(fixtures.len());
        mutate(&mut fixtures[index].1, path_index, choice);
        let (key, mut app) = (&fixtures[index].0, create_app_with(&fixtures));
        play_on(&mut app, key);
        // A run cannot outlive its map.
        let may_be_lost = |name: &String| name.starts_with(key) || key.starts_with("maze-map") && name.starts_with("maze-run");
        prop_assert!(app.list_files_with_suffix(".damaged").iter().all(may_be_lost), "{}", key);
    }

    #[test]
    fn mutated_or_truncated_export_loses_only_what_is_corrupt(is_released: bool, fixture_index: Index, path_index: Index, choice: Index, cut: Option<Index>) {
        let mut fixtures = if is_released { read_version_1_fixtures() } else { read_latest_fixtures() };
        let index = fixture_index.index(fixtures.len());
        mutate(&mut fixtures[index].1, path_index, choice);
        let (text, mut app) = (create_export(&fixtures), TestApp::new(DESKTOP));
        app.import_saves(&cut.map_or(text.clone(), |cut| text.chars().take(cut.index(text.chars().count())).collect()));
        if !matches!(app.scene(), Scene::Launcher(_)) {
            app.take_imported();
        }
        app.app.save();
        // A dive goes with its map.
        let may_be_lost = |key: &str| key == fixtures[index].0 || fixtures[index].0.starts_with("maze-map") && key.starts_with("maze-run");
        for (key, _) in fixtures.iter().filter(|(key, _)| cut.is_some() || !may_be_lost(key)) {
            prop_assert_eq!(app.app.cx.store.contains(key), cut.is_none(), "{}", key);
        }
    }
}
