//! Projectile paths and affected areas, shared by the aim preview and by command execution.

use super::geometry::{distance, distance_squared, is_in_bounds, is_within_radius, ray, tiles_in_radius};
use super::hazards::{CANISTER_RADIUS, GAS_RADIUS};
use super::items::Reach;
use super::{Class, DamageType, ItemKind, Rogue, SIGHT_RADIUS, Tile};
use crate::grid::Point;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AimPreview {
    /// The projectile's path, excluding the hero's tile.
    pub line: Vec<Point>,
    /// Every tile affected this turn, including chained canister explosions.
    pub area: Vec<Point>,
}

impl Rogue {
    /// Returns the path and area of firing or throwing `kind` at `target`. Throws pass over monsters; shots
    /// stop at the first.
    pub fn preview_aim(&self, kind: ItemKind, target: Point) -> AimPreview {
        let from = self.hero.position;
        let definition = kind.definition();
        let is_thrown = definition.class == Class::Throwable;
        let is_beam = definition.reach == Reach::Line;
        if !is_in_bounds(target) || target == from {
            return AimPreview::default();
        }
        let reach = if is_beam { SIGHT_RADIUS } else { distance(from, target).min(SIGHT_RADIUS) };
        let mut line = self.trace_projectile(from, target, reach, is_thrown || is_beam);
        // A thrown item lands on the tile before the obstacle.
        line.pop_if(|&mut position| is_thrown && self.blocks_shots(position));
        let Some(&end) = line.last() else { return AimPreview::default() };
        let mut area = match definition.damage_type {
            _ if is_beam => line.clone(),
            DamageType::Shock => self.conduction_area(end),
            _ => self.blast_area(end, definition.radius),
        };
        if !is_thrown || definition.ignites {
            self.add_chain_reaction(&mut area);
        }
        AimPreview { line, area }
    }

    /// Returns whether `kind` deals damage and its area, aimed at `target`, includes the hero.
    pub fn would_hurt_hero(&self, kind: ItemKind, target: Point) -> bool {
        !kind.is_harmless() && self.preview_aim(kind, target).area.contains(&self.hero.position)
    }

    pub(super) fn add_chain_reaction(&self, area: &mut Vec<Point>) {
        let add_blast = |area: &mut Vec<Point>, center, radius| {
            let mut blast = self.blast_area(center, radius);
            blast.retain(|position| !area.contains(position));
            area.append(&mut blast);
        };
        let mut next = 0;
        while let Some(&position) = area.get(next) {
            if self.floor().tile(position) == Tile::FuelCanister {
                add_blast(area, position, CANISTER_RADIUS);
            }
            next += 1;
        }
        // Gas canisters are processed last, because they do not trigger other canisters.
        for position in area.clone() {
            if self.floor().tile(position) == Tile::GasCanister {
                add_blast(area, position, GAS_RADIUS);
            }
        }
    }

    /// Returns the positions of visible monsters, then of visible canisters, each sorted by distance.
    pub fn targets(&self) -> Vec<Point> {
        let canister = |position| self.floor().tile(position).is_canister();
        let rank = |position| (canister(position), distance_squared(self.hero.position, position));
        let canisters = tiles_in_radius(self.hero.position, SIGHT_RADIUS)
            .filter(|&position| canister(position) && self.is_visible(position));
        let mut targets = Vec::new();
        for position in self.monsters_in_view().map(|monster| monster.position).chain(canisters) {
            targets.insert(targets.partition_point(|&other| rank(other) <= rank(position)), position);
        }
        targets
    }

    /// Returns up to `reach` tiles of the ray through `to`, ending at the first obstacle. Creatures are
    /// obstacles unless `piercing`.
    pub(super) fn trace_projectile(&self, from: Point, to: Point, reach: i32, piercing: bool) -> Vec<Point> {
        let stops =
            |position| self.blocks_shots(position) || !piercing && self.creature_at(position).is_some();
        let mut line = Vec::new();
        for position in
            ray(from, to, Self::find_clear_bias(from, to, &stops).unwrap_or(4)).take(reach as usize)
        {
            line.extend(is_in_bounds(position).then_some(position));
            if stops(position) {
                break;
            }
        }
        line
    }

    pub(super) fn has_clear_shot(&self, from: Point, to: Point) -> bool {
        self.trace_projectile(from, to, distance(from, to), false).last() == Some(&to)
    }

    /// Returns the tiles within `radius` of `center` that no obstacle shields.
    pub(super) fn blast_area(&self, center: Point, radius: i32) -> Vec<Point> {
        tiles_in_radius(center, radius)
            .filter(|&position| self.is_in_blast(center, radius, position))
            .collect()
    }

    pub(super) fn is_in_blast(&self, center: Point, radius: i32, position: Point) -> bool {
        is_within_radius(center, position, radius)
            && self.floor().tile(position) != Tile::Wall
            && Self::find_clear_bias(center, position, &|position| self.blocks_shots(position)).is_some()
    }
}
