//! Validity, par and design properties of So Long's levels.

use crate::support::fish_orders;
use crate::support::maze_maps;

use fish_orders::{ANY_COMMAND, CommandFilter, find_arrivals, find_winning_orders};
use maze_maps::{find_min_moves, is_winning_route, play_random_moves};
use pocket_arcade::ber::{self, Grid, Map, ReadOptions, tile};
use pocket_arcade::games::maze::catalog::level_text::get_level_text;
use pocket_arcade::games::maze::rules::campaign::{LEVELS, LEVELS_PER_REEF, Level, SHOAL_LEVELS};
use pocket_arcade::games::maze::rules::{Command, Dive, DiveStatus, Rule};
use pocket_arcade::games::maze::solver::{Route, SolveFailure, Solver, solve, solve_from};
use pocket_arcade::grid::{Direction, Point, point, rectangle};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

fn all_levels() -> impl Iterator<Item = &'static Level> {
    LEVELS.iter().chain(&SHOAL_LEVELS)
}

fn start_dive(level: &Level) -> Dive {
    Dive::new(&level.map())
}

fn replay_route(map: &Map, route: &Route) -> DiveStatus {
    let mut dive = Dive::new(map);
    for &command in &route.commands {
        dive.step(map, command);
    }
    dive.status
}

/// Returns the `targets` that are nearest to `from`, and their distance.
fn find_nearest_targets(map: &Map, from: Point, targets: &BTreeSet<Point>) -> (Vec<Point>, u32) {
    let (mut frontier, mut seen, mut distance) = (vec![from], BTreeSet::from([from]), 0);
    while !frontier.iter().any(|position| targets.contains(position)) {
        let neighbors = frontier
            .iter()
            .flat_map(|&position| Direction::ALL.map(|direction| position + direction.offset()));
        frontier = neighbors
            .filter(|&position| {
                (!map.blocks(position) || targets.contains(&position)) && seen.insert(position)
            })
            .collect();
        distance += 1;
    }
    frontier.retain(|position| targets.contains(position));
    (frontier, distance)
}

/// Returns the length of the best nearest-first route over all tie-breaks, ignoring sharks.
fn count_greedy_moves(map: &Map) -> u32 {
    let mut dives = BTreeMap::from([((map.start(), map.find(tile::FISH).collect::<BTreeSet<_>>()), 0)]);
    for _ in 0..map.fish_count() {
        for ((position, remaining), moves) in std::mem::take(&mut dives) {
            let (ties, distance) = find_nearest_targets(map, position, &remaining);
            for fish in ties {
                let best = dives.entry((fish, &remaining - &BTreeSet::from([fish]))).or_insert(u32::MAX);
                *best = (moves + distance).min(*best);
            }
        }
    }
    let exit = BTreeSet::from([map.exit()]);
    dives
        .into_iter()
        .map(|((position, _), moves)| moves + find_nearest_targets(map, position, &exit).1)
        .min()
        .unwrap()
}

#[test]
fn every_level_passes_strict_validation() {
    let strict = ReadOptions { strict: true, ..ReadOptions::default() };
    for level in all_levels() {
        assert!(ber::read(level.text, &strict).is_ok(), "{}", level.id);
    }
}

