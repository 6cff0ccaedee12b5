//! Reduces a failing map to the smallest that still has the same symptom.

use super::failures::FailureGroup;
use super::symptom::classify_failure;
use crate::random::fnv1a_64;
use crate::so_long_tester::baseline::Baseline;
use crate::so_long_tester::cases::Case;
use crate::so_long_tester::cases::expectation::Expectation;
use crate::so_long_tester::cases::reductions::with_reductions;
use crate::so_long_tester::execution::runner::{CaseResult, Mode, Runner};
use std::collections::BTreeSet;
use std::io;
use std::time::Instant;

/// Stops when no smaller map fails, or at `deadline`.
pub fn shrink_example(
    group: &mut FailureGroup,
    runner: &Runner,
    baseline: &Baseline,
    deadline: Instant,
) -> io::Result<()> {
    if group.counterexample.is_some() || group.example.case.expectation == Expectation::BadArguments {
        return Ok(());
    }
    let has_symptom = |trial: &CaseResult| classify_failure(trial, baseline).as_ref() == Some(&group.symptom);
    let mut tried_hashes = BTreeSet::new();
    let mut find_smaller = |case: &Case| {
        with_reductions(case.bytes(), |variants| -> io::Result<Option<CaseResult>> {
            let mut candidates = variants
                .take_while(|_| Instant::now() < deadline)
                .filter(|bytes| tried_hashes.insert(fnv1a_64(bytes)))
                .map(|bytes| case.with_bytes(bytes))
                .filter(|candidate| adds_no_defect(candidate, case))
                .map(|candidate| (candidate, Mode::Quick));
            loop {
                let batch = runner.run_all(candidates.by_ref().take(runner.job_count))?;
                let is_exhausted = batch.is_empty();
                let smallest =
                    batch.into_iter().filter(has_symptom).min_by_key(|trial| trial.case.bytes().len());
                if smallest.is_some() || is_exhausted {
                    return Ok(smallest);
                }
            }
        })
    };
    let mut smallest = group.example.clone();
    while let Some(trial) = find_smaller(&smallest.case)? {
        smallest = trial;
    }
    if smallest.mode == Mode::Quick && !smallest.has_terminated() {
        smallest = runner.run_case(&smallest.case, Mode::Confirmation)?;
    }
    if has_symptom(&smallest) {
        group.example = smallest;
    }
    Ok(())
}

/// `candidate` may lose some of the problems or ambiguities of `original`, but must gain none.
fn adds_no_defect(candidate: &Case, original: &Case) -> bool {
    match (&candidate.expectation, &original.expectation) {
        (Expectation::Invalid { kinds, .. }, Expectation::Invalid { kinds: original_kinds, .. }) => {
            kinds.iter().all(|kind| original_kinds.contains(kind))
        }
        (Expectation::Valid { ambiguities, .. }, expectation @ Expectation::Valid { .. }) => {
            ambiguities.iter().all(|ambiguity| expectation.ambiguities().contains(ambiguity))
        }
        _ => false,
    }
}
