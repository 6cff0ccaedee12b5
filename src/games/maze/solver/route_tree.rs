//! A prefix tree of the command sequences that a search has generated.

use super::budget::StepBudget;
use crate::games::maze::rules::Command;

/// The index of a route's last node in the tree. The default is the empty route.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RouteId(Option<u32>);

#[derive(Default)]
pub struct RouteTree {
    /// Each node is a parent route and the command appended to it.
    nodes: Vec<(RouteId, Command)>,
}

impl RouteTree {
    pub fn extend(&mut self, route: RouteId, command: Command) -> RouteId {
        self.nodes.push((route, command));
        RouteId(Some(self.nodes.len() as u32 - 1))
    }

    pub fn collect_commands(&self, mut route: RouteId) -> Vec<Command> {
        let mut commands = Vec::new();
        while let RouteId(Some(index)) = route {
            let (parent, command) = self.nodes[index as usize];
            commands.push(command);
            route = parent;
        }
        commands.reverse();
        commands
    }

    pub async fn deallocate(self, budget: &StepBudget) {
        budget.deallocate(self.nodes).await;
    }
}
