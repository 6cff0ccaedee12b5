//! Converts an order of stops to moves, or chooses the order greedily. Sharks are ignored.

use super::bfs::{Bfs, FISH, MARKED, STEPS_PER_TILE};
use super::budget::StepBudget;
use crate::games::maze::rules::Command;
use crate::grid::Direction;

const STEPS_PER_SWAP: usize = 4;

/// Each `visit_` method extends the path, and returns `None` if its goal is unreachable.
pub struct PathBuilder {
    pub bfs: Bfs,
    /// The index of the path's last tile.
    end: usize,
    commands: Vec<Command>,
}

impl PathBuilder {
    pub fn new(bfs: Bfs) -> Self {
        // Preallocating the longest likely path avoids a large reallocation during a frame.
        let commands = Vec::with_capacity(bfs.open_tile_count * 2);
        Self { end: bfs.start, bfs, commands }
    }

    /// Extends the path to tile `stop`, unless its fish is already collected.
    pub async fn visit_stop(&mut self, stop: usize, budget: &StepBudget) -> Option<()> {
        if stop == self.bfs.exit || self.bfs.has_flags(stop, FISH) {
            self.bfs.search_from(self.end, |visited| visited.tile == stop, budget).await?;
            self.append_bfs_path(stop, budget).await;
        }
        Some(())
    }

    /// Repeatedly visits the nearest fish, and then the exit. Each search can cover the whole map, so after
    /// `step_limit` steps one depth-first traversal collects the remaining fish.
    pub async fn visit_nearest_first(
        &mut self,
        mut fish_left: u32,
        step_limit: u64,
        budget: &StepBudget,
    ) -> Option<()> {
        let deadline = budget.steps_spent() + step_limit;
        while fish_left > 0 && budget.steps_spent() < deadline {
            let nearest = self.bfs.search_from(self.end, |visited| visited.has_fish, budget).await?;
            self.append_bfs_path(nearest, budget).await;
            fish_left -= 1;
        }
        if fish_left > 0 {
            self.visit_depth_first(fish_left, budget).await?;
        }
        self.visit_stop(self.bfs.exit, budget).await
    }

    /// Traverses one breadth-first search tree depth first, entering only subtrees that contain a fish.
    async fn visit_depth_first(&mut self, mut fish_left: u32, budget: &StepBudget) -> Option<()> {
        let root = self.end;
        self.mark_paths_to_fish(budget).await;
        let bfs = &mut self.bfs;
        loop {
            if bfs.has_flags(self.end, FISH) {
                fish_left -= 1;
            }
            bfs.tiles[self.end] &= !(FISH | MARKED);
            if fish_left == 0 {
                return Some(());
            }
            let leads_to_child = |&direction: &Direction| {
                let child = bfs.adjacent(self.end, direction);
                bfs.has_flags(child, MARKED) && bfs.entry_direction(child) == direction
            };
            let to_parent = (self.end != root).then(|| bfs.entry_direction(self.end).rotated(2));
            let direction = Direction::ALL.into_iter().find(leads_to_child).or(to_parent)?;
            self.commands.push(Command::Swim(direction));
            self.end = bfs.adjacent(self.end, direction);
            budget.spend_steps(STEPS_PER_TILE * 3).await;
        }
    }

    /// Searches the whole map, and sets `MARKED` on every tile of the tree path to each fish.
    async fn mark_paths_to_fish(&mut self, budget: &StepBudget) {
        let bfs = &mut self.bfs;
        bfs.search_from(self.end, |_| false, budget).await;
        for index in (1..bfs.visited.len()).rev() {
            let tile = bfs.visited[index] as usize;
            if bfs.has_flags(tile, FISH | MARKED) {
                let parent = bfs.parent(tile);
                bfs.tiles[tile] |= MARKED;
                bfs.tiles[parent] |= MARKED;
            }
            budget.spend_steps(STEPS_PER_TILE).await;
        }
    }

    /// Appends the latest search's path to `goal`, and clears `FISH` along it.
    async fn append_bfs_path(&mut self, goal: usize, budget: &StepBudget) {
        let leg_start = self.commands.len();
        let mut tile = goal;
        while tile != self.end {
            self.bfs.tiles[tile] &= !FISH;
            self.commands.push(Command::Swim(self.bfs.entry_direction(tile)));
            tile = self.bfs.parent(tile);
            budget.spend_steps(STEPS_PER_TILE * 2).await;
        }
        // The leg was traced backwards. It is reversed incrementally because it can be very long.
        let leg = &mut self.commands[leg_start..];
        for index in 0..leg.len() / 2 {
            leg.swap(index, leg.len() - 1 - index);
            budget.spend_steps(STEPS_PER_SWAP).await;
        }
        self.end = goal;
    }

    pub async fn into_commands(self, budget: &StepBudget) -> Vec<Command> {
        budget.deallocate(self.bfs.tiles).await;
        budget.deallocate(self.bfs.visited).await;
        self.commands
    }
}
