//! Collision handling: hits, grazes, deaths, bombs and bullet cancels.

use super::enemies::{Enemy, EnemyKind};
use super::geometry::{Body, PIXEL, length};
use super::pods::{Pod, PodKind};
use super::scoring::ChainAction;
use super::ship::HITBOX_RADIUS;
use super::shots::{BEAM_LIFETIME_TICKS, BEAM_WARNING_TICKS, Owner, Shot};
use super::{Event, Segment, Shooter};
use crate::grid::Point;

/// Duration of a bomb, which erases bullets and deals 1 damage per tick to every enemy.
pub const BLAST_TICKS: i32 = 60;
/// Invulnerability after a bomb or the loss of a shield.
const INVULNERABLE_TICKS: i32 = 120;
/// Distances are in pixels.
const GRAZE_RADIUS: i32 = 11;
const CLOSE_KILL_DISTANCE: i32 = 60;
/// Subtracted from an enemy's radius when testing for a collision with the ship.
const COLLISION_TOLERANCE: i32 = 2;

impl Shooter {
    pub(super) fn use_bomb(&mut self, events: &mut Vec<Event>) {
        if self.ship.bombs > 0 && self.blast_ticks == 0 {
            self.ship.bombs -= 1;
            self.ship.invulnerable_ticks = self.ship.invulnerable_ticks.max(INVULNERABLE_TICKS);
            self.blast_ticks = BLAST_TICKS;
            self.apply_bomb_penalty();
            self.clear_star_eligibility();
            events.push(Event::Bombed);
        }
    }

    pub(super) fn resolve_collisions(&mut self, events: &mut Vec<Event>) {
        if self.blast_ticks > 0 {
            self.update_blast(events);
        }
        self.update_beams(events);
        let was_hit_by_shot = self.move_shots(events);
        if was_hit_by_shot || (self.ship.is_vulnerable() && self.has_body_collision()) {
            self.hit_ship(events);
        }
        self.end_phase_if_due(events);
        self.remove_destroyed_enemies(events);
    }

