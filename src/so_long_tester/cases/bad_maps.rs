//! Maps that every program must refuse. Each is a map that the program accepted with one defect
//! added, so that a refusal can only be due to that defect.

use super::ambiguous_maps::BUFFER_EXCEEDING_ROOM;
use super::good_maps::GENERATED_MAP;
use super::suite::{Suite, create_base_map, get_last_position, parse_grid, replace_tiles};
use super::{Case, Topic};
use crate::ber::tile::{EXIT, FISH, FLOOR, START, WALL};
use crate::ber::{self, Grid, ProblemKind, ReadOptions};
use crate::grid::{Point, point, rectangle};

const TOP_HOLE: Topic =
    Topic::new("a hole in the top wall").with_verdict_cause("The first row is not checked in full.");
const BOTTOM_HOLE: Topic =
    Topic::new("a hole in the bottom wall").with_verdict_cause("The last row is not checked in full.");
const LEFT_HOLE: Topic =
    Topic::new("a hole in the left wall").with_verdict_cause("The first tile of every row must be checked.");
const RIGHT_HOLE: Topic = Topic::new("a hole in the right wall")
    .with_verdict_cause("The last tile of every row must be checked. It comes before the newline.");
const CORNER_HOLE: Topic = Topic::new("a hole in a corner").with_verdict_cause(
    "The loops over the border start one tile late or stop one early, and miss a corner.",
);
const PIECE_IN_BORDER: Topic = Topic::new("a piece in the border")
    .with_verdict_cause("Every border tile must be 1: it is not enough that it is not 0.");
const SHORTER_ROW: Topic =
    Topic::new("a shorter row").with_verdict_cause("Every row must be as long as the first, and no shorter.");
const LONGER_ROW: Topic =
    Topic::new("a longer row").with_verdict_cause("Every row must be as long as the first, and no longer.");
const LAST_ROW_LENGTH: Topic = Topic::new("a last row of another length")
    .with_verdict_cause("The last row must be measured too, and it may or may not end in a newline.");
const FIRST_ROW_LENGTH: Topic =
    Topic::new("a first row of another length").with_verdict_cause("The first row must be measured too.");
const EQUAL_AREA: Topic = Topic::new("a longer and a shorter row")
    .with_verdict_cause("Measure each row: the total of the tiles can be right when the rows are not.");
const INNER_BLANK_LINE: Topic = Topic::new("a blank line between rows")
    .with_verdict_cause("Splitting on newlines, as ft_split does, drops empty lines: look for them first.");
const TEXT_AFTER_BLANK_LINE: Topic = Topic::new("more text after a blank line")
    .with_verdict_cause("Reading stops at the first blank line: read to the end of the file.");
const UNKNOWN_CHARACTER: Topic = Topic::new("an unknown character")
    .with_verdict_cause("Every tile of every row must be compared with exactly 0, 1, C, E and P.");
const NO_START: Topic = Topic::new("no start")
    .with_verdict_cause("Check that there is a P.")
    .with_crash_cause("Check that there is a P before its position is used.");
const NO_EXIT: Topic = Topic::new("no exit").with_verdict_cause("Check that there is an E.");
const NO_COLLECTIBLE: Topic =
    Topic::new("no collectible").with_verdict_cause("Check that there is at least one C.");
const SEVERAL_STARTS: Topic =
    Topic::new("several starts").with_verdict_cause("Count every P in every row, and require exactly one.");
const SEVERAL_EXITS: Topic =
    Topic::new("several exits").with_verdict_cause("Count every E in every row, and require exactly one.");
const REPLACED_PIECE: Topic =
    Topic::new("two starts and no exit").with_verdict_cause("Count P and E apart, and not their sum.");
const UNREACHABLE_COLLECTIBLE: Topic = Topic::new("the only collectible out of reach")
    .with_verdict_cause("After the flood fill, every C must have been reached, and not just the exit.");
const UNREACHABLE_SECOND_COLLECTIBLE: Topic = Topic::new("one of two collectibles out of reach")
    .with_verdict_cause(
        "After the flood fill, every C must have been reached, and not just one or the exit.",
    );
const UNREACHABLE_EXIT: Topic = Topic::new("an exit out of reach")
    .with_verdict_cause("After the flood fill, the E must have been reached too.");
const DIAGONAL_PATH: Topic = Topic::new("a path that touches only at a corner")
    .with_verdict_cause("The player moves in four directions, so the search must not look diagonally.");
pub const HUGE_MAP: Topic = Topic::new("a huge map");
pub const GENERATED_DEFECT: Topic = Topic::new("a generated map with one fault");

/// A recursive flood fill of a room of this size overflows a stack of 8 MiB.
const HUGE_SIZE: Point = point(600, 600);
/// With the original, this many more starts make a count of 257, which wraps to 1 in a `char`.
const WRAPPING_START_COUNT: usize = 256;
const DEFECTS_PER_GENERATED_MAP: usize = 3;

