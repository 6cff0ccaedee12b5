//! The map in the editor: its drawing, the file that it belongs to, and how it is validated and written.

use super::Drawing;
use super::source::{self, FilePosition};
use crate::ber::{self, GenerationRequest, Grid, LineEndings, Map, ReadOptions, ValidationErrors, tile};
use crate::grid::{Point, point};
use crate::random::fnv1a_64;
use crate::route::FileKind;
use serde::{Deserialize, Serialize};

pub const EXTENSION: &str = FileKind::Map.extension();
/// In characters, without the extension.
pub const MAX_NAME_CHARS: usize = 255;
const DEFAULT_NAME: &str = "my-reef";

const BLANK_MAP: &str = "
111111111111111
100000000000001
100000000000001
100000000000001
10P0000C0000E01
100000000000001
100000000000001
100000000000001
111111111111111";

/// A generated map is as large as the draft, within these sides.
const GENERATED_SIDES: std::ops::RangeInclusive<u32> = 7..=128;
const TILES_PER_FISH: u32 = 25;
const TILES_PER_SHARK: u32 = 60;

pub struct Draft {
    pub drawing: Drawing,
    pub details: Details,
}

/// A draft's metadata: everything but its tiles.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Details {
    pub name: String,
    pub path: Option<String>,
    /// A hash of the text that was last read from the file or written to it. A file with another hash
    /// is overwritten only after confirmation.
    pub fingerprint: u32,
    pub unsaved: bool,
    pub open_exit: bool,
    #[serde(default)]
    pub shoal: bool,
    #[serde(default)]
    pub format: FileFormat,
    /// The text was normalized on opening, so the file differs from what the editor would write.
    #[serde(default, rename = "tidied")]
    pub is_normalized: bool,
    /// Where each row starts in the file, if blank lines or indents have moved it.
    #[serde(default)]
    pub row_starts: Vec<FilePosition>,
    /// The id of the map that the last save added to My maps. None if that map was already there.
    #[serde(default)]
    pub saved_map: Option<String>,
}

/// What the program that is to read the file expects of it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FileFormat {
    /// These capitals are sharks, besides `D`. New sharks get the first.
    pub enemies: String,
    pub no_enemies: bool,
    pub strict: bool,
    pub line_ends: LineEndings,
}

impl Draft {
    pub fn blank() -> Self {
        Self::new(create_blank_grid(), DEFAULT_NAME)
    }

    fn new(grid: Grid, name: &str) -> Self {
        let details =
            Details { name: sanitize_file_name(name), fingerprint: hash_text(""), ..Details::default() };
        Self { drawing: Drawing::new(grid), details }
    }

    /// Accepts invalid `text`, and preserves each character. Text without tiles gives a blank map.
    /// Returns `None` if a side exceeds `MAX_SIDE_TILES`.
    pub fn open(name: &str, path: Option<String>, text: &str) -> Option<Self> {
        let with_newlines = source::has_lone_carriage_returns(text).then(|| text.replace('\r', "\n"));
        let lines = with_newlines.as_deref().unwrap_or(text);
        if !source::is_within_size_limit(lines) {
            return None;
        }
        let grid = Grid::parse_lenient(lines, &ReadOptions::default());
        let mut draft = Self::new(if grid.tiles().is_empty() { create_blank_grid() } else { grid }, name);
        draft.details.path = path;
        draft.details.fingerprint = hash_text(text);
        draft.details.row_starts = source::find_row_starts(lines);
        draft.details.format.line_ends = LineEndings::of(lines);
        draft.details.is_normalized = draft.text() != text;
        Some(draft)
    }

    /// A new map of about this one's size, in the same format and under the same rules.
    pub fn generate_random(&self, seed: &str) -> Result<Self, String> {
        let side = |side: i32| (side as u32).clamp(*GENERATED_SIDES.start(), *GENERATED_SIDES.end());
        let width = side(self.grid().width());
        let height = side(self.grid().height());
        let collectibles = width * height / TILES_PER_FISH;
        let enemies = if self.details.format.no_enemies { 0 } else { width * height / TILES_PER_SHARK };
        let map = ber::generate(&GenerationRequest { width, height, collectibles, enemies, seed })?;
        let mut draft = self.derive_draft(Grid::clone(&map));
        draft.rewrite_sharks();
        draft.drawing = Drawing::new(draft.grid().clone());
        Ok(draft)
    }

    /// A blank map, in the same format and under the same rules.
    pub fn create_blank(&self) -> Self {
        self.derive_draft(create_blank_grid())
    }

    fn derive_draft(&self, grid: Grid) -> Self {
        let mut draft = Self::new(grid, DEFAULT_NAME);
        draft.details.format = self.details.format.clone();
        draft.details.open_exit = self.details.open_exit;
        draft.details.shoal = self.details.shoal;
        draft
    }

