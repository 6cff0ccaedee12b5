//! Attempts and stars survive other windows, deleted files, and changes to the levels.

use super::*;

/// Makes one move in the open map. Returns the store key and the document of that attempt.
fn save_one_move(app: &mut TestApp) -> (String, Value) {
    let key = app.swim("S").list_store_keys("maze-run").remove(0);
    let document = app.read_document(&key).unwrap();
    (key, document)
}

/// Saves one move, applies `edit` to the stored state, and reopens the program.
fn reopen_with_edited_state(app: &mut TestApp, edit: impl FnOnce(&mut Value)) -> TestApp {
    let (key, mut document) = save_one_move(app);
    edit(&mut document["state"]);
    app.write_format_1(&key, document).reopen()
}

#[test]
fn frame_and_save_sizes_are_independent_of_map_size() {
    let measure_sizes = |side| {
        let mut app = TestApp::new(DESKTOP);
        let (_, document) = save_one_move(app.open_map(create_ocean(side)).swim("SRSD"));
        [app.app.canvas.quads.len(), document.to_string().len()]
    };
    for (small, large) in measure_sizes(100).into_iter().zip(measure_sizes(400)) {
        assert!(large < small * 11 / 10, "{small} grew to {large}");
    }
}

#[test]
fn two_windows_keep_both_bests() {
    let mut app = start_map(CORRIDOR);
    let mut other = app.reopen();
    other.open_map(parse_map(GUARDED)).win_map();
    app.win_map().app.save();
    let entries = other.read_document("maze-logbook").unwrap()["entries"].take();
    assert_eq!(entries.as_array().unwrap().iter().filter(|entry| entry["best"].is_u64()).count(), 2);
}

#[test]
fn attempt_outside_its_map_is_quarantined() {
    let mut app =
        reopen_with_edited_state(&mut start_map(GUARDED), |state| state["dive"]["dolphin"] = json!([2, 9]));
    assert_eq!(get_dive(app.open_map(parse_map(GUARDED))).dolphin, parse_map(GUARDED).start());
    app.app.save();
    assert_eq!(app.list_files_with_suffix(".damaged").len(), 1);
}

#[test]
fn attempt_with_longer_stun_resumes() {
    let lengthen_stun =
        |state: &mut Value| state["dive"]["stuns"] = json!({ "14": { "phase": 99, "wakes": 50 } });
    let mut app = reopen_with_edited_state(&mut start_map(GUARDED), lengthen_stun);
    assert_eq!(get_dive(app.open_map(parse_map(GUARDED))).moves, 1);
    assert_eq!(get_dive(app.win_map()).status, DiveStatus::Won);
}

#[test]
fn attempt_follows_renumbered_level() {
    let mut app = reopen_with_edited_state(TestApp::new(DESKTOP).open_slot("reef-2"), |state| {
        state["number"] = json!(77);
        state["name"] = json!("78. Old Name");
    });
    assert!(app.continue_maze().has_text("2. Long Way First"));
    assert_eq!(get_map(app.win_map().activate("Next")), &LEVELS[2].map());
}

/// Stores an attempt of one move on `GUARDED` with the given `origin`, in the slot `ORIGIN-MAP_ID`.
fn create_app_with_attempt(origin: &str) -> TestApp {
    let map = parse_map(GUARDED);
    let (_, mut document) = save_one_move(&mut start_map(GUARDED));
    document["state"]["origin"] = json!(origin);
    document["state"]["map"] = json!({ "text": map.text(), "open_exit": false });
    TestApp::new(DESKTOP).write_format_1(&format!("maze-run-{origin}-{}", map.id()), document).reopen()
}

#[test]
fn attempt_of_removed_level_is_listed_in_my_maps() {
    let mut app = create_app_with_attempt("level");
    assert_eq!(get_dive(app.open_first_card()).moves, 1);
    assert_eq!(get_dive(app.win_map()).status, DiveStatus::Won);
}

#[test]
fn daily_attempt_resumes_from_its_address() {
    let mut app = create_app_with_attempt("daily");
    let fragment = app.open_first_card().swim("S").url_fragment();
    assert_eq!(get_dive(app.reopen().open_link(&fragment)).moves, 2);
}

