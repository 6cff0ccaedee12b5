//! The command line. Most commands run to completion here, with no window, save or sound.
//! The others return the routes for the window to open.

mod arguments;
mod check;
mod generate;
mod inputs;
#[cfg(feature = "window")]
mod link;
mod manual;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod open;
mod output;
mod solve;
#[cfg(unix)]
mod test;

pub use output::fail;

use crate::ber::ReadOptions;
use arguments::{Arguments, Command};
use check::Format;
use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};
use open::RouteStack;
use output::print;
use std::ffi::OsString;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::process::ExitCode;

/// Returns `Continue` with the routes for a window to open, or `Break` with the exit status.
pub fn run() -> ControlFlow<ExitCode, RouteStack> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let result =
        match find_mistyped_command(&arguments).map_or_else(|| Arguments::try_parse_from(&arguments), Err) {
            Ok(arguments) => run_command(arguments),
            Err(error) if error.use_stderr() => Err(format_usage_error(&error)),
            Err(help) => print(&help.to_string()).map(|()| Break(ExitCode::SUCCESS)),
        };
    result.unwrap_or_else(|message| Break(fail(&message)))
}

fn run_command(
    Arguments { map, options, command }: Arguments,
) -> Result<ControlFlow<ExitCode, RouteStack>, String> {
    let exit_with = |success| Break(if success { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    let exit_with_success = |()| exit_with(true);
    let options = ReadOptions::from(options);
    let Some(command) = command else { return open::route_to_map(map, &options).map(Continue) };
    if map.is_some() || options != ReadOptions::default() {
        return Err("the command comes first, as in arcade check --strict MAP.ber".into());
    }
    match command {
        Command::Play { game, seed } => open::route_to_title(&game, seed).map(Continue),
        Command::Edit { map, options } => open::route_to_editor(map, options.into()).map(Continue),
        Command::Check { json, brief, files, options } => {
            let format = match (json, brief) {
                (true, _) => Format::Json,
                (_, true) => Format::Brief,
                _ => Format::Full,
            };
            check::check_maps(&files, &options.into(), format).map(exit_with)
        }
        Command::Solve { json, maps, options } => {
            solve::solve_maps(&maps, &options.into(), json).map(exit_with)
        }
        Command::Generate(flags) => generate::generate_maps(&flags).map(exit_with_success),
        #[cfg(unix)]
        Command::Test(flags) => test::test_program(flags).map(Break),
        #[cfg(not(unix))]
        Command::Test(_) => {
            Err("arcade test needs Linux or macOS, as so_long does; on Windows, use WSL".into())
        }
        Command::Completions { shell } => print(&manual::generate_completions(shell)).map(exit_with_success),
        Command::Manual => {
            print(&manual::render_page().map_err(|error| error.to_string())?).map(exit_with_success)
        }
    }
}

/// Any first argument could be a map, so for `arcade chek ok.ber` clap would report the second.
/// This parses `arguments` again, with only the subcommands defined.
fn find_mistyped_command(arguments: &[OsString]) -> Option<clap::Error> {
    let [_, first, rest @ ..] = arguments else { return None };
    let is_plain_word = first.to_str()?.chars().all(char::is_alphabetic);
    if !is_plain_word || Path::new(first).exists() {
        return None;
    }
    let error =
        Command::augment_subcommands(clap::Command::new("arcade")).try_get_matches_from(arguments).err()?;
    let is_meant_as_command = !rest.is_empty() || error.get(ContextKind::SuggestedSubcommand).is_some();
    (error.kind() == ErrorKind::InvalidSubcommand && is_meant_as_command).then_some(error)
}

/// clap's message and its tips as one line, without the usage text.
fn format_usage_error(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let messages = paragraphs.take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more"));
    let sentences = messages.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" ") + "; ");
    sentences.collect::<String>() + "see arcade --help"
}
