//! Shark positions during a dive, and the sonar that stuns them.

use super::{Dive, Event, Patrol, SONAR_RANGE, STUN_TURNS};
use crate::ber::Map;
use crate::grid::{Point, point};
use serde::{Deserialize, Serialize};

/// A shark's latest stun. With the move count, it determines the shark's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stun {
    /// The shark's patrol phase when it was stunned.
    pub phase: u32,
    /// The value of `Dive::moves` at which the stun expires.
    #[serde(rename = "wakes")]
    pub end_move: u32,
}

/// A shark's state between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shark {
    pub patrol: Patrol,
    /// The step index within the patrol cycle, in `0..patrol.period()`.
    pub phase: u32,
    /// The position before the last turn.
    pub previous_position: Point,
    pub position: Point,
    /// The position after the next turn, unless that turn is a ping.
    pub next_position: Point,
    /// The number of remaining turns in which the shark neither moves nor collides.
    pub stun_turns_left: u32,
}

impl Dive {
    pub fn shark(&self, map: &Map, patrol: Patrol) -> Shark {
        let stun = self.stuns.get(&map.tile_index(patrol.spawn)).copied().unwrap_or_default();
        let steps_since_stun = self.moves.saturating_sub(stun.end_move);
        let stun_turns_left = stun.end_move.saturating_sub(self.moves);
        let phase = (stun.phase + steps_since_stun) % patrol.period();
        let position = patrol.position_after(phase);
        let previous_position =
            if steps_since_stun > 0 { patrol.position_after(phase + patrol.period() - 1) } else { position };
        let next_position = if stun_turns_left == 0 { patrol.position_after(phase + 1) } else { position };
        Shark { patrol, phase, previous_position, position, next_position, stun_turns_left }
    }

    /// Returns the sharks that spawn within `PATROL_RANGE` of the inclusive rectangle `from` to `to`.
    pub fn sharks_near(&self, map: &Map, from: Point, to: Point) -> impl Iterator<Item = Shark> {
        Patrol::near(map, from, to).map(|patrol| self.shark(map, patrol))
    }

    /// Stuns every shark within `SONAR_RANGE` of the dolphin.
    pub(super) fn ping(&mut self, map: &Map) -> Vec<Event> {
        let mut events = vec![Event::Pinged];
        let range = point(SONAR_RANGE, SONAR_RANGE);
        for patrol in Patrol::near(map, self.dolphin - range, self.dolphin + range) {
            let shark = self.shark(map, patrol);
            if shark.position.manhattan_distance(self.dolphin) <= SONAR_RANGE {
                let stun = Stun { phase: shark.phase, end_move: self.moves + STUN_TURNS };
                let previous = self.stuns.insert(map.tile_index(patrol.spawn), stun);
                events.push(Event::Stunned { spawn: patrol.spawn, previous });
            }
        }
        events
    }
}
