//! Draws the floor and everything on it. Positions are eased towards those in the state.

use super::camera::Camera;
use super::event_effects::EventEffects;
use super::ground::Ground;
use super::labels::Labeled;
use super::victory;

use super::creature_views::is_behind;

use crate::engine::color::*;
use crate::engine::particles::noise;
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::Point;

pub const TILE: f32 = 16.0;
pub const MARKER_FRAMES_PER_SECOND: f32 = 2.5;
const DEATH_TINT_SECONDS: f32 = 0.9;
const DEATH_TINT_OPACITY: f32 = 0.5;
const BOSS_OPACITY_OVER_MARKERS: f32 = 0.7;
/// Applies while the hero is behind the boss.
const BOSS_OPACITY_OVER_HERO: f32 = 0.75;
const LOOT_SHADOW: Vec2 = vec2(0.0, 5.0);

pub fn tile_rect(tile: Point) -> Rect {
    Rect::new(tile.x as f32 * TILE, tile.y as f32 * TILE, TILE, TILE)
}

pub fn tile_center(tile: Point) -> Vec2 {
    tile_rect(tile).center()
}

#[derive(Default)]
pub struct FloorRenderer {
    pub camera: Camera,
    pub seconds: f32,
    ground: Ground,
    effects: EventEffects,
    seconds_since_end: f32,
}

impl FloorRenderer {
    pub fn new(game: &Rogue, camera: Camera) -> Self {
        let mut renderer = Self { camera, ..Self::default() };
        renderer.enter_floor(game);
        renderer.refresh(game);
        renderer.ground.fade(1.0);
        renderer
    }

    fn enter_floor(&mut self, game: &Rogue) {
        self.ground = Ground::new(game);
        self.camera.center = tile_center(game.hero.position);
    }

    /// Recomputes what changes only with a turn.
    pub fn refresh(&mut self, game: &Rogue) {
        self.ground.update_light_targets(game, self.camera.is_demo);
    }

    pub fn handle_events(&mut self, game: &Rogue, command: Command, events: &[Event], cx: &Context) {
        if let (Command::Step(step), [Event::Rejected(_)]) = (command, events) {
            self.effects.animate_bump(game.hero.position, step);
        }
        for event in events {
            if let Event::ChangedFloor { .. } = event {
                self.enter_floor(game);
            }
            if let Some(sound) = self.effects.apply_event(game, event) {
                cx.sound.play(sound);
            }
        }
    }

    pub fn animate(&mut self, game: &Rogue, seconds: f32) {
        self.seconds += seconds;
        if game.is_over() {
            self.seconds_since_end += seconds;
        }
        self.ground.fade(seconds);
        self.effects.animate(game, seconds);
        self.camera.follow(game, seconds);
    }

    /// `grave` is the tile and the name of a rival's grave.
    pub fn draw(&self, canvas: &mut Canvas, game: &Rogue, grave: Option<(Point, &str)>, cx: &Context) {
        canvas.fill_all(INK);
        self.camera.with_world_transform(canvas, cx, |canvas, view| {
            canvas.with_offset(self.effects.shake.offset(cx), |canvas| {
                self.ground.draw(canvas, game, view, self.camera.center, self.seconds);
                if let Some((position, name)) = grave.filter(|&(tile, _)| game.floor().is_known(tile)) {
                    self.draw_grave(canvas, position, name);
                }
                self.draw_loot(canvas, game);
                self.draw_clouds(canvas, game);
                self.draw_unseen_monsters(canvas, game);
                self.draw_creatures(canvas, game, cx);
                self.effects.particles.draw(canvas);
                self.effects.captions.draw(canvas);
            });
        });
        match game.ending {
            Some(Ending::Victory) => victory::draw(canvas, self.seconds_since_end, cx),
            Some(Ending::KilledBy(_)) => {
                let opacity = DEATH_TINT_OPACITY * (self.seconds_since_end / DEATH_TINT_SECONDS).min(1.0);
                canvas.fill_all(MAROON.mix(INK, 0.2).alpha(opacity));
            }
            Some(Ending::Escaped) | None => {}
        }
    }

