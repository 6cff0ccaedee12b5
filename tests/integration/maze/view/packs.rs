//! Several maps that are stored, played and shared together.

use super::*;
use pocket_arcade::platform::files::read_pack;
use pocket_arcade::route::File;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// Replaces the files of `parent/coves` with the maps of `create_pack(lengths)`, and opens that directory.
fn open_directory<'a>(app: &'a mut TestApp, parent: &Path, lengths: &[usize]) -> &'a mut TestApp {
    let directory = parent.join("coves");
    _ = fs::remove_dir_all(&directory);
    fs::create_dir(&directory).unwrap();
    for NamedMap { name, map } in create_pack(lengths.iter().copied()).maps {
        fs::write(directory.join(name), map.text()).unwrap();
    }
    app.open_pack(read_pack(&directory, &ReadOptions::default()).0)
}

fn drop_files(app: &mut TestApp, lengths: [usize; 2]) {
    let files = create_pack(lengths).maps.into_iter().map(|entry| (entry.name, Some(entry.map.text())));
    app.send_events([Event::Files(files.collect())]);
}

fn open_files(files: &[(&str, &str)]) -> TestApp {
    let create_file =
        |&(name, text): &(&str, &str)| File { name: name.into(), path: None, text: Ok(text.into()) };
    let mut app = TestApp::new(DESKTOP);
    app.open_route(Route::OpenFiles(files.iter().map(create_file).collect()));
    app
}

fn get_map_key(length: usize) -> String {
    format!("maze-map-{}", create_corridor(length).id())
}

#[test]
fn pack_plays_in_natural_order() {
    let mut app = TestApp::new(DESKTOP);
    app.open_pack(create_pack([10, 2, 1])).activate("cove1.ber");
    for length in [2, 10] {
        assert_eq!(get_map(app.win_map().activate("Next")), &create_corridor(length));
    }
    assert_eq!(app.win_map().focused_label(), Some("Play again"));
}

#[test]
fn pack_has_one_card_with_its_progress() {
    let mut app = TestApp::new(DESKTOP);
    app.open_pack(create_pack([1, 2])).activate("cove1.ber").win_map().open_my_maps();
    assert_eq!(app.control_labels(), ["coves", "Exit", "Open a map", "Editor"]);
    assert!(app.has_text("1 of 2"));
}

#[test]
fn pack_link_does_not_rename_known_map() {
    let mut app = TestApp::new(DESKTOP);
    app.open_map(create_corridor(1)).open_link(&ber::link::write_pack(&create_pack([1, 2])).unwrap());
    assert_eq!(app.control_labels()[..2], ["mine.ber", "cove2.ber"]);
}

#[test]
fn pack_address_opens_for_another_player() {
    let fragment = TestApp::new(DESKTOP).open_pack(create_pack(1..=10)).url_fragment();
    assert!(TestApp::new(DESKTOP).open_link(&fragment).has_text("cove10.ber"));
}

#[test]
fn pack_address_adds_no_second_pack_after_reload() {
    let mut app = TestApp::new(DESKTOP);
    let fragment = app.open_pack(create_pack([1, 2])).url_fragment();
    assert_eq!(app.reopen().open_link(&fragment).list_store_keys("maze-pack").len(), 1);
}

#[test]
fn released_local_pack_address_opens() {
    let fragment = format!("maze/pack-{}", create_pack([1, 2]).id());
    let mut app = TestApp::new(DESKTOP).open_pack(create_pack([1, 2])).reopen();
    assert_eq!(app.open_link(&fragment).title(), Some("coves"));
}

#[test]
fn pack_is_shared_from_its_page_or_card() {
    let share_functions: [fn(&mut TestApp) -> &mut TestApp; 2] = [
        |app| app.activate("Share this pack"),
        |app| app.open_my_maps().press(&[Button::X]).activate("Share a link"),
    ];
    for share in share_functions {
        let mut app = TestApp::new(DESKTOP);
        let link = share(app.open_pack(create_pack([1, 2]))).app.cx.shared.take().unwrap();
        assert_eq!(TestApp::new(PHONE).open_link(link.split_once('#').unwrap().1).title(), Some("coves"));
    }
}

#[test]
fn dropped_directory_opens_as_pack_with_its_name() {
    let event =
        Event::Directory { name: "lagoons".into(), files: vec![("a.ber".into(), Some(CORRIDOR.into()))] };
    assert_eq!(TestApp::new(DESKTOP).send_events([event]).title(), Some("lagoons"));
}

#[test]
fn dropped_directory_without_maps_is_reported() {
    let event = Event::Directory { name: "photos".into(), files: Vec::new() };
    assert!(TestApp::new(DESKTOP).send_events([event]).has_text("folder"));
}

#[test]
fn invalid_file_is_left_out_of_pack() {
    let app = open_files(&[("b.ber", GUARDED), ("dry.ber", "111"), ("a.ber", CORRIDOR)]);
    assert!(app.has_text("0/6"));
    assert!(app.has_notice("dry.ber is not a valid map."));
}

#[test]
fn files_without_valid_map_show_first_files_errors() {
    assert!(open_files(&[("dry.ber", "111"), ("wet.ber", "000")]).has_text("dry.ber"));
}

#[test]
fn unread_file_is_reported_as_unread() {
    let event = Event::Files(vec![("a.ber".into(), Some(CORRIDOR.into())), ("b.ber".into(), None)]);
    assert!(TestApp::new(DESKTOP).send_events([event]).has_notice("too large for a pack"));
}

