//! A room and what moves in it. Positions are in board pixels, measured from the room's center.

use super::color_transition::ColorTransition;
use super::dot_animation::{DotAnimation, GLIDE_RATE};
use super::drawing::*;
use super::layout::Placement;
use super::particles;
use super::tile_layer::TileLayer;
use crate::engine::camera::approach;
use crate::engine::particles::ParticleSystem;
use crate::engine::*;
use crate::games::dot::rules::{Attempt, Event, Position, Tile};
use crate::grid::{Direction, Point};

const WINCE_SECONDS: f32 = 0.45;
const HEADSHAKE_RATE: f32 = 30.0;
const HEADSHAKE_PIXELS: f32 = 2.0;
const BUMP_PIXELS: f32 = 6.0;

/// Why the latest command failed.
#[derive(Clone, Copy)]
pub enum FailedMove {
    HitThorn,
    DotOverlaps,
    BlockOverlaps,
}

pub struct Board {
    pub placement: Placement,
    pub transition: ColorTransition,
    pub failed_move: Option<FailedMove>,
    pub seconds: f32,
    tile_layer: TileLayer,
    dots: Vec<DotAnimation>,
    blocks: Vec<Vec2>,
    facing: Vec2,
    particles: ParticleSystem,
    wince_seconds_left: f32,
}

impl Board {
    pub fn new(Attempt { level, position, .. }: &Attempt, placement: Placement) -> Self {
        Self {
            placement,
            transition: ColorTransition::new(position.background),
            failed_move: None,
            seconds: 0.0,
            tile_layer: TileLayer::new(&level.room, placement),
            dots: position.dots().map(|dot| DotAnimation::new(dot, &placement)).collect(),
            blocks: position.blocks.iter().map(|block| placement.get_center(block.cell)).collect(),
            facing: Vec2::X,
            particles: ParticleSystem::default(),
            wince_seconds_left: 0.0,
        }
    }

    /// Follows a change in the window's shape.
    pub fn set_placement(&mut self, Attempt { level, position, .. }: &Attempt, placement: Placement) {
        if placement != self.placement {
            self.placement = placement;
            self.tile_layer = TileLayer::new(&level.room, placement);
            self.blocks = position.blocks.iter().map(|block| placement.get_center(block.cell)).collect();
            self.dots.iter_mut().for_each(|dot| dot.center = placement.get_center(dot.tile));
        }
    }

    pub fn is_wincing(&self) -> bool {
        self.wince_seconds_left > 0.0
    }

    pub fn set_facing(&mut self, direction: Direction) {
        self.facing = self.placement.rotate(direction.offset());
    }

    /// From the nearest dot to a tap on the canvas. None for a tap on a dot, or outside the room.
    pub fn get_offset_to_tap(&self, tap: Vec2) -> Option<Vec2> {
        let dots = self.dots.iter().filter(|dot| !dot.has_exited);
        let offsets = dots.map(|dot| (tap - self.placement.to_canvas(dot.center)) / self.placement.zoom);
        let shortest = offsets.min_by(|one, other| one.length().total_cmp(&other.length()))?;
        (self.placement.bounds().contains(tap) && shortest.length() > TILE / 2.0).then_some(shortest)
    }

    /// Restarts the dots' animations at their cells in `position`.
    fn reset_dots(&mut self, position: &Position) {
        self.dots = position.dots().map(|dot| DotAnimation::new(dot, &self.placement)).collect();
        self.facing = Vec2::X;
    }

    fn move_dots_to(&mut self, position: &Position) {
        self.dots.retain(|dot| !dot.has_exited);
        if self.dots.len() != position.dots().count() {
            return self.reset_dots(position);
        }
        for (dot, tile) in self.dots.iter_mut().zip(position.dots()) {
            dot.tile = tile;
        }
    }

