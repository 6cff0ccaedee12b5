//! The ways in which a map can be read.

use super::tile;

/// Other so_long games read maps in slightly different ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// These capitals are enemies, besides `D`.
    pub enemies: String,
    /// Even `D` is refused, as in the mandatory part of the exercise.
    pub no_enemies: bool,
    /// The exit can be crossed before it opens.
    pub open_exit: bool,
    /// The map is played by the shoal rule. This does not affect validation.
    pub shoal: bool,
    /// Rejects extra whitespace, CRLF and a byte-order mark, as an evaluator would.
    pub strict: bool,
}

impl ReadOptions {
    pub fn can_be_enemy(character: char) -> bool {
        character.is_ascii_uppercase() && !matches!(character, 'C' | 'E' | 'P')
    }

    /// Whether `character` is one of the chosen `enemies`.
    pub fn is_enemy(&self, character: char) -> bool {
        Self::can_be_enemy(character) && self.enemies.bytes().any(|enemy| enemy == character as u8)
    }

    /// The letter that is written for a new enemy.
    pub fn enemy_character(&self) -> u8 {
        self.enemies.bytes().next().unwrap_or(tile::SHARK)
    }

    /// The flags that make more maps valid, as they are typed on the command line.
    pub fn flags(&self) -> String {
        let enemies = (!self.enemies.is_empty()).then(|| format!("--enemy {}", self.enemies));
        let flags = [enemies.as_deref(), self.open_exit.then_some("--open-exit")];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
