//! The floor and its walls, in light and fog.

use super::floor_renderer::{TILE, tile_rect};
use super::labels::Labeled;
use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::{Direction, Point, point};
use std::f32::consts::FRAC_PI_2;

/// The height of the dark face under a wall's lit top.
const WALL_FACE_HEIGHT: f32 = 11.0;
/// The light of a remembered tile. Those in view go from `MIN_VISIBLE_LIGHT` to 1.
const FOG_LIGHT: f32 = 0.3;
const MIN_VISIBLE_LIGHT: f32 = 0.62;
/// Loot gets this much more light than its tile.
const LOOT_LIGHT: f32 = 0.25;
const FOG_TINT: Color = Color([104, 108, 158, 255]);
/// Keeps walls at a lower contrast than creatures.
const WALL_TINT: Color = Color([212, 206, 216, 255]);
const LIGHT_PER_SECOND: f32 = 4.0;
const FRAMES_PER_SECOND: f32 = 2.5;
/// The distance from the hero, in pixels, at which the background is dimmest.
const GLOW_RADIUS: f32 = 330.0;

/// A zone's sprites and colors.
struct Theme {
    /// The floor, a corridor, the top of a wall, and its face.
    sprites: [Sprite; 4],
    /// The color of the outline of wall tops.
    rim: Color,
    light_color: Color,
    /// The color of the background behind unknown tiles.
    background_color: Color,
}

fn get_theme(zone: Zone) -> Theme {
    use art::*;
    match zone {
        Zone::Stores => Theme {
            sprites: [STORES_FLOOR, STORES_CORRIDOR, STORES_TOP, STORES_FACE],
            rim: SAND,
            light_color: Color([255, 246, 228, 255]),
            background_color: UMBER,
        },
        Zone::WetLabs => Theme {
            sprites: [WET_LABS_FLOOR, WET_LABS_CORRIDOR, WET_LABS_TOP, WET_LABS_FACE],
            rim: WHITE,
            light_color: Color([240, 255, 255, 255]),
            background_color: ABYSS,
        },
        Zone::Warrens => Theme {
            sprites: [WARRENS_FLOOR, WARRENS_CORRIDOR, WARRENS_TOP, WARRENS_FACE],
            rim: CREAM,
            light_color: Color([255, 240, 215, 255]),
            background_color: UMBER,
        },
        Zone::Servers => Theme {
            sprites: [SERVERS_FLOOR, SERVERS_CORRIDOR, SERVERS_TOP, SERVERS_FACE],
            rim: SKY,
            light_color: Color([235, 242, 255, 255]),
            background_color: NAVY,
        },
        Zone::ThroneRoom => Theme {
            sprites: [THRONE_ROOM_FLOOR, THRONE_ROOM_CORRIDOR, THRONE_ROOM_TOP, THRONE_ROOM_FACE],
            rim: YELLOW,
            light_color: Color([255, 244, 236, 255]),
            background_color: PLUM,
        },
    }
}

/// Only the light persists between frames. Sprites are derived from the floor in `draw`.
#[derive(Default)]
pub struct Ground {
    /// The current light of each tile, which fades towards `target_light`.
    light: Vec<f32>,
    target_light: Vec<f32>,
    light_color: Color,
    /// Hems and fringes are rotated sprites, which a viewport does not clip, so a card leaves them out.
    draws_edges: bool,
}

/// Draws on one tile, tinted by its light.
struct TilePainter<'a> {
    canvas: &'a mut Canvas,
    corner: Vec2,
    light: Color,
}

impl TilePainter<'_> {
    fn paint(&mut self, sprite: Sprite, color: Color) {
        self.paint_at(sprite, color, Vec2::ZERO);
    }

    fn paint_at(&mut self, sprite: Sprite, color: Color, offset: Vec2) {
        let lit =
            |channel: usize| (u16::from(self.light.0[channel]) * u16::from(color.0[channel]) / 255) as u8;
        self.canvas.draw_sprite(sprite.tint(Color([lit(0), lit(1), lit(2), lit(3)])), self.corner + offset);
    }
}

impl Ground {
    /// Every tile starts dark.
    pub fn new(game: &Rogue) -> Self {
        let light: Vec<_> = all_tiles().map(|_| 0.0).collect();
        Self {
            target_light: light.clone(),
            light,
            light_color: get_theme(game.zone()).light_color,
            draws_edges: true,
        }
    }

