//! Maps that every program must accept.

use super::Topic;
use super::expectation::{EXAMPLE_SIZE, MAX_ORDINARY_SIZE};
use super::suite::{Suite, create_room};
use crate::ber::{self, GenerationRequest, Layout, Map, Terrain};
use crate::grid::point;
use crate::random::Random;

const SQUARE_MAP: Topic =
    Topic::new("a square map").with_verdict_cause("A square is a rectangle too: do not refuse equal sides.");
const THREE_ROWS: Topic = Topic::new("the smallest map, 5 by 3")
    .with_verdict_cause("The minimum size is too high: 5 by 3 holds all that a map needs.");
const THREE_COLUMNS: Topic = Topic::new("the smallest map, 3 by 5");
const TALL_MAP: Topic = Topic::new("a map taller than it is wide");
const WIDE_MAP: Topic = Topic::new("a map wider than it is tall");
const EXAMPLE_SIZED_MAP: Topic = Topic::new("a map of 34 by 6")
    .with_verdict_cause("The size limit is too low: the exercise's own example is 34 by 6.");
const WINDING_PATH: Topic = Topic::new("a winding path");
const BRANCHING_PATH: Topic = Topic::new("collectibles on several branches");
const MANY_COLLECTIBLES: Topic = Topic::new("many collectibles");
const UNREACHABLE_FLOOR: Topic = Topic::new("floor that cannot be reached")
    .with_verdict_cause("Only the collectibles and the exit must be within reach, and not every 0.");
const SEVERAL_DOTS: Topic = Topic::new("a name with several dots")
    .with_verdict_cause("Compare the last four characters of the path, and not those at its first dot.");
const UNUSUAL_NAME: Topic = Topic::new("an unusual name that ends in .ber");
pub const GENERATED_MAP: Topic = Topic::new("a generated map");

const GENERATED_MAP_COUNT: usize = 16;

pub fn add_cases(suite: &mut Suite) {
    for map in ["11111/1PCE1/11111", "11111/1ECP1/11111", "11111/1CPE1/11111"] {
        suite.add_map(THREE_ROWS, map);
    }
    for map in ["111/1P1/1C1/1E1/111", "111/1E1/1C1/1P1/111"] {
        suite.add_map(THREE_COLUMNS, map);
    }
    for side in [4, 5, MAX_ORDINARY_SIZE.y] {
        suite.add_map(SQUARE_MAP, &create_room(point(side, side)).text());
    }
    suite.add_in_each_format(TALL_MAP, &create_room(point(4, MAX_ORDINARY_SIZE.y)).text());
    suite.add_map(TALL_MAP, "111/1P1/101/101/101/1C1/101/101/1E1/111");
    suite.add_in_each_format(WIDE_MAP, &create_room(point(MAX_ORDINARY_SIZE.x, 4)).text());
    suite.add_map(WIDE_MAP, "1111111111111111111/1P00000000000000CE1/1111111111111111111");
    suite.add_in_each_format(EXAMPLE_SIZED_MAP, &create_room(EXAMPLE_SIZE).text());
    suite.add_in_each_orientation(
        WINDING_PATH,
        "111111111/1P0000001/111111101/1CE1C0001/101111101/100000001/111111111",
    );
    suite.add_map(
        WINDING_PATH,
        "1111111111111111111/1P10001000100010001/1010101010101010101/1010101010101010101/1010101010101010101/\
         1010101010101010101/1010101010101010101/10101010101010101C1/10001000100010001E1/1111111111111111111",
    );
    suite.add_in_each_orientation(BRANCHING_PATH, "111111/11E111/1CP0C1/11C111/111111");
    suite.add_map(BRANCHING_PATH, "1111111/1PE0C01/1000001/1111111");
    suite.add_map(MANY_COLLECTIBLES, "111111/1PCCE1/111111");
    suite.add_map(MANY_COLLECTIBLES, &create_room(MAX_ORDINARY_SIZE).text().replace('0', "C"));
    suite.add_map(UNREACHABLE_FLOOR, "111111111/1P0C01001/1000E1001/100001001/111111111");
    suite.add_map(UNREACHABLE_FLOOR, "1111111/1111111/11PCE11/1111111/1000001/1111111");
    let long_name = "a".repeat(120) + ".ber";
    for (topic, names) in [
        (SEVERAL_DOTS, &["my.map.ber", "map.ber.ber"][..]),
        (UNUSUAL_NAME, &["a.ber", "v1.2/map.ber", "my map.ber", "Été_2.ber", &long_name]),
    ] {
        for name in names {
            suite.push(suite.create_named_case(topic, name));
        }
    }
    for &layout in Layout::ALL.iter().cycle().take(GENERATED_MAP_COUNT) {
        if let Some(map) = generate_map(layout, &mut suite.random) {
            suite.add_map(GENERATED_MAP, &map.text());
        }
    }
}

/// A map of at most [`MAX_ORDINARY_SIZE`], with floor left for more pieces.
fn generate_map(layout: Layout, random: &mut Random) -> Option<Map> {
    let request = GenerationRequest {
        width: random.range_inclusive(7, MAX_ORDINARY_SIZE.x) as u32,
        height: random.range_inclusive(6, MAX_ORDINARY_SIZE.y) as u32,
        collectibles: random.range_inclusive(1, 6) as u32,
        enemies: 0,
        seed: &random.next_u32().to_string(),
    };
    ber::generate_with_terrain(&request, Terrain { layout: Some(layout), wall_percent: None }).ok()
}
