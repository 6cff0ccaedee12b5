//! The animation and sound for each event.

use super::captions::Captions;
use super::creature_views::CreatureViews;
use super::floor_renderer::tile_center;
use super::labels::Labeled;
use crate::engine::audio::Effect as Sound;
use crate::engine::camera::Shake;
use crate::engine::color::*;
use crate::engine::particles::{Particle, ParticleSystem};
use crate::engine::sounds::rogue as sound;
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::Point;

const LUNGE_PIXELS: f32 = 9.0;
const FLASH_SECONDS: f32 = 0.07;
const FLIGHT_SECONDS: f32 = 0.13;

/// The animations that events have started on the current floor.
#[derive(Default)]
pub struct EventEffects {
    pub creatures: CreatureViews,
    pub particles: ParticleSystem,
    pub captions: Captions,
    pub shake: Shake,
}

impl EventEffects {
    pub fn animate(&mut self, game: &Rogue, seconds: f32) {
        self.creatures.animate(game, seconds);
        self.particles.update(seconds);
        self.captions.animate(seconds);
        self.shake.update(seconds);
    }

    /// Starts the animation for `event`, and returns its sound.
    pub fn apply_event(&mut self, game: &Rogue, event: &Event) -> Option<Sound> {
        let hero = game.hero.position;
        Some(match *event {
            Event::Rejected(_) => return None,
            Event::Moved { id, from, to } => {
                self.turn_towards(id, from, to);
                let is_water = game.floor().tile(to) == Tile::Water;
                if is_water {
                    self.emit_sparks(to, SKY, 4);
                }
                (id == HERO).then_some(if is_water { sound::WADE } else { sound::STEP })?
            }
            Event::Teleported { id, from, to } => {
                self.creatures.get_or_insert(id, to).position = tile_center(to);
                self.play_on_tiles(art::RIPPLE, &[from, to], MINT);
                sound::TELEPORT
            }
            Event::Struck { id, from, to } => {
                let vector = (tile_center(to) - tile_center(from)).normalize_or_zero();
                self.turn_towards(id, from, to);
                self.creatures.get_or_insert(id, from).offset = vector * LUNGE_PIXELS;
                let slash = art::SLASH.rotate(vector.y.atan2(vector.x));
                self.particles.add(
                    Particle::new(slash, tile_center(to) - vector * 4.0, vector * 30.0).with_lifetime(0.15),
                );
                sound::SWING
            }
            Event::Shot { from, to, item } => {
                let thrown = item.filter(|kind| kind.definition().class == Class::Throwable);
                let start = tile_center(from);
                let vector = tile_center(to) - start;
                let projectile =
                    thrown.map_or(art::PELLET.rotate(vector.y.atan2(vector.x)), |kind| kind.sprite());
                let spin = if thrown.is_some() { 25.0 } else { 0.0 };
                self.particles.add(Particle {
                    spin,
                    ..Particle::new(projectile, start, vector / FLIGHT_SECONDS).with_lifetime(FLIGHT_SECONDS)
                });
                if item.is_some() {
                    self.turn_towards(HERO, from, to);
                }
                match item {
                    Some(ItemKind::LaserCutter) => self.emit_beam(from, to, PINK),
                    Some(ItemKind::Taser) => self.emit_beam(from, to, SKY),
                    _ if thrown.is_some() => sound::THROW,
                    _ => sound::SHOOT,
                }
            }
            Event::Hurt { id, position, damage, damage_type } => {
                let (color, suffix) = match damage_type {
                    DamageType::Poison => (LIME, ""),
                    _ if id == HERO => (BLUSH, ""),
                    DamageType::Sneak => (YELLOW, "!"),
                    DamageType::Shock => (SKY, ""),
                    DamageType::Fire | DamageType::Blast => (GOLD, ""),
                    DamageType::Physical | DamageType::Piercing => (WHITE, ""),
                };
                let prefix = if id == HERO { "-" } else { "" };
                self.captions.add_damage(position, hero, damage, (prefix, suffix), color);
                self.emit_sparks(position, color, 5);
                self.creatures.get_or_insert(id, position).flash_seconds = FLASH_SECONDS;
                if id == HERO && damage * 5 >= game.hero.max_health {
                    self.shake.start(3.0);
                }
                match damage_type {
                    DamageType::Poison => sound::STING,
                    _ if id == HERO => sound::HURT,
                    DamageType::Sneak => sound::SNEAK,
                    _ => sound::HIT,
                }
            }
            Event::Healed { position, amount, .. } => {
                self.captions.add(position, hero, format!("+{amount}"), MINT);
                self.emit_sparks(position, MINT, 8);
                sound::HEAL
            }
            Event::Afflicted { position, effect, .. } => {
                self.captions.add(position, hero, effect.name().into(), BLUSH);
                sound::AFFLICT
            }
            Event::Died { id, position, species } => {
                let velocity = vec2(if position.x < hero.x { -30.0 } else { 30.0 }, -70.0);
                let body = Particle::new(species.sprite().flip_y(true), tile_center(position), velocity);
                if id != HERO {
                    self.particles.add(Particle { gravity: 420.0, ..body.with_lifetime(0.4) });
                }
                self.play_on_tiles(art::PUFF, &[position], SILVER);
                sound::SQUEAK
            }
            Event::Appeared { position, .. } => {
                self.play_on_tiles(art::PUFF, &[position], PINK);
                sound::APPEAR
            }
            Event::Spotted { id, position, first } => {
                self.turn_towards(id, position, hero);
                first.then_some(sound::SPOT)?
            }
            Event::AiStateChanged { id, position, ai_state: AiState::Hunting } => {
                self.turn_towards(id, position, hero);
                self.captions.add(position, hero, "!".into(), YELLOW);
                sound::ALERT
            }
            Event::AiStateChanged { .. } => return None,
            Event::Announced { id, position, .. } => {
                self.turn_towards(id, position, hero);
                sound::WARN
            }
            Event::AttackExecuted { from, attack, ref tiles, .. } => self.animate_attack(from, attack, tiles),
            Event::Exploded { ref tiles } => {
                self.play_on_tiles(art::BLAST, tiles, UNTINTED);
                self.shake.start(4.0);
                sound::BOOM
            }
            Event::Shocked { ref tiles } => {
                self.play_on_tiles(art::ARC, tiles, UNTINTED);
                sound::ZAP
            }
            Event::Splashed { item, ref tiles } => {
                self.play_on_tiles(art::RIPPLE, tiles, if item == ItemKind::Cheese { YELLOW } else { SKY });
                sound::SPLASH
            }
            Event::Broke { position, tile } => {
                self.emit_sparks(position, if tile == Tile::Glass { SKY } else { CREAM }, 8);
                match tile {
                    Tile::LockedDoor => sound::UNLOCK,
                    Tile::Paper => sound::RUSTLE,
                    _ => sound::SNAP,
                }
            }
            Event::Took(kind) => self.emit_item_icon(hero, kind, sound::TAKE),
            Event::Used(kind) => self.emit_item_icon(hero, kind, sound::USE),
            Event::Equipped(kind) => self.emit_item_icon(hero, kind, sound::EQUIP),
            Event::Upgraded(kind) => self.emit_item_icon(hero, kind, sound::UPGRADE),
            Event::Installed(chip) => {
                self.emit_sparks(hero, MINT, 24);
                self.emit_item_icon(hero, chip, sound::INSTALL)
            }
            Event::Dropped => sound::DROP,
            Event::Robbed(kind) => self.emit_item_icon(hero, kind, sound::ROBBED),
            Event::LevelledUp => {
                self.captions.add(hero, hero, format!("Level {}", game.hero.level), GOLD);
                self.emit_sparks(hero, YELLOW, 24);
                sound::LEVEL
            }
            Event::Claimed(Reward::Gift(item)) => self.emit_item_icon(hero, item.kind, sound::TAKE),
            Event::Claimed(_) => {
                self.emit_sparks(hero, GOLD, 16);
                sound::UPGRADE
            }
            Event::Alarm => {
                self.emit_sparks(hero, GOLD, 40);
                self.shake.start(3.0);
                sound::ALARM
            }
            Event::ChangedFloor { .. } => {
                *self = Self::default();
                sound::STAIRS
            }
            Event::BatteryLow | Event::BatteryFlat => sound::BATTERY,
            Event::GateShut => {
                self.shake.start(3.0);
                sound::GATE
            }
            Event::WardenFell => {
                self.shake.start(5.0);
                self.emit_sparks(hero, GOLD, 40);
                sound::TRIUMPH
            }
            Event::Rallied => {
                self.shake.start(5.0);
                sound::ROAR
            }
            Event::Ended { won: true } => sound::VICTORY,
            Event::Ended { won: false } => sound::DEATH,
        })
    }

