//! `arcade check`, and the formatting of a problem for the terminal.

use super::inputs;
use super::output::{escape_control_characters, format_count, format_json_line, print};
use crate::ber::{self, Map, Problem, ProblemKind, ProblemLocation, ReadOptions, ValidationErrors};
use crate::platform::files::MapFile;
use serde::Serialize;
use std::path::{Path, PathBuf};

/// An excerpt shows at most this many characters on each side of the problem.
const EXCERPT_RADIUS: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Full,
    Brief,
    Json,
}

#[derive(Serialize)]
struct JsonReport {
    path: String,
    valid: bool,
    problems: Vec<JsonProblem>,
    /// The number of problems that are not in `problems`.
    #[serde(skip_serializing_if = "Option::is_none")]
    unlisted: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct JsonProblem {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    message: String,
}

/// Prints a verdict for each file, and returns whether all are valid.
pub fn check_maps(paths: &[PathBuf], options: &ReadOptions, format: Format) -> Result<bool, String> {
    let paths = inputs::expand_directories(paths);
    let mut valid_count = 0;
    for path in &paths {
        let file = inputs::open_file(path);
        let text = file.text(options);
        let text = text.as_deref().map_err(|&problem| problem);
        let result = ber::read_file(&file.name, text, options);
        let text = text.unwrap_or_default();
        print(&match result {
            Ok(map) => {
                valid_count += 1;
                format_valid_map(path, &map, create_note(&file, text, &map, options), format)
            }
            Err(errors) => match format {
                Format::Full => format_validation_errors(path, &errors, text),
                Format::Brief => format_brief_refusal(path, &errors),
                Format::Json => format_json(path, &errors, None),
            },
        })?;
    }
    let invalid_count = paths.len() - valid_count;
    if paths.len() > 1 && format != Format::Json {
        print(&format!("{} maps: {valid_count} valid, {invalid_count} not valid\n", paths.len()))?;
    }
    Ok(invalid_count == 0)
}

/// `path:line:column: message`, for the problem at `index`.
pub fn format_problem(path: &Path, errors: &ValidationErrors, index: usize) -> String {
    let location = errors.problems[index].location;
    let location =
        location.map(|ProblemLocation { line, column, .. }| format!(":{line}:{column}")).unwrap_or_default();
    format!(
        "{}{location}: {}",
        escape_control_characters(&path.to_string_lossy()),
        errors.format_message(index)
    )
}

/// Why an evaluator might refuse a file that is valid here.
struct Note {
    brief: &'static str,
    full: String,
}

fn create_note(file: &MapFile, text: &str, map: &Map, options: &ReadOptions) -> Option<Note> {
    if options.strict {
        let full = "D belongs to the bonus; the mandatory part refuses it, as --no-enemies does";
        return (map.shark_count() > 0).then(|| Note { brief: "D belongs to the bonus", full: full.into() });
    }
    let create_bom_problem = || Problem::new(ProblemKind::BadCharacter, "it begins with a byte-order mark");
    let problem = file
        .has_byte_order_mark()
        .then(create_bom_problem)
        .or_else(|| ber::find_strict_problem(&file.name, text, map))?;
    let line = problem.location.map(|location| format!(" at line {}", location.line)).unwrap_or_default();
    let full = format!("an evaluator may refuse this file, as --strict does{line}: {}", problem.message);
    Some(Note { brief: "--strict refuses it", full })
}

fn format_valid_map(path: &Path, map: &Map, note: Option<Note>, format: Format) -> String {
    let note = match (format, note) {
        (Format::Json, note) => {
            return format_json(path, &ValidationErrors::default(), note.map(|note| note.full));
        }
        (_, None) => String::new(),
        (Format::Brief, Some(note)) => format!("; {}", note.brief),
        (Format::Full, Some(note)) => format!("\n  note: {}", note.full),
    };
    format!(
        "{}: valid, {}x{}, {}, {}{note}\n",
        escape_control_characters(&path.to_string_lossy()),
        map.width(),
        map.height(),
        format_count(map.fish_count() as usize, "collectible", "collectibles"),
        format_count(map.shark_count() as usize, "enemy", "enemies"),
    )
}

fn format_validation_errors(path: &Path, errors: &ValidationErrors, text: &str) -> String {
    let mut report = String::new();
    for (index, problem) in errors.problems.iter().enumerate() {
        report += &(format_problem(path, errors, index) + "\n");
        if let Some(location) = problem.location {
            report += &format_excerpt(
                text.split('\n').nth(location.line - 1).unwrap_or_default(),
                location.column - 1,
            );
        }
        let is_last_of_kind = errors.problems.get(index + 1).is_none_or(|next| next.kind != problem.kind);
        if let Some(unlisted) = errors.unlisted.get(&problem.kind).filter(|_| is_last_of_kind) {
            report += &format!("  and {unlisted} more of this kind\n");
        }
    }
    report
}

fn format_brief_refusal(path: &Path, errors: &ValidationErrors) -> String {
    match errors.problem_count() - 1 {
        0 => format!("{}\n", format_problem(path, errors, 0)),
        other_count => format!("{} (and {other_count} more)\n", format_problem(path, errors, 0)),
    }
}

/// `row`, and a caret under the character at `column_index`. Each character takes one column.
fn format_excerpt(row: &str, column_index: usize) -> String {
    let start_index = column_index.saturating_sub(EXCERPT_RADIUS);
    let mut characters = row.strip_suffix('\r').unwrap_or(row).chars().skip(start_index);
    let excerpt = characters.by_ref().take(2 * EXCERPT_RADIUS).map(|character| match character {
        '\t' => ' ',
        ' '..='~' => character,
        _ => '?',
    });
    let excerpt: String = excerpt.collect();
    let prefix = if start_index > 0 { "..." } else { "" };
    let suffix = if characters.next().is_some() { "..." } else { "" };
    format!("{prefix}{excerpt}{suffix}\n{}^\n", " ".repeat(prefix.len() + column_index - start_index))
}

fn format_json(path: &Path, errors: &ValidationErrors, note: Option<String>) -> String {
    let problems = errors.problems.iter().enumerate().map(|(index, problem)| JsonProblem {
        kind: problem.kind.name(),
        line: problem.location.map(|location| location.line),
        column: problem.location.map(|location| location.column),
        message: errors.format_message(index),
    });
    format_json_line(&JsonReport {
        path: path.to_string_lossy().into_owned(),
        valid: errors.problems.is_empty(),
        problems: problems.collect(),
        unlisted: Some(errors.problem_count() - errors.problems.len()).filter(|&count| count > 0),
        note,
    })
}
