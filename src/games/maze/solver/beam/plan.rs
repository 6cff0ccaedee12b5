//! The beam search's estimate of the remaining moves, ignoring sharks.

use crate::ber::Map;
use crate::games::maze::solver::budget::StepBudget;
use crate::games::maze::solver::fish_set::FishSet;
use crate::games::maze::solver::heuristic::Heuristic;
use crate::games::maze::solver::table::{DistanceTable, START, find_fish_stop};
use std::rc::Rc;

const FISH_COPIED_PER_STEP: usize = 16;
const STEPS_TO_ALLOCATE: usize = 40;

pub enum Plan {
    /// The fish may be collected in any order. The heuristic is admissible.
    AnyOrder(Heuristic),
    /// The estimate is the remaining length of one fixed order.
    FixedOrder(Vec<Leg>),
}

pub struct Leg {
    stop: usize,
    /// The number of moves from `stop` to the end of the order.
    moves_after: i32,
}

#[derive(Clone)]
pub struct Progress {
    /// For `AnyOrder`, the bits of the remaining `FishSet`. For `FixedOrder`, the index of the next leg.
    pub stage: u64,
    /// For `FixedOrder`, whether each stop's fish has been collected.
    collected: Rc<Vec<bool>>,
}

/// The map and the data precomputed from it.
#[derive(Clone, Copy)]
pub struct MapData<'a> {
    pub map: &'a Map,
    /// The tile index of each stop.
    pub stops: &'a [usize],
    /// The distance to each stop from every tile.
    pub distances: &'a [Vec<i32>],
}

impl Plan {
    pub fn fixed_order(table: &DistanceTable, order: &[usize]) -> Self {
        let mut legs = Vec::new();
        let mut moves_after = table.route_length(order);
        let mut previous = START;
        for &stop in order {
            moves_after -= table.distance_between(previous, stop);
            legs.push(Leg { stop, moves_after });
            previous = stop;
        }
        Self::FixedOrder(legs)
    }

    pub fn initial_progress(&self, map_data: MapData) -> Progress {
        let stage = match self {
            Self::AnyOrder(_) => FishSet::all(map_data.stops.len() - 2).0,
            Self::FixedOrder(_) => 1,
        };
        Progress { stage, collected: Rc::new(vec![false; map_data.stops.len()]) }
    }

    /// Records in `progress` that the fish on `tile`, if any, is collected.
    pub fn collect_fish(&self, progress: &mut Progress, tile: usize, map_data: MapData, budget: &StepBudget) {
        let Some(stop) = find_fish_stop(tile, map_data.stops) else { return };
        match self {
            Self::AnyOrder(_) => progress.stage = FishSet(progress.stage).without(stop).0,
            Self::FixedOrder(_) if progress.collected[stop] => {}
            Self::FixedOrder(legs) => {
                Rc::make_mut(&mut progress.collected)[stop] = true;
                while progress.collected[legs[progress.stage as usize].stop] {
                    progress.stage += 1;
                }
                budget.add_steps(STEPS_TO_ALLOCATE + legs.len() / FISH_COPIED_PER_STEP);
            }
        }
    }

    pub fn has_all_fish(&self, progress: &Progress) -> bool {
        match self {
            Self::AnyOrder(_) => FishSet(progress.stage).is_empty(),
            Self::FixedOrder(legs) => progress.stage as usize == legs.len() - 1,
        }
    }

    /// Returns the estimated number of moves from `tile` to a win.
    pub fn remaining_moves(
        &mut self,
        progress: &Progress,
        tile: usize,
        map_data: MapData,
        budget: &StepBudget,
    ) -> u32 {
        let distance = |stop: usize| map_data.distances[stop][tile];
        let moves = match self {
            Self::AnyOrder(heuristic) => heuristic.estimate_moves(FishSet(progress.stage), distance, budget),
            Self::FixedOrder(legs) => {
                let Leg { stop, moves_after } = legs[progress.stage as usize];
                distance(stop) + moves_after
            }
        };
        moves.max(0) as u32
    }
}
