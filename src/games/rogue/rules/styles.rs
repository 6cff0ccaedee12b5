//! Floor generation parameters for each zone.

use super::Tile;
use crate::grid::{Point, point};

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Box,
    Rounded,
    Cave,
    /// Fills its cell, and shares its walls.
    Hall,
}

pub struct Style {
    pub cells: Point,
    pub shape: Shape,
    pub loop_percent: i32,
    pub door_percent: i32,
    /// The floor area, in tiles, for which the counts below are specified.
    pub reference_area: usize,
    /// `(tile, patch count, patch size)`.
    pub patches: &'static [(Tile, usize, usize)],
    /// `(tile, row count, maximum row length)`.
    pub furniture: &'static [(Tile, i32, i32)],
}

/// In the order of `Zone::ALL`. The throne room is not generated.
pub const STYLES: [Style; 4] = [
    Style {
        cells: point(4, 3),
        shape: Shape::Box,
        loop_percent: 40,
        door_percent: 70,
        reference_area: 350,
        patches: &[(Tile::Scraps, 3, 10), (Tile::Paper, 2, 4), (Tile::Water, 1, 8)],
        furniture: &[
            (Tile::Crate, 14, 2),
            (Tile::FuelCanister, 3, 1),
            (Tile::Trap, 4, 1),
            (Tile::Lamp, 5, 1),
        ],
    },
    Style {
        cells: point(3, 3),
        shape: Shape::Rounded,
        loop_percent: 60,
        door_percent: 90,
        reference_area: 380,
        patches: &[(Tile::Water, 9, 20)],
        furniture: &[(Tile::Bench, 9, 3), (Tile::Glass, 5, 3), (Tile::GasCanister, 5, 1), (Tile::Lamp, 6, 1)],
    },
    Style {
        cells: point(5, 4),
        shape: Shape::Cave,
        loop_percent: 35,
        door_percent: 0,
        reference_area: 280,
        patches: &[(Tile::Scraps, 9, 16), (Tile::Paper, 10, 4), (Tile::Water, 2, 8)],
        furniture: &[
            (Tile::Trap, 7, 1),
            (Tile::FuelCanister, 3, 1),
            (Tile::GasCanister, 2, 1),
            (Tile::Lamp, 3, 1),
        ],
    },
    Style {
        cells: point(4, 3),
        shape: Shape::Hall,
        loop_percent: 60,
        door_percent: 100,
        reference_area: 800,
        patches: &[(Tile::Water, 3, 14)],
        furniture: &[
            (Tile::Rack, 34, 5),
            (Tile::Glass, 6, 4),
            (Tile::FuelCanister, 6, 1),
            (Tile::Lamp, 8, 1),
        ],
    },
];
