//! The desktop's file browser. The web build uses the system's file picker instead.

use crate::ber::{MAX_FILE_BYTES, ReadOptions, natural_order};
use crate::engine::color::*;
use crate::engine::input::{BACK, CONFIRM, LEFT};
use crate::engine::text::text_width;
use crate::engine::*;
use crate::platform::files::MapFile;
use crate::route::{File, FileKind};
use crate::transfer::MAX_EXPORT_BYTES;
use std::path::{Path, PathBuf};
use std::{fs, io};

const MAX_ENTRIES: usize = 50_000;
const ROWS_PER_PAGE: usize = 12;

const PANEL_WIDTH: f32 = 340.0;
const PADDING: f32 = 4.0;
const PATH_HEIGHT: f32 = 16.0;
const MESSAGE_HEIGHT: f32 = 14.0;
const SCROLL_BAR_WIDTH: f32 = 6.0;
const ICON_WIDTH: f32 = 22.0;

/// What a file is being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A directory of maps can be picked too, as a pack.
    Play,
    Edit,
    /// A new file can be picked too.
    Save,
    Import,
}

impl Purpose {
    fn kind(self) -> FileKind {
        if self == Self::Import { FileKind::Export } else { FileKind::Map }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Play | Self::Edit => "Open a map",
            Self::Save => "Save as",
            Self::Import => "Import saves",
        }
    }
}

/// The list has its items in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ItemKind {
    NewFile,
    Pack,
    Parent,
    Home,
    Directory,
    File,
}

struct ListItem {
    kind: ItemKind,
    name: String,
    path: PathBuf,
}

pub enum FileSelection {
    File(PathBuf),
    NewFileIn(PathBuf),
    Pack(PathBuf),
    Cancelled,
}

pub struct FileBrowser {
    directory: PathBuf,
    purpose: Purpose,
    items: Vec<ListItem>,
    /// Says why the list is short, if it is.
    message: Option<String>,
    list: ui::Grid,
}

impl FileBrowser {
    pub fn new(directory: &Path, purpose: Purpose) -> Self {
        let list = ui::Grid::default();
        let mut browser = Self { directory: PathBuf::new(), purpose, items: Vec::new(), message: None, list };
        let absolute = std::path::absolute(directory).unwrap_or_else(|_| directory.into());
        // Collecting the parts again drops any "." among them.
        browser.enter_directory(absolute.components().collect());
        browser
    }

