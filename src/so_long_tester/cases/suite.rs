//! Builds the built-in cases. In the text of a map, `/` also ends a row.

use super::{Case, Content, Topic};
use crate::ber::tile::{EXIT, FISH, FLOOR, START, WALL};
use crate::ber::{Grid, ReadOptions};
use crate::grid::{Point, point, rectangle};
use crate::random::Random;
use std::collections::BTreeSet;

/// How the rows of a map are written to its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileFormat {
    pub line_ending: &'static str,
    pub has_final_newline: bool,
}

impl FileFormat {
    pub fn list_with(line_ending: &'static str) -> [Self; 2] {
        [true, false].map(|has_final_newline| Self { line_ending, has_final_newline })
    }

    pub fn encode(self, map: &str) -> String {
        let rows = map.trim_end_matches('\n').replace(['/', '\n'], self.line_ending);
        rows + if self.has_final_newline { self.line_ending } else { "" }
    }
}

pub struct Suite {
    cases: Vec<Case>,
    /// The formats that the program accepts. In any other, it would refuse a map whatever its tiles.
    pub formats: Vec<FileFormat>,
    /// Results of [`create_base_map`] that the program accepts. There is at least one.
    pub base_maps: Vec<Grid>,
    pub random: Random,
}

impl Suite {
    pub fn new(seed: &str, formats: Vec<FileFormat>, base_maps: Vec<Grid>) -> Self {
        Self { cases: Vec::new(), formats, base_maps, random: Random::from_text(seed) }
    }

    pub fn take_cases(&mut self) -> Vec<Case> {
        std::mem::take(&mut self.cases)
    }

    pub fn push(&mut self, case: Case) {
        self.cases.push(case);
    }

    /// Adds `map` in one format. Successive calls alternate between the formats.
    pub fn add_map(&mut self, topic: Topic, map: &str) {
        let format = self.formats[self.cases.len() % self.formats.len()];
        self.cases.push(Case::from_map(topic, format.encode(map)));
    }

    pub fn add_in_each_format(&mut self, topic: Topic, map: &str) {
        self.cases.extend(self.formats.iter().map(|format| Case::from_map(topic, format.encode(map))));
    }

    /// Adds each rotation and reflection of `map`, since many defects depend on the direction.
    pub fn add_in_each_orientation(&mut self, topic: Topic, map: &str) {
        let mut grid = parse_grid(map);
        let mut maps = BTreeSet::new();
        for _ in 0..4 {
            grid = transpose(&grid);
            maps.insert(grid.text());
            grid = mirror(&grid);
            maps.insert(grid.text());
        }
        maps.iter().for_each(|map| self.add_map(topic, map));
    }

    /// The contents of a file that the program accepts.
    pub fn encode_base_map(&self) -> String {
        self.formats[0].encode(&self.base_maps[0].text())
    }

    pub fn create_named_case(&self, topic: Topic, name: &str) -> Case {
        Case::new(topic, name, Content::File(self.encode_base_map().into()))
    }
}

pub fn parse_grid(map: &str) -> Grid {
    Grid::parse_lenient(&map.replace('/', "\n"), &ReadOptions::default())
}

pub fn get_last_position(grid: &Grid) -> Point {
    point(grid.width() - 1, grid.height() - 1)
}

pub fn replace_tiles(grid: &Grid, positions: &[Point], tile: u8) -> Grid {
    let mut grid = grid.clone();
    positions.iter().for_each(|&position| grid.set(position, tile));
    grid
}

fn create_empty_room(size: Point) -> Grid {
    let mut grid = Grid::filled(size.x, size.y, WALL);
    rectangle(point(1, 1), size - point(2, 2)).for_each(|position| grid.set(position, FLOOR));
    grid
}

/// A room with the start, a collectible and the exit in three of its corners.
pub fn create_room(size: Point) -> Grid {
    let mut grid = create_empty_room(size);
    grid.set(point(1, 1), START);
    grid.set(point(1, size.y - 2), FISH);
    grid.set(size - point(2, 2), EXIT);
    grid
}

/// A room with the pieces in a line at its center, so that any corner can be walled off.
/// `size` is at least 9x5 or 5x9.
pub fn create_base_map(size: Point) -> Grid {
    let mut grid = create_empty_room(size);
    let center = point(size.x / 2, size.y / 2);
    let offset = if size.x >= size.y { point(1, 0) } else { point(0, 1) };
    grid.set(center - offset, START);
    grid.set(center, FISH);
    grid.set(center + offset, EXIT);
    grid
}

fn transpose(grid: &Grid) -> Grid {
    let mut transposed = Grid::filled(grid.height(), grid.width(), WALL);
    for position in rectangle(point(0, 0), get_last_position(grid)) {
        transposed.set(point(position.y, position.x), grid.get(position));
    }
    transposed
}

fn mirror(grid: &Grid) -> Grid {
    let last = get_last_position(grid);
    let mut mirrored = grid.clone();
    for position in rectangle(point(0, 0), last) {
        mirrored.set(point(last.x - position.x, position.y), grid.get(position));
    }
    mirrored
}

#[cfg(test)]
mod tests {
    use super::super::{ambiguous_maps, bad_files, bad_maps, good_maps};
    use super::*;

    fn generate_cases(add_cases: impl Fn(&mut Suite)) -> Vec<Case> {
        let base_maps = [point(9, 5), point(5, 9)].map(create_base_map);
        let generate = |seed| {
            let mut suite = Suite::new(seed, FileFormat::list_with("\n").into(), base_maps.to_vec());
            add_cases(&mut suite);
            suite.take_cases()
        };
        ["a", "b", "c"].into_iter().flat_map(generate).collect()
    }

    #[test]
    fn bad_cases_are_invalid() {
        let valid_cases =
            [generate_cases(good_maps::add_cases), generate_cases(ambiguous_maps::add_cases)].concat();
        let add_bad_maps = |suite: &mut Suite| bad_maps::add_cases(suite, valid_cases.iter());
        for case in [generate_cases(add_bad_maps), generate_cases(bad_files::add_cases)].concat() {
            assert!(!case.expectation.is_valid(), "{}", case.bytes().escape_ascii());
        }
    }

    #[test]
    fn good_maps_have_only_the_final_newline_ambiguity() {
        for case in generate_cases(good_maps::add_cases) {
            assert_eq!(case.expectation.ambiguities().len(), 1, "{}", case.bytes().escape_ascii());
        }
    }

    #[test]
    fn ambiguous_maps_are_valid() {
        for case in generate_cases(ambiguous_maps::add_cases) {
            assert!(case.expectation.is_valid(), "{}", case.bytes().escape_ascii());
        }
    }
}