    pub fn grid(&self) -> &Grid {
        self.drawing.grid()
    }

    /// The file as it would be saved. A row that stops short is not padded.
    pub fn text(&self) -> String {
        let line_ends = self.details.format.line_ends;
        let text = line_ends.write(self.grid());
        if !self.grid().tiles().contains(&tile::GAP) {
            return text;
        }
        let line_end = if line_ends.crlf { "\r\n" } else { "\n" };
        let rows: Vec<&str> = text.split(line_end).map(str::trim_ascii_end).collect();
        rows.join(line_end)
    }

    /// Returns the result that `arcade check` would give for the saved file.
    pub fn validate(&self) -> Result<Map, ValidationErrors> {
        let path_name = self.details.path.as_deref().and_then(|path| path.rsplit(['/', '\\']).next());
        ber::read_file(path_name.unwrap_or(&self.details.name), Ok(&self.text()), &self.options())
    }

    pub fn options(&self) -> ReadOptions {
        let Details { open_exit, shoal, .. } = self.details;
        let FileFormat { ref enemies, no_enemies, strict, .. } = self.details.format;
        ReadOptions { enemies: enemies.clone(), no_enemies, open_exit, shoal, strict }
    }

    /// Enables each option that is set in `options`, and leaves the others unchanged.
    pub fn add_options(&mut self, options: &ReadOptions) {
        let details = &mut self.details;
        details.open_exit |= options.open_exit;
        details.shoal |= options.shoal;
        details.format.strict |= options.strict;
        details.format.no_enemies |= options.no_enemies;
        details.format.enemies.retain(|letter| !options.enemies.contains(letter));
        details.format.enemies.insert_str(0, &options.enemies);
    }

    pub fn shark_letter(&self) -> u8 {
        self.options().enemy_character()
    }

    /// Sharks that are already drawn keep their letters, and stay sharks.
    pub fn set_shark_letter(&mut self, letter: u8) {
        let tiles = self.drawing.grid().tiles();
        let enemies = &mut self.details.format.enemies;
        enemies.retain(|other| other as u8 != letter && tiles.contains(&(other as u8)));
        enemies.insert(0, letter.into());
    }

    /// The sharks that are not written with the chosen letter.
    pub fn find_other_sharks(&self) -> impl Iterator<Item = Point> {
        let chosen = self.shark_letter();
        let letters = self.details.format.enemies.bytes().chain([tile::SHARK]);
        letters.filter(move |&letter| letter != chosen).flat_map(|letter| self.grid().find(letter))
    }

    /// Writes every shark with the chosen letter.
    pub fn rewrite_sharks(&mut self) {
        let chosen = self.shark_letter();
        for position in self.find_other_sharks().collect::<Vec<_>>() {
            self.drawing.paint(position, chosen);
        }
    }

    /// The line and column of the tile at `position`. Rows added since opening continue from the last line.
    pub fn locate_in_file(&self, position: Point) -> FilePosition {
        let starts = &self.details.row_starts;
        let y = position.y as u32;
        let start = starts.get(y as usize).copied().unwrap_or_else(|| {
            let last_line = starts.last().map_or(0, |last| last.line);
            FilePosition { line: last_line.saturating_add(y + 1 - starts.len() as u32), column: 1 }
        });
        FilePosition { column: start.column.saturating_add(position.x as u32), ..start }
    }

    pub fn bottom_right(&self) -> Point {
        point(self.grid().width() - 1, self.grid().height() - 1)
    }

    /// Records that the file now holds `text`.
    pub fn mark_saved(&mut self, text: &str) {
        self.details.fingerprint = hash_text(text);
        self.details.unsaved = false;
        self.details.is_normalized = false;
        self.details.row_starts.clear();
    }
}

fn create_blank_grid() -> Grid {
    Grid::parse_lenient(BLANK_MAP, &ReadOptions::default())
}

pub fn hash_text(text: &str) -> u32 {
    fnv1a_64(text.as_bytes()) as u32
}

/// Converts `typed` to a file name that has no path separator and that `--strict` accepts.
pub fn sanitize_file_name(typed: &str) -> String {
    let stem = if FileKind::Map.matches(typed) { &typed[..typed.len() - EXTENSION.len()] } else { typed };
    let is_forbidden = |character: char| character.is_control() || r#"/\:*?"<>|"#.contains(character);
    let characters = stem.trim_start_matches('.').chars().take(MAX_NAME_CHARS);
    let stem: String =
        characters.map(|character| if is_forbidden(character) { '-' } else { character }).collect();
    format!("{}{EXTENSION}", if stem.is_empty() { "map" } else { &stem })
}
