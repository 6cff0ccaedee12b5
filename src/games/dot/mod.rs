//! Dot: take the dot to the door, through walls that melt into the background.

mod descriptor;
pub mod levels;
pub mod rules;
pub mod saves;
pub mod today;
pub mod view;

pub use view::{DotView, Layout};
