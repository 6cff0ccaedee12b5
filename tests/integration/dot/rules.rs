//! Tests of Dot's rules, solver and level pars.

use pocket_arcade::games::dot::levels::{CHAPTERS, Level, levels, puzzles};
use pocket_arcade::games::dot::rules::Color::{Blue, Green, Red, White};
use pocket_arcade::games::dot::rules::Command::{Cycle, Move, Switch};
use pocket_arcade::games::dot::rules::{
    Color, Command, Event, Position, Room, SearchResult, Solution, Solver,
};
use pocket_arcade::grid::Direction::{self, Right};
use pocket_arcade::grid::{Point, point};
use pocket_arcade::random::{Random, fnv1a_64};
use std::collections::{HashSet, VecDeque};

/// The rooms of the first release, which must stay as they are.
#[rustfmt::skip]
const RELEASED_IDS: [&str; 21] = [
    "playground", "seeing_red", "rainbow", "snow_blind", "breather", "long_way_round", "thorns", "tightrope",
    "patchwork", "shove", "stuck", "plough", "anchor", "turnabout", "relay", "second_thoughts", "crossroads",
    "keystone", "switchyard", "the_moth", "last_light",
];

const LEVEL_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/dot");

fn all_commands() -> Vec<Command> {
    Direction::ALL.map(Move).into_iter().chain(Color::ALL.map(Switch)).collect()
}

/// A room and its current position.
struct TestGame {
    room: Room,
    position: Position,
}

impl TestGame {
    /// Rows are separated by spaces, and need no border.
    fn new(rows: &str) -> Self {
        let room = Room::parse(&rows.replace(' ', "\n")).unwrap();
        Self { position: Position::new(&room), room }
    }

    /// Applies `keys`: `^>v<` move, and the digits 1 to 4 switch.
    fn play_keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.step(all_commands()["^>v<1234".find(key).unwrap()]);
        }
        self
    }

    fn step(&mut self, command: Command) -> Vec<Event> {
        self.position.step(&self.room, command)
    }

    fn dots(&self) -> Vec<Point> {
        self.position.dots().collect()
    }

    fn is_finished(&self) -> bool {
        self.position.is_finished(&self.room)
    }

    fn solve(&self) -> Option<Solution> {
        Solver::new(&self.room, &self.position).search(usize::MAX).unwrap().into_solution()
    }

    /// Reference implementation for the solver: a 0-1 breadth-first search over unpacked positions.
    fn find_min_switches(&self) -> Option<u32> {
        let mut queue = VecDeque::from([self.position.clone()]);
        // Switching back lowers the count, so that position must be searched first.
        for color in Color::ALL {
            let mut next = self.position.clone();
            next.step(&self.room, Switch(color));
            if next.switches < self.position.switches {
                queue.push_front(next);
            }
        }
        let mut seen = HashSet::new();
        while let Some(position) = queue.pop_front() {
            if position.is_finished(&self.room) {
                return Some(position.switches);
            }
            let blocks: Vec<_> = position.blocks.iter().map(|block| block.cell).collect();
            let cells: Vec<[i32; 2]> = position.dots().chain(blocks).map(Into::into).collect();
            if !seen.insert((cells, position.background as u8)) {
                continue;
            }
            for command in all_commands() {
                let mut next = position.clone();
                match next.step(&self.room, command)[..] {
                    [Event::HitThorn(_)] => {}
                    _ if next.switches > position.switches => queue.push_back(next),
                    _ => queue.push_front(next),
                }
            }
        }
        None
    }
}

fn compute_par(layout: &str) -> Option<u32> {
    TestGame::new(layout).solve().map(|solution| solution.switches)
}

fn new_rooms() -> impl Iterator<Item = &'static Level> {
    levels().iter().filter(|level| !RELEASED_IDS.contains(&level.id.as_str()))
}

/// The layout without each of its pieces in turn: a wall, a thorn, a block, a door's color or a twin.
fn with_each_piece_removed(layout: &str) -> Vec<String> {
    let has_twins = layout.matches('@').count() == 2;
    let without = |(index, character): (usize, char)| {
        let is_in_legend = layout[..index].contains('=');
        let replacement = match character {
            '5'..='8' => ">",
            '@' if has_twins => ".",
            'x' => return None,
            _ if character.is_ascii_alphanumeric() && is_in_legend => "",
            _ if character.is_ascii_alphanumeric() => ".",
            _ => return None,
        };
        Some(format!("{}{replacement}{}", &layout[..index], &layout[index + 1..]))
    };
    layout.char_indices().filter_map(without).collect()
}

