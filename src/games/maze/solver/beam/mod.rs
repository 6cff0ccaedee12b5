//! Shortens a route on a map with sharks by beam search. Each turn applies every command to every node, and
//! keeps the best-ranked successors.

mod plan;
mod sharks;

pub use plan::{MapData, Plan};

use super::Route;
use super::budget::StepBudget;
use super::heuristic::Heuristic;
use super::route_tree::{RouteId, RouteTree};
use crate::ber::tile;
use crate::games::maze::rules::{Command, Dive};
use crate::grid::Point;
use plan::Progress;
use sharks::{NearbyShark, PatrolIndex, StunState, mix_bits};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The number of nodes kept per turn, for each successive pass.
const BEAM_WIDTHS: [usize; 5] = [8, 64, 512, 4096, 16_384];
const STEP_LIMIT: u64 = 400_000_000;
/// The tree-bound search runs in addition to the fixed-order search, so its limit is lower.
const TREE_BOUND_STEP_LIMIT: u64 = STEP_LIMIT / 4;

const STEPS_PER_NODE: usize = 80;
const STEPS_PER_CANDIDATE: usize = 45;
const STEPS_TO_DROP_CANDIDATE: usize = 10;

/// The search's compact dive state.
#[derive(Clone)]
struct BeamNode {
    dolphin: Point,
    progress: Progress,
    stuns: StunState,
    remaining_moves: u32,
    route: RouteId,
}

/// The successor nodes, each with the command that produced it.
#[derive(Default)]
struct Candidates {
    entries: Vec<(BeamNode, Command)>,
    ranking: BinaryHeap<Reverse<Rank>>,
}

/// Lower ranks are better, and duplicate states are adjacent in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    remaining_moves: u32,
    /// A hash that is equal for equivalent states, regardless of their routes.
    fingerprint: u64,
    candidate_index: u32,
}

pub struct BeamSearch<'a> {
    map_data: MapData<'a>,
    plan: Plan,
    patrol_index: PatrolIndex,
    /// The shortest winning route so far.
    best_route: Vec<Command>,
    /// The step count after which all candidates are pruned.
    deadline: u64,
    budget: &'a StepBudget,
}

impl<'a> BeamSearch<'a> {
    /// Shortens the winning route `best_route`, with one pass for each of `BEAM_WIDTHS`.
    pub async fn shorten_route(
        map_data: MapData<'a>,
        plan: Plan,
        dive: &Dive,
        best_route: Vec<Command>,
        budget: &'a StepBudget,
    ) -> Route {
        let patrol_index = PatrolIndex::new(map_data.map, budget).await;
        let step_limit = if matches!(plan, Plan::AnyOrder(Heuristic::Tree(_))) {
            TREE_BOUND_STEP_LIMIT
        } else {
            STEP_LIMIT
        };
        let deadline = budget.steps_spent() + budget.cap_steps(step_limit);
        let mut search = Self { map_data, plan, patrol_index, best_route, deadline, budget };
        let start = search.create_root(dive);
        for width in BEAM_WIDTHS {
            if search.search_with_width(start.clone(), width).await {
                return Route {
                    commands: search.best_route,
                    optimal: matches!(search.plan, Plan::AnyOrder(_)),
                };
            }
        }
        Route { commands: search.best_route, optimal: false }
    }

    fn create_root(&mut self, dive: &Dive) -> BeamNode {
        let progress = self.plan.initial_progress(self.map_data);
        let tile = self.map_data.map.tile_index(dive.dolphin) as usize;
        BeamNode {
            dolphin: dive.dolphin,
            remaining_moves: self.plan.remaining_moves(&progress, tile, self.map_data, self.budget),
            progress,
            stuns: self.patrol_index.extract_stuns(dive, self.map_data.map),
            route: RouteId::default(),
        }
    }

