//! The draft in the store: crashes, other windows, failed writes and corrupt documents.

use super::*;
use pocket_arcade::platform::StorageBackend;
use pocket_arcade::random::Random;
use pocket_arcade::store::Store;
use serde_json::{Value, json};

const RELEASED_DRAFT: &str = include_str!("../../fixtures/saves/editor-draft.json");

#[test]
fn draft_survives_a_crash() {
    let mut app = open_editor(DESKTOP);
    app.press(&[Button::Up, Button::D, Button::Space]);
    // Dropping the scene skips its `save`.
    app.app.scenes.clear();
    assert_eq!(count_tiles(&reopen_editor(&mut app), tile::SHARK), 1);
}

#[test]
fn unsaved_draft_is_replaced_only_after_confirmation() {
    let mut app = open_editor(DESKTOP);
    let painted_text = get_map_text(app.press(&[Button::Up, Button::D, Button::Space]));
    drop_file(&mut app, "other.ber", VALID_MAP);
    assert_eq!(get_map_text(app.press(&[Button::Space])), painted_text);
    drop_file(&mut app, "other.ber", VALID_MAP);
    assert_eq!(get_map_text(app.activate("Discard it")), VALID_MAP);
}

#[test]
fn stored_draft_matches_the_screen_after_random_input() {
    const KEYS: &str = "Up Down Left Right Space Space Tab Q Z Y X N Home - = G R F Esc Shift";
    let keys: Vec<_> = KEYS.split(' ').map(|id| Button::with_id(id).unwrap()).collect();
    for (seed, text) in (0..).zip(["x", VALID_MAP, "11111\n1P\n\n1é0EE00C1\n1"]) {
        let (mut app, mut random) = (open_editor(DESKTOP), Random::new(seed));
        drop_file(&mut app, "odd.ber", text);
        for _ in 0..300 {
            let fraction = vec2(random.index_below(100) as f32, random.index_below(100) as f32) / 100.0;
            let (at, key) = (app.window.size * fraction, keys[random.index_below(keys.len())]);
            let phase = [Phase::Down, Phase::Move, Phase::Up][random.index_below(3)];
            let pointer = [Pointer::Mouse, Pointer::RightButton, Pointer::Finger(0)][random.index_below(3)];
            match random.index_below(20) {
                0 => app.window.size = (fraction * fraction * 1500.0).max(Vec2::ONE),
                1 => _ = app.send_events([Event::Wheel(fraction.x * 2.0 - 1.0)]),
                2..10 => _ = app.send_events([Event::Pointer { pointer, phase, position: at }]),
                _ => _ = app.press(&[key]),
            }
            // The file browser would write outside the save directory.
            if !matches!(app.scene(), Scene::Editor(_))
                || matches!(app.title(), Some("Open a map" | "Save as"))
            {
                app.app.apply_transition(Transition::Home);
                app.open_route(Route::editor());
            }
        }
        let shown = get_editor(&app).grid().text();
        assert_eq!(
            app.read_document("editor-draft").unwrap()["text"].as_str().map(str::trim_end),
            Some(shown.trim_end())
        );
    }
}

#[test]
fn refocused_window_loads_the_draft_of_another() {
    let mut first = open_editor(DESKTOP);
    first.press(&[Button::Up, Button::Space]).send_events([Event::Focus(false)]);
    let mut second = reopen_editor(&mut first);
    second.press(&[Button::D, Button::Down, Button::Space]).app.save();
    first.press(&[Button::Left, Button::Left, Button::Space]);
    assert_eq!(count_tiles(&first, tile::SHARK), 1);
    assert_eq!(count_tiles(&first, tile::WALL), count_tiles(&second, tile::WALL) + 1);
}

/// What the editor would open if the program were killed now.
fn load_after_crash(app: &mut TestApp) -> Draft {
    app.app.cx.store.flush();
    Autosave::default().load(&Store::new(StorageBackend(app.save_directory().into()))).unwrap()
}

#[test]
fn large_map_stores_only_its_strokes() {
    let mut app = open_editor_with_large_map();
    let whole = app.read_document("editor-draft");
    for keys in [
        &[Button::Space][..],
        &[Button::Right, Button::C, Button::Space],
        &[Button::Z],
        &[Button::Y],
        &[Button::P, Button::Down, Button::Space],
    ] {
        let stored = load_after_crash(app.press(keys));
        assert!(stored.grid() == get_editor(&app).grid(), "{keys:?}");
        assert!(stored.details.unsaved, "{keys:?}");
    }
    assert!(app.read_document("editor-draft") == whole);
    let written = fs::read_to_string(app.save_directory().join("editor-strokes-29d19761.json")).unwrap();
    assert_eq!(written, include_str!("../../fixtures/saves/editor-strokes-29d19761.json"));
}