    /// For a card. Every known tile is fully lit.
    pub fn lit(game: &Rogue) -> Self {
        let light: Vec<_> = all_tiles().map(|tile| f32::from(game.floor().is_known(tile))).collect();
        Self { target_light: light.clone(), light, draws_edges: false, ..Self::new(game) }
    }

    /// If `reveals_map`, unknown tiles are lit like remembered ones.
    pub fn update_light_targets(&mut self, game: &Rogue, reveals_map: bool) {
        let floor = game.floor();
        let borders_ground = |position| STEPS.iter().any(|&step| floor.tile(position + step) != Tile::Wall);
        let is_shown = |position| floor.is_known(position) || reveals_map && borders_ground(position);
        self.target_light =
            all_tiles().map(|position| if is_shown(position) { FOG_LIGHT } else { 0.0 }).collect();
        for (position, percent) in game.compute_field_of_view() {
            if let Some(tile) = position.index(WIDTH, HEIGHT) {
                self.target_light[tile] =
                    MIN_VISIBLE_LIGHT + (1.0 - MIN_VISIBLE_LIGHT) * (percent as f32 / 100.0).powi(2);
            }
        }
    }

    pub fn fade(&mut self, seconds: f32) {
        let max_change = seconds * LIGHT_PER_SECOND;
        for (light, target_light) in self.light.iter_mut().zip(&self.target_light) {
            *light += (target_light - *light).clamp(-max_change, max_change);
        }
    }

    fn tint(&self, light: f32) -> Color {
        if light < FOG_LIGHT {
            FOG_TINT.alpha(light / FOG_LIGHT)
        } else {
            FOG_TINT.mix(self.light_color, (light - FOG_LIGHT) / (1.0 - FOG_LIGHT))
        }
    }

    pub fn loot_tint(&self, position: Point) -> Color {
        self.tint(position.index(WIDTH, HEIGHT).map_or(0.0, |tile| self.light[tile]) + LOOT_LIGHT)
    }

    fn is_shown(&self, position: Point) -> bool {
        position.index(WIDTH, HEIGHT).is_some_and(|tile| self.target_light[tile] > 0.0)
    }

    /// `view` is the part of the floor that the canvas shows.
    pub fn draw(&self, canvas: &mut Canvas, game: &Rogue, view: Rect, hero: Vec2, seconds: f32) {
        let theme = get_theme(game.zone());
        draw_background(canvas, view, hero, theme.background_color);
        // A tall sprite outside `view` can extend into it.
        let view = inset(view, -TILE * 2.0);
        for (position, &light) in all_tiles().zip(&self.light) {
            let corner = tile_rect(position).point();
            if light > 0.0 && view.contains(corner) {
                // Remembered tiles are not animated.
                let seconds = if light > FOG_LIGHT { seconds } else { 0.0 };
                let painter = &mut TilePainter { canvas, corner, light: self.tint(light) };
                self.draw_tile(painter, game, &theme, position, seconds);
                self.draw_fringe(painter, position);
            }
        }
    }

