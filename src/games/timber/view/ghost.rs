//! The ghost that replays the player's best Sprint, or a friend's, at a translucent stump beside the trunk.

use super::lumberjack::{draw_ghost, draw_ghost_sprite};
use super::skins::{Forest, LumberjackSkin};
use crate::engine::*;
use crate::games::timber::rules::{Chop, Side, TICKS_PER_SECOND};

const OPACITY: f32 = 0.8;
/// From the base of the trunk. It clears the longest branch, if the canvas is wide enough.
const MAX_OFFSET_X: f32 = 190.0;
const MIN_EDGE_MARGIN: f32 = 8.0;
const OFFSET_Y: f32 = 6.0;
const STUMP_HEIGHT: f32 = 4.0;

pub struct Ghost {
    chops: Vec<Chop>,
    skin: &'static LumberjackSkin,
}

impl Ghost {
    pub fn new(chops: Vec<Chop>, skin: &'static LumberjackSkin) -> Self {
        Self { chops, skin }
    }

    /// Returns the number of chops before `ticks`.
    pub fn chops_at(&self, ticks: u32) -> usize {
        self.chops.partition_point(|&Chop(tick, _)| tick < ticks)
    }

    /// The canvas origin is the base of the trunk.
    pub fn draw(&self, canvas: &mut Canvas, ticks: u32, forest: &Forest) {
        let last = self.chops_at(ticks).checked_sub(1).map(|index| self.chops[index]);
        let seconds_since_chop =
            last.map_or(f32::INFINITY, |Chop(tick, _)| (ticks - tick) as f32 / TICKS_PER_SECOND as f32);
        let offset = MAX_OFFSET_X.min(canvas.size.x / 2.0 - MIN_EDGE_MARGIN);
        // At the screen's edge, only the near side of its stump can be seen.
        let side = last.filter(|_| offset == MAX_OFFSET_X).map_or(Side::Left, |Chop(_, side)| side);
        canvas.with_offset(vec2(offset, -OFFSET_Y), |canvas| {
            canvas.with_opacity(OPACITY, |canvas| {
                draw_ghost_sprite(canvas, forest.stump, Vec2::ZERO);
                draw_ghost_sprite(canvas, forest.log, vec2(0.0, -STUMP_HEIGHT - forest.log.size().y / 2.0));
                draw_ghost(canvas, self.skin, side, seconds_since_chop);
            });
        });
    }
}
