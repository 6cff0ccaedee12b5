//! Mouse King: a roguelike in a laboratory tower.

mod descriptor;
pub mod rules;
mod saves;
pub mod view;

pub use view::RogueView;
