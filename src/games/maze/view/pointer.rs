//! Maps swipes and taps to turns.

use crate::ber::tile;
use crate::engine::input::{Gesture, Motion};
use crate::games::maze::rules::{Command, Rule};

use crate::games::maze::rules::Attempt;
use crate::games::maze::view::board::Board;
use crate::grid::{Direction, Point};

/// A flick is one step, however long it is. A finger that keeps moving takes another this often.
const SWIPE_SECONDS: f32 = 0.22;
const TRAVEL_SECONDS: f32 = 0.1;

pub enum PointerAction {
    Command(Command),
    Examine(Point),
    /// Holds the reason.
    Rejected(&'static str),
}

#[derive(Default)]
pub struct PointerInput {
    /// The remaining path to a tapped tile, last step first.
    path: Vec<Direction>,
    has_swiped: bool,
}

impl PointerInput {
    pub fn map_gesture(
        &mut self,
        gesture: &Gesture,
        attempt: &Attempt,
        seconds_since_turn: f32,
        board: &Board,
    ) -> Option<PointerAction> {
        let (map, dive) = (attempt.map(), &attempt.dive);
        let tile = board.tile_at(gesture.position);
        match gesture.motion {
            Motion::Down => {
                *self = Self::default();
                None
            }
            Motion::Examine => Some(PointerAction::Examine(tile)),
            Motion::Swipe(_) if !self.has_swiped || seconds_since_turn >= SWIPE_SECONDS => {
                self.has_swiped = true;
                Some(PointerAction::Command(Command::Swim(board.map_direction(gesture.motion.direction()?))))
            }
            Motion::Tap if tile == dive.dolphin => Some(PointerAction::Command(Command::Wait)),
            Motion::Tap => {
                self.path = dive.find_path(map, tile);
                self.next_step(attempt).or(Some(PointerAction::Rejected("There is no way there.")))
            }
            _ => None,
        }
    }

    pub fn advance_path(&mut self, attempt: &Attempt, seconds_since_turn: f32) -> Option<PointerAction> {
        if seconds_since_turn < TRAVEL_SECONDS { None } else { self.next_step(attempt) }
    }

    pub fn stop(&mut self) {
        self.path.clear();
    }

    fn next_step(&mut self, attempt: &Attempt) -> Option<PointerAction> {
        let direction = self.path.pop()?;
        if is_safe(attempt, Command::Swim(direction)) {
            return Some(PointerAction::Command(Command::Swim(direction)));
        }
        self.stop();
        let Attempt { dive, .. } = attempt;
        Some(PointerAction::Rejected(match dive.rule() {
            Rule::Classic => "A shark is in the way. Wait, or use the sonar.",
            Rule::Shoal if dive.line_blocks(dive.dolphin + direction.offset()) => "Your fish are in the way.",
            Rule::Shoal => "A shark would catch you or your fish.",
        }))
    }
}

/// Travel and a held key stop short of a wall or a shark. Only a press swims into one.
pub fn is_safe(attempt: &Attempt, command: Command) -> bool {
    let (map, dive) = (attempt.map(), &attempt.dive);
    let to = match command {
        Command::Swim(direction) => dive.dolphin + direction.offset(),
        Command::Wait => dive.dolphin,
        Command::Ping => return true,
    };
    dive.can_enter(map, to) && dive.find_threat(map, to).is_none()
}

pub fn describe_tile(attempt: &Attempt, position: Point) -> &'static str {
    let (map, dive) = (attempt.map(), &attempt.dive);
    let shark = dive.sharks_near(map, position, position).find(|shark| shark.position == position);
    match (shark, map.get(position)) {
        (Some(shark), _) if shark.stun_turns_left > 0 => {
            "A stunned shark, harmless for a turn for each star."
        }
        (Some(_), _) => "A shark. It keeps to its lane, and the arrow is its next step.",
        _ if position == dive.dolphin => "You. Tap the dolphin to wait a turn.",
        _ if dive.line_blocks(position) => "One of your fish. Neither you nor a shark may touch it.",
        _ if dive.line().contains(&position) => "Your last fish. It makes room as you swim.",
        _ if dive.has_fish(map, position) => "A fish. Gather them all to open the gate.",
        (_, tile::EXIT) if dive.fish_left(map) == 0 => "The way out.",
        (_, tile::EXIT) => "The gate. It opens with the last fish.",
        (_, tile::WALL) if dive.rule() == Rule::Classic => "Reef. Only sonar passes through it.",
        (_, tile::WALL) => "Reef.",
        _ => "Open water.",
    }
}
