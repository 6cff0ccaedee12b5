//! The command-line arguments. The doc comments are the text of `--help`.

use super::open::create_game_id_parser;
use crate::ber::{Layout, ProblemKind, ReadOptions};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use std::path::PathBuf;

const AFTER_HELP: &str = "\
With no arguments, arcade opens the launcher.

A map is a rectangle of 0 (floor), 1 (wall), C (collectible), E (exit), P (start) and D (enemy).
Bad arguments or a bad map give two lines on standard error, \"Error\" and the cause, and exit status 1.
ARCADE_DATA_DIR overrides the folder for saves, which is otherwise the system's data folder.";

/// Five small games, a checker, solver and editor for .ber maps, and a tester for so_long programs
#[derive(Parser)]
#[command(name = "arcade", bin_name = "arcade", version, after_help = AFTER_HELP)]
#[command(
    override_usage = "arcade [OPTIONS] [MAP.ber | FOLDER]\n       arcade LINK\n       arcade <COMMAND>"
)]
pub struct Arguments {
    /// Play this map, resuming it if it was left unfinished; or a folder of maps as a pack; or any link to the page
    #[arg(value_name = "MAP.ber")]
    pub map: Option<PathBuf>,
    #[command(flatten)]
    pub options: PlayFlags,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a game's title, where Space starts or resumes; or open Today
    Play {
        #[arg(value_parser = create_game_id_parser())]
        game: String,
        /// Start new runs from this seed; for today, a date such as 2027-01-31
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        seed: Option<String>,
    },
    /// Judge maps; the exit status is 0 if all are valid, else 1
    Check {
        /// Print one JSON object for each file
        #[arg(long)]
        json: bool,
        /// Print one line for each file
        #[arg(long, conflicts_with = "json")]
        brief: bool,
        /// Maps, folders of maps, or - for standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        options: ReadFlags,
    },
    /// Print the shortest winning route found, in U D L R, W (wait) and S (sonar)
    Solve {
        /// Print a JSON object with moves, route and optimal
        #[arg(long)]
        json: bool,
        /// Maps, folders of maps, or - for standard input
        #[arg(value_name = "MAP.ber", required = true)]
        maps: Vec<PathBuf>,
        #[command(flatten)]
        options: PlayFlags,
    },
    /// Print a valid map, or a broken one, or write many to a folder
    Generate(GenerateFlags),
    /// Open the editor
    Edit {
        /// A map to edit or mend, or the name of a new one
        #[arg(value_name = "MAP.ber")]
        map: Option<PathBuf>,
        #[command(flatten)]
        options: PlayFlags,
    },
    /// Test your own so_long on good and bad maps, and play it; the exit status is 0 only if all pass
    Test(TestFlags),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, to be read with: arcade manual | man -l -
    Manual,
}

#[derive(Args)]
pub struct GenerateFlags {
    /// Tiles across, with the walls
    #[arg(long, value_name = "N", default_value_t = 25, allow_negative_numbers = true)]
    pub width: u32,
    /// Tiles down, with the walls
    #[arg(long, value_name = "N", default_value_t = 15, allow_negative_numbers = true)]
    pub height: u32,
    /// How many C [default: one for every 40 tiles]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub collectibles: Option<u32>,
    /// How many enemies
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub enemies: u32,
    /// Write enemies as this capital
    #[arg(long, value_name = "LETTER", default_value = "D", value_parser = parse_enemy_letter)]
    pub enemy: char,
    /// How the walls lie [default: as the seed decides]
    #[arg(long, value_parser = create_name_parser(&Layout::ALL, Layout::name))]
    pub layout: Option<Layout>,
    /// How much of the inside is wall [default: as the layout makes it]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u32).range(0..100))]
    pub walls: Option<u32>,
    /// Give the map this kind of problem, and no other
    #[arg(long, value_name = "KIND", value_parser = create_name_parser(&ProblemKind::IN_TEXT, ProblemKind::name))]
    pub broken: Option<ProblemKind>,
    /// Leave out the newline after the last row, as some programs require
    #[arg(long)]
    pub no_final_newline: bool,
    /// How many maps
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// Write the maps to new files in this folder, and print their paths
    #[arg(long = "out", value_name = "FOLDER")]
    pub output_directory: Option<PathBuf>,
    /// The same seed gives the same map [default: a new one each time]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
}

