//! Finds the solution with the fewest switches, breaking ties by the fewest steps.
//!
//! This is Dijkstra's algorithm over `Position::step`, so it is exact. It is resumable, so that the work can
//! be spread over frames.

use super::position::{Command, Event, Position};
use super::room::{Color, Room};
use crate::grid::{Direction, Point};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// A bit-packed `Position`, excluding `switches` and `just_switched`.
type Key = u64;
const BITS_PER_CELL: u32 = 7;
const BITS_PER_COLOR: u32 = 2;
/// Sentinel for `twin: None`. It exceeds every valid cell index.
const NO_TWIN: Key = (1 << BITS_PER_CELL) - 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    Solved(Solution),
    /// No sequence of commands finishes the room.
    Unsolvable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub commands: Vec<Command>,
    /// The switch count after the last command.
    pub switches: u32,
}

impl SearchResult {
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable => None,
        }
    }
}

/// Ordered by switches first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    switches: u32,
    steps: u32,
}

/// The lowest known cost of a position, and its predecessor.
struct Node {
    cost: Cost,
    /// The previous position and the command applied to it. `None` for the start.
    predecessor: Option<(Key, Command)>,
}

pub struct Solver {
    room: Room,
    start: Position,
    nodes: BTreeMap<Key, Node>,
    frontier: BinaryHeap<Reverse<(Cost, Key)>>,
}

impl Solver {
    pub fn new(room: &Room, start: &Position) -> Self {
        let key = pack(start, room);
        let cost = Cost { switches: start.switches, steps: 0 };
        Self {
            room: room.clone(),
            start: start.clone(),
            nodes: BTreeMap::from([(key, Node { cost, predecessor: None })]),
            frontier: BinaryHeap::from([Reverse((cost, key))]),
        }
    }

    /// Processes at most `max_positions` queue entries. Returns `None` if the search is incomplete.
    pub fn search(&mut self, max_positions: usize) -> Option<SearchResult> {
        let mut position = self.start.clone();
        let mut events = Vec::new();
        for _ in 0..max_positions {
            let Some(&Reverse((cost, key))) = self.frontier.peek() else {
                return Some(SearchResult::Unsolvable);
            };
            unpack(key, &self.room, &mut position);
            if position.is_finished(&self.room) {
                return Some(SearchResult::Solved(Solution {
                    commands: self.commands_to(key),
                    switches: cost.switches,
                }));
            }
            self.frontier.pop();
            // A position is queued again when its cost decreases, so skip stale entries.
            if self.nodes[&key].cost == cost {
                self.expand(key, cost, &mut position, &mut events);
            }
        }
        None
    }

    pub fn visited_count(&self) -> usize {
        self.nodes.len()
    }

    /// Relaxes every successor of `key`. `position` and `events` are scratch buffers.
    fn expand(&mut self, key: Key, cost: Cost, position: &mut Position, events: &mut Vec<Event>) {
        // Two switches in a row are never better than one, so only the start can have a free one,
        // or one that lowers the count.
        let is_start = cost.steps == 0;
        for command in Direction::ALL.map(Command::Move).into_iter().chain(Color::ALL.map(Command::Switch)) {
            position.switches = cost.switches;
            position.just_switched = is_start && self.start.just_switched;
            position.switched_from = self.start.switched_from.filter(|_| is_start);
            events.clear();
            position.step_into(&self.room, command, events);
            if events.iter().all(Event::is_rejection) {
                continue;
            }
            if !matches!(events[..], [Event::HitThorn(_)]) {
                let cost = Cost { switches: position.switches, steps: cost.steps + 1 };
                self.relax(pack(position, &self.room), Node { cost, predecessor: Some((key, command)) });
            }
            unpack(key, &self.room, position);
        }
    }

    fn relax(&mut self, key: Key, node: Node) {
        if self.nodes.get(&key).is_none_or(|known| node.cost < known.cost) {
            self.frontier.push(Reverse((node.cost, key)));
            self.nodes.insert(key, node);
        }
    }

    fn commands_to(&self, mut key: Key) -> Vec<Command> {
        let mut commands = Vec::new();
        while let Some((previous, command)) = self.nodes[&key].predecessor {
            commands.push(command);
            key = previous;
        }
        commands.reverse();
        commands
    }
}

fn pack(position: &Position, room: &Room) -> Key {
    let index = |cell: Point| (cell.y * room.size.x + cell.x) as Key;
    let blocks = position.blocks.iter().rev().map(|block| index(block.cell));
    let indices = blocks.chain([position.twin.map_or(NO_TWIN, index), index(position.dot)]);
    let key = indices.fold(0, |key, index| key << BITS_PER_CELL | index);
    key << BITS_PER_COLOR | position.background as Key
}

/// Inverse of `pack`. Writes the fields of `key` into `position`.
fn unpack(mut key: Key, room: &Room, position: &mut Position) {
    let mut take = |bits: u32| {
        let field = key & ((1 << bits) - 1);
        key >>= bits;
        field
    };
    let cell_at = |index: Key| Point::from_index(index as usize, room.size.x);
    position.background = Color::ALL[take(BITS_PER_COLOR) as usize];
    position.dot = cell_at(take(BITS_PER_CELL));
    position.twin = Some(take(BITS_PER_CELL)).filter(|&index| index != NO_TWIN).map(cell_at);
    for block in &mut position.blocks {
        block.cell = cell_at(take(BITS_PER_CELL));
    }
}
