//! Maps that reveal how a program interprets the exercise. Each has one ambiguity, and most
//! ambiguities occur in several maps, to check that the interpretation is consistent.

use super::expectation::list_extra_letters;
use super::suite::{FileFormat, Suite, create_base_map, create_room, get_last_position, replace_tiles};
use super::{Case, Topic};
use crate::ber::{self, GenerationRequest, Layout, Terrain};
use crate::grid::point;

const FINAL_NEWLINE: Topic = Topic::new("LF with a final newline");
const NO_FINAL_NEWLINE: Topic = Topic::new("LF with no final newline")
    .with_crash_cause("The last row may or may not end in a newline: look for the end of the text too.");
const OUTER_BLANK_LINES: Topic = Topic::new("blank lines at an end of the file")
    .with_crash_cause("A line may be empty: check its length before its tiles are used.");
const LARGE_MAP: Topic = Topic::new("a large map");
/// `bad_maps` adds defects to those of these maps that are accepted.
pub const BUFFER_EXCEEDING_ROOM: Topic = Topic::new("a large room");

/// Each size exceeds a common screen, or a common buffer for a row, the rows or the file.
const LARGE_SIZES: [(i32, i32); 8] =
    [(24, 12), (30, 16), (40, 22), (60, 33), (110, 60), (4, 70), (1100, 4), (4, 1100)];
const BUFFER_EXCEEDING_SIZES: [(i32, i32); 4] = [(18, 10), (29, 15), (270, 5), (5, 270)];
/// This count wraps to 0 in a `char`.
const WRAPPING_COLLECTIBLE_COUNT: usize = 256;

pub fn add_cases(suite: &mut Suite) {
    add_large_maps(suite);
    let format = suite.formats[0];
    for map in suite.base_maps.clone() {
        for (topic, lf_format) in
            [FINAL_NEWLINE, NO_FINAL_NEWLINE].into_iter().zip(FileFormat::list_with("\n"))
        {
            suite.push(Case::from_map(topic, lf_format.encode(&map.text())));
        }
        for blank_lines in [1, 3].map(|count| format.line_ending.repeat(count)) {
            let terminated_text = FileFormat { has_final_newline: true, ..format }.encode(&map.text());
            suite.push(Case::from_map(OUTER_BLANK_LINES, terminated_text + &blank_lines));
            suite.push(Case::from_map(OUTER_BLANK_LINES, blank_lines + &format.encode(&map.text())));
        }
        for letter in list_extra_letters() {
            let position = get_last_position(&map) - point(1, 1);
            suite.add_map(
                Topic::new("an extra letter"),
                &replace_tiles(&map, &[position], letter as u8).text(),
            );
        }
    }
    suite.add_in_each_orientation(
        Topic::new("a collectible behind the exit"),
        "111111111/100010001/1PC0E0C01/100010001/111111111",
    );
    let text = suite.encode_base_map();
    let crlf_text = FileFormat { line_ending: "\r\n", ..format }.encode(&suite.base_maps[0].text());
    let padded_text = text.replacen(format.line_ending, &format!(" {}", format.line_ending), 2);
    suite.push(Case::from_map(Topic::new("CRLF line ends"), crlf_text));
    suite.push(Case::from_map(Topic::new("spaces around a row"), padded_text));
    suite.push(Case::from_map(Topic::new("a byte-order mark"), format!("\u{feff}{text}")));
    suite.push(suite.create_named_case(Topic::new("a name that ends in .BER"), "map.BER"));
    suite.push(suite.create_named_case(Topic::new("a name that begins with a dot"), ".map.ber"));
    suite.push(suite.create_named_case(Topic::new("a file named only .ber"), ".ber"));
}

fn add_large_maps(suite: &mut Suite) {
    for (width, height) in LARGE_SIZES {
        suite.add_map(LARGE_MAP, &create_room(point(width, height)).text());
    }
    for (width, height) in BUFFER_EXCEEDING_SIZES {
        suite.add_map(BUFFER_EXCEEDING_ROOM, &create_base_map(point(width, height)).text());
    }
    let seed = &suite.random.next_u32().to_string();
    let request = GenerationRequest { width: 39, height: 21, collectibles: 12, enemies: 0, seed };
    if let Ok(maze) =
        ber::generate_with_terrain(&request, Terrain { layout: Some(Layout::Maze), wall_percent: None })
    {
        suite.add_map(Topic::new("a large maze"), &maze.text());
    }
    // The room already has one collectible.
    let crowded_room = create_room(point(29, 15)).text().replacen('0', "C", WRAPPING_COLLECTIBLE_COUNT - 1);
    suite.add_map(Topic::new("256 collectibles"), &crowded_room);
}
