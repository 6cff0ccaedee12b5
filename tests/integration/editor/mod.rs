//! The editor, the file browser and the screen for an invalid map.

mod autosave;
mod controls;
mod draft;
mod file_browser;
mod files;
mod invalid_map;
mod layout;
mod painting;

use crate::support::*;
use pocket_arcade::ber::{self, ProblemKind, ReadOptions, link, tile};
use pocket_arcade::editor::{Autosave, Draft, Editor, Par};
use pocket_arcade::engine::{Vec2, vec2};
use pocket_arcade::grid::point;
use pocket_arcade::platform::{Event, Phase, Pointer, WindowState};
use pocket_arcade::route::File;
use pocket_arcade::scene::Scene;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const VALID_MAP: &str = "1111111\n1P0C0E1\n1000001\n1111111\n";

/// `VALID_MAP` with `row` as its third row.
fn map_with_row(row: &str) -> String {
    VALID_MAP.replace("1000001", row)
}

/// The editor on a blank map.
fn open_editor(window: WindowState) -> TestApp {
    let mut app = TestApp::new(window);
    app.open_route(Route::editor());
    app
}

fn open_editor_with_text(window: WindowState, text: &str) -> TestApp {
    let mut app = open_editor(window);
    drop_file(&mut app, "map.ber", text);
    app
}

/// The editor on a valid map that is too large to be validated and stored whole at every change.
fn open_editor_with_large_map() -> TestApp {
    let mut draft = Draft::blank();
    draft.drawing.resize(point(600, 600));
    open_editor_with_text(DESKTOP, &draft.grid().text())
}

/// Opens `path` as `arcade edit` does.
fn edit_file(app: &mut TestApp, path: &Path, options: ReadOptions) {
    let text = fs::read_to_string(path).unwrap_or_default().trim_start_matches('\u{feff}').to_owned();
    let name = path.file_name().unwrap().to_str().unwrap().into();
    let file = File { name, path: path.to_str().map(String::from), text: Ok(text) };
    app.open_route(Route::Editor { file: Some(file), options });
}

/// The editor in a second window on the same saves.
fn reopen_editor(app: &mut TestApp) -> TestApp {
    let mut reopened = app.reopen();
    reopened.open_route(Route::editor());
    reopened
}

fn get_editor(app: &TestApp) -> &Editor {
    let Scene::Editor(editor) = app.scene() else { panic!("the top scene is not the editor") };
    editor
}

fn get_map_text(app: &TestApp) -> String {
    get_editor(app).grid().text()
}

fn get_tile_center(app: &TestApp, x: i32, y: i32) -> Vec2 {
    get_editor(app).board().tile_rect(point(x, y)).center()
}

fn count_tiles(app: &TestApp, tile: u8) -> usize {
    get_editor(app).grid().find(tile).count()
}

fn count_my_maps(app: &TestApp) -> usize {
    app.app.cx.store.keys("maze-map-").len()
}

fn drop_file(app: &mut TestApp, name: &str, text: &str) {
    app.send_events([Event::File { name: name.into(), text: Some(text.into()) }]);
}

fn activate_menu_row<'a>(app: &'a mut TestApp, label: &str) -> &'a mut TestApp {
    app.press(&[Button::Escape]).activate(label)
}

/// Presses `key` in the menu row with this label, and closes the menu.
fn change_setting<'a>(app: &'a mut TestApp, label: &str, key: Button) -> &'a mut TestApp {
    app.press(&[Button::Escape]).focus(label).press(&[key, Button::Escape])
}

fn press_chord<'a>(app: &'a mut TestApp, modifiers: &[Button], key: Button) -> &'a mut TestApp {
    app.send_events(modifiers.iter().copied().map(Event::KeyDown))
        .press(&[key])
        .send_events(modifiers.iter().copied().map(Event::KeyUp))
}
