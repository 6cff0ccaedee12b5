//! The title's logo and backdrop, and the launcher's card.

use super::animation::FOLLOWERS;
use super::theme::{THEMES, Theme};
use super::tile_map_renderer::{TILE, to_vec};
use super::water;
use crate::ber::{Grid, Map, ReadOptions, tile};
use crate::engine::*;

use crate::grid::{Direction, Point, point, rectangle};
use crate::random::Random;

pub const DEMO_ZOOM: f32 = 2.0;
/// The lagoon's outer wall lies off the canvas, so it has this many tiles more than would fit.
const OVERHANG: Vec2 = vec2(1.0, 2.0);
const MIN_SIDE_TILES: f32 = 8.0;
const MAX_SIDE_TILES: f32 = 40.0;
/// The start, the exit, the fish and a shark.
const DEMO_TILES: &[u8] = b"PECCCCCCCCD";
/// The cast stands at least this far from the middle, where the shore is at 1.
const RIM: f32 = 0.55;
const MAX_SHORE_JITTER_PERCENT: i32 = 14;
const MENU_TILES: i32 = 9;

const LOGO_TEXT_OFFSET: Vec2 = vec2(28.0, 12.0);
const LOGO_DOLPHIN: Vec2 = vec2(-76.0, -16.0);
const LOGO_FISH: [(Sprite, Vec2); 3] = [
    (sprites::maze::FISH, vec2(-22.0, -22.0)),
    (sprites::maze::FISH_PINK, vec2(-3.0, -28.0)),
    (sprites::maze::FISH_LEMON, vec2(16.0, -22.0)),
];

/// The card's dolphin swims at this fraction of the width and the height.
const CARD_DOLPHIN: Vec2 = vec2(0.76, 0.42);
const CARD_FIRST_FISH: f32 = 32.0;
const CARD_FISH_SPACING: f32 = 16.0;
const CARD_WAVE_PIXELS: f32 = 5.0;
const BANK_PIXELS_PER_SECOND: f32 = 14.0;
/// The frame of the rock that has water above and rock below.
const BANK_FRAME: usize = 0b1100;

/// A Shoal map that fills the canvas, with open water for the logo and the menu.
pub fn generate_demo_map(canvas: Vec2, mut random: Random) -> Map {
    let tiles = (canvas / (DEMO_ZOOM * TILE) + OVERHANG).floor();
    let tiles = tiles.clamp(Vec2::splat(MIN_SIDE_TILES), Vec2::splat(MAX_SIDE_TILES));
    let size = point(tiles.x as i32, tiles.y as i32);
    // This is 0 in the middle, and 1 halfway along each side.
    let radial_distance = |position: Point| ((to_vec(position) + 0.5) / tiles * 2.0 - 1.0).length();
    let inside = || rectangle(point(1, 1), size - point(2, 2));
    loop {
        let mut grid = Grid::filled(size.x, size.y, tile::WALL);
        for position in inside() {
            if radial_distance(position) + random.range_inclusive(0, MAX_SHORE_JITTER_PERCENT) as f32 / 100.0
                < 1.0
            {
                grid.set(position, tile::FLOOR);
            }
        }
        let is_above_the_controls = |position: Point| position.y < size.y - 2;
        let mut rim: Vec<Point> = inside()
            .filter(|&position| radial_distance(position) > RIM && is_above_the_controls(position))
            .collect();
        rim.retain(|&position| is_open_water(&grid, position));
        random.shuffle(&mut rim);
        // The logo and the menu stand in the middle, so the sides are filled first.
        rim.sort_by_key(|position| (position.x * 2 + 1 - size.x).abs() <= MENU_TILES);
        for (position, &tile) in rim.into_iter().zip(DEMO_TILES) {
            grid.set(position, tile);
        }
        if let Ok(map) = grid.validate(&ReadOptions::default()) {
            return map.with_shoal(true);
        }
    }
}

/// A line of fish could not turn round in a nook.
fn is_open_water(grid: &Grid, position: Point) -> bool {
    let is_floor = |position: Point| grid.get(position) == tile::FLOOR;
    is_floor(position)
        && Direction::ALL.into_iter().filter(|direction| is_floor(position + direction.offset())).count() >= 3
}

pub fn draw_logo(canvas: &mut Canvas, center: Vec2, seconds: f32) {
    let swell = |phase: f32| vec2(0.0, ((seconds * 1.6 + phase).sin() * 2.0).round());
    canvas.draw_sprite_centered(sprites::maze::LOGO, center + LOGO_TEXT_OFFSET + swell(0.0));
    canvas.draw_sprite_centered(sprites::maze::LEAPER, center + LOGO_DOLPHIN + swell(1.2));
    for (index, (fish, offset)) in LOGO_FISH.into_iter().enumerate() {
        canvas.draw_sprite_centered(fish.animated(seconds, 8.0), center + offset + swell(2.0 + index as f32));
    }
}

/// The dolphin leads its line of fish over a bank of coral.
pub fn draw_card(canvas: &mut Canvas, seconds: f32) {
    let theme = &THEMES[0];
    water::draw_backdrop(canvas, theme, seconds);
    draw_bank(canvas, theme, seconds);
    let head = canvas.size * CARD_DOLPHIN;
    let behind = |pixels: f32| head + vec2(-pixels, (seconds * 2.4 - pixels / 22.0).sin() * CARD_WAVE_PIXELS);
    for (index, (fish, _)) in FOLLOWERS.into_iter().enumerate() {
        let position = behind(CARD_FIRST_FISH + CARD_FISH_SPACING * index as f32);
        canvas.draw_sprite_centered(fish.animated(seconds + index as f32 * 0.37, 10.0), position);
    }
    canvas.draw_sprite_centered(sprites::maze::LEAPER, behind(0.0));
    water::draw_shimmer(canvas, theme, seconds);
}

fn draw_bank(canvas: &mut Canvas, theme: &Theme, seconds: f32) {
    let rock = theme.rock.frame(BANK_FRAME).tint(theme.depth);
    let drifted = seconds * BANK_PIXELS_PER_SECOND;
    for column in 0..(canvas.size.x / TILE) as i32 + 2 {
        let corner = vec2(column as f32 * TILE - drifted % TILE, canvas.size.y - TILE);
        canvas.draw_sprite(rock, corner);
        let random_bits = particles::noise(column + (drifted / TILE) as i32, 3) as usize;
        if random_bits % 4 < 3 {
            canvas.draw_sprite(
                theme.coral.frame(random_bits >> 8),
                corner + vec2(2.0, 2.0 + (random_bits % 3) as f32),
            );
        }
    }
}
