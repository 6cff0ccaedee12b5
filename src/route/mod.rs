//! Where the player can be, as plain data. A scene never builds another: it returns a route, and
//! `Scene::open` builds it. The launcher, a link, Back and the command line all take that one way.

mod url_fragment;

pub use crate::challenge::MAX_SEED_CHARS;
pub use url_fragment::{MazeChunk, RouteParseError};

use crate::ber::{Map, Pack, Problem, ReadOptions};
use crate::challenge::Rival;
use crate::date::Date;
use crate::game_id::GameId;
use crate::link_codec::sanitize_text;
use crate::platform::Button;
use crate::run_config::RunConfig;

/// What a scene asks for after an update.
#[derive(Clone)]
pub enum Transition {
    None,
    /// Opens a scene on top of this one.
    Push(Route),
    /// Opens a scene in place of this one.
    Replace(Route),
    /// Opens a scene in place of this one and the one below it.
    ReplaceParent(Route),
    /// Closes this scene. Closing the last one exits.
    Pop,
    /// Closes everything above the launcher.
    Home,
    Exit,
}

#[derive(Clone)]
pub enum Route {
    Launcher,
    /// The challenges of a date. Without one, it is the present day.
    Today(Option<Date>),
    /// The same, against the stars that a friend won on that date.
    FriendsDay(Date, Box<Rival>),
    /// The month of a date. It opens over Today.
    Calendar(Date),
    /// `game` is the game that they were opened from.
    Options {
        game: Option<GameId>,
    },
    Controls {
        game: Option<GameId>,
    },
    Game(GameId, GameRoute),
    /// So Long on a custom map. One from a link has no name.
    Map {
        name: Option<String>,
        map: Box<Map>,
        source: LaunchSource,
    },
    /// Stores several maps in My maps, and shows them together.
    Pack(Box<Pack>),
    /// The link to a map or a pack, while `MazeChunk` is not loaded.
    UnreadLink(String),
    /// Without a file, the editor opens on the draft as it was left.
    Editor {
        file: Option<File>,
        options: ReadOptions,
    },
    /// Exports the saves, and opens no screen.
    Export,
    ChooseFile(FileKind),
    /// Plays a map, shows why it cannot be played, or imports an export.
    OpenFile(File),
    /// Makes a pack of the maps among them.
    OpenFiles(Vec<File>),
    /// The same for the `files` of a directory, whose `name` the pack takes.
    OpenDirectory {
        name: String,
        files: Vec<File>,
    },
    /// Imports a file, or says why it is not an export.
    Import(File),
    /// Warns that the browser may delete the saves.
    StorageWarning,
}

/// A screen of one game.
#[derive(Clone, Debug, PartialEq)]
pub enum GameRoute {
    /// Without a seed, each run gets a random one.
    Title(Option<String>),
    /// Help, the scores, or one of the game's own screens.
    Page(String),
    Play(RunStart),
}

/// Which run to play.
#[derive(Clone, Debug, PartialEq)]
pub enum RunStart {
    /// The run that was played last.
    Continue,
    New {
        mode: String,
        seed: Option<String>,
    },
    /// A level by its id, as it was left or else from its start.
    Level(String),
    /// The challenge of a date. Without one, it is the present day's.
    Today(Option<Date>),
    Friend(RunConfig, Box<Rival>),
}

/// How the player came to be playing, which decides how they leave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LaunchSource {
    Menu,
    /// Esc saves and exits.
    CommandLine,
    /// Nothing is stored, and Esc or `end_key` goes straight back.
    Playtest {
        end_key: Button,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Map,
    Export,
}

/// A file that the player picked, dropped or named.
#[derive(Clone)]
pub struct File {
    pub name: String,
    /// Where the editor would save it. A page knows no paths.
    pub path: Option<String>,
    pub text: Result<String, Problem>,
}

impl Route {
    pub fn title(game: GameId) -> Self {
        Self::Game(game, GameRoute::Title(None))
    }

    pub fn page(game: GameId, name: &str) -> Self {
        Self::Game(game, GameRoute::Page(name.into()))
    }

    pub fn play(game: GameId, start: RunStart) -> Self {
        Self::Game(game, GameRoute::Play(start))
    }

    pub fn level(game: GameId, level_id: &str) -> Self {
        Self::play(game, RunStart::Level(level_id.into()))
    }

    /// The date of Today's challenges that this route leads to.
    pub fn challenge_date(&self) -> Option<Date> {
        match self {
            Self::Today(date) | Self::Game(_, GameRoute::Play(RunStart::Today(date))) => *date,
            Self::FriendsDay(date, _) => Some(*date),
            Self::Game(_, GameRoute::Play(RunStart::Friend(config, _))) => config.date(),
            _ => None,
        }
    }

    pub fn editor() -> Self {
        Self::Editor { file: None, options: ReadOptions::default() }
    }

    /// Leads to the editor, on a copy of a map and under its rules.
    pub fn edit_map(name: &str, map: &Map) -> Self {
        let file = File { name: name.into(), path: None, text: Ok(map.file_text()) };
        Self::Editor { file: Some(file), options: map.read_options() }
    }

    /// The screens that a link to this route opens, from the bottom up, so that Back has somewhere to lead.
    pub fn initial_stack(self) -> Vec<Self> {
        match &self {
            Self::Game(_, GameRoute::Play(RunStart::Today(date))) => {
                vec![Self::Launcher, Self::Today(*date), self]
            }
            Self::Game(game, GameRoute::Page(_) | GameRoute::Play(_)) => {
                vec![Self::Launcher, Self::title(*game), self]
            }
            Self::Launcher => vec![self],
            _ => vec![Self::Launcher, self],
        }
    }
}

/// A seed as it was typed or linked. None if it is blank.
pub fn parse_seed(text: &str) -> Option<String> {
    Some(sanitize_text(text.trim(), MAX_SEED_CHARS)).filter(|seed| !seed.is_empty())
}

impl FileKind {
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Map => ".ber",
            Self::Export => ".json",
        }
    }

    /// A mail program may add an extension of its own to an export, as in `saves.json.txt`.
    pub fn matches(self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        match self {
            Self::Map => name.ends_with(self.extension()),
            Self::Export => name.contains(self.extension()) && !Self::Map.matches(&name),
        }
    }
}

impl File {
    /// No map starts with a brace, so an export is known whatever it has been renamed to.
    pub fn is_export(&self) -> bool {
        let looks_like_json = self.text.as_ref().is_ok_and(|text| text.trim_start().starts_with('{'));
        FileKind::Export.matches(&self.name) || looks_like_json && !FileKind::Map.matches(&self.name)
    }
}
