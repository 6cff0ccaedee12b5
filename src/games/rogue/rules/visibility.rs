//! Line of sight and lighting. Visibility is symmetric between the hero and monsters.

use super::geometry::{distance, distance_squared, is_within_radius, ray, tiles_in_radius};
use super::{AiState, Creature, Event, Id, Rogue, Tile, Vapour};
use crate::grid::Point;

pub const SIGHT_RADIUS: i32 = 7;
const EMPTY_BATTERY_SIGHT_RADIUS: i32 = 4;

const GLOW_RADIUS: i32 = 3;
/// Brightness at the edge of the sight radius, in percent.
const MIN_BRIGHTNESS_PERCENT: i32 = 30;
/// Rounding offsets tried for a ray, most central first. Using several lets sight pass corners.
const RAY_BIASES: [i32; 4] = [3, 5, 1, 7];

impl Rogue {
    pub fn sight_radius(&self) -> i32 {
        if self.battery > 0 { SIGHT_RADIUS } else { EMPTY_BATTERY_SIGHT_RADIUS }
    }

    /// Returns whether `position` is a door with a creature in it.
    pub fn is_open_door(&self, position: Point) -> bool {
        self.floor().tile(position) == Tile::Door && self.creature_at(position).is_some()
    }

    fn blocks_sight(&self, position: Point) -> bool {
        self.floor().tile(position).definition().blocks_sight && !self.is_open_door(position)
    }

    pub(super) fn blocks_shots(&self, position: Point) -> bool {
        self.floor().tile(position).definition().blocks_shots && !self.is_open_door(position)
    }

    /// Returns the first bias whose ray from `from` to `to` has no `blocked` tile, excluding the endpoints.
    pub(super) fn find_clear_bias(from: Point, to: Point, blocked: &dyn Fn(Point) -> bool) -> Option<i32> {
        let between = (distance(from, to) - 1).max(0) as usize;
        RAY_BIASES.into_iter().find(|&bias| !ray(from, to, bias).take(between).any(blocked))
    }

    pub fn has_line_of_sight(&self, from: Point, to: Point) -> bool {
        is_within_radius(from, to, self.sight_radius())
            && Self::find_clear_bias(from, to, &|position| self.blocks_sight(position)).is_some()
    }

    pub fn is_visible(&self, position: Point) -> bool {
        self.has_line_of_sight(self.hero.position, position)
    }

    /// Returns the FOV: each visible tile with its brightness in percent, from the torch, lamps and fires. The
    /// result changes only on a step, so a view can cache it.
    pub fn compute_field_of_view(&self) -> Vec<(Point, i32)> {
        let floor = self.floor();
        let radius = self.sight_radius();
        let glows = |&position: &Point| {
            floor.tile(position) == Tile::Lamp || floor.vapour_at(position) == Some(Vapour::Fire)
        };
        let tiles: Vec<Point> = tiles_in_radius(self.hero.position, radius)
            .filter(|&position| self.is_visible(position))
            .collect();
        let mut sources = vec![(self.hero.position, radius)];
        sources.extend(tiles.iter().copied().filter(glows).map(|position| (position, GLOW_RADIUS)));
        let light = |position| {
            let from = |&(source, reach): &(Point, i32)| {
                100 - (100 - MIN_BRIGHTNESS_PERCENT) * distance_squared(source, position)
                    / (reach * (reach + 1))
            };
            sources.iter().map(from).fold(MIN_BRIGHTNESS_PERCENT, i32::max)
        };
        tiles.iter().map(|&position| (position, light(position))).collect()
    }

    pub fn monsters_in_view(&self) -> impl Iterator<Item = &Creature> {
        self.floor().monsters.iter().filter(|monster| self.is_visible(monster.position))
    }

    /// Returns the hidden monsters within a chip's `sense_range`.
    pub fn monsters_sensed(&self) -> impl Iterator<Item = &Creature> {
        let range = self.hooks().iter().map(|hooks| hooks.sense_range).max().unwrap_or(0);
        let sensed = move |position| {
            is_within_radius(self.hero.position, position, range) && !self.is_visible(position)
        };
        self.floor().monsters.iter().filter(move |monster| sensed(monster.position))
    }

    /// Records visible tiles, loot and monsters, and emits `Spotted` for monsters not in
    /// `previously_visible`.
    pub(super) fn update_visibility(&mut self, previously_visible: &[Id]) {
        for position in tiles_in_radius(self.hero.position, self.sight_radius()) {
            if !self.floor().is_known(position) && self.is_visible(position) {
                self.floor_mut().reveal(position);
            }
        }
        for index in 0..self.floor().loot.len() {
            let loot = &self.floor().loot[index];
            self.floor_mut().loot[index].seen = loot.seen || self.is_visible(loot.position);
        }
        let stationary = self.monsters_in_view().filter(|creature| {
            creature.ai_state == AiState::Asleep || creature.species.definition().speed == 0
        });
        let remembered =
            self.floor().remembered_monsters.iter().copied().filter(|&position| !self.is_visible(position));
        self.floor_mut().remembered_monsters =
            remembered.chain(stationary.map(|monster| monster.position)).collect();
        for index in 0..self.floor().monsters.len() {
            let &Creature { id, position, was_spotted, ai_state, .. } = &self.floor().monsters[index];
            let is_already_known =
                previously_visible.contains(&id) || was_spotted && ai_state == AiState::Asleep;
            if !is_already_known && self.is_visible(position) {
                self.floor_mut().monsters[index].was_spotted = true;
                self.events.push(Event::Spotted { id, position, first: !was_spotted });
            }
        }
    }
}
