//! Several maps that are played one after another.

use super::Map;
use crate::random::fnv1a_64;
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMap {
    /// The file name, without the directory.
    pub name: String,
    pub map: Map,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    /// These are in the order of play.
    pub maps: Vec<NamedMap>,
    pub source: PackSource,
    /// The number of files that were not read because they exceed the size limit of a pack.
    pub skipped_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackSource {
    /// A link has no enemy letters or line ends.
    Link,
    Files,
    /// Holds the hash of the canonical path.
    Directory(u64),
}

impl Pack {
    /// Puts the maps in the natural order of their names.
    pub fn new(name: impl Into<String>, mut maps: Vec<NamedMap>, source: PackSource) -> Self {
        maps.sort_by(|a, b| natural_order(&a.name, &b.name));
        Self { name: name.into(), maps, source, skipped_count: 0 }
    }

    /// Identifies the maps and their order, independently of the file and directory names.
    pub fn id(&self) -> String {
        let ids: Vec<String> = self.maps.iter().map(|entry| entry.map.id()).collect();
        format!("{}-{:016x}", ids.len(), fnv1a_64(ids.join("/").as_bytes()))
    }
}

/// Orders names as people do: 2 comes before 10, `map.ber` before `map2.ber`, and case only breaks a tie.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    to_sort_key(a).cmp(&to_sort_key(b)).then_with(|| a.cmp(b))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum SortToken {
    /// Without its leading zeros a longer number is the greater, so no number is too long to compare.
    Number {
        length: usize,
        digits: Vec<u8>,
    },
    Text(Vec<u8>),
}

fn to_sort_key(name: &str) -> Vec<SortToken> {
    let name = name.to_lowercase();
    let stem = name.strip_suffix(".ber").unwrap_or(&name);
    let runs = stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let tokens = runs.map(|run| {
        if run[0].is_ascii_digit() {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            SortToken::Number { length: digits.len(), digits }
        } else {
            SortToken::Text(run.to_vec())
        }
    });
    tokens.collect()
}
