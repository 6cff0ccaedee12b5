//! Pathfinding from the dolphin to a clicked or tapped tile.

use super::Dive;
use crate::ber::Map;
use crate::grid::{Direction, Point, point};
use std::collections::VecDeque;

/// The maximum offset from the dolphin on each axis, which makes the search cost independent of the map size.
const SEARCH_RADIUS: i32 = 48;
const WINDOW_SIZE: i32 = 2 * SEARCH_RADIUS + 1;

/// The search state of one tile.
#[derive(Clone, Copy, Default)]
struct SearchNode {
    entry_direction: Option<Direction>,
    /// The number of tiles that the line's tail must advance before this tile is free.
    min_tail_advance: u32,
}

impl Dive {
    /// Returns a short path to `goal` in reverse order, or an empty one if none is found within
    /// `SEARCH_RADIUS`. It ignores sharks, and enters a tile of the line only after the line has vacated it.
    pub fn find_path(&self, map: &Map, goal: Point) -> Vec<Direction> {
        let nodes = self.search_breadth_first(map, goal);
        let mut path = Vec::new();
        let mut position = goal;
        while let Some(direction) =
            self.find_node_index(position).and_then(|index| nodes[index].entry_direction)
        {
            path.push(direction);
            position = position - direction.offset();
        }
        path
    }

    /// Runs a breadth-first search from the dolphin until it reaches `goal`.
    fn search_breadth_first(&self, map: &Map, goal: Point) -> Vec<SearchNode> {
        let mut nodes = vec![SearchNode::default(); (WINDOW_SIZE * WINDOW_SIZE) as usize];
        for (index_from_tail, &fish) in (0..).zip(self.line.iter().rev()) {
            if let Some(index) = self.find_node_index(fish) {
                // A line of length 1 still blocks the first move.
                nodes[index].min_tail_advance = if self.line.len() == 1 { 2 } else { index_from_tail + 1 };
            }
        }

        // Each entry is a position and the tail's advance along the path to it.
        let mut queue = VecDeque::from([(self.dolphin, 0)]);
        while let Some((position, tail_advance)) = queue.pop_front().filter(|&(position, _)| position != goal)
        {
            for direction in Direction::ALL {
                let to = position + direction.offset();
                let Some(index) = self.find_node_index(to) else { continue };
                let tail_advance = if self.has_fish(map, to) { tail_advance } else { tail_advance + 1 };
                let is_new = nodes[index].entry_direction.is_none() && to != self.dolphin;
                let is_open = self.is_water(map, to) && tail_advance >= nodes[index].min_tail_advance;
                let ends_early = to != goal && self.wins_at(map, to);
                if is_new && is_open && !ends_early {
                    nodes[index].entry_direction = Some(direction);
                    queue.push_back((to, tail_advance));
                }
            }
        }
        nodes
    }

    /// Returns the node index of `position`, or `None` if it is outside the search window.
    fn find_node_index(&self, position: Point) -> Option<usize> {
        (position - self.dolphin + point(SEARCH_RADIUS, SEARCH_RADIUS)).index(WINDOW_SIZE, WINDOW_SIZE)
    }
}