#[test]
fn changed_directory_replaces_its_pack_but_keeps_attempts() {
    let mut app = TestApp::new(DESKTOP);
    let parent = TempDir::new().unwrap();
    open_directory(&mut app, parent.path(), &[1, 2]).activate("cove1.ber").swim("R");
    assert_eq!(open_directory(&mut app, parent.path(), &[2, 3]).list_store_keys("maze-pack").len(), 1);
    assert_eq!(get_dive(app.open_my_maps().activate("cove1.ber")).moves, 1);
}

#[test]
fn link_replaces_no_pack() {
    let mut app = TestApp::new(DESKTOP);
    open_directory(&mut app, TempDir::new().unwrap().path(), &[1, 2]);
    for lengths in [[2, 3], [2, 4]] {
        app.open_link(&ber::link::write_pack(&create_pack(lengths)).unwrap());
    }
    assert_eq!(app.list_store_keys("maze-pack").len(), 3);
}

#[test]
fn dropped_files_replace_no_pack() {
    let mut app = TestApp::new(DESKTOP);
    drop_files(&mut app, [1, 2]);
    drop_files(&mut app, [1, 3]);
    assert_eq!(app.list_store_keys("maze-pack").len(), 2);
}

#[test]
fn other_directory_with_same_name_replaces_no_pack() {
    let mut app = TestApp::new(DESKTOP);
    let [original, copy] = [(); 2].map(|()| TempDir::new().unwrap());
    open_directory(&mut app, original.path(), &[1, 2]);
    open_directory(&mut app, copy.path(), &[1, 2]);
    open_directory(&mut app, copy.path(), &[2, 3]);
    assert_eq!(app.list_store_keys("maze-pack").len(), 2);
}

#[test]
fn removing_pack_keeps_prior_map_with_its_attempt() {
    let mut app = TestApp::new(DESKTOP);
    app.open_map(create_corridor(2)).swim("R").open_pack(create_pack([1, 2])).remove_first_card();
    assert_eq!(app.list_store_keys("maze-map"), [get_map_key(2)]);
    assert_eq!(get_dive(app.open_first_card()).moves, 1);
}

#[test]
fn prior_map_outlives_reopened_replaced_and_overlapping_packs() {
    let mut app = TestApp::new(DESKTOP);
    let parent = TempDir::new().unwrap();
    app.open_map(create_corridor(2));
    for lengths in [&[1, 2][..], &[1, 2], &[1, 2, 3]] {
        open_directory(&mut app, parent.path(), lengths);
    }
    drop_files(&mut app, [2, 3]);
    assert_eq!(app.remove_first_card().remove_first_card().list_store_keys("maze-map"), [get_map_key(2)]);
}

#[test]
fn removing_pack_without_prior_maps_field_keeps_played_maps() {
    let mut app = TestApp::new(DESKTOP);
    app.open_map(create_corridor(1)).open_map(create_corridor(2)).swim("R").open_my_maps().app.save();
    let document = json!({ "name": "coves", "maps": [create_corridor(1).id(), create_corridor(2).id()] });
    let mut app = app.write_format_1(&format!("maze-pack-{}", create_pack([1, 2]).id()), document).reopen();
    assert_eq!(app.remove_first_card().list_store_keys("maze-map"), [get_map_key(2)]);
}

#[test]
fn removing_pack_keeps_maps_of_other_packs() {
    let mut app = TestApp::new(DESKTOP);
    app.open_pack(create_pack([2])).open_pack(create_pack([1, 2])).remove_first_card();
    assert_eq!(app.list_store_keys("maze-map"), [get_map_key(2)]);
}

#[test]
fn sharing_empty_pack_is_reported() {
    let mut app = TestApp::new(DESKTOP);
    app.write_format_1("maze-pack-1-0", json!({ "name": "coves", "maps": [create_corridor(1).id()] }));
    assert!(app.open_my_maps().press(&[Button::X]).activate("Share a link").has_notice("no maps to share"));
}

#[test]
fn pack_over_capacity_reports_skipped_count() {
    let mut app = TestApp::new(DESKTOP);
    for index in 0..198 {
        app.write_format_1(&format!("maze-map-9x9-{index:016x}"), json!({}));
    }
    assert!(app.open_pack(create_pack(0..5)).has_notice("no room for 3"));
}

#[test]
fn directory_is_read_only_up_to_pack_limit() {
    let directory = TempDir::new().unwrap();
    let path = |index: usize| directory.path().join(format!("{index}.ber"));
    let wall = "1".repeat(4096) + "\n";
    fs::write(path(0), format!("{wall}1PCE{}{}", &wall[4..], wall.repeat(4094))).unwrap();
    for index in 1..20 {
        fs::hard_link(path(0), path(index)).unwrap();
    }
    fs::write(path(20), CORRIDOR).unwrap();
    let (pack, _) = read_pack(directory.path(), &ReadOptions::default());
    assert_eq!(pack.maps.len(), 16, "15 large maps and the small one fit in 256 MiB");
    assert_eq!(pack.skipped_count, 5);
}

/// Runs `arcade directory`, asserts that it fails, and returns its standard error.
fn run_expecting_failure(directory: &Path) -> String {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_arcade")).arg(directory).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn command_line_rejects_empty_directory() {
    let directory = TempDir::new().unwrap();
    let expected =
        format!("Error\n{}: this is a folder with no .ber file in it\n", directory.path().display());
    assert_eq!(run_expecting_failure(directory.path()), expected);
}

#[test]
fn command_line_rejects_directory_of_invalid_maps() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("dry.ber"), "11111\n1P0E1\n11111").unwrap();
    assert!(run_expecting_failure(directory.path()).contains("dry.ber"));
}