    fn animate_attack(&mut self, from: Point, attack: Attack, tiles: &[Point]) -> Sound {
        let (shape, color, sound) = match attack {
            Attack::Slam | Attack::Sweep | Attack::Charge => (art::PUFF, CREAM, sound::SLAM),
            Attack::Pulse => (art::RIPPLE, PINK, sound::PULSE),
            Attack::Summon => (art::RIPPLE, LIME, sound::PIPE),
            Attack::Scream => (art::RIPPLE, YELLOW, sound::SCREAM),
            Attack::Surge => (art::ARC, UNTINTED, sound::ZAP),
            Attack::Beam | Attack::Crown => (art::ARC, PINK, sound::ZAP),
            Attack::Detonate | Attack::Firestorm => (art::BLAST, UNTINTED, sound::BOOM),
        };
        self.play_on_tiles(shape, if tiles.is_empty() { std::slice::from_ref(&from) } else { tiles }, color);
        if let (Attack::Beam, Some(&end)) = (attack, tiles.last()) {
            self.emit_beam(from, end, color);
        }
        self.shake.start(if attack.definition().power > 100 { 2.0 } else { 0.0 });
        sound
    }

    /// Animates a blocked `step`.
    pub fn animate_bump(&mut self, hero: Point, step: Point) {
        self.turn_towards(HERO, hero, hero + step);
        self.creatures.get_or_insert(HERO, hero).offset = vec2(step.x as f32, step.y as f32) * 3.0;
    }

