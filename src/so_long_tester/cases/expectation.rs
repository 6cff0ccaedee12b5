//! The expected verdict on a case, and the ambiguities of the exercise that it depends on.

use crate::ber::{self, Grid, Map, ProblemKind, ReadOptions, tile};
use crate::grid::{Point, point};
use encoding_rs::{Encoding, UTF_8};

/// Fits a 1920x1080 screen with tiles of 100 pixels.
pub const MAX_ORDINARY_SIZE: Point = point(19, 10);
/// The size of the larger example in the exercise.
pub const EXAMPLE_SIZE: Point = point(34, 6);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expectation {
    BadArguments,
    /// Invalid under every interpretation. `reason` describes the first of `kinds`.
    Invalid {
        kinds: Vec<ProblemKind>,
        reason: String,
    },
    /// Valid for a program that allows each of `ambiguities`.
    Valid {
        ambiguities: Vec<Ambiguity>,
        size: Point,
    },
}

impl Expectation {
    pub fn is_valid(&self) -> bool {
        matches!(self, Self::Valid { .. })
    }

    pub fn ambiguities(&self) -> &[Ambiguity] {
        match self {
            Self::Valid { ambiguities, .. } => ambiguities,
            _ => &[],
        }
    }

    pub fn is_large(&self) -> bool {
        self.ambiguities().contains(&Ambiguity::LargeMap)
    }

    /// Zero unless the map is valid.
    pub fn size(&self) -> Point {
        match self {
            Self::Valid { size, .. } => *size,
            _ => Point::default(),
        }
    }
}

/// A program may accept or refuse each of these, if it does so consistently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ambiguity {
    FinalNewline,
    NoFinalNewline,
    BlankLineAbove,
    BlankLinesAbove,
    BlankLineBelow,
    BlankLinesBelow,
    PathAcrossExit,
    ExtraLetter(char),
    PathAcrossEnemy,
    LargeMap,
    Crlf,
    Spaces,
    ByteOrderMark,
    UppercaseExtension,
    HiddenFile,
    EmptyStem,
}

impl Ambiguity {
    pub fn description(self) -> String {
        let description = match self {
            Self::FinalNewline => "a final newline",
            Self::NoFinalNewline => "no final newline",
            Self::BlankLineAbove => "a blank line above the map",
            Self::BlankLinesAbove => "several blank lines above the map",
            Self::BlankLineBelow => "a blank line below the map",
            Self::BlankLinesBelow => "several blank lines below the map",
            Self::PathAcrossExit => "a path that crosses the exit",
            Self::ExtraLetter(letter) => return format!("the extra letter {letter}"),
            Self::PathAcrossEnemy => "a path that crosses an enemy",
            Self::LargeMap => "a map that may be larger than the screen",
            Self::Crlf => "CRLF line ends",
            Self::Spaces => "spaces around a row",
            Self::ByteOrderMark => "a byte-order mark",
            Self::UppercaseExtension => "a name that ends in .BER",
            Self::HiddenFile => "a name that begins with a dot",
            Self::EmptyStem => "a file named only .ber",
        };
        description.into()
    }
}

pub fn list_extra_letters() -> impl Iterator<Item = char> {
    ('A'..='Z').filter(|&letter| ReadOptions::can_be_enemy(letter))
}

/// Whether `size` is at most `limit` in both dimensions.
pub fn fits_within(size: Point, limit: Point) -> bool {
    size.x <= limit.x && size.y <= limit.y
}

pub fn compute_expectation(name: &str, bytes: &[u8]) -> Expectation {
    let text = UTF_8.decode(bytes).0;
    let lenient_options =
        ReadOptions { enemies: list_extra_letters().collect(), open_exit: true, ..ReadOptions::default() };
    // The prefix makes an empty stem valid.
    match ber::read_file(&format!("_{name}"), Ok(&text), &lenient_options) {
        Ok(map) => {
            let candidates =
                check_file_ambiguities(name, bytes, &text).chain(check_tile_ambiguities(&map, &text));
            let ambiguities = candidates.filter_map(|(ambiguity, applies)| applies.then_some(ambiguity));
            Expectation::Valid { ambiguities: ambiguities.collect(), size: point(map.width(), map.height()) }
        }
        Err(refusal) => {
            let mut kinds: Vec<ProblemKind> = refusal.problems.iter().map(|problem| problem.kind).collect();
            kinds.dedup();
            Expectation::Invalid { kinds, reason: refusal.problems[0].message.clone() }
        }
    }
}

fn check_file_ambiguities(name: &str, bytes: &[u8], text: &str) -> impl Iterator<Item = (Ambiguity, bool)> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let leading_blank_count = text.lines().take_while(is_blank).count();
    let trailing_blank_count = text.lines().rev().take_while(is_blank).count();
    let has_empty_stem = name.eq_ignore_ascii_case(".ber");
    [
        // A trailing blank line is a separate ambiguity from the final newline.
        (Ambiguity::FinalNewline, trailing_blank_count == 0 && text.ends_with('\n')),
        (Ambiguity::NoFinalNewline, trailing_blank_count == 0 && !text.ends_with('\n')),
        (Ambiguity::BlankLineAbove, leading_blank_count == 1),
        (Ambiguity::BlankLinesAbove, leading_blank_count > 1),
        (Ambiguity::BlankLineBelow, trailing_blank_count == 1),
        (Ambiguity::BlankLinesBelow, trailing_blank_count > 1),
        (Ambiguity::Crlf, text.contains('\r')),
        (Ambiguity::Spaces, text.contains([' ', '\t'])),
        (Ambiguity::ByteOrderMark, Encoding::for_bom(bytes).is_some()),
        (Ambiguity::UppercaseExtension, !name.ends_with(".ber")),
        (Ambiguity::HiddenFile, name.starts_with('.') && !has_empty_stem),
        (Ambiguity::EmptyStem, has_empty_stem),
    ]
    .into_iter()
}

fn check_tile_ambiguities(map: &Map, text: &str) -> impl Iterator<Item = (Ambiguity, bool)> {
    let is_valid =
        |grid: &Grid, open_exit| grid.validate(&ReadOptions { open_exit, ..ReadOptions::default() }).is_ok();
    let must_cross_exit = !is_valid(map, false);
    let mut enemies_as_walls = Grid::clone(map);
    map.find(tile::SHARK).for_each(|position| enemies_as_walls.set(position, tile::WALL));
    let size = point(map.width(), map.height());
    [
        (Ambiguity::PathAcrossExit, must_cross_exit),
        (Ambiguity::PathAcrossEnemy, !is_valid(&enemies_as_walls, must_cross_exit)),
        (Ambiguity::LargeMap, !fits_within(size, MAX_ORDINARY_SIZE) && !fits_within(size, EXAMPLE_SIZE)),
    ]
    .into_iter()
    .chain(list_extra_letters().map(|letter| (Ambiguity::ExtraLetter(letter), text.contains(letter))))
}
