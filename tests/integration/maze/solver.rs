//! The solver, compared with `Dive::step` and with brute-force search.

use crate::support::exhaustive;
use crate::support::maze_maps;
use crate::support::seeded;

use maze_maps::{
    create_walled_grid, find_min_moves, format_route, generate_map, is_winning_route, parse_map,
    play_random_moves,
};
use pocket_arcade::ber::{
    self, GenerationRequest, Grid, Layout, Map, ReadOptions, Terrain, generate_with_terrain, tile,
};
use pocket_arcade::games::maze::rules::campaign::LEVELS;
use pocket_arcade::games::maze::rules::{Dive, DiveStatus};
use pocket_arcade::games::maze::solver::{Route, STEPS_PER_SLICE, SolveFailure, Solver, solve, solve_from};
use pocket_arcade::grid::point;
use pocket_arcade::random::Random;
use proptest::prelude::*;
use std::assert_matches;
use std::rc::Rc;

/// Puts the start at the top left of `grid` and the exit at the bottom right.
fn add_corner_start_and_exit(mut grid: Grid) -> Map {
    grid.set(point(1, 1), tile::START);
    grid.set(point(grid.width() - 2, grid.height() - 2), tile::EXIT);
    grid.validate(&ReadOptions::default()).unwrap()
}

proptest! {
    #![proptest_config(seeded::cases(100))]

    #[test]
    fn route_for_few_fish_is_optimal_from_any_state(seed: u64, fish in 1..5_usize, sharks in 0..3_usize, turns in 0..12_usize) {
        let map = generate_map(seed, 8, 6, fish, sharks);
        let mut dive = Dive::new(&map);
        play_random_moves(&map, &mut dive, seed, turns);
        let route = solve_from(&map, &dive);
        prop_assert!(is_winning_route(&map, &dive, &route.commands));
        prop_assert!(route.optimal);
        prop_assert_eq!(Some(route.commands.len()), find_min_moves(&map, &dive));
    }
}

proptest! {
    #![proptest_config(seeded::cases(16))]

    #[test]
    fn route_among_sharks_wins_when_replayed(seed: u64, fish in 1..30_usize, sharks in 1..12_usize, turns in 0..30_usize) {
        let map = generate_map(seed, 14, 9, fish, sharks);
        let mut dive = Dive::new(&map);
        play_random_moves(&map, &mut dive, seed, turns);
        prop_assert!(is_winning_route(&map, &dive, &solve_from(&map, &dive).commands));
    }

    #[test]
    fn route_is_independent_of_slice_size(seed: u64, fish in 1..40_usize, sharks in 0..3_usize, steps in 0..STEPS_PER_SLICE) {
        let map = Rc::new(generate_map(seed, 16, 10, fish, sharks));
        let mut solver = Solver::new(Rc::clone(&map), &Dive::new(&map));
        while solver.advance(steps).is_none() {}
        prop_assert_eq!(solver.advance(0), Some(&solve(&map)));
    }

    /// 17 fish exceed the limit of the exact search, which can solve the 16 that remain after the first.
    #[test]
    fn genetic_route_length_matches_exact_search(seed: u64) {
        let map = generate_map(seed, 14, 9, 17, 0);
        let route = solve(&map);
        prop_assert!(is_winning_route(&map, &Dive::new(&map), &route.commands));
        let mut dive = Dive::new(&map);
        for &command in &route.commands {
            if dive.fish_left(&map) == 17 {
                dive.step(&map, command);
            }
        }
        prop_assert_eq!(route.commands.len(), dive.moves as usize + solve_from(&map, &dive).commands.len());
    }
}

#[test]
fn sharks_can_change_the_order_of_many_fish() {
    // The best order without sharks takes 40 moves with them.
    let map = parse_map("C10DC10D00/0C0E0CCDCP/000CDD0CD0/0CCCC000C0/C1100C0C0C", false);
    let route = solve(&map);
    assert!(is_winning_route(&map, &Dive::new(&map), &route.commands));
    assert!(route.optimal);
    assert_eq!(route.commands.len(), 37);
    assert_eq!(exhaustive::find_win_below(&map, 40), Some(37));
}