/// `accepted_cases` are the good and ambiguous maps that the program accepted.
pub fn add_cases<'a>(suite: &mut Suite, accepted_cases: impl Iterator<Item = &'a Case>) {
    for map in suite.base_maps.clone() {
        add_border_defects(suite, &map);
        add_row_defects(suite, &map);
        add_piece_defects(suite, &map);
        add_unknown_characters(suite, &map);
        add_path_defects(suite, &map);
    }
    let mut kinds = ProblemKind::IN_TEXT.into_iter().filter(|&kind| kind != ProblemKind::Empty).cycle();
    for case in accepted_cases {
        let grid = parse_grid(&String::from_utf8_lossy(case.bytes()));
        if case.topic == BUFFER_EXCEEDING_ROOM {
            add_distant_defects(suite, &grid);
        } else if case.topic == GENERATED_MAP
            && let Ok(map) = grid.validate(&ReadOptions::default())
        {
            for kind in kinds.by_ref().take(DEFECTS_PER_GENERATED_MAP) {
                if let Some(text) = ber::inject_defect(&map, kind, &mut suite.random) {
                    suite.add_map(GENERATED_DEFECT, &text);
                }
            }
        }
    }
    // These have no accepted original. They look for crashes, and any refusal will do.
    for map in ["1", "11111", "1PCE1", "1/P/C/E/1", "11111/11111", "11111/1PCE1", "111/111/111"] {
        suite.add_in_each_format(Topic::new("too few rows or columns"), map);
    }
    let huge_map = create_base_map(HUGE_SIZE);
    suite.add_map(HUGE_MAP, &enclose_in_last_corner(&huge_map, EXIT).text());
}

fn add_border_defects(suite: &mut Suite, map: &Grid) {
    let last = get_last_position(map);
    for position in rectangle(point(0, 0), last) {
        let Some(topic) = find_border_topic(position, last) else { continue };
        let text = replace_tiles(map, &[position], FLOOR).text();
        // The final newline matters most to the last row.
        if position.y == last.y {
            suite.add_in_each_format(topic, &text)
        } else {
            suite.add_map(topic, &text)
        }
    }
    for position in [point(2, 0), point(2, last.y), point(0, 2), point(last.x, 2)] {
        suite.add_map(PIECE_IN_BORDER, &replace_tiles(map, &[position], FISH).text());
        suite.add_map(PIECE_IN_BORDER, &move_piece(map, EXIT, position).text());
    }
    suite.add_map(PIECE_IN_BORDER, &move_piece(map, START, point(2, last.y)).text());
}

fn find_border_topic(position: Point, last: Point) -> Option<Topic> {
    match (position.x == 0 || position.x == last.x, position.y == 0 || position.y == last.y) {
        (true, true) => Some(CORNER_HOLE),
        (true, false) => Some(if position.x == 0 { LEFT_HOLE } else { RIGHT_HOLE }),
        (false, true) => Some(if position.y == 0 { TOP_HOLE } else { BOTTOM_HOLE }),
        (false, false) => None,
    }
}

fn add_row_defects(suite: &mut Suite, map: &Grid) {
    let text = map.text();
    let rows: Vec<&str> = text.lines().collect();
    let remove_tile = |row: &str| format!("1{}", &row[2..]);
    for (y, row) in rows.iter().enumerate() {
        for (topic, replacement) in [(SHORTER_ROW, remove_tile(row)), (LONGER_ROW, format!("{row}1"))] {
            let mut changed_rows = rows.clone();
            changed_rows[y] = &replacement;
            if y == rows.len() - 1 {
                suite.add_in_each_format(LAST_ROW_LENGTH, &changed_rows.join("/"));
            } else {
                suite.add_map(if y == 0 { FIRST_ROW_LENGTH } else { topic }, &changed_rows.join("/"));
            }
        }
        if y > 0 {
            suite.add_map(INNER_BLANK_LINE, &format!("{}//{}", rows[..y].join("/"), rows[y..].join("/")));
        }
    }
    let [first_row, second_row, third_row, other_rows @ ..] = &rows[..] else { return };
    let other_rows = other_rows.join("/");
    suite.add_map(EQUAL_AREA, &format!("{first_row}/{second_row}1/{}/{other_rows}", remove_tile(third_row)));
    suite.add_map(SHORTER_ROW, &format!("{first_row}/1/{third_row}/{other_rows}"));
    suite.add_map(LONGER_ROW, &format!("{first_row}/{second_row}0001/{third_row}/{other_rows}"));
    suite.add_in_each_format(LAST_ROW_LENGTH, &format!("{text}1"));
    suite.add_in_each_format(LAST_ROW_LENGTH, &format!("{}0", text.trim_end()));
    for suffix in [first_row, "x", &text] {
        suite.add_map(TEXT_AFTER_BLANK_LINE, &format!("{text}/{suffix}"));
    }
}

