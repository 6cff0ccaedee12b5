//! A map that is known to be valid.

use super::{Grid, LineEndings, ReadOptions, tile};
use crate::grid::Point;
use crate::random::fnv1a_64;
use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

pub(super) const OPEN_EXIT_SUFFIX: &str = "-open";
pub const SHOAL_SUFFIX: &str = "-shoal";

/// How it was read is part of a map: every enemy letter has become `D`, and the rules are kept.
/// It dereferences to its [`Grid`], which cannot be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Clones share it, so that even the largest map is cheap to hand to another thread.
    pub(super) grid: Arc<Grid>,
    pub(super) start: Point,
    pub(super) exit: Point,
    pub(super) fish: u32,
    pub(super) sharks: u32,
    pub(super) open_exit: bool,
    pub(super) shoal: bool,
    pub(super) format: SourceFormat,
}

/// What [`Map::file_text`] needs, besides the tiles, to reproduce the file that was read.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct SourceFormat {
    line_endings: LineEndings,
    /// The letter of each enemy, in reading order. It may be empty if all are `D`.
    enemy_letters: Arc<[u8]>,
}

impl SourceFormat {
    /// `text` must be a valid map under `options`.
    pub(super) fn detect(text: &str, options: &ReadOptions) -> Self {
        let mut format = Self { line_endings: LineEndings::of(text), ..Self::default() };
        if !options.enemies.is_empty() {
            let is_enemy = |&character: &u8| character == tile::SHARK || options.is_enemy(character.into());
            format.enemy_letters = text.bytes().filter(is_enemy).collect();
        }
        format
    }
}

/// The format is excluded from the equality of maps, as it is from [`Map::id`].
impl PartialEq for SourceFormat {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Map {
    pub fn start(&self) -> Point {
        self.start
    }

    pub fn exit(&self) -> Point {
        self.exit
    }

    pub fn fish_count(&self) -> u32 {
        self.fish
    }

    pub fn shark_count(&self) -> u32 {
        self.sharks
    }

    /// Whether the exit can be crossed before it opens.
    pub fn open_exit(&self) -> bool {
        self.open_exit
    }

    /// Whether the map is played by the shoal rule, where the gathered fish follow the dolphin.
    pub fn shoal(&self) -> bool {
        self.shoal
    }

    pub fn with_shoal(self, shoal: bool) -> Self {
        Self { shoal, ..self }
    }

    /// Returns the row-major index of `position`.
    pub fn tile_index(&self, position: Point) -> u32 {
        (position.y * self.width() + position.x) as u32
    }

    /// Whether the dolphin is kept out of a tile while there are fish left.
    pub fn blocks(&self, position: Point) -> bool {
        let tile = self.get(position);
        tile == tile::WALL || (tile == tile::EXIT && !self.open_exit)
    }

    /// Identifies the tiles and the rules, independently of the file's format. It hashes every tile.
    pub fn id(&self) -> String {
        format!("{}x{}-{:016x}{}", self.width(), self.height(), fnv1a_64(self.tiles()), self.rule_suffix())
    }

    /// The map as a file, with the enemy letters and line ends that it was read with.
    pub fn file_text(&self) -> String {
        let mut grid = Cow::Borrowed(&*self.grid);
        for (&character, position) in self.format.enemy_letters.iter().zip(self.find(tile::SHARK)) {
            grid.to_mut().set(position, character);
        }
        self.format.line_endings.write(&grid)
    }

    /// The options that read [`Self::file_text`] back as this map.
    pub fn read_options(&self) -> ReadOptions {
        let is_used =
            |&character: &u8| character != tile::SHARK && self.format.enemy_letters.contains(&character);
        let enemies = (b'A'..=b'Z').filter(is_used).map(char::from).collect();
        ReadOptions { enemies, open_exit: self.open_exit, shoal: self.shoal, ..ReadOptions::default() }
    }

    /// The rules, as ids and links spell them. It is empty for an ordinary map.
    pub(super) fn rule_suffix(&self) -> String {
        let open_exit = if self.open_exit { OPEN_EXIT_SUFFIX } else { "" };
        let shoal = if self.shoal { SHOAL_SUFFIX } else { "" };
        format!("{open_exit}{shoal}")
    }
}

impl Deref for Map {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}
