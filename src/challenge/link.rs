//! A challenge as the end of a link: `GAME/vs/FIELDS/CHECK`.
//!
//! The fields are separated by dots: mode, seed, name, date, rules, rank, result, and then the trace, as its
//! length, its bit width and its numbers.

use super::{ASSISTED_SUFFIX, MAP_MODE, MAX_NAME_CHARS, MAX_SEED_CHARS, Rival};
use crate::date;
use crate::link_codec::{
    LinkError, MAX_LINK_CHARS, append_checksum, read_numbers, read_text, verify_checksum, write_numbers,
    write_text,
};
use crate::rules::RunResult;
use crate::run_config::RunConfig;

pub const PATH_SEGMENT: &str = "vs";
const MAX_RESULT_CHARS: usize = 48;
const MAX_MODE_CHARS: usize = 64;

pub fn write(game: &str, config: &RunConfig, rival: &Rival) -> String {
    let RunResult { rank, trace, .. } = &rival.result;
    let max_value = trace.iter().copied().max().unwrap_or(0);
    let bit_width = max_value.max(1).ilog2() as usize + 1;
    let fields = [
        write_text(&config.mode),
        write_text(&config.seed),
        write_text(&rival.name),
        rival.date.to_string(),
        rival.rules_version.to_string(),
        rank.to_string(),
        write_text(&rival.result_text),
        trace.len().to_string(),
        bit_width.to_string(),
        write_numbers(trace, bit_width),
    ];
    append_checksum(&format!("{game}/{PATH_SEGMENT}/{}", fields.join(".")))
}

pub fn read(game: &str, link: &str) -> Result<(RunConfig, Rival), LinkError> {
    read_fields(verify_checksum(link, &format!("{game}/{PATH_SEGMENT}/"))?).ok_or(LinkError::Corrupt)
}

fn read_fields(fields: &str) -> Option<(RunConfig, Rival)> {
    let fields: Vec<_> = fields.split('.').collect();
    let [mode, seed, name, date, rules, rank, text, length, bit_width, trace] = fields[..] else {
        return None;
    };
    let bit_width = bit_width.parse().ok().filter(|bit_width| (1..=8).contains(bit_width))?;
    let trace = read_numbers(trace, bit_width)?.get(..length.parse().ok()?)?.to_vec();
    let result_text = read_text(text, MAX_RESULT_CHARS)?;
    let assisted = result_text.ends_with(ASSISTED_SUFFIX);
    let result = RunResult { assisted, trace, ..RunResult::with_rank(rank.parse().ok()?) };
    let name = read_text(name, MAX_NAME_CHARS)?;
    let rival =
        Rival { name, date: date::parse(date)?, rules_version: rules.parse().ok()?, result, result_text };
    let mode = read_text(mode, MAX_MODE_CHARS)?;
    let seed = read_text(seed, if mode == MAP_MODE { MAX_LINK_CHARS } else { MAX_SEED_CHARS })?;
    Some((RunConfig::new(mode, seed), rival))
}
