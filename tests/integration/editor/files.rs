//! Opening and saving files.

use super::*;
use pocket_arcade::platform::files::read_pack;

/// The editor on a file of its own.
struct FileFixture {
    app: TestApp,
    directory: TempDir,
}

impl FileFixture {
    fn new(text: &str, options: ReadOptions) -> Self {
        let directory = TempDir::new().unwrap();
        let path = directory.path().join("map.ber");
        fs::write(&path, text).unwrap();
        let mut app = TestApp::new(DESKTOP);
        edit_file(&mut app, &path, options);
        Self { app, directory }
    }

    fn open_as_pack(&mut self, options: &ReadOptions) -> &mut TestApp {
        self.app.open_route(Route::Pack(read_pack(self.directory.path(), options).0.into()))
    }

    /// Returns to the editor, then paints a collectible and saves.
    fn paint_and_save(&mut self) {
        self.app.open_route(Route::editor()).press(&[Button::C, Button::Space]);
        self.save_and_read();
    }

    fn save_and_read(&mut self) -> String {
        press_save(&mut self.app);
        self.read_file("map.ber")
    }

    fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.directory.path().join(name)).unwrap()
    }
}

fn press_save(app: &mut TestApp) {
    press_chord(app, &[Button::Ctrl], Button::S);
}

fn enemy_options(letters: &str) -> ReadOptions {
    ReadOptions { enemies: letters.into(), ..ReadOptions::default() }
}

fn strict_options() -> ReadOptions {
    ReadOptions { strict: true, ..ReadOptions::default() }
}

#[test]
fn save_preserves_the_text_of_the_file() {
    let mixed = map_with_row("1M0H0D1");
    let ragged = map_with_row("1001");
    for text in [mixed.clone(), mixed.replace('\n', "\r\n"), mixed.trim_end().into(), ragged] {
        let mut file = FileFixture::new(&text, enemy_options("MH"));
        assert_eq!(file.save_and_read(), text);
        // The same holds for a draft that is reloaded without flags.
        file.app = reopen_editor(&mut file.app);
        assert_eq!(file.save_and_read(), text);
        assert_eq!(get_editor(&file.app).validation().map.is_some(), text.contains('M'));
    }
}

#[test]
fn valid_save_replaces_the_previous_one_in_my_maps() {
    let mut file = FileFixture::new(VALID_MAP, ReadOptions::default());
    file.app.press(&[Button::Down, Button::X]);
    file.save_and_read();
    assert_eq!(count_my_maps(&file.app), 0, "the wall has a hole in it");

    for keys in [&[Button::Z][..], &[Button::Up, Button::C, Button::Space]] {
        file.app.press(keys);
        let map = ber::read(&file.save_and_read(), &ReadOptions::default()).unwrap();
        assert_eq!(file.app.app.cx.store.keys("maze-map-"), [format!("maze-map-{}", map.id())]);
    }
}

#[test]
fn save_keeps_a_map_that_was_stored_earlier() {
    let mut file = FileFixture::new(VALID_MAP, ReadOptions::default());
    file.app.open_route(Route::OpenFile(File {
        name: "original.ber".into(),
        path: None,
        text: Ok(VALID_MAP.into()),
    }));
    press_save(file.app.open_route(Route::editor()));
    file.paint_and_save();
    assert_eq!(count_my_maps(&file.app), 2);
    assert!(file.app.open_route(Route::page(GameId::Maze, "my-maps")).has_text("original.ber"));
}

#[test]
fn save_keeps_a_map_of_a_pack() {
    for is_saved_before_pack in [false, true] {
        let mut file = FileFixture::new(VALID_MAP, ReadOptions::default());
        if is_saved_before_pack {
            file.save_and_read();
        }
        press_save(file.open_as_pack(&ReadOptions::default()).open_route(Route::editor()));
        file.paint_and_save();
        assert_eq!(count_my_maps(&file.app), 2, "{is_saved_before_pack}");
    }
}

/// Chooses "Edit a copy" on the focused card, and returns the text that the editor would save.
fn edit_copy(app: &mut TestApp) -> String {
    app.press(&[Button::X]).activate("Edit a copy");
    assert!(get_editor(app).validation().map.is_some());
    Autosave::default().load(&app.app.cx.store).unwrap().text()
}

#[test]
fn copy_preserves_the_format_of_its_file() {
    let mixed = map_with_row("1M0H0D1");
    for text in [mixed.replace('\n', "\r\n"), mixed.trim_end().into()] {
        let mut file = FileFixture::new(&text, ReadOptions::default());
        let mut app = file.open_as_pack(&enemy_options("HM")).reopen();
        app.open_route(Route::page(GameId::Maze, "my-maps")).press(&[Button::Space]);
        assert_eq!(edit_copy(&mut app), text);
    }
}

#[test]
fn copy_has_the_format_of_the_last_opened_file() {
    let text = VALID_MAP.replace('\n', "\r\n");
    let mut app = TestApp::new(DESKTOP);
    drop_file(&mut app, "map.ber", VALID_MAP);
    drop_file(&mut app, "map.ber", &text);
    app.send_events([Event::Link(
        link::write(&ber::read(VALID_MAP, &ReadOptions::default()).unwrap()).unwrap(),
    )]);
    assert_eq!(edit_copy(app.open_route(Route::page(GameId::Maze, "my-maps"))), text);
}

#[test]
fn suggested_fix_preserves_foreign_letters() {
    let text = map_with_row("100X001");
    let mut file = FileFixture::new(&text, ReadOptions::default());
    assert!(get_editor(activate_menu_row(&mut file.app, "Make it valid")).validation().map.is_some());
    assert_eq!(file.save_and_read(), text);
}

