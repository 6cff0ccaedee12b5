//! The Shoal rule and its solver.

use crate::support::maze_maps;
use crate::support::seeded;

use maze_maps::{
    Turn, find_min_moves, generate_map, is_winning_route, needs_no_repair, parse_map, play_random_moves,
    play_route, record_turns,
};
use pocket_arcade::ber::Map;
use pocket_arcade::games::maze::rules::{Command, Dive, DiveStatus, Event, Rule};
use pocket_arcade::games::maze::solver::{
    HistorySearch, STEPS_PER_SLICE, SolveFailure, Solver, shoal, solve_from,
};
use pocket_arcade::grid::{Direction, Point, point};
use proptest::prelude::*;
use std::rc::Rc;

fn start_dive(map: &Map) -> Dive {
    Dive::with_rule(map, Rule::Shoal)
}

/// Returns the dive after `route`, and the events of its last turn.
fn play(interior: &str, route: &str) -> (Dive, Vec<Event>) {
    let map = parse_map(interior, false);
    let mut dive = start_dive(&map);
    let last_events = play_route(&map, &mut dive, route).pop().unwrap_or_default();
    (dive, last_events)
}

fn line_after(interior: &str, route: &str) -> Vec<Point> {
    play(interior, route).0.line().clone().into()
}

fn solve_failure(interior: &str) -> Option<SolveFailure> {
    let map = parse_map(interior, false);
    solve_from(&map, &start_dive(&map)).failure()
}

#[test]
fn line_grows_on_move_that_collects_fish() {
    assert_eq!(line_after("PC0CE", "R"), [point(1, 1)]);
    assert_eq!(line_after("PC0CE", "RR"), [point(2, 1)]);
    assert_eq!(line_after("PC0CE", "RRR"), [point(3, 1), point(2, 1)]);
}

#[test]
fn line_is_unchanged_by_wait() {
    assert_eq!(line_after("PC0CE", "RRRW"), [point(3, 1), point(2, 1)]);
}

#[test]
fn line_of_one_blocks_reversal() {
    assert_eq!(play("PCE", "RL").1, [Event::Bumped(Direction::Left)]);
}

#[test]
fn dolphin_can_enter_tile_that_tail_vacates() {
    assert_eq!(play("PCE/CC0", "RDLU").0.dolphin, point(1, 1));
}

#[test]
fn line_blocks_before_its_tail() {
    assert_eq!(play("PCCE/1CC0", "RRDLU").1, [Event::Bumped(Direction::Up)]);
}

#[test]
fn dolphin_with_line_is_stuck_in_dead_end() {
    let map = parse_map("EPC", false);
    assert!(!start_dive(&map).is_stuck(&map));
    assert!(play("EPC", "R").0.is_stuck(&map));
}

#[test]
fn ping_is_ignored() {
    assert_eq!(play("ECPD", "S"), (play("ECPD", "").0, vec![]));
}

#[test]
fn collision_with_line_loses_on_final_move() {
    let (dive, events) = play("PCE/101/1D1", "RR");
    assert_eq!(dive.status, DiveStatus::Caught);
    assert_eq!(events.last(), Some(&Event::Caught { spawn: point(2, 3), position: point(2, 1) }));
}

#[test]
fn line_can_cross_lane_after_shark_passes() {
    assert_eq!(play("PCE/101/1D1", "WWRR").0.status, DiveStatus::Won);
}

/// Returns a dive with the line `[[3,1],[2,1]]`, and the result of loading it with `line_json` instead.
fn reload_with_line(line_json: &str) -> (Dive, Option<Dive>) {
    let dive = play("PC0CE/00000", "RRR").0;
    let json = serde_json::to_string(&dive).unwrap().replace("[[3,1],[2,1]]", line_json);
    (dive, serde_json::from_str::<Dive>(&json).unwrap().repair(&parse_map("PC0CE/00000", false)))
}

#[test]
fn line_round_trips_through_json() {
    let (dive, loaded) = reload_with_line("[[3,1],[2,1]]");
    assert_eq!(loaded, Some(dive));
}

#[test]
fn repair_rejects_invalid_line() {
    for line_json in ["[[3,1]]", "[[3,1],[1,1]]", "[[3,1],[3,0]]", "[[3,1],[4,1]]", "[[3,1],[-2147483648,9]]"]
    {
        assert_eq!(reload_with_line(line_json).1, None, "{line_json}");
    }
}

#[test]
fn fish_in_dead_end_is_unwinnable() {
    let room = "C0".repeat(20);
    assert_eq!(
        solve_failure(&format!("P{room}/E{room}/0{room}/C{}", "1".repeat(40))),
        Some(SolveFailure::Unwinnable)
    );
}

#[test]
fn solver_accepts_at_most_max_fish() {
    let corridor = |fish: u32| format!("P{}E", "C".repeat(fish as usize));
    assert_eq!(solve_failure(&corridor(shoal::MAX_FISH)), None);
    assert_eq!(solve_failure(&corridor(shoal::MAX_FISH + 1)), Some(SolveFailure::LimitExceeded));
}

#[test]
fn solver_reports_limit_above_max_tiles() {
    assert_eq!(
        solve_failure(&format!("PC{}E", "0".repeat(shoal::MAX_TILES))),
        Some(SolveFailure::LimitExceeded)
    );
}

#[test]
fn fast_search_reports_limit_instead_of_unwinnable() {
    // The shark makes the map unwinnable, but proving it needs more than `MAX_POSITIONS_FAST` states.
    let room = "0C0C0C0C0111/000000000111/".repeat(3);
    let map =
        Rc::new(parse_map(&format!("P00000000111/{room}111111110111/111111110111/111111110D0E"), false));
    let mut solver = Solver::fast(Rc::clone(&map), &start_dive(&map));
    assert_eq!(solver.advance(u64::MAX).unwrap().failure(), Some(SolveFailure::LimitExceeded));
}

