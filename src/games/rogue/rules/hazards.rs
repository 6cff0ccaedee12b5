//! Environmental hazards: traps, electrified water, fire, gas and explosions.

use super::combat::{Hit, Source};
use super::geometry::{ORTHOGONAL_STEPS, flood_fill, neighbours};
use super::hooks::Immunity;
use super::{Cloud, DamageType, Effect, Event, HERO, Id, LogEvent, Rogue, Tile, Vapour};
use crate::grid::Point;

pub(super) const CANISTER_RADIUS: i32 = 2;
pub(super) const GAS_RADIUS: i32 = 1;
const BLAST_NOISE_RADIUS: i32 = 9;
/// Maximum number of water tiles that one shock reaches.
const MAX_SHOCK_TILES: usize = 60;
const TRAP_TURNS: i32 = 2;
const FIRE_STRENGTH: i32 = 4;
const GAS_STRENGTH: i32 = 11;
/// Strength that gas loses per tile of spread.
const GAS_SPREAD_DECAY: i32 = 3;
const BURN_TURNS: i32 = 3;
const GAS_TURNS: i32 = 5;

impl Rogue {
    /// Returns whether `position` has a trap, or a visible cloud that the hero is not immune to.
    pub fn is_hazard(&self, position: Point) -> bool {
        let effect = match self.floor().vapour_at(position) {
            _ if self.floor().tile(position) == Tile::Trap => return true,
            None => return false,
            Some(Vapour::Fire) => Effect::Burning,
            Some(Vapour::Gas) => Effect::Poisoned,
        };
        !self.is_immune(Immunity::To(effect)) && self.is_visible(position)
    }

    /// Returns the minimum and maximum explosion damage, which scale with depth.
    pub(super) fn blast_power(&self) -> (i32, i32) {
        (8 + 2 * self.depth, 12 + 2 * self.depth)
    }

    pub(super) fn fire_power(&self) -> i32 {
        2 + self.depth / 4
    }

    pub(super) fn poison_power(&self) -> i32 {
        1 + self.depth / 5
    }

    pub(super) fn relocate(&mut self, id: Id, to: Point) {
        let Some(from) = self.creature(id).map(|creature| creature.position) else { return };
        let seen = self.is_visible(from);
        self.update_creature(id, &|creature| creature.position = to);
        if seen || self.is_visible(to) {
            self.events.push(Event::Moved { id, from, to });
        }
        match self.floor().tile(to) {
            Tile::Paper if id == HERO => self.break_tile(to, Tile::Scraps),
            Tile::Water => self.extinguish(id),
            Tile::Trap => {
                self.break_tile(to, Tile::Floor);
                let source = Source::Trap;
                self.apply_damage(
                    id,
                    Hit { power: 4 + self.depth, damage_type: DamageType::Piercing, source },
                );
                self.apply_effect(id, Effect::Stunned, TRAP_TURNS);
            }
            _ => {}
        }
    }

    pub(super) fn teleport(&mut self, id: Id, to: Point) {
        let Some(from) = self.creature(id).map(|creature| creature.position) else { return };
        self.events.push(Event::Teleported { id, from, to });
        self.update_creature(id, &|creature| creature.position = to);
    }

    fn extinguish(&mut self, id: Id) {
        self.update_creature(id, &|creature| {
            creature.effects.retain(|&(effect, _)| effect != Effect::Burning)
        });
    }

    pub(super) fn break_tile(&mut self, position: Point, remains: Tile) {
        self.emit_if_visible(position, Event::Broke { position, tile: self.floor().tile(position) });
        self.floor_mut().set(position, remains);
    }

    /// Returns the tiles that a shock at `position` reaches.
    pub(super) fn conduction_area(&self, position: Point) -> Vec<Point> {
        let is_water = |position| self.floor().tile(position) == Tile::Water;
        flood_fill(position, if is_water(position) { MAX_SHOCK_TILES } else { 1 }, &is_water)
    }

    /// Damages every creature in the conduction area of `position`. Water multiplies `power` by 1.5.
    pub(super) fn shock(&mut self, position: Point, power: i32, source: Source) {
        let tiles = self.conduction_area(position);
        let power = if self.floor().tile(position) == Tile::Water { power * 3 / 2 } else { power };
        self.emit_if_visible(position, Event::Shocked { tiles: tiles.clone() });
        self.apply_area_damage(&tiles, Hit { power, damage_type: DamageType::Shock, source });
    }

