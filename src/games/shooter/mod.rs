//! Starfall: a vertical shoot 'em up.

mod descriptor;
mod modes;
pub mod rules;
mod saves;
pub mod view;

pub use view::ShooterView;
