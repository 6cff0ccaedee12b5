//! Smaller variants of a map file, for shrinking a failure.

use crate::ber::tile;
use std::iter::successors;
use std::ops::Range;

/// Single tiles are changed only in a file of at most this size.
const MAX_TILE_EDIT_BYTES: usize = 400;
/// A map is divided into at most this many strips in each direction.
const MAX_STRIP_COUNT: usize = 32;

/// The lines of a file. The last is empty if the file ends in a newline.
type Lines = Vec<Vec<u8>>;

/// Passes `consume` the variants of `bytes`, with the largest reductions first.
pub fn with_reductions<T>(bytes: &[u8], consume: impl FnOnce(&mut dyn Iterator<Item = Vec<u8>>) -> T) -> T {
    let lines: &Lines = &bytes.split(|&byte| byte == b'\n').map(Vec::from).collect();
    let width = lines.iter().map(Vec::len).max().unwrap_or(0);
    let strip_counts = successors(Some(2), |&count| (count < MAX_STRIP_COUNT).then_some(count * 2));
    let removals = strip_counts.flat_map(move |count| {
        let row_removals = split_into_strips(lines.len(), count).map(|strip| remove_range(lines, &strip));
        let remove_columns = |strip| lines.iter().map(|line| remove_range(line, &strip)).collect();
        row_removals.chain(split_into_strips(width, count).map(remove_columns))
    });
    let is_small = lines.len() * width <= MAX_TILE_EDIT_BYTES;
    let positions = (1..lines.len()).flat_map(|y| (1..lines[y].len().saturating_sub(1)).map(move |x| (x, y)));
    let positions = positions.take_while(move |_| is_small);
    let clearings = positions.clone().filter_map(|(x, y)| clear_tile(lines, x, y));
    let moves = positions.filter_map(|(x, y)| move_piece_earlier(lines, x, y));
    consume(
        &mut removals
            .chain(clearings)
            .chain(moves)
            .map(|lines| lines.join(&b'\n'))
            .filter(|variant| variant != bytes),
    )
}

/// Divides `0..length` into about `count` ranges.
fn split_into_strips(length: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let strip_length = length.div_ceil(count).max(1);
    (0..length).step_by(strip_length).map(move |start| start..start + strip_length)
}

fn remove_range<T: Clone>(items: &[T], range: &Range<usize>) -> Vec<T> {
    items
        .iter()
        .enumerate()
        .filter(|(index, _)| !range.contains(index))
        .map(|(_, item)| item.clone())
        .collect()
}

/// Replaces one tile with floor, unless it is in the last row.
fn clear_tile(lines: &Lines, x: usize, y: usize) -> Option<Lines> {
    lines.get(y + 1).filter(|next_line| !next_line.is_empty())?;
    let mut lines = lines.clone();
    lines[y][x] = tile::FLOOR;
    Some(lines)
}

/// Moves a piece to the first floor tile before it, which may make its row or column removable.
fn move_piece_earlier(lines: &Lines, x: usize, y: usize) -> Option<Lines> {
    let piece = Some(lines[y][x]).filter(|piece| ![tile::FLOOR, tile::WALL].contains(piece))?;
    let find_floor = |row: usize| {
        let column = lines[row].iter().skip(1).position(|&tile| tile == tile::FLOOR)? + 1;
        ((row, column) < (y, x) && column + 1 < lines[row].len()).then_some((row, column))
    };
    let (row, column) = (1..=y).find_map(find_floor)?;
    let mut lines = lines.clone();
    lines[y][x] = tile::FLOOR;
    lines[row][column] = piece;
    Some(lines)
}