#[test]
fn large_fill_stores_the_whole_map_again() {
    let mut app = reopen_editor(open_editor_with_large_map().press(&[Button::Space]));
    for (keys, document_count) in [
        (&[Button::D, Button::Up, Button::Space][..], 1),
        (&[Button::Up, Button::F, Button::Space], 0),
        (&[Button::B, Button::Digit1, Button::Space], 1),
    ] {
        assert!(load_after_crash(app.press(keys)).grid() == get_editor(&app).grid(), "{keys:?}");
        assert_eq!(app.send_events([]).app.cx.store.keys("editor-strokes").len(), document_count);
    }
}

#[test]
fn refocused_window_loads_the_strokes_of_another() {
    let mut first = open_editor_with_large_map();
    let mut second = reopen_editor(first.press(&[Button::Space]).send_events([Event::Focus(false)]));
    second.press(&[Button::D, Button::Down, Button::Space]).app.save();
    assert!(get_editor(first.press(&[Button::Left])).grid() == get_editor(&second).grid());
}

#[test]
fn strokes_stay_until_the_new_draft_is_written() {
    let mut app = open_editor_with_large_map();
    let with_stroke = load_after_crash(app.press(&[Button::Space])).grid().clone();
    // A directory at the temporary file's path makes writes fail and removals succeed, as on a full disk.
    let obstacle = app.save_directory().join(".writing");
    fs::create_dir(&obstacle).unwrap();
    app.press(&[Button::Up, Button::F, Button::Space]).app.save();
    assert!(app.app.cx.store.is_failing());
    assert!(load_after_crash(app.advance_seconds(0.1)).grid() == &with_stroke);

    fs::remove_dir(&obstacle).unwrap();
    assert!(load_after_crash(&mut app).grid() == get_editor(&app).grid());
    assert_eq!(app.send_events([]).app.cx.store.keys("editor-strokes"), [""; 0]);
}

#[test]
fn discarding_a_large_draft_removes_its_strokes() {
    let mut app = open_editor_with_large_map();
    let large = get_editor(&app).grid().text();
    for other in [&large, VALID_MAP] {
        app.press(&[Button::Space]).app.save();
        drop_file(&mut app, "other.ber", other);
        assert!(load_after_crash(app.activate("Discard it")).grid().text() == other);
        assert_eq!(app.send_events([]).app.cx.store.keys("editor-strokes"), [""; 0]);
    }
}

#[test]
fn corrupt_stroke_is_skipped() {
    let mut app = open_editor_with_large_map();
    app.app.save();
    let strokes = json!({ "version": 1, "data": "5 5 C\n6 x C\n9999 5 C\n7 5 é\n8 5 C" });
    fs::write(app.save_directory().join("editor-strokes-29d19761.json"), strokes.to_string()).unwrap();
    let fish: Vec<_> = load_after_crash(&mut app).grid().find(tile::FISH).collect();
    assert_eq!(fish, [point(7, 4), point(5, 5), point(8, 5)]);
    assert_eq!(app.list_files_with_suffix(".damaged"), [""; 0]);
}

fn load_draft(document: &str) -> Draft {
    let mut app = TestApp::new(DESKTOP);
    fs::write(app.save_directory().join("editor-draft.json"), document).unwrap();
    load_after_crash(&mut app)
}

#[test]
fn invalid_name_and_path_are_repaired() {
    for path in [format!("/{}.ber", "x".repeat(40_000)), "/notes.txt".into()] {
        let mut document: Value = serde_json::from_str(RELEASED_DRAFT).unwrap();
        document["data"]["label"]["name"] = json!("é".repeat(999));
        document["data"]["label"]["path"] = json!(path);
        let draft = load_draft(&document.to_string());
        assert_eq!(draft.text(), document["data"]["text"]);
        assert_eq!(draft.details.name, "é".repeat(255) + ".ber");
        assert_eq!(draft.details.path, None);
    }
}

#[test]
fn version_1_draft_loads() {
    let draft = load_draft(RELEASED_DRAFT);
    assert!(draft.details.unsaved);
    assert!(draft.validate().is_ok());
    assert_eq!(draft.options(), ReadOptions::default());
}

#[test]
fn version_2_draft_loads() {
    let draft = load_draft(include_str!("../../fixtures/saves-2/editor-draft.json"));
    assert_eq!(draft.text(), "1111111\r\n1P0C0E1\r\n100M001\r\n1111111");
    assert!(draft.validate().unwrap().shoal());
}
