//! Infers the likely cause of a failure group from which cases failed. Without a pattern, there is none.

use super::failures::{FailureGroup, TopicStats};
use super::symptom::{Stage, Symptom, Validation};
use crate::so_long_tester::baseline::Baseline;
use crate::so_long_tester::cases::bad_maps::{GENERATED_DEFECT, HUGE_MAP};
use crate::so_long_tester::cases::{Case, Topic};
use crate::so_long_tester::execution::runner::CaseResult;

/// A topic is evidence only if at least this share of its cases failed.
const MIN_FAILED_PERCENT: usize = 75;
/// More failing topics than this point to a broader cause than any one of them names.
const MAX_SPECIFIC_TOPICS: usize = 2;
/// Fewer cases than this can share an orientation by chance.
const MIN_ORIENTED_CASES: usize = 6;

pub fn infer_cause(group: &FailureGroup, trials: &[CaseResult], baseline: &Baseline) -> Option<&'static str> {
    let cases: Vec<&Case> = group.trial_indices.iter().map(|&index| &trials[index].case).collect();
    let stats = group.compute_topic_stats(trials);
    let only_large_maps_fail = cases.iter().all(|case| case.expectation.is_large() || case.topic == HUGE_MAP);
    match group.symptom {
        Symptom::Refused(_) | Symptom::Crashed { .. } if baseline.accepts_nothing() => None,
        Symptom::Refused(_)
            if baseline.file_format().line_ending == "\r\n" && !cases[0].bytes().contains(&b'\r') =>
        {
            Some("It accepts only CRLF: a row that ends in LF alone is one byte shorter.")
        }
        Symptom::Refused(_) => find_topic_cause(group, &stats, |topic| topic.verdict_cause),
        Symptom::Accepted(validation) => find_topic_cause(group, &stats, |topic| topic.verdict_cause)
            .or_else(|| {
                let failed_topic_count =
                    stats.iter().filter(|entry| entry.failed_percent >= MIN_FAILED_PERCENT).count();
                (failed_topic_count > MAX_SPECIFIC_TOPICS).then(|| describe_rule(validation))
            }),
        Symptom::Crashed { stage: Stage::AfterError, .. } => None,
        Symptom::XlibAbort if only_large_maps_fail => Some(
            "It asks for a window or an image larger than X11 allows: refuse a map that exceeds the screen.",
        ),
        Symptom::Crashed { .. } if only_large_maps_fail => Some(
            "Only large maps fail: refuse them early, or look at fixed arrays, recursion and failed allocations.",
        ),
        Symptom::Crashed { .. } if share_orientation(&cases) => {
            Some("Width and height, or x and y, are swapped somewhere.")
        }
        Symptom::Crashed { .. } | Symptom::Hung(_) => {
            find_topic_cause(group, &stats, |topic| topic.crash_cause)
        }
        Symptom::NoError => Some("Every refusal must print the word Error, spelled so, and then a message."),
        Symptom::NoMessage => Some("Follow Error with a line that says what is wrong."),
        Symptom::NoExit => {
            Some("The function that prints Error returns, and its caller goes on: exit there.")
        }
        Symptom::InconsistentStatus => Some("One error path returns 0 and another does not."),
        Symptom::XlibAbort
        | Symptom::Nondeterministic
        | Symptom::Inconsistent(_)
        | Symptom::MisreadLargeMap => None,
    }
}

/// The cause named by a topic that mostly failed, if few topics did and they make up half of the group.
fn find_topic_cause(
    group: &FailureGroup,
    stats: &[TopicStats],
    get_cause: fn(Topic) -> Option<&'static str>,
) -> Option<&'static str> {
    let is_evidence =
        |entry: &&TopicStats| entry.failed_percent >= MIN_FAILED_PERCENT && get_cause(entry.topic).is_some();
    let evidence: Vec<&TopicStats> = stats.iter().filter(is_evidence).collect();
    let explained_count: usize = evidence.iter().map(|entry| entry.failed_count).sum();
    let failed_count: usize =
        stats.iter().filter(|entry| entry.topic != GENERATED_DEFECT).map(|entry| entry.failed_count).sum();
    if evidence.len() > MAX_SPECIFIC_TOPICS || explained_count * 2 < failed_count {
        return None;
    }
    let example_entry = evidence.iter().find(|entry| entry.topic == group.example.case.topic);
    get_cause(example_entry.or(evidence.first())?.topic)
}

/// Whether the valid maps among `cases` are all taller than wide, or all wider than tall.
fn share_orientation(cases: &[&Case]) -> bool {
    let sizes = cases.iter().filter(|case| case.expectation.is_valid()).map(|case| case.expectation.size());
    let orientations: Vec<_> = sizes.map(|size| size.x.cmp(&size.y)).collect();
    orientations.len() >= MIN_ORIENTED_CASES
        && orientations.iter().all(|&order| order.is_ne() && order == orientations[0])
}

fn describe_rule(validation: Validation) -> &'static str {
    match validation {
        Validation::Arguments => "Check that argc is exactly 2.",
        Validation::Name => "The path must end in .ber.",
        Validation::File => "Check what open and read return, and that there is at least one row.",
        Validation::BlankLines => "A blank line between rows must be refused, and not skipped.",
        Validation::Characters => "Every tile of every row must be compared with exactly 0, 1, C, E and P.",
        Validation::Shape => "Every row, the first and last too, must have exactly the same length.",
        Validation::Walls => "Every tile of the first and last row and column must be 1.",
        Validation::Pieces => "A map has exactly one P, exactly one E and at least one C.",
        Validation::Paths => {
            "Flood the map from P in four directions, and require that it reaches every C and the E."
        }
    }
}