    fn turn_towards(&mut self, id: Id, from: Point, to: Point) {
        let creature_view = self.creatures.get_or_insert(id, from);
        if from.x != to.x {
            creature_view.faces_left = to.x < from.x;
        }
    }

    fn emit_sparks(&mut self, tile: Point, color: Color, count: usize) {
        let solid = Particle::new(Sprite::solid(color, 2.0), tile_center(tile), vec2(0.0, -30.0));
        self.particles.burst(Particle { gravity: 200.0, ..solid.with_lifetime(0.35) }, count, 55.0);
    }

    /// Plays a sprite's frames once on each of `tiles`.
    fn play_on_tiles(&mut self, shape: Sprite, tiles: &[Point], color: Color) {
        for &tile in tiles {
            let lifetime = self.particles.rng.float_in_range(0.28, 0.42);
            self.particles
                .add(Particle::new(shape.tint(color), tile_center(tile), Vec2::ZERO).with_lifetime(lifetime));
        }
    }

    fn emit_beam(&mut self, from: Point, to: Point, color: Color) -> Sound {
        let start = tile_center(from);
        let vector = tile_center(to) - start;
        for (color, thickness) in [(color, 3.0), (WHITE, 1.0)] {
            let ray = Sprite::solid(color, 1.0)
                .stretch(vector.length(), thickness)
                .rotate(vector.y.atan2(vector.x));
            self.particles.add(Particle::new(ray, start + vector / 2.0, Vec2::ZERO).with_lifetime(0.2));
        }
        sound::ZAP
    }

    fn emit_item_icon(&mut self, hero: Point, subject: impl Labeled, sound: Sound) -> Sound {
        let item = Particle::new(subject.sprite(), tile_center(hero) - vec2(0.0, 8.0), vec2(0.0, -70.0));
        self.particles.add(Particle { drag: 5.0, ..item.with_lifetime(0.6) });
        sound
    }
}