#[test]
fn par_equals_minimum_switch_count() {
    for level in levels() {
        assert_eq!(TestGame::new(&level.layout).find_min_switches(), Some(level.par), "{}", level.id);
    }
}

#[test]
fn solver_finishes_every_room_at_par() {
    for level in levels() {
        let mut game = TestGame::new(&level.layout);
        for command in game.solve().unwrap().commands {
            game.step(command);
        }
        assert!(game.is_finished(), "{}", level.id);
        assert_eq!(game.position.switches, level.par, "{}", level.id);
    }
}

#[test]
fn removing_any_piece_from_new_room_changes_par() {
    for level in new_rooms() {
        let variants = with_each_piece_removed(&level.layout);
        assert!((2..=8).contains(&variants.len()), "{} has {} pieces", level.id, variants.len());
        for variant in variants {
            assert_ne!(
                compute_par(&variant),
                Some(level.par),
                "{} has the same par with the layout\n{variant}",
                level.id
            );
        }
    }
}

#[test]
fn there_are_at_least_fifty_puzzles() {
    assert!(puzzles().len() >= 50);
}

#[test]
fn at_least_24_new_rooms_have_par_3_to_7() {
    assert!(new_rooms().filter(|level| (3..=7).contains(&level.par)).count() >= 24);
}

#[test]
fn last_released_rooms_form_optional_last_chapter() {
    let last = CHAPTERS.last().unwrap();
    assert!(last.is_optional);
    assert!(last.levels().iter().map(|level| &level.id).eq(&RELEASED_IDS[16..]));
}

#[test]
fn every_level_file_is_in_a_chapter() {
    assert_eq!(std::fs::read_dir(LEVEL_DIRECTORY).unwrap().count(), levels().len());
}

#[test]
fn every_new_room_has_idea_field() {
    for level in new_rooms() {
        let text = std::fs::read_to_string(format!("{LEVEL_DIRECTORY}/{}.txt", level.id)).unwrap();
        assert!(text.contains("\nidea: "), "{}", level.id);
    }
}

#[test]
fn released_rooms_match_pinned_hash() {
    let describe = |id| Level::find(id).map(|level| format!("par: {}\n{}", level.par, level.layout)).unwrap();
    assert_eq!(fnv1a_64(RELEASED_IDS.map(describe).concat().as_bytes()), 0x3d24_e06e_6666_6859);
}

#[test]
fn wall_blocks_unless_background_matches() {
    assert_eq!(TestGame::new("@R>").step(Move(Right)), [Event::Blocked(point(0, 0))]);
    assert!(TestGame::new("@R>").play_keys("2>>").is_finished());
}

#[test]
fn switch_is_rejected_inside_wall_thorn_or_door() {
    for rows in ["@R>", "@2>", "@6."] {
        let mut game = TestGame::new(rows).play_keys("2>");
        let before = game.position.clone();
        for command in [Switch(White), Cycle] {
            assert_eq!(game.step(command), [Event::SwitchRejected(point(1, 0))], "{rows}");
        }
        assert_eq!(game.position, before);
    }
}

#[test]
fn switch_is_rejected_if_block_would_overlap_wall() {
    assert_eq!(
        TestGame::new("@gR>").play_keys("2>").step(Switch(Blue)),
        [Event::SwitchRejected(point(2, 0))]
    );
}

#[test]
fn cycle_skips_rejected_colors() {
    let mut game = TestGame::new("@gR>").play_keys("2>");
    for expected in [Green, Red, Green] {
        game.step(Cycle);
        assert_eq!(game.position.background, expected);
    }
}

#[test]
fn either_dot_touching_thorn_resets_room() {
    for rows in ["@.2>", "@..> @.2."] {
        let mut game = TestGame::new(rows).play_keys("4>");
        assert!(matches!(game.step(Move(Right))[..], [Event::HitThorn(_)]));
        assert_eq!(game.position, TestGame::new(rows).position);
    }
}

