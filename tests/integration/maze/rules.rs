//! The classic rule of So Long. A `/` separates the rows of a map.

use crate::support::maze_maps;
use crate::support::seeded;

use maze_maps::{Turn, needs_no_repair, parse_map, play_route, record_turns};
use pocket_arcade::ber::{Grid, Map, ReadOptions, tile};
use pocket_arcade::games::maze::rules::{
    Command, Dive, DiveStatus, Event, PATROL_RANGE, Patrol, STUN_TURNS, Shark, count_stars,
};
use pocket_arcade::grid::{Direction, Point, point};
use pocket_arcade::random::Random;
use proptest::prelude::*;
use std::collections::VecDeque;

/// Returns the dive after `route`, and the events of its last turn.
fn play(map: &Map, route: &str) -> (Dive, Vec<Event>) {
    let mut dive = Dive::new(map);
    let last_events = play_route(map, &mut dive, route).pop().unwrap_or_default();
    (dive, last_events)
}

fn final_status(interior: &str, route: &str) -> DiveStatus {
    play(&parse_map(interior, false), route).0.status
}

#[test]
fn exit_blocks_while_fish_remain() {
    let map = parse_map("CPE", false);
    assert_eq!(play(&map, "R"), (Dive::new(&map), vec![Event::Bumped(Direction::Right)]));
}

#[test]
fn last_fish_opens_exit() {
    assert_eq!(play(&parse_map("CPE", false), "L").1[1..], [Event::Ate(point(1, 1)), Event::ExitOpened]);
}

#[test]
fn commands_after_win_are_ignored() {
    let (dive, last_events) = play(&parse_map("CPE", false), "ULRRL");
    assert_eq!((dive.status, dive.moves, last_events), (DiveStatus::Won, 3, vec![]));
}

#[test]
fn crossable_exit_wins_only_after_last_fish() {
    let map = parse_map("PEC", true);
    assert_eq!(play(&map, "RR").0.status, DiveStatus::Swimming);
    assert_eq!(play(&map, "RRL").0.status, DiveStatus::Won);
}

#[test]
fn shark_patrols_along_longer_axis() {
    let patrol_offsets = |interior| {
        let map = parse_map(interior, false);
        let patrol = Patrol::new(&map, map.find(tile::SHARK).next().unwrap());
        let offsets = (0..patrol.period()).map(|steps| patrol.position_after(steps) - patrol.spawn);
        offsets.map(|offset| (offset.x, offset.y)).collect::<Vec<_>>()
    };
    assert_eq!(patrol_offsets("PCE1D1"), [(0, 0)]);
    assert_eq!(patrol_offsets("PCE10D0"), [(0, 0), (1, 0), (0, 0), (-1, 0)]);
    assert_eq!(patrol_offsets("PCE0D"), [(0, 0), (-1, 0)]);
    assert_eq!(patrol_offsets("PCE10/11110/1110D"), [(0, 0), (0, -1), (0, -2), (0, -1)]);
    assert_eq!(patrol_offsets("PCE1D0000000").iter().max(), Some(&(4, 0)));
}

#[test]
fn entering_same_tile_as_shark_loses() {
    assert_eq!(final_status("ECP0D", "R"), DiveStatus::Caught);
}

#[test]
fn swapping_tiles_with_shark_loses() {
    assert_eq!(final_status("ECPD", "R"), DiveStatus::Caught);
}

#[test]
fn waiting_on_next_tile_of_shark_loses() {
    assert_eq!(final_status("ECPD", "W"), DiveStatus::Caught);
}

#[test]
fn following_shark_is_safe() {
    assert_eq!(final_status("ECPD0000", "RRR"), DiveStatus::Swimming);
}

#[test]
fn ping_stuns_within_range_through_walls() {
    let map = parse_map("ECP11DD", false);
    assert_eq!(play(&map, "S").1, [Event::Pinged, Event::Stunned { spawn: point(6, 1), previous: None }]);
}

#[test]
fn stun_lasts_three_turns() {
    assert_eq!(final_status("ECPD", "SWW"), DiveStatus::Swimming);
    assert_eq!(final_status("ECPD", "SWWW"), DiveStatus::Caught);
}

#[test]
fn second_ping_renews_stun() {
    assert_eq!(final_status("ECPD", "SWWSWW"), DiveStatus::Swimming);
}

#[test]
fn stunned_shark_can_be_crossed() {
    assert_eq!(final_status("PDCE", "SRRR"), DiveStatus::Won);
}

/// Plays `route` on a fixed map, and returns the path to `goal` as a route string.
fn find_path_after(route: &str, goal: Point) -> String {
    let map = parse_map("PC1000/0E0010/000011", false);
    let path = play(&map, route).0.find_path(&map, goal);
    path.into_iter().rev().map(|direction| Command::Swim(direction).to_char()).collect()
}

