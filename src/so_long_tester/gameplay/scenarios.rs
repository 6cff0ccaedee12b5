//! The maps and moves of each gameplay check.
//!
//! All maps have one size, so that one layout applies to all. The tracker sees the player only on
//! floor, so no sequence moves between two other tiles, or returns to the start.

use super::model::{Event, Model};
use super::tracker::Sighting;
use crate::ber::{Grid, ReadOptions};
use crate::games::maze::rules::Command;
use crate::games::maze::solver;
use crate::grid::Direction;
use crate::so_long_tester::cases::reductions::with_reductions;
use crate::so_long_tester::cases::suite::parse_grid;

pub const OPEN_ROOM: &str = "111111111/1C0000001/100000001/1000P0001/100000001/1E0000001/111111111";
const INNER_WALLS: &str = "111111111/1C0000001/101100001/1P0001001/101001001/1000100E1/111111111";
const TWO_COLLECTIBLES: &str = "111111111/1000000C1/100000001/1P0C00E01/100000001/100000001/111111111";
const MAZE: &str = "111111111/1E000C001/111111101/1P0010C01/101010101/10C000001/111111111";
const SMALLEST_MAP: &str = "11111/1PCE1/11111";
/// Shrinking tries this many short suffixes of the moves, and then all of the moves.
const SUFFIX_ATTEMPT_COUNT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    Keys,
    MoveCount,
    Walls,
    BumpCount,
    ClosedExit,
    Collectible,
    Route,
    Redraw,
    Escape,
    CloseButton,
}

impl Check {
    pub const ALL: [Self; 10] = [
        Self::Keys,
        Self::MoveCount,
        Self::Walls,
        Self::BumpCount,
        Self::ClosedExit,
        Self::Collectible,
        Self::Route,
        Self::Redraw,
        Self::Escape,
        Self::CloseButton,
    ];

    /// The `kind` of its failures in JSON, and its name in the summary.
    pub fn labels(self) -> (&'static str, &'static str) {
        match self {
            Self::Keys => ("keys", "each key moves in its own direction"),
            Self::MoveCount => ("count", "each move prints a rising count"),
            Self::Walls => ("walls", "walls block"),
            Self::BumpCount => ("bump", "a bump is not counted"),
            Self::ClosedExit => ("early_exit", "the exit does not end the game early"),
            Self::Collectible => ("collectible", "a collectible is taken once"),
            Self::Route => ("win", "a winning route ends the game"),
            Self::Redraw => ("redraw", "the window is redrawn after being hidden"),
            Self::Escape => ("escape", "Esc exits"),
            Self::CloseButton => ("close", "the close button exits"),
        }
    }
}

/// The checks of the window have no moves.
#[derive(Clone)]
pub struct Scenario {
    pub check: Check,
    pub map: Grid,
    pub moves: Vec<Direction>,
}

impl Scenario {
    /// The scenarios of `check`, simplest first.
    pub fn list_for(check: Check, can_cross_exit: bool) -> Vec<Self> {
        let create = |map: &str, letters: &str| {
            let commands = letters.chars().filter_map(Command::from_char);
            Self { check, map: parse_grid(map), moves: extract_moves(commands) }
        };
        match check {
            // This has more than nine moves, so that the count reaches two digits.
            Check::Keys => vec![create(OPEN_ROOM, "RULLDDRRRUU")],
            Check::Walls => vec![create(INNER_WALLS, "RUDRRRDLLDDL")],
            // The last move shows that the game has not frozen.
            Check::ClosedExit => {
                vec![create(TWO_COLLECTIBLES, "URRRRDRL"), create(TWO_COLLECTIBLES, "RRRRRL")]
            }
            Check::Collectible => vec![create(TWO_COLLECTIBLES, "RRRLRRRL")],
            Check::Route => {
                let map = parse_grid(MAZE);
                let route =
                    map.validate(&ReadOptions::default()).map(|map| solver::solve(&map)).unwrap_or_default();
                let solution = Self { check, map, moves: extract_moves(route.commands) };
                // A program may erase the exit when the player crosses it.
                let crossing = can_cross_exit.then(|| create(TWO_COLLECTIBLES, "RRRRRRUUDDL"));
                [solution].into_iter().chain(crossing).collect()
            }
            Check::Redraw | Check::Escape | Check::CloseButton => vec![create(OPEN_ROOM, "")],
            // These are observed during the other scenarios.
            Check::MoveCount | Check::BumpCount => Vec::new(),
        }
    }