    pub fn directory(&self) -> &Path {
        &self.directory
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn read_file(&self, path: &Path) -> File {
        let limit = if self.purpose.kind() == FileKind::Export { MAX_EXPORT_BYTES } else { MAX_FILE_BYTES };
        let file = MapFile::open_up_to(path, limit);
        let text = file.text(&ReadOptions::default()).map(String::from).map_err(Clone::clone);
        File { name: file.name, path: path.to_str().map(String::from), text }
    }

    fn enter_directory(&mut self, directory: PathBuf) {
        let previous_directory = std::mem::replace(&mut self.directory, directory);
        let entries = self.read_entries();
        self.message = match &entries {
            Err(error) => Some(format!("Cannot read it: {}.", error.kind())),
            Ok(entries) if entries.len() == MAX_ENTRIES => Some(format!("Only {MAX_ENTRIES} are listed.")),
            Ok(entries) if entries.iter().any(|item| item.kind == ItemKind::File) => None,
            Ok(_) => Some(format!("No {} files here.", self.purpose.kind().extension())),
        };
        let entries = entries.unwrap_or_default();
        self.items = self.list_shortcuts(entries.iter().filter(|item| item.kind == ItemKind::File).count());
        self.items.extend(entries);
        self.list = ui::Grid::default();
        self.list.focus = self.find_initial_focus(&previous_directory).unwrap_or(0);
    }

    fn list_shortcuts(&self, file_count: usize) -> Vec<ListItem> {
        let mut items = Vec::new();
        let mut add = |kind, name: &str, path: &Path| {
            items.push(ListItem { kind, name: name.into(), path: path.into() })
        };
        match self.purpose {
            Purpose::Save => add(ItemKind::NewFile, "New file here", &self.directory),
            Purpose::Play if file_count > 1 => add(ItemKind::Pack, "Play this folder", &self.directory),
            _ => {}
        }
        if let Some(parent) = self.directory.parent() {
            add(ItemKind::Parent, "Up a folder", parent);
        }
        if let Some(home) = dirs::home_dir().filter(|home| *home != self.directory) {
            add(ItemKind::Home, "Home", &home);
        }
        items
    }

    /// Hidden files, and files of other kinds, are left out.
    fn read_entries(&self) -> io::Result<Vec<ListItem>> {
        let items = fs::read_dir(&self.directory)?.flatten().map(|entry| {
            let path = entry.path();
            let kind = if path.is_dir() { ItemKind::Directory } else { ItemKind::File };
            ListItem { kind, name: entry.file_name().to_string_lossy().into(), path }
        });
        let is_listed = |item: &ListItem| {
            !item.name.starts_with('.')
                && (item.kind == ItemKind::Directory || self.purpose.kind().matches(&item.name))
        };
        let mut items: Vec<ListItem> = items.filter(is_listed).take(MAX_ENTRIES).collect();
        items.sort_by(|a, b| a.kind.cmp(&b.kind).then_with(|| natural_order(&a.name, &b.name)));
        Ok(items)
    }

    /// Going up leaves the focus on the directory that was left.
    fn find_initial_focus(&self, previous_directory: &Path) -> Option<usize> {
        let first = |kind| self.items.iter().position(|item| item.kind == kind);
        let left = self
            .items
            .iter()
            .position(|item| item.kind == ItemKind::Directory && item.path == previous_directory);
        left.or(first(ItemKind::NewFile)).or(first(ItemKind::File)).or(first(ItemKind::Directory))
    }

    /// Covers the whole screen.
    pub fn show(&mut self, cx: &mut Context) -> Option<FileSelection> {
        let rows = self.show_frame(cx);
        self.handle_navigation_keys(cx);
        let row_size = vec2(rows.w - SCROLL_BAR_WIDTH, cx.input.min_hit_size());
        let activated_index = self.list.update(cx, rows, row_size, self.items.len());
        for (index, cell) in self.list.cells() {
            self.items[index].draw(&mut cx.ui, cell, self.list.has_focus(index));
        }
        if let Some(item) = activated_index.map(|index| &self.items[index]) {
            let path = item.path.clone();
            match item.kind {
                ItemKind::File => return Some(FileSelection::File(path)),
                ItemKind::NewFile => return Some(FileSelection::NewFileIn(path)),
                ItemKind::Pack => return Some(FileSelection::Pack(path)),
                ItemKind::Parent | ItemKind::Home | ItemKind::Directory => self.enter_directory(path),
            }
        }
        ui::back_button(cx).then_some(FileSelection::Cancelled)
    }

    /// Draws all but the list, and returns the area for the list.
    fn show_frame(&self, cx: &mut Context) -> Rect {
        ui::draw_scrim(&mut cx.ui);
        let mut area = column(ui::heading(cx, self.purpose.title()), PANEL_WIDTH);
        let hints: &[ui::KeyHint] = &[(&[CONFIRM], "Open"), (&[LEFT], "Up a folder"), (&[BACK], "Exit")];
        let hints_area = area.cut_bottom(ui::hints_height(&cx.input, hints, area.w));
        ui::draw_hints(&mut cx.ui, &cx.input, hints, hints_area);
        area.cut_bottom(ui::MARGIN);
        ui::draw_panel(&mut cx.ui, area);

        let mut area = inset(area, PADDING);
        let path_area = area.cut_top(PATH_HEIGHT);
        cx.ui.fill_rounded_rect(path_area, INK);
        let path_area = inset(path_area, PADDING);
        cx.ui.draw_label(
            &truncate_start(&self.directory.to_string_lossy(), path_area.w),
            path_area,
            style(SKY),
        );
        area.cut_top(PADDING);
        if let Some(message) = &self.message {
            cx.ui.draw_label(message, area.cut_bottom(MESSAGE_HEIGHT), style(SILVER).centered());
        }
        area
    }

    /// Handles the keys that go quickly through a long list, and keeps them from the list itself.
    fn handle_navigation_keys(&mut self, cx: &mut Context) {
        let Some(press) = cx.input.presses.first() else { return };
        match press.button {
            Button::PageUp => self.list.focus = self.list.focus.saturating_sub(ROWS_PER_PAGE),
            Button::PageDown => self.list.focus += ROWS_PER_PAGE,
            Button::Home => self.list.focus = 0,
            Button::End => self.list.focus = self.items.len(),
            Button::Left | Button::PadLeft | Button::Backspace => {
                if let Some(parent) = self.directory.parent() {
                    self.enter_directory(parent.into());
                }
            }
            Button::Right | Button::PadRight => {}
            key if key.is_character() => self.focus_next_starting_with(key.id()),
            _ => return,
        }
        cx.input.presses.clear();
        cx.sound.play(sounds::ui::MOVE);
    }

    fn focus_next_starting_with(&mut self, initial: &str) {
        let count = self.items.len();
        let mut following = (1..=count).map(|step| (self.list.focus + step) % count);
        let has_initial = |&index: &usize| {
            self.items[index].name.get(..1).is_some_and(|first| first.eq_ignore_ascii_case(initial))
        };
        self.list.focus = following.find(has_initial).unwrap_or(self.list.focus);
    }
}

impl ListItem {
    fn draw(&self, canvas: &mut Canvas, mut cell: Rect, is_focused: bool) {
        canvas.push_node(Node::new(Role::Button, &self.name, cell).with_focus(is_focused));
        ui::draw_cell(canvas, cell, is_focused, 0.0);
        let (icon, color) = match self.kind {
            ItemKind::NewFile => (sprites::editor::PEN, MINT),
            ItemKind::Pack => (sprites::editor::PLAY, MINT),
            ItemKind::Parent => (sprites::editor::UP, SILVER),
            ItemKind::Home => (sprites::editor::HOME, SILVER),
            ItemKind::Directory => (sprites::editor::FOLDER, SAND),
            ItemKind::File => (sprites::editor::FILE, WHITE),
        };
        canvas.draw_sprite_centered(icon, cell.cut_left(ICON_WIDTH).center());
        cell.cut_right(PADDING);
        canvas.without_nodes(|canvas| canvas.draw_label(&self.name, cell, style(color)));
    }
}

/// Truncates `path` to `width` from its start, since its end distinguishes it.
fn truncate_start(path: &str, width: f32) -> String {
    if text_width(path) <= width {
        return path.into();
    }
    let suffixes = path.char_indices().rev().map(|(start, _)| format!("…{}", &path[start..]));
    suffixes.take_while(|suffix| text_width(suffix) <= width).last().unwrap_or_default()
}
