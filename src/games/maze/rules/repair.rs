//! Validates a deserialized dive against its map and the current constants.

use super::dive::MAX_MOVES;
use super::{Dive, DiveStatus, Patrol, Rule, STUN_TURNS};
use crate::ber::{Map, tile};
use crate::grid::{Direction, Point};
use std::collections::BTreeSet;

impl Dive {
    /// Clamps the move count and the stuns, and removes entries that match no fish or shark in `map`. Returns
    /// `None` only for an unplayable state, such as a dolphin inside a wall. The running time is independent
    /// of the map size.
    pub fn repair(mut self, map: &Map) -> Option<Self> {
        self.eaten.retain(|&tile_index| has_tile(map, tile_index, tile::FISH));
        self.eaten.sort_unstable();
        self.eaten.dedup();
        self.moves = self.moves.min(MAX_MOVES).max(self.eaten.len() as u32);
        self.repair_stuns(map);
        let line_length = if self.rule == Rule::Shoal { self.eaten.len() } else { 0 };
        self.line.truncate(line_length);

        let is_playable =
            self.is_dolphin_valid(map) && self.line.len() == line_length && self.is_line_valid(map);
        is_playable.then_some(self)
    }

    fn repair_stuns(&mut self, map: &Map) {
        let has_sonar = self.rule == Rule::Classic;
        self.stuns.retain(|&spawn, _| has_sonar && has_tile(map, spawn, tile::SHARK));
        // The turn of the ping counts as the first of `STUN_TURNS`.
        let max_end_move = self.moves + STUN_TURNS - 1;
        for (&spawn, stun) in &mut self.stuns {
            let patrol = Patrol::new(map, Point::from_index(spawn as usize, map.width()));
            stun.phase %= patrol.period();
            stun.end_move = stun.end_move.min(max_end_move);
        }
    }

    fn is_dolphin_valid(&self, map: &Map) -> bool {
        let is_open = |direction: Direction| self.is_water(map, self.dolphin + direction.offset());
        let is_at_open_exit = self.wins_at(map, self.dolphin);
        let is_status_valid = match self.status {
            DiveStatus::Swimming => !is_at_open_exit,
            DiveStatus::Won => is_at_open_exit,
            DiveStatus::Caught => true,
        };
        self.is_water(map, self.dolphin) && Direction::ALL.into_iter().any(is_open) && is_status_valid
    }

    /// Whether the line is a connected path from the dolphin over unblocked tiles, with no tile repeated.
    fn is_line_valid(&self, map: &Map) -> bool {
        let mut previous = self.dolphin;
        let mut occupied = BTreeSet::from([map.tile_index(previous)]);
        for &fish in &self.line {
            if map.blocks(fish)
                || fish.manhattan_distance(previous) != 1
                || !occupied.insert(map.tile_index(fish))
            {
                return false;
            }
            previous = fish;
        }
        true
    }
}

fn has_tile(map: &Map, tile_index: u32, expected: u8) -> bool {
    map.tiles().get(tile_index as usize) == Some(&expected)
}
