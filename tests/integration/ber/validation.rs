//! The `.ber` reader: problems, their locations, and agreement with a reference search.

use crate::support::seeded;

use pocket_arcade::ber::{self, Grid, ProblemKind, ReachableSet, ReadOptions, tile};
use pocket_arcade::grid::{Direction, Point, point};
use proptest::prelude::*;

const CLEAN: &str = "1111111\n1P0C0E1\n10D0001\n1111111\n";

fn strict_options() -> ReadOptions {
    ReadOptions { strict: true, ..ReadOptions::default() }
}

/// Each problem as `kind` or `kind@line:column`. A `/` in the map stands for a new line.
fn list_problems(map: &str, options: &ReadOptions) -> String {
    let problems = ber::read(&map.replace('/', "\n"), options).err().unwrap_or_default().problems;
    let names = problems.iter().map(|problem| match problem.location {
        Some(location) => format!("{}@{}:{}", problem.kind.name(), location.line, location.column),
        None => problem.kind.name().into(),
    });
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn valid_map_has_its_size_and_entities() {
    let map = ber::read(CLEAN, &strict_options()).unwrap();
    assert_eq!((map.width(), map.height(), map.start(), map.exit()), (7, 4, point(1, 1), point(5, 1)));
    assert_eq!((map.fish_count(), map.shark_count(), map.text()), (1, 1, CLEAN.into()));
}

#[test]
fn problems_are_reported_in_order_with_locations() {
    for (map, expected) in [
        ("", "empty"),
        (" /\t/", "empty"),
        ("11111/1PCE1///11111", "blank_line@3:1"),
        ("111111/1PcCE1/111111", "bad_character@2:3"),
        ("//  1111111/  1Pé€CE1/  1111111", "bad_character@4:5 bad_character@4:6"),
        ("1111/1PCE1/11111", "not_rectangular@1:5"),
        ("11111/1PCE11/11111", "not_rectangular@2:6"),
        ("11011/1PCE1/11111", "open_wall@1:3"),
        ("11111/1PCE1/1111X", "bad_character@3:5 open_wall@3:5"),
        ("11111/P0C0E/11111", "open_wall@2:1 open_wall@2:5"),
        ("1", "no_player no_exit no_collectible"),
        ("1111111/1PPCEE1/1111111", "several_players@2:3 several_exits@2:6"),
        ("111111/1PE1C1/111111", "collectible_unreachable@2:5"),
        ("111111/1PC1E1/111111", "exit_unreachable@2:5"),
        ("/ 111111/ 1P1EC1/ 111111", "collectible_unreachable@3:6 exit_unreachable@3:5"),
        ("111111/1P1EC1/111101", "open_wall@3:5"),
        ("111111/1PDCE1/111111", ""),
    ] {
        assert_eq!(list_problems(map, &ReadOptions::default()), expected, "{map}");
    }
}

#[test]
fn problems_are_limited_per_kind() {
    let found = list_problems(&format!("1{0}1/1{0}1", "x".repeat(1000)), &ReadOptions::default());
    assert_eq!((found.matches("bad_character").count(), found.matches("open_wall").count()), (5, 5));
    assert!(found.ends_with("no_player no_exit no_collectible"));
}

#[test]
fn whitespace_matters_only_in_strict_mode() {
    let clean = ber::read(CLEAN, &ReadOptions::default()).unwrap();
    for (text, first_strict_problem) in [
        (CLEAN.trim_end().to_owned(), ""),
        (CLEAN.replace('\n', "\r\n"), "bad_character@1:8"),
        (CLEAN.replace('\n', " \t\n"), "bad_character@1:8"),
        (format!("\t{CLEAN}"), "bad_character@1:1"),
        (format!("\n{CLEAN}"), "blank_line@1:1"),
        (format!("{CLEAN}\n"), "blank_line@5:1"),
    ] {
        assert_eq!(ber::read(&text, &ReadOptions::default()).unwrap().id(), clean.id(), "{text:?}");
        assert_eq!(
            list_problems(&text, &strict_options()).split(' ').next(),
            Some(first_strict_problem),
            "{text:?}"
        );
    }
}

#[test]
fn file_name_needs_stem_and_ber_extension() {
    let accepts = |name, options| ber::read_file(name, Ok(CLEAN), &options).is_ok();
    for name in ["a.ber", "a.BER", "a.txt.ber", ".hidden.ber", "é.ber"] {
        assert!(accepts(name, ReadOptions::default()), "{name}");
    }
    for name in [".ber", ".BER", "ber", "a.ber.txt", "a.berr", ""] {
        assert!(!accepts(name, ReadOptions::default()), "{name}");
    }
}

#[test]
fn strict_mode_rejects_upper_case_extension() {
    assert!(ber::read_file("a.BER", Ok(CLEAN), &strict_options()).is_err());
}

#[test]
fn errors_suggest_options_that_make_map_valid() {
    for (row, flags) in [
        ("1PXMCE1", Some("--enemy MX")),
        ("1P0E0C1", Some("--open-exit")),
        ("1PXE0C1", Some("--enemy X --open-exit")),
        ("1PX1CE1", None),
        ("1PXxCE1", None),
    ] {
        let text = format!("1111111\n{row}\n1111111");
        let errors = ber::read(&text, &ReadOptions::default()).unwrap_err();
        assert_eq!(errors.suggested_options.as_ref().map(ReadOptions::flags).as_deref(), flags, "{row}");
        if let Some(suggested_options) = &errors.suggested_options {
            assert!(errors.format_message(0).ends_with(&suggested_options.flags()));
            assert!(ber::read(&text, suggested_options).is_ok());
        }
        assert_eq!(ber::read(&text, &strict_options()).unwrap_err().suggested_options, None);
    }
}

#[test]
fn map_id_depends_on_open_exit() {
    let id = |options| ber::read(CLEAN, &options).unwrap().id();
    assert_ne!(id(ReadOptions::default()), id(ReadOptions { open_exit: true, ..ReadOptions::default() }));
}

#[test]
fn lenient_grid_keeps_invalid_characters() {
    let enemy = ReadOptions { enemies: "M".into(), ..ReadOptions::default() };
    assert_eq!(Grid::parse_lenient("\n 11111\r\n\n1Mxé\n", &enemy).text(), "11111\n1Dx? \n");
}

#[test]
fn lenient_grid_is_cropped() {
    let grid = Grid::parse_lenient(&("1".repeat(100_000) + &"\n1".repeat(100_000)), &ReadOptions::default());
    assert_eq!((grid.width(), grid.height()), (4096, 4096));
}

#[test]
fn path_of_half_a_million_tiles_does_not_overflow_stack() {
    let mut grid = Grid::filled(1001, 1001, tile::WALL);
    for x in 1..1000 {
        let gap = if x % 4 == 0 { 1..2 } else { 999..1000 };
        (if x % 2 == 1 { 1..1000 } else { gap }).for_each(|y| grid.set(point(x, y), tile::FLOOR));
    }
    grid.set(point(1, 1), tile::START);
    grid.set(point(999, 2), tile::FISH);
    grid.set(point(999, 1), tile::EXIT);
    assert!(grid.validate(&strict_options()).is_ok());
    grid.set(point(501, 500), tile::WALL);
    assert_eq!(
        grid.validate(&strict_options()).unwrap_err().problems[0].kind,
        ProblemKind::CollectibleUnreachable
    );
}

fn search_reference(grid: &Grid, start: Point, open_exit: bool) -> Vec<bool> {
    let (mut reached, mut pending) = (vec![false; grid.tiles().len()], vec![start]);
    while let Some(position) = pending.pop() {
        let solid = grid.get(position) == tile::WALL || (grid.get(position) == tile::EXIT && !open_exit);
        if !solid && !std::mem::replace(&mut reached[grid.index(position).unwrap()], true) {
            pending.extend(Direction::ALL.map(|direction| position + direction.offset()));
        }
    }
    reached
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn flood_fill_matches_reference_search(
        width in 1..40, tiles in "[000011CDE]{40,1200}", start: prop::sample::Index, open_exit: bool,
    ) {
        let mut grid = Grid::filled(width, tiles.len() as i32 / width, tile::FLOOR);
        let positions: Vec<_> = grid.find(tile::FLOOR).collect();
        for (&position, tile) in positions.iter().zip(tiles.bytes()) {
            // Thinned out, or the walls and exits would leave only small pockets.
            grid.set(position, if tile == tile::EXIT && position.x % 3 > 0 { tile::FLOOR } else { tile });
        }
        let start = *start.get(&positions);
        let (reach, expected) = (ReachableSet::new(&grid, start, open_exit), search_reference(&grid, start, open_exit));
        prop_assert_eq!(&positions.iter().map(|&position| reach.contains(position)).collect::<Vec<_>>(), &expected);
        let unreachable = grid.find(tile::FISH).filter(|&position| !expected[grid.index(position).unwrap()]);
        prop_assert!(reach.find_unreachable_fish(&grid).eq(unreachable));
    }

    #[test]
    fn mutated_map_is_read_or_rejected_with_valid_locations(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[01CEPDX \t\r\n\0\x1bé😀]{0,2}"), 1..5),
        strict: bool,
    ) {
        let mut characters: Vec<String> = CLEAN.chars().map(String::from).collect();
        for (index, replacement) in edits {
            *index.get_mut(&mut characters) = replacement;
        }
        let (text, options) = (characters.concat(), ReadOptions { strict, ..ReadOptions::default() });
        match ber::read(&text, &options) {
            Ok(map) => prop_assert_eq!(&*map, &Grid::parse_lenient(&text, &options)),
            Err(errors) => {
                prop_assert!(!errors.problems.is_empty());
                prop_assert!(errors.problems.is_sorted_by_key(|problem| problem.kind));
                for problem in errors.problems {
                    prop_assert!(!problem.message.contains(char::is_control));
                    if let Some(location) = problem.location {
                        let line = text.split('\n').nth(location.line - 1).unwrap();
                        prop_assert!(location.column <= line.chars().count() + 1);
                    }
                }
            }
        }
    }
}

#[test]
fn lone_carriage_returns_are_the_only_problem_named() {
    for text in [CLEAN.replace('\n', "\r"), CLEAN.replace('\n', "\r") + "\n"] {
        for options in [ReadOptions::default(), strict_options()] {
            assert_eq!(list_problems(&text, &options), "bad_character@1:8");
            assert!(
                ber::read(&text, &options).unwrap_err().format_message(0).contains("lone carriage return")
            );
        }
    }
    let last_only = format!("{}\r", CLEAN.trim_end());
    assert!(
        ber::read(&last_only, &strict_options())
            .unwrap_err()
            .format_message(0)
            .contains("lone carriage return")
    );
}

#[test]
fn letter_o_gets_one_suggestion() {
    let advice = |row| {
        ber::read(&format!("1111111\n{row}\n1111111"), &ReadOptions::default()).unwrap_err().format_message(0)
    };
    assert_eq!(advice("1PC0OE1"), "the letter 'O' is not a tile; floor is the digit 0");
    assert_eq!(advice("1PCOME1"), "the letter 'O' is not a tile; the map is valid with --enemy MO");
}

#[test]
fn strict_mode_reports_exit_ambiguity() {
    assert!(
        ber::read("11111\n1PEC1\n11111", &strict_options())
            .unwrap_err()
            .format_message(0)
            .contains("readers disagree")
    );
}

#[test]
fn problems_that_are_not_listed_are_counted() {
    let wall = "1".repeat(26);
    for (row, total) in [("C", 21), ("P", 22), ("E", 22), ("x", 22), ("é", 22)] {
        let text = format!("{wall}\n1PE1{}1\n{wall}", row.repeat(21));
        assert_eq!(ber::read(&text, &ReadOptions::default()).unwrap_err().problem_count(), total, "{row}");
    }
}

#[test]
fn enemies_can_be_forbidden() {
    let options = ReadOptions { no_enemies: true, ..ReadOptions::default() };
    assert_eq!(list_problems(CLEAN, &options), "bad_character@3:3");
    assert_eq!(ber::read(&CLEAN.replace('D', "M"), &options).unwrap_err().suggested_options, None);
    assert_eq!(list_problems(&CLEAN.replace('D', "0"), &options), "");
}

#[test]
fn lenient_grid_round_trips_with_line_endings() {
    let with_m = CLEAN.replace('D', "M");
    let crlf = with_m.replace('\n', "\r\n");
    for text in [&with_m[..], with_m.trim_end(), &crlf, crlf.trim_end()] {
        assert_eq!(
            ber::LineEndings::of(text).write(&Grid::parse_lenient(text, &ReadOptions::default())),
            text
        );
    }
}

/// Returns the lines that are reported as `NotRectangular` in a map of walls with these row widths.
fn find_ragged_lines(widths: &[usize]) -> Vec<usize> {
    let text: String = widths.iter().map(|&width| "1".repeat(width) + "\n").collect();
    let problems = ber::read(&text, &ReadOptions::default()).unwrap_err().problems;
    let ragged = problems.iter().filter(|problem| problem.kind == ProblemKind::NotRectangular);
    ragged.map(|problem| problem.location.unwrap().line).collect()
}

#[test]
fn rows_are_measured_against_the_most_frequent_width() {
    assert_eq!(find_ragged_lines(&[7, 8, 6, 7]), [2, 3]);
    assert_eq!(find_ragged_lines(&[3, 7, 4, 7, 5, 6, 8]), [1, 3, 5, 6, 7]);
    let many_widths: Vec<usize> = [7, 7].into_iter().chain(8..300).collect();
    assert_eq!(find_ragged_lines(&many_widths), [3, 4, 5, 6, 7]);
}

#[test]
fn earliest_of_equally_frequent_widths_is_expected() {
    assert_eq!(find_ragged_lines(&[9, 7, 8, 6, 6, 8, 7]), [1, 3, 4, 5, 6]);
}

#[test]
fn name_of_unreadable_path_is_not_reported() {
    let problem = ber::Problem::new(ProblemKind::Unreadable, "permission denied");
    let errors = ber::read_file("locked", Err(&problem), &ReadOptions::default()).unwrap_err();
    assert_eq!(errors.problems, [problem]);
}
