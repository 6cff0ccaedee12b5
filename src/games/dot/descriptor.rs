//! Dot's descriptor.

use super::saves::{BESTS_KEY, Bests, medals};
use super::view::controls::{COLORS, CONTROLS};
use super::view::{ROOMS_PAGE, pictures};
use crate::engine::input::{DOWN, LEFT, RIGHT, UP};
use crate::engine::{music_tracks, sprites};
use crate::framework::{GameDescriptor, GameId, Illustrations, Progression};
use crate::store::DocumentType;

pub const DESCRIPTOR: GameDescriptor = GameDescriptor {
    id: GameId::Dot,
    tagline: "Melt the walls",
    progression: Progression::Levels { format_progress: medals::format_progress },
    music: music_tracks::DOT,
    controls: CONTROLS,
    key_hints: &[(&[UP, LEFT, DOWN, RIGHT], "Move"), (&COLORS, "Colour")],
    touch_hint: "Drag to move. Tap a colour to melt it.",
    pages: &[("Rooms", ROOMS_PAGE)],
    documents: &[(BESTS_KEY, DocumentType::of::<Bests>())],
    medals: medals::MEDALS,
    derive_awards: medals::derive_from_bests,
    draw_logo: |canvas, center, _| canvas.draw_sprite_centered(sprites::dot::LOGO, center),
    ..GameDescriptor::DEFAULT
};

pub const ILLUSTRATIONS: Illustrations =
    Illustrations { help: pictures::HELP, draw_card: pictures::draw_card };
