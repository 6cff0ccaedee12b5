//! Finds what is under a pointer or the cursor.

use super::camera::Camera;
use super::card::Card;
use super::controls::{LOG, PACK};
use super::intent::Intent;
use super::layout::Layout;
use super::opponent::OpponentProgress;
use super::sidebar::Sidebar;
use crate::engine::{Context, Vec2};
use crate::games::rogue::rules::Rogue;
use crate::grid::Point;

/// The floor as it is on screen, borrowed for one update.
pub struct Field<'a> {
    pub game: &'a Rogue,
    pub camera: &'a mut Camera,
    pub sidebar: &'a Sidebar,
    pub opponent: Option<&'a OpponentProgress>,
}

impl Field<'_> {
    /// Returns the tile under the canvas `position`: in the sidebar, on the minimap or on the field.
    pub fn find_tile(&self, position: Vec2, cx: &Context) -> Option<Point> {
        let layout = Layout::new(cx);
        let on_field = || layout.field.contains(position).then(|| self.camera.tile_at(position, cx));
        self.sidebar.tile_at(layout.list, position).or(layout.tile_on_minimap(position)).or_else(on_field)
    }

    pub fn map_tap(&self, position: Vec2, cx: &Context) -> Option<Intent> {
        let layout = Layout::new(cx);
        match self.find_tile(position, cx) {
            Some(tile) if layout.list.contains(position) => Some(Intent::Examine(tile)),
            Some(tile) => Some(Intent::GoTo(tile)),
            None if layout.info.contains(position) => Some(Intent::Perform(LOG)),
            None => layout.bar.contains(position).then_some(Intent::Perform(PACK)),
        }
    }

    /// Returns the targets, followed by the visible loot and grave.
    pub fn list_examinable_tiles(&self) -> Vec<Point> {
        let floor = self.game.floor();
        let objects = floor.loot.iter().map(|loot| loot.position).chain(self.grave_tile());
        let mut tiles = self.game.targets();
        tiles.extend(objects.filter(|&tile| self.game.is_visible(tile) && floor.monster_at(tile).is_none()));
        tiles
    }

    /// Loot or a visible monster on `tile` takes precedence over a grave.
    pub fn build_card(&self, tile: Point, includes_plain_tiles: bool) -> Option<Card> {
        let floor = self.game.floor();
        let is_occupied =
            floor.loot_at(tile).is_some() || self.game.is_visible(tile) && floor.monster_at(tile).is_some();
        if self.grave_tile() == Some(tile) && !is_occupied {
            self.opponent.map(OpponentProgress::build_card)
        } else {
            Card::for_tile(self.game, tile, includes_plain_tiles)
        }
    }

    fn grave_tile(&self) -> Option<Point> {
        self.opponent?.grave_tile(self.game)
    }
}
