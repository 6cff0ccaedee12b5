//! Converts between a route and a URL fragment.

use super::{GameRoute, LaunchSource, Route, RunStart, parse_seed};
use crate::ber::link;
use crate::challenge::{self, Rival};
use crate::date::{self, Date};
use crate::game_id::GameId;
use crate::link_codec::sanitize_text;
use crate::platform::LazyChunk;
use crate::run_config::{RunConfig, TODAY};
use std::fmt;

/// Exceeds the length of any game, page or level id.
const MAX_SEGMENT_CHARS: usize = 80;
const SEED: &str = "seed";

#[derive(Debug, PartialEq)]
pub enum RouteParseError {
    Unknown,
    Map(link::LinkError),
    Challenge,
    Date,
}

/// So Long's chunk, which has the code that validates a map.
pub struct MazeChunk;

impl LazyChunk for MazeChunk {
    const NAME: &'static str = "maze";
}

impl Route {
    /// Parses `fragment`, without its `#`. Case and closing punctuation make no difference,
    /// except within a seed or a map.
    pub fn from_url_fragment(fragment: &str) -> Result<Self, RouteParseError> {
        let has_seed = split_segment(split_segment(fragment).1).0 == SEED;
        let fragment = if has_seed { fragment } else { trim_closing_punctuation(fragment) };
        let (first, rest) = split_segment(fragment);
        match first.as_str() {
            "" if rest.is_empty() => Ok(Self::Launcher),
            TODAY if rest.is_empty() => Ok(Self::Today(None)),
            TODAY if split_segment(rest).0 == challenge::link::PATH_SEGMENT => {
                let (config, rival) = parse_challenge(TODAY, fragment)?;
                Ok(Self::FriendsDay(config.date().ok_or(RouteParseError::Date)?, rival.into()))
            }
            TODAY => Ok(Self::Today(Some(parse_date(rest)?))),
            "options" => Ok(Self::Options { game: None }),
            "editor" => Ok(Self::editor()),
            "map" | "pack" => MazeChunk::run_if_loaded(|| Self::from_map_link(&first, fragment))
                .unwrap_or_else(|_| Ok(Self::UnreadLink(fragment.into()))),
            id => {
                let game = GameId::parse(id).ok_or(RouteParseError::Unknown)?;
                Ok(Self::Game(game, GameRoute::from_url_fragment(game, fragment)?))
            }
        }
    }

    fn from_map_link(prefix: &str, fragment: &str) -> Result<Self, RouteParseError> {
        if prefix == "pack" {
            return Ok(Self::Pack(link::read_pack(fragment).map_err(RouteParseError::Map)?.into()));
        }
        let map = link::read(fragment).map_err(RouteParseError::Map)?;
        Ok(Self::Map { name: None, map: map.into(), source: LaunchSource::Menu })
    }

    /// None for a route that has no fragment.
    pub fn to_url_fragment(&self) -> Option<String> {
        match self {
            Self::Launcher => Some(String::new()),
            Self::Today(None) => Some(TODAY.into()),
            Self::Today(Some(date)) => Some(format!("{TODAY}/{date}")),
            Self::FriendsDay(date, rival) => {
                Some(challenge::link::write(TODAY, &RunConfig::today(*date), rival))
            }
            Self::Options { .. } => Some("options".into()),
            Self::Editor { .. } => Some("editor".into()),
            Self::UnreadLink(fragment) => Some(fragment.clone()),
            Self::Game(game, route) => route.to_url_fragment(game.as_str()),
            _ => None,
        }
    }
}

impl fmt::Display for RouteParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Unknown => "That link leads to nothing here.",
            Self::Challenge => "That challenge's link is damaged or cut short. Ask for the whole link again.",
            Self::Date => "That link has no proper date. It should end like today/2027-01-31.",
            Self::Map(link::LinkError::TooLong) => {
                "That link is too long to be a map. Ask for the .ber file instead."
            }
            Self::Map(link::LinkError::Corrupt) => {
                "That map's link is damaged or cut short. Ask for the whole link again."
            }
        })
    }
}

impl GameRoute {
    /// `fragment` starts with the id of `game`.
    fn from_url_fragment(game: GameId, fragment: &str) -> Result<Self, RouteParseError> {
        let (segment, rest) = split_segment(split_segment(fragment).1);
        Ok(match (segment.as_str(), rest) {
            ("", "") => Self::Title(None),
            (SEED, seed) => Self::Title(parse_seed(seed)),
            ("level", level) => Self::Play(RunStart::Level(split_segment(level).0)),
            ("daily", "") => Self::Play(RunStart::Today(None)),
            (TODAY, date) => Self::Play(RunStart::Today(Some(parse_date(date)?))),
            (challenge::link::PATH_SEGMENT, _) => {
                let (config, rival) = parse_challenge(game.as_str(), fragment)?;
                Self::Play(RunStart::Friend(config, rival.into()))
            }
            (page, "") => Self::Page(page.into()),
            _ => return Err(RouteParseError::Unknown),
        })
    }

    fn to_url_fragment(&self, game: &str) -> Option<String> {
        Some(match self {
            Self::Title(None) => game.into(),
            Self::Title(Some(seed)) => format!("{game}/{SEED}/{seed}"),
            Self::Page(page) => format!("{game}/{page}"),
            Self::Play(RunStart::Level(level)) => format!("{game}/level/{level}"),
            Self::Play(RunStart::Today(None)) => format!("{game}/daily"),
            Self::Play(RunStart::Today(Some(date))) => format!("{game}/{TODAY}/{date}"),
            Self::Play(RunStart::Friend(config, rival)) => challenge::link::write(game, config, rival),
            Self::Play(RunStart::Continue | RunStart::New { .. }) => return None,
        })
    }
}

fn parse_challenge(game: &str, fragment: &str) -> Result<(RunConfig, Rival), RouteParseError> {
    challenge::link::read(game, fragment).map_err(|_| RouteParseError::Challenge)
}

fn parse_date(text: &str) -> Result<Date, RouteParseError> {
    date::parse(text).ok_or(RouteParseError::Date)
}

/// A link that ends a sentence may include its full stop or bracket. Only a seed can end in such a character.
fn trim_closing_punctuation(fragment: &str) -> &str {
    let trimmed = fragment.trim_end_matches(|character: char| !character.is_ascii_alphanumeric());
    if trimmed.is_empty() {
        fragment.trim_end_matches(|character: char| character.is_ascii())
    } else {
        trimmed
    }
}

/// Returns the text before the first slash, in lower case, and the text after it.
fn split_segment(fragment: &str) -> (String, &str) {
    let (first, rest) = fragment.split_once('/').unwrap_or((fragment, ""));
    (sanitize_text(first.trim(), MAX_SEGMENT_CHARS).to_ascii_lowercase(), rest)
}
