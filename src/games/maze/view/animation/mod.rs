//! A dive in motion: turns become eased steps, bubbles and sounds.

mod draw;
mod line;
mod marks;
mod swimmers;

pub use line::FOLLOWERS;

use super::board::Board;
use super::theme::Theme;
use super::tile_map_renderer::{TILE, to_vec};
use crate::ber::Grid;
use crate::engine::camera::{Shake, approach};
use crate::engine::particles::{Particle, ParticleSystem};
use crate::engine::*;
use crate::games::maze::rules::Attempt;
use crate::games::maze::rules::{DiveStatus, Event};
use crate::grid::{Direction, Point};
use line::FishLine;
use std::cell::OnceCell;

const PING_SECONDS: f32 = 0.5;
const GATE_SECONDS: f32 = 0.6;
const GLIDE_RATE: f32 = 24.0;
const CAMERA_RATE: f32 = 7.0;
/// After an undo or a restart, the dolphin and the camera jump if they are further off than this many tiles.
const MAX_GLIDE_TILES: f32 = 3.0;
const MAX_PAN_TILES: f32 = 40.0;
const SHAKE_PIXELS: f32 = 4.0;
/// Each fish sounds a step higher, up a pentatonic scale.
const FISH_PITCHES: [i32; 6] = [0, 2, 4, 7, 9, 12];

pub struct Animation {
    pub theme: &'static Theme,
    pub seconds: f32,
    pub seconds_since_turn: f32,
    /// The first event of the last turn.
    last_event: Option<Event>,
    /// Where the dolphin is drawn, in tiles.
    dolphin_position: Vec2,
    /// Where the camera looks, in tiles.
    focus: Vec2,
    facing: Direction,
    /// The way that the dolphin faced before its last quarter turn, which says where its back is.
    previous_facing: Direction,
    line: FishLine,
    ping_position: Point,
    seconds_since_ping: f32,
    /// How far the gate has risen, from 0 to 1.
    gate: f32,
    /// They are placed in sprite pixels from the corner of `last_board`.
    particles: ParticleSystem,
    last_board: Board,
    rotated_map: OnceCell<Grid>,
    shake: Shake,
}

impl Animation {
    pub fn new(attempt: &Attempt, cx: &Context) -> Self {
        let theme = Theme::of(&attempt.puzzle);
        let (map, dive) = (attempt.map(), &attempt.dive);
        let position = to_vec(dive.dolphin);
        let inward = if dive.dolphin.x * 2 > map.width() { Direction::Left } else { Direction::Right };
        Self {
            theme,
            seconds: 0.0,
            seconds_since_turn: 0.0,
            last_event: None,
            dolphin_position: position,
            focus: position,
            facing: find_heading(attempt).unwrap_or(inward),
            previous_facing: inward,
            line: FishLine::new(dive),
            ping_position: dive.dolphin,
            seconds_since_ping: PING_SECONDS,
            gate: if dive.fish_left(map) == 0 { 1.0 } else { 0.0 },
            particles: ParticleSystem::default(),
            last_board: Board::new(map, cx.area(), position, theme, cx),
            rotated_map: OnceCell::new(),
            shake: Shake::default(),
        }
    }

    pub fn board(&self, attempt: &Attempt, bounds: Rect, cx: &Context) -> Board {
        let mut board = Board::new(attempt.map(), bounds, self.focus, self.theme, cx);
        board.reef.seconds = self.seconds;
        board
    }

    pub fn apply_turn(&mut self, attempt: &Attempt, events: &[Event], cx: &Context) {
        if let Some(&first) = events.first() {
            self.last_event = Some(first);
            self.seconds_since_turn = 0.0;
        }
        for &event in events {
            self.line.apply_turn(event, &attempt.dive);
            self.apply_event_effects(attempt, event, cx);
        }
    }

    /// Shows a dive that was changed by an undo or a restart.
    pub fn sync_to_state(&mut self, attempt: &Attempt, cx: &Context) {
        let dolphin = attempt.dive.dolphin;
        self.last_event = None;
        self.seconds_since_turn = 0.0;
        if self.dolphin_position.distance(to_vec(dolphin)) > MAX_GLIDE_TILES {
            self.dolphin_position = to_vec(dolphin);
        }
        if self.focus.distance(self.dolphin_position) > MAX_PAN_TILES {
            self.focus = self.dolphin_position;
        }
        if let Some(direction) = find_heading(attempt) {
            self.set_facing(direction);
        }
        self.line.sync_to_state(&attempt.dive);
        self.emit_bubbles(dolphin, 3);
        cx.sound.play(sounds::maze::UNDO);
    }

