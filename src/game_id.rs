//! The identity of each game.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameId {
    Maze,
    Rogue,
    Shooter,
    Timber,
    Dot,
}

impl GameId {
    /// In the launcher's order, which a link to a day's stars also uses.
    pub const ALL: [Self; 5] = [Self::Maze, Self::Rogue, Self::Shooter, Self::Timber, Self::Dot];

    /// The prefix of the game's links and store keys. It must never change.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Rogue => "rogue",
            Self::Shooter => "shooter",
            Self::Timber => "timber",
            Self::Dot => "dot",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Maze => "So Long",
            Self::Rogue => "Mouse King",
            Self::Shooter => "Starfall",
            Self::Timber => "Timber",
            Self::Dot => "Dot",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.as_str() == text)
    }

    /// The store key `GAME-suffix`.
    pub fn key(self, suffix: &str) -> String {
        format!("{}-{suffix}", self.as_str())
    }
}