#[test]
fn block_cannot_be_pushed_onto_block_door_or_dot() {
    for rows in ["@rb.>", "@r>", "@r6", "@r@#>"] {
        assert_eq!(TestGame::new(rows).play_keys(">").position, TestGame::new(rows).position, "{rows}");
    }
}

#[test]
fn door_matching_background_is_floor_for_dots() {
    let game = TestGame::new("@6.").play_keys("2>>");
    assert!(!game.is_finished());
    assert!(game.play_keys("1<").is_finished());
}

#[test]
fn door_matching_background_is_floor_for_blocks() {
    let game = TestGame::new("@g6").play_keys("2>");
    assert!(!game.position.allows_background(&game.room, White));
    assert!(game.play_keys("3>").is_finished());
}

#[test]
fn twins_move_together() {
    assert_eq!(TestGame::new("@@.#>").play_keys(">>").dots(), [point(1, 0), point(2, 0)]);
}

#[test]
fn blocked_dot_does_not_stop_its_twin() {
    assert_eq!(TestGame::new("@#> @..").play_keys(">").dots(), [point(0, 0), point(1, 1)]);
}

#[test]
fn room_finishes_only_after_both_twins_exit() {
    for rows in ["@@>", ".@> @.>"] {
        let game = TestGame::new(rows).play_keys(">");
        assert_eq!(game.dots().len(), 1);
        assert!(!game.is_finished());
        assert!(game.play_keys(">").is_finished());
    }
}

#[test]
fn twins_can_exit_in_same_move() {
    assert!(TestGame::new("@> @>").play_keys(">").is_finished());
}

#[test]
fn consecutive_switches_count_as_one() {
    let count = |keys| TestGame::new("@..>").play_keys(keys).position.switches;
    assert_eq!(count("1"), 0);
    assert_eq!(count("2343"), 1);
    assert_eq!(count("23>41"), 2);
    assert_eq!(count("2<3"), 1, "a blocked move must not reset just_switched");
}

#[test]
fn parse_rejects_invalid_layout() {
    let too_wide = format!("@{}>", ".".repeat(10));
    for layout in ["", "..>", "@@@>", "@?>", "@é>", "@.>\n..", "@x>", "@rrrrrrr>", &too_wide] {
        assert!(Room::parse(layout).is_none(), "{layout}");
    }
}

/// Plays 150 seeded random commands in each room with a par below 10, and calls `check` after every `interval`.
fn check_random_play(interval: usize, mut check: impl FnMut(&Level, &TestGame)) {
    let mut random = Random::new(1);
    for level in levels().iter().filter(|level| level.par < 10) {
        let mut game = TestGame::new(&level.layout);
        for command_count in 1..=150 {
            game.step(*random.pick(&all_commands()).unwrap());
            if command_count % interval == 0 {
                check(level, &game);
            }
        }
    }
}

#[test]
fn random_play_keeps_position_valid() {
    check_random_play(1, |level, game| assert!(game.position.is_valid_in(&game.room), "{}", level.id));
}

#[test]
fn solver_matches_breadth_first_search_after_random_play() {
    let mut unsolvable_count = 0;
    check_random_play(25, |level, game| {
        let total = game.solve().map(|solution| solution.switches);
        assert_eq!(total, game.find_min_switches(), "{} {:?}", level.id, game.position);
        unsolvable_count += usize::from(total.is_none());
    });
    assert!(unsolvable_count > 0, "expected at least one unsolvable position");
}

#[test]
fn incremental_search_matches_single_search() {
    let game = TestGame::new(&Level::find("cellar").unwrap().layout);
    let mut solver = Solver::new(&game.room, &game.position);
    assert_eq!(solver.search(7), None);
    let result = std::iter::repeat_with(|| solver.search(7)).flatten().next();
    assert_eq!(result, game.solve().map(SearchResult::Solved));
}

#[test]
fn switching_back_without_moving_is_not_counted() {
    for (keys, expected) in [("2341", 0), ("2341>", 0), ("212", 1), ("2>32", 1), ("2>1", 2)] {
        assert_eq!(TestGame::new("@..>").play_keys(keys).position.switches, expected, "{keys}");
    }
}
