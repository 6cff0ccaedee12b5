//! One player's state: the trunk, the side and the time bar.

use super::Event;
use crate::random::Random;
use serde::{Deserialize, Serialize};

pub const MAX_TIME_BAR: u32 = 8000;
const INITIAL_BAR: u32 = 5000;
const REFILL_PER_CHOP: u32 = 400;
/// At level 1, three chops per second balance this drain.
const BASE_DRAIN_PER_TICK: u32 = 20;
const EXTRA_DRAIN_PER_TWO_LEVELS: u32 = 3;
const CHOPS_PER_LEVEL: u32 = 20;
const MAX_CHOPS: u32 = 999_999;

/// Enough to fill the height of a tall phone.
const TRUNK_LOG_COUNT: usize = 16;
/// The first chops are safe on either side.
const INITIAL_BARE_LOG_COUNT: usize = 3;
const BRANCH_PERCENT: i32 = 75;
/// The chance of a second branch straight above one, on the same side.
const STACKED_BRANCH_PERCENT: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Squashed,
    OutOfTime,
    /// The last chop of a Sprint.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerState {
    /// Each log's branch, from the ground up. The first is level with the lumberjack.
    pub trunk: Vec<Option<Side>>,
    pub side: Side,
    pub chops: u32,
    /// Time left, out of `MAX_TIME_BAR`.
    pub bar: u32,
    pub ending: Option<EndReason>,
    random: Random,
}

impl PlayerState {
    pub(super) fn new(random: Random) -> Self {
        let trunk = vec![None; INITIAL_BARE_LOG_COUNT];
        let mut player_state =
            Self { trunk, side: Side::Left, chops: 0, bar: INITIAL_BAR, ending: None, random };
        while player_state.trunk.len() < TRUNK_LOG_COUNT {
            player_state.append_log(None);
        }
        player_state
    }

    /// The first level is 1.
    pub fn level(&self) -> u32 {
        1 + self.chops / CHOPS_PER_LEVEL
    }

    pub(super) fn chop(&mut self, side: Side, goal: Option<u32>) -> Vec<Event> {
        if self.ending.is_some() {
            return Vec::new();
        }
        self.side = side;
        if self.is_under_branch() {
            return vec![self.end(EndReason::Squashed)];
        }
        let mut events = vec![Event::Chopped { branch: self.trunk.remove(0) }];
        self.chops = (self.chops + 1).min(MAX_CHOPS);
        self.bar = (self.bar + REFILL_PER_CHOP).min(MAX_TIME_BAR);
        self.append_log(goal);
        if Some(self.chops) == goal {
            events.push(self.end(EndReason::Finished));
        } else if self.is_under_branch() {
            events.push(self.end(EndReason::Squashed));
        } else if goal.is_none() && self.chops.is_multiple_of(CHOPS_PER_LEVEL) {
            events.push(Event::LevelUp);
        }
        events
    }

    /// Drains the bar by one tick. Returns true if it is empty.
    pub(super) fn drain(&mut self) -> bool {
        let drain = BASE_DRAIN_PER_TICK + (self.level() - 1) * EXTRA_DRAIN_PER_TWO_LEVELS / 2;
        self.bar = self.bar.saturating_sub(drain);
        self.bar == 0
    }

    pub(super) fn end(&mut self, ending: EndReason) -> Event {
        self.ending = Some(ending);
        Event::Ended(ending)
    }

    /// Clamps a loaded state to the current limits, and removes branches that could not be avoided.
    pub(super) fn repair(&mut self, goal: Option<u32>) {
        self.bar = self.bar.min(MAX_TIME_BAR);
        let min_remaining = if self.ending.is_none() { 1 } else { 0 };
        self.chops = self.chops.min(goal.unwrap_or(MAX_CHOPS) - min_remaining);
        self.trunk.truncate(TRUNK_LOG_COUNT);
        while self.trunk.len() < TRUNK_LOG_COUNT {
            self.append_log(goal);
        }
        for height in 1..TRUNK_LOG_COUNT {
            let branch_below = self.trunk[height - 1];
            self.trunk[height].take_if(|branch| branch_below == Some(branch.other()));
        }
    }

    /// Returns the initial state of the next round, with a different trunk.
    pub(super) fn for_next_round(&self) -> Self {
        Self::new(self.random.fork(self.chops.into()))
    }

    pub fn is_bar_low(&self) -> bool {
        self.ending.is_none() && self.bar < MAX_TIME_BAR / 4
    }

    fn is_under_branch(&self) -> bool {
        self.trunk[0] == Some(self.side)
    }

    /// A branch is never directly above one on the other side, which could not be avoided. No log past `goal` has a
    /// branch.
    fn append_log(&mut self, goal: Option<u32>) {
        let is_past_goal = goal.is_some_and(|goal| self.chops + self.trunk.len() as u32 >= goal);
        let branch = match self.trunk.last() {
            _ if is_past_goal => None,
            Some(&Some(below)) => self.random.chance_percent(STACKED_BRANCH_PERCENT).then_some(below),
            _ => {
                let side = if self.random.chance_percent(50) { Side::Left } else { Side::Right };
                self.random.chance_percent(BRANCH_PERCENT).then_some(side)
            }
        };
        self.trunk.push(branch);
    }
}