#[test]
fn par_matches_exhaustive_search_on_crowded_maps() {
    for seed in 0..25 {
        let map = exhaustive::generate_crowded_map(seed, 18);
        let par = solve(&map).commands.len();
        assert_eq!(exhaustive::find_win_below(&map, par + 1), Some(par), "seed {seed}");
    }
}

#[test]
fn route_crosses_exit_only_with_open_exit_option() {
    let text = "11111\n1PEC1\n10101\n10001\n11111";
    let route = |open_exit| {
        format_route(
            &solve(&ber::read(text, &ReadOptions { open_exit, ..ReadOptions::default() }).unwrap()).commands,
        )
    };
    assert_eq!((route(false), route(true)), ("DDRRUUL".into(), "RRL".into()));
}

#[test]
fn finished_or_disconnected_dive_is_unwinnable() {
    let map = ber::read("111111111\n1PDCE1001\n111111111", &ReadOptions::default()).unwrap();
    let (mut caught, mut won, mut disconnected) = (Dive::new(&map), Dive::new(&map), Dive::new(&map));
    (caught.status, disconnected.dolphin) = (DiveStatus::Caught, point(6, 1));
    solve(&map).commands.into_iter().for_each(|command| _ = won.step(&map, command));
    for dive in [caught, won, disconnected] {
        assert_eq!(solve_from(&map, &dive).failure(), Some(SolveFailure::Unwinnable));
    }
}

#[test]
fn lower_bound_proves_optimality_for_many_fish() {
    // The start and the exit have the same parity in this even-sized grid, which forces one extra move.
    let route = solve(&add_corner_start_and_exit(create_walled_grid(14, 12, |_| tile::FISH)));
    assert_eq!((route.commands.len(), route.optimal), (12 * 10, true));
}

#[test]
fn unproved_route_has_pinned_length_and_is_not_marked_optimal() {
    let route = solve(&generate_map(3, 50, 30, 120, 0));
    assert_eq!((route.commands.len(), route.optimal), (406, false));
}

#[test]
fn later_population_improves_on_earlier_best_tour() {
    // A room half full of fish, from benches/solver_race.py. LKH finds 674 too.
    let map = ber::read(include_str!("../../fixtures/crowded.ber"), &ReadOptions::default()).unwrap();
    assert_eq!(solve(&map).commands.len(), 674);
}

#[test]
fn nearest_first_route_wins_with_tens_of_thousands_of_fish() {
    let mut random = Random::new(1);
    let map = add_corner_start_and_exit(create_walled_grid(250, 200, |_| {
        if random.chance_percent(5) { tile::SHARK } else { tile::FISH }
    }));
    let route = solve(&map);
    assert!(is_winning_route(&map, &Dive::new(&map), &route.commands));
    assert!(!route.optimal);
}

#[test]
fn large_map_is_initialized_incrementally() {
    let single_fish = |position| if position == point(2, 1) { tile::FISH } else { tile::FLOOR };
    let map = Rc::new(add_corner_start_and_exit(create_walled_grid(1000, 1000, single_fish)));
    let (route, slice_count) = run_in_slices(Solver::new(Rc::clone(&map), &Dive::new(&map)));
    assert_matches!(slice_count, 51..);
    assert_eq!((route.commands.len(), route.optimal), (2 * 997, true));
}

/// Runs `solver` to completion. Returns its route and the number of slices after which it suspended.
fn run_in_slices(mut solver: Solver) -> (Route, usize) {
    let slice_count = (0..).take_while(|_| solver.advance(STEPS_PER_SLICE).is_none()).count();
    (solver.advance(0).unwrap().clone(), slice_count)
}

fn solve_fast(map: &Map, dive: &Dive) -> (Route, usize) {
    run_in_slices(Solver::fast(Rc::new(map.clone()), dive))
}

fn generate_shoal_maps() -> impl Iterator<Item = Rc<Map>> {
    (0..12).map(|seed| Rc::new(generate_map(seed, 16, 11, 8, 2).with_shoal(true)))
}

