//! So Long: a dolphin gathers every fish in a reef, on any `.ber` map.

pub mod catalog;
mod descriptor;
mod opening;
pub mod rules;
pub mod saves;
pub mod solver;
pub mod view;

pub use opening::{add_pack, add_to_my_maps, play, route_for_files};
pub use view::MazeView;
