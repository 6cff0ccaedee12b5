//! Counts the tiles of a row. This is the inner loop of `arcade check`.

use super::tile;

/// The counts of a chunk this long fit in a byte, which lets the compiler take 16 tiles at a time.
const CHUNK_TILES: usize = 224;

#[derive(Default)]
pub struct TileCounts {
    pub fish: u32,
    pub sharks: u32,
    pub starts_and_exits: u32,
    pub unknown: u32,
}

impl TileCounts {
    pub fn of(tiles: &[u8]) -> Self {
        let mut counts = Self::default();
        for chunk in tiles.chunks(CHUNK_TILES) {
            let mut fish = 0_u8;
            let mut sharks = 0_u8;
            let mut starts_and_exits = 0_u8;
            let mut unknown = 0_u8;
            // Comparisons are added up, because a branch would keep the loop to one tile at a time.
            for &tile in chunk {
                fish += u8::from(tile == tile::FISH);
                sharks += u8::from(tile == tile::SHARK);
                starts_and_exits += u8::from((tile == tile::START) | (tile == tile::EXIT));
                unknown += u8::from(!tile::is_known(tile));
            }
            counts.fish += u32::from(fish);
            counts.sharks += u32::from(sharks);
            counts.starts_and_exits += u32::from(starts_and_exits);
            counts.unknown += u32::from(unknown);
        }
        counts
    }
}
