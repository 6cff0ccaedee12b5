//! Replaces `open` in a build without the `window` feature: every command that needs a window fails.

use crate::ber::ReadOptions;
use clap::builder::StringValueParser;
use std::convert::Infallible;
use std::path::PathBuf;

const ERROR_MESSAGE: &str =
    "this build of arcade has no window, so it cannot play or edit; it can check, solve, generate and test";

pub type RouteStack = Infallible;

pub fn create_game_id_parser() -> StringValueParser {
    StringValueParser::new()
}

pub fn route_to_map(_path: Option<PathBuf>, _options: &ReadOptions) -> Result<RouteStack, String> {
    Err(ERROR_MESSAGE.into())
}

pub fn route_to_title(_game: &str, _seed: Option<String>) -> Result<RouteStack, String> {
    Err(ERROR_MESSAGE.into())
}

pub fn route_to_editor(_path: Option<PathBuf>, _options: ReadOptions) -> Result<RouteStack, String> {
    Err(ERROR_MESSAGE.into())
}
