//! So Long: a dolphin gathers every fish in a reef, then leaves by the exit.
//!
//! A [`Dive`] stores only the changes from the initial state, and borrows the map for each turn. The cost of
//! a turn and the size of a save are therefore independent of the map size.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod attempt;
pub mod campaign;
mod dive;
mod pathfinding;
mod patrol;
mod puzzle;
mod repair;
mod shark;

pub use attempt::{Attempt, AttemptCommand};
pub use dive::{Dive, DiveStatus};
pub use patrol::Patrol;
pub use puzzle::{MAX_NAME_CHARS, Origin, Puzzle};
pub use shark::{Shark, Stun};

use crate::ber::Map;
use crate::grid::{Direction, Point};
use serde::{Deserialize, Serialize};

/// The maximum Manhattan distance at which a ping stuns a shark. Walls do not block it.
pub const SONAR_RANGE: i32 = 3;
/// The number of turns that a stunned shark skips, including the turn of the ping.
pub const STUN_TURNS: u32 = 3;
/// The maximum distance in tiles between a shark and its spawn tile.
pub const PATROL_RANGE: i32 = 4;

pub const MAX_STARS: u8 = 3;

/// Any map can be played under either rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// Gathered fish vanish, and the sonar stuns sharks. Every valid map can be won.
    #[default]
    Classic,
    /// Gathered fish follow the dolphin in a line, which it cannot cross and no shark may touch.
    /// There is no sonar, and a map may have no way to win.
    Shoal,
}

impl Rule {
    /// Returns the rule selected by the `ReadOptions` that `map` was parsed with.
    pub fn from_map(map: &Map) -> Self {
        if map.shoal() { Self::Shoal } else { Self::Classic }
    }

    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    pub fn allows(self, command: Command) -> bool {
        self == Self::Classic || command != Command::Ping
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Swim(Direction),
    Wait,
    Ping,
}

impl Command {
    pub const ALL: [Self; 6] = [
        Self::Swim(Direction::Up),
        Self::Swim(Direction::Right),
        Self::Swim(Direction::Down),
        Self::Swim(Direction::Left),
        Self::Wait,
        Self::Ping,
    ];

    /// Returns the character that encodes this command in a route string.
    pub fn to_char(self) -> char {
        match self {
            Self::Swim(direction) => ['U', 'R', 'D', 'L'][direction as usize],
            Self::Wait => 'W',
            Self::Ping => 'S',
        }
    }

    pub fn from_char(character: char) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.to_char() == character)
    }
}

/// An effect of a turn. The events of a turn are sufficient for [`Dive::undo`] to revert it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The move was blocked by a wall, the closed exit or the line. It is the turn's only event, and the move
    /// count is unchanged.
    Bumped(Direction),
    Swam {
        from: Point,
        direction: Direction,
        /// Under the Shoal rule, the previous tile of the line's tail, or `None` if the line grew.
        vacated: Option<Point>,
    },
    Waited,
    Pinged,
    Stunned {
        spawn: Point,
        previous: Option<Stun>,
    },
    Ate(Point),
    ExitOpened,
    Caught {
        spawn: Point,
        /// The collision tile: that of the dolphin or of a fish in its line.
        position: Point,
    },
    Won,
}

/// Returns 3 if `moves` is at most `par`, 2 if it exceeds `par` by at most 20%, and otherwise 1.
pub fn count_stars(moves: u32, par: u32) -> u8 {
    if moves <= par {
        3
    } else if moves <= max_two_star_moves(par) {
        2
    } else {
        1
    }
}

pub fn max_two_star_moves(par: u32) -> u32 {
    par.saturating_add(par / 5)
}