#[test]
fn fast_search_matches_par_from_every_state_of_level_route() {
    for level in &LEVELS {
        let map = level.map();
        let mut dive = Dive::new(&map);
        for command in solve(&map).commands {
            assert_eq!(
                dive.moves + solve_fast(&map, &dive).0.commands.len() as u32,
                level.par,
                "{}",
                level.id
            );
            dive.step(&map, command);
        }
    }
}

#[test]
fn fast_route_is_within_three_percent_of_par_on_large_map() {
    let map = generate_map(1, 100, 100, 300, 100);
    let (route, _) = solve_fast(&map, &Dive::new(&map));
    assert!(is_winning_route(&map, &Dive::new(&map), &route.commands));
    // `Solver::new` finds 1,770 moves.
    assert!(route.commands.len() < 1770 * 103 / 100, "{} moves", route.commands.len());
}

#[test]
fn fast_search_takes_under_200_slices_on_large_map() {
    let map = generate_map(1, 100, 100, 300, 100);
    // `Solver::new` takes 8,894 slices.
    assert_matches!(solve_fast(&map, &Dive::new(&map)).1, ..200);
}

#[test]
fn any_route_search_returns_winning_routes_not_marked_optimal() {
    let mut win_count = 0;
    for map in generate_shoal_maps() {
        let dive = Dive::new(&map);
        let (route, _) = run_in_slices(Solver::any_route(Rc::clone(&map), &dive));
        if route.failure().is_none() {
            assert!(is_winning_route(&map, &dive, &route.commands), "{}", map.text());
            assert!(!route.optimal, "{}", map.text());
            win_count += 1;
        }
    }
    assert!(win_count >= 3, "win_count is {win_count}");
}

#[test]
fn any_route_search_takes_under_half_the_slices_of_fast_search() {
    let count_max_slices = |create_solver: fn(Rc<Map>, &Dive) -> Solver| {
        let solvers = generate_shoal_maps().map(|map| create_solver(Rc::clone(&map), &Dive::new(&map)));
        solvers.map(|solver| run_in_slices(solver).1).max().unwrap()
    };
    assert_matches!(count_max_slices(Solver::any_route), ..60);
    assert_matches!(count_max_slices(Solver::fast), 121..);
}

#[test]
fn fast_search_falls_back_to_depth_first_traversal_at_step_limit() {
    // The fish are too many to order, and each search for the next tooth covers much of this comb.
    let comb = create_walled_grid(401, 400, |position| match (position.x % 2, position.y) {
        (0, 2..) => tile::WALL,
        (_, 383..) => tile::FISH,
        _ => tile::FLOOR,
    });
    let map = Rc::new(add_corner_start_and_exit(comb));
    let dive = Dive::new(&map);
    let (route, fast_slice_count) = run_in_slices(Solver::fast(Rc::clone(&map), &dive));
    assert!(is_winning_route(&map, &dive, &route.commands));
    let (_, full_slice_count) = run_in_slices(Solver::new(map, &dive));
    assert!(fast_slice_count * 2 < full_slice_count, "{fast_slice_count} against {full_slice_count} slices");
}

#[test]
fn corridor_graph_gives_same_route_as_breadth_first_search() {
    for seed in 0..20 {
        let request = GenerationRequest {
            width: 61,
            height: 41,
            collectibles: 12,
            enemies: 0,
            seed: &seed.to_string(),
        };
        let labyrinth =
            generate_with_terrain(&request, Terrain { layout: Some(Layout::Maze), wall_percent: None })
                .unwrap();
        // With this unreachable open area below it, the map is too open for the corridor graph.
        let padded = create_walled_grid(61, 3 * 41, |position| {
            if position.y < 41 { labyrinth.get(position) } else { tile::FLOOR }
        });
        let options = ReadOptions { open_exit: seed % 2 == 0, ..ReadOptions::default() };
        let expected = solve(&padded.validate(&options).unwrap());
        assert_eq!(solve(&ber::read(&labyrinth.text(), &options).unwrap()), expected, "seed {seed}");
    }
}