proptest! {
    #![proptest_config(seeded::cases(150))]

    #[test]
    fn every_turn_produces_valid_state(seed: u64, route in "[UDLRW]{80}") {
        let map = generate_map(seed, 8, 7, 10, 2);
        for turn in record_turns(&map, start_dive(&map), &route) {
            prop_assert!(needs_no_repair(&map, &turn.after));
        }
    }

    #[test]
    fn undo_restores_previous_state(seed: u64, route in "[UDLRW]{80}") {
        let map = generate_map(seed, 8, 7, 10, 2);
        for Turn { before, events, mut after, .. } in record_turns(&map, start_dive(&map), &route) {
            after.undo(&map, &events);
            prop_assert_eq!(after, before);
        }
    }

    #[test]
    fn dive_is_lost_exactly_on_collision_with_dolphin_or_line(seed: u64, route in "[UDLRW]{80}") {
        let map = generate_map(seed, 8, 7, 10, 2);
        for Turn { before, after, .. } in record_turns(&map, start_dive(&map), &route) {
            let collides = after.sharks_near(&map, point(0, 0), point(8, 7)).any(|shark| {
                let swapped = (shark.previous_position, shark.position) == (after.dolphin, before.dolphin);
                swapped || shark.position == after.dolphin || after.line().contains(&shark.position)
            });
            if after.moves > before.moves {
                prop_assert_eq!(collides, after.status == DiveStatus::Caught);
            }
        }
    }

    #[test]
    fn find_threat_predicts_every_collision(seed: u64, route in "[UDLRW]{80}") {
        let map = generate_map(seed, 8, 7, 10, 2);
        for Turn { before, after, .. } in record_turns(&map, start_dive(&map), &route) {
            if after.moves > before.moves {
                let is_predicted = before.find_threat(&map, after.dolphin).is_some();
                prop_assert_eq!(is_predicted, after.status == DiveStatus::Caught);
            }
        }
    }

    #[test]
    fn path_is_never_blocked_by_line(seed: u64, x in 1..7, y in 1..6) {
        let map = generate_map(seed, 8, 7, 12, 0);
        let mut dive = start_dive(&map);
        play_random_moves(&map, &mut dive, seed, 25);
        let path = dive.find_path(&map, point(x, y));
        for &direction in path.iter().rev() {
            prop_assert_ne!(dive.step(&map, Command::Swim(direction)), [Event::Bumped(direction)]);
        }
        prop_assert!(path.is_empty() || dive.dolphin == point(x, y) || dive.status == DiveStatus::Won);
    }

    #[test]
    fn solver_matches_brute_force(seed: u64, fish in 1..6_usize, sharks in 0..3_usize, attempt_count in 0..12_usize) {
        let map = Rc::new(generate_map(seed, 7, 6, fish, sharks));
        let mut dive = start_dive(&map);
        play_random_moves(&map, &mut dive, seed, attempt_count);
        let route = solve_from(&map, &dive);
        match find_min_moves(&map, &dive) {
            Some(moves) => {
                prop_assert!(is_winning_route(&map, &dive, &route.commands));
                prop_assert_eq!(route.commands.len(), moves);
            }
            None => prop_assert_eq!(route.failure(), Some(SolveFailure::Unwinnable)),
        }
    }

    #[test]
    fn route_is_independent_of_slice_size(seed: u64, fish in 1..6_usize, sharks in 0..3_usize, attempt_count in 0..12_usize) {
        let map = Rc::new(generate_map(seed, 7, 6, fish, sharks));
        let mut dive = start_dive(&map);
        play_random_moves(&map, &mut dive, seed, attempt_count);
        let route = solve_from(&map, &dive);
        let mut sliced = Solver::new(Rc::clone(&map), &dive);
        while sliced.advance(STEPS_PER_SLICE / 100).is_none() {}
        prop_assert_eq!(sliced.advance(0), Some(&route));
    }
}

proptest! {
    #![proptest_config(seeded::cases(30))]

    #[test]
    fn solver_matches_brute_force_with_tree_bound(seed: u64) {
        let map = generate_map(seed, 8, 6, 17, 0);
        let route = solve_from(&map, &start_dive(&map));
        let moves = route.failure().is_none().then_some(route.commands.len());
        prop_assert_eq!(moves, find_min_moves(&map, &start_dive(&map)));
    }

    #[test]
    fn history_search_finds_last_winnable_state(seed: u64, is_shoal: bool) {
        let map = Rc::new(generate_map(seed, 7, 6, 3, 1));
        let mut dive = if is_shoal { start_dive(&map) } else { Dive::new(&map) };
        let par = find_min_moves(&map, &dive).unwrap_or(0) as u32;
        let history = play_random_moves(&map, &mut dive, seed, 20);
        let winnable = *HistorySearch::find_last_winnable(Rc::clone(&map), &dive, &history).advance(u64::MAX).unwrap();
        let on_par = *HistorySearch::find_last_within_par(Rc::clone(&map), &dive, &history, par).advance(u64::MAX).unwrap();

        let mut totals = Vec::new();
        for turn in history.iter().rev().chain([&Vec::new()]) {
            totals.insert(0, find_min_moves(&map, &dive).map(|moves| dive.moves + moves as u32));
            dive.undo(&map, turn);
        }
        prop_assert_eq!(winnable, totals.iter().rposition(Option::is_some));
        prop_assert_eq!(on_par, totals.iter().rposition(|&total| total == Some(par)));
    }
}
