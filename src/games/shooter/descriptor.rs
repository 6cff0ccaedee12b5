//! Starfall's descriptor.

use super::modes::MODES;
use super::saves::{Record, awards};
use super::view::controls::{CONTROLS, FIRE, KEY_HINTS};
use super::view::{HANGAR_PAGE, HANGAR_TITLE, HELP_TOPICS, pictures};
use crate::engine::music_tracks;
use crate::framework::{GameDescriptor, GameId, Illustrations, Progression};
use crate::store::DocumentType;

pub const DESCRIPTOR: GameDescriptor = GameDescriptor {
    id: GameId::Shooter,
    tagline: "Dodge, graze and fire",
    is_real_time: true,
    progression: Progression::Scored { modes: |_| MODES.map(|(_, mode)| mode).into() },
    music: music_tracks::SHOOTER,
    controls: CONTROLS,
    key_hints: KEY_HINTS,
    touch_hint: "Drag anywhere to fly. The ship fires by itself.",
    retry_actions: &[FIRE],
    pages: &[(HANGAR_TITLE, HANGAR_PAGE)],
    documents: &[(Record::KEY, DocumentType::of::<Record>())],
    medals: awards::MEDALS,
    unlock_name: awards::find_unlock_name,
    derive_awards: awards::derive_from_saves,
    format_note: |result| result.stage.map_or(String::new(), |wave| format!("Wave {wave}")),
    draw_logo: pictures::draw_logo,
    ..GameDescriptor::DEFAULT
};

pub const ILLUSTRATIONS: Illustrations = Illustrations { help: HELP_TOPICS, draw_card: pictures::draw_card };
