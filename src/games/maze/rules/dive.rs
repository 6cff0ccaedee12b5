//! The state of one attempt at a map, and its transitions.

use super::{Command, Event, Patrol, Rule, Shark, Stun};
use crate::ber::{Map, tile};
use crate::grid::{Direction, Point};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// The limit on `Dive::moves`, which prevents overflow. `step` ignores commands once it is reached.
pub(super) const MAX_MOVES: u32 = 2_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiveStatus {
    Swimming,
    Caught,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dive {
    pub dolphin: Point,
    pub moves: u32,
    #[serde(rename = "outcome")]
    pub status: DiveStatus,
    /// The tile indices of the collected fish, in ascending order.
    pub(super) eaten: Vec<u32>,
    /// Each shark's latest stun, keyed by the index of its spawn tile.
    pub(super) stuns: BTreeMap<u32, Stun>,
    #[serde(default, skip_serializing_if = "Rule::is_classic")]
    pub(super) rule: Rule,
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    pub(super) line: VecDeque<Point>,
}

impl Dive {
    /// Returns the initial state under `Rule::from_map(map)`.
    pub fn new(map: &Map) -> Self {
        Self::with_rule(map, Rule::from_map(map))
    }

    pub fn with_rule(map: &Map, rule: Rule) -> Self {
        Self {
            dolphin: map.start(),
            moves: 0,
            status: DiveStatus::Swimming,
            eaten: Vec::new(),
            stuns: BTreeMap::new(),
            rule,
            line: VecDeque::new(),
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The fish that follow the dolphin, nearest first. There are none under the classic rule.
    pub fn line(&self) -> &VecDeque<Point> {
        &self.line
    }

    pub fn fish_left(&self, map: &Map) -> u32 {
        map.fish_count() - self.eaten.len() as u32
    }

    /// Whether `position` has an uncollected fish.
    pub fn has_fish(&self, map: &Map, position: Point) -> bool {
        map.get(position) == tile::FISH && self.eaten.binary_search(&map.tile_index(position)).is_err()
    }

    /// The positions of the collected fish.
    pub fn eaten(&self, map: &Map) -> impl Iterator<Item = Point> {
        self.eaten.iter().map(|&tile| Point::from_index(tile as usize, map.width()))
    }

    /// Whether `position` is neither a wall nor the closed exit.
    pub fn is_water(&self, map: &Map, position: Point) -> bool {
        !map.blocks(position) || self.wins_at(map, position)
    }

    /// Whether the line blocks a move to `position`. The tail vacates its tile in the same turn and does not
    /// block, unless the line's length is 1.
    pub fn line_blocks(&self, position: Point) -> bool {
        match self.line.iter().position(|&fish| fish == position) {
            Some(index) => index == 0 || index + 1 < self.line.len(),
            None => false,
        }
    }

    pub fn can_enter(&self, map: &Map, position: Point) -> bool {
        self.is_water(map, position) && !self.line_blocks(position)
    }

    /// Whether the dive is in progress and all four directions are blocked. Waiting cannot unblock one.
    pub fn is_stuck(&self, map: &Map) -> bool {
        let is_open = |direction: Direction| self.can_enter(map, self.dolphin + direction.offset());
        self.status == DiveStatus::Swimming && !Direction::ALL.into_iter().any(is_open)
    }

    pub(super) fn wins_at(&self, map: &Map, position: Point) -> bool {
        position == map.exit() && self.fish_left(map) == 0
    }

    /// Returns a shark that collides with the dolphin or its line if the dolphin ends the next turn at `to`.
    /// Moves are simultaneous, so following directly behind a shark is safe.
    pub fn find_threat(&self, map: &Map, to: Point) -> Option<Shark> {
        self.find_threat_to_dolphin(map, to).or_else(|| self.find_threat_to_line(map, to))
    }

    fn find_threat_to_dolphin(&self, map: &Map, to: Point) -> Option<Shark> {
        let swaps_positions = |shark: &Shark| shark.position == to && shark.next_position == self.dolphin;
        self.active_sharks_covering(map, to).find(|shark| shark.next_position == to || swaps_positions(shark))
    }

    fn find_threat_to_line(&self, map: &Map, to: Point) -> Option<Shark> {
        let mut line = self.predict_line(map, to);
        line.find_map(|fish| self.active_sharks_covering(map, fish).find(|shark| shark.next_position == fish))
    }

    /// Returns the positions of the line after a turn that the dolphin ends at `to`.
    fn predict_line(&self, map: &Map, to: Point) -> impl Iterator<Item = Point> {
        let grows = self.rule == Rule::Shoal && self.has_fish(map, to);
        let length = if grows { self.line.len() + 1 } else { self.line.len() };
        let vacated = (to != self.dolphin).then_some(self.dolphin);
        vacated.into_iter().chain(self.line.iter().copied()).take(length)
    }

    /// Returns the unstunned sharks whose lane contains `position`.
    fn active_sharks_covering(&self, map: &Map, position: Point) -> impl Iterator<Item = Shark> {
        let sharks = Patrol::covering(map, position).map(|patrol| self.shark(map, patrol));
        sharks.filter(|shark| shark.stun_turns_left == 0)
    }

    /// Applies `command` and returns its events. Does nothing if the dive has ended or the rule disallows
    /// `command`.
    pub fn step(&mut self, map: &Map, command: Command) -> Vec<Event> {
        if self.status != DiveStatus::Swimming || self.moves >= MAX_MOVES || !self.rule.allows(command) {
            return Vec::new();
        }
        let mut to = self.dolphin;
        if let Command::Swim(direction) = command {
            to = to + direction.offset();
            if !self.can_enter(map, to) {
                return vec![Event::Bumped(direction)];
            }
        }

        // The ping is applied before collision detection, so that it takes effect in this turn.
        let mut events = if command == Command::Ping { self.ping(map) } else { Vec::new() };
        let dolphin_threat = self.find_threat_to_dolphin(map, to);
        let line_threat = self.find_threat_to_line(map, to);
        let eats = dolphin_threat.is_none() && self.has_fish(map, to);
        match command {
            Command::Swim(direction) => events.push(self.move_dolphin(direction, eats)),
            Command::Wait => events.push(Event::Waited),
            Command::Ping => {}
        }
        self.moves += 1;

        if eats {
            self.eaten.insert(self.find_eaten_index(map, to), map.tile_index(to));
            events.push(Event::Ate(to));
        }
        if let Some(shark) = dolphin_threat.or(line_threat) {
            let position = if dolphin_threat.is_some() { to } else { shark.next_position };
            self.status = DiveStatus::Caught;
            events.push(Event::Caught { spawn: shark.patrol.spawn, position });
        } else if eats && self.fish_left(map) == 0 {
            events.push(Event::ExitOpened);
        } else if self.wins_at(map, to) {
            self.status = DiveStatus::Won;
            events.push(Event::Won);
        }
        events
    }

    /// Moves the dolphin one tile in `direction` and advances the line, which grows if `eats` is true.
    fn move_dolphin(&mut self, direction: Direction, eats: bool) -> Event {
        let from = self.dolphin;
        self.dolphin = from + direction.offset();
        let mut vacated = None;
        if self.rule == Rule::Shoal {
            self.line.push_front(from);
            if !eats {
                vacated = self.line.pop_back();
            }
        }
        Event::Swam { from, direction, vacated }
    }

    fn find_eaten_index(&self, map: &Map, position: Point) -> usize {
        self.eaten.partition_point(|&tile| tile < map.tile_index(position))
    }

    /// Reverts the latest turn. `events` must be what `step` returned for it.
    pub fn undo(&mut self, map: &Map, events: &[Event]) {
        for &event in events {
            match event {
                Event::Swam { from, vacated, .. } => {
                    self.dolphin = from;
                    self.line.extend(vacated);
                    self.line.pop_front();
                    self.moves -= 1;
                }
                Event::Waited | Event::Pinged => self.moves -= 1,
                Event::Stunned { spawn, previous: Some(stun) } => {
                    self.stuns.insert(map.tile_index(spawn), stun);
                }
                Event::Stunned { spawn, previous: None } => {
                    self.stuns.remove(&map.tile_index(spawn));
                }
                Event::Ate(position) => {
                    self.eaten.remove(self.find_eaten_index(map, position));
                }
                Event::Caught { .. } | Event::Won => self.status = DiveStatus::Swimming,
                Event::Bumped(_) | Event::ExitOpened => {}
            }
        }
    }
}
