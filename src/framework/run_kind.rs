//! Why a run is being played, which decides what it stores.

use crate::challenge::Rival;
use crate::date::Date;
use crate::engine::text::truncate_to_width;
use crate::engine::{Color, Context, color};

pub const RIVAL_COLOR: Color = color::PINK;
/// In pixels.
const MAX_RIVAL_NAME_WIDTH: f32 = 60.0;

/// | kind | saved run | score | progress |
/// | --- | --- | --- | --- |
/// | `Scored` | the game's one | yes | yes |
/// | `Level` | the level's | | yes |
/// | `Practice` | | | yes |
/// | `Today`, `Friend` | the challenge's | | |
/// | `Playtest`, `Playback`, `Demo` | | | |
#[derive(Clone, Debug, PartialEq)]
pub enum RunKind {
    Scored,
    Level,
    /// A mode that the descriptor does not list.
    Practice,
    /// Its stars are stored with the day.
    Today(Date),
    Friend(Box<Rival>),
    Playtest,
    Playback,
    /// Behind the title, where `View::tick` plays it.
    Demo,
}

impl RunKind {
    pub(super) fn stores_progress(&self) -> bool {
        matches!(self, Self::Scored | Self::Level | Self::Practice)
    }

    pub(super) fn is_challenge(&self) -> bool {
        matches!(self, Self::Today(_) | Self::Friend(_))
    }

    pub fn rival(&self) -> Option<&Rival> {
        if let Self::Friend(rival) = self { Some(rival) } else { None }
    }

    /// The result to beat, for a narrow HUD, such as "Ada: 19 moves".
    pub fn rival_label(&self) -> Option<String> {
        let rival = self.rival()?;
        Some(format!("{}: {}", truncate_to_width(&rival.name, MAX_RIVAL_NAME_WIDTH), rival.result_text))
    }
}

/// In a challenge a hint costs two stars, so the first request for one only gets a warning.
pub struct HintWarning {
    is_pending: bool,
}

impl HintWarning {
    pub fn new(kind: &RunKind) -> Self {
        Self { is_pending: kind.is_challenge() }
    }

    /// Returns false if it showed the warning.
    pub fn allow_hint(&mut self, cx: &mut Context) -> bool {
        let warns = std::mem::take(&mut self.is_pending);
        if warns {
            cx.notify("A hint leaves you one star. Ask again to take it.");
        }
        !warns
    }

    /// For `ViewStatus::input_context`, so that a double press does not skip the warning.
    pub fn input_context(&self) -> u32 {
        self.is_pending.into()
    }
}
