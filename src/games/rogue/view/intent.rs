//! What the player asks for, whichever device, cursor or panel the input came through.

use crate::engine::input::Action;
use crate::games::rogue::rules::{Command, ItemKind};
use crate::grid::Point;

pub enum Intent {
    Apply(Command),
    Perform(Action),
    /// Interacts with the hero's tile, steps to an adjacent one, or travels to any other.
    GoTo(Point),
    Examine(Point),
    Aim(ItemKind),
    /// Closes the cursor or the panel.
    Cancel,
}
