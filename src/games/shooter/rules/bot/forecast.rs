//! Predicts the field at the tick when the bot's next input takes effect, and computes the cost of a move.

use super::BotStrategy;
use crate::games::shooter::rules::geometry::{
    Body, Line, PIXEL, closest_to_origin, dot, length, pixels, scaled,
};
use crate::games::shooter::rules::ship::{HITBOX_RADIUS, Ship};
use crate::games::shooter::rules::shots::{BEAM_LIFETIME_TICKS, BEAM_RADIUS, BEAM_WARNING_TICKS, Owner};
use crate::games::shooter::rules::{Shooter, TickInput};
use crate::grid::{Point, point};
use crate::random::Random;
use std::collections::VecDeque;

/// Cost of a predicted collision. Each pixel of distance from the goal costs 1.
pub const COLLISION_COST: i32 = 4000;
/// Lookahead duration.
const HORIZON_TICKS: i32 = 30;
/// In pixels. Threats that stay further away are ignored.
const THREAT_RANGE: i32 = 60;
/// Preferred clearance from threats, in pixels.
const CLEARANCE: i32 = 7;
const LANE_COST_PER_PIXEL: i32 = 50;
/// Maximum error in a threat's predicted movement during the input delay.
const PREDICTION_ERROR_PERCENT: i32 = 40;
/// Cost of a move that passes no bullet within `GRAZE_DISTANCE` pixels. `BotStrategy::Safe` ignores it.
const NO_GRAZE_COST: i32 = 20;
const GRAZE_DISTANCE: i32 = 13;

/// The area of a beam or charge, which is lethal from `start_tick` to `end_tick`, relative to now.
struct Lane {
    line: Line,
    radius: i32,
    start_tick: i32,
    end_tick: i32,
}

pub struct ThreatForecast {
    pub ship: Point,
    threats: Vec<Body>,
    /// The subset of `threats` that the bot tries to graze.
    graze_targets: Vec<Body>,
    lanes: Vec<Lane>,
}

impl ThreatForecast {
    pub fn new(
        game: &Shooter,
        pending_inputs: &VecDeque<TickInput>,
        strategy: BotStrategy,
        random: &mut Random,
    ) -> Self {
        let delay = pending_inputs.len() as i32;
        let ship = pending_inputs.iter().fold(game.ship.position, |position, &input| {
            Ship::clamp_position(position + game.ship.displacement(input))
        });
        let mut forecast =
            Self { ship, threats: Vec::new(), graze_targets: Vec::new(), lanes: predict_lanes(game, delay) };
        for bullet in game.shots.iter().filter(|shot| shot.owner == Owner::Enemy) {
            let threat = predict_body(bullet.body(), ship, delay, random);
            forecast.threats.extend(threat);
            if strategy != BotStrategy::Safe && !bullet.grazed {
                forecast.graze_targets.extend(threat);
            }
        }
        let enemies = game.enemies.iter().filter(|enemy| enemy.is_in_play()).map(|enemy| enemy.body());
        for body in enemies.chain(game.guardian.iter().flat_map(|guardian| guardian.bodies())) {
            forecast.threats.extend(predict_body(body, ship, delay, random));
        }
        forecast
    }

