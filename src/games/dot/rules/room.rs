//! A room's tiles, and the parser for its layout text.

use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};

/// In tiles, including the border. These limits let the solver pack a position into a `u64`.
const MAX_SIZE: Point = point(11, 9);
const MAX_BLOCKS: usize = 6;

// Layout characters for each object type, in the order of `Color::ALL`.
pub const WALLS: &str = "WRGB";
pub const BLOCKS: &str = "wrgb";
pub const THORNS: &str = "1234";
pub const DOORS: &str = "5678";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    White,
    Red,
    Green,
    Blue,
}

impl Color {
    /// In the order of the keys 1 to 4.
    pub const ALL: [Self; 4] = [Self::White, Self::Red, Self::Green, Self::Blue];

    pub fn cycled(self, offset: usize) -> Self {
        Self::ALL[(self as usize + offset) % Self::ALL.len()]
    }

    fn from_char(character: char, characters: &str) -> Option<Self> {
        characters.find(character).map(|index| Self::ALL[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Border,
    /// A door with no color exists on every background.
    Door(Option<Color>),
    Wall(Color),
    Thorn(Color),
}

impl Tile {
    /// Returns the effective tile: `Floor` if its color equals `background`, otherwise `self`.
    pub fn on_background(self, background: Color) -> Self {
        match self {
            Self::Wall(color) | Self::Thorn(color) | Self::Door(Some(color)) if color == background => {
                Self::Floor
            }
            _ => self,
        }
    }

    fn from_char(character: char) -> Option<Self> {
        let colored = |characters| Color::from_char(character, characters);
        match character {
            '.' => Some(Self::Floor),
            '#' => Some(Self::Border),
            '>' => Some(Self::Door(None)),
            _ => (colored(WALLS).map(Self::Wall))
                .or(colored(THORNS).map(Self::Thorn))
                .or(colored(DOORS).map(|color| Self::Door(Some(color)))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    #[serde(rename = "at")]
    pub cell: Point,
    #[serde(rename = "colour")]
    pub color: Color,
}

#[derive(Clone, Debug, Default)]
pub struct Room {
    /// In tiles, with the border.
    pub size: Point,
    /// Start cells of the dot and its optional twin.
    pub dots: Vec<Point>,
    pub blocks: Vec<Block>,
    tiles: Vec<Tile>,
}

impl Room {
    /// Parses `layout` in the format of docs/contributing/dot.md. A line such as `x=wR` after the rows
    /// defines `x` as a block inside a wall. Returns `None` if `layout` is invalid.
    pub fn parse(layout: &str) -> Option<Self> {
        let legend = layout.lines().find_map(|line| line.strip_prefix("x="));
        let mut room = Self::default();
        for row in layout.lines().filter(|line| !line.contains('=')) {
            for (x, character) in row.chars().enumerate() {
                let cell = point(x as i32, room.size.y);
                room.tiles.push(Tile::Floor);
                match character {
                    'x' => legend?.chars().try_for_each(|character| room.add_object(character, cell))?,
                    _ => room.add_object(character, cell)?,
                }
            }
            room.size = point(row.len() as i32, room.size.y + 1);
            if room.tiles.len() != row.len() * room.size.y as usize {
                return None;
            }
        }
        let is_within_limits =
            room.size.x <= MAX_SIZE.x && room.size.y <= MAX_SIZE.y && room.blocks.len() <= MAX_BLOCKS;
        (is_within_limits && matches!(room.dots.len(), 1 | 2)).then_some(room)
    }

    /// Returns `Tile::Border` if `cell` is out of bounds.
    pub fn tile(&self, cell: Point) -> Tile {
        cell.index(self.size.x, self.size.y).map_or(Tile::Border, |index| self.tiles[index])
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Point, Tile)> {
        self.tiles.iter().enumerate().map(|(index, &tile)| (Point::from_index(index, self.size.x), tile))
    }

    /// Adds the object for `character` at `cell`, which must be the last cell in `tiles`.
    fn add_object(&mut self, character: char, cell: Point) -> Option<()> {
        if character == '@' {
            self.dots.push(cell);
        } else if let Some(color) = Color::from_char(character, BLOCKS) {
            self.blocks.push(Block { cell, color });
        } else {
            *self.tiles.last_mut()? = Tile::from_char(character)?;
        }
        Some(())
    }
}
