//! `arcade solve`.

use super::inputs;
use super::output::{escape_control_characters, format_json_line, print};
use crate::ber::ReadOptions;
use crate::games::maze::rules::{Command, Dive, Rule};
use crate::games::maze::solver::{self, SolveFailure, shoal};
use serde::Serialize;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(Serialize)]
struct Solution {
    /// Set only if several maps were requested.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    moves: usize,
    route: String,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

/// Returns whether every map was solved. A failure is an error if there is only one map.
/// Otherwise it is printed as one line, and the other maps are still solved.
pub fn solve_maps(arguments: &[PathBuf], options: &ReadOptions, json: bool) -> Result<bool, String> {
    let paths = inputs::expand_directories(arguments);
    let print_solution =
        |solution: Solution| print(&if json { format_json_line(&solution) } else { solution.format_text() });
    if paths.len() == 1 && paths == arguments {
        return print_solution(solve_map(&paths[0], options)?).map(|()| true);
    }
    let mut all_solved = true;
    for path in &paths {
        let path_text = path.to_string_lossy();
        match solve_map(path, options) {
            Ok(solution) => print_solution(Solution { path: Some(path_text.into()), ..solution })?,
            Err(message) => {
                all_solved = false;
                print(&if json {
                    format_json_line(&json!({ "path": path_text, "error": message }))
                } else {
                    message + "\n"
                })?;
            }
        }
    }
    Ok(all_solved)
}

fn solve_map(path: &Path, options: &ReadOptions) -> Result<Solution, String> {
    let (_, map) = inputs::load_map(path, options)?;
    let rule = Rule::from_map(&map);
    let route = solver::solve_from(&map, &Dive::with_rule(&map, rule));
    if let Some(failure) = route.failure() {
        return Err(format!(
            "{}: {}",
            escape_control_characters(&path.to_string_lossy()),
            describe_failure(failure, rule)
        ));
    }
    let letters = route.commands.iter().map(|command| command.to_char());
    let note = describe_extra_commands(&route.commands);
    Ok(Solution {
        path: None,
        moves: route.commands.len(),
        route: letters.collect(),
        optimal: route.optimal,
        note,
    })
}

fn describe_extra_commands(commands: &[Command]) -> Option<String> {
    let names = match (commands.contains(&Command::Ping), commands.contains(&Command::Wait)) {
        (true, true) => "sonar (S) and waits (W)",
        (true, false) => "sonar (S)",
        (false, true) => "waits (W)",
        (false, false) => return None,
    };
    Some(format!("the route uses {names}, which a student's so_long does not have"))
}

fn describe_failure(failure: SolveFailure, rule: Rule) -> String {
    match (failure, rule) {
        (_, Rule::Classic) => "no winning route was found".into(),
        (SolveFailure::Unwinnable, Rule::Shoal) => "the map cannot be won with the shoal rule".into(),
        (SolveFailure::LimitExceeded, Rule::Shoal) => format!(
            "the map is past the limit of the search with the shoal rule: {} collectibles, {} tiles and {} positions",
            shoal::MAX_FISH,
            shoal::MAX_TILES,
            shoal::MAX_POSITIONS,
        ),
    }
}

impl Solution {
    fn format_text(&self) -> String {
        let path = self.path.as_ref().map(|path| escape_control_characters(path) + ": ").unwrap_or_default();
        let optimality = if self.optimal { "proved shortest" } else { "the shortest found" };
        let note = self.note.as_ref().map(|note| format!("; {note}")).unwrap_or_default();
        format!("{path}{} moves, {optimality}{note}\n{}\n", self.moves, self.route)
    }
}
