//! A bot that never hits a branch, for the title's demo and the tests.

use super::{PlayerState, Side};

/// Returns the side opposite the nearest branch.
pub fn safe_side(player_state: &PlayerState) -> Side {
    player_state.trunk.iter().take(2).flatten().next().map_or(player_state.side, |branch| branch.other())
}
