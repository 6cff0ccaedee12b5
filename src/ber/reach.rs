//! Which tiles can be reached from the start.
//!
//! The flood fill works on blocks of 8 by 8 tiles, one bit per tile. An open block fills in a few shifts, and a
//! 4000 by 4000 map stays in the CPU cache whatever the shape of its paths.

use super::{Grid, tile};
use crate::grid::{Direction, Point, point};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

#[derive(Clone, Copy, Default)]
struct Block {
    /// These tiles can be entered, and have not been yet.
    unvisited: u64,
    reached: u64,
}

pub struct ReachableSet {
    /// Padded with solid blocks, so that every block has four neighbors.
    blocks: Vec<Block>,
    block_columns: usize,
    size: Point,
}

impl ReachableSet {
    /// Sharks and unknown letters block nothing. The exit does, unless it is `open_exit`.
    pub fn new(grid: &Grid, start: Point, open_exit: bool) -> Self {
        let block_columns = (grid.width() as usize).div_ceil(8) + 1;
        let blocks = vec![Block::default(); block_columns * ((grid.height() as usize).div_ceil(8) + 2)];
        let mut reach = Self { blocks, block_columns, size: point(grid.width(), grid.height()) };
        let solid_exit = if open_exit { tile::WALL } else { tile::EXIT };
        for (y, row) in grid.rows().enumerate() {
            let blocks = &mut reach.blocks[(y / 8 + 1) * block_columns..];
            for (block, packed) in blocks.iter_mut().zip(pack_tiles(row)) {
                block.unvisited |=
                    (mask_not_equal(packed, tile::WALL) & mask_not_equal(packed, solid_exit)) << (y % 8 * 8);
            }
        }
        if let Some((block, bit)) = reach.locate(start) {
            reach.flood_fill(block, bit);
        }
        reach
    }

    pub fn contains(&self, position: Point) -> bool {
        self.locate(position).is_some_and(|(block, bit)| self.blocks[block].reached & bit != 0)
    }

    /// Whether `position` is one step from a reached tile, as a solid exit must be.
    pub fn touches(&self, position: Point) -> bool {
        Direction::ALL.iter().any(|direction| self.contains(position + direction.offset()))
    }

    /// The fish that are out of reach, in reading order.
    pub fn find_unreachable_fish<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Point> + 'a {
        grid.rows().enumerate().flat_map(move |(y, row)| {
            let blocks = &self.blocks[(y / 8 + 1) * self.block_columns..];
            let unreached = blocks.iter().zip(pack_tiles(row)).map(move |(block, packed)| {
                (block.unvisited >> (y % 8 * 8) & !mask_not_equal(packed, tile::FISH)) as u8
            });
            unreached.enumerate().filter(|&(_, bits)| bits != 0).flat_map(move |(block, bits)| {
                (0..8).filter(move |x| bits >> x & 1 == 1).map(move |x| point(block as i32 * 8 + x, y as i32))
            })
        })
    }

    /// The index of a tile's block, and the tile's bit in it.
    fn locate(&self, position: Point) -> Option<(usize, u64)> {
        position.index(self.size.x, self.size.y)?;
        let x = position.x as usize;
        let y = position.y as usize;
        Some(((y / 8 + 1) * self.block_columns + x / 8, 1 << (y % 8 * 8 + x % 8)))
    }

    fn flood_fill(&mut self, block: usize, bit: u64) {
        let mut seeds = vec![(block, bit)];
        while let Some((index, seed)) = seeds.pop() {
            let block = &mut self.blocks[index];
            let filled = spread(seed & block.unvisited, block.unvisited);
            block.unvisited &= !filled;
            block.reached |= filled;
            // Each edge of the block propagates to the facing edge of its neighbor.
            for (neighbor, overflow) in [
                (index - self.block_columns, filled << 56),
                (index + self.block_columns, filled >> 56),
                (index - 1, (filled & LEFT_COLUMN) << 7),
                (index + 1, (filled & RIGHT_COLUMN) >> 7),
            ] {
                if overflow & self.blocks[neighbor].unvisited != 0 {
                    seeds.push((neighbor, overflow));
                }
            }
        }
    }
}

/// Grows `filled` through `unvisited` as far as it goes within one block.
fn spread(mut filled: u64, unvisited: u64) -> u64 {
    let grow = |filled: u64| {
        (filled | filled << 8 | filled >> 8 | (filled & !RIGHT_COLUMN) << 1 | (filled & !LEFT_COLUMN) >> 1)
            & unvisited
    };
    loop {
        // Unrolled, because the comparison is an unpredictable branch.
        let previous = grow(grow(grow(filled)));
        filled = grow(previous);
        if filled == previous {
            return filled;
        }
    }
}

/// A row, eight tiles at a time, padded with wall.
fn pack_tiles(row: &[u8]) -> impl Iterator<Item = u64> {
    let (chunks, rest) = row.as_chunks();
    let last = std::array::from_fn(|x| rest.get(x).copied().unwrap_or(tile::WALL));
    chunks.iter().copied().chain([last]).map(u64::from_le_bytes)
}

/// One bit for each of eight ASCII tiles, set where it is not `tile`.
fn mask_not_equal(packed: u64, tile: u8) -> u64 {
    let differs = (packed ^ (LEFT_COLUMN * u64::from(tile))).wrapping_add(!RIGHT_COLUMN) & RIGHT_COLUMN;
    // The product gathers the top bit of each byte in the highest one.
    differs.wrapping_mul(0x0002_0408_1020_4081) >> 56
}
