//! The parts of a room that never move: its border, walls, thorns, doors and floor.

use super::color_transition::ColorTransition;
use super::drawing::*;
use super::layout::Placement;
use crate::engine::*;
use crate::games::dot::rules::{Color as Hue, Room, Tile};
use crate::grid::{point, rectangle};

const DOOR_FRAMES_PER_SECOND: f32 = 2.0;
const THORN_BOB_RATE: f32 = 3.0;
const FLOOR_MARK_SIDE: f32 = 2.0;

pub struct TileLayer {
    placement: Placement,
    /// Runs of the same wall or border, two tiles by two at most, which overlap to make its shape.
    rects: Vec<(Tile, Rect)>,
    /// Each with its center.
    tiles: Vec<(Tile, Vec2)>,
}

impl TileLayer {
    pub fn new(room: &Room, placement: Placement) -> Self {
        let square = |cell| centered(Rect::default(), Vec2::splat(TILE)).offset(placement.get_center(cell));
        let mut rects = Vec::new();
        for (first, tile) in room.tiles().filter(|(_, tile)| matches!(tile, Tile::Wall(_) | Tile::Border)) {
            for last in rectangle(first, first + point(1, 1)) {
                let rect = square(first).combine_with(square(last)).intersect(placement.frame());
                if rectangle(first, last).all(|cell| room.tile(cell) == tile) {
                    rects.extend(rect.map(|rect| (tile, rect)));
                }
            }
        }
        let tiles = room.tiles().map(|(cell, tile)| (tile, placement.get_center(cell))).collect();
        Self { placement, rects, tiles }
    }

    pub fn draw(&self, canvas: &mut Canvas, transition: &ColorTransition, seconds: f32) {
        let solidity = |hue, center| transition.get_solidity(hue, self.placement.to_canvas(center));
        for hue in Hue::ALL {
            self.draw_walls(canvas, Tile::Wall(hue), get_palette(hue), &|center| solidity(hue, center));
        }
        self.draw_walls(canvas, Tile::Border, BORDER, &|_| 1.0);
        let door_frame = (seconds * DOOR_FRAMES_PER_SECOND) as usize;
        for &(tile, center) in &self.tiles {
            match tile {
                Tile::Border => {}
                Tile::Floor => {
                    let shade = get_palette(transition.get_hue_at(self.placement.to_canvas(center))).shade;
                    canvas.draw_sprite_centered(Sprite::solid(shade.alpha(0.8), FLOOR_MARK_SIDE), center);
                }
                Tile::Door(None) => canvas.draw_sprite_centered(sprites::dot::DOOR.frame(door_frame), center),
                Tile::Door(Some(hue)) => draw_door(canvas, hue, door_frame, center, solidity(hue, center)),
                Tile::Wall(hue) => draw_wall_pattern(canvas, hue, center, solidity(hue, center)),
                Tile::Thorn(hue) => {
                    let sway = if transition.reduced_motion { 0.0 } else { solidity(hue, center) };
                    let bob = (seconds * THORN_BOB_RATE + (center.x + center.y) / TILE).sin() * sway;
                    draw_object(canvas, THORNS, hue, center + Vec2::Y * bob, solidity(hue, center));
                }
            }
        }
    }

    fn draw_walls(&self, canvas: &mut Canvas, kind: Tile, palette: Palette, solidity: &dyn Fn(Vec2) -> f32) {
        let rects = self.rects.iter().filter(|&&(tile, _)| tile == kind);
        let rects: Vec<_> = rects.map(|&(_, rect)| (rect, solidity(rect.center()))).collect();
        draw_merged_rects(canvas, &rects, palette);
    }
}
