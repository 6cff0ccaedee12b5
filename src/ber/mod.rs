//! The `.ber` map format: text becomes a valid [`Map`], or a [`ValidationErrors`] that says why not.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod defects;
mod generate;
mod grid;
mod layout;
mod line_endings;
pub mod link;
mod map;
mod options;
mod pack;
mod problem;
mod reach;
mod read;
mod scan;
mod tile_counts;
mod walls;
mod whitespace;

pub use defects::inject_defect;
pub use generate::{GenerationRequest, Terrain, generate, generate_with_terrain};
pub use grid::Grid;
pub use layout::Layout;
pub use line_endings::LineEndings;
pub use map::{Map, SHOAL_SUFFIX};
pub use options::ReadOptions;
pub use pack::{NamedMap, Pack, PackSource, natural_order};
pub use problem::{Problem, ProblemKind, ProblemLocation, ValidationErrors};
pub use reach::ReachableSet;
pub use read::{find_strict_problem, read, read_file};

pub const MAX_FILE_BYTES: usize = 64 << 20;

/// A tile is the byte that the file has for it, so that a large map is read by copying its rows.
pub mod tile {
    pub const FLOOR: u8 = b'0';
    pub const WALL: u8 = b'1';
    pub const FISH: u8 = b'C';
    pub const EXIT: u8 = b'E';
    pub const START: u8 = b'P';
    pub const SHARK: u8 = b'D';
    /// In a broken map only: a space, or where a row stops short.
    pub const GAP: u8 = b' ';
    /// In a broken map only: a character outside printable ASCII.
    pub const NON_ASCII: u8 = b'?';

    /// Without branches, so that the compiler can test many tiles at once.
    pub const fn is_known(tile: u8) -> bool {
        (tile.wrapping_sub(FLOOR) < 2) | (tile.wrapping_sub(FISH) < 3) | (tile == START)
    }
}