    /// Returns the cost of moving by `displacement` for `ticks` and then stopping. Returns early once the
    /// cost reaches `cutoff`.
    pub fn cost(&self, displacement: Point, ticks: i32, goal: Point, cutoff: i32) -> i32 {
        let end = Ship::clamp_position(self.ship + displacement * ticks);
        let mut cost = end.manhattan_distance(goal) / PIXEL;
        for lane in &self.lanes {
            cost += lane.cost(self.ship, end, ticks);
        }
        // The threat's closest offset from the ship after the ship stops.
        let gap_after = |threat: &Body| {
            closest_to_origin(
                threat.position + threat.velocity * ticks - end,
                threat.velocity * (HORIZON_TICKS - ticks),
            )
        };
        let is_grazed = |bullet: &Body| length(gap_after(bullet)) < GRAZE_DISTANCE * PIXEL;
        if !self.graze_targets.is_empty() && !self.graze_targets.iter().any(is_grazed) {
            cost += NO_GRAZE_COST;
        }
        for threat in &self.threats {
            if cost >= cutoff {
                break;
            }
            let at_start = threat.position - self.ship;
            let at_end = threat.position + threat.velocity * ticks - end;
            // Skip the first tick, because no move changes the current position.
            let after_first_tick = at_start + scaled(at_end - at_start, 1, ticks);
            cost +=
                proximity_cost(closest_to_origin(after_first_tick, at_end - after_first_tick), threat.radius);
            // Threats after the stop have a lower weight, because the bot can move again.
            cost += proximity_cost(gap_after(threat), threat.radius) / 4;
        }
        cost
    }
}

impl Lane {
    fn cost(&self, start: Point, end: Point, ticks: i32) -> i32 {
        let clearance = |position: Point| {
            length(self.line.closest_circle(position, 0).position - position)
                - (self.radius + HITBOX_RADIUS) * PIXEL
        };
        let mut cost = 0;
        if self.end_tick > 0 {
            cost += ((CLEARANCE * PIXEL - clearance(end)) * LANE_COST_PER_PIXEL / PIXEL).max(0);
        }
        let mut active_ticks = (self.start_tick.max(1)..self.end_tick.min(HORIZON_TICKS)).step_by(2);
        if active_ticks.any(|tick| clearance(start + scaled(end - start, tick.min(ticks), ticks)) < 2 * PIXEL)
        {
            cost += COLLISION_COST;
        }
        cost
    }
}

/// Predicts `body` after `delay` ticks, with random error. Returns `None` if it stays beyond `THREAT_RANGE`.
fn predict_body(body: Body, ship: Point, delay: i32, random: &mut Random) -> Option<Body> {
    let gap = closest_to_origin(body.position - ship, body.velocity * (delay + HORIZON_TICKS));
    if gap.x.abs().max(gap.y.abs()) >= (THREAT_RANGE + body.radius) * PIXEL {
        return None;
    }
    let travel = body.velocity * delay;
    let along = scaled(
        travel,
        100 + random.range_inclusive(-PREDICTION_ERROR_PERCENT, PREDICTION_ERROR_PERCENT),
        100,
    );
    let across = scaled(
        point(travel.y, -travel.x),
        random.range_inclusive(-PREDICTION_ERROR_PERCENT, PREDICTION_ERROR_PERCENT),
        100,
    );
    Some(Body { position: body.position + along + across, ..body })
}

fn predict_lanes(game: &Shooter, delay: i32) -> Vec<Lane> {
    let mut lanes = Vec::new();
    for beam in &game.beams {
        let age = beam.age + delay;
        lanes.push(Lane {
            line: beam.line(),
            radius: BEAM_RADIUS,
            start_tick: BEAM_WARNING_TICKS - age,
            end_tick: BEAM_LIFETIME_TICKS - age,
        });
    }
    if let Some(guardian) = game.guardian.filter(|guardian| guardian.is_warning() || guardian.is_rushing()) {
        let line = Line { origin: point(guardian.lane, 0), heading: pixels(0, 1) };
        lanes.push(Lane {
            line,
            radius: guardian.half_width(),
            start_tick: HORIZON_TICKS,
            end_tick: HORIZON_TICKS,
        });
    }
    lanes
}

/// Returns the cost of a threat of `radius` pixels passing at the offset `gap`.
fn proximity_cost(gap: Point, radius: i32) -> i32 {
    let min_distance = (radius + HITBOX_RADIUS + CLEARANCE) * PIXEL;
    if dot(gap, gap) >= i64::from(min_distance).pow(2) {
        return 0;
    }
    // In sixteenths of a pixel.
    let overlap = (min_distance - length(gap)) * 16 / PIXEL;
    if overlap >= CLEARANCE * 16 { COLLISION_COST } else { overlap * overlap / 40 }
}