    pub fn apply_event(&mut self, event: Event, position: &Position) {
        let placement = self.placement;
        let ink = get_palette(position.background).ink;
        match event {
            Event::Moved { from, to } => {
                self.update_dot(from, |dot| dot.tile = to);
                particles::emit_footprint(&mut self.particles, placement.get_center(from), ink);
            }
            Event::Pushed(block) => particles::emit_scuff(&mut self.particles, self.blocks[block], ink),
            Event::Blocked(_) if self.transition.reduced_motion => {}
            Event::Blocked(tile) => {
                let nudged = placement.get_center(tile) + self.facing * BUMP_PIXELS;
                self.update_dot(tile, |dot| dot.center = nudged);
            }
            Event::Switched => {
                position.dots().for_each(|dot| {
                    particles::emit_flash(&mut self.particles, placement.get_center(dot), ink)
                });
            }
            Event::SwitchRejected(tile) => {
                // A dot's overlap must be resolved first, so it takes priority over a block's.
                let was_dot_reported =
                    self.is_wincing() && matches!(self.failed_move, Some(FailedMove::DotOverlaps));
                let is_a_dot = was_dot_reported || position.dots().any(|dot| dot == tile);
                self.start_wince(if is_a_dot { FailedMove::DotOverlaps } else { FailedMove::BlockOverlaps });
                particles::emit_cross(&mut self.particles, placement.get_center(tile));
            }
            Event::HitThorn(tile) => {
                self.start_wince(FailedMove::HitThorn);
                self.reset_dots(position);
                particles::emit_pop(&mut self.particles, placement.get_center(tile));
            }
            Event::Exited(door) => {
                self.update_dot(door, |dot| dot.has_exited = true);
                particles::emit_confetti(&mut self.particles, placement.get_center(door));
            }
            Event::Undone => self.move_dots_to(position),
            Event::Restarted => self.reset_dots(position),
        }
    }

    pub fn animate(&mut self, seconds: f32, position: &Position, reduced_motion: bool) {
        for dot in &mut self.dots {
            dot.animate(seconds, &self.placement);
        }
        for (shown, block) in self.blocks.iter_mut().zip(&position.blocks) {
            *shown = approach(*shown, self.placement.get_center(block.cell), GLIDE_RATE, seconds);
        }
        self.transition.reduced_motion = reduced_motion;
        self.transition.advance(
            position.background,
            self.placement.to_canvas(self.placement.get_center(position.dot)),
            seconds,
        );
        self.particles.update(seconds);
        self.seconds += seconds;
        self.wince_seconds_left = (self.wince_seconds_left - seconds).max(0.0);
    }

    /// The pattern of the background keeps out of `clear_area`.
    pub fn draw(&self, canvas: &mut Canvas, state: &Attempt, clear_area: Rect) {
        self.transition.draw(canvas, clear_area, self.seconds);
        self.draw_zoomed(canvas, |canvas| {
            self.tile_layer.draw(canvas, &self.transition, self.seconds);
            self.draw_blocks(canvas, state);
            self.draw_dots(canvas);
            self.particles.draw(canvas);
        });
    }

    /// Draws in the board's own pixels.
    pub fn draw_zoomed(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.with_offset(self.placement.center, |canvas| canvas.with_scale(self.placement.zoom, draw));
    }

    fn draw_blocks(&self, canvas: &mut Canvas, Attempt { level, position, .. }: &Attempt) {
        for (block, &center) in position.blocks.iter().zip(&self.blocks) {
            let solidity = self.transition.get_solidity(block.color, self.placement.to_canvas(center));
            let other =
                position.blocks.iter().find(|other| other.cell == block.cell && other.color != block.color);
            if let Some(other) = other {
                draw_stacked_block(canvas, block.color, other.color, center, solidity);
            } else if level.room.tile(block.cell) == Tile::Floor {
                draw_object(canvas, BLOCKS, block.color, center, solidity);
            } else {
                draw_object(canvas, BLOCKS, block.color, center, solidity.max(MIN_ANCHOR_OPACITY));
            }
        }
    }

    fn draw_dots(&self, canvas: &mut Canvas) {
        let eyes = if self.is_wincing() { Eyes::Wincing } else { get_idle_eyes(self.seconds) };
        let swing =
            (self.wince_seconds_left * HEADSHAKE_RATE).sin() * self.wince_seconds_left / WINCE_SECONDS;
        let headshake = if self.transition.reduced_motion { 0.0 } else { swing * HEADSHAKE_PIXELS };
        canvas.with_offset(Vec2::X * headshake, |canvas| {
            self.dots.iter().for_each(|dot| dot.draw(canvas, &self.placement, self.facing, eyes));
        });
    }

    fn update_dot(&mut self, tile: Point, change: impl FnOnce(&mut DotAnimation)) {
        if let Some(dot) = self.dots.iter_mut().find(|dot| dot.tile == tile && !dot.has_exited) {
            change(dot);
        }
    }

    fn start_wince(&mut self, failed_move: FailedMove) {
        self.wince_seconds_left = WINCE_SECONDS;
        self.failed_move = Some(failed_move);
    }
}
