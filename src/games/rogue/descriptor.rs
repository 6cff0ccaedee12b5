//! Mouse King's descriptor.

use super::rules::Tower;
use super::saves::awards::{self, is_victory};
use super::saves::{GUIDE_KEY, Guide, SETTINGS_KEY, Settings};
use super::view::controls::{ARROWS, CONTROLS, DIAGONALS, EXPLORE};
use super::view::labels::Labeled;
use super::view::messages::capitalize;
use super::view::{guide, pictures};
use crate::engine::{Button, music_tracks};
use crate::framework::{GameDescriptor, GameId, Illustrations, Mode, Progression, RunResult, Scores};
use crate::store::{DocumentType, Store};

pub const DESCRIPTOR: GameDescriptor = GameDescriptor {
    id: GameId::Rogue,
    tagline: "Climb the tower",
    progression: Progression::Scored { modes: list_unlocked_towers },
    music: music_tracks::ROGUE,
    controls: CONTROLS,
    key_hints: &[(ARROWS, "Move"), (DIAGONALS, "Diagonals"), (&[EXPLORE], "Explore")],
    touch_hint: "Swipe to step, tap to travel, hold to examine.",
    start_buttons: &[Button::PadStart, Button::Escape],
    pages: &[(guide::TITLE, guide::PAGE)],
    documents: &[(GUIDE_KEY, DocumentType::of::<Guide>()), (SETTINGS_KEY, DocumentType::of::<Settings>())],
    medals: awards::MEDALS,
    daily_star_earns_medal: false,
    derive_awards: awards::derive_from_saves,
    format_note,
    draw_logo: pictures::draw_logo,
    ..GameDescriptor::DEFAULT
};

pub const ILLUSTRATIONS: Illustrations =
    Illustrations { help: pictures::HELP, draw_card: pictures::draw_card };

/// A victory in a tower's score table unlocks the next tower.
fn list_unlocked_towers(store: &Store) -> Vec<Mode> {
    let scores = Scores::load(store, GameId::Rogue);
    let is_won = |tower: Tower| scores.of_mode(tower.id()).any(|entry| is_victory(&entry.result));
    let unlocked = std::iter::successors(Some(Tower::Plain), |&tower| tower.next().filter(|_| is_won(tower)));
    unlocked.map(|tower| Mode::ranked(tower.id(), tower.name())).collect()
}

fn format_note(result: &RunResult) -> String {
    match (result.stage, &result.cause) {
        _ if is_victory(result) => "Victory".into(),
        (Some(floor), Some(cause)) => format!("Floor {floor}, {}", capitalize(cause.replace('-', " "))),
        (Some(floor), None) => format!("Floor {floor}"),
        (None, _) => String::new(),
    }
}