    /// Runs one pass, and updates `best_route`. Returns true if no pruned node could have led to a shorter
    /// route.
    async fn search_with_width(&mut self, start: BeamNode, width: usize) -> bool {
        let mut nodes = vec![start];
        let mut route_tree = RouteTree::default();
        let mut candidates = Candidates::default();
        let mut min_pruned_length = u32::MAX;
        for turn in 1..self.best_route.len() as u32 {
            self.expand_nodes(&mut nodes, turn, &mut candidates).await;

            let mut last_fingerprint = None;
            while let Some(Reverse(rank)) = candidates.ranking.pop() {
                self.budget.spend_steps(STEPS_PER_CANDIDATE).await;
                if last_fingerprint.replace(rank.fingerprint) == Some(rank.fingerprint) {
                    continue;
                }
                if nodes.len() == width || self.budget.steps_spent() > self.deadline {
                    min_pruned_length = min_pruned_length.min(turn + rank.remaining_moves);
                    break;
                }
                let (node, command) = &candidates.entries[rank.candidate_index as usize];
                nodes.push(BeamNode { route: route_tree.extend(node.route, *command), ..node.clone() });
            }
            candidates.ranking.clear();
            while candidates.entries.pop().is_some() {
                self.budget.spend_steps(STEPS_TO_DROP_CANDIDATE).await;
            }

            let mut finished = nodes.iter().take_while(|node| node.remaining_moves == 0);
            if let Some(winner) = finished.find(|node| self.plan.has_all_fish(&node.progress)) {
                self.best_route = route_tree.collect_commands(winner.route);
                break;
            }
            if nodes.is_empty() {
                break;
            }
        }
        route_tree.deallocate(self.budget).await;
        min_pruned_length as usize >= self.best_route.len()
    }

    /// Drains `nodes`, and adds to `candidates` each successor that could improve on `best_route`.
    async fn expand_nodes(&mut self, nodes: &mut Vec<BeamNode>, turn: u32, candidates: &mut Candidates) {
        let mut nearby_sharks = Vec::new();
        while let Some(node) = nodes.pop() {
            let tile = self.map_data.map.tile_index(node.dolphin);
            self.patrol_index.find_nearby_sharks(
                tile,
                &node.stuns,
                turn - 1,
                &mut nearby_sharks,
                self.budget,
            );
            for command in Command::ALL {
                let Some(next) = self.apply_command(&node, command, turn, &nearby_sharks) else { continue };
                let dolphin = u64::from(self.map_data.map.tile_index(next.dolphin));
                candidates.ranking.push(Reverse(Rank {
                    remaining_moves: next.remaining_moves,
                    fingerprint: mix_bits(mix_bits(next.stuns.hash() ^ dolphin) ^ next.progress.stage),
                    candidate_index: candidates.entries.len() as u32,
                }));
                candidates.entries.push((next, command));
                self.budget.add_steps(STEPS_PER_CANDIDATE);
            }
            self.budget.spend_steps(STEPS_PER_NODE).await;
        }
    }

    /// Returns the node after `command`, or `None` if it is blocked, loses or cannot improve on `best_route`.
    fn apply_command(
        &mut self,
        before: &BeamNode,
        command: Command,
        turn: u32,
        nearby_sharks: &[NearbyShark],
    ) -> Option<BeamNode> {
        let Self { map_data, budget, .. } = *self;
        let map = map_data.map;
        let mut dolphin = before.dolphin;
        let mut progress = before.progress.clone();
        let mut remaining_moves = before.remaining_moves;
        if let Command::Swim(direction) = command {
            dolphin = dolphin + direction.offset();
            let wins = dolphin == map.exit() && self.plan.has_all_fish(&progress);
            if map.blocks(dolphin) && !wins {
                return None;
            }
            let tile = map.tile_index(dolphin) as usize;
            if map.tiles()[tile] == tile::FISH {
                self.plan.collect_fish(&mut progress, tile, map_data, budget);
            }
            remaining_moves = self.plan.remaining_moves(&progress, tile, map_data, budget);
        }
        if (turn + remaining_moves) as usize >= self.best_route.len() {
            return None;
        }
        let mut stuns = before.stuns.next_turn();
        let is_viable = match command {
            // A ping that stuns no shark is the same as a wait.
            Command::Ping => self.patrol_index.ping(&mut stuns, dolphin, turn - 1, nearby_sharks, budget),
            _ => !nearby_sharks.iter().any(|shark| shark.catches(before.dolphin, dolphin)),
        };
        is_viable.then_some(BeamNode { dolphin, progress, stuns, remaining_moves, route: before.route })
    }
}
