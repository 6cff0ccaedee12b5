//! The maps that a player has opened: their order, names, limits and addresses.

use super::*;
use pocket_arcade::games::maze::saves::my_maps::{StoredMap, is_within_limits};
use std::rc::Rc;

#[test]
fn empty_my_maps_leads_to_editor_by_keyboard() {
    let mut app = TestApp::new(DESKTOP);
    assert!(matches!(app.open_my_maps().press(&[Button::Right, Button::Space]).scene(), Scene::Editor(_)));
}

#[test]
fn map_resumes_whatever_its_line_endings() {
    let mut app = start_map(CORRIDOR).swim("R").reopen();
    assert_eq!(get_dive(app.open_map(parse_map(&CORRIDOR.replace('\n', "\r\n")))).moves, 1);
}

#[test]
fn open_exit_makes_separate_map() {
    let map = ber::read(CORRIDOR, &ReadOptions { open_exit: true, ..ReadOptions::default() }).unwrap();
    assert_eq!(get_dive(start_map(CORRIDOR).swim("R").open_map(map)).moves, 0);
}

#[test]
fn stored_map_is_parsed_once() {
    let stored = StoredMap::of(&LEVELS[0].map());
    assert!(Rc::ptr_eq(&stored.read().unwrap(), &stored.read().unwrap()));
}

#[test]
fn large_maps_share_tile_limit() {
    let slots = ["500x500-a", "500x500-b", "seed-19x11-c"].map(String::from);
    assert!(is_within_limits("500x200-d", &slots, 600_000));
    assert!(!is_within_limits("500x201-d", &slots, 600_000));
}

#[test]
fn large_maps_do_not_limit_small_maps() {
    assert!(is_within_limits("64x64-d", &["500x500-a".into()], 0));
}

/// My maps has `CORRIDOR` and 199 others, whose size is parsed from their keys.
fn create_full_app() -> TestApp {
    let mut app = start_map(CORRIDOR);
    for index in 0..199 {
        app.write_format_1(
            &format!("maze-map-9x9-{index:016x}"),
            json!({ "text": CORRIDOR, "open_exit": false }),
        );
    }
    app.swim("R").reopen()
}

#[test]
fn full_my_maps_plays_new_map_without_storing_it() {
    let mut app = create_full_app();
    let expected = app.list_store_keys("maze-map");
    assert_eq!(get_dive(app.open_map(parse_map(GUARDED)).swim("L")).moves, 1);
    assert!(app.has_notice("My maps is full"));
    assert_eq!(app.list_store_keys("maze-map"), expected);
}

#[test]
fn full_my_maps_does_not_store_seeded_attempt() {
    let mut app = create_full_app();
    assert!(app.open_maze_seed("reef").swim("S").has_text("Not saved"));
    assert_eq!(app.list_store_keys("maze-run-seed"), [""; 0]);
}

#[test]
fn removal_frees_capacity() {
    let mut app = create_full_app();
    maze::saves::my_maps::remove(&parse_map(CORRIDOR).id(), &mut app.app.cx.store);
    let mut app = app.open_map(parse_map(GUARDED)).swim("L").reopen();
    assert_eq!(get_dive(app.open_map(parse_map(GUARDED))).moves, 1);
}

#[test]
fn seeded_attempt_outlives_next_seed() {
    let mut app = TestApp::new(DESKTOP);
    app.open_maze_seed("reef").swim("SS").open_maze_seed("kelp").swim("S");
    assert_eq!(get_dive(app.open_my_maps().activate("Seed reef")).moves, 2);
}

#[test]
fn removing_seeded_card_removes_attempt() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(app.open_maze_seed("reef").swim("S").list_store_keys("maze-run").len(), 1);
    assert_eq!(app.remove_first_card().list_store_keys("maze-run"), [""; 0]);
}

