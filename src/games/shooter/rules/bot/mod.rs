//! A bot that plays the title screen's demo and the balance benchmark.
//!
//! It uses only information that a player can see. Every `TICKS_PER_DECISION` it evaluates a few short moves
//! against a linear prediction of the threats, and chooses the one with the lowest cost.

mod forecast;
mod intent;

use super::{Shooter, TickInput};
use crate::grid::{point, rectangle};
use crate::random::Random;
use forecast::{COLLISION_COST, ThreatForecast};
use std::collections::VecDeque;

/// 200 ms.
pub const HUMAN_DELAY_TICKS: i32 = 12;
const TICKS_PER_DECISION: i32 = 3;
/// Candidate moves for each direction, as (focus, duration in ticks).
const CANDIDATE_MOVES: [(bool, i32); 4] = [(true, 3), (true, 9), (false, 9), (false, 24)];
/// Cost of a move whose focus state selects the unintended weapon.
const WRONG_WEAPON_COST: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStrategy {
    /// Stays low, and kills whatever it can as soon as it can.
    Safe,
    /// Plays for score: it grazes, kills from close by, collects above the line and waits for cancels.
    Greedy,
    /// Like `Greedy`, but holds fire for `STALL_TICKS` in each guardian phase, to graze more bullets.
    Stalling,
}

pub struct Bot {
    strategy: BotStrategy,
    /// Queue of inputs that the input delay has not yet released.
    pending_inputs: VecDeque<TickInput>,
    latest_input: TickInput,
    ticks_until_decision: i32,
    random: Random,
}

impl Bot {
    /// Creates a `BotStrategy::Safe` bot with an input delay of `delay` ticks.
    pub fn new(delay: i32) -> Self {
        Self::with_strategy(BotStrategy::Safe, delay)
    }

    pub fn with_strategy(strategy: BotStrategy, delay: i32) -> Self {
        let pending_inputs = (0..delay).map(|_| TickInput::default()).collect();
        Self {
            strategy,
            pending_inputs,
            latest_input: TickInput::default(),
            ticks_until_decision: 0,
            random: Random::new(0),
        }
    }

    pub fn next_input(&mut self, game: &Shooter) -> TickInput {
        if self.ticks_until_decision == 0 {
            self.ticks_until_decision = TICKS_PER_DECISION;
            self.latest_input = self.choose_input(game);
        }
        self.ticks_until_decision -= 1;
        self.pending_inputs.push_back(self.latest_input);
        self.pending_inputs.pop_front().unwrap_or_default()
    }

    fn choose_input(&mut self, game: &Shooter) -> TickInput {
        let forecast = ThreatForecast::new(game, &self.pending_inputs, self.strategy, &mut self.random);
        let intent = intent::choose_intent(game, forecast.ship, self.strategy);
        let mut best = TickInput::default();
        let mut lowest_cost = i32::MAX;
        for direction in rectangle(point(-1, -1), point(1, 1)) {
            for (focus, ticks) in CANDIDATE_MOVES {
                let input = TickInput { direction, focus, fire: intent.should_fire, ..TickInput::default() };
                let weapon_cost = if focus == intent.use_beam { 0 } else { WRONG_WEAPON_COST };
                let cost = weapon_cost
                    + forecast.cost(game.ship.displacement(input), ticks, intent.goal, lowest_cost);
                if cost < lowest_cost {
                    lowest_cost = cost;
                    best = input;
                }
            }
        }
        best.bomb = lowest_cost > COLLISION_COST && game.ship.is_vulnerable() && !game.ship.shield;
        best
    }
}