#[test]
fn strict_status_agrees_with_strict_check() {
    let crlf = VALID_MAP.replace('\n', "\r\n");
    let blank_line = format!("{VALID_MAP}\n");
    let indented = format!(" {VALID_MAP}");
    let marked = format!("\u{feff}{VALID_MAP}");
    for text in [VALID_MAP, VALID_MAP.trim_end(), &crlf, &blank_line, &indented, &marked] {
        let mut file = FileFixture::new(text, strict_options());
        assert_eq!(file.app.has_text("Valid."), ber::read(text, &strict_options()).is_ok(), "{text:?}");
        let saved = file.save_and_read();
        assert_eq!(file.app.has_text("Valid."), ber::read(&saved, &strict_options()).is_ok(), "{text:?}");
    }
}

#[test]
fn changed_line_endings_are_valid_once_saved() {
    let mut file = FileFixture::new(&VALID_MAP.replace('\n', "\r\n"), strict_options());
    assert!(change_setting(&mut file.app, "Line ends", Button::Right).has_text("Valid once saved."));
    assert_eq!(file.save_and_read(), VALID_MAP);
}

/// A shark painted as `M`, then one as `N`.
fn paint_sharks_with_two_letters() -> FileFixture {
    let mut file = FileFixture::new(VALID_MAP, enemy_options("M"));
    file.app.press(&[Button::D, Button::Space]);
    change_setting(&mut file.app, "Sharks", Button::Right).press(&[Button::Right, Button::Space]);
    file
}

#[test]
fn existing_sharks_keep_their_letter() {
    let mut file = paint_sharks_with_two_letters();
    assert_eq!(file.save_and_read(), map_with_row("100MN01"));
    assert_eq!(get_editor(&file.app).validation().map.as_ref().unwrap().shark_count(), 2);
}

#[test]
fn rewrite_gives_every_shark_the_chosen_letter() {
    let mut file = paint_sharks_with_two_letters();
    activate_menu_row(&mut file.app, "Write every shark as N");
    assert_eq!(file.save_and_read(), map_with_row("100NN01"));
}

/// Has blank lines, indented rows and a hole at the end of its third row.
const PADDED_MAP: &str = "\n\n  1111111\n  1P0C0E1\n\n  1000000\n  1111111\n";

#[test]
fn opening_reports_only_actual_normalizations() {
    let has_notice = |text, notice| FileFixture::new(text, ReadOptions::default()).app.has_notice(notice);
    assert!(has_notice(PADDED_MAP, "On opening, the editor dropped blank lines, trimmed spaces"));
    assert!(!has_notice(VALID_MAP, "On opening"));
}

#[test]
fn line_numbers_follow_the_file() {
    let mut file = FileFixture::new(PADDED_MAP, ReadOptions::default());
    assert!(file.app.has_text("line 6, column 9"));
    file.save_and_read();
    assert!(file.app.has_text("line 3, column 7"));
}

#[test]
fn lone_carriage_returns_are_saved_as_newlines() {
    let mut file = FileFixture::new(&VALID_MAP.replace('\n', "\r"), ReadOptions::default());
    assert!(file.app.has_notice("line ends"));
    assert_eq!(file.save_and_read(), VALID_MAP);
}

#[test]
fn repaired_file_is_saved_normalized() {
    let mut file = FileFixture::new(PADDED_MAP, ReadOptions::default());
    file.app.press(&[Button::Space]);
    assert_eq!(file.save_and_read(), VALID_MAP);
    assert_eq!(fs::read_dir(file.directory.path()).unwrap().count(), 1);
}

#[test]
fn s_without_ctrl_asks_before_overwriting() {
    let mut file = FileFixture::new(PADDED_MAP, ReadOptions::default());
    file.app.press(&[Button::Space, Button::S]).activate("Keep that file");
    assert_eq!(file.read_file("map.ber"), PADDED_MAP);
    file.app.press(&[Button::S]).activate("Replace it");
    assert_eq!(file.read_file("map.ber"), VALID_MAP);
}

#[test]
fn externally_changed_file_is_not_overwritten_without_confirmation() {
    let mut file = FileFixture::new(VALID_MAP, ReadOptions::default());
    fs::write(file.directory.path().join("map.ber"), "changed").unwrap();
    assert_eq!(file.save_and_read(), "changed");
    assert!(file.app.has_text("has changed since it was opened"));
}

#[test]
fn other_file_is_overwritten_only_after_confirmation() {
    let mut file = FileFixture::new(VALID_MAP, ReadOptions::default());
    fs::write(file.directory.path().join("other.ber"), "original").unwrap();
    activate_menu_row(&mut file.app, "Save as").activate("other.ber");
    assert_eq!(file.read_file("other.ber"), "original");
    file.app.activate("Replace it");
    assert_eq!(file.read_file("other.ber"), VALID_MAP);
}

#[test]
fn typed_name_stays_in_its_directory() {
    let mut file = FileFixture::new(VALID_MAP, ReadOptions::default());
    activate_menu_row(&mut file.app, "Save as").activate("New file here");
    file.app.send_events("../up".chars().map(Event::Character)).press(&[Button::Enter]);
    assert_eq!(file.read_file("-up.ber"), VALID_MAP);
}

#[test]
fn browser_opens_a_file_in_the_editor() {
    let mut file = FileFixture::new(VALID_MAP, ReadOptions::default());
    fs::write(file.directory.path().join("other.ber"), map_with_row("100D001")).unwrap();
    assert_eq!(count_tiles(file.app.press(&[Button::O]).activate("other.ber"), tile::SHARK), 1);
}
