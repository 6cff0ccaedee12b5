//! What every game shares: title, play, pause, result, help, autosave, scores, awards and challenges.
//!
//! A game is its `Rules`, a [`View`] and a [`GameDescriptor`]. Its scene is a [`GameScene`].

mod descriptor;
mod fixed_timestep;
mod game;
mod help;
mod key_strip;
mod play;
mod registry;
mod run;
mod run_kind;
mod saves;
mod scores;
mod share;
mod title;
mod view;

pub use crate::game_id::GameId;
pub use crate::rules::{Rules, RunResult};
pub use crate::run_config::RunConfig;
pub use descriptor::{Award, GameDescriptor, HelpTopic, Illustrations, Mode, ModeKind, Progression};
pub use game::Game;
pub use help::HelpScreen;
pub use play::{PlayScreen, free_area, pause_button};
pub use registry::{GameEntry, SavesChunk, is_shared_page};
pub use run_kind::{HintWarning, RIVAL_COLOR, RunKind};
pub use saves::{
    Awards, DAYS_KEY_PREFIX, DailyStats, Day, MAX_STARS, Month, SavedRun, Snapshot, run_key, streak,
};
pub use scores::{ScoreEntry, Scores};
pub use share::{SharePayload, SharePrompt, format_stars};
pub use view::{AnimatedPicture, DailyCard, Request, RunInfo, RunSummary, View, ViewStatus};

use crate::engine::{Canvas, Context, Screen};
use crate::route::{GameRoute, Route, Transition};

use title::TitleScreen;

pub enum GameScene<V: View> {
    Title(Box<TitleScreen<V>>),
    Play(Box<PlayScreen<V>>),
    /// One of the game's own pages.
    Page(Box<dyn Screen>),
}

impl<V: View> GameScene<V> {
    /// None if the game has no such page, level, mode or saved run.
    pub fn open(route: GameRoute, cx: &mut Context) -> Option<Self> {
        Some(match route {
            GameRoute::Title(seed) => Self::Title(TitleScreen::new(seed, cx).into()),
            GameRoute::Page(name) => Self::Page(V::open_page(&name, cx)?),
            GameRoute::Play(start) => Self::Play(PlayScreen::open(start, cx)?.into()),
        })
    }

    /// The play screen, if this scene is one.
    pub fn play_screen(&self) -> Option<&PlayScreen<V>> {
        if let Self::Play(screen) = self { Some(screen) } else { None }
    }

    fn screen(&self) -> &dyn Screen {
        match self {
            Self::Title(screen) => screen.as_ref(),
            Self::Play(screen) => screen.as_ref(),
            Self::Page(screen) => screen.as_ref(),
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Title(screen) => screen.as_mut(),
            Self::Play(screen) => screen.as_mut(),
            Self::Page(screen) => screen.as_mut(),
        }
    }
}

impl<V: View> From<PlayScreen<V>> for GameScene<V> {
    fn from(screen: PlayScreen<V>) -> Self {
        Self::Play(screen.into())
    }
}

impl<V: View> Screen for GameScene<V> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.screen_mut().update(cx)
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        self.screen_mut().advance(seconds, cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context, covered: bool) {
        self.screen().draw(canvas, cx, covered);
    }

    fn is_overlay(&self) -> bool {
        self.screen().is_overlay()
    }

    fn input_context(&self) -> u32 {
        self.screen().input_context()
    }

    fn route(&self) -> Option<Route> {
        self.screen().route()
    }

    fn save(&mut self, cx: &mut Context) {
        self.screen_mut().save(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.screen_mut().refresh(cx);
    }
}