    fn draw_tile(
        &self,
        painter: &mut TilePainter,
        game: &Rogue,
        theme: &Theme,
        position: Point,
        seconds: f32,
    ) {
        let floor = game.floor();
        let tile = floor.tile(position);
        let hash = noise(position.x, position.y + game.depth * HEIGHT) as usize;
        // Two thirds of the tiles use frame 0, which has the least detail.
        let variant = if hash.is_multiple_of(3) { hash >> 8 } else { 0 };
        let [floor_sprite, corridor_sprite, top, face] = &theme.sprites;
        let animate = |sprite: Sprite| sprite.animated(seconds + (hash % 4) as f32 * 0.4, FRAMES_PER_SECOND);
        match tile {
            Tile::Wall => {
                let is_open = |x, y| {
                    floor.tile(position + point(x, y)) != Tile::Wall && self.is_shown(position + point(x, y))
                };
                painter.paint(top.frame(variant), WALL_TINT);
                if is_open(0, 1) {
                    painter.paint_at(face.frame(variant), UNTINTED, vec2(0.0, TILE - WALL_FACE_HEIGHT));
                }
                for rim in compute_rims(&is_open).into_iter().flatten() {
                    painter.paint_at(
                        Sprite::solid(UNTINTED, 1.0).stretch(rim.w, rim.h),
                        theme.rim,
                        rim.point(),
                    );
                }
                return;
            }
            Tile::Water | Tile::Carpet => {
                painter.paint(animate(tile.sprite()), UNTINTED);
                for side in self.list_edges(|side| floor.tile(position + side) != tile) {
                    painter
                        .paint(rotate_to_side(art::HEM, side), if tile == Tile::Water { SKY } else { GOLD });
                }
            }
            Tile::Corridor | Tile::Door | Tile::LockedDoor => {
                painter.paint(corridor_sprite.frame(variant), UNTINTED)
            }
            _ => painter.paint(floor_sprite.frame(variant), UNTINTED),
        }
        if floor.tile(position - point(0, 1)) == Tile::Wall {
            painter.paint(art::SHADOW, UNTINTED.alpha(0.4));
        }
        let object = match tile {
            Tile::Floor | Tile::Corridor | Tile::Water | Tile::Carpet => return,
            Tile::Door if game.is_open_door(position) && game.is_visible(position) => art::OPEN_DOOR,
            Tile::Bench | Tile::Paper | Tile::Scraps => tile.sprite().frame(hash >> 4),
            _ => animate(tile.sprite()),
        };
        painter.paint_at(object, UNTINTED, vec2((TILE - object.size().x) / 2.0, TILE - object.size().y));
    }

    /// Returns the sides of a tile whose offset satisfies `is_edge`, or none unless `draws_edges`.
    fn list_edges(&self, is_edge: impl Fn(Point) -> bool) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |side| self.draws_edges && is_edge(side.offset()))
    }

    /// Draws a gradient on each side that borders an unknown tile.
    fn draw_fringe(&self, painter: &mut TilePainter, position: Point) {
        for side in self.list_edges(|side| !self.is_shown(position + side)) {
            for depth in 0..art::FRINGE.frame_count() {
                painter.paint(rotate_to_side(art::FRINGE.frame(depth), side), UNTINTED.alpha(0.35));
            }
        }
    }
}

/// Rotates `sprite` from the top of a tile to `side`.
fn rotate_to_side(sprite: Sprite, side: Direction) -> Sprite {
    sprite.rotate(side as usize as f32 * FRAC_PI_2)
}

/// Tiles `view` with faint masonry.
fn draw_background(canvas: &mut Canvas, view: Rect, hero: Vec2, background_color: Color) {
    let size = art::DARKNESS.size();
    let first = (view.point() / size).floor();
    let last = (view.point() + view.size()) / size;
    for row in first.y as i32..=last.y as i32 {
        for column in first.x as i32..=last.x as i32 {
            let corner = vec2(column as f32, row as f32) * size;
            let distance_fraction = ((corner + size / 2.0).distance(hero) / GLOW_RADIUS).min(1.0);
            let sprite = art::DARKNESS.frame(noise(column, row) as usize >> 8);
            canvas.draw_sprite(
                sprite
                    .tint(background_color.mix(DUSK, 0.3 + distance_fraction * 0.7))
                    .alpha(0.85 - distance_fraction * 0.45),
                corner,
            );
        }
    }
}

/// Returns the outline segments of a wall top. `is_open` takes the offset of a neighbor.
fn compute_rims(is_open: &dyn Fn(i32, i32) -> bool) -> [Option<Rect>; 4] {
    let depth = if is_open(0, 1) { TILE - WALL_FACE_HEIGHT } else { TILE };
    let side = |x: i32| {
        let left = if x < 0 { 0.0 } else { TILE - 1.0 };
        if is_open(x, 0) {
            Some(Rect::new(left, 0.0, 1.0, depth))
        } else {
            // This segment borders the neighbor's face.
            (is_open(x, 1) && !is_open(0, 1))
                .then(|| Rect::new(left, TILE - WALL_FACE_HEIGHT - 1.0, 1.0, WALL_FACE_HEIGHT + 1.0))
        }
    };
    let across = |y: i32, top: f32| is_open(0, y).then(|| Rect::new(0.0, top, TILE, 1.0));
    [side(-1), side(1), across(-1, 0.0), across(1, depth - 1.0)]
}
