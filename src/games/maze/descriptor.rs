//! So Long's descriptor.

use super::saves::{DOCUMENTS, medals};
use super::view::{controls, help_topics, pages, pictures};
use crate::engine::music_tracks;
use crate::framework::{GameDescriptor, GameId, Illustrations, Progression};

pub const DESCRIPTOR: GameDescriptor = GameDescriptor {
    id: GameId::Maze,
    tagline: "The fish follow you",
    progression: Progression::Levels { format_progress: medals::format_progress },
    music: music_tracks::MAZE,
    controls: controls::CONTROLS,
    key_hints: controls::KEY_HINTS,
    touch_hint: "Swipe to swim. Tap to go there. Hold to look.",
    pages: &[("Levels", pages::LEVELS_PAGE), ("My maps", pages::MY_MAPS_PAGE)],
    documents: DOCUMENTS,
    medals: medals::MEDALS,
    derive_awards: medals::derive_awards,
    draw_logo: pictures::draw_logo,
    ..GameDescriptor::DEFAULT
};

pub const ILLUSTRATIONS: Illustrations =
    Illustrations { help: help_topics::TOPICS, draw_card: pictures::draw_card };
