//! The line of fish under the Shoal rule.
//!
//! Every fish rides one smooth curve through the tiles that the dolphin has left. A distance along it
//! is counted in tiles back from the dolphin. Fish further back are slower to catch up, so the line
//! stretches as the dolphin darts off and gathers again when it stops.

use crate::engine::camera::ease_out;
use crate::engine::color::*;
use crate::engine::*;
use crate::games::maze::rules::{Dive, Event};
use crate::games::maze::view::board::Board;
use crate::games::maze::view::tile_map_renderer::{TILE, to_vec};
use crate::grid::Point;
use std::collections::VecDeque;
use std::f32::consts::PI;

/// A rainbow from the end of the line to its head, so each fish keeps its color as the line grows.
pub const FOLLOWERS: [(Sprite, Color); 6] = [
    (sprites::maze::FOLLOWER, PINK),
    (sprites::maze::FOLLOWER_ORANGE, ORANGE),
    (sprites::maze::FOLLOWER_YELLOW, YELLOW),
    (sprites::maze::FOLLOWER_GREEN, LIME),
    (sprites::maze::FOLLOWER_BLUE, SKY),
    (sprites::maze::FOLLOWER_VIOLET, VIOLET),
];
/// The curve goes on for this many tiles past the last fish, for one that lags.
const EXTRA_PATH_TILES: usize = 4;
const FIRST_CATCH_UP_RATE: f32 = 20.0;
const CATCH_UP_LOSS_PER_FISH: f32 = 1.6;
const MIN_CATCH_UP_RATE: f32 = 9.0;
/// After a win, the whole line streams into the gate in this time.
const STREAM_SECONDS: f32 = 0.8;

/// A sideways wave runs down the line all the time.
const WAVE_PIXELS: f32 = 1.5;
const WAVE_RADIANS_PER_SECOND: f32 = 4.5;
const WAVE_RADIANS_PER_TILE: f32 = 1.5;
/// A swell runs down it once when a fish joins or is bumped.
const SWELL_TILES_PER_SECOND: f32 = 14.0;
const SWELL_TILES: f32 = 3.0;
const SWELL_GROWTH: f32 = 0.4;
/// Two fry weave round each gap in the line.
const FRY_PIXELS: f32 = 4.5;
/// A shark scatters the fish this many sprite pixels to either side.
const SCATTER_PIXELS: f32 = 5.0;
const CURRENT_BRIGHTNESS: f32 = 0.42;
const CURRENT_SAMPLES_PER_TILE: usize = 6;

pub struct FishLine {
    /// The dolphin's tile, and then those that it has left.
    path: VecDeque<Point>,
    /// How many tiles each fish is behind its proper position, nearest fish first.
    lags: VecDeque<f32>,
    /// How far the whole line has streamed into the gate.
    streamed: f32,
    /// How far along the line the swell has come.
    swell: f32,
    seconds_since_bite: Option<f32>,
}

/// A position on the curve, in tiles of the reef, and the way towards the dolphin from there.
struct Pose {
    position: Vec2,
    forward: Vec2,
}

impl FishLine {
    pub fn new(dive: &Dive) -> Self {
        Self {
            path: [dive.dolphin].into_iter().chain(dive.line().iter().copied()).collect(),
            lags: dive.line().iter().map(|_| 0.0).collect(),
            streamed: 0.0,
            swell: f32::INFINITY,
            seconds_since_bite: None,
        }
    }

    /// `dive` is as it stands after the turn.
    pub fn apply_turn(&mut self, event: Event, dive: &Dive) {
        match event {
            Event::Swam { .. } => {
                self.path.push_front(dive.dolphin);
                self.path.truncate(dive.line().len() + 1 + EXTRA_PATH_TILES);
                if dive.line().len() > self.lags.len() {
                    // The new fish slips back from the dolphin's tile, and the others stay where they are.
                    self.lags.push_front(-1.0);
                    self.swell = 0.0;
                } else {
                    self.lags.iter_mut().for_each(|lag| *lag += 1.0);
                }
            }
            Event::Bumped(direction) => {
                let bumped = dive.dolphin + direction.offset();
                if let Some(index) = dive.line().iter().position(|&fish| fish == bumped) {
                    self.swell = index as f32 + 1.0;
                }
            }
            Event::Caught { .. } => self.seconds_since_bite = Some(0.0),
            _ => {}
        }
    }

    /// Shows a dive that was changed by an undo or a restart. After a single step back, the fish back up too.
    pub fn sync_to_state(&mut self, dive: &Dive) {
        let backs_up = self.path.get(1) == Some(&dive.dolphin) && self.lags.len() == dive.line().len();
        *self = Self::new(dive);
        if backs_up {
            self.lags.iter_mut().for_each(|lag| *lag = -1.0);
        }
    }

    pub fn animate(&mut self, seconds: f32, has_won: bool) {
        for (index, lag) in self.lags.iter_mut().enumerate() {
            let rate = (FIRST_CATCH_UP_RATE - CATCH_UP_LOSS_PER_FISH * index as f32).max(MIN_CATCH_UP_RATE);
            *lag *= (-rate * seconds).exp();
        }
        if has_won {
            self.streamed += (self.lags.len() + 1) as f32 * seconds / STREAM_SECONDS;
        }
        self.swell += SWELL_TILES_PER_SECOND * seconds;
        self.seconds_since_bite = self.seconds_since_bite.map(|since| since + seconds);
    }

