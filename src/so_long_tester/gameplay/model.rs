//! The rules of so_long, to predict what a program should do with each move.

use super::tracker::Sighting;
use crate::ber::{Grid, tile};
use crate::grid::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move,
    Collect,
    Bump,
    /// A move onto the exit while collectibles remain.
    ClosedExit,
    Win,
}

#[derive(Clone)]
pub struct Model<'a> {
    initial_map: &'a Grid,
    /// Without the start and the collected items.
    map: Grid,
    pub position: Point,
}

impl<'a> Model<'a> {
    pub fn new(initial_map: &'a Grid) -> Self {
        let position = initial_map.find(tile::START).next().unwrap_or_default();
        let mut map = initial_map.clone();
        map.set(position, tile::FLOOR);
        Self { initial_map, map, position }
    }

    pub fn predict_event(&self, direction: Direction) -> Event {
        match self.map.get(self.position + direction.offset()) {
            tile::WALL => Event::Bump,
            tile::FISH => Event::Collect,
            tile::EXIT if self.map.find(tile::FISH).next().is_some() => Event::ClosedExit,
            tile::EXIT => Event::Win,
            _ => Event::Move,
        }
    }

    /// `can_cross_exit` decides whether the player moves on [`Event::ClosedExit`].
    pub fn apply_move(&mut self, direction: Direction, can_cross_exit: bool) -> Event {
        let event = self.predict_event(direction);
        if event != Event::Bump && (event != Event::ClosedExit || can_cross_exit) {
            self.position = self.position + direction.offset();
        }
        if event == Event::Collect {
            self.map.set(self.position, tile::FLOOR);
        }
        event
    }

    /// What the tracker should report for the current position.
    pub fn predict_sighting(&self) -> Sighting {
        if self.initial_map.get(self.position) == tile::FLOOR {
            Sighting::At(self.position)
        } else {
            Sighting::NotOnFloor
        }
    }

    /// A map that starts in the current state.
    pub fn to_map(&self) -> Grid {
        let mut map = self.map.clone();
        map.set(self.position, tile::START);
        map
    }
}
