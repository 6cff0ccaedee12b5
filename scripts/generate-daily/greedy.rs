//! Greedy strategies. The generator rejects a puzzle that one of them solves.

use pocket_arcade::ber::{Map, tile};
use pocket_arcade::games::dot::rules::{self as dot, Color, Position, Room, Tile};
use pocket_arcade::games::maze::rules::{Command, Dive, DiveStatus, Patrol};
use pocket_arcade::grid::{Direction, Point};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Returns the breadth-first distance from `from` to each reachable tile.
fn compute_distances(from: Point, is_open: impl Fn(Point) -> bool) -> BTreeMap<Point, u32> {
    let mut steps = BTreeMap::from([(from, 0)]);
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for to in Direction::ALL.map(|direction| cell + direction.offset()) {
            if is_open(to) && !steps.contains_key(&to) {
                steps.insert(to, steps[&cell] + 1);
                queue.push_back(to);
            }
        }
    }
    steps
}

/// Returns true if `map` can be won with at most `max_skips` skips, where a skip is collecting a fish other
/// than the nearest. Any route and any number of waits are allowed.
pub fn solves_shoal(map: &Map, max_skips: u32) -> bool {
    let waypoints = map.find(tile::FISH).chain([map.start()]);
    let steps: BTreeMap<_, _> =
        waypoints.map(|waypoint| (waypoint, compute_distances(waypoint, |cell| !map.blocks(cell)))).collect();
    let patrols = map.find(tile::SHARK).map(|home| Patrol::new(map, home));
    let periods: Vec<u32> = patrols.map(|patrol| patrol.period()).collect();
    let mut seen = BTreeSet::new();
    let mut stack = vec![(Dive::new(map), map.start(), max_skips)];
    while let Some((before, last_waypoint, max_skips)) = stack.pop() {
        let remaining_fish: Vec<Point> =
            map.find(tile::FISH).filter(|&cell| before.has_fish(map, cell)).collect();
        let patrol_phases: Vec<u32> = periods.iter().map(|period| before.moves % period).collect();
        if !seen.insert((
            before.dolphin,
            last_waypoint,
            max_skips,
            patrol_phases,
            before.line().clone(),
            remaining_fish.clone(),
        )) {
            continue;
        }
        let distance = |fish: &Point| steps[&last_waypoint][fish];
        let nearest = remaining_fish.iter().map(distance).min();
        for command in Command::ALL {
            let is_open = match command {
                Command::Swim(direction) => before.can_enter(map, before.dolphin + direction.offset()),
                Command::Wait => !periods.is_empty(),
                Command::Ping => false,
            };
            if !is_open {
                continue;
            }
            let mut dive = before.clone();
            dive.step(map, command);
            let cell = dive.dolphin;
            match dive.status {
                DiveStatus::Won => return true,
                DiveStatus::Caught => {}
                _ if !remaining_fish.contains(&cell) => stack.push((dive, last_waypoint, max_skips)),
                _ if Some(distance(&cell)) == nearest => stack.push((dive, cell, max_skips)),
                _ if max_skips > 0 => stack.push((dive, cell, max_skips - 1)),
                _ => {}
            }
        }
    }
    false
}

/// Returns true if `room` can be finished using only switches and moves that reduce the distance to the door.
pub fn solves_room(room: &Room) -> bool {
    let Some((door, _)) = room.tiles().find(|(_, tile)| matches!(tile, Tile::Door(_))) else { return false };
    let steps = compute_distances(door, |cell| room.tile(cell) != Tile::Border);
    let distance = |position: &Position| position.dots().filter_map(|dot| steps.get(&dot)).sum::<u32>();
    let mut seen = BTreeSet::new();
    let mut stack = vec![Position::new(room)];
    while let Some(before) = stack.pop() {
        if before.is_finished(room) {
            return true;
        }
        let cells: Vec<Point> = before.dots().chain(before.blocks.iter().map(|block| block.cell)).collect();
        if !seen.insert((cells, before.background as u8)) {
            continue;
        }
        let after = |command| {
            let mut position = before.clone();
            position.step(room, command);
            position
        };
        stack.extend(Color::ALL.map(dot::Command::Switch).map(after));
        let moved = Direction::ALL.map(dot::Command::Move).map(after);
        stack.extend(moved.into_iter().filter(|position| distance(position) < distance(&before)));
    }
    false
}
