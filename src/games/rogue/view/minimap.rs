//! A map of the known tiles of the floor.

use crate::engine::color::*;
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::{Point, point};

/// Rebuilt once per turn.
#[derive(Default)]
pub struct Minimap {
    /// Horizontal runs of one color, each with its first tile and its length.
    runs: Vec<(Point, i32, Color)>,
    stairs: Option<Point>,
    cheese: Option<Point>,
    hero: Point,
}

impl Minimap {
    pub fn new(game: &Rogue) -> Self {
        let floor = game.floor();
        let mut map = Self { hero: game.hero.position, ..Self::default() };
        for position in all_tiles().filter(|&position| floor.is_known(position)) {
            let color = match floor.tile(position) {
                Tile::Wall => NIGHT,
                Tile::Door => TEAL,
                Tile::LockedDoor => YELLOW,
                Tile::Gate => RED,
                Tile::Water => BLUE,
                Tile::StairsDown => SILVER,
                Tile::StairsUp => {
                    map.stairs = Some(position);
                    continue;
                }
                tile if tile.definition().walkable => SLATE,
                _ => DUSK,
            };
            match map.runs.last_mut() {
                Some((first, length, run_color))
                    if *run_color == color && *first + point(*length, 0) == position =>
                {
                    *length += 1
                }
                _ => map.runs.push((position, 1, color)),
            }
        }
        map.cheese =
            floor.loot.iter().find(|loot| loot.item.kind == ItemKind::GoldenCheese).map(|loot| loot.position);
        map.runs.extend(floor.loot.iter().filter(|loot| loot.seen).map(|loot| (loot.position, 1, SKY)));
        map.runs.extend(
            game.monsters_in_view().chain(game.monsters_sensed()).map(|monster| (monster.position, 1, PINK)),
        );
        map
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, grave: Option<Point>) {
        let tile_size = area.w / WIDTH as f32;
        let cell = |position: Point| {
            Rect::new(
                area.x + position.x as f32 * tile_size,
                area.y + position.y as f32 * tile_size,
                tile_size,
                tile_size,
            )
        };
        canvas.fill_rounded_rect(inset(area, -1.0), INK);
        for &(first, length, color) in &self.runs {
            canvas.fill_rect(Rect { w: length as f32 * tile_size, ..cell(first) }, color);
        }
        for (tile, icon) in
            [(grave, art::SMALL_GRAVE), (self.cheese, art::SMALL_CHEESE), (self.stairs, art::EXIT)]
        {
            if let Some(position) = tile {
                canvas.draw_sprite_centered(icon, cell(position).center());
            }
        }
        canvas.fill_rounded_rect(inset(cell(self.hero), -1.0), WHITE);
    }
}