    /// The index in the line and the distance along the curve of each fish that shows, the last one first.
    fn list_visible_fish(&self, board: &Board, canvas: Rect) -> Vec<(usize, f32)> {
        let near = inset(canvas, -2.0 * TILE * board.reef.zoom);
        let distance = |(index, lag): (usize, &f32)| (index, index as f32 + 1.0 + lag - self.streamed);
        let is_visible = |&(_, distance): &(usize, f32)| {
            distance > 0.0 && near.contains(board.reef.center(self.get_path_point(distance as isize, board)))
        };
        self.lags.iter().enumerate().rev().map(distance).filter(is_visible).collect()
    }

    /// Past either end of the path, the curve runs straight on.
    fn get_path_point(&self, index: isize, board: &Board) -> Vec2 {
        let last = self.path.len() as isize - 1;
        let tile = |index: isize| to_vec(board.tile(self.path[index.clamp(0, last) as usize]));
        match index {
            ..0 => tile(0) * 2.0 - tile(1),
            _ if index > last => tile(last) * 2.0 - tile(last - 1),
            _ => tile(index),
        }
    }

    /// The curve cuts each corner of the path with a quadratic Bézier.
    fn compute_pose(&self, distance: f32, board: &Board) -> Pose {
        let index = distance.round() as isize;
        let fraction = distance - index as f32 + 0.5;
        let corner = self.get_path_point(index, board);
        let from = corner.midpoint(self.get_path_point(index - 1, board)).lerp(corner, fraction);
        let to = corner.lerp(corner.midpoint(self.get_path_point(index + 1, board)), fraction);
        Pose { position: from.lerp(to, fraction), forward: (from - to).normalize_or(Vec2::X) }
    }

    fn get_follower(&self, index: usize) -> (Sprite, Color) {
        FOLLOWERS[(self.lags.len() - 1 - index) % FOLLOWERS.len()]
    }

    /// Draws a band of bright water under the line, to show that it is all one obstacle. It narrows
    /// to the last fish, whose tile is free.
    pub fn draw_current(&self, canvas: &mut Canvas, board: &Board) {
        let fish = self.list_visible_fish(board, canvas.area());
        let Some(last_lag) = self.lags.back() else { return };
        let end = self.lags.len() as f32 + last_lag - self.streamed + 0.5;
        for &(index, distance) in &fish {
            let ahead = if index == 0 { 0.0 } else { index as f32 + self.lags[index - 1] - self.streamed };
            let tail = if index + 1 == self.lags.len() { end } else { distance };
            let sample_count = ((tail - ahead.max(0.0)) * CURRENT_SAMPLES_PER_TILE as f32).ceil() as usize;
            for sample in 0..sample_count {
                let along = tail - sample as f32 / CURRENT_SAMPLES_PER_TILE as f32;
                let width = ((end - along) * 0.6 + 0.2).min(1.0);
                let glint = 0.05 * (board.reef.seconds * WAVE_RADIANS_PER_SECOND - along * PI).sin();
                let color = board.reef.theme.floor.mix(board.reef.theme.light, CURRENT_BRIGHTNESS + glint);
                let sprite = sprites::maze::CURRENT.silhouette(color).scale(width);
                board.reef.draw_sprite(canvas, sprite, self.compute_pose(along, board).position, Vec2::ZERO);
            }
        }
    }

    pub fn draw_fish(&self, canvas: &mut Canvas, board: &Board) {
        let seconds = board.reef.seconds;
        let scattered = self.seconds_since_bite.map_or(0.0, |since| ease_out(since * 2.0));
        for (index, distance) in self.list_visible_fish(board, canvas.area()) {
            let (sprite, color) = self.get_follower(index);
            let phase = seconds * WAVE_RADIANS_PER_SECOND - distance * WAVE_RADIANS_PER_TILE;
            // The fish shrink as they enter the gate.
            let size = if self.streamed > 0.0 { distance.min(1.0) } else { 1.0 };
            self.draw_fry(canvas, board, distance - 0.5, color, FRY_PIXELS * size * (1.0 + scattered));

            let Pose { position, forward } = self.compute_pose(distance, board);
            let side = if index.is_multiple_of(2) { scattered } else { -scattered };
            let offset = forward.perp() * (phase.sin() * WAVE_PIXELS + side * SCATTER_PIXELS);
            let swell = ((self.swell - distance + 1.0) / SWELL_TILES).clamp(0.0, 1.0);
            let size = size * (1.0 + SWELL_GROWTH * (swell * PI).sin());
            let is_moving = self.lags[index].abs() > 0.1 || self.seconds_since_bite.is_some();
            let body = sprite.animated(seconds + index as f32 * 0.37, if is_moving { 18.0 } else { 7.0 });
            let heading = Vec2::from_angle(side).rotate(forward);
            board.reef.draw_floating(canvas, rotate_sprite(body.scale(size), heading), position, offset);
        }
    }

    fn draw_fry(&self, canvas: &mut Canvas, board: &Board, distance: f32, color: Color, spread: f32) {
        for side in [-1.0, 1.0] {
            let phase = board.reef.seconds * WAVE_RADIANS_PER_SECOND * 0.6 - distance * PI + side;
            let Pose { position, forward } =
                self.compute_pose((distance + 0.15 * phase.cos()).max(0.0), board);
            let offset = forward.perp() * side * spread * (0.85 + 0.25 * phase.sin());
            let fry =
                sprites::maze::FRY.animated(phase + distance * PI + 1.0, 2.0).tint(color.mix(WHITE, 0.35));
            board.reef.draw_sprite(canvas, rotate_sprite(fry, forward), position, offset);
        }
    }
}

/// Points a sprite that faces right along any heading, with its back up.
fn rotate_sprite(sprite: Sprite, heading: Vec2) -> Sprite {
    if heading.x < -0.01 {
        sprite.flip_x(true).rotate((-heading).to_angle())
    } else {
        sprite.rotate(heading.to_angle())
    }
}