fn add_piece_defects(suite: &mut Suite, map: &Grid) {
    for (topic, piece, replacement) in [
        (NO_START, "P", "0"),
        (NO_EXIT, "E", "0"),
        (NO_COLLECTIBLE, "C", "0"),
        (REPLACED_PIECE, "E", "P"),
        (Topic::new("two exits and no start"), "P", "E"),
    ] {
        suite.add_map(topic, &map.text().replace(piece, replacement));
    }
    for (topic, piece) in [(SEVERAL_STARTS, START), (SEVERAL_EXITS, EXIT)] {
        let corners = list_corners(map).map(|corner| corner.position);
        for position in corners.into_iter().chain([point(1, map.height() / 2)]) {
            suite.add_map(topic, &replace_tiles(map, &[position], piece).text());
        }
        suite.add_map(topic, &replace_tiles(map, &corners[..2], piece).text());
        suite.add_map(topic, &list_corners(map)[0].enclose(&replace_tiles(map, &corners[..1], piece)).text());
    }
}

fn add_unknown_characters(suite: &mut Suite, map: &Grid) {
    // The é replaces two tiles, because it is two bytes long.
    for character in ["2", "9", "c", "e", "p", "x", " ", "\t", ".", "-", "@", "\r", "é"] {
        suite.add_map(UNKNOWN_CHARACTER, &map.text().replacen(&"0".repeat(character.len()), character, 1));
    }
    for position in map.find(FLOOR) {
        suite.add_map(UNKNOWN_CHARACTER, &replace_tiles(map, &[position], b'#').text());
    }
    let corner = list_corners(map)[0];
    suite.add_map(UNKNOWN_CHARACTER, &corner.enclose(&replace_tiles(map, &[corner.position], b'#')).text());
}

fn add_path_defects(suite: &mut Suite, map: &Grid) {
    for corner in list_corners(map) {
        let [with_collectible, with_exit, with_start] =
            [FISH, EXIT, START].map(|piece| move_piece(map, piece, corner.position));
        let with_second_collectible = replace_tiles(map, &[corner.position], FISH);
        suite.add_map(UNREACHABLE_COLLECTIBLE, &corner.enclose(&with_collectible).text());
        suite.add_map(UNREACHABLE_SECOND_COLLECTIBLE, &corner.enclose(&with_second_collectible).text());
        suite.add_map(UNREACHABLE_EXIT, &corner.enclose(&with_exit).text());
        suite.add_map(Topic::new("a start that is walled in"), &corner.enclose(&with_start).text());
        for grid in [with_collectible, with_exit] {
            suite.add_map(DIAGONAL_PATH, &replace_tiles(&grid, &corner.side_neighbors(), WALL).text());
        }
    }
}

/// Defects at the end of a large map, past where a fixed buffer or a loop with a fixed bound stops.
fn add_distant_defects(suite: &mut Suite, map: &Grid) {
    let last = get_last_position(map);
    suite.add_map(BOTTOM_HOLE, &replace_tiles(map, &[last - point(1, 0)], FLOOR).text());
    suite.add_map(RIGHT_HOLE, &replace_tiles(map, &[last - point(0, 1)], FLOOR).text());
    suite.add_map(UNKNOWN_CHARACTER, &replace_tiles(map, &[last - point(1, 1)], b'#').text());
    suite.add_map(LAST_ROW_LENGTH, &format!("{}1", map.text().trim_end()));
    suite.add_map(UNREACHABLE_EXIT, &enclose_in_last_corner(map, EXIT).text());
    if map.find(FLOOR).count() >= WRAPPING_START_COUNT {
        suite.add_map(SEVERAL_STARTS, &map.text().replacen('0', "P", WRAPPING_START_COUNT));
    }
}

fn move_piece(map: &Grid, piece: u8, destination: Point) -> Grid {
    let without_piece = replace_tiles(map, &map.find(piece).collect::<Vec<_>>(), FLOOR);
    replace_tiles(&without_piece, &[destination], piece)
}

fn enclose_in_last_corner(map: &Grid, piece: u8) -> Grid {
    let [.., corner] = list_corners(map);
    corner.enclose(&move_piece(map, piece, corner.position))
}

/// A corner tile inside the border.
#[derive(Clone, Copy)]
struct Corner {
    position: Point,
    /// The diagonal step toward the center.
    inward_offset: Point,
}

impl Corner {
    fn side_neighbors(self) -> [Point; 2] {
        [point(self.inward_offset.x, 0), point(0, self.inward_offset.y)].map(|offset| self.position + offset)
    }

    fn enclose(self, map: &Grid) -> Grid {
        let [horizontal, vertical] = self.side_neighbors();
        replace_tiles(map, &[horizontal, vertical, self.position + self.inward_offset], WALL)
    }
}

fn list_corners(map: &Grid) -> [Corner; 4] {
    let last = get_last_position(map);
    [(1, 1), (-1, 1), (1, -1), (-1, -1)].map(|(x, y)| Corner {
        position: point(if x > 0 { 1 } else { last.x - 1 }, if y > 0 { 1 } else { last.y - 1 }),
        inward_offset: point(x, y),
    })
}