#[test]
fn path_avoids_walls_and_exit() {
    assert_eq!(find_path_after("RL", point(3, 2)), "DDRRU");
}

#[test]
fn path_can_end_at_open_exit() {
    assert_eq!(find_path_after("R", point(2, 2)), "D");
}

#[test]
fn path_is_empty_for_blocked_current_or_distant_goal() {
    for goal in [point(2, 2), point(3, 1), point(1, 1), point(500, -9)] {
        assert_eq!(find_path_after("", goal), "", "goal {goal:?}");
    }
}

#[test]
fn star_count_follows_par_thresholds() {
    assert_eq!([9, 10, 11, 12, 13].map(|moves| count_stars(moves, 10)), [3, 3, 2, 2, 1]);
}

/// Returns a dive with several collected fish and stuns on a map that is 1,004 tiles wide.
fn play_on_wide_map() -> Dive {
    let row = "CD".repeat(500);
    play(&parse_map(&format!("PC{row}/EC{row}/CC{row}"), false), "SRS").0
}

#[test]
fn serialized_dive_is_small_on_wide_map() {
    let json = serde_json::to_string(&play_on_wide_map()).unwrap();
    assert!(json.len() < 200, "{json}");
}

#[test]
fn dive_round_trips_through_json() {
    let dive = play_on_wide_map();
    let json = serde_json::to_string(&dive).unwrap();
    assert_eq!(serde_json::from_str::<Dive>(&json).unwrap(), dive);
}

#[test]
fn commands_round_trip_through_json() {
    let json = serde_json::to_string(&Command::ALL).unwrap();
    assert_eq!(serde_json::from_str::<[Command; 6]>(&json).unwrap(), Command::ALL);
}

/// A dive on `ECP0D` after a ping and a move left, as the first release stored it.
const RELEASED_JSON: &str =
    r#"{"dolphin":[2,1],"moves":2,"outcome":"swimming","eaten":[9],"stuns":{"12":{"phase":0,"wakes":3}}}"#;

/// Deserializes and repairs `RELEASED_JSON`, with `pattern` replaced by `replacement`.
fn load_modified(pattern: &str, replacement: &str) -> Option<Dive> {
    assert!(RELEASED_JSON.contains(pattern));
    serde_json::from_str::<Dive>(&RELEASED_JSON.replace(pattern, replacement))
        .unwrap()
        .repair(&parse_map("ECP0D", false))
}

#[test]
fn classic_dive_serializes_to_released_json() {
    let (dive, _) = play(&parse_map("ECP0D", false), "SL");
    assert_eq!(serde_json::to_string(&dive).unwrap(), RELEASED_JSON);
}

#[test]
fn released_json_deserializes_to_same_dive() {
    assert_eq!(load_modified("", ""), Some(play(&parse_map("ECP0D", false), "SL").0));
}

