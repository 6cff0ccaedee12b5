//! The constant data that describes a game.
//!
//! The launcher refers to every descriptor, so whatever a descriptor's functions call is part of the launcher's
//! download. They must not call the game's rules or view.

use super::{GameId, RunResult, ScoreEntry};
use crate::engine::input::{Action, Control, HELP, SHOW_HELP, bindings};
use crate::engine::ui::KeyHint;
use crate::engine::*;
use crate::store::{DocumentType, Store};

pub struct GameDescriptor {
    pub id: GameId,
    /// A few words for the launcher.
    pub tagline: &'static str,
    /// Raise it when a seed starts to play differently, so that an older link says so.
    pub rules_version: u8,
    /// `View::tick` runs 60 times a second. Play counts down before it resumes, and can be slowed.
    pub is_real_time: bool,
    pub progression: Progression,
    pub music: MusicTrack,

    /// Pause and Help need no entry.
    pub controls: &'static [Control],
    /// The two or three controls that the title shows. Help lists them all.
    pub key_hints: &'static [KeyHint<'static>],
    /// The controls in a sentence, for a touch screen.
    pub touch_hint: &'static str,
    /// Buttons that start play from the title, whichever row has the focus.
    pub start_buttons: &'static [Button],
    /// The game's own actions that start the next try from a result.
    pub retry_actions: &'static [Action],
    /// The label and the name of each page that the title leads to.
    pub pages: &'static [(&'static str, &'static str)],

    /// The game's own documents, by key prefix. Runs, scores and awards need no entry.
    pub documents: &'static [(&'static str, DocumentType)],
    /// Five, from a first success to a real feat. A label says what to do, in at most 22 characters.
    pub medals: &'static [Award],
    /// Whether a star in Today's challenge also earns `medals[0]`.
    pub daily_star_earns_medal: bool,
    /// The name of what the award with this id unlocks.
    pub unlock_name: fn(&str) -> Option<&'static str>,
    /// The ids of the awards that the saves prove. `Awards::grant` gives any other.
    pub derive_awards: fn(&Store) -> Vec<&'static str>,
    pub format_score: fn(&ScoreEntry) -> String,
    /// A few words on how a run went, for the score table.
    pub format_note: fn(&RunResult) -> String,

    /// Takes the logo's center and the elapsed seconds. The logo is at most 220 by 80.
    pub draw_logo: fn(&mut Canvas, Vec2, f32),
}

/// The pictures that only the launcher and Help show. They are apart from the descriptor so that the game's own
/// download leaves them out.
pub struct Illustrations {
    /// The rules, in up to four pictures.
    pub help: &'static [HelpTopic],
    /// The launcher's picture, on a canvas of 110 to 280 by 60 to 130. It takes the elapsed seconds.
    pub draw_card: fn(&mut Canvas, f32),
}

pub enum Progression {
    /// One saved run, and a score table for each mode. `modes` lists those that are unlocked, the default first.
    Scored { modes: fn(&Store) -> Vec<Mode> },
    /// A saved run for each level. `format_progress` gives a text such as "4 of 30", or none before the first win.
    Levels { format_progress: fn(&Store) -> String },
}

pub struct Award {
    /// It is stored, so it must never change.
    pub id: &'static str,
    pub label: &'static str,
}

pub struct HelpTopic {
    /// At most four lines of 150 pixels.
    pub text: &'static str,
    /// Paints a canvas of 64 by 44. It takes the elapsed seconds.
    pub draw: fn(&mut Canvas, f32),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mode {
    /// It is stored, so it must never change.
    pub id: &'static str,
    pub name: &'static str,
    pub kind: ModeKind,
    /// Play pauses on a narrower canvas.
    pub min_width: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ModeKind {
    Ranked,
    /// It has no score table.
    Unranked,
    /// Only its table is left. A run that was saved in it continues in the mode `successor`.
    Retired {
        successor: &'static str,
    },
}

impl Mode {
    pub const fn new(id: &'static str, name: &'static str, kind: ModeKind) -> Self {
        Self { id, name, kind, min_width: 0.0 }
    }

    pub const fn ranked(id: &'static str, name: &'static str) -> Self {
        Self::new(id, name, ModeKind::Ranked)
    }
}

impl GameDescriptor {
    /// The base for a game's own descriptor: turn-based, with one score table.
    pub const DEFAULT: Self = Self {
        id: GameId::Timber,
        tagline: "",
        rules_version: 1,
        is_real_time: false,
        progression: Progression::Scored { modes: |_| vec![Mode::ranked("", "")] },
        music: music_tracks::LAUNCHER,
        controls: &[],
        key_hints: &[],
        touch_hint: "",
        start_buttons: &[Button::PadStart],
        retry_actions: &[],
        pages: &[],
        documents: &[],
        medals: &[],
        daily_star_earns_medal: true,
        unlock_name: |_| None,
        derive_awards: |_| Vec::new(),
        format_score: |entry| entry.result.rank.to_string(),
        format_note: |_| String::new(),
        draw_logo: |_, _, _| {},
    };

    /// Empty for a game of levels.
    pub fn modes(&self, store: &Store) -> Vec<Mode> {
        match self.progression {
            Progression::Scored { modes } => modes(store),
            Progression::Levels { .. } => Vec::new(),
        }
    }

    pub fn find_mode(&self, id: &str, store: &Store) -> Option<Mode> {
        self.modes(store).into_iter().find(|mode| mode.id == id)
    }

    pub fn has_levels(&self) -> bool {
        matches!(self.progression, Progression::Levels { .. })
    }

    /// `controls`, followed by Help unless the game lists it.
    pub fn all_controls(&self) -> Vec<Control> {
        let lists_help = self.controls.iter().any(|&(action, _)| action == HELP);
        self.controls.iter().copied().chain((!lists_help).then_some(SHOW_HELP)).collect()
    }

    /// Makes `cx.input` use this game's controls, as the player has remapped them.
    pub fn bind_controls(&self, cx: &mut Context) {
        cx.input.bindings = bindings(self.id.as_str(), &self.all_controls(), &cx.options.remaps);
    }
}
