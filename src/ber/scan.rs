//! One pass over the text, for every problem that is not about paths.

use super::tile_counts::TileCounts;
use super::whitespace::{self, WHITESPACE};
use super::{ProblemKind, ProblemLocation, ReadOptions, ValidationErrors, tile};
use crate::grid::{Point, point};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The bit after those of the 26 capitals.
const NOT_A_CAPITAL: u32 = 1 << 26;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    line: usize,
    indent: usize,
    y: i32,
    pub tiles: &'a str,
}

impl Row<'_> {
    pub fn location(&self, x: usize) -> Option<ProblemLocation> {
        Some(ProblemLocation { line: self.line, column: self.indent + x + 1, tile: point(x as i32, self.y) })
    }

    /// The columns that hold `tile`, from 0.
    fn find(&self, tile: u8) -> impl Iterator<Item = usize> {
        self.tiles
            .chars()
            .enumerate()
            .filter(move |&(_, character)| character == char::from(tile))
            .map(|(x, _)| x)
    }

    fn width(&self) -> usize {
        if self.tiles.is_ascii() { self.tiles.len() } else { self.tiles.chars().count() }
    }
}

/// Returns the non-blank lines, trimmed of whitespace.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let lines = (1..).zip(text.split('\n')).filter_map(|(line, content)| {
        let unindented = content.trim_start_matches(WHITESPACE);
        let tiles = unindented.trim_end_matches(WHITESPACE);
        (!tiles.is_empty()).then_some((line, content.len() - unindented.len(), tiles))
    });
    (0..).zip(lines).map(|(y, (line, indent, tiles))| Row { line, indent, y, tiles })
}

/// What the pass found. The tiles are a rectangle only if there are no problems.
#[derive(Default)]
pub(super) struct Scan {
    pub errors: ValidationErrors,
    pub tiles: Vec<u8>,
    pub width: usize,
    pub start: Option<Point>,
    pub exit: Option<Point>,
    pub fish: u32,
    pub sharks: u32,
    /// There is a bit for each unknown capital, and `NOT_A_CAPITAL` for any other unknown character.
    unknown_character_mask: u32,
}

impl Scan {
    pub fn new(text: &str, options: &ReadOptions, errors: ValidationErrors) -> Self {
        let mut scan = Self { errors, tiles: Vec::with_capacity(text.len()), ..Self::default() };
        if options.strict {
            for (kind, location, message) in whitespace::find(text) {
                scan.errors.add(kind, Some(location), message);
            }
        }
        let mut previous = None::<Row>;
        let mut is_ragged = false;
        for row in rows(text) {
            match previous {
                None => {
                    scan.width = row.width();
                    scan.expect_wall(&row, "top");
                }
                Some(previous) if previous.line + 1 < row.line && !options.strict => {
                    let location =
                        ProblemLocation { line: previous.line + 1, column: 1, tile: point(0, row.y) };
                    let message = "a blank line splits the map; remove it, or keep one map in a file";
                    scan.errors.add(ProblemKind::BlankLine, Some(location), message);
                }
                Some(_) => {}
            }
            is_ragged |= row.width() != scan.width;
            scan.expect_side_walls(&row);
            scan.scan_row(&row, options);
            previous = Some(row);
        }
        match previous {
            Some(last) => {
                if last.y > 0 {
                    scan.expect_wall(&last, "bottom");
                }
                scan.expect_entities();
            }
            None if scan.errors.problems.iter().any(|problem| problem.kind == ProblemKind::BadCharacter) => {}
            None => scan.errors.add(ProblemKind::Empty, None, "the file holds no map"),
        }
        if is_ragged {
            scan.report_ragged_rows(text);
        }
        scan
    }

    /// The unknown capitals, if nothing else is wrong.
    pub fn possible_enemies(&self) -> String {
        let only_capitals = self.unknown_character_mask & NOT_A_CAPITAL == 0
            && self.errors.problems.iter().all(|problem| problem.kind == ProblemKind::BadCharacter);
        ('A'..='Z')
            .filter(|&character| {
                only_capitals && self.unknown_character_mask & get_character_bit(character) != 0
            })
            .collect()
    }

    fn scan_row(&mut self, row: &Row, options: &ReadOptions) {
        let counts = TileCounts::of(row.tiles.as_bytes());
        self.fish += counts.fish;
        self.sharks += counts.sharks;
        if counts.unknown > 0 {
            self.scan_characters(row, options);
        } else if self.errors.problems.is_empty() {
            self.tiles.extend_from_slice(row.tiles.as_bytes());
        }
        if counts.sharks > 0 && options.no_enemies {
            self.errors.add_each(ProblemKind::BadCharacter, row.find(tile::SHARK), |x| {
                (row.location(x), "'D' is an enemy, and --no-enemies allows none".into())
            });
        }
        if counts.starts_and_exits > 0 {
            let mut starts = row.find(tile::START);
            self.start = self.start.or_else(|| Some(point(starts.next()? as i32, row.y)));
            self.errors.add_each(ProblemKind::SeveralPlayers, starts, |x| {
                (row.location(x), "another start (P); a map has exactly one".into())
            });
            let mut exits = row.find(tile::EXIT);
            self.exit = self.exit.or_else(|| Some(point(exits.next()? as i32, row.y)));
            self.errors.add_each(ProblemKind::SeveralExits, exits, |x| {
                (row.location(x), "another exit (E); a map has exactly one".into())
            });
        }
    }

