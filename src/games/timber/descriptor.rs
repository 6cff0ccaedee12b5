//! Timber's descriptor, and its modes.

use super::rules::Mode;
use super::saves::{CAMP_KEY, Camp, awards};
use super::view::controls::{CONTROLS, OTHER_LEFT, OTHER_RIGHT};
use super::view::{CAMP_PAGE, format_seconds, pictures, skins};
use crate::engine::input::{LEFT, RIGHT};
use crate::engine::music_tracks;
use crate::framework::{self, GameDescriptor, GameId, Illustrations, ModeKind, Progression, ScoreEntry};
use crate::store::DocumentType;

const MIN_VERSUS_WIDTH: f32 = 400.0;
/// In the order of `Mode`.
const MODES: [(Mode, framework::Mode); 3] = [
    (Mode::Classic, framework::Mode::ranked("classic", "Classic")),
    (Mode::Sprint, framework::Mode::ranked("sprint", "Sprint")),
    (
        Mode::Versus,
        framework::Mode {
            min_width: MIN_VERSUS_WIDTH,
            ..framework::Mode::new("versus", "Versus", ModeKind::Unranked)
        },
    ),
];

pub const DESCRIPTOR: GameDescriptor = GameDescriptor {
    id: GameId::Timber,
    tagline: "Mind the branches",
    is_real_time: true,
    progression: Progression::Scored { modes: |_| MODES.map(|(_, listed)| listed).into() },
    music: music_tracks::TIMBER,
    controls: CONTROLS,
    key_hints: &[(&[LEFT, RIGHT], "Chop")],
    touch_hint: "Tap left or right of the trunk to chop.",
    retry_actions: &[LEFT, RIGHT, OTHER_LEFT, OTHER_RIGHT],
    pages: &[("Camp", CAMP_PAGE)],
    documents: &[(CAMP_KEY, DocumentType::of::<Camp>())],
    medals: awards::MEDALS,
    unlock_name: |id| {
        skins::unlockables().find(|unlockable| unlockable.id == id).map(|unlockable| unlockable.name)
    },
    derive_awards: awards::derive_from_scores,
    format_score,
    draw_logo: pictures::draw_logo,
    ..GameDescriptor::DEFAULT
};

pub const ILLUSTRATIONS: Illustrations =
    Illustrations { help: pictures::HELP, draw_card: pictures::draw_card };

pub fn parse_mode(id: &str) -> Option<Mode> {
    MODES.iter().find(|(_, listed)| listed.id == id).map(|&(mode, _)| mode)
}

pub fn describe_mode(mode: Mode) -> framework::Mode {
    MODES[mode as usize].1
}

/// The chops or the ticks that a rank stands for.
pub fn rank_to_score(rank: i64) -> u32 {
    rank.unsigned_abs().try_into().unwrap_or(u32::MAX)
}

fn format_score(entry: &ScoreEntry) -> String {
    let score = rank_to_score(entry.result.rank);
    if parse_mode(&entry.mode) == Some(Mode::Sprint) { format_seconds(score) } else { score.to_string() }
}
