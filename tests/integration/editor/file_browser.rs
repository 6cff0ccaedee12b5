//! The desktop's file browser.

use super::*;
use pocket_arcade::route::FileKind;
use pocket_arcade::screens::FilesScreen;

/// The browser in a new directory with `files`, each a relative path and its text.
fn browse_files(files: &[(&str, &str)]) -> (TestApp, TempDir) {
    let directory = TempDir::new().unwrap();
    for (name, text) in files {
        let path = directory.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut app = TestApp::new(DESKTOP);
    app.push_scene(Scene::Files(FilesScreen::in_directory(directory.path(), FileKind::Map)));
    (app, directory)
}

#[test]
fn directory_plays_its_valid_maps_as_a_pack() {
    let second_map = map_with_row("100C001");
    let (mut app, _directory) =
        browse_files(&[("1.ber", "junk"), ("2.ber", VALID_MAP), ("10.ber", &second_map)]);
    assert!(matches!(app.activate("Play this folder").scene(), Scene::Maze(_)));
    assert!(app.has_notice("2 of 3 maps"));
}

#[test]
fn directory_without_a_valid_map_does_not_play() {
    let (mut app, _directory) = browse_files(&[("1.ber", "junk"), ("2.ber", "junk")]);
    assert!(matches!(app.activate("Play this folder").scene(), Scene::Files(_)));
    assert!(app.has_notice("no valid map"));
}

#[test]
fn only_visible_maps_are_listed() {
    let (app, _directory) = browse_files(&[("a.BER", ""), ("notes.txt", ""), (".hidden.ber", "")]);
    assert_eq!(["a.BER", "notes.txt", ".hidden.ber"].map(|name| app.has_text(name)), [true, false, false]);
}

#[test]
fn left_returns_to_the_parent_directory() {
    let (mut app, _directory) = browse_files(&[("a/a.ber", ""), ("é 🐬 maps/inner.ber", "")]);
    assert_eq!(app.activate("é 🐬 maps").focused_label(), Some("inner.ber"));
    assert_eq!(app.press(&[Button::Left]).focused_label(), Some("é 🐬 maps"));
}

#[test]
fn end_key_reaches_the_last_file_of_a_long_list() {
    let names: Vec<_> = (1..=60).map(|number| format!("{number}.ber")).collect();
    let (mut app, _directory) =
        browse_files(&names.iter().map(|name| (name.as_str(), VALID_MAP)).collect::<Vec<_>>());
    assert_eq!(app.press(&[Button::End]).focused_label(), Some("60.ber"));
}

#[test]
fn invalid_map_returns_to_the_browser() {
    let (mut app, _directory) = browse_files(&[("junk.ber", "junk")]);
    assert!(matches!(app.activate("junk.ber").scene(), Scene::InvalidMap(_)));
    assert!(matches!(app.activate("Exit").scene(), Scene::Files(_)));
}
