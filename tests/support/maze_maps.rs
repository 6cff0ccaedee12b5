//! Map builders and replay helpers for the tests of So Long.
#![allow(dead_code, reason = "each test binary uses only some of these")]

use pocket_arcade::ber::{self, Grid, Map, ReadOptions, tile};
use pocket_arcade::games::maze::rules::{Command, Dive, DiveStatus, Event};
use pocket_arcade::grid::{Point, point, rectangle};
use pocket_arcade::random::Random;

/// Parses `interior`, whose rows are separated by `/`, with a border of walls added.
pub fn parse_map(interior: &str, open_exit: bool) -> Map {
    let wall = "1".repeat(interior.find('/').unwrap_or(interior.len()) + 2);
    let text = format!("{wall}\n1{}1\n{wall}", interior.replace('/', "1\n1"));
    ber::read(&text, &ReadOptions { open_exit, ..ReadOptions::default() }).unwrap()
}

/// Creates a grid with a border of walls. `interior` returns each other tile.
pub fn create_walled_grid(width: i32, height: i32, mut interior: impl FnMut(Point) -> u8) -> Grid {
    let mut grid = Grid::filled(width, height, tile::WALL);
    for position in rectangle(point(1, 1), point(width - 2, height - 2)) {
        grid.set(position, interior(position));
    }
    grid
}

/// Generates a valid map whose interior is 20% wall. `open_exit` is set with probability 30%.
pub fn generate_map(seed: u64, width: i32, height: i32, fish: usize, sharks: usize) -> Map {
    let mut random = Random::new(seed);
    let interior_tile_count = ((width - 2) * (height - 2)) as usize;
    let counts = [
        (tile::START, 1),
        (tile::EXIT, 1),
        (tile::FISH, fish),
        (tile::SHARK, sharks),
        (tile::WALL, interior_tile_count / 5),
    ];
    let mut tiles: Vec<u8> = counts.into_iter().flat_map(|(tile, count)| vec![tile; count]).collect();
    tiles.resize(interior_tile_count, tile::FLOOR);
    loop {
        random.shuffle(&mut tiles);
        let grid = create_walled_grid(width, height, |position| {
            tiles[((position.y - 1) * (width - 2) + position.x - 1) as usize]
        });
        if let Ok(map) =
            grid.validate(&ReadOptions { open_exit: random.chance_percent(30), ..ReadOptions::default() })
        {
            return map;
        }
    }
}

/// Plays the route string `route`, and returns the events of each turn.
pub fn play_route(map: &Map, dive: &mut Dive, route: &str) -> Vec<Vec<Event>> {
    route.chars().map(|character| dive.step(map, Command::from_char(character).unwrap())).collect()
}

pub struct Turn {
    pub before: Dive,
    pub command: Command,
    pub events: Vec<Event>,
    pub after: Dive,
}

/// Plays `route` from `dive`, and returns every turn. A turn that ends the dive is recorded, and
/// the next one starts from the state before it.
pub fn record_turns(map: &Map, mut dive: Dive, route: &str) -> Vec<Turn> {
    let mut turns = Vec::new();
    for command in route.chars().filter_map(Command::from_char) {
        let mut after = dive.clone();
        let events = after.step(map, command);
        let turn = Turn { before: dive.clone(), command, events, after };
        if turn.after.status == DiveStatus::Swimming {
            dive = turn.after.clone();
        }
        turns.push(turn);
    }
    turns
}

pub fn format_route(commands: &[Command]) -> String {
    commands.iter().map(|command| command.to_char()).collect()
}

/// Tries `attempt_count` random commands, and keeps those that count as a move and do not end the dive.
/// Returns the events of each kept turn.
pub fn play_random_moves(map: &Map, dive: &mut Dive, seed: u64, attempt_count: usize) -> Vec<Vec<Event>> {
    let mut random = Random::new(seed);
    let mut history = Vec::new();
    for _ in 0..attempt_count {
        let moves = dive.moves;
        let events = dive.step(map, *random.pick(&Command::ALL).unwrap());
        if dive.status != DiveStatus::Swimming {
            dive.undo(map, &events);
        } else if dive.moves > moves {
            history.push(events);
        }
    }
    history
}

/// Whether each of `commands` counts as a move, and the last one wins.
pub fn is_winning_route(map: &Map, dive: &Dive, commands: &[Command]) -> bool {
    let mut end = dive.clone();
    for &command in commands {
        end.step(map, command);
    }
    end.status == DiveStatus::Won && (end.moves - dive.moves) as usize == commands.len()
}

pub fn needs_no_repair(map: &Map, dive: &Dive) -> bool {
    dive.clone().repair(map).as_ref() == Some(dive)
}

/// Returns a key that is equal for equivalent states, regardless of the move count.
pub fn compute_state_key(map: &Map, dive: &Dive) -> impl Ord + use<> {
    let sharks = dive.sharks_near(map, point(0, 0), point(map.width(), map.height()));
    let sharks: Vec<_> = sharks.map(|shark| (shark.phase, shark.stun_turns_left)).collect();
    (dive.dolphin, dive.line().clone(), dive.eaten(map).collect::<Vec<_>>(), sharks)
}

/// Returns the minimum moves that win from `start`, by breadth-first search over `Dive::step`.
pub fn find_min_moves(map: &Map, start: &Dive) -> Option<usize> {
    let mut queue = std::collections::VecDeque::from([start.clone()]);
    let mut seen = std::collections::BTreeSet::new();
    loop {
        let before = queue.pop_front()?;
        for command in Command::ALL {
            let mut dive = before.clone();
            dive.step(map, command);
            if dive.status == DiveStatus::Won {
                return Some((dive.moves - start.moves) as usize);
            }
            if dive.status == DiveStatus::Swimming && seen.insert(compute_state_key(map, &dive)) {
                queue.push_back(dive);
            }
        }
    }
}
