//! Helpers that the tests, the benchmarks and the film share.
#![allow(dead_code, unused_imports, reason = "each binary uses only some of these")]

pub mod bullet_stress;
pub mod exhaustive;
pub mod fish_orders;
pub mod maze_maps;
pub mod picture;
pub mod seeded;
pub mod solutions;
pub mod starfall;
pub mod starfall_play;
mod test_app;
mod timber;
mod transfer;

pub use pocket_arcade::engine::{Button, sprites};
pub use pocket_arcade::framework::GameId;
pub use pocket_arcade::route::{LaunchSource, Route, RunStart, Transition};
pub use test_app::*;
