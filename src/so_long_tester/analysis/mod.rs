//! Runs the map and argument cases, then confirms, groups, shrinks and reports the failures.

mod causes;
mod failures;
mod interpretations;
mod messages;
mod shrink;
mod symptom;

use super::baseline::Baseline;
use super::cases::{Case, ambiguous_maps, bad_files, bad_maps, good_maps};
use super::example::ExampleWriter;
use super::execution::runner::{CaseResult, Mode, Runner};
use super::report::{Counts, Failure, Report, UnjudgedCases};
use failures::FailureGroup;
use interpretations::Interpretations;
use std::io;
use std::time::{Duration, Instant};

/// Divided among the failure groups.
const TOTAL_SHRINK_TIMEOUT: Duration = Duration::from_secs(15);

pub fn run_cases(runner: &Runner, cases: Vec<Case>) -> io::Result<Vec<CaseResult>> {
    let add_mode = |case: Case| {
        let mode = if case.is_slow() { Mode::Extended } else { Mode::Quick };
        (case, mode)
    };
    runner.run_all(cases.into_iter().map(add_mode))
}

/// Runs the valid maps first, because the invalid ones are derived from those that are accepted.
pub fn run_built_in_cases(runner: &Runner, baseline: &Baseline, seed: &str) -> io::Result<Vec<CaseResult>> {
    let mut suite = baseline.create_suite(seed);
    ambiguous_maps::add_cases(&mut suite);
    good_maps::add_cases(&mut suite);
    let mut trials = run_cases(runner, suite.take_cases())?;
    bad_files::add_cases(&mut suite);
    let accepted_trials = trials.iter().filter(|trial| baseline.is_accepted(trial));
    bad_maps::add_cases(&mut suite, accepted_trials.map(|trial| &trial.case));
    trials.extend(run_cases(runner, suite.take_cases())?);
    Ok(trials)
}

pub fn analyze_trials(
    trials: &mut [CaseResult],
    runner: &Runner,
    baseline: &Baseline,
    writer: &ExampleWriter,
    report: &mut Report,
) -> io::Result<()> {
    let mut groups = failures::find_failures(trials, runner, baseline)?;
    runner.begin_stage("Shrinking");
    let shrink_timeout = TOTAL_SHRINK_TIMEOUT / groups.len().max(1) as u32;
    for group in &mut groups {
        shrink::shrink_example(group, runner, baseline, Instant::now() + shrink_timeout)?;
        report.failures.push(describe_failure(group, trials, baseline, writer)?);
    }
    report.unjudged = list_unjudged(trials, baseline);
    let not_judged = report.unjudged.iter().map(|cases| cases.count).sum();
    let failed = groups.iter().map(|group| group.trial_indices.len()).sum();
    let counts = Counts { passed: trials.len() - failed - not_judged, failed, not_judged };
    report.add_check("maps and arguments", counts, None);
    Interpretations::new(trials, baseline).add_to(report);
    if trials.iter().any(|trial| trial.transcript.error_line.as_ref().is_some_and(|line| line != "Error")) {
        report.add_note("Error is not always alone on its line, as some evaluators require.");
    }
    Ok(())
}

fn describe_failure(
    group: &FailureGroup,
    trials: &[CaseResult],
    baseline: &Baseline,
    writer: &ExampleWriter,
) -> io::Result<Failure> {
    let kind = messages::get_kind(&group.symptom);
    let write_example =
        |trial: &CaseResult| writer.write(&trial.case, trial.mode, kind, messages::format_actual(trial));
    let cases = if group.example.case.source_path.is_some() {
        group.trial_indices.iter().map(|&index| trials[index].case.label()).collect()
    } else {
        group.compute_topic_stats(trials).iter().map(|entry| entry.topic.description.into()).collect()
    };
    Ok(Failure {
        kind,
        headline: messages::format_headline(&group.symptom),
        count: group.trial_indices.len(),
        cases,
        expected: messages::format_expected(&group.example.case, baseline),
        likely_cause: causes::infer_cause(group, trials, baseline),
        example: write_example(&group.example)?,
        counterexample: group.counterexample.as_ref().map(write_example).transpose()?,
    })
}

fn list_unjudged(trials: &[CaseResult], baseline: &Baseline) -> Vec<UnjudgedCases> {
    let mut groups: Vec<UnjudgedCases> = Vec::new();
    for CaseResult { case, .. } in trials.iter().filter(|trial| baseline.is_inconclusive(trial)) {
        let label = case.label();
        match groups.iter_mut().find(|group| group.label == label) {
            Some(group) => group.count += 1,
            None => groups.push(UnjudgedCases { label, is_invalid: !case.expectation.is_valid(), count: 1 }),
        }
    }
    groups
}
