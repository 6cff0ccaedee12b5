//! Makes a classic route safe by inserting a ping before each move that would collide with a shark. This
//! always succeeds, because a shark beyond `SONAR_RANGE` cannot collide with the next move.

use super::budget::StepBudget;
use crate::ber::Map;
use crate::games::maze::rules::{Command, Dive, Patrol};

/// `Dive::step` slows down as collected fish and stuns accumulate. Above this count the simulation stops, and
/// a ping precedes every move into a lane.
const MAX_RECORDS: usize = 20_000;
const STEPS_PER_COMMAND: usize = 100;
const STEPS_PER_EVENT: usize = 600;

pub async fn add_pings(map: &Map, dive: &Dive, route: Vec<Command>, budget: &StepBudget) -> Vec<Command> {
    if map.shark_count() == 0 {
        return route;
    }
    let mut dive = dive.clone();
    let mut to = dive.dolphin;
    let mut safe_route = Vec::with_capacity(route.len() * 2);
    let mut record_count = 0;
    for &command in &route {
        if let Command::Swim(direction) = command {
            to = to + direction.offset();
        }
        let is_simulated = record_count < MAX_RECORDS;
        let needs_ping = if is_simulated {
            dive.find_threat(map, to).is_some()
        } else {
            Patrol::covering(map, to).next().is_some()
        };
        let ping = needs_ping.then_some(Command::Ping);
        for command in ping.into_iter().chain([command]) {
            safe_route.push(command);
            let event_count = if is_simulated { dive.step(map, command).len() } else { 0 };
            // Every event except the move itself adds one record to `dive`.
            record_count += event_count.saturating_sub(1);
            budget.spend_steps(STEPS_PER_COMMAND + event_count * STEPS_PER_EVENT).await;
        }
    }
    budget.deallocate(route).await;
    safe_route
}
