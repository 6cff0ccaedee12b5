//! Timber: chop the tree, and dodge the branches. It is the smallest game, and the one to read first.

mod descriptor;
pub mod rules;
pub mod saves;
pub mod view;

pub use view::TimberView;