    fn set_facing(&mut self, direction: Direction) {
        if direction != self.facing && direction != self.facing.rotated(2) {
            self.previous_facing = self.facing;
        }
        self.facing = direction;
    }

    fn apply_event_effects(&mut self, attempt: &Attempt, event: Event, cx: &Context) {
        let (map, dive) = (attempt.map(), &attempt.dive);
        let dolphin = dive.dolphin;
        let exit = map.exit();
        match event {
            Event::Bumped(direction) if dive.line_blocks(dolphin + direction.offset()) => {
                cx.sound.play(sounds::maze::NUDGE);
            }
            Event::Bumped(direction) => {
                cx.sound.play(sounds::maze::BUMP);
                self.set_facing(direction);
            }
            Event::Swam { from, direction, vacated } => {
                cx.sound.play_pitched(sounds::maze::SWIM, if dive.moves.is_multiple_of(2) { 0 } else { 2 });
                self.set_facing(direction);
                self.emit_bubbles(vacated.unwrap_or(from), 2);
            }
            Event::Waited => {
                cx.sound.play(sounds::maze::WAIT);
                self.emit_bubbles(dolphin, 4);
            }
            Event::Pinged => {
                cx.sound.play(sounds::maze::PING);
                self.ping_position = dolphin;
                self.seconds_since_ping = 0.0;
            }
            Event::Stunned { .. } => cx.sound.play(sounds::maze::STUN),
            Event::Ate(position) => {
                let gathered_before = (map.fish_count() - dive.fish_left(map) - 1) as usize;
                cx.sound.play_pitched(sounds::maze::FISH, FISH_PITCHES[gathered_before % FISH_PITCHES.len()]);
                self.emit_sparkles(position, 6, 55.0);
            }
            Event::ExitOpened => {
                cx.sound.play(sounds::maze::OPEN);
                self.emit_sparkles(exit, 14, 90.0);
            }
            Event::Caught { position, .. } => {
                cx.sound.play(sounds::maze::CAUGHT);
                self.emit_bubbles(position, 16);
                self.shake.start(SHAKE_PIXELS);
            }
            Event::Won => {
                cx.sound.play(sounds::maze::WIN);
                if !dive.line().is_empty() {
                    cx.sound.play(sounds::maze::STREAM);
                }
                self.emit_sparkles(exit, 24, 130.0);
                self.emit_bubbles(exit, 20);
            }
        }
    }

    fn create_particle(&self, sprite: Sprite, position: Point) -> Particle {
        Particle::new(sprite, (to_vec(self.last_board.tile(position)) + 0.5) * TILE, Vec2::ZERO)
    }

    fn emit_bubbles(&mut self, position: Point, count: usize) {
        let bubble =
            Particle { gravity: -60.0, drag: 2.5, ..self.create_particle(sprites::maze::BUBBLE, position) };
        self.particles.burst(bubble.with_lifetime(0.9), count, 18.0 + 3.0 * count as f32);
    }

    fn emit_sparkles(&mut self, position: Point, count: usize, speed: f32) {
        let sparkle = Particle { drag: 4.0, ..self.create_particle(sprites::maze::SPARKLE, position) };
        self.particles.burst(sparkle.with_lifetime(0.6), count, speed);
    }

    pub fn animate(&mut self, attempt: &Attempt, seconds: f32, bounds: Rect, cx: &Context) {
        let (map, dive) = (attempt.map(), &attempt.dive);
        self.seconds += seconds;
        self.seconds_since_turn += seconds;
        self.seconds_since_ping += seconds;
        self.dolphin_position = approach(self.dolphin_position, to_vec(dive.dolphin), GLIDE_RATE, seconds);
        self.focus = approach(self.focus, self.dolphin_position, CAMERA_RATE, seconds);
        self.gate =
            if dive.fish_left(map) == 0 { (self.gate + seconds / GATE_SECONDS).min(1.0) } else { 0.0 };
        self.line.animate(seconds, dive.status == DiveStatus::Won);
        self.last_board = self.board(attempt, bounds, cx);
        self.particles.update(seconds);
        self.shake.update(seconds);
    }
}

/// A dolphin with a line faces away from it.
fn find_heading(Attempt { dive, .. }: &Attempt) -> Option<Direction> {
    let behind = *dive.line().front()?;
    Direction::ALL.into_iter().find(|direction| behind + direction.offset() == dive.dolphin)
}