#[test]
fn card_menu_opens_with_each_device() {
    let open_menu_functions: [fn(&mut TestApp, Vec2); 4] = [
        |app, _| _ = app.press(&[Button::X]),
        |app, _| _ = app.hold(&[Button::PadX]).hold(&[]),
        |app, center| {
            let (pointer, at) = (Pointer::RightButton, center * app.app.cx.input.scale);
            app.send_events([Phase::Down, Phase::Up].map(|phase| Event::Pointer {
                pointer,
                phase,
                position: at,
            }));
        },
        |app, center| _ = app.touch(Phase::Down, center).skip_seconds(1.0).touch(Phase::Up, center),
    ];
    for open_menu in open_menu_functions {
        let mut app = start_map(CORRIDOR);
        let center = app.open_my_maps().find_control("mine.ber").unwrap().bounds.center();
        open_menu(&mut app, center);
        assert_eq!(app.control_labels(), ["Share a link", "Rename", "Edit a copy", "Remove", "Exit"]);
    }
}

#[test]
fn map_is_removed_only_when_confirmed() {
    for (answer, expected_count) in [("Keep it", 1), ("Remove it", 0)] {
        let mut app = start_map(CORRIDOR);
        app.open_my_maps().press(&[Button::X]).activate("Remove").activate(answer);
        assert_eq!(app.list_store_keys("maze-map-").len(), expected_count);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn map_is_removed_from_full_disk_while_score_is_unwritten() {
    let mut app = start_map(CORRIDOR);
    app.swim("R").app.save();
    std::os::unix::fs::symlink("/dev/full", app.save_directory().join(".writing")).unwrap();
    pocket_arcade::framework::Scores::default().save(&mut app.app.cx.store, GameId::Timber);
    app.remove_first_card().app.save();
    assert_eq!(app.list_files_with_suffix(".json"), ["maze-logbook.json"]);
}

#[test]
fn renamed_map_keeps_name_when_file_is_reopened() {
    let mut app = start_map(CORRIDOR);
    app.open_my_maps()
        .press(&[Button::X])
        .activate("Rename")
        .send_events("Cove".chars().map(Event::Character))
        .press(&[Button::Enter]);
    assert!(app.reopen().open_map(parse_map(CORRIDOR)).has_text("Cove"));
}

#[test]
fn link_does_not_rename_known_map() {
    let link = ber::link::write(&parse_map(CORRIDOR)).unwrap();
    assert!(start_map(CORRIDOR).reopen().open_link(&link).has_text("mine.ber"));
}

#[test]
fn card_opens_copy_in_editor() {
    let mut app = start_map(CORRIDOR);
    assert!(matches!(
        app.open_my_maps().press(&[Button::X]).activate("Edit a copy").scene(),
        Scene::Editor(_)
    ));
}

#[test]
fn map_address_opens_for_another_player() {
    let fragment = start_map(GUARDED).open_first_card().url_fragment();
    assert_eq!(get_map(TestApp::new(DESKTOP).open_link(&fragment)), &parse_map(GUARDED));
}

#[test]
fn map_address_resumes_attempt_after_reload() {
    let mut app = start_map(CORRIDOR);
    let fragment = app.swim("R").url_fragment();
    assert_eq!(get_dive(app.reopen().open_link(&fragment)).moves, 1);
}

#[test]
fn map_too_large_for_link_has_local_address() {
    let map = create_ocean(400);
    let expected = format!("maze/level/{}", map.id());
    assert_eq!(TestApp::new(DESKTOP).open_map(map).url_fragment(), expected);
}

/// Opens `create_corridor(length)` at the Unix time `clock`, and asserts that it is then first in My maps.
#[track_caller]
fn assert_opened_map_is_first(app: &mut TestApp, length: usize, clock: f64) {
    app.app.cx.clock = clock;
    assert_eq!(get_map(app.open_map(create_corridor(length)).open_first_card()), &create_corridor(length));
}

#[test]
fn order_ignores_clock_changes() {
    let mut app = TestApp::new(DESKTOP);
    for (length, clock) in [(1, 1.8e9), (2, 4e9), (3, 1e9), (1, 0.0), (2, 1.8e9)] {
        assert_opened_map_is_first(&mut app, length, clock);
    }
}

#[test]
fn move_brings_map_to_front() {
    let mut app = TestApp::new(DESKTOP);
    app.open_map(create_corridor(1))
        .open_map(create_corridor(2))
        .open_slot(&create_corridor(1).id())
        .swim("R");
    assert_eq!(get_map(app.open_first_card()), &create_corridor(1));
}

#[test]
fn order_holds_across_overflow_shards_and_import() {
    let mut app = TestApp::new(DESKTOP);
    app.write_records((100..200).map(|length| create_record(&create_corridor(length), 2, 2)));
    for (length, clock) in [(1, 1.8e9), (2, 4e9), (3, 1e9), (100, 0.0), (1, 0.0), (2, 1.8e9)] {
        assert_opened_map_is_first(&mut app, length, clock);
    }
    assert_opened_map_is_first(start_map(CORRIDOR).import_saves(&app.export_saves()), 4, 1e9);
}

#[test]
fn order_holds_against_future_time_in_format_1_shard() {
    let map = create_corridor(1);
    let mut record = create_record(&map, 2, 2);
    record["played_at"] = json!(4_000_000_000_000_u64);
    let shard_index = pocket_arcade::random::fnv1a_64(map.id().as_bytes()) as u8;
    let mut sender = TestApp::new(DESKTOP);
    sender
        .write_format_1("maze-logbook", json!({ "endless": 1, "entries": [] }))
        .write_format_1(
            &format!("maze-logbook-{shard_index:02x}"),
            json!({ "endless": 0, "entries": [record] }),
        )
        .write_format_1(&format!("maze-map-{}", map.id()), json!({ "text": map.text(), "open_exit": false }));
    assert_opened_map_is_first(start_map(CORRIDOR).import_saves(&sender.export_saves()), 2, 1.8e9);
    assert_opened_map_is_first(&mut sender, 2, 1.8e9);
}

/// Reading an invalid document quarantines it, so the count of those files is the count of reads.
fn count_quarantined_files(app: &mut TestApp) -> usize {
    app.app.save();
    app.list_files_with_suffix(".damaged").len()
}

#[test]
fn only_shards_of_listed_maps_are_read() {
    let mut app = start_map(GUARDED);
    app.open_my_maps().app.save();
    for shard_index in 0..256 {
        app.write_format_1(&format!("maze-logbook-{shard_index:02x}"), json!("invalid"));
    }
    app.open_map(parse_map(CORRIDOR)).win_map().open_my_maps();
    assert_eq!(count_quarantined_files(&mut app), 2);
}

#[test]
fn only_visible_maps_are_read() {
    let mut app = TestApp::new(DESKTOP);
    for index in 0..200 {
        app.write_format_1(&format!("maze-map-9x9-{index:016x}"), json!("invalid"));
    }
    std::assert_matches!(count_quarantined_files(app.open_my_maps().advance_seconds(0.1)), 1..=20);
}

/// Saves `create_corridor(length)` as the next version of one draft, and returns the number of stored maps.
fn save_draft(app: &mut TestApp, length: usize) -> usize {
    let mut previous_id = Some(create_corridor(length - 1).id());
    maze::add_to_my_maps("draft.ber", create_corridor(length), &mut previous_id, &mut app.app.cx);
    app.list_store_keys("maze-map-").len()
}

#[test]
fn draft_replaces_its_previous_version() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!([save_draft(&mut app, 1), save_draft(&mut app, 2)], [1, 1]);
}

#[test]
fn draft_keeps_previous_version_that_was_played() {
    let mut app = TestApp::new(DESKTOP);
    save_draft(&mut app, 1);
    app.open_map(create_corridor(1)).swim("R").app.save();
    assert_eq!(save_draft(&mut app, 2), 2);
}
