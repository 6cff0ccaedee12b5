//! Enumerates the winning fish orders of a Shoal map, using `Dive::step`.

use super::maze_maps::compute_state_key;
use pocket_arcade::ber::Map;
use pocket_arcade::games::maze::rules::{Command, Dive, DiveStatus, Rule};
use pocket_arcade::grid::Point;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Returns true if the search may apply the command to the dive.
pub type CommandFilter = fn(&Dive, Command) -> bool;
pub const ANY_COMMAND: CommandFilter = |_, _| true;

/// Returns, for each fish or open exit that `dives` can reach next, the distinct states on arrival, in
/// breadth-first order.
pub fn find_arrivals(map: &Map, dives: Vec<Dive>, filter: CommandFilter) -> BTreeMap<Point, Vec<Dive>> {
    let mut arrivals = BTreeMap::<Point, Vec<Dive>>::new();
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from(dives);
    while let Some(before) = queue.pop_front() {
        for command in Command::ALL.into_iter().filter(|&command| filter(&before, command)) {
            let mut dive = before.clone();
            dive.step(map, command);
            let is_valid_move = dive.moves > before.moves && dive.status != DiveStatus::Caught;
            if !is_valid_move || !seen.insert(compute_state_key(map, &dive)) {
                continue;
            }
            if dive.status == DiveStatus::Won || dive.fish_left(map) < before.fish_left(map) {
                arrivals.entry(dive.dolphin).or_default().push(dive);
            } else {
                queue.push_back(dive);
            }
        }
    }
    arrivals
}

/// Returns every fish order that some route allowed by `filter` wins with.
pub fn find_winning_orders(map: &Map, filter: CommandFilter) -> BTreeSet<Vec<Point>> {
    let mut orders = BTreeSet::new();
    let mut pending = vec![(Vec::new(), vec![Dive::with_rule(map, Rule::Shoal)])];
    while let Some((order, dives)) = pending.pop() {
        for (position, dives) in find_arrivals(map, dives, filter) {
            if position == map.exit() {
                orders.insert(order.clone());
            } else {
                pending.push(([&order[..], &[position]].concat(), dives));
            }
        }
    }
    orders
}