#[test]
fn endless_attempt_of_first_release_resumes() {
    let (_, document) = save_one_move(TestApp::new(DESKTOP).open_slot("endless"));
    let mut app = TestApp::new(DESKTOP);
    app.write_format_1("maze-run-endless", document).open_maze_page("endless").activate("Endless 1");
    assert_eq!(get_dive(&app).moves, 1);
    assert_eq!(app.url_fragment(), "maze/level/endless");
}

#[test]
fn stars_survive_lower_par() {
    let mut app = TestApp::new(DESKTOP);
    app.write_records([create_record(&LEVELS[0].map(), 90, 90), json!("invalid")]);
    app.open_slot("reef-1").swim(&"W".repeat(30)).win_map();
    assert_eq!(app.read_bests(), json!([LEVELS[0].par, LEVELS[0].par + 30, null]));
    assert!(app.reopen().open_maze_page("levels").has_text("3/90"));
}

#[test]
fn stars_survive_change_of_level_map() {
    let mut record = create_record(&parse_map(CORRIDOR), 4, 4);
    record["level_id"] = json!(LEVELS[1].id);
    assert!(TestApp::new(DESKTOP).write_records([record]).open_maze_page("levels").has_text("3/90"));
}

#[test]
fn record_of_removed_level_is_kept() {
    let mut app = TestApp::new(DESKTOP);
    app.write_records([create_record(&parse_map(GUARDED), 5, 5)]).open_slot("reef-1").win_map();
    assert_eq!(app.read_document("maze-logbook").unwrap()["entries"].as_array().unwrap().len(), 2);
}

#[test]
fn my_maps_finds_missing_par() {
    let mut app = start_map(CORRIDOR);
    let mut records = app.read_document("maze-logbook").unwrap();
    records["entries"][0]["par"] = Value::Null;
    records["entries"][0]["best"] = json!(4);
    let mut app = app.write_format_1("maze-logbook", records).reopen();
    assert_eq!(app.open_my_maps().skip_seconds(0.5).read_bests(), json!([4, 4, null]));
}

#[test]
fn move_restores_map_that_another_window_removed() {
    let mut app = start_map(CORRIDOR);
    assert_eq!(app.swim("R").reopen().remove_first_card().list_store_keys("maze-map"), [""; 0]);
    assert_eq!(get_dive(app.swim("R").reopen().continue_maze()).moves, 2);
}

#[test]
fn move_restores_map_after_saves_were_deleted() {
    let mut app = start_map(CORRIDOR);
    app.swim("R").app.save();
    std::fs::remove_dir_all(app.save_directory()).unwrap();
    let mut app = app.swim("R").reopen();
    assert_eq!(get_dive(app.continue_maze()).moves, 2);
    assert!(app.has_text("mine.ber"));
}

#[test]
fn map_dropped_twice_continues_from_later_attempt() {
    let mut app = TestApp::new(DESKTOP);
    for route in ["WW", "WWW"] {
        app.send_events([Event::File { name: "cove.ber".into(), text: Some(CORRIDOR.into()) }]).swim(route);
    }
    app.app.apply_transition(Transition::Pop);
    assert_eq!(get_dive(app.activate("Resume")).moves, 5);
}

fn create_app_with_released_saves() -> TestApp {
    let app = TestApp::new(DESKTOP);
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves-2")).unwrap() {
        let entry = entry.unwrap();
        if entry.file_name().to_string_lossy().starts_with("maze-") {
            std::fs::copy(entry.path(), app.save_directory().join(entry.file_name())).unwrap();
        }
    }
    app
}

#[test]
fn released_pack_keeps_its_progress() {
    let mut app = create_app_with_released_saves();
    assert_eq!(app.open_my_maps().find_control("Coves").unwrap().value, "1 of 2");
}

#[test]
fn released_attempt_resumes() {
    let mut app = create_app_with_released_saves();
    assert_eq!(get_dive(app.continue_maze()).line().len(), 1);
    assert_eq!(get_dive(app.press(&[Button::Z]).win_map()).status, DiveStatus::Won);
    assert_eq!(app.list_files_with_suffix(".damaged"), [""; 0]);
}