#[test]
fn repair_adapts_stun_saved_with_larger_constants() {
    let map = parse_map("ECP0D", false);
    let stun = format!(r#""phase":{},"wakes":{}"#, 8 * PATROL_RANGE, 5 * STUN_TURNS);
    let mut dive = load_modified(r#""phase":0,"wakes":3"#, &stun).unwrap();
    let shark = dive.shark(&map, Patrol::new(&map, point(5, 1)));
    assert!(shark.stun_turns_left < STUN_TURNS);
    assert!(needs_no_repair(&map, &dive));
    play_route(&map, &mut dive, "L");
    assert_eq!((dive.status, dive.moves), (DiveStatus::Won, 3));
}

#[test]
fn repair_removes_invalid_fish_and_stun_entries() {
    assert_eq!(load_modified("[9]", "[4000000000,9,10,9]"), load_modified("", ""));
    assert_eq!(
        load_modified(r#"{"12""#, r#"{"4000000000":{"phase":0,"wakes":0},"12""#),
        load_modified("", "")
    );
}

#[test]
fn repair_clamps_out_of_range_counters() {
    for (pattern, replacement) in [(r#"ves":2"#, r#"ves":4294967295"#), (r#"se":0"#, r#"se":4294967295"#)] {
        let map = parse_map("ECP0D", false);
        let mut dive = load_modified(pattern, replacement).unwrap();
        play_route(&map, &mut dive, "WWS");
        assert_eq!((dive.dolphin, dive.fish_left(&map)), (point(2, 1), 0));
    }
}

#[test]
fn repair_rejects_dolphin_on_blocked_tile() {
    for dolphin in ["[0,0]", "[2147483647,1]", "[1,1]"] {
        assert_eq!(load_modified("[2,1]", dolphin), None, "{dolphin}");
    }
}

#[test]
fn repair_rejects_won_status_away_from_exit() {
    assert_eq!(load_modified("swimming", "won"), None);
}

/// Generates a valid map with many sharks by rejection sampling.
fn generate_dense_map(seed: u64) -> Map {
    let mut random = Random::new(seed);
    loop {
        let (width, height) = (random.range_inclusive(3, 14), random.range_inclusive(3, 10));
        let mut grid = Grid::filled(width, height, tile::WALL);
        let mut interior: Vec<_> =
            (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| point(x, y))).collect();
        random.shuffle(&mut interior);
        for (index, &position) in interior.iter().enumerate() {
            grid.set(position, *b"PEC".get(index).unwrap_or_else(|| random.pick(b"000011CDDD").unwrap()));
        }
        if let Ok(map) =
            grid.validate(&ReadOptions { open_exit: random.chance_percent(30), ..ReadOptions::default() })
        {
            return map;
        }
    }
}

/// Returns the first direction of a shortest path to a fish or the open exit, ignoring sharks.
fn find_next_direction(map: &Map, dive: &Dive) -> Direction {
    let is_target = |position: Point| {
        dive.has_fish(map, position) || (position == map.exit() && dive.fish_left(map) == 0)
    };
    let mut queue: VecDeque<_> = Direction::ALL.map(|first| (dive.dolphin + first.offset(), first)).into();
    let mut seen = Vec::new();
    loop {
        let (position, first) = queue.pop_front().unwrap();
        if is_target(position) {
            return first;
        }
        if dive.can_enter(map, position) && !seen.contains(&position) {
            seen.push(position);
            queue.extend(Direction::ALL.map(|direction| (position + direction.offset(), first)));
        }
    }
}

fn is_swim_or_wait(turn: &Turn) -> bool {
    turn.command != Command::Ping && turn.after.moves > turn.before.moves
}

/// Returns each shark's state before and after `turn`.
fn pair_shark_states(map: &Map, turn: &Turn) -> impl Iterator<Item = (Shark, Shark)> {
    let (from, to) = (point(0, 0), point(map.width(), map.height()));
    turn.before.sharks_near(map, from, to).zip(turn.after.sharks_near(map, from, to))
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn pinging_before_each_step_wins_every_valid_map(seed: u64) {
        let map = generate_dense_map(seed);
        let mut dive = Dive::new(&map);
        while dive.status == DiveStatus::Swimming {
            dive.step(&map, Command::Ping);
            dive.step(&map, Command::Swim(find_next_direction(&map, &dive)));
        }
        prop_assert_eq!(dive.status, DiveStatus::Won);
    }

    #[test]
    fn every_turn_produces_valid_state(seed: u64, route in "[UDLRWSS]{60}") {
        let map = generate_dense_map(seed);
        for turn in record_turns(&map, Dive::new(&map), &route) {
            prop_assert!(needs_no_repair(&map, &turn.after));
        }
    }

    #[test]
    fn undo_restores_previous_state(seed: u64, route in "[UDLRWSS]{60}") {
        let map = generate_dense_map(seed);
        for Turn { before, events, mut after, .. } in record_turns(&map, Dive::new(&map), &route) {
            after.undo(&map, &events);
            prop_assert_eq!(after, before);
        }
    }

    #[test]
    fn shark_moves_to_its_predicted_position(seed: u64, route in "[UDLRWSS]{60}") {
        let map = generate_dense_map(seed);
        for turn in record_turns(&map, Dive::new(&map), &route).iter().filter(|turn| is_swim_or_wait(turn)) {
            for (earlier, later) in pair_shark_states(&map, turn) {
                prop_assert_eq!(earlier.position, later.previous_position);
                prop_assert_eq!(earlier.next_position, later.position);
            }
        }
    }

    #[test]
    fn shark_moves_at_most_one_open_tile_per_turn(seed: u64, route in "[UDLRWSS]{60}") {
        let map = generate_dense_map(seed);
        for turn in record_turns(&map, Dive::new(&map), &route) {
            for (earlier, later) in pair_shark_states(&map, &turn) {
                prop_assert!(earlier.position.manhattan_distance(later.position) <= 1);
                prop_assert_ne!(map.get(later.position), tile::WALL);
            }
        }
    }

    #[test]
    fn dive_is_lost_exactly_on_collision_with_unstunned_shark(seed: u64, route in "[UDLRWSS]{60}") {
        let map = generate_dense_map(seed);
        for turn in record_turns(&map, Dive::new(&map), &route).iter().filter(|turn| is_swim_or_wait(turn)) {
            let (from, to) = (turn.before.dolphin, turn.after.dolphin);
            let collides = pair_shark_states(&map, turn).any(|(earlier, later)| {
                let swapped = (earlier.position, later.position) == (to, from);
                earlier.stun_turns_left == 0 && (later.position == to || swapped)
            });
            prop_assert_eq!(collides, turn.after.status == DiveStatus::Caught);
        }
    }
}
