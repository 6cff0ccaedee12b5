//! The tile cursor, for hovering, examining and aiming.

use super::card::Card;
use super::controls::*;
use super::field::Field;
use super::floor_renderer::{MARKER_FRAMES_PER_SECOND, tile_center, tile_rect};
use super::intent::Intent;
use super::layout::Layout;
use crate::engine::color::*;
use crate::engine::input::{Actions, BACK, CONFIRM, Device, Motion};
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::{Point, point};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Hover,
    Examine,
    /// The ranged weapon, or something to throw.
    Aim(ItemKind),
}

/// Its card and preview are computed when it moves, and not per frame.
pub struct Cursor {
    pub purpose: Purpose,
    pub tile: Point,
    pub card: Option<Card>,
    pub hurts_hero: bool,
    /// A projectile's path and area, or the hero's route.
    aim: AimPreview,
}

enum CursorAction {
    MoveTo(Point),
    Confirm(Point),
    Cancel,
}

impl Cursor {
    pub fn new(purpose: Purpose, tile: Point, field: &Field) -> Self {
        let game = field.game;
        let tile = point(tile.x.clamp(0, WIDTH - 1), tile.y.clamp(0, HEIGHT - 1));
        if let Purpose::Aim(kind) = purpose {
            let hurts_hero = game.would_hurt_hero(kind, tile);
            return Self { purpose, tile, card: None, hurts_hero, aim: game.preview_aim(kind, tile) };
        }
        let aim = AimPreview { line: game.find_route(tile).unwrap_or_default(), area: Vec::new() };
        Self {
            purpose,
            tile,
            card: field.build_card(tile, purpose == Purpose::Examine),
            hurts_hero: false,
            aim,
        }
    }

    /// Starts on the nearest target that does not hurt the hero, or else on the hero.
    pub fn for_aiming(kind: ItemKind, field: &Field) -> Self {
        let game = field.game;
        let target = game.targets().into_iter().find(|&tile| !game.would_hurt_hero(kind, tile));
        Self::new(Purpose::Aim(kind), target.unwrap_or(game.hero.position), field)
    }

    pub fn has_target(&self) -> bool {
        !self.aim.line.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        for &position in &self.aim.area {
            canvas.fill_rect(tile_rect(position), GOLD.alpha(0.25));
            canvas.stroke_rect(tile_rect(position), GOLD.alpha(0.7));
        }
        let color = if matches!(self.purpose, Purpose::Aim(_)) { YELLOW } else { WHITE.alpha(0.6) };
        for &position in self.aim.line.iter().filter(|&&position| position != self.tile) {
            canvas.draw_sprite_centered(art::DOT.tint(color), tile_center(position));
        }
        canvas.draw_sprite_centered(
            art::CURSOR.animated(seconds, MARKER_FRAMES_PER_SECOND),
            tile_center(self.tile),
        );
    }

    pub fn update(
        &mut self,
        field: &Field,
        steering: &mut Steering,
        actions: &Actions,
        cx: &Context,
    ) -> Option<Intent> {
        let action = self.read_pointer(field, actions, cx).or_else(|| self.read_buttons(field, actions, cx));
        let read_step = || steering.read_step(actions, cx).map(|step| CursorAction::MoveTo(self.tile + step));
        match action.or_else(read_step)? {
            CursorAction::MoveTo(tile) => {
                let is_on_screen = Layout::new(cx).field.contains(field.camera.tile_to_canvas(tile, cx));
                if tile != self.tile && (is_on_screen || field.game.is_visible(tile)) {
                    *self = Self::new(self.purpose, tile, field);
                }
                None
            }
            CursorAction::Confirm(target) => self.confirm(field.game, target, cx),
            CursorAction::Cancel => Some(Intent::Cancel),
        }
    }

    fn read_buttons(&self, field: &Field, actions: &Actions, cx: &Context) -> Option<CursorAction> {
        let is_aiming = self.purpose != Purpose::Examine;
        let is_throwing =
            matches!(self.purpose, Purpose::Aim(kind) if kind.definition().class == Class::Throwable);
        let (trigger, other_trigger) = if is_throwing { (THROW, FIRE) } else { (FIRE, THROW) };
        // A gamepad has no `THROW` button, so its `FIRE` button confirms a throw too.
        let is_pad_fire = actions.presses.iter().any(|press| press.action == FIRE && press.pad.is_some());
        let is_triggered = is_aiming && (actions.pressed(trigger) || is_pad_fire);
        let is_cancelled = actions.pressed(EXAMINE) || is_aiming && actions.pressed(other_trigger);
        let is_on_screen_button = actions.presses.iter().any(|press| press.button.is_none());
        if cx.input.menu_action() == Some(CONFIRM) || is_triggered {
            Some(CursorAction::Confirm(self.tile))
        } else if cx.input.menu_action() == Some(BACK) || is_cancelled || is_on_screen_button {
            Some(CursorAction::Cancel)
        } else if actions.pressed(PACK) || actions.pressed(EXPLORE) {
            let tiles = if is_aiming { field.game.targets() } else { field.list_examinable_tiles() };
            let next = tiles.iter().position(|&tile| tile == self.tile).map_or(0, |index| index + 1);
            // Cancel if `tiles` is empty, so that the key has a visible effect.
            Some(
                tiles.get(next).or(tiles.first()).copied().map_or(CursorAction::Cancel, CursorAction::MoveTo),
            )
        } else {
            None
        }
    }

    fn read_pointer(&self, field: &Field, actions: &Actions, cx: &Context) -> Option<CursorAction> {
        let is_aiming = self.purpose != Purpose::Examine;
        actions.gestures.iter().rev().find_map(|gesture| {
            let tile = field.camera.tile_at(gesture.position, cx);
            match gesture.motion {
                Motion::Tap if !is_aiming || !Layout::new(cx).field.contains(gesture.position) => {
                    Some(CursorAction::Cancel)
                }
                Motion::Tap if tile == self.tile || cx.input.device == Device::Mouse => {
                    Some(CursorAction::Confirm(tile))
                }
                // Touch has no hover, so the first tap aims and the second confirms.
                Motion::Tap => Some(CursorAction::MoveTo(tile)),
                Motion::Examine if is_aiming => Some(CursorAction::Cancel),
                Motion::Hover | Motion::Examine if cx.input.pointing() => Some(CursorAction::MoveTo(tile)),
                _ => None,
            }
        })
    }

    fn confirm(&self, game: &Rogue, target: Point, cx: &Context) -> Option<Intent> {
        let is_on_hero = target == game.hero.position;
        Some(match self.purpose {
            Purpose::Aim(_) if is_on_hero => {
                cx.sound.play(sounds::rogue::REFUSE);
                return None;
            }
            Purpose::Aim(kind) if kind.definition().class == Class::Ranged => {
                Intent::Apply(Command::Fire(target))
            }
            Purpose::Aim(kind) => Intent::Apply(Command::Throw(game.find_in_pack(kind)?, target)),
            _ if is_on_hero => Intent::Cancel,
            _ => Intent::GoTo(target),
        })
    }
}