#[derive(Args)]
#[cfg_attr(not(unix), allow(dead_code))]
pub struct TestFlags {
    /// Your compiled so_long, or the folder with its Makefile
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub program: PathBuf,
    /// Maps, or folders of maps [default: several hundred cases of its own]
    #[arg(value_name = "MAP")]
    pub maps: Vec<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Look for leaks and misused memory too, with valgrind
    #[arg(long)]
    pub leaks: bool,
    /// Test only the maps and arguments, and do not play the game
    #[arg(long)]
    pub no_play: bool,
    /// Save the failing maps and their pictures here
    #[arg(long = "save", value_name = "FOLDER", default_value = "arcade-failures")]
    pub output_directory: PathBuf,
    /// The same seed gives the same cases
    #[arg(long, value_name = "TEXT", default_value = "so_long", allow_hyphen_values = true)]
    pub seed: String,
    /// A program that is still running after this long has accepted the map
    #[arg(long = "wait", value_name = "MILLISECONDS", default_value_t = 400, value_parser = value_parser!(u64).range(10..=60_000))]
    pub timeout_milliseconds: u64,
    /// How many cases run side by side [default: four for each core, and at most 12]
    #[arg(long = "jobs", value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    pub job_count: Option<u8>,
}

#[derive(Args)]
#[command(next_help_heading = "How to read a map")]
pub struct ReadFlags {
    /// These capitals are enemies too
    #[arg(long, value_name = "LETTERS", value_parser = parse_enemy_letters)]
    enemy: Vec<String>,
    /// Refuse every enemy, even D
    #[arg(long, conflicts_with = "enemy")]
    no_enemies: bool,
    /// The player may cross the exit before it opens
    #[arg(long)]
    open_exit: bool,
    /// An evaluator's reading: only the six tiles, LF, at most one final newline, a lower-case .ber
    #[arg(long, conflicts_with = "enemy")]
    strict: bool,
}

#[derive(Args)]
pub struct PlayFlags {
    /// Use the shoal rule: the gathered fish follow in a line, and there is no sonar
    #[arg(long)]
    shoal: bool,
    #[command(flatten)]
    read: ReadFlags,
}

impl From<ReadFlags> for ReadOptions {
    fn from(ReadFlags { enemy, no_enemies, open_exit, strict }: ReadFlags) -> Self {
        Self { enemies: enemy.concat(), no_enemies, open_exit, strict, shoal: false }
    }
}

impl From<PlayFlags> for ReadOptions {
    fn from(flags: PlayFlags) -> Self {
        Self { shoal: flags.shoal, ..flags.read.into() }
    }
}

/// Parses the name of one of `values`.
fn create_name_parser<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(values.iter().copied().map(name));
    names.try_map(move |input| {
        values.iter().copied().find(|&value| name(value) == input).ok_or("unknown name")
    })
}

fn parse_enemy_letter(input: &str) -> Result<char, &'static str> {
    let letter = input.parse().ok().filter(|&letter| ReadOptions::can_be_enemy(letter));
    letter.ok_or("an enemy is one capital other than C, E and P, as in --enemy M")
}

fn parse_enemy_letters(input: &str) -> Result<String, &'static str> {
    let letters = input.replace([',', ' '], "");
    if letters.is_empty() || !letters.chars().all(ReadOptions::can_be_enemy) {
        return Err("enemies are capitals other than C, E and P, as in --enemy MX");
    }
    Ok(letters)
}
