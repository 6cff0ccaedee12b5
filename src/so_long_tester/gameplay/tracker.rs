//! Finds the player in a screenshot, with no knowledge of the sprites: the player is on the floor
//! tile that differs from the first frame. Other tiles are ignored, since pieces may be animated
//! and text is often drawn over walls.

use crate::ber::{Grid, tile};
use crate::grid::{Point, point, rectangle};
use crate::so_long_tester::execution::frame::{Frame, PixelRect};
use std::cmp::Reverse;

const MIN_TILE_PIXELS: i32 = 8;
/// Until the player has been measured, a change to this share of a tile counts as the player.
const DEFAULT_THRESHOLD_PERMILLE: usize = 15;
/// Afterwards the threshold is this share of the measurement, since sprites vary by direction.
const THRESHOLD_PERCENT_OF_SPRITE: usize = 40;
/// A sighting is ambiguous if a second tile changed by more than this share of the first.
const MAX_RUNNER_UP_PERCENT: usize = 60;
/// The stretched layout is preferred if its score is at least this share of the best.
const STRETCHED_PREFERENCE_PERCENT: usize = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    At(Point),
    /// No floor tile changed, so the player is on the start, a piece or a wall.
    NotOnFloor,
    Ambiguous,
}

/// Where the map is in the window.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// The map fills the window.
    Stretched,
    /// On each axis, `alignment` is 0 for the start of the window, 1 for the center and 2 for the end.
    Aligned { tile_pixels: i32, alignment: Point },
}

impl Layout {
    /// `frames` show two maps of `map_size` that differ only in the `player_positions`.
    /// Returns the layout in which those two tiles contain the most changed pixels.
    pub fn infer(frames: [&Frame; 2], map_size: Point, player_positions: [Point; 2]) -> Self {
        let window_size = frames[0].size;
        let compute_score = |layout: Self| {
            let rects =
                player_positions.map(|position| layout.compute_tile_rect(window_size, map_size, position));
            frames[0].count_changes(frames[1], rects[0]).min(frames[0].count_changes(frames[1], rects[1]))
        };
        let max_tile_pixels = (window_size.x / map_size.x).min(window_size.y / map_size.y);
        let candidates = (MIN_TILE_PIXELS..=max_tile_pixels).flat_map(|tile_pixels| {
            rectangle(point(0, 0), point(2, 2)).map(move |alignment| Self::Aligned { tile_pixels, alignment })
        });
        let mut scored: Vec<(usize, Self)> =
            candidates.map(|layout| (compute_score(layout), layout)).collect();
        let best_score = scored.iter().map(|&(score, _)| score).max().unwrap_or(0);
        if compute_score(Self::Stretched) * 100 >= best_score * STRETCHED_PREFERENCE_PERCENT {
            return Self::Stretched;
        }
        // A sprite that is smaller than its tile fits a range of tile sizes.
        scored.retain(|&(score, _)| score == best_score);
        scored[scored.len() / 2].1
    }

    fn compute_tile_rect(self, window_size: Point, map_size: Point, position: Point) -> PixelRect {
        let compute_corner = |corner: Point| match self {
            Self::Stretched => {
                point(corner.x * window_size.x / map_size.x, corner.y * window_size.y / map_size.y)
            }
            Self::Aligned { tile_pixels, alignment } => {
                let margin = window_size - map_size * tile_pixels;
                point(margin.x * alignment.x / 2, margin.y * alignment.y / 2) + corner * tile_pixels
            }
        };
        PixelRect { start: compute_corner(position), end: compute_corner(position + point(1, 1)) }
    }
}

/// The first and the current frame of a game on `map`.
#[derive(Clone, Copy)]
pub struct FramePair<'a> {
    pub map: &'a Grid,
    pub initial: &'a Frame,
    pub current: &'a Frame,
}

#[derive(Clone, Copy, Debug)]
pub struct Tracker {
    layout: Layout,
    threshold_permille: usize,
}

impl Tracker {
    pub fn new(layout: Layout) -> Self {
        Self { layout, threshold_permille: DEFAULT_THRESHOLD_PERMILLE }
    }

    /// Raises the threshold to suit the sprite of the player, who is at `position`.
    pub fn calibrate(self, frames: FramePair, position: Point) -> Self {
        let threshold = self.measure_change_permille(frames, position) * THRESHOLD_PERCENT_OF_SPRITE / 100;
        Self { threshold_permille: threshold.max(self.threshold_permille), ..self }
    }

    pub fn locate_player(self, frames: FramePair) -> Sighting {
        let measure = |position| (self.measure_change_permille(frames, position), position);
        let mut changes: Vec<(usize, Point)> = frames.map.find(tile::FLOOR).map(measure).collect();
        changes.retain(|&(permille, _)| permille >= self.threshold_permille);
        changes.sort_by_key(|&(permille, _)| Reverse(permille));
        match changes[..] {
            [] => Sighting::NotOnFloor,
            [(first, _), (second, _), ..] if second * 100 > first * MAX_RUNNER_UP_PERCENT => {
                Sighting::Ambiguous
            }
            [(_, position), ..] => Sighting::At(position),
        }
    }

    /// The number of pixels of the tile at `position` that differ between the frames.
    pub fn count_changes(self, frames: FramePair, position: Point) -> usize {
        frames.initial.count_changes(frames.current, self.compute_tile_rect(frames, position))
    }

    fn measure_change_permille(self, frames: FramePair, position: Point) -> usize {
        1000 * self.count_changes(frames, position) / self.compute_tile_rect(frames, position).area().max(1)
    }

    fn compute_tile_rect(self, frames: FramePair, position: Point) -> PixelRect {
        self.layout.compute_tile_rect(
            frames.initial.size,
            point(frames.map.width(), frames.map.height()),
            position,
        )
    }
}
