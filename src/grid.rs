//! Positions and directions on a grid. `y` grows downwards.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// Stored as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

/// The tiles from one corner to the other, both included, row by row.
pub fn rectangle(first: Point, last: Point) -> impl Iterator<Item = Point> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| point(x, y)))
}

impl Point {
    /// The Manhattan distance to `other`.
    pub fn manhattan_distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The row-major index in a grid of `width` by `height`, or None outside it.
    pub fn index(self, width: i32, height: i32) -> Option<usize> {
        ((0..width).contains(&self.x) && (0..height).contains(&self.y))
            .then(|| self.y as usize * width as usize + self.x as usize)
    }

    pub fn from_index(index: usize, width: i32) -> Self {
        point((index % width as usize) as i32, (index / width as usize) as i32)
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        point(x, y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(position: Point) -> Self {
        [position.x, position.y]
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn offset(self) -> Point {
        match self {
            Self::Up => point(0, -1),
            Self::Right => point(1, 0),
            Self::Down => point(0, 1),
            Self::Left => point(-1, 0),
        }
    }

    pub const fn rotated(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }
}
