//! Whitespace around the rows of a file: spaces, tabs, carriage returns and blank lines.

use super::scan::rows;
use super::{ProblemKind, ProblemLocation};
use crate::grid::point;

/// Editors leave these around a row, so only `--strict` counts them.
pub const WHITESPACE: [char; 3] = [' ', '\t', '\r'];
pub const LONE_CARRIAGE_RETURN: &str = "a line ends in a lone carriage return; save the file with LF or CRLF";

/// Returns the whitespace problems that only `--strict` reports, with their messages.
pub fn find(text: &str) -> impl Iterator<Item = (ProblemKind, ProblemLocation, &'static str)> {
    let mut rows_above = 0;
    (1..).zip(text.split_inclusive('\n')).filter_map(move |(line, with_newline)| {
        let content = with_newline.strip_suffix('\n').unwrap_or(with_newline);
        let row = content.trim_end_matches(WHITESPACE);
        let y = rows_above;
        if !row.is_empty() {
            rows_above += 1;
        }
        let location = |column, x| ProblemLocation { line, column, tile: point(x, y) };
        if content.is_empty() {
            Some((ProblemKind::BlankLine, location(1, 0), "--strict allows no blank line"))
        } else if row.starts_with(WHITESPACE) {
            Some((ProblemKind::BadCharacter, location(1, -1), describe(with_newline)))
        } else if row.len() < content.len() {
            let location = location(row.chars().count() + 1, row.len() as i32);
            Some((ProblemKind::BadCharacter, location, describe(&with_newline[row.len()..])))
        } else {
            None
        }
    })
}

/// Describes the whitespace at the start of `rest`.
fn describe(rest: &str) -> &'static str {
    if rest.starts_with("\r\n") {
        "the line ends in CRLF, as on Windows; --strict allows only LF"
    } else if rest.starts_with('\r') {
        "a line ends in a lone carriage return; save the file with LF"
    } else {
        "--strict allows no space or tab around a row"
    }
}

/// Returns the end of the first row, if `text` has CR line endings.
pub fn find_cr_line_ending(text: &str) -> Option<ProblemLocation> {
    let mut rows = rows(text);
    let only_row = rows.next()?;
    if rows.next().is_some() {
        return None;
    }
    let (first_row, _) = only_row.tiles.split_once('\r')?;
    let is_text = first_row.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
    only_row.location(first_row.len()).filter(|_| is_text)
}