    /// Applies `hit` to the creatures on `tiles`, except those of the attacker's species, and returns their
    /// ids.
    pub(super) fn apply_area_damage(&mut self, tiles: &[Point], hit: Hit) -> Vec<Id> {
        let is_exempt =
            |id| self.creature(id).is_some_and(|creature| Source::Monster(creature.species) == hit.source);
        let victims: Vec<Id> =
            tiles.iter().filter_map(|&position| self.id_at(position)).filter(|&id| !is_exempt(id)).collect();
        victims.iter().for_each(|&id| self.apply_damage(id, hit));
        victims
    }

    pub(super) fn explode(&mut self, center: Point, radius: i32, source: Source) {
        let tiles = self.blast_area(center, radius);
        self.events.push(Event::Exploded { tiles: tiles.clone() });
        let power = self.roll(self.blast_power());
        self.apply_area_damage(&tiles, Hit { power, damage_type: DamageType::Blast, source });
        for position in tiles {
            match self.floor().tile(position) {
                Tile::Glass => self.break_tile(position, Tile::Floor),
                tile if tile.catches_fire() => self.ignite(position),
                _ => {}
            }
        }
        self.make_noise(center, BLAST_NOISE_RADIUS);
    }

    /// Bursts the canister at `position`, if there is one.
    pub(super) fn burst_canister(&mut self, position: Point) {
        let tile = self.floor().tile(position);
        if !tile.is_canister() {
            return;
        }
        self.log_if_visible(position, LogEvent::CanisterBurst);
        self.break_tile(position, Tile::Ash);
        if tile == Tile::FuelCanister {
            self.explode(position, CANISTER_RADIUS, Source::Canister);
            self.ignite(position);
        } else {
            self.release_gas_burst(position);
        }
    }

    pub(super) fn release_gas_burst(&mut self, center: Point) {
        self.blast_area(center, GAS_RADIUS).into_iter().for_each(|position| self.release_gas(position));
    }

    pub(super) fn ignite(&mut self, position: Point) {
        self.burst_canister(position);
        if self.floor().tile(position).definition().burns {
            self.floor_mut().set(position, Tile::Ash);
        }
        if self.floor().tile(position) != Tile::Water {
            self.spawn_cloud(Cloud { position, vapour: Vapour::Fire, strength: FIRE_STRENGTH });
        }
    }

    pub(super) fn release_gas(&mut self, position: Point) {
        self.spawn_cloud(Cloud { position, vapour: Vapour::Gas, strength: GAS_STRENGTH });
    }

    fn spawn_cloud(&mut self, cloud: Cloud) {
        if cloud.strength > 0 && !self.blocks_shots(cloud.position) {
            self.floor_mut().add_cloud(cloud);
        }
    }

    /// Applies each cloud's effect to the creature in it, then decays and spreads the cloud.
    pub(super) fn update_clouds(&mut self) {
        let clouds = std::mem::take(&mut self.floor_mut().clouds);
        for cloud in clouds {
            match (cloud.vapour, self.id_at(cloud.position)) {
                (Vapour::Fire, Some(id)) => self.apply_effect(id, Effect::Burning, BURN_TURNS),
                (Vapour::Gas, Some(id)) => self.apply_effect(id, Effect::Poisoned, GAS_TURNS),
                _ => {}
            }
            self.spawn_cloud(Cloud { strength: cloud.strength - 1, ..cloud });
            if cloud.vapour != Vapour::Fire {
                for &step in ORTHOGONAL_STEPS {
                    self.spawn_cloud(Cloud {
                        position: cloud.position + step,
                        strength: cloud.strength - GAS_SPREAD_DECAY,
                        ..cloud
                    });
                }
            } else if cloud.strength < FIRE_STRENGTH {
                // A new fire spreads only after one turn, so that the hero can move away.
                for position in neighbours(cloud.position) {
                    if self.floor().tile(position).catches_fire() {
                        self.ignite(position);
                    }
                }
            }
        }
    }
}