    /// Turns the chosen enemy letters into sharks, and reports every other unknown character.
    fn scan_characters(&mut self, row: &Row, options: &ReadOptions) {
        let unknown = row.tiles.chars().enumerate().filter(|&(_, character)| {
            if character.is_ascii() && tile::is_known(character as u8) {
                self.tiles.push(character as u8);
                false
            } else if options.is_enemy(character) {
                self.tiles.push(tile::SHARK);
                self.sharks += 1;
                false
            } else {
                self.unknown_character_mask |= get_character_bit(character);
                true
            }
        });
        self.errors.add_each(ProblemKind::BadCharacter, unknown, |(x, character)| {
            (row.location(x), describe(character))
        });
    }

    /// The corners are left to `expect_side_walls`.
    fn expect_wall(&mut self, row: &Row, side: &str) {
        let inner = row.tiles.chars().enumerate().take(row.width() - 1).skip(1);
        self.report_open_walls(row, inner.filter(|&(_, character)| character != '1').map(|(x, _)| x), side);
    }

    fn expect_side_walls(&mut self, row: &Row) {
        if !row.tiles.starts_with('1') {
            self.report_open_walls(row, [0].into_iter(), "left");
        }
        if !row.tiles.ends_with('1') && row.width() > 1 {
            self.report_open_walls(row, [row.width() - 1].into_iter(), "right");
        }
    }

    fn report_open_walls(&mut self, row: &Row, columns: impl Iterator<Item = usize>, side: &str) {
        self.errors.add_each(ProblemKind::OpenWall, columns, |x| {
            (row.location(x), format!("the {side} wall is open here; every border tile must be 1"))
        });
    }

    fn expect_entities(&mut self) {
        for (missing, kind, message) in [
            (self.start.is_none(), ProblemKind::NoPlayer, "there is no start (P)"),
            (self.exit.is_none(), ProblemKind::NoExit, "there is no exit (E)"),
            (self.fish == 0, ProblemKind::NoCollectible, "there is no collectible (C)"),
        ] {
            if missing {
                self.errors.add(kind, None, message);
            }
        }
    }

    fn report_ragged_rows(&mut self, text: &str) {
        let Some(reference) = find_reference_row(text) else { return };
        let width = reference.width();
        let ragged = rows(text).filter(|row| row.width() != width);
        self.errors.add_each(ProblemKind::NotRectangular, ragged, |row| {
            let message = format!(
                "this row is {} wide, but the row on line {} is {width}",
                row.width(),
                reference.line
            );
            (row.location(row.width().min(width)), message)
        });
    }
}

/// Returns the first row of the most frequent width. Of equally frequent widths, the earliest wins.
fn find_reference_row(text: &str) -> Option<Row<'_>> {
    // A text of n bytes has at most sqrt(2n) distinct widths, so this map stays small.
    let mut rows_by_width = BTreeMap::new();
    for row in rows(text) {
        let (row_count, _) = rows_by_width.entry(row.width()).or_insert((0_usize, row));
        *row_count += 1;
    }
    let most_frequent =
        rows_by_width.into_values().max_by_key(|&(row_count, row)| (row_count, Reverse(row.line)));
    most_frequent.map(|(_, row)| row)
}

fn get_character_bit(character: char) -> u32 {
    if character.is_ascii_uppercase() { 1 << (character as u8 - b'A') } else { NOT_A_CAPITAL }
}

/// Says what an unknown character is, since many cannot be seen or look like a tile.
pub(super) fn describe(character: char) -> String {
    let name = match character {
        'c' | 'd' | 'e' | 'p' => {
            let capital = character.to_ascii_uppercase();
            return format!("'{character}' is not a tile; tiles are capitals, like '{capital}'");
        }
        'O' | 'o' => return format!("the letter '{character}' is not a tile; floor is the digit 0"),
        '\r' => return whitespace::LONE_CARRIAGE_RETURN.into(),
        '\0' | '\u{fffd}' => return "this is not text in UTF-8, or in UTF-16 with a byte-order mark".into(),
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        '\u{a0}' => "a no-break space".into(),
        '\u{feff}' => "a byte-order mark".into(),
        _ if character.is_ascii_graphic() => format!("'{character}'"),
        _ => format!("the character U+{:04X}", u32::from(character)),
    };
    format!("{name} is not a tile; the tiles are 0 1 C E P D")
}
