//! The animation state of visible creatures: eased steps, lunges, hit flashes and badges.

use super::floor_renderer::{TILE, tile_center};
use super::hud::{draw_gauge, health_fraction};
use super::labels::Labeled;
use crate::engine::camera::approach;
use crate::engine::color::*;
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::Point;
use std::f32::consts::FRAC_PI_2;

const STEP_RATE: f32 = 24.0;
const RECOVERY_RATE: f32 = 13.0;
/// The offset from a tile's center to a creature's feet.
const FEET: Vec2 = vec2(0.0, 7.0);
const HOP_HEIGHT: f32 = 3.0;
const HEALTH_BAR: Rect = Rect { x: -7.0, y: 6.0, w: 14.0, h: 4.0 };
const BADGE_PITCH: f32 = 8.0;
/// A badge overlaps its creature by this much, so that it does not appear to be on the tile above.
const BADGE_OVERLAP: f32 = 5.0;

#[derive(Clone, Copy, Default)]
pub struct CreatureView {
    id: Id,
    pub position: Vec2,
    /// The displacement of a lunge or a bump, which decays to zero.
    pub offset: Vec2,
    pub faces_left: bool,
    /// The remaining duration of the hit flash.
    pub flash_seconds: f32,
}

impl CreatureView {
    fn at_tile(id: Id, tile: Point) -> Self {
        Self { id, position: tile_center(tile), faces_left: id % 2 == 1, ..Self::default() }
    }
}

#[derive(Default)]
pub struct CreatureViews(Vec<CreatureView>);

impl CreatureViews {
    /// A creature with no view yet starts at `tile`.
    pub fn get_or_insert(&mut self, id: Id, tile: Point) -> &mut CreatureView {
        let index = self.0.iter().position(|creature_view| creature_view.id == id).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push(CreatureView::at_tile(id, tile));
        }
        &mut self.0[index]
    }

    pub fn animate(&mut self, game: &Rogue, seconds: f32) {
        self.0.retain_mut(|creature_view| {
            let Some(creature) =
                game.creature(creature_view.id).filter(|creature| game.is_visible(creature.position))
            else {
                return false;
            };
            creature_view.position =
                approach(creature_view.position, tile_center(creature.position), STEP_RATE, seconds);
            creature_view.offset = approach(creature_view.offset, Vec2::ZERO, RECOVERY_RATE, seconds);
            creature_view.flash_seconds -= seconds;
            true
        });
    }

    fn get_or_default(&self, creature: &Creature) -> CreatureView {
        let existing = self.0.iter().copied().find(|creature_view| creature_view.id == creature.id);
        existing.unwrap_or(CreatureView::at_tile(creature.id, creature.position))
    }

    pub fn draw_body(
        &self,
        canvas: &mut Canvas,
        game: &Rogue,
        creature: &Creature,
        seconds: f32,
        cx: &Context,
    ) {
        let creature_view = self.get_or_default(creature);
        let frames_per_second = match creature.ai_state {
            _ if creature.is_stunned() => 0.0,
            AiState::Asleep => 0.8,
            _ if creature.pending_attack.is_some() => 7.0,
            _ => 2.6,
        };
        // The phase depends on `id`, so that a group does not animate in sync.
        let offset_seconds = seconds + creature.id as f32 * 0.37;
        let mut body = select_sprite(game, creature)
            .animated(offset_seconds, frames_per_second)
            .flip_x(creature_view.faces_left);
        if creature.health <= 0 {
            body = body.frame(0).rotate(-FRAC_PI_2);
        } else if creature_view.flash_seconds > 0.0 && !cx.reduced_motion() {
            body = body.stretch(1.2, 0.85).silhouette(if creature.id == HERO { RED } else { WHITE });
        }
        // The hop peaks half a tile from the destination.
        let remaining_fraction =
            (creature_view.position.distance(tile_center(creature.position)) / TILE).min(1.0);
        let hop = 4.0 * HOP_HEIGHT * remaining_fraction * (1.0 - remaining_fraction);
        let feet = creature_view.position + creature_view.offset + FEET;
        canvas.draw_sprite_centered(
            art::SHADE.scale((body.size().x / TILE).round()).alpha(0.45),
            feet - Vec2::Y,
        );
        canvas.draw_sprite_centered(body, feet - vec2(0.0, body.size().y / 2.0 + hop));
    }

    /// Draws a health bar under a wounded creature, and icons for its state and effects above it.
    pub fn draw_badges(&self, canvas: &mut Canvas, game: &Rogue, creature: &Creature, seconds: f32) {
        let position = self.get_or_default(creature).position;
        let is_hero = creature.id == HERO;
        if creature.is_wounded() {
            draw_gauge(
                canvas,
                HEALTH_BAR.offset(position),
                health_fraction(creature),
                if is_hero { LIME } else { RED },
            );
        }
        let mut badges = Vec::new();
        if creature.pending_attack.is_some() || is_hero && game.is_targeted(creature.position) {
            badges.push(art::WARNING);
        } else if creature.ai_state != AiState::Hunting {
            badges.push(creature.ai_state.sprite());
        }
        badges.extend(creature.effects.iter().map(|(effect, _)| effect.sprite()));
        let height = creature.species.sprite().size().y - BADGE_OVERLAP + (seconds * 4.0).sin();
        // A boss's badges would cover a hero behind it.
        let height = if creature.is_boss() && is_behind(&game.hero, creature) { 0.0 } else { height };
        let first = position - vec2((badges.len() as f32 - 1.0) * BADGE_PITCH / 2.0, height);
        for (index, badge) in badges.into_iter().enumerate() {
            canvas.draw_sprite_centered(badge, first + vec2(index as f32 * BADGE_PITCH, 0.0));
        }
    }
}

/// Returns whether `creature` is on a tile that the sprite of `boss` overlaps.
pub fn is_behind(creature: &Creature, boss: &Creature) -> bool {
    creature.position.x == boss.position.x
        && (boss.position.y - 2..boss.position.y).contains(&creature.position.y)
}

/// The hero's sprite depends on its class, and the King's on his phase.
pub fn select_sprite(game: &Rogue, creature: &Creature) -> Sprite {
    match (creature.species, creature.phase(), game.class()) {
        (Species::Researcher, _, Some(class)) => class.sprite(),
        (Species::King, 2, _) => art::MOUSE_KING_LIT,
        (Species::King, 3, _) => art::MOUSE_KING_BURNING,
        (species, ..) => species.sprite(),
    }
}
