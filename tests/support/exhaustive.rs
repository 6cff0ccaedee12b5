//! An exact reference search for the classic rule, which shares no code with the solver.

use super::maze_maps::{compute_state_key, generate_map};
use pocket_arcade::ber::{Map, tile};
use pocket_arcade::games::maze::rules::{Command, Dive, DiveStatus};
use pocket_arcade::grid::{Direction, Point};
use pocket_arcade::random::Random;
use std::collections::{BTreeSet, VecDeque};

/// At this fish count, `CostToGo::by_set` takes 400 MB.
pub const MAX_FISH: usize = 24;

/// Generates a small map with 1 to 6 sharks and 17 to `max_fish` fish, which is above the solver's limit for
/// exact ordering.
pub fn generate_crowded_map(seed: u64, max_fish: usize) -> Map {
    let mut random = Random::new(seed).fork(1);
    let fish = random.range_inclusive(17, max_fish as i32) as usize;
    let sharks = random.range_inclusive(1, 6) as usize;
    generate_map(seed, random.range_inclusive(12, 18), random.range_inclusive(7, 11), fish, sharks)
}

/// Returns the minimum moves that win, if that is less than `par`. The breadth-first search prunes only
/// states whose shark-free lower bound is at least `par`.
pub fn find_win_below(map: &Map, par: usize) -> Option<usize> {
    let cost_to_go = CostToGo::new(map);
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([Dive::new(map)]);
    loop {
        let before = queue.pop_front()?;
        for command in Command::ALL {
            let mut dive = before.clone();
            dive.step(map, command);
            let moves = dive.moves as usize;
            if dive.status == DiveStatus::Caught || moves + cost_to_go.remaining_moves(map, &dive) >= par {
                continue;
            }
            if dive.status == DiveStatus::Won {
                return Some(moves);
            }
            if seen.insert(compute_state_key(map, &dive)) {
                queue.push_back(dive);
            }
        }
    }
}

/// The minimum moves to a win, ignoring sharks.
struct CostToGo {
    fish: Vec<Point>,
    /// The distance from every tile to each fish, and to the exit.
    to_fish: Vec<Vec<u8>>,
    to_exit: Vec<u8>,
    /// For each set of fish left, the moves from each fish that is not in it.
    by_set: Vec<[u8; MAX_FISH]>,
}

impl CostToGo {
    fn new(map: &Map) -> Self {
        let fish: Vec<_> = map.find(tile::FISH).collect();
        let to_fish: Vec<_> = fish.iter().map(|&position| compute_distances(map, position)).collect();
        let to_exit = compute_distances(map, map.exit());
        let from_each_fish = |distances: &Vec<u8>| -> [u8; MAX_FISH] {
            std::array::from_fn(|from| {
                fish.get(from).map_or(0, |&position| distances[map.tile_index(position) as usize])
            })
        };
        let legs: Vec<_> = to_fish.iter().map(from_each_fish).collect();
        let mut by_set = vec![from_each_fish(&to_exit)];
        for set in 1..1_usize << fish.len() {
            let mut row = [u8::MAX; MAX_FISH];
            let mut remaining_bits = set;
            while remaining_bits != 0 {
                let first = remaining_bits.trailing_zeros() as usize;
                remaining_bits ^= 1 << first;
                let rest = by_set[set ^ 1 << first][first];
                row = std::array::from_fn(|from| row[from].min(legs[first][from].saturating_add(rest)));
            }
            by_set.push(row);
        }
        Self { fish, to_fish, to_exit, by_set }
    }

    fn remaining_moves(&self, map: &Map, dive: &Dive) -> usize {
        let tile = map.tile_index(dive.dolphin) as usize;
        let remaining = (0..self.fish.len()).filter(|&fish| dive.has_fish(map, self.fish[fish]));
        let set: usize = remaining.clone().map(|fish| 1 << fish).sum();
        let cost_via =
            |first: usize| self.to_fish[first][tile].saturating_add(self.by_set[set ^ 1 << first][first]);
        remaining.map(cost_via).min().unwrap_or(self.to_exit[tile]).into()
    }
}

fn compute_distances(map: &Map, goal: Point) -> Vec<u8> {
    let mut distances = vec![u8::MAX; map.tiles().len()];
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        let known_distance = &mut distances[map.tile_index(position) as usize];
        if distance < *known_distance && (position == goal || !map.blocks(position)) {
            *known_distance = distance;
            queue.extend(Direction::ALL.map(|direction| (position + direction.offset(), distance + 1)));
        }
    }
    distances
}