    /// Scenarios on smaller maps that end with the same events as the first `move_count` moves.
    pub fn list_reductions(&self, move_count: usize, can_cross_exit: bool) -> Vec<Self> {
        let moves = &self.moves[..move_count.min(self.moves.len())];
        if moves.is_empty() {
            return vec![Self { map: parse_grid(SMALLEST_MAP), ..self.clone() }];
        }
        let mut model = Model::new(&self.map);
        let mut suffixes = Vec::new();
        for (index, &direction) in moves.iter().enumerate() {
            let suffix = Self { check: self.check, map: model.to_map(), moves: moves[index..].into() };
            let is_floor_move = model.apply_move(direction, can_cross_exit) == Event::Move;
            if index > 0 && is_floor_move && suffix.map.validate(&ReadOptions::default()).is_ok() {
                suffixes.push(suffix);
            }
        }
        let all_moves = Self { moves: moves.into(), ..self.clone() };
        let candidates = suffixes.into_iter().rev().take(SUFFIX_ATTEMPT_COUNT).chain([all_moves]);
        candidates.map(|scenario| scenario.minimize_map(can_cross_exit)).collect()
    }

    fn minimize_map(mut self, can_cross_exit: bool) -> Self {
        let events = self.simulate(&self.map, can_cross_exit);
        let parse_if_equivalent = |scenario: &Self, bytes: Vec<u8>| {
            let map = parse_grid(&String::from_utf8_lossy(&bytes));
            let is_valid = map != scenario.map && map.validate(&ReadOptions::default()).is_ok();
            (is_valid && scenario.simulate(&map, can_cross_exit) == events).then_some(map)
        };
        while let Some(map) = with_reductions(self.map.text().as_bytes(), |variants| {
            variants.filter_map(|bytes| parse_if_equivalent(&self, bytes)).next()
        }) {
            self.map = map;
        }
        self
    }

    /// The event of each move on `map`, and whether the tracker can then see the player.
    fn simulate(&self, map: &Grid, can_cross_exit: bool) -> Vec<(Event, bool)> {
        let mut model = Model::new(map);
        let apply = |&direction| {
            (model.apply_move(direction, can_cross_exit), model.predict_sighting() != Sighting::NotOnFloor)
        };
        self.moves.iter().map(apply).collect()
    }
}

fn extract_moves(commands: impl IntoIterator<Item = Command>) -> Vec<Direction> {
    let get_direction = |command| if let Command::Swim(direction) = command { Some(direction) } else { None };
    commands.into_iter().filter_map(get_direction).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn player_is_visible_after_at_least_every_second_move() {
        for scenario in Check::ALL.into_iter().flat_map(|check| Scenario::list_for(check, true)) {
            let steps = scenario.simulate(&scenario.map, true);
            assert!(
                steps.array_windows().all(|[(_, first), (_, second)]| first | second),
                "{:?}",
                scenario.check
            );
        }
    }

    #[test]
    fn wall_failure_reduces_to_one_move_and_the_bump() {
        let reduction = &Scenario::list_for(Check::Walls, false)[0].list_reductions(6, false)[0];
        let events: Vec<Event> =
            reduction.simulate(&reduction.map, false).into_iter().map(|(event, _)| event).collect();
        assert_eq!(events, [Event::Move, Event::Bump]);
    }
}