#[test]
fn level_tables_match_level_files() {
    for (directory, levels) in [("so-long", &LEVELS), ("shoal", &SHOAL_LEVELS)] {
        let files = std::fs::read_dir(format!("{}/levels/{directory}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let texts: BTreeSet<_> =
            files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        assert_eq!(texts, levels.iter().map(|level| level.text.to_owned()).collect());
        assert_eq!(texts.len(), 30);
    }
}

#[test]
fn level_ids_are_unique() {
    assert_eq!(all_levels().map(|level| level.id).collect::<BTreeSet<_>>().len(), 60);
}

#[test]
fn first_reef_levels_are_at_most_17_tiles_wide() {
    assert!(LEVELS[..LEVELS_PER_REEF].iter().all(|level| level.map().width() <= 17));
}

#[test]
fn every_par_is_proved_optimal() {
    for level in all_levels() {
        let route = solve_from(&level.map(), &start_dive(level));
        assert_eq!(route.commands.len() as u32, level.par, "{}", level.id);
        assert!(route.optimal, "{}", level.id);
        assert!(is_winning_route(&level.map(), &start_dive(level), &route.commands), "{}", level.id);
    }
}

#[test]
fn nearest_first_misses_par_except_in_three_tutorial_levels() {
    let greedy_levels = LEVELS.iter().filter(|level| count_greedy_moves(&level.map()) <= level.par);
    assert_eq!(greedy_levels.map(|level| level.id).collect::<Vec<_>>(), ["first_fish", "fin", "shoal"]);
}

#[test]
fn every_shortest_route_that_ignores_the_sharks_loses() {
    let shark_levels: Vec<_> = LEVELS.iter().filter(|level| level.map().shark_count() > 0).collect();
    assert_eq!(shark_levels.len(), 20);
    for level in shark_levels {
        let sharkless_route =
            solve(&ber::read(&level.text.replace('D', "0"), &ReadOptions::default()).unwrap());
        assert_eq!(replay_route(&level.map(), &sharkless_route), DiveStatus::Caught, "{}", level.id);
        // Par is proved, so no other route this short wins either.
        assert!((sharkless_route.commands.len() as u32) < level.par, "{}", level.id);
    }
}

#[test]
fn shoal_levels_are_at_most_13_by_9() {
    for level in &SHOAL_LEVELS {
        assert!(level.map().width() <= 13, "{}", level.id);
        assert!(level.map().height() <= 9, "{}", level.id);
    }
}

#[test]
fn shoal_pars_are_below_45() {
    for level in &SHOAL_LEVELS {
        assert!(level.par < 45, "{}", level.id);
    }
}

#[test]
fn only_first_three_shoal_levels_have_caption() {
    for (index, level) in SHOAL_LEVELS.iter().enumerate() {
        assert_eq!(get_level_text(level).caption.is_some(), index < 3, "{}", level.id);
    }
}

#[test]
fn every_level_has_name() {
    for level in all_levels() {
        assert_ne!(get_level_text(level).name, level.id);
    }
}

#[test]
fn shoal_pars_match_brute_force() {
    for level in &SHOAL_LEVELS {
        assert_eq!(
            find_min_moves(&level.map(), &start_dive(level)),
            Some(level.par as usize),
            "{}",
            level.id
        );
    }
}

#[test]
fn fast_search_stays_within_limit_on_shoal_levels() {
    for level in &SHOAL_LEVELS {
        let map = Rc::new(level.map());
        for seed in 0..20 {
            let mut dive = start_dive(level);
            play_random_moves(&map, &mut dive, seed, 3 * seed as usize);
            let failure = Solver::fast(Rc::clone(&map), &dive).advance(u64::MAX).unwrap().failure();
            assert_ne!(failure, Some(SolveFailure::LimitExceeded), "{}", level.id);
        }
    }
}

/// Whether each fish in `order` is a nearest remaining fish by tile distance.
fn is_nearest_first(map: &Map, order: &[Point]) -> bool {
    let mut position = map.start();
    for (index, &fish) in order.iter().enumerate() {
        let remaining = order[index..].iter().copied().collect();
        if !find_nearest_targets(map, position, &remaining).0.contains(&fish) {
            return false;
        }
        position = fish;
    }
    true
}

/// Whether `dive` can be won by always collecting a fish that needs the fewest safe moves.
fn can_win_by_fewest_moves_first(map: &Map, dive: Dive) -> bool {
    let next: Vec<_> = find_arrivals(map, vec![dive], ANY_COMMAND).into_values().flatten().collect();
    let min_moves = next.iter().map(|dive| dive.moves).min();
    let mut ties = next.into_iter().filter(|dive| Some(dive.moves) == min_moves);
    ties.any(|dive| dive.status == DiveStatus::Won || can_win_by_fewest_moves_first(map, dive))
}

#[test]
fn nearest_first_wins_only_first_three_shoal_levels() {
    for (index, level) in SHOAL_LEVELS.iter().enumerate() {
        let map = level.map();
        let wins_by_distance =
            find_winning_orders(&map, ANY_COMMAND).iter().any(|order| is_nearest_first(&map, order));
        let wins_by_moves = can_win_by_fewest_moves_first(&map, start_dive(level));
        assert_eq!(wins_by_distance || wins_by_moves, index < 3, "{}", level.id);
    }
}

/// Rejects a move to the tile that the line's tail is vacating.
const AVOID_TAIL_TILE: CommandFilter = |dive, command| match command {
    Command::Swim(direction) => dive.line().back() != Some(&(dive.dolphin + direction.offset())),
    _ => true,
};

/// Returns every fish, every shark, and every interior wall with at least two non-wall neighbors.
fn find_removable_tiles(map: &Map) -> impl Iterator<Item = Point> {
    let count_open_sides = |position: Point| {
        Direction::ALL.iter().filter(|direction| map.get(position + direction.offset()) != tile::WALL).count()
    };
    rectangle(point(1, 1), point(map.width() - 2, map.height() - 2)).filter(move |&position| {
        match map.get(position) {
            tile::WALL => count_open_sides(position) >= 2,
            tile => tile == tile::FISH || tile == tile::SHARK,
        }
    })
}

#[test]
fn shoal_levels_have_no_redundant_tile() {
    for level in &SHOAL_LEVELS {
        let map = level.map();
        for removed in find_removable_tiles(&map) {
            let mut grid = Grid::clone(&map);
            grid.set(removed, tile::FLOOR);
            let reduced = grid.validate(&ReadOptions::default()).unwrap();
            let has_same_orders = |filter| {
                let without_removed =
                    |order: Vec<Point>| order.into_iter().filter(|&position| position != removed).collect();
                find_winning_orders(&reduced, filter)
                    == find_winning_orders(&map, filter).into_iter().map(without_removed).collect()
            };
            let par = solve_from(&reduced, &Dive::with_rule(&reduced, Rule::Shoal)).commands.len() as u32;
            let is_redundant =
                par == level.par && has_same_orders(ANY_COMMAND) && has_same_orders(AVOID_TAIL_TILE);
            assert!(!is_redundant, "{} has a redundant tile at {removed:?}", level.id);
        }
    }
}
