//! How the text of a file differs from the grid that is made of it.

use super::tools::MAX_SIDE_TILES;
use serde::{Deserialize, Serialize};

/// A row may have these on either side. The grid leaves them out.
const PADDING_CHARACTERS: [char; 3] = [' ', '\t', '\r'];

/// A position in a file, counted from 1 as a text editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FilePosition {
    pub line: u32,
    pub column: u32,
}

/// Something about a file that saving it from the editor would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Normalization {
    BlankLines,
    Spaces,
    LineEndings,
    NonAsciiCharacters,
    /// The file has a byte-order mark, or is in UTF-16.
    Encoding,
}

/// The lines that are not blank, each with where its tiles start and what they are.
fn parse_rows(text: &str) -> impl Iterator<Item = (FilePosition, &str)> {
    (1..).zip(text.split('\n')).filter_map(|(line, whole)| {
        let indent = whole.len() - whole.trim_start_matches(PADDING_CHARACTERS).len();
        let tiles = whole.trim_matches(PADDING_CHARACTERS);
        (!tiles.is_empty()).then_some((FilePosition { line, column: indent as u32 + 1 }, tiles))
    })
}

/// Whether no side of the map in `text` exceeds `MAX_SIDE_TILES`.
pub fn is_within_size_limit(text: &str) -> bool {
    let max_side = MAX_SIDE_TILES as usize;
    parse_rows(text).enumerate().all(|(y, (_, tiles))| y < max_side && tiles.chars().count() <= max_side)
}

/// Where each row starts in the file. It is empty if row and line numbers agree anyway.
pub fn find_row_starts(text: &str) -> Vec<FilePosition> {
    let starts: Vec<FilePosition> = parse_rows(text).map(|(start, _)| start).collect();
    let is_plain = (1..).zip(&starts).all(|(line, &start)| start == FilePosition { line, column: 1 });
    if is_plain { Vec::new() } else { starts }
}

/// Old Macs ended a line with a carriage return alone.
pub fn has_lone_carriage_returns(text: &str) -> bool {
    !text.contains('\n') && text.contains('\r')
}

pub fn find_normalizations(text: &str) -> Vec<Normalization> {
    let crlf_count = text.matches("\r\n").count();
    let has_mixed_ends = crlf_count > 0 && crlf_count < text.matches('\n').count();
    let has_stray_returns = crlf_count < text.matches('\r').count();
    let is_blank = |line: &str| line.trim_matches(PADDING_CHARACTERS).is_empty();
    let is_padded = |line: &str| !is_blank(line) && line.trim_matches([' ', '\t']) != line;
    let is_non_ascii = |byte: u8| !matches!(byte, b' '..=b'~' | b'\r');
    let findings = [
        (Normalization::BlankLines, text.lines().any(is_blank)),
        (Normalization::Spaces, text.lines().any(is_padded)),
        (Normalization::LineEndings, has_mixed_ends || has_stray_returns),
        (
            Normalization::NonAsciiCharacters,
            parse_rows(text).any(|(_, tiles)| tiles.bytes().any(is_non_ascii)),
        ),
    ];
    findings.into_iter().filter_map(|(normalization, is_found)| is_found.then_some(normalization)).collect()
}
