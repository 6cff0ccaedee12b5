//! `arcade test`, and its report as text.

use super::arguments::TestFlags;
use super::inputs;
use super::output::{escape_control_characters, format_count, format_json_line, print};
use crate::so_long_tester::report::{Check, Counts, Example, Failure, Report};
use crate::so_long_tester::{self, Case, Options};
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// The status that a shell reports for a command that Ctrl+C terminated.
const INTERRUPTED_STATUS: u8 = 130;
const MAX_LISTED_CASES: usize = 4;
const STATUS_WIDTH: usize = "not judged".len();

pub fn test_program(flags: TestFlags) -> Result<ExitCode, String> {
    let options = Options {
        target: flags.program,
        user_cases: inputs::expand_directories(&flags.maps)
            .iter()
            .map(|path| load_case(path))
            .collect::<Result<_, _>>()?,
        seed: flags.seed,
        timeout: Duration::from_millis(flags.timeout_milliseconds),
        job_count: flags.job_count.map(usize::from),
        should_play: !flags.no_play,
        should_check_memory: flags.leaks,
        output_directory: flags.output_directory,
    };
    match so_long_tester::run_tests(&options) {
        Ok(report) => {
            print(&if flags.json { format_json_line(&report) } else { format_report(&report) })?;
            Ok(if report.ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
        }
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(INTERRUPTED_STATUS.into()),
        Err(error) => Err(format!("cannot test {}: {error}", options.target.display())),
    }
}

fn load_case(path: &Path) -> Result<Case, String> {
    let file = inputs::open_file(path);
    let bytes = file.bytes().map_err(|problem| format!("{}: {}", path.display(), problem.message))?;
    Ok(Case::from_user_file(path, &file.name, bytes))
}

fn format_report(report: &Report) -> String {
    let question_width = report.interpretations.iter().map(|row| row.question.len()).max().unwrap_or(0);
    let interpretations =
        report.interpretations.iter().map(|row| format!("{:question_width$}  {}", row.question, row.answer));
    let list_unjudged = |is_invalid| {
        let groups = report.unjudged.iter().filter(move |group| group.is_invalid == is_invalid);
        groups.map(|group| format!("{} ({})", group.label, group.count))
    };
    let mut paragraphs: Vec<Vec<String>> = Vec::new();
    paragraphs.extend(report.failures.iter().map(|failure| format_failure("FAIL", failure)));
    paragraphs.extend(report.reachable.iter().map(|failure| format_failure("NOTE", failure)));
    paragraphs.extend([
        format_list("Where readers of the exercise disagree, this program's reading is:", interpretations),
        format_list(
            "With no display, these good or disputed maps could not be judged:",
            list_unjudged(false),
        ),
        format_list(
            "These bad cases could not be judged, because they ended just as the good maps did:",
            list_unjudged(true),
        ),
        format_list("Summary:", format_checks(&report.checks)),
        format_list("Left to check by eye:", report.manual_checks.iter().map(|&check| check.into())),
        report.notes.iter().map(|note| format!("Note: {note}")).chain([format_totals(report)]).collect(),
    ]);
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.join(&String::new()).iter().map(|line| escape_control_characters(line) + "\n").collect()
}

/// Empty if there are no `items`.
fn format_list(heading: &str, items: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = items.map(|item| format!("  {item}")).collect();
    if !lines.is_empty() {
        lines.insert(0, heading.into());
    }
    lines
}

/// A reason is printed once for consecutive checks that share it.
fn format_checks(checks: &[Check]) -> impl Iterator<Item = String> {
    checks.chunk_by(|a, b| a.reason == b.reason).flat_map(|checks| {
        let reason = checks[0].reason.as_ref().map(|reason| format!("{:STATUS_WIDTH$}  ({reason})", ""));
        checks.iter().map(format_check).chain(reason)
    })
}

fn format_check(Check { name, counts, .. }: &Check) -> String {
    let status = match counts {
        Counts { failed: 1.., .. } => "FAILED",
        Counts { not_judged: 1.., .. } => "not judged",
        _ => "passed",
    };
    let total = counts.passed + counts.failed + counts.not_judged;
    let fraction = if total > 1 { format!(" ({} of {total} passed)", counts.passed) } else { String::new() };
    format!("{status:STATUS_WIDTH$}  {name}{fraction}")
}

fn format_totals(report: &Report) -> String {
    let Counts { passed, failed, not_judged } = report.counts;
    let mut totals =
        format!("{}: {passed} passed, {failed} failed", format_count(report.total, "case", "cases"));
    if failed > 0 {
        totals += &format!(" ({})", format_count(report.failures.len(), "cause", "causes"));
    }
    if not_judged > 0 {
        totals += &format!(", {not_judged} not judged");
    }
    totals
}

fn format_failure(prefix: &str, failure: &Failure) -> Vec<String> {
    let Failure { headline, count, cases, expected, example, .. } = failure;
    let mut case_list = cases[..cases.len().min(MAX_LISTED_CASES)].join("; ");
    if cases.len() > MAX_LISTED_CASES {
        case_list += &format!("; and {} more", cases.len() - MAX_LISTED_CASES);
    }
    let format_field = |label: &str, value: &str| format!("  {label:9} {value}");
    let format_rows =
        |example: &Example| example.rows.iter().map(|row| format!("      {row}")).collect::<Vec<_>>();
    let mut lines = vec![
        format!("{prefix} {headline} ({})", format_count(*count, "case", "cases")),
        format_field(if example.screenshot_path.is_some() { "Check:" } else { "With:" }, &case_list),
    ];
    lines.extend(format_rows(example));
    lines.extend((!example.keys.is_empty()).then(|| format_field("Keys:", &example.keys.join(" "))));
    lines.push(format_field("Expected:", expected));
    lines.push(format_field("Got:", &example.actual));
    lines.extend(example.screenshot_path.iter().map(|path| format_field("Picture:", path)));
    lines.push(format_field("Repeat:", &example.repeat_command));
    if let Some(counterexample) = &failure.counterexample {
        lines.extend(format_rows(counterexample));
        lines.push(format_field("But here:", &counterexample.actual));
        lines.push(format_field("Repeat:", &counterexample.repeat_command));
    }
    lines.extend(failure.likely_cause.map(|cause| format_field("Likely:", cause)));
    lines
}
