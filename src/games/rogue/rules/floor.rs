//! The persistent state of one floor.

use super::geometry::{AREA, HEIGHT, WIDTH, flood_fill};
use super::repair::deserialize_skipping_invalid;
use super::{Creature, Item, Tile, Vapour};
use crate::grid::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    #[serde(rename = "at")]
    pub position: Point,
    pub item: Item,
    pub seen: bool,
    /// Whether the hero dropped it. Dropped loot is not picked up automatically.
    pub dropped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloud {
    #[serde(rename = "at")]
    pub position: Point,
    pub vapour: Vapour,
    /// Decreases by 1 each turn.
    pub strength: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    #[serde(rename = "rows")]
    map: Map,
    #[serde(deserialize_with = "deserialize_skipping_invalid")]
    pub monsters: Vec<Creature>,
    #[serde(deserialize_with = "deserialize_skipping_invalid")]
    pub loot: Vec<Loot>,
    /// Sorted by position, for binary search.
    #[serde(deserialize_with = "deserialize_skipping_invalid")]
    pub clouds: Vec<Cloud>,
    /// Last seen positions of sleeping or immobile monsters.
    #[serde(rename = "sightings")]
    pub remembered_monsters: Vec<Point>,
}

impl Floor {
    pub fn solid() -> Self {
        Self { map: Map(vec![UNSEEN_WALL; AREA]), ..Self::default() }
    }

    /// Returns the square at `position`, or `UNSEEN_WALL` if it is out of bounds.
    fn square(&self, position: Point) -> Square {
        position.index(WIDTH, HEIGHT).map_or(UNSEEN_WALL, |index| self.map.0[index])
    }

    pub fn tile(&self, position: Point) -> Tile {
        self.square(position).tile
    }

    pub fn set(&mut self, position: Point, tile: Tile) {
        if let Some(index) = position.index(WIDTH, HEIGHT) {
            self.map.0[index].tile = tile;
        }
    }

    /// Returns whether the hero has seen the tile at `position`.
    pub fn is_known(&self, position: Point) -> bool {
        self.square(position).known
    }

    pub(super) fn reveal(&mut self, position: Point) {
        if let Some(index) = position.index(WIDTH, HEIGHT) {
            self.map.0[index].known = true;
        }
    }

    pub fn is_walkable(&self, position: Point) -> bool {
        self.tile(position).definition().walkable
    }

    /// Returns up to `limit` tiles reachable from `from` in breadth-first order, starting with `from`.
    pub(super) fn find_nearest_tiles(&self, from: Point, limit: usize) -> Vec<Point> {
        flood_fill(from, limit, &|position| self.is_walkable(position))
    }

    pub(super) fn reachable(&self, from: Point) -> Vec<Point> {
        self.find_nearest_tiles(from, usize::MAX)
    }

    pub fn find(&self, tile: Tile) -> Option<Point> {
        let index = self.map.0.iter().position(|square| square.tile == tile)?;
        Some(Point::from_index(index, WIDTH))
    }

    pub(super) fn open_gates(&mut self) {
        while let Some(gate) = self.find(Tile::Gate) {
            self.set(gate, Tile::Door);
        }
    }

    pub fn monster_at(&self, position: Point) -> Option<&Creature> {
        self.monsters.iter().find(|monster| monster.position == position)
    }

    pub fn loot_at(&self, position: Point) -> Option<&Loot> {
        self.loot.iter().find(|loot| loot.position == position)
    }

    pub fn add_loot(&mut self, position: Point, item: Item) {
        self.loot.push(Loot { position, item, seen: false, dropped: false });
    }

    fn cloud_index(&self, position: Point) -> Result<usize, usize> {
        self.clouds.binary_search_by_key(&position, |cloud| cloud.position)
    }

    pub fn vapour_at(&self, position: Point) -> Option<Vapour> {
        self.cloud_index(position).ok().map(|index| self.clouds[index].vapour)
    }

    /// Adds `cloud`. A tile holds one cloud: fire replaces gas, and otherwise the stronger is kept.
    pub(super) fn add_cloud(&mut self, cloud: Cloud) {
        let rank = |cloud: Cloud| (cloud.vapour == Vapour::Fire, cloud.strength);
        match self.cloud_index(cloud.position) {
            Ok(index) if rank(cloud) > rank(self.clouds[index]) => self.clouds[index] = cloud,
            Ok(_) => {}
            Err(index) => self.clouds.insert(index, cloud),
        }
    }
}

/// Squares in row-major order. Serialized as one letter per tile, in upper case if the tile is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct Map(Vec<Square>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Square {
    tile: Tile,
    known: bool,
}

const UNSEEN_WALL: Square = Square { tile: Tile::Wall, known: false };

impl From<Map> for Vec<String> {
    fn from(map: Map) -> Self {
        let letter = |square: &Square| {
            let letter = char::from(square.tile.definition().letter);
            if square.known { letter.to_ascii_uppercase() } else { letter }
        };
        map.0.chunks(WIDTH as usize).map(|row| row.iter().map(letter).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Map {
    type Error = String;

    /// The error is the concatenated `rows`, if their size or any letter is invalid.
    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let square = |letter: u8| {
            let tile = Tile::from_letter(letter.to_ascii_lowercase())?;
            Some(Square { tile, known: letter.is_ascii_uppercase() })
        };
        let has_valid_size =
            rows.len() == HEIGHT as usize && rows.iter().all(|row| row.len() == WIDTH as usize);
        let letters = rows.concat();
        let squares: Option<Vec<Square>> = letters.bytes().map(square).collect();
        squares.filter(|_| has_valid_size).map(Self).ok_or(letters)
    }
}
