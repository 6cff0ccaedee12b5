//! A reimplementation of sharks and the sonar, with state that beam nodes share copy-on-write. The tests
//! replay the routes with [`Dive::step`].

use crate::ber::{Map, tile};
use crate::games::maze::rules::{Dive, Patrol, SONAR_RANGE, STUN_TURNS, Stun};
use crate::games::maze::solver::HASH_MULTIPLIER;
use crate::games::maze::solver::budget::StepBudget;
use crate::grid::{Point, point, rectangle};
use std::collections::BTreeMap;
use std::rc::Rc;

const STEPS_PER_TILE: usize = 3;
const STEPS_PER_TILE_NEAR_LANE: usize = 100;
const STEPS_PER_NEARBY_SHARK: usize = 20;
const STEPS_PER_PING: usize = 60;

/// A spatial index of the patrols, shared by all nodes.
pub struct PatrolIndex {
    patrols: Vec<Patrol>,
    /// For each tile index, the sharks whose lane is within `SONAR_RANGE` of it.
    sharks_by_tile: BTreeMap<u32, Vec<usize>>,
}

/// The stuns of one node. Turns are counted from the start of the search.
#[derive(Clone)]
pub struct StunState {
    latest: Rc<Vec<Stun>>,
    /// A hash of each shark's phase delay relative to its initial schedule.
    delay_hash: u64,
    /// For each of the last turns, the latest first, a hash of the sharks that were stunned in it.
    recent_hashes: [u64; STUN_TURNS as usize],
}

/// A shark near the dolphin, between two turns.
pub struct NearbyShark {
    shark: usize,
    phase: u32,
    position: Point,
    /// The position after the next turn, or `None` if the shark is stunned.
    next: Option<Point>,
}

impl NearbyShark {
    pub fn catches(&self, from: Point, to: Point) -> bool {
        let swaps_positions = self.position == to && self.next == Some(from);
        self.next == Some(to) || swaps_positions
    }
}

impl PatrolIndex {
    pub async fn new(map: &Map, budget: &StepBudget) -> Self {
        let mut patrol_index = Self { patrols: Vec::new(), sharks_by_tile: BTreeMap::new() };
        for (index, &character) in map.tiles().iter().enumerate() {
            if character == tile::SHARK {
                patrol_index.add_patrol(Patrol::new(map, Point::from_index(index, map.width())), map, budget);
            }
            budget.spend_steps(STEPS_PER_TILE).await;
        }
        patrol_index
    }

    fn add_patrol(&mut self, patrol: Patrol, map: &Map, budget: &StepBudget) {
        let [back, front] = patrol.endpoints();
        let range = point(SONAR_RANGE, SONAR_RANGE);
        // A lane is axis-aligned, so its minimum endpoint is its top left corner.
        for position in rectangle(back.min(front) - range, back.max(front) + range) {
            let mut positions = (0..patrol.period()).map(|phase| patrol.position_after(phase));
            if map.get(position) != tile::WALL
                && positions.any(|lane_tile| lane_tile.manhattan_distance(position) <= SONAR_RANGE)
            {
                self.sharks_by_tile.entry(map.tile_index(position)).or_default().push(self.patrols.len());
            }
            budget.add_steps(STEPS_PER_TILE_NEAR_LANE);
        }
        self.patrols.push(patrol);
    }

    pub fn extract_stuns(&self, dive: &Dive, map: &Map) -> StunState {
        let sharks = self.patrols.iter().map(|&patrol| dive.shark(map, patrol));
        let latest = sharks.map(|shark| Stun { phase: shark.phase, end_move: shark.stun_turns_left });
        StunState { latest: Rc::new(latest.collect()), delay_hash: 0, recent_hashes: Default::default() }
    }

    /// Replaces `nearby_sharks` with the state, after `turn_count` turns, of the sharks indexed under `tile`.
    pub fn find_nearby_sharks(
        &self,
        tile: u32,
        stuns: &StunState,
        turn_count: u32,
        nearby_sharks: &mut Vec<NearbyShark>,
        budget: &StepBudget,
    ) {
        nearby_sharks.clear();
        for &shark in self.sharks_by_tile.get(&tile).into_iter().flatten() {
            let patrol = self.patrols[shark];
            let stun = stuns.latest[shark];
            let phase = stun.phase + turn_count.saturating_sub(stun.end_move);
            let next = (stun.end_move <= turn_count).then(|| patrol.position_after(phase + 1));
            nearby_sharks.push(NearbyShark { shark, phase, position: patrol.position_after(phase), next });
            budget.add_steps(STEPS_PER_NEARBY_SHARK);
        }
    }

    /// Stuns the sharks within `SONAR_RANGE` of `position`, and returns true if there were any. No other
    /// shark can collide with a stationary dolphin.
    pub fn ping(
        &self,
        stuns: &mut StunState,
        position: Point,
        turn_count: u32,
        nearby_sharks: &[NearbyShark],
        budget: &StepBudget,
    ) -> bool {
        let mut has_stunned = false;
        for nearby_shark in nearby_sharks
            .iter()
            .filter(|nearby_shark| nearby_shark.position.manhattan_distance(position) <= SONAR_RANGE)
        {
            let shark = nearby_shark.shark;
            let stun = Stun { phase: nearby_shark.phase, end_move: turn_count + STUN_TURNS };
            let previous = std::mem::replace(&mut Rc::make_mut(&mut stuns.latest)[shark], stun);
            stuns.delay_hash ^= self.hash_delay(shark, previous) ^ self.hash_delay(shark, stun);
            stuns.recent_hashes[0] ^= mix_bits(shark as u64 + 1);
            has_stunned = true;
            budget.add_steps(STEPS_PER_PING + self.patrols.len() / 2);
        }
        has_stunned
    }

    fn hash_delay(&self, shark: usize, stun: Stun) -> u64 {
        let delay =
            (stun.end_move as i32 - stun.phase as i32).rem_euclid(self.patrols[shark].period() as i32);
        mix_bits((shark as u64 + 1) << u32::BITS | delay as u64)
    }
}

impl StunState {
    /// Returns a copy with `recent_hashes` shifted by one turn.
    pub fn next_turn(&self) -> Self {
        let earlier = |turn: usize| turn.checked_sub(1).map_or(0, |later| self.recent_hashes[later]);
        Self { recent_hashes: std::array::from_fn(earlier), ..self.clone() }
    }

    /// Returns a hash that, after a turn, is equal for nodes with equivalent shark states.
    pub fn hash(&self) -> u64 {
        // The stuns of the oldest entry have expired.
        let still_stunned = &self.recent_hashes[..self.recent_hashes.len() - 1];
        still_stunned.iter().fold(self.delay_hash, |hash, &sharks| mix_bits(hash) ^ sharks)
    }
}

/// A 64-bit multiply-xorshift hash finalizer.
pub fn mix_bits(number: u64) -> u64 {
    let product = number.wrapping_mul(HASH_MULTIPLIER);
    (product ^ product >> u32::BITS).wrapping_mul(HASH_MULTIPLIER)
}
