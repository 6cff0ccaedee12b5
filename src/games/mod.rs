//! One directory for each game, with its `rules`, its `view` and its `saves`.

pub mod dot;
pub mod maze;
pub mod rogue;
pub mod shooter;
pub mod timber;

use crate::framework::GameEntry;

/// In the order of `GameId::ALL`.
pub const GAMES: &[GameEntry] = &[
    GameEntry::of::<maze::MazeView>(),
    GameEntry::of::<rogue::RogueView>(),
    GameEntry::of::<shooter::ShooterView>(),
    GameEntry::of::<timber::TimberView>(),
    GameEntry::of::<dot::DotView>(),
];