    fn draw_creatures(&self, canvas: &mut Canvas, game: &Rogue, cx: &Context) {
        let (bosses, mut others): (Vec<_>, Vec<_>) =
            game.monsters_in_view().partition(|monster| monster.is_boss());
        others.push(&game.hero);
        others.sort_by_key(|creature| creature.position.y);
        // A boss is larger than its tile, so it is drawn under other creatures, and attack markers show through it.
        let draw_bosses = |canvas: &mut Canvas| {
            for boss in &bosses {
                let opacity = if is_behind(&game.hero, boss) { BOSS_OPACITY_OVER_HERO } else { 1.0 };
                canvas.with_opacity(opacity, |canvas| {
                    self.effects.creatures.draw_body(canvas, game, boss, self.seconds, cx)
                });
            }
        };
        draw_bosses(canvas);
        self.draw_attack_markers(canvas, game);
        canvas.with_opacity(BOSS_OPACITY_OVER_MARKERS, draw_bosses);
        others
            .iter()
            .for_each(|other| self.effects.creatures.draw_body(canvas, game, other, self.seconds, cx));
        if game.is_targeted(game.hero.position) {
            // The hero's sprite covers this marker, so it is drawn again on top.
            let marker = art::DANGER.animated(self.seconds, MARKER_FRAMES_PER_SECOND);
            canvas.draw_sprite_centered(marker.alpha(0.5), tile_center(game.hero.position));
            canvas.stroke_rect(inset(tile_rect(game.hero.position), -1.0), WHITE);
        }
        for creature in bosses.iter().chain(&others).filter(|_| !game.is_over()) {
            self.effects.creatures.draw_badges(canvas, game, creature, self.seconds);
        }
    }

    fn draw_grave(&self, canvas: &mut Canvas, position: Point, name: &str) {
        canvas.draw_sprite_centered(art::GRAVE.tint(self.ground.loot_tint(position)), tile_center(position));
        canvas.draw_text(name, tile_center(position) - vec2(0.0, TILE), style(SILVER).centered().outlined());
    }

    fn draw_loot(&self, canvas: &mut Canvas, game: &Rogue) {
        for loot in game.floor().loot.iter().filter(|loot| loot.seen) {
            let bob = if game.is_visible(loot.position) {
                (self.seconds * 3.0 + loot.position.x as f32).sin()
            } else {
                0.0
            };
            let item = loot
                .item
                .kind
                .sprite()
                .animated(self.seconds, MARKER_FRAMES_PER_SECOND)
                .tint(self.ground.loot_tint(loot.position));
            canvas.draw_sprite_centered(art::SHADE.alpha(0.4), tile_center(loot.position) + LOOT_SHADOW);
            canvas.draw_sprite_centered(item, tile_center(loot.position) + vec2(0.0, bob - 1.0));
        }
    }

    fn draw_clouds(&self, canvas: &mut Canvas, game: &Rogue) {
        for cloud in game.floor().clouds.iter().filter(|cloud| game.is_visible(cloud.position)) {
            let (frames_per_second, background) = match cloud.vapour {
                Vapour::Fire => (7.0, ORANGE.alpha(0.2)),
                Vapour::Gas => (2.0, LIME.alpha(0.35)),
            };
            let offset_seconds = self.seconds + (noise(cloud.position.x, cloud.position.y) % 8) as f32 / 3.0;
            let sprite = cloud.vapour.sprite().animated(offset_seconds, frames_per_second);
            canvas.fill_rect(tile_rect(cloud.position), background);
            canvas.draw_sprite_centered(sprite.alpha(0.85), tile_center(cloud.position));
        }
    }

    /// Draws a marker for each remembered or sensed monster.
    fn draw_unseen_monsters(&self, canvas: &mut Canvas, game: &Rogue) {
        for &position in
            game.floor().remembered_monsters.iter().filter(|&&position| !game.is_visible(position))
        {
            canvas.draw_sprite_centered(art::BLIP.tint(GRAY), tile_center(position));
        }
        for monster in game.monsters_sensed() {
            canvas.draw_sprite_centered(art::BLIP.tint(LIME), tile_center(monster.position));
        }
    }

    /// The tiles of announced attacks.
    fn draw_attack_markers(&self, canvas: &mut Canvas, game: &Rogue) {
        let floor = game.floor();
        for pending in game.threats() {
            let background = if pending.attack.definition().power > 0 { MAROON } else { FOREST };
            for &position in pending
                .tiles
                .iter()
                .filter(|&&position| game.is_visible(position) && floor.tile(position) != Tile::Wall)
            {
                canvas.fill_rect(tile_rect(position), background.alpha(0.45));
                canvas.draw_sprite_centered(
                    pending.attack.sprite().animated(self.seconds, MARKER_FRAMES_PER_SECOND),
                    tile_center(position),
                );
            }
        }
    }
}
