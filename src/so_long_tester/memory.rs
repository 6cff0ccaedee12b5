//! `--leaks`: runs each exit path of the program under valgrind, and reports each distinct finding.

use super::baseline::Baseline;
use super::cases::Case;
use super::example::ExampleWriter;
use super::execution::runner::{CaseResult, Mode, Runner};
use super::execution::valgrind::{Finding, FindingKind};
use super::report::{Counts, Failure, Report};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// The report lists this many stacks for each kind of finding, and counts the others.
const MAX_ENTRIES_PER_KIND: usize = 5;

/// One run under valgrind.
pub struct MemoryRun {
    pub label: String,
    pub case: Case,
    pub keys: Vec<String>,
    /// None if the run did not get to its intended end, or valgrind wrote no report.
    pub findings: Option<Vec<Finding>>,
}

/// valgrind is slow, so it gets a good map, and one case for each pair of topic and error message.
/// It gets every map of the user's that was refused.
pub fn run_loading_cases(
    trials: &[CaseResult],
    runner: &Runner,
    baseline: &Baseline,
) -> io::Result<Vec<MemoryRun>> {
    let mut exit_paths = BTreeSet::new();
    let refusals = trials.iter().filter(|trial| {
        let CaseResult { case, transcript, .. } = trial;
        let is_clean_exit =
            trial.has_terminated() && !trial.has_crashed() && !baseline.is_inconclusive(trial);
        let exit_path = (case.label(), transcript.message_template());
        is_clean_exit && !case.is_slow() && exit_paths.insert(exit_path)
    });
    let good_map = (!baseline.accepts_nothing()).then(|| baseline.accepted_case());
    let cases = good_map.into_iter().chain(refusals.map(|trial| &trial.case));
    let trials = runner.run_all(cases.map(|case| (case.clone(), Mode::Valgrind)))?;
    let create_run = |(index, mut trial): (usize, CaseResult)| {
        let is_good_map = good_map.is_some() && index == 0;
        let is_complete = trial.has_terminated() || is_good_map && baseline.is_accepted(&trial);
        if let Some(findings) =
            trial.findings.as_mut().filter(|_| is_good_map && !baseline.exits_when_accepting)
        {
            // The game was terminated while its memory was in use.
            findings.retain(|finding| finding.kind != FindingKind::StillReachable);
        }
        let findings = trial.findings.filter(|_| is_complete);
        MemoryRun { label: trial.case.label(), case: trial.case, keys: Vec::new(), findings }
    };
    Ok(trials.into_iter().enumerate().map(create_run).collect())
}

pub fn report_runs(runs: &[MemoryRun], writer: &ExampleWriter, report: &mut Report) -> io::Result<()> {
    let mut counts = Counts::default();
    let mut occurrences_by_stack = BTreeMap::<_, Vec<(&MemoryRun, &Finding)>>::new();
    for run in runs {
        match &run.findings {
            None => counts.not_judged += 1,
            Some(findings) if findings.iter().all(|finding| finding.kind == FindingKind::StillReachable) => {
                counts.passed += 1
            }
            Some(_) => counts.failed += 1,
        }
        for finding in run.findings.iter().flatten() {
            let occurrences = occurrences_by_stack.entry((finding.kind, &finding.stack)).or_default();
            if occurrences.last().is_none_or(|&(last_run, _)| !std::ptr::eq(last_run, run)) {
                occurrences.push((run, finding));
            }
        }
    }
    let mut groups: Vec<_> = occurrences_by_stack.into_values().collect();
    groups.sort_by_key(|group| (group[0].1.kind, Reverse(group[0].1.leaked_bytes)));
    for groups in groups.chunk_by(|a, b| a[0].1.kind == b[0].1.kind) {
        let kind = groups[0][0].1.kind;
        for group in groups.iter().take(MAX_ENTRIES_PER_KIND) {
            let entries = if kind == FindingKind::StillReachable {
                &mut report.reachable
            } else {
                &mut report.failures
            };
            entries.push(describe_finding(group, writer)?);
        }
        if groups.len() > MAX_ENTRIES_PER_KIND {
            let (_, headline, _) = describe_kind(kind);
            report.add_note(format!(
                "\"{headline}\" is shown for {MAX_ENTRIES_PER_KIND} of {} stacks.",
                groups.len()
            ));
        }
    }
    let unjudged_labels: Vec<&str> =
        runs.iter().filter(|run| run.findings.is_none()).map(|run| &run.label[..]).collect();
    let reason = format!("under valgrind, these did not reach their end: {}", unjudged_labels.join("; "));
    report.add_check("memory, with valgrind", counts, (counts.not_judged > 0).then_some(reason));
    Ok(())
}

/// The `kind` in JSON, the headline, and the expected result.
fn describe_kind(kind: FindingKind) -> (&'static str, &'static str, &'static str) {
    match kind {
        FindingKind::InvalidAccess => {
            ("memory", "It misuses memory", "no invalid access, and no uninitialised value")
        }
        FindingKind::Lost => ("leak", "It leaks memory", "every allocation is freed"),
        FindingKind::StillReachable => {
            ("reachable", "Memory is still reachable at exit", "some evaluators count this as a leak")
        }
    }
}

fn describe_finding(occurrences: &[(&MemoryRun, &Finding)], writer: &ExampleWriter) -> io::Result<Failure> {
    let (run, finding) = occurrences[0];
    let (kind, headline, expected) = describe_kind(finding.kind);
    let actual = format!("valgrind says: {}, at {}", finding.description, finding.stack);
    let mut example = writer.write(&run.case, Mode::Valgrind, kind, actual)?;
    example.keys = run.keys.clone();
    // The exit path matters, and not the tiles.
    example.rows.clear();
    let mut failure = Failure::new(kind, headline, &run.label, expected, example);
    occurrences[1..].iter().for_each(|(run, _)| failure.add_case(&run.label));
    Ok(failure)
}
