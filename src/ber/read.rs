//! Validates a map: its file name, then its text, then its paths.

use super::map::SourceFormat;
use super::scan::{Scan, describe, rows};
use super::{
    Grid, MAX_FILE_BYTES, Map, Problem, ProblemKind, ReachableSet, ReadOptions, ValidationErrors, whitespace,
};
use crate::grid::Point;

const STRICT_NAME: &str = "--strict needs the file name to end in a lower-case .ber";
const BEHIND_EXIT: &str = "this collectible lies behind the exit, which is solid until it opens";

/// Reads text that has no file name.
pub fn read(text: &str, options: &ReadOptions) -> Result<Map, ValidationErrors> {
    validate(text, options, ValidationErrors::default())
}

/// Reads a file, given its `name` without the directory, and its `text` or the problem that prevented loading
/// it.
pub fn read_file(
    name: &str,
    text: Result<&str, &Problem>,
    options: &ReadOptions,
) -> Result<Map, ValidationErrors> {
    let mut errors = ValidationErrors::default();
    // Renaming cannot fix a directory or a denied permission, but a missing file may be a mistyped name.
    let is_unreadable = text
        .is_err_and(|problem| problem.kind == ProblemKind::Unreadable && *problem != Problem::not_found());
    if let Some(message) = validate_name(name, options.strict).filter(|_| !is_unreadable) {
        errors.add(ProblemKind::Extension, None, message);
    }
    match text {
        Ok(text) => validate(text, options, errors),
        Err(problem) => {
            errors.problems.push(problem.clone());
            Err(errors)
        }
    }
}

/// Returns the first problem that `--strict` would report for the file that `map` was read from.
pub fn find_strict_problem(name: &str, text: &str, map: &Map) -> Option<Problem> {
    if let Some(message) = validate_name(name, true) {
        return Some(Problem::new(ProblemKind::Extension, message));
    }
    // A clean file holds only tiles and the newlines between rows, so it need not be read again.
    let clean_length = map.tiles().len() + map.height() as usize - 1;
    if text.strip_suffix('\n').unwrap_or(text).len() == clean_length {
        return None;
    }
    let (kind, location, message) = whitespace::find(text).next()?;
    Some(Problem { kind, location: Some(location), message: message.into() })
}

fn validate_name(name: &str, strict: bool) -> Option<&'static str> {
    match name.rsplit_once('.') {
        Some(("", "ber")) => Some("the file name needs something before .ber"),
        Some((_, "ber")) => None,
        Some((stem, extension)) if !stem.is_empty() && extension.eq_ignore_ascii_case("ber") => {
            strict.then_some(STRICT_NAME)
        }
        _ => Some("the file name must end in .ber"),
    }
}

fn validate(
    text: &str,
    options: &ReadOptions,
    mut errors: ValidationErrors,
) -> Result<Map, ValidationErrors> {
    // Decoding can make a file within the limit three times as long, but only with bad characters.
    if text.len() > MAX_FILE_BYTES && text.chars().count() > MAX_FILE_BYTES {
        errors.problems.push(Problem::too_large());
        return Err(errors);
    }
    // Such a file reads as one long row, so every other problem found in it would be false.
    if let Some(location) = whitespace::find_cr_line_ending(text) {
        errors.add(ProblemKind::BadCharacter, Some(location), whitespace::LONE_CARRIAGE_RETURN);
        return Err(errors);
    }
    let scan = Scan::new(text, options, errors);
    let (Some(start), Some(exit), []) = (scan.start, scan.exit, &scan.errors.problems[..]) else {
        return Err(suggest_enemies(scan, text, options));
    };
    let map = Map {
        grid: Grid::from_tiles(scan.width, scan.tiles).into(),
        start,
        exit,
        fish: scan.fish,
        sharks: scan.sharks,
        open_exit: options.open_exit,
        shoal: options.shoal,
        format: SourceFormat::detect(text, options),
    };
    validate_paths(map, text, options)
}

/// Returns the errors of `scan`. If unknown capitals are the only problem, suggests them as enemy characters.
fn suggest_enemies(scan: Scan, text: &str, options: &ReadOptions) -> ValidationErrors {
    let letters = scan.possible_enemies();
    let Scan { mut errors, tiles, .. } = scan;
    drop(tiles);
    // An O among no other letters is a mistyped zero, as its message says.
    if options.strict || options.no_enemies || letters.is_empty() || letters == "O" {
        return errors;
    }
    let extended = ReadOptions { enemies: options.enemies.clone() + &letters, ..options.clone() };
    errors.suggested_options = match read(text, &extended) {
        Ok(_) => Some(extended),
        Err(errors) => errors.suggested_options,
    };
    if errors.suggested_options.is_some() {
        for problem in errors.problems.iter_mut().filter(|problem| problem.message == describe('O')) {
            problem.message = "the letter 'O' is not a tile".into();
        }
    }
    errors
}

fn validate_paths(map: Map, text: &str, options: &ReadOptions) -> Result<Map, ValidationErrors> {
    let location = |position: Point| {
        rows(text).nth(position.y as usize).and_then(|row| row.location(position.x as usize))
    };
    let reach = ReachableSet::new(&map, map.start, options.open_exit);
    let mut errors = ValidationErrors::default();
    errors.add_each(ProblemKind::CollectibleUnreachable, reach.find_unreachable_fish(&map), |position| {
        (location(position), "this collectible cannot be reached from the start".into())
    });
    if !reach.touches(map.exit) {
        errors.add(
            ProblemKind::ExitUnreachable,
            location(map.exit),
            "the exit cannot be reached from the start",
        );
        return Err(errors);
    }
    if errors.problems.is_empty() {
        return Ok(map);
    }
    let is_blocked_by_exit = !options.open_exit
        && ReachableSet::new(&map, map.start, true).find_unreachable_fish(&map).next().is_none();
    if is_blocked_by_exit {
        let suffix = if options.strict { "; readers disagree about whether it can be crossed" } else { "" };
        for problem in &mut errors.problems {
            problem.message = format!("{BEHIND_EXIT}{suffix}");
        }
        errors.suggested_options =
            (!options.strict).then(|| ReadOptions { open_exit: true, ..options.clone() });
    }
    Err(errors)
}
