//! A whole map, or a pack of them, as the end of a link.
//!
//! A map is `map/SIZE/TILES/CHECK`, and a pack is `pack/NAME/NAME.SIZE.TILES/NAME.SIZE.TILES/CHECK`.
//! A size is like `13x5`, and then `-open` for an open exit and `-shoal` for the shoal rule.
//!
//! The border of a valid map is known, so only the interior is written. A tile is as many 1 bits as its index
//! in [`TILES`], then a 0.

use super::map::{OPEN_EXIT_SUFFIX, SHOAL_SUFFIX};
use super::{Grid, Map, NamedMap, Pack, PackSource, ReadOptions, layout, tile};
use crate::link_codec::{BITS_PER_CHAR, read_bits, read_text, verify_checksum, write_bits, write_text};
use std::iter::repeat_n;

pub use crate::link_codec::{LinkError, MAX_LINK_CHARS, append_checksum};

pub const PREFIX: &str = "map/";
pub const PACK_PREFIX: &str = "pack/";
/// The longest file name on common filesystems.
const MAX_NAME_CHARS: usize = 255;

/// The commonest come first.
const TILES: [u8; 6] = [tile::FLOOR, tile::WALL, tile::FISH, tile::SHARK, tile::EXIT, tile::START];

/// None if the map is too large for a link.
pub fn write(map: &Map) -> Option<String> {
    let body = format!("{PREFIX}{}/{}", write_size(map), write_tiles(map)?);
    Some(append_checksum(&body)).filter(|link| link.len() <= MAX_LINK_CHARS)
}

pub fn read(link: &str) -> Result<Map, LinkError> {
    let fields = verify_checksum(link, PREFIX)?.split_once('/');
    fields.and_then(|(size, tiles)| read_map(size, tiles)).ok_or(LinkError::Corrupt)
}

/// None if the pack is empty, or too large for a link.
pub fn write_pack(pack: &Pack) -> Option<String> {
    let mut body = format!("{PACK_PREFIX}{}", write_text(&pack.name));
    for NamedMap { name, map } in &pack.maps {
        body += &format!("/{}.{}.{}", write_text(name), write_size(map), write_tiles(map)?);
    }
    Some(append_checksum(&body)).filter(|link| link.len() <= MAX_LINK_CHARS && !pack.maps.is_empty())
}

pub fn read_pack(link: &str) -> Result<Pack, LinkError> {
    let (name, maps) = verify_checksum(link, PACK_PREFIX)?.split_once('/').ok_or(LinkError::Corrupt)?;
    let name = read_text(name, MAX_NAME_CHARS).ok_or(LinkError::Corrupt)?;
    let maps = maps.split('/').map(read_named_map).collect::<Option<_>>().ok_or(LinkError::Corrupt)?;
    Ok(Pack { name, maps, source: PackSource::Link, skipped_count: 0 })
}

fn write_size(map: &Map) -> String {
    format!("{}x{}{}", map.width(), map.height(), map.rule_suffix())
}

fn write_tiles(map: &Map) -> Option<String> {
    let mut bits = Vec::new();
    for position in layout::interior_positions(map) {
        if bits.len() > MAX_LINK_CHARS * BITS_PER_CHAR {
            return None;
        }
        let ones = TILES.iter().position(|&tile| tile == map.get(position))?;
        bits.extend(repeat_n(true, ones));
        bits.push(false);
    }
    Some(write_bits(&bits))
}

fn read_named_map(fields: &str) -> Option<NamedMap> {
    let [name, size, tiles] = fields.split('.').collect::<Vec<_>>()[..] else { return None };
    Some(NamedMap { name: read_text(name, MAX_NAME_CHARS)?, map: read_map(size, tiles)? })
}

fn read_map(size: &str, encoded: &str) -> Option<Map> {
    let (size, shoal) = strip_rule_suffix(size, SHOAL_SUFFIX);
    let (size, open_exit) = strip_rule_suffix(size, OPEN_EXIT_SUFFIX);
    let (width, height) = size.split_once('x')?;
    let width: i32 = width.parse().ok()?;
    let height: i32 = height.parse().ok()?;
    let bits = read_bits(encoded)?;
    // A tile takes at least one bit, so the length of the link bounds the allocation.
    if width.min(height) < 3 || (width - 2).checked_mul(height - 2)? as usize > bits.len() {
        return None;
    }
    let mut tiles = bits.split(|&bit| !bit).map(|ones| TILES.get(ones.len()));
    let mut grid = Grid::filled(width, height, tile::WALL);
    for position in layout::interior_positions(&grid) {
        grid.set(position, *tiles.next()??);
    }
    grid.validate(&ReadOptions { open_exit, shoal, ..ReadOptions::default() }).ok()
}

/// The size without a rule's suffix, and whether it had that.
fn strip_rule_suffix<'a>(size: &'a str, suffix: &str) -> (&'a str, bool) {
    size.strip_suffix(suffix).map_or((size, false), |size| (size, true))
}
