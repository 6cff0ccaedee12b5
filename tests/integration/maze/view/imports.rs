//! Maps, attempts and records in an export.

use super::*;

#[test]
fn attempt_is_imported_with_its_map() {
    let export = start_map(CORRIDOR).swim("R").export_saves();
    assert_eq!(get_dive(TestApp::new(DESKTOP).import_saves(&export).open_map(parse_map(CORRIDOR))).moves, 1);
}

#[test]
fn attempt_without_its_map_is_skipped() {
    let mut export: Value = serde_json::from_str(&start_map(CORRIDOR).swim("R").export_saves()).unwrap();
    let documents = export["documents"].as_array_mut().unwrap();
    documents.retain(|document| !document[0].as_str().unwrap().starts_with("maze-map"));
    assert_eq!(
        TestApp::new(DESKTOP).import_saves(&export.to_string()).list_store_keys("maze"),
        ["maze-logbook"]
    );
}

#[test]
fn full_store_imports_only_small_maps() {
    let export = start_map(CORRIDOR).open_map(create_ocean(70)).swim("S").export_saves();
    assert_eq!(TestApp::new(DESKTOP).import_saves(&export).list_store_keys("maze-map-70").len(), 1);

    let mut app = TestApp::new(DESKTOP);
    // A map's size is parsed from its key.
    app.write_format_1("maze-map-16000x16000-0", json!({})).import_saves(&export);
    assert_eq!(app.list_store_keys("maze-map-70"), [""; 0]);
    assert_eq!(app.list_store_keys("maze-run"), [""; 0]);
    assert_eq!(app.list_store_keys("maze-map-7x3").len(), 1);
}

/// Returns an app with 120 records in the primary shard, and then wins on two more maps.
fn create_app_with_overflow_records() -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    app.write_records((0..120).map(|length| create_record(&create_corridor(length), 2, 2)));
    for length in 120..122 {
        app.open_map(create_corridor(length)).swim("RR");
    }
    app
}

#[test]
fn new_records_go_to_overflow_shards_when_primary_is_full() {
    let mut app = create_app_with_overflow_records();
    let count_bests = |shard: Value| {
        shard["entries"].as_array().unwrap().iter().filter(|record| record["best"] == 2).count()
    };
    let keys = app.list_store_keys("maze-logbook");
    let counts: Vec<_> = keys.iter().map(|key| count_bests(app.read_document(key).unwrap())).collect();
    assert_eq!((counts[0], counts.iter().sum::<usize>()), (120, 122));
}

#[test]
fn import_keeps_records_of_every_shard() {
    let mut app = TestApp::new(DESKTOP);
    app.import_saves(&create_app_with_overflow_records().export_saves());
    for length in [0, 119, 121] {
        assert!(app.open_map(create_corridor(length)).has_text("Best 2"), "{length}");
    }
}
