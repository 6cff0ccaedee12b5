//! Draws any grid as a reef. Only the tiles on the canvas are looked at.

use super::theme::Theme;
use crate::ber::{Grid, tile};
use crate::engine::color::INK;
use crate::engine::particles::noise;
use crate::engine::*;
use crate::grid::{Point, point};

/// A tile's side in sprite pixels.
pub const TILE: f32 = 16.0;
const FISH_TURN_SECONDS: f32 = 3.7;

/// Where a grid lies on the canvas, and how it looks.
#[derive(Clone, Copy)]
pub struct TileMapRenderer {
    pub theme: &'static Theme,
    /// The canvas position of the grid's top left corner.
    pub corner: Vec2,
    /// Canvas pixels to a sprite pixel. Whole numbers are sharp.
    pub zoom: f32,
    /// Drives whatever sways and shimmers.
    pub seconds: f32,
}

pub fn to_vec(position: Point) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

impl TileMapRenderer {
    /// The canvas position of the middle of a tile, or of a position between tiles.
    pub fn center(&self, position: Vec2) -> Vec2 {
        self.corner + (position + 0.5) * TILE * self.zoom
    }

    pub fn tile_rect(&self, position: Point) -> Rect {
        let side = TILE * self.zoom;
        Rect::new(
            self.corner.x + position.x as f32 * side,
            self.corner.y + position.y as f32 * side,
            side,
            side,
        )
    }

    pub fn tile_at(&self, position: Vec2) -> Point {
        let position = ((position - self.corner) / (TILE * self.zoom)).floor();
        point(position.x as i32, position.y as i32)
    }

    /// The first and last tile that can show on a canvas of `size`.
    pub fn visible_tiles(&self, grid: &Grid, size: Vec2) -> [Point; 2] {
        let first = self.tile_at(Vec2::ZERO);
        let last = self.tile_at(size);
        [
            point((first.x - 1).max(0), (first.y - 1).max(0)),
            point((last.x + 1).min(grid.width() - 1), (last.y + 1).min(grid.height() - 1)),
        ]
    }

    pub fn for_each_tile(
        &self,
        canvas: &mut Canvas,
        grid: &Grid,
        draw: &mut dyn FnMut(&mut Canvas, Point, u8),
    ) {
        let [first, last] = self.visible_tiles(grid, canvas.size);
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                draw(canvas, point(x, y), grid.get(point(x, y)));
            }
        }
    }

    /// Draws a sprite `offset` sprite pixels from the middle of a tile.
    pub fn draw_sprite(&self, canvas: &mut Canvas, sprite: Sprite, position: Vec2, offset: Vec2) {
        canvas.draw_sprite_centered(sprite.scale(self.zoom), self.center(position) + offset * self.zoom);
    }

    /// Draws something that swims, with its shadow on the floor.
    pub fn draw_floating(&self, canvas: &mut Canvas, sprite: Sprite, position: Vec2, offset: Vec2) {
        self.draw_sprite(canvas, sprite.silhouette(INK).alpha(0.28), position, vec2(offset.x + 1.0, 3.0));
        self.draw_sprite(canvas, sprite, position, offset - Vec2::Y);
    }

    /// The whole grid as it stands before the first move.
    pub fn draw(&self, canvas: &mut Canvas, grid: &Grid) {
        self.draw_terrain(canvas, grid);
        let shark = sprites::maze::SHARK;
        let dolphin = sprites::maze::DOLPHIN;
        self.for_each_tile(canvas, grid, &mut |canvas, position, tile| match tile {
            tile::EXIT => self.draw_exit(canvas, position, 0.0),
            tile::SHARK => {
                self.draw_floating(canvas, shark.animated(self.seconds, 5.0), to_vec(position), Vec2::ZERO)
            }
            tile::START => {
                self.draw_floating(canvas, dolphin.animated(self.seconds, 5.0), to_vec(position), Vec2::ZERO)
            }
            _ => {}
        });
        self.draw_fish(canvas, grid, &|_| true);
    }

    /// Draws each fish on the canvas that `is_left`.
    pub fn draw_fish(&self, canvas: &mut Canvas, grid: &Grid, is_left: &dyn Fn(Point) -> bool) {
        self.for_each_tile(canvas, grid, &mut |canvas, position, tile| {
            if tile == tile::FISH && is_left(position) {
                self.draw_one_fish(canvas, position);
            }
        });
    }

    /// Each fish has a kind and a rhythm of its own, and turns round now and then.
    pub fn draw_one_fish(&self, canvas: &mut Canvas, position: Point) {
        let kinds = [sprites::maze::FISH, sprites::maze::FISH_LEMON];
        let random_bits = noise(position.x, position.y);
        let seconds = self.seconds + (random_bits % 997) as f32 / 50.0;
        let fish = kinds[random_bits as usize % kinds.len()].animated(seconds, 6.0);
        let faces_left = ((seconds / FISH_TURN_SECONDS) as u32).is_multiple_of(2);
        let bob = vec2(0.0, (seconds * 2.2).sin().round() + 0.5);
        self.draw_floating(canvas, fish.flip_x(faces_left), to_vec(position), bob);
    }

    /// The gate rises as `opened` goes from 0 to 1, and shows the current behind it.
    pub fn draw_exit(&self, canvas: &mut Canvas, position: Point, opened: f32) {
        let position = to_vec(position);
        let opened = opened.clamp(0.0, 1.0);
        if opened > 0.0 {
            let glow = self.theme.light.alpha(0.16 * opened);
            for radius in [11.0, 15.0 + (self.seconds * 3.0).sin() * 1.5] {
                canvas.fill_circle(self.center(position), radius * self.zoom, glow);
            }
            self.draw_sprite(
                canvas,
                sprites::maze::WHIRL.animated(self.seconds, 9.0),
                position,
                vec2(0.0, 2.0),
            );
        }
        let gate = sprites::maze::GATE;
        let size = gate.size();
        let risen = (size.y * opened).round();
        let lower_part = gate.crop(0, risen as u16, size.x as u16, (size.y - risen) as u16);
        self.draw_sprite(canvas, lower_part, position, vec2(0.0, 2.0 - risen / 2.0));
        self.draw_sprite(canvas, sprites::maze::ARCH, position, Vec2::ZERO);
    }
}