    fn update_blast(&mut self, events: &mut Vec<Event>) {
        self.blast_ticks -= 1;
        self.erase_bullets(events);
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_in_play()) {
            enemy.apply_damage(1);
        }
        self.damage_guardian(1);
    }

    fn update_beams(&mut self, events: &mut Vec<Event>) {
        for beam in &mut self.beams {
            beam.age += 1;
            if beam.age == BEAM_WARNING_TICKS {
                events.push(Event::BeamActivated);
            }
        }
        self.beams.retain(|beam| beam.age < BEAM_LIFETIME_TICKS);
    }

    /// Returns true if an enemy shot hit the ship.
    fn move_shots(&mut self, events: &mut Vec<Event>) -> bool {
        let is_vulnerable = self.ship.is_vulnerable();
        let hitbox = self.ship.body(HITBOX_RADIUS);
        let graze_area = self.ship.body(GRAZE_RADIUS);
        let mut is_hit = false;
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.update_position();
            if shot.owner == Owner::Ship {
                if let Some(event) = self.resolve_ship_shot(shot) {
                    events.push(event);
                    return false;
                }
            } else if is_vulnerable && shot.body().collides_with(graze_area) {
                is_hit |= shot.body().collides_with(hitbox);
                self.register_graze(shot, events);
            }
            shot.is_visible()
        });
        self.shots = shots;
        is_hit
    }

    fn register_graze(&mut self, shot: &mut Shot, events: &mut Vec<Event>) {
        if !shot.grazed {
            shot.grazed = true;
            events.push(Event::Grazed(shot.position));
            self.stats.grazes = self.stats.grazes.saturating_add(1);
            self.extend_chain(ChainAction::Graze, events);
        }
    }

    /// Damages the first target that `shot` collides with. Returns `None` if there is no collision.
    fn resolve_ship_shot(&mut self, shot: &Shot) -> Option<Event> {
        let is_colliding =
            |enemy: &&mut Enemy| shot.body().collides_with(enemy.body()) && enemy.is_targetable();
        if let Some(enemy) = self.enemies.iter_mut().find(is_colliding) {
            if enemy.kind.stats().armoured {
                return Some(Event::Deflected(shot.position));
            }
            enemy.apply_damage(shot.kind.damage());
        } else {
            let guardian = self.guardian.filter(|guardian| guardian.health > 0)?;
            guardian.bodies().find(|&part| shot.body().collides_with(part))?;
            self.damage_guardian(shot.kind.damage());
        }
        Some(Event::Hit(shot.position))
    }

    fn has_body_collision(&self) -> bool {
        let hitbox = self.ship.body(HITBOX_RADIUS);
        let enemies = self.enemies.iter().filter(|enemy| enemy.is_in_play()).map(Enemy::body);
        let guardian = self.guardian.iter().filter(|guardian| guardian.health > 0);
        let mut bodies = enemies.chain(guardian.flat_map(|guardian| guardian.bodies()));
        bodies.any(|body| hitbox.collides_with(Body { radius: body.radius - COLLISION_TOLERANCE, ..body }))
            || self.beams.iter().any(|beam| beam.hits(hitbox))
    }

    fn hit_ship(&mut self, events: &mut Vec<Event>) {
        self.clear_star_eligibility();
        if self.ship.shield {
            self.ship.shield = false;
            self.ship.invulnerable_ticks = INVULNERABLE_TICKS;
            events.push(Event::ShieldBroke);
        } else {
            events.push(Event::Died(self.ship.position));
            self.ship.die();
            self.apply_death_penalty();
            self.erase_bullets(events);
        }
    }

    pub(super) fn erase_bullets(&mut self, events: &mut Vec<Event>) {
        self.beams.clear();
        let bullets = self.shots.extract_if(.., |shot| shot.owner == Owner::Enemy);
        events.extend(bullets.map(|bullet| Event::Erased(bullet.position)));
    }

    /// Converts the enemy bullets that match `predicate` into pods.
    pub(super) fn cancel_bullets(
        &mut self,
        predicate: impl Fn(&Shot) -> bool,
        position: Point,
        events: &mut Vec<Event>,
    ) {
        let is_cancelled = |shot: &mut Shot| shot.owner == Owner::Enemy && predicate(shot);
        let bullets: Vec<Shot> = self.shots.extract_if(.., is_cancelled).collect();
        if !bullets.is_empty() {
            for bullet in &bullets {
                self.add_pod(Pod::new(PodKind::Cancelled, bullet.position));
            }
            events.push(Event::Cancelled { count: bullets.len(), position });
        }
    }

    fn remove_destroyed_enemies(&mut self, events: &mut Vec<Event>) {
        let destroyed_enemies: Vec<Enemy> = self.enemies.extract_if(.., |enemy| enemy.health <= 0).collect();
        for destroyed in &destroyed_enemies {
            self.handle_enemy_death(destroyed, events);
        }
        // Drones do not count towards destroying the wave.
        let is_wave_member = |enemy: &&Enemy| enemy.kind != EnemyKind::Mite;
        let is_wave_cleared =
            self.segment == Segment::Wave && !self.enemies.iter().any(|enemy| is_wave_member(&enemy));
        if let Some(last) = destroyed_enemies.iter().rfind(is_wave_member)
            && is_wave_cleared
            && !self.escaped
        {
            self.drop_pods(PodKind::Big, 1, last.position);
            events.push(Event::WaveDestroyed(last.position));
        }
    }

    fn handle_enemy_death(&mut self, destroyed: &Enemy, events: &mut Vec<Event>) {
        let stats = destroyed.kind.stats();
        events.push(Event::Destroyed(destroyed.kind, destroyed.position));
        self.stats.kills = self.stats.kills.saturating_add(1);
        self.drop_pods(PodKind::Points, stats.pod_count, destroyed.position);
        if stats.drops_capsule {
            self.drop_pods(PodKind::Power, 1, destroyed.position);
        }
        if self.ship.is_vulnerable()
            && length(destroyed.position - self.ship.position) < CLOSE_KILL_DISTANCE * PIXEL
        {
            events.push(Event::CloseKill(destroyed.position));
            self.extend_chain(ChainAction::CloseKill, events);
        }
        if stats.heavy {
            self.cancel_bullets(|bullet| bullet.source_id == destroyed.id, destroyed.position, events);
        }
        // Remove the beams that originate from `destroyed`.
        self.beams.retain(|beam| {
            !destroyed.body().collides_with(Body { position: beam.origin, ..destroyed.body() })
        });
        if let Some(gun) = &stats.death_gun
            && destroyed.can_fire_at(self.ship.position)
        {
            self.fire_volley(gun, destroyed.gun_owner(), 1, 0, events);
        }
    }
}
