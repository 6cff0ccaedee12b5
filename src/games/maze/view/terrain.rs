//! The part of a reef that never moves: the floor, the rock, what grows on it, and the light on them.

use super::tile_map_renderer::{TileMapRenderer, to_vec};
use crate::ber::{Grid, tile};
use crate::engine::color::INK;
use crate::engine::particles::noise;
use crate::engine::*;
use crate::grid::{Point, point};

/// The floor ends this many sprite pixels inside the outer wall, so that the reef's corners can be round.
const RIM: f32 = 3.0;
const SEABED_PERCENT: u32 = 22;
/// Coral grows in beds of this many tiles a side, from sparse to crowded.
const BED: i32 = 3;
const CORAL_PERCENTS: [u32; 3] = [10, 35, 75];

// Each of these is in sprite pixels from the middle of a tile.
const ROCK_SHADOW: Vec2 = vec2(2.0, 3.0);
const PITS_OFFSET: Vec2 = vec2(0.0, -2.5);
const MOSS_OFFSET: Vec2 = vec2(0.0, -1.0);
const CORAL_OFFSET: Vec2 = vec2(1.5, -3.5);
const WEED_OFFSET: Vec2 = vec2(-3.5, -10.0);

// A frame of the rock has a bit for each of the four tiles that meet in its middle.
const TOP_RIGHT: usize = 0b0010;
const BOTTOM_RIGHT: usize = 0b1000;
const LEFT_SIDE: usize = 0b0101;

impl TileMapRenderer {
    pub fn draw_terrain(&self, canvas: &mut Canvas, grid: &Grid) {
        let rim = if grid.get(point(0, 0)) == tile::WALL { RIM * self.zoom } else { 0.0 };
        let [first, last] = self.visible_tiles(grid, canvas.size).map(|position| self.tile_rect(position));
        let area = inset(first.combine_with(last), rim);
        canvas.fill_rect(area, self.theme.floor);
        self.draw_floor(canvas, grid);
        self.draw_rock(canvas, grid);
        self.for_each_tile(canvas, grid, &mut |canvas, position, tile| {
            if tile == tile::WALL {
                self.draw_vegetation(canvas, grid, position);
            }
        });
        self.draw_caustics(canvas, area);
    }

    fn draw_floor(&self, canvas: &mut Canvas, grid: &Grid) {
        let seabed = sprites::maze::SEABED.tint(self.theme.light).alpha(0.18);
        self.for_each_tile(canvas, grid, &mut |canvas, position, tile| {
            let random_bits = noise(position.y, position.x);
            // A faint chequer makes steps easy to count.
            if tile != tile::WALL && (position.x + position.y) % 2 == 0 {
                canvas.fill_rect(self.tile_rect(position), self.theme.light.alpha(0.06));
            }
            if tile == tile::FLOOR && random_bits % 100 < SEABED_PERCENT {
                self.draw_sprite(
                    canvas,
                    seabed.frame((random_bits >> 8) as usize),
                    to_vec(position),
                    Vec2::splat(0.5),
                );
            }
        });
    }

    /// Rock is drawn where four tiles meet, so that sixteen frames join up in every way.
    fn draw_rock(&self, canvas: &mut Canvas, grid: &Grid) {
        let bit = |x, y, bit: usize| {
            let is_wall =
                grid.index(point(x, y)).is_some_and(|position| grid.tiles()[position] == tile::WALL);
            if is_wall { bit } else { 0 }
        };
        let right_side = |x, y| bit(x, y - 1, TOP_RIGHT) | bit(x, y, BOTTOM_RIGHT);
        let [first, last] = self.visible_tiles(grid, canvas.size);
        let mut pieces = Vec::new();
        for y in first.y..last.y + 2 {
            let mut frame = right_side(first.x - 1, y);
            for x in first.x..last.x + 2 {
                // The right side of the last piece is the left side of this one.
                frame = (frame >> 1 & LEFT_SIDE) | right_side(x, y);
                if frame != 0 {
                    pieces.push((frame, vec2(x as f32, y as f32) - 0.5));
                }
            }
        }
        let shadow = self.theme.rock.silhouette(INK).alpha(0.3);
        let rock = self.theme.rock.tint(self.theme.depth);
        for (sprite, offset) in [(shadow, ROCK_SHADOW), (rock, Vec2::ZERO)] {
            for &(frame, position) in &pieces {
                self.draw_sprite(canvas, sprite.frame(frame), position, offset);
            }
        }
    }

    fn draw_vegetation(&self, canvas: &mut Canvas, grid: &Grid, position: Point) {
        let theme = self.theme;
        let origin = to_vec(position);
        // Different bits of one number make each choice.
        let random_bits = noise(position.x, position.y);
        let frame = (random_bits >> 8) as usize;
        let bed = noise(position.x / BED, (position.y + position.x / BED) / BED + 1000) as usize
            % CORAL_PERCENTS.len();
        if random_bits % 100 >= CORAL_PERCENTS[bed] {
            return self.draw_sprite(canvas, theme.pits.tint(theme.depth).frame(frame), origin, PITS_OFFSET);
        }
        let is_flipped = random_bits >> 31 == 0;
        let mirror = if is_flipped { vec2(-1.0, 1.0) } else { Vec2::ONE };
        let moss = sprites::maze::MOSS.tint(theme.moss).alpha(0.55);
        self.draw_sprite(canvas, moss.frame(frame).flip_x(is_flipped), origin, MOSS_OFFSET);
        // Tall weed and second corals grow only where they lean over more rock, and so hide no water.
        if grid.get(position - point(0, 1)) == tile::WALL {
            let is_weed = random_bits >> 29 & 1 == 0 || position.y == 0;
            let weed = theme.weed.animated(self.seconds + (random_bits % 7) as f32, 3.0);
            let behind = if is_weed { weed } else { theme.coral.frame(frame / 7) };
            self.draw_sprite(canvas, behind, origin, WEED_OFFSET * mirror);
        }
        self.draw_sprite(canvas, theme.coral.frame(frame).flip_x(is_flipped), origin, CORAL_OFFSET * mirror);
    }

    /// Two nets of light drift across each other.
    fn draw_caustics(&self, canvas: &mut Canvas, area: Rect) {
        let net = sprites::maze::CAUSTICS.tint(self.theme.light).scale(self.zoom);
        let sway = vec2((self.seconds * 0.7).sin(), (self.seconds * 0.5).cos()) * 3.0;
        let bright = (net.alpha(0.13), vec2(2.0, 1.0) * self.seconds + sway);
        let faint = (net.alpha(0.06).flip_y(true), vec2(-1.5, 2.0) * self.seconds - sway);
        for (net, drift) in [bright, faint] {
            let anchor = self.corner - area.point() + drift.round() * self.zoom;
            canvas.with_viewport(area, |canvas| tile_sprite(canvas, net, anchor));
        }
    }
}

/// Covers the canvas with copies of a sprite, one of which has its corner at `anchor`.
fn tile_sprite(canvas: &mut Canvas, sprite: Sprite, anchor: Vec2) {
    let size = sprite.size();
    let first = anchor - (anchor / size).ceil() * size;
    let count = ((canvas.size - first) / size).ceil();
    for y in 0..count.y as i32 {
        for x in 0..count.x as i32 {
            canvas.draw_sprite(sprite, first + vec2(x as f32, y as f32) * size);
        }
    }
}
