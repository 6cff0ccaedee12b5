//! Seeded randomness that can be saved, and the hash that turns text into a seed.
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

use quad_rand::RandGenerator;
use serde::{Deserialize, Serialize};

/// A 64-bit FNV-1a hash. Seeds and storage keys depend on it, so it must never change.
pub fn fnv1a_64(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// quad-rand keeps its state private, so this holds a seed and a count and reseeds for each draw.
/// It builds on `rand()` alone, because the crate's ranges and shuffle are biased.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random {
    seed: u64,
    draws: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    pub fn from_text(seed: &str) -> Self {
        Self::new(fnv1a_64(seed.as_bytes()))
    }

    /// For a seed that a player types. Case is ignored, because the keyboard on the screen has only capitals.
    pub fn from_typed_text(seed: &str) -> Self {
        Self::from_text(&seed.trim().to_ascii_uppercase())
    }

    /// An independent stream, the same however much has been drawn from this one.
    pub fn fork(&self, stream: u64) -> Self {
        Self::new(mix_bits(mix_bits(self.seed) ^ stream))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.draws = self.draws.wrapping_add(1);
        let generator = RandGenerator::new();
        generator.srand(mix_bits(self.seed ^ mix_bits(self.draws)));
        generator.rand()
    }

    /// From 0 up to, but not including, `count`.
    pub fn index_below(&mut self, count: usize) -> usize {
        ((u64::from(self.next_u32()) * count as u64) >> 32) as usize
    }

    /// From `low` to `high`, both included.
    pub fn range_inclusive(&mut self, low: i32, high: i32) -> i32 {
        low + self.index_below((high - low + 1).max(1) as usize) as i32
    }

    pub fn chance_percent(&mut self, chance: i32) -> bool {
        self.range_inclusive(0, 99) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index_below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index_below(last + 1));
        }
    }
}

/// Decorrelates consecutive numbers, because the generator's first output correlates with its seed.
fn mix_bits(number: u64) -> u64 {
    let product = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 29)
}
