//! The commands that open a window. Each returns its route stack, bottom first.

use super::{check, inputs, link};
use crate::ber::{Problem, ProblemKind, ReadOptions};
use crate::date;
use crate::framework::{GameDescriptor, GameId};
use crate::games::GAMES;
use crate::platform::files::{self, MapFile};
use crate::route::{File, GameRoute, LaunchSource, Route, parse_seed};
use crate::run_config::TODAY;
use clap::builder::{PossibleValue, PossibleValuesParser};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub type RouteStack = Vec<Route>;

pub fn create_game_id_parser() -> PossibleValuesParser {
    let value = |game: &GameDescriptor| {
        PossibleValue::new(game.id.as_str()).help(format!("{}: {}", game.id.name(), game.tagline))
    };
    let today = PossibleValue::new(TODAY).help("Today: five short challenges, new every day");
    PossibleValuesParser::new(GAMES.iter().map(|game| value(game.descriptor)).chain([today]))
}

pub fn route_to_map(path: Option<PathBuf>, options: &ReadOptions) -> Result<RouteStack, String> {
    let has_flags = *options != ReadOptions::default();
    let Some(path) = path else {
        if has_flags {
            return Err("these flags need a map to read; see arcade --help".into());
        }
        return Ok(vec![Route::Launcher]);
    };
    if let Some(route) = link::parse_link(&path) {
        if has_flags {
            return Err("a link carries its own rules, and takes no flags".into());
        }
        return Ok(route?.initial_stack());
    }
    if path.is_dir() {
        return Ok(vec![route_to_pack(&path, options)?]);
    }
    let (name, map) = inputs::load_map(&path, options)?;
    Ok(vec![Route::Map { name: Some(name), map: map.into(), source: LaunchSource::CommandLine }])
}

pub fn route_to_title(game: &str, seed: Option<String>) -> Result<RouteStack, String> {
    if let Some(game) = GameId::parse(game) {
        return Ok(Route::Game(game, GameRoute::Title(seed.as_deref().and_then(parse_seed))).initial_stack());
    }
    let date = seed.map(|text| date::parse(&text).ok_or("today's seed is a date, such as 2027-01-31"));
    Ok(Route::Today(date.transpose()?).initial_stack())
}

/// The pack holds the valid maps in `directory`. Each invalid one is reported on standard error.
fn route_to_pack(directory: &Path, options: &ReadOptions) -> Result<Route, String> {
    let (pack, refused) = files::read_pack(directory, options);
    if pack.maps.is_empty() {
        return Err(match refused.first() {
            Some((path, errors)) => check::format_problem(path, errors, 0),
            None => check::format_problem(directory, &Problem::directory_without_maps().into(), 0),
        });
    }
    for (path, errors) in &refused {
        // A write error must not prevent playing.
        let _ = writeln!(io::stderr(), "left out {}", check::format_problem(path, errors, 0));
    }
    Ok(Route::Pack(pack.into()))
}

/// The editor can repair invalid contents, so only a problem with the file itself is an error.
pub fn route_to_editor(path: Option<PathBuf>, options: ReadOptions) -> Result<RouteStack, String> {
    let Some(path) = path else { return Ok(vec![Route::Editor { file: None, options }]) };
    let file = MapFile::open(&path);
    if let Err(errors) = file.validate(&options) {
        let first_kind = errors.problems[0].kind;
        let is_new = first_kind == ProblemKind::Unreadable && matches!(path.try_exists(), Ok(false));
        if first_kind <= ProblemKind::TooLarge && !is_new {
            return Err(check::format_problem(&path, &errors, 0));
        }
    }
    let text = file.text(&ReadOptions::default()).unwrap_or_default().into_owned();
    // The draft may be resumed from another working directory.
    let path = std::path::absolute(path).ok().and_then(|path| path.to_str().map(String::from));
    Ok(vec![Route::Editor { file: Some(File { name: file.name, path, text: Ok(text) }), options }])
}
