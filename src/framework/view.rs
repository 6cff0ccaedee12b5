//! What a game's view provides to the framework.

use super::{GameDescriptor, Illustrations, Rules, RunConfig, RunKind, RunResult, Snapshot};
use crate::date::Date;
use crate::engine::input::{Action, Actions};
use crate::engine::*;
use crate::route::Route;
use crate::store::Store;

pub type CommandOf<V> = <<V as View>::Rules as Rules>::Command;
pub type EventOf<V> = <<V as View>::Rules as Rules>::Event;

/// Maps actions to commands, and state and events to sprites and sounds. It holds only what is on screen:
/// the framework owns the state, and may build a new view for it at any time.
pub trait View: Sized + 'static {
    type Rules: Rules + Snapshot;
    const DESCRIPTOR: &'static GameDescriptor;
    const ILLUSTRATIONS: Illustrations = Illustrations { help: &[], draw_card: |_, _| {} };

    /// The state at the start of `config`, whatever the player has unlocked. None if there is no such run.
    fn start(config: &RunConfig, cx: &Context) -> Option<Self::Rules>;

    fn new(state: &Self::Rules, config: &RunConfig, kind: &RunKind, cx: &Context) -> Self;

    /// Paints the whole canvas. The picture must not change between calls of `animate`, so it ignores `cx.time`.
    fn draw(&self, state: &Self::Rules, canvas: &mut Canvas, cx: &Context);

    /// The text for the result screen, once the run is over.
    fn summarize(&self, state: &Self::Rules, cx: &Context) -> RunSummary;

    /// Handles input and widgets. It runs for each input event, and once more in every frame.
    fn update(&mut self, _state: &Self::Rules, _actions: &Actions, _cx: &mut Context) -> Vec<Request<Self>> {
        Vec::new()
    }

    /// The commands for a sixtieth of a second of a real-time game, or of any game's `RunKind::Demo`.
    /// `actions` has every press since the previous tick.
    fn tick(&mut self, _state: &Self::Rules, _actions: &Actions, _cx: &Context) -> Vec<CommandOf<Self>> {
        Vec::new()
    }

    /// Starts the animations and sounds for a command that has been applied to `state`.
    fn handle_events(
        &mut self,
        _state: &Self::Rules,
        _command: CommandOf<Self>,
        _events: &[EventOf<Self>],
        _cx: &Context,
    ) {
    }

    /// Stores the progress that `events` earned. It follows `handle_events`, unless the `RunKind` stores none.
    fn record(&mut self, _state: &Self::Rules, _events: &[EventOf<Self>], _cx: &mut Context) {}

    /// Stores what a scored run has earned when it ends, is restarted or is replaced.
    fn record_end(_state: &Self::Rules, _store: &mut Store) {}

    /// Moves scenery and particles, once a frame unless play is paused.
    fn animate(&mut self, _state: &Self::Rules, _seconds: f32, _cx: &Context) {}

    /// Draws what shows only during play. `free_area` is clear of the framework's buttons.
    fn draw_hud(&self, _state: &Self::Rules, _canvas: &mut Canvas, _cx: &Context) {}

    fn status(&self, _state: &Self::Rules) -> ViewStatus {
        ViewStatus::default()
    }

    fn describe(_state: &Self::Rules, _store: &Store) -> RunInfo {
        RunInfo::default()
    }

    /// The game's own screen for `#GAME/name`.
    fn open_page(_name: &str, _cx: &mut Context) -> Option<Box<dyn Screen>> {
        None
    }

    /// The card for the challenge of `date`. Without one, Today shows the launcher's.
    fn daily_card(_date: Date) -> Option<DailyCard> {
        None
    }

    /// Removes and returns the score that a saved run earned under a `ModeKind::Retired`.
    fn take_retired_result(_state: &mut Self::Rules) -> Option<RunResult> {
        None
    }
}

pub enum Request<V: View> {
    Step(CommandOf<V>),
    /// Plays these commands back from the puzzle's start, while the run waits.
    Watch(Vec<CommandOf<V>>),
    Open(Route),
}

#[derive(Default)]
pub struct ViewStatus {
    /// Buttons for a finger or the mouse, with their icons.
    pub buttons: Vec<(Action, Sprite)>,
    /// Esc goes to the view, which has something to close, and does not pause.
    pub captures_escape: bool,
    /// The result waits while this is true.
    pub is_busy: bool,
    /// A view changes this number when the same press would now do something else, as after a warning or on a
    /// new floor. The second half of a double press is then dropped. A dialog needs no such change.
    pub input_context: u32,
    /// In place of the descriptor's music.
    pub music: Option<MusicTrack>,
}

#[derive(Default)]
pub struct RunInfo {
    /// The mode or the level in a few words, such as "Sprint".
    pub name: String,
    /// How far the run has come, for the title's Continue. If it is empty, `name` shows.
    pub caption: String,
    /// Names a level in the store and in the page's address, with `a-z`, `0-9` and `-`. Without it, a level is not saved.
    pub level_id: Option<String>,
    /// A link that contains the level, for the page's address, if `level_id` means nothing to anyone else.
    pub url_fragment: Option<String>,
    /// The level has nothing more to give, so Continue skips it.
    pub is_mastered: bool,
}

#[derive(Default)]
pub struct RunSummary {
    pub headline: String,
    /// One short line under the headline.
    pub detail: String,
    /// The result in a few words that spoil nothing, such as "132 chops", for a friend.
    pub result_text: String,
    /// Each of Today's challenges must have them.
    pub stars: Option<usize>,
    /// What starts the same run for a friend, where the run's own config does not. An empty seed gives no link.
    pub share_config: Option<RunConfig>,
    /// The label and the route of what follows. A level goes on to it by itself.
    pub next: Option<(&'static str, Route)>,
    /// The label of a button that returns to play and sends the view `UNDO`.
    pub undo_label: Option<&'static str>,
}

/// Paints a canvas, given the elapsed seconds.
pub type AnimatedPicture = Box<dyn Fn(&mut Canvas, f32)>;

pub struct DailyCard {
    /// What three stars take, in at most 30 characters.
    pub goal: String,
    /// The day's own puzzle, floor or foe, on a canvas of 70 to 140 by 40 to 130.
    pub draw: AnimatedPicture,
}
