//! Dot's rules: a tile or block with the background's color is not solid.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod attempt;
mod position;
mod room;
mod solver;
pub mod trace;

pub use attempt::{Attempt, AttemptCommand, Level};
pub use position::{Command, Event, MAX_SWITCHES, Position};
pub use room::{BLOCKS, Block, Color, DOORS, Room, Tile, WALLS};
pub use solver::{SearchResult, Solution, Solver};
