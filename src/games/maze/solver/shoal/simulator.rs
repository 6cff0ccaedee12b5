//! A reimplementation of the Shoal rule on a compact state, so that a million states fit in memory. The tests
//! compare it with [`Dive::step`].

use crate::ber::{Map, tile};
use crate::games::maze::rules::{Command, Dive, Patrol};
use crate::games::maze::solver::budget::StepBudget;
use crate::games::maze::solver::fish_set::FishSet;
use crate::grid::{Direction, Point, point, rectangle};

const BITS_PER_DIRECTION: u32 = 2;
const STEPS_PER_TILE: usize = 30;
const STEPS_PER_SHARK: usize = 500;

/// The part of a dive's state that determines its future.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub fish_left: FishSet,
    /// The direction from each tile of the line to its predecessor, with the first in the lowest bits.
    line: u128,
    /// The dolphin's tile index.
    pub dolphin: u16,
    /// The move count modulo `Simulator::period`.
    shark_phase: u16,
}

pub struct Simulator<'a> {
    map: &'a Map,
    /// The tile index of each stop.
    stops: &'a [usize],
    /// The patrols that pass over each tile.
    patrols: Vec<Vec<Patrol>>,
    /// The least common multiple of all patrol periods.
    period: u32,
}

impl<'a> Simulator<'a> {
    pub async fn new(map: &'a Map, stops: &'a [usize], budget: &StepBudget) -> Self {
        let mut patrols = vec![Vec::new(); map.tiles().len()];
        let mut period = 1;
        for spawn in map.find(tile::SHARK) {
            let patrol = Patrol::new(map, spawn);
            for steps in -patrol.behind..=patrol.ahead {
                patrols[map.tile_index(spawn + patrol.heading.offset() * steps) as usize].push(patrol);
            }
            period = least_common_multiple(period, patrol.period());
            budget.spend_steps(STEPS_PER_SHARK).await;
        }
        Self { map, stops, patrols, period }
    }

    pub fn encode_state(&self, dive: &Dive) -> State {
        let mut line = 0;
        let mut previous = dive.dolphin;
        for (index, &fish) in (0..).zip(dive.line()) {
            let direction = Direction::ALL
                .iter()
                .position(|direction| fish + direction.offset() == previous)
                .unwrap_or(0);
            line |= (direction as u128) << (index * BITS_PER_DIRECTION);
            previous = fish;
        }
        State {
            fish_left: FishSet::all(self.stops.len() - 2),
            line,
            dolphin: self.map.tile_index(dive.dolphin) as u16,
            shark_phase: (dive.moves % self.period) as u16,
        }
    }

    pub fn is_won(&self, state: State) -> bool {
        state.fish_left.is_empty() && self.decode_dolphin(state) == self.map.exit()
    }

    /// Returns the state after `command`, or `None` if the command is blocked, disallowed or loses.
    pub fn apply_command(&self, before: State, command: Command) -> Option<State> {
        let mut after = match command {
            Command::Swim(direction) => self.move_dolphin(before, direction)?,
            Command::Wait => before,
            Command::Ping => return None,
        };
        after.shark_phase = ((u32::from(before.shark_phase) + 1) % self.period) as u16;
        (!self.is_caught(before, after)).then_some(after)
    }

    fn move_dolphin(&self, before: State, direction: Direction) -> Option<State> {
        let to = self.decode_dolphin(before) + direction.offset();
        let wins = before.fish_left.is_empty() && to == self.map.exit();
        if self.map.blocks(to) && !wins {
            return None;
        }
        let mut after = State { dolphin: self.map.tile_index(to) as u16, ..before };
        after.fish_left = before.fish_left.without_tile(after.dolphin.into(), self.stops);
        let line = before.line << BITS_PER_DIRECTION | direction as u128;
        after.line = line & low_bit_mask(self.line_length(after) * BITS_PER_DIRECTION);
        let is_reversal = self.decode_line(before).next() == Some(to);
        let collides = is_reversal || self.decode_line(after).any(|fish| fish == to);
        (!collides).then_some(after)
    }

    fn is_caught(&self, before: State, after: State) -> bool {
        let patrols = |position: Point| self.patrols[self.map.tile_index(position) as usize].iter();
        let previous_position = |patrol: &Patrol| patrol.position_after(before.shark_phase.into());
        let next_position = |patrol: &Patrol| patrol.position_after(after.shark_phase.into());
        let has_shark = |position: Point| patrols(position).any(|patrol| next_position(patrol) == position);
        let from = self.decode_dolphin(before);
        let to = self.decode_dolphin(after);
        let swaps_positions =
            patrols(to).any(|patrol| previous_position(patrol) == to && next_position(patrol) == from);
        swaps_positions || has_shark(to) || self.decode_line(after).any(has_shark)
    }

    fn decode_dolphin(&self, state: State) -> Point {
        Point::from_index(state.dolphin.into(), self.map.width())
    }

    fn line_length(&self, state: State) -> u32 {
        self.map.fish_count() - state.fish_left.len() as u32
    }

    fn decode_line(&self, state: State) -> impl Iterator<Item = Point> {
        let mut position = self.decode_dolphin(state);
        let mut directions = state.line;
        (0..self.line_length(state)).map(move |_| {
            position = position - Direction::ALL[directions as usize % Direction::ALL.len()].offset();
            directions >>= BITS_PER_DIRECTION;
            position
        })
    }
}

/// Whether an uncollected fish is in a dead end, which makes the dive unwinnable because a dolphin with a
/// line cannot reverse. Dead-end filling detects this in linear time, without an exhaustive search.
pub async fn has_fish_in_dead_end(map: &Map, dive: &Dive, budget: &StepBudget) -> bool {
    let mut filled = vec![false; map.tiles().len()];
    for mut position in rectangle(point(1, 1), point(map.width() - 2, map.height() - 2)) {
        loop {
            budget.spend_steps(STEPS_PER_TILE).await;
            let is_open = |position: Point| {
                map.get(position) != tile::WALL && !filled[map.tile_index(position) as usize]
            };
            let mut open_neighbors = Direction::ALL
                .into_iter()
                .map(|direction| position + direction.offset())
                .filter(|&to| is_open(to));
            let (Some(only_neighbor), None) = (open_neighbors.next(), open_neighbors.next()) else { break };
            if !is_open(position) || position == dive.dolphin || position == map.exit() {
                break;
            }
            if dive.has_fish(map, position) {
                return true;
            }
            filled[map.tile_index(position) as usize] = true;
            position = only_neighbor;
        }
    }
    false
}

fn low_bit_mask(count: u32) -> u128 {
    !u128::MAX.unbounded_shl(count)
}

fn least_common_multiple(first: u32, second: u32) -> u32 {
    let mut multiple = first;
    while !multiple.is_multiple_of(second) {
        multiple += first;
    }
    multiple
}
